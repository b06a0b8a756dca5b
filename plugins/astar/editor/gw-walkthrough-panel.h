/* Beside the map: the settings, how they fare, the open list and the legend. */

#pragma once

#include "gw-walkthrough.h"

G_BEGIN_DECLS

#define GW_TYPE_WALKTHROUGH_PANEL (gw_walkthrough_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwWalkthroughPanel, gw_walkthrough_panel, GW, WALKTHROUGH_PANEL, AdwBin)

GtkWidget *gw_walkthrough_panel_new (GwWalkthrough *walkthrough);

G_END_DECLS
