/* The object tools, driven with the mouse and keys, and judged by the files that they save. */

#include "gw-level-test.h"

#define MAP(orientation, width, objects)                                                           \
  "<map version=\"1.10\" orientation=\"" orientation "\" width=\"8\" height=\"8\" "                \
  "tilewidth=\"" width "\" tileheight=\"16\" nextlayerid=\"3\" nextobjectid=\"10\">\n" TILESET     \
  " <objectgroup id=\"1\" name=\"Things\" draworder=\"index\">\n" objects " </objectgroup>\n"      \
  " <objectgroup id=\"2\" name=\"More_things\"/>\n"                                                \
  "</map>\n"
#define SQUARE_MAP(objects) MAP ("orthogonal", "16", objects)

#define ROOM "  <object id=\"1\" name=\"room\" x=\"16\" y=\"16\" width=\"32\" height=\"16\"/>\n"
#define LEVER                                                                                      \
  "  <object id=\"2\" name=\"lever\" gid=\"5\" x=\"64\" y=\"64\" width=\"16\" height=\"16\">\n"    \
  "   <properties>\n"                                                                              \
  "    <property name=\"wire\" type=\"class\" propertytype=\"Wire\">\n"                            \
  "     <properties><property name=\"to\" type=\"object\" value=\"1\"/></properties>\n"            \
  "    </property>\n"                                                                              \
  "   </properties>\n"                                                                             \
  "  </object>\n"
#define FENCE                                                                                      \
  "  <object id=\"3\" name=\"fence\" x=\"16\" y=\"96\">\n"                                         \
  "   <polyline points=\"0,0 64,0 64,16\"/>\n"                                                     \
  "  </object>\n"
#define FURNISHED SQUARE_MAP (ROOM LEVER FENCE)

#define assert_saved(gui, part) gw_assert_contains (save ((gui), "map.tmx"), (part))

static void
drag_holding (GwGui *gui, const char *key, const char *from, const char *to)
{
  gw_gui_hold_key (gui, key, TRUE);
  drag_with (gui, 1, from, to);
  gw_gui_hold_key (gui, key, FALSE);
}

static void
open_menu (GwGui *gui, const char *target)
{
  drag_with (gui, 3, target, target);
}

static void
test_boxes (void)
{
  g_autoptr (GwGui) gui = start (SQUARE_MAP (""));

  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "r");
  drag_with (gui, 1, "pixel:50,34", "pixel:15,14");
  start_drag (gui, 1, "pixel:60,60", "pixel:90,90");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  gw_gui_click (gui, "cell:5,0");
  gw_gui_key (gui, "c");
  drag_holding (gui, "shift", "pixel:64,64", "pixel:96,80");
  gw_gui_key (gui, "e");
  gw_gui_click (gui, "cell:0,6");
  gw_gui_key (gui, "i");
  gw_gui_click (gui, "cell:1,4");
  gw_gui_click (gui, "action:level.snap-objects");
  gw_gui_click (gui, "pixel:101,11");

  assert_saved (gui, "  <object id=\"10\" x=\"16\" y=\"16\" width=\"32\" height=\"16\"/>\n"
                     "  <object id=\"11\" x=\"80\" y=\"0\" width=\"16\" height=\"16\"/>\n"
                     "  <object id=\"12\" x=\"64\" y=\"64\" width=\"32\" height=\"32\">\n"
                     "   <ellipse/>\n  </object>\n"
                     "  <object id=\"13\" x=\"0\" y=\"96\" width=\"96\" height=\"24\">\n"
                     "   <text wrap=\"1\">Text</text>\n  </object>\n"
                     "  <object id=\"14\" x=\"24\" y=\"72\">\n   <point/>\n  </object>\n"
                     "  <object id=\"15\" x=\"101\" y=\"11\">\n");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, SQUARE_MAP (""));
}

static void
test_sprites (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "tool:agent");
  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:1,1");
  gw_gui_wait_for (gui, "text:field:Name", "agent1");
  gw_gui_key (gui, "t x");
  gw_gui_click (gui, "cell:4,0");
  assert_saved (
      gui,
      "  <object id=\"1\" name=\"agent1\" gid=\"5\" x=\"16\" y=\"32\" width=\"16\" "
      "height=\"16\"/>\n"
      "  <object id=\"2\" gid=\"2147483653\" x=\"64\" y=\"16\" width=\"16\" height=\"16\"/>\n");
}

