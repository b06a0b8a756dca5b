#include "gw-cli-test.h"

/* Its answer is three times the health of an angry agent, and the health of any other. */
static void
write_tree (void)
{
  gw_test_write ("a.tree.xml",
                 "<decision-tree version='1' output='score'><variables>"
                 " <variable name='my_health' value='100'/>"
                 " <variable name='mood' value=\"'calm'\" choices='calm angry'/></variables>"
                 " <test condition=\"mood == 'angry'\">"
                 "  <value when='yes' is='my_health * 3'/><value when='no' is='my_health'/>"
                 " </test></decision-tree>");
}

static void
test_set (void)
{
  write_tree ();
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml").out, ==, "score = 100\n");
  g_assert_cmpstr (
      gw_shell_expect (0, "gridwit eval a.tree.xml --set mood=angry --set my_health=0.5 --json")
          .out,
      ==, "{\"outputs\":{\"score\":1.5}}\n");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --set mood=angry my_health=2").out,
                   ==, "score = 6\n");

  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --set my_health=nan").out, ==,
                   "score = nan\n");

  gw_assert_unusable ("gridwit eval a.tree.xml --set my_helth=1", "did you mean “my_health”?");
  gw_assert_unusable ("gridwit eval a.tree.xml --set my_health=lots", "lots");
  gw_assert_unusable ("gridwit eval a.tree.xml --set mood=sad", "calm, angry");
  gw_assert_unusable ("gridwit eval a.tree.xml --set mood", "NAME=VALUE");

  gw_test_write ("a.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'>"
                            "<state id='Idle'/></scxml>");
  gw_assert_unusable ("gridwit eval a.scxml", "no outputs");
}

static void
test_forms_of_a_table (void)
{
  static const char *const tables[] = {
    "my_health,mood\n1.5,angry\n20,calm\n",
    "mood;my_health\r\nangry;1,5\r\ncalm;20",
    "my_health\tmood\r1.5\tangry\r20\tcalm\r",
    "\xef\xbb\xbf\"my_health\",\"mood\"\n\"1,5\",\"angry\"\n\"20\",\"calm\"\n",
    "Moods, of guards; 3\"\n\nmood\n,,\nMY_HEALTH, Mood \n\n1.5 , ANGRY\n,\n20,calm,,\n\n\n",
    "sep=;\nnote;My Health;;mood\n\"two\nlines; \"\"quoted\"\"\";1,5;;angry\n;20;x;calm\n",
    "my_health;mood\n1,500;angry\n20,0;calm\n",
    "Mood:\nMy health (%),mood?,mood\n1.5,x,angry\n20,y,calm\n",
  };

  write_tree ();
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      GwTestRun run;

      gw_test_write ("in.csv", tables[i]);
      run = gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv");
      g_assert_cmpstr (run.out, ==, "score\n4.5\n20\n");
      g_assert_cmpstr (run.err, ==, "");
    }
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv --json").out, ==,
                   "{\"outputs\":{\"score\":[4.5,20]}}\n");
}

static void
test_missing_column (void)
{
  GwTestRun run;

  write_tree ();
  gw_test_write ("in.csv", "my_health\n0,5\n0.1\n");
  run = gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv");
  g_assert_cmpstr (run.out, ==, "score\n0.5\n0.1\n");
  gw_assert_contains (run.err, "in.csv:1: warning: no column is headed “mood”");

  run = gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv --set mood=angry");
  g_assert_cmpstr (run.out, ==, "score\n1.5\n0.30000000000000004\n");
  g_assert_cmpstr (run.err, ==, "");
}

static void
test_missing_cells (void)
{
  GwTestRun run;

  write_tree ();
  gw_test_write ("in.csv", "mood,my_health\ncalm,1\ncalm,NaN\ncalm\nangry,?\ncalm,2\n");
  run = gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv");
  g_assert_cmpstr (run.out, ==, "score\n1\nnan\nnan\nnan\n2\n");
  g_assert_cmpstr (run.err, ==, "in.csv:4: warning: column “my_health” has no value in 2 rows\n");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv --json").out, ==,
                   "{\"outputs\":{\"score\":[1,null,null,null,2]}}\n");
}

static void
test_encoding (void)
{
  write_tree ();
  gw_test_write ("in.csv", "note,my_health,mood\nf\xe2\x63h\xe9,2,angry\n");
  g_assert_cmpstr (
      gw_shell_expect (0, "gridwit eval a.tree.xml --table in.csv --encoding windows-1252").out, ==,
      "score\n6\n");
  gw_assert_unusable ("gridwit eval a.tree.xml --table in.csv --encoding klingon", "klingon");
  gw_assert_unusable ("gridwit eval a.tree.xml --encoding GBK", "--encoding is for --table");
}

static void
test_bad_tables (void)
{
  static const char *const cases[][2] = {
    { "", "in.csv:1: there is no header" },
    { "1,calm\n", "any of: my_health, mood" },
    { "mood,Mood\n", "in.csv:1: two columns are headed “Mood”" },
    { "my_health;mood\n\n1,250;calm\n",
      "in.csv:3: column “my_health”: “1,250” could be thousands" },
    { "my_health;mood\n0,5;calm\n1.250;calm\n", "in.csv:3: column “my_health”: “1.250” could be" },
    { "my_health,mood\n1,5,calm\n", "in.csv:2: this row has 3 cells" },
    { "my_health,mood\r\n1,calm\r\n2\r\n", "in.csv:3: column “mood”: " },
    { "x,my_health,mood\n\"a\nb\",1,calm\n,many,calm\n", "in.csv:4: column “my_health”: “many”" },
    { "my_health,mood\n1,sad\n", "in.csv:2: column “mood”: " },
    { "my_health,mood\n1,calm\n2,\"calm\n3,calm\n", "in.csv:3: a quote is opened" },
    { "my_health,mood\n1,f\xe2\x63h\xe9\n", "in.csv:2: the text is not UTF-8" },
  };

  write_tree ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gw_test_write ("in.csv", cases[i][0]);
      gw_assert_unusable ("gridwit eval a.tree.xml --table in.csv", cases[i][1]);
    }
  gw_assert_unusable ("gridwit eval a.tree.xml --table absent.csv", "absent.csv: ");
}

static void
test_output_cells (void)
{
  gw_test_write ("echo.tree.xml",
                 "<decision-tree version='1' output='said'><variables>"
                 " <variable name='word' value=\"''\"/></variables>"
                 " <test condition=\"word != 'none'\"><value when='yes' is='word'/>"
                 " </test></decision-tree>");
  gw_test_write ("in.csv", "n;word\n1;a,b\n2;\"say \"\"hi\"\"\"\n3;\"a\nb\"\n4;\n5;none\n6;好\n");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval echo.tree.xml --table in.csv").out, ==,
                   "said\n\"a,b\"\n\"say \"\"hi\"\"\"\n\"a\nb\"\n\"\"\nnan\n好\n");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval echo.tree.xml --set word=none --json").out, ==,
                   "{\"outputs\":{\"said\":null}}\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/eval/set", test_set);
  g_test_add_func ("/cli/eval/forms-of-a-table", test_forms_of_a_table);
  g_test_add_func ("/cli/eval/missing-column", test_missing_column);
  g_test_add_func ("/cli/eval/missing-cells", test_missing_cells);
  g_test_add_func ("/cli/eval/encoding", test_encoding);
  g_test_add_func ("/cli/eval/bad-tables", test_bad_tables);
  g_test_add_func ("/cli/eval/output-cells", test_output_cells);
  return g_test_run ();
}
