/* What the engine's files share. */

#pragma once

#include "gw-fuzzy.h"

#include <math.h>

G_BEGIN_DECLS

#define GW_FUZZY_MAX_VARIABLES 256
#define GW_FUZZY_MAX_TERMS 256 /* of one variable */
#define GW_FUZZY_MAX_RULES 10000
/* A rule that is weaker does not fire, and degrees that are closer count as equal. */
#define GW_FUZZY_EPSILON 1e-6

/* One conclusion of one rule. */
typedef struct
{
  const GwFuzzyTerm *term;
  GwFuzzyAnd implication;
  guint level; /* its place in the scratch's levels */
} GwFuzzyVote;

/* Of a shape: its area, and that times its centre. */
typedef struct
{
  double area;
  double moment;
} GwFuzzyMass;

/* A term within a strip, where it is straight. */
typedef struct
{
  guint term;
  double start; /* its degrees at the strip's two sides */
  double end;
  double run;       /* how far to the right it goes while it falls by 1 */
  GwFuzzyMass mass; /* of all that is under it */
} GwFuzzyLine;

typedef struct
{
  double left;
  double right;
  guint n_lines; /* they follow those of the strip before, the highest first */
} GwFuzzyStrip;

/* What is worked out beforehand for an output. */
typedef struct
{
  GArray *votes;
  GArray *strips; /* these two are NULL unless its centroid can be exact */
  GArray *lines;
  gboolean scales; /* its exact sets are scaled, not clipped */
  double *samples; /* by term, then by place; or NULL */
} GwFuzzyOutputPlan;

struct GwFuzzyPlan
{
  GwFuzzyOutputPlan *outputs;
  guint n_levels;
  GArray *slot_owners; /* for each slot of a formula, a variable's index, or -1 for x */
};

struct GwFuzzyScratch
{
  double *levels; /* the degree of each conclusion of each rule */
  GwValue *arguments;
  GwValue **slots;
};

static inline double
gw_fuzzy_and (GwFuzzyAnd norm, double a, double b)
{
  switch (norm)
    {
    case GW_FUZZY_AND_ALGEBRAIC_PRODUCT:
      return a * b;
    case GW_FUZZY_AND_BOUNDED_DIFFERENCE:
      return MAX (0, a + b - 1);
    case GW_FUZZY_AND_DRASTIC_PRODUCT:
      return fabs (MAX (a, b) - 1) < GW_FUZZY_EPSILON ? MIN (a, b) : 0;
    case GW_FUZZY_AND_EINSTEIN_PRODUCT:
      return a * b / (2 - (a + b - a * b));
    case GW_FUZZY_AND_HAMACHER_PRODUCT:
      return a + b > 0 ? a * b / (a + b - a * b) : 0;
    case GW_FUZZY_AND_NILPOTENT_MINIMUM:
      return a + b >= 1 + GW_FUZZY_EPSILON ? MIN (a, b) : 0;
    default:
      return MIN (a, b);
    }
}

static inline double
gw_fuzzy_or (GwFuzzyOr norm, double a, double b)
{
  switch (norm)
    {
    case GW_FUZZY_OR_ALGEBRAIC_SUM:
      return a + b - a * b;
    case GW_FUZZY_OR_BOUNDED_SUM:
    case GW_FUZZY_OR_NORMALIZED_SUM:
      return MIN (1, a + b);
    case GW_FUZZY_OR_DRASTIC_SUM:
      return MIN (a, b) < GW_FUZZY_EPSILON ? MAX (a, b) : 1;
    case GW_FUZZY_OR_EINSTEIN_SUM:
      return (a + b) / (1 + a * b);
    case GW_FUZZY_OR_HAMACHER_SUM:
      return fabs (a * b - 1) < GW_FUZZY_EPSILON ? 1 : (a + b - 2 * a * b) / (1 - a * b);
    case GW_FUZZY_OR_NILPOTENT_MAXIMUM:
      return a + b <= 1 - GW_FUZZY_EPSILON ? MAX (a, b) : 1;
    case GW_FUZZY_OR_UNBOUNDED_SUM:
      return a + b;
    default:
      return MAX (a, b);
    }
}

static inline const GwFuzzyOutputPlan *
gw_fuzzy_get_output_plan (const GwFuzzySystem *system, const GwFuzzyVariable *output)
{
  return &system->plan->outputs[output->index - system->n_inputs];
}

static inline gboolean
gw_fuzzy_output_is_weighted (const GwFuzzyVariable *output)
{
  return output->defuzzifier >= GW_FUZZY_WEIGHTED_AVERAGE;
}

gboolean gw_fuzzy_shape_is_monotonic (GwFuzzyShape shape);
/* The value for which a term that only rises or falls stands, when it is concluded so strongly. */
double gw_fuzzy_term_invert (const GwFuzzyTerm *term, const GwFuzzyVariable *output, double degree);

/* The next word or bracket of a rule, from `word->end` on. FALSE, and empty, at the end. */
gboolean gw_fuzzy_next_word (const char *text, GwFuzzySpan *word);
/* In any letter case. */
gboolean gw_fuzzy_word_is (const char *text, GwFuzzySpan word, const char *keyword);

/* Leaves `strips` NULL if the output's centroid cannot be exact. */
void gw_fuzzy_plan_strips (GwFuzzyOutputPlan *plan, const GwFuzzyVariable *output);
double gw_fuzzy_find_exact_centroid (const GwFuzzyOutputPlan *plan, const double *degrees);

void gw_fuzzy_plan_outputs (GwFuzzySystem *system);
void gw_fuzzy_plan_free (GwFuzzyPlan *plan, guint n_outputs);
/* Of an output for which a rule fired. It may be NAN all the same. */
double gw_fuzzy_defuzzify (const GwFuzzyResult *result, const GwFuzzyVariable *output);

/* The plugin offers its behaviour under this name too, so that its editor module, which has its own
 * copy of the engine, can tell its instances. Their state starts with a GwFuzzyResult pointer. */
#define GW_FUZZY_OWN_TABLE "fuzzy-behaviour"

G_END_DECLS
