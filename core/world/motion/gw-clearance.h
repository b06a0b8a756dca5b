/* Keeping bodies out of blocked cells, closed sides and fences. To these a body is a square that
 * reaches as far as its radius, so the steps that its own cell allows tell all that it can touch.
 * A wide one all but fills its cells. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Whatever its radius, a body fits a gap of one cell. */
#define GW_MAX_CLEARANCE 0.45
#define GW_ANY_COST 0

/* Where it would stand clear, as near as can be to a place in a cell that it fits. */
GwPoint gw_body_fit (const GwBody *body, GwPoint place);
/* Whether it can walk straight there with room to spare, all on ground of that cost. */
gboolean gw_body_has_straight_way (const GwBody *body, GwPoint target, double cost);
/* The nearest place where it would stand clear. FALSE if it is too deep in a wall. */
gboolean gw_body_find_way_out (const GwBody *body, GwPoint *place);

/* Moves it as far as it can go, along what is in the way. One in a blocked cell stays. */
void gw_body_shift (GwBody *body, GwPoint offset);
/* The same along a unit vector, but it also steps round corners. Returns how far it went. */
double gw_body_advance (GwBody *body, GwPoint direction, double distance);

G_END_DECLS
