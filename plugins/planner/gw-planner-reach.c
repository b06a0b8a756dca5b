/* What each slot could come to be, if no value that it once had were ever lost. */

#include "gw-planner-task.h"

#include <math.h>

/* Past so much work, every slot is taken to reach all its values. */
#define MAX_VISITS 10000000

static const GwPlanRange any_number = { -INFINITY, INFINITY, G_MAXUINT64 };

static GwPlanRange
exactly (GwPlanKind kind, double value)
{
  if (kind == GW_PLAN_ENUMERATION)
    return (GwPlanRange){ value, value, G_GUINT64_CONSTANT (1) << ((guint) value % 64) };
  return isfinite (value) ? (GwPlanRange){ value, value, G_MAXUINT64 } : any_number;
}

static GwPlanRange
truth (gboolean is_sure, gboolean is_possible)
{
  return (GwPlanRange){ is_sure, is_possible, G_MAXUINT64 };
}

static GwPlanRange
unite (GwPlanRange a, GwPlanRange b)
{
  return (GwPlanRange){ MIN (a.low, b.low), MAX (a.high, b.high), a.symbols | b.symbols };
}

static GwPlanRange
get_whole_range (const GwPlanModel *model, const GwPlanType *type)
{
  if (type->set != NULL)
    return (GwPlanRange){ 0, model->n_symbols - 1, G_MAXUINT64 };
  return (GwPlanRange){ type->minimum, type->maximum, G_MAXUINT64 };
}

static GwPlanRange
calculate (GwSign sign, GwPlanRange a, GwPlanRange b)
{
  gboolean are_exact = a.low == a.high && b.low == b.high;
  gboolean is_monotonic = sign == GW_SIGN_PLUS || sign == GW_SIGN_MINUS || sign == GW_SIGN_TIMES ||
                          (sign == GW_SIGN_DIVIDE && (b.low > 0 || b.high < 0));
  GwPlanRange result = exactly (GW_PLAN_INTEGER, gw_sign_apply (sign, a.low, b.low));

  if (isinf (a.low) || isinf (b.low) || !(are_exact || is_monotonic))
    return any_number;
  result = unite (result, exactly (GW_PLAN_INTEGER, gw_sign_apply (sign, a.low, b.high)));
  result = unite (result, exactly (GW_PLAN_INTEGER, gw_sign_apply (sign, a.high, b.low)));
  return unite (result, exactly (GW_PLAN_INTEGER, gw_sign_apply (sign, a.high, b.high)));
}

static GwPlanRange
compare (GwSign sign, GwPlanRange a, GwPlanRange b)
{
  gboolean may_be_equal = a.low <= b.high && b.low <= a.high && (a.symbols & b.symbols) != 0;
  gboolean are_equal = a.low == b.high && b.low == a.high;

  /* An unbounded range may hide a NaN. */
  if (isinf (a.low) || isinf (b.low))
    return truth (FALSE, TRUE);
  if (sign == GW_SIGN_EQUAL)
    return truth (are_equal, may_be_equal);
  if (sign == GW_SIGN_UNEQUAL)
    return truth (!may_be_equal, !are_equal);
  if (sign == GW_SIGN_LESS || sign == GW_SIGN_AT_MOST)
    return truth (gw_sign_apply (sign, a.high, b.low) != 0,
                  gw_sign_apply (sign, a.low, b.high) != 0);
  return truth (gw_sign_apply (sign, a.low, b.high) != 0, gw_sign_apply (sign, a.high, b.low) != 0);
}

static GwPlanRange
combine (const GwPlanTerm *term, GwSign sign, GwPlanRange a, GwPlanRange b)
{
  if (term->kind == GW_PLAN_TERM_AND)
    return truth (a.low + b.low == 2, a.high + b.high == 2);
  if (term->kind == GW_PLAN_TERM_OR)
    return truth (a.low + b.low > 0, a.high + b.high > 0);
  return term->kind == GW_PLAN_TERM_COMPARISON ? compare (sign, a, b) : calculate (sign, a, b);
}

void
gw_plan_task_locate (const GwPlanTask *task,
                     const GwPlanTerm *term,
                     const GwPlanValue *arguments,
                     guint *first,
                     guint *end)
{
  int slot = term->place_varies ? -1 : gw_plan_term_locate (term, arguments, task->values);

  *first = slot >= 0 ? (guint) slot : term->fact->first_slot;
  *end = *first + (term->place_varies ? term->fact->n_slots : slot >= 0);
}

