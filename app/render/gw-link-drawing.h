/* Links: a ring round the cell at each end, and an arrow for each way. `cr` is in the map's pixels,
 * and `zoom` is the screen's pixels for each of those. */

#pragma once

#include <cairo.h>

#include "level/gw-geometry.h"

G_BEGIN_DECLS

void gw_link_draw (
    cairo_t *cr, const GwLevel *level, GwCell from, GwCell to, gboolean both_ways, double zoom);
/* All that are visible. */
void gw_links_draw (cairo_t *cr, const GwLevel *level, double zoom);

G_END_DECLS
