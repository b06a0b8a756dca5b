/* What the editor is told of BehaviorTree.CPP's format. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* The family of all that can stand in a tree. */
#define GW_BT_NODE_FAMILY "node"

extern const GwDescription gw_bt_description;
extern const GwKindSource gw_bt_kind_source;

/* The built-in nodes, with their own ports alone. Those without a group are not offered. */
extern const GwKindSpec gw_bt_built_in_kinds[];
/* What the root holds, what a TreeNodesModel holds, and what each of those holds. */
extern const GwKindSpec gw_bt_top_kinds[];
extern const GwKindSpec gw_bt_model_kinds[];
extern const GwKindSpec gw_bt_port_kinds[];
/* The `children` of a node that has any. */
extern const char *const gw_bt_child_nodes[];

G_END_DECLS
