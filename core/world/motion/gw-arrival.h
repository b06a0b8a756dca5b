/* The cells in which a body counts as having got to a place. */

#pragma once

#include "world/motion/gw-ground.h"

G_BEGIN_DECLS

/* Appends the GwCells, best first. That is the place's own alone, if the body fits it. If not, a
 * wide body must cover an open place; a blocked one is reached from beside it. Among equals, those
 * nearer to `from` come first. */
void gw_ground_list_arrivals (const GwGround *ground, GwPoint place, GwPoint from, GArray *cells);
/* Replaces `cells` with the ends for a search from `start`: the best of those that can be reached
 * or, given a range above 0, all that are that near to the place. FALSE if there are none. */
gboolean gw_ground_list_ends (
    const GwGround *ground, GwPoint start, GwPoint place, double range, GArray *cells);
/* Whether that search would find a path. `cells` is scratch. */
gboolean gw_ground_reaches (
    const GwGround *ground, GwPoint start, GwPoint place, double range, GArray *cells);

G_END_DECLS
