/* Passes through a net, against plain arithmetic and against each other. */

#include <math.h>
#include <string.h>

#include "gw-net.h"
#include "gw-test.h"

static GwNet *
make_layer (guint n_inputs, guint size, GwNetActivation activation)
{
  GwNet *net = gw_net_new ();

  for (guint i = 0; i < n_inputs; i++)
    gw_net_add_input (net, "x", "x");
  gw_net_add_layer (net, size, activation);
  return net;
}

static double
activate (GwNetActivation activation, double sum)
{
  if (activation == GW_NET_TANH)
    return tanh (sum);
  if (activation == GW_NET_SIGMOID)
    return 1 / (1 + exp (-sum));
  return activation == GW_NET_RELU ? fmax (sum, 0) : sum;
}

/* Leaves the result in the pass. */
static void
assert_kernels_agree (GwNetPass *pass)
{
  const GwNet *net = pass->net;
  gsize bytes = net->layers[net->n_layers - 1].size * sizeof (float);
  g_autofree float *first = g_memdup2 (gw_net_pass_run (pass), bytes);

  for (const GwNetKernel *kernel = gw_net_list_kernels (); *kernel != NULL; kernel++)
    {
      memset (pass->values[net->n_layers], 0xff, bytes);
      pass->kernel = *kernel;
      g_assert_cmpmem (gw_net_pass_run (pass), bytes, first, bytes);
    }
}

/* Every size up to several blocks, so that each way of ending one is tried. */
static void
test_sums (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 4 * 150; round++)
    {
      guint n_inputs = g_rand_int_range (random, 0, 40);
      g_autoptr (GwNet) net = make_layer (n_inputs, 1 + round / 4, round % 4);
      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);
      const GwNetLayer *layer = net->layers;

      for (guint i = 0; i <= n_inputs; i++)
        for (guint unit = 0; unit < layer->size; unit++)
          GW_NET_WEIGHT (layer, i, unit) = (float) g_rand_double_range (random, -1, 1);
      for (guint i = 0; i < n_inputs; i++)
        pass->values[0][i] = (float) g_rand_double_range (random, -2, 2);
      assert_kernels_agree (pass);

      for (guint unit = 0; unit < layer->size; unit++)
        {
          double sum = GW_NET_WEIGHT (layer, n_inputs, unit);

          for (guint i = 0; i < n_inputs; i++)
            sum += (double) GW_NET_WEIGHT (layer, i, unit) * pass->values[0][i];
          g_assert_cmpfloat_with_epsilon (pass->values[1][unit], activate (layer->activation, sum),
                                          1e-5);
        }
    }
}

static void
test_activations (void)
{
  for (GwNetActivation activation = GW_NET_LINEAR; activation <= GW_NET_TANH; activation++)
    {
      g_autoptr (GwNet) net = make_layer (1, 1, activation);
      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);

      GW_NET_WEIGHT (net->layers, 0, 0) = 1;
      for (int i = -25 * 512; i <= 25 * 512; i++)
        {
          double sum = i / 512.0;
          double slope = (activate (activation, sum + 1e-7) - activate (activation, sum)) / 1e-7;

          pass->values[0][0] = (float) sum;
          assert_kernels_agree (pass);

          float output = pass->values[1][0];

          g_assert_cmpfloat_with_epsilon (output, activate (activation, sum), 4e-7);
          g_assert_true (activation < GW_NET_SIGMOID || fabsf (output) <= 1);
          g_assert_true (activation != GW_NET_SIGMOID || output >= 0);
          if (i != 0)
            g_assert_cmpfloat_with_epsilon (gw_net_get_slope (activation, output), slope, 1e-5);
        }
    }
}

/* A file's meaning includes the order of its additions, in which these sums differ. */
static void
test_order_of_additions (void)
{
  static const float weights[] = { 1e8f, 1, -1e8f, 1 };

  for (guint size = 16; size <= 17; size++)
    {
      g_autoptr (GwNet) net = make_layer (4, size, GW_NET_LINEAR);
      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);

      for (guint j = 0; j < 4; j++)
        {
          GW_NET_WEIGHT (net->layers, j, 0) = weights[j];
          pass->values[0][j] = 1;
        }
      assert_kernels_agree (pass);
      /* (1e8 + 1) + (-1e8 + 1) in a narrow layer; ((1e8 + 1) - 1e8) + 1 in a wide one. */
      g_assert_cmpfloat (pass->values[1][0], ==, size == 16 ? 0 : 1);
    }
}

static void
test_extremes_stay_finite (void)
{
  static const double values[] = { INFINITY, -INFINITY, NAN, G_MAXDOUBLE, -0.0, 1e-42 };

  for (guint round = 0; round < 4 * G_N_ELEMENTS (values); round++)
    {
      g_autoptr (GwNet) net = make_layer (3, 20, round % 4);

      while (net->n_layers < GW_NET_MAX_LAYERS)
        gw_net_add_layer (net, 20, round % 4);
      for (guint i = 0; i < net->n_layers; i++)
        for (guint input = 0; input <= net->layers[i].n_inputs; input++)
          for (guint unit = 0; unit < 20; unit++)
            GW_NET_WEIGHT (&net->layers[i], input, unit) =
                (input + unit) % 3 == 0 ? -GW_NET_MAX_WEIGHT : GW_NET_MAX_WEIGHT;

      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);

      for (guint i = 0; i < 3; i++)
        pass->values[0][i] = gw_net_input_scale (&net->inputs[i], values[round / 4]);
      assert_kernels_agree (pass);
      for (guint unit = 0; unit < 20; unit++)
        g_assert_true (isfinite (pass->values[net->n_layers][unit]));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/neural/kernels/sums", test_sums);
  g_test_add_func ("/neural/kernels/activations", test_activations);
  g_test_add_func ("/neural/kernels/order", test_order_of_additions);
  g_test_add_func ("/neural/kernels/extremes", test_extremes_stay_finite);
  return g_test_run ();
}
