/* Plays the examples in the window. */

#include "gw-gui.h"
#include "gw-test.h"

static GwGui *
open_example (const char *name)
{
  g_autofree char *source = g_strconcat ("data/examples/", name, NULL);

  return gw_gui_start (gw_test_copy (gw_test_source (source), name), NULL);
}

static void
test_maze_chase (void)
{
  g_autoptr (GwGui) gui = open_example ("maze-chase");

  gw_gui_wait_for_target (gui, "left-pane > label:maze.tmx");
  gw_gui_wait_for_target (gui, "right-pane > label:ghost.scxml");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "maze-chase");

  gw_gui_key (gui, "F6 F6 F5");
  gw_gui_hold_key (gui, "Left", TRUE);
  gw_gui_wait_for (gui, "lit", "Flee");
  gw_gui_hold_key (gui, "Left", FALSE);
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "cell-of:player", "1,19");
  gw_gui_screenshot (gui, "maze-chase-flee");

  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "lit", "");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_guard (void)
{
  g_autoptr (GwGui) gui = open_example ("guard");

  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "guard");

  /* The player is put down on the guard's round, ahead of it. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Watch,Patrol");
  gw_gui_key (gui, "F5");
  gw_gui_drag (gui, "cell:12,21", "cell:13,6");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Alert");
  gw_gui_screenshot (gui, "guard-alert");
}

static void
test_monkey (void)
{
  g_autoptr (GwGui) gui = open_example ("monkey");

  gw_gui_wait_for_target (gui, "right-pane > label:monkey.plan.xml");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "graph-live", "(a,0,b,0)");
  gw_gui_screenshot (gui, "monkey");

  /* With the box under the bananas, there is nothing to push. */
  gw_gui_drag (gui, "cell:6,5", "cell:10,5");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "plan", "go(c) climb grasp");

  gw_gui_drag (gui, "cell:10,5", "cell:7,6");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "plan", "go(b) push(c) climb grasp");
  gw_gui_key (gui, "F7 F7 F5");
  gw_gui_wait_for (gui, "cell-of:bananas", "none");
  gw_gui_wait_for (gui, "graph-live", "(c,1,c,1)");
  gw_gui_screenshot (gui, "monkey-fed");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_village (void)
{
  g_autoptr (GwGui) gui = open_example ("village");

  gw_gui_wait_for_target (gui, "right-pane > label:worker.plan.xml");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "plan", "chop build chop build chop build chop build chop build");
  gw_gui_screenshot (gui, "village");

  /* The tree of the step under way lights up too, and so does the file that it includes. */
  gw_gui_activate (gui, "open-path", gw_test_path ("village/jobs/chop.bt.xml"));
  gw_gui_wait_for (gui, "page", "jobs/chop.bt.xml");
  gw_gui_wait_for (gui, "lit", "Sequence,Any tree,Sequence,Reactive Sequence,Sequence,Approach");
  gw_gui_screenshot (gui, "village-chop");
  gw_gui_activate (gui, "open-path", gw_test_path ("village/jobs/approach.bt.xml"));
  gw_gui_wait_for (gui, "lit", "Sequence,Walk");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/examples/maze-chase", test_maze_chase);
  g_test_add_func ("/examples/guard", test_guard);
  g_test_add_func ("/examples/monkey", test_monkey);
  g_test_add_func ("/examples/village", test_village);
  return g_test_run ();
}
