/* A world that a game has loaded, and its way through a reload. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct GwLoadedWorld GwLoadedWorld;

/* The context's `loaded_worlds` has it from the one call to the other, which takes any world. */
void gw_world_follow_reloads (GwWorld *world);
void gw_world_ignore_reloads (GwWorld *world);

gboolean gw_loaded_world_is_ticking (const GwLoadedWorld *self);
/* Whether it can go on with the files that the context now shows. */
gboolean gw_loaded_world_check_again (const GwLoadedWorld *self, GError **error);
/* With the context showing the old files, and then the new. */
void gw_loaded_world_suspend (GwLoadedWorld *self);
void gw_loaded_world_resume (GwLoadedWorld *self);

G_END_DECLS
