#include <glib/gstdio.h>

#include "gw-diagram-test.h"

/* Quinlan's textbook table. */
#define TENNIS                                                                                     \
  "outlook,temperature,humidity,windy,play\n"                                                      \
  "sunny,hot,high,FALSE,no\nsunny,hot,high,TRUE,no\novercast,hot,high,FALSE,yes\n"                 \
  "rainy,mild,high,FALSE,yes\nrainy,cool,normal,FALSE,yes\nrainy,cool,normal,TRUE,no\n"            \
  "overcast,cool,normal,TRUE,yes\nsunny,mild,high,FALSE,no\nsunny,cool,normal,FALSE,yes\n"         \
  "rainy,mild,normal,FALSE,yes\nsunny,mild,normal,TRUE,yes\novercast,mild,high,TRUE,yes\n"         \
  "overcast,hot,normal,FALSE,yes\nrainy,mild,high,TRUE,no\n"

static void
learn (GwGui *gui)
{
  gw_gui_wait_for (gui, "sensitive:learn_button", "true");
  gw_gui_click (gui, "learn_button");
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
test_learn_and_edit (void)
{
  const char *table = gw_test_write ("tennis.csv", TENNIS);
  const char *path = gw_test_path ("tennis.tree.xml");
  g_autoptr (GwGui) gui = gw_gui_start (table, NULL);

  gw_gui_click (gui, "use-table:decision-tree");
  gw_gui_wait_for_target (gui, "ask-about:windy");
  gw_gui_screenshot (gui, "learn-dialog");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "page", "tennis.tree.xml");
  gw_gui_wait_for_target (gui, "detail:14 rows, gain 0.247\n9 yes, 5 no");
  gw_gui_wait_for_target (gui, "detail:4 rows\nall yes");

  gw_gui_click (gui, "tab_rows");
  gw_gui_click (gui, "rows_scroller");
  gw_gui_key (gui, "ctrl+Home");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers no, as the table does");
  gw_gui_wait_for (gui, "lit", "outlook,humidity,'no'");
  gw_gui_wait_for (gui, "shown:next_mistake", "false");
  gw_gui_screenshot (gui, "learn-rows");
  gw_gui_key (gui, "Down Down");
  gw_gui_wait_for (gui, "lit", "outlook,'yes'");

  gw_gui_click (gui, "detail:4 rows\nall yes");
  gw_gui_fill (gui, "field:Value", "'no'");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers no, but the table says yes");

  /* Only the overcast days are now wrong. The search goes round from the table's end. */
  gw_gui_click (gui, "rows_scroller");
  gw_gui_key (gui, "ctrl+End");
  gw_gui_wait_for (gui, "lit", "outlook,windy,'no'");
  gw_gui_click (gui, "next_mistake");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers no, but the table says yes");
  gw_gui_screenshot (gui, "learn-mistake");
  gw_gui_click (gui, "tab_score");
  gw_gui_wait_for_target (gui, "label:This tree: 71.4% right");
  gw_gui_wait_for (gui, "text:own-score > confusion:yes:no", "4");
  gw_gui_wait_for (gui, "text:own-score > confusion:no:yes", "0");
  gw_gui_wait_for_target (gui, "validated-score > confusion:yes:yes");
  gw_gui_screenshot (gui, "learn-score");

  gw_gui_click (gui, "action:tree.learn");
  gw_gui_wait_for (gui, "sensitive:learn_button", "true");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for_target (gui, "label:This tree: 100.0% right");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_key (gui, "ctrl+z");

  /* By humidity alone, 7 rows have 3 yes and 7 have 6: 0.940 - (0.985 + 0.592) / 2. */
  gw_gui_click (gui, "action:tree.learn");
  gw_gui_click (gui, "ask-about:outlook");
  gw_gui_click (gui, "learn_pruned");
  learn (gui);
  gw_gui_wait_for_target (gui, "detail:14 rows, gain 0.152\n9 yes, 5 no");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for_target (gui, "label:This tree: 71.4% right");
  gw_assert_contains (gw_diagram_test_save (gui, path), "<value when=\"overcast\" is=\"'no'\"/>");
  gw_assert_contains (gw_test_read (path), "\"tennis.csv\"");
  gw_gui_wait_for (gui, "problems", "0");
}

