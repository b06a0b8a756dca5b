/* A breakpoint in the list. Its controls are named "breakpoint-PART:ID", where the part is on,
 * place, agent, condition or remove. */

#pragma once

#include "editor/gw-project-list.h"

G_BEGIN_DECLS

#define GW_TYPE_BREAKPOINT_ROW (gw_breakpoint_row_get_type ())
G_DECLARE_FINAL_TYPE (GwBreakpointRow, gw_breakpoint_row, GW, BREAKPOINT_ROW, GtkBox)

GtkWidget *gw_breakpoint_row_new (GwWorkspace *workspace, GwProjectList *files, guint id);
/* FALSE if the breakpoint has been removed. */
gboolean gw_breakpoint_row_refresh (GwBreakpointRow *self);

G_END_DECLS
