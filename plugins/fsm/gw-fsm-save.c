/* Saves a machine by the addresses of its parts, and fits that to a chart that may have changed. */

#include "gw-fsm-datamodel.h"

/* State, position and text; the task, or nothing if it has ended; its result. */
#define TASK_TYPE "(susmvmv)"
/* Time, target, name, whether it is from a child, sender, send id, invoke id, origin, data. */
#define TIMER_TYPE "(dmssbumsmsmsmv)"
/* Whether it has ended; active states; what each state's histories remember; the actions of active
 * states; timers; the last transition; the count of send ids; the states with late variables bound;
 * the datamodel's own. */
#define SAVED_TYPE "(basa(sas)a" TASK_TYPE "a" TIMER_TYPE "stasmv)"

static GVariant *
save_states (const GwFsmChart *chart, const guint64 *bits, guint ancestor)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  GW_FSM_FOR_EACH_BIT (state, bits, ancestor + 1, chart->states[ancestor].end)
    g_variant_builder_add (&builder, "s", chart->states[state].part->address);
  return g_variant_builder_end (&builder);
}

static GVariant *
save_memories (const GwFsmChart *chart, GwFsmMachine *machine)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sas)"));

  for (guint i = 1; chart->n_memory_words > 0 && i < chart->n_states; i++)
    if (chart->states[i].memory != GW_FSM_NONE)
      g_variant_builder_add (&builder, "(s@as)", chart->states[i].part->address,
                             save_states (chart, gw_fsm_get_memory (chart, machine, i), i));
  return g_variant_builder_end (&builder);
}

static GVariant *
save_tasks (const GwFsmChart *chart, GwFsmMachine *machine)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" TASK_TYPE));

  GW_FSM_FOR_EACH_BIT (index, machine->active, 1, chart->n_states)
    {
      const GwFsmState *state = &chart->states[index];

      GW_FSM_FOR_RANGE (i, state->invokes)
        {
          const GwFsmSlot *slot = &gw_fsm_get_slots (chart, machine)[chart->invokes[i].slot];

          g_variant_builder_add (&builder, TASK_TYPE, state->part->address,
                                 i - state->invokes.first, chart->invokes[i].text,
                                 slot->task != NULL ? gw_task_save (slot->task) : NULL,
                                 slot->result);
        }
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
save_timers (const GwFsmMachine *machine)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" TIMER_TYPE));

  for (guint i = 0; i < machine->n_timers; i++)
    {
      const GwFsmTimer *timer = &machine->timers[i];
      const GwFsmEvent *event = &timer->event;

      g_variant_builder_add (&builder, TIMER_TYPE, timer->time, timer->target, event->name.text,
                             event->kind == GW_FSM_EVENT_FROM_CHILD, event->sender, event->send_id,
                             event->invoke_id, event->origin, event->data);
    }
  return g_variant_builder_end (&builder);
}

GVariant *
gw_fsm_save (GwInstance *instance)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  GwFsmMachine *machine = gw_instance_get_state (instance);
  GVariant *fields[] = {
    g_variant_new_boolean (machine->final != 0),
    machine->final != 0 ? g_variant_new_strv (&chart->states[machine->final].part->address, 1)
                        : save_states (chart, machine->active, 0),
    save_memories (chart, machine),
    save_tasks (chart, machine),
    save_timers (machine),
    g_variant_new_string (machine->taken != 0 ? chart->transitions[machine->taken - 1].part->address
                                              : ""),
    g_variant_new_uint64 (machine->n_send_ids),
    chart->n_bound_words > 0 ? save_states (chart, gw_fsm_get_bound (chart, machine), 0)
                             : g_variant_new_strv (NULL, 0),
    g_variant_new ("mv", chart->datamodel->save != NULL ? chart->datamodel->save (instance) : NULL),
  };

  return g_variant_new_tuple (fields, G_N_ELEMENTS (fields));
}

