/* The overlays that explain a level, chosen and moved with the mouse and keys, and judged by their
 * legends. */

#include "gw-level-test.h"

#define ROCK_TILES                                                                                 \
  "<tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='32' columns='8'>"  \
  "<image source='tiles.png' width='128' height='64'/>"                                            \
  "<tile id='1'><properties><property name='solid' value='true'/></properties></tile></tileset>"
/* A wall runs down the third column, and leaves only the bottom row open. */
#define WALL "1,1,2,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1"
#define MAP(attributes)                                                                            \
  "<map " attributes " width='6' height='4' tilewidth='16' tileheight='16'>" ROCK_TILES            \
  "<layer name='Ground' width='6' height='4'><data encoding='csv'>" WALL "</data></layer></map>"

#define BIG_SIDE 1024

static void
choose (GwGui *gui, const char *menu, const char *label)
{
  g_autofree char *item = g_strconcat (menu, " > label:", label, NULL);

  gw_gui_click (gui, menu);
  gw_gui_click (gui, item);
}

static void
put_point (GwGui *gui, const char *cell)
{
  gw_gui_move (gui, cell);
  gw_gui_key (gui, "shift+v");
}

static void
test_regions (void)
{
  g_autoptr (GwGui) gui = start (MAP (""));

  gw_gui_click (gui, "show-analysis");
  gw_gui_wait_for (gui, "analysis-legend", "Walls and costs\nBlocked\n");
  choose (gui, "analysis_menu", "Connected Regions");
  gw_gui_click (gui, "tile:1");
  start_drag (gui, 1, "cell:1,3", "cell:2,3");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Connected regions\n8 directions, avoiding corners\n"
                   "Region 1: 12 cells\nRegion 2: 7 cells\nBlocked\n");
  gw_gui_release (gui, 1);
  gw_gui_key (gui, "ctrl+z");

  /* This wall touches the other only at a corner. */
  gw_gui_click (gui, "cell:3,3");
  choose (gui, "analysis_corners", "Squeeze Between Corners");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Connected regions\n8 directions, squeezing between corners\n"
                   "Region 1: 20 cells\nBlocked\n");
  choose (gui, "analysis_moves", "4 Directions");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Connected regions\n4 directions\n"
                   "Region 1: 11 cells\nRegion 2: 9 cells\nBlocked\n");

  choose (gui, "analysis_menu", "Where a Body Fits");
  gw_gui_key (gui, "alt+z Up Up");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Where a body of size 3 fits\nIt can stand here: 1 cell\n"
                   "It covers this too\nOpen, but too narrow\nBlocked\n");
  gw_gui_click (gui, "analysis_close");
  gw_gui_wait_for (gui, "shown:analysis-bar", "false");
  g_assert_null (gw_gui_get (gui, "analysis-legend"));
}

static void
test_point (void)
{
  gw_test_write ("gridwit.xml", "<project moves='4'/>");

  g_autoptr (GwGui) gui = start (MAP (""));

  gw_gui_click (gui, "tile:1");
  put_point (gui, "cell:0,0");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Cost of the way from 0, 0\n4 directions\n0–12\n"
                   "The farthest cell costs 11\nBlocked\n");
  gw_gui_move (gui, "cell:3,0");
  gw_assert_contains (gw_gui_get (gui, "level-status"), "9 from the point");

  /* The keys step over the wall, and the pin is dragged with a brush in hand. */
  gw_gui_key (gui, "alt+Right alt+Right");
  gw_gui_wait_for (gui, "text:analysis_point", "Point 3, 0");
  gw_gui_drag (gui, "analysis-pin", "cell:5,2");
  gw_gui_wait_for (gui, "text:analysis_point", "Point 5, 2");
  gw_gui_wait_for (gui, "modified", "false");

  gw_gui_click (gui, "cell:2,3");
  choose (gui, "analysis_menu", "What Cannot Be Reached");
  gw_gui_wait_for (gui, "analysis-legend",
                   "What cannot be reached from 5, 2\n4 directions\n"
                   "Cannot be reached: 8 cells\nCan be reached: 12 cells\nBlocked\n");
  choose (gui, "analysis_menu", "Flow to a Point");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Flow to 5, 2\n4 directions\nAn arrow is the next step\n"
                   "The farthest cell costs 4\nNo way to the point\nBlocked\n");
}

