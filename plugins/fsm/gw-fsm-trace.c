/* Tells tools what a chart decides, and why it passes transitions over. */

#include "gw-fsm-datamodel.h"

void
gw_fsm_trace_event (GwFsmRun *run, const GwFsmEvent *event)
{
  gw_trace_event (run->instance, &(GwEvent){ event->name.text, event->sender, event->data });
}

void
gw_fsm_trace_entry (GwFsmRun *run, guint index)
{
  const GwFsmState *state = &run->chart->states[index];
  GwActiveKind kind = state->kind <= GW_FSM_FINAL ? GW_ACTIVE_INNERMOST : GW_ACTIVE_ON_THE_WAY;

  gw_trace_enter (run->instance, state->part,
                  state->kind == GW_FSM_FINAL && state->parent == 0 ? GW_ACTIVE_FINAL : kind);
}

/* A history is never active, but is passed through. */
void
gw_fsm_trace_taking (GwFsmRun *run, const GwFsmTransition *transition)
{
  const GwFsmChart *chart = run->chart;

  gw_trace_take (run->instance, transition->part);
  GW_FSM_FOR_RANGE (i, transition->targets)
    {
      if (!gw_fsm_is_history (chart, chart->targets[i]))
        continue;
      gw_fsm_trace_entry (run, chart->targets[i]);
      gw_trace_leave (run->instance, chart->states[chart->targets[i]].part);
    }
}

gboolean
gw_fsm_trace_test (GwFsmRun *run, const GwFsmTransition *transition)
{
  g_autoptr (GError) error = NULL;
  gboolean is_true = run->chart->datamodel->test_aloud (run, transition, &error);

  if (error != NULL)
    gw_fsm_report (run, transition->part->node, error, NULL);
  return is_true;
}

void
gw_fsm_trace_rivals (GwFsmRun *run, const GwFsmTransition *winner, const GwFsmEvent *event)
{
  const GwFsmChart *chart = run->chart;

  if (!gw_trace_wants_detail (run->instance))
    return;

  for (guint state = winner->source; state != 0; state = chart->states[state].parent)
    GW_FSM_FOR_RANGE (i, chart->states[state].transitions)
      {
        const GwFsmTransition *rival = &chart->transitions[i];

        if ((state != winner->source || rival > winner) &&
            gw_fsm_is_triggered (chart, rival, event))
          gw_trace_pass_over (run->instance, rival->part, GW_REASON_OUTRANKED, winner->part, NULL);
      }
}

/* The states' parts come first. */
static void
explain (GwInstance *instance, const GwPart *part)
{
  const GwFsmChart *chart = gw_instance_get_data (instance);
  const GwFsmTransition *transition;
  const GwPart *source;

  if (part->index < chart->n_states)
    return;

  transition = &chart->transitions[part->index - chart->n_states];
  source = chart->states[transition->source].part;
  if (transition->condition != NULL)
    chart->datamodel->explain (instance, transition);
  if (!gw_fsm_is_active (instance, transition->source))
    gw_trace_pass_over (instance, part, GW_REASON_INACTIVE, source, NULL);
  else if (!gw_fsm_range_is_empty (transition->descriptors))
    gw_trace_pass_over (instance, part, GW_REASON_NO_EVENT, source,
                        gw_node_get (part->node, "event"));
}

const GwTraceTable gw_fsm_trace = { .explain = explain };
