/* The walkability rules, edited with the mouse and keys, and judged by the saved project file and
 * by the cost of a path. */

#include "gw-level-test.h"

/* A river of the second tile runs down the third column, and leaves only the bottom row dry. */
#define RIVER "1,1,2,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1"
#define WET_TILES                                                                                  \
  "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='32' columns='8'>"  \
  "<image source='tiles.png' width='128' height='64'/>"                                            \
  "<tile id='1'><properties><property name='water' value='true'/></properties></tile></tileset>"
#define MAP(attributes, data)                                                                      \
  "<map " attributes " width='6' height='4' tileheight='16'>" WET_TILES                            \
  "<layer name='Ground' width='6' height='4'><data encoding='csv'>" data "</data></layer></map>"

/* Returns the map with its new probe. */
static const char *
lay_path (GwGui *gui, const char *from, const char *to)
{
  gw_gui_click (gui, "tool:path");
  gw_gui_drag (gui, from, to);
  pick (gui, "field:Directions", "label:Four");
  gw_gui_wait_for (gui, "path-cost", "5");
  return save (gui, "map.tmx");
}

static void
close_rules (GwGui *gui)
{
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:rules_list", "false");
}

static void
test_edit (void)
{
  g_autoptr (GwGui) gui = start (MAP ("tilewidth='16'", RIVER));

  const char *map = lay_path (gui, "cell:0,0", "cell:5,0");

  pick (gui, "map-menu", "label:Walkability Rules…");
  gw_gui_wait_for (gui, "text:rule:1", "1. Painted tiles cost what their “cost” says.");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");

  pick (gui, "rules_add", "label:Rule for the Present Layer");
  gw_gui_wait_for (gui, "path-cost", "none");
  pick (gui, "pick:Property", "label:water");
  gw_gui_wait_for (gui, "path-cost", "11");
  pick (gui, "field:Effect", "label:Set the cost");
  gw_gui_fill (gui, "field:Cost", "4");
  gw_gui_wait_for (gui, "path-cost", "8");
  gw_gui_click (gui, "action:rules.earlier");
  gw_gui_wait_for (gui, "text:rule:6",
                   "6. Tiles and objects on the layer “Ground” with “water” cost 4.");
  gw_gui_screenshot (gui, "rules-panel");
  gw_assert_contains (save (gui, "gridwit.xml"),
                      "<rule layer=\"Ground\" property=\"water\" do=\"cost\" cost=\"4\"/>\n");

  gw_gui_click (gui, "rules_of_map");
  pick (gui, "field:Effect", "label:Limit entry sides");
  gw_gui_click (gui, "label:Left");
  gw_gui_wait_for (gui, "path-cost", "11");
  gw_gui_screenshot (gui, "rules-sides");
  gw_assert_contains (strstr (save (gui, "gridwit.xml"), "<walkability map=\"map.tmx\">"),
                      "do=\"enter\" sides=\"up, right, down\"");

  gw_gui_click (gui, "rules_reset");
  gw_gui_wait_for (gui, "path-cost", "8");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "path-cost", "11");
  gw_gui_click (gui, "action:rules.remove");
  gw_gui_wait_for (gui, "path-cost", "5");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, map);
}

static void
test_movers (void)
{
  g_autoptr (GwGui) gui =
      start (MAP ("orientation='isometric' infinite='1' tilewidth='32'",
                  "<chunk x='-6' y='-4' width='6' height='4'>" RIVER "</chunk>"));

  lay_path (gui, "cell:-6,-4", "cell:-1,-4");
  gw_gui_key (gui, "ctrl+shift+k");
  pick (gui, "rules_add", "label:Only Swimmers Cross Water");
  gw_gui_wait_for (gui, "path-cost", "11");
  close_rules (gui);

  gw_gui_click (gui, "tool:why");
  gw_gui_click (gui, "cell:-4,-3");
  gw_gui_wait_for (gui, "cell-causes",
                   "-4, -3 · blocked\nRule 1: Tiles and objects with “water” or “surfable” block "
                   "movement.\n↳ Tile 1 of “tiles” on the layer “Ground”");
  gw_gui_screenshot (gui, "rules-why");
  pick (gui, "mover-menu", "label:swimmer");
  gw_assert_contains (gw_gui_get (gui, "cell-causes"), "-4, -3 · cost 1\n");
  pick (gui, "field:Mover", "field:Mover > label:swimmer");
  gw_gui_wait_for (gui, "path-cost", "5");

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "path-cost", "none");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "path-cost", "5");
  gw_gui_key (gui, "ctrl+shift+k");
  gw_gui_wait_for_target (gui, "rule:8");
  gw_gui_key (gui, "ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_wait_for (gui, "text:rule:1", "1. Painted tiles cost what their “cost” says.");
}

