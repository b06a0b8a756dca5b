/* The behaviour table: SCXML's main event loop, turned inside out so that an agent drives it. */

#include "gw-fsm-machine.h"

#include <math.h>

/* Thirty ticks of 1/30 s add up to a hair under a second. */
#define CLOCK_TOLERANCE 1e-9

void
gw_fsm_start_tasks (GwFsmRun *run)
{
  for (guint i = 0; i < run->chart->n_slots; i++)
    {
      GwFsmSlot *slot = &run->slots[i];

      if (slot->phase != GW_FSM_SLOT_WAITING)
        continue;
      slot->task = gw_task_start (run->instance, run->chart->invokes[slot->invoke].call);
      slot->phase = GW_FSM_SLOT_RUNNING;
    }
}

void
gw_fsm_finish_macrostep (GwFsmRun *run)
{
  while (gw_fsm_is_running (run))
    {
      GwFsmEvent event;

      if (run->chart->has_eventless && gw_fsm_microstep (run, NULL))
        continue;
      if (run->faulted || gw_fsm_range_is_empty (run->queue))
        break;
      event = run->raised[run->queue.first++];
      gw_fsm_microstep (run, &event);
    }

  if (gw_fsm_is_running (run))
    gw_fsm_start_tasks (run);
  else if (!run->faulted)
    gw_fsm_exit_inside (run, 0);
}

static void
macrostep (GwFsmRun *run, GwFsmEvent event)
{
  gw_fsm_microstep (run, &event);
  gw_fsm_finish_macrostep (run);
}

static void
note_status (GwFsmSlot *slot, GwStatus status)
{
  if (status == GW_STATUS_RUNNING)
    return;
  slot->phase = status == GW_STATUS_SUCCESS ? GW_FSM_SLOT_SUCCEEDED : GW_FSM_SLOT_FAILED;
  g_clear_pointer (&slot->task, gw_task_stop);
}

/* Leaving a state frees its slots, so an ending that an earlier one has overtaken is dropped. */
static void
announce_endings (GwFsmRun *run)
{
  for (guint i = 0; i < run->chart->n_slots && gw_fsm_is_running (run); i++)
    {
      GwFsmSlot *slot = &run->slots[i];
      const GwFsmInvoke *invoke = &run->chart->invokes[slot->invoke];
      gboolean succeeded = slot->phase == GW_FSM_SLOT_SUCCEEDED;

      if (!succeeded && slot->phase != GW_FSM_SLOT_FAILED)
        continue;
      slot->phase = GW_FSM_SLOT_FREE;
      macrostep (
          run, (GwFsmEvent){ succeeded ? invoke->done_name : invoke->failed_name, invoke->state });
    }
}

/* Tasks get the event if they forward at least `needed`. */
static void
deliver (GwFsmRun *run, const GwEvent *event, GwFsmForward needed)
{
  const GwFsmChart *chart = run->chart;

  for (guint i = 0; i < chart->n_slots; i++)
    {
      GwFsmSlot *slot = &run->slots[i];

      if (slot->task == NULL || chart->invokes[slot->invoke].forward < needed ||
          gw_task_get_status (slot->task) != GW_STATUS_RUNNING)
        continue;
      gw_task_send (slot->task, event);
      note_status (slot, gw_task_get_status (slot->task));
    }
  macrostep (run, (GwFsmEvent){ gw_fsm_names_find (chart->names, event->name), 0 });
  announce_endings (run);
}

static void
deliver_due_timers (GwFsmRun *run)
{
  GwFsmMachine *machine = run->machine;

  while (machine->n_timers > 0 && gw_fsm_is_running (run))
    {
      GwAgent *agent = gw_instance_get_agent (run->instance);
      GwEvent event = { machine->timers[0].event, gw_agent_get_object (agent) };

      if (machine->timers[0].time > gw_agent_get_time (agent) + CLOCK_TOLERANCE)
        break;
      machine->n_timers--;
      memmove (machine->timers, machine->timers + 1, machine->n_timers * sizeof (GwFsmTimer));
      deliver (run, &event, GW_FSM_FORWARD_ALL);
    }
}

