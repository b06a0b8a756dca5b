/* A search for a plan, from any state, in slices.
 *
 * What it has done depends only on its query and on how many states it has expanded, however that
 * was sliced. So a search is saved as those two, and restored by running it again. */

#pragma once

#include "gw-planner.h"

G_BEGIN_DECLS

typedef enum
{
  GW_PLAN_SEARCHING,
  GW_PLAN_FOUND,
  GW_PLAN_NONE,    /* no plan exists */
  GW_PLAN_GAVE_UP, /* at a limit; one may exist */
} GwPlanStatus;

typedef struct
{
  const GwPlanValue *start;
  const GwPlanGoal *goal; /* NULL for whichever is nearest */
  GwPlanMethod method;
  guint limit;              /* the most states that it may keep */
  const GwPlanStep *barred; /* steps that it may not use */
  guint n_barred;
} GwPlanQuery;

/* A goal's clause that nothing can bring about. */
typedef struct
{
  const GwPlanGoal *goal;
  const GwPlanClause *clause;
} GwPlanObstacle;

typedef struct
{
  GwPlanStatus status;
  guint n_expanded;
  guint n_states; /* kept so far, up to the limit */

  /* For GW_PLAN_FOUND. There are no steps if the goal holds at the start. */
  const GwPlanGoal *goal;
  double cost;
  guint n_steps;
  GwPlanStep *steps;

  /* For GW_PLAN_NONE. A goal has none if its clauses can each hold, but not together. */
  guint n_obstacles;
  GwPlanObstacle *obstacles;

  /* For GW_PLAN_GAVE_UP: it ran out of room for steps or states before the query's limit. */
  gboolean is_too_big;
} GwPlanResult;

typedef struct GwPlanSearch GwPlanSearch;

/* Quick: the work starts with the first run. It copies the query and keeps the model. */
GwPlanSearch *gw_plan_search_new (GwPlanModel *model, const GwPlanQuery *query);
void gw_plan_search_free (GwPlanSearch *search);
/* Expands at most `budget` more states. To cancel a search, run it no more. */
GwPlanStatus gw_plan_search_run (GwPlanSearch *search, guint budget);
/* It belongs to the search, and is up to date after each run. */
const GwPlanResult *gw_plan_search_get_result (const GwPlanSearch *search);

/* For people, translated and in lower case: why there is no plan, or that the search gave up. NULL
 * for any other status. */
char *gw_plan_result_explain (const GwPlanResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlanSearch, gw_plan_search_free)

G_END_DECLS
