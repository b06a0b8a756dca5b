#include "scenario/gw-suite.h"

#include <glib/gi18n-lib.h>

#include "project/gw-project.h"
#include "project/gw-snapshot.h"
#include "scenario/gw-scenario-format.h"

struct GwSuite
{
  GwSnapshot *snapshot;
  GwSuiteOptions options;
  GPtrArray *results;
  GwCoverage *coverage;
  GCancellable *cancellable;

  GMutex mutex; /* for the rest, and for the results and the coverage while workers run */
  guint next_result;
  guint next_seed;
  guint64 n_steps;
  guint64 n_steps_done;
};

typedef struct
{
  GwSuite *suite;
  GwContext *context;
  GwCoverage *coverage;
  const GwScenarioResult *in_hand;
  GwScenario *scenario; /* of that; NULL if it cannot be read */
} Worker;

static GwJudgement *
judgement_new (char *sentence, guint line)
{
  GwJudgement *judgement = g_new0 (GwJudgement, 1);

  judgement->sentence = sentence;
  judgement->line = line;
  judgement->passed = TRUE;
  judgement->failures = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_failure_free);
  return judgement;
}

static void
judgement_free (gpointer data)
{
  GwJudgement *judgement = data;

  g_free (judgement->sentence);
  g_ptr_array_unref (judgement->failures);
  g_free (judgement);
}

static GwScenarioResult *
result_new (const char *path, const GwSuiteOptions *options)
{
  GwScenarioResult *result = g_new0 (GwScenarioResult, 1);

  result->path = g_strdup (path);
  result->errors = gw_problems_new ();
  result->judgements = g_ptr_array_new_with_free_func (judgement_free);
  result->faults = judgement_new (g_strdup (_ ("It plays to the end with no fault")), 0);
  if (options->wants_heat)
    result->heat = gw_heat_new (options->heat_who, options->heat_event);
  return result;
}

static void
result_free (gpointer data)
{
  GwScenarioResult *result = data;

  g_free (result->path);
  g_free (result->level_path);
  gw_problems_free (result->errors);
  g_ptr_array_unref (result->judgements);
  judgement_free (result->faults);
  gw_heat_free (result->heat);
  g_free (result);
}

GwSuite *
gw_suite_new (GwContext *context, const char *const *paths, const GwSuiteOptions *options)
{
  GwSuite *suite = g_new0 (GwSuite, 1);
  g_autoptr (GPtrArray) unwanted = g_ptr_array_new ();

  suite->snapshot = gw_snapshot_new (context, unwanted);
  suite->options = *options;
  suite->options.heat_who = suite->options.heat_event = NULL;
  suite->results = g_ptr_array_new_with_free_func (result_free);
  suite->coverage = gw_coverage_new ();
  g_mutex_init (&suite->mutex);
  for (guint i = 0; paths[i] != NULL; i++)
    g_ptr_array_add (suite->results, result_new (paths[i], options));
  return suite;
}

void
gw_suite_free (GwSuite *suite)
{
  if (suite == NULL)
    return;
  gw_snapshot_free (suite->snapshot);
  g_ptr_array_unref (suite->results);
  gw_coverage_free (suite->coverage);
  g_mutex_clear (&suite->mutex);
  g_free (suite);
}

static void
keep_errors (GwScenarioResult *result, const GwProblems *problems)
{
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    {
      GwProblem problem = *gw_problems_get (problems, i);

      problem.node = NULL;
      if (problem.severity == GW_SEVERITY_ERROR)
        gw_problems_add_copy (result->errors, &problem);
    }
}

static gboolean
is_playable (const GwScenarioResult *result)
{
  return gw_problems_get_length (result->errors) == 0;
}

