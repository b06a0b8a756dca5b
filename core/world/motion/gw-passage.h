/* The steps that take no notice of walls: by a link, and across a corner that the project lets
 * bodies cut. Once begun, one is finished before the body does anything else. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* It is at the far end at once, and stays there for as long as it would take to walk the link's
 * cost. FALSE if it can take no such link. */
gboolean gw_body_take_link (GwWorld *world, GwBody *body, GwCell from, GwCell to);
/* The same by the cheapest from its cell. */
gboolean gw_body_take_any_link (GwWorld *world, GwBody *body);
/* Begins the step, if it is one that cuts a corner. */
gboolean gw_body_cut_corner (GwBody *body, GwCell to);
/* Takes the time that it spends from `seconds`, and returns whether it is through. */
gboolean gw_body_pass (GwBody *body, double *seconds);
/* Likewise for going straight to a place, through anything. */
gboolean gw_body_glide (GwBody *body, GwPoint target, double *seconds);

G_END_DECLS
