/* The table of a behaviour's variables. During a preview it shows the watched agent's values. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_VARIABLES_PANEL (gw_variables_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwVariablesPanel, gw_variables_panel, GW, VARIABLES_PANEL, AdwBin)

GtkWidget *gw_variables_panel_new (GwWorkspace *workspace, GwDocument *document);

G_END_DECLS
