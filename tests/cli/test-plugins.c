#include "gw-cli-test.h"

/* Plugins are found beside the library, so a copy of both is an installation to take apart. */
#define COPY "LD_LIBRARY_PATH=$PWD/lib gridwit "

static void
install_without (const char *id)
{
  gw_shell_expect (0, "mkdir -p lib/gridwit && cp -L '%s' lib && cp -RL '%s' lib/gridwit",
                   GW_LIBRARY, GW_PLUGIN_FOLDER);
  gw_shell_expect (0, "rm lib/gridwit/plugins/%s.so", id);
  gw_test_copy (gw_test_source ("tests/data/guard"), "guard");
}

static void
test_bundled (void)
{
  GwTestRun run = gw_shell_expect (0, "gridwit plugins --json");

  gw_assert_contains (gw_query (run, "$.plugins[*].id"), "\"astar\"");
  gw_assert_contains (gw_query (run, "$.plugins[*].id"), "\"decision-tree\"");
  gw_assert_contains (gw_query (run, "$.plugins[*].id"), "\"fsm\"");
  gw_assert_contains (gw_query (run, "$.plugins[*].id"), "\"script\"");
  g_assert_cmpstr (gw_query (run, "$.refused"), ==, "[]");
}

static void
test_wrong_abi (void)
{
  GwTestRun run;

  gw_test_copy (GW_FUTURE_MODULE, "more/future.so");
  run = gw_shell_expect (0, "GRIDWIT_PLUGIN_PATH=more gridwit plugins --json");
  g_assert_cmpstr (gw_query (run, "$.refused[*].file"), ==, "\"more/future.so\"");
  gw_assert_contains (gw_query (run, "$.refused[*].reason"), "ABI 42");
  g_assert_cmpstr (gw_query (run, "$.plugins"), ==,
                   gw_query (gw_shell ("gridwit plugins --json"), "$.plugins"));
  gw_assert_contains (gw_shell ("GRIDWIT_PLUGIN_PATH=more gridwit plugins").out,
                      "more/future.so: refused: ");
}

static void
test_behaviour_plugin_deleted (void)
{
  install_without ("fsm");
  gw_assert_contains (gw_shell_expect (0, COPY "plugins").out, "fsm.so: refused: ");
  gw_assert_contains (gw_shell_expect (1, COPY "check guard").err, "“fsm”");
  gw_assert_unusable (COPY "trace guard/guard.scxml", "“fsm”");
  gw_assert_unusable (COPY "run guard/courtyard.tmx --ticks 1", "“fsm”");

  gw_shell_expect (0, COPY "render guard/courtyard.tmx -o level.png");
  gw_shell_expect (0, COPY "convert guard/guard.scxml copy && cmp guard/guard.scxml copy");
  gw_shell_expect (0, COPY "convert guard/courtyard.tmx copy && cmp guard/courtyard.tmx copy");
}

static void
test_pathfinder_deleted (void)
{
  install_without ("astar");
  gw_assert_unusable (COPY "path guard/courtyard.tmx --from 1,1 --to 2,2", "plugin");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/plugins/bundled", test_bundled);
  g_test_add_func ("/cli/plugins/wrong-abi", test_wrong_abi);
  g_test_add_func ("/cli/plugins/behaviour-deleted", test_behaviour_plugin_deleted);
  g_test_add_func ("/cli/plugins/pathfinder-deleted", test_pathfinder_deleted);
  return g_test_run ();
}
