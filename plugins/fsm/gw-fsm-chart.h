/* A compiled chart: flat arrays that refer to each other by index.
 *
 * States are numbered in document order from the root, 0. So a state's descendants are a range,
 * ascending order is SCXML's entry order, and descending order its exit order. */

#pragma once

#include "gw-fsm-bits.h"
#include "gw-fsm-names.h"

#include <gridwit/language.h>
#include <gridwit/plugin.h>
#include <gridwit/trace.h>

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

/* An event's name, as the chart numbers it and as interned text. */
typedef struct
{
  guint number;
  const char *text;
} GwFsmName;

/* What a chart gives either as it stands or as an expression. With both, it is content that is the
 * text unless the code gives something. */
typedef struct
{
  const char *text;
  gconstpointer code;
} GwFsmValue;

typedef struct
{
  const char *name;
  gconstpointer code;
  gconstpointer location; /* where the value is from, if that could be assigned */
} GwFsmParam;

/* The data of an event, or the arguments of an invoke. */
typedef struct
{
  GwFsmRange params; /* by name */
  GwFsmValue content;
} GwFsmPayload;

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
  GwFsmRange on_first_entry; /* gives its variables their values, with late binding */
  guint memory;              /* the first word of what its histories remember, or GW_FSM_NONE */
  GwFsmName done;            /* done.state.ID */
  GwFsmPayload result;       /* of a final state */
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
  GW_FSM_FORWARD_ALL,     /* and what the chart sends itself, or its tasks send it */
  GW_FSM_FORWARD_NEVER,   /* more than any invoke does */
} GwFsmForward;

typedef struct
{
  const GwNode *node;
  const GwCall *call; /* NULL if `source` says what to run */
  GwSourceKind source_kind;
  GwFsmValue source;
  GwFsmValue type;
  const char *text; /* of the call, to tell whether an edit changed it */
  const char *id;
  gconstpointer id_location;
  GwFsmPayload arguments;
  GwFsmRange finalize;   /* steps */
  gboolean takes_values; /* an empty <finalize>: events' data goes back to the arguments' places */
  /* As SCXML has it: its ending waits among the other events, even if the state is left. */
  gboolean queues_ending;
  guint state;
  guint slot; /* shared by invokes that cannot be under way together */
  GwFsmName done;
  GwFsmName failed;
  GwFsmForward forward;
} GwFsmInvoke;

typedef struct
{
  GwFsmValue event;
  GwFsmValue target;
  GwFsmValue type;
  double delay;
  gconstpointer delay_code;
  const char *id;
  gconstpointer id_location;
  GwFsmPayload data;
} GwFsmSend;

typedef enum
{
  GW_FSM_STEP_RUN,         /* value */
  GW_FSM_STEP_ASSIGN,      /* location, value */
  GW_FSM_STEP_BIND,        /* name, location, value */
  GW_FSM_STEP_RAISE,       /* operand: the event's number; name */
  GW_FSM_STEP_SEND,        /* operand: which of the chart's sends */
  GW_FSM_STEP_CANCEL,      /* value */
  GW_FSM_STEP_LOG,         /* name: the label; value */
  GW_FSM_STEP_JUMP,        /* operand: the step to go on with */
  GW_FSM_STEP_JUMP_UNLESS, /* operand, value */
  GW_FSM_STEP_FOR_EACH,    /* operand: the end of its body; value; location: the item; index */
} GwFsmStepKind;

/* Executable content. Its texts are interned in the context, and its code is the datamodel's. */
typedef struct
{
  GwFsmStepKind kind;
  guint operand;
  guint block_end; /* in the first step of a block: where an error goes on */
  const GwNode *node;
  const char *name;
  GwFsmValue value;
  gconstpointer location;
  gconstpointer index;
} GwFsmStep;

typedef struct
{
  const GwFsmDatamodel *datamodel;
  const GwLanguageTable *language;            /* if the datamodel is another plugin's */
  const GwLanguageTraceTable *language_trace; /* or NULL */
  const gboolean *is_traced;
  const GwScope *scope;
  const char *name;
  GwFsmState *states;
  GwFsmTransition *transitions;
  GwFsmDescriptor *descriptors;
  guint *targets;
  GwFsmInvoke *invokes;
  GwFsmStep *steps;
  GwFsmSend *sends;
  GwFsmParam *params;
  GwFsmNames *names;
  GPtrArray *variables; /* the names in its <data> */
  GHashTable *ids;      /* an id's state */
  GwFsmRange bind;      /* the steps that give variables their values at the start */
  GwFsmRange script;
  GwFsmName execution_error;
  GwFsmName communication_error;
  guint n_states;
  guint n_transitions;
  guint n_steps;
  guint n_words; /* in a set of states */
  guint n_memory_words;
  guint n_bound_words; /* a set of states with late binding, or else none */
  guint n_slots;
  guint width; /* the most innermost states that can be active together */
  gboolean has_eventless;
} GwFsmChart;

gpointer gw_fsm_chart_compile (GwCompiler *compiler);
void gw_fsm_chart_free (gpointer data);

#define GW_FSM_PROCESSOR "http://www.w3.org/TR/scxml/#SCXMLEventProcessor"
#define GW_FSM_INTERNAL_TARGET "#_internal"

/* gw-fsm-words.c: these read texts that a chart may give or compute. They take NULL as absent. */
gboolean gw_fsm_check_event (const char *event, GError **error);
gboolean gw_fsm_check_target (const char *target, gboolean is_delayed, GError **error);
gboolean gw_fsm_check_send_type (const char *type, GError **error);
gboolean gw_fsm_check_invoke_type (const char *type, GError **error);
gboolean gw_fsm_parse_delay (const char *text, double *seconds, GError **error);

static inline gboolean
gw_fsm_value_is_given (GwFsmValue value)
{
  return value.text != NULL || value.code != NULL;
}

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
