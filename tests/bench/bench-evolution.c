/* Whole evolutions on one thread and on two, by the wall clock. */

#include "gw-bench.h"
#include "gw-evolution.h"
#include "gw-test.h"

#define ROUNDS 9

static const char guard[] =
    "<evolution version='1' aim='maximise' population='24' generations='10'>"
    "<tune name='sight' file='guard.tx' address='object/@sight' min='2' max='9'/>"
    "<tune name='speed' file='guard.tx' address='object/@speed' min='1' max='5'/>"
    "<measure name='stolen' scenario='heist.scenario.xml' seeds='4'/></evolution>";

static const char long_rastrigin[] =
    "<evolution version='1' fitness='sum(10 + x^2 - 10 * cos(2 * pi * x))' aim='minimise' "
    "population='100' generations='300'><gene name='x' count='200' min='-5.12' max='5.12'/>"
    "</evolution>";

/* In milliseconds, with the threads' start and their loading of the project. */
static double
time_run (GwEvolution *evolution, guint n_threads, GBytes **outcome)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GwEvolver) evolver = gw_evolution_start (evolution, n_threads, NULL);

  while (!gw_evolver_is_finished (evolver))
    g_assert_true (gw_evolver_step (evolver, NULL, NULL));

  gint64 end = g_get_monotonic_time ();

  *outcome = gw_evolver_save (evolver);
  return (double) (end - start) / 1e3;
}

static void
report (const char *name, const char *how, double figure, const char *unit)
{
  g_autofree char *what = g_strdup_printf ("%s, %s", name, how);

  gw_bench_report (what, figure, unit);
}

static void
compare (const char *name, const char *path)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwEvolution) evolution = NULL;
  double one[ROUNDS];
  double two[ROUNDS];
  double ratio[ROUNDS];

  g_assert_true (gw_context_open_project (context, path, NULL));
  evolution = gw_evolution_read (gw_context_open (context, path, NULL), NULL, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  for (guint i = 0; i < ROUNDS; i++)
    {
      g_autoptr (GBytes) alone = NULL;
      g_autoptr (GBytes) shared = NULL;

      one[i] = time_run (evolution, 1, &alone);
      two[i] = time_run (evolution, 2, &shared);
      ratio[i] = one[i] / two[i];
      g_assert_true (g_bytes_equal (alone, shared));
    }
  report (name, "one thread", gw_bench_median (one, ROUNDS), "ms");
  report (name, "two threads", gw_bench_median (two, ROUNDS), "ms");
  report (name, "as fast on two", gw_bench_median (ratio, ROUNDS), "times");
}

static void
bench_threads (void)
{
  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  compare ("tuning guard", gw_test_write ("guard/bench.evolve.xml", guard));
  compare ("guard's own evolution", gw_test_path ("guard/difficulty.evolve.xml"));
  compare ("Rastrigin-200", gw_test_write ("long.evolve.xml", long_rastrigin));
  compare ("Rastrigin-10", gw_test_source ("data/evolutions/rastrigin.evolve.xml"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/evolution/threads", bench_threads);
  return g_test_run ();
}