static void
test_rules_and_sliders (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  const char *path = gw_test_write ("guard.tree.xml", TREE_START
                                    "<variables><variable name='health' value='100'/></variables>\n"
                                    "<test name='Hurt' condition='health &lt; 30'>\n"
                                    "  <action when='yes' name='Flee' do='flee(player)'/>\n"
                                    "  <test when='no' name='Seen' condition='can_see(player)'>\n"
                                    "    <action when='yes' name='Chase' do='chase(player)'/>\n"
                                    "    <action when='no' name='Wander' do='wander'/>\n"
                                    "  </test>\n"
                                    "</test>\n</decision-tree>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "tab_try");
  gw_gui_wait_for (gui, "lit", "Hurt,Seen,Wander");
  gw_gui_click (gui, "try:can_see(player)");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers Chase");
  gw_gui_screenshot (gui, "learn-try");
  gw_gui_fill (gui, "slider-value:health", "29,5");
  gw_gui_wait_for (gui, "lit", "Hurt,Flee");
  gw_gui_click (gui, "slider:health");
  gw_gui_wait_for (gui, "lit", "Hurt,Seen,Chase");

  gw_gui_click (gui, "tab_rules");
  gw_gui_wait_for (gui, "lit", "");
  gw_gui_click (gui, "label:IF health < 30 THEN flee(player)");
  gw_gui_wait_for (gui, "lit", "Hurt,Flee");
  gw_gui_key (gui, "Down Return");
  gw_gui_wait_for (gui, "selected", "Chase");
  gw_gui_screenshot (gui, "learn-rules");
  gw_gui_click (gui, "tab_rules");
  gw_gui_wait_for (gui, "lit", "");

  gw_gui_click (gui, "action:tree.learn");
  gw_assert_contains (gw_gui_get (gui, "text:learn_note"), "no table");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+w");
}

static void
test_bad_tables (void)
{
  const char *path = gw_test_write ("pet.tree.xml", TREE_START "</decision-tree>\n");
  const char *table =
      gw_test_write ("b.csv", "size;kind\n0,5;cat\n1,5;cat\n2;cat\n7;dog\n8;dog\n9;dog\n");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("a.csv", "size,kind\n1,caf\xe9\n");
  gui = gw_gui_start (path, NULL);
  gw_gui_click (gui, "action:tree.learn");
  gw_assert_contains (gw_gui_get (gui, "text:learn_note"), "UTF-8");
  gw_gui_wait_for (gui, "sensitive:learn_button", "false");
  gw_gui_click (gui, "learn_table");
  gw_gui_click (gui, "label:b.csv");
  learn (gui);
  gw_gui_wait_for_target (gui, "detail:6 rows, gain 1.000\n3 cat, 3 dog");

  /* The counts follow the table too. */
  gw_gui_click (gui, "tab_rows");
  gw_gui_click (gui, "rows_scroller");
  gw_gui_key (gui, "ctrl+Home");
  gw_gui_type (gui, "10");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for_target (gui, "detail:4 rows\n3 dog, 1 cat");
  gw_diagram_test_save (gui, path);
  gw_assert_contains (gw_test_read (table), "\n10;cat\n");
  g_clear_pointer (&gui, gw_gui_free);

  g_assert_no_errno (g_remove (table));
  gui = gw_gui_start (path, NULL);
  gw_gui_click (gui, "tab_score");
  gw_assert_contains (gw_gui_get (gui, "text:drawer_notice"), "b.csv");
  gw_gui_click (gui, "tab_try");
  gw_gui_fill (gui, "slider-value:size", "8");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers dog");
}

static void
test_recorded (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/apprentice"), "game");
  gui = gw_gui_start (gw_test_path ("game/apprentice.csv"), NULL);
  gw_gui_click (gui, "use-table:decision-tree");
  gw_gui_wait_for (gui, "sensitive:learn_button", "true");
  gw_gui_fill (gui, "learn_name", "errands");
  gw_gui_wait_for (gui, "text:learn_note", "The project has a file of that name");
  gw_gui_fill (gui, "learn_name", "pupil");
  gw_gui_wait_for (gui, "page", "pupil.tree.xml");
  gw_gui_click (gui, "tab_try");
  gw_gui_screenshot (gui, "learn-recorded");
  gw_assert_contains (gw_diagram_test_save (gui, gw_test_path ("game/pupil.tree.xml")),
                      " do=\"flee(slime)\"");
  gw_gui_wait_for (gui, "problems", "0");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/learning/learn-and-edit", test_learn_and_edit);
  g_test_add_func ("/learning/rules-and-sliders", test_rules_and_sliders);
  g_test_add_func ("/learning/bad-tables", test_bad_tables);
  g_test_add_func ("/learning/recorded", test_recorded);
  return g_test_run ();
}
