/* What a game pays to set a fuzzy system's input and read its output, beside libfuzzylite. */

#include <math.h>

#include "gw-bench.h"
#include "gw-test.h"

#ifdef GW_HAVE_FUZZYLITE
#include "gw-fuzzylite.h"
#endif

#define N_INPUTS 1024
#define N_SWEEPS 100
#define N_ROUNDS 7

/* An engine of the corpus whose one input and one output run from 0 to 1. */
typedef struct
{
  const char *name;
  const char *input;
} Engine;

typedef struct
{
  double (*evaluate) (gpointer data, double input);
  gpointer data;
  double best_ns;
  double outputs[N_INPUTS];
} Runner;

typedef struct
{
  GwAgent *agent;
  const char *input;
} Own;

static double
evaluate_own (gpointer data, double input)
{
  const Own *own = data;
  GwValue value = { .type = GW_TYPE_NUMBER, .as.number = input };

  gw_agent_set_variable (own->agent, own->input, &value, NULL);
  gw_agent_evaluate (own->agent, &value);
  return value.type == GW_TYPE_NUMBER ? value.as.number : NAN;
}

static void
measure (Runner *runner)
{
  runner->best_ns = INFINITY;
  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start = gw_bench_now_ms ();

      for (int sweep = 0; sweep < N_SWEEPS; sweep++)
        for (int i = 0; i < N_INPUTS; i++)
          runner->outputs[i] = runner->evaluate (runner->data, (i + 0.5) / N_INPUTS);
      runner->best_ns =
          fmin (runner->best_ns, (gw_bench_now_ms () - start) * 1e6 / N_SWEEPS / N_INPUTS);
    }
}

#ifdef GW_HAVE_FUZZYLITE
static double
evaluate_peer (gpointer data, double input)
{
  return gw_fuzzylite_evaluate (data, input);
}

static void
compare_with_fuzzylite (const char *path, const Runner *own)
{
  Runner peer = { .evaluate = evaluate_peer, .data = gw_fuzzylite_new (gw_test_read (path)) };

  measure (&peer);
  gw_fuzzylite_free (peer.data);
  for (int i = 0; i < N_INPUTS; i++)
    g_assert_cmpfloat_with_epsilon (own->outputs[i], peer.outputs[i], 0.002);
  gw_bench_report ("The same in libfuzzylite", peer.best_ns, "ns");
  gw_bench_report ("Gridwit against libfuzzylite", peer.best_ns / own->best_ns, "times");
}
#else
static void
compare_with_fuzzylite (const char *path, const Runner *own)
{
  g_print ("# To compare with libfuzzylite, install it and a C++ compiler, and configure again.\n");
}
#endif

static void
bench_engine (gconstpointer data)
{
  const Engine *engine = data;
  g_autofree char *name = g_strdup_printf ("fuzzy/mamdani-%s.fll", engine->name);
  g_autofree char *title = g_strdup_printf ("An evaluation of %s", engine->name);
  const char *path = gw_test_corpus (name);

  if (path == NULL)
    return;

  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = gw_program_load (context, path, &error);

  g_assert_no_error (error);

  g_autoptr (GwAgent) agent = gw_agent_new (program);
  Own own = { agent, engine->input };
  Runner runner = { .evaluate = evaluate_own, .data = &own };

  measure (&runner);
  gw_bench_report (title, runner.best_ns, "ns");
  compare_with_fuzzylite (path, &runner);
}

int
main (int argc, char **argv)
{
  static const Engine dimmer = { "SimpleDimmer", "Ambient" };
  static const Engine avoidance = { "ObstacleAvoidance", "obstacle" };

  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/bench/fuzzy/dimmer", &dimmer, bench_engine);
  g_test_add_data_func ("/bench/fuzzy/avoidance", &avoidance, bench_engine);
  return g_test_run ();
}
