/* Cheapest paths. A step costs its length times the mean cost of its two cells. The length is 1
 * across a side and the square root of 2 across a corner. Which of two equal paths is found depends
 * only on the grid as it now is, and on the query. */

#pragma once

#include <gridwit/graph.h>

GW_BEGIN_DECLS

#define GW_PATH_MAX_RANGE 256

typedef enum
{
  GW_PATH_NONE,
  GW_PATH_FOUND,
  GW_PATH_NEAREST, /* no goal can be reached, and it leads as near to one as can be */
  GW_PATH_SEARCHING,
} GwPathStatus;

/* A path to search into, again and again. Its settings hold for every search that starts later. */
GwPath *gw_path_new (void);
void gw_path_free (GwPath *path);

/* Any cell that near to a goal will do, walls between or not; the goal itself may then be blocked.
 * Distance is in a straight line between centres, in cells; on hexagons, in steps. */
void gw_path_set_range (GwPath *path, double range);
/* If no goal can be reached, go to the reachable cell that is nearest to one; and from a start
 * where the body does not fit, begin at the nearest cell where it does. */
void gw_path_set_nearest (GwPath *path, bool nearest);
/* Leave out waypoints that a straight line can skip, on ground of one cost. */
void gw_path_set_smoothing (GwPath *path, bool smoothing);

/* To whichever of the goals is cheapest to reach. It fails only when no pathfinder is loaded. */
bool gw_path_find (GwPath *path,
                   GwGraph *graph,
                   const GwCell *from,
                   const GwCell *goals,
                   size_t n_goals,
                   GwError **error);
/* The same to one goal, for a body of one cell that cuts no corners. */
bool gw_grid_find_path (
    GwGrid *grid, const GwCell *from, const GwCell *to, int moves, GwPath *path, GwError **error);

/* gw_path_find() in slices. Each advance looks at no more than `budget` cells or jumps, and a
 * change of the grid between two of them starts the search afresh. How many it takes depends on the
 * tables that are ready; the answer does not. The grid must outlive a search that is under way. */
bool gw_path_start (GwPath *path,
                    GwGraph *graph,
                    const GwCell *from,
                    const GwCell *goals,
                    size_t n_goals,
                    GwError **error);
GwPathStatus gw_path_advance (GwPath *path, size_t budget);

GwPathStatus gw_path_get_status (const GwPath *path);
/* Every cell, both ends included; none if there is no way. */
const GwCell *gw_path_get_cells (GwPath *path, size_t *n_cells);
/* The ends, each cell where it turns, and both ends of each link. */
const GwCell *gw_path_get_waypoints (const GwPath *path, size_t *n_waypoints);
/* Whether that waypoint is reached by a link from the one before. */
bool gw_path_arrives_by_link (const GwPath *path, size_t waypoint);
/* Of the steps between its cells, whatever the smoothing; INFINITY if there is no way. */
double gw_path_get_cost (const GwPath *path);
/* In cells, from waypoint to waypoint. Links count for nothing. */
double gw_path_get_length (const GwPath *path);
/* The index of the goal that it leads to, or towards: the first of those nearest to its end. */
size_t gw_path_get_goal (const GwPath *path);

GW_END_DECLS
