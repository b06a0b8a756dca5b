/* The search that suits every graph: a sweep, with landmarks if they can be had, and then a trail
 * back. One search can be started again and again, and keeps its memory. */

#pragma once

#include "gw-landmarks.h"

G_BEGIN_DECLS

typedef struct GwCellSearch GwCellSearch;

GwCellSearch *gw_cell_search_new (const GwTerrain *terrain, GwLandmarks *landmarks);
void gw_cell_search_free (GwCellSearch *search);

/* As a pathfinder's `start_search` and `advance_search`. */
void
gw_cell_search_start (GwCellSearch *search, guint32 start, const guint32 *goals, gsize n_goals);
gboolean gw_cell_search_advance (GwCellSearch *search, gsize budget, GArray *legs);

G_END_DECLS
