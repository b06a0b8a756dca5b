/* Play, pause, step, restart and stop, and the speed. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-program.h"
#include "editor/gw-window-private.h"
#include "editor/level/gw-level-page.h"
#include "editor/playback/gw-playback-commands.h"
#include "editor/scenario/gw-scenario-commands.h"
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

static void
tell_of_missing_player (GwWindow *self)
{
  if (self->has_told_of_player || !gw_world_lacks_player (gw_workspace_get_world (self->workspace)))
    return;

  self->has_told_of_player = TRUE;
  gw_window_tell (self, _ ("This level has no player. Play From Here (Ctrl+F5) drops one"));
}

static gboolean
runs (const GwAgent *agent, const GwDocument *behaviour)
{
  return agent != NULL &&
         gw_program_uses (gw_instance_get_program (gw_agent_get_instance (agent)), behaviour);
}

/* The behaviour beside the level is the one that the designer wants to see light up. */
static void
watch_runner_of_shown (GwWindow *self)
{
  GwWorld *world = gw_workspace_get_world (self->workspace);
  g_autoptr (GPtrArray) pages = gw_panes_list (self->panes);

  for (guint i = 0; i < pages->len; i++)
    {
      GwDocument *document = gw_page_get_document (pages->pdata[i]);
      GwObjectId id = 0;

      if (document == NULL || gw_document_classify (document) != GW_FILE_BEHAVIOUR ||
          !gw_panes_is_shown (self->panes, pages->pdata[i]) ||
          runs (gw_workspace_get_watched_agent (self->workspace), document))
        continue;
      do
        id = gw_world_get_next_object (world, id);
      while (id != 0 && !runs (gw_world_get_agent (world, id), document));
      if (id != 0)
        gw_preview_watch (get_preview (self), id);
    }
}

/* Makes a new world, or says why it cannot. */
static gboolean
start_world (GwWindow *self, GwPage *page, const GwPoint *player)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const GwProblem *first = NULL;

  /* It may say why the preview paused, or could not start. */
  gw_window_dismiss_toast (self);
  if (!gw_window_finish_editing (self))
    return FALSE;
  if (page == NULL)
    {
      gw_window_tell (self, _ ("Open a level to play"));
      return FALSE;
    }

  GwPlayStart start = { gw_page_get_document (page), player != NULL,
                        player != NULL ? *player : (GwPoint){ 0, 0 },
                        gw_workspace_get_last_watched (self->workspace) };

  gw_panes_show (self->panes, page);
  if (gw_preview_load (get_preview (self), &start, problems))
    {
      gw_bottom_panel_introduce (self->bottom_panel, "timeline");
      watch_runner_of_shown (self);
      gw_window_show_watched (self, page);
      tell_of_missing_player (self);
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

static void
focus_played (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwPage *played = find_played_page (self);
  GwPage *current = gw_panes_get_current (self->panes);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* The keys steer from a diagram too, whose panels then stay. */
  if (current == NULL || current == played || gw_page_get_document (current) == NULL ||
      gw_document_is_text (gw_page_get_document (current)))
    {
      if (played != NULL && gw_panes_is_shown (self->panes, played))
        gw_window_focus_page (self, played);
    }
  else if (focus != NULL &&
           (GTK_IS_TEXT (focus) || !gtk_widget_is_ancestor (focus, GTK_WIDGET (current))))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
play_anew (GwWindow *self, GwPage *page, const GwPoint *player)
{
  if (!start_world (self, page, player))
    return;
  gw_window_focus_page (self, page);
  gw_preview_set_playing (get_preview (self), TRUE);
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwWindow *self = data;
  GwPreview *preview = get_preview (self);

  if (!can_go_on (self, find_level_page (self)))
    {
      play_anew (self, find_level_page (self), NULL);
      return;
    }

  gw_window_dismiss_toast (self);
  if (!gw_preview_is_playing (preview))
    focus_played (NULL, NULL, self);
  gw_preview_set_playing (preview, !gw_preview_is_playing (preview));
}

static void
play_from (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwPoint place;

  g_variant_get (parameter, "(dd)", &place.x, &place.y);
  play_anew (data, find_level_page (data), &place);
}

static void
play_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwPage *page = find_level_page (data);
  GwPoint place;

  play_anew (data, page,
             GW_IS_LEVEL_PAGE (page) && gw_level_page_get_aim (GW_LEVEL_PAGE (page), &place)
                 ? &place
                 : NULL);
}

/* NULL before the first run, or if its tab was closed. */
static GwPage *
find_last_played_page (GwWindow *self)
{
  const GwPlayStart *start = gw_preview_get_start (get_preview (self));

  return start != NULL ? gw_panes_find (self->panes, gw_document_get_path (start->level)) : NULL;
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwPlayStart start = *gw_preview_get_start (get_preview (data));

  if (!gw_window_restart_recording (data) && !gw_window_restart_scenario (data))
    play_anew (data, find_last_played_page (data), start.has_player ? &start.player : NULL);
}

gboolean
gw_window_ensure_world (GwWindow *self)
{
  GwPage *page = find_level_page (self);

  return can_go_on (self, page) || start_world (self, page, NULL);
}

static void
step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_window_dismiss_toast (data);
  if (!gw_window_ensure_world (data))
    return;

  if (gw_preview_has_ended (get_preview (data)))
    gw_window_tell (data, _ ("The recording ends here"));
  else
    gw_preview_step (get_preview (data));
}

static void
change_speed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8, INFINITY };
  int way = g_str_equal (g_action_get_name (G_ACTION (action)), "faster") ? 1 : -1;
  int index = 0;
  double speed;

  g_object_get (get_preview (data), "speed", &speed, NULL);
  while (speeds[index] < speed)
    index++;
  g_object_set (get_preview (data), "speed",
                speeds[CLAMP (index + way, 0, (int) G_N_ELEMENTS (speeds) - 1)], NULL);
}

static void
stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_window_dismiss_toast (data);
  gw_preview_stop (get_preview (data));
  gw_bottom_panel_withdraw (GW_WINDOW (data)->bottom_panel);
}

void
gw_window_update_play_hint (GwWindow *self)
{
  gw_status_bar_set_playable (self->status_bar, find_level_page (self) != NULL);
  gw_window_enable_action (self, "restart", find_last_played_page (self) != NULL);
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
  gw_window_update_play_hint (self);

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
  if (isinf (g_value_get_double (speed)))
    g_value_set_string (label, _ ("Fastest"));
  else
    g_value_take_string (label, g_strdup_printf ("%g×", g_value_get_double (speed)));
  return TRUE;
}

void
gw_window_init_preview (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "faster", change_speed },
    { "focus-played", focus_played },
    { "play", play },
    { "play-from", play_from, "(dd)" },
    { "play-from-here", play_from_here },
    { "restart", restart },
    { "slower", change_speed },
    { "step", step },
    { "stop", stop },
  };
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
  gw_window_init_keys (self);
  update_controls (self);
}
