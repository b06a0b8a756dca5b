/* The entries of the last run's journal that pass a filter, as a list. A long search goes on in
 * slices, and the list grows meanwhile.
 *
 * Signals:
 *   caught-up ()  an update has come to the end of the journal
 */

#pragma once

#include "kit/why/gw-debugger.h"

G_BEGIN_DECLS

#define GW_TYPE_LOG_MODEL (gw_log_model_get_type ())
G_DECLARE_FINAL_TYPE (GwLogModel, gw_log_model, GW, LOG_MODEL, GObject)

GwLogModel *gw_log_model_new (GwDebugger *debugger);
void gw_log_model_set_filter (GwLogModel *self, const GwEntryFilter *filter);
/* Catches up with the journal. */
void gw_log_model_update (GwLogModel *self);
gboolean gw_log_model_is_searching (GwLogModel *self);

/* An item's number in the journal. FALSE if that has dropped it since the last update. */
gboolean gw_log_model_get_number (GwLogModel *self, GObject *item, guint64 *number);
/* How many of its entries are from that tick or earlier. */
guint gw_log_model_count_until (GwLogModel *self, guint64 tick);

G_END_DECLS
