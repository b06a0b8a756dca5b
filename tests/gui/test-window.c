/* The layout, the tabs, the preview and the problems. */

#include "gw-gui-steps.h"
#include "gw-test.h"

static const char *
copy_guard (void)
{
  return gw_test_copy (gw_test_source ("tests/data/guard"), "guard");
}

static const char *
copy_first_path (void)
{
  return gw_test_copy (gw_test_source ("data/examples/first-path"), "first-path");
}

static void
replace_in_file (const char *relative, const char *old, const char *new)
{
  g_autoptr (GString) text = g_string_new (gw_test_read (gw_test_path (relative)));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  gw_test_write (relative, text->str);
}

static void
test_layout (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_wait_for_target (gui, "left-pane > label:courtyard.tmx");
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "window");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:panes"), >=, 1440 * 2 / 3);

  /* The panels follow the page, and the canvases stay where they are. */
  gw_gui_wait_for (gui, "shown:outline_slot", "true");
  gw_gui_click (gui, "node:Patrol");
  gw_gui_wait_for (gui, "page", "guard.scxml");
  gw_gui_wait_for (gui, "shown:outline_slot", "false");
  gw_gui_wait_for (gui, "text:field:Name", "Patrol");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:panes"), >=, 1440 * 2 / 3);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "left-pane > label:courtyard.tmx");
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  gw_gui_screenshot (gui, "window-small");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:GwWindow"), <=, 1280);
  g_assert_cmpint (gw_gui_get_integer (gui, "height:GwWindow"), <=, 720);
}

static void
test_crowded_tabs (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "file:react.tree.xml");
  gw_gui_click (gui, "file:intruder.scxml");
  gw_gui_wait_for (gui, "page", "intruder.scxml");
  gw_gui_screenshot (gui, "window-tabs");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:right-pane > AdwTab"), <=,
                   gw_gui_get_integer (gui, "width:right-pane > AdwTabBar") * 3 / 10);
  gw_gui_wait_for (gui, "shown:tab-list", "false");

  gw_gui_click (gui, "file:terrain.tsx");
  gw_gui_wait_for (gui, "page", "terrain.tsx");
  gw_gui_click (gui, "left-pane > action:win.move-tab");
  gw_gui_wait_for_target (gui, "right-pane > tab-list");
  gw_gui_screenshot (gui, "window-tabs-crowded");
  gw_gui_click (gui, "tab-list");
  gw_gui_screenshot (gui, "window-tab-list");
  gw_gui_click (gui, "GtkPopoverMenu > label:guard.scxml");
  gw_gui_wait_for (gui, "page", "guard.scxml");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:tab-list", "false");
}

static void
test_tabs (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_click (gui, "file:react.tree.xml");
  gw_gui_wait_for_target (gui, "right-pane > label:react.tree.xml");
  gw_gui_key (gui, "ctrl+Tab");
  gw_gui_wait_for (gui, "page", "guard.scxml");

  gw_gui_click (gui, "right-pane > action:win.move-tab");
  gw_gui_wait_for_target (gui, "left-pane > label:guard.scxml");
  gw_gui_wait_for (gui, "page", "guard.scxml");

  gw_gui_click (gui, "right-pane > label:react.tree.xml");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:right-pane", "false");
  gw_gui_key (gui, "ctrl+backslash");
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");

  gw_gui_key (gui, "ctrl+w ctrl+w");
  gw_gui_wait_for_target (gui, "empty_page");
  gw_gui_wait_for (gui, "text:watched_agent", "");
  gw_gui_wait_for (gui, "shown:right_column", "false");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "message", "Open a level to play");
}

static void
test_close_button_clicked_twice (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_double_click (gui, "right-pane > close_btn");
  gw_gui_wait_for (gui, "shown:right-pane", "false");
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
}

static void
test_click_where_divider_was (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_click (gui, "right-pane > label:guard.scxml");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:right-pane", "false");
  gw_gui_click (gui, "layer_list > label:Ground");
  gw_gui_key (gui, "e");
  gw_gui_click (gui, "panes");
  gw_gui_wait_for (gui, "modified", "true");
}

