/* Making agent types, and giving them their tiles. */

#include "level/gw-agent-types.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "level/edits/gw-object-edit.h"
#include "level/edits/gw-template.h"
#include "project/gw-project.h"

#define EMPTY_TILESET "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset>\n</tileset>\n"

gboolean
gw_object_has_embedded_tile (const GwObject *object)
{
  const GwTileset *tileset = object->tile.tileset;

  return tileset != NULL && tileset->node == tileset->entry;
}

static gboolean
is_taken (const GwContext *context, const char *path)
{
  return gw_context_find_document (context, path) != NULL || g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The <tileset> that a map embeds, as a file beside the map. */
static GwDocument *
draft_tileset (const GwNode *entry, const char *path)
{
  const GwDocument *map = gw_node_get_document (entry);
  GwDocument *draft =
      gw_document_parse_text (gw_document_get_context (map), path, EMPTY_TILESET, NULL);
  GwNode *root = gw_document_get_root (draft);

  gw_node_set (root, "version", gw_node_get (gw_document_get_root (map), "version"));
  for (guint i = 0; i < gw_node_get_n_attributes (entry); i++)
    {
      const char *name = gw_node_get_attribute_name (entry, i);

      if (!g_str_equal (name, "firstgid"))
        gw_node_set (root, name, gw_node_get (entry, name));
    }
  GW_FOR_EACH_CHILD (child, entry, NULL)
    gw_node_add_copy (root, child, NULL);
  return draft;
}

static gboolean
holds_copy (const char *path, const GwNode *entry)
{
  g_autoptr (GwDocument) draft = draft_tileset (entry, path);
  g_autoptr (GBytes) wanted = gw_document_write (draft);
  GwDocument *open = gw_context_find_document (gw_document_get_context (draft), path);
  g_autoptr (GBytes) held = open != NULL ? gw_document_write (open) : gw_file_read (path, NULL);

  return held != NULL && g_bytes_equal (held, wanted);
}

char *
gw_tileset_choose_file (const GwNode *entry)
{
  const GwDocument *map = gw_node_get_document (entry);
  const char *title = gw_node_get (entry, "name");
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (map));
  g_autofree char *stem = g_strdup (title != NULL && *title != '\0' ? title : "tiles");

  g_strdelimit (stem, "/\\:.", '-');
  for (guint number = 1;; number++)
    {
      g_autofree char *name = number > 1 ? g_strdup_printf ("%s-%u.tsx", stem, number)
                                         : g_strconcat (stem, ".tsx", NULL);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (!is_taken (gw_document_get_context (map), path) || holds_copy (path, entry))
        return g_steal_pointer (&path);
    }
}

char *
gw_tileset_copy_to_file (const GwNode *entry, GError **error)
{
  g_autofree char *path = gw_tileset_choose_file (entry);
  g_autoptr (GwDocument) draft = draft_tileset (entry, path);

  return is_taken (gw_document_get_context (draft), path) || gw_draft_publish (draft, error)
             ? g_steal_pointer (&path)
             : NULL;
}

static gboolean
extract_tileset (const GwTileset *tileset, GError **error)
{
  GwNode *old = tileset->entry;
  g_autofree char *path = gw_tileset_copy_to_file (old, error);

  if (path == NULL)
    return FALSE;

  g_autofree char *reference = gw_document_refer_to (gw_node_get_document (old), path);
  GwNode *entry = gw_node_add (gw_node_get_parent (old), "tileset", old);

  gw_node_set_number (entry, "firstgid", tileset->first_gid);
  gw_node_set (entry, "source", reference);
  gw_node_remove (old);
  return TRUE;
}

/* The root of an open .tx with nothing in it, or NULL. */
static GwNode *
find_vacant (const GwContext *context, const char *path)
{
  GwDocument *document = gw_context_find_document (context, path);
  GwNode *root = document != NULL ? gw_document_get_root (document) : NULL;

  return root != NULL && gw_node_is (root, "template") && gw_node_get_child (root, NULL) == NULL
             ? root
             : NULL;
}

