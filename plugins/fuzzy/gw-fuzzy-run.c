/* Deciding at every tick, telling why, and saving. */

#include "gw-fuzzy-program.h"

/* For each input and output: its name, its value, and the term that it gave. */
#define SAVED_TYPE "a(sds)"

typedef struct
{
  GwFuzzyResult *result;     /* NULL until it is needed */
  const GwFuzzyTerm **terms; /* by output, for those that give one */
} Decision;

typedef struct
{
  Decision last; /* first: see GW_FUZZY_OWN_TABLE */
  /* What is asked from outside has a past of its own, for outputs that hold, so that asking
   * changes nothing of what the agent does. */
  Decision asked;
  gboolean *is_firing; /* by rule */
} State;

static void
decision_init (Decision *decision, const GwFuzzySystem *system)
{
  decision->result = gw_fuzzy_result_new (system);
  decision->terms = g_new0 (const GwFuzzyTerm *, system->n_outputs + 1);
}

static void
decision_clear (Decision *decision)
{
  g_clear_pointer (&decision->result, gw_fuzzy_result_free);
  g_clear_pointer (&decision->terms, g_free);
}

/* The term that an output's default belongs to most, or NULL. */
static const GwFuzzyTerm *
find_default_term (const GwFuzzyVariable *output)
{
  const GwFuzzyTerm *best = NULL;
  double highest = 0;

  for (guint i = 0; i < output->n_terms; i++)
    {
      const GwFuzzyTerm *term = &output->terms[i];
      double degree = term->shape == GW_FUZZY_CONSTANT
                          ? term->numbers[0] == output->fallback
                          : gw_fuzzy_term_get_degree (term, output->fallback);

      if (degree > highest)
        {
          best = term;
          highest = degree;
        }
    }
  return best;
}

static void
conclude (Decision *decision)
{
  const GwFuzzySystem *system = decision->result->system;

  gw_fuzzy_evaluate (decision->result);
  for (guint i = 0; i < system->n_outputs; i++)
    {
      const GwFuzzyVariable *output = &system->outputs[i];

      if (!output->gives_term)
        continue;
      if (decision->result->fired[output->index])
        decision->terms[i] = gw_fuzzy_result_get_strongest (decision->result, output);
      else if (!output->holds || decision->terms[i] == NULL)
        decision->terms[i] = find_default_term (output);
    }
}

static void
decide (GwInstance *instance, const GwFuzzyProgram *program, Decision *decision)
{
  const GwFrame *frame = gw_instance_get_frame (instance);

  if (G_UNLIKELY (decision->result == NULL))
    decision_init (decision, program->system);
  for (guint i = 0; i < program->system->n_inputs; i++)
    decision->result->values[i] = gw_expr_evaluate (program->sources[i], frame).as.number;
  conclude (decision);
}

static GwValue
get_output (const Decision *decision, guint index)
{
  const GwFuzzyVariable *output = &decision->result->system->outputs[index];
  double number = decision->result->values[output->index];

  if (!output->gives_term && isfinite (number))
    return (GwValue){ GW_TYPE_NUMBER, .as.number = number };
  if (decision->terms[index] != NULL)
    return gw_value_string (decision->terms[index]->name);
  return (GwValue){ GW_TYPE_NONE };
}

static double
round_for_reading (double number)
{
  return round (number * 1000) / 1000;
}

/* Whether the rule fires, with each variable's value, each clause's degree, and its strength. */
static void
tell_strength (GwInstance *instance, const GwPart *part, const GwFuzzyResult *result)
{
  const GwFuzzyRule *rule = &result->system->rules[part->index];
  double strength = result->strengths[rule->index];
  GwValue fires = gw_value_boolean (strength > 0);
  const GwFuzzyClause *last = &rule->conclusions[rule->n_conclusions - 1];
  GwReading total = { last->term_start, last->end, gw_value_number (round_for_reading (strength)) };
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (GwReading));

  for (guint i = 0; i < rule->n_conditions; i++)
    {
      const GwFuzzyClause *clause = &rule->conditions[i];

      if (clause->kind != GW_FUZZY_CLAUSE_IS)
        continue;

      GwReading pair[] = {
        { clause->start, clause->start + strlen (clause->variable->name),
          gw_value_number (round_for_reading (result->values[clause->variable->index])) },
        { clause->term_start, clause->end,
          gw_value_number (round_for_reading (gw_fuzzy_result_get_clause (result, clause))) },
      };

      g_array_append_vals (readings, pair, G_N_ELEMENTS (pair));
    }
  g_array_append_val (readings, total);
  gw_trace_answer (instance, part, rule->text, &fires, (GwReading *) readings->data, readings->len);
}

