/* Why an agent does or does not follow a goal, or take an operator. */

#include "gw-planner-agent.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Of an operator's steps, in search of the one that comes nearest to being possible. */
#define MAX_STEPS_TRIED 10000
#define MARK '\x01'

/* Renaming knows a name from a text or a call, so it finds the name's places too. */
static void
add_readings (GArray *readings, const char *text, const char *name, GwValue value)
{
  guint length = strlen (name);
  g_autofree char *mark = g_strnfill (length, MARK);
  g_autofree char *marked = gw_expr_rename (text, name, mark);

  for (const char *at = marked; at != NULL && (at = strstr (at, mark)) != NULL; at += length)
    g_array_append_vals (readings, &(GwReading){ at - marked, at - marked + length, value }, 1);
}

static gboolean
names_indexed_fact (const GwPlanModel *model, const char *text)
{
  for (guint i = 0; i < model->n_facts; i++)
    if (model->facts[i].n_parameters > 0 && strstr (text, model->facts[i].name) != NULL)
      return TRUE;
  return FALSE;
}

static int
compare_readings (gconstpointer a, gconstpointer b)
{
  return (int) ((const GwReading *) a)->end - (int) ((const GwReading *) b)->end;
}

/* `op` and `arguments` are NULL for a goal. */
static void
answer (GwInstance *instance,
        const GwPart *part,
        const char *text,
        const GwPlanCondition *condition,
        const GwPlanOperator *op,
        const GwPlanValue *arguments,
        const GwPlanValue *facts)
{
  const GwPlanModel *model = ((const GwPlanProgram *) gw_instance_get_data (instance))->model;
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (GwReading));
  GwValue holds = gw_value_boolean (gw_plan_condition_holds (condition, arguments, facts));
  const char *rest = text;

  if (condition->n_clauses == 0)
    return;
  if (!gw_trace_wants_detail (instance))
    {
      gw_trace_answer (instance, part, text, &holds, NULL, 0);
      return;
    }

  for (const GwPlanFact *fact = model->facts; fact < model->facts + model->n_facts; fact++)
    if (fact->n_parameters == 0)
      add_readings (readings, text, fact->name,
                    gw_plan_value_export (model, &fact->type, facts[fact->first_slot]));
  for (guint i = 0; op != NULL && i < op->n_parameters; i++)
    add_readings (readings, text, op->parameters[i].name,
                  gw_plan_value_export (model, &op->parameters[i].type, arguments[i]));

  /* An indexed fact has no one value, so its clause answers for it. */
  for (guint i = 0; i < condition->n_clauses; i++)
    {
      const GwPlanClause *clause = &condition->clauses[i];
      const char *at = strstr (rest, clause->text);

      if (at == NULL)
        continue;
      rest = at + strlen (clause->text);
      if (names_indexed_fact (model, clause->text))
        g_array_append_vals (
            readings,
            &(GwReading){ at - text, rest - text,
                          gw_value_boolean (gw_plan_clause_holds (clause, arguments, facts)) },
            1);
    }
  g_array_sort (readings, compare_readings);
  gw_trace_answer (instance, part, text, &holds, (GwReading *) readings->data, readings->len);
}

static void pass_over (GwInstance *instance, const GwPart *part, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static void
pass_over (GwInstance *instance, const GwPart *part, const char *format, ...)
{
  g_autofree char *detail = NULL;
  va_list arguments;

  va_start (arguments, format);
  detail = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_trace_pass_over (instance, part, GW_REASON_OTHER, NULL, detail);
}

/* A verdict keeps no words, since they would put the locale into a world's hash. */
static void
explain_verdict (GwInstance *instance, const GwPlanGoal *goal, const GwPlanVerdict *verdict)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPart *part = program->wishes[goal->index].part;
  g_autoptr (GwPlanSearch) search = NULL;
  g_autofree char *reason = NULL;

  if (verdict->gave_up)
    {
      pass_over (instance, part, _ ("The search gave up at its limit; a plan may exist."));
      return;
    }
  if (gw_trace_wants_detail (instance))
    search = gw_plan_agent_new_search (instance, goal, verdict->facts);
  if (search != NULL && gw_plan_search_run (search, GW_PLAN_DEFAULT_BUDGET) == GW_PLAN_NONE)
    reason = gw_plan_result_explain (gw_plan_search_get_result (search));
  /* Translators: %s is a clause such as "no plan exists". */
  pass_over (instance, part, _ ("Out of reach, as %s."),
             reason != NULL ? reason : _ ("no plan exists"));
}

