/* The level page, driven with the mouse and keys, and judged by the files that it saves. */

#include "gw-level-test.h"

static void
test_stamp (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tile:4");
  gw_gui_wait_for (gui, "tool", "stamp");
  drag_with (gui, 1, "cell:0,0", "cell:5,0");
  click_holding (gui, "shift", "cell:2,3");
  assert_tiles (gui, "5,5,5,5,5,5, 1,1,1,1,5,1, 1,1,1,5,1,1, 1,1,5,1,1,1");

  gw_gui_key (gui, "ctrl+z");
  assert_tiles (gui, "5,5,5,5,5,5, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");
  gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, PLAIN_MAP);
}

static void
test_cancel (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tile:4");
  start_drag (gui, 1, "cell:0,0", "cell:3,0");
  gw_gui_key (gui, "Escape");
  gw_gui_move (gui, "cell:3,3");
  gw_gui_release (gui, 1);
  gw_gui_click (gui, "cell:5,3");
  assert_tiles (gui, "1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,5");
}

static void
test_block_stamp (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_drag (gui, "tile:1", "tile:10");
  gw_gui_click (gui, "cell:1,1");
  drag_with (gui, 3, "cell:1,1", "cell:2,1");
  gw_gui_click (gui, "cell:5,3");
  /* Half of this one hangs over the edge. */
  gw_gui_click (gui, "cell:0,3");
  assert_tiles (gui, "2,3,1,1,1,1, 10,11,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,11,1");
}

/* TMX adds 2^31 for a horizontal flip, 2^30 for a vertical and 2^29 for a diagonal one. */
static void
test_turn_stamp (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_drag (gui, "tile:1", "tile:2");
  gw_gui_key (gui, "x");
  gw_gui_click (gui, "cell:1,0");
  gw_gui_key (gui, "x y");
  gw_gui_click (gui, "cell:1,1");
  gw_gui_key (gui, "y z");
  gw_gui_click (gui, "cell:5,3");
  gw_gui_key (gui, "shift+z shift+z");
  gw_gui_click (gui, "cell:4,3");
  assert_tiles (gui, "2147483651,2147483650,1,1,1,1, 1073741826,1073741827,1,1,1,1, "
                     "1,1,1,1,1610612739,2684354562, 1,1,1,1,1610612738,2684354563");
}

static void
test_erase_and_fill (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tool:eraser");
  drag_with (gui, 1, "cell:0,3", "cell:3,0");
  drag_with (gui, 3, "cell:4,2", "cell:5,3");
  gw_gui_key (gui, "f");
  gw_gui_click (gui, "tile:6");
  gw_gui_wait_for (gui, "tool", "fill");
  gw_gui_click (gui, "cell:0,0");
  assert_tiles (gui, "7,7,7,0,1,1, 7,7,0,1,1,1, 7,0,1,1,0,0, 0,1,1,1,0,0");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  assert_tiles (gui, PLAIN_TILES);
}

static void
test_refusals (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tool:stamp");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_wait_for (gui, "message", "Choose a tile in the Tiles panel first");

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "lock:Ground");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_wait_for (gui, "message", "The layer “Ground” is locked");
  gw_assert_contains (save (gui, "map.tmx"), "locked=\"1\"");

  gw_gui_key (gui, "ctrl+l ctrl+h");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_wait_for (gui, "message", "The layer “Ground” is hidden");
  gw_assert_contains (save (gui, "map.tmx"), "visible=\"0\"");

  gw_gui_click (gui, "hide:Ground");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, PLAIN_MAP);
}

static void
keep_layer_name (GwGui *gui)
{
  gw_gui_wait_for_target (gui, "layer-name");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_type (gui, "Dropped");
  gw_gui_screenshot (gui, "level-layer-name");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:layer-name", "false");
}

