/* Play, pause, step and stop. */

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "kit/gw-late-edits.h"
#include "world/gw-world-tools.h"

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static GwPage *
find_level_page (GwWindow *self)
{
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);

      if (document != NULL && gw_document_classify (document) == GW_FILE_LEVEL)
        return pages->pdata[i];
    }
  return NULL;
}

/* NULL while stopped, or if its tab was closed. */
static GwPage *
find_played_page (GwWindow *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);

  if (world == NULL)
    return NULL;
  return gw_panes_find (self->panes, gw_document_get_path (gw_world_get_level (world)->document));
}

/* A paused world gives way once another level has taken its place in view. */
static gboolean
can_go_on (GwWindow *self, GwPage *level_page)
{
  GwPage *played = find_played_page (self);

  return played != NULL &&
         (gw_preview_is_playing (get_preview (self)) || gw_panes_is_shown (self->panes, played) ||
          !gw_panes_is_shown (self->panes, level_page));
}

/* Such a page spells its problem out, just where a toast would lie. */
static gboolean
shows_text (GwWindow *self, const char *path)
{
  GwPage *page = gw_panes_find (self->panes, path);
  GwDocument *document = page != NULL ? gw_page_get_document (page) : NULL;

  return document != NULL && gw_document_is_text (document) &&
         gw_panes_is_shown (self->panes, page);
}

/* Makes sure that there is a world, or says why there is none. */
static gboolean
load_world (GwWindow *self)
{
  GwPage *page = find_level_page (self);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const GwProblem *first = NULL;

  /* It may say why the preview paused, or could not start. */
  gw_window_dismiss_toast (self);
  if (can_go_on (self, page))
    return TRUE;
  if (!gw_window_finish_editing (self))
    return FALSE;
  if (page == NULL)
    {
      gw_window_tell (self, _ ("Open a level to play"));
      return FALSE;
    }

  gw_panes_show (self->panes, page);
  if (gw_preview_load (get_preview (self), gw_page_get_document (page),
                       gw_workspace_get_last_watched (self->workspace), problems))
    {
      gw_window_show_watched (self, page);
      return TRUE;
    }

  /* The list gives the cause; a toast that long would lie under it. */
  for (guint i = gw_problems_get_length (problems); i-- > 0;)
    if (gw_problems_get (problems, i)->severity == GW_SEVERITY_ERROR)
      first = gw_problems_get (problems, i);
  /* A kind of map that cannot be played is no fault of its file, and so is not listed. */
  if (first != NULL && first->node == NULL &&
      first->line == gw_node_get_line (gw_document_get_root (gw_page_get_document (page))))
    {
      gw_window_tell (self, _ ("Cannot play: %s"), first->message);
      return FALSE;
    }
  if (first != NULL && !shows_text (self, first->path))
    gw_window_tell (self, _ ("%s:%u: mend this to play"), first->path, first->line);
  gw_status_bar_show_problems (self->status_bar);
  return FALSE;
}

static gboolean
has_stopped_agent (const GwWorld *world)
{
  for (GwObjectId object = 1; object <= gw_world_get_n_objects (world); object++)
    if (gw_world_get_agent (world, object) != NULL &&
        gw_agent_get_fault (gw_world_get_agent (world, object)) != NULL)
      return TRUE;
  return FALSE;
}

/* Whoever edits after a fault and plays on expects to see it mended. */
static void
warn_of_old_run (GwWindow *self)
{
  if (gw_workspace_has_late_edits (self->workspace, NULL) &&
      has_stopped_agent (gw_workspace_get_world (self->workspace)))
    gw_window_tell (self,
                    _ ("This is still the old run. To try your edits, Stop (Shift+F5) first"));
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (!load_world (data))
    return;
  gw_preview_set_playing (get_preview (data), !gw_preview_is_playing (get_preview (data)));
  warn_of_old_run (data);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (load_world (data))
    gw_preview_step (get_preview (data));
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_window_dismiss_toast (data);
  gw_preview_stop (get_preview (data));
}

void
gw_window_update_play_hint (GwWindow *self)
{
  gw_status_bar_set_playable (self->status_bar, find_level_page (self) != NULL);
}

static void
on_tab_closed (GwWindow *self)
{
  if (find_played_page (self) == NULL)
    gw_preview_stop (get_preview (self));
  gw_window_update_play_hint (self);
}

static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  gw_preview_advance (get_preview (GW_WINDOW (window)), gdk_frame_clock_get_frame_time (clock));
  return G_SOURCE_CONTINUE;
}

static void
update_controls (GwWindow *self)
{
  gboolean playing = gw_preview_is_playing (get_preview (self));

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button),
                               playing ? _ ("Pause (F5)") : _ ("Play (F5)"));
  gw_window_enable_action (self, "stop", gw_workspace_get_world (self->workspace) != NULL);

  if (playing && self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  else if (!playing && self->frame_callback != 0)
    {
      gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
      self->frame_callback = 0;
    }
}

static gboolean
speed_to_label (GBinding *binding, const GValue *speed, GValue *label, gpointer data)
{
  g_value_take_string (label, g_strdup_printf ("%g×", g_value_get_double (speed)));
  return TRUE;
}

void
gw_window_init_preview (GwWindow *self)
{
  static const GActionEntry actions[] = { { "play", play }, { "step", step }, { "stop", stop } };
  g_autoptr (GPropertyAction) speed = g_property_action_new ("speed", get_preview (self), "speed");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (speed));
  g_object_bind_property_full (get_preview (self), "speed", self->speed_button, "label",
                               G_BINDING_SYNC_CREATE, speed_to_label, NULL, NULL, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->speed_button), TRUE);
  g_signal_connect_swapped (self->workspace, "preview-changed", G_CALLBACK (update_controls), self);
  g_signal_connect_object (get_preview (self), "faulted", G_CALLBACK (gw_window_show_fault), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->panes, "closed", G_CALLBACK (on_tab_closed), self);
  update_controls (self);
}
