/* The ways that a game or a plugin links the installed library. */

#include "gw-test-install.h"

#include <string.h>

#define BUILD_FIRST_PLUGIN                                                                         \
  "mkdir -p more; cc -shared -fPIC -o more/first.so \"-DTABLES=$2\" \"$1\";"

static const char *
expect_success (GwTestRun run)
{
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return run.out;
}

static void
test_cpp_game (void)
{
  const char *level = gw_test_installed_data ("examples/guard/courtyard.tmx");
  g_autofree char *hash = g_strdup (expect_success (
      gw_test_shell ("c++ -std=c++17 -c \"$1/game.cpp\" $(pkg-config --cflags gridwit);"
                     "c++ -o shared game.o $(pkg-config --libs gridwit);"
                     "c++ -std=c++17 -o static -DSTATIC_PLUGINS \"$1/game.cpp\" -Wl,--as-needed"
                     "  $(pkg-config --cflags --libs gridwit-static);"
                     "\"$1/compare-games\" ./shared ./static \"$2\"",
                     gw_test_source ("tests/install/game"), level, NULL)));

  g_assert_cmpuint (strlen (g_strchomp (hash)), ==, 16);
  gw_assert_contains (expect_success (gw_test_shell (
                          "gridwit run \"$1\" --seed 1 --ticks 600 --json", level, NULL)),
                      hash);
}

/* Every technique plays from the archive as it does from its module, with no module in reach. */
static void
test_static_examples (void)
{
  expect_success (gw_test_shell (
      "cc -o static \"$1\" $(pkg-config --cflags --libs gridwit-static);"
      "for level in \"$2\"/*/*.tmx; do"
      "  hash=$(env -u LD_LIBRARY_PATH ./static \"$level\");"
      "  gridwit run \"$level\" --seed 1 --ticks 60 --json 2>&1 | grep -q \"\\\"$hash\\\"\" ||"
      "    echo \"$level differs\" >&2;"
      "done",
      gw_test_source ("tests/install/static-game.c"), gw_test_installed_data ("examples"), NULL));
}

static void
test_modules_in_static_game (void)
{
  GwTestRun run = gw_test_shell (
      "c++ -std=c++17 -o mixed \"$1\" $(pkg-config --cflags --libs gridwit-static);"
      "GRIDWIT_PLUGIN_PATH=\"$2\" ./mixed \"$3\"",
      gw_test_source ("tests/install/game/game.cpp"), gw_test_installed_library ("gridwit/plugins"),
      gw_test_installed_data ("examples/guard/courtyard.tmx"), NULL);

  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.err, "it uses another copy of the library");
}

static GwTestRun
run_with_tables (const char *tables)
{
  gw_test_write ("twice.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
                 "<state id='Asking'><transition cond='twice(21) == 42' target='Right'/></state>"
                 "<state id='Right'/></scxml>");
  return gw_test_shell (BUILD_FIRST_PLUGIN "export GRIDWIT_PLUGIN_PATH=more;"
                                           "gridwit plugins; gridwit trace twice.scxml",
                        gw_test_source ("tests/install/first-plugin.c"), tables, NULL);
}

static void
test_revisions (void)
{
  GwTestRun run;

  gw_assert_contains (expect_success (run_with_tables ("FIRST(1)")), "Right");
  gw_assert_contains (
      expect_success (run_with_tables ("UNREADABLE(2) UNKNOWN FIRST(1) UNREADABLE(0)")), "Right");

  run = run_with_tables ("UNREADABLE(2)");
  gw_assert_contains (run.out, "first.so: refused: it needs a newer Gridwit: its “functions” table "
                               "is of revision 2, and this one reads revision 1");
  gw_assert_contains (run.err, "twice");

  run = run_with_tables ("UNREADABLE(0)");
  gw_assert_contains (run.out, "first.so: refused: it must be built again");
}

/* As a plugin does that calls a function of a later release. */
static void
test_newer_function (void)
{
  gw_test_write ("later.c", "void gw_later (void) {}");
  gw_test_write ("later.map", "gw_99 { gw_later; };");
  gw_test_write ("eager.c", "void gw_later (void); void gw_plugin_eager (void) { gw_later (); }");
  gw_assert_contains (expect_success (gw_test_shell (
                          "mkdir more; cc -shared -fPIC -o later.so later.c"
                          "  -Wl,-soname,libgridwit.so.0,--version-script,later.map;"
                          "cc -shared -fPIC -o more/eager.so eager.c later.so;"
                          "GRIDWIT_PLUGIN_PATH=more gridwit plugins | grep 'eager.so: refused: '",
                          NULL)),
                      "gw_99");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/linking/c++-game", test_cpp_game);
  g_test_add_func ("/linking/static-examples", test_static_examples);
  g_test_add_func ("/linking/modules-in-static-game", test_modules_in_static_game);
  g_test_add_func ("/linking/revisions", test_revisions);
  g_test_add_func ("/linking/newer-function", test_newer_function);
  return g_test_run ();
}
