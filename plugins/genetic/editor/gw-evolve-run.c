#include "gw-evolve-run.h"

#include <math.h>

#include "document/gw-undo.h"
#include "table/gw-table-dataset.h"

#define REPORT_INTERVAL_MS 100
#define KEEPING_INTERVAL (30 * G_TIME_SPAN_SECOND)

typedef struct
{
  GArray *history; /* GwGenerationStats, which hold their champions */
  GPtrArray *population;
  GwIndividual *best;
  double progress;
  double lowest; /* these two of any fitness so far, or NaN */
  double highest;
  gboolean is_finished;
  guint64 n_unfit;
  char *unfit_cause;
} Report;

struct _GwEvolveRun
{
  GObject parent_instance;

  GwDocument *document;
  guint64 revision;
  GwEvolution *evolution;
  char *last_run_path;
  GCancellable *cancellable;
  GThread *thread;
  guint report_source;
  Report shown;
  guint n_in_hand;

  /* The thread's alone, while there is one. */
  GwEvolver *evolver;
  guint n_posted;
  GError *error;

  GMutex mutex;
  Report posted; /* its history has only the generations that are not shown yet */
  int has_ended; /* atomic */
};

G_DEFINE_FINAL_TYPE (GwEvolveRun, gw_evolve_run, G_TYPE_OBJECT)

static guint changed_signal;

static void
report_set_latest (Report *report, GPtrArray *population, const GwIndividual *best)
{
  g_clear_pointer (&report->population, g_ptr_array_unref);
  g_clear_pointer (&report->best, gw_individual_unref);
  report->population = population != NULL ? g_ptr_array_ref (population) : NULL;
  report->best = best != NULL ? gw_individual_ref (best) : NULL;
}

static void
report_clear (Report *report)
{
  for (guint i = 0; i < report->history->len; i++)
    g_clear_pointer (&g_array_index (report->history, GwGenerationStats, i).champion,
                     gw_individual_unref);
  g_array_unref (report->history);
  report_set_latest (report, NULL, NULL);
  g_free (report->unfit_cause);
}

static void
report_cover (Report *report, double fitness)
{
  report->lowest = fmin (report->lowest, fitness);
  report->highest = fmax (report->highest, fitness);
}

static void
post (GwEvolveRun *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const GError *unfit = gw_evolver_get_unfit (self->evolver, &self->posted.n_unfit);
  const GPtrArray *population = gw_evolver_get_population (self->evolver);

  for (guint i = 0; i < population->len; i++)
    report_cover (&self->posted, ((const GwIndividual *) population->pdata[i])->fitness);
  if (unfit != NULL && self->posted.unfit_cause == NULL)
    self->posted.unfit_cause = g_strdup (unfit->message);
  while (self->n_posted < gw_evolver_get_generation (self->evolver))
    {
      GwGenerationStats stats = *gw_evolver_get_stats (self->evolver, ++self->n_posted);

      if (stats.champion != NULL)
        gw_individual_ref (stats.champion);
      g_array_append_val (self->posted.history, stats);
      /* A checkpoint keeps no more of its earlier generations. */
      report_cover (&self->posted, stats.best);
      report_cover (&self->posted, stats.mean);
    }
  report_set_latest (&self->posted, gw_evolver_get_population (self->evolver),
                     gw_evolver_get_best (self->evolver));
  self->posted.progress = gw_evolver_get_progress (self->evolver);
  self->posted.is_finished = gw_evolver_is_finished (self->evolver);
}

/* Returns whether there was any. */
static gboolean
take_news (GwEvolveRun *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GArray *news = self->posted.history;

  if (news->len == 0)
    return FALSE;

  g_array_append_vals (self->shown.history, news->data, news->len);
  g_array_set_size (news, 0);
  report_set_latest (&self->shown, self->posted.population, self->posted.best);
  self->shown.progress = self->posted.progress;
  self->shown.lowest = self->posted.lowest;
  self->shown.highest = self->posted.highest;
  self->shown.is_finished = self->posted.is_finished;
  self->shown.n_unfit = self->posted.n_unfit;
  if (self->shown.unfit_cause == NULL)
    self->shown.unfit_cause = g_strdup (self->posted.unfit_cause);
  return TRUE;
}