static gboolean
publish_type (GwDocument *draft, GError **error)
{
  GwNode *root = find_vacant (gw_document_get_context (draft), gw_document_get_path (draft));

  if (root == NULL)
    return gw_draft_publish (draft, error);
  GW_FOR_EACH_CHILD (child, gw_document_get_root (draft), NULL)
    gw_node_add_copy (root, child, NULL);
  return TRUE;
}

static gboolean
make_type (const GwObject *object, const char *path, const char *class_name, GError **error)
{
  g_autoptr (GwDocument) draft = gw_template_draft (object, path, error);

  if (draft == NULL)
    return FALSE;

  GwNode *type = gw_node_get_child (gw_document_get_root (draft), "object");

  /* A name tells one agent from another. */
  gw_node_set (type, "name", NULL);
  if (*object->class_name == '\0')
    gw_object_set (type, "type", class_name);
  if (!publish_type (draft, error))
    return FALSE;

  gw_object_make_instance (object->node, path);
  if (*object->name != '\0')
    gw_object_set (object->node, "name", object->name);
  return TRUE;
}

gboolean
gw_object_make_type (const GwObject *object,
                     const char *path,
                     const char *class_name,
                     GError **error)
{
  GwDocument *map = object->level->document;
  g_autoptr (GwLevel) level = NULL;

  if (is_taken (gw_document_get_context (map), path) &&
      find_vacant (gw_document_get_context (map), path) == NULL)
    return gw_set_file_error (error, GW_ERROR_IO, path, 0,
                              _ ("there is already a file with this name"));
  if (!gw_object_has_embedded_tile (object))
    return make_type (object, path, class_name, error);

  if (extract_tileset (object->tile.tileset, error))
    level = gw_level_load_ignoring_images (map, NULL, error);
  return level != NULL &&
         make_type (gw_level_find_object (level, object->node), path, class_name, error);
}

gboolean
gw_context_make_class_type (GwContext *context,
                            const char *class_name,
                            const GwObject *model,
                            const char *path,
                            GError **error)
{
  g_autoptr (GwDocument) draft = gw_document_parse_text (context, path, GW_EMPTY_TEMPLATE, NULL);
  GwNode *type = gw_node_add (gw_document_get_root (draft), "object", NULL);

  gw_object_set (type, "type", class_name);
  if (model != NULL)
    {
      gw_object_set_number (type, "width", model->level->tile_width);
      gw_object_set_number (type, "height", model->level->tile_height);
      if (model->tile.tileset != NULL && !gw_object_has_embedded_tile (model))
        gw_type_set_tile (type, &model->tile);
    }
  return (class_name != NULL ? gw_context_set_class_type (context, class_name, path, error)
                             : gw_context_set_player_type (context, path, error)) &&
         publish_type (draft, error);
}

gboolean
gw_object_make_class_type (const GwObject *object, const char *path, GError **error)
{
  return gw_context_make_class_type (gw_document_get_context (object->level->document),
                                     object->class_name, object, path, error);
}

void
gw_type_set_tile (GwNode *type, const GwTile *tile)
{
  GwNode *root = gw_node_get_parent (type);
  GwNode *entry = gw_node_get_child (root, "tileset");
  const char *path = gw_document_get_path (gw_node_get_document (tile->tileset->node));
  g_autofree char *reference = gw_document_refer_to (gw_node_get_document (type), path);
  gboolean is_new = g_strcmp0 (gw_node_get (entry, "source"), reference) != 0 ||
                    gw_node_get (type, "gid") == NULL;

  if (entry == NULL)
    entry = gw_node_add (root, "tileset", type);
  gw_node_set (entry, "firstgid", "1");
  gw_node_set (entry, "source", reference);
  gw_object_set_number (type, "gid", tile->id + 1);
  if (gw_object_find_shape (type) != NULL)
    gw_node_remove (gw_object_find_shape (type));
  if (is_new || tile->tileset->columns == 0)
    {
      gw_object_set_number (type, "width", tile->area.width);
      gw_object_set_number (type, "height", tile->area.height);
    }
}
