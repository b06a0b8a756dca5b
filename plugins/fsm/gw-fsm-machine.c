/* The behaviour table: SCXML's main event loop, turned inside out so that an agent drives it. */

#include "gw-fsm-datamodel.h"

#include <math.h>

/* FALSE if the event was an error that nothing took. A broken condition on a transition with no
 * event would then only fail again. */
static gboolean
handle_raised (GwFsmRun *run)
{
  if (G_UNLIKELY (run->is_traced))
    gw_fsm_trace_event (run, &run->raised[run->queue.first]);
  if (!gw_fsm_take_event (run, &run->raised[run->queue.first++]))
    return FALSE;
  return gw_fsm_microstep (run, &run->event) ||
         run->event.name.text != run->chart->execution_error.text;
}

static void
end_chart (GwFsmRun *run)
{
  GwFsmRun *parent = gw_fsm_get_parent (run->instance);
  GwFsmSlot *slot = parent != NULL ? gw_fsm_find_child (parent, run->instance) : NULL;

  gw_fsm_exit_inside (run, 0);
  if (slot != NULL && slot->result == NULL)
    slot->result = gw_fsm_make_result (run, run->machine->final);
}

void
gw_fsm_finish_macrostep (GwFsmRun *run)
{
  gboolean has_changed = TRUE;

  while (gw_fsm_is_running (run))
    {
      if (has_changed && run->chart->has_eventless && gw_fsm_microstep (run, NULL))
        continue;

      /* Starting them may raise errors. */
      if (run->chart->n_slots > 0 && gw_fsm_range_is_empty (run->queue))
        gw_fsm_start_tasks (run);
      if (run->faulted || gw_fsm_range_is_empty (run->queue))
        return;
      has_changed = handle_raised (run);
    }

  if (!run->faulted)
    end_chart (run);
}

/* Tasks get the event if they forward at least `needed`. */
static void
handle_external (GwFsmRun *run, const GwFsmEvent *event, GwFsmForward needed)
{
  if (!gw_fsm_take_event (run, event))
    return;
  run->event.name.number = gw_fsm_names_find (run->chart->names, event->name.text);
  if (run->chart->n_slots > 0)
    gw_fsm_share_event (run, needed);
  gw_fsm_microstep (run, &run->event);
  gw_fsm_finish_macrostep (run);
}

/* The core reports only the events that it delivers. */
static void
handle_own (GwFsmRun *run, const GwFsmEvent *event, GwFsmForward needed)
{
  if (G_UNLIKELY (run->is_traced))
    gw_fsm_trace_event (run, event);
  handle_external (run, event, needed);
}

static gboolean
take_due_timer (GwFsmRun *run, GwFsmTimer *timer)
{
  GwFsmMachine *machine = run->machine;

  if (machine->n_timers == 0 ||
      machine->timers[0].time > gw_fsm_get_time (run) + GW_FSM_CLOCK_TOLERANCE)
    return FALSE;

  *timer = machine->timers[0];
  machine->n_timers--;
  memmove (machine->timers, machine->timers + 1, machine->n_timers * sizeof (GwFsmTimer));
  return TRUE;
}

static void
send_delayed (GwFsmRun *run, GwFsmTimer *timer)
{
  g_autoptr (GError) error = NULL;

  if (gw_fsm_dispatch (run, timer->target, &timer->event, &error))
    return;
  gw_fsm_report (run, run->chart->states[0].part->node, error, timer->event.send_id);
  gw_fsm_finish_macrostep (run);
}

void
gw_fsm_settle (GwFsmRun *run)
{
  GwFsmTimer timer;

  while (gw_fsm_is_running (run))
    {
      if (run->chart->n_slots > 0 && gw_fsm_take_ending (run, &timer.event))
        handle_own (run, &timer.event, GW_FSM_FORWARD_NEVER);
      else if (!take_due_timer (run, &timer))
        return;
      else if (timer.target == NULL)
        handle_own (run, &timer.event, GW_FSM_FORWARD_ALL);
      else
        send_delayed (run, &timer);
    }
}

