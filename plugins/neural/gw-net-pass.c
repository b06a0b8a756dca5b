/* Running a net, and reading its last layer as outputs. */

#include "gw-net.h"

static guint
get_row_length (const GwNet *net, guint row)
{
  return row == 0 ? gw_net_pad (net->n_inputs) : net->layers[row - 1].stride;
}

GwNetPass *
gw_net_pass_new (const GwNet *net)
{
  GwNetPass *pass = g_new (GwNetPass, 1);
  gsize length = 0;

  for (guint i = 0; i <= net->n_layers; i++)
    length += get_row_length (net, i);

  pass->net = net;
  pass->kernel = gw_net_list_kernels ()[0];
  pass->values = g_new (float *, net->n_layers + 1);
  pass->values[0] = gw_net_floats_new (length);
  for (guint i = 0; i < net->n_layers; i++)
    pass->values[i + 1] = pass->values[i] + get_row_length (net, i);
  return pass;
}

void
gw_net_pass_free (GwNetPass *pass)
{
  if (pass == NULL)
    return;

  g_aligned_free (pass->values[0]);
  g_free (pass->values);
  g_free (pass);
}

const float *
gw_net_pass_run (GwNetPass *pass)
{
  const GwNet *net = pass->net;

  for (guint i = 0; i < net->n_layers; i++)
    pass->kernel (&net->layers[i], pass->values[i], pass->values[i + 1]);
  return pass->values[net->n_layers];
}

static const float *
get_units (const GwNetPass *pass, guint index)
{
  return pass->values[pass->net->n_layers] + pass->net->outputs[index].first_unit;
}

int
gw_net_pass_choose_action (const GwNetPass *pass)
{
  int best = -1;

  for (guint i = 0; i < pass->net->n_outputs; i++)
    if (pass->net->outputs[i].kind == GW_NET_ACTION &&
        (best < 0 || *get_units (pass, i) > *get_units (pass, (guint) best)))
      best = (int) i;
  return best;
}

guint
gw_net_pass_choose_class (const GwNetPass *pass, guint index)
{
  const float *units = get_units (pass, index);
  guint best = 0;

  for (guint i = 1; i < pass->net->outputs[index].n_units; i++)
    if (units[i] > units[best])
      best = i;
  return best;
}

/* From -1 to 1, with the activation's middle at 0. */
static double
centre (const GwNet *net, double unit)
{
  if (net->layers[net->n_layers - 1].activation == GW_NET_SIGMOID)
    return 2 * unit - 1;
  return CLAMP (unit, -1, 1);
}

GwValue
gw_net_pass_get_output (const GwNetPass *pass, guint index)
{
  const GwNet *net = pass->net;
  const GwNetOutput *output = &net->outputs[index];
  const float *units = get_units (pass, index);

  switch (output->kind)
    {
    case GW_NET_BOOLEAN:
      return gw_value_boolean (centre (net, units[0]) > 0);
    case GW_NET_CLASS:
      return gw_value_string (
          output->n_units > 0 ? output->classes[gw_net_pass_choose_class (pass, index)] : "");
    case GW_NET_ACTION:
      return gw_value_boolean (gw_net_pass_choose_action (pass) == (int) index);
    case GW_NET_STEER:
      return gw_value_point ((GwPoint){ centre (net, units[0]), centre (net, units[1]) });
    case GW_NET_NUMBER:
    default:
      return gw_value_number (
          CLAMP (units[0] * output->scale + output->offset, -G_MAXDOUBLE, G_MAXDOUBLE));
    }
}

float
gw_net_get_slope (GwNetActivation activation, float output)
{
  switch (activation)
    {
    case GW_NET_RELU:
      return output > 0 ? 1 : 0;
    case GW_NET_SIGMOID:
      return output * (1 - output);
    case GW_NET_TANH:
      return 1 - output * output;
    case GW_NET_LINEAR:
    default:
      return 1;
    }
}

GwPoint
gw_net_steering_read (const GwNetPass *pass, guint index)
{
  const GwNetOutput *output = &pass->net->outputs[index];
  GwPoint units = gw_net_pass_get_output (pass, index).as.point;

  return output->by_direction ? units : (GwPoint){ units.x * output->rate, (units.y + 1) / 2 };
}
