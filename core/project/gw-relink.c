/* This goes by descriptions and not by programs, so that it reaches behaviours with errors, and
 * what is switched off. */

#include "project/gw-relink.h"

#include <string.h>

#include "base/gw-files.h"
#include "plugin/gw-conversions.h"
#include "project/gw-references.h"
#include "project/gw-rename-private.h"
#include "project/gw-spawns.h"

#define FILE_SCHEME "file:"

typedef struct
{
  GwDocument *document;
  const char *from;
  const char *to;
  GArray *relinks; /* GwNameUses, each with its new name */
} Relinker;

gboolean
gw_path_is_under (const char *path, const char *top)
{
  return g_str_has_prefix (path, top) && (path[strlen (top)] == '\0' || path[strlen (top)] == '/');
}

char *
gw_path_follow (const char *path, const char *from, const char *to)
{
  return gw_path_is_under (path, from) ? g_strconcat (to, path + strlen (from), NULL)
                                       : g_strdup (path);
}

/* NULL if what is written will still lead there. */
static char *
respell_file (const Relinker *self, const char *written)
{
  const char *scheme = g_str_has_prefix (written, FILE_SCHEME) ? FILE_SCHEME : "";
  g_autofree char *rest = g_strdelimit (g_strdup (written + strlen (scheme)), "\\", '/');
  g_autofree char *old_target = gw_document_resolve (self->document, written);
  g_autofree char *target = gw_path_follow (old_target, self->from, self->to);
  g_autofree char *own =
      gw_path_follow (gw_document_get_path (self->document), self->from, self->to);
  g_autofree char *folder = g_path_get_dirname (own);
  g_autofree char *reached = g_canonicalize_filename (rest, folder);
  g_autofree char *way = NULL;

  /* Neither a {variable} nor an address on a network is a file's name. */
  if (*rest == '\0' || *rest == '{' || strstr (rest, "://") != NULL ||
      g_str_equal (reached, target))
    return NULL;
  way = g_path_is_absolute (rest) ? g_strdup (target) : gw_file_make_relative (target, folder);
  return g_strconcat (scheme, way, NULL);
}

static char *
respell_type (const Relinker *self, const char *written)
{
  g_autofree char *path = gw_spawn_resolve (self->document, written, NULL);
  g_autofree char *folder = gw_spawn_get_folder (self->document);
  g_autofree char *target = path != NULL && gw_path_is_under (path, self->from)
                                ? gw_path_follow (path, self->from, self->to)
                                : NULL;

  return target != NULL ? gw_file_make_relative (target, folder) : NULL;
}

