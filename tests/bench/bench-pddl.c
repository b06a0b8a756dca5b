/* `gridwit plan` on each of the corpus's tasks, from files to plan, beside Fast Downward's
 * translation and blind search. GRIDWIT_FAST_DOWNWARD is the path of fast-downward.py. */

#include "gw-bench.h"
#include "gw-test.h"

#include <math.h>

#define ROUNDS 3
/* Fast Downward exits with either when it has tried every state and found no plan. */
#define DOWNWARD_UNSOLVABLE 11
#define DOWNWARD_UNSOLVED 12

/* Columns of OPTIMAL.tsv */
enum
{
  TASK = 0,
  LENGTH = 1,
  TRANSLATION_SECONDS = 5,
  BLIND_SECONDS = 6,
};

/* The least processor time that the command takes. */
static double
measure (const char *const *command, int expected_status)
{
  g_autofree char *scratch = g_path_get_dirname (gw_test_path ("sas_plan"));
  double best = INFINITY;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GError) error = NULL;
      double start = gw_bench_children_ms ();
      int status;

      g_spawn_sync (scratch, (char **) command, NULL,
                    G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                    &status, &error);
      g_assert_no_error (error);
      g_spawn_check_wait_status (status, &error);
      status = error != NULL ? error->code : 0;
      g_assert_cmpint (status == DOWNWARD_UNSOLVED ? DOWNWARD_UNSOLVABLE : status, ==,
                       expected_status);
      best = fmin (best, gw_bench_children_ms () - start);
    }
  return best;
}

static void
bench_corpus (void)
{
  const char *folder = gw_test_corpus ("planning");
  const char *peer = g_getenv ("GRIDWIT_FAST_DOWNWARD");

  if (folder == NULL)
    return;

  g_auto (GStrv) rows =
      g_strsplit (gw_test_read (gw_test_corpus ("planning/OPTIMAL.tsv")), "\n", 0);
  double least_over_stated = INFINITY;
  double least_over_peer = INFINITY;
  double slowest = 0;

  g_print ("# %-24s %10s %22s %22s\n", "ms", "gridwit", "Fast Downward, stated",
           peer != NULL ? "Fast Downward, here" : "");
  for (GStrv row = rows + 1; *row != NULL && **row != '\0'; row++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", 0);
      g_autofree char *problem = g_canonicalize_filename (cells[TASK], folder);
      g_autofree char *domain = g_canonicalize_filename ("../domain.pddl", problem);
      const char *ours[] = { GW_CLI, "plan", domain, problem, NULL };
      const char *theirs[] = { peer, domain, problem, "--search", "astar(blind())", NULL };
      gboolean solvable = !g_str_equal (cells[LENGTH], "unsolvable");
      double ms = measure (ours, solvable ? 0 : 1);
      double stated_ms = 1e3 * (g_ascii_strtod (cells[TRANSLATION_SECONDS], NULL) +
                                g_ascii_strtod (cells[BLIND_SECONDS], NULL));

      g_print ("# %-24s %10.1f %22.1f", cells[TASK], ms, stated_ms);
      if (peer != NULL)
        {
          double peer_ms = measure (theirs, solvable ? 0 : DOWNWARD_UNSOLVABLE);

          g_print (" %22.1f", peer_ms);
          least_over_peer = fmin (least_over_peer, peer_ms / ms);
        }
      g_print ("\n");
      least_over_stated = fmin (least_over_stated, stated_ms / ms);
      slowest = fmax (slowest, ms);
    }

  gw_bench_report ("gridwit plan, the slowest task", slowest, "ms");
  gw_bench_report ("Faster than Fast Downward as stated, by at least", least_over_stated, "times");
  if (peer != NULL)
    gw_bench_report ("Faster than Fast Downward here, by at least", least_over_peer, "times");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/pddl/corpus", bench_corpus);
  return g_test_run ();
}
