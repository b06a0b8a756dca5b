/* What the files that draw on cells share. */

#pragma once

#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

/* FALSE if none of the cell is in sight, as is so for half of an isometric view's cells. */
gboolean gw_grid_view_find_on_screen (const GwGridView *view, GwCell cell, GwPoint *centre);
/* The first of every `step` cells of `bounds` that is in sight, or just before that: samples must
 * not change as the view pans. */
GwRect gw_cells_align (GwRect cells, const GwRect *bounds, int step);
int gw_grid_view_count_cells_in (const GwGridView *view, double screen_pixels);

G_END_DECLS