static void
test_lines (void)
{
  g_autoptr (GwGui) gui = start (SQUARE_MAP (""));

  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "p");
  gw_gui_click (gui, "pixel:17,17");
  gw_gui_click (gui, "pixel:47,15");
  gw_gui_click (gui, "pixel:50,30");
  gw_gui_click (gui, "pixel:17,17");

  gw_gui_key (gui, "l");
  gw_gui_click (gui, "cell:3,3");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "cell:5,0");
  gw_gui_double_click (gui, "cell:5,3");
  gw_gui_click (gui, "cell:1,3");
  gw_gui_click (gui, "cell:0,3");
  gw_gui_click (gui, "cell:0,2");
  gw_gui_key (gui, "BackSpace Return");

  const char *map = save (gui, "map.tmx");
  gw_assert_contains (map, "id=\"10\" x=\"16\" y=\"16\">\n   <polygon points=\"0,0 32,0 32,16\"/>");
  gw_assert_contains (map, "name=\"route1\" x=\"88\" y=\"8\">\n   <polyline points=\"0,0 0,48\"/>");
  gw_assert_contains (map, "\"route2\" x=\"24\" y=\"56\">\n   <polyline points=\"0,0 -16,0\"/>");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, SQUARE_MAP (""));
}

static void
test_select (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_wait_for (gui, "references", "2>1");
  drag_with (gui, 1, "pixel:100,5", "pixel:40,60");
  gw_gui_wait_for (gui, "selected-objects", "1 2");
  gw_gui_screenshot (gui, "objects-selected");
  click_holding (gui, "shift", "object:fence");
  click_holding (gui, "ctrl", "object:lever");
  gw_gui_wait_for (gui, "selected-objects", "1 3");

  start_drag (gui, 1, "object:room", "cell:6,6");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "modified", "false");

  drag_with (gui, 1, "object:room", "pixel:62,10");
  gw_gui_key (gui, "Left ctrl+Down");
  assert_saved (gui, "\"room\" x=\"32\" y=\"1\"");
  assert_saved (gui, "\"fence\" x=\"32\" y=\"81\"");
  gw_gui_key (gui, "Delete");
  assert_saved (gui, "\"index\">\n" LEVER " </objectgroup>");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, FURNISHED);
}

static void
test_handles (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:room");
  drag_holding (gui, "shift", "handle:bottom-right", "pixel:82,34");
  assert_saved (gui, "\"room\" x=\"16\" y=\"16\" width=\"64\" height=\"32\"/>");
  drag_holding (gui, "ctrl", "handle:rotate", "pixel:8,35");
  assert_saved (gui, "\"room\" x=\"64\" y=\"0\" width=\"64\" height=\"32\" rotation=\"90\"/>");
  drag_with (gui, 1, "handle:right", "pixel:48,82");
  assert_saved (gui, "\"room\" x=\"64\" y=\"0\" width=\"80\" height=\"32\" rotation=\"90\"/>");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  click_holding (gui, "shift", "object:fence");
  drag_with (gui, 1, "handle:right", "pixel:49,64");
  assert_saved (gui, "\"room\" x=\"16\" y=\"16\" width=\"16\" height=\"16\"/>");
  assert_saved (gui, "points=\"0,0 32,0 32,16\"");
}

static void
test_points (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "o");
  gw_gui_click (gui, "pixel:30,96");
  drag_with (gui, 1, "pixel:48,96", "pixel:49,79");
  assert_saved (gui, "<polyline points=\"0,0 32,-16 64,0 64,16\"/>");
  gw_gui_screenshot (gui, "objects-points");

  drag_with (gui, 1, "pixel:100,88", "pixel:72,120");
  gw_gui_key (gui, "Right");
  gw_gui_click (gui, "label:Close Line");
  assert_saved (gui, "<polygon points=\"0,0 32,-16 80,0 80,16\"/>");
  gw_gui_key (gui, "Delete");
  assert_saved (gui, "<polyline points=\"0,0 32,-16\"/>");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, FURNISHED);
}

