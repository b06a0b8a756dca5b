/* Asks what to learn from which table, and learns it. */

#pragma once

#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_LEARN_DIALOG (gw_learn_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwLearnDialog, gw_learn_dialog, GW, LEARN_DIALOG, AdwWindow)

/* Replaces the tree's nodes, as one undo step. */
void gw_learn_into_tree (GtkWidget *parent, GwWorkspace *workspace, GwDocument *tree);
/* Makes a new tree beside the table, and shows it. */
void gw_learn_from_table (GtkWidget *parent, GwWorkspace *workspace, GwDocument *table);

G_END_DECLS
