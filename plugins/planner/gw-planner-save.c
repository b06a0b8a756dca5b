/* Saving an agent's mind. Facts and steps go by name, so that they outlive edits. */

#include "gw-planner-agent.h"

/* For each slot that differs from the start: its fact, then its indices and its value. */
#define STATE "a(sav)"
/* The origin, the state before the present step, the steps, its index, the ticks waited, whether
 * the file has been edited since, and the task. */
#define PLAN "(" STATE STATE "asuubmv)"
#define SETBACK "(suubd)"
#define VERDICT "(s" STATE "b)"
/* The goal, the start, and the states expanded. */
#define SEARCH "(s" STATE "u)"
/* The edition, the mood, the goal, the facts, and the above. */
#define SAVED "(uys" STATE "m" PLAN "a" SETBACK "a" VERDICT "m" SEARCH ")"

static void
add_value (GVariantBuilder *list, const GwPlanModel *model, const GwPlanType *type, GwPlanValue raw)
{
  GwValue value = gw_plan_value_export (model, type, raw);

  g_variant_builder_add (list, "v", gw_value_to_variant (&value));
}

static GVariant *
save_state (const GwPlanProgram *program, const GwPlanValue *state)
{
  const GwPlanModel *model = program->model;
  GVariantBuilder slots;

  g_variant_builder_init (&slots, G_VARIANT_TYPE (STATE));
  for (guint slot = 0; slot < model->n_slots; slot++)
    if (state[slot] != program->start[slot])
      {
        GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
        const GwPlanFact *fact = gw_plan_slot_split (model, slot, arguments);
        GVariantBuilder values;

        g_variant_builder_init (&values, G_VARIANT_TYPE ("av"));
        for (guint i = 0; i < fact->n_parameters; i++)
          add_value (&values, model, &fact->parameters[i].type, arguments[i]);
        add_value (&values, model, &fact->type, state[slot]);
        g_variant_builder_add (&slots, "(sav)", fact->name, &values);
      }
  return g_variant_builder_end (&slots);
}

static const char *
get_address (const GwPlanProgram *program, const GwPlanGoal *goal)
{
  return goal != NULL ? program->wishes[goal->index].part->address : "";
}

static GVariant *
save_step (const GwPlanModel *model, GwPlanStep step)
{
  return g_variant_new_take_string (gw_plan_step_to_string (model, step));
}

static GVariant *
save_plan (const GwPlanProgram *program, const GwPlanAgent *agent)
{
  const GwPlanMind *mind = &agent->mind;
  GVariantBuilder steps;

  if (mind->steps == NULL)
    return NULL;

  g_variant_builder_init (&steps, G_VARIANT_TYPE_STRING_ARRAY);
  for (guint i = 0; i < mind->n_steps; i++)
    g_variant_builder_add_value (&steps, save_step (mind->model, mind->steps[i]));
  return g_variant_new ("(@" STATE "@" STATE "asuubmv)", save_state (program, mind->origin),
                        save_state (program, mind->before), &steps, mind->step, agent->n_waited,
                        agent->is_edited, agent->task != NULL ? gw_task_save (agent->task) : NULL);
}

static GVariant *
save_search (const GwPlanProgram *program, const GwPlanAgent *agent)
{
  if (agent->sought == NULL)
    return NULL;
  return g_variant_new ("(s@" STATE "u)", get_address (program, agent->sought),
                        save_state (program, agent->sought_from), agent->n_expanded);
}

GVariant *
gw_plan_agent_save (GwInstance *instance)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanAgent *agent = gw_instance_get_state (instance);
  const GwPlanMind *mind = &agent->mind;
  GVariantBuilder setbacks;
  GVariantBuilder verdicts;

  g_variant_builder_init (&setbacks, G_VARIANT_TYPE ("a" SETBACK));
  for (guint i = 0; i < agent->setbacks->len; i++)
    {
      const GwPlanSetback *setback = &g_array_index (agent->setbacks, GwPlanSetback, i);

      g_variant_builder_add (&setbacks, "(@suubd)", save_step (mind->model, setback->step),
                             setback->n_failures, setback->n_interruptions, setback->is_barred,
                             setback->until);
    }

  g_variant_builder_init (&verdicts, G_VARIANT_TYPE ("a" VERDICT));
  for (guint i = 0; i < mind->model->n_goals; i++)
    if (agent->verdicts[i].facts != NULL)
      g_variant_builder_add (&verdicts, "(s@" STATE "b)", program->wishes[i].part->address,
                             save_state (program, agent->verdicts[i].facts),
                             agent->verdicts[i].gave_up);

  return g_variant_new ("(uys@" STATE "m@" PLAN "a" SETBACK "a" VERDICT "m@" SEARCH ")",
                        program->edition, mind->mood, get_address (program, mind->goal),
                        save_state (program, mind->facts), save_plan (program, agent), &setbacks,
                        &verdicts, save_search (program, agent));
}

static gboolean
read_value (
    GwInstance *instance, GVariant *values, guint index, const GwPlanType *type, GwPlanValue *raw)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  g_autoptr (GVariant) variant = NULL;
  GwValue value;

  g_variant_get_child (values, index, "v", &variant);
  value = gw_value_from_variant (gw_instance_get_context (instance), variant);
  return gw_plan_value_import (program->model, type, &value, raw);
}

static void
restore_slot (GwInstance *instance, const GwPlanFact *fact, GVariant *values, GwPlanValue *state)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
  GwPlanValue value;
  int slot;

  if (g_variant_n_children (values) != fact->n_parameters + 1)
    return;
  for (guint i = 0; i < fact->n_parameters; i++)
    if (!read_value (instance, values, i, &fact->parameters[i].type, &arguments[i]))
      return;
  slot = gw_plan_fact_find_slot (fact, arguments);
  if (slot >= 0 && read_value (instance, values, fact->n_parameters, &fact->type, &value))
    state[slot] = value;
}