static gsize
machine_get_state_size (gconstpointer program)
{
  const GwFsmChart *chart = program;

  return sizeof (GwFsmMachine) + sizeof (guint64) * (chart->n_words + chart->n_memory_words) +
         sizeof (GwFsmSlot) * chart->n_slots;
}

static GwStatus
machine_start (GwInstance *instance)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  gw_fsm_bits_add (run.machine->active, 0);
  gw_fsm_execute (&run, run.chart->script);
  gw_fsm_complete_configuration (&run);
  gw_fsm_finish_macrostep (&run);
  deliver_due_timers (&run);
  return gw_fsm_run_end (&run);
}

static GwStatus
machine_tick (GwInstance *instance, double seconds)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  if (run.chart->has_eventless)
    gw_fsm_finish_macrostep (&run);
  deliver_due_timers (&run);

  /* All tick before any ending is announced, so that no stretch of time is spent twice. */
  for (guint i = 0; i < run.chart->n_slots && gw_fsm_is_running (&run); i++)
    if (run.slots[i].task != NULL)
      note_status (&run.slots[i], gw_task_tick (run.slots[i].task, seconds));
  announce_endings (&run);
  deliver_due_timers (&run);
  return gw_fsm_run_end (&run);
}

static GwStatus
machine_event (GwInstance *instance, const GwEvent *event)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  deliver (&run, event, GW_FSM_FORWARD_OUTSIDE);
  deliver_due_timers (&run);
  return gw_fsm_run_end (&run);
}

static double
machine_get_next_deadline (GwInstance *instance)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  GwFsmMachine *machine = gw_instance_get_state (instance);
  const GwFsmSlot *slots = gw_fsm_get_slots (chart, machine);
  double deadline = machine->n_timers > 0 ? machine->timers[0].time : INFINITY;

  for (guint i = 0; i < chart->n_slots; i++)
    if (slots[i].task != NULL)
      deadline = fmin (deadline, gw_task_get_next_deadline (slots[i].task));
  return deadline;
}

static void
machine_halt (GwInstance *instance)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  gw_fsm_exit_inside (&run, 0);
  gw_fsm_run_end (&run);
}

static void
machine_clear (GwInstance *instance)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  GwFsmMachine *machine = gw_instance_get_state (instance);

  for (guint i = 0; i < chart->n_slots; i++)
    gw_task_free (gw_fsm_get_slots (chart, machine)[i].task);
  g_free (machine->timers);
}

static const GwTask *
find_task (const GwFsmChart *chart, GwFsmMachine *machine, guint state)
{
  GW_FSM_FOR_RANGE (i, chart->states[state].invokes)
    {
      const GwTask *task = gw_fsm_get_slots (chart, machine)[chart->invokes[i].slot].task;

      if (task != NULL)
        return task;
    }
  return NULL;
}

static void
machine_list_active (GwInstance *instance, GwActiveFunc func, gpointer user_data)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  GwFsmMachine *machine = gw_instance_get_state (instance);

  GW_FSM_FOR_EACH_BIT (state, machine->active, 1, chart->n_states)
    {
      gboolean innermost = chart->states[state].kind <= GW_FSM_FINAL;

      func (chart->states[state].part, innermost ? GW_ACTIVE_INNERMOST : GW_ACTIVE_ON_THE_WAY,
            find_task (chart, machine, state), user_data);
    }
  if (machine->final != 0)
    func (chart->states[machine->final].part, GW_ACTIVE_FINAL, NULL, user_data);
  if (machine->taken != 0)
    func (chart->transitions[machine->taken - 1].part, GW_ACTIVE_TAKEN, NULL, user_data);
}

const GwBehaviourTable gw_fsm_behaviour = {
  .compile = gw_fsm_chart_compile,
  .free_program = gw_fsm_chart_free,
  .get_state_size = machine_get_state_size,
  .start = machine_start,
  .tick = machine_tick,
  .event = machine_event,
  .get_next_deadline = machine_get_next_deadline,
  .halt = machine_halt,
  .clear = machine_clear,
  .save = gw_fsm_save,
  .restore = gw_fsm_restore,
  .list_active = machine_list_active,
};
