/* Finding a body's route, and knowing when to look again. */

#pragma once

#include <gridwit/path.h>

#include "world/motion/gw-flows.h"
#include "world/motion/gw-walking.h"

G_BEGIN_DECLS

struct GwWays
{
  GPtrArray *grounds; /* by grid and then by size; NULL until needed */
  GwPath *path;       /* these two serve any one search */
  GArray *ends;       /* GwCells */
  GwFlows *flows;
  guint64 n_searches; /* only for measuring */
};

/* Leaves in the world's path a cheapest way to one of its `ends`, and returns whether there is one.
 * With no pathfinder, an agent that is acting stops with a message. */
gboolean gw_body_search (GwWorld *world, const GwBody *body, GwCell start, gboolean or_nearest);

/* Sets its route to a cheapest way from the cell `start`. FALSE if there is none. */
gboolean gw_body_plan (GwWorld *world, GwBody *body, GwCell start, const GwErrand *errand);
/* The same with no search, for a way known to be clear: at any angle, or along a row, a column or a
 * diagonal of cells. */
void gw_body_plan_straight (GwWorld *world, GwBody *body, GwPoint goal);
void gw_body_plan_run (GwWorld *world, GwBody *body, GwCell goal);
/* Whether bodies walk straight across open ground, rather than by way of each cell. */
gboolean gw_world_walks_at_any_angle (const GwWorld *world);

/* Whether gw_world_take_in_edits() has anything to do. */
static inline gboolean
gw_grid_has_news (const GwGrid *grid)
{
  return grid->edits == NULL || grid->edits->len > 0 || grid->links_edited;
}

/* Marks the routes that the grid's latest edits bear on as stale, and forgets those edits. */
void gw_world_take_in_edits (GwWorld *world, GwGrid *grid);
/* Whether it is stale, or will be so marked. */
gboolean gw_body_has_stale_route (const GwBody *body);

G_END_DECLS
