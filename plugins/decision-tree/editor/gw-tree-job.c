#include "gw-tree-job.h"

#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_STEPS 1000

/* Held by its owner, and by its task until that has come back to the main thread. */
struct GwTreeJob
{
  GwTreeOutcome outcome;
  void (*work) (GwTreeJob *job);
  GwTreeJobFunc done;
  gpointer owner;
  char *path;
  char *text;
  GObject *bar;
  guint bar_source;

  /* atomic */
  int progress;
  int is_cancelled;
};

static void
clear_job (gpointer data)
{
  GwTreeJob *job = data;

  g_clear_error (&job->outcome.error);
  g_clear_pointer (&job->outcome.model, gw_tree_model_free);
  g_clear_pointer (&job->outcome.examples, gw_shared_dataset_unref);
  gw_tree_options_clear (&job->outcome.options);
  g_free (job->outcome.predictions);
  g_free (job->path);
  g_free (job->text);
}

static void
stop_showing_progress (GwTreeJob *job)
{
  g_clear_handle_id (&job->bar_source, g_source_remove);
  g_clear_object (&job->bar);
}

void
gw_tree_job_free (GwTreeJob *job)
{
  g_atomic_int_set (&job->is_cancelled, TRUE);
  stop_showing_progress (job);
  g_rc_box_release_full (job, clear_job);
}

static gboolean
update_bar (gpointer data)
{
  GwTreeJob *job = data;

  g_object_set (job->bar, "fraction", (double) g_atomic_int_get (&job->progress) / PROGRESS_STEPS,
                NULL);
  return G_SOURCE_CONTINUE;
}

void
gw_tree_job_show_progress (GwTreeJob *job, GObject *bar)
{
  stop_showing_progress (job);
  job->bar = g_object_ref (bar);
  job->bar_source = g_timeout_add (PROGRESS_INTERVAL_MS, update_bar, job);
  update_bar (job);
}

static gboolean
note_progress (double fraction, gpointer user_data)
{
  GwTreeJob *job = user_data;

  g_atomic_int_set (&job->progress, (int) (fraction * PROGRESS_STEPS));
  return !g_atomic_int_get (&job->is_cancelled);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwTreeJob *job = data;

  if (!g_atomic_int_get (&job->is_cancelled))
    job->work (job);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  GwTreeJob *job = data;

  stop_showing_progress (job);
  if (!g_atomic_int_get (&job->is_cancelled))
    job->done (job->owner, &job->outcome);
  g_rc_box_release_full (job, clear_job);
}

static GwTreeJob *
start (GwTreeJob *job, void (*work) (GwTreeJob *job), GwTreeJobFunc done, gpointer owner)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, g_rc_box_acquire (job));

  job->work = work;
  job->done = done;
  job->owner = owner;
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run);
  return job;
}

static void
read_table (GwTreeJob *job)
{
  job->outcome.examples = gw_shared_dataset_parse (job->path, job->text, &job->outcome.error);
}

GwTreeJob *
gw_tree_job_read (GwDocument *table, GwTreeJobFunc done, gpointer owner)
{
  GwTreeJob *job = g_rc_box_new0 (GwTreeJob);

  job->path = g_strdup (gw_document_get_path (table));
  job->text = gw_copy_table_text (table);
  return start (job, read_table, done, owner);
}

static GwTreeJob *
make_job (GwSharedDataset *examples, const GwTreeOptions *options)
{
  GwTreeJob *job = g_rc_box_new0 (GwTreeJob);

  job->outcome.examples = gw_shared_dataset_ref (examples);
  job->outcome.options = *options;
  job->outcome.options.target = g_strdup (options->target);
  job->outcome.options.ignored = g_strdupv (options->ignored);
  return job;
}

static void
learn (GwTreeJob *job)
{
  GwTreeOutcome *outcome = &job->outcome;

  outcome->model = gw_tree_learn (outcome->examples->dataset, &outcome->options, note_progress, job,
                                  &outcome->error);
}

GwTreeJob *
gw_tree_job_learn (GwSharedDataset *examples,
                   const GwTreeOptions *options,
                   GwTreeJobFunc done,
                   gpointer owner)
{
  return start (make_job (examples, options), learn, done, owner);
}

static void
validate (GwTreeJob *job)
{
  GwTreeOutcome *outcome = &job->outcome;
  const GwDataset *dataset = outcome->examples->dataset;

  outcome->n_folds = CLAMP (gw_dataset_get_n_rows (dataset), 2, GW_TREE_DEFAULT_FOLDS);
  outcome->predictions = gw_tree_cross_validate (dataset, &outcome->options, outcome->n_folds,
                                                 note_progress, job, &outcome->error);
}

GwTreeJob *
gw_tree_job_validate (GwSharedDataset *examples,
                      const GwTreeOptions *options,
                      GwTreeJobFunc done,
                      gpointer owner)
{
  return start (make_job (examples, options), validate, done, owner);
}
