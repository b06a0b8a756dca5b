/* From inputs, through the rules, to outputs. */

#include "gw-fuzzy-private.h"

/* Each level of brackets may have an “or” and an “and” waiting. */
#define STACK_SIZE (2 * GW_FUZZY_MAX_DEPTH + 4)

GwFuzzyResult *
gw_fuzzy_result_new (const GwFuzzySystem *system)
{
  GwFuzzyResult *result = g_new0 (GwFuzzyResult, 1);
  GwFuzzyScratch *scratch = g_new0 (GwFuzzyScratch, 1);
  guint n_slots = system->plan->slot_owners->len;

  result->system = system;
  result->scratch = scratch;
  result->fired = g_new0 (gboolean, system->n_variables);
  result->values = g_new0 (double, system->n_variables + system->n_terms + system->n_rules +
                                       system->plan->n_levels + 1);
  result->degrees = result->values + system->n_variables;
  result->strengths = result->degrees + system->n_terms;
  scratch->levels = result->strengths + system->n_rules;
  scratch->arguments = g_new0 (GwValue, n_slots);
  scratch->slots = g_new0 (GwValue *, n_slots);

  for (guint i = 0; i < system->n_variables; i++)
    result->values[i] = NAN;
  for (guint i = 0; i < n_slots; i++)
    scratch->slots[i] = &scratch->arguments[i];
  return result;
}

void
gw_fuzzy_result_free (GwFuzzyResult *result)
{
  g_free (result->scratch->arguments);
  g_free (result->scratch->slots);
  g_free (result->scratch);
  g_free (result->values);
  g_free (result->fired);
  g_free (result);
}

static double
run_formula (const GwFuzzyResult *result, const GwExpr *formula, double x)
{
  const GArray *owners = result->system->plan->slot_owners;

  for (guint i = 0; i < owners->len; i++)
    {
      int owner = g_array_index (owners, int, i);

      result->scratch->arguments[i] = gw_value_number (owner >= 0 ? result->values[owner] : x);
    }
  return gw_expr_evaluate (formula, &(GwFrame){ result->scratch->slots }).as.number;
}

double
gw_fuzzy_result_get_term (const GwFuzzyResult *result, const GwFuzzyTerm *term, double x)
{
  if (term->shape == GW_FUZZY_FUNCTION)
    return term->formula != NULL ? run_formula (result, term->formula, x) : NAN;
  if (term->shape != GW_FUZZY_LINEAR)
    return gw_fuzzy_term_get_degree (term, x);

  double sum = term->numbers[0];

  for (guint i = 0; i < result->system->n_inputs; i++)
    if (term->factors[i] != 0)
      sum += term->factors[i] * result->values[i];
  return sum;
}

static double
apply_hedges (const GwFuzzyClause *clause, double degree)
{
  for (guint i = clause->n_hedges; i-- > 0;)
    {
      double rest = MAX (0, 1 - degree);

      switch (clause->hedges[i])
        {
        case GW_FUZZY_NOT:
          degree = rest;
          break;
        case GW_FUZZY_VERY:
          degree *= degree;
          break;
        case GW_FUZZY_EXTREMELY:
          degree = degree <= 0.5 ? 2 * degree * degree : 1 - 2 * rest * rest;
          break;
        case GW_FUZZY_SOMEWHAT:
          degree = sqrt (degree);
          break;
        case GW_FUZZY_SELDOM:
          degree = degree <= 0.5 ? sqrt (degree / 2) : 1 - sqrt (rest / 2);
          break;
        default:
          degree = 1;
        }
    }
  return degree;
}

static inline double
get_clause (const GwFuzzyResult *result, const GwFuzzyClause *clause)
{
  if (G_LIKELY (clause->n_hedges == 0))
    return result->degrees[clause->term->index];
  if (clause->term == NULL)
    return apply_hedges (clause, 1);
  /* What is unknown is not “not low” either. */
  if (!clause->variable->is_output && isnan (result->values[clause->variable->index]))
    return 0;
  return apply_hedges (clause, result->degrees[clause->term->index]);
}

double
gw_fuzzy_result_get_clause (const GwFuzzyResult *result, const GwFuzzyClause *clause)
{
  return get_clause (result, clause);
}

