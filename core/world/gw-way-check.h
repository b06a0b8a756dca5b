/* Finding what cannot stand, or cannot get, where a level says. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* For a world that is only checked: warns of walkers that start in walls, and of the points of
 * patrols and the probes that cannot be reached as the level starts. */
void gw_world_check_ways (const GwWorld *world, GwProblems *problems);

G_END_DECLS
