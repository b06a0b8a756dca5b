/* What a running chart's invokes have under way. */

#include "gw-fsm-datamodel.h"
#include "gw-fsm-english.h"

GwFsmRun *
gw_fsm_get_parent (GwInstance *instance)
{
  GwInstance *owner = gw_instance_get_owner (instance);

  if (owner == NULL || gw_instance_get_table (owner) != &gw_fsm_behaviour)
    return NULL;
  return ((const GwFsmMachine *) gw_instance_get_state (owner))->run;
}

GwFsmSlot *
gw_fsm_find_child (GwFsmRun *parent, const GwInstance *child)
{
  for (guint i = 0; i < parent->chart->n_slots; i++)
    {
      GwFsmSlot *slot = &parent->slots[i];

      if (slot->phase == GW_FSM_SLOT_STARTING ||
          (slot->task != NULL && gw_task_get_instance (slot->task) == child))
        return slot;
    }
  return NULL;
}

static void
note_fault (GwFsmRun *run)
{
  run->faulted |= gw_agent_get_fault (gw_instance_get_agent (run->instance)) != NULL;
}

/* Frees the slot. */
static GwFsmEvent
make_ending (GwFsmSlot *slot, const GwFsmInvoke *invoke)
{
  GwFsmName name = slot->phase == GW_FSM_SLOT_SUCCEEDED ? invoke->done : invoke->failed;

  slot->phase = GW_FSM_SLOT_FREE;
  return (GwFsmEvent){ name, GW_FSM_EVENT_FROM_CHILD, invoke->state, .invoke_id = invoke->id,
                       .data = g_steal_pointer (&slot->result) };
}

static void
note_status (GwFsmRun *run, GwFsmSlot *slot, GwStatus status)
{
  const GwFsmInvoke *invoke = &run->chart->invokes[slot->invoke];

  note_fault (run);
  if (status == GW_STATUS_RUNNING)
    return;
  slot->phase = status == GW_STATUS_SUCCESS ? GW_FSM_SLOT_SUCCEEDED : GW_FSM_SLOT_FAILED;
  g_clear_pointer (&slot->task, gw_task_stop);
  if (invoke->queues_ending)
    gw_fsm_add_timer (run,
                      &(GwFsmTimer){ gw_fsm_get_time (run), NULL, make_ending (slot, invoke) });
}

static GwTask *
start_task (GwFsmRun *run, const GwFsmInvoke *invoke, GError **error)
{
  /* A behaviour that is known beforehand starts in the user's language. */
  g_auto (GwFsmEnglish) english =
      invoke->call == NULL || invoke->type.code != NULL ? gw_fsm_speak_english () : NULL;
  g_autoptr (GVariant) arguments = NULL;
  const char *source;
  const char *type;

  if ((invoke->id_location != NULL &&
       !gw_fsm_set_text (run, invoke->id_location, invoke->id, error)) ||
      !gw_fsm_evaluate_text (run, invoke->type, &type, error) ||
      !gw_fsm_check_invoke_type (type, error) ||
      !gw_fsm_evaluate_text (run, invoke->source, &source, error) ||
      !gw_fsm_evaluate_payload (run, &invoke->arguments, &arguments, error))
    return NULL;

  if (invoke->call != NULL)
    return gw_task_start_with (run->instance, invoke->call, arguments);
  return gw_task_start_computed (run->instance, invoke->source_kind, source, arguments, error);
}

void
gw_fsm_start_tasks (GwFsmRun *run)
{
  for (guint i = 0; i < run->chart->n_slots && !run->faulted; i++)
    {
      GwFsmSlot *slot = &run->slots[i];
      const GwFsmInvoke *invoke = &run->chart->invokes[slot->invoke];
      g_autoptr (GError) error = NULL;

      if (slot->phase != GW_FSM_SLOT_WAITING)
        continue;
      slot->phase = GW_FSM_SLOT_STARTING;
      slot->task = start_task (run, invoke, &error);
      slot->phase = slot->task != NULL ? GW_FSM_SLOT_RUNNING : GW_FSM_SLOT_FREE;
      if (error != NULL)
        gw_fsm_report (run, invoke->node, error, NULL);
      else if (invoke->queues_ending)
        note_status (run, slot, gw_task_get_status (slot->task));
      note_fault (run);
    }
}

