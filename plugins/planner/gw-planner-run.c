/* Carrying out a plan, and noticing when it will no longer do. */

#include "gw-planner-agent.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A step's effects may come of an event, which takes a tick to arrive and one to be seen. */
#define MAX_TICKS_WAITED 2
/* A step that has been broken off so often may be its own undoing, and is let finish. */
#define MAX_INTERRUPTIONS 3
#define MAX_STEPS_LOGGED 20

static const GwPlanDeed *
get_deed (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanMind *mind = gw_instance_get_state (instance);

  return &program->deeds[gw_plan_step_split (mind->model, mind->steps[mind->step], NULL)->index];
}

static const GwPart *
get_goal_part (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanMind *mind = gw_instance_get_state (instance);

  return program->wishes[mind->goal->index].part;
}

static gconstpointer
pick (const GwPlanMind *mind, const GwPlanVariants *variants)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  const GwPlanOperator *op = gw_plan_step_split (mind->model, mind->steps[mind->step], arguments);

  return gw_plan_variants_pick (variants, op->parameters, arguments);
}

const GwCall *
gw_plan_agent_get_call (GwInstance *instance)
{
  return pick (gw_instance_get_state (instance), &get_deed (instance)->action);
}

static void
log_step (GwInstance *instance, const char *news)
{
  const GwPlanMind *mind = gw_instance_get_state (instance);

  if (!gw_instance_is_logging (instance))
    return;

  g_autofree char *step = gw_plan_step_to_string (mind->model, mind->steps[mind->step]);
  g_autofree char *text = g_strdup_printf ("%s: %s", step, news);

  gw_instance_log (instance, get_deed (instance)->part->node, text);
}

static void
log_plan (GwInstance *instance)
{
  const GwPlanMind *mind = gw_instance_get_state (instance);
  g_autoptr (GString) text = g_string_new (NULL);

  /* Translators: a goal's name. The plan's steps follow. */
  g_string_printf (text, _ ("plan for “%s”:"), mind->goal->name);
  for (guint i = 0; i < MIN (mind->n_steps, MAX_STEPS_LOGGED); i++)
    {
      g_autofree char *step = gw_plan_step_to_string (mind->model, mind->steps[i]);

      g_string_append_printf (text, "%s %s", i > 0 ? "," : "", step);
    }
  if (mind->n_steps > MAX_STEPS_LOGGED)
    g_string_append (text, "…");
  gw_instance_log (instance, mind->goal->node, text->str);
}

static void
begin_step (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;
  const GwCall *call = gw_plan_agent_get_call (instance);

  mind->before = gw_plan_state_copy (mind->model, mind->facts);
  gw_trace_enter (instance, get_deed (instance)->part, GW_ACTIVE_INNERMOST);
  if (call != NULL)
    {
      g_autoptr (GVariant) arguments =
          gw_plan_agent_pack_arguments (instance, mind->steps[mind->step]);

      agent->task = gw_task_start_with (instance, call, arguments);
    }
}

static void
end_step (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);

  if (agent->mind.before == NULL)
    return;
  g_clear_pointer (&agent->task, gw_task_stop);
  gw_trace_leave (instance, get_deed (instance)->part);
  g_clear_pointer (&agent->mind.before, g_free);
  agent->n_waited = 0;
}

static void
drop_plan (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;

  if (mind->steps == NULL)
    return;
  end_step (instance);
  gw_trace_leave (instance, get_goal_part (instance));
  g_clear_pointer (&mind->steps, g_free);
  g_clear_pointer (&mind->origin, g_free);
  mind->n_steps = mind->step = 0;
  mind->goal = NULL;
  mind->mood = GW_PLAN_MIND_CONTENT;
  agent->is_edited = FALSE;
}

static void
adopt_plan (GwInstance *instance, const GwPlanResult *result)
{
  GwPlanMind *mind = gw_instance_get_state (instance);

  drop_plan (instance);
  mind->mood = GW_PLAN_MIND_ACTING;
  mind->goal = result->goal;
  mind->origin = gw_plan_state_copy (mind->model, mind->facts);
  mind->steps = g_memdup2 (result->steps, result->n_steps * sizeof *result->steps);
  mind->n_steps = result->n_steps;
  gw_trace_enter (instance, get_goal_part (instance), GW_ACTIVE_ON_THE_WAY);
  if (gw_instance_is_logging (instance))
    log_plan (instance);
}

