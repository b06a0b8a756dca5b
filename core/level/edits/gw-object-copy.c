/* Copies of objects, within a map and between maps. */

#include "level/edits/gw-object-edit.h"

#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-object-transform.h"

/* The attribute of this element that names a file, or NULL. */
static const char *
get_file_attribute (const GwNode *node)
{
  if (gw_node_is (node, "object"))
    return "template";
  if (gw_node_is (node, "image"))
    return "source";
  return gw_property_is_file (node) ? "value" : NULL;
}

static void
rebase (GwNode *node, const GwDocument *source)
{
  const char *attribute = get_file_attribute (node);
  const char *reference = attribute != NULL ? gw_node_get (node, attribute) : NULL;

  if (reference == NULL || *reference == '\0' || strstr (reference, "://") != NULL)
    return;

  g_autofree char *path = gw_document_resolve (source, reference);
  g_autofree char *here = gw_document_resolve (gw_node_get_document (node), reference);
  g_autofree char *rebased = gw_document_refer_to (gw_node_get_document (node), path);

  if (!g_str_equal (path, here))
    gw_node_set (node, attribute, rebased);
}

GwNode *
gw_node_add_rebased_copy (GwNode *parent, const GwNode *source, GwNode *before)
{
  GwNode *copy = gw_node_add_copy (parent, source, before);

  rebase (copy, gw_node_get_document (source));
  GW_FOR_EACH_DESCENDANT (node, copy)
    rebase (node, gw_node_get_document (source));
  return copy;
}

static char *
resolve_source (const GwNode *node)
{
  const char *source = gw_node_get (node, "source");

  return source != NULL ? gw_document_resolve (gw_node_get_document (node), source) : NULL;
}

static char *
resolve_first_image (const GwNode *tileset)
{
  const GwNode *image = gw_node_get_child (tileset, "image");

  return resolve_source (
      image != NULL ? image : gw_node_get_child (gw_node_get_child (tileset, "tile"), "image"));
}

static gboolean
is_same_tileset (const GwNode *entry, const GwTileset *tileset)
{
  static const char *const names[] = { "name", "tilewidth", "tileheight", "tilecount" };
  gboolean embedded = tileset->node == tileset->entry;
  g_autofree char *ours = embedded ? resolve_first_image (entry) : resolve_source (entry);
  g_autofree char *theirs =
      embedded ? resolve_first_image (tileset->entry) : resolve_source (tileset->entry);

  for (guint i = 0; embedded && i < G_N_ELEMENTS (names); i++)
    if (g_strcmp0 (gw_node_get (entry, names[i]), gw_node_get (tileset->entry, names[i])) != 0)
      return FALSE;
  return g_strcmp0 (ours, theirs) == 0;
}

static GwNode *
add_tileset (GwDocument *map, const GwTileset *tileset)
{
  /* The caller's level does not know of the tilesets added since it was loaded. */
  g_autoptr (GwLevel) level = gw_level_load (map, NULL, NULL);
  g_autofree char *path = resolve_source (tileset->entry);

  if (level == NULL)
    return NULL;
  if (path != NULL)
    return gw_level_add_tileset (level, path);

  GwNode *before = level->layers->len > 0 ? ((GwLayer *) level->layers->pdata[0])->node : NULL;
  GwNode *entry = gw_node_add_rebased_copy (gw_document_get_root (map), tileset->entry, before);

  gw_node_set_number (entry, "firstgid", gw_level_find_free_gid (level));
  return entry;
}

guint32
gw_map_adopt_tile (GwDocument *map, const GwTile *tile)
{
  GwNode *entry = gw_node_get_child (gw_document_get_root (map), "tileset");

  while (entry != NULL && !is_same_tileset (entry, tile->tileset))
    entry = gw_node_get_next (entry, "tileset");
  if (entry == NULL)
    entry = add_tileset (map, tile->tileset);
  return (guint32) CLAMP (gw_node_get_number (entry, "firstgid", 1), 1, GW_GID_MASK) + tile->id;
}

