/* Which goal an agent follows, the search for its plan, and the steps that it shuns. */

#include "gw-planner-agent.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The wait after a failure doubles so many times. */
#define MAX_DOUBLINGS 5
/* Clocks are sums of fractions. */
#define TOLERANCE 1e-9

gboolean
gw_plan_leads_to (const GwPlanModel *model,
                  const GwPlanValue *start,
                  const GwPlanStep *steps,
                  guint n_steps,
                  const GwPlanGoal *goal)
{
  g_autofree GwPlanValue *state = gw_plan_state_copy (model, start);

  for (guint i = 0; i < n_steps && gw_plan_step_take (model, steps[i], state, NULL); i++)
    if (gw_plan_condition_holds (&goal->when, NULL, state))
      return TRUE;
  return FALSE;
}

void
gw_plan_agent_stop_search (GwPlanAgent *agent)
{
  g_clear_pointer (&agent->search, gw_plan_search_free);
  g_clear_pointer (&agent->sought_from, g_free);
  agent->sought = NULL;
  agent->n_expanded = 0;
}

void
gw_plan_agent_forget_verdicts (GwPlanAgent *agent)
{
  for (guint i = 0; i < agent->mind.model->n_goals; i++)
    g_clear_pointer (&agent->verdicts[i].facts, g_free);
}

GwPlanSetback *
gw_plan_agent_find_setback (GwPlanAgent *agent, GwPlanStep step, gboolean create)
{
  for (guint i = 0; i < agent->setbacks->len; i++)
    if (g_array_index (agent->setbacks, GwPlanSetback, i).step == step)
      return &g_array_index (agent->setbacks, GwPlanSetback, i);
  if (!create)
    return NULL;

  g_array_append_vals (agent->setbacks, &(GwPlanSetback){ step }, 1);
  return &g_array_index (agent->setbacks, GwPlanSetback, agent->setbacks->len - 1);
}

void
gw_plan_agent_forgive (GwPlanAgent *agent, GwPlanStep step)
{
  const GwPlanSetback *setback = gw_plan_agent_find_setback (agent, step, FALSE);

  if (setback != NULL)
    g_array_remove_index (agent->setbacks, setback - (GwPlanSetback *) agent->setbacks->data);
}

/* A behaviour that another runs must be able to fail, so its bars are for good. */
void
gw_plan_agent_bar (GwInstance *instance, GwPlanStep step)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanSetback *setback = gw_plan_agent_find_setback (agent, step, TRUE);
  double wait = program->retry * (1U << MIN (setback->n_failures, MAX_DOUBLINGS));

  setback->n_failures++;
  setback->is_barred = TRUE;
  setback->until = gw_instance_is_nested (instance)
                       ? INFINITY
                       : gw_agent_get_time (gw_instance_get_agent (instance)) + wait;
  gw_plan_agent_stop_search (agent);
}

/* Not during a search, which would then have to start again. */
void
gw_plan_agent_lift_bars (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);

  for (guint i = 0; agent->sought == NULL && i < agent->setbacks->len; i++)
    {
      GwPlanSetback *setback = &g_array_index (agent->setbacks, GwPlanSetback, i);

      if (setback->is_barred &&
          setback->until <= gw_agent_get_time (gw_instance_get_agent (instance)) + TOLERANCE)
        {
          setback->is_barred = FALSE;
          gw_plan_agent_forget_verdicts (agent);
        }
    }
}

GwPlanSearch *
gw_plan_agent_new_search (GwInstance *instance, const GwPlanGoal *goal, const GwPlanValue *start)
{
  const GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanModel *model = agent->mind.model;
  g_autofree GwPlanStep *barred = g_new (GwPlanStep, agent->setbacks->len);
  GwPlanQuery query = { start, goal, model->method, model->limit, barred };

  for (guint i = 0; i < agent->setbacks->len; i++)
    if (g_array_index (agent->setbacks, GwPlanSetback, i).is_barred)
      barred[query.n_barred++] = g_array_index (agent->setbacks, GwPlanSetback, i).step;
  return gw_plan_search_new (model, &query);
}

/* The most urgent unmet goal above `least`, of those with a verdict or of those without. The goal
 * that is sought wins a tie, and otherwise the first. */
