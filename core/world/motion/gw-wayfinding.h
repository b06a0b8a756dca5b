/* Finding a body's route, and knowing when to look again. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Sets its route to a cheapest way from the cell `start`. FALSE if there is none. */
gboolean gw_body_plan (GwWorld *world, GwBody *body, GwCell start, GwPoint goal);
/* The same with no search, for a way known to be clear: at any angle, or along a row, a column or a
 * diagonal of cells. */
void gw_body_plan_straight (GwWorld *world, GwBody *body, GwPoint goal);
void gw_body_plan_run (GwWorld *world, GwBody *body, GwCell goal);
/* Whether bodies walk straight across open ground, rather than by way of each cell. */
gboolean gw_world_walks_at_any_angle (const GwWorld *world);
/* Whether the pathfinder would be of no help in getting there. */
gboolean gw_body_has_plain_way (const GwWorld *world, const GwBody *body, GwPoint goal);

/* Marks the routes that the grid's latest edits bear on as stale, and forgets those edits. */
void gw_world_take_in_edits (GwWorld *world, GwGrid *grid);
/* Whether it is stale, or will be so marked. */
gboolean gw_body_has_stale_route (const GwBody *body);

G_END_DECLS