/* NULL if it has errors of form. */
static GwScenario *
read_scenario (GwContext *context, const char *path, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (context, path, &error);
  g_autoptr (GwScenario) scenario = document != NULL ? gw_scenario_read (document, problems) : NULL;

  if (document == NULL)
    gw_problems_add_error (problems, path, error);
  return gw_problems_count_errors (problems) == 0 ? g_steal_pointer (&scenario) : NULL;
}

/* Gives the steps of all its seeds. */
static guint64
prepare (const GwSuiteOptions *options, GwContext *context, GwScenarioResult *result)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwScenario) scenario = read_scenario (context, result->path, problems);
  GwDocument *document = gw_context_find_document (context, result->path);

  if (document != NULL)
    gw_scenario_check (document, problems);
  keep_errors (result, problems);
  if (scenario == NULL)
    return 0;

  result->level_path = g_strdup (scenario->level_path);
  result->seed = options->has_seed ? options->seed : scenario->seed;
  result->n_seeds = options->n_seeds > 0 ? options->n_seeds : scenario->n_seeds;
  if (!is_playable (result))
    return 0;

  GW_FOR_EACH_ITEM (const GwExpectation, expectation, scenario->expectations)
    {
      GwJudgement *judgement = judgement_new (gw_expectation_describe (expectation),
                                              gw_node_get_line (expectation->node));

      if (expectation->share > 0)
        judgement->n_tolerated = (guint) ((1 - expectation->share) * result->n_seeds + 1e-6);
      g_ptr_array_add (result->judgements, judgement);
    }
  return result->n_seeds *
         (gw_seconds_to_ticks (scenario->seconds, gw_context_get_settings (context)->tick_rate) +
          1);
}

/* NULL when all are taken. */
static GwScenarioResult *
take_seed (GwSuite *suite, guint64 *seed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->mutex);

  for (; suite->next_result < suite->results->len; suite->next_result++, suite->next_seed = 0)
    {
      GwScenarioResult *result = suite->results->pdata[suite->next_result];

      if (is_playable (result) && suite->next_seed < result->n_seeds)
        {
          *seed = result->seed + suite->next_seed++;
          return result;
        }
    }
  return NULL;
}

/* Seeds end in any order, and may count on past the highest number. */
static void
add_failure (GwJudgement *judgement, const GwFailure *failure, guint64 first_seed)
{
  GPtrArray *failures = judgement->failures;
  guint index = failures->len;

  if (failure == NULL)
    return;

  while (index > 0 && ((const GwFailure *) failures->pdata[index - 1])->seed - first_seed >
                          failure->seed - first_seed)
    index--;
  g_ptr_array_insert (failures, (int) index, gw_failure_copy (failure));
  if (failures->len > GW_SUITE_MAX_FAILURES)
    g_ptr_array_set_size (failures, GW_SUITE_MAX_FAILURES);
  judgement->passed = ++judgement->n_failed <= judgement->n_tolerated;
}

static void
add_trial (GwScenarioResult *result, const GwTrial *trial, const GwHeat *heat)
{
  for (guint i = 0; i < result->judgements->len; i++)
    add_failure (result->judgements->pdata[i], gw_trial_get_failure (trial, i), result->seed);
  add_failure (result->faults, gw_trial_get_fault (trial), result->seed);
  if (heat != NULL)
    gw_heat_merge (result->heat, heat);
}

static void
play_trial (GwSuite *suite, GwTrial *trial)
{
  enum
  {
    STEPS_AT_ONCE = 16
  };
  guint count = STEPS_AT_ONCE;

  while (count == STEPS_AT_ONCE)
    {
      count = 0;
      while (count < STEPS_AT_ONCE && !g_cancellable_is_cancelled (suite->cancellable) &&
             gw_trial_step (trial))
        count++;

      g_mutex_lock (&suite->mutex);
      suite->n_steps_done += count;
      g_mutex_unlock (&suite->mutex);
    }
}

