/* Under a tree's diagram: its table's rows, its score, its rules, and sliders to try it with. */

#pragma once

#include "kit/gw-diagram-addin.h"

G_BEGIN_DECLS

#define GW_TYPE_TREE_DRAWER (gw_tree_drawer_get_type ())
G_DECLARE_FINAL_TYPE (GwTreeDrawer, gw_tree_drawer, GW, TREE_DRAWER, GtkBox)

void gw_tree_drawer_add_to (const GwDiagramSlots *slots);

G_END_DECLS
