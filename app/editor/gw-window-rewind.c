/* The timeline's tab, Step Back and Replay Input. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "editor/timeline/gw-rewind.h"
#include "editor/timeline/gw-timeline-toolbar.h"

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static void
step_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;

  gw_window_dismiss_toast (self);
  gw_seeker_go (self->seeker, (gint64) gw_seeker_get_tick (self->seeker) - 1);
}

/* At the end, it goes back to where the run last went another way, or else to the start. */
static void
replay_input (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwRecording *recording = gw_preview_get_recording (get_preview (self));
  guint64 from = 0, to;

  gw_window_dismiss_toast (self);
  if (!gw_window_finish_editing (self))
    return;

  gw_recording_get_previous_run (recording, &from, &to);
  if (!gw_recording_is_past (recording))
    gw_preview_seek (get_preview (self), from);
  g_action_group_activate_action (G_ACTION_GROUP (self), "focus-played", NULL);

  g_autofree char *start =
      gw_describe_duration ((double) gw_recording_get_present (recording) /
                            gw_world_get_tick_rate (gw_recording_get_world (recording)));

  if (gw_preview_replay_input (get_preview (self)))
    gw_window_tell (
        self, _ ("What you set at the end now applies from %s, where the replay starts"), start);
}

static void
plot (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwRewind *rewind = gw_workspace_get_rewind (self->workspace);
  GwObjectId object;
  const char *name;

  g_variant_get (parameter, "(u&s)", &object, &name);
  gw_rewind_toggle_plot (rewind, object, name);
  if (gw_rewind_find_plot (rewind, object, name) == NULL)
    return;

  gw_bottom_panel_show (self->bottom_panel, "timeline");
  gw_timeline_view_show_plot (self->timeline, object, name);
}

static void
update_actions (GwWindow *self)
{
  GwRecording *recording = gw_preview_get_recording (get_preview (self));
  gboolean has_history =
      recording != NULL && gw_recording_get_first (recording) < gw_recording_get_end (recording);

  gw_window_enable_action (self, "plot", recording != NULL);
  gw_window_enable_action (self, "replay-input",
                           has_history && gw_recording_get_playback (recording) == NULL);
  gw_window_enable_action (self, "step-back", has_history);
  gtk_stack_set_visible_child_name (
      GTK_STACK (gtk_widget_get_ancestor (GTK_WIDGET (self->timeline), GTK_TYPE_STACK)),
      recording != NULL ? "run" : "empty");
}

static GwTimelineView *
get_view (GtkWidget *content)
{
  return GW_WINDOW (gtk_widget_get_root (content))->timeline;
}

static GtkWidget *
locate (GtkWidget *content, const char *target, graphene_rect_t *bounds)
{
  return gw_timeline_view_locate (get_view (content), target, bounds);
}

static char *
query (GtkWidget *content, const char *name)
{
  return gw_timeline_view_query (get_view (content), name);
}

static void
add_tab (GwWindow *self)
{
  GtkStack *stack = GTK_STACK (gtk_stack_new ());
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->timeline, NULL);
  GtkWidget *hint = gtk_label_new (_ (
      "Play a level (F5). What its agents do is recorded here, and you can go back to any tick."));

  gtk_widget_add_css_class (scrolled, "timeline");
  gtk_widget_add_css_class (hint, "dim-label");
  gtk_label_set_wrap (GTK_LABEL (hint), TRUE);
  gtk_stack_add_named (stack, hint, "empty");
  gtk_stack_add_named (stack, scrolled, "run");
  gw_bottom_panel_add (self->bottom_panel,
                       &(GwBottomTab){ "timeline", _ ("Timeline"), GTK_WIDGET (stack),
                                       gw_timeline_toolbar_new (self->workspace, self->timeline),
                                       locate, query });
}

void
gw_window_init_rewind (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "plot", plot, "(us)" },
    { "replay-input", replay_input },
    { "step-back", step_back },
  };

  self->seeker = gw_seeker_new (GTK_WIDGET (self), get_preview (self));
  self->timeline = gw_timeline_view_new (self->workspace, self->seeker);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  add_tab (self);
  g_signal_connect_swapped (self->workspace, "preview-changed", G_CALLBACK (update_actions), self);
  g_signal_connect_swapped (self->workspace, "ticked", G_CALLBACK (update_actions), self);
  update_actions (self);
}
