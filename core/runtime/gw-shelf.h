/* All that a context has read. A reload fills a second shelf, and keeps whichever is sound. */

#pragma once

#include "project/gw-context-private.h"

G_BEGIN_DECLS

typedef struct GwShelf GwShelf;

/* Notes a file as it was first read, for a reload to compare. `bytes` is NULL if it could not be.
 */
void gw_context_watch (GwContext *context, const char *path, GBytes *bytes);

/* Reads those files again. NULL if none differs; else a shelf with the documents of the rest. */
GwShelf *gw_shelf_new_unchanged (GwContext *context);
/* Exchanges what it holds with what the context shows. */
void gw_shelf_swap (GwShelf *shelf);
/* With the context showing the new files: opens the project, and those documents that were left out
 * and are still there. */
gboolean gw_shelf_reopen (GwShelf *shelf, GError **error);
/* The context keeps what it shows. */
void gw_shelf_free (GwShelf *shelf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwShelf, gw_shelf_free)

G_END_DECLS
