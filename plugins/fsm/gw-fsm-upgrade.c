/* Keeps a machine as it is through an edit that leaves the states and their actions alone. */

#include "gw-fsm-datamodel.h"

static gboolean
is_same_state (const GwFsmState *former, const GwFsmState *state)
{
  return former->part->node == state->part->node && former->kind == state->kind &&
         former->parent == state->parent && former->end == state->end &&
         former->memory == state->memory && former->invokes.first == state->invokes.first &&
         former->invokes.end == state->invokes.end;
}

static gboolean
is_same_invoke (const GwFsmInvoke *former, const GwFsmInvoke *invoke)
{
  return former->slot == invoke->slot && g_str_equal (former->text, invoke->text) &&
         gw_call_fits (former->call, invoke->call);
}

static gboolean
fits (gconstpointer former_data, gconstpointer data)
{
  const GwFsmChart *former = former_data, *chart = data;

  if (former->datamodel != chart->datamodel || chart->datamodel->save != NULL ||
      former->n_states != chart->n_states || former->n_memory_words != chart->n_memory_words ||
      former->n_bound_words != chart->n_bound_words)
    return FALSE;

  for (guint state = 0; state < chart->n_states; state++)
    {
      if (!is_same_state (&former->states[state], &chart->states[state]))
        return FALSE;
      GW_FSM_FOR_RANGE (i, chart->states[state].invokes)
        if (!is_same_invoke (&former->invokes[i], &chart->invokes[i]))
          return FALSE;
    }
  return TRUE;
}

static void
upgrade (GwInstance *instance, gconstpointer former_data)
{
  const GwFsmChart *former = former_data, *chart = gw_instance_get_data (instance);
  GwFsmMachine *machine = gw_instance_get_state (instance);
  const GwFsmSlot *slots = gw_fsm_get_slots (chart, machine);
  const GwPart *taken =
      machine->taken != 0
          ? gw_program_find_part (gw_instance_get_program (instance),
                                  former->transitions[machine->taken - 1].part->address)
          : NULL;

  machine->taken =
      taken != NULL && taken->index >= chart->n_states ? taken->index - chart->n_states + 1 : 0;
  for (guint i = 0; i < chart->n_slots; i++)
    gw_task_upgrade (slots[i].task, chart->invokes[slots[i].invoke].call);
}

const GwUpgradeTable gw_fsm_upgrade = { fits, upgrade };
