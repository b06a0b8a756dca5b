/* A running chart. A machine is what lasts between calls; a run is the working memory of one call,
 * and lives on the stack. */

#pragma once

#include "gw-fsm-chart.h"

#include <gridwit/upgrade.h>

G_BEGIN_DECLS

/* Steps in one call, beyond one for each transition and timer, before it counts as endless. */
#define GW_FSM_MAX_MICROSTEPS 10000
#define GW_FSM_MAX_WAITING_EVENTS 10000
/* Events in one call, for each step that it may take. */
#define GW_FSM_MAX_EVENTS_A_STEP 10
#define GW_FSM_MAX_DATA_BYTES (64 * 1024)

/* Thirty ticks of 1/30 s add up to a hair under a second. */
#define GW_FSM_CLOCK_TOLERANCE 1e-9

typedef enum
{
  GW_FSM_EVENT_INTERNAL,
  GW_FSM_EVENT_PLATFORM,
  GW_FSM_EVENT_EXTERNAL,
  GW_FSM_EVENT_FROM_CHILD, /* external, from this chart's invoke `invoke_id` */
} GwFsmEventKind;

/* It owns its data. Its texts are NULL or, wherever it waits, interned in the context. */
typedef struct
{
  GwFsmName name;
  GwFsmEventKind kind;
  guint ended; /* the state whose ending it reports, or 0 */
  GwObjectId sender;
  const char *send_id;
  const char *invoke_id;
  const char *origin; /* the target that answers it, if it is from a chart of this agent */
  GVariant *data;
} GwFsmEvent;

/* An event that waits for its time, to be handled or to be sent. */
typedef struct
{
  double time;
  const char *target; /* NULL if it is for this chart */
  GwFsmEvent event;
} GwFsmTimer;

typedef enum
{
  GW_FSM_SLOT_FREE,
  GW_FSM_SLOT_WAITING,  /* for the end of the macrostep */
  GW_FSM_SLOT_STARTING, /* the task runs, but has not been handed over */
  GW_FSM_SLOT_RUNNING,
  GW_FSM_SLOT_SUCCEEDED, /* and not yet announced */
  GW_FSM_SLOT_FAILED,
} GwFsmPhase;

typedef struct
{
  GwTask *task;
  GVariant *result; /* the <donedata> of a chart that has ended */
  guint invoke;
  GwFsmPhase phase;
} GwFsmSlot;

typedef struct GwFsmRun GwFsmRun;

typedef struct
{
  GwFsmRun *run;       /* during a call */
  GwSession *session;  /* of another plugin's language */
  const char *address; /* see gw_fsm_get_address() */
  GwFsmTimer *timers;  /* soonest first */
  guint n_timers;
  guint timers_capacity;
  guint taken; /* the last transition's index + 1, or 0 */
  guint final; /* the state that the chart ended in, or 0 */
  guint64 n_send_ids;
  /* The active states, with the root; then what histories remember; then the states whose late
   * variables are bound; then the slots. */
  guint64 active[];
} GwFsmMachine;

typedef struct
{
  const GwFsmTransition *transition;
  guint domain; /* GW_FSM_NONE if it has no target */
} GwFsmChoice;

struct GwFsmRun
{
  GwInstance *instance;
  const GwFsmChart *chart;
  GwFsmMachine *machine;
  GwFsmSlot *slots;
  gboolean faulted;
  gboolean is_traced; /* a tool listens */
  guint microsteps_left;
  guint events_left;
  GwFsmEvent event;           /* the one in hand; at first it has no name */
  const GwFsmEvent *outgoing; /* the one that a task is being handed */
  guint64 *looping;           /* the sources of transitions, once a loop is suspected */

  /* These three are empty between microsteps. */
  guint64 *entering;
  guint64 *by_default;
  guint64 *visited;
  GwFsmChoice *choices;
  guint n_choices;

  GwFsmEvent *raised;
  GwFsmRange queue; /* of `raised` */
  guint raised_capacity;

