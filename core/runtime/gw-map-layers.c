/* What a game draws of a map: its layers, tiles and images. */

#include "level/gw-layer-tiles.h"
#include "level/gw-tile-animation.h"
#include "runtime/gw-map-private.h"
#include "runtime/gw-reader.h"

/* For the tilesets that only types use: far above any gid that a map is likely to hold. */
#define FIRST_SPARE_GID 0x08000000u
/* Milliseconds; within those that a double counts exactly. */
#define MAX_ANIMATION_TIME 1e15

static const GwGidRange *
get_range (const GwMapContent *content, guint index)
{
  return &g_array_index (content->gid_ranges, GwGidRange, index);
}

/* A type reads its tileset anew, even if the map has it too. */
static const GwGidRange *
find_range (const GwMapContent *content, const GwTileset *tileset)
{
  for (guint i = 0; tileset != NULL && i < content->gid_ranges->len; i++)
    if (get_range (content, i)->tileset->node == tileset->node)
      return get_range (content, i);
  return NULL;
}

static void
add_image (GwMapContent *content, GHashTable *seen, const GwNode *image)
{
  const char *source = gw_node_get (image, "source");
  gpointer path;

  if (source == NULL || *source == '\0')
    return;
  path = (gpointer) gw_node_show_reference (image, source);
  g_hash_table_insert (content->image_paths, (gpointer) image, path);
  if (g_hash_table_add (seen, path))
    g_ptr_array_add (content->images, path);
}

static void
index_images (GwMapContent *content)
{
  const GPtrArray *layers = content->plan->level->layers;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  content->images = g_ptr_array_new ();
  content->image_paths = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < content->gid_ranges->len; i++)
    {
      const GwTileset *tileset = get_range (content, i)->tileset;

      add_image (content, seen, tileset->image);
      GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
        add_image (content, seen, gw_node_get_child (tile, "image"));
    }
  for (guint i = 0; i < layers->len; i++)
    add_image (content, seen,
               gw_node_get_child (((const GwLayer *) layers->pdata[i])->node, "image"));
}

static guint32
find_end (const GwTileset *tileset, guint32 first_gid)
{
  const GArray *ids = tileset->ids;

  return first_gid + (ids->len > 0 ? g_array_index (ids, guint, ids->len - 1) + 1 : 0);
}

static const GwTile *
get_object_tile (const GwObject *object)
{
  return object->tile.tileset != NULL ? &object->tile : &object->type_tile;
}

void
gw_map_content_index_tiles (GwMapContent *content)
{
  const GPtrArray *tilesets = content->plan->level->tilesets;
  const GPtrArray *blueprints = content->plan->population->blueprints;
  guint32 spare = FIRST_SPARE_GID;

  content->gid_ranges = g_array_new (FALSE, FALSE, sizeof (GwGidRange));
  for (guint i = 0; i < tilesets->len; i++)
    {
      const GwTileset *tileset = tilesets->pdata[i];

      g_array_append_vals (content->gid_ranges, &(GwGidRange){ tileset, tileset->first_gid }, 1);
      spare = MAX (spare, find_end (tileset, tileset->first_gid));
    }
  for (guint i = 0; i < blueprints->len; i++)
    {
      const GwObject *object = ((const GwBlueprint *) blueprints->pdata[i])->body.object;
      const GwTileset *tileset = object != NULL ? get_object_tile (object)->tileset : NULL;

      if (tileset == NULL || find_range (content, tileset) != NULL ||
          find_end (tileset, spare) > GW_GID_MASK)
        continue;
      g_array_append_vals (content->gid_ranges, &(GwGidRange){ tileset, spare }, 1);
      spare = find_end (tileset, spare);
    }
  index_images (content);
}

const char *
gw_map_get_image (const GwMap *map, size_t index)
{
  return map != NULL && index < map->content->images->len ? map->content->images->pdata[index]
                                                          : NULL;
}

/* ---- Layers ---- */

int
gw_map_get_n_layers (const GwMap *map)
{
  return map != NULL ? (int) gw_map_get_level (map)->layers->len : 0;
}

static const GwLayer *
get_layer (const GwMap *map, int layer)
{
  return layer >= 0 && layer < gw_map_get_n_layers (map)
             ? gw_map_get_level (map)->layers->pdata[layer]
             : NULL;
}

GwMapLayerKind
gw_map_get_layer_kind (const GwMap *map, int layer)
{
  static const GwMapLayerKind kinds[] = {
    [GW_LAYER_TILES] = GW_MAP_LAYER_TILES,
    [GW_LAYER_OBJECTS] = GW_MAP_LAYER_OBJECTS,
    [GW_LAYER_IMAGE] = GW_MAP_LAYER_IMAGE,
    [GW_LAYER_GROUP] = GW_MAP_LAYER_GROUP,
  };
  const GwLayer *found = get_layer (map, layer);

  return found != NULL ? kinds[found->kind] : GW_MAP_LAYER_NONE;
}

