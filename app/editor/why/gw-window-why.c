#include "gw-window-why.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-program.h"
#include "editor/gw-window-private.h"
#include "gw-breakpoints-tab.h"
#include "gw-log-tab.h"
#include "kit/gw-menu-hooks.h"
#include "kit/why/gw-stepper.h"
#include "plugin/gw-described.h"

static GwDebugger *
get_debugger (GwWindow *self)
{
  return gw_workspace_get_debugger (self->workspace);
}

static gpointer
show_tab (GwWindow *self, const char *name)
{
  gw_bottom_panel_show (self->bottom_panel, name);
  return gw_bottom_panel_get_shown (self->bottom_panel)->content;
}

static GwNode *
find_watched_behaviour (GwWindow *self)
{
  GwAgent *agent = gw_workspace_get_watched_agent (self->workspace);

  if (agent == NULL)
    return NULL;
  return gw_document_get_root (gw_document_get_original (
      gw_program_get_document (gw_instance_get_program (gw_agent_get_instance (agent)))));
}

/* With no node, the watched agent's behaviour. Keys that were meant for the game must not go on to
 * edit a behaviour, so with `keeps_level` a level that has them keeps them. */
static void
show_node (GwWindow *self, GwNode *node, gboolean keeps_level)
{
  GwPage *page = gw_panes_get_current (self->panes);
  GwDocument *current = page != NULL ? gw_page_get_document (page) : NULL;

  if (node != NULL && !gw_node_is_attached (node))
    node = gw_document_get_root (gw_node_get_document (node));
  if (node == NULL)
    node = find_watched_behaviour (self);
  if (node != NULL)
    gw_window_reveal (self, node,
                      keeps_level && current != NULL &&
                          gw_document_classify (current) == GW_FILE_LEVEL);
}

static void
on_arrived (GwWindow *self, GwNode *node, GwStepper *stepper)
{
  show_node (self, node, gw_stepper_get_hit (stepper) != NULL);
}

/* The list keeps the focus, so that the keys can go on to the next entry. */
static void
on_entry_chosen (GwWindow *self, GwNode *node)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GtkWidget) row = focus != NULL ? g_object_ref (focus) : NULL;

  show_node (self, node, FALSE);
  if (row != NULL && gtk_widget_get_mapped (row) &&
      gtk_widget_is_ancestor (row, GTK_WIDGET (self->bottom_panel)))
    gtk_widget_grab_focus (row);
}

static void
step_node (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;

  gw_window_dismiss_toast (self);
  if (gw_window_finish_editing (self) && gw_window_ensure_world (self))
    gw_stepper_go_on (gw_workspace_get_stepper (self->workspace));
}

static void
step_node_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;

  gw_window_dismiss_toast (self);
  if (gw_workspace_get_world (self->workspace) != NULL)
    gw_stepper_go_back (gw_workspace_get_stepper (self->workspace));
}

static const GwKindSpec *
find_kind (const GwNode *node)
{
  const GwDescription *description =
      node != NULL ? gw_document_get_description (gw_node_get_document (node)) : NULL;
  const GwKindSpec *kind =
      description != NULL ? gw_description_find_kind (description, node) : NULL;

  return kind != NULL && kind != &gw_note_kind &&
                 (kind->role == GW_ROLE_NODE || kind->role == GW_ROLE_EDGE)
             ? kind
             : NULL;
}

static gboolean
has_condition (const GwNode *node)
{
  const GwKindSpec *kind = find_kind (node);

  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->type == GW_ATTRIBUTE_CONDITION && gw_attribute_get (attribute, node) != NULL)
      return TRUE;
  return FALSE;
}

static void
toggle_breakpoint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwPage *page = gw_panes_get_current (self->panes);
  GwNode *node = gw_workspace_get_selected (self->workspace);

  /* A page that has no nodes to select knows where its cursor is. */
  if (page != NULL &&
      gtk_widget_activate_action (GTK_WIDGET (page), "page.toggle-breakpoint", NULL))
    return;

  if (find_kind (node) != NULL)
    gw_debugger_toggle_breakpoint (get_debugger (self), GW_BREAK_ON_NODE, node);
  else
    gw_window_tell (self, _ ("Select a node or an arrow in a behaviour, to pause there"));
}

static void
toggle_condition_breakpoint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwNode *node = gw_workspace_get_selected (GW_WINDOW (data)->workspace);

  if (node != NULL)
    gw_debugger_toggle_breakpoint (get_debugger (data), GW_BREAK_ON_CONDITION, node);
}

static void
break_when (GSimpleAction *action, GVariant *text, gpointer data)
{
  gw_breakpoints_tab_ask (show_tab (data, "breakpoints"), g_variant_get_string (text, NULL));
}

