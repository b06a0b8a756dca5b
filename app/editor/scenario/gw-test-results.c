#include "editor/scenario/gw-test-results.h"

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-test-jobs.h"
#include "project/gw-project.h"

#define RESULTS_KEY "gw-test-results"

/* The results that came from it share it. */
typedef struct
{
  GwTestResults *owner;
  GwSuite *suite;
  gboolean is_all;
  guint era;
} Run;

typedef struct
{
  Run *run;
  const GwScenarioResult *result;
} Entry;

/* A new era begins with each run, and an edit outdates the runs of its own era and before. */
struct _GwTestResults
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GHashTable *entries; /* by path */
  Run *last_of_all;

  guint era;
  GHashTable *own_edits; /* the era of the last edit of each level and scenario, by path */
  guint shared_edit;     /* that of any other file */
  guint any_edit;
  gboolean has_news;
};

G_DEFINE_FINAL_TYPE (GwTestResults, gw_test_results, G_TYPE_OBJECT)

static guint changed_signal;

static void
run_clear (gpointer run)
{
  gw_suite_free (((Run *) run)->suite);
}

static void
run_release (gpointer run)
{
  g_rc_box_release_full (run, run_clear);
}

static void
entry_free (gpointer entry)
{
  run_release (((Entry *) entry)->run);
  g_free (entry);
}

static void
run_work (gpointer run, GCancellable *cancellable)
{
  gw_suite_run (((Run *) run)->suite, cancellable);
}

static double
run_get_progress (gpointer run)
{
  return gw_suite_get_progress (((Run *) run)->suite);
}

static void
run_finish (gpointer data)
{
  Run *run = data;
  GwTestResults *self = run->owner;
  const GPtrArray *results = gw_suite_get_results (run->suite);

  for (guint i = 0; i < results->len; i++)
    {
      Entry entry = { g_rc_box_acquire (run), results->pdata[i] };

      g_hash_table_insert (self->entries, g_strdup (entry.result->path),
                           g_memdup2 (&entry, sizeof entry));
    }
  if (run->is_all)
    {
      g_clear_pointer (&self->last_of_all, run_release);
      self->last_of_all = g_rc_box_acquire (run);
    }
  g_signal_emit (self, changed_signal, 0);
}

static const GwTestJobKind run_kind = { N_ ("Running tests"), run_work, run_get_progress,
                                        run_finish, run_release };

guint
gw_test_results_begin_era (GwTestResults *self)
{
  return ++self->era;
}

void
gw_test_results_run (GwTestResults *self, const char *const *paths, guint n_seeds, gboolean is_all)
{
  GwSuiteOptions options = { .n_seeds = n_seeds };
  Run run = { self, gw_suite_new (gw_workspace_get_context (self->workspace), paths, &options),
              is_all, gw_test_results_begin_era (self) };

  gw_test_jobs_start (gw_workspace_get_test_jobs (self->workspace), &run_kind,
                      g_rc_box_dup (sizeof run, &run));
}

gboolean
gw_test_results_is_running (GwTestResults *self)
{
  return gw_test_jobs_find (gw_workspace_get_test_jobs (self->workspace), &run_kind) != NULL;
}

static guint
get_last_edit (GwTestResults *self, const char *path)
{
  return path != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->own_edits, path)) : 0;
}

gboolean
gw_test_results_is_outdated (GwTestResults *self,
                             guint era,
                             const char *path,
                             const char *level_path)
{
  return self->shared_edit >= era || get_last_edit (self, path) >= era ||
         get_last_edit (self, level_path) >= era;
}

const GwScenarioResult *
gw_test_results_find (GwTestResults *self, const char *path, gboolean *is_stale)
{
  const Entry *entry = g_hash_table_lookup (self->entries, path);

  *is_stale = entry != NULL &&
              gw_test_results_is_outdated (self, entry->run->era, path, entry->result->level_path);
  return entry != NULL ? entry->result : NULL;
}

GwCoverage *
gw_test_results_get_coverage (GwTestResults *self, gboolean *is_stale)
{
  *is_stale = self->last_of_all != NULL && self->any_edit >= self->last_of_all->era;
  return self->last_of_all != NULL ? gw_suite_get_coverage (self->last_of_all->suite) : NULL;
}

