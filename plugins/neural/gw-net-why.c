/* Which of a net's choices stand, and telling why. */

#include "gw-net-program.h"

#include <math.h>

#define MAX_TOLD_INPUTS 12

/* The unit that wins among the output's rivals; for a boolean that is false, or a number, -1. */
static int
find_winner (const GwNetPass *pass, guint index, int action)
{
  const GwNetOutput *output = &pass->net->outputs[index];

  switch (output->kind)
    {
    case GW_NET_ACTION:
      return (int) pass->net->outputs[action].first_unit;
    case GW_NET_CLASS:
      return (int) (output->first_unit + gw_net_pass_choose_class (pass, index));
    case GW_NET_BOOLEAN:
      return gw_net_pass_get_output (pass, index).as.boolean ? (int) output->first_unit : -1;
    case GW_NET_STEER:
      return (int) output->first_unit;
    case GW_NET_NUMBER:
    default:
      return -1;
    }
}

static GwValue
round_for_reading (double number)
{
  return gw_value_number (fabs (number) < 1e9 ? round (number * 1000) / 1000 : number);
}

static void
append_reading (GString *text, GArray *readings, const char *words, double number)
{
  GwReading reading = { .start = text->len, .value = round_for_reading (number) };

  g_string_append (text, words);
  reading.end = text->len;
  g_array_append_val (readings, reading);
}

/* "health (20), danger (1) → flee = 0.93". Of the inputs that stand for texts, it has the true. */
static void
tell_unit (
    GwInstance *instance, const GwNetPass *pass, const double *inputs, guint index, guint unit)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwNet *net = program->net;
  const GwNetOutput *output = &net->outputs[index];
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) readings = g_array_new (FALSE, FALSE, sizeof (GwReading));
  GwValue answer = round_for_reading (pass->values[net->n_layers][unit]);

  for (guint i = 0; i < net->n_inputs; i++)
    {
      if (net->inputs[i].category != NULL && inputs[i] == 0)
        continue;
      g_string_append (text, readings->len > 0 ? ", " : "");
      if (readings->len == MAX_TOLD_INPUTS)
        {
          g_string_append (text, "…");
          break;
        }
      append_reading (text, readings, net->inputs[i].name, inputs[i]);
    }
  g_string_append (text, text->len > 0 ? " → " : "");
  g_string_append (text, output->kind == GW_NET_CLASS ? output->classes[unit - output->first_unit]
                                                      : output->name);

  if (output->kind == GW_NET_BOOLEAN)
    answer = gw_net_pass_get_output (pass, index);
  if (output->kind == GW_NET_STEER)
    {
      GwPoint wish = gw_net_steering_read (pass, index);

      answer = gw_value_point (
          (GwPoint){ round_for_reading (wish.x).as.number, round_for_reading (wish.y).as.number });
    }
  gw_trace_answer (instance, program->parts[unit], text->str, &answer, (GwReading *) readings->data,
                   readings->len);
}

/* Those that now `are_active`, or those that are not. */
static void
note_changes (GwInstance *instance, gboolean are_active, gboolean is_aloud)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  GwNetState *state = gw_instance_get_state (instance);
  int action = gw_net_pass_choose_action (state->pass);

  for (guint i = 0; i < program->net->n_outputs; i++)
    {
      const GwNetOutput *output = &program->net->outputs[i];
      int winner = find_winner (state->pass, i, action);

      for (guint unit = output->first_unit; unit < output->first_unit + output->n_units; unit++)
        {
          if (((int) unit == winner) != are_active || state->is_active[unit] == are_active)
            continue;
          state->is_active[unit] = are_active;
          if (is_aloud && are_active)
            {
              tell_unit (instance, state->pass, state->inputs, i, unit);
              gw_trace_enter (instance, program->parts[unit], GW_ACTIVE_INNERMOST);
            }
          else if (is_aloud)
            gw_trace_leave (instance, program->parts[unit]);
        }
    }
}

void
gw_net_note_active (GwInstance *instance, gboolean is_aloud)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  GwNetState *state = gw_instance_get_state (instance);

  if (state->is_active == NULL)
    state->is_active = g_new0 (gboolean, program->net->n_output_units + 1);
  else if (!program->has_choices)
    return;

  note_changes (instance, FALSE, is_aloud);
  note_changes (instance, TRUE, is_aloud);
}

static void
explain (GwInstance *instance, const GwPart *part)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwNetState *state = gw_instance_get_state (instance);
  g_autofree double *sensed = state->pass == NULL ? g_new0 (double, program->net->n_inputs) : NULL;
  const GwNetPass *pass = state->pass != NULL ? state->pass : gw_net_ask (instance, sensed);

  for (guint i = 0; i < program->net->n_outputs; i++)
    {
      const GwNetOutput *output = &program->net->outputs[i];

      for (guint unit = output->first_unit; unit < output->first_unit + output->n_units; unit++)
        {
          if (program->parts[unit] != part)
            continue;

          int winner = find_winner (pass, i, gw_net_pass_choose_action (pass));

          tell_unit (instance, pass, state->pass != NULL ? state->inputs : sensed, i, unit);
          if (winner >= 0 && winner != (int) unit)
            gw_trace_pass_over (instance, part, GW_REASON_OUTRANKED, program->parts[winner], NULL);
          return;
        }
    }
}

const GwTraceTable gw_net_trace = { .explain = explain };
