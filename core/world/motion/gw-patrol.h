/* Walking a route from point to point. */

#pragma once

#include "world/gw-aspect.h"
#include "world/motion/gw-route.h"

G_BEGIN_DECLS

extern const GwFunctionsTable gw_patrol_functions;

/* Reads and checks the stops of a line or polygon. */
void gw_body_add_route (GwWorld *world, GwBody *body, GwProblems *problems);

/* Going there and back, a round has more legs than the route has points. */
guint gw_patrol_count_legs (const GwRoute *route);
/* The index of the point where a leg ends, in any round. */
guint gw_patrol_get_point (const GwRoute *route, guint leg);
guint gw_patrol_choose_first_leg (const GwBody *line, GwPoint place);

G_END_DECLS
