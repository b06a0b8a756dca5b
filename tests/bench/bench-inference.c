/* One pass through a network, beside FANN with the same weights and activation. */

#include <math.h>
#include <string.h>

#include "gw-bench.h"
#include "gw-net.h"
#include "gw-test.h"

#ifdef GW_HAVE_FANN
#include <floatfann.h>
#endif

#define N_ROWS 64
#define N_ROUNDS 31
#define WEIGHTS_A_ROUND 5e6
#define MAX_INPUTS 64

typedef struct
{
  const char *name;
  guint n_sizes;
  guint sizes[4]; /* the inputs, then the layers */
} Shape;

typedef struct
{
  const GwNet *net;
  float inputs[N_ROWS][MAX_INPUTS];
} Rows;

typedef struct
{
  const float *(*run) (gpointer data, float *inputs);
  gpointer data;
  double best_ns;
} Runner;

static GwNet *
make_net (const Shape *shape, GwNetActivation activation)
{
  GwNet *net = gw_net_new ();

  for (guint i = 0; i < shape->sizes[0] + shape->sizes[shape->n_sizes - 1]; i++)
    {
      g_autofree char *name = g_strdup_printf ("v%u", i);

      if (i < shape->sizes[0])
        gw_net_add_input (net, name, name);
      else
        gw_net_add_output (net, GW_NET_NUMBER, name, NULL);
    }
  for (guint i = 1; i < shape->n_sizes; i++)
    gw_net_add_layer (net, shape->sizes[i], activation);
  gw_net_randomize (net, 1);
  return net;
}

/* They take turns, so that a busy spell of the machine slows them alike. */
static void
measure (Rows *rows, Runner *runners, guint n_runners)
{
  int n_sweeps = (int) (WEIGHTS_A_ROUND / N_ROWS / gw_net_layer_count_weights (rows->net->layers));

  for (int round = 0; round < N_ROUNDS; round++)
    for (Runner *runner = runners; runner < runners + n_runners; runner++)
      {
        double start = gw_bench_now_ms ();

        for (int sweep = 0; sweep < n_sweeps; sweep++)
          for (int i = 0; i < N_ROWS; i++)
            runner->run (runner->data, rows->inputs[i]);

        double ns = (gw_bench_now_ms () - start) * 1e6 / n_sweeps / N_ROWS;

        runner->best_ns = round == 0 ? ns : fmin (runner->best_ns, ns);
      }
}

static void
report (const char *title, Rows *rows, Runner runner)
{
  measure (rows, &runner, 1);
  gw_bench_report (title, runner.best_ns, "ns");
}

static const float *
run_own (gpointer data, float *inputs)
{
  GwNetPass *pass = data;

  memcpy (pass->values[0], inputs, pass->net->n_inputs * sizeof (float));
  return gw_net_pass_run (pass);
}

#ifdef GW_HAVE_FANN
static const float *
run_peer (gpointer data, float *inputs)
{
  return fann_run (data, inputs);
}

/* FANN's functions are 1 / (1 + exp (-2 s x)) and tanh (s x), for a steepness s. */
static struct fann *
make_peer (const Shape *shape, const GwNet *net)
{
  GwNetActivation activation = net->layers[0].activation;
  enum fann_activationfunc_enum function = activation == GW_NET_TANH      ? FANN_SIGMOID_SYMMETRIC
                                           : activation == GW_NET_SIGMOID ? FANN_SIGMOID
                                                                          : FANN_LINEAR;
  struct fann *peer = fann_create_standard_array (shape->n_sizes, shape->sizes);
  fann_type *weight = peer->weights;

  fann_set_activation_function_hidden (peer, function);
  fann_set_activation_function_output (peer, function);
  fann_set_activation_steepness_hidden (peer, activation == GW_NET_SIGMOID ? 0.5f : 1);
  fann_set_activation_steepness_output (peer, activation == GW_NET_SIGMOID ? 0.5f : 1);
  for (guint i = 0; i < net->n_layers; i++)
    for (guint unit = 0; unit < net->layers[i].size; unit++)
      for (guint input = 0; input <= net->layers[i].n_inputs; input++)
        *weight++ = GW_NET_WEIGHT (&net->layers[i], input, unit);
  return peer;
}

