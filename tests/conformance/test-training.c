/* gridwit train, on published tables and on awkward ones. */

#include "gw-cli-test.h"

#include <math.h>

#define N_SEEDS 5

typedef struct
{
  const char *name;
  const char *options; /* as docs/performance.md gives them */
  const char *figure;
  double least;
  double most;
} Problem;

static const Problem problems[] = {
  { "thyroid", "--target out0 out1 out2 --hidden 16", "$.score", 0.975, 1 },
  { "mushroom", "--target out0 out1 --hidden 16 --epochs 10", "$.score", 0.999, 1 },
  { "two-spiral", "--target out0 --hidden 32,32 --activation relu", "$.score", 0.90, 1 },
  { "robot", "--target out0 out1 out2 --hidden 32", "$.mse", 0, 0.010 },
};

/* The median is in range if most of the figures are. */
static void
test_median (gconstpointer data)
{
  const Problem *problem = data;
  const char *folder = gw_test_corpus ("neural");
  guint n_good = 0;

  if (folder == NULL)
    return;
  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      GwTestRun run = gw_shell_expect (
          0, "gridwit train '%s/%s.train.csv' %s --test '%s/%s.test.csv' --seed %u --json", folder,
          problem->name, problem->options, folder, problem->name, seed);
      double figure = gw_query_number (run, problem->figure);

      g_test_message ("%s, seed %u: %.4f", problem->name, seed, figure);
      g_assert_cmpstr (gw_query (run, "$.scored_on"), ==, "\"test\"");
      n_good += figure >= problem->least && figure <= problem->most;
    }
  g_assert_cmpuint (n_good, >, N_SEEDS / 2);
}

static void
test_xor (void)
{
  gw_test_write ("a.csv", "a,b,y\n0,0,0\n0,1,1\n1,0,1\n1,1,0\n1,1,\n");
  for (guint i = 0; i < 2; i++)
    {
      GwTestRun run =
          gw_shell_expect (0, "gridwit train a.csv --target Y --hidden 4 --method %s --json",
                           i == 0 ? "adam" : "rprop");

      g_assert_cmpstr (gw_query (run, "$.confusion"), ==, "[[2,0],[0,2]]");
      g_assert_cmpstr (gw_query (run, "$.layers"), ==, "[2,4,1]");
      g_assert_cmpfloat (gw_query_number (run, "$.mse"), <, 0.001);
    }
}

static void
test_seed (void)
{
  gw_test_write ("a.csv", "x,y\n1,2\n2,7\n3,1\n4,8\n");
  gw_shell_expect (0, "for n in a:5 b:5 c:6; do gridwit train a.csv --target y --epochs 9 "
                      "--validation 0.25 --seed ${n#*:} -o ${n%%:*}.net.xml; done");
  gw_shell_expect (0, "cmp a.net.xml b.net.xml");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.net.xml --table a.csv").out, !=,
                   gw_shell_expect (0, "gridwit eval c.net.xml --table a.csv").out);
}

/* Neither column is anywhere near 1, and the scores must be those of the file that is saved. */
static void
test_scaling (void)
{
  g_autoptr (GString) table = g_string_new ("gold,dose,price\n");
  double prices[60];
  double mean = 0;
  double error = 0;
  double spread = 0;

  for (int i = 0; i < 60; i++)
    {
      prices[i] = 5e6 + 3000 * i - 20000 * (i % 7);
      mean += prices[i] / 60;
      g_string_append_printf (table, "%d,%de-9,%.0f\n", 900000000 + 1000 * i, i % 7, prices[i]);
    }
  gw_test_write ("a.csv", table->str);

  GwTestRun run =
      gw_shell_expect (0, "gridwit train a.csv --target price --epochs 200 --json -o a.net.xml");
  g_auto (GStrv) lines =
      g_strsplit (gw_shell_expect (0, "gridwit eval a.net.xml --table a.csv").out, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 62);
  for (int i = 0; i < 60; i++)
    {
      error += pow (g_ascii_strtod (lines[i + 1], NULL) - prices[i], 2);
      spread += pow (mean - prices[i], 2);
    }
  g_assert_cmpfloat (1 - error / spread, >, 0.99);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.score"), 1 - error / spread, 1e-9);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.mse") / (error / 60), 1, 1e-9);
}

static void
test_kinds_of_target (void)
{
  gw_test_write ("a.csv", "x,level,\"a, b\",on,off,up\n1,5,雨,1,0,true\n2,-1.5,snow,0,1,true\n"
                          "3,7,雨,1,0,false\n");
  gw_shell_expect (
      0, "gridwit train a.csv --target level 'a, b' up --classes --ignore on,off -o a.net.xml");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.net.xml --table a.csv").out, ==,
                   "level,a_b,up\n5,雨,true\n-1.5,snow,true\n7,雨,false\n");
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "gridwit check a.net.xml --json"), "$.problems"),
                   ==, "[]");

  GwTestRun run = gw_shell_expect (0, "gridwit train a.csv --target on --target off --json");

  g_assert_cmpstr (gw_query (run, "$.classes"), ==, "[\"on\",\"off\"]");
  g_assert_cmpstr (gw_query (run, "$.confusion"), ==, "[[2,0],[0,1]]");
  run = gw_shell_expect (0, "gridwit train a.csv --target level,on,up --json");
  g_assert_cmpstr (gw_query (run, "$.metric"), ==, "\"r2\"");
  g_assert_cmpfloat (gw_query_number (run, "$.score"), >, 0.99);
}

