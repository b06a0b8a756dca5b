/* The ground that a wide body covers from all the cells where it can stand. */

#pragma once

#include <gridwit/graph.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

typedef struct GwCoverage GwCoverage;

/* For `cells`, of the graph's `bounds`. It is empty for so many that each is under a pixel. */
GwCoverage *
gw_coverage_new (const GwLevel *level, GwGraph *graph, const GwRect *bounds, const GwRect *cells);
void gw_coverage_free (GwCoverage *coverage);
/* Of a cell where the body cannot stand. */
gboolean gw_coverage_holds (const GwCoverage *coverage, GwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCoverage, gw_coverage_free)

G_END_DECLS
