#include "editor/scenario/gw-rehearsal.h"

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-test-jobs.h"
#include "project/gw-snapshot.h"
#include "scenario/gw-trial.h"

#define PROGRESS_STEPS 1000

typedef struct
{
  GwRehearsal rehearsal;
  char *path;
  gboolean to_end;
  GwSnapshot *snapshot;
  GwContext *context; /* it holds the input's texts */
  int progress;       /* atomic */

  GwRehearsedFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Job;

static void
play (Job *job, const GwScenario *scenario, GwTrial *trial, GCancellable *cancellable)
{
  const GwWorld *world = gw_trial_get_world (trial);
  const GArray *cues = scenario->cues;
  double last_input = cues->len > 0 ? g_array_index (cues, GwCue, cues->len - 1).seconds : 0;
  guint64 last = job->to_end ? gw_trial_get_length (trial)
                             : gw_seconds_to_ticks (last_input, gw_world_get_tick_rate (world));
  size_t size;
  void *save = gw_world_save (world, &size);

  job->rehearsal.state = g_bytes_new_with_free_func (save, size, gw_world_free_save, save);
  job->rehearsal.length = gw_trial_get_length (trial);
  while (gw_trial_step (trial) && gw_world_get_ticks (world) < last &&
         !g_cancellable_is_cancelled (cancellable))
    g_atomic_int_set (&job->progress, (int) (gw_world_get_ticks (world) * PROGRESS_STEPS / last));
  g_array_append_vals (job->rehearsal.input, gw_trial_get_input (trial)->data,
                       gw_trial_get_input (trial)->len);
  job->rehearsal.hash = gw_world_hash (world);
}

static void
work (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GwProblems *problems = job->rehearsal.problems;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwScenario) scenario = NULL;
  g_autoptr (GwTrial) trial = NULL;
  GwDocument *document;

  job->context = gw_snapshot_open (job->snapshot);
  document = gw_context_open (job->context, job->path, &error);
  if (document == NULL)
    gw_problems_add_error (problems, job->path, error);
  else
    scenario = gw_scenario_read (document, problems);

  if (scenario != NULL && gw_problems_count_errors (problems) == 0)
    trial = gw_trial_new (scenario, job->rehearsal.seed, NULL, problems);
  if (trial != NULL)
    play (job, scenario, trial, cancellable);
}

static double
get_progress (gpointer job)
{
  return (double) g_atomic_int_get (&((Job *) job)->progress) / PROGRESS_STEPS;
}

static void
finish (gpointer data)
{
  Job *job = data;

  job->func (&job->rehearsal, job->data);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  job->free_data (job->data);
  gw_problems_free (job->rehearsal.problems);
  g_clear_pointer (&job->rehearsal.state, g_bytes_unref);
  g_array_unref (job->rehearsal.input);
  gw_context_free (job->context);
  gw_snapshot_free (job->snapshot);
  g_free (job->path);
  g_free (job);
}

void
gw_rehearse (GwWorkspace *workspace,
             GwDocument *scenario,
             guint64 seed,
             gboolean to_end,
             GwRehearsedFunc func,
             gpointer data,
             GDestroyNotify free_data)
{
  static const GwTestJobKind kind = { N_ ("Playing the scenario"), work, get_progress, finish,
                                      job_free };
  g_autoptr (GPtrArray) unwanted = g_ptr_array_new ();
  Job job = { { scenario, seed, gw_problems_new (),
                .input = g_array_new (FALSE, FALSE, sizeof (GwTimedInput)) },
              g_strdup (gw_document_get_path (scenario)),
              to_end,
              gw_snapshot_new (gw_workspace_get_context (workspace), unwanted),
              .func = func,
              .data = data,
              .free_data = free_data };

  gw_test_jobs_start (gw_workspace_get_test_jobs (workspace), &kind, g_memdup2 (&job, sizeof job));
}
