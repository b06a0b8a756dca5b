/* A plan as the page shows it, or why there is none; and the search for one, on another thread. */

#pragma once

#include <gio/gio.h>

#include "../gw-planner-search.h"

G_BEGIN_DECLS

typedef struct
{
  GwPlanStatus status;
  guint n_states;
  char *explanation; /* or NULL */
  char *cause;       /* of the first condition that is out of reach; or NULL */

  /* For GW_PLAN_FOUND. */
  const GwPlanGoal *goal;
  double cost;
  guint n_steps;
  GwPlanStep *steps;
  GwNode **operators; /* of each step */
  /* The start, then each step, as its name, what it changes and the whole state, a line each. */
  GStrv rows;
} GwPlannerAnswer;

GwPlannerAnswer *gw_planner_answer_new (const GwPlanModel *model,
                                        const GwPlanValue *start,
                                        const GwPlanResult *result);
void gw_planner_answer_free (GwPlannerAnswer *answer);

/* The task's result is an answer, unless it was cancelled. */
GTask *gw_planner_answer_search (gpointer owner,
                                 GwPlanModel *model,
                                 const GwPlanQuery *query,
                                 GAsyncReadyCallback done);
/* How many states that task has found so far. */
guint gw_planner_answer_get_progress (GTask *task);

G_END_DECLS
