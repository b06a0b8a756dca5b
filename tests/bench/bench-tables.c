/* Reading, typing and editing a table of 100,000 rows and 20 columns. */

#include "gw-bench.h"
#include "gw-test.h"
#include "table/gw-table-dataset.h"
#include "table/gw-table-edit.h"

#define N_ROWS 100000
#define N_COLUMNS 20
#define N_EDITS 20

static const char *
write_table (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) csv = g_string_new (NULL);

  for (int column = 0; column < N_COLUMNS; column++)
    g_string_append_printf (csv, "x%d%c", column, column + 1 < N_COLUMNS ? ',' : '\n');
  for (int cell = 1; cell <= N_ROWS * N_COLUMNS; cell++)
    g_string_append_printf (csv, "0.%06d%c", g_rand_int_range (random, 0, 1000000),
                            cell % N_COLUMNS != 0 ? ',' : '\n');
  return gw_test_write ("large.csv", csv->str);
}

static void
bench_large (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  const char *path = write_table ();
  double start = gw_bench_now_ms ();
  GwDocument *document = gw_context_open (context, path, NULL);
  g_autoptr (GwTable) table = gw_table_new_for_document (document, NULL);
  g_autoptr (GwDataset) dataset = NULL;

  gw_bench_report ("Open a table of 100,000 x 20", gw_bench_now_ms () - start, "ms");

  start = gw_bench_now_ms ();
  dataset = gw_table_to_dataset (table, NULL);
  gw_bench_report ("Type its columns", gw_bench_now_ms () - start, "ms");
  g_assert_cmpuint (gw_dataset_get_n_rows (dataset), ==, N_ROWS);

  start = gw_bench_now_ms ();
  gw_history_begin (gw_context_get_history (context), "Edit");
  for (int row = 0; row < N_EDITS; row++)
    g_assert_true (gw_table_set_cell (table, document, row, 0, "1", NULL));
  gw_history_commit (gw_context_get_history (context));
  gw_bench_report ("Edit a cell", (gw_bench_now_ms () - start) / N_EDITS, "ms");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tables/large", bench_large);
  return g_test_run ();
}