  /* Enough for charts of several thousand states; larger ones allocate. */
  GwFsmEvent raised_space[64];
  guint64 space[512];
};

extern const GwBehaviourTable gw_fsm_behaviour;
extern const GwTraceTable gw_fsm_trace;
extern const GwUpgradeTable gw_fsm_upgrade;

static inline guint64 *
gw_fsm_get_bound (const GwFsmChart *chart, GwFsmMachine *machine)
{
  return machine->active + chart->n_words + chart->n_memory_words;
}

static inline GwFsmSlot *
gw_fsm_get_slots (const GwFsmChart *chart, GwFsmMachine *machine)
{
  return (GwFsmSlot *) (gw_fsm_get_bound (chart, machine) + chart->n_bound_words);
}

/* What was active when a state with histories was last left. Only the bits of that state's own
 * descendants may be read. */
static inline guint64 *
gw_fsm_get_memory (const GwFsmChart *chart, GwFsmMachine *machine, guint state)
{
  return machine->active + (chart->n_words + chart->states[state].memory - state / 64);
}

static inline gboolean
gw_fsm_is_active (GwInstance *instance, guint state)
{
  const GwFsmMachine *machine = gw_instance_get_state (instance);

  return gw_fsm_bits_has (machine->active, state);
}

static inline gboolean
gw_fsm_is_running (const GwFsmRun *run)
{
  return run->machine->final == 0 && !run->faulted;
}

static inline void
gw_fsm_await_tasks (GwFsmRun *run, guint state)
{
  GW_FSM_FOR_RANGE (i, run->chart->states[state].invokes)
    run->slots[run->chart->invokes[i].slot] = (GwFsmSlot){ NULL, NULL, i, GW_FSM_SLOT_WAITING };
}

static inline void
gw_fsm_event_clear (GwFsmEvent *event)
{
  g_clear_pointer (&event->data, g_variant_unref);
}

static inline double
gw_fsm_get_time (const GwFsmRun *run)
{
  return gw_agent_get_time (gw_instance_get_agent (run->instance));
}

/* gw-fsm-run.c. The functions that take an event take over its data. */
void gw_fsm_run_begin (GwFsmRun *run, GwInstance *instance);
GwStatus gw_fsm_run_end (GwFsmRun *run);
/* Counts the chosen microstep. FALSE after stopping the agent for an endless loop. */
gboolean gw_fsm_count_microstep (GwFsmRun *run);
/* Makes it the event in hand, and counts it. FALSE after stopping the agent. */
gboolean gw_fsm_take_event (GwFsmRun *run, const GwFsmEvent *event);
void gw_fsm_raise (GwFsmRun *run, const GwFsmEvent *event);
void gw_fsm_add_timer (GwFsmRun *run, const GwFsmTimer *timer);
/* Raises error.communication for GW_ERROR_IO, stops the agent for GW_ERROR_LIMIT, and otherwise
 * raises error.execution. `send_id` may be NULL. */
void gw_fsm_report (GwFsmRun *run, const GwNode *node, const GError *error, const char *send_id);

/* gw-fsm-execute.c */
/* Runs blocks of steps. An error is reported, and ends its block. */
void gw_fsm_execute (GwFsmRun *run, GwFsmRange steps);
/* A condition that fails is reported, and is false. */
gboolean gw_fsm_test (GwFsmRun *run, gconstpointer code, const GwNode *node);

/* gw-fsm-evaluate.c */
/* An interned text, or NULL if the value is not given. */
gboolean gw_fsm_evaluate_text (GwFsmRun *run, GwFsmValue value, const char **text, GError **error);
/* These give full references. */
GVariant *gw_fsm_evaluate (GwFsmRun *run, GwFsmValue value, GError **error);
/* NULL if there is nothing in it. */
gboolean gw_fsm_evaluate_payload (GwFsmRun *run,
                                  const GwFsmPayload *payload,
                                  GVariant **data,
                                  GError **error);
