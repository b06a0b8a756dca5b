/* A panel, beside the map, that edits the walkability rules of the project or of that map. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_RULES_PANEL (gw_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesPanel, gw_rules_panel, GW, RULES_PANEL, AdwBin)

/* Each page has at most one, made when first shown. */
void gw_rules_panel_show (GwLevelSession *session, GtkWidget *page);

G_END_DECLS
