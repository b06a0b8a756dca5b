/* A window, beside a level page, that edits the walkability rules of the project or of its map. */

#pragma once

#include "editor/level/gw-level-session.h"

G_BEGIN_DECLS

#define GW_TYPE_RULES_WINDOW (gw_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesWindow, gw_rules_window, GW, RULES_WINDOW, AdwWindow)

/* Each page has at most one, which closes when the page goes out of view. */
void gw_rules_window_show (GwLevelSession *session, GtkWidget *page);

G_END_DECLS
