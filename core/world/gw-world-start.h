/* Making a world in two steps, so that values can be set before its behaviours start. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* As gw_world_new_with_player(). It takes input, but does not tick until it has been started. */
GwWorld *
gw_world_new_unstarted (GwLevel *level, guint64 seed, const GwPoint *place, GwProblems *problems);
void gw_world_start (GwWorld *world);

/* Its objects and their programs, even if there are errors. It has no grids, and never starts. */
GwWorld *gw_world_new_for_checking (GwLevel *level, gboolean with_player, GwProblems *problems);

G_END_DECLS
