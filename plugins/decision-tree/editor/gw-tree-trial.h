/* A slider, a check box or a list for each thing that a tree asks about. It emits changed () when
 * the designer changes one. */

#pragma once

#include <gridwit/dataset.h>
#include <gridwit/plugin.h>
#include <gtk/gtk.h>

G_BEGIN_DECLS

#define GW_TYPE_TREE_TRIAL (gw_tree_trial_get_type ())
G_DECLARE_FINAL_TYPE (GwTreeTrial, gw_tree_trial, GW, TREE_TRIAL, GtkBox)

/* Follows the tree as it now stands, and keeps what the designer has set. `dataset` may be NULL. */
void gw_tree_trial_update (GwTreeTrial *self, GwDocument *document, const GwDataset *dataset);
/* As gw_tree_try() takes them. */
GHashTable *gw_tree_trial_get_values (GwTreeTrial *self);

G_END_DECLS