static void
test_commands (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:lever");
  gw_gui_key (gui, "x z End");
  assert_saved (gui, "\"index\">\n  <object id=\"2\" name=\"lever\" gid=\"2147483653\" x=\"64\" "
                     "y=\"48\" width=\"16\" height=\"16\" rotation=\"90\">");
  gw_gui_key (gui, "ctrl+a ctrl+d");
  gw_gui_wait_for (gui, "selected-objects", "10 11 12");
  gw_gui_wait_for (gui, "references", "2>1 10>11");

  gw_gui_key (gui, "ctrl+shift+a");
  open_menu (gui, "object:room");
  gw_gui_wait_for_target (gui, "label:Duplicate");
  gw_gui_screenshot (gui, "objects-menu");
  pick (gui, "label:Move to Layer", "GtkPopoverMenu > label:More_things");
  assert_saved (gui, "\"More_things\">\n  <object id=\"11\" name=\"room\"");
}

static void
test_keys_after_submenu (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:room");
  pick (gui, "map-menu", "GtkPopoverMenu > label:Objects");
  gw_gui_click (gui, "label:Duplicate");
  gw_gui_wait_for (gui, "selected-objects", "10");
  gw_gui_key (gui, "ctrl+d");
  gw_gui_wait_for (gui, "selected-objects", "11");
}

static void
test_pick_reference (void)
{
  g_autoptr (GwGui) gui = start (SQUARE_MAP (
      ROOM FENCE
      "  <object id=\"4\" name=\"key\" x=\"80\" y=\"32\" width=\"16\" height=\"16\">\n"
      "   <properties><property name=\"opens\" type=\"object\" value=\"0\"/></properties>\n"
      "  </object>\n"));

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:key");
  pick (gui, "choose:opens", "object:room");
  gw_gui_wait_for (gui, "references", "4>1");
  gw_gui_wait_for (gui, "selected-objects", "4");
  assert_saved (gui, "<property name=\"opens\" type=\"object\" value=\"1\"/>");

  gw_gui_click (gui, "choose:opens");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "object:fence");
  gw_gui_wait_for (gui, "selected-objects", "3");
  gw_gui_wait_for (gui, "references", "4>1");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "references", "");
}

static void
test_route_name (void)
{
  g_autoptr (GwGui) gui = start (SQUARE_MAP (FENCE));

  gw_gui_click (gui, "tool:select");

  g_autoptr (GBytes) start_named = gw_gui_capture (gui, "pixel:16,93", 4);
  g_autoptr (GBytes) middle_named = gw_gui_capture (gui, "pixel:48,93", 4);

  pick (gui, "map-menu", "label:Show Names");
  gw_gui_wait_for (gui, "shown:GtkPopoverMenu", "false");

  g_autoptr (GBytes) start_bare = gw_gui_capture (gui, "pixel:16,93", 4);
  g_autoptr (GBytes) middle_bare = gw_gui_capture (gui, "pixel:48,93", 4);

  g_assert_true (g_bytes_equal (start_named, start_bare));
  g_assert_false (g_bytes_equal (middle_named, middle_bare));
}

static void
test_clipboard (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:room");
  click_holding (gui, "shift", "object:lever");
  gw_gui_key (gui, "ctrl+x");
  assert_saved (gui, "\"index\">\n" FENCE);

  gw_gui_activate (gui, "open-path", gw_test_write ("far/other.tmx", MAP_START GROUND "</map>\n"));
  gw_gui_wait_for (gui, "page", "far/other.tmx");
  gw_gui_click (gui, "tool:select");
  gw_gui_move (gui, "pixel:33,25");
  gw_gui_key (gui, "ctrl+v");

  const char *map = save (gui, "far/other.tmx");
  gw_assert_contains (map, "<tileset firstgid=\"2\" source=\"../tiles.tsx\"/>");
  gw_assert_contains (map, "<object id=\"1\" name=\"room\" x=\"0\" y=\"0\"");
  gw_assert_contains (map, "<object id=\"2\" name=\"lever\" gid=\"6\" x=\"48\" y=\"48\"");
}

