/* The ground that a wide body covers from all the cells where it can stand. */

#pragma once

#include <gridwit/graph.h>

#include "level/gw-level.h"

G_BEGIN_DECLS

typedef struct GwBodyGround GwBodyGround;

/* For `cells`, of the graph's `bounds`. It is empty for so many that each is under a pixel. */
GwBodyGround *gw_body_ground_new (const GwLevel *level,
                                  GwGraph *graph,
                                  const GwRect *bounds,
                                  const GwRect *cells);
void gw_body_ground_free (GwBodyGround *coverage);
/* Of a cell where the body cannot stand. */
gboolean gw_body_ground_holds (const GwBodyGround *coverage, GwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBodyGround, gw_body_ground_free)

G_END_DECLS
