/* Names, under a level, the scenario or the failure that it plays. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_SCENARIO_BANNER (gw_scenario_banner_get_type ())
G_DECLARE_FINAL_TYPE (GwScenarioBanner, gw_scenario_banner, GW, SCENARIO_BANNER, AdwBin)

GtkWidget *gw_scenario_banner_new (GwLevelSession *session);

G_END_DECLS