static void
test_buttons_survive_moves (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_click (gui, "node:Patrol");
  gw_gui_click (gui, "file:courtyard.tmx");
  gw_gui_click (gui, "add-tileset");
  gw_gui_wait_for (gui, "sensitive:label:Tileset or Image File…", "true");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "add-layer");
  gw_gui_click (gui, "GtkModelButton");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for_target (gui, "layer-name");
  gw_gui_key (gui, "Escape ctrl+z");
  gw_gui_wait_for (gui, "modified", "false");

  gw_gui_click (gui, "right-pane > action:win.move-tab");
  gw_gui_wait_for_target (gui, "left-pane > GwDiagramPage");
  gw_gui_wait_for (gui, "sensitive:action:diagram.zoom-fit", "true");
  gw_gui_click (gui, "action:variables.add");
  gw_gui_wait_for (gui, "modified", "true");
}

static void
test_drag_tab (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_guard (), NULL);

  gw_gui_click (gui, "file:react.tree.xml");
  gw_gui_move (gui, "right-pane > label:guard.scxml");
  gw_gui_press (gui, 1);
  gw_gui_move (gui, "right-pane > AdwTabView");
  gw_gui_move (gui, "left-pane > AdwTabView");
  gw_gui_wait_for (gui, "page", "react.tree.xml");
  gw_gui_move (gui, "left-pane > AdwTabBar");
  gw_gui_move (gui, "left-pane > label:courtyard.tmx");
  gw_gui_release (gui, 1);
  gw_gui_wait_for_target (gui, "left-pane > GwDiagramPage");
  gw_gui_wait_for (gui, "page", "guard.scxml");
}

static void
assert_same_hash (GwGui *gui, const char *level)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world = NULL;
  g_autofree char *hash = NULL;

  g_assert_true (gw_context_open_project (context, level, NULL));
  world = gw_world_load (context, level, 0, NULL);
  for (gint64 ticks = gw_gui_get_integer (gui, "ticks"); ticks > 0; ticks--)
    gw_world_tick (world);
  hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", gw_world_hash (world));
  g_assert_cmpstr (gw_gui_get (gui, "hash"), ==, hash);
}

static void
test_play (void)
{
  const char *dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  g_autoptr (GwGui) gui = gw_gui_start (copy_first_path (), dark);

  gw_gui_key (gui, "F10 F10");
  gw_gui_click (gui, "step_button");
  gw_gui_wait_for (gui, "ticks", "3");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "text:preview_time", "0:00.10");
  gw_gui_wait_for (gui, "text:watched_agent", "hero: Walk");
  gw_gui_screenshot (gui, "window-dark");

  gw_gui_click (gui, "speed_button");
  gw_gui_click (gui, "label:8×");
  gw_gui_wait_for (gui, "text:speed_button", "8×");
  gw_gui_click (gui, "play_button");
  gw_gui_wait_for (gui, "state", "Arrived");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  assert_same_hash (gui, gw_test_path ("first-path/first-path.tmx"));

  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "ticks", NULL);
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_wait_for (gui, "sensitive:undo_button", "false");
}

static void
test_edit_while_playing (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (copy_first_path (), NULL);

  gw_gui_key (gui, "F10");
  gw_gui_click (gui, "node:Walk");
  gw_gui_fill (gui, "field:Name", "Stroll");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "2");
  gw_gui_wait_for (gui, "state", "Stroll");

  gw_gui_key (gui, "shift+F5 F10");
  gw_gui_wait_for (gui, "state", "Stroll");
}

