/* Follows one expectation through one run. */

#pragma once

#include "behaviour/gw-listener.h"
#include "scenario/gw-onlooker.h"
#include "scenario/gw-trial.h"

G_BEGIN_DECLS

typedef struct GwJudge GwJudge;

/* NULL after adding why it makes no sense in that world. All that it is given outlives it. */
GwJudge *gw_judge_new (const GwScenario *scenario,
                       const GwExpectation *expectation,
                       const GwWorld *world,
                       GwOnlooker *onlooker,
                       GwProblems *problems);
void gw_judge_free (GwJudge *self);

/* For GW_TRACE_ENTER and GW_TRACE_EVENT. */
void gw_judge_hear (GwJudge *self, const GwTraceStep *step);
/* Once for each tick, from 0. */
void gw_judge_look (GwJudge *self);
const GwFailure *gw_judge_get_failure (const GwJudge *self);

/* At the world's present tick. It takes `cause`. */
GwFailure *gw_failure_new (const GwWorld *world, GwObjectId object, char *cause);

G_END_DECLS
