/* Fits trees to 100,000 rows of 20 numbers. If GRIDWIT_SKLEARN names a Python that has
 * scikit-learn, that fits the same rows. */

#include "gw-bench.h"
#include "gw-test.h"
#include "gw-tree-learn.h"

#include <math.h>

#define N_ROWS 100000
#define N_FEATURES 20
#define N_RUNS 3

/* It takes the columns as a file of doubles, and prints the fit's milliseconds and the leaves. */
static const char peer[] =
    "import sys, time, numpy\n"
    "from sklearn.tree import DecisionTreeClassifier\n"
    "columns = numpy.fromfile(sys.argv[1]).reshape(21, -1)\n"
    "x, y = numpy.asfortranarray(columns[:20].T, 'float32'), columns[20].astype(int)\n"
    "tree = DecisionTreeClassifier(max_depth=int(sys.argv[2]) or None, random_state=0)\n"
    "start = time.thread_time()\n"
    "tree.fit(x, y)\n"
    "print((time.thread_time() - start) * 1e3, tree.get_n_leaves())\n";

static double
draw (guint32 *state)
{
  *state = *state * 1664525 + 1013904223;
  return (*state >> 8) / 0x1p24;
}

/* The class is x0 + x1 * x2 > 0.75, and wrong in a tenth of the rows. */
static GwDataset *
make_dataset (void)
{
  GwDataset *dataset = gw_dataset_new (N_ROWS);
  double *x[N_FEATURES + 1];
  guint32 state = 1;
  double n_ones = 0;

  for (guint i = 0; i <= N_FEATURES; i++)
    {
      g_autofree char *name = i < N_FEATURES ? g_strdup_printf ("x%u", i) : g_strdup ("y");

      x[i] = gw_dataset_add_column (dataset, name, NULL);
    }
  for (guint row = 0; row < N_ROWS; row++)
    {
      for (guint i = 0; i < N_FEATURES; i++)
        x[i][row] = draw (&state);
      x[N_FEATURES][row] = (x[0][row] + x[1][row] * x[2][row] > 0.75) != (draw (&state) < 0.1);
      n_ones += x[N_FEATURES][row];
    }
  g_assert_cmpfloat (n_ones, ==, 49974);
  return dataset;
}

static void
report (const char *who, const char *how, double ms, guint n_leaves)
{
  g_autofree char *what = g_strdup_printf ("%s, %s, %u leaves", who, how, n_leaves);

  gw_bench_report (what, ms, "ms");
}

static double
time_fit (const GwDataset *dataset, const char *how, GwTreeOptions options)
{
  double best = INFINITY;
  guint n_leaves = 0;

  options.target = (char *) "y";
  for (guint i = 0; i < N_RUNS; i++)
    {
      double start = gw_bench_now_ms ();
      g_autoptr (GwTreeModel) model = gw_tree_learn (dataset, &options, NULL, NULL, NULL);

      best = fmin (best, gw_bench_now_ms () - start);
      n_leaves = gw_tree_model_count_leaves (model);
    }
  report ("fit", how, best, n_leaves);
  return best;
}

static const char *
write_columns (const GwDataset *dataset)
{
  const char *path = gw_test_path ("columns");
  g_autoptr (GString) bytes = g_string_new (NULL);

  for (guint i = 0; i <= N_FEATURES; i++)
    g_string_append_len (bytes, (const char *) gw_dataset_get_values (dataset, i),
                         N_ROWS * sizeof (double));
  g_assert_true (g_file_set_contents (path, bytes->str, (gssize) bytes->len, NULL));
  return path;
}

static void
compare (const GwDataset *dataset, const char *how, guint depth)
{
  const char *python = g_getenv ("GRIDWIT_SKLEARN");
  double own =
      time_fit (dataset, how,
                (GwTreeOptions){ .criterion = GW_TREE_GINI, .unpruned = TRUE, .max_depth = depth });

  if (python == NULL)
    return;

  g_autofree char *digits = g_strdup_printf ("%u", depth);
  GwTestRun run = gw_test_run (python, "-c", peer, write_columns (dataset), digits, NULL);
  char *rest;

  g_assert_cmpint (run.status, ==, 0);

  double ms = g_ascii_strtod (run.out, &rest);

  report ("scikit-learn", how, ms, g_ascii_strtoull (rest, NULL, 10));
  gw_bench_report ("as fast as scikit-learn", ms / own, "times");
}

static void
bench_fitting (void)
{
  g_autoptr (GwDataset) dataset = make_dataset ();

  compare (dataset, "Gini, depth 8", 8);
  compare (dataset, "Gini, any depth", 0);
  time_fit (dataset, "the defaults", (GwTreeOptions){ 0 });
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/learning/fitting", bench_fitting);
  return g_test_run ();
}