/* `copies` gives the new GwNode for an old id. */
static void
redirect_references (GwNode *copy, GHashTable *copies, gboolean same_map)
{
  g_autoptr (GPtrArray) references = g_ptr_array_new ();

  gw_list_references (copy, references);
  for (guint i = 0; i < references->len; i++)
    {
      guint id = (guint) CLAMP (gw_node_get_number (references->pdata[i], "value", 0), 0, G_MAXINT);
      const GwNode *target = g_hash_table_lookup (copies, GUINT_TO_POINTER (id));

      if (id != 0 && (target != NULL || !same_map))
        gw_node_set (references->pdata[i], "value",
                     target != NULL ? gw_node_get (target, "id") : "0");
    }
}

static void
place (GwNode *copy, const GwLevel *level, GwPoint pixels)
{
  GwPoint origin = gw_level_pixels_to_stored (level, pixels);

  gw_object_set_number (copy, "x", origin.x);
  gw_object_set_number (copy, "y", origin.y);
}

GPtrArray *
gw_level_copy_objects (const GwLevel *level,
                       GwNode *layer,
                       const GwLevel *source,
                       const GPtrArray *objects,
                       GwPoint shift)
{
  g_autoptr (GHashTable) copies = g_hash_table_new (NULL, NULL);
  gboolean same_map =
      g_str_equal (gw_document_get_path (level->document), gw_document_get_path (source->document));
  const GwLayer *known = layer != NULL ? gw_level_find_layer (level, layer) : NULL;
  GPtrArray *nodes = g_ptr_array_new ();
  double id = gw_level_take_object_ids (level, objects->len);

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];
      const GwLayer *target = layer != NULL ? known : object->layer;
      gboolean foreign = source != level && object->tile.tileset != NULL &&
                         gw_node_get (object->node, "gid") != NULL;
      guint32 gid = foreign ? gw_map_adopt_tile (level->document, &object->tile) : 0;
      GwNode *copy =
          gw_node_add_rebased_copy (layer != NULL ? layer : target->node, object->node, NULL);
      GwPoint pixels = gw_point_add (gw_object_get_axes (source, object).corner, shift);

      gw_object_set_number (copy, "id", id + i);
      place (copy, level, target != NULL ? gw_point_subtract (pixels, target->offset) : pixels);
      if (foreign)
        gw_object_set_number (copy, "gid", gid | object->flips);
      g_hash_table_insert (copies, GUINT_TO_POINTER (object->id), copy);
      g_ptr_array_add (nodes, copy);
    }

  for (guint i = 0; i < nodes->len; i++)
    redirect_references (nodes->pdata[i], copies, same_map);
  return nodes;
}

/* A map with the level's geometry and nothing in it. */
static GwDocument *
start_excerpt (const GwLevel *level)
{
  const GwNode *root = gw_document_get_root (level->document);
  GwDocument *excerpt =
      gw_document_parse_text (gw_document_get_context (level->document),
                              gw_document_get_path (level->document), "<map/>", NULL);

  for (guint i = 0; i < gw_node_get_n_attributes (root); i++)
    {
      const char *name = gw_node_get_attribute_name (root, i);

      gw_node_set (gw_document_get_root (excerpt), name, gw_node_get (root, name));
    }
  return excerpt;
}

char *
gw_level_excerpt_objects (const GwLevel *level, const GPtrArray *objects)
{
  g_autoptr (GwDocument) excerpt = start_excerpt (level);
  GwNode *root = gw_document_get_root (excerpt);

  GW_FOR_EACH_CHILD (entry, gw_document_get_root (level->document), "tileset")
    gw_node_add_copy (root, entry, NULL);

  GwNode *layer = gw_node_add (root, "objectgroup", NULL);

  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      place (gw_node_add_copy (layer, object->node, NULL), level,
             gw_object_get_axes (level, object).corner);
    }
  return gw_node_to_xml (root);
}

char *
gw_level_excerpt_template (const GwLevel *level, const char *path)
{
  g_autoptr (GwDocument) excerpt = start_excerpt (level);
  g_autofree char *reference = gw_document_refer_to (excerpt, path);
  GwNode *root = gw_document_get_root (excerpt);

  gw_node_set (gw_node_add (gw_node_add (root, "objectgroup", NULL), "object", NULL), "template",
               reference);
  return gw_node_to_xml (root);
}
