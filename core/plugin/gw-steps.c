#include "plugin/gw-steps.h"

#include "plugin/gw-described.h"

typedef struct
{
  const GwDescription *description;
  const GwAttributeSpec *effects;
  GString *text;
} Writer;

static void
write_affix (Writer *writer, const char *affix)
{
  if (affix != NULL)
    g_string_append (writer->text, gw_description_translate (writer->description, affix));
}

static void
write_row (Writer *writer, const GwNode *row)
{
  const GwKindSpec *kind = gw_description_find_kind (writer->description, row);
  const GwAttributeSpec *title = gw_kind_find_use (kind, GW_USE_TITLE);
  const char *separator = "\n";

  if (title == NULL || title->prefix == NULL || kind->role != GW_ROLE_ROW)
    return;

  /* The titles go first, wherever the inspector lists them. */
  for (GwAttributeUse use = GW_USE_TITLE; use <= GW_USE_DETAIL; use++)
    GW_FOR_EACH_ATTRIBUTE (attribute, kind)
      {
        const char *value = attribute->use == use ? gw_attribute_get (attribute, row) : NULL;

        if (value == NULL || *value == '\0')
          continue;
        g_string_append (writer->text, separator);
        write_affix (writer, attribute->prefix);
        for (; *value != '\0'; value++)
          g_string_append_c (writer->text, *value == '\n' ? ' ' : *value);
        write_affix (writer, attribute->suffix);
        separator = " ";
      }
}

static void
write_below (Writer *writer, const GwNode *node, char *const *path)
{
  gboolean holds_steps = path[1] == NULL;

  GW_FOR_EACH_CHILD (child, node, holds_steps ? NULL : *path)
    {
      const char *effects = gw_node_get (child, writer->effects->name);

      /* Not gw_node_is_off(): a node that is switched off still says what it would do. */
      if (g_strcmp0 (gw_node_get (child, "gw:off"), "true") == 0)
        continue;
      if (!holds_steps)
        write_below (writer, child, path + 1);
      else if (!gw_node_is (child, *path))
        write_row (writer, child);
      else if (effects != NULL)
        g_string_append_printf (writer->text, "\n%s", effects);
    }
}

char *
gw_attribute_write_steps (const GwDescription *description,
                          const GwAttributeSpec *attribute,
                          const GwNode *node)
{
  if (attribute->type != GW_ATTRIBUTE_EFFECTS || attribute->path == NULL)
    return NULL;

  g_auto (GStrv) path = g_strsplit (attribute->path, "/", -1);
  Writer writer = { description, attribute, g_string_new (NULL) };

  write_below (&writer, node, path);
  return g_strstrip (g_string_free (writer.text, FALSE));
}
