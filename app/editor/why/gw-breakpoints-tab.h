/* The list of breakpoints, and an entry that adds one on a condition. */

#pragma once

#include "editor/gw-project-list.h"

G_BEGIN_DECLS

#define GW_TYPE_BREAKPOINTS_TAB (gw_breakpoints_tab_get_type ())
G_DECLARE_FINAL_TYPE (GwBreakpointsTab, gw_breakpoints_tab, GW, BREAKPOINTS_TAB, AdwBin)

GtkWidget *gw_breakpoints_tab_new (GwWorkspace *workspace, GwProjectList *files);
/* That entry and its buttons, to be placed apart from it. */
GtkWidget *gw_breakpoints_tab_get_toolbar (GwBreakpointsTab *self);
/* Puts the cursor in the entry, after that text. */
void gw_breakpoints_tab_ask (GwBreakpointsTab *self, const char *text);

G_END_DECLS
