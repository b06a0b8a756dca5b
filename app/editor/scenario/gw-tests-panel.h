/* The bottom panel's tab that runs scenarios, and lists their failures and what none reached. */

#pragma once

#include "editor/gw-project-list.h"

G_BEGIN_DECLS

#define GW_TYPE_TESTS_PANEL (gw_tests_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwTestsPanel, gw_tests_panel, GW, TESTS_PANEL, AdwBin)

GwTestsPanel *gw_tests_panel_new (GwWorkspace *workspace, GwProjectList *files);
/* For the caller to place. */
GtkWidget *gw_tests_panel_get_toolbar (GwTestsPanel *self);
/* How many seeds the designer asks for; 0 for each scenario's own. */
guint gw_tests_panel_get_n_seeds (GwTestsPanel *self);
/* Whether what is typed there is no such number. */
gboolean gw_tests_panel_has_bad_seeds (GwTestsPanel *self);

G_END_DECLS
