/* Runs a project's scenarios over their seeds, on worker threads. The results are the same on any
 * number of those, and refer to no context. */

#pragma once

#include <gio/gio.h>

#include "scenario/gw-trial.h"

G_BEGIN_DECLS

#define GW_SUITE_MAX_JOBS 256
/* Of one expectation; those of the first seeds are kept. */
#define GW_SUITE_MAX_FAILURES 100

/* All zero plays each scenario as it is written, on every processor. */
typedef struct
{
  gboolean has_seed; /* `seed` replaces each scenario's first */
  guint64 seed;
  guint n_seeds; /* replaces each scenario's count, unless it is 0 */
  guint n_jobs;
  gboolean wants_heat;
  const char *heat_who; /* as for gw_heat_new() */
  const char *heat_event;
} GwSuiteOptions;

typedef struct
{
  char *sentence;
  guint line;
  gboolean passed;
  guint n_failed;      /* seeds */
  guint n_tolerated;   /* how many may fail, given its share */
  GPtrArray *failures; /* GwFailures, by seed */
} GwJudgement;

typedef struct
{
  char *path;
  char *level_path; /* or NULL */
  gboolean passed;
  GwProblems *errors; /* why it could not be played, with no nodes; if any, it has no judgements */
  guint64 seed;
  guint n_seeds;
  GPtrArray *judgements; /* a GwJudgement for each expectation, in order */
  GwJudgement *faults;   /* that no behaviour breaks down, and that all input can be given */
  GwHeat *heat;          /* NULL unless it was wanted */
  double seconds_spent;
} GwScenarioResult;

typedef struct GwSuite GwSuite;

/* Takes the project as it stands, unsaved edits included. `paths` are absolute, up to a NULL.
 * After this call the suite does not use `context`. */
GwSuite *gw_suite_new (GwContext *context, const char *const *paths, const GwSuiteOptions *options);
void gw_suite_free (GwSuite *suite);

/* Once, from any thread. It blocks, and gives FALSE only if it was cancelled. */
gboolean gw_suite_run (GwSuite *suite, GCancellable *cancellable);
/* From 0 to 1. Any thread may ask at any time. */
double gw_suite_get_progress (GwSuite *suite);

/* After a whole run: a GwScenarioResult for each path, in order. */
const GPtrArray *gw_suite_get_results (const GwSuite *suite);
/* Of all the project's behaviours. */
GwCoverage *gw_suite_get_coverage (const GwSuite *suite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSuite, gw_suite_free)

G_END_DECLS
