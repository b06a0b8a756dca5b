/* The overlays that explain a level. */

#pragma once

#include <gridwit/path.h>

#include "render/gw-distance-map.h"
#include "render/gw-grid-drawing.h"

G_BEGIN_DECLS

/* Draws the answer on the grid of `mover`, which is NULL or "" for anyone, and returns its legend.
 * The kinds that have a field take `distances`, which may be of an earlier grid or point; NULL
 * means that they are still being worked out. */
GwLegend *gw_analysis_draw (const GwAnalysis *analysis,
                            const GwGridView *view,
                            GwGrid *grid,
                            const char *mover,
                            const GwDistances *distances);

/* Draws again the numbers that a path has run through, but for those at its ends and near `marks`,
 * which are NULL or GwBoxes on screen. `distances` may be NULL. */
void gw_analysis_number_path (const GwGridView *view,
                              const GwDistances *distances,
                              const GwPath *path,
                              const GArray *marks);

/* The pin that marks the point. Its head is off the cell, so what stands there can be seen. */
void gw_analysis_draw_pin (const GwGridView *view, GwCell point);
/* The box round that head, in the map's pixels. */
GwBox gw_analysis_get_pin_head (const GwLevel *level, GwCell point, double zoom);

G_END_DECLS
