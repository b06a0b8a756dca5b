/* Finding the bodies round a place, without looking at the rest. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Fills `found` with the GwObjectIds, ascending, of those that stand within `range` of `place`. */
void gw_crowd_list_near (const GwWorld *world, GwPoint place, double range, GArray *found);
/* The nearest within `range` that `name` matches, as gw_world_match() does; the lowest id among
 * equals, or 0. `name` is interned, or NULL for any object. */
GwObjectId gw_crowd_find_nearest (
    const GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except);

G_END_DECLS