static void
test_layers (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  pick (gui, "add-layer", "label:Tile Layer");
  keep_layer_name (gui);
  gw_gui_double_click (gui, "layer:Tile Layer 1");
  gw_gui_fill (gui, "layer-name", "Walls & <Doors>");
  gw_gui_wait_for (gui, "layer", "Walls & <Doors>");

  pick (gui, "add-layer", "label:Object Layer");
  keep_layer_name (gui);
  gw_gui_wait_for (gui, "layer", "Object Layer 1");
  gw_gui_click (gui, "tile:4");
  gw_gui_wait_for (gui, "layer", "Walls & <Doors>");
  gw_gui_click (gui, "cell:1,0");
  assert_tiles (gui, PLAIN_TILES);

  pick (gui, "layer-menu", "label:Lower");
  assert_tiles (gui, "0,5,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0");

  gw_gui_click (gui, "layer:Ground");
  pick (gui, "layer-menu", "label:Delete");
  g_assert_null (strstr (save (gui, "map.tmx"), "Ground"));

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, PLAIN_MAP);
}

static void
turn_wheel (GwGui *gui, int button)
{
  gw_gui_press (gui, button);
  gw_gui_release (gui, button);
}

static void
click_in_place (GwGui *gui)
{
  gw_gui_press (gui, 1);
  gw_gui_release (gui, 1);
}

static void
test_zoom (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tile:4");
  const char *fitted = gw_gui_get (gui, "zoom");
  gw_gui_key (gui, "ctrl+0");
  gw_gui_wait_for (gui, "zoom", "1");
  gw_gui_click (gui, "cell:0,0");

  /* The cell under the pointer stays there. */
  gw_gui_move (gui, "cell:4,1");
  gw_gui_hold_key (gui, "ctrl", TRUE);
  for (int i = 0; i < 8; i++)
    turn_wheel (gui, 4);
  gw_gui_hold_key (gui, "ctrl", FALSE);
  gw_gui_wait_for (gui, "zoom", "16");
  click_in_place (gui);

  /* Panning takes the grabbed cell along, and paints nothing. */
  drag_with (gui, 2, "cell:4,2", "cell:3,1");
  click_in_place (gui);
  gw_gui_hold_key (gui, "space", TRUE);
  drag_with (gui, 1, "cell:3,3", "cell:4,2");
  gw_gui_hold_key (gui, "space", FALSE);
  click_in_place (gui);

  gw_gui_key (gui, "ctrl+minus");
  gw_gui_wait_for (gui, "zoom", "12");
  gw_gui_click (gui, "cell:0,3");
  gw_gui_key (gui, "ctrl+slash");
  gw_gui_wait_for (gui, "zoom", fitted);
  assert_tiles (gui, "5,1,1,1,1,1, 1,1,1,1,5,1, 1,1,1,1,5,1, 5,1,1,5,1,1");
}

static void
test_path (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tool:path");
  gw_gui_drag (gui, "cell:0,0", "cell:5,1");
  gw_gui_wait_for (gui, "path-cost", "5.41");
  pick (gui, "field:Directions", "label:Four");
  gw_gui_wait_for (gui, "path-cost", "6");
  gw_gui_drag (gui, "cell:5,1", "cell:5,0");
  gw_gui_wait_for (gui, "path-cost", "5");

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "field:Solid");
  start_drag (gui, 1, "cell:2,0", "cell:2,1");
  gw_gui_wait_for (gui, "path-cost", "9");
  gw_gui_move (gui, "cell:2,3");
  gw_gui_wait_for (gui, "path-cost", "none");
  gw_gui_release (gui, 1);
  gw_gui_screenshot (gui, "level-no-way");
  gw_assert_contains (save (gui, "tiles.tsx"),
                      "<property name=\"solid\" type=\"bool\" value=\"true\"/>");

  gw_gui_click (gui, "field:Solid");
  gw_gui_fill (gui, "field:Cost", "2.5");
  gw_gui_wait_for (gui, "path-cost", "6.5");
  gw_assert_contains (save (gui, "tiles.tsx"),
                      "<property name=\"cost\" type=\"float\" value=\"2.5\"/>");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "path-cost", "5");
  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "shift+k");
  gw_gui_wait_for (gui, "path-cost", "none");
}

