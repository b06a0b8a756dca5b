/* Where the collision shapes of tiles lie on a map. */

#include <math.h>

#include "level/grid/gw-rules-private.h"
#include "level/gw-level-private.h"

#define MAX_REACH 64

static GwPoint
get_picture_size (const GwTile *tile)
{
  return (GwPoint){ MAX (tile->area.width, 1), MAX (tile->area.height, 1) };
}

/* A tileset with an isometric grid stores shapes along its slanted axes, at the tile's foot. */
static GwPoint
to_picture (const GwTile *tile, GwPoint stored)
{
  const GwNode *grid = gw_node_get_child (tile->tileset->node, "grid");
  double width = gw_node_get_number (grid, "width", 0);
  double height = gw_node_get_number (grid, "height", 0);

  if (g_strcmp0 (gw_node_get (grid, "orientation"), "isometric") != 0 || height < 1 ||
      fmax (fabs (width), height) > GW_LEVEL_MAX_TILE_SIDE)
    return stored;
  return (GwPoint){ ((stored.x - stored.y) / height + 1) * width / 2,
                    (stored.x + stored.y) / 2 + tile->area.height - height };
}

static GwPoint
place_point (const GwTile *tile, guint32 flips, const GwPoint *corners, GwPoint stored)
{
  GwPoint size = get_picture_size (tile), point = to_picture (tile, stored);
  GwPoint share = { point.x / size.x, point.y / size.y };

  if (flips & GW_GID_FLIP_DIAGONAL)
    share = (GwPoint){ share.y, share.x };
  if (flips & GW_GID_FLIP_HORIZONTAL)
    share.x = 1 - share.x;
  if (flips & GW_GID_FLIP_VERTICAL)
    share.y = 1 - share.y;

  return (GwPoint){
    corners[0].x + share.x * (corners[1].x - corners[0].x) +
        share.y * (corners[2].x - corners[0].x),
    corners[0].y + share.x * (corners[1].y - corners[0].y) +
        share.y * (corners[2].y - corners[0].y),
  };
}

GPtrArray *
gw_tile_list_shapes (const GwTile *tile, guint32 flips, const GwPoint *corners, gboolean lines)
{
  static const GwLayer plain_layer = { .kind = GW_LAYER_OBJECTS };
  static const GwLevel plain_level = { .orientation = GW_ORIENTATION_ORTHOGONAL };
  GPtrArray *shapes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_auto (GwLevelReader) reader = { 0 };

  gw_level_reader_init (&reader, NULL, FALSE);
  GW_FOR_EACH_CHILD (node, gw_node_get_child (tile->node, "objectgroup"), "object")
    {
      GwObject *object = gw_object_read (&reader, NULL, &plain_layer, node);

      object->level = &plain_level;
      if ((object->shape == GW_OBJECT_POLYLINE) == lines)
        {
          GArray *outline = gw_object_get_outline (object);

          for (guint i = 0; i < outline->len; i++)
            g_array_index (outline, GwPoint, i) =
                place_point (tile, flips, corners, g_array_index (outline, GwPoint, i));
          g_ptr_array_add (shapes, outline);
        }
      gw_object_free (object);
    }
  return shapes;
}

GPtrArray *
gw_level_list_tile_shapes (const GwLevel *level, guint32 gid, GwCell cell, gboolean lines)
{
  GwBox box = gw_level_get_cell_box (level, cell);
  GwTile tile;

  if (!gw_level_find_tile (level, gid, &tile))
    return g_ptr_array_new ();

  /* On a hexagonal map that bit is a turn of 60 degrees, which keeps a shape in its cell. */
  if (level->orientation == GW_ORIENTATION_HEXAGONAL)
    gid &= ~GW_GID_FLIP_DIAGONAL;

  GwPoint size = tile.tileset->fits_grid ? (GwPoint){ level->tile_width, level->tile_height }
                                         : get_picture_size (&tile);
  GwPoint foot = { box.x + tile.tileset->offset.x, box.y + box.height + tile.tileset->offset.y };

  if (gid & GW_GID_FLIP_DIAGONAL)
    size = (GwPoint){ size.y, size.x };

  GwPoint corners[] = { { foot.x, foot.y - size.y }, { foot.x + size.x, foot.y - size.y }, foot };

  return gw_tile_list_shapes (&tile, gid, corners, lines);
}

int
gw_level_get_shape_reach (const GwLevel *level)
{
  double cell = MIN (level->tile_width, level->tile_height);
  double farthest = MAX (level->tile_width, level->tile_height);

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      farthest = fmax (farthest, tileset->longest_side +
                                     fmax (fabs (tileset->offset.x), fabs (tileset->offset.y)));
    }
  /* Slanted and staggered cells follow each other at half their size. */
  if (level->orientation != GW_ORIENTATION_ORTHOGONAL)
    cell /= 2;
  return (int) fmin (ceil (farthest / cell) + 1, MAX_REACH);
}
