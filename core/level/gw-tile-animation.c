#include "level/gw-tile-animation.h"

#include "level/gw-geometry.h"
#include "level/gw-layer-tiles.h"

static gint64
get_duration (const GwNode *frame)
{
  double duration = gw_node_get_number (frame, "duration", 0);

  return (gint64) CLAMP (duration, 0, G_MAXINT);
}

/* The <frame> that a <tile> shows, or NULL. As in Tiled, one of no duration shows for good. */
static const GwNode *
find_frame (const GwNode *tile, gint64 time, gint64 *end)
{
  const GwNode *animation = gw_node_get_child (tile, "animation");
  gint64 period = 0;
  guint n_frames = 0;
  gboolean loops = TRUE;

  GW_FOR_EACH_CHILD (frame, animation, "frame")
    {
      period += get_duration (frame);
      loops = loops && get_duration (frame) > 0;
      n_frames++;
    }

  *end = loops && period > 0 ? time - time % period : 0;
  GW_FOR_EACH_CHILD (frame, animation, "frame")
    {
      *end = n_frames > 1 && get_duration (frame) > 0 ? *end + get_duration (frame) : GW_TIME_NEVER;
      if (*end > time)
        return frame;
    }

  *end = GW_TIME_NEVER;
  return NULL;
}

static gint64
get_next_time (const GwNode *tile, gint64 time)
{
  gint64 end;

  find_frame (tile, time, &end);
  return end;
}

/* Whether it has more than one frame. */
static gboolean
is_animated (const GwTile *tile)
{
  return get_next_time (tile->node, 0) != GW_TIME_NEVER;
}

GwTile
gw_tile_get_frame (const GwTile *tile, gint64 time)
{
  gint64 end;
  double id = gw_node_get_number (find_frame (tile->node, time, &end), "tileid", -1);
  GwTile shown;

  if (id >= 0 && id <= GW_GID_MASK && gw_tileset_find_tile (tile->tileset, (guint) id, &shown))
    return shown;
  return *tile;
}

gint64
gw_tile_get_next_frame_time (const GwTile *tile, gint64 time)
{
  return get_next_time (tile->node, time);
}

gint64
gw_level_get_next_frame_time (const GwLevel *level, gint64 time)
{
  gint64 first = GW_TIME_NEVER;

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
        {
          gint64 next = get_next_time (tile, time);

          first = MIN (first, next);
        }
    }

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];
      gint64 next = get_next_time (object->template_node != NULL ? object->tile.node : NULL, time);

      first = MIN (first, next);
    }
  return first;
}

gboolean
gw_level_is_animated (const GwLevel *level)
{
  return gw_level_get_next_frame_time (level, 0) != GW_TIME_NEVER;
}

GArray *
gw_layer_list_animated_cells (const GwLevel *level, const GwLayer *layer, const GwRect *area)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwCell));
  GwRect bounds = gw_layer_get_bounds (layer);
  GwRect used = gw_rect_intersect (area, &bounds);
  guint32 known = 0;
  gboolean animated = FALSE;

  for (GwCell cell = { .y = used.y }; cell.y < used.y + used.height; cell.y++)
    for (cell.x = used.x; cell.x < used.x + used.width; cell.x++)
      {
        guint32 gid = gw_layer_get_tile (layer, cell);
        GwTile tile;

        if (gid != known)
          animated = gw_level_find_tile (level, gid, &tile) && is_animated (&tile);
        known = gid;
        if (animated)
          g_array_append_val (cells, cell);
      }
  return cells;
}
