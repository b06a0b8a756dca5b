/* The estimate that guides A*, from landmarks: things that every plan must still make true.
 *
 * A goal's unmet clauses are landmarks. So is an unmet precondition that is common to all the moves
 * that might meet a landmark. Each move's cost is shared among the landmarks that it might meet,
 * the nearest to the goal first, and a landmark weighs the least share that it gets. So no move
 * lowers the sum by more than it costs: the estimate is never too high, and a state is never
 * reached more cheaply after it has been expanded. */

#include "gw-planner-task.h"

#include <math.h>

/* After so much work, the remaining landmarks weigh nothing. */
#define MAX_WORK 10000000

typedef struct
{
  GwPlanPattern pattern;
  const GwPlanClause *clause; /* if it is a goal's */
  guint slot;                 /* otherwise */
  double weight;
  guint first_need;
  guint n_needs;
  guint visit; /* the last estimate that counted it */
} Landmark;

struct GwPlanEstimator
{
  const GwPlanTask *task;
  GArray *landmarks; /* the first are the task's checks */
  GArray *needs;
  guint *stack;
  guint n_visits;
};

typedef struct
{
  guint move;
  guint landmark;
} Pair;

typedef struct
{
  double left; /* of its cost */
  guint n_claims;
} Purse;

/* For one goal at a time. */
typedef struct
{
  GwPlanEstimator *estimator;
  const GwPlanTarget *target;
  guint first_added;
  guint64 work;
  Purse *purses;  /* for each move */
  GArray *pairs;  /* which move might meet which landmark of the present layer */
  GArray *common; /* patterns that all those of one landmark test */
} Finder;

static Landmark *
get_landmark (const GwPlanEstimator *estimator, guint index)
{
  return &g_array_index (estimator->landmarks, Landmark, index);
}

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
may_meet (const GwPlanTask *task, const GwPlanMove *move, const Landmark *landmark)
{
  const GwPlanPattern *tests = &g_array_index (task->patterns, GwPlanPattern, move->patterns);
  const GwPlanPattern *wanted = &landmark->pattern;
  guint first;
  guint end;

  if (wanted->mask != 0 && !move->effects_vary)
    {
      const GwPlanPattern *writes = tests + move->n_tests;

      for (guint i = 0; i < move->n_writes; i++)
        if (writes[i].word == wanted->word && (writes[i].mask & wanted->mask) != 0)
          return (writes[i].bits & wanted->mask) == wanted->bits;
      return FALSE;
    }

  for (const GwPlanTerm *effect = move->candidate->op->effects->first; effect != NULL;
       effect = effect->next)
    {
      gw_plan_task_locate (task, effect->first, gw_plan_task_get_arguments (task, move->candidate),
                           &first, &end);
      if (landmark->clause != NULL ? reads_any (task, landmark->clause->term, first, end)
                                   : first <= landmark->slot && landmark->slot < end)
        return TRUE;
    }
  return FALSE;
}

static void
keep_common (GArray *common, const GwPlanPattern *tests, guint n_tests)
{
  for (guint i = 0; i < common->len; i++)
    {
      GwPlanPattern *pattern = &g_array_index (common, GwPlanPattern, i);
      guint64 agreed = 0;

      for (guint j = 0; j < n_tests; j++)
        if (tests[j].word == pattern->word)
          agreed = tests[j].mask & ~(tests[j].bits ^ pattern->bits);
      pattern->mask &= agreed;
    }
}

static gboolean
has_pattern (const Finder *finder, guint index, const GwPlanPattern *pattern)
{
  const GwPlanPattern *own = &get_landmark (finder->estimator, index)->pattern;

  return own->word == pattern->word && own->mask == pattern->mask && own->bits == pattern->bits;
}

static guint
ensure_landmark (Finder *finder, const GwPlanField *field, guint64 bits)
{
  GArray *landmarks = finder->estimator->landmarks;
  Landmark landmark = { { field->word, field->mask, bits & field->mask }, .slot = field->slot };

  finder->work += landmarks->len;
  for (guint i = 0; i < finder->target->n_checks; i++)
    if (has_pattern (finder, finder->target->first_check + i, &landmark.pattern))
      return finder->target->first_check + i;
  for (guint i = finder->first_added; i < landmarks->len; i++)
    if (has_pattern (finder, i, &landmark.pattern))
      return i;
  g_array_append_val (landmarks, landmark);
  return landmarks->len - 1;
}

static void
add_needs (Finder *finder, guint index)
{
  const GwPlanTask *task = finder->estimator->task;
  GArray *needs = finder->estimator->needs;
  guint first = needs->len;

  for (guint i = 0; i < finder->common->len; i++, finder->work += task->n_fields)
    {
      const GwPlanPattern *common = &g_array_index (finder->common, GwPlanPattern, i);

      for (const GwPlanField *field = task->fields; field < task->fields + task->n_fields; field++)
        if (field->word == common->word && (common->mask & field->mask) == field->mask)
          {
            guint need = ensure_landmark (finder, field, common->bits);

            g_array_append_val (needs, need);
          }
    }
  get_landmark (finder->estimator, index)->first_need = first;
  get_landmark (finder->estimator, index)->n_needs = needs->len - first;
}

