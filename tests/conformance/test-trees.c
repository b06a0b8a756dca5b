/* gridwit learn, on published tables and on awkward ones. */

#include "gw-cli-test.h"

typedef struct
{
  const char *table;
  const char *target;
} Table;

static const Table tables[] = {
  { "iris.csv", "species" }, { "wine.csv", "cultivar" }, { "breast_cancer.csv", "diagnosis" },
  { "votes.csv", "Class" },  { "soybean.csv", "class" }, { "diabetes.csv", "progression" },
};

/* scikit-learn's median with Gini, less 0.03; or, for numbers, an R² of 0.3. */
static double
get_least_score (const char *baselines, const char *table)
{
  g_auto (GStrv) lines = g_strsplit (gw_test_read (baselines), "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit (*line, "\t", -1);

      if (g_strv_length (cells) < 7 || !g_str_equal (cells[0], table))
        continue;
      if (g_str_equal (cells[4], "R2"))
        return 0.3;
      if (g_str_equal (cells[5], "gini"))
        return g_ascii_strtod (cells[6], NULL) - 0.03;
    }
  g_assert_not_reached ();
}

static void
test_score (gconstpointer data)
{
  const Table *table = data;
  const char *folder = gw_test_corpus ("trees");

  if (folder == NULL)
    return;

  GwTestRun pruned = gw_shell_expect (0, "gridwit learn '%s/%s' --target %s --json -o a.tree.xml",
                                      folder, table->table, table->target);
  GwTestRun whole = gw_shell_expect (0, "gridwit learn '%s/%s' --target %s --json --no-prune",
                                     folder, table->table, table->target);
  double score = gw_query_number (pruned, "$.score");

  g_test_message ("%s: %.4f, with %g leaves of %g", table->table, score,
                  gw_query_number (pruned, "$.leaves"), gw_query_number (whole, "$.leaves"));
  g_assert_cmpfloat (score, >=,
                     get_least_score (gw_test_corpus ("trees/BASELINES.tsv"), table->table));
  g_assert_cmpfloat (gw_query_number (pruned, "$.leaves"), <, gw_query_number (whole, "$.leaves"));
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "gridwit check a.tree.xml --json"), "$.problems"),
                   ==, "[]");
}

static void
test_tennis (void)
{
  const char *table = gw_test_corpus ("trees/play_tennis.csv");

  if (table == NULL)
    return;

  GwTestRun run = gw_shell_expect (0, "gridwit learn '%s' --target play --json", table);

  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.gains.outlook"), 0.2467, 1e-4);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.gains.humidity"), 0.1518, 1e-4);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.gains.windy"), 0.0481, 1e-4);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.gains.temperature"), 0.0292, 1e-4);

  run = gw_shell_expect (0, "gridwit learn '%s' --target play -o a.tree.xml", table);
  gw_assert_contains (run.out, "\nIF outlook is sunny AND humidity is high THEN play = 'no'\n"
                               "IF outlook is sunny AND humidity is normal THEN play = 'yes'\n"
                               "IF outlook is overcast THEN play = 'yes'\n"
                               "IF outlook is rainy AND windy THEN play = 'no'\n"
                               "IF outlook is rainy AND not windy THEN play = 'yes'\n\n");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --table '%s'", table).out, ==,
                   gw_shell_expect (0, "cut -d, -f5 '%s'", table).out);
}

static void
test_spreadsheet (void)
{
  gw_test_write ("a.csv",
                 "\xef\xbb\xbf生命值 (点);天气;行动\r\n1,5;晴;逃\r\n2,5;雨;逃\r\n;雨;逃\r\n"
                 "7,5;晴;追\r\n8,5;晴;追\r\n7,5;;等\r\n9;;等\r\n");
  gw_shell_expect (0, "gridwit learn a.csv --target 行动 --no-prune -o a.tree.xml");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --table a.csv").out, ==,
                   "行动\n逃\n逃\n逃\n追\n追\n等\n等\n");
}

static void
test_actions (void)
{
  gw_test_write ("a.csv", "distance(slime) + 1,can_see(slime),carried,action\n"
                          "1,true,0,flee(slime)\n2,true,1,flee(slime)\n2,false,1,wander()\n"
                          "1,false,0,wander()\n7,true,0,wait(carried)\n8,true,1,wait(carried)\n"
                          "9,false,1,wander()\n");
  gw_assert_contains (
      gw_shell_expect (0, "gridwit learn a.csv --target action --actions --no-prune -o a.tree.xml")
          .out,
      "IF can_see(slime) AND (distance(slime) + 1) <= 4 THEN flee(slime)\n");
  gw_shell_expect (0, "gridwit check a.tree.xml");

  /* Unasked, the same cells are only texts. */
  gw_assert_contains (gw_shell_expect (0, "gridwit learn a.csv --target action --no-prune").out,
                      "IF can_see_slime AND distance_slime_1 <= 4 THEN action = 'flee(slime)'\n");
}

static void
test_names_of_rows (void)
{
  g_autoptr (GString) text = g_string_new ("name,x,y\n");

  for (int i = 0; i < 60; i++)
    g_string_append_printf (text, "orc %d,%d,%s\n", i / 2, i, i < 30 || i > 57 ? "a" : "b");
  gw_test_write ("a.csv", text->str);

  GwTestRun run = gw_shell_expect (0, "gridwit learn a.csv --target y --max-depth 1");

  gw_assert_contains (run.out, "IF x > 29.5 THEN y = 'b'\n");
  gw_assert_contains (run.err, "a.csv: warning: “name” holds 30 different texts");
}

static void
test_unusable (void)
{
  gw_test_write ("a.csv", "x,far away,y,z\n1,1,a,\n2,2,b,\n");
  gw_test_write ("one.csv", "x,y\n1,a\n");
  gw_test_write ("project/gridwit.xml", "<project version='1'><variables>"
                                        "<variable name='x' type='text'/></variables></project>");
  gw_assert_unusable ("gridwit learn a.csv", "--target");
  gw_assert_unusable ("gridwit learn a.csv --target w", "“w”");
  gw_assert_unusable ("gridwit learn a.csv --target y --ignore w", "“w”");
  gw_assert_unusable ("gridwit learn a.csv --target z", "a.csv: no row has a value for “z”");
  gw_assert_unusable ("gridwit learn a.csv --target y -o a.csv", "end it with .tree.xml");
  gw_assert_unusable ("gridwit learn a.csv --target y -o a.lua", "end it with .tree.xml");
  gw_assert_unusable ("gridwit learn one.csv --target y", "too few rows");
  gw_assert_unusable ("gridwit learn a.csv --target y --actions",
                      "the heading “far away” is not an expression");
  gw_assert_unusable ("gridwit learn a.csv --target y --actions --ignore 'far away'",
                      "the cell “a” is not an action");
  gw_assert_unusable ("gridwit learn a.csv --target y -o project/a.tree.xml",
                      "“x” is already a text");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      g_autofree char *name = g_strconcat ("/trees/score/", tables[i].table, NULL);

      g_test_add_data_func (name, &tables[i], test_score);
    }
  g_test_add_func ("/trees/tennis", test_tennis);
  g_test_add_func ("/trees/spreadsheet", test_spreadsheet);
  g_test_add_func ("/trees/actions", test_actions);
  g_test_add_func ("/trees/names-of-rows", test_names_of_rows);
  g_test_add_func ("/trees/unusable", test_unusable);
  return g_test_run ();
}
