/* Keeps a draft of each unsaved document of a context, and of no other. It runs in the default main
 * context, where it only copies; a thread packs and writes. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

#define GW_DRAFT_INTERVAL_MS 1500

typedef struct GwDraftKeeper GwDraftKeeper;

/* Called once when writing begins to fail. The keeper goes on trying. */
typedef void (*GwDraftFailedFunc) (gpointer data, const GError *error);

/* `folder` is made when it is first needed. `func` may be NULL. */
GwDraftKeeper *
gw_draft_keeper_new (GwContext *context, const char *folder, GwDraftFailedFunc func, gpointer data);
/* Removes its drafts: the work has been saved or discarded. */
void gw_draft_keeper_free (GwDraftKeeper *self);
/* Leaves them, up to date, to be recovered. */
void gw_draft_keeper_abandon (GwDraftKeeper *self);

/* Brings the drafts up to date before it returns. FALSE if one could not be written. */
gboolean gw_draft_keeper_flush (GwDraftKeeper *self);
/* Whether each unsaved document has a draft of how it now stands. */
gboolean gw_draft_keeper_is_current (const GwDraftKeeper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDraftKeeper, gw_draft_keeper_free)

G_END_DECLS
