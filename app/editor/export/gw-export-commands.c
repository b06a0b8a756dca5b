#include "editor/export/gw-export-commands.h"

#include <glib/gi18n-lib.h>
#include <gridwit/snapshot.h>

#include "editor/export/gw-export-form.h"
#include "editor/gw-paths.h"
#include "editor/gw-window-private.h"
#include "kit/gw-dialogs.h"

/* A quicker export shows no progress. */
#define PROGRESS_MILLISECONDS 400
#define MAX_PROBLEMS_LISTED 5

/* The thread has all but the first four until it ends. */
typedef struct
{
  GwWindow *window;
  GApplication *application; /* held, so that closing the window cuts nothing short */
  AdwToast *toast;           /* weak */
  guint timer;

  GCancellable *cancellable;
  GwSnapshot *snapshot;
  GwExportChoices *choices;
  char *folder;
  GwProblems *problems; /* their nodes are gone with the thread's context */
  int percent;
} Job;

static const char *
get_project (GwWindow *self)
{
  return gw_context_get_project_folder (gw_window_get_context (self));
}

static void
job_free (Job *job)
{
  g_clear_handle_id (&job->timer, g_source_remove);
  g_clear_weak_pointer (&job->toast);
  g_object_unref (job->window);
  g_object_unref (job->cancellable);
  gw_snapshot_free (job->snapshot);
  gw_export_choices_free (job->choices);
  gw_problems_free (job->problems);
  g_application_release (job->application);
  g_free (job->folder);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static gboolean
note_progress (double share, gpointer data)
{
  Job *job = data;

  g_atomic_int_set (&job->percent, (int) (100 * share));
  return !g_cancellable_is_cancelled (job->cancellable);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const GwExportChoices *choices = job->choices;
  GwContext *context = gw_snapshot_open (job->snapshot);
  GwExportOptions options = { .behaviours_only = choices->behaviours_only,
                              .grids = choices->grids,
                              .header = choices->header,
                              .prefix = choices->header ? choices->prefix : NULL,
                              .progress = note_progress,
                              .user_data = job };
  GError *error = NULL;

  gw_context_export (context, job->folder, &options, job->problems, &error);
  gw_context_free (context);
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
is_open (GwWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) != NULL;
}

static gboolean
show_progress (gpointer data)
{
  Job *job = data;
  g_autofree char *title =
      g_strdup_printf (_ ("Exporting… %d%%"), g_atomic_int_get (&job->percent));

  if (job->toast != NULL)
    adw_toast_set_title (job->toast, title);
  else if (is_open (job->window) && !g_cancellable_is_cancelled (job->cancellable))
    {
      g_set_weak_pointer (&job->toast, adw_toast_new (title));
      adw_toast_set_timeout (job->toast, 0);
      adw_toast_set_button_label (job->toast, _ ("_Cancel"));
      adw_toast_set_action_name (job->toast, "win.cancel-export");
      gw_window_dismiss_toast (job->window);
      adw_toast_overlay_add_toast (job->window->toasts, job->toast);
    }
  return G_SOURCE_CONTINUE;
}

static void
on_failure_answered (GtkWidget *window, const char *id, GtkWidget *extra)
{
  if (!g_str_equal (id, "close"))
    g_action_group_activate_action (G_ACTION_GROUP (window), id, NULL);
}

static char *
list_problems (const GwProblems *problems, GwSeverity severity)
{
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);
      g_autofree char *line = gw_problem_to_string (problem);

      if (problem->severity == severity && ++count <= MAX_PROBLEMS_LISTED)
        g_string_append_printf (text, "%s%s", count > 1 ? "\n" : "", line);
    }
  return g_string_free (g_string_append (text, count > MAX_PROBLEMS_LISTED ? "\n…" : ""), FALSE);
}

static void
tell_of_failure (const Job *job, const GError *error)
{
  gboolean has_errors = gw_problems_count_errors (job->problems) > 0;
  const GwAnswer answers[] = {
    { "close", _ ("_Close") },
    { has_errors ? "show-problems" : "export-options",
      has_errors ? _ ("Show _Problems") : _ ("Export _Options…") },
    { NULL },
  };
  g_autofree char *cause =
      has_errors ? list_problems (job->problems, GW_SEVERITY_ERROR) : g_strdup (error->message);
  g_autofree char *shown = gw_shorten_paths (gw_window_get_context (job->window), cause);
  g_autofree char *body = g_strdup_printf ("%s\n\n%s", shown, _ ("Nothing was changed."));

  gw_ask (GTK_WIDGET (job->window), _ ("Cannot Export"), body, NULL, answers, on_failure_answered);
}

