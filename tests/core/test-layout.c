/* The source tree keeps to its layers. */

#include "gw-test.h"

#define INCLUDE "^\\s*#\\s*include\\s*"

/* Fails with the lines that match, in the C and .ui files below `folder`. */
static void
forbid (const char *folder, const char *pattern, const char *spared_folder)
{
  g_autofree char *exclusion =
      g_strconcat ("--exclude-dir=", spared_folder != NULL ? spared_folder : "", NULL);
  GwTestRun run =
      gw_test_run ("grep", "-rniP", "--include=*.[ch]", "--include=*.ui", "--exclude-dir=tests",
                   exclusion, pattern, gw_test_source (folder), NULL);

  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 1);
}

static void
test_includes_point_down (void)
{
  forbid ("core",
          INCLUDE "[<\"](gtk|gdk|adwaita|cairo|pango|json-glib|app/|kit/|render/|editor/|cli/"
                  "|plugins/|\\.\\./)",
          NULL);
  forbid ("app", INCLUDE "[<\"](plugins/|\\.\\./)", NULL);
  forbid ("app/render", INCLUDE "[<\"](gtk/|gdk/|adwaita|kit/|editor/|cli/)", NULL);
  forbid ("app/cli", INCLUDE "[<\"](gtk/|gdk/|adwaita|kit/|editor/)", NULL);
  forbid ("app/kit", INCLUDE "[<\"](editor/|cli/)", NULL);
}

static void
test_plugins_stand_alone (void)
{
  forbid ("plugins", INCLUDE "(\"[^\"]*/|<(gtk/|gdk/|adwaita|cairo))", "editor");
}

static void
test_no_technique_is_named (void)
{
  const char *techniques = "\\b(a-?star|fsm|scxml|state.machine|decision.tree|behaviour.tree|lua|"
                           "fuzzy|planner|neural|genetic)s?\\b|\\b(?-i)A\\*";

  forbid ("core", techniques, NULL);
  forbid ("app", techniques, NULL);
}

static void
test_games_need_no_glib (void)
{
  GwTestRun run = gw_test_run ("cc", "-std=c11", "-pedantic-errors", "-fsyntax-only", "-I",
                               gw_test_source ("core/include"),
                               gw_test_write ("game.c", "#include <gridwit/gridwit.h>\n"), NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/layout/includes-point-down", test_includes_point_down);
  g_test_add_func ("/layout/plugins-stand-alone", test_plugins_stand_alone);
  g_test_add_func ("/layout/no-technique-is-named", test_no_technique_is_named);
  g_test_add_func ("/layout/games-need-no-glib", test_games_need_no_glib);
  return g_test_run ();
}
