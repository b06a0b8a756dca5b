/* What Gridwit's paths are timed against. All take eight moves. */

#pragma once

#include <gridwit/base.h>

/* These give the mean microseconds for the GwMovingAiQueries. */

/* A* as books give it: flat arrays, a binary heap, the octile distance, and ties broken towards the
 * goal. It writes each path's cost to `costs`. */
double gw_time_textbook (GwGrid *grid, const GArray *queries, double *costs);
/* NAN if the benchmarks were built without it. */
double gw_time_libtcod (GwGrid *grid, const GArray *queries);
/* Its `jps2`, by its own clock, on all of the scenario. NAN unless GRIDWIT_WARTHOG names it. */
double gw_time_warthog (const char *map, const char *scenario);
