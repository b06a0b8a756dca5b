#include "project/gw-type-uses.h"

#include <glib/gi18n-lib.h>

#include "level/gw-geometry.h"
#include "project/gw-project.h"
#include "project/gw-rename-private.h"

void
gw_type_use_free (GwTypeUse *use)
{
  g_free (use->level);
  g_free (use->name);
  g_free (use->mapped_class);
  g_free (use->overrides);
  g_free (use);
}

static gboolean
lies_in (const GwNode *type, const char *path)
{
  return type != NULL && g_str_equal (gw_document_get_path (gw_node_get_document (type)), path);
}

/* `names` gives an object's name for its id. */
static const char *
show_value (const GwNode *property, GHashTable *names)
{
  const char *value = gw_property_get_value (property);
  const char *name = NULL;

  if (g_strcmp0 (gw_node_get (property, "type"), "object") == 0)
    name = g_hash_table_lookup (names, GUINT_TO_POINTER (g_ascii_strtoull (value, NULL, 10)));
  return name != NULL && *name != '\0' ? name : value;
}

static char *
describe_overrides (const GwObject *object, GHashTable *names)
{
  GString *text = g_string_new (NULL);

  GW_FOR_EACH_CHILD (property, gw_node_get_child (object->node, "properties"), "property")
    {
      const char *name = gw_node_get (property, "name");
      const char *value = show_value (property, names);

      if (name != NULL)
        g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? ", " : "", name,
                                *value != '\0' ? " " : "", value);
    }
  return g_strdelimit (g_string_free (text, FALSE), "\n", ' ');
}

static void
add_uses (const GwLevel *level, const char *path, GPtrArray *uses)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->id != 0)
        g_hash_table_insert (names, GUINT_TO_POINTER (object->id), (gpointer) object->name);
    }

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      gboolean is_mapped = lies_in (object->class_type, path);

      if (!is_mapped && !lies_in (object->template_node, path))
        continue;

      GwPoint feet = gw_level_cells_to_pixels (level, gw_object_get_position (level, object));
      GwTypeUse use = { g_strdup (gw_document_get_path (level->document)),
                        i,
                        object->id,
                        g_strdup (object->name),
                        is_mapped ? g_strdup (object->class_name) : NULL,
                        gw_level_get_cell_at (level, feet),
                        describe_overrides (object, names) };

      g_ptr_array_add (uses, g_memdup2 (&use, sizeof use));
    }
}

static gboolean
search_level (GwContext *context, const char *level_path, const char *path, GPtrArray *uses)
{
  g_autoptr (GwDocument) borrowed = NULL;
  GwDocument *document = gw_rename_peek (context, level_path, &borrowed);
  g_autoptr (GwLevel) level =
      document != NULL ? gw_level_load_ignoring_images (document, NULL, NULL) : NULL;

  if (level != NULL)
    add_uses (level, path, uses);
  return level != NULL;
}

GPtrArray *
gw_context_list_type_uses (GwContext *context,
                           const char *path,
                           guint *n_unread,
                           GCancellable *cancellable,
                           GError **error)
{
  g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_type_use_free);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), error);

  *n_unread = 0;
  if (files == NULL)
    return NULL;

  for (guint i = 0; i < files->len; i++)
    {
      const GwProjectFile *file = files->pdata[i];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      if (file->kind == GW_FILE_LEVEL && !search_level (context, file->path, path, uses))
        (*n_unread)++;
    }
  return g_steal_pointer (&uses);
}

GwNode *
gw_type_use_open (const GwTypeUse *use, GwContext *context, GError **error)
{
  GwDocument *document = gw_context_open (context, use->level, error);
  g_autoptr (GwLevel) level =
      document != NULL ? gw_level_load_ignoring_images (document, NULL, error) : NULL;
  GwNode *found = NULL;

  if (level == NULL)
    return NULL;

  /* Old maps have no ids, and a merge can leave two objects with one. */
  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->id == use->id && (found == NULL || i == use->index))
        found = object->node;
    }
  if (found == NULL)
    gw_set_file_error (error, GW_ERROR_NOT_FOUND, use->level, 0,
                       _ ("the object is no longer there"));
  return found;
}
