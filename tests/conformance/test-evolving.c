/* gridwit evolve, on problems whose best answers are known. */

#include "gw-cli-test.h"

#include <math.h>
#include <stdlib.h>

#define N_SEEDS 11
#define N_TOWNS 17

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
take_median (const char *what, double *results)
{
  qsort (results, N_SEEDS, sizeof *results, compare);
  g_test_message ("%s: median %g, from %g to %g", what, results[N_SEEDS / 2], results[0],
                  results[N_SEEDS - 1]);
  return results[N_SEEDS / 2];
}

static GwTestRun
evolve (const char *name, guint seed, guint budget)
{
  GwTestRun run =
      gw_shell_expect (0, "gridwit evolve e/%s.evolve.xml --seed %u --json", name, seed);

  g_assert_cmpfloat (gw_query_number (run, "$.evaluations"), <=, budget);
  return run;
}

static void
read_numbers (const char *text, double *numbers, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (text, &end);
      g_assert_true (end > text);
      text = end + (*end != '\0');
    }
}

static void
copy_evolutions (void)
{
  gw_test_copy (gw_test_source ("data/evolutions"), "e");
}

static void
test_onemax (void)
{
  double evaluations[N_SEEDS];
  double bits[100];

  copy_evolutions ();
  for (guint i = 0; i < N_SEEDS; i++)
    {
      GwTestRun run = evolve ("onemax", i + 1, 1800);

      read_numbers (gw_query (run, "$.best.genes.bits[*]"), bits, 100);
      for (guint bit = 0; bit < 100; bit++)
        g_assert_cmpfloat (bits[bit], ==, 1);
      evaluations[i] = gw_query_number (run, "$.evaluations");
    }
  g_assert_cmpfloat (take_median ("evaluations", evaluations), <=, 1800);
}

static void
test_rastrigin (void)
{
  double results[N_SEEDS];
  double x[10];

  copy_evolutions ();
  for (guint i = 0; i < N_SEEDS; i++)
    {
      GwTestRun run = evolve ("rastrigin", i + 1, 100000);
      double value = 100;

      read_numbers (gw_query (run, "$.best.genes.x[*]"), x, 10);
      for (guint k = 0; k < 10; k++)
        value += x[k] * x[k] - 10 * cos (2 * G_PI * x[k]);
      results[i] = gw_query_number (run, "$.best.fitness");
      g_assert_cmpfloat_with_epsilon (results[i], value, 1e-10);
    }
  g_assert_cmpfloat (take_median ("fitness", results), <, 1e-6);
}

static void
test_gr17 (void)
{
  const char *matrix = gw_test_corpus ("ga/gr17.csv");
  double distances[N_TOWNS * N_TOWNS];
  double lengths[N_SEEDS] = { 0 };
  double tour[N_TOWNS];

  if (matrix == NULL)
    return;

  copy_evolutions ();
  gw_test_write ("e/distances.csv", gw_test_read (matrix));
  read_numbers (strchr (gw_test_read (matrix), '\n'), distances, G_N_ELEMENTS (distances));
  for (guint i = 0; i < N_SEEDS; i++)
    {
      GwTestRun run = evolve ("tour", i + 1, 20000);
      guint visited = 0;

      read_numbers (gw_query (run, "$.best.genes.tour[*]"), tour, N_TOWNS);
      for (guint k = 0; k < N_TOWNS; k++)
        {
          visited |= 1U << (guint) tour[k];
          lengths[i] += distances[(guint) (tour[k] * N_TOWNS + tour[(k + 1) % N_TOWNS])];
        }
      g_assert_cmphex (visited, ==, (1U << N_TOWNS) - 1);
      g_assert_cmpfloat (gw_query_number (run, "$.best.fitness"), ==, lengths[i]);
    }
  g_assert_cmpfloat (take_median ("length", lengths), <=, 2095);
  g_assert_cmpfloat (lengths[0], ==, 2085);
}

static void
test_pack (void)
{
  static const guint worths[] = { 10, 13, 7, 22, 4, 16 };
  static const guint weights[] = { 4, 5, 3, 9, 2, 7 };
  guint best = 0;

  for (guint pack = 0; pack < 1U << 12; pack++)
    {
      guint worth = 0, weight = 0;

      for (guint i = 0; i < 6; i++)
        {
          worth += (pack >> 2 * i & 3) * worths[i];
          weight += (pack >> 2 * i & 3) * weights[i];
        }
      best = weight <= 30 ? MAX (best, worth) : best;
    }
  copy_evolutions ();
  g_assert_cmpfloat (gw_query_number (evolve ("pack", 1, 2400), "$.best.fitness"), ==, best);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/evolving/onemax", test_onemax);
  g_test_add_func ("/evolving/rastrigin", test_rastrigin);
  g_test_add_func ("/evolving/gr17", test_gr17);
  g_test_add_func ("/evolving/pack", test_pack);
  return g_test_run ();
}
