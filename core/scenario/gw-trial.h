/* One seed of one scenario, played tick by tick in the scenario's own context. Tick T is judged
 * when the world has played T ticks and has been given the input of that time. */

#pragma once

#include "play/gw-recording.h"
#include "scenario/gw-coverage.h"
#include "scenario/gw-heat.h"
#include "scenario/gw-onlooker.h"
#include "scenario/gw-scenario.h"
#include "world/gw-world-start.h"

G_BEGIN_DECLS

/* It refers to no context. */
typedef struct
{
  guint64 seed;
  guint64 tick;
  double seconds;
  GwObjectId object; /* in a world of that seed; or 0 */
  char *object_name; /* or NULL */
  char *cause;       /* translated: "guard: health (0) <= 0", "guard is in Patrol" */
} GwFailure;

GwFailure *gw_failure_copy (const GwFailure *failure);
void gw_failure_free (GwFailure *failure);
/* Translated: "seed 3, tick 150 (5 s): guard is in Patrol". */
char *gw_failure_describe (const GwFailure *failure);

/* What a trial adds to as it plays; either may be NULL. */
typedef struct
{
  GwCoverage *coverage;
  GwHeat *heat;
} GwTally;

typedef struct GwTrial GwTrial;

/* NULL after adding the errors of the level, or of names that it does not know. The scenario was
 * read with no errors, and outlives the trial. `tally` may be NULL. A context plays one trial at a
 * time. */
GwTrial *
gw_trial_new (const GwScenario *scenario, guint64 seed, const GwTally *tally, GwProblems *problems);
/* The same on the scenario's level, loaded with no errors. Many trials may share it, and `spare`,
 * which may be NULL. */
GwTrial *gw_trial_new_on_level (const GwScenario *scenario,
                                GwLevel *level,
                                GwSpareGrids *spare,
                                guint64 seed,
                                const GwTally *tally,
                                GwProblems *problems);
void gw_trial_free (GwTrial *trial);

/* Judges the next tick, which at first is 0. FALSE, with nothing done, after the last. */
gboolean gw_trial_step (GwTrial *trial);
/* In ticks. */
guint64 gw_trial_get_length (const GwTrial *trial);
/* Before the first step it has the starting values and no input, so its save starts the same run in
 * another world. */
GwWorld *gw_trial_get_world (const GwTrial *trial);
GwOnlooker *gw_trial_get_onlooker (const GwTrial *trial);

/* The GwTimedInputs that it has given so far. Their texts are its context's. */
GArray *gw_trial_get_input (const GwTrial *trial);

/* Why the expectation with that index has failed, or NULL if it has not, so far. */
const GwFailure *gw_trial_get_failure (const GwTrial *trial, guint index);
/* The first fault of a behaviour, or input that could not be given; or NULL. */
const GwFailure *gw_trial_get_fault (const GwTrial *trial);

/* NULL after adding why not. */
GwLevel *gw_scenario_load_level (const GwScenario *scenario, GwProblems *problems);
/* One to look at, but not to play; NULL if the level has errors. */
GwWorld *gw_scenario_make_world_for_checking (const GwScenario *scenario);
/* Whether the scenario's level knows what a heat map is to count. The error's message is the cause
 * alone. */
gboolean gw_scenario_check_heat (const GwScenario *scenario, const GwHeat *heat, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwFailure, gw_failure_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTrial, gw_trial_free)

G_END_DECLS
