/* Where a level's cells lie, in any orientation. Pixels are those of the map's picture, as Tiled
 * draws it; cells have Tiled's coordinates, which are negative in parts of an infinite map. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

#define GW_CELL_MAX_CORNERS 6

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} GwBox;

/* Whether a tile can be put there: anywhere within reason, on an infinite map. */
gboolean gw_level_holds_cell (const GwLevel *level, GwCell cell);
/* Whether each cell has the four neighbours that its coordinates suggest. */
gboolean gw_level_is_square_grid (const GwLevel *level);

GwCell gw_level_get_cell_at (const GwLevel *level, GwPoint pixels);
GwPoint gw_level_get_cell_centre (const GwLevel *level, GwCell cell);
/* The box round a cell. Its tile stands on the box's bottom left corner. */
GwBox gw_level_get_cell_box (const GwLevel *level, GwCell cell);
/* Clockwise. Returns how many corners it has. */
guint gw_level_get_cell_outline (const GwLevel *level, GwCell cell, GwPoint *corners);
/* The cells that share a side with it, as many as it has corners, held by the level or not. */
guint gw_level_list_neighbours (const GwLevel *level, GwCell cell, GwCell *neighbours);

/* The box round some cells. That of `level->bounds` is the map's picture. */
GwBox gw_level_get_area_box (const GwLevel *level, const GwRect *area);
/* An area with every cell that touches the box, and perhaps more. It is not cut to the level. */
GwRect gw_level_get_cells_touching (const GwLevel *level, const GwBox *box);

/* Objects on an isometric map store their places along its slanted axes. Elsewhere these change
 * nothing. */
GwPoint gw_level_stored_to_pixels (const GwLevel *level, GwPoint stored);
GwPoint gw_level_pixels_to_stored (const GwLevel *level, GwPoint pixels);

/* An empty rectangle has no width or no height. */
GwRect gw_rect_intersect (const GwRect *a, const GwRect *b);
GwRect gw_rect_unite (const GwRect *a, const GwRect *b);
gboolean gw_rect_holds (const GwRect *rect, GwCell cell);

G_END_DECLS
