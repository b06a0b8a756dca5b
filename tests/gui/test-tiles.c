/* The tile tools, driven with the mouse and keys, and judged by the cells that are saved. */

#include "gw-level-test.h"

#define MAP_OF(grid, tilesets, cells)                                                              \
  "<map " grid " width=\"6\" height=\"4\" tilewidth=\"16\" tileheight=\"16\">\n" tilesets          \
  " <layer name=\"Ground\" width=\"6\" height=\"4\">\n"                                            \
  "  <data encoding=\"csv\">\n" cells "\n</data>\n </layer>\n</map>\n"

#define ORTHOGONAL "orientation=\"orthogonal\""
#define HEXAGONAL                                                                                  \
  "orientation=\"hexagonal\" hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\""
#define EMBEDDED                                                                                   \
  "<tileset firstgid=\"1\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"8\" columns=\"8\">"      \
  "<image source=\"tiles.png\"/><tile id=\"2\" probability=\"0\"/></tileset>"
#define EMPTY "0,0,0,0,0,0,\n0,0,0,0,0,0,\n0,0,0,0,0,0,\n0,0,0,0,0,0"
#define ISLANDS "2,2,1,1,1,2,\n2,1,1,1,1,1,\n1,1,3,4,1,1,\n1,1,1,1,1,2"

static void
drag_holding (GwGui *gui, const char *key, const char *from, const char *to)
{
  gw_gui_hold_key (gui, key, TRUE);
  drag_with (gui, 1, from, to);
  gw_gui_hold_key (gui, key, FALSE);
}

static void
test_shapes (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_drag (gui, "tile:1", "tile:2");
  gw_gui_key (gui, "p");
  drag_with (gui, 1, "cell:5,1", "cell:3,0");
  drag_holding (gui, "shift", "cell:0,3", "cell:4,2");
  assert_tiles (gui, "1,1,1,2,3,2, 1,1,1,2,3,2, 2,3,1,1,1,1, 2,3,1,1,1,1");

  gw_gui_key (gui, "ctrl+z ctrl+z");
  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "shape:ellipse");
  start_drag (gui, 1, "cell:5,0", "cell:4,3");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  start_drag (gui, 1, "cell:0,0", "cell:3,3");
  gw_gui_screenshot (gui, "tiles-ellipse");
  gw_gui_release (gui, 1);
  assert_tiles (gui, "1,5,5,1,1,1, 5,5,5,5,1,1, 5,5,5,5,1,1, 1,5,5,1,1,1");
}

/* The odds that one of two tiles is missing from 24 cells are one in eight million. */
static void
test_random (void)
{
  g_autoptr (GwGui) gui = start (MAP_OF (ORTHOGONAL, EMBEDDED, EMPTY));

  gw_gui_drag (gui, "tile:1", "tile:3");
  gw_gui_key (gui, "d f");
  gw_gui_click (gui, "cell:2,2");

  g_autofree char *cells = get_tiles (save (gui, "map.tmx"));
  g_assert_cmpuint (strspn (cells, "24, "), ==, strlen (cells));
  g_assert_true (strchr (cells, '2') != NULL && strchr (cells, '4') != NULL);
}

static void
test_select (void)
{
  g_autoptr (GwGui) gui = start (MAP_OF (ORTHOGONAL, TILESET, ISLANDS));

  gw_gui_click (gui, "tool:same-tile");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_wait_for (gui, "selected-cells", "5");
  gw_gui_key (gui, "w");
  click_holding (gui, "ctrl", "cell:1,0");
  gw_gui_wait_for (gui, "selected-cells", "2");
  gw_gui_key (gui, "r");
  drag_holding (gui, "shift", "cell:0,3", "cell:1,2");
  gw_gui_screenshot (gui, "tiles-selection");
  gw_gui_key (gui, "ctrl+i");
  gw_gui_wait_for (gui, "selected-cells", "18");
  gw_gui_key (gui, "ctrl+i");

  /* Painting stays within it. */
  gw_gui_click (gui, "tile:6");
  drag_with (gui, 1, "cell:0,3", "cell:5,3");
  assert_tiles (gui, "2,2,1,1,1,2, 2,1,1,1,1,1, 1,1,3,4,1,1, 7,7,1,1,1,7");
  gw_gui_key (gui, "f");
  gw_gui_click (gui, "cell:0,2");
  assert_tiles (gui, "2,2,1,1,1,2, 2,1,1,1,1,1, 7,7,3,4,1,1, 7,7,1,1,1,7");
  gw_gui_key (gui, "Delete");
  assert_tiles (gui, "2,2,1,1,1,0, 2,1,1,1,1,1, 0,0,3,4,1,1, 0,0,1,1,1,0");

  gw_gui_key (gui, "ctrl+a");
  gw_gui_wait_for (gui, "selected-cells", "24");
  gw_gui_key (gui, "ctrl+shift+a");
  gw_gui_wait_for (gui, "selected-cells", "0");
}

