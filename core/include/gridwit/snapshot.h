/* A project as it stands in a context, unsaved edits included, for work on other threads. */

#pragma once

#include <gridwit/document.h>

G_BEGIN_DECLS

typedef struct GwSnapshot GwSnapshot;

/* It does not refer to `context` afterwards. Files that are not open there, and tables, are read
 * from the disk when they are needed. */
GwSnapshot *gw_context_take_snapshot (GwContext *context);
void gw_snapshot_free (GwSnapshot *snapshot);

/* A new context with its plugins loaded, which shares nothing with the first. Any thread may ask.
 */
GwContext *gw_snapshot_open (const GwSnapshot *snapshot);

G_END_DECLS
