/* Keeps a machine as it is through an edit that leaves the states, and the actions under way,
 * alone. */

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
has_same_states (const GwFsmChart *former, const GwFsmChart *chart)
{
  if (former->n_states != chart->n_states || former->n_memory_words != chart->n_memory_words ||
      former->n_bound_words != chart->n_bound_words)
    return FALSE;

  for (guint state = 0; state < chart->n_states; state++)
    if (!is_same_state (&former->states[state], &chart->states[state]))
      return FALSE;
  return TRUE;
}

static gboolean
fits (GwInstance *instance, const GwProgram *program, gconstpointer data)
{
  const GwFsmChart *former = gw_instance_get_data (instance), *chart = data;
  GwFsmMachine *machine = gw_instance_get_state (instance);
  const GwFsmSlot *slots = gw_fsm_get_slots (former, machine);

  if (former->datamodel != chart->datamodel || chart->datamodel->save != NULL ||
      !has_same_states (former, chart))
    return FALSE;

  GW_FSM_FOR_EACH_BIT (state, machine->active, 1, chart->n_states)
    GW_FSM_FOR_RANGE (i, chart->states[state].invokes)
      {
        const GwFsmInvoke *old = &former->invokes[i], *invoke = &chart->invokes[i];

        if (old->slot != invoke->slot || !g_str_equal (old->text, invoke->text) ||
            !gw_task_fits (slots[old->slot].task, invoke->call))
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
