#include "editor/playback/gw-playback-commands.h"

#include <glib/gi18n-lib.h>

#include "editor/gw-window-private.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-first-frame.h"
#include "world/gw-world-tools.h"

static GwPreview *
get_preview (GwWindow *self)
{
  return gw_workspace_get_preview (self->workspace);
}

static gboolean
has_level (GwContext *context, const GwTape *tape, GError **error)
{
  g_autofree char *level = gw_tape_find_level (tape, context, error);

  return level != NULL;
}

gboolean
gw_choose_recording_window (GtkApplication *application,
                            GwContext *home,
                            const char *path,
                            GwWindow **window,
                            GError **error)
{
  g_autoptr (GwTape) tape = gw_tape_load (path, error);
  g_autoptr (GError) cause = NULL;

  if (tape == NULL)
    return FALSE;
  if (has_level (home, tape, &cause) && *window != NULL)
    return TRUE;

  /* An open project comes before a closed `home`, which may well be its export. */
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (GW_IS_WINDOW (l->data) && gw_window_get_context (l->data) != NULL &&
        has_level (gw_window_get_context (l->data), tape, NULL))
      {
        *window = l->data;
        return TRUE;
      }

  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code, "%s\n\n%s", cause->message,
                 _ ("Open the game’s project first, then the recording."));
  return cause == NULL;
}

/* It runs to the end, so that the timeline has it all: a game is saved just after its bug. */
static gboolean
play_tape (GwWindow *self, GwTape *tape, const char *path, GError **error)
{
  GwContext *context = gw_window_get_context (self);
  g_autofree char *level_path = gw_tape_find_level (tape, context, error);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwPlayStart start = { .level = level_path != NULL ? gw_context_open (context, level_path, error)
                                                    : NULL,
                        .watched = gw_workspace_get_last_watched (self->workspace),
                        .tape = tape,
                        .tape_path = path };

  if (start.level == NULL)
    return FALSE;

  gw_window_dismiss_toast (self);
  gw_window_show_file (self, level_path);
  if (!gw_preview_load (get_preview (self), &start, problems))
    return gw_problems_propagate (problems, error);

  /* Free agents come with their first tick. */
  gw_preview_step (get_preview (self));
  if (start.watched != NULL)
    gw_preview_watch (
        get_preview (self),
        gw_world_find_node (gw_preview_get_world (get_preview (self)), start.watched));
  gw_bottom_panel_show (self->bottom_panel, "timeline");
  gw_window_show_watched (self, gw_panes_find (self->panes, level_path));
  gw_preview_run_to (get_preview (self), gw_tape_get_last (tape));
  return TRUE;
}

void
gw_window_open_recording (GwWindow *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwTape) tape = NULL;

  if (!gw_window_finish_editing (self))
    return;

  gw_workspace_stop_waiting (self->workspace);
  tape = gw_tape_load (path, &error);
  if (tape == NULL || !play_tape (self, tape, path, &error))
    gw_window_show_error (self, _ ("Cannot Open the Recording"), error);
}

gboolean
gw_window_restart_recording (GwWindow *self)
{
  const GwPlayStart *last = gw_preview_get_start (get_preview (self));
  g_autoptr (GwTape) tape = last->tape != NULL ? gw_tape_ref (last->tape) : NULL;
  g_autofree char *path = g_strdup (last->tape_path);
  g_autoptr (GError) error = NULL;

  if (tape != NULL && gw_window_finish_editing (self) && !play_tape (self, tape, path, &error))
    gw_window_show_error (self, _ ("Cannot Play the Recording"), error);
  return tape != NULL;
}

static void
open_chosen (GtkWidget *window, const char *path)
{
  gw_window_open_recording (GW_WINDOW (window), path);
}

static void
open_recording (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Recordings from a Game"));
  gtk_file_filter_add_suffix (filter, &GW_TAPE_SUFFIX[1]);
  gw_choose_file (data, GW_CHOOSE_OPEN, _ ("Open a Recording from the Game"),
                  gw_context_get_project_folder (gw_window_get_context (data)), filter,
                  open_chosen);
}

static void
show_departure (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GwPlayback *playback = gw_preview_get_playback (get_preview (data));
  guint64 tick;

  if (playback != NULL && gw_playback_get_departure (playback, &tick) != NULL)
    gw_preview_seek (get_preview (data), tick);
}

void
gw_window_init_playback (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open-recording", open_recording },
    { "show-departure", show_departure },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
