/* Editing the files while a level plays. */

#include "gw-level-test.h"

#define CHART                                                                                      \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0' "         \
  "datamodel='gridwit'><datamodel><data id='nerve' expr='1'/></datamodel>"                         \
  "<state id='Wait' gw:x='0' gw:y='0'><transition cond='nerve > 5' target='Go'/></state>"          \
  "<state id='Go' gw:x='0' gw:y='200'><invoke gw:action='move_to(post)'/>"                         \
  "<transition event='done' target='Go'/></state></scxml>"

#define MAP                                                                                        \
  "<map version='1.10' orientation='orthogonal' width='6' height='3' tilewidth='16' "              \
  "tileheight='16' nextlayerid='3' nextobjectid='3'>" TILESET                                      \
  "<layer id='1' name='Collision' width='6' height='3'><data encoding='csv'>"                      \
  "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer><objectgroup id='2' name='Objects'>"          \
  "<object id='1' name='ann' gid='4' x='0' y='16' width='16' height='16'><properties>"             \
  "<property name='behaviour' type='file' value='ann.scxml'/></properties></object>"               \
  "<object id='2' name='post' x='88' y='8'><point/></object></objectgroup></map>"

static GwGui *
start_paused (void)
{
  GwGui *gui;

  gw_test_write ("ann.scxml", CHART);
  gui = start (MAP);
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "ticks", "2");
  return gui;
}

static void
test_behaviour (void)
{
  g_autoptr (GwGui) gui = start_paused ();
  const char *top = gw_gui_get (gui, "top:preview_time");

  gw_gui_click (gui, "edge:Wait>Go");
  gw_gui_fill (gui, "field:Condition", "nerv > 2");
  gw_gui_wait_for (gui, "shown:held-edits", "true");
  gw_gui_move (gui, "held-edits");
  g_assert_cmpstr (gw_gui_get (gui, "top:preview_time"), ==, top);
  gw_assert_contains (gw_gui_get (gui, "text:held-edits"), "ann.scxml is held back: ");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_screenshot (gui, "live-held");

  gw_gui_click (gui, "node:Go");
  gw_gui_click (gui, "held-edits");
  gw_gui_wait_for (gui, "selected-address", "Wait/0");
  gw_gui_fill (gui, "field:Condition", "nerve > 2");
  gw_gui_wait_for (gui, "shown:held-edits", "false");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "3");
  gw_gui_wait_for (gui, "state", "Wait");

  gw_gui_click (gui, "initial_values");
  gw_gui_fill (gui, "variable-value:0", "3");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "state", "Go");
  gw_assert_contains (save (gui, "ann.scxml"), "expr=\"3\"");
}

static void
test_level (void)
{
  g_autoptr (GwGui) gui = start_paused ();
  const char *hash = gw_gui_get (gui, "hash");
  g_autoptr (GBytes) floor = NULL;
  g_autoptr (GBytes) wall = NULL;
  g_autoptr (GBytes) past = NULL;

  gw_gui_click (gui, "cell:2,2");
  gw_gui_key (gui, "b");
  gw_gui_click (gui, "tile:1");
  floor = gw_gui_capture (gui, "cell:3,0", 8);
  gw_gui_drag (gui, "cell:3,0", "cell:3,1");
  g_assert_cmpstr (gw_gui_get (gui, "hash"), !=, hash);
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "hash", hash);
  gw_gui_key (gui, "ctrl+shift+z");
  gw_gui_move (gui, "tile:1");
  wall = gw_gui_capture (gui, "cell:3,0", 8);
  g_assert_false (g_bytes_equal (wall, floor));

  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "ticks", "1");
  past = gw_gui_capture (gui, "cell:3,0", 8);
  g_assert_true (g_bytes_equal (past, floor));

  gw_gui_key (gui, "F10");
  gw_gui_click (gui, "edit_objects_button");
  gw_gui_drag (gui, "object:post", "cell:5,2");
  gw_gui_wait_for (gui, "cell-of:post", "5,2");
  gw_gui_click (gui, "edge:Wait>Go");
  gw_gui_fill (gui, "field:Condition", "true");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "cell-of:ann", "5,2");
  gw_gui_click (gui, "object:ann");
  gw_gui_screenshot (gui, "live-objects");
  g_assert_null (strstr (save (gui, "map.tmx"), "y='8'"));

  gw_gui_key (gui, "ctrl+shift+e");
  gw_gui_wait_for (gui, "shown:watch_chooser", "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/live-edits/behaviour", test_behaviour);
  g_test_add_func ("/live-edits/level", test_level);
  return g_test_run ();
}
