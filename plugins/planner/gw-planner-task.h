/* A query made ready for searching, in three stages:
 *
 *   grounding  lists the steps that the facts which never change allow;
 *   pruning    finds the values that each slot could come to have, and the slots that bear on the
 *              goal, and drops the steps that can never be taken or cannot help;
 *   packing    fits the slots that are left into words, and turns what it can into masks. */

#pragma once

#include "gw-planner-search.h"
#include "gw-planner-term.h"

G_BEGIN_DECLS

/* It covers every value that something may have, and perhaps more. */
typedef struct
{
  double low;
  double high;
  guint64 symbols; /* for a set's values: a bit for each, modulo 64 */
} GwPlanRange;

typedef struct
{
  GwPlanStep step;
  const GwPlanOperator *op;
  guint arguments; /* into the task's */
  gboolean is_possible;
  gboolean is_useful;
} GwPlanCandidate;

typedef struct
{
  guint slot;
  GwPlanValue least; /* what 0 stands for */
  guint word;
  guint shift;
  guint64 mask; /* in place */
} GwPlanField;

typedef struct
{
  guint word;
  guint64 mask;
  guint64 bits;
} GwPlanPattern;

/* A step, packed. Its patterns are `n_tests` to match and then `n_writes` to write. */
typedef struct
{
  double cost; /* or the least that it can be */
  const GwPlanCandidate *candidate;
  guint patterns;
  guint n_tests;
  guint n_writes;
  guint terms; /* the clauses that no pattern covers */
  guint n_terms;
  int next; /* with the same trigger, or -1 */
  gboolean cost_varies;
  gboolean effects_vary; /* then it has no patterns to write */
} GwPlanMove;

/* A goal's clause, unless it always holds. */
typedef struct
{
  const GwPlanGoal *goal;
  const GwPlanClause *clause;
  GwPlanPattern pattern; /* with no mask, the clause must be evaluated */
  gboolean has_held;
} GwPlanCheck;

typedef struct
{
  const GwPlanGoal *goal;
  guint first_check;
  guint n_checks;
} GwPlanTarget;

typedef struct
{
  const GwPlanModel *model;
  const GwPlanQuery *query;
  GwPlanValue *values; /* the start; later, the fields of whichever state was unpacked last */

  GArray *candidates;
  GArray *arguments;
  guint64 n_parts; /* their clauses and effects */

  GwPlanRange *ranges; /* for each slot */
  guint8 *is_relevant; /* for each slot, and then for each fact as a whole */
  GArray *targets;     /* the goals that are not ruled out */
  GArray *obstacles;   /* of the others */

  guint n_words;
  guint n_fields;
  guint n_moves;
  guint64 *start;
  GwPlanField *fields;
  int *field_of_slot; /* or -1 */
  GwPlanMove *moves;
  GArray *patterns;
  GPtrArray *terms;
  GArray *checks;
  /* For each bit of a state, and then for none: the first move that needs it set, or -1. */
  int *triggers;
  gboolean moves_need_values;
  gboolean checks_need_values;
} GwPlanTask;

/* These three come in this order, on a zeroed task with a model, a query and values. */
gboolean gw_plan_task_ground (GwPlanTask *task);
void gw_plan_task_prune (GwPlanTask *task);
void gw_plan_task_pack (GwPlanTask *task);
void gw_plan_task_clear (GwPlanTask *task);

/* Fills `ranges`, and marks the candidates that are possible. */
void gw_plan_task_explore (GwPlanTask *task);
GwPlanRange gw_plan_task_get_range (const GwPlanTask *task,
                                    const GwPlanTerm *term,
                                    const GwPlanValue *arguments);
/* The slots that a fact may stand for, as [*first, *end). */
void gw_plan_task_locate (const GwPlanTask *task,
                          const GwPlanTerm *term,
                          const GwPlanValue *arguments,
                          guint *first,
                          guint *end);

typedef struct GwPlanEstimator GwPlanEstimator;

/* For a packed task. */
GwPlanEstimator *gw_plan_estimator_new (const GwPlanTask *task);
void gw_plan_estimator_free (GwPlanEstimator *estimator);
/* The least that a plan from the state can cost. `values` are read if the checks need them. */
double
gw_plan_estimate (GwPlanEstimator *estimator, const guint64 *words, const GwPlanValue *values);

static inline gboolean
gw_plan_pattern_matches (const GwPlanPattern *pattern, const guint64 *words)
{
  return (words[pattern->word] & pattern->mask) == pattern->bits;
}

static inline gboolean
gw_plan_is_met (const GwPlanPattern *pattern,
                const GwPlanClause *clause,
                const guint64 *words,
                const GwPlanValue *values)
{
  return pattern->mask != 0 ? gw_plan_pattern_matches (pattern, words)
                            : gw_plan_clause_holds (clause, NULL, values);
}

static inline const GwPlanValue *
gw_plan_task_get_arguments (const GwPlanTask *task, const GwPlanCandidate *candidate)
{
  return &g_array_index (task->arguments, GwPlanValue, candidate->arguments);
}

static inline guint64
gw_plan_field_encode (const GwPlanField *field, GwPlanValue value)
{
  return (guint64) (value - field->least) << field->shift;
}

G_END_DECLS
