/* Finding what cannot stand, or cannot get, where a level says. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* Gives the grid of the level at `path` for a mover, up to date, or NULL if it has none to lend. */
typedef GwGrid *(*GwLendGridFunc) (const char *path, const char *mover, gpointer user_data);

/* gw_context_check(), for a caller that can spare it making a large level's grids. */
void gw_context_check_with_grids (GwContext *context,
                                  const char *path,
                                  GwLendGridFunc lend,
                                  gpointer user_data,
                                  GwProblems *problems);

/* For a world that is only checked: warns of walkers and links in walls, of probes that share a
 * name, and of the points of patrols and the probes that cannot be reached as the level starts.
 * `lend` may be NULL. */
void gw_world_check_ways (const GwWorld *world,
                          GwLendGridFunc lend,
                          gpointer user_data,
                          GwProblems *problems);

G_END_DECLS