static void
test_chosen_tile (void)
{
  g_autoptr (GwGui) gui = start (MAP ("tilewidth='16'", RIVER));

  lay_path (gui, "cell:0,0", "cell:5,0");
  gw_gui_click (gui, "tile:1");
  gw_gui_key (gui, "ctrl+shift+k");
  pick (gui, "rules_add", "label:Rule for the Chosen Tiles");
  gw_gui_wait_for (gui, "path-cost", "11");
  gw_gui_fill (gui, "field:Tile ids", "one");
  gw_gui_wait_for_target (gui, "label:tile must list ids such as “0, 4-7”, not “one”");
  gw_gui_wait_for (gui, "problems", "1");
  pick (gui, "pick:Tile ids", "label:1");
  pick (gui, "field:Effect", "label:Limit exit sides");
  gw_gui_click (gui, "label:Right");
  gw_gui_click (gui, "label:Top");
  gw_gui_click (gui, "label:Bottom");
  gw_gui_wait_for (gui, "path-cost", "11");
  close_rules (gui);
  gw_gui_screenshot (gui, "rules-one-way");
  gw_assert_contains (save (gui, "gridwit.xml"),
                      "<rule tileset=\"tiles\" tile=\"1\" do=\"exit\" sides=\"left\"/>");
}

static void
test_many_tiles (void)
{
  g_autoptr (GwGui) gui = start (MAP ("tilewidth='16'", RIVER));

  lay_path (gui, "cell:0,0", "cell:5,0");
  gw_gui_key (gui, "ctrl+shift+k");
  pick (gui, "rules_add", "label:Rule for the Chosen Tiles");
  gw_gui_wait_for (gui, "message", "Choose tiles in the Tiles panel first");
  gw_gui_drag (gui, "tile:1", "tile:11");
  pick (gui, "rules_add", "label:Rule for the Chosen Tiles");
  gw_gui_wait_for (gui, "path-cost", "11");
  gw_assert_contains (save (gui, "gridwit.xml"),
                      "<rule tileset=\"tiles\" tile=\"1-3, 9-11\" do=\"block\"/>");
  gw_gui_screenshot (gui, "rules-many-tiles");

  /* The panel hides no part of the map. */
  gw_gui_click (gui, "tool:why");
  gw_gui_click (gui, "cell:2,1");
  gw_assert_contains (gw_gui_get (gui, "cell-causes"), "2, 1 · blocked\nRule 7");
  gw_gui_click (gui, "cell:5,2");
  gw_assert_contains (gw_gui_get (gui, "cell-causes"), "5, 2 · cost 1");
  gw_gui_click (gui, "action:rules.close");
  gw_gui_wait_for (gui, "shown:rules_list", "false");
}

static void
test_two_tilesets (void)
{
  g_autoptr (GwGui) gui =
      start (MAP_START TILESET
             "<tileset firstgid='33' name='more' tilewidth='16' tileheight='16' tilecount='32' "
             "columns='8'>"
             "<image source='tiles.png' width='128' height='64'/></tileset>"
             "<layer name='Ground' width='6' height='4'><data encoding='csv'>"
             "35,5,2147483650,0,5,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer></map>");

  gw_gui_click (gui, "tile:0");
  drag_with (gui, 3, "cell:0,0", "cell:4,0");
  gw_gui_key (gui, "ctrl+shift+k");
  pick (gui, "rules_add", "label:Rule for the Chosen Tiles");
  gw_assert_contains (save (gui, "gridwit.xml"), "tileset=\"tiles\" tile=\"1, 4\"");
  gw_assert_contains (save (gui, "gridwit.xml"), "tileset=\"more\" tile=\"2\"");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:rules_list", "false");
}

