/* States, and the steps between them, worked out straight from the model's terms. */

#include "gw-planner-term.h"

#include <math.h>

guint
gw_plan_type_count (const GwPlanType *type)
{
  return type->set != NULL ? type->set->n_values : (guint) (type->maximum - type->minimum) + 1;
}

GwPlanValue
gw_plan_type_get_value (const GwPlanType *type, guint position)
{
  return type->set != NULL ? type->set->values[position] : type->minimum + (int) position;
}

int
gw_plan_type_find_value (const GwPlanType *type, GwPlanValue value)
{
  if (type->set != NULL)
    return value >= 0 ? type->set->positions[value] : -1;
  return value >= type->minimum && value <= type->maximum ? value - type->minimum : -1;
}

static void
split (const GwPlanParameter *parameters, guint count, guint64 tuple, GwPlanValue *arguments)
{
  for (guint i = count; arguments != NULL && i-- > 0;)
    {
      guint size = MAX (gw_plan_type_count (&parameters[i].type), 1);

      arguments[i] = gw_plan_type_get_value (&parameters[i].type, tuple % size);
      tuple /= size;
    }
}

/* The tuple's number, or -1. */
static gint64
join (const GwPlanParameter *parameters, guint count, const GwPlanValue *arguments)
{
  gint64 tuple = 0;

  for (guint i = 0; i < count; i++)
    {
      int position = gw_plan_type_find_value (&parameters[i].type, arguments[i]);

      if (position < 0)
        return -1;
      tuple = tuple * gw_plan_type_count (&parameters[i].type) + position;
    }
  return tuple;
}

const GwPlanFact *
gw_plan_slot_split (const GwPlanModel *model, guint slot, GwPlanValue *arguments)
{
  const GwPlanFact *fact = model->facts;

  for (guint count = model->n_facts; count > 1; count -= count / 2)
    if (fact[count / 2].first_slot <= slot)
      fact += count / 2;
  split (fact->parameters, fact->n_parameters, slot - fact->first_slot, arguments);
  return fact;
}

const GwPlanOperator *
gw_plan_step_split (const GwPlanModel *model, GwPlanStep step, GwPlanValue *arguments)
{
  const GwPlanOperator *op = model->operators;

  for (guint count = model->n_operators; count > 1; count -= count / 2)
    if (op[count / 2].first_step <= step)
      op += count / 2;
  split (op->parameters, op->n_parameters, step - op->first_step, arguments);
  return op;
}

int
gw_plan_fact_find_slot (const GwPlanFact *fact, const GwPlanValue *arguments)
{
  gint64 tuple = join (fact->parameters, fact->n_parameters, arguments);

  return tuple < 0 ? -1 : (int) (fact->first_slot + tuple);
}

gboolean
gw_plan_operator_find_step (const GwPlanOperator *op,
                            const GwPlanValue *arguments,
                            GwPlanStep *step)
{
  gint64 tuple = join (op->parameters, op->n_parameters, arguments);

  if (tuple >= 0)
    *step = op->first_step + tuple;
  return tuple >= 0;
}

static inline double
evaluate (const GwPlanTerm *term, const GwPlanValue *arguments, const GwPlanValue *state)
{
  if (term->kind == GW_PLAN_TERM_LITERAL)
    return term->literal;
  if (term->kind == GW_PLAN_TERM_FACT && term->first == NULL)
    return state[term->fact->first_slot];
  return gw_plan_term_evaluate (term, arguments, state);
}

int
gw_plan_term_locate (const GwPlanTerm *term, const GwPlanValue *arguments, const GwPlanValue *state)
{
  const GwPlanParameter *parameter = term->fact->parameters;
  guint tuple = 0;

  for (const GwPlanTerm *index = term->first; index != NULL; index = index->next, parameter++)
    {
      int position = parameter->type.set->positions[(int) evaluate (index, arguments, state)];

      if (position < 0)
        return -1;
      tuple = tuple * parameter->type.set->n_values + position;
    }
  return (int) (term->fact->first_slot + tuple);
}

static double
call_maths (const GwPlanTerm *term, const GwPlanValue *arguments, const GwPlanValue *state)
{
  GwValue values[GW_MAX_ARGUMENTS] = { 0 };
  GwValue result = gw_value_number (0);
  guint count = 0;

  for (const GwPlanTerm *operand = term->first; operand != NULL; operand = operand->next)
    values[count++] = gw_value_number (evaluate (operand, arguments, state));
  term->function->call (term->function, &(GwFrame){ 0 }, values, &result);
  return result.as.number;
}