static gsize
machine_get_state_size (gconstpointer program)
{
  const GwFsmChart *chart = program;

  return sizeof (GwFsmMachine) +
         sizeof (guint64) * (chart->n_words + chart->n_memory_words + chart->n_bound_words) +
         sizeof (GwFsmSlot) * chart->n_slots;
}

static GwStatus
machine_start (GwInstance *instance)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  gw_fsm_bits_add (run.machine->active, 0);
  if (run.chart->datamodel->open != NULL)
    run.chart->datamodel->open (&run);
  gw_fsm_execute (&run, run.chart->bind);
  gw_fsm_execute (&run, run.chart->script);
  gw_fsm_complete_configuration (&run);
  gw_fsm_finish_macrostep (&run);
  gw_fsm_settle (&run);
  return gw_fsm_run_end (&run);
}

/* Most ticks have nothing to settle. */
static inline void
settle_if_needed (GwFsmRun *run)
{
  gboolean is_needed = run->machine->n_timers > 0;

  for (guint i = 0; i < run->chart->n_slots; i++)
    is_needed |=
        run->slots[i].phase == GW_FSM_SLOT_SUCCEEDED || run->slots[i].phase == GW_FSM_SLOT_FAILED;
  if (is_needed)
    gw_fsm_settle (run);
}

static GwStatus
machine_tick (GwInstance *instance, double seconds)
{
  GwFsmRun run;

  gw_fsm_run_begin (&run, instance);
  if (run.chart->has_eventless)
    gw_fsm_finish_macrostep (&run);
  settle_if_needed (&run);

  /* All tick before any ending is announced, so that no stretch of time is spent twice. */
  gw_fsm_tick_tasks (&run, seconds);
  settle_if_needed (&run);
  return gw_fsm_run_end (&run);
}

static GwStatus
machine_event (GwInstance *instance, const GwEvent *given)
{
  const GwFsmRun *parent = gw_fsm_get_parent (instance);
  GwFsmEvent event = { .name.text = given->name, .sender = given->sender };
  GwFsmRun run;

  /* Between charts an event keeps the fields that only charts know. */
  if (parent != NULL)
    event = *parent->outgoing;
  event.kind = GW_FSM_EVENT_EXTERNAL;
  event.ended = 0;
  event.data = given->data != NULL ? g_variant_ref (given->data) : NULL;

  gw_fsm_run_begin (&run, instance);
  handle_external (&run, &event, GW_FSM_FORWARD_OUTSIDE);
  settle_if_needed (&run);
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
  GwFsmSlot *slots = gw_fsm_get_slots (chart, machine);

  for (guint i = 0; i < chart->n_slots; i++)
    {
      gw_task_free (slots[i].task);
      g_clear_pointer (&slots[i].result, g_variant_unref);
    }
  for (guint i = 0; i < machine->n_timers; i++)
    gw_fsm_event_clear (&machine->timers[i].event);
  g_free (machine->timers);
  if (machine->session != NULL)
    chart->language->close (machine->session);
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

static GwEvent
machine_get_event (GwInstance *instance)
{
  const GwFsmRun *run = ((const GwFsmMachine *) gw_instance_get_state (instance))->run;

  if (run == NULL)
    return (GwEvent){ 0 };
  return (GwEvent){ run->event.name.text, run->event.sender, run->event.data };
}

const GwBehaviourTable gw_fsm_behaviour = {
  .compile = gw_fsm_chart_compile,
  .free_program = gw_fsm_chart_free,
  .get_state_size = machine_get_state_size,
  .start = machine_start,
  .tick = machine_tick,
  .event = machine_event,
  .get_event = machine_get_event,
  .get_next_deadline = machine_get_next_deadline,
  .halt = machine_halt,
  .clear = machine_clear,
  .save = gw_fsm_save,
  .restore = gw_fsm_restore,
  .list_active = machine_list_active,
};
