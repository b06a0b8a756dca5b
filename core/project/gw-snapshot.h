/* A project as it stands in a context, unsaved edits included, to be read on another thread. */

#pragma once

#include <gridwit/snapshot.h>

G_BEGIN_DECLS

/* The levels among `unwanted`, an array of paths, are left as their files have them: they are slow
 * to copy, and only scenarios depend on a level. */
GwSnapshot *gw_snapshot_new (GwContext *context, GPtrArray *unwanted);
/* Whether a document of the first context is still as it was. */
gboolean gw_snapshot_is_current (const GwSnapshot *snapshot, const GwDocument *document);

G_END_DECLS