static GwPlanValue *
predict (const GwPlanMind *mind)
{
  GwPlanValue *after = gw_plan_state_copy (mind->model, mind->before);

  gw_plan_step_force (mind->model, mind->steps[mind->step], after);
  return after;
}

/* Ends a plan whose goal holds in `state`. Returns whether the rest of it is still of use. */
static gboolean
is_worth_going_on (GwInstance *instance, const GwPlanValue *state)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;

  if (!gw_plan_condition_holds (&mind->goal->when, NULL, state))
    return gw_plan_leads_to (mind->model, state, mind->steps + mind->step,
                             mind->n_steps - mind->step, mind->goal);

  agent->has_won = gw_instance_is_nested (instance);
  drop_plan (instance);
  return FALSE;
}

/* While a step is under way, what it is meant to change is its own business. */
static void
review (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  g_autofree GwPlanValue *state = predict (mind);
  GwPlanSetback *setback;

  for (guint slot = 0; slot < mind->model->n_slots; slot++)
    state[slot] = state[slot] != mind->before[slot] ? mind->before[slot] : mind->facts[slot];
  if (is_worth_going_on (instance, state) || mind->steps == NULL)
    return;

  setback = gw_plan_agent_find_setback (agent, mind->steps[mind->step], TRUE);
  if (setback->n_interruptions >= MAX_INTERRUPTIONS)
    return;
  setback->n_interruptions++;
  log_step (instance, _ ("broken off, as the plan no longer reaches its goal"));
  drop_plan (instance);
}

/* A step that is no longer possible was not at fault, unless that keeps happening. */
static void
fail_step (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  GwPlanStep step = mind->steps[mind->step];
  GwPlanSetback *setback = gw_plan_agent_find_setback (agent, step, TRUE);
  g_autofree GwPlanValue *state = gw_plan_state_copy (mind->model, mind->facts);

  if (setback->n_interruptions < MAX_INTERRUPTIONS &&
      !gw_plan_step_take (mind->model, step, state, NULL))
    setback->n_interruptions++;
  else
    gw_plan_agent_bar (instance, step);
  drop_plan (instance);
}

/* If the world shows any of the step's effects, or none is the world's to show, believes the rest.
 */
static gboolean
take_effect (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanMind *mind = gw_instance_get_state (instance);
  g_autofree GwPlanValue *after = predict (mind);
  gboolean is_expected = FALSE;
  gboolean is_seen = FALSE;

  for (guint i = 0; i < mind->model->n_facts; i++)
    {
      const GwPlanFact *fact = &mind->model->facts[i];

      if (gw_plan_source_is_belief (&program->sources[i]))
        continue;
      for (guint slot = fact->first_slot; slot < fact->first_slot + fact->n_slots; slot++)
        {
          if (after[slot] != mind->before[slot])
            {
              is_expected = TRUE;
              is_seen |= mind->facts[slot] != mind->before[slot];
            }
          after[slot] = mind->facts[slot];
        }
    }
  if (is_expected && !is_seen)
    return FALSE;

  g_free (mind->facts);
  mind->facts = g_steal_pointer (&after);
  return TRUE;
}

static void
act (GwInstance *instance, double seconds)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;
  GwStatus status = agent->task != NULL ? gw_task_tick (agent->task, seconds) : GW_STATUS_SUCCESS;
  const GwExpr *then;

  if (status == GW_STATUS_RUNNING)
    return;

  g_clear_pointer (&agent->task, gw_task_stop);
  then = pick (mind, &get_deed (instance)->then);
  if (status == GW_STATUS_SUCCESS && agent->n_waited == 0 && then != NULL)
    gw_expr_evaluate (then, gw_instance_get_frame (instance));
  gw_plan_agent_sense (instance, mind->facts);

  if (status == GW_STATUS_FAILURE)
    {
      log_step (instance, _ ("its action failed"));
      fail_step (instance);
    }
  else if (take_effect (instance))
    {
      gw_plan_agent_forgive (agent, mind->steps[mind->step]);
      end_step (instance);
      mind->step++;
      if (!is_worth_going_on (instance, mind->facts) || agent->is_edited ||
          gw_plan_agent_get_urgency (instance, mind->goal) == 0)
        drop_plan (instance);
    }
  else if (agent->n_waited++ >= MAX_TICKS_WAITED)
    {
      log_step (instance, _ ("none of its effects came about"));
      fail_step (instance);
    }
}

