/* The list of a level's layers, topmost first. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_LAYERS_PANEL (gw_layers_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwLayersPanel, gw_layers_panel, GW, LAYERS_PANEL, AdwBin)

/* Adds its commands to `actions`, which it expects to find under the prefix "level". */
GtkWidget *gw_layers_panel_new (GwLevelSession *session, GActionMap *actions);

G_END_DECLS