void
gw_fsm_tick_tasks (GwFsmRun *run, double seconds)
{
  for (guint i = 0; i < run->chart->n_slots && gw_fsm_is_running (run); i++)
    if (run->slots[i].task != NULL)
      note_status (run, &run->slots[i], gw_task_tick (run->slots[i].task, seconds));
}

void
gw_fsm_free_slot (GwFsmSlot *slot)
{
  slot->phase = GW_FSM_SLOT_FREE;
  g_clear_pointer (&slot->task, gw_task_stop);
  g_clear_pointer (&slot->result, g_variant_unref);
}

gboolean
gw_fsm_send_to_task (GwFsmRun *run, GwFsmSlot *slot, const GwFsmEvent *event)
{
  if (slot->task == NULL || gw_task_get_status (slot->task) != GW_STATUS_RUNNING)
    return FALSE;

  run->outgoing = event;
  gw_task_send (slot->task, &(GwEvent){ event->name.text, event->sender, event->data });
  run->outgoing = NULL;
  note_status (run, slot, gw_task_get_status (slot->task));
  return TRUE;
}

static gboolean
is_from (const GwFsmEvent *event, const GwFsmInvoke *invoke)
{
  return event->kind == GW_FSM_EVENT_FROM_CHILD && event->invoke_id == invoke->id;
}

static void
take_values (GwFsmRun *run, const GwFsmInvoke *invoke, GVariant *data)
{
  if (data == NULL || !g_variant_is_of_type (data, G_VARIANT_TYPE_VARDICT))
    return;

  GW_FSM_FOR_RANGE (i, invoke->arguments.params)
    {
      const GwFsmParam *param = &run->chart->params[i];
      g_autoptr (GVariant) value = g_variant_lookup_value (data, param->name, NULL);
      g_autoptr (GError) error = NULL;

      if (value != NULL && param->location != NULL &&
          !run->chart->datamodel->set (run, param->location, value, &error))
        gw_fsm_report (run, invoke->node, error, NULL);
    }
}

void
gw_fsm_share_event (GwFsmRun *run, GwFsmForward needed)
{
  for (guint i = 0; i < run->chart->n_slots && !run->faulted; i++)
    {
      GwFsmSlot *slot = &run->slots[i];
      const GwFsmInvoke *invoke = &run->chart->invokes[slot->invoke];

      /* A slot that has never been used names the first invoke, which has another. */
      if (invoke->slot != i || !gw_fsm_bits_has (run->machine->active, invoke->state))
        continue;

      if (is_from (&run->event, invoke) && invoke->takes_values)
        take_values (run, invoke, run->event.data);
      else if (is_from (&run->event, invoke))
        gw_fsm_execute (run, invoke->finalize);
      if (invoke->forward >= needed)
        gw_fsm_send_to_task (run, slot, &run->event);
    }
}

static gboolean
has_events_from (const GwFsmMachine *machine, const GwFsmInvoke *invoke)
{
  for (guint i = 0; i < machine->n_timers; i++)
    if (is_from (&machine->timers[i].event, invoke))
      return TRUE;
  return FALSE;
}

/* Leaving a state frees its slots, so an ending that an earlier one has overtaken is dropped. */
gboolean
gw_fsm_take_ending (GwFsmRun *run, GwFsmEvent *ending)
{
  for (guint i = 0; i < run->chart->n_slots; i++)
    {
      GwFsmSlot *slot = &run->slots[i];
      const GwFsmInvoke *invoke = &run->chart->invokes[slot->invoke];

      if ((slot->phase != GW_FSM_SLOT_SUCCEEDED && slot->phase != GW_FSM_SLOT_FAILED) ||
          has_events_from (run->machine, invoke))
        continue;
      *ending = make_ending (slot, invoke);
      return TRUE;
    }
  return FALSE;
}