static void
test_play_another_level (void)
{
  const char *project = copy_first_path ();
  const char *second =
      gw_test_copy (gw_test_path ("first-path/first-path.tmx"), "first-path/z.tmx");
  g_autoptr (GwGui) gui = NULL;

  replace_in_file ("first-path/z.tmx", "name=\"hero\"", "name=\"英雄\"");
  gui = gw_gui_start (project, NULL);
  gw_gui_key (gui, "F10 F10");
  gw_gui_click (gui, "file:z.tmx");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_wait_for (gui, "text:watched_agent", "英雄: Walk");
  assert_same_hash (gui, second);

  gw_gui_key (gui, "F5 ctrl+w");
  gw_gui_wait_for (gui, "ticks", NULL);

  /* The window may close in the middle of a preview. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_exit (gui);
}

static void
test_fault (void)
{
  const char *project = copy_first_path ();
  g_autoptr (GwGui) gui = NULL;

  replace_in_file ("first-path/hero.scxml", "<transition event=\"done\" target=\"Arrived\"/>",
                   "<transition target=\"Walk\"/>");
  gui = gw_gui_start (project, NULL);
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_assert_contains (gw_gui_get (gui, "message"), "Paused: hero.scxml:");
  gw_gui_wait_for_target (gui, "AdwToastWidget");
  /* A toast under the pointer does not time out. */
  gw_gui_move (gui, "AdwToastWidget");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "shown:AdwToastWidget", "false");
  gw_gui_wait_for (gui, "text:watched_agent", "Press F5 to play the level");
}

static void
test_problems (void)
{
  const char *project = copy_first_path ();
  g_autoptr (GwGui) gui = NULL;

  replace_in_file ("first-path/hero.scxml", "move_to(goal)", "moove_to(goal)");
  gui = gw_gui_start (gw_test_path ("first-path/first-path.tmx"), NULL);
  gw_gui_wait_for (gui, "text:problems_button", "Problems (1)");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for_target (gui, "problem > label:State “Walk” · hero.scxml:4");
  gw_gui_screenshot (gui, "window-problems");
  gw_assert_contains (gw_gui_get (gui, "text:problem"), "“move_to”");
  gw_assert_contains (gw_gui_get (gui, "message"), "hero.scxml:4: ");
  g_assert_null (gw_gui_get (gui, "ticks"));

  gw_gui_click (gui, "problem");
  gw_gui_wait_for (gui, "page", "hero.scxml");
  gw_gui_fill (gui, "field:Action", "move_to(goal)");
  gw_gui_wait_for (gui, "text:problems_button", "Problems (0)");

  gw_gui_activate (gui, "open-path", project);
  gw_gui_wait_for (gui, "windows", "1");
}

static void
test_damaged_files (void)
{
  const char *project = copy_first_path ();
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("first-path/terrain.png", "not a picture");
  gw_test_write ("first-path/<b>&cut.tmx", "<map>\n<layer>\n<data");
  gui = gw_gui_start (gw_test_path ("first-path/first-path.tmx"), NULL);
  gw_gui_wait_for_target (gui, "cell:1,1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "terrain.tsx:3: ");

  gw_gui_click (gui, "file:<b>&cut.tmx");
  gw_assert_contains (gw_gui_get (gui, "notice"), "<b>&cut.tmx:3: ");
  gw_gui_screenshot (gui, "window-damaged");

  gw_test_copy (gw_test_path ("first-path/first-path.tmx"), "first-path/<b>&cut.tmx");
  gw_gui_click (gui, "file:<b>&cut.tmx");
  gw_gui_wait_for (gui, "notice", NULL);

  gw_gui_activate (gui, "open-path", gw_test_write ("other/gridwit.xml", "<project\n"));
  gw_gui_wait_for (gui, "dialog", "true");
  gw_assert_contains (gw_gui_get (gui, "message"), "other/gridwit.xml:");
  gw_gui_click (gui, "label:Close");
  gw_gui_wait_for (gui, "title", strrchr (project, '/') + 1);
}

/* The library looks for plugins beside itself, so a copy of it finds only those put there. */
static void
test_missing_plugins (void)
{
  const char *project = copy_guard ();
  const char *behaviour = gw_test_read (gw_test_path ("guard/guard.scxml"));
  g_autofree char *variable = g_strconcat ("LD_LIBRARY_PATH=", gw_test_path ("lib"), NULL);
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (GW_LIBRARY, "lib/libgridwit.so.0");
  gw_test_write ("lib/gridwit/plugins/broken.so", "not a module");
  gui = gw_gui_start (project, (const char *[]){ variable, NULL });

  gw_assert_contains (gw_gui_get (gui, "message"), "No pathfinder");
  gw_assert_contains (gw_gui_get (gui, "notice"), "guard.scxml");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "broken.so: ");
  gw_gui_wait_for_target (gui, "label:A Plugin Is Not Loaded");
  gw_gui_key (gui, "F8");
  gw_gui_screenshot (gui, "window-no-plugins");
  gw_gui_key (gui, "Escape");

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:2,2");
  gw_gui_save_changes (gui);
  gw_assert_contains (gw_test_read (gw_test_path ("guard/courtyard.tmx")),
                      "<property name=\"behaviour\" type=\"file\" value=\"guard.scxml\"/>");
  g_assert_cmpstr (gw_test_read (gw_test_path ("guard/guard.scxml")), ==, behaviour);
}

