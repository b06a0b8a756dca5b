/* A node without an id, such as a tree's leaf, goes by its name or else by what it does. So any
 * edit of it may change what scenarios have to call it. */

#pragma once

#include "project/gw-rename.h"

G_BEGIN_DECLS

/* Call it after the edit, in a transaction; `from` is the label before it, or NULL. A scenario is
 * left alone if its agents still have a node with that label. */
void gw_rename_follow_label (GwRenaming *renaming, GwNode *node, const char *from);

G_END_DECLS