double
gw_plan_term_evaluate (const GwPlanTerm *term,
                       const GwPlanValue *arguments,
                       const GwPlanValue *state)
{
  const GwPlanTerm *first = term->first;
  double result;
  int slot;

  switch (term->kind)
    {
    case GW_PLAN_TERM_PARAMETER:
      return arguments != NULL ? arguments[term->parameter] : 0;
    case GW_PLAN_TERM_FACT:
      slot = gw_plan_term_locate (term, arguments, state);
      return slot >= 0 ? state[slot] : term->fact->initial;
    case GW_PLAN_TERM_MATHS:
      return call_maths (term, arguments, state);
    case GW_PLAN_TERM_NEGATE:
      return -evaluate (first, arguments, state);
    case GW_PLAN_TERM_ARITHMETIC:
    case GW_PLAN_TERM_COMPARISON:
      result = evaluate (first, arguments, state);
      for (const GwPlanTerm *operand = first->next; operand != NULL; operand = operand->next)
        result = gw_sign_apply (operand->sign, result, evaluate (operand, arguments, state));
      return result;
    case GW_PLAN_TERM_NOT:
      return 1 - evaluate (first, arguments, state);
    case GW_PLAN_TERM_AND:
    case GW_PLAN_TERM_OR:
      result = term->kind == GW_PLAN_TERM_OR;
      for (const GwPlanTerm *operand = first; operand != NULL; operand = operand->next)
        if (evaluate (operand, arguments, state) == result)
          return result;
      return 1 - result;
    case GW_PLAN_TERM_CHOICE:
      return evaluate (evaluate (first, arguments, state) != 0 ? first->next : first->next->next,
                       arguments, state);
    default:
      return term->literal;
    }
}

gboolean
gw_plan_effect_evaluate (const GwPlanTerm *effect,
                         const GwPlanValue *arguments,
                         const GwPlanValue *state,
                         GwPlanChange *change)
{
  const GwPlanTerm *target = effect->first;
  int slot = gw_plan_term_locate (target, arguments, state);
  double value = floor (evaluate (target->next, arguments, state));

  if (slot < 0 || !(fabs (value) <= GW_PLAN_MAX_INTEGER))
    return FALSE;
  *change = (GwPlanChange){ slot, (GwPlanValue) value };
  return gw_plan_type_find_value (&target->fact->type, change->value) >= 0;
}

void
gw_plan_effects_undo (GwPlanValue *state, const GwPlanChange *undo, int count)
{
  while (count-- > 0)
    state[undo[count].slot] = undo[count].value;
}

int
gw_plan_effects_apply (const GwPlanTerm *effects,
                       const GwPlanValue *arguments,
                       GwPlanValue *state,
                       GwPlanChange *undo)
{
  int count = 0;

  for (const GwPlanTerm *effect = effects != NULL ? effects->first : NULL; effect != NULL;
       effect = effect->next)
    {
      GwPlanChange change;

      if (!gw_plan_effect_evaluate (effect, arguments, state, &change))
        {
          gw_plan_effects_undo (state, undo, count);
          return -1;
        }
      undo[count++] = (GwPlanChange){ change.slot, state[change.slot] };
      state[change.slot] = change.value;
    }
  return count;
}

gboolean
gw_plan_operator_get_cost (const GwPlanOperator *op,
                           const GwPlanValue *arguments,
                           const GwPlanValue *state,
                           double *cost)
{
  double value = op->cost != NULL ? evaluate (op->cost, arguments, state) : 1;

  *cost = value > 0 ? value : 0;
  return isfinite (value);
}

GwPlanValue *
gw_plan_state_new (const GwPlanModel *model, guint start)
{
  GwPlanValue *state = g_new0 (GwPlanValue, MAX (model->n_slots, 1));
  const GwPlanTerm *effects = model->starts[start].effects;
  GwPlanChange change;

  for (const GwPlanFact *fact = model->facts; fact < model->facts + model->n_facts; fact++)
    for (guint i = 0; i < fact->n_slots; i++)
      state[fact->first_slot + i] = fact->initial;
  for (const GwPlanTerm *effect = effects != NULL ? effects->first : NULL; effect != NULL;
       effect = effect->next)
    if (gw_plan_effect_evaluate (effect, NULL, state, &change))
      state[change.slot] = change.value;
  return state;
}

GwPlanValue *
gw_plan_state_copy (const GwPlanModel *model, const GwPlanValue *state)
{
  return model->n_slots > 0 ? g_memdup2 (state, model->n_slots * sizeof *state)
                            : g_new0 (GwPlanValue, 1);
}

gboolean
gw_plan_clause_holds (const GwPlanClause *clause,
                      const GwPlanValue *arguments,
                      const GwPlanValue *state)
{
  return evaluate (clause->term, arguments, state) != 0;
}

gboolean
gw_plan_condition_holds (const GwPlanCondition *condition,
                         const GwPlanValue *arguments,
                         const GwPlanValue *state)
{
  for (guint i = 0; i < condition->n_clauses; i++)
    if (!gw_plan_clause_holds (&condition->clauses[i], arguments, state))
      return FALSE;
  return TRUE;
}

