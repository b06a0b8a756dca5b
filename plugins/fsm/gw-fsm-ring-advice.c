/* Warns of rings of transitions with no event or condition, from which there is no way out. */

#include "gw-fsm-builder.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_STATES 8

static const GwFsmTransition *
find_first_eventless (const GwFsmChart *chart, guint state)
{
  GW_FSM_FOR_RANGE (i, chart->states[state].transitions)
    {
      if (gw_fsm_range_is_empty (chart->transitions[i].descriptors))
        return &chart->transitions[i];
    }
  return NULL;
}

/* The transition that is sure to be taken as soon as an innermost state is entered, or NULL. */
static const GwFsmTransition *
find_forced (const GwFsmBuilder *builder, guint state)
{
  const GwFsmChart *chart = builder->chart;

  for (; state != 0; state = chart->states[state].parent)
    {
      const GwFsmTransition *transition = find_first_eventless (chart, state);

      if (transition != NULL)
        return gw_fsm_get_text (builder, transition->part->node, "cond") == NULL ? transition
                                                                                 : NULL;
    }
  return NULL;
}

/* The first innermost state that the targets lead to; 0 if there is none, or a history decides. */
static guint
find_arrival (const GwFsmChart *chart, GwFsmRange targets)
{
  guint state = gw_fsm_range_is_empty (targets) ? 0 : chart->targets[targets.first];

  if (state == 0 || gw_fsm_is_history (chart, state))
    return 0;
  while (chart->states[state].kind == GW_FSM_PARALLEL && state + 1 < chart->states[state].end)
    state++;
  if (chart->states[state].kind == GW_FSM_COMPOUND)
    return find_arrival (chart, chart->states[state].initial);
  return gw_fsm_is_history (chart, state) ? 0 : state;
}

/* Where a forced transition leads from an innermost state, or 0. */
static guint
find_next (const GwFsmBuilder *builder, guint state)
{
  const GwFsmTransition *transition = find_forced (builder, state);

  return transition != NULL ? find_arrival (builder->chart, transition->targets) : 0;
}

/* Marks the states with a region beside them, or beside an ancestor, that could take the chart out
 * of their parallel state with no event. */
static void
find_interruptible (const GwFsmChart *chart, guint64 *interruptible)
{
  g_autofree guint *outermost = g_new0 (guint, chart->n_states);

  /* For each state, the outermost domain of the eventless transitions in and below it. */
  for (guint i = 0; i < chart->n_states; i++)
    outermost[i] = i;
  for (guint i = 0; i < chart->n_transitions; i++)
    {
      const GwFsmTransition *transition = &chart->transitions[i];
      guint domain = transition->domain != GW_FSM_NONE ? transition->domain : 0;

      if (gw_fsm_range_is_empty (transition->descriptors) &&
          !gw_fsm_range_is_empty (transition->targets))
        outermost[transition->source] = MIN (outermost[transition->source], domain);
    }
  for (guint i = chart->n_states; i-- > 1;)
    outermost[chart->states[i].parent] = MIN (outermost[chart->states[i].parent], outermost[i]);

  for (guint i = 0; i < chart->n_states; i++)
    {
      guint n_leaving = 0;

      GW_FSM_FOR_EACH_CHILD (child, chart, i)
        n_leaving += outermost[child] < i;
      GW_FSM_FOR_EACH_CHILD (child, chart, i)
        {
          if (gw_fsm_bits_has (interruptible, i) ||
              (chart->states[i].kind == GW_FSM_PARALLEL && n_leaving > (outermost[child] < i)))
            gw_fsm_bits_add (interruptible, child);
        }
    }
}

static void
warn_of_ring (GwFsmBuilder *builder, guint first)
{
  const GwFsmState *states = builder->chart->states;
  const GwFsmTransition *transition = find_forced (builder, first);
  g_autoptr (GString) ring = g_string_new (NULL);
  guint state = first;

  for (guint i = 0; i == 0 || state != first; i++)
    {
      if (i <= MAX_NAMED_STATES)
        g_string_append_printf (
            ring, "%s → ",
            i < MAX_NAMED_STATES ? states[find_forced (builder, state)->source].part->label : "…");
      state = find_next (builder, state);
    }
  g_string_append (ring, states[transition->source].part->label);

  gw_fsm_warn (builder, transition->part->node, NULL,
               /* Translators: the names of states, with arrows between them. */
               _ ("%s goes round for ever; give one of these transitions an event or a condition"),
               ring->str);
}

void
gw_fsm_advise_on_rings (GwFsmBuilder *builder)
{
  const GwFsmChart *chart = builder->chart;
  g_autofree guint64 *interruptible = g_new0 (guint64, chart->n_words);
  g_autofree guint *walks = g_new0 (guint, chart->n_states); /* where each was first reached from */

  find_interruptible (chart, interruptible);
  for (guint start = 1; start < chart->n_states; start++)
    {
      guint state = start;

      if (chart->states[start].kind != GW_FSM_ATOMIC && chart->states[start].kind != GW_FSM_FINAL)
        continue;

      while (state != 0 && walks[state] == 0)
        {
          walks[state] = start;
          state = gw_fsm_bits_has (interruptible, state) ? 0 : find_next (builder, state);
        }
      if (state != 0 && walks[state] == start)
        warn_of_ring (builder, state);
    }
}
