/* From what an agent senses, through its weights, to answers. */

#include "gw-net-program.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define ACTION_OUTPUT "action"

/* The program's net, or a copy with the weights that the agent was born with. */
static const GwNet *
get_net (GwInstance *instance, const GwNetProgram *program, GwNetState *state)
{
  guint revision = gw_agent_get_traits_revision (gw_instance_get_agent (instance));

  if (G_UNLIKELY (revision != state->traits_revision))
    {
      const double *weights = gw_instance_get_own_numbers (instance);

      state->traits_revision = revision;
      state->has_own = weights != NULL;
      if (weights != NULL && state->own == NULL)
        state->own = gw_net_copy (program->net);
      if (weights != NULL)
        gw_net_set_weights (state->own, weights);
    }
  return state->has_own ? state->own : program->net;
}

static GwNetPass *
prepare (GwInstance *instance, GwNetPass **pass)
{
  const GwNet *net =
      get_net (instance, gw_instance_get_data (instance), gw_instance_get_state (instance));

  if (G_UNLIKELY (*pass == NULL))
    *pass = gw_net_pass_new (net);
  (*pass)->net = net;
  return *pass;
}

static void
sense_and_run (GwInstance *instance, GwNetPass *pass, double *inputs)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwFrame *frame = gw_instance_get_frame (instance);
  GwValue value = { GW_TYPE_NONE };

  for (guint i = 0; i < pass->net->n_inputs; i++)
    {
      const GwNetSource *source = &program->sources[i];
      double number;

      if (i == 0 || source->expr != source[-1].expr)
        value = gw_expr_evaluate (source->expr, frame);
      if (source->category.type != GW_TYPE_NONE)
        number = gw_value_equal (&value, &source->category) ? 1 : 0;
      else
        number = value.type == GW_TYPE_BOOLEAN ? value.as.boolean : value.as.number;

      pass->values[0][i] = gw_net_input_scale (&pass->net->inputs[i], number);
      /* Processors differ in the bits of a NaN, which would show in the hash. */
      if (inputs != NULL)
        inputs[i] = isnan (number) ? NAN : number;
    }
  gw_net_pass_run (pass);
}

static GwNetPass *
prepare_latest (GwInstance *instance, GwNetState *state)
{
  GwNetPass *pass = prepare (instance, &state->pass);

  if (G_UNLIKELY (state->inputs == NULL))
    state->inputs = g_new0 (double, pass->net->n_inputs + 1);
  return pass;
}

void
gw_net_decide (GwInstance *instance)
{
  GwNetState *state = gw_instance_get_state (instance);
  GwNetPass *pass = prepare_latest (instance, state);

  sense_and_run (instance, pass, state->inputs);
}

void
gw_net_decide_again (GwInstance *instance, const double *inputs)
{
  GwNetState *state = gw_instance_get_state (instance);
  GwNetPass *pass = prepare_latest (instance, state);

  for (guint i = 0; i < pass->net->n_inputs; i++)
    {
      state->inputs[i] = inputs[i];
      pass->values[0][i] = gw_net_input_scale (&pass->net->inputs[i], inputs[i]);
    }
  gw_net_pass_run (pass);
}

const GwNetPass *
gw_net_ask (GwInstance *instance, double *inputs)
{
  GwNetState *state = gw_instance_get_state (instance);

  sense_and_run (instance, prepare (instance, &state->asked), inputs);
  return state->asked;
}

GwValue
gw_net_get_answer (const GwNetProgram *program, const GwNetPass *pass, guint index)
{
  if (pass->net->outputs[index].kind == GW_NET_CLASS)
    return program->sinks[index].names[gw_net_pass_choose_class (pass, index)];
  return gw_net_pass_get_output (pass, index);
}

void
gw_net_evaluate (GwInstance *instance, GwValue *outputs)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwNetPass *pass = gw_net_ask (instance, NULL);
  int action = gw_net_pass_choose_action (pass);

  for (guint i = 0; i < program->net->n_outputs; i++)
    {
      GwNetOutputKind kind = program->net->outputs[i].kind;

      if (kind == GW_NET_STEER)
        {
          GwPoint wish = gw_net_steering_read (pass, i);

          *outputs++ = gw_value_number (wish.x);
          *outputs++ = gw_value_number (wish.y);
        }
      else if (kind != GW_NET_ACTION)
        *outputs++ = gw_net_get_answer (program, pass, i);
    }
  if (action >= 0)
    *outputs = *program->sinks[action].names;
}

/* `names` takes `name`. */
static void
add_output (GwCompiler *compiler, GHashTable *names, const GwNetOutput *output, char *name)
{
  gw_compiler_add_output (compiler, name);
  if (g_hash_table_contains (names, name))
    gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, output->node, "name",
                     _ ("there is already an output “%s”"), name);
  g_hash_table_add (names, name);
}

void
gw_net_add_outputs (GwCompiler *compiler, const GwNet *net)
{
  static const char *const units[][2] = { { ".turn", ".speed" }, { ".east", ".south" } };
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean has_actions = FALSE;

  for (guint i = 0; i < net->n_outputs; i++)
    has_actions |= net->outputs[i].kind == GW_NET_ACTION;
  if (has_actions)
    g_hash_table_add (names, g_strdup (ACTION_OUTPUT));

  for (guint i = 0; i < net->n_outputs; i++)
    {
      const GwNetOutput *output = &net->outputs[i];

      if (output->kind == GW_NET_STEER)
        for (guint j = 0; j < 2; j++)
          add_output (compiler, names, output,
                      g_strconcat (output->name, units[output->by_direction][j], NULL));
      else if (output->kind != GW_NET_ACTION)
        add_output (compiler, names, output, g_strdup (output->name));
    }
  if (has_actions)
    gw_compiler_add_output (compiler, ACTION_OUTPUT);
}