gboolean
gw_plan_step_take (const GwPlanModel *model, GwPlanStep step, GwPlanValue *state, double *cost)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS] = { 0 };
  const GwPlanOperator *op = gw_plan_step_split (model, step, arguments);
  GwPlanChange undo[GW_PLAN_MAX_EFFECTS];
  double unwanted;

  return gw_plan_condition_holds (&op->when, arguments, state) &&
         gw_plan_operator_get_cost (op, arguments, state, cost != NULL ? cost : &unwanted) &&
         gw_plan_effects_apply (op->effects, arguments, state, undo) >= 0;
}

gboolean
gw_plan_step_force (const GwPlanModel *model, GwPlanStep step, GwPlanValue *state)
{
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS] = { 0 };
  const GwPlanOperator *op = gw_plan_step_split (model, step, arguments);
  GwPlanChange undo[GW_PLAN_MAX_EFFECTS];

  return gw_plan_effects_apply (op->effects, arguments, state, undo) >= 0;
}

typedef struct
{
  const GwPlanValue *state;
  gboolean only_fixed_clauses;
  GwPlanStepFunc func;
  gpointer user_data;
  guint n_tries;
  GwPlanValue arguments[GW_PLAN_MAX_PARAMETERS];
} Lister;

/* Whether the term is a fact that is false whatever its other indices are, because it has no tuple
 * with this argument. */
static gboolean
lacks_argument (const GwPlanTerm *term, guint parameter, GwPlanValue argument)
{
  guint i = 0;

  if (term->kind != GW_PLAN_TERM_FACT || term->fact->initial != 0)
    return FALSE;
  for (const GwPlanTerm *index = term->first; index != NULL; index = index->next, i++)
    if (index->kind == GW_PLAN_TERM_PARAMETER && index->parameter == parameter &&
        gw_plan_type_find_value (&term->fact->parameters[i].type, argument) < 0)
      return TRUE;
  return FALSE;
}

/* Each clause is tested as soon as its parameters have values. */
static gboolean
list_from (Lister *lister, const GwPlanOperator *op, guint n_chosen, guint64 tuple)
{
  lister->n_tries += 1 + op->when.n_clauses / 16;
  if (lister->n_tries > GW_PLAN_MAX_TRIES)
    return FALSE;

  for (guint i = 0; i < op->when.n_clauses; i++)
    {
      const GwPlanClause *clause = &op->when.clauses[i];

      if (clause->n_needed == n_chosen && !(lister->only_fixed_clauses && clause->term->varies) &&
          !gw_plan_clause_holds (clause, lister->arguments, lister->state))
        return TRUE;
      if (n_chosen > 0 && clause->n_needed >= n_chosen &&
          lacks_argument (clause->term, n_chosen - 1, lister->arguments[n_chosen - 1]))
        return TRUE;
    }
  if (n_chosen == op->n_parameters)
    return lister->func (op, op->first_step + tuple, lister->arguments, lister->user_data);

  const GwPlanType *type = &op->parameters[n_chosen].type;
  guint count = gw_plan_type_count (type);

  for (guint i = 0; i < count; i++)
    {
      lister->arguments[n_chosen] = gw_plan_type_get_value (type, i);
      if (!list_from (lister, op, n_chosen + 1, tuple * count + i))
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_plan_list_steps (const GwPlanModel *model,
                    const GwPlanValue *state,
                    gboolean only_fixed_clauses,
                    GwPlanStepFunc func,
                    gpointer user_data)
{
  Lister lister = { state, only_fixed_clauses, func, user_data };

  for (guint i = 0; i < model->n_operators; i++)
    if (!list_from (&lister, &model->operators[i], 0, 0))
      return FALSE;
  return TRUE;
}

typedef struct
{
  GwPlanValue *next;
  GwPlanSuccessorFunc func;
  gpointer user_data;
} Visitor;

static gboolean
visit_successor (const GwPlanOperator *op,
                 GwPlanStep step,
                 const GwPlanValue *arguments,
                 gpointer user_data)
{
  Visitor *visitor = user_data;
  GwPlanChange undo[GW_PLAN_MAX_EFFECTS];
  double cost;

  if (!gw_plan_operator_get_cost (op, arguments, visitor->next, &cost))
    return TRUE;

  int count = gw_plan_effects_apply (op->effects, arguments, visitor->next, undo);
  gboolean goes_on = count < 0 || visitor->func (step, cost, visitor->next, visitor->user_data);

  gw_plan_effects_undo (visitor->next, undo, count);
  return goes_on;
}

gboolean
gw_plan_state_list_successors (const GwPlanModel *model,
                               const GwPlanValue *state,
                               GwPlanSuccessorFunc func,
                               gpointer user_data)
{
  g_autofree GwPlanValue *next = gw_plan_state_copy (model, state);

  return gw_plan_list_steps (model, next, FALSE, visit_successor,
                             &(Visitor){ next, func, user_data });
}
