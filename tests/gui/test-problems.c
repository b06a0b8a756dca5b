/* The list of a project's problems, and the way from it to each. */

#include <string.h>

#include "gw-gui.h"
#include "gw-test.h"

#define NO_LEAF "there is no branch for: yes, no"

static GwGui *
start (void)
{
  gw_test_copy (gw_test_source ("tests/support/faulty"), "game");
  return gw_gui_start (gw_test_path ("game/calm.scxml"), NULL);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
sort_lines (const char *text)
{
  g_autoptr (GString) relative = g_string_new (text);
  g_autofree char *folder = g_strconcat (gw_test_path ("game"), "/", NULL);
  g_auto (GStrv) lines = NULL;

  g_string_replace (relative, folder, "", 0);
  lines = g_strsplit (relative->str, "\n", -1);
  qsort (lines, g_strv_length (lines), sizeof *lines, compare_lines);
  return g_strjoinv ("\n", lines);
}

static void
assert_same_as_check (GwGui *gui)
{
  g_autofree char *listed = sort_lines (gw_gui_get (gui, "problem-text"));
  g_autofree char *checked =
      sort_lines (gw_test_run ("gridwit", "check", gw_test_path ("game"), NULL).err);

  g_assert_cmpstr (listed, ==, checked);
}

static void
jump (GwGui *gui, const char *message, const char *page, const char *address)
{
  g_autofree char *row = g_strconcat ("problem_list > label:", message, NULL);

  gw_gui_key (gui, "F8");
  gw_gui_wait_for_target (gui, row);
  gw_gui_screenshot (gui, "problems-list");
  gw_gui_click (gui, row);
  gw_gui_wait_for (gui, "page", page);
  gw_gui_wait_for (gui, "selected-address", address);
}

static void
test_five_kinds (void)
{
  g_autoptr (GwGui) gui = start ();

  /* Neither file has been opened yet. */
  gw_gui_wait_for (gui, "problems", "5");
  assert_same_as_check (gui);

  jump (gui, NO_LEAF, "tactics.tree.xml", "/0/1");
  gw_gui_wait_for (gui, "badges", "Seen?");
  gw_gui_screenshot (gui, "problems-tree");

  jump (gui, "nothing here is named “Rset”; did you mean “Rest”?", "guard.scxml", "Flee/0");
  gw_gui_wait_for_target (gui, "problem:Target");
  jump (gui, "there is no variable “helth”; did you mean “health”?", "guard.scxml", "Fight/0");
  gw_gui_wait_for_target (gui, "problem:Condition");
  jump (gui, "“Dance” can never be reached", "guard.scxml", "Dance");
  jump (gui,
        "this transition is never taken: an earlier one from “Rest”, on line 4, always comes first",
        "guard.scxml", "Rest/1");
  gw_gui_wait_for (gui, "badges", "Flee>,Dance,Rest>Flee,Fight>Flee");
  gw_gui_screenshot (gui, "problems-chart");
  assert_same_as_check (gui);
}

static void
test_follows_edits (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_wait_for (gui, "problems", "5");
  jump (gui, "“Dance” can never be reached", "guard.scxml", "Dance");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "problems", "4");

  /* An unsaved edit counts after its tab is closed, and so does undoing it. */
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "page", "calm.scxml");
  gw_gui_wait_for (gui, "problems", "4");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "problems", "5");
}

static void
test_mend_at_once (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_wait_for (gui, "problems", "5");
  gw_gui_key (gui, "F8");
  gw_gui_wait_for_target (gui, "problem_list > label:State “Dance” · guard.scxml:13");
  gw_gui_click (gui, "problem_list > label:Transition from “Fight” to “Flee” · guard.scxml:8");
  gw_gui_wait_for (gui, "selected-address", "Fight/0");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "health < 30");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "problems", "4");

  gw_gui_key (gui, "F8");
  gw_gui_click (gui, "problem_list > label:Transition from “Flee” to “Rset” · guard.scxml:11");
  gw_gui_wait_for (gui, "selected-address", "Flee/0");
  gw_gui_screenshot (gui, "problems-field");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "Rest");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "problems", "3");
}

static void
test_scenario_sees_unsaved_level (void)
{
  const char *level = gw_test_write (
      "game/a.tmx", "<map orientation='orthogonal' width='8' height='8' tilewidth='16' "
                    "tileheight='16'><objectgroup id='1' name='Things'><object id='1' name='exit' "
                    "x='32' y='32' width='32' height='32'/></objectgroup></map>");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/a.scenario.xml", "<scenario version='1' level='a.tmx' seconds='1'>"
                                        "<at-end object='exit' reach='0, 0'/></scenario>");
  gui = gw_gui_start (level, NULL);
  gw_gui_key (gui, "s");
  gw_gui_click (gui, "object:exit");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "a.scenario.xml:1: nothing in a.tmx");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "problems", "0");
}

static void
test_agent_in_wall (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  gui = gw_gui_start (gw_test_path ("game/first-path.tmx"), NULL);
  gw_gui_click (gui, "tool:select");
  gw_gui_drag (gui, "object:hero", "cell:6,11");
  gw_gui_wait_for (gui, "badged-objects", "1");
  gw_gui_wait_for (gui, "text:subject_problem", "“hero” starts inside a wall, at 6,11");
  g_assert_cmpstr (gw_gui_get (gui, "footprint"), ==, "");

  gw_gui_fill (gui, "field:Size", "3");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "footprint", "5,10 3x3");
  gw_gui_screenshot (gui, "problems-wall");

  gw_gui_key (gui, "F8");
  gw_gui_wait_for (gui, "shown:problem_list", "true");
  gw_gui_key (gui, "F8");
  gw_gui_wait_for (gui, "shown:problem_list", "false");

  gw_gui_key (gui, "ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "badged-objects", "");
  gw_gui_wait_for (gui, "shown:subject_problem", "false");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/problems/five-kinds", test_five_kinds);
  g_test_add_func ("/problems/mend-at-once", test_mend_at_once);
  g_test_add_func ("/problems/follows-edits", test_follows_edits);
  g_test_add_func ("/problems/scenario-sees-unsaved-level", test_scenario_sees_unsaved_level);
  g_test_add_func ("/problems/agent-in-wall", test_agent_in_wall);
  return g_test_run ();
}