static void
bench_pass (const char *title, const Shape *shape, Rows *rows, GwNetPass *pass)
{
  /* FANN has no ReLU. */
  if (rows->net->layers[0].activation == GW_NET_RELU)
    {
      report (title, rows, (Runner){ run_own, pass });
      return;
    }

  struct fann *peer = make_peer (shape, rows->net);
  Runner runners[] = { { run_own, pass }, { run_peer, peer } };

  for (int i = 0; i < N_ROWS; i++)
    for (guint j = 0; j < rows->net->n_outputs; j++)
      g_assert_cmpfloat_with_epsilon (run_own (pass, rows->inputs[i])[j],
                                      run_peer (peer, rows->inputs[i])[j], 1e-5);
  measure (rows, runners, G_N_ELEMENTS (runners));
  fann_destroy (peer);
  gw_bench_report (title, runners[0].best_ns, "ns");
  gw_bench_report ("  The same in FANN", runners[1].best_ns, "ns");
  gw_bench_report ("  Gridwit against FANN", runners[1].best_ns / runners[0].best_ns, "times");
}
#else
static void
bench_pass (const char *title, const Shape *shape, Rows *rows, GwNetPass *pass)
{
  report (title, rows, (Runner){ run_own, pass });
  g_print ("# To compare with FANN, install it and configure again.\n");
}
#endif

static const float *
run_agent (gpointer agent, float *inputs)
{
  gw_agent_tick (agent, 0.1);
  return inputs;
}

/* With the evaluation and scaling of its inputs, each a variable. */
static void
bench_agent (Rows *rows)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, gw_test_path ("a.net.xml"), gw_net_description.blank, NULL);
  GwNode *variables = gw_node_add (gw_document_get_root (document), "variables", NULL);

  for (guint i = 0; i < rows->net->n_inputs; i++)
    {
      GwNode *variable = gw_node_add (variables, "variable", NULL);

      gw_node_set (variable, "name", rows->net->inputs[i].name);
      gw_node_set_number (variable, "value", rows->inputs[0][i]);
    }
  gw_net_write (rows->net, gw_document_get_root (document));

  g_autoptr (GwProgram) program =
      gw_program_load (context, gw_test_write ("a.net.xml", gw_test_text (document)), NULL);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  report ("  A whole tick of an agent", rows, (Runner){ run_agent, agent });
}

static void
bench_shape (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree Rows *rows = g_new0 (Rows, 1);

  for (int i = 0; i < N_ROWS; i++)
    for (int j = 0; j < MAX_INPUTS; j++)
      rows->inputs[i][j] = (float) g_rand_double_range (random, -1, 1);

  for (GwNetActivation activation = GW_NET_LINEAR; activation <= GW_NET_TANH; activation++)
    {
      g_autoptr (GwNet) net = make_net (shape, activation);
      g_autoptr (GwNetPass) pass = gw_net_pass_new (net);
      g_autofree char *title = g_strdup_printf ("A pass through %s, %s", shape->name,
                                                gw_net_activation_choices[activation].value);

      rows->net = net;
      bench_pass (title, shape, rows, pass);
      if (activation != GW_NET_TANH)
        continue;
      for (const GwNetKernel *kernel = gw_net_list_kernels () + 1; *kernel != NULL; kernel++)
        {
          pass->kernel = *kernel;
          report ("  With the next slower kernel", rows, (Runner){ run_own, pass });
        }
      bench_agent (rows);
    }
}

int
main (int argc, char **argv)
{
  static const Shape small = { "16-32-4", 3, { 16, 32, 4 } };
  static const Shape large = { "64-128-128-8", 4, { 64, 128, 128, 8 } };

  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/bench/inference/small", &small, bench_shape);
  g_test_add_data_func ("/bench/inference/large", &large, bench_shape);
  return g_test_run ();
}
