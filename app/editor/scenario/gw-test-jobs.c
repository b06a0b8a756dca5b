#include "editor/scenario/gw-test-jobs.h"

#include <glib/gi18n-lib.h>

#define JOBS_KEY "gw-test-jobs"
#define PULSE_MILLISECONDS 100

typedef struct
{
  const GwTestJobKind *kind;
  gpointer data;
  GCancellable *cancellable;
} Job;

struct _GwTestJobs
{
  GObject parent_instance;

  GPtrArray *jobs; /* those that are still wanted; their tasks own them */
  guint pulse;
};

G_DEFINE_FINAL_TYPE (GwTestJobs, gw_test_jobs, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
on_pulse (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
announce (GwTestJobs *self)
{
  if (self->jobs->len == 0)
    g_clear_handle_id (&self->pulse, g_source_remove);
  else if (self->pulse == 0)
    self->pulse = g_timeout_add (PULSE_MILLISECONDS, on_pulse, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->kind->work (job->data, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  GwTestJobs *self = GW_TEST_JOBS (source);
  Job *job = data;

  if (g_ptr_array_remove (self->jobs, job))
    {
      job->kind->finish (job->data);
      announce (self);
    }
  job->kind->free (job->data);
  g_object_unref (job->cancellable);
  g_free (job);
}

/* NULL stands for all kinds. */
static void
cancel_kind (GwTestJobs *self, const GwTestJobKind *kind)
{
  for (guint i = self->jobs->len; i-- > 0;)
    if (kind == NULL || ((Job *) self->jobs->pdata[i])->kind == kind)
      g_cancellable_cancel (((Job *) g_ptr_array_steal_index (self->jobs, i))->cancellable);
}

void
gw_test_jobs_start (GwTestJobs *self, const GwTestJobKind *kind, gpointer data)
{
  Job *job = g_memdup2 (&(Job){ kind, data, g_cancellable_new () }, sizeof *job);
  g_autoptr (GTask) task = g_task_new (self, job->cancellable, on_done, job);

  cancel_kind (self, kind);
  g_ptr_array_add (self->jobs, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
  announce (self);
}

void
gw_test_jobs_cancel (GwTestJobs *self)
{
  cancel_kind (self, NULL);
  announce (self);
}

gpointer
gw_test_jobs_find (GwTestJobs *self, const GwTestJobKind *kind)
{
  for (guint i = 0; i < self->jobs->len; i++)
    if (((Job *) self->jobs->pdata[i])->kind == kind)
      return ((Job *) self->jobs->pdata[i])->data;
  return NULL;
}

const char *
gw_test_jobs_describe (GwTestJobs *self, double *progress)
{
  const Job *job = self->jobs->len > 0 ? self->jobs->pdata[self->jobs->len - 1] : NULL;

  *progress = job != NULL ? job->kind->get_progress (job->data) : 0;
  return job != NULL ? _ (job->kind->title) : NULL;
}

static void
gw_test_jobs_finalize (GObject *object)
{
  g_ptr_array_unref (GW_TEST_JOBS (object)->jobs);
  G_OBJECT_CLASS (gw_test_jobs_parent_class)->finalize (object);
}

static void
gw_test_jobs_class_init (GwTestJobsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_test_jobs_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TEST_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_test_jobs_init (GwTestJobs *self)
{
  self->jobs = g_ptr_array_new ();
}

GwTestJobs *
gw_workspace_get_test_jobs (GwWorkspace *workspace)
{
  if (g_object_get_data (G_OBJECT (workspace), JOBS_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (workspace), JOBS_KEY, g_object_new (GW_TYPE_TEST_JOBS, NULL),
                            g_object_unref);
  return g_object_get_data (G_OBJECT (workspace), JOBS_KEY);
}