static void
explain_goal (GwInstance *instance, const GwPlanGoal *goal, const GwPlanValue *facts)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanWish *wish = &program->wishes[goal->index];
  const GwPlanGoal *chosen = agent->mind.goal;
  double urgency = gw_plan_agent_get_urgency (instance, goal);

  answer (instance, wish->part, wish->when, &goal->when, NULL, NULL, facts);
  if (agent->mind.facts == NULL || (goal == chosen && agent->mind.steps != NULL))
    return;

  if (gw_plan_condition_holds (&goal->when, NULL, facts))
    pass_over (instance, wish->part, _ ("It holds already."));
  else if (urgency == 0)
    pass_over (instance, wish->part, _ ("It is not wanted: its urgency is not above 0."));
  else if (goal == agent->sought)
    pass_over (instance, wish->part, _ ("A search for its plan is under way."));
  else if (agent->verdicts[goal->index].facts != NULL)
    explain_verdict (instance, goal, &agent->verdicts[goal->index]);
  else if (chosen != NULL)
    pass_over (instance, wish->part, _ ("Its urgency is %.3g, and that of “%s” is %.3g."), urgency,
               chosen->name, gw_plan_agent_get_urgency (instance, chosen));
}

static gboolean
is_of (const GwPlanOperator *op, GwPlanStep step)
{
  return step >= op->first_step && step - op->first_step < op->n_steps;
}

static GwPlanStep
find_likeliest (const GwPlanModel *model, const GwPlanOperator *op, const GwPlanValue *facts)
{
  GwPlanStep best = op->first_step;
  guint most = 0;

  for (guint i = 0; i < MIN (op->n_steps, MAX_STEPS_TRIED) && most < op->when.n_clauses; i++)
    {
      GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
      guint n_holding = 0;

      gw_plan_step_split (model, op->first_step + i, arguments);
      for (guint j = 0; j < op->when.n_clauses; j++)
        n_holding += gw_plan_clause_holds (&op->when.clauses[j], arguments, facts) ? 1 : 0;
      if (n_holding > most)
        {
          best = op->first_step + i;
          most = n_holding;
        }
    }
  return best;
}

static gboolean
explain_bar (GwInstance *instance, const GwPlanOperator *op, const GwPart *part)
{
  const GwPlanAgent *agent = gw_instance_get_state (instance);

  for (guint i = 0; i < agent->setbacks->len; i++)
    {
      const GwPlanSetback *setback = &g_array_index (agent->setbacks, GwPlanSetback, i);
      double left = setback->until - gw_agent_get_time (gw_instance_get_agent (instance));
      g_autofree char *step = NULL;

      if (!setback->is_barred || !is_of (op, setback->step))
        continue;
      step = gw_plan_step_to_string (agent->mind.model, setback->step);
      if (isinf (left))
        pass_over (instance, part, _ ("%s has failed, and is not tried again."), step);
      else
        pass_over (instance, part, _ ("%s has failed, and is shunned for %.1f s more."), step,
                   fmax (left, 0));
      return TRUE;
    }
  return FALSE;
}

static void
explain_operator (GwInstance *instance, const GwPlanOperator *op, const GwPlanValue *facts)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanMind *mind = gw_instance_get_state (instance);
  const GwPlanDeed *deed = &program->deeds[op->index];
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  guint next = mind->step;
  GwPlanStep step;

  if (op->n_steps == 0)
    return;

  while (next < mind->n_steps && !is_of (op, mind->steps[next]))
    next++;
  step = next < mind->n_steps ? mind->steps[next] : find_likeliest (program->model, op, facts);
  gw_plan_step_split (program->model, step, arguments);
  if (next < mind->n_steps && next == mind->step && mind->before != NULL)
    facts = mind->before;
  answer (instance, deed->part, deed->when, &op->when, op, arguments, facts);

  if (mind->facts == NULL || (next < mind->n_steps && next == mind->step))
    return;
  if (next < mind->n_steps)
    {
      g_autofree char *name = gw_plan_step_to_string (program->model, step);

      pass_over (instance, deed->part, _ ("It comes later: step %u of %u is %s."), next + 1,
                 mind->n_steps, name);
    }
  else if (explain_bar (instance, op, deed->part))
    return;
  else if (mind->steps != NULL)
    pass_over (instance, deed->part, _ ("The rest of the plan for “%s” does not need it."),
               mind->goal->name);
  else
    pass_over (instance, deed->part, _ ("The agent has no plan now."));
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanModel *model = program->model;
  const GwPlanMind *mind = gw_instance_get_state (instance);
  g_autofree GwPlanValue *facts =
      gw_plan_state_copy (model, mind->facts != NULL ? mind->facts : program->start);

  if (mind->facts == NULL)
    gw_plan_agent_sense (instance, facts);
  /* The goals are the first parts. */
  if (part->index < model->n_goals)
    explain_goal (instance, &model->goals[part->index], facts);
  else
    explain_operator (instance, &model->operators[part->index - model->n_goals], facts);
}

const GwTraceTable gw_planner_trace = { .explain = explain };
