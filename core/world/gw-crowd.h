/* Finding the bodies round a place, without looking at the rest. The answers are those that a scan
 * of present positions would give. */

#pragma once

#include "level/gw-geometry.h"
#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Fills `found` with the GwObjectIds, ascending, of those that stand within `range` of `place`. */
void gw_crowd_list_near (const GwWorld *world, GwPoint place, double range, GArray *found);
void gw_crowd_list_agents_near (const GwWorld *world, GwPoint place, double range, GArray *found);
/* It also lists those whose box is within range, walls and nameless shapes aside. */
void gw_crowd_list_covering (const GwWorld *world, GwPoint place, double range, GArray *found);
/* The nearest within `range` that `name` matches, as gw_world_match() does; the lowest id among
 * equals, or 0. `name` is interned, or NULL for any object. */
GwObjectId gw_crowd_find_nearest (
    const GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except);
guint gw_crowd_count (
    const GwWorld *world, const char *name, GwPoint place, double range, GwObjectId except);
/* Fills `found` with the GwObjectIds, ascending, of those that it would count. */
void gw_crowd_list_named (const GwWorld *world,
                          const char *name,
                          GwPoint place,
                          double range,
                          GwObjectId except,
                          GArray *found);

/* Whether a place is on the ground that a rectangle, ellipse, polygon or tile object now covers. An
 * agent that walks covers its radius. */
gboolean gw_body_encloses (const GwWorld *world, const GwBody *body, GwPoint place);
/* The box round that ground, in cells. FALSE if it covers none. */
gboolean gw_body_get_box (const GwWorld *world, const GwBody *body, GwBox *box);
/* The GwPoints round it, measured from the body's position. NULL for a disc or a point. */
const GArray *gw_body_get_outline (const GwBody *body);

G_END_DECLS