static gboolean
is_file (const Relinker *self, const char *path)
{
  return gw_context_find_document (gw_document_get_context (self->document), path) != NULL ||
         g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

/* A text that is exactly the name of a type or a behaviour is on its way to spawn() or run(). */
static char *
respell_text (const Relinker *self, const char *text)
{
  GwContext *context = gw_document_get_context (self->document);
  g_autofree char *path = NULL;

  if (strchr (text, '.') == NULL)
    return NULL;
  path = gw_spawn_resolve (self->document, text, NULL);
  if (path != NULL)
    return is_file (self, path) ? respell_type (self, text) : NULL;

  path = gw_document_resolve (self->document, text);
  return gw_document_classify (self->document) == GW_FILE_BEHAVIOUR && is_file (self, path) &&
                 (gw_context_classify (context, path) == GW_FILE_BEHAVIOUR ||
                  gw_context_is_foreign_path (context, path))
             ? respell_file (self, text)
             : NULL;
}

/* Takes `name`, which is NULL to leave the place alone. */
static void
add (const Relinker *self, GwNameUse place, char *name)
{
  place.name = name;
  if (name != NULL)
    g_array_append_val (self->relinks, place);
}

/* The place is between the quotes of a text in another language. */
static void
add_in_code (const Relinker *self, GwNameUse place, char *name)
{
  g_autofree char *plain = name;
  GString *escaped = plain != NULL ? g_string_new (plain) : NULL;

  if (escaped == NULL)
    return;
  g_string_replace (escaped, "'", "\\'", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  add (self, place, g_string_free (escaped, FALSE));
}

static void
add_value (const Relinker *self,
           const GwNode *node,
           const char *attribute,
           char *(*respell) (const Relinker *, const char *) )
{
  const char *value = gw_node_get (node, attribute);

  if (value != NULL)
    add (self,
         (GwNameUse){ .holder = (GwNode *) node, .attribute = attribute, .end = strlen (value) },
         respell (self, value));
}

static void
read_code (const Relinker *self, const GwNameUse *code)
{
  for (const char *open = strpbrk (code->name, "'\""); open != NULL;)
    {
      const char *close = strchr (open + 1, *open);
      GwNameUse place = *code;
      g_autofree char *text = NULL;

      /* An apostrophe in a comment. */
      if (close == NULL || memchr (open, '\n', close - open) != NULL)
        close = open;
      else
        {
          text = g_strndup (open + 1, close - open - 1);
          place.start = code->start + (open + 1 - code->name);
          place.end = code->start + (close - code->name);
          add_in_code (self, place, respell_text (self, text));
        }
      open = strpbrk (close + 1, "'\"");
    }
}

static char *
respell_use (const Relinker *self, const GwNameUse *use)
{
  if (use->kind == GW_NAME_FILE)
    return respell_file (self, use->name);
  if (use->kind == GW_NAME_TYPE)
    return respell_type (self, use->name);
  return use->kind == GW_NAME_TEXT ? respell_text (self, use->name) : NULL;
}

static void
read_names (const Relinker *self, const GwDescription *description)
{
  g_autoptr (GArray) uses = gw_document_list_names (self->document, description);

  GW_FOR_EACH_USE (use, uses)
    if (use->kind == GW_NAME_CODE)
      read_code (self, use);
    else if (gw_document_is_text (self->document))
      add_in_code (self, *use, respell_use (self, use));
    else
      add (self, *use, respell_use (self, use));
}

static gboolean
has_relink (const Relinker *self, const GwNode *node, const char *attribute)
{
  GW_FOR_EACH_USE (relink, self->relinks)
    if (relink->holder == node && g_strcmp0 (relink->attribute, attribute) == 0)
      return TRUE;
  return FALSE;
}

/* No form shows these: a text that is kept in a file, and the tables that it was learned from. */
static void
read_undescribed (const Relinker *self)
{
  static const char *const attributes[] = { "src", "gw:table", "gw:test" };

  for (GwNode *node = gw_document_get_root (self->document); node != NULL;
       node = gw_node_get_following (node, NULL))
    for (guint i = 0; i < G_N_ELEMENTS (attributes); i++)
      {
        const char *value = gw_node_get (node, attributes[i]);
        g_autofree char *path = value != NULL ? gw_document_resolve (self->document, value) : NULL;

        if (path != NULL && is_file (self, path) && !has_relink (self, node, attributes[i]))
          add_value (self, node, attributes[i], respell_file);
      }
}

static void
read_tiled (const Relinker *self)
{
  g_autoptr (GArray) references = gw_document_list_references (self->document);

  for (guint i = 0; i < references->len; i++)
    {
      const GwReference *reference = &g_array_index (references, GwReference, i);

      add_value (self, reference->node, reference->attribute, respell_file);
    }

  /* A property may set the variable that says what to spawn. */
  GW_FOR_EACH_DESCENDANT (node, gw_document_get_root (self->document))
    if (gw_node_is (node, "property") && gw_node_get (node, "type") == NULL &&
        !has_relink (self, node, "value"))
      add_value (self, node, "value", respell_text);
}

gboolean
gw_relinks_gather (GArray *relinks, GwDocument *document, const char *from, const char *to)
{
  Relinker self = { document, from, to, relinks };
  GwFileKind kind = gw_document_classify (document);

  if (kind == GW_FILE_BEHAVIOUR)
    {
      const GwDescription *description = gw_document_get_description (document);

      if (description == NULL)
        return FALSE;
      read_names (&self, description);
      read_undescribed (&self);
    }
  else if (kind == GW_FILE_SCENARIO)
    add_value (&self, gw_document_get_root (document), "level", respell_file);
  else if (kind != GW_FILE_TABLE)
    read_tiled (&self);

  if (kind == GW_FILE_PROJECT)
    read_names (&self, NULL);
  return TRUE;
}

static void
clear_relink (gpointer relink)
{
  g_free (((GwNameUse *) relink)->name);
}

GArray *
gw_relinks_new (void)
{
  GArray *relinks = g_array_new (FALSE, FALSE, sizeof (GwNameUse));

  g_array_set_clear_func (relinks, clear_relink);
  return relinks;
}

void
gw_relinks_apply (const GArray *relinks)
{
  for (guint i = relinks->len; i-- > 0;)
    {
      const GwNameUse *relink = &g_array_index (relinks, GwNameUse, i);

      gw_name_use_replace (relink, relink->name);
    }
}
