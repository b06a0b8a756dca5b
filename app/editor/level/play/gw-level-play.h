/* What a level page does while it is played. */

#pragma once

#include "editor/level/gw-level-canvas.h"
#include "kit/gw-page.h"

G_BEGIN_DECLS

/* Covers the page's panels with the play panel whenever its level has a world, and adds the hint of
 * keys to the overlay that holds the canvas. `toolbox` emits "changed" for each new tool. */
void gw_level_play_attach (GwPage *page,
                           GwLevelSession *session,
                           GwLevelCanvas *canvas,
                           GObject *toolbox,
                           GMenu *map_menu);

/* In cells: at the pointer or, while that is off the map, in the middle of the view. */
GwPoint gw_level_play_get_aim (GwLevelSession *session);
/* Play From Here for the place of that moment, and during play the other commands. */
GMenuModel *gw_level_play_make_menu (GwLevelSession *session);
/* Watches an object, and shows its behaviour beside the level. */
void gw_level_play_watch (GwLevelSession *session, GwObjectId object);

G_END_DECLS