/* From a child of `tuple`. */
static GwPlanValue *
restore_state (GwInstance *instance, GVariant *tuple, guint index)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPlanModel *model = program->model;
  GwPlanValue *state = gw_plan_state_copy (model, program->start);
  g_autoptr (GVariantIter) slots = NULL;
  const char *name;
  GVariant *values;

  g_variant_get_child (tuple, index, STATE, &slots);
  while (g_variant_iter_loop (slots, "(&s@av)", &name, &values))
    for (guint i = 0; i < model->n_facts; i++)
      if (g_str_equal (model->facts[i].name, name))
        restore_slot (instance, &model->facts[i], values, state);
  return state;
}

/* From a child of `tuple`. NULL if it is gone. */
static const GwPlanGoal *
restore_goal (GwInstance *instance, GVariant *tuple, guint index)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  const GwPart *part;
  const char *address;

  g_variant_get_child (tuple, index, "&s", &address);
  part = gw_program_find_part (gw_instance_get_program (instance), address);
  for (guint i = 0; i < program->model->n_goals; i++)
    if (program->wishes[i].part == part)
      return &program->model->goals[i];
  return NULL;
}

/* It is left out if any of its steps is gone. */
static void
restore_plan (GwInstance *instance, GVariant *plan, gboolean is_edited)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  GwPlanMind *mind = &agent->mind;
  g_autofree const char **names = NULL;
  g_autofree GwPlanStep *steps = NULL;
  g_autoptr (GVariant) task = NULL;
  guint n_steps, step, n_waited;
  gboolean was_edited;

  g_variant_get (plan, "(**^a&suubmv)", NULL, NULL, &names, &step, &n_waited, &was_edited, &task);
  n_steps = g_strv_length ((char **) names);
  if (mind->goal == NULL || step >= n_steps)
    return;
  steps = g_new (GwPlanStep, n_steps);
  for (guint i = 0; i < n_steps; i++)
    if (!gw_plan_step_from_string (mind->model, names[i], &steps[i]))
      return;

  mind->origin = restore_state (instance, plan, 0);
  mind->before = restore_state (instance, plan, 1);
  mind->steps = g_steal_pointer (&steps);
  mind->n_steps = n_steps;
  mind->step = step;
  agent->n_waited = n_waited;
  agent->is_edited = was_edited || is_edited;
  if (task != NULL && gw_plan_agent_get_call (instance) != NULL)
    agent->task = gw_task_restore (instance, gw_plan_agent_get_call (instance), task);
}

/* What it had found out, which holds for one version of the file only. */
static void
restore_findings (GwInstance *instance, GVariant *saved)
{
  GwPlanAgent *agent = gw_instance_get_state (instance);
  g_autoptr (GVariantIter) setbacks = NULL;
  g_autoptr (GVariantIter) verdicts = NULL;
  g_autoptr (GVariant) search = NULL;
  GwPlanSetback setback;
  GVariant *verdict;
  const char *name;

  g_variant_get (saved, "(*****a" SETBACK "a" VERDICT "m*)", NULL, NULL, NULL, NULL, NULL,
                 &setbacks, &verdicts, &search);
  while (g_variant_iter_next (setbacks, "(&suubd)", &name, &setback.n_failures,
                              &setback.n_interruptions, &setback.is_barred, &setback.until))
    if (gw_plan_step_from_string (agent->mind.model, name, &setback.step))
      *gw_plan_agent_find_setback (agent, setback.step, TRUE) = setback;

  while (g_variant_iter_loop (verdicts, "*", &verdict))
    {
      const GwPlanGoal *goal = restore_goal (instance, verdict, 0);

      if (goal == NULL || agent->verdicts[goal->index].facts != NULL)
        continue;
      agent->verdicts[goal->index].facts = restore_state (instance, verdict, 1);
      g_variant_get_child (verdict, 2, "b", &agent->verdicts[goal->index].gave_up);
    }

  agent->sought = search != NULL ? restore_goal (instance, search, 0) : NULL;
  if (agent->sought != NULL)
    {
      agent->sought_from = restore_state (instance, search, 1);
      g_variant_get_child (search, 2, "u", &agent->n_expanded);
    }
}

gboolean
gw_plan_agent_restore (GwInstance *instance, GVariant *saved)
{
  const GwPlanProgram *program = gw_instance_get_data (instance);
  GwPlanMind *mind = gw_instance_get_state (instance);
  g_autoptr (GVariant) plan = NULL;
  guint32 edition;
  guint8 mood;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED)))
    return FALSE;

  g_variant_get (saved, "(uy**m****)", &edition, &mood, NULL, NULL, &plan, NULL, NULL, NULL);
  gw_plan_agent_init (instance);
  g_free (mind->facts);
  mind->facts = restore_state (instance, saved, 3);
  mind->goal = restore_goal (instance, saved, 2);
  if (plan != NULL)
    restore_plan (instance, plan, edition != program->edition);
  if (edition == program->edition)
    restore_findings (instance, saved);

  if (mind->steps != NULL)
    mind->mood = GW_PLAN_MIND_ACTING;
  else if (mind->goal == NULL)
    mind->mood = GW_PLAN_MIND_CONTENT;
  else if (mood == GW_PLAN_MIND_NO_PLAN || mood == GW_PLAN_MIND_GAVE_UP)
    mind->mood = mood;
  else
    mind->mood = GW_PLAN_MIND_SEARCHING;
  return TRUE;
}