/* Nobody asked for it, so a failure is no reason to stop or to complain. */
static void
keep_as_last_run (GwEvolveRun *self)
{
  g_autofree char *folder = g_path_get_dirname (self->last_run_path);

  if (gw_evolver_get_generation (self->evolver) > 0 && g_mkdir_with_parents (folder, 0700) == 0)
    gw_evolver_save_file (self->evolver, self->last_run_path, NULL);
}

static gpointer
work (gpointer data)
{
  GwEvolveRun *self = data;
  gint64 last_kept = g_get_monotonic_time ();

  while (!gw_evolver_is_finished (self->evolver) &&
         gw_evolver_step (self->evolver, self->cancellable, &self->error))
    {
      post (self);
      if (g_get_monotonic_time () - last_kept >= KEEPING_INTERVAL)
        {
          keep_as_last_run (self);
          last_kept = g_get_monotonic_time ();
        }
    }
  if (g_cancellable_is_cancelled (self->cancellable))
    g_clear_error (&self->error);
  keep_as_last_run (self);
  g_atomic_int_set (&self->has_ended, TRUE);
  return NULL;
}

static void
join (GwEvolveRun *self)
{
  g_thread_join (g_steal_pointer (&self->thread));
  g_clear_handle_id (&self->report_source, g_source_remove);
  self->n_in_hand = 0;
  take_news (self);
}

static gboolean
report (gpointer data)
{
  g_autoptr (GwEvolveRun) self = g_object_ref (data);
  guint n_before = self->n_in_hand;
  gboolean has_news;

  self->report_source = 0;
  if (g_atomic_int_get (&self->has_ended))
    join (self);
  has_news = self->thread == NULL || take_news (self);
  self->n_in_hand = gw_evolver_count_in_hand (self->evolver);
  if (has_news || self->n_in_hand != n_before)
    g_signal_emit (self, changed_signal, 0);

  /* Counted from now: a report that took longer than the interval would leave no time to draw. */
  if (self->thread != NULL && self->report_source == 0)
    self->report_source = g_timeout_add (REPORT_INTERVAL_MS, report, self);
  return G_SOURCE_REMOVE;
}

