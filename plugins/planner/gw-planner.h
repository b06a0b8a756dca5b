/* A planning problem, read from its document, and the states and steps that it allows.
 *
 * A model never changes and does not read its document again, so any thread may use it.
 * A state is an array of `n_slots` values: one for each plain fact, and one for each tuple of an
 * indexed fact. Slots, values and steps are numbers that hold for one model only; their names are
 * what outlives an edit. */

#pragma once

#include <gridwit/description.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_PLAN_MAX_PARAMETERS 16
#define GW_PLAN_MAX_SLOTS 1000000
#define GW_PLAN_MAX_INTEGER 1000000000
#define GW_PLAN_DEFAULT_LIMIT 1000000
#define GW_PLAN_MAX_LIMIT 100000000
#define GW_PLAN_DEFAULT_BUDGET 1000
#define GW_PLAN_DEFAULT_RETRY 2

/* 0 or 1, an integer, or the index of a set's value among the model's `symbols`. */
typedef gint32 GwPlanValue;
/* An operator with its arguments. Steps are in order of operator, then of arguments. */
typedef guint64 GwPlanStep;
typedef struct GwPlanTerm GwPlanTerm;

typedef enum
{
  GW_PLAN_BOOLEAN,
  GW_PLAN_INTEGER,
  GW_PLAN_ENUMERATION,
} GwPlanKind;

typedef enum
{
  GW_PLAN_ASTAR,
  GW_PLAN_BREADTH_FIRST,
  GW_PLAN_DEPTH_FIRST,
} GwPlanMethod;

typedef struct
{
  GwNode *node;
  const char *name;
  guint n_values;
  GwPlanValue *values;      /* its own, then those of the sets that it includes */
  const char **value_names; /* the same, interned, up to a NULL */
  int *positions;           /* of each of the model's symbols in `values`, or -1 */
} GwPlanSet;

typedef struct
{
  GwPlanKind kind;
  GwPlanValue minimum; /* 0 and 1 for a boolean */
  GwPlanValue maximum;
  const GwPlanSet *set; /* of an enumeration */
} GwPlanType;

typedef struct
{
  GwNode *node;
  const char *name; /* a fact's index goes by its set's name, unless it is written name:set */
  GwPlanType type;
} GwPlanParameter;

typedef struct
{
  GwNode *node;
  const char *name;
  GwPlanType type;
  GwPlanValue initial;
  guint n_parameters;
  GwPlanParameter *parameters;
  guint first_slot; /* the last index runs fastest */
  guint n_slots;
  gboolean is_set; /* by some operator's effect */
} GwPlanFact;

/* One of the parts that `and` joins. */
typedef struct
{
  const char *text;
  const GwPlanTerm *term;
  guint n_needed; /* it uses no parameter after so many */
} GwPlanClause;

typedef struct
{
  guint n_clauses; /* 0 holds always */
  GwPlanClause *clauses;
} GwPlanCondition;

typedef struct
{
  GwNode *node;
  const char *name;
  guint index;
  guint n_parameters;
  GwPlanParameter *parameters;
  GwPlanCondition when;
  const GwPlanTerm *effects; /* these two may be NULL */
  const GwPlanTerm *cost;
  GwPlanStep first_step;
  guint64 n_steps;
} GwPlanOperator;

typedef struct
{
  GwNode *node;
  const char *name; /* "goal 2" if it has none */
  guint index;
  GwPlanCondition when;
} GwPlanGoal;

typedef struct
{
  GwNode *node;     /* NULL for the one that stands in where the file has none */
  const char *name; /* "start 2" if it has none */
  const GwPlanTerm *effects;
} GwPlanStart;

/* All lists are in document order, without what is switched off. Names are interned. */
typedef struct
{
  GwNode *node;
  GwPlanMethod method;
  guint limit;
  guint n_slots;
  guint n_symbols;
  guint n_sets;
  guint n_facts;
  guint n_operators;
  guint n_goals;
  guint n_starts; /* at least 1 */
  const char **symbols;
  GwPlanSet *sets;
  GwPlanFact *facts;
  GwPlanOperator *operators;
  GwPlanGoal *goals;
  GwPlanStart *starts;
  gboolean is_sound; /* there was no error */
  GHashTable *symbol_indices;
  GPtrArray *owned;
} GwPlanModel;

extern const GwDescription gw_planner_description;
extern const GwChoice gw_plan_method_choices[]; /* in the order of GwPlanMethod */

