/* What a page that draws a behaviour in its own way needs to know of a node, and does to one. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* The worst in or below the node, or NULL. */
const GwProblem *gw_workspace_find_problem (GwWorkspace *self, const GwNode *node);
gboolean gw_workspace_has_breakpoint (GwWorkspace *self, const GwNode *node);
/* The first instance of the document that the watched agent runs, or NULL. Its program may come
 * from an earlier version. Valid until the next tick. */
GwInstance *gw_workspace_find_watched_instance (GwWorkspace *self, const GwDocument *document);
/* Switches it off, or on together with its parent, as one undo step. */
void gw_workspace_switch_node (GwWorkspace *self, GwNode *node);

G_END_DECLS