static void
test_move (void)
{
  const char *map = MAP_OF (ORTHOGONAL, TILESET, ISLANDS);
  g_autoptr (GwGui) gui = start (map);

  gw_gui_key (gui, "r");
  drag_with (gui, 1, "cell:2,2", "cell:3,2");
  start_drag (gui, 1, "cell:2,2", "cell:0,0");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  drag_with (gui, 1, "cell:3,2", "cell:4,2");
  assert_tiles (gui, "2,2,1,1,1,2, 2,1,1,1,1,1, 1,1,0,3,4,1, 1,1,1,1,1,2");

  gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, map);
}

static void
test_clipboard (void)
{
  const char *other =
      gw_test_write ("far/other.tmx",
                     MAP_OF (ORTHOGONAL, " <tileset firstgid=\"1\" source=\"own.tsx\"/>\n", EMPTY));
  gw_test_write ("far/own.tsx", TILES);
  copy_sheet ("far/tiles.png");
  g_autoptr (GwGui) gui = start (MAP_OF (ORTHOGONAL, TILESET, ISLANDS));

  gw_gui_key (gui, "r");
  drag_with (gui, 1, "cell:2,2", "cell:3,2");
  gw_gui_key (gui, "ctrl+x ctrl+v");
  gw_gui_wait_for (gui, "tool", "stamp");
  gw_gui_click (gui, "cell:3,0");
  assert_tiles (gui, "2,2,3,4,1,2, 2,1,1,1,1,1, 1,1,0,0,1,1, 1,1,1,1,1,2");

  gw_gui_activate (gui, "open-path", other);
  gw_gui_wait_for (gui, "tool", "select");
  gw_gui_click (gui, "cell:5,3");
  gw_gui_key (gui, "ctrl+v");
  gw_gui_wait_for (gui, "tool", "stamp");
  gw_gui_click (gui, "cell:1,0");

  const char *map = save (gui, "far/other.tmx");
  gw_assert_contains (map, "<tileset firstgid=\"33\" source=\"../tiles.tsx\"/>");
  gw_assert_contains (map, "\n35,36,0,0,0,0,\n");
}

static void
test_paste_embedded (void)
{
  const char *other = gw_test_write ("far/other.tmx", MAP_OF (ORTHOGONAL, "", EMPTY));
  g_autoptr (GwGui) gui = start (MAP_OF (ORTHOGONAL, EMBEDDED, ISLANDS));

  gw_gui_key (gui, "ctrl+a ctrl+c");
  gw_gui_activate (gui, "open-path", other);
  gw_gui_wait_for (gui, "selected-cells", "0");
  gw_gui_click (gui, "cell:5,3");
  for (int i = 0; i < 2; i++)
    {
      gw_gui_key (gui, "e ctrl+v");
      gw_gui_wait_for (gui, "tool", "stamp");
    }
  gw_gui_click (gui, "cell:3,2");

  const char *map = save (gui, "far/other.tmx");
  gw_assert_contains (map, "<image source=\"../tiles.png\"/>");
  gw_assert_contains (map, ISLANDS);
  g_assert_true (strstr (map, "<tileset") == g_strrstr (map, "<tileset"));
}

static void
test_shifted_layer (void)
{
  g_autoptr (GString) map = g_string_new (PLAIN_MAP);
  g_string_replace (map, "name=\"Ground\"", "name=\"Ground\" offsetx=\"16\" offsety=\"16\"", 1);
  g_autoptr (GwGui) gui = start (map->str);

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "pixel:56,40");
  gw_gui_key (gui, "w");
  gw_gui_click (gui, "pixel:56,40");
  gw_gui_move (gui, "pixel:24,24");
  gw_gui_screenshot (gui, "tiles-shifted");
  gw_gui_wait_for (gui, "selected-cells", "1");
  assert_tiles (gui, "1,1,1,1,1,1, 1,1,5,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");
}

