/* One declaration in the table of variables. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_VARIABLE_ROW (gw_variable_row_get_type ())
G_DECLARE_FINAL_TYPE (GwVariableRow, gw_variable_row, GW, VARIABLE_ROW, GtkBox)

GtkWidget *gw_variable_row_new (GwWorkspace *workspace, GwNode *declaration);
/* For a page, not a panel. Returns a box for more cells. */
GtkBox *gw_variable_row_widen (GwVariableRow *self);
GwNode *gw_variable_row_get_declaration (GwVariableRow *self);
/* `scope` is the document's, and `index` the row's place in the table. */
void gw_variable_row_refresh (GwVariableRow *self, const GwScope *scope, guint index);
/* Offers the agent's value in place of the initial one. NULL goes back. */
void gw_variable_row_watch (GwVariableRow *self, const GwAgent *agent);
void gw_variable_row_focus (GwVariableRow *self);

G_END_DECLS
