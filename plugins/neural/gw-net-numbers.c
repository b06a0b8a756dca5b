/* A net's weights as one list of numbers, for evolution to tune and for creatures to inherit. */

#include "gw-net-program.h"

static void
get_seeded_weights (const GwNode *node, const GwAttributeSpec *attribute, GArray *values)
{
  g_autoptr (GwNet) net = gw_net_read (gw_node_get_parent (node), NULL);

  for (guint i = 0; i < net->n_layers; i++)
    {
      guint start = values->len;

      if (net->layers[i].node != node || net->layers[i].size == 0)
        continue;
      g_array_set_size (values, start + gw_net_layer_count_weights (&net->layers[i]));
      gw_net_layer_get_weights (&net->layers[i], &g_array_index (values, double, start));
    }
}

const GwNumbersTable gw_net_numbers = { .get_defaults = get_seeded_weights };

static guint
count_weights (gconstpointer program)
{
  const GwNet *net = ((const GwNetProgram *) program)->net;
  guint count = 0;

  for (guint i = 0; i < net->n_layers; i++)
    count += gw_net_layer_count_weights (&net->layers[i]);
  return count;
}

static void
read_weights (gconstpointer program, double *values)
{
  const GwNet *net = ((const GwNetProgram *) program)->net;

  for (guint i = 0; i < net->n_layers; i++)
    {
      gw_net_layer_get_weights (&net->layers[i], values);
      values += gw_net_layer_count_weights (&net->layers[i]);
    }
}

const GwTraitTable gw_net_trait = {
  .name = "weights",
  .get_count = count_weights,
  .read = read_weights,
};
