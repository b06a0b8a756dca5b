/* The cross-validated score and that of the tree as it stands, each with its confusion matrix. */

#pragma once

#include "gw-tree-study.h"

G_BEGIN_DECLS

/* As the study now has them. It must have a target. */
GtkWidget *gw_tree_scores_new (GwTreeStudy *study);

G_END_DECLS