static void
test_split (void)
{
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_copy (gw_test_source ("tests/data/guard"), "guard"), NULL);

  gw_gui_wait_for_target (gui, "node:Patrol");
  pick (gui, "map-menu", "label:Walkability Rules…");
  gw_gui_wait_for_target (gui, "rule:1");
  gw_gui_screenshot (gui, "rules-split");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "width:canvas_bin"), NULL, 10), >=, 200);
}

static void
test_hexagons (void)
{
  gw_test_write ("gridwit.xml", "<project><walkability><rule tile='1' do='cost' cost='3'/>"
                                "</walkability></project>");

  g_autoptr (GwGui) gui =
      start (MAP ("orientation='hexagonal' hexsidelength='8' tilewidth='16'", RIVER));

  gw_gui_click (gui, "tool:path");
  gw_gui_drag (gui, "cell:0,0", "cell:3,0");
  gw_gui_wait_for (gui, "path-cost", "5");
  gw_gui_key (gui, "F5");
  gw_assert_contains (gw_gui_get (gui, "message"), "Cannot play: a level in play needs");
  gw_gui_key (gui, "q");
  gw_gui_click (gui, "cell:2,1");
  gw_assert_contains (gw_gui_get (gui, "cell-causes"), "2, 1 · cost 3\nRule 1");
  gw_gui_screenshot (gui, "rules-hexagons");
}

static void
test_hexagon_sides (void)
{
  gw_test_write ("gridwit.xml", "<project><walkability><rule tile='1' do='exit' sides='all'/>"
                                "</walkability></project>");

  g_autoptr (GwGui) gui =
      start (MAP ("orientation='hexagonal' hexsidelength='8' tilewidth='16'", RIVER));

  gw_gui_key (gui, "ctrl+shift+k");
  gw_gui_click (gui, "rule:1");
  gw_gui_click (gui, "label:Next");
  gw_gui_screenshot (gui, "rules-hexagon-sides");
  close_rules (gui);
  gw_assert_contains (save (gui, "gridwit.xml"), "up, right, down, left, previous");
}

static void
test_too_wide (void)
{
  g_autoptr (GwGui) gui = start (MAP ("infinite='1' tilewidth='16'",
                                      "<chunk x='0' y='0' width='6' height='4'>" RIVER "</chunk>"
                                      "<chunk x='9000' y='9000' width='1' height='1'>1</chunk>"));

  gw_gui_click (gui, "show-analysis");
  gw_gui_click (gui, "tool:path");
  gw_gui_key (gui, "ctrl+k");
  gw_gui_wait_for (gui, "probes", "probe1 · The tiles lie too far apart");
  gw_gui_click (gui, "tool:why");
  gw_gui_key (gui, "ctrl+0");
  gw_gui_click (gui, "cell:2,1");
  gw_assert_contains (gw_gui_get (gui, "cell-causes"), "cost 1\nNo rule applies here.");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/rules-panel/edit", test_edit);
  g_test_add_func ("/rules-panel/movers", test_movers);
  g_test_add_func ("/rules-panel/chosen-tile", test_chosen_tile);
  g_test_add_func ("/rules-panel/many-tiles", test_many_tiles);
  g_test_add_func ("/rules-panel/two-tilesets", test_two_tilesets);
  g_test_add_func ("/rules-panel/split", test_split);
  g_test_add_func ("/rules-panel/hexagons", test_hexagons);
  g_test_add_func ("/rules-panel/hexagon-sides", test_hexagon_sides);
  g_test_add_func ("/rules-panel/too-wide", test_too_wide);
  return g_test_run ();
}