static void
test_agent_size (void)
{
  g_autoptr (GwGui) gui = start_example (NULL);

  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_click (gui, "object:guard");
  gw_gui_fill (gui, "field:Size", "7");
  gw_gui_wait_for_target (gui, "label:Problems (1)");
  gw_gui_screenshot (gui, "level-agent-size");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "“guard” is 7 cells wide");
  gw_assert_contains (save (gui, "guard/courtyard.tmx"),
                      "<property name=\"size\" type=\"int\" value=\"7\"/>");
  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "problems", "0");
}

static void
test_agent (void)
{
  g_autoptr (GwGui) gui = start_example (NULL);

  gw_gui_click (gui, "object:treasure");
  pick (gui, "pick:Behaviour", "label:guard.scxml");
  gw_gui_fill (gui, "field:Speed", "1.25");
  pick (gui, "field:Route", "label:wall_walk");
  gw_gui_fill (gui, "field:health", "37");
  pick (gui, "field:called", "label:true");

  const char *map = strstr (save (gui, "guard/courtyard.tmx"), "\"treasure\"");
  g_autofree char *object = g_strndup (map, strstr (map, "</object>") - map);
  gw_assert_contains (object, "<property name=\"behaviour\" type=\"file\" value=\"guard.scxml\"/>");
  gw_assert_contains (object, "<property name=\"speed\" type=\"float\" value=\"1.25\"/>");
  gw_assert_contains (object, "<property name=\"route\" type=\"object\" value=\"2\"/>");
  gw_assert_contains (object, "<property name=\"health\" type=\"float\" value=\"37\"/>");
  gw_assert_contains (object, "<property name=\"called\" type=\"bool\" value=\"true\"/>");

  gw_gui_click (gui, "field:health");
  gw_gui_key (gui, "ctrl+a BackSpace Return");
  g_assert_null (strstr (save (gui, "guard/courtyard.tmx"), "value=\"37\""));

  gw_gui_fill (gui, "field:Behaviour", "absent.scxml");
  gw_gui_wait_for_target (gui, "problem:Behaviour");
  gw_assert_contains (gw_gui_get (gui, "text:problem:Behaviour"), "absent.scxml");
  gw_gui_wait_for_target (gui, "field:called");
}

static void
test_preview (void)
{
  g_autoptr (GwGui) gui = start_example (NULL);

  gw_gui_click (gui, "object:guard");
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_wait_for (gui, "text:field:Name", "guard");
  gw_gui_key (gui, "b");
  gw_gui_wait_for (gui, "tool", "stamp");

  for (int i = 0; i < 20; i++)
    gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "state", "Patrol");
  gw_gui_screenshot (gui, "level-preview");

  gw_gui_click (gui, "object:intruder");
  gw_gui_wait_for_target (gui, "right-pane > label:intruder.scxml");
  g_assert_cmpstr (gw_gui_get (gui, "state"), !=, "Patrol");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_other_properties (void)
{
  g_autoptr (GwGui) gui =
      start (MAP_START TILESET GROUND
             " <objectgroup id=\"2\">\n"
             "  <object id=\"1\" name=\"door\" x=\"16\" y=\"16\" width=\"16\" height=\"16\">\n"
             "   <properties><property name=\"keys\" type=\"int\" value=\"1\"/></properties>\n"
             "  </object>\n"
             " </objectgroup>\n</map>\n");

  gw_gui_click (gui, "object:door");
  gw_gui_fill (gui, "field:keys", "2.5");
  gw_gui_wait_for (gui, "text:problem:keys", "Type a whole number");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_fill (gui, "field:keys", "3");
  gw_assert_contains (save (gui, "map.tmx"), "name=\"keys\" type=\"int\" value=\"3\"");
}

