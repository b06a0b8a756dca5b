/* Lists the steps of a query, and keeps those that can help towards its goal. */

#include "gw-planner-task.h"

#define MAX_CANDIDATES 2000000
#define MAX_PARTS 40000000
/* Past so much work, every slot is taken to bear on the goal. */
#define MAX_VISITS 10000000

static gboolean
add_candidate (const GwPlanOperator *op,
               GwPlanStep step,
               const GwPlanValue *arguments,
               gpointer user_data)
{
  GwPlanTask *task = user_data;
  GwPlanCandidate candidate = { step, op, task->arguments->len };
  GwPlanChange change;
  double cost;

  for (guint i = 0; i < task->query->n_barred; i++)
    if (task->query->barred[i] == step)
      return TRUE;
  if (op->effects == NULL || (op->cost != NULL && !op->cost->varies &&
                              !gw_plan_operator_get_cost (op, arguments, task->values, &cost)))
    return TRUE;
  for (const GwPlanTerm *effect = op->effects->first; effect != NULL; effect = effect->next)
    {
      if (!effect->varies && !gw_plan_effect_evaluate (effect, arguments, task->values, &change))
        return task->n_parts <= MAX_PARTS;
      task->n_parts++;
    }

  task->n_parts += op->when.n_clauses;
  g_array_append_val (task->candidates, candidate);
  g_array_append_vals (task->arguments, arguments, op->n_parameters);
  return task->candidates->len <= MAX_CANDIDATES && task->n_parts <= MAX_PARTS;
}

gboolean
gw_plan_task_ground (GwPlanTask *task)
{
  task->candidates = g_array_sized_new (FALSE, FALSE, sizeof (GwPlanCandidate), 16);
  task->arguments = g_array_sized_new (FALSE, FALSE, sizeof (GwPlanValue), 16);
  return gw_plan_list_steps (task->model, task->values, TRUE, add_candidate, task);
}

static void
mark_reads (GwPlanTask *task, const GwPlanTerm *term, const GwPlanValue *arguments)
{
  guint slot;
  guint end;

  if (term == NULL || !term->varies)
    return;

  if (term->kind == GW_PLAN_TERM_FACT)
    {
      guint8 *is_whole =
          &task->is_relevant[task->model->n_slots + (term->fact - task->model->facts)];

      gw_plan_task_locate (task, term, arguments, &slot, &end);
      if (!*is_whole)
        memset (task->is_relevant + slot, TRUE, end - slot);
      *is_whole |= term->place_varies;
    }
  for (const GwPlanTerm *operand = term->first; operand != NULL; operand = operand->next)
    if (term->kind != GW_PLAN_TERM_ASSIGNMENT || operand != term->first)
      mark_reads (task, operand, arguments);
    else
      for (const GwPlanTerm *index = operand->first; index != NULL; index = index->next)
        mark_reads (task, index, arguments);
}

static void
mark_condition (GwPlanTask *task, const GwPlanCondition *when, const GwPlanValue *arguments)
{
  for (guint i = 0; i < when->n_clauses; i++)
    mark_reads (task, when->clauses[i].term, arguments);
}

static gboolean
writes_relevant_slot (const GwPlanTask *task, const GwPlanCandidate *candidate, guint64 *n_visits)
{
  const GwPlanValue *arguments = gw_plan_task_get_arguments (task, candidate);
  guint slot;
  guint end;

  for (const GwPlanTerm *effect = candidate->op->effects->first; effect != NULL;
       effect = effect->next)
    for (gw_plan_task_locate (task, effect->first, arguments, &slot, &end); slot < end;
         slot++, ++*n_visits)
      if (task->is_relevant[slot] && task->ranges[slot].low < task->ranges[slot].high)
        return TRUE;
  return FALSE;
}

/* All that a useful step's effects read counts, since any of them may go out of bounds. */
static void
mark_useful_steps (GwPlanTask *task)
{
  GwPlanCandidate *candidates = (GwPlanCandidate *) task->candidates->data;
  guint count = task->candidates->len;
  guint64 n_visits = 0;
  gboolean grew = TRUE;

  for (guint round = 0; grew; round++)
    {
      grew = FALSE;
      for (guint i = 0; i < count; i++, n_visits++)
        {
          GwPlanCandidate *candidate = &candidates[round % 2 == 1 ? i : count - 1 - i];
          const GwPlanValue *arguments = gw_plan_task_get_arguments (task, candidate);

          if (!candidate->is_possible || candidate->is_useful ||
              (n_visits < MAX_VISITS && !writes_relevant_slot (task, candidate, &n_visits)))
            continue;
          candidate->is_useful = grew = TRUE;
          mark_condition (task, &candidate->op->when, arguments);
          mark_reads (task, candidate->op->cost, arguments);
          mark_reads (task, candidate->op->effects, arguments);
        }
    }
}

static void
add_goal (GwPlanTask *task, const GwPlanGoal *goal)
{
  guint n_obstacles = task->obstacles->len;

  for (guint i = 0; i < goal->when.n_clauses; i++)
    if (gw_plan_task_get_range (task, goal->when.clauses[i].term, NULL).high == 0)
      g_array_append_vals (task->obstacles, &(GwPlanObstacle){ goal, &goal->when.clauses[i] }, 1);
  if (task->obstacles->len > n_obstacles)
    return;

  g_array_append_vals (task->targets, &(GwPlanTarget){ goal }, 1);
  mark_condition (task, &goal->when, NULL);
}

void
gw_plan_task_prune (GwPlanTask *task)
{
  const GwPlanModel *model = task->model;

  task->is_relevant = g_new0 (guint8, model->n_slots + model->n_facts + 1);
  task->targets = g_array_new (FALSE, FALSE, sizeof (GwPlanTarget));
  task->obstacles = g_array_new (FALSE, FALSE, sizeof (GwPlanObstacle));
  gw_plan_task_explore (task);
  for (guint i = 0; i < model->n_goals; i++)
    if (task->query->goal == NULL || task->query->goal == &model->goals[i])
      add_goal (task, &model->goals[i]);
  mark_useful_steps (task);
}

void
gw_plan_task_clear (GwPlanTask *task)
{
  g_clear_pointer (&task->candidates, g_array_unref);
  g_clear_pointer (&task->arguments, g_array_unref);
  g_clear_pointer (&task->targets, g_array_unref);
  g_clear_pointer (&task->obstacles, g_array_unref);
  g_clear_pointer (&task->patterns, g_array_unref);
  g_clear_pointer (&task->checks, g_array_unref);
  g_clear_pointer (&task->terms, g_ptr_array_unref);
  g_free (task->values);
  g_free (task->ranges);
  g_free (task->is_relevant);
  g_free (task->start);
  g_free (task->fields);
  g_free (task->field_of_slot);
  g_free (task->moves);
  g_free (task->triggers);
}
