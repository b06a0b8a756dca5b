/* What the command list spends on the names of 10,000 files: as it opens, and for each key. */

#include "editor/commands/gw-match.h"
#include "gw-bench.h"
#include "gw-test.h"

#define N_FILES 10000
#define N_ROUNDS 9

static GPtrArray *
prepare (void)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (int i = 0; i < N_FILES; i++)
    {
      g_autofree char *path = g_strdup_printf (
          "world%d/region-of-the-forest%d/room-with-guards%d.tmx", i % 10, i % 100, i);

      g_ptr_array_add (texts, gw_match_text_new (path, strrchr (path, '/') + 1 - path));
    }
  return texts;
}

static void
time_query (GPtrArray *texts, const char *typed)
{
  g_autofree GwMatchText *query = gw_match_text_new (typed, 0);
  g_autofree char *title = NULL;
  double times[N_ROUNDS];
  int n_found = 0;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start = gw_bench_now_ms ();

      n_found = 0;
      for (guint i = 0; i < texts->len; i++)
        n_found += gw_match_score (query, texts->pdata[i], NULL) > 0;
      times[round] = gw_bench_now_ms () - start;
    }
  title = g_strdup_printf ("“%s”, which finds %d", typed, n_found);
  gw_bench_report (title, gw_bench_median (times, N_ROUNDS), "ms");
}

static void
bench_files (void)
{
  double start = gw_bench_now_ms ();
  g_autoptr (GPtrArray) texts = prepare ();

  gw_bench_report ("Preparing the names", gw_bench_now_ms () - start, "ms");
  time_query (texts, "r");
  time_query (texts, "forest roomguards");
  time_query (texts, "guards9137");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/match/files", bench_files);
  return g_test_run ();
}