/* Never NULL: what is wrong goes to `problems`, which may be NULL. A faulty set, fact or operator
 * is left out, and a faulty condition never holds, so an unsound model is safe to use.
 * `from`, `do` and `urgency` speak of an agent, and are not read here. */
GwPlanModel *gw_plan_model_read (const GwNode *root, GwProblems *problems);
GwPlanModel *gw_plan_model_ref (GwPlanModel *model);
void gw_plan_model_unref (GwPlanModel *model);

/* How many values it has, and each of them in order. */
guint gw_plan_type_count (const GwPlanType *type);
GwPlanValue gw_plan_type_get_value (const GwPlanType *type, guint position);
/* The reverse, or -1. */
int gw_plan_type_find_value (const GwPlanType *type, GwPlanValue value);
/* As a boolean, a number or an interned text. */
GwValue gw_plan_value_export (const GwPlanModel *model, const GwPlanType *type, GwPlanValue value);
/* The reverse. A number is rounded down and kept within the bounds. FALSE for the wrong type, or
 * for a text that is not in the set. */
gboolean gw_plan_value_import (const GwPlanModel *model,
                               const GwPlanType *type,
                               const GwValue *value,
                               GwPlanValue *result);

/* `arguments` is NULL, or has room for GW_PLAN_MAX_PARAMETERS. */
const GwPlanFact *gw_plan_slot_split (const GwPlanModel *model, guint slot, GwPlanValue *arguments);
const GwPlanOperator *
gw_plan_step_split (const GwPlanModel *model, GwPlanStep step, GwPlanValue *arguments);
/* The reverse. They fail if an argument is not of its type. */
int gw_plan_fact_find_slot (const GwPlanFact *fact, const GwPlanValue *arguments);
gboolean gw_plan_operator_find_step (const GwPlanOperator *op,
                                     const GwPlanValue *arguments,
                                     GwPlanStep *step);

/* A new state, to g_free(), as that start state gives it. */
GwPlanValue *gw_plan_state_new (const GwPlanModel *model, guint start);
GwPlanValue *gw_plan_state_copy (const GwPlanModel *model, const GwPlanValue *state);
/* `arguments` are the operator's, or NULL for a goal. */
gboolean gw_plan_clause_holds (const GwPlanClause *clause,
                               const GwPlanValue *arguments,
                               const GwPlanValue *state);
gboolean gw_plan_condition_holds (const GwPlanCondition *condition,
                                  const GwPlanValue *arguments,
                                  const GwPlanValue *state);
/* Takes a step, changing `state`. `cost` may be NULL. FALSE, with the state as it was, if the
 * precondition fails or an effect would leave a fact's bounds. */
gboolean
gw_plan_step_take (const GwPlanModel *model, GwPlanStep step, GwPlanValue *state, double *cost);
/* The same whatever the precondition says. */
gboolean gw_plan_step_force (const GwPlanModel *model, GwPlanStep step, GwPlanValue *state);

/* `next` is valid during the call. Return FALSE to hear of no more. */
typedef gboolean (*GwPlanSuccessorFunc) (GwPlanStep step,
                                         double cost,
                                         const GwPlanValue *next,
                                         gpointer user_data);

/* Each step that can be taken, in order. FALSE if it stopped early: because `func` said so, or
 * because the operators have too many combinations of arguments to try. */
gboolean gw_plan_state_list_successors (const GwPlanModel *model,
                                        const GwPlanValue *state,
                                        GwPlanSuccessorFunc func,
                                        gpointer user_data);

/* "push(c)", or "climb" */
char *gw_plan_step_to_string (const GwPlanModel *model, GwPlanStep step);
/* The reverse. FALSE if this model has no such step. */
gboolean gw_plan_step_from_string (const GwPlanModel *model, const char *text, GwPlanStep *step);
/* One slot with its value: "monkey = a", "wood = 3", "on(a, b)" or "not on_box". */
char *gw_plan_state_describe_slot (const GwPlanModel *model, const GwPlanValue *state, guint slot);
/* The same, joined by `separator`, for each slot that differs from `before`; or, if that is NULL,
 * for the facts that operators set, without the false tuples of indexed ones. */
char *gw_plan_state_describe (const GwPlanModel *model,
                              const GwPlanValue *state,
                              const GwPlanValue *before,
                              const char *separator);
/* "(a, 0, b, 0)": the values of the facts that operators set. NULL if one of those is indexed. */
char *gw_plan_state_to_tuple (const GwPlanModel *model, const GwPlanValue *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlanModel, gw_plan_model_unref)

G_END_DECLS