/* Leaves it with a step under way, a search under way, or nothing that it can do. */
static GwStatus
decide (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  g_autoptr (GwPlanSearch) found = NULL;

  if (agent->has_won)
    {
      gw_plan_agent_stop_search (agent);
      return GW_STATUS_SUCCESS;
    }

  found = gw_plan_agent_deliberate (instance);
  if (found != NULL)
    adopt_plan (instance, gw_plan_search_get_result (found));
  if (mind->steps != NULL && mind->before == NULL)
    begin_step (instance);
  gw_plan_agent_settle_mood (instance);

  if (!gw_instance_is_nested (instance) || mind->steps != NULL || agent->sought != NULL)
    return GW_STATUS_RUNNING;
  return mind->mood == GW_PLAN_MIND_CONTENT ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}

void
gw_plan_agent_init (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanAgent *agent = gw_instance_get_state (instance);

  agent->mind.model = program->model;
  agent->mind.facts = gw_plan_state_copy (program->model, program->start);
  agent->setbacks = g_array_new (FALSE, FALSE, sizeof (GwPlanSetback));
  agent->verdicts = g_new0 (GwPlanVerdict, program->model->n_goals);
}

static GwStatus
start (GwInstance *instance)
{
  GwPlanMind *mind = gw_instance_get_state (instance);

  gw_plan_agent_init (instance);
  gw_plan_agent_sense (instance, mind->facts);
  return decide (instance);
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;
  gboolean has_changed = gw_plan_agent_sense (instance, mind->facts);

  gw_plan_agent_lift_bars (instance);
  if (mind->steps != NULL && agent->n_waited == 0 && (has_changed || agent->is_edited))
    review (instance);
  if (mind->steps != NULL)
    act (instance, seconds);
  return decide (instance);
}

static GwStatus
pass_event (GwInstance *instance, const GwEvent *event)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);

  if (agent->task != NULL)
    gw_task_send (agent->task, event);
  return GW_STATUS_RUNNING;
}

static double
get_next_deadline (GwInstance *instance)
{
  const GwPlanAgent *agent = gw_instance_get_state (instance);
  double deadline = agent->sought != NULL ? G_MAXDOUBLE : INFINITY;

  if (agent->task != NULL)
    return fmin (deadline, gw_task_get_next_deadline (agent->task));
  if (agent->mind.steps != NULL)
    return gw_agent_get_time (gw_instance_get_agent (instance));

  for (guint i = 0; agent->sought == NULL && i < agent->setbacks->len; i++)
    if (g_array_index (agent->setbacks, GwPlanSetback, i).is_barred)
      deadline = fmin (deadline, g_array_index (agent->setbacks, GwPlanSetback, i).until);
  return deadline;
}

static void
halt (GwInstance *instance)
{
  drop_plan (instance);
  gw_plan_agent_stop_search (gw_instance_get_state (instance));
}

static void
clear (GwInstance *instance)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);

  if (agent->mind.model == NULL)
    return;
  gw_task_free (agent->task);
  gw_plan_agent_stop_search (agent);
  gw_plan_agent_forget_verdicts (agent);
  g_free (agent->verdicts);
  g_array_unref (agent->setbacks);
  g_free (agent->mind.facts);
  g_free (agent->mind.origin);
  g_free (agent->mind.before);
  g_free (agent->mind.steps);
  *agent = (GwPlanAgent){ 0 };
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const GwPlanAgent *agent = gw_instance_get_state (instance);

  if (agent->mind.steps == NULL)
    return;
  func (get_goal_part (instance), GW_ACTIVE_ON_THE_WAY, NULL, user_data);
  if (agent->mind.before != NULL)
    func (get_deed (instance)->part, GW_ACTIVE_INNERMOST, agent->task, user_data);
}

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (GwPlanAgent);
}

const GwBehaviourTable gw_planner_behaviour = {
  .compile = gw_plan_program_compile,
  .free_program = gw_plan_program_free,
  .get_state_size = get_state_size,
  .start = start,
  .tick = tick,
  .event = pass_event,
  .get_next_deadline = get_next_deadline,
  .halt = halt,
  .clear = clear,
  .save = gw_plan_agent_save,
  .restore = gw_plan_agent_restore,
  .list_active = list_active,
};
