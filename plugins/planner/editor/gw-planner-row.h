/* A line of a problem's tables: one element, or the heading of those of its kind. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_ROW (gw_planner_row_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerRow, gw_planner_row, GW, PLANNER_ROW, GtkListBoxRow)

/* It is named such as "fact:monkey". */
GwPlannerRow *gw_planner_row_new (GwNode *node);
GwPlannerRow *gw_planner_row_new_heading (const char *element);
/* NULL for a heading. */
GwNode *gw_planner_row_get_node (GwPlannerRow *self);
/* Shows the element as it now is, with its problem and its breakpoint. */
void gw_planner_row_refresh (GwPlannerRow *self, GwWorkspace *workspace);
/* For a fact: an agent's value, in place of the starting one; or NULL. */
void gw_planner_row_set_now (GwPlannerRow *self, const char *value);
/* A heading explains its table while that is empty, and else names the columns. */
void gw_planner_row_set_empty (GwPlannerRow *self, gboolean is_empty);
/* The attribute that a widget within the row shows: "name" by default, and NULL for the text. */
const char *gw_planner_row_find_attribute (GwPlannerRow *self, GtkWidget *widget);

G_END_DECLS
