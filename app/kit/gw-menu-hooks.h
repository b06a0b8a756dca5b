/* Lets any part of the window add to context menus that it does not own. Each signal comes as the
 * menu opens, with a section to append to. Items name the window's actions.
 *
 * Signals:
 *   node-menu (GwNode *, GMenu *)              the one node or edge selected in a diagram
 *   value-menu (const GwLiveValue *, GMenu *)  a variable, or a body's number, during a run
 */

#pragma once

#include "kit/gw-workspace.h"
#include "kit/live/gw-live-value.h"

G_BEGIN_DECLS

#define GW_TYPE_MENU_HOOKS (gw_menu_hooks_get_type ())
G_DECLARE_FINAL_TYPE (GwMenuHooks, gw_menu_hooks, GW, MENU_HOOKS, GObject)

/* The workspace owns it. */
GwMenuHooks *gw_workspace_get_menu_hooks (GwWorkspace *workspace);

void gw_menu_hooks_fill_for_node (GwMenuHooks *self, GwNode *node, GMenu *section);
void gw_menu_hooks_fill_for_value (GwMenuHooks *self, const GwLiveValue *value, GMenu *section);

G_END_DECLS
