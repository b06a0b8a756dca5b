/* Expressions over facts and parameters. Every value is a double while it is worked out. */

#pragma once

#include "gw-planner.h"

#include <gridwit/phrase.h>

G_BEGIN_DECLS

#define GW_PLAN_MAX_EFFECTS 1000
/* Combinations of arguments that are tried for one state, or for one search. */
#define GW_PLAN_MAX_TRIES 20000000

typedef enum
{
  GW_PLAN_TERM_LITERAL,
  GW_PLAN_TERM_PARAMETER,
  GW_PLAN_TERM_FACT, /* its operands are its indices */
  GW_PLAN_TERM_MATHS,
  GW_PLAN_TERM_NEGATE,
  GW_PLAN_TERM_ARITHMETIC,
  GW_PLAN_TERM_COMPARISON,
  GW_PLAN_TERM_NOT,
  GW_PLAN_TERM_AND,
  GW_PLAN_TERM_OR,
  GW_PLAN_TERM_CHOICE,
  GW_PLAN_TERM_ASSIGNMENT, /* a fact, then its new value */
  GW_PLAN_TERM_EFFECTS,
} GwPlanTermKind;

struct GwPlanTerm
{
  GwPlanTermKind kind;
  GwSign sign;
  GwPlanKind gives; /* GW_PLAN_INTEGER stands for any number */
  guint parameter;
  gboolean varies; /* it reads a fact that operators set; the target of an effect is not read */
  gboolean place_varies; /* the same for a fact's indices alone */
  double literal;
  GwPlanTerm *first;
  GwPlanTerm *next;
  const GwPlanFact *fact;
  const GwFunction *function;
  const GwPlanSet *set; /* that an enumeration comes from, where that is known */
};

/* What the names in an expression may mean, and where it stands. */
typedef struct
{
  GwPlanModel *model;
  GwProblems *problems;
  GHashTable *facts; /* by name */
  const GwScope *maths;
  const GwPlanOperator *op; /* or NULL */
} GwPlanNames;

/* Zeroed memory that lives as long as the model. */
gpointer gw_plan_model_allocate (GwPlanModel *model, gsize count, gsize size);
int gw_plan_model_find_symbol (const GwPlanModel *model, const char *name);
/* The words of an attribute, which may be absent. */
GStrv gw_plan_read_words (const GwNode *node, const char *attribute);
/* Reports an error, with a suggestion if `spelling` has one. Returns FALSE. */
gboolean gw_plan_report (GwPlanNames *names,
                         const GwNode *node,
                         const char *attribute,
                         const GwSpelling *spelling,
                         const char *format,
                         ...) G_GNUC_PRINTF (5, 6);
/* The node's name without spaces round it, interned; "" if it has none. */
const char *gw_plan_read_name (const GwNode *node);
void gw_plan_read_sets (GwPlanNames *names);

/* These read an attribute. Where it is blank or wrong there are no effects and no cost; a blank
 * condition always holds, and a wrong one never does. */
void gw_plan_read_condition (GwPlanNames *names, const GwNode *node, GwPlanCondition *condition);
const GwPlanTerm *
gw_plan_read_effects (GwPlanNames *names, const GwNode *node, const char *attribute);
const GwPlanTerm *gw_plan_read_cost (GwPlanNames *names, const GwNode *node);
/* Works out `varies`, once every fact's `is_set` is known. It takes NULL. */
void gw_plan_term_settle (const GwPlanTerm *unfinished);

double gw_plan_term_evaluate (const GwPlanTerm *term,
                              const GwPlanValue *arguments,
                              const GwPlanValue *state);
/* Of a fact; -1 if it has no such tuple. */
int gw_plan_term_locate (const GwPlanTerm *term,
                         const GwPlanValue *arguments,
                         const GwPlanValue *state);

typedef struct
{
  guint slot;
  GwPlanValue value;
} GwPlanChange;

/* What one assignment would do. FALSE if it is out of bounds. */
gboolean gw_plan_effect_evaluate (const GwPlanTerm *effect,
                                  const GwPlanValue *arguments,
                                  const GwPlanValue *state,
                                  GwPlanChange *change);
/* Changes the state, and notes the old values in `undo`, which has room for GW_PLAN_MAX_EFFECTS.
 * Returns how many, or -1 with the state as it was. */
int gw_plan_effects_apply (const GwPlanTerm *effects,
                           const GwPlanValue *arguments,
                           GwPlanValue *state,
                           GwPlanChange *undo);
void gw_plan_effects_undo (GwPlanValue *state, const GwPlanChange *undo, int count);
/* FALSE if it is no finite number. */
gboolean gw_plan_operator_get_cost (const GwPlanOperator *op,
                                    const GwPlanValue *arguments,
                                    const GwPlanValue *state,
                                    double *cost);

typedef gboolean (*GwPlanStepFunc) (const GwPlanOperator *op,
                                    GwPlanStep step,
                                    const GwPlanValue *arguments,
                                    gpointer user_data);

/* Visits the steps whose clauses hold in the state: all of them, or only those that no operator can
 * change. FALSE once `func` returns that, or after GW_PLAN_MAX_TRIES. */
gboolean gw_plan_list_steps (const GwPlanModel *model,
                             const GwPlanValue *state,
                             gboolean only_fixed_clauses,
                             GwPlanStepFunc func,
                             gpointer user_data);

G_END_DECLS