static const GwPlanGoal *
find_most_urgent (GwInstance *instance, double least, gboolean has_verdict)
{
  const GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  const GwPlanGoal *best = NULL;

  for (guint i = 0; i < mind->model->n_goals; i++)
    {
      const GwPlanGoal *goal = &mind->model->goals[i];
      double urgency;

      if ((agent->verdicts[i].facts != NULL) != has_verdict ||
          (mind->steps != NULL && goal == mind->goal) ||
          gw_plan_condition_holds (&goal->when, NULL, mind->facts))
        continue;
      urgency = gw_plan_agent_get_urgency (instance, goal);
      if (urgency > least || (urgency == least && best != NULL && goal == agent->sought))
        {
          best = goal;
          least = urgency;
        }
    }
  return best;
}

/* Returns what is left of the budget. A search costs at least 1, however soon it ends. */
static guint
run_search (GwInstance *instance, guint budget)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  guint n_before = agent->n_expanded;

  if (agent->search == NULL)
    {
      agent->search = gw_plan_agent_new_search (instance, agent->sought, agent->sought_from);
      if (n_before > 0)
        gw_plan_search_run (agent->search, n_before);
    }
  gw_plan_search_run (agent->search, budget);
  agent->n_expanded = gw_plan_search_get_result (agent->search)->n_expanded;
  return budget - CLAMP (agent->n_expanded - n_before, 1, budget);
}

static void
pass_verdict (GwInstance *instance, const GwPlanResult *result)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);

  if (gw_instance_is_logging (instance) && agent->mind.steps == NULL)
    {
      g_autofree char *reason = gw_plan_result_explain (result);
      /* Translators: a goal's name, and why there is no plan for it. */
      g_autofree char *text = g_strdup_printf (_ ("goal “%s”: %s"), agent->sought->name, reason);

      gw_instance_log (instance, agent->sought->node, text);
    }
  agent->verdicts[agent->sought->index] =
      (GwPlanVerdict){ g_steal_pointer (&agent->sought_from), result->status == GW_PLAN_GAVE_UP };
}

static void
forget_stale_verdicts (GwPlanAgent *agent)
{
  const GwPlanMind *mind = &agent->mind;

  for (guint i = 0; i < mind->model->n_goals; i++)
    if (agent->verdicts[i].facts != NULL &&
        !gw_plan_states_equal (mind->model, agent->verdicts[i].facts, mind->facts))
      g_clear_pointer (&agent->verdicts[i].facts, g_free);
}

GwPlanSearch *
gw_plan_agent_deliberate (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  double least = mind->steps != NULL ? gw_plan_agent_get_urgency (instance, mind->goal) : 0;
  guint budget = program->budget;

  /* Verdicts stand until every goal has had its turn, or else a hopeless one would starve the rest
   * in a world that keeps changing. */
  if (agent->sought == NULL)
    forget_stale_verdicts (agent);

  for (;;)
    {
      const GwPlanGoal *goal = find_most_urgent (instance, least, FALSE);
      const GwPlanResult *result;
      GwPlanSearch *found = NULL;

      if (goal != agent->sought)
        {
          gw_plan_agent_stop_search (agent);
          agent->sought = goal;
          agent->sought_from = goal != NULL ? gw_plan_state_copy (mind->model, mind->facts) : NULL;
        }
      if (goal == NULL || budget == 0)
        return NULL;

      budget = run_search (instance, budget);
      result = gw_plan_search_get_result (agent->search);
      if (result->status == GW_PLAN_SEARCHING)
        return NULL;
      if (result->status != GW_PLAN_FOUND)
        pass_verdict (instance, result);
      else if (gw_plan_leads_to (mind->model, mind->facts, result->steps, result->n_steps, goal))
        found = g_steal_pointer (&agent->search);
      gw_plan_agent_stop_search (agent);
      if (found != NULL)
        return found;
    }
}

void
gw_plan_agent_settle_mood (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;

  if (mind->steps != NULL)
    return;

  mind->goal = agent->sought != NULL ? agent->sought : find_most_urgent (instance, 0, TRUE);
  if (mind->goal == NULL)
    mind->mood = GW_PLAN_MIND_CONTENT;
  else if (agent->sought != NULL)
    mind->mood = GW_PLAN_MIND_SEARCHING;
  else
    mind->mood =
        agent->verdicts[mind->goal->index].gave_up ? GW_PLAN_MIND_GAVE_UP : GW_PLAN_MIND_NO_PLAN;
}
