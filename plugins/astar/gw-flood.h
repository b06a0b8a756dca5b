/* Dijkstra's search from some sources to every cell, in slices: what fills a field. */

#pragma once

#include "gw-terrain.h"

G_BEGIN_DECLS

typedef struct GwFlood GwFlood;

/* The arguments are those of a pathfinder's `start_field`. */
GwFlood *gw_flood_new (const GwTerrain *terrain,
                       const guint32 *sources,
                       gsize n_sources,
                       GwHeading heading,
                       double *costs,
                       guint32 *next);
void gw_flood_free (GwFlood *flood);
/* TRUE once it is done. The size of the slices never changes the result. */
gboolean gw_flood_advance (GwFlood *flood, gsize budget);

G_END_DECLS
