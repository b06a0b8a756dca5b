/* The log of the last run, with its filters.
 *
 * Signals:
 *   chosen (GwNode *)  the clock has gone to an entry, which is about that node or NULL
 */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_LOG_TAB (gw_log_tab_get_type ())
G_DECLARE_FINAL_TYPE (GwLogTab, gw_log_tab, GW, LOG_TAB, AdwBin)

GtkWidget *gw_log_tab_new (GwWorkspace *workspace);
/* The filters, to be placed apart from it. */
GtkWidget *gw_log_tab_get_toolbar (GwLogTab *self);
/* Filters it down to what went wrong, for any agent. */
void gw_log_tab_show_failures (GwLogTab *self);
/* For tests: log-count, the entries that pass; log-text, the first 100 of those as lines of
 * "TICK AGENT TEXT"; and log-lowest, the name of the row at the foot of the view. */
char *gw_log_tab_query (GtkWidget *tab, const char *name);

G_END_DECLS