static void
play_seed (Worker *worker, GwScenarioResult *result, guint64 seed)
{
  GwSuite *suite = worker->suite;
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwHeat) heat = NULL;
  g_autoptr (GwTrial) trial = NULL;

  if (worker->in_hand != result)
    {
      gw_scenario_free (worker->scenario);
      worker->scenario = read_scenario (worker->context, result->path, problems);
      worker->in_hand = result;
    }
  if (result->heat != NULL)
    heat = gw_heat_new (gw_heat_get_who (result->heat), gw_heat_get_event (result->heat));
  if (worker->scenario != NULL)
    trial = gw_trial_new (worker->scenario, seed, &(GwTally){ worker->coverage, heat }, problems);
  if (trial != NULL)
    play_trial (suite, trial);

  g_mutex_lock (&suite->mutex);
  keep_errors (result, problems);
  if (trial != NULL)
    add_trial (result, trial, heat);
  result->seconds_spent += (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  g_mutex_unlock (&suite->mutex);
}

static void
work_in (GwSuite *suite, GwContext *context)
{
  g_autoptr (GwCoverage) coverage = gw_coverage_new ();
  Worker worker = { suite, context, coverage };
  GwScenarioResult *result;
  guint64 seed;

  while (!g_cancellable_is_cancelled (suite->cancellable) &&
         (result = take_seed (suite, &seed)) != NULL)
    play_seed (&worker, result, seed);
  gw_scenario_free (worker.scenario);

  g_mutex_lock (&suite->mutex);
  gw_coverage_merge (suite->coverage, coverage);
  g_mutex_unlock (&suite->mutex);
}

static gpointer
work (gpointer data)
{
  GwSuite *suite = data;
  g_autoptr (GwContext) context = gw_snapshot_open (suite->snapshot);

  work_in (suite, context);
  return NULL;
}

static void
play_all (GwSuite *suite, GwContext *context, guint64 n_trials)
{
  guint n_jobs = suite->options.n_jobs > 0 ? suite->options.n_jobs : g_get_num_processors ();
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  /* The others do the work of a thread that the system refuses. */
  for (guint i = 1; i < n_jobs && i < n_trials && i < GW_SUITE_MAX_JOBS; i++)
    {
      GThread *thread = g_thread_try_new ("scenario", work, suite, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }
  work_in (suite, context);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

static void
conclude (GwScenarioResult *result)
{
  if (!is_playable (result))
    g_ptr_array_set_size (result->judgements, 0);
  result->passed = is_playable (result) && result->faults->passed;
  for (guint i = 0; i < result->judgements->len; i++)
    result->passed &= ((const GwJudgement *) result->judgements->pdata[i])->passed;
}

gboolean
gw_suite_run (GwSuite *suite, GCancellable *cancellable)
{
  g_autoptr (GwContext) context = gw_snapshot_open (suite->snapshot);
  guint64 n_steps = 0;
  guint64 n_trials = 0;

  suite->cancellable = cancellable;
  gw_coverage_add_project (suite->coverage, context);
  for (guint i = 0; i < suite->results->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      GwScenarioResult *result = suite->results->pdata[i];

      n_steps += prepare (&suite->options, context, result);
      n_trials += result->n_seeds;
    }

  g_mutex_lock (&suite->mutex);
  suite->n_steps = n_steps;
  g_mutex_unlock (&suite->mutex);
  play_all (suite, context, n_trials);

  for (guint i = 0; i < suite->results->len; i++)
    conclude (suite->results->pdata[i]);
  return !g_cancellable_is_cancelled (cancellable);
}

double
gw_suite_get_progress (GwSuite *suite)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->mutex);

  return suite->n_steps > 0 ? MIN (1, (double) suite->n_steps_done / (double) suite->n_steps) : 0;
}

const GPtrArray *
gw_suite_get_results (const GwSuite *suite)
{
  return suite->results;
}

GwCoverage *
gw_suite_get_coverage (const GwSuite *suite)
{
  return suite->coverage;
}