/* The legend is under the canvas, which keeps its size as the legend changes, and in play. */
static void
test_legend (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

  gw_test_copy (gw_test_source ("data/examples/first-path"), "first-path");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("first-path/first-path.tmx"), dark);

  gw_gui_resize (gui, 1280, 720);
  put_point (gui, "cell:11,0");
  gw_gui_wait_for (gui, "text:analysis_point", "Point 11, 0");
  gw_gui_screenshot (gui, "analysis-legend");

  const char *height = gw_gui_get (gui, "height:analysis_key");

  choose (gui, "analysis_menu", "Where a Body Fits");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_wait_for (gui, "shown:analysis_key", "true");
  gw_gui_wait_for (gui, "height:analysis_key", height);
  gw_assert_contains (gw_gui_get (gui, "tooltip:analysis_key"), "It can stand here");
  gw_gui_screenshot (gui, "analysis-play");
}

static void
test_movers (void)
{
  gw_test_write ("gridwit.xml", "<project><walkability><rule tile='1' do='block'/>"
                                "<rule tile='1' do='free' mover='ghost'/></walkability></project>");

  g_autoptr (GwGui) gui = start (MAP ("orientation='hexagonal' hexsidelength='8'"));

  gw_gui_key (gui, "ctrl+shift+g");
  choose (gui, "analysis_menu", "Connected Regions");
  gw_gui_wait_for (gui, "analysis-legend", "Connected regions\nRegion 1: 21 cells\nBlocked\n");
  gw_gui_wait_for (gui, "shown:analysis_moves", "false");
  gw_gui_screenshot (gui, "analysis-hexagons");
  choose (gui, "analysis-mover", "ghost");
  gw_gui_wait_for (gui, "analysis-legend", "Connected regions\nghost\nRegion 1: 24 cells\n");
}

/* A field of this size takes many slices. Its answer must come while the button is still held. */
static void
test_big_map (void)
{
  g_autoptr (GString) map = g_string_new (NULL);

  g_string_printf (map,
                   "<map width='%d' height='%d' tilewidth='16' tileheight='16'>" ROCK_TILES
                   "<layer name='Ground' width='%d' height='%d'><data encoding='csv'>1",
                   BIG_SIDE, BIG_SIDE, BIG_SIDE, BIG_SIDE);
  for (int i = 1; i < BIG_SIDE * BIG_SIDE; i++)
    g_string_append (map, i % BIG_SIDE == 512 && i / BIG_SIDE != 512 ? ",2" : ",1");
  g_string_append (map, "</data></layer></map>");
  gw_test_write ("gridwit.xml", "<project moves='4'/>");

  g_autoptr (GwGui) gui = start (map->str);

  gw_gui_click (gui, "tile:1");
  gw_gui_key (gui, "ctrl+0");
  put_point (gui, "cell:505,512");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Cost of the way from 505, 512\n4 directions\n0–1200\n"
                   "The farthest cell costs 1030\nBlocked\n");
  start_drag (gui, 1, "cell:512,509", "cell:512,515");
  gw_gui_wait_for (gui, "analysis-legend",
                   "Cost of the way from 505, 512\n4 directions\n0–1200\n"
                   "The farthest cell costs 1017\nCannot be reached\nBlocked\n");
  gw_gui_release (gui, 1);
  gw_gui_key (gui, "ctrl+slash");
  gw_gui_screenshot (gui, "analysis-big");

  /* The page closes with work under way. */
  save (gui, "map.tmx");
  gw_gui_key (gui, "alt+Left ctrl+w");
  gw_gui_wait_for (gui, "shown:analysis-bar", "false");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/analysis/regions", test_regions);
  g_test_add_func ("/analysis/point", test_point);
  g_test_add_func ("/analysis/legend", test_legend);
  g_test_add_func ("/analysis/movers", test_movers);
  g_test_add_func ("/analysis/big-map", test_big_map);
  return g_test_run ();
}