const char *
gw_map_get_layer_name (const GwMap *map, int layer)
{
  const GwLayer *found = get_layer (map, layer);

  return found != NULL ? found->name : NULL;
}

double
gw_map_get_layer_opacity (const GwMap *map, int layer)
{
  const GwLayer *found = get_layer (map, layer);

  return found != NULL && found->visible ? found->opacity : 0;
}

bool
gw_map_get_layer_offset (const GwMap *map, int layer, GwPoint *pixels)
{
  const GwLayer *found = get_layer (map, layer);

  if (found != NULL && pixels != NULL)
    *pixels = found->offset;
  return found != NULL;
}

const char *
gw_map_get_layer_image (const GwMap *map, int layer)
{
  const GwLayer *found = get_layer (map, layer);

  return found != NULL ? g_hash_table_lookup (map->content->image_paths,
                                              gw_node_get_child (found->node, "image"))
                       : NULL;
}

const char *
gw_map_get_layer_property (const GwMap *map, int layer, const char *name)
{
  const GwLayer *found = get_layer (map, layer);

  return found != NULL && name != NULL
             ? gw_map_show_property (gw_properties_find (found->node, name))
             : NULL;
}

/* ---- Tiles ---- */

static gboolean
find_tile (const GwMap *map, guint32 gid, GwTile *tile)
{
  for (guint i = map != NULL ? map->content->gid_ranges->len : 0; i-- > 0;)
    {
      const GwGidRange *range = get_range (map->content, i);

      if (range->first_gid <= (gid & GW_GID_MASK))
        return gw_tileset_find_tile (range->tileset, (gid & GW_GID_MASK) - range->first_gid, tile);
    }
  return FALSE;
}

uint32_t
gw_map_get_gid (const GwMap *map, int layer, int x, int y)
{
  const GwLayer *found = get_layer (map, layer);

  return found != NULL && found->kind == GW_LAYER_TILES
             ? gw_layer_get_tile (found, (GwCell){ x, y })
             : 0;
}

uint32_t
gw_map_get_object_gid (const GwMap *map, GwObjectId object)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (map, object);
  const GwObject *found = blueprint != NULL ? blueprint->body.object : NULL;
  const GwTile *tile = found != NULL ? get_object_tile (found) : NULL;
  const GwGidRange *range = tile != NULL ? find_range (map->content, tile->tileset) : NULL;

  if (range == NULL)
    return 0;
  return (range->first_gid + tile->id) | (tile == &found->tile ? found->flips : found->type_flips);
}

uint32_t
gw_map_find_gid (const GwMap *map, const char *tileset, uint32_t id)
{
  for (guint i = 0; map != NULL && tileset != NULL && i < map->content->gid_ranges->len; i++)
    {
      const GwGidRange *range = get_range (map->content, i);
      GwTile tile;

      if (g_strcmp0 (range->tileset->name, tileset) == 0 &&
          gw_tileset_find_tile (range->tileset, id, &tile))
        return range->first_gid + id;
    }
  return 0;
}

uint32_t
gw_map_animate (const GwMap *map, uint32_t gid, double seconds)
{
  double time = seconds > 0 ? MIN (seconds * 1000, MAX_ANIMATION_TIME) : 0;
  GwTile tile;

  return find_tile (map, gid, &tile) ? gid - tile.id + gw_tile_get_frame (&tile, (gint64) time).id
                                     : gid;
}

bool
gw_map_get_tile (const GwMap *map, uint32_t gid, GwMapTile *tile)
{
  GwTile found;

  if (tile == NULL || !find_tile (map, gid, &found))
    return false;

  *tile = (GwMapTile){
    .image = g_hash_table_lookup (map->content->image_paths, found.image),
    .tileset = found.tileset->name,
    .id = found.id,
    .x = found.area.x,
    .y = found.area.y,
    .width = found.area.width,
    .height = found.area.height,
    .offset_x = (int32_t) found.tileset->offset.x,
    .offset_y = (int32_t) found.tileset->offset.y,
    .flip_diagonal = (gid & GW_GID_FLIP_DIAGONAL) != 0,
    .flip_horizontal = (gid & GW_GID_FLIP_HORIZONTAL) != 0,
    .flip_vertical = (gid & GW_GID_FLIP_VERTICAL) != 0,
  };
  return true;
}

const char *
gw_map_get_tile_property (const GwMap *map, uint32_t gid, const char *name)
{
  GwTile tile;

  return name != NULL && find_tile (map, gid, &tile) && tile.node != NULL
             ? gw_map_show_property (gw_properties_find (tile.node, name))
             : NULL;
}
