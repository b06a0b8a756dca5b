#include "gw-script-view.h"
#include "gw-script-scroll.h"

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
gw_script_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkTextView *view = GTK_TEXT_VIEW (widget);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter cursor;
  gboolean was_in_sight;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  was_in_sight = gtk_widget_is_focus (widget) && gw_script_is_in_sight (view, &cursor);
  GTK_WIDGET_CLASS (gw_script_view_parent_class)->size_allocate (widget, width, height, baseline);

  /* A problem that appears below must not hide the line that is being typed. */
  if (was_in_sight && !gw_script_is_in_sight (view, &cursor))
    gw_script_scroll_to_cursor (view);
  gw_script_place_scroll_bar (view);
}

static void
gw_script_view_class_init (GwScriptViewClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "text.undo", NULL, undo);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "text.redo", NULL, redo);
  GTK_WIDGET_CLASS (klass)->size_allocate = gw_script_view_size_allocate;
}

static void
gw_script_view_init (GwScriptView *self)
{
}