static void
clear_breakpoints (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GwBreakpoints *breakpoints = gw_debugger_get_breakpoints (get_debugger (data));

  while (gw_breakpoints_get_n (breakpoints) > 0)
    gw_debugger_remove_breakpoint (get_debugger (data), gw_breakpoints_get (breakpoints, 0)->id);
}

static void
show_failures (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_log_tab_show_failures (show_tab (data, "log"));
}

static void
show_log (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_child_focus (show_tab (data, "log"), GTK_DIR_TAB_FORWARD);
}

static void
fill_node_menu (GwWindow *self, GwNode *node, GMenu *section)
{
  const GwBreakpoints *breakpoints = gw_debugger_get_breakpoints (get_debugger (self));

  if (find_kind (node) == NULL)
    return;

  g_menu_append (section,
                 gw_breakpoints_find_node (breakpoints, GW_BREAK_ON_NODE, node) != NULL
                     ? _ ("Remove Breakpoint")
                     : _ ("Add Breakpoint"),
                 "win.toggle-breakpoint");
  if (gw_breakpoints_find_node (breakpoints, GW_BREAK_ON_CONDITION, node) != NULL)
    g_menu_append (section, _ ("Do Not Pause When It Turns True"),
                   "win.toggle-condition-breakpoint");
  else if (has_condition (node))
    g_menu_append (section, _ ("Pause When It Turns True"), "win.toggle-condition-breakpoint");
}

static void
fill_value_menu (GwWindow *self, const GwLiveValue *value, GMenu *section)
{
  g_autoptr (GMenuItem) item = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *condition = NULL;
  GwValue now;

  if ((value->kind != GW_LIVE_VARIABLE && value->kind != GW_LIVE_SHARED) ||
      !gw_live_value_get (value, gw_workspace_get_world (self->workspace), &now))
    return;

  quoted = now.type != GW_TYPE_OBJECT ? gw_expr_quote (&now) : g_strdup ("nobody");
  condition = g_strdup_printf ("%s != %s", value->name, quoted);
  item = g_menu_item_new (_ ("Pause _When…"), NULL);
  g_menu_item_set_action_and_target (item, "win.break-when", "s", condition);
  g_menu_append_item (section, item);
}

static void
on_breakpoints_changed (GwWindow *self)
{
  guint count = gw_breakpoints_get_n (gw_debugger_get_breakpoints (get_debugger (self)));
  g_autofree char *title = g_strdup_printf (_ ("Breakpoints (%u)"), count);

  gw_bottom_panel_set_title (self->bottom_panel, "breakpoints",
                             count > 0 ? title : _ ("Breakpoints"));
  gw_window_enable_action (self, "clear-breakpoints", count > 0);
}

static void
add_tabs (GwWindow *self)
{
  GtkWidget *log = gw_log_tab_new (self->workspace);
  GtkWidget *breakpoints = gw_breakpoints_tab_new (self->workspace, self->project_list);

  gw_bottom_panel_add (self->bottom_panel,
                       &(GwBottomTab){ "log", _ ("Log"), log,
                                       gw_log_tab_get_toolbar (GW_LOG_TAB (log)),
                                       .query = gw_log_tab_query });
  gw_bottom_panel_add (
      self->bottom_panel,
      &(GwBottomTab){ "breakpoints", _ ("Breakpoints"), breakpoints,
                      gw_breakpoints_tab_get_toolbar (GW_BREAKPOINTS_TAB (breakpoints)) });
  g_signal_connect_swapped (log, "chosen", G_CALLBACK (on_entry_chosen), self);
}

void
gw_window_init_why (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "break-when", break_when, "s" },
    { "clear-breakpoints", clear_breakpoints },
    { "show-failures", show_failures },
    { "show-log", show_log },
    { "step-node", step_node },
    { "step-node-back", step_node_back },
    { "toggle-breakpoint", toggle_breakpoint },
    { "toggle-condition-breakpoint", toggle_condition_breakpoint },
  };
  GwMenuHooks *hooks = gw_workspace_get_menu_hooks (self->workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_tabs (self);
  g_signal_connect_object (get_debugger (self), "breakpoints-changed",
                           G_CALLBACK (on_breakpoints_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_workspace_get_stepper (self->workspace), "arrived",
                           G_CALLBACK (on_arrived), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hooks, "node-menu", G_CALLBACK (fill_node_menu), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hooks, "value-menu", G_CALLBACK (fill_value_menu), self,
                           G_CONNECT_SWAPPED);
  on_breakpoints_changed (self);
}
