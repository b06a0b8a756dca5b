/* A project as it stands in a context, unsaved edits included, to be read on another thread. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwSnapshot GwSnapshot;

/* The levels among `unwanted`, an array of paths, are left as their files have them: they are slow
 * to copy, and only scenarios depend on a level. */
GwSnapshot *gw_snapshot_new (GwContext *context, GPtrArray *unwanted);
void gw_snapshot_free (GwSnapshot *snapshot);

/* A new context with its plugins loaded, which shares nothing with the first. */
GwContext *gw_snapshot_open (const GwSnapshot *snapshot);
/* Whether a document of the first context is still as it was. */
gboolean gw_snapshot_is_current (const GwSnapshot *snapshot, const GwDocument *document);

G_END_DECLS
