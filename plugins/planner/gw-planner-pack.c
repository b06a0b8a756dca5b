/* Fits the slots that matter into words, and turns clauses and effects into masks on those. */

#include "gw-planner-task.h"

static void
lay_out_fields (GwPlanTask *task)
{
  guint n_slots = task->model->n_slots;
  guint n_bits = 0;

  task->field_of_slot = g_new (int, n_slots + 1);
  for (guint slot = 0; slot < n_slots; slot++)
    {
      gboolean matters =
          task->is_relevant[slot] && task->ranges[slot].low < task->ranges[slot].high;

      task->field_of_slot[slot] = matters ? (int) task->n_fields++ : -1;
    }

  task->fields = g_new0 (GwPlanField, task->n_fields + 1);
  for (guint slot = 0; slot < n_slots; slot++)
    {
      const GwPlanRange *range = &task->ranges[slot];

      if (task->field_of_slot[slot] < 0)
        continue;

      guint width = g_bit_storage ((gulong) (range->high - range->low));

      if (n_bits % 64 + width > 64)
        n_bits += 64 - n_bits % 64;
      task->fields[task->field_of_slot[slot]] = (GwPlanField){
        slot,
        (GwPlanValue) range->low,
        n_bits / 64,
        n_bits % 64,
        ((G_GUINT64_CONSTANT (1) << width) - 1) << (n_bits % 64),
      };
      n_bits += width;
    }
  task->n_words = MAX ((n_bits + 63) / 64, 1);
}

static gboolean
make_pattern (const GwPlanTask *task, int slot, double value, GwPlanPattern *pattern)
{
  if (slot < 0 || task->field_of_slot[slot] < 0 ||
      !(value >= task->ranges[slot].low && value <= task->ranges[slot].high) ||
      value != (GwPlanValue) value)
    return FALSE;

  const GwPlanField *field = &task->fields[task->field_of_slot[slot]];

  *pattern = (GwPlanPattern){ field->word, field->mask,
                              gw_plan_field_encode (field, (GwPlanValue) value) };
  return TRUE;
}

/* Succeeds if the clause says no more than that one slot has one value. */
static gboolean
match_clause (const GwPlanTask *task,
              const GwPlanTerm *term,
              const GwPlanValue *arguments,
              GwPlanPattern *pattern)
{
  double value = 1;

  if (term->kind == GW_PLAN_TERM_NOT)
    {
      term = term->first;
      value = 0;
    }
  else if (term->kind == GW_PLAN_TERM_COMPARISON && term->first->next->sign == GW_SIGN_EQUAL)
    {
      const GwPlanTerm *fixed = term->first->varies ? term->first->next : term->first;

      if (fixed->varies)
        return FALSE;
      value = gw_plan_term_evaluate (fixed, arguments, task->values);
      term = fixed == term->first ? fixed->next : term->first;
    }
  return term->kind == GW_PLAN_TERM_FACT && !term->place_varies &&
         make_pattern (task, gw_plan_term_locate (term, arguments, task->values), value, pattern);
}

/* Adds to the patterns from `first` on, one for each word. Where two disagree, a write replaces the
 * older bits, and a test fails. */
static gboolean
merge_pattern (GArray *patterns, guint first, const GwPlanPattern *pattern, gboolean is_write)
{
  for (guint i = first; i < patterns->len; i++)
    {
      GwPlanPattern *other = &g_array_index (patterns, GwPlanPattern, i);

      if (other->word != pattern->word)
        continue;
      if (!is_write && ((other->bits ^ pattern->bits) & other->mask & pattern->mask) != 0)
        return FALSE;
      other->mask |= pattern->mask;
      other->bits = (other->bits & ~pattern->mask) | pattern->bits;
      return TRUE;
    }
  g_array_append_vals (patterns, pattern, 1);
  return TRUE;
}

static gboolean
pack_tests (GwPlanTask *task, GwPlanMove *move, const GwPlanValue *arguments)
{
  const GwPlanCondition *when = &move->candidate->op->when;

  for (guint i = 0; i < when->n_clauses; i++)
    {
      const GwPlanTerm *term = when->clauses[i].term;
      GwPlanPattern pattern;

      if (!term->varies)
        continue;
      if (match_clause (task, term, arguments, &pattern))
        {
          if (!merge_pattern (task->patterns, move->patterns, &pattern, FALSE))
            return FALSE;
        }
      else if (gw_plan_task_get_range (task, term, arguments).low == 0)
        g_ptr_array_add (task->terms, (gpointer) term);
    }
  move->n_tests = task->patterns->len - move->patterns;
  move->n_terms = task->terms->len - move->terms;
  return TRUE;
}

