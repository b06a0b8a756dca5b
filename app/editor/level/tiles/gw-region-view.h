/* Draws regions of cells on the canvas. */

#pragma once

#include "editor/level/gw-level-view.h"

G_BEGIN_DECLS

/* Those that are in sight, and a few more. */
GwRect gw_level_view_get_layer_cells (const GwLevelView *view);

void gw_level_view_outline_region (const GwLevelView *view, const GwRegion *cells);
/* Tints and outlines them. */
void
gw_level_view_mark_region (const GwLevelView *view, const GwRegion *cells, const GdkRGBA *colour);
/* Tints them, in a dashed outline. */
void gw_level_view_draw_selection (const GwLevelView *view, const GwRegion *cells);
/* The tiles that they carry, see-through and outlined. Very many are only marked. */
void gw_level_view_draw_tiles (const GwLevelView *view, const GwRegion *tiles);
gboolean gw_region_is_too_large_to_draw (const GwRegion *tiles);

G_END_DECLS