/* The odd rows are pushed to the right, so 0,1 lies below and to the right of 0,0. */
static void
test_hexagons (void)
{
  g_autoptr (GwGui) gui = start (MAP_OF (HEXAGONAL, TILESET, EMPTY));

  gw_gui_drag (gui, "tile:1", "tile:9");
  gw_gui_click (gui, "cell:0,1");
  gw_gui_click (gui, "cell:2,2");
  gw_gui_move (gui, "cell:4,2");
  gw_gui_screenshot (gui, "tiles-hexagons");
  assert_tiles (gui, "2,0,0,0,0,0, 10,2,0,0,0,0, 0,0,10,0,0,0, 0,0,0,0,0,0");

  /* A sixth of a turn adds 2^29. */
  gw_gui_key (gui, "ctrl+z ctrl+z z");
  gw_gui_click (gui, "cell:2,2");
  g_autofree char *cells = get_tiles (save (gui, "map.tmx"));
  gw_assert_contains (cells, "536870914,0,0,0, 0,0,536870922,");

  gw_gui_key (gui, "ctrl+z z z z z z");
  gw_gui_click (gui, "cell:0,1");
  assert_tiles (gui, "2,0,0,0,0,0, 10,0,0,0,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0");
}

static void
test_infinite (void)
{
  g_autoptr (GwGui) gui =
      start ("<map orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"16\" "
             "tileheight=\"16\" infinite=\"1\">\n"
             " <editorsettings><chunksize width=\"4\" height=\"4\"/></editorsettings>\n" TILESET
             " <layer name=\"Ground\" width=\"2\" height=\"2\"><data encoding=\"csv\">\n"
             "  <chunk x=\"0\" y=\"0\" width=\"4\" height=\"4\">"
             "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</chunk>\n </data></layer>\n</map>\n");

  gw_gui_click (gui, "tile:4");
  gw_gui_key (gui, "ctrl+0 f");
  gw_gui_click (gui, "cell:-3,1");
  gw_gui_wait_for (gui, "message", "This area has no end. Select the part to fill.");
  gw_gui_key (gui, "b");
  drag_with (gui, 1, "cell:-4,1", "cell:-1,1");
  gw_gui_click (gui, "tile:6");
  gw_gui_key (gui, "f");
  gw_gui_click (gui, "cell:-3,3");
  gw_assert_contains (save (gui, "map.tmx"), "<chunk x=\"-4\" y=\"0\" width=\"4\" height=\"4\">\n"
                                             "0,0,0,0,\n5,5,5,5,\n7,7,7,7,\n7,7,7,7\n");
}

/* The expected tiles are read off the sheet, data/art/terrain.png. */
static void
test_terrain (void)
{
  gw_test_copy (gw_test_source ("data/art/terrain.png"), "terrain.png");
  gw_test_copy (gw_test_source ("data/art/terrain.tsx"), "terrain.tsx");
  g_autoptr (GwGui) gui =
      start (MAP_OF (ORTHOGONAL, " <tileset firstgid=\"1\" source=\"terrain.tsx\"/>\n", EMPTY));

  gw_gui_key (gui, "t");
  gw_gui_click (gui, "terrain_menu");
  gw_gui_screenshot (gui, "tiles-terrains");
  gw_gui_click (gui, "terrain:Wall/Wall");
  start_drag (gui, 1, "cell:0,0", "cell:2,0");
  gw_gui_move (gui, "cell:2,2");
  gw_gui_release (gui, 1);
  assert_tiles (gui, "129,130,107,0,0,0, 0,0,116,0,0,0, 0,0,124,0,0,0, 0,0,0,0,0,0");

  gw_gui_key (gui, "ctrl+z");
  pick (gui, "terrain_menu", "terrain:Ground/Grass");
  drag_holding (gui, "ctrl", "cell:1,1", "cell:4,2");
  pick (gui, "terrain_menu", "terrain:Ground/Dirt");
  gw_gui_move (gui, "pixel:47,31");
  gw_gui_screenshot (gui, "tiles-terrain-ghost");
  gw_gui_click (gui, "pixel:47,31");

  g_autofree char *cells = get_tiles (save (gui, "map.tmx"));
  g_assert_true (g_regex_match_simple ("^\\S+ \\d+,\\d+,9,11,\\S+ \\d+,\\d+,25,27,", cells, 0, 0));

  gw_gui_right_click (gui, "pixel:34,18");
  gw_gui_wait_for (gui, "text:terrain_name", "Grass");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tiles/shapes", test_shapes);
  g_test_add_func ("/tiles/random", test_random);
  g_test_add_func ("/tiles/select", test_select);
  g_test_add_func ("/tiles/move", test_move);
  g_test_add_func ("/tiles/clipboard", test_clipboard);
  g_test_add_func ("/tiles/paste-embedded", test_paste_embedded);
  g_test_add_func ("/tiles/shifted-layer", test_shifted_layer);
  g_test_add_func ("/tiles/hexagons", test_hexagons);
  g_test_add_func ("/tiles/infinite", test_infinite);
  g_test_add_func ("/tiles/terrain", test_terrain);
  return g_test_run ();
}
