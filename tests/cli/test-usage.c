#include "gw-cli-test.h"

static const char *const commands[] = {
  "plugins", "check", "convert", "render", "path", "trace", "eval", "run", "test", "export",
};

static void
test_help (void)
{
  GwTestRun overview = gw_shell_expect (0, "gridwit --help");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GwTestRun run = gw_shell_expect (0, "gridwit %s --help", commands[i]);

      gw_assert_contains (overview.out, commands[i]);
      gw_assert_contains (run.out, commands[i]);
      gw_assert_contains (run.out, "--json");
      g_assert_cmpstr (gw_shell_expect (0, "gridwit help %s", commands[i]).out, ==, run.out);
      g_assert_cmpstr (gw_shell_expect (2, "gridwit %s --nonsense", commands[i]).out, ==, "");
    }
  g_assert_cmpstr (gw_shell_expect (0, "gridwit --version").out, ==, "gridwit " GW_VERSION "\n");
}

static void
test_mistakes (void)
{
  gw_assert_unusable ("gridwit", "Usage: gridwit COMMAND");
  gw_assert_unusable ("gridwit chek", "did you mean “check”?");
  gw_assert_unusable ("gridwit \"$(printf '\\377')\"", "there is no command");
  gw_assert_unusable ("gridwit convert a.tmx", "Usage: gridwit convert IN OUT");
  gw_assert_unusable ("gridwit plugins extra", "“extra” was not expected");
  gw_assert_unusable ("gridwit plugins >/dev/full", "cannot write the result");
}

static void
test_paths_are_relative_below_the_current_folder (void)
{
  gw_test_write ("levels/cut.tmx", "<map>");
  gw_test_path ("elsewhere/file");

  g_assert_true (
      g_str_has_prefix (gw_shell ("gridwit check \"$PWD/levels\"").err, "levels/cut.tmx:1: "));
  g_assert_true (g_str_has_prefix (gw_shell ("cd elsewhere && gridwit check ../levels").err,
                                   gw_test_path ("levels/cut.tmx")));
}

/* Python's parser is the judge, since json-glib's forgives much. */
static void
test_json_is_valid_for_any_file_name (void)
{
  static const char *const names[] = {
    "quote\"back\\slash.tmx", "line\nend\t.tmx", "latin-\xe9.tmx", "关卡.tmx", "\x01\x1f\x7f.tmx",
  };
  GwTestRun run;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    gw_test_write (names[i], "<map>");

  gw_shell_expect (1, "LC_ALL=C gridwit check --json *.tmx >result");
  gw_shell_expect (0, "python3 -m json.tool result");
  run = gw_shell ("cat result");
  g_assert_cmpstr (gw_query (run, "$.problems[*].line"), ==, "1,1,1,1,1");
  gw_assert_contains (run.out, "\"关卡.tmx\"");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/mistakes", test_mistakes);
  g_test_add_func ("/cli/relative-paths", test_paths_are_relative_below_the_current_folder);
  g_test_add_func ("/cli/json-file-names", test_json_is_valid_for_any_file_name);
  return g_test_run ();
}
