/* A planning problem as an agent's behaviour: its program, and the state of an instance. */

#pragma once

#include "gw-planner-mind.h"
#include "gw-planner-search.h"

#include <gridwit/trace.h>
#include <string.h>

G_BEGIN_DECLS

/* An attribute that speaks of the agent is compiled once for each combination of the parameters
 * that it names, and may have so many. */
#define GW_PLAN_MAX_VARIANTS 10000

typedef struct
{
  guint used;        /* a bit for each parameter that it names */
  GPtrArray *copies; /* of a GwExpr or a GwCall; NULL if the attribute is blank */
} GwPlanVariants;

typedef struct
{
  GwPlanVariants from;
  int variable; /* the slot of the agent's variable of that name, or -1 */
} GwPlanSource;

typedef struct
{
  const GwPart *part;
  const char *when;
  GwPlanVariants action;
  GwPlanVariants then;
} GwPlanDeed;

typedef struct
{
  const GwPart *part;
  const char *when;
  const GwExpr *urgency; /* or NULL, for 1 */
} GwPlanWish;

typedef struct
{
  GwPlanModel *model;
  GwPlanValue *start;
  GwPlanSource *sources; /* for each fact */
  GwPlanDeed *deeds;     /* for each operator */
  GwPlanWish *wishes;    /* for each goal */
  const GwFunction *finder;
  const GwFunction *locator;
  guint budget;
  double retry;
  guint32 edition; /* differs between versions of the file */
} GwPlanProgram;

/* A step that has gone wrong since it last succeeded. */
typedef struct
{
  GwPlanStep step;
  guint n_failures;
  guint n_interruptions;
  gboolean is_barred;
  double until; /* the agent's time at which the bar is lifted */
} GwPlanSetback;

/* That a goal is out of reach. It stands until the facts or the barred steps change. */
typedef struct
{
  GwPlanValue *facts; /* NULL if there is no verdict */
  gboolean gave_up;
} GwPlanVerdict;

typedef struct
{
  GwPlanMind mind;    /* first: see GW_PLANNER_OWN_TABLE */
  GwTask *task;       /* NULL for a step with no action, or one whose action has ended */
  guint n_waited;     /* ticks since it ended, while its effects have not shown */
  gboolean is_edited; /* the plan was made for another version of the file */
  gboolean has_won;   /* it has reached a goal, which ends a behaviour that another runs */
  GArray *setbacks;
  GwPlanVerdict *verdicts; /* for each goal */

  const GwPlanGoal *sought; /* while a search goes on; acting goes on beside it */
  GwPlanValue *sought_from;
  guint n_expanded;
  GwPlanSearch *search; /* made again from those three after restoring */
} GwPlanAgent;

extern const GwBehaviourTable gw_planner_behaviour;
extern const GwTraceTable gw_planner_trace;

static inline gboolean
gw_plan_states_equal (const GwPlanModel *model, const GwPlanValue *a, const GwPlanValue *b)
{
  return model->n_slots == 0 || memcmp (a, b, model->n_slots * sizeof *a) == 0;
}

/* gw-planner-compile.c */

gpointer gw_plan_program_compile (GwCompiler *compiler);
void gw_plan_program_free (gpointer data);
/* The copy for those arguments, or NULL. */
gconstpointer gw_plan_variants_pick (const GwPlanVariants *variants,
                                     const GwPlanParameter *parameters,
                                     const GwPlanValue *arguments);

/* gw-planner-sense.c */

gboolean gw_plan_source_is_belief (const GwPlanSource *source);
/* Reads all but the beliefs into `facts`. Returns whether any changed. */
gboolean gw_plan_agent_sense (GwInstance *instance, GwPlanValue *facts);
/* A goal is wanted while this is above 0. */
double gw_plan_agent_get_urgency (GwInstance *instance, const GwPlanGoal *goal);
/* A step's arguments by name, for the variables of a behaviour that it runs. */
GVariant *gw_plan_agent_pack_arguments (GwInstance *instance, GwPlanStep step);

/* gw-planner-choose.c */

/* Searches within the tick's budget, for goals more urgent than the one that it acts for. Returns
 * a search that has found a plan which leads from the present facts, or NULL. */
GwPlanSearch *gw_plan_agent_deliberate (GwInstance *instance);
/* A new search that keeps clear of the barred steps. */
GwPlanSearch *
gw_plan_agent_new_search (GwInstance *instance, const GwPlanGoal *goal, const GwPlanValue *start);
/* Sets the mind's mood and goal, unless it is acting. */
void gw_plan_agent_settle_mood (GwInstance *instance);
void gw_plan_agent_stop_search (GwPlanAgent *agent);
void gw_plan_agent_forget_verdicts (GwPlanAgent *agent);
/* Whether the steps can be taken in turn until the goal holds. */
gboolean gw_plan_leads_to (const GwPlanModel *model,
                           const GwPlanValue *start,
                           const GwPlanStep *steps,
                           guint n_steps,
                           const GwPlanGoal *goal);

/* NULL if it has had none, unless `create`. */
GwPlanSetback *gw_plan_agent_find_setback (GwPlanAgent *agent, GwPlanStep step, gboolean create);
void gw_plan_agent_forgive (GwPlanAgent *agent, GwPlanStep step);
void gw_plan_agent_bar (GwInstance *instance, GwPlanStep step);
void gw_plan_agent_lift_bars (GwInstance *instance);

/* gw-planner-run.c */

void gw_plan_agent_init (GwInstance *instance);
/* The action of the step under way, or NULL. */
const GwCall *gw_plan_agent_get_call (GwInstance *instance);

/* gw-planner-save.c */

GVariant *gw_plan_agent_save (GwInstance *instance);
gboolean gw_plan_agent_restore (GwInstance *instance, GVariant *saved);

G_END_DECLS
