/* The tutorial, followed with the installed editor; and the Plugins page. */

#include "../plugin-kit/gw-tutorial.h"
#include "gw-diagram-test.h"
#include "gw-test-install.h"

static GwGui *
start (const char *path, const char *plugins)
{
  g_autofree char *search_path = g_strconcat ("GRIDWIT_PLUGIN_PATH=", gw_test_path (plugins), NULL);

  return gw_gui_start_program (gw_test_installed ("bin/gridwit-editor"), path,
                               (const char *[]){ search_path, "LD_LIBRARY_PATH=", NULL });
}

static void
add_option (GwGui *gui, const char *name, const char *score, const char *action)
{
  gw_gui_click (gui, "add:option");
  gw_diagram_test_name (gui, name);
  gw_gui_fill (gui, "field:Score", score);
  gw_gui_fill (gui, "field:Action", action);
}

static void
test_tutorial (void)
{
  /* With CC set, Meson does without ccache, which needs a home folder. */
  GwTestRun run = gw_test_shell ("export CC=cc; eval \"$1\"", gw_tutorial_get_block ("sh"), NULL);
  g_autoptr (GwGui) gui = NULL;

  g_assert_cmpstr (run.err, ==, "");
  gw_assert_contains (run.out, "Does what scores best");
  g_assert_cmpint (run.status, ==, 0);

  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  g_assert_cmpint (gw_test_shell ("rm game/*.scenario.xml", NULL).status, ==, 0);
  gui = start (gw_test_path ("game/first-path.tmx"), "utility/build");
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Utility Options…");
  gw_gui_fill (gui, "new_name", "hero");
  add_option (gui, "Walk", "distance(goal)", "move_to(goal)");
  add_option (gui, "Rest", "20", "wait()");
  gw_diagram_test_assert_saved (gui, gw_test_path ("game/hero.utility.xml"),
                                "utility {option id=Walk score=distance(goal) do=move_to(goal)} "
                                "{option id=Rest score=20 do=wait()}");

  gw_gui_click (gui, "cell:1,14");
  gw_gui_click (gui, "pick:Behaviour");
  gw_gui_click (gui, "label:hero.utility.xml");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "lit", "Walk");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Rest");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  g_assert_cmpstr (gw_gui_get (gui, "cell-of:hero"), !=, "1,14");

  gw_gui_click (gui, "node:Walk");
  gw_gui_wait_for_target (gui, "why:0");
  g_assert_true (g_regex_match_simple ("distance\\(goal\\) \\((19\\.\\d|20)\\)",
                                       gw_gui_get (gui, "text:why:0"), 0, 0));
  gw_gui_screenshot (gui, "plugin-template");

  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Plugins");
  gw_gui_click (gui, "plugin:utility > label:Utility AI");
  gw_gui_wait_for_target (gui, "label:description, behaviour");
  gw_gui_wait_for (gui, "shown:refused_plugins", "false");
}

static void
test_refusals (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("more/<b>&.so", "This is no module.");
  gw_test_write ("more/gone.plugin", "[Plugin]\nSuffix=.gone.xml\n");
  gw_test_copy (gw_test_installed_library ("gridwit/plugins/astar.so"), "more/astar.so");
  gw_test_write ("more/editor/astar-editor.so", "Nor is this.");
  gw_test_copy (gw_test_installed_library ("gridwit/plugins/fsm.so"), "more/renamed.so");

  /* With no project open. */
  gui = start (NULL, "more");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Plugins");
  gw_gui_wait_for_target (gui, "refused_plugins");
  gw_gui_screenshot (gui, "plugins-page");
  gw_assert_contains (gw_gui_get (gui, "text:refused:<b>&"), "more/<b>&.so");
  gw_assert_contains (gw_gui_get (gui, "text:refused:gone"), "The module is missing");
  gw_assert_contains (gw_gui_get (gui, "text:refused:renamed"), "gw_plugin_renamed");
  gw_assert_contains (gw_gui_get (gui, "text:refused_plugins"), "The editor module of “astar”");
  gw_assert_contains (gw_gui_get (gui, "text:refused_plugins"), "more/astar.so");
  gw_assert_contains (gw_gui_get (gui, "text:loaded_plugins"), "State Machines");
  gw_assert_contains (gw_gui_get (gui, "text:plugin_folders"), gw_test_path ("more"));

  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/plugin-kit/tutorial", test_tutorial);
  g_test_add_func ("/plugin-kit/refusals", test_refusals);
  return g_test_run ();
}
