/* Making a world in two steps, so that values can be set before its behaviours start. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* As gw_world_new(). It takes input, but does not tick until it has been started. */
GwWorld *
gw_world_new_unstarted (GwLevel *level, guint64 seed, const GwPoint *place, GwProblems *problems);
void gw_world_start (GwWorld *world);

/* A level's grids and their graphs are slow to make, so worlds that follow one another may hand
 * them on. All zero is none. */
typedef struct
{
  GPtrArray *grids;
  guint64 revision; /* theirs in all, as they were made */
} GwSpareGrids;

/* As gw_world_new_unstarted(). It takes the grids if the last world has left them as they were,
 * and otherwise replaces them. That world was of the same level, and is gone. `spare` may be NULL.
 */
GwWorld *gw_world_new_reusing (
    GwLevel *level, guint64 seed, const GwPoint *place, GwSpareGrids *spare, GwProblems *problems);

/* Its objects and their programs, even if there are errors. It has no grids, and never starts. */
GwWorld *gw_world_new_for_checking (GwLevel *level, gboolean with_player, GwProblems *problems);

/* The same with no bodies either: only its blueprints. */
GwWorld *gw_world_new_plan (GwLevel *level, GwProblems *problems);
void gw_world_free_plan (GwWorld *plan);

/* The level in a file, where any error but a missing image is a failure. */
GwLevel *gw_level_open_for_play (GwContext *context, const char *path, GError **error);

G_END_DECLS
