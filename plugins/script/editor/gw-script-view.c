#include "gw-script-view.h"

struct _GwScriptView
{
  GtkSourceView parent_instance;
};

G_DEFINE_FINAL_TYPE (GwScriptView, gw_script_view, GTK_SOURCE_TYPE_VIEW)

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.undo", NULL);
}

static void
redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.redo", NULL);
}

static void
update_actions (GtkWidget *widget, GwWorkspace *workspace)
{
  GwHistory *history = gw_workspace_get_history (workspace);

  gtk_widget_action_set_enabled (widget, "text.undo", gw_history_get_undo_name (history) != NULL);
  gtk_widget_action_set_enabled (widget, "text.redo", gw_history_get_redo_name (history) != NULL);
}

void
gw_script_view_follow_history (GwScriptView *self, GwWorkspace *workspace)
{
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  update_actions (GTK_WIDGET (self), workspace);
}

static void
gw_script_view_class_init (GwScriptViewClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "text.undo", NULL, undo);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "text.redo", NULL, redo);
}

static void
gw_script_view_init (GwScriptView *self)
{
}
