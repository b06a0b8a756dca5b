/* Building, copying and seeding a net. */

#include "gw-net.h"

#include <math.h>
#include <string.h>

/* A cache line, so that no vector lies across two. */
#define ALIGNMENT 64

/* The room for a list of parts doubles whenever their number reaches a power of two. */
static gpointer
make_room (gpointer parts, guint count, gsize size)
{
  return (count & (count - 1)) == 0 ? g_realloc_n (parts, MAX (2 * (gsize) count, 1), size) : parts;
}

GwNet *
gw_net_new (void)
{
  GwNet *net = g_new0 (GwNet, 1);

  net->seed = 1;
  return net;
}

GwNetInput *
gw_net_add_input (GwNet *net, const char *name, const char *from)
{
  net->inputs = make_room (net->inputs, net->n_inputs, sizeof (GwNetInput));
  net->inputs[net->n_inputs] =
      (GwNetInput){ .name = g_strdup (name), .from = g_strdup (from), .scale = 1 };
  return &net->inputs[net->n_inputs++];
}

GwNetOutput *
gw_net_add_output (GwNet *net, GwNetOutputKind kind, const char *name, const char *const *classes)
{
  GwNetOutput output = {
    .kind = kind,
    .name = g_strdup (name),
    .classes = g_strdupv ((char **) classes),
    .scale = 1,
    .rate = GW_NET_DEFAULT_RATE,
    .first_unit = net->n_output_units,
    .n_units = kind == GW_NET_STEER ? 2 : 1,
  };

  if (kind == GW_NET_CLASS)
    output.n_units = classes != NULL ? g_strv_length (output.classes) : 0;
  net->n_output_units += output.n_units;
  net->outputs = make_room (net->outputs, net->n_outputs, sizeof (GwNetOutput));
  net->outputs[net->n_outputs] = output;
  return &net->outputs[net->n_outputs++];
}

gsize
gw_net_layer_get_length (const GwNetLayer *layer)
{
  return ((gsize) layer->n_inputs + 1) * layer->stride;
}

guint
gw_net_layer_count_weights (const GwNetLayer *layer)
{
  return (layer->n_inputs + 1) * layer->size;
}

void
gw_net_layer_get_weights (const GwNetLayer *layer, double *values)
{
  for (guint unit = 0; unit < layer->size; unit++)
    for (guint input = 0; input <= layer->n_inputs; input++)
      *values++ = GW_NET_WEIGHT (layer, input, unit);
}

void
gw_net_set_weights (GwNet *net, const double *values)
{
  for (guint i = 0; i < net->n_layers; i++)
    for (guint unit = 0; unit < net->layers[i].size; unit++)
      for (guint input = 0; input <= net->layers[i].n_inputs; input++, values++)
        GW_NET_WEIGHT (&net->layers[i], input, unit) =
            isnan (*values) ? 0 : (float) CLAMP (*values, -GW_NET_MAX_WEIGHT, GW_NET_MAX_WEIGHT);
}

guint
gw_net_pad (guint size)
{
  return (MAX (size, 1) + GW_NET_LANES - 1) / GW_NET_LANES * GW_NET_LANES;
}

float *
gw_net_floats_new (gsize length)
{
  return g_aligned_alloc0 (length, sizeof (float), ALIGNMENT);
}

GwNetLayer *
gw_net_add_layer (GwNet *net, guint size, GwNetActivation activation)
{
  GwNetLayer layer = {
    .activation = activation,
    .n_inputs = net->n_layers > 0 ? net->layers[net->n_layers - 1].size : net->n_inputs,
    .size = size,
    .stride = gw_net_pad (size),
  };

  layer.weights = gw_net_floats_new (gw_net_layer_get_length (&layer));
  net->layers = make_room (net->layers, net->n_layers, sizeof (GwNetLayer));
  net->layers[net->n_layers] = layer;
  return &net->layers[net->n_layers++];
}

GwNet *
gw_net_copy (const GwNet *net)
{
  GwNet *copy = gw_net_new ();

  copy->seed = net->seed;
  for (guint i = 0; i < net->n_inputs; i++)
    {
      const GwNetInput *from = &net->inputs[i];
      GwNetInput *to = gw_net_add_input (copy, from->name, from->from);

      to->node = from->node;
      to->category = g_strdup (from->category);
      to->offset = from->offset;
      to->scale = from->scale;
    }
  for (guint i = 0; i < net->n_outputs; i++)
    {
      const GwNetOutput *from = &net->outputs[i];
      GwNetOutput *to =
          gw_net_add_output (copy, from->kind, from->name, (const char *const *) from->classes);

      to->node = from->node;
      to->to = g_strdup (from->to);
      to->action = g_strdup (from->action);
      to->offset = from->offset;
      to->scale = from->scale;
      to->by_direction = from->by_direction;
      to->rate = from->rate;
    }
  for (guint i = 0; i < net->n_layers; i++)
    {
      const GwNetLayer *from = &net->layers[i];
      GwNetLayer *to = gw_net_add_layer (copy, from->size, from->activation);

      to->node = from->node;
      to->is_seeded = from->is_seeded;
      memcpy (to->weights, from->weights, gw_net_layer_get_length (to) * sizeof (float));
    }
  return copy;
}

void
gw_net_free (GwNet *net)
{
  if (net == NULL)
    return;

  for (guint i = 0; i < net->n_inputs; i++)
    {
      g_free (net->inputs[i].name);
      g_free (net->inputs[i].from);
      g_free (net->inputs[i].category);
    }
  for (guint i = 0; i < net->n_outputs; i++)
    {
      g_free (net->outputs[i].name);
      g_free (net->outputs[i].to);
      g_free (net->outputs[i].action);
      g_strfreev (net->outputs[i].classes);
    }
  for (guint i = 0; i < net->n_layers; i++)
    g_aligned_free (net->layers[i].weights);
  g_free (net->inputs);
  g_free (net->outputs);
  g_free (net->layers);
  g_free (net);
}

/* Uniform, with He's range for ReLU and Glorot's for the others: sums then keep their spread from
 * layer to layer. */
void
gw_net_randomize_layer (GwNet *net, guint index, guint64 seed)
{
  GwNetLayer *layer = &net->layers[index];
  guint fan = layer->n_inputs + (layer->activation == GW_NET_RELU ? 0 : layer->size);
  double range = sqrt (6.0 / MAX (fan, 1));
  GwRandom random;

  gw_random_init (&random, seed, index);
  for (guint unit = 0; unit < layer->size; unit++)
    {
      for (guint input = 0; input < layer->n_inputs; input++)
        GW_NET_WEIGHT (layer, input, unit) =
            (float) ((2 * gw_random_fraction (&random) - 1) * range);
      GW_NET_WEIGHT (layer, layer->n_inputs, unit) = 0;
    }
}

void
gw_net_randomize (GwNet *net, guint64 seed)
{
  for (guint i = 0; i < net->n_layers; i++)
    gw_net_randomize_layer (net, i, seed);
}
