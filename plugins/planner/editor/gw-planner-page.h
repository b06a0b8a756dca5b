/* The page of a planning problem: its tables or its graph of states, and its plan. */

#pragma once

#include "kit/gw-page.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_PAGE (gw_planner_page_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerPage, gw_planner_page, GW, PLANNER_PAGE, GwPage)

GwPage *gw_planner_page_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