/* A copy of the library has no plugins beside it. */
static void
test_without_plugins (void)
{
  g_autofree char *variable = g_strconcat ("LD_LIBRARY_PATH=", gw_test_path ("lib"), NULL);

  gw_test_copy (GW_LIBRARY, "lib/libgridwit.so.0");
  g_autoptr (GwGui) gui = start_example ((const char *[]){ variable, NULL });

  gw_gui_click (gui, "tool:path");
  gw_gui_click (gui, "list-probes");
  gw_gui_click (gui, "action:level.add-probe");
  gw_gui_wait_for (gui, "probes", "probe1 · No pathfinder is loaded");
  gw_gui_wait_for (gui, "path-cost", "none");

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:guard");
  gw_gui_fill (gui, "field:Sight", "9");
  gw_gui_screenshot (gui, "level-without-plugins");

  const char *map = strstr (save (gui, "guard/courtyard.tmx"), "name=\"guard\"");
  g_autofree char *object = g_strndup (map, strstr (map, "</object>") - map);
  gw_assert_contains (object, "name=\"behaviour\" type=\"file\" value=\"guard.scxml\"");
  gw_assert_contains (object, "name=\"route\" type=\"object\"");
  gw_assert_contains (object, "name=\"sight\" type=\"float\" value=\"9\"");
}

static void
choose_file (GwGui *gui, const char *name)
{
  pick (gui, "add-tileset", "label:Tileset or Image File…");
  gw_gui_choose_path (gui, name);
}

static void
test_add_tileset (void)
{
  copy_sheet ("art/cave.png");
  g_autoptr (GwGui) gui = start (MAP_START GROUND "</map>\n");

  choose_file (gui, gw_test_path ("tiles.tsx"));
  gw_gui_wait_for_target (gui, "tile:31");

  choose_file (gui, gw_test_path ("art/cave.png"));
  gw_gui_fill (gui, "tile-width", "32");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_click (gui, "tile:2");
  gw_gui_click (gui, "cell:0,0");

  gw_assert_contains (save (gui, "map.tmx"), "source=\"cave.tsx\"");
  gw_assert_contains (save (gui, "cave.tsx"), "tilewidth=\"32\" tileheight=\"16\"");
  gw_assert_contains (save (gui, "cave.tsx"), "source=\"art/cave.png\"");
  /* The map already used gid 1, so the two tilesets start at 2 and 34. */
  assert_tiles (gui, "36,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");
}

static void
test_missing_image (void)
{
  gw_test_write ("tiles.tsx", TILES);
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("map.tmx", PLAIN_MAP), NULL);

  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "tiles.png");
  gw_gui_click (gui, "tile:9");
  gw_gui_click (gui, "cell:5,0");
  gw_gui_screenshot (gui, "level-missing-image");
  assert_tiles (gui, "1,1,1,1,1,10, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");
}

static void
test_damaged_map (void)
{
  g_autoptr (GwGui) gui =
      start (MAP_START TILESET " <layer name=\"&lt;b\" width=\"6\" height=\"4\">\n"
                               "  <data encoding=\"csv\">1,1</data>\n </layer>\n</map>\n");

  gw_gui_wait_for_target (
      gui, "label:map.tmx:4: the tile data has 2 cells, but the layer’s size asks for 24");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/level/stamp", test_stamp);
  g_test_add_func ("/level/cancel", test_cancel);
  g_test_add_func ("/level/block-stamp", test_block_stamp);
  g_test_add_func ("/level/turn-stamp", test_turn_stamp);
  g_test_add_func ("/level/erase-and-fill", test_erase_and_fill);
  g_test_add_func ("/level/refusals", test_refusals);
  g_test_add_func ("/level/layers", test_layers);
  g_test_add_func ("/level/zoom", test_zoom);
  g_test_add_func ("/level/path", test_path);
  g_test_add_func ("/level/agent", test_agent);
  g_test_add_func ("/level/agent-size", test_agent_size);
  g_test_add_func ("/level/preview", test_preview);
  g_test_add_func ("/level/other-properties", test_other_properties);
  g_test_add_func ("/level/without-plugins", test_without_plugins);
  g_test_add_func ("/level/add-tileset", test_add_tileset);
  g_test_add_func ("/level/missing-image", test_missing_image);
  g_test_add_func ("/level/damaged-map", test_damaged_map);
  return g_test_run ();
}
