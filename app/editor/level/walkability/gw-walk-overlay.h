/* What the walkability rules give, drawn over the level. */

#pragma once

#include "editor/level/gw-level-view.h"
#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

GwGridView gw_level_view_get_grid_view (const GwLevelView *view);

/* Tints, closed sides and their legend. */
void gw_walk_overlay_draw (const GwLevelView *view, GwGrid *grid);
/* Lines of plain text, the first of them bold, on a plate beside a cell. */
void gw_walk_overlay_draw_note (const GwLevelView *view, GwCell cell, const char *text);

G_END_DECLS