static void
pack_writes (GwPlanTask *task, GwPlanMove *move, const GwPlanValue *arguments)
{
  guint first = task->patterns->len;

  for (const GwPlanTerm *effect = move->candidate->op->effects->first; effect != NULL;
       effect = effect->next)
    {
      GwPlanPattern pattern;
      GwPlanChange change;

      if (gw_plan_effect_evaluate (effect, arguments, task->values, &change) &&
          make_pattern (task, (int) change.slot, change.value, &pattern))
        merge_pattern (task->patterns, first, &pattern, TRUE);
    }
  move->n_writes = task->patterns->len - first;
}

/* A bit that the move needs set. One that is clear at the start is likely to be clear most often.
 */
static guint
choose_trigger (const GwPlanTask *task, const GwPlanMove *move, const guint64 *start)
{
  guint trigger = task->n_words * 64;

  for (guint i = 0; i < move->n_tests; i++)
    {
      const GwPlanPattern *test =
          &g_array_index (task->patterns, GwPlanPattern, move->patterns + i);
      guint64 rare = test->bits & ~start[test->word];

      if (rare != 0)
        return test->word * 64 + __builtin_ctzll (rare);
      if (test->bits != 0)
        trigger = test->word * 64 + __builtin_ctzll (test->bits);
    }
  return trigger;
}

static void
add_move (GwPlanTask *task, const GwPlanCandidate *candidate, const guint64 *start)
{
  const GwPlanValue *arguments = gw_plan_task_get_arguments (task, candidate);
  const GwPlanOperator *op = candidate->op;
  GwPlanMove *move = &task->moves[task->n_moves];

  *move = (GwPlanMove){
    .cost = op->cost != NULL ? gw_plan_task_get_range (task, op->cost, arguments).low : 1,
    .candidate = candidate,
    .patterns = task->patterns->len,
    .terms = task->terms->len,
    .cost_varies = op->cost != NULL && op->cost->varies,
    .effects_vary = op->effects->varies,
  };
  move->cost = move->cost > 0 ? move->cost : 0;
  if (!pack_tests (task, move, arguments))
    return;
  if (!move->effects_vary)
    pack_writes (task, move, arguments);

  int *trigger = &task->triggers[choose_trigger (task, move, start)];

  move->next = *trigger;
  *trigger = (int) task->n_moves++;
  task->moves_need_values |= move->n_terms > 0 || move->cost_varies || move->effects_vary;
}

static void
add_checks (GwPlanTask *task, GwPlanTarget *target)
{
  target->first_check = task->checks->len;
  for (guint i = 0; i < target->goal->when.n_clauses; i++)
    {
      GwPlanCheck check = { target->goal, &target->goal->when.clauses[i] };

      if (gw_plan_task_get_range (task, check.clause->term, NULL).low != 0)
        continue;
      task->checks_need_values |= !match_clause (task, check.clause->term, NULL, &check.pattern);
      g_array_append_val (task->checks, check);
    }
  target->n_checks = task->checks->len - target->first_check;
}

void
gw_plan_task_pack (GwPlanTask *task)
{
  const GwPlanCandidate *candidates = (GwPlanCandidate *) task->candidates->data;
  guint n_useful = 0;

  lay_out_fields (task);
  for (guint i = 0; i < task->candidates->len; i++)
    n_useful += candidates[i].is_useful;

  task->start = g_new0 (guint64, task->n_words);
  for (const GwPlanField *field = task->fields; field < task->fields + task->n_fields; field++)
    task->start[field->word] |= gw_plan_field_encode (field, task->values[field->slot]);

  task->moves = g_new (GwPlanMove, n_useful + 1);
  task->patterns = g_array_sized_new (FALSE, FALSE, sizeof (GwPlanPattern), 2 * n_useful + 1);
  task->terms = g_ptr_array_sized_new (16);
  task->checks = g_array_sized_new (FALSE, FALSE, sizeof (GwPlanCheck), 4);
  task->triggers = g_new (int, task->n_words * 64 + 1);
  for (guint i = 0; i <= task->n_words * 64; i++)
    task->triggers[i] = -1;

  for (guint i = 0; i < task->candidates->len; i++)
    if (candidates[i].is_useful)
      add_move (task, &candidates[i], task->start);
  for (guint i = 0; i < task->targets->len; i++)
    add_checks (task, &g_array_index (task->targets, GwPlanTarget, i));
}