static void
test_templates (void)
{
  g_autoptr (GwGui) gui = start (FURNISHED);

  gw_gui_click (gui, "tool:select");
  open_menu (gui, "object:room");
  gw_gui_click (gui, "label:Save as Template…");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_wait_for_target (gui, "label:room.tx");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "modified", "true");
  assert_saved (gui, "<object id=\"1\" template=\"room.tx\" x=\"16\" y=\"16\"/>");
  gw_assert_contains (gw_test_read (gw_test_path ("room.tx")),
                      "<template>\n <object name=\"room\" width=\"32\" height=\"16\"/>\n");

  gw_test_write ("mark.tx", "<template><object name=\"mark\"><point/></object></template>");
  gw_gui_key (gui, "v");
  gw_gui_click (gui, "pixel:97,25");
  gw_gui_click (gui, "type:mark");
  gw_gui_click (gui, "pixel:111,63");
  assert_saved (gui, "  <object id=\"10\" template=\"room.tx\" x=\"80\" y=\"16\"/>\n"
                     "  <object id=\"11\" template=\"mark.tx\" x=\"112\" y=\"64\"/>\n");

  gw_gui_key (gui, "s");
  open_menu (gui, "pixel:97,25");
  gw_gui_click (gui, "label:Detach from Type");
  assert_saved (gui,
                "<object id=\"10\" name=\"room\" x=\"80\" y=\"16\" width=\"32\" height=\"16\"/>");
}

/* Cell (x, y) has its top corner at pixel (128 + 16x - 16y, 8x + 8y), and is stored as 16 units. */
static void
test_isometric (void)
{
  g_autoptr (GwGui) gui = start (MAP ("isometric", "32", ""));

  gw_gui_click (gui, "tool:select");
  gw_gui_key (gui, "r");
  drag_with (gui, 1, "pixel:128,16", "pixel:144,40");
  assert_saved (gui, "x=\"16\" y=\"16\" width=\"32\" height=\"16\"/>");
  gw_gui_key (gui, "s");
  drag_with (gui, 1, "cell:1,1", "cell:2,4");
  drag_with (gui, 1, "handle:bottom-right", "pixel:96,97");
  assert_saved (gui, "x=\"32\" y=\"64\" width=\"48\" height=\"48\"/>");
  gw_gui_screenshot (gui, "objects-isometric");

  gw_gui_click (gui, "tool:insert-tile");
  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:5,1");
  assert_saved (gui, "gid=\"5\" x=\"96\" y=\"32\"");
}

static void
test_walls (void)
{
  g_autoptr (GwGui) gui = start (MAP_START " <objectgroup id=\"1\" name=\"Collision\">\n" ROOM
                                           " </objectgroup>\n</map>\n");

  gw_gui_click (gui, "tool:path");
  gw_gui_drag (gui, "cell:0,3", "cell:5,3");
  pick (gui, "field:Directions", "label:Four");
  gw_gui_wait_for (gui, "path-cost", "5");
  gw_gui_click (gui, "tool:select");
  drag_with (gui, 1, "cell:1,1", "cell:1,3");
  gw_gui_wait_for (gui, "path-cost", "7");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/objects/boxes", test_boxes);
  g_test_add_func ("/objects/sprites", test_sprites);
  g_test_add_func ("/objects/lines", test_lines);
  g_test_add_func ("/objects/select", test_select);
  g_test_add_func ("/objects/handles", test_handles);
  g_test_add_func ("/objects/points", test_points);
  g_test_add_func ("/objects/commands", test_commands);
  g_test_add_func ("/objects/keys-after-submenu", test_keys_after_submenu);
  g_test_add_func ("/objects/pick-reference", test_pick_reference);
  g_test_add_func ("/objects/route-name", test_route_name);
  g_test_add_func ("/objects/clipboard", test_clipboard);
  g_test_add_func ("/objects/templates", test_templates);
  g_test_add_func ("/objects/isometric", test_isometric);
  g_test_add_func ("/objects/walls", test_walls);
  return g_test_run ();
}