/* Some warnings come only from exporting, so Problems does not list them. */
static void
tell_of_success (const Job *job)
{
  guint count = gw_problems_get_length (job->problems);
  g_autofree char *warnings = NULL;
  g_autofree char *shown = NULL;

  if (count == 0)
    {
      gw_window_tell (job->window, _ ("Exported to “%s”"), job->folder);
      return;
    }

  warnings = list_problems (job->problems, GW_SEVERITY_WARNING);
  shown = gw_shorten_paths (gw_window_get_context (job->window), warnings);
  gw_window_tell (job->window,
                  g_dngettext (GETTEXT_PACKAGE, "Exported to “%s”, with %u warning",
                               "Exported to “%s”, with %u warnings", count),
                  job->folder, count);
  adw_toast_set_button_label (job->window->toast, _ ("_Show"));
  adw_toast_set_action_target (job->window->toast, "s", shown);
  adw_toast_set_action_name (job->window->toast, "win.show-export-warnings");
}

static void
show_warnings (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gw_show_error (data, _ ("Exported, with Warnings"), g_variant_get_string (parameter, NULL));
}

static void
set_busy (GwWindow *self, gboolean is_busy)
{
  gw_window_enable_action (self, "export", !is_busy);
  gw_window_enable_action (self, "export-options", !is_busy);
  gw_window_enable_action (self, "export-to", !is_busy);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Job) job = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (!is_open (job->window))
    return;

  if (job->toast != NULL)
    adw_toast_dismiss (job->toast);
  g_action_map_remove_action (G_ACTION_MAP (job->window), "cancel-export");
  set_busy (job->window, FALSE);

  if (error == NULL)
    tell_of_success (job);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_window_tell (job->window, _ ("The export was cancelled, and nothing was changed"));
  else
    tell_of_failure (job, error);
}

/* Takes the choices. */
static void
start (GwWindow *self, GwExportChoices *choices)
{
  Job *job = g_new0 (Job, 1);
  g_autoptr (GSimpleAction) cancel = g_simple_action_new ("cancel-export", NULL);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_exported, job);

  job->window = g_object_ref (self);
  job->application = G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));
  job->timer = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, job);
  job->cancellable = g_cancellable_new ();
  job->snapshot = gw_context_take_snapshot (gw_window_get_context (self));
  job->choices = choices;
  job->folder = gw_export_choices_get_path (choices);
  job->problems = gw_problems_new ();
  g_application_hold (job->application);

  g_signal_connect_object (cancel, "activate", G_CALLBACK (g_cancellable_cancel), job->cancellable,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (cancel));
  set_busy (self, TRUE);
  gw_window_dismiss_toast (self);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, export_in_thread);
}

static void
remember_and_start (GwWindow *self, GwExportChoices *choices)
{
  g_autoptr (GError) error = NULL;

  if (!gw_export_choices_save (choices, &error))
    gw_window_show_error (self, _ ("Cannot Remember the Export Options"), error);
  start (self, choices);
}

static void
on_options_answered (GtkWidget *window, const char *id, GtkWidget *form)
{
  if (g_str_equal (id, "export"))
    remember_and_start (GW_WINDOW (window), gw_export_form_take_choices (GW_EXPORT_FORM (form)));
}

static void
ask_and_export (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "export", _ ("_Export"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (gw_window_finish_editing (data))
    gw_ask (data, _ ("Export for a Game"),
            _ ("The project is checked, then written as it now stands. Next time, one click does "
               "the same."),
            gw_export_form_new (get_project (data)), answers, on_options_answered);
}

static void
export_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GwExportChoices) choices = gw_export_choices_load (get_project (data));

  if (!choices->are_remembered)
    ask_and_export (action, parameter, data);
  else if (gw_window_finish_editing (data))
    start (data, g_steal_pointer (&choices));
}

static void
export_to (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GwExportChoices) choices = gw_export_choices_load (get_project (data));

  gw_export_choices_set_path (choices, g_variant_get_bytestring (parameter));
  if (gw_window_finish_editing (data))
    remember_and_start (data, g_steal_pointer (&choices));
}

void
gw_window_init_export (GwWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", export_again },
    { "export-options", ask_and_export },
    { "export-to", export_to, "ay" },
    { "show-export-warnings", show_warnings, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
