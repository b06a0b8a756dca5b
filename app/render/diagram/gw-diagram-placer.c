/* Runs Graphviz's `dot` from a thread. A small graph is waited for, so that it shows in its final
 * form at once; a large one is announced when it is ready. */

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "render/diagram/gw-diagram-private.h"

/* Seconds of processor time, so that a busy machine gives the same picture. */
#define TIME_LIMIT 10
#define WAIT_LIMIT 120 /* seconds by the clock */
#define PATIENCE (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *source;
  GMutex mutex;
  GCond finished;
  char *output; /* one of these two is set at the end */
  GError *error;
} Job;

struct GwDiagramPlacer
{
  GwDiagram *diagram;
  GwDiagramFunc placed;
  gpointer user_data;
  GTask *task; /* has a Job, whose result has not been taken */
  gint64 deadline;
};

static void
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->source);
  g_free (job->output);
  g_clear_error (&job->error);
  g_mutex_clear (&job->mutex);
  g_cond_clear (&job->finished);
  g_free (job);
}

/* Some dense graphs take Graphviz minutes. Both limits outlive exec(), and end it. */
static void
limit_time (gpointer user_data)
{
  setrlimit (RLIMIT_CPU, &(struct rlimit){ TIME_LIMIT, TIME_LIMIT });
  alarm (WAIT_LIMIT);
}

static char *
run_dot (const char *source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *output = NULL;

  g_subprocess_launcher_set_child_setup (launcher, limit_time, NULL, NULL);
  process = g_subprocess_launcher_spawn (launcher, error, "dot", "-Tplain", "-y", NULL);
  if (process != NULL &&
      g_subprocess_communicate_utf8 (process, source, cancellable, &output, NULL, error) &&
      g_subprocess_wait_check (process, cancellable, error))
    return g_steal_pointer (&output);

  if (process != NULL)
    g_subprocess_force_exit (process);
  return NULL;
}

static void
work (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  char *output = run_dot (job->source, cancellable, &error);

  g_mutex_lock (&job->mutex);
  job->output = output;
  job->error = error;
  g_cond_signal (&job->finished);
  g_mutex_unlock (&job->mutex);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *object, GAsyncResult *result, gpointer user_data)
{
  GwDiagramPlacer *placer = user_data;

  /* A task that was dropped is cancelled, and its placer may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL) || !placer->diagram->placing)
    return;
  placer->diagram->stale = TRUE;
  placer->placed (placer->user_data);
}

static void
drop_task (GwDiagramPlacer *placer)
{
  if (placer->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (placer->task));
  g_clear_object (&placer->task);
}

/* The job for `source`: the one under way, or else a new one. */
static Job *
get_job (GwDiagramPlacer *placer, const char *source)
{
  Job *job = placer->task != NULL ? g_task_get_task_data (placer->task) : NULL;
  g_autoptr (GCancellable) cancellable = NULL;

  if (job != NULL && g_str_equal (job->source, source))
    return job;
  drop_task (placer);

  job = g_new0 (Job, 1);
  job->source = g_strdup (source);
  g_mutex_init (&job->mutex);
  g_cond_init (&job->finished);
  cancellable = g_cancellable_new ();
  placer->task = g_task_new (NULL, cancellable, on_finished, placer);
  g_task_set_task_data (placer->task, job, free_job);
  g_task_run_in_thread (placer->task, work);
  return job;
}

static char *
wait_for_job (GwDiagramPlacer *placer, Job *job, GError **error)
{
  gboolean in_time = TRUE;
  gboolean finished;
  char *output;

  g_mutex_lock (&job->mutex);
  while (!(finished = job->output != NULL || job->error != NULL) && in_time)
    in_time = g_cond_wait_until (&job->finished, &job->mutex, placer->deadline);
  g_mutex_unlock (&job->mutex);
  if (!finished)
    return NULL;

  output = g_steal_pointer (&job->output);
  if (output == NULL)
    g_propagate_error (error, g_steal_pointer (&job->error));
  drop_task (placer);
  return output;
}

char *
gw_diagram_placer_run (GwDiagramPlacer *placer, const char *source, GError **error)
{
  char *output = placer->placed != NULL ? wait_for_job (placer, get_job (placer, source), error)
                                        : run_dot (source, NULL, error);

  g_prefix_error_literal (error, _ ("Graphviz could not place the nodes: "));
  return output;
}

void
gw_diagram_placer_begin (GwDiagramPlacer *placer)
{
  placer->deadline = g_get_monotonic_time () + PATIENCE;
}

GwDiagramPlacer *
gw_diagram_placer_new (GwDiagram *diagram, GwDiagramFunc placed, gpointer user_data)
{
  GwDiagramPlacer *placer = g_new0 (GwDiagramPlacer, 1);

  *placer = (GwDiagramPlacer){ diagram, placed, user_data };
  return placer;
}

void
gw_diagram_placer_free (GwDiagramPlacer *placer)
{
  drop_task (placer);
  g_free (placer);
}