static void
test_other_table (void)
{
  gw_test_write ("a.csv", "sky,note,do\nsun,1,walk\nrain,2,hide\nsnow,3,hide\n");
  gw_test_write ("b.csv", "Do,extra,SKY\nHide,0,rain\nhide,0,Sun\nwalk,0,sun\nfly,0,fog\n,0,sun\n");

  GwTestRun run =
      gw_shell_expect (0, "gridwit train a.csv --target do --ignore note --test b.csv --json");

  g_assert_cmpstr (gw_query (run, "$.confusion"), ==, "[[1,0],[1,1]]");
  g_assert_cmpfloat (gw_query_number (run, "$.score"), ==, 0.5);
  gw_assert_unusable ("gridwit train a.csv --target do --test b.csv",
                      "b.csv: there is no column “note”");
}

static void
test_recorded_infinity (void)
{
  g_autoptr (GString) table = g_string_new ("distance(slime),action\n");

  for (int i = 0; i < 20; i++)
    g_string_append_printf (table, "%d,%s\n1000000,wander()\n", i,
                            i < 5 ? "flee(slime)" : "wait()");
  gw_test_write ("a.csv", table->str);

  GwTestRun run =
      gw_shell_expect (0, "gridwit train a.csv --target action --actions --json -o a.net.xml");

  g_assert_cmpfloat (gw_query_number (run, "$.score"), ==, 1);
  gw_assert_contains (gw_test_read (gw_test_path ("a.net.xml")),
                      "from=\"min(distance(slime), 29)\"");
  gw_assert_contains (gw_shell_expect (0, "gridwit eval a.net.xml").out, "wander()");
}

/* The network takes the place of the tree that was learned from the same play. */
static void
test_apprentice (void)
{
  gw_test_copy (gw_test_source ("data/examples/apprentice"), "p");
  gw_shell_expect (0,
                   "gridwit train p/apprentice.csv --target action --actions -o p/errands.net.xml "
                   "&& rm p/errands.tree.xml && sed -i s/errands.tree/errands.net/ p/*.scxml");
  gw_shell_expect (0, "gridwit check p");
  gw_shell_expect (0, "gridwit test p");
}

static void
test_unusable (void)
{
  g_autoptr (GString) names = g_string_new ("name,y\n");

  for (int i = 0; i < 5000; i++)
    g_string_append_printf (names, "n%dn,%d\n", i, i % 2);
  gw_test_write ("names.csv", names->str);
  gw_test_write ("a.csv", "x,y,none\n1,a,\n2,b,\n");
  gw_write_level ("a.tmx", "");
  gw_test_write ("huge.csv", "x,y\n1e300,1\n-1e300,2\n");
  gw_assert_unusable ("gridwit train a.csv", "--target");
  gw_assert_unusable ("gridwit train a.csv --target w", "“w”");
  gw_assert_unusable ("gridwit train a.csv --target none", "no row has a value for “none”");
  gw_assert_unusable ("gridwit train a.csv --target y --ignore x,none", "no column is left");
  gw_assert_unusable ("gridwit train a.csv --target y --hidden 4,", "--hidden");
  gw_assert_unusable ("gridwit train a.csv --target y --hidden 4000,4000",
                      "at most 4000000 weights");
  gw_assert_unusable ("gridwit train a.csv --target y --validation 1", "--validation");
  gw_assert_unusable ("gridwit train a.csv --target y --method rprop --rate 0.1", "--rate");
  gw_assert_unusable ("gridwit train a.csv --target y --actions -o a.net.xml",
                      "“a” is not an action");
  gw_assert_unusable ("gridwit train a.csv --target y -o a.tmx", "end it with .net.xml");
  gw_assert_unusable ("gridwit train a.csv --target y -o a.csv", "a.csv");
  gw_assert_unusable ("gridwit train huge.csv --target y", "too large");
  gw_assert_unusable ("gridwit train names.csv --target y", "5000 texts under “name”");
  gw_assert_unusable ("gridwit train names.csv --target name", "at most 1000 classes");
  gw_shell_expect (1, "test -e a.net.xml");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (problems); i++)
    {
      g_autofree char *name = g_strconcat ("/training/median/", problems[i].name, NULL);

      g_test_add_data_func (name, &problems[i], test_median);
    }
  g_test_add_func ("/training/xor", test_xor);
  g_test_add_func ("/training/seed", test_seed);
  g_test_add_func ("/training/scaling", test_scaling);
  g_test_add_func ("/training/kinds-of-target", test_kinds_of_target);
  g_test_add_func ("/training/other-table", test_other_table);
  g_test_add_func ("/training/recorded-infinity", test_recorded_infinity);
  g_test_add_func ("/training/apprentice", test_apprentice);
  g_test_add_func ("/training/unusable", test_unusable);
  return g_test_run ();
}
