/* What agents see, hear and reach, for the rest of the world and for drawing. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

#define GW_INTERACT_EVENT "interact"
#define GW_HEARD_EVENT "heard"

/* The GwPoints, in cells, round what can_see() is true of. `cone` is in degrees, and `facing` has
 * the length 1. Unless the cone goes all the way round, the first is `from`. */
GArray *
gw_sight_outline (const GwGrid *grid, GwPoint from, GwPoint facing, double range, double cone);

/* For show: whether its behaviour has ever looked, and whether it saw an object at its last
 * thought. */
gboolean gw_world_has_looked (const GwWorld *world, GwObjectId object);
gboolean gw_world_has_in_sight (const GwWorld *world, GwObjectId object);

typedef struct
{
  GwPoint place;
  double range;
  double time; /* seconds since play began */
} GwNoise;

#define GW_MAX_RECENT_NOISES 256

/* The latest ones, oldest first. They are for show: none is saved, and a restore forgets them. */
const GwNoise *gw_world_list_noises (const GwWorld *world, guint *n_noises);

/* The agent that the body faces within its reach, or 0. */
GwObjectId gw_body_find_faced (GwWorld *world, const GwBody *body);
/* Sends that one `interact`, and returns it. */
GwObjectId gw_body_interact (GwWorld *world, const GwBody *body);

extern const GwAspect gw_perception_aspect;

G_END_DECLS