void
gw_evolve_run_start (GwEvolveRun *self)
{
  g_return_if_fail (self->thread == NULL);

  g_clear_error (&self->error);
  g_cancellable_reset (self->cancellable);
  self->has_ended = FALSE;
  self->thread = g_thread_new ("evolution", work, self);
  self->report_source = g_timeout_add (REPORT_INTERVAL_MS, report, self);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_evolve_run_cancel (GwEvolveRun *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
gw_evolve_run_stop (GwEvolveRun *self)
{
  gw_evolve_run_cancel (self);
  if (self->thread != NULL)
    join (self);
}

void
gw_evolve_run_settle (GwEvolveRun *self)
{
  if (!gw_evolve_run_is_stopping (self))
    return;
  join (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
restore (GTask *task, gpointer source, gpointer checkpoint, GCancellable *cancellable)
{
  GwEvolveRun *self = source;
  GError *error = NULL;

  if (gw_evolver_restore (self->evolver, checkpoint, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
gw_evolve_run_restore_async (GwEvolveRun *self,
                             GBytes *checkpoint,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_task_data (task, g_bytes_ref (checkpoint), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, restore);
}

gboolean
gw_evolve_run_restore_finish (GwEvolveRun *self, GAsyncResult *result, GError **error)
{
  if (!g_task_propagate_boolean (G_TASK (result), error))
    return FALSE;
  post (self);
  take_news (self);
  return TRUE;
}

GBytes *
gw_evolve_run_save (GwEvolveRun *self)
{
  return gw_evolver_save (self->evolver);
}

gboolean
gw_evolve_run_save_file (GwEvolveRun *self, const char *path, GError **error)
{
  return gw_evolver_save_file (self->evolver, path, error);
}

char *
gw_evolve_get_last_run_path (const GwDocument *document)
{
  g_autofree char *name =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, gw_document_get_path (document), -1);

  return g_build_filename (g_get_user_cache_dir (), "gridwit", "evolutions", name, NULL);
}

gboolean
gw_evolve_run_is_running (GwEvolveRun *self)
{
  return self->thread != NULL;
}

gboolean
gw_evolve_run_is_stopping (GwEvolveRun *self)
{
  return self->thread != NULL && g_cancellable_is_cancelled (self->cancellable);
}

gboolean
gw_evolve_run_is_finished (GwEvolveRun *self)
{
  return self->shown.is_finished;
}

gboolean
gw_evolve_run_is_stale (GwEvolveRun *self)
{
  return gw_document_get_revision (self->document) != self->revision;
}

const char *
gw_evolve_run_get_failure (GwEvolveRun *self)
{
  return self->thread == NULL && self->error != NULL ? self->error->message : NULL;
}

guint64
gw_evolve_run_count_unfit (GwEvolveRun *self, const char **cause)
{
  *cause = self->shown.unfit_cause;
  return self->shown.n_unfit;
}

double
gw_evolve_run_get_progress (GwEvolveRun *self)
{
  const GwEvolverSettings *settings = &self->evolution->settings;
  double generations = settings->generations > 0 ? settings->generations : INFINITY;
  double evaluations = settings->evaluations > 0 ? (double) settings->evaluations : INFINITY;

  return fmin (1, self->shown.progress +
                      self->n_in_hand / fmin (generations * settings->population, evaluations));
}

guint
gw_evolve_run_count_in_hand (GwEvolveRun *self)
{
  return self->n_in_hand;
}

double
gw_evolve_run_clamp_fitness (GwEvolveRun *self, double fitness)
{
  return CLAMP (fitness, self->shown.lowest, self->shown.highest);
}

const GwEvolution *
gw_evolve_run_get_evolution (GwEvolveRun *self)
{
  return self->evolution;
}

const GArray *
gw_evolve_run_get_history (GwEvolveRun *self)
{
  return self->shown.history;
}

GPtrArray *
gw_evolve_run_get_population (GwEvolveRun *self)
{
  return self->shown.population;
}

const GwIndividual *
gw_evolve_run_get_best (GwEvolveRun *self)
{
  return self->shown.best;
}

/* From the open document, which may have edits that its file has not. */
static GwDataset *
read_dataset (const char *path, gpointer context, GError **error)
{
  GwDocument *document = gw_context_open (context, path, error);
  const char *text = document != NULL ? gw_node_get (gw_document_get_root (document), NULL) : NULL;
  g_autoptr (GwTable) table = NULL;

  if (document == NULL)
    return NULL;
  if (text == NULL)
    text = "";
  table = gw_table_parse (path, text, strlen (text), NULL, error);
  return table != NULL ? gw_table_to_dataset (table, error) : NULL;
}

GwEvolveRun *
gw_evolve_run_new (GwDocument *document, GError **error)
{
  g_autoptr (GwEvolveRun) self = g_object_new (GW_TYPE_EVOLVE_RUN, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  self->document = document;
  self->revision = gw_document_get_revision (document);
  self->last_run_path = gw_evolve_get_last_run_path (document);
  self->evolution =
      gw_evolution_read (document, read_dataset, gw_document_get_context (document), problems);
  if (!gw_problems_propagate (problems, error))
    return NULL;

  self->evolver = gw_evolution_start (self->evolution, 0, error);
  return self->evolver != NULL ? g_steal_pointer (&self) : NULL;
}

static void
gw_evolve_run_finalize (GObject *object)
{
  GwEvolveRun *self = GW_EVOLVE_RUN (object);

  gw_evolve_run_stop (self);
  report_clear (&self->shown);
  report_clear (&self->posted);
  g_clear_pointer (&self->evolver, gw_evolver_free);
  g_clear_pointer (&self->evolution, gw_evolution_free);
  g_clear_error (&self->error);
  g_object_unref (self->cancellable);
  g_mutex_clear (&self->mutex);
  g_free (self->last_run_path);
  G_OBJECT_CLASS (gw_evolve_run_parent_class)->finalize (object);
}

static void
gw_evolve_run_class_init (GwEvolveRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_evolve_run_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_EVOLVE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_evolve_run_init (GwEvolveRun *self)
{
  g_mutex_init (&self->mutex);
  self->posted.lowest = self->posted.highest = NAN;
  self->cancellable = g_cancellable_new ();
  self->shown.history = g_array_new (FALSE, FALSE, sizeof (GwGenerationStats));
  self->posted.history = g_array_new (FALSE, FALSE, sizeof (GwGenerationStats));
}