/* The chart's parts are its states in order, then its transitions. 0 if the address is no part's.
 */
static guint
find_part (GwFsmRun *run, const char *address)
{
  const GwPart *part = gw_program_find_part (gw_instance_get_program (run->instance), address);

  return part != NULL ? part->index : 0;
}

static guint
find_state (GwFsmRun *run, const char *address)
{
  guint state = find_part (run, address);

  return state < run->chart->n_states && !gw_fsm_is_history (run->chart, state) ? state : 0;
}

void
gw_fsm_keep_state (const GwFsmChart *chart, guint64 *bits, guint top, guint state)
{
  guint joint = state;
  guint end;

  if (!gw_fsm_is_inside (chart, state, top))
    return;
  while (joint != top && !gw_fsm_bits_has (bits, joint))
    joint = chart->states[joint].parent;

  end = chart->states[joint].end;
  if (chart->states[joint].kind != GW_FSM_PARALLEL && gw_fsm_bits_next (bits, joint + 1, end) < end)
    return;
  for (; state != joint; state = chart->states[state].parent)
    gw_fsm_bits_add (bits, state);
}

/* Innermost first, so that the agent follows a state that was moved to another parent. */
static void
restore_states (GwFsmRun *run, GVariant *addresses, guint64 *bits, guint top)
{
  for (gsize i = g_variant_n_children (addresses); i-- > 0;)
    {
      const char *address;

      g_variant_get_child (addresses, i, "&s", &address);
      gw_fsm_keep_state (run->chart, bits, top, find_state (run, address));
    }
}

static void
restore_memories (GwFsmRun *run, GVariantIter *memories)
{
  const char *address;
  GVariant *addresses;

  while (g_variant_iter_loop (memories, "(&s@as)", &address, &addresses))
    {
      guint state = find_state (run, address);

      if (run->chart->states[state].memory != GW_FSM_NONE)
        restore_states (run, addresses, gw_fsm_get_memory (run->chart, run->machine, state), state);
    }
}

static void
restore_task (
    GwFsmRun *run, guint state, guint position, const char *text, GVariant *task, GVariant *result)
{
  GwFsmRange invokes = run->chart->states[state].invokes;
  const GwFsmInvoke *invoke;
  GwFsmSlot *slot;

  if (!gw_fsm_bits_has (run->machine->active, state) || position >= invokes.end - invokes.first)
    return;
  invoke = &run->chart->invokes[invokes.first + position];
  slot = &run->slots[invoke->slot];
  if (slot->phase != GW_FSM_SLOT_WAITING)
    return;

  if (task != NULL)
    {
      slot->phase = GW_FSM_SLOT_STARTING;
      slot->task = gw_task_restore (run->instance, invoke->call, task);
      slot->phase = slot->task != NULL ? GW_FSM_SLOT_RUNNING : GW_FSM_SLOT_WAITING;
      if (slot->task != NULL && slot->result == NULL && result != NULL)
        slot->result = g_variant_ref (result);
    }
  else if (g_str_equal (text, invoke->text))
    slot->phase = GW_FSM_SLOT_FREE;
}

/* An action that was added, or changed since it ended, is left waiting to start. */
static void
restore_tasks (GwFsmRun *run, GVariantIter *tasks)
{
  const GwFsmChart *chart = run->chart;
  const char *address;
  const char *text;
  guint position;
  GVariant *task;
  GVariant *result;

  GW_FSM_FOR_EACH_BIT (state, run->machine->active, 1, chart->n_states)
    gw_fsm_await_tasks (run, state);
  while (g_variant_iter_loop (tasks, "(&su&smvmv)", &address, &position, &text, &task, &result))
    restore_task (run, find_state (run, address), position, text, task, result);
}

