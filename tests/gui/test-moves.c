/* Renaming, moving, copying and discarding files from the project list. */

#include "gw-gui-steps.h"
#include "gw-test.h"

static GwGui *
start_guard (void)
{
  return gw_gui_start (gw_test_copy (gw_test_source ("data/examples/guard"), "guard"), NULL);
}

static void
choose (GwGui *gui, const char *row, const char *item)
{
  gw_gui_right_click (gui, row);
  gw_gui_click (gui, item);
}

static void
give_name (GwGui *gui, const char *name)
{
  gw_gui_wait_for_target (gui, "move_name");
  gw_gui_type (gui, name);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
test_move_and_undo (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_gui_click (gui, "file:guard.scxml");
  gw_gui_click (gui, "node:Patrol");
  gw_gui_key (gui, "F9");
  gw_gui_click (gui, "play_button");
  gw_gui_wait_for (gui, "ticks", "0");

  choose (gui, "file:guard.scxml", "label:Rename or Move File…");
  gw_gui_wait_for_target (gui, "move_name");
  gw_gui_type (gui, "door");
  gw_gui_wait_for (gui, "text:move_note", "The project has a file of that name");
  gw_gui_key (gui, "ctrl+a");
  give_name (gui, "minds/sentry");
  gw_gui_wait_for (gui, "message", "guard.scxml is now minds/sentry.scxml; updated 2 files");
  gw_gui_wait_for_target (gui, "file:minds/sentry.scxml");
  gw_gui_wait_for_target (gui, "right-pane > label:sentry.scxml");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_assert_contains (gw_test_read_own ("guard/guard.tx"), "minds/sentry.scxml");
  gw_assert_contains (gw_test_read_own ("guard/minds/sentry.scxml"), "run('../react.tree.xml')");

  /* The breakpoint has come along, and pauses the run as it starts. */
  gw_gui_click (gui, "play_button");
  gw_gui_wait_for (gui, "ticks", "0");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_screenshot (gui, "moves-moved");

  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_wait_for (gui, "problem-text", "");
  g_assert_cmpstr (gw_test_run ("diff", "-r", gw_test_source ("data/examples/guard"),
                                gw_test_path ("guard"), NULL)
                       .out,
                   ==, "");
}

static void
test_level_image_and_key (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_gui_activate (gui, "move-file", gw_test_path ("guard/terrain.png"));
  gw_gui_wait_for_target (gui, "move_name");
  gw_gui_key (gui, "ctrl+a");
  give_name (gui, "art/");
  gw_assert_contains (gw_test_read_own ("guard/terrain.tsx"), "art/terrain.png");

  gw_gui_right_click (gui, "file:courtyard.tmx");
  gw_gui_wait_for_target (gui, "label:Show in Files");
  gw_gui_key (gui, "Escape");
  gw_gui_key (gui, "F2");
  give_name (gui, "levels/yard");
  gw_gui_wait_for (gui, "page", "levels/yard.tmx");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_assert_contains (gw_test_read_own ("guard/heist.scenario.xml"), "levels/yard.tmx");

  choose (gui, "file:levels/yard.tmx", "label:Rename or Move Its Folder…");
  give_name (gui, "maps");
  gw_gui_wait_for_target (gui, "file:maps/yard.tmx");
  gw_gui_click (gui, "play_button");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_screenshot (gui, "moves-level");
}

static void
test_duplicate_and_trash (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  gw_gui_click (gui, "file:door.scxml");
  gw_gui_key (gui, "ctrl+p");
  gw_gui_type (gui, "Duplicate File");
  gw_gui_wait_for_target (gui, "label:Duplicate File");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "page", "door-2.scxml");
  g_assert_cmpstr (gw_test_read_own ("guard/door-2.scxml"), ==,
                   gw_test_read_own ("guard/door.scxml"));

  gw_gui_click (gui, "file:door.scxml");
  choose (gui, "file:door.scxml", "label:Move to Trash…");
  gw_gui_wait_for_target (gui, "label:door.scxml is used by:\n\ncourtyard.tmx");
  gw_gui_click (gui, "label:Move to Trash");
  gw_gui_wait_for (gui, "message", "door.scxml is in the trash");
  gw_gui_wait_for (gui, "problems", "2");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "door.scxml");
  g_assert_false (gw_test_has_own ("guard/door.scxml"));

  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for_target (gui, "file:door.scxml");
  gw_gui_wait_for (gui, "problem-text", "");
  g_assert_cmpstr (gw_test_read_own ("guard/door-2.scxml"), ==,
                   gw_test_read_own ("guard/door.scxml"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/moves/move-and-undo", test_move_and_undo);
  g_test_add_func ("/moves/level-image-and-key", test_level_image_and_key);
  g_test_add_func ("/moves/duplicate-and-trash", test_duplicate_and_trash);
  return g_test_run ();
}