/* A final state's <donedata>, without the parts that fail; or NULL. */
GVariant *gw_fsm_make_result (GwFsmRun *run, guint final);
gboolean gw_fsm_set_text (GwFsmRun *run, gconstpointer location, const char *text, GError **error);

/* gw-fsm-send.c */
#define GW_FSM_SESSION_PREFIX "#_scxml_"
/* The interned target that reaches this chart: that prefix, then its session's id. */
const char *gw_fsm_get_address (GwInstance *instance);
/* FALSE after reporting an error. */
gboolean gw_fsm_send (GwFsmRun *run, const GwFsmSend *send, const GwNode *node);
/* Sends the event to its target now, taking over its data. */
gboolean gw_fsm_dispatch (GwFsmRun *run, const char *target, GwFsmEvent *event, GError **error);
void gw_fsm_cancel (GwFsmRun *run, const char *send_id);

/* gw-fsm-tasks.c */
void gw_fsm_start_tasks (GwFsmRun *run);
void gw_fsm_tick_tasks (GwFsmRun *run, double seconds);
/* Stops its task, and drops its ending. */
void gw_fsm_free_slot (GwFsmSlot *slot);
/* FALSE if the slot has no task that is running. */
gboolean gw_fsm_send_to_task (GwFsmRun *run, GwFsmSlot *slot, const GwFsmEvent *event);
/* Runs <finalize> for the event in hand, and hands it to the tasks that forward at least `needed`.
 */
void gw_fsm_share_event (GwFsmRun *run, GwFsmForward needed);
/* Frees the first slot whose task has ended and has no more to say, and gives its ending. */
gboolean gw_fsm_take_ending (GwFsmRun *run, GwFsmEvent *ending);
/* The call under way of the chart that runs this one; NULL if no chart does. */
GwFsmRun *gw_fsm_get_parent (GwInstance *instance);
/* NULL once the parent has stopped the child. */
GwFsmSlot *gw_fsm_find_child (GwFsmRun *parent, const GwInstance *child);

/* gw-fsm-microstep.c */
/* Takes the transitions that the event enables, or the eventless ones for NULL; FALSE if none. */
gboolean gw_fsm_microstep (GwFsmRun *run, const GwFsmEvent *event);
/* Enters whatever the active states need by default to be a whole configuration; FALSE if that is
 * nothing. */
gboolean gw_fsm_complete_configuration (GwFsmRun *run);
void gw_fsm_exit_inside (GwFsmRun *run, guint domain);
/* Whether it waits for that event, or for none if that is NULL. */
gboolean gw_fsm_is_triggered (const GwFsmChart *chart,
                              const GwFsmTransition *transition,
                              const GwFsmEvent *event);

/* gw-fsm-trace.c, for a run that is traced */
void gw_fsm_trace_event (GwFsmRun *run, const GwFsmEvent *event);
void gw_fsm_trace_entry (GwFsmRun *run, guint index);
void gw_fsm_trace_taking (GwFsmRun *run, const GwFsmTransition *transition);
/* In place of gw_fsm_test(). */
gboolean gw_fsm_trace_test (GwFsmRun *run, const GwFsmTransition *transition);
/* Those that would have been tried after the winner. */
void gw_fsm_trace_rivals (GwFsmRun *run, const GwFsmTransition *winner, const GwFsmEvent *event);

/* gw-fsm-machine.c */
/* Takes eventless transitions and raised events until none is left, then starts the actions. */
void gw_fsm_finish_macrostep (GwFsmRun *run);
/* Handles the endings of tasks, and the events that are due. */
void gw_fsm_settle (GwFsmRun *run);

/* gw-fsm-save.c */
GVariant *gw_fsm_save (GwInstance *instance);
gboolean gw_fsm_restore (GwInstance *instance, GVariant *saved);
/* Adds the state and its ancestors inside `top`, unless they cannot be active with those added. */
void gw_fsm_keep_state (const GwFsmChart *chart, guint64 *bits, guint top, guint state);

G_END_DECLS
