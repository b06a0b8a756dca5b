/* Which frame an animated tile shows when. Times are milliseconds since all animations began. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_TIME_NEVER G_MAXINT64

/* The tile that it shows: itself, if it has no frames. */
GwTile gw_tile_get_frame (const GwTile *tile, gint64 time);
/* The first time after `time` at which it shows another frame, or GW_TIME_NEVER. */
gint64 gw_tile_get_next_frame_time (const GwTile *tile, gint64 time);

/* The same for all the tiles of a level's tilesets and templates, painted or not. */
gboolean gw_level_is_animated (const GwLevel *level);
gint64 gw_level_get_next_frame_time (const GwLevel *level, gint64 time);

/* The GwCells in an area of a tile layer whose tiles are animated, row by row. */
GArray *
gw_layer_list_animated_cells (const GwLevel *level, const GwLayer *layer, const GwRect *area);

G_END_DECLS
