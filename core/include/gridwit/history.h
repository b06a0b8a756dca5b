/* Transactions, for all the documents of a context together. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwHistory GwHistory;

GwHistory *gw_context_get_history (GwContext *context);

/* Opens a transaction, named for people ("Paint"). It may last a whole gesture. One begun inside
 * another is part of it. */
void gw_history_begin (GwHistory *history, const char *name);
/* Makes one undo step, unless nothing changed. */
void gw_history_commit (GwHistory *history);
/* Takes back the edits since the matching begin, and closes it. */
void gw_history_cancel (GwHistory *history);

G_END_DECLS
