/* Keeps a machine where it lies through an edit that leaves its active states, and the actions
 * under way, alone. Only the numbers of things change. */

#include "gw-fsm-datamodel.h"

#include <string.h>

typedef struct
{
  const GwFsmChart *former;
  const GwFsmChart *chart;
  const GwProgram *program; /* the newer */
} Versions;

/* The chart's parts are its states in order, then its transitions. 0 for one that has gone. */
static guint
find_part (const Versions *versions, const GwPart *old)
{
  const GwPart *part = gw_program_find_part (versions->program, old->address);

  return part != NULL ? part->index : 0;
}

/* 0 for the root too. */
static guint
find_state (const Versions *versions, guint old)
{
  guint state = old != 0 ? find_part (versions, versions->former->states[old].part) : 0;

  return state < versions->chart->n_states && !gw_fsm_is_history (versions->chart, state) ? state
                                                                                          : 0;
}

static guint
count_regions (const GwFsmChart *chart, guint state)
{
  guint count = 0;

  if (chart->states[state].kind == GW_FSM_PARALLEL)
    GW_FSM_FOR_EACH_CHILD (child, chart, state)
      count += !gw_fsm_is_history (chart, child);
  return count;
}

/* Whether it can stay active with nothing entered, started or stopped. */
static gboolean
state_fits (const Versions *versions, guint old_index, const GwFsmSlot *slots)
{
  guint index = find_state (versions, old_index);
  const GwFsmState *old = &versions->former->states[old_index];
  const GwFsmState *state = &versions->chart->states[index];
  guint n_invokes = state->invokes.end - state->invokes.first;

  if (index == 0 || old->kind != state->kind ||
      find_state (versions, old->parent) != state->parent ||
      count_regions (versions->former, old_index) != count_regions (versions->chart, index) ||
      old->invokes.end - old->invokes.first != n_invokes)
    return FALSE;

  for (guint i = 0; i < n_invokes; i++)
    {
      const GwFsmInvoke *former = &versions->former->invokes[old->invokes.first + i];
      const GwFsmInvoke *invoke = &versions->chart->invokes[state->invokes.first + i];

      if (former->slot != invoke->slot || !g_str_equal (former->text, invoke->text) ||
          !gw_task_fits (slots[former->slot].task, invoke->call))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_same_layout (const GwFsmChart *former, const GwFsmChart *chart)
{
  return former->n_words == chart->n_words && former->n_memory_words == chart->n_memory_words &&
         former->n_bound_words == chart->n_bound_words && former->n_slots == chart->n_slots;
}

static gboolean
fits (GwInstance *instance, const GwProgram *program, gconstpointer data)
{
  const GwFsmChart *former = gw_instance_get_data (instance), *chart = data;
  const Versions versions = { former, chart, program };
  GwFsmMachine *machine = gw_instance_get_state (instance);
  const GwFsmSlot *slots = gw_fsm_get_slots (former, machine);

  if (former->datamodel != chart->datamodel || chart->datamodel->save != NULL ||
      !has_same_layout (former, chart) || former->n_states == 1)
    return FALSE;

  GW_FSM_FOR_EACH_BIT (state, machine->active, 1, former->n_states)
    if (!state_fits (&versions, state, slots))
      return FALSE;
  return machine->final == 0 || state_fits (&versions, machine->final, slots);
}

/* Innermost first, as in restoring. */
static void
renumber_memory (const Versions *versions, GwFsmMachine *old, GwFsmMachine *machine, guint old_top)
{
  const guint64 *memory = gw_fsm_get_memory (versions->former, old, old_top);
  const GwFsmChart *chart = versions->chart;
  guint top = find_state (versions, old_top);

  if (chart->states[top].memory == GW_FSM_NONE)
    return;
  for (guint i = versions->former->states[old_top].end - 1; i > old_top; i--)
    if (gw_fsm_bits_has (memory, i))
      gw_fsm_keep_state (chart, gw_fsm_get_memory (chart, machine, top), top,
                         find_state (versions, i));
}

static void
renumber_states (const Versions *versions, GwFsmMachine *machine)
{
  const GwFsmChart *former = versions->former;
  gsize size = (char *) gw_fsm_get_slots (former, machine) - (char *) machine->active;
  g_autofree GwFsmMachine *old = g_memdup2 (machine, sizeof *machine + size);

  memset (machine->active, 0, size);
  GW_FSM_FOR_EACH_BIT (state, old->active, 0, former->n_states)
    gw_fsm_bits_add (machine->active, find_state (versions, state));
  if (former->n_bound_words > 0)
    GW_FSM_FOR_EACH_BIT (state, gw_fsm_get_bound (former, old), 0, former->n_states)
      gw_fsm_bits_add (gw_fsm_get_bound (versions->chart, machine), find_state (versions, state));
  for (guint i = 1; former->n_memory_words > 0 && i < former->n_states; i++)
    if (former->states[i].memory != GW_FSM_NONE)
      renumber_memory (versions, old, machine, i);

  machine->final = find_state (versions, machine->final);
  for (guint i = 0; i < machine->n_timers; i++)
    machine->timers[i].event.ended = find_state (versions, machine->timers[i].event.ended);
}

static void
upgrade (GwInstance *instance, gconstpointer former_data)
{
  const GwFsmChart *former = former_data, *chart = gw_instance_get_data (instance);
  const Versions versions = { former, chart, gw_instance_get_program (instance) };
  GwFsmMachine *machine = gw_instance_get_state (instance);
  GwFsmSlot *slots = gw_fsm_get_slots (chart, machine);
  guint taken =
      machine->taken != 0 ? find_part (&versions, former->transitions[machine->taken - 1].part) : 0;

  machine->taken = taken >= chart->n_states ? taken - chart->n_states + 1 : 0;
  renumber_states (&versions, machine);
  for (guint i = 0; i < chart->n_slots; i++)
    slots[i].invoke = 0;
  GW_FSM_FOR_EACH_BIT (state, machine->active, 1, chart->n_states)
    GW_FSM_FOR_RANGE (i, chart->states[state].invokes)
      {
        slots[chart->invokes[i].slot].invoke = i;
        gw_task_upgrade (slots[chart->invokes[i].slot].task, chart->invokes[i].call);
      }
}

const GwUpgradeTable gw_fsm_upgrade = { fits, upgrade };
