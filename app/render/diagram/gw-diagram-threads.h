/* Hundreds of thin lines of one colour, for a frame of a drag. Cairo turns each line into a polygon
 * and sorts their edges, which takes several times as long as marking their pixels in a mask. */

#pragma once

#include "render/diagram/gw-diagram.h"

G_BEGIN_DECLS

/* Draws the curves of the GwDiagramArrows with the source of `cr`, `width` pixels of the screen
 * wide. The screen has `density` device pixels for each of its own. */
void gw_diagram_paint_threads (cairo_t *cr, const GPtrArray *arrows, double width, int density);

G_END_DECLS
