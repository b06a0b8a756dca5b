#include "gw-breakpoints-tab.h"

#include <glib/gi18n-lib.h>

#include "gw-breakpoint-row.h"
#include "gw-condition-entry.h"
#include "kit/why/gw-debugger.h"

struct _GwBreakpointsTab
{
  AdwBin parent_instance;

  GwWorkspace *workspace;
  GwDebugger *debugger;
  GwProjectList *files;
  GwConditionEntry *condition;

  GtkWidget *toolbar;
  AdwBin *condition_slot;
  GtkWidget *adding;
  GtkCheckButton *break_for_watched;
  GtkBox *breakpoint_list;
  GtkWidget *breakpoint_hint;
};

G_DEFINE_FINAL_TYPE (GwBreakpointsTab, gw_breakpoints_tab, ADW_TYPE_BIN)

/* Rows stay, with what is being typed in them. New breakpoints come last. */
static void
refresh (GwBreakpointsTab *self)
{
  const GwBreakpoints *breakpoints = gw_debugger_get_breakpoints (self->debugger);
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self->breakpoint_list));
  g_autofree char *watched = gw_debugger_name_watched (self->debugger);
  g_autofree char *label = watched != NULL ? g_strdup_printf (_ ("Only %s"), watched) : NULL;
  guint n_rows = 0;

  while (next != NULL)
    {
      GtkWidget *row = next;

      next = gtk_widget_get_next_sibling (row);
      if (gw_breakpoint_row_refresh (GW_BREAKPOINT_ROW (row)))
        n_rows++;
      else
        gtk_box_remove (self->breakpoint_list, row);
    }
  for (; n_rows < gw_breakpoints_get_n (breakpoints); n_rows++)
    gtk_box_append (self->breakpoint_list,
                    gw_breakpoint_row_new (self->workspace, self->files,
                                           gw_breakpoints_get (breakpoints, n_rows)->id));

  gtk_widget_set_visible (self->breakpoint_hint, n_rows == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->break_for_watched), label != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (self->break_for_watched)), label);
}

static void
on_entered (GwBreakpointsTab *self, const char *text)
{
  GtkEditable *entry = gw_condition_entry_get_editable (self->condition);
  guint id;

  if (*text == '\0')
    {
      gtk_widget_grab_focus (GTK_WIDGET (entry));
      return;
    }

  id = gw_debugger_add_breakpoint (self->debugger,
                                   &(GwBreakpoint){ GW_BREAK_ON_EXPRESSION, NULL, text });
  if (gtk_check_button_get_active (self->break_for_watched))
    gw_debugger_limit_breakpoint (self->debugger, id, TRUE);
  gtk_editable_set_text (entry, "");
  if (gw_preview_is_playing (gw_workspace_get_preview (self->workspace)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-played", NULL);
}

static void
on_add_clicked (GwBreakpointsTab *self)
{
  gw_condition_entry_finish (self->condition);
}

void
gw_breakpoints_tab_ask (GwBreakpointsTab *self, const char *text)
{
  GtkEditable *entry = gw_condition_entry_get_editable (self->condition);

  gtk_editable_set_text (entry, text);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_set_position (entry, -1);
}

GtkWidget *
gw_breakpoints_tab_get_toolbar (GwBreakpointsTab *self)
{
  return self->toolbar;
}

static void
gw_breakpoints_tab_dispose (GObject *object)
{
  GwBreakpointsTab *self = GW_BREAKPOINTS_TAB (object);

  if (self->workspace != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->workspace, self);
      g_signal_handlers_disconnect_by_data (self->debugger, self);
    }
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_breakpoints_tab_parent_class)->dispose (object);
}

static void
gw_breakpoints_tab_class_init (GwBreakpointsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_breakpoints_tab_dispose;
  gtk_widget_class_set_css_name (widget_class, "breakpointstab");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/gridwit/Gridwit/gw-breakpoints-tab.ui");
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, toolbar);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, condition_slot);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, adding);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, break_for_watched);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, breakpoint_list);
  gtk_widget_class_bind_template_child (widget_class, GwBreakpointsTab, breakpoint_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
gw_breakpoints_tab_init (GwBreakpointsTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_breakpoints_tab_new (GwWorkspace *workspace, GwProjectList *files)
{
  GwBreakpointsTab *self = g_object_new (GW_TYPE_BREAKPOINTS_TAB, NULL);

  self->workspace = g_object_ref (workspace);
  self->debugger = gw_workspace_get_debugger (workspace);
  self->files = files;
  self->condition = GW_CONDITION_ENTRY (gw_condition_entry_new (
      workspace, files, NULL, "break-when", _ ("Pause when… (health < 30)")));
  gtk_box_insert_child_after (GTK_BOX (self->condition), self->adding,
                              GTK_WIDGET (gw_condition_entry_get_editable (self->condition)));
  adw_bin_set_child (self->condition_slot, GTK_WIDGET (self->condition));

  g_signal_connect_swapped (self->condition, "entered", G_CALLBACK (on_entered), self);
  g_signal_connect_swapped (self->debugger, "breakpoints-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "preview-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "refreshed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (workspace, "selection-changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
