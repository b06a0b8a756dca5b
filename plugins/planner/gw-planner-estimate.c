/* The estimate that guides A*. Each move's cost is shared among the clauses of a goal that it might
 * make true, and a clause weighs the least share that it gets. So no move lowers the weight of the
 * unmet clauses by more than it costs: the estimate is never too high, and a state is never reached
 * more cheaply after it has been expanded. */

#include "gw-planner-task.h"

#include <math.h>

/* With more pairs of a move and a clause than this, nothing is estimated. */
#define MAX_PAIRS 20000000

static gboolean
reads_any (const GwPlanTask *task, const GwPlanTerm *term, guint first, guint end)
{
  guint own_first;
  guint own_end;

  if (!term->varies)
    return FALSE;
  if (term->kind == GW_PLAN_TERM_FACT)
    {
      gw_plan_task_locate (task, term, NULL, &own_first, &own_end);
      if (own_first < end && first < own_end)
        return TRUE;
    }
  for (const GwPlanTerm *operand = term->first; operand != NULL; operand = operand->next)
    if (reads_any (task, operand, first, end))
      return TRUE;
  return FALSE;
}

static gboolean
may_meet (const GwPlanTask *task, const GwPlanMove *move, const GwPlanCheck *check)
{
  const GwPlanValue *arguments = gw_plan_task_get_arguments (task, move->candidate);
  const GwPlanPattern *wanted = &check->pattern;
  guint first;
  guint end;

  if (wanted->mask != 0 && !move->effects_vary)
    {
      const GwPlanPattern *writes =
          &g_array_index (task->patterns, GwPlanPattern, move->patterns + move->n_tests);

      for (guint i = 0; i < move->n_writes; i++)
        if (writes[i].word == wanted->word && (writes[i].mask & wanted->mask) != 0)
          return (writes[i].bits & wanted->mask) == wanted->bits;
      return FALSE;
    }

  for (const GwPlanTerm *effect = move->candidate->op->effects->first; effect != NULL;
       effect = effect->next)
    {
      gw_plan_task_locate (task, effect->first, arguments, &first, &end);
      if (reads_any (task, check->clause->term, first, end))
        return TRUE;
    }
  return FALSE;
}

static void
weigh_checks (const GwPlanTask *task, GwPlanCheck *checks, guint count)
{
  g_autofree guint *met = g_new (guint, count + 1);

  for (guint i = 0; i < count; i++)
    checks[i].weight = INFINITY;

  for (const GwPlanMove *move = task->moves; move < task->moves + task->n_moves; move++)
    {
      guint n_met = 0;

      for (guint i = 0; i < count; i++)
        if (may_meet (task, move, &checks[i]))
          met[n_met++] = i;
      for (guint i = 0; i < n_met; i++)
        checks[met[i]].weight = MIN (checks[met[i]].weight, move->cost / n_met);
    }
}

void
gw_plan_task_weigh (GwPlanTask *task)
{
  if ((guint64) task->n_moves * task->checks->len > MAX_PAIRS)
    return;

  for (guint i = 0; i < task->targets->len; i++)
    {
      const GwPlanTarget *target = &g_array_index (task->targets, GwPlanTarget, i);

      weigh_checks (task, &g_array_index (task->checks, GwPlanCheck, target->first_check),
                    target->n_checks);
    }
}
