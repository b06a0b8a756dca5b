/* Walking a route from point to point. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

extern const GwFunctionsTable gw_patrol_functions;

/* Reads and checks the stops of a line or polygon. */
void gw_body_add_route (GwWorld *world, GwBody *body, GwProblems *problems);

G_END_DECLS
