#include "render/diagram/gw-edge-label.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "plugin/gw-described.h"

typedef struct
{
  const GwAttributeSpec *attribute;
  const char *prefix; /* as it is drawn */
  const char *suffix;
  char *opening; /* the same without spaces, which need not be typed */
  char *closing;

  const char *start; /* of its value in the text that was read, or NULL */
  const char *end;
} Part;

static void
part_clear (gpointer data)
{
  Part *part = data;

  g_free (part->opening);
  g_free (part->closing);
}

static Part *
get_part (const GArray *parts, guint index)
{
  return &g_array_index (parts, Part, index);
}

static const GwDescription *
get_description (const GwNode *edge)
{
  return gw_document_get_description (gw_node_get_document (edge));
}

static GArray *
list_parts (const GwNode *edge)
{
  const GwDescription *description = get_description (edge);
  const GwKindSpec *kind = gw_description_find_kind (description, edge);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  g_array_set_clear_func (parts, part_clear);
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      Part part = { attribute, "", "" };

      if (attribute->use != GW_USE_TITLE && attribute->use != GW_USE_DETAIL)
        continue;
      if (attribute->prefix != NULL)
        part.prefix = gw_description_translate (description, attribute->prefix);
      if (attribute->suffix != NULL)
        part.suffix = gw_description_translate (description, attribute->suffix);
      part.opening = g_strstrip (g_strdup (part.prefix));
      part.closing = g_strstrip (g_strdup (part.suffix));
      g_array_append_val (parts, part);
    }
  return parts;
}

static gboolean
is_at (const char *at, const char *mark)
{
  return *mark != '\0' && strncmp (at, mark, strlen (mark)) == 0;
}

static const char *
skip_spaces (const char *at)
{
  while (g_ascii_isspace (*at))
    at++;
  return at;
}

/* A value may hold the marks itself, in pairs or in quotes: [seen[1] == ']']. */
static const char *
find_closing (const Part *part, const char *at)
{
  char quote = '\0';
  guint depth = 0;

  for (; *at != '\0'; at++)
    if (quote != '\0' && *at == '\\' && at[1] != '\0')
      at++;
    else if (quote != '\0')
      quote = *at == quote ? '\0' : quote;
    else if (*at == '\'' || *at == '"')
      quote = *at;
    else if (is_at (at, part->closing))
      {
        if (depth-- == 0)
          break;
      }
    else if (is_at (at, part->opening))
      depth++;
  return at;
}

static const char *
find_opening (const GArray *parts, guint first, const char *at)
{
  for (; *at != '\0'; at++)
    for (guint i = first; i < parts->len; i++)
      if (is_at (at, get_part (parts, i)->opening))
        return at;
  return at;
}

/* Finds the parts in `text`. Returns whether it is of the form. */
static gboolean
read_parts (GArray *parts, const char *text)
{
  for (guint i = 0; i < parts->len; i++)
    {
      Part *part = get_part (parts, i);

      text = skip_spaces (text);
      if (!g_str_has_prefix (text, part->opening))
        continue;
      part->start = text + strlen (part->opening);
      part->end = *part->closing != '\0' ? find_closing (part, part->start)
                                         : find_opening (parts, i + 1, part->start);
      if (!g_str_has_prefix (part->end, part->closing))
        return FALSE;
      text = part->end + strlen (part->closing);
    }
  return *skip_spaces (text) == '\0';
}

static char *
copy_typed (const Part *part)
{
  return g_strstrip (g_strndup (part->start != NULL ? part->start : "",
                                part->start != NULL ? part->end - part->start : 0));
}

static char *
copy_stored (const Part *part, const GwNode *edge)
{
  const char *value = gw_attribute_get (part->attribute, edge);

  return g_strstrip (g_strdup (value != NULL ? value : ""));
}

static gboolean
differs (const Part *part, const GwNode *edge)
{
  g_autofree char *typed = copy_typed (part);
  g_autofree char *stored = copy_stored (part, edge);

  return !g_str_equal (typed, stored);
}

static void
append_part (GString *text, const Part *part, const char *value)
{
  if (*value != '\0')
    g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? " " : "", part->prefix, value,
                            part->suffix);
}

char *
gw_edge_label_get (const GwNode *edge)
{
  g_autoptr (GArray) parts = list_parts (edge);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree char *value = copy_stored (get_part (parts, i), edge);

      append_part (text, get_part (parts, i), value);
    }

  if (strchr (text->str, '\n') != NULL || !read_parts (parts, text->str))
    return NULL;
  for (guint i = 0; i < parts->len; i++)
    if (differs (get_part (parts, i), edge))
      return NULL;
  return g_strdup (text->str);
}

char *
gw_edge_label_get_form (const GwNode *edge)
{
  g_autoptr (GArray) parts = list_parts (edge);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    append_part (
        text, get_part (parts, i),
        gw_description_translate (get_description (edge), get_part (parts, i)->attribute->label));
  return g_string_free (text, FALSE);
}

gboolean
gw_edge_label_set (GwNode *edge, const char *text, GError **error)
{
  g_autoptr (GArray) parts = list_parts (edge);

  if (!read_parts (parts, text))
    {
      g_autofree char *form = gw_edge_label_get_form (edge);

      /* Translators: %s is the form of an arrow's label, such as "Event [Condition] / Effects". */
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("write it as “%s”"), form);
      return FALSE;
    }

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = get_part (parts, i);
      g_autofree char *value = copy_typed (part);

      if (differs (part, edge))
        gw_attribute_set (part->attribute, edge, value);
    }
  return TRUE;
}

const GwAttributeSpec *
gw_edge_label_find_part (const GwNode *edge, const char *text, gsize offset)
{
  g_autoptr (GArray) parts = list_parts (edge);

  read_parts (parts, text);
  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = get_part (parts, i);

      if (part->start != NULL && part->start <= text + offset && text + offset <= part->end)
        return part->attribute;
    }
  return NULL;
}
