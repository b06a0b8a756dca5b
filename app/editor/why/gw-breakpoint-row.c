#include "gw-breakpoint-row.h"

#include <glib/gi18n-lib.h>

#include "gw-condition-entry.h"
#include "kit/gw-labels.h"
#include "kit/gw-node-name.h"
#include "kit/why/gw-debugger.h"

struct _GwBreakpointRow
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwDebugger *debugger;
  guint id;
  GwConditionEntry *condition;

  GtkCheckButton *on_button;
  GtkWidget *place_button;
  GtkLabel *place_label;
  GtkMenuButton *agent_button;
  GtkLabel *agent_label;
  AdwBin *condition_slot;
  GtkWidget *remove_button;
};

G_DEFINE_FINAL_TYPE (GwBreakpointRow, gw_breakpoint_row, GTK_TYPE_BOX)

static const GwBreakpoint *
get_breakpoint (GwBreakpointRow *self)
{
  return gw_breakpoints_find (gw_debugger_get_breakpoints (self->debugger), self->id);
}

static const char *
get_condition (const GwBreakpoint *breakpoint)
{
  const char *text = breakpoint->node != NULL ? breakpoint->guard : breakpoint->expression;

  return text != NULL ? text : "";
}

static char *
describe_place (const GwBreakpoint *breakpoint)
{
  if (breakpoint->node == NULL)
    return g_strdup (_ ("When this turns true"));

  GwDocument *document = gw_node_get_document (breakpoint->node);
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (document));
  g_autofree char *name = NULL;

  if (gw_document_is_text (document))
    return g_strdup_printf (_ ("Line %u · %s"), gw_node_get_line (breakpoint->node), file);
  if (!gw_node_is_attached (breakpoint->node))
    return g_strdup_printf (_ ("Something deleted from %s"), file);

  name = gw_node_get_display_name (breakpoint->node);
  if (breakpoint->kind == GW_BREAK_ON_CONDITION)
    /* Translators: a node or an arrow, and its file. */
    return g_strdup_printf (_ ("%s turns true · %s"), name, file);
  return g_strdup_printf ("%s · %s", name, file);
}

gboolean
gw_breakpoint_row_refresh (GwBreakpointRow *self)
{
  const GwBreakpoint *breakpoint = get_breakpoint (self);
  const char *limit = gw_debugger_get_limit (self->debugger, self->id);
  g_autofree char *place = NULL;

  if (breakpoint == NULL)
    return FALSE;

  place = describe_place (breakpoint);
  gtk_check_button_set_active (self->on_button, !breakpoint->is_disabled);
  gtk_label_set_text (self->place_label, place);
  gtk_widget_set_tooltip_text (self->place_button, place);
  gtk_label_set_text (self->agent_label, limit != NULL ? limit : _ ("Any Agent"));
  gw_condition_entry_warn (
      self->condition,
      gw_breakpoints_get_problem (gw_debugger_get_breakpoints (self->debugger), self->id));
  return TRUE;
}

static void
on_toggled (GwBreakpointRow *self)
{
  GwBreakpoint breakpoint = *get_breakpoint (self);

  if (breakpoint.is_disabled != gtk_check_button_get_active (self->on_button))
    return;
  breakpoint.is_disabled = !breakpoint.is_disabled;
  gw_debugger_change_breakpoint (self->debugger, &breakpoint);
}

static void
on_entered (GwBreakpointRow *self, const char *text)
{
  GwBreakpoint breakpoint = *get_breakpoint (self);

  if (g_str_equal (text, get_condition (&breakpoint)))
    return;

  if (breakpoint.node != NULL)
    breakpoint.guard = *text != '\0' ? text : NULL;
  else if (*text != '\0')
    breakpoint.expression = text;
  else
    gtk_editable_set_text (gw_condition_entry_get_editable (self->condition),
                           breakpoint.expression);
  gw_debugger_change_breakpoint (self->debugger, &breakpoint);
}

static void
on_left (GwBreakpointRow *self)
{
  if (self->workspace != NULL && get_breakpoint (self) != NULL)
    gw_condition_entry_finish (self->condition);
}

