/* One line of the log: the time, the agent, the kind and the text. */

#pragma once

#include "kit/why/gw-debugger.h"

G_BEGIN_DECLS

#define GW_TYPE_LOG_ROW (gw_log_row_get_type ())
G_DECLARE_FINAL_TYPE (GwLogRow, gw_log_row, GW, LOG_ROW, GtkBox)

GtkWidget *gw_log_row_new (void);
/* An entry of the workspace's journal. The row is then named "log:TICK". */
void gw_log_row_show (GwLogRow *self, GwWorkspace *workspace, guint64 number);
/* Picks it out if it is of the present tick, and dims it if it is of a later one. */
void gw_log_row_follow_clock (GwLogRow *self, guint64 present);

G_END_DECLS
