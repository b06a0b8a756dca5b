/* A close look at a recording's ticks: their steps in order, and why a part was chosen or not.
 * Nodes are originals. Nothing here changes the run. */

#pragma once

#include "behaviour/gw-listener.h"
#include "play/gw-recording.h"

G_BEGIN_DECLS

/* Of one tick. Later ones are left out. */
#define GW_MAX_TICK_STEPS 2000

typedef struct GwExplainer GwExplainer;

/* Make it before the recording starts, and free it before the recording. */
GwExplainer *gw_explainer_new (GwRecording *recording);
void gw_explainer_free (GwExplainer *self);
/* Notes that agent's steps as each tick is played, so that asking about the present need not play
 * it again. 0 for nobody. It only makes things quicker. */
void gw_explainer_watch (GwExplainer *self, GwObjectId object);

typedef struct
{
  const char *name;
  GwValue value; /* its texts last as long as the recording */
} GwStepVariable;

typedef struct
{
  GwTraceKind kind; /* never GW_TRACE_PASS */
  GwObjectId object;
  GwNode *node;               /* or NULL */
  char *text;                 /* "Enters Chase", "Chase → Flee: health (22) < 30 is true" */
  GwExplanation *explanation; /* of a test; else NULL */
  /* The agent's GwStepVariables, and the GwNodes that are active in it, as the step is reported:
   * before the effects of entering or taking, and after those of leaving. */
  GArray *variables;
  GPtrArray *active;
} GwTickStep;

/* The GwTickSteps of an agent, or of all for 0, in a tick from 0 to the end. Unref the array. It is
 * empty for a tick that can no longer be played. Not from within an observer. */
GPtrArray *gw_explainer_list_steps (GwExplainer *self, GwObjectId object, guint64 tick);

typedef enum
{
  GW_VERDICT_CHOSEN,       /* taken or entered in this tick */
  GW_VERDICT_ACTIVE,       /* since an earlier one */
  GW_VERDICT_FALSE,        /* it was tried, and its condition was false */
  GW_VERDICT_OUTRANKED,    /* another was chosen in its place */
  GW_VERDICT_NO_EVENT,     /* its event did not come */
  GW_VERDICT_OTHER_ANSWER, /* a question on the way to it led elsewhere */
  GW_VERDICT_INACTIVE,     /* it, the node that it leaves, or its whole behaviour is not active */
  GW_VERDICT_NOT_TRIED,    /* for any other reason */
} GwVerdictKind;

typedef struct
{
  GwVerdictKind kind;
  GwNode *node;
  char *caption;  /* "Chase → Flee" */
  char *event;    /* that it waits for; or NULL */
  char *sentence; /* translated: "Not taken: Chase → Dead came first." */
  /* Its own condition or question, or NULL: as it was evaluated in this tick if it `was_tried`,
   * and else as it stands at the tick's end. */
  GwExplanation *condition;
  gboolean was_tried;
  /* What decided: the edge that led here or won, or the question above a branch; or NULL. */
  GwNode *cause;
  GwExplanation *cause_condition; /* or NULL */
} GwVerdict;

void gw_verdict_free (GwVerdict *verdict);
/* At the present tick. NULL if the node is no part of any behaviour that the agent could run. */
GwVerdict *gw_explainer_explain (GwExplainer *self, GwObjectId object, const GwNode *node);
/* The GwVerdicts of the edges that leave a node, or of its branches, in order. Unref the array. */
GPtrArray *gw_explainer_explain_ways (GwExplainer *self, GwObjectId object, const GwNode *node);
/* The same for the edges from outside a node that lead to it or into it. Those whose own node is
 * not active come last. */
GPtrArray *gw_explainer_explain_ways_in (GwExplainer *self, GwObjectId object, const GwNode *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwExplainer, gw_explainer_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwVerdict, gw_verdict_free)

G_END_DECLS