static void
find_moves (Finder *finder, guint index)
{
  const GwPlanTask *task = finder->estimator->task;
  Landmark *landmark = get_landmark (finder->estimator, index);
  guint first_pair = finder->pairs->len;

  landmark->weight = INFINITY;
  g_array_set_size (finder->common, 0);
  for (guint i = 0; i < task->n_moves; i++)
    {
      const GwPlanMove *move = &task->moves[i];
      const GwPlanPattern *tests = &g_array_index (task->patterns, GwPlanPattern, move->patterns);
      Pair pair = { i, index };

      if (!may_meet (task, move, landmark))
        continue;
      if (finder->pairs->len == first_pair)
        g_array_append_vals (finder->common, tests, move->n_tests);
      keep_common (finder->common, tests, move->n_tests);
      g_array_append_val (finder->pairs, pair);
      finder->purses[i].n_claims++;
    }
  finder->work += task->n_moves;
  add_needs (finder, index);
}

static void
weigh_layer (Finder *finder, guint first, guint end)
{
  g_array_set_size (finder->pairs, 0);
  for (guint i = first; i < end && finder->work < MAX_WORK; i++)
    find_moves (finder, i);

  for (guint i = 0; i < finder->pairs->len; i++)
    {
      Pair pair = g_array_index (finder->pairs, Pair, i);
      Landmark *landmark = get_landmark (finder->estimator, pair.landmark);
      const Purse *purse = &finder->purses[pair.move];

      landmark->weight = MIN (landmark->weight, purse->left / purse->n_claims);
    }
  for (guint i = 0; i < finder->pairs->len; i++)
    {
      Pair pair = g_array_index (finder->pairs, Pair, i);
      Purse *purse = &finder->purses[pair.move];

      purse->left = MAX (purse->left - get_landmark (finder->estimator, pair.landmark)->weight, 0);
      purse->n_claims = 0;
    }
}

static void
weigh_target (Finder *finder, const GwPlanTarget *target)
{
  const GwPlanTask *task = finder->estimator->task;
  GArray *landmarks = finder->estimator->landmarks;

  finder->target = target;
  finder->first_added = landmarks->len;
  for (guint i = 0; i < task->n_moves; i++)
    finder->purses[i] = (Purse){ task->moves[i].cost };

  weigh_layer (finder, target->first_check, target->first_check + target->n_checks);
  for (guint first = finder->first_added; first < landmarks->len;)
    {
      guint end = landmarks->len;

      weigh_layer (finder, first, end);
      first = end;
    }
}

GwPlanEstimator *
gw_plan_estimator_new (const GwPlanTask *task)
{
  GwPlanEstimator *estimator = g_new0 (GwPlanEstimator, 1);
  g_autofree Purse *purses = g_new0 (Purse, task->n_moves + 1);
  g_autoptr (GArray) pairs = g_array_sized_new (FALSE, FALSE, sizeof (Pair), 16);
  g_autoptr (GArray) common = g_array_sized_new (FALSE, FALSE, sizeof (GwPlanPattern), 2);
  Finder finder = { estimator, .purses = purses, .pairs = pairs, .common = common };

  estimator->task = task;
  estimator->landmarks = g_array_sized_new (FALSE, FALSE, sizeof (Landmark), 8);
  estimator->needs = g_array_sized_new (FALSE, FALSE, sizeof (guint), 16);
  for (guint i = 0; i < task->checks->len; i++)
    {
      const GwPlanCheck *check = &g_array_index (task->checks, GwPlanCheck, i);
      Landmark landmark = { check->pattern, check->clause };

      g_array_append_val (estimator->landmarks, landmark);
    }
  for (guint i = 0; i < task->targets->len && finder.work < MAX_WORK; i++)
    weigh_target (&finder, &g_array_index (task->targets, GwPlanTarget, i));
  estimator->stack = g_new (guint, estimator->landmarks->len + 1);
  return estimator;
}

void
gw_plan_estimator_free (GwPlanEstimator *estimator)
{
  if (estimator == NULL)
    return;

  g_array_unref (estimator->landmarks);
  g_array_unref (estimator->needs);
  g_free (estimator->stack);
  g_free (estimator);
}

static double
estimate_target (GwPlanEstimator *estimator,
                 const GwPlanTarget *target,
                 const guint64 *words,
                 const GwPlanValue *values)
{
  Landmark *landmarks = get_landmark (estimator, 0);
  guint visit = estimator->n_visits;
  guint *stack = estimator->stack;
  guint depth = 0;
  double sum = 0;

  for (guint i = target->first_check; i < target->first_check + target->n_checks; i++)
    if (!gw_plan_is_met (&landmarks[i].pattern, landmarks[i].clause, words, values))
      {
        landmarks[i].visit = visit;
        stack[depth++] = i;
      }

  while (depth > 0)
    {
      const Landmark *landmark = &landmarks[stack[--depth]];
      const guint *needs = &g_array_index (estimator->needs, guint, landmark->first_need);

      sum += landmark->weight;
      for (guint i = 0; i < landmark->n_needs; i++)
        if (!gw_plan_pattern_matches (&landmarks[needs[i]].pattern, words) &&
            landmarks[needs[i]].visit != visit)
          {
            landmarks[needs[i]].visit = visit;
            stack[depth++] = needs[i];
          }
    }
  return sum;
}

double
gw_plan_estimate (GwPlanEstimator *estimator, const guint64 *words, const GwPlanValue *values)
{
  const GArray *targets = estimator->task->targets;
  double least = INFINITY;

  estimator->n_visits++;
  for (guint i = 0; i < targets->len; i++)
    {
      double sum =
          estimate_target (estimator, &g_array_index (targets, GwPlanTarget, i), words, values);

      least = MIN (least, sum);
    }
  return least;
}
