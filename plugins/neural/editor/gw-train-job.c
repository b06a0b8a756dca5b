#include "gw-train-job.h"

/* Between two fields, training goes on for at least so long, and so many times what one took. */
#define FIELD_INTERVAL_US (G_USEC_PER_SEC / 10)
#define FIELD_PATIENCE 5

/* Held by its owner and by its worker. */
struct GwTrainJob
{
  GwSharedDataset *examples;
  char *test_path;
  char *test_text;
  GCancellable *cancellable;
  int is_stopped; /* atomic */

  /* the worker's, until the news has the outcome */
  GwTrainOutcome outcome;
  gint64 field_time;

  GMutex lock;
  GwTrainNews news;
};

void
gw_train_news_clear (GwTrainNews *news)
{
  g_clear_pointer (&news->losses, g_array_unref);
  g_clear_pointer (&news->field, gw_decision_field_free);
}

static void
clear_job (gpointer data)
{
  GwTrainJob *job = data;

  gw_train_options_clear (&job->outcome.options);
  g_clear_error (&job->outcome.error);
  g_clear_error (&job->outcome.test_error);
  g_clear_pointer (&job->outcome.model, gw_train_model_free);
  g_clear_pointer (&job->outcome.trained, gw_train_score_free);
  g_clear_pointer (&job->outcome.held_back, gw_train_score_free);
  g_clear_pointer (&job->outcome.tested, gw_train_score_free);
  gw_train_news_clear (&job->news);
  gw_shared_dataset_unref (job->examples);
  g_free (job->test_path);
  g_free (job->test_text);
  g_object_unref (job->cancellable);
  g_mutex_clear (&job->lock);
}

static void
release (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear_job);
}

static void
publish_field (GwTrainJob *job, const GwTrainModel *model)
{
  gint64 start = g_get_monotonic_time (), end;
  GwDecisionField *field =
      gw_decision_field_new (model, job->examples->dataset, &job->outcome.options);

  end = g_get_monotonic_time ();
  job->field_time = end + MAX (FIELD_INTERVAL_US, FIELD_PATIENCE * (end - start));

  g_mutex_lock (&job->lock);
  g_clear_pointer (&job->news.field, gw_decision_field_free);
  job->news.field = field;
  g_mutex_unlock (&job->lock);
}

static gboolean
note_progress (const GwTrainProgress *progress, gpointer user_data)
{
  GwTrainJob *job = user_data;
  GwEpochLoss loss = { progress->epoch, progress->loss, progress->validation_loss };

  g_mutex_lock (&job->lock);
  g_array_append_val (job->news.losses, loss);
  job->news.best_epoch = progress->best_epoch;
  g_mutex_unlock (&job->lock);

  if (g_get_monotonic_time () >= job->field_time)
    publish_field (job, progress->model);
  job->outcome.was_stopped = *progress->stop = g_atomic_int_get (&job->is_stopped);
  return TRUE;
}

static void
judge (GwTrainJob *job)
{
  GwTrainOutcome *outcome = &job->outcome;
  g_autoptr (GwSharedDataset) test = NULL;

  publish_field (job, outcome->model);
  outcome->trained = gw_train_model_score (outcome->model, GW_TRAIN_ROWS_TRAINED);
  outcome->held_back = gw_train_model_score (outcome->model, GW_TRAIN_ROWS_HELD_BACK);
  if (job->test_path != NULL)
    test = gw_shared_dataset_parse (job->test_path, job->test_text, &outcome->test_error);
  if (test != NULL)
    outcome->tested = gw_train_model_test (outcome->model, test->dataset, &outcome->test_error);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GwTrainJob *job = data;
  GwTrainOutcome *outcome = &job->outcome;

  outcome->model =
      gw_train (job->examples->dataset, &outcome->options, note_progress, job, &outcome->error);
  if (outcome->model != NULL)
    judge (job);

  g_mutex_lock (&job->lock);
  job->news.outcome = outcome;
  g_mutex_unlock (&job->lock);
  g_task_return_boolean (task, TRUE);
}

GwTrainJob *
gw_train_job_start (GwSharedDataset *examples, const GwTrainOptions *options, GwDocument *test)
{
  GwTrainJob *job = g_atomic_rc_box_new0 (GwTrainJob);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  job->examples = gw_shared_dataset_ref (examples);
  job->cancellable = g_cancellable_new ();
  gw_train_options_copy (&job->outcome.options, options);
  job->outcome.options.cancellable = job->cancellable;
  if (test != NULL)
    {
      job->test_path = g_strdup (gw_document_get_path (test));
      job->test_text = gw_copy_table_text (test);
    }
  g_mutex_init (&job->lock);
  job->news.losses = g_array_new (FALSE, FALSE, sizeof (GwEpochLoss));

  g_task_set_task_data (task, g_atomic_rc_box_acquire (job), release);
  g_task_run_in_thread (task, run);
  return job;
}

void
gw_train_job_stop (GwTrainJob *job)
{
  g_atomic_int_set (&job->is_stopped, TRUE);
}

void
gw_train_job_free (GwTrainJob *job)
{
  g_cancellable_cancel (job->cancellable);
  release (job);
}

GwTrainNews
gw_train_job_take_news (GwTrainJob *job)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&job->lock);
  GwTrainNews news = job->news;

  job->news.losses = g_array_new (FALSE, FALSE, sizeof (GwEpochLoss));
  job->news.field = NULL;
  return news;
}
