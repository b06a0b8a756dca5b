/* Runs a tree with no world: given values stand in for its variables and senses. */

#pragma once

#include "gw-tree.h"

G_BEGIN_DECLS

typedef struct GwTreeWalker GwTreeWalker;

GwTreeWalker *gw_tree_walker_new (GwDocument *document, GError **error);
void gw_tree_walker_free (GwTreeWalker *self);
const GwTree *gw_tree_walker_get_tree (const GwTreeWalker *self);

/* Where to put the value of a variable, or of an expression that asks the world; keep its type.
 * NULL if the text is neither. Bind all before the first walk. */
GwValue *gw_tree_walker_bind (GwTreeWalker *self, const char *text);
/* Where the way ends, or NULL in an empty tree. The output is the text of an action, a value, or
 * GW_TYPE_NONE. The seed decides chances. */
const GwTreeNode *gw_tree_walker_walk (GwTreeWalker *self, guint seed, GwValue *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTreeWalker, gw_tree_walker_free)

G_END_DECLS