static void
on_edited (GwTestResults *self, const GwChange *change)
{
  if (change->kind == GW_CHANGE_HISTORY)
    return;

  GwDocument *document = gw_node_get_document (change->node);
  const char *path = gw_document_get_path (document);
  GwFileKind kind = gw_document_classify (document);

  self->any_edit = self->era;
  if (kind != GW_FILE_LEVEL && kind != GW_FILE_SCENARIO)
    {
      self->has_news |= self->shared_edit != self->era;
      self->shared_edit = self->era;
    }
  else if (get_last_edit (self, path) != self->era)
    {
      self->has_news = TRUE;
      g_hash_table_insert (self->own_edits, g_strdup (path), GUINT_TO_POINTER (self->era));
    }
}

static void
on_refreshed (GwTestResults *self)
{
  if (!self->has_news)
    return;
  self->has_news = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
gw_test_results_finalize (GObject *object)
{
  GwTestResults *self = GW_TEST_RESULTS (object);

  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->own_edits);
  g_clear_pointer (&self->last_of_all, run_release);
  G_OBJECT_CLASS (gw_test_results_parent_class)->finalize (object);
}

static void
gw_test_results_class_init (GwTestResultsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_test_results_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_TEST_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gw_test_results_init (GwTestResults *self)
{
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  self->own_edits = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GwTestResults *
gw_workspace_get_test_results (GwWorkspace *workspace)
{
  GwTestResults *self = g_object_get_data (G_OBJECT (workspace), RESULTS_KEY);

  if (self != NULL)
    return self;

  self = g_object_new (GW_TYPE_TEST_RESULTS, NULL);
  self->workspace = workspace;
  g_object_set_data_full (G_OBJECT (workspace), RESULTS_KEY, self, g_object_unref);
  g_signal_connect_object (workspace, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refreshed", G_CALLBACK (on_refreshed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GwTestMark
gw_test_mark_get (gboolean has_run, gboolean passed, gboolean is_stale)
{
  if (!has_run)
    return (GwTestMark){ "content-loading-symbolic", "dim-label", _ ("Not run yet") };
  if (passed)
    return (GwTestMark){ "object-select-symbolic", is_stale ? "dim-label" : "success",
                         is_stale ? _ ("Passed before the last edits") : _ ("Passed") };
  return (GwTestMark){ "dialog-error-symbolic", is_stale ? "dim-label" : "error",
                       is_stale ? _ ("Failed before the last edits") : _ ("Failed") };
}

char *
gw_scenario_result_summarise (const GwScenarioResult *result, gboolean is_stale)
{
  GwTestMark mark = gw_test_mark_get (result != NULL, result != NULL && result->passed, is_stale);
  guint n_failed = 0;

  if (result == NULL)
    return g_strdup (mark.label);
  if (gw_problems_count_errors (result->errors) > 0)
    return g_strdup_printf (_ ("%s: it cannot be played"), mark.label);

  for (guint i = 0; i < result->judgements->len; i++)
    n_failed += !((const GwJudgement *) result->judgements->pdata[i])->passed;

  g_autofree char *seeds = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u seed", "%u seeds", result->n_seeds), result->n_seeds);

  guint n_all = result->judgements->len;

  if (result->passed)
    /* Translators: "Passed", a count, and "20 seeds". */
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s: %u expectation, %s", "%s: %u expectations, %s", n_all),
        mark.label, n_all, seeds);
  if (n_failed == 0)
    /* Translators: "Failed", and "20 seeds". */
    return g_strdup_printf (_ ("%s: a fault in play, %s"), mark.label, seeds);
  /* Translators: "Failed", how many did so, how many there are, and "20 seeds". */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s: %u of %u expectation, %s",
                                       "%s: %u of %u expectations, %s", n_all),
                          mark.label, n_failed, n_all, seeds);
}

GVariant *
gw_failure_make_target (const GwScenarioResult *result,
                        const GwJudgement *verdict,
                        const GwFailure *failure)
{
  g_autofree char *cause = gw_failure_describe (failure);
  g_autofree char *message = g_strconcat (verdict->sentence, "\n", cause, NULL);
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  return g_variant_new ("(^ayttus)", result->path, failure->seed, failure->tick, failure->object,
                        valid);
}
