/* The tab that edits a scenario. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_SCENARIO_PAGE (gw_scenario_page_get_type ())
G_DECLARE_FINAL_TYPE (GwScenarioPage, gw_scenario_page, GW, SCENARIO_PAGE, GwPage)

/* Fails for a file that is not a scenario of this version. */
GwPage *gw_scenario_page_new (GwWorkspace *workspace, GwDocument *document, GError **error);

G_END_DECLS
