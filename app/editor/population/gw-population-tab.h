/* The bottom panel's plots of how many there are of each class, and of their traits. */

#pragma once

#include "editor/gw-bottom-panel.h"
#include "editor/timeline/gw-seeker.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_POPULATION_TAB (gw_population_tab_get_type ())
G_DECLARE_FINAL_TYPE (GwPopulationTab, gw_population_tab, GW, POPULATION_TAB, AdwBin)

/* Before the first run. */
void gw_population_tab_add (GwBottomPanel *panel, GwWorkspace *workspace, GwSeeker *seeker);

G_END_DECLS
