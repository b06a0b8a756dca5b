/* A compiled chart: flat arrays that refer to each other by index.
 *
 * States are numbered in document order from the root, 0. So a state's descendants are a range,
 * ascending order is SCXML's entry order, and descending order its exit order. */

#pragma once

#include "gw-fsm-bits.h"
#include "gw-fsm-names.h"

#include <gridwit/plugin.h>

G_BEGIN_DECLS

#define GW_FSM_MAX_STATES 50000
#define GW_FSM_NONE G_MAXUINT

typedef struct GwFsmDatamodel GwFsmDatamodel;

typedef struct
{
  guint first;
  guint end; /* just past the last */
} GwFsmRange;

typedef enum
{
  GW_FSM_ATOMIC,
  GW_FSM_FINAL,
  GW_FSM_COMPOUND, /* the root is one */
  GW_FSM_PARALLEL,
  GW_FSM_SHALLOW_HISTORY,
  GW_FSM_DEEP_HISTORY,
} GwFsmKind;

typedef struct
{
  guint name;
  guint origin; /* the state whose ending it reports, or 0 */
} GwFsmEvent;

typedef struct
{
  guint name;
  GwFsmRange origins; /* whose endings it hears; all of them if this starts at 0 */
} GwFsmDescriptor;

typedef struct
{
  GwFsmKind kind;
  guint parent;
  guint end; /* just past its last descendant */
  GwFsmRange transitions;
  GwFsmRange invokes;
  GwFsmRange on_entry; /* steps */
  GwFsmRange on_exit;
  GwFsmRange initial; /* targets: where a compound state starts, or a history's default */
  GwFsmRange on_initial;
  guint memory;    /* the first word of what its histories remember, or GW_FSM_NONE */
  guint done_name; /* done.state.ID */
  const GwPart *part;
} GwFsmState;

typedef struct
{
  guint source;
  GwFsmRange descriptors; /* none if it is eventless */
  GwFsmRange targets;
  GwFsmRange steps;
  gboolean internal;
  guint domain; /* GW_FSM_NONE if it has no target, or a history decides */
  gconstpointer condition;
  const GwPart *part;
} GwFsmTransition;

typedef enum
{
  GW_FSM_FORWARD_NOTHING,
  GW_FSM_FORWARD_OUTSIDE, /* what the agent is sent */
  GW_FSM_FORWARD_ALL,     /* and what the chart sends itself */
} GwFsmForward;

typedef struct
{
  const GwCall *call;
  const char *text; /* of the call, to tell whether an edit changed it */
  guint state;
  guint slot; /* shared by invokes that cannot be under way together */
  guint done_name;
  guint failed_name;
  GwFsmForward forward;
} GwFsmInvoke;

typedef enum
{
  GW_FSM_STEP_RUN,
  GW_FSM_STEP_RAISE,
  GW_FSM_STEP_SEND,
  GW_FSM_STEP_CANCEL,
  GW_FSM_STEP_JUMP,
  GW_FSM_STEP_JUMP_UNLESS,
} GwFsmStepKind;

/* Executable content. Its texts are interned in the context. */
typedef struct
{
  GwFsmStepKind kind;
  guint operand;      /* the name to raise, or the step to jump to */
  gconstpointer code; /* the datamodel's: effects, a condition or a delay */
  const char *event;
  const char *timer; /* "" for none */
  double delay;
} GwFsmStep;

typedef struct
{
  const GwFsmDatamodel *datamodel;
  GwFsmState *states;
  GwFsmTransition *transitions;
  GwFsmDescriptor *descriptors;
  guint *targets;
  GwFsmInvoke *invokes;
  GwFsmStep *steps;
  GwFsmNames *names;
  GHashTable *ids; /* an id's state */
  GwFsmRange script;
  guint n_states;
  guint n_transitions;
  guint n_words; /* in a set of states */
  guint n_memory_words;
  guint n_slots;
  guint width; /* the most innermost states that can be active together */
  gboolean has_eventless;
} GwFsmChart;

gpointer gw_fsm_chart_compile (GwCompiler *compiler);
void gw_fsm_chart_free (gpointer data);

static inline gboolean
gw_fsm_range_is_empty (GwFsmRange range)
{
  return range.first == range.end;
}

static inline gboolean
gw_fsm_is_history (const GwFsmChart *chart, guint state)
{
  return chart->states[state].kind >= GW_FSM_SHALLOW_HISTORY;
}

static inline gboolean
gw_fsm_is_inside (const GwFsmChart *chart, guint state, guint ancestor)
{
  return ancestor < state && state < chart->states[ancestor].end;
}

/* 0 if there is no such state. */
static inline guint
gw_fsm_find_state (const GwFsmChart *chart, const char *id)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (chart->ids, id));
}

/* The state inside which all is left and entered, for targets from `lowest` to `highest`. */
static inline guint
gw_fsm_find_domain (const GwFsmChart *chart,
                    const GwFsmTransition *transition,
                    guint lowest,
                    guint highest)
{
  guint domain = transition->source;

  if (!transition->internal)
    domain = chart->states[domain].parent;
  while (chart->states[domain].kind != GW_FSM_COMPOUND || lowest <= domain ||
         highest >= chart->states[domain].end)
    domain = chart->states[domain].parent;
  return domain;
}

#define GW_FSM_FOR_RANGE(index, range)                                                             \
  for (guint (index) = (range).first; (index) < (range).end; (index)++)

/* Histories included. */
#define GW_FSM_FOR_EACH_CHILD(child, chart, state)                                                 \
  for (guint (child) = (state) + 1; (child) < (chart)->states[state].end;                          \
       (child) = (chart)->states[child].end)

G_END_DECLS