static void
restore_timers (GwFsmRun *run, GVariantIter *timers)
{
  GwFsmTimer timer = { 0 };
  GwFsmEvent *event = &timer.event;
  const char **texts[] = { &timer.target, &event->name.text, &event->send_id, &event->invoke_id,
                           &event->origin };
  gboolean is_from_child;
  GVariant *data;

  while (g_variant_iter_loop (timers, "(dm&s&sbum&sm&sm&smv)", &timer.time, texts[0], texts[1],
                              &is_from_child, &event->sender, texts[2], texts[3], texts[4], &data))
    {
      if (!(timer.time >= 0) || run->machine->n_timers == GW_FSM_MAX_WAITING_EVENTS)
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
        if (*texts[i] != NULL)
          *texts[i] = gw_context_intern (gw_instance_get_context (run->instance), *texts[i]);
      event->kind = is_from_child ? GW_FSM_EVENT_FROM_CHILD : GW_FSM_EVENT_EXTERNAL;
      event->data = data != NULL ? g_variant_ref (data) : NULL;
      gw_fsm_add_timer (run, &timer);
    }
}

static void
restore_bound (GwFsmRun *run, GVariantIter *addresses)
{
  const char *address;

  while (run->chart->n_bound_words > 0 && g_variant_iter_next (addresses, "&s", &address))
    gw_fsm_bits_add (gw_fsm_get_bound (run->chart, run->machine), find_state (run, address));
}

static gboolean
restore_run (GwFsmRun *run, GVariant *saved)
{
  const GwFsmChart *chart = run->chart;
  GwFsmMachine *machine = run->machine;
  g_autoptr (GVariant) active = NULL;
  g_autoptr (GVariantIter) memories = NULL;
  g_autoptr (GVariantIter) tasks = NULL;
  g_autoptr (GVariantIter) timers = NULL;
  g_autoptr (GVariantIter) bound = NULL;
  g_autoptr (GVariant) variables = NULL;
  const char *taken;
  gboolean ended;
  guint outermost;

  g_variant_get (saved, "(b@asa(sas)a" TASK_TYPE "a" TIMER_TYPE "&stasmv)", &ended, &active,
                 &memories, &tasks, &timers, &taken, &machine->n_send_ids, &bound, &variables);
  gw_fsm_bits_add (machine->active, 0);
  restore_states (run, active, machine->active, 0);
  /* A chart with no states runs too. */
  outermost = chart->n_states > 1 ? gw_fsm_bits_next (machine->active, 1, chart->n_states) : 0;
  if (outermost == chart->n_states || (ended && chart->states[outermost].kind != GW_FSM_FINAL))
    return FALSE;

  restore_bound (run, bound);
  if (chart->datamodel->restore != NULL && !chart->datamodel->restore (run, variables))
    return FALSE;
  restore_memories (run, memories);
  restore_timers (run, timers);
  if (find_part (run, taken) >= chart->n_states)
    machine->taken = find_part (run, taken) - chart->n_states + 1;

  if (chart->states[outermost].kind == GW_FSM_FINAL)
    {
      gw_fsm_bits_remove (machine->active, outermost);
      machine->final = outermost;
      return TRUE;
    }

  /* With nothing new to enter no transition may be taken, or the copy would run ahead. */
  restore_tasks (run, tasks);
  if (!gw_fsm_complete_configuration (run))
    {
      gw_fsm_start_tasks (run);
      if (gw_fsm_range_is_empty (run->queue))
        return TRUE;
    }
  gw_fsm_finish_macrostep (run);
  gw_fsm_settle (run);
  return TRUE;
}

gboolean
gw_fsm_restore (GwInstance *instance, GVariant *saved)
{
  GwFsmRun run;
  gboolean restored;

  if (!g_variant_is_of_type (saved, G_VARIANT_TYPE (SAVED_TYPE)))
    return FALSE;

  gw_fsm_run_begin (&run, instance);
  restored = restore_run (&run, saved);
  gw_fsm_run_end (&run);
  return restored;
}
