/* Changes to a network's shape. They belong in a transaction, which gw_net_refit() should end. */

#pragma once

#include "gw-net-picture.h"

G_BEGIN_DECLS

/* After any edit of the document that `before` was read from, rewrites the weights to fit it. Those
 * that still have both their ends are kept. New inputs and units start with no effect on the old.
 * `dropped` is a hidden unit of `before` that was removed from among the others, or nowhere.
 * FALSE, with nothing rewritten, if the network is now past a limit. */
gboolean gw_net_refit (const GwNet *before, GwNode *root, GwNetPlace dropped);

/* The element that a place stands for: the root, for want of any other. */
GwNode *gw_net_get_node (const GwNet *net, GwNode *root, GwNetPlace place);
/* The other way round; nowhere if it is not drawn. */
GwNetPlace gw_net_find_place (const GwNet *net, const GwNode *node);

GwNode *gw_net_insert_input (GwNode *root);
GwNode *gw_net_insert_output (GwNode *root, GwNetOutputKind kind);
GwNode *gw_net_insert_class (GwNode *output);
/* A hidden layer, which takes the place of the one at `index`. */
GwNode *gw_net_insert_layer (const GwNet *net, GwNode *root, guint index);
/* The element of a layer, which is added if the file lacks it. */
GwNode *gw_net_ensure_layer (const GwNet *net, GwNode *root, guint index);
/* Gives all layers other random weights. */
void gw_net_forget (const GwNet *net, GwNode *root);

G_END_DECLS
