/* A level's empty cells: the lines between them, and the ground under them. */

#pragma once

#include <gdk/gdk.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

/* Within the clip of `cr`, which is in the map's pixels. Where they would hide the level, none. */
void gw_draw_grid_lines (cairo_t *cr, const GwLevel *level, double zoom);

GdkRGBA gw_level_get_ground_colour (const GwLevel *level);
void gw_draw_ground (cairo_t *cr, const GwLevel *level);

G_END_DECLS