static double
weigh_conditions (const GwFuzzyResult *result, const GwFuzzyBlock *block, const GwFuzzyRule *rule)
{
  double below[STACK_SIZE];
  double top = get_clause (result, &rule->conditions[0]);
  guint depth = 0;

  for (guint i = 1; i < rule->n_conditions; i++)
    {
      const GwFuzzyClause *clause = &rule->conditions[i];

      if (clause->kind == GW_FUZZY_CLAUSE_IS)
        {
          below[depth++] = top;
          top = get_clause (result, clause);
        }
      else if (depth > 0)
        top = clause->kind == GW_FUZZY_CLAUSE_AND
                  ? gw_fuzzy_and (block->conjunction, below[--depth], top)
                  : gw_fuzzy_or (block->disjunction, below[--depth], top);
    }
  return top * rule->weight;
}

static void
fuzzify (GwFuzzyResult *result)
{
  const GwFuzzySystem *system = result->system;

  for (guint i = 0; i < system->n_inputs; i++)
    if (system->variables[i].clamps)
      result->values[i] =
          CLAMP (result->values[i], system->variables[i].minimum, system->variables[i].maximum);

  for (guint i = 0; i < system->n_variables; i++)
    {
      const GwFuzzyVariable *variable = &system->variables[i];

      result->fired[i] = FALSE;
      for (guint j = 0; j < variable->n_terms; j++)
        {
          const GwFuzzyTerm *term = &variable->terms[j];
          double x = result->values[i];
          double degree = variable->is_output ? 0
                          : term->shape < GW_FUZZY_LINEAR
                              ? gw_fuzzy_term_get_degree (term, x)
                              : gw_fuzzy_result_get_term (result, term, x);

          result->degrees[term->index] = degree > 0 ? degree : 0;
        }
    }
}

static void
apply_rules (GwFuzzyResult *result)
{
  const GwFuzzySystem *system = result->system;
  double *level = result->scratch->levels;

  for (guint i = 0; i < system->n_blocks; i++)
    for (guint j = 0; j < system->blocks[i].n_rules; j++)
      {
        const GwFuzzyRule *rule = &system->blocks[i].rules[j];
        double strength = weigh_conditions (result, &system->blocks[i], rule);
        gboolean fires = strength >= GW_FUZZY_EPSILON;

        result->strengths[rule->index] = fires ? strength : 0;
        for (guint k = 0; k < rule->n_conclusions; k++, level++)
          {
            const GwFuzzyClause *clause = &rule->conclusions[k];
            double *degree = &result->degrees[clause->term->index];

            *level = !fires ? 0 : clause->n_hedges > 0 ? apply_hedges (clause, strength) : strength;
            if (*level <= 0)
              continue;
            *degree = gw_fuzzy_or (clause->variable->aggregation, *degree, *level);
            result->fired[clause->variable->index] = TRUE;
          }
      }
}

void
gw_fuzzy_evaluate (GwFuzzyResult *result)
{
  const GwFuzzySystem *system = result->system;

  fuzzify (result);
  apply_rules (result);
  for (guint i = system->n_inputs; i < system->n_variables; i++)
    {
      const GwFuzzyVariable *output = &system->variables[i];
      double value = result->fired[i] ? gw_fuzzy_defuzzify (result, output) : NAN;

      if (isnan (value))
        value =
            output->holds && isfinite (result->values[i]) ? result->values[i] : output->fallback;
      result->values[i] = output->clamps ? CLAMP (value, output->minimum, output->maximum) : value;
    }
}

const GwFuzzyTerm *
gw_fuzzy_result_get_strongest (const GwFuzzyResult *result, const GwFuzzyVariable *variable)
{
  const GwFuzzyTerm *strongest = NULL;
  double highest = 0;

  for (guint i = 0; i < variable->n_terms; i++)
    if (result->degrees[variable->terms[i].index] > highest)
      {
        strongest = &variable->terms[i];
        highest = result->degrees[strongest->index];
      }
  return strongest;
}

const double *
gw_fuzzy_instance_get_values (GwInstance *instance, guint *n_values)
{
  if (gw_instance_get_table (instance) !=
      gw_context_find_table (gw_instance_get_context (instance), GW_FUZZY_OWN_TABLE, 1))
    return NULL;

  const GwFuzzyResult *result = *(GwFuzzyResult **) gw_instance_get_state (instance);

  if (result == NULL)
    return NULL;
  *n_values = result->system->n_variables;
  return result->values;
}
