/* The cheapest paths between an analysis's point and every cell, worked out in slices. It works on
 * a copy of the grid, so that edits meanwhile do not set it back, and it keeps the last answer
 * until the next is whole. */

#pragma once

#include <gridwit/flow-field.h>

#include "render/gw-analysis.h"

G_BEGIN_DECLS

typedef struct
{
  GwAnalysis analysis;
  GwFlowField *field;
  double greatest; /* of its finite costs; 0 if there are none */
} GwDistances;

typedef struct GwDistanceMap GwDistanceMap;

GwDistanceMap *gw_distance_map_new (void);
void gw_distance_map_free (GwDistanceMap *map);

/* Drops any work under way. It fails when no pathfinder is loaded. */
gboolean gw_distance_map_start (GwDistanceMap *map,
                                GwGrid *grid,
                                const GwAnalysis *analysis,
                                GError **error);
gboolean gw_distance_map_is_busy (const GwDistanceMap *map);
/* Looks at about `budget` cells. */
void gw_distance_map_advance (GwDistanceMap *map, gsize budget);
/* NULL until there has been an answer. Valid until the next advance. */
const GwDistances *gw_distance_map_get (const GwDistanceMap *map);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDistanceMap, gw_distance_map_free)

G_END_DECLS
