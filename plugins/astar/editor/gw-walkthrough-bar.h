/* Under the map: the slider, its buttons, and what the step did. */

#pragma once

#include "gw-walkthrough.h"

G_BEGIN_DECLS

#define GW_TYPE_WALKTHROUGH_BAR (gw_walkthrough_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwWalkthroughBar, gw_walkthrough_bar, GW, WALKTHROUGH_BAR, AdwBin)

GtkWidget *gw_walkthrough_bar_new (GwWalkthrough *walkthrough);

G_END_DECLS