static void
test_help (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_gui_wait_for_target (gui, "welcome_page");
  gw_gui_wait_for (gui, "sensitive:play_button", "false");
  gw_gui_screenshot (gui, "window-welcome");

  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Keyboard Shortcuts");
  gw_gui_wait_for_target (gui, "label:Project settings");
  gw_gui_screenshot (gui, "window-shortcuts");
  gw_gui_click (gui, "label:Playing");
  gw_gui_wait_for_target (gui, "label:Step one tick");
  gw_gui_click (gui, "label:Rewinding and Testing");
  gw_gui_wait_for_target (gui, "label:Replay input");
  gw_gui_screenshot (gui, "window-play-shortcuts");
  gw_gui_click (gui, "label:Levels");
  gw_gui_wait_for_target (gui, "label:Probe paths");
  gw_gui_click (gui, "label:Diagrams");
  gw_gui_wait_for_target (gui, "label:Add a node");
  gw_gui_screenshot (gui, "window-diagram-shortcuts");
  gw_gui_click (gui, "label:Diagram Layout and View");
  gw_gui_wait_for_target (gui, "label:Align left");
  gw_gui_screenshot (gui, "window-layout-shortcuts");
  gw_gui_click (gui, "label:Tiles and Objects");
  gw_gui_wait_for_target (gui, "label:Eraser");
  gw_gui_screenshot (gui, "window-page-shortcuts");
  gw_gui_click (gui, "label:Tilesets");
  gw_gui_wait_for_target (gui, "label:Paint terrain");
  gw_gui_screenshot (gui, "window-tileset-shortcuts");
  gw_gui_key (gui, "Escape");

  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:About Gridwit");
  gw_gui_wait_for_target (gui, "label:" GW_VERSION);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/window/layout", test_layout);
  g_test_add_func ("/window/crowded-tabs", test_crowded_tabs);
  g_test_add_func ("/window/tabs", test_tabs);
  g_test_add_func ("/window/close-button-clicked-twice", test_close_button_clicked_twice);
  g_test_add_func ("/window/buttons-survive-moves", test_buttons_survive_moves);
  g_test_add_func ("/window/hidden-divider", test_click_where_divider_was);
  g_test_add_func ("/window/drag-tab", test_drag_tab);
  g_test_add_func ("/window/play", test_play);
  g_test_add_func ("/window/edit-while-playing", test_edit_while_playing);
  g_test_add_func ("/window/play-another-level", test_play_another_level);
  g_test_add_func ("/window/fault", test_fault);
  g_test_add_func ("/window/problems", test_problems);
  g_test_add_func ("/window/damaged-files", test_damaged_files);
  g_test_add_func ("/window/missing-plugins", test_missing_plugins);
  g_test_add_func ("/window/help", test_help);
  return g_test_run ();
}
