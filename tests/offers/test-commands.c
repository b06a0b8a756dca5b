/* A command that a plugin adds. */

#include "gw-cli-test.h"

#define SUM "gridwit sum in.csv --column hit_points"

static void
write_table (void)
{
  gw_test_write ("in.csv", "Guards\n\nName;Hit Points;rest\nAnn;1,5;0\nBo;;0\nCy;2,5;0\n");
}

static void
test_result (void)
{
  GwTestRun run;

  write_table ();
  run = gw_shell_expect (0, SUM);
  g_assert_cmpstr (run.out, ==, "Hit Points adds up to 4\n");
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (
      gw_shell_expect (0, SUM " --json --loud --tag a --tag 好 --unit DAYS --count 9 --share=-0.5")
          .out,
      ==,
      "{\"total\":{\"sum\":4,\"none\":null},\"values\":[1.5,null,2.5],\"loud\":true,"
      "\"tag\":[\"a\",\"好\"],\"unit\":\"Days\",\"count\":9,\"share\":-0.5}\n");
  g_assert_cmpstr (gw_shell_expect (1, "gridwit sum in.csv --column rest").out, ==,
                   "rest adds up to 0\n");
}

static void
test_help (void)
{
  GwTestRun run = gw_shell_expect (0, "gridwit sum --help");

  gw_assert_contains (run.out, "The column to add up");
  gw_assert_contains (run.out, "--encoding");
  run = gw_shell_expect (0, "gridwit --help");
  gw_assert_contains (run.out, "  sum       Add up a column\n");
  g_assert_null (strstr (run.out, "Take a name"));
  gw_assert_contains (gw_shell_expect (0, "gridwit plugins").out, "roster");
  gw_assert_unusable ("gridwit summ", "did you mean “sum”?");
}

static void
test_bad_usage (void)
{
  static const char *const cases[][2] = {
    { "gridwit sum --column a", "a file name is missing" },
    { "gridwit sum in.csv", "--column is missing\nUsage: gridwit sum DATA.csv --column NAME" },
    { "gridwit sum absent.csv --column a", "absent.csv: " },
    { "gridwit sum in.csv --column luck", "the columns are: Name, Hit Points, rest" },
    { "gridwit sum in.csv --column name", "gridwit sum: it takes numbers\nUsage: " },
    { SUM " more.csv", "“more.csv” was not expected" },
    { SUM " --column rest", "--column can be given only once" },
    { SUM " --count 10", "--count takes a whole number from 2 to 9, not “10”" },
    { SUM " --count 2.5", "--count takes a whole number from 2 to 9, not “2.5”" },
    { SUM " --share nan", "--share takes a number such as 1.5, not “nan”" },
    { SUM " --unit weeks", "it is one of: hours, Days" },
    { SUM " --tag \"$(printf '\\377')\"", "--tag takes UTF-8 text" },
  };

  write_table ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    gw_assert_unusable (cases[i][0], cases[i][1]);
}

static void
test_encoding (void)
{
  gw_test_write ("in.csv", "n,\xc9\xfa\xc3\xfc\n1,2\n3,4\n");
  gw_assert_unusable ("gridwit sum in.csv --column n", "not UTF-8");
  g_assert_cmpstr (gw_shell_expect (0, "gridwit sum in.csv --column 生命 --encoding GBK").out, ==,
                   "生命 adds up to 6\n");
}

static void
test_output (void)
{
  write_table ();
  gw_shell_expect (0, SUM " -o a.rota.xml");
  g_assert_cmpstr (gw_test_read (gw_test_path ("a.rota.xml")), ==, "<rota/>");

  gw_assert_unusable ("ln -s in.csv link && " SUM " -o link", "this is the file that was read");
  gw_assert_contains (gw_test_read (gw_test_path ("in.csv")), "Guards");
}

int
main (int argc, char **argv)
{
  g_setenv ("GRIDWIT_PLUGIN_PATH", GW_ROSTER_FOLDER, TRUE);
  gw_test_init (&argc, &argv);
  g_test_add_func ("/commands/result", test_result);
  g_test_add_func ("/commands/help", test_help);
  g_test_add_func ("/commands/bad-usage", test_bad_usage);
  g_test_add_func ("/commands/encoding", test_encoding);
  g_test_add_func ("/commands/output", test_output);
  return g_test_run ();
}