static void
fill_agent_menu (GtkMenuButton *button, gpointer data)
{
  GwBreakpointRow *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *watched = gw_debugger_name_watched (self->debugger);
  g_autofree char *label = watched != NULL ? g_strdup_printf (_ ("Only %s"), watched)
                                           : g_strdup (_ ("Only One: Pick It on the Map First"));

  gw_menu_append_plain (menu, _ ("Any Agent"), "breakpoint.free", NULL);
  gw_menu_append_plain (menu, label, "breakpoint.limit", NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "breakpoint.limit", watched != NULL);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
limit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwBreakpointRow *self = GW_BREAKPOINT_ROW (widget);

  gw_debugger_limit_breakpoint (self->debugger, self->id, g_str_equal (action, "breakpoint.limit"));
}

static void
reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwBreakpointRow *self = GW_BREAKPOINT_ROW (widget);
  GwNode *node = get_breakpoint (self)->node;

  if (node == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (gw_condition_entry_get_editable (self->condition)));
  else if (gw_node_is_attached (node))
    gw_workspace_reveal (self->workspace, node, FALSE);
  else
    gw_workspace_tell (self->workspace, _ ("It has been deleted. Undo brings it back"));
}

static void
remove_breakpoint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GwBreakpointRow) self = g_object_ref (GW_BREAKPOINT_ROW (widget));

  gw_debugger_remove_breakpoint (self->debugger, self->id);
}

static void
gw_breakpoint_row_dispose (GObject *object)
{
  g_clear_object (&GW_BREAKPOINT_ROW (object)->workspace);
  G_OBJECT_CLASS (gw_breakpoint_row_parent_class)->dispose (object);
}

static void
gw_breakpoint_row_class_init (GwBreakpointRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_breakpoint_row_dispose;
  gtk_widget_class_install_action (widget_class, "breakpoint.free", NULL, limit);
  gtk_widget_class_install_action (widget_class, "breakpoint.limit", NULL, limit);
  gtk_widget_class_install_action (widget_class, "breakpoint.remove", NULL, remove_breakpoint);
  gtk_widget_class_install_action (widget_class, "breakpoint.reveal", NULL, reveal);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-breakpoint-row.ui");
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, on_button);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, place_button);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, place_label);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, agent_button);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, agent_label);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, condition_slot);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
gw_breakpoint_row_init (GwBreakpointRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->agent_button, fill_agent_menu, self, NULL);
}

static void
name_part (GwBreakpointRow *self, gpointer widget, const char *part)
{
  g_autofree char *name = g_strdup_printf ("breakpoint-%s:%u", part, self->id);

  gtk_widget_set_name (widget, name);
}

GtkWidget *
gw_breakpoint_row_new (GwWorkspace *workspace, GwProjectList *files, guint id)
{
  GwBreakpointRow *self = g_object_new (GW_TYPE_BREAKPOINT_ROW, NULL);
  g_autofree char *name = g_strdup_printf ("breakpoint-condition:%u", id);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  const GwBreakpoint *breakpoint;

  self->workspace = g_object_ref (workspace);
  self->debugger = gw_workspace_get_debugger (workspace);
  self->id = id;
  breakpoint = get_breakpoint (self);
  self->condition = GW_CONDITION_ENTRY (
      gw_condition_entry_new (workspace, files, breakpoint->node, name,
                              breakpoint->node != NULL ? _ ("Only if…") : _ ("Pause when…")));
  gtk_editable_set_text (gw_condition_entry_get_editable (self->condition),
                         get_condition (breakpoint));
  adw_bin_set_child (self->condition_slot, GTK_WIDGET (self->condition));
  g_signal_connect_swapped (self->condition, "entered", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self->condition), focus);

  name_part (self, self->on_button, "on");
  name_part (self, self->place_button, "place");
  name_part (self, self->agent_button, "agent");
  name_part (self, self->remove_button, "remove");
  gw_breakpoint_row_refresh (self);
  return GTK_WIDGET (self);
}
