/* The edits made since a preview began, which its world does not have. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* A workspace calls this once, before anything else listens to it. */
void gw_workspace_track_late_edits (GwWorkspace *workspace);
/* In that document or, for NULL, in any. FALSE while stopped. */
gboolean gw_workspace_has_late_edits (GwWorkspace *workspace, const GwDocument *document);

G_END_DECLS
