/* The lines between a level's cells. */

#pragma once

#include <cairo.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

/* Within the clip of `cr`, which is in the map's pixels. Where they would hide the level, none. */
void gw_draw_grid_lines (cairo_t *cr, const GwLevel *level, double zoom);

G_END_DECLS
