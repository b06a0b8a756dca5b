/* The palette of the project's types. Choosing one takes the tool that places it in hand. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_TYPES_PANEL (gw_types_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwTypesPanel, gw_types_panel, GW, TYPES_PANEL, AdwBin)

/* It expects the level page's actions under the prefix "level". */
GtkWidget *gw_types_panel_new (GwLevelSession *session);

G_END_DECLS
