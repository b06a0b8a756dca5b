/* Pans a canvas to keep the player or the watched agent clear of its edges. */

#pragma once

#include "editor/level/gw-level-canvas.h"

G_BEGIN_DECLS

/* The action "follow", whose state is "player", "watched" or "none". Panning makes it "none" until
 * the next run. It works for as long as it is kept. */
GAction *gw_follow_action_new (GwLevelSession *session, GwLevelCanvas *canvas);

G_END_DECLS
