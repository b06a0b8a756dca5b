/* The panel of a level in play: the watched agent's values, the level's, and events to send. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_PLAY_PANEL (gw_play_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwPlayPanel, gw_play_panel, GW, PLAY_PANEL, AdwBin)

/* Its menu offers the action `follow`. */
GtkWidget *gw_play_panel_new (GwLevelSession *session, GAction *follow);

G_END_DECLS
