/* Brings edits into a preview as they are made, and tells of those that it does not have yet. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* A workspace calls this once, before anything else listens to it. */
void gw_workspace_track_late_edits (GwWorkspace *workspace);
/* Whether the world plays another version of the document: one from the past, the last good one, or
 * the one from before the typing in hand. FALSE while stopped. */
gboolean gw_workspace_has_late_edits (GwWorkspace *workspace, const GwDocument *document);

G_END_DECLS
