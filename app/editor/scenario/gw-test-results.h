/* The last result of each scenario in one window, and whether edits have outdated it.
 *
 * Signals:
 *   changed ()  results have come, or gone stale
 */

#pragma once

#include "kit/gw-workspace.h"
#include "scenario/gw-suite.h"

G_BEGIN_DECLS

#define GW_TYPE_TEST_RESULTS (gw_test_results_get_type ())
G_DECLARE_FINAL_TYPE (GwTestResults, gw_test_results, GW, TEST_RESULTS, GObject)

/* The workspace owns it. */
GwTestResults *gw_workspace_get_test_results (GwWorkspace *workspace);

/* Starts a job that plays those scenarios as they stand, over `n_seeds`, or their own seeds for 0.
 * `is_all` says that the project has no others. */
void
gw_test_results_run (GwTestResults *self, const char *const *paths, guint n_seeds, gboolean is_all);
gboolean gw_test_results_is_running (GwTestResults *self);

/* These two are valid until the next "changed", and NULL before the first run. */
const GwScenarioResult *
gw_test_results_find (GwTestResults *self, const char *path, gboolean *is_stale);
/* Of the last run of all scenarios. */
GwCoverage *gw_test_results_get_coverage (GwTestResults *self, gboolean *is_stale);

/* For what else is made by playing: take an era when it starts, and ask later whether the scenario
 * at `path`, its level or any file that they share has been edited since. */
guint gw_test_results_begin_era (GwTestResults *self);
gboolean gw_test_results_is_outdated (GwTestResults *self,
                                      guint era,
                                      const char *path,
                                      const char *level_path);

/* How a result or a verdict is shown. */
typedef struct
{
  const char *icon;
  const char *css_class;
  const char *label; /* translated */
} GwTestMark;

GwTestMark gw_test_mark_get (gboolean has_run, gboolean passed, gboolean is_stale);
/* Translated: "Failed: 2 of 5 expectations, 20 seeds". `result` may be NULL. */
char *gw_scenario_result_summarise (const GwScenarioResult *result, gboolean is_stale);

/* The parameter of the action "win.open-failure": the scenario's path, the seed, the tick, the
 * object and the message. */
#define GW_FAILURE_TARGET "(ayttus)"
GVariant *gw_failure_make_target (const GwScenarioResult *result,
                                  const GwJudgement *verdict,
                                  const GwFailure *failure);

G_END_DECLS
