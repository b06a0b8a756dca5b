/* Choosing where to go, among the cells round a body. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Places that it can walk to; its own cell's centre if there is no other. */
GwPoint gw_body_find_refuge (GwWorld *world, const GwBody *body, GwPoint threat);
GwPoint gw_body_pick_stroll (GwWorld *world, const GwBody *body, GwPoint centre, double range);

G_END_DECLS
