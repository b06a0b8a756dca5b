/* The sets, facts, start states, operators and goals of a problem, as one list of rows. It edits
 * nothing itself, but uses the page's "planner" actions.
 *
 * Signals:
 *   selected ()                 the designer picked another row
 *   edit-wanted (const char *)  that attribute of the selected node, or its text for NULL
 */

#pragma once

#include "gw-planner-watch.h"

G_BEGIN_DECLS

/* The elements that have a table, in the order shown, up to a NULL. */
extern const char *const gw_planner_table_elements[];

#define GW_TYPE_PLANNER_TABLES (gw_planner_tables_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerTables, gw_planner_tables, GW, PLANNER_TABLES, AdwBin)

GtkWidget *gw_planner_tables_new (GwWorkspace *workspace, GwDocument *document);
GwNode *gw_planner_tables_get_selected (GwPlannerTables *self);
/* Selects the row that shows the node, or none, and scrolls to it. */
void gw_planner_tables_select (GwPlannerTables *self, const GwNode *node);
/* Shows the facts of the agent that is followed, or else their starting values. */
void gw_planner_tables_show_agent (GwPlannerTables *self, GwPlannerWatch *watch);
/* The names of the rows that are lit, parted by spaces. */
char *gw_planner_tables_list_lit (GwPlannerTables *self);

G_END_DECLS
