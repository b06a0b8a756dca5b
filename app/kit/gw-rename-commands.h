/* Renaming as the designer does it: one undo step, and a message that says how far it reached. The
 * errors hold the cause alone. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

/* `node` is of a kind that has an id. */
gboolean
gw_workspace_rename_node (GwWorkspace *self, GwNode *node, const char *name, GError **error);
/* After an edit of a node that had the label `from`, or NULL. It belongs in that edit's step. */
void gw_workspace_follow_label (GwWorkspace *self, GwNode *node, const char *from);
gboolean gw_workspace_rename_variable (GwWorkspace *self,
                                       GwNode *declaration,
                                       const char *name,
                                       GError **error);
gboolean gw_workspace_rename_function (GwWorkspace *self,
                                       GwNode *declaration,
                                       const char *name,
                                       GError **error);
gboolean
gw_workspace_rename_key (GwWorkspace *self, GwNode *entry, const char *name, GError **error);
/* Asks for the new name in a dialog over `parent`. */
void gw_workspace_ask_event_name (GwWorkspace *self, GtkWidget *parent, const char *event);

G_END_DECLS