GwPlanRange
gw_plan_task_get_range (const GwPlanTask *task,
                        const GwPlanTerm *term,
                        const GwPlanValue *arguments)
{
  if (!term->varies)
    return exactly (term->gives, gw_plan_term_evaluate (term, arguments, task->values));
  if (term->kind == GW_PLAN_TERM_MATHS)
    return any_number;
  if (term->kind == GW_PLAN_TERM_FACT && term->place_varies)
    return get_whole_range (task->model, &term->fact->type);
  if (term->kind == GW_PLAN_TERM_FACT)
    {
      int slot = gw_plan_term_locate (term, arguments, task->values);

      return slot >= 0 ? task->ranges[slot] : exactly (term->gives, term->fact->initial);
    }

  const GwPlanTerm *second = term->first->next;
  GwPlanRange range = gw_plan_task_get_range (task, term->first, arguments);

  if (term->kind == GW_PLAN_TERM_NEGATE)
    return (GwPlanRange){ -range.high, -range.low, G_MAXUINT64 };
  if (term->kind == GW_PLAN_TERM_NOT)
    return truth (range.high == 0, range.low == 0);
  if (term->kind == GW_PLAN_TERM_CHOICE && range.low == range.high)
    return gw_plan_task_get_range (task, range.low != 0 ? second : second->next, arguments);
  if (term->kind == GW_PLAN_TERM_CHOICE)
    return unite (gw_plan_task_get_range (task, second, arguments),
                  gw_plan_task_get_range (task, second->next, arguments));

  for (const GwPlanTerm *operand = second; operand != NULL; operand = operand->next)
    range = combine (term, operand->sign, range, gw_plan_task_get_range (task, operand, arguments));
  return range;
}

/* Returns whether the slot's range grew. */
static gboolean
widen (GwPlanTask *task, guint slot, const GwPlanType *type, GwPlanRange value)
{
  GwPlanRange *range = &task->ranges[slot];
  GwPlanRange whole = get_whole_range (task->model, type);
  GwPlanRange wider = unite (*range, value);
  /* A counter would take a round for each of its values. */
  gboolean leaps = type->kind == GW_PLAN_INTEGER && value.low != value.high;

  if (value.low > whole.high || value.high < whole.low)
    return FALSE;
  if (wider.low < whole.low || (leaps && wider.low < range->low))
    wider.low = whole.low;
  if (wider.high > whole.high || (leaps && wider.high > range->high))
    wider.high = whole.high;
  if (wider.low == range->low && wider.high == range->high && wider.symbols == range->symbols)
    return FALSE;
  *range = wider;
  return TRUE;
}

static gboolean
is_possible (const GwPlanTask *task, const GwPlanCondition *when, const GwPlanValue *arguments)
{
  for (guint i = 0; i < when->n_clauses; i++)
    if (when->clauses[i].term->varies &&
        gw_plan_task_get_range (task, when->clauses[i].term, arguments).high == 0)
      return FALSE;
  return TRUE;
}

static gboolean
visit (GwPlanTask *task, GwPlanCandidate *candidate, guint64 *n_visits)
{
  const GwPlanValue *arguments = gw_plan_task_get_arguments (task, candidate);
  const GwPlanOperator *op = candidate->op;
  gboolean grew = FALSE;

  ++*n_visits;
  if (candidate->is_possible ? !op->effects->varies : !is_possible (task, &op->when, arguments))
    return FALSE;

  candidate->is_possible = TRUE;
  for (const GwPlanTerm *effect = op->effects->first; effect != NULL; effect = effect->next)
    {
      GwPlanRange value = gw_plan_task_get_range (task, effect->first->next, arguments);
      guint slot;
      guint end;

      value.low = floor (value.low);
      value.high = floor (value.high);
      for (gw_plan_task_locate (task, effect->first, arguments, &slot, &end); slot < end;
           slot++, ++*n_visits)
        grew |= widen (task, slot, &effect->first->fact->type, value);
    }
  return grew;
}

static void
fill_ranges (GwPlanTask *task, gboolean knows_nothing)
{
  const GwPlanModel *model = task->model;

  for (const GwPlanFact *fact = model->facts; fact < model->facts + model->n_facts; fact++)
    for (guint slot = fact->first_slot; slot < fact->first_slot + fact->n_slots; slot++)
      task->ranges[slot] = knows_nothing && fact->is_set
                               ? get_whole_range (model, &fact->type)
                               : exactly (fact->type.kind, task->values[slot]);
}

void
gw_plan_task_explore (GwPlanTask *task)
{
  GwPlanCandidate *candidates = (GwPlanCandidate *) task->candidates->data;
  guint count = task->candidates->len;
  guint64 n_visits = 0;
  gboolean grew = TRUE;

  task->ranges = g_new (GwPlanRange, task->model->n_slots + 1);
  fill_ranges (task, FALSE);

  /* Going to and fro follows a long chain of steps in either order. */
  for (guint round = 0; grew && n_visits < MAX_VISITS; round++)
    {
      grew = FALSE;
      for (guint i = 0; i < count && n_visits < MAX_VISITS; i++)
        grew |= visit (task, &candidates[round % 2 == 0 ? i : count - 1 - i], &n_visits);
    }
  if (n_visits < MAX_VISITS)
    return;

  fill_ranges (task, TRUE);
  for (guint i = 0; i < count; i++)
    candidates[i].is_possible = TRUE;
}