static void
note_firing (GwInstance *instance, const GwFuzzyProgram *program, State *state, gboolean is_aloud)
{
  if (G_UNLIKELY (state->is_firing == NULL))
    state->is_firing = g_new0 (gboolean, program->system->n_rules + 1);

  for (guint i = 0; i < program->system->n_rules; i++)
    {
      gboolean fires = state->last.result->strengths[i] > 0;

      if (G_UNLIKELY (is_aloud) && fires != state->is_firing[i])
        {
          tell_strength (instance, program->parts[i], state->last.result);
          if (fires)
            gw_trace_enter (instance, program->parts[i], GW_ACTIVE_INNERMOST);
          else
            gw_trace_leave (instance, program->parts[i]);
        }
      state->is_firing[i] = fires;
    }
}

static GwStatus
start (GwInstance *instance)
{
  const GwFuzzyProgram *program = gw_instance_get_data (instance);
  const GwFrame *frame = gw_instance_get_frame (instance);
  State *state = gw_instance_get_state (instance);

  decide (instance, program, &state->last);
  note_firing (instance, program, state, *program->is_traced);
  for (guint i = 0; i < program->system->n_outputs; i++)
    {
      GwValue value = get_output (&state->last, i);

      if (program->slots[i] >= 0 && value.type != GW_TYPE_NONE)
        *frame->slots[program->slots[i]] = value;
    }
  return GW_STATUS_RUNNING;
}

static GwStatus
tick (GwInstance *instance, double seconds)
{
  return start (instance);
}

static void
evaluate (GwInstance *instance, GwValue *outputs)
{
  const GwFuzzyProgram *program = gw_instance_get_data (instance);
  State *state = gw_instance_get_state (instance);

  decide (instance, program, &state->asked);
  for (guint i = 0; i < program->system->n_outputs; i++)
    outputs[i] = get_output (&state->asked, i);
}

static void
list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const GwFuzzyProgram *program = gw_instance_get_data (instance);
  const State *state = gw_instance_get_state (instance);

  for (guint i = 0; state->is_firing != NULL && i < program->system->n_rules; i++)
    if (state->is_firing[i])
      func (program->parts[i], GW_ACTIVE_INNERMOST, NULL, user_data);
}

static void
clear (GwInstance *instance)
{
  State *state = gw_instance_get_state (instance);

  decision_clear (&state->last);
  decision_clear (&state->asked);
  g_clear_pointer (&state->is_firing, g_free);
}

static void
leave_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer instance)
{
  gw_trace_leave (instance, part);
}

static void
halt (GwInstance *instance)
{
  list_active (instance, leave_part, instance);
  clear (instance);
}

static GVariant *
save (GwInstance *instance)
{
  const Decision *last = &((const State *) gw_instance_get_state (instance))->last;
  GVariantBuilder saved;

  g_variant_builder_init (&saved, G_VARIANT_TYPE (SAVED_TYPE));
  for (guint i = 0; last->result != NULL && i < last->result->system->n_variables; i++)
    {
      const GwFuzzySystem *system = last->result->system;
      const GwFuzzyTerm *term = i >= system->n_inputs ? last->terms[i - system->n_inputs] : NULL;
      double value = last->result->values[i];

      /* Processors differ in the bits of a NaN, which would show in the hash. */
      g_variant_builder_add (&saved, "(sds)", system->variables[i].name,
                             isnan (value) ? NAN : value, term != NULL ? term->name : "");
    }
  return g_variant_builder_end (&saved);
}

/* The same inputs, and the same outputs to hold, bring back the whole decision. */
static gboolean
restore (GwInstance *instance, GVariant *saved)
{
  const GwFuzzyProgram *program = gw_instance_get_data (instance);
  const GwFuzzySystem *system = program->system;
  State *state = gw_instance_get_state (instance);
  GVariantIter iter;
  const char *name;
  const char *term;
  double value;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;
  if (g_variant_iter_init (&iter, saved) == 0)
    return TRUE;

  decision_init (&state->last, system);
  while (g_variant_iter_next (&iter, "(&sd&s)", &name, &value, &term))
    {
      const GwFuzzyVariable *variable = gw_fuzzy_system_find (system, name);

      if (variable == NULL)
        continue;
      state->last.result->values[variable->index] = value;
      if (variable->is_output && variable->gives_term)
        state->last.terms[variable - system->outputs] = gw_fuzzy_variable_find (variable, term);
    }
  conclude (&state->last);
  note_firing (instance, program, state, FALSE);
  return TRUE;
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  const State *state = gw_instance_get_state (instance);
  Decision trial = { 0 };

  if (state->last.result != NULL)
    {
      tell_strength (instance, part, state->last.result);
      return;
    }
  decide (instance, gw_instance_get_data (instance), &trial);
  tell_strength (instance, part, trial.result);
  decision_clear (&trial);
}

const GwTraceTable gw_fuzzy_trace = { .explain = explain };

static gsize
get_state_size (gconstpointer program)
{
  return sizeof (State);
}

const GwBehaviourTable gw_fuzzy_behaviour = {
  .compile = gw_fuzzy_compile,
  .free_program = gw_fuzzy_program_free,
  .get_state_size = get_state_size,
  .start = start,
  .tick = tick,
  .evaluate = evaluate,
  .halt = halt,
  .clear = clear,
  .save = save,
  .restore = restore,
  .list_active = list_active,
};
