/* A running chart. A machine is what lasts between calls; a run is the working memory of one call,
 * and lives on the stack. */

#pragma once

#include "gw-fsm-chart.h"

G_BEGIN_DECLS

/* Steps in one call, beyond one for each transition and timer, before it counts as endless. */
#define GW_FSM_MAX_MICROSTEPS 10000
#define GW_FSM_MAX_WAITING_EVENTS 10000

/* An event that the chart sent itself. Its texts are interned in the context. */
typedef struct
{
  double time;
  const char *event;
  const char *name;
} GwFsmTimer;

typedef enum
{
  GW_FSM_SLOT_FREE,
  GW_FSM_SLOT_WAITING, /* for the end of the macrostep */
  GW_FSM_SLOT_RUNNING,
  GW_FSM_SLOT_SUCCEEDED, /* and not yet announced */
  GW_FSM_SLOT_FAILED,
} GwFsmPhase;

typedef struct
{
  GwTask *task;
  guint invoke;
  GwFsmPhase phase;
} GwFsmSlot;

typedef struct
{
  GwFsmTimer *timers; /* soonest first */
  guint n_timers;
  guint timers_capacity;
  guint taken; /* the last transition's index + 1, or 0 */
  guint final; /* the state that the chart ended in, or 0 */
  /* The active states, with the root; then what histories remember; then the slots. */
  guint64 active[];
} GwFsmMachine;

typedef struct
{
  const GwFsmTransition *transition;
  guint domain; /* GW_FSM_NONE if it has no target */
} GwFsmChoice;

typedef struct
{
  GwInstance *instance;
  const GwFsmChart *chart;
  GwFsmMachine *machine;
  GwFsmSlot *slots;
  gboolean faulted;
  guint microsteps_left;
  guint64 *looping; /* the sources of transitions, once a loop is suspected */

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
} GwFsmRun;

extern const GwBehaviourTable gw_fsm_behaviour;

static inline GwFsmSlot *
gw_fsm_get_slots (const GwFsmChart *chart, GwFsmMachine *machine)
{
  return (GwFsmSlot *) (machine->active + chart->n_words + chart->n_memory_words);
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
    run->slots[run->chart->invokes[i].slot] = (GwFsmSlot){ NULL, i, GW_FSM_SLOT_WAITING };
}

/* gw-fsm-run.c */
void gw_fsm_run_begin (GwFsmRun *run, GwInstance *instance);
GwStatus gw_fsm_run_end (GwFsmRun *run);
/* Counts the chosen microstep. FALSE after stopping the agent for an endless loop. */
gboolean gw_fsm_count_microstep (GwFsmRun *run);
void gw_fsm_raise (GwFsmRun *run, GwFsmEvent event);
void gw_fsm_add_timer (GwFsmRun *run, GwFsmTimer timer);
void gw_fsm_execute (GwFsmRun *run, GwFsmRange steps);

/* gw-fsm-microstep.c */
/* Takes the transitions that the event enables, or the eventless ones for NULL; FALSE if none. */
gboolean gw_fsm_microstep (GwFsmRun *run, const GwFsmEvent *event);
/* Enters whatever the active states need by default to be a whole configuration; FALSE if that is
 * nothing. */
gboolean gw_fsm_complete_configuration (GwFsmRun *run);
void gw_fsm_exit_inside (GwFsmRun *run, guint domain);

/* gw-fsm-machine.c */
void gw_fsm_start_tasks (GwFsmRun *run);
/* Takes eventless transitions and raised events until none is left, then starts the actions. */
void gw_fsm_finish_macrostep (GwFsmRun *run);

/* gw-fsm-save.c */
GVariant *gw_fsm_save (GwInstance *instance);
gboolean gw_fsm_restore (GwInstance *instance, GVariant *saved);

G_END_DECLS
