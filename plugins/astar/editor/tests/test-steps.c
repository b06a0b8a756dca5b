/* The step-through in the real window. Counts are those of a plain A* on the same maps. */

#include "gw-level-test.h"

#define WALLS                                                                                      \
  "<tileset name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"32\" columns=\"8\">\n"   \
  " <image source=\"tiles.png\" width=\"128\" height=\"64\"/>\n"                                   \
  " <tile id=\"1\"><properties><property name=\"solid\" type=\"bool\" value=\"true\"/>"            \
  "</properties></tile>\n"                                                                         \
  "</tileset>\n"

static const char *
ask (GwGui *gui, const char *name)
{
  gw_gui_wait_for (gui, "steps-busy", "false");
  return gw_gui_get (gui, name);
}

static void
type_into (GwGui *gui, const char *target, const char *text)
{
  gw_gui_fill (gui, target, text);
  gw_gui_wait_for (gui, "steps-busy", "false");
}

static GwGui *
start_first_path (const char *const *environment)
{
  gw_test_copy (gw_test_source ("data/examples/first-path"), "first-path");

  GwGui *gui = gw_gui_start (gw_test_path ("first-path/first-path.tmx"), environment);

  gw_gui_click (gui, "tool:astar");
  gw_gui_wait_for (gui, "steps-busy", "false");
  click_holding (gui, "shift", "cell:1,14");
  click_holding (gui, "ctrl", "cell:20,1");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 0 of 119");
  return gui;
}

static void
test_first_path (void)
{
  g_autoptr (GwGui) gui = start_first_path (NULL);

  gw_assert_contains (ask (gui, "steps-cell:1,14"), "open\ng 0 + h 32 = f 32\n");
  g_assert_null (ask (gui, "steps-cell:1,13"));
  gw_gui_screenshot (gui, "steps-start");

  gw_gui_click (gui, "steps_next");
  gw_assert_contains (ask (gui, "steps-cell:1,14"), "closed at step 1");
  g_assert_cmpstr (ask (gui, "steps-cell:1,13"), ==,
                   "1, 13 · open\ng 1 + h 31 = f 32\nReached from 1, 14 at step 1.\n"
                   "The rest really costs 47.");
  gw_assert_contains (ask (gui, "steps-cell:0,14"), "g 1 + h 33 = f 34");
  g_assert_cmpstr (ask (gui, "text:steps_lists"), ==, "4 open, 1 closed");
  gw_assert_contains (ask (gui, "text:steps_open"), "f\n1, 13\n1\n31\n32\n2, 14\n1\n31\n32\n");

  gw_gui_key (gui, "period period period period period period comma");
  gw_assert_contains (ask (gui, "text:steps_story"), "Cell 2, 10 has the lowest f, 5 + 27 = 32,");
  gw_gui_click (gui, "cell:2,8");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 8 of 119");

  gw_gui_click (gui, "steps_slider");
  g_assert_true (g_regex_match_simple ("^Step (59|60) ", ask (gui, "text:steps_count"), 0, 0));
  gw_gui_click (gui, "cell:16,11");
  gw_gui_move (gui, "cell:18,10");
  gw_gui_screenshot (gui, "steps-middle");

  pick (gui, "steps_speed", "label:1,000/s");
  gw_gui_click (gui, "steps_play");
  gw_gui_wait_for (gui, "text:steps_count", "Step 119 of 119");
  gw_assert_contains (ask (gui, "steps-cell:20,1"), "g 48 + h 0 = f 48");
  gw_assert_contains (ask (gui, "text:steps_story"), "The path costs 48, and none is cheaper.");
  gw_gui_screenshot (gui, "steps-end");

  /* A preview puts it away for the time being. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "shown:steps_slider", "false");
  gw_gui_click (gui, "tool:astar");
  gw_gui_wait_for (gui, "message", "Stop the preview to use this tool");
  gw_gui_key (gui, "shift+F5");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 119 of 119");

  gw_gui_key (gui, "shift+a Escape");
  gw_gui_wait_for (gui, "shown:steps_slider", "false");
  g_assert_cmpstr (gw_gui_get (gui, "tool"), ==, "select");
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");
}

static void
test_heuristics (void)
{
  g_autoptr (GwGui) gui =
      start_first_path ((const char *[]){ "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL });

  gw_gui_resize (gui, 1280, 720);
  type_into (gui, "steps_weight", "3");
  g_assert_cmpstr (ask (gui, "text:steps_expanded"), ==, "Cells expanded: 103, reopened: 15");
  gw_assert_contains (ask (gui, "text:steps_verdict"), "h overestimates at ");
  gw_gui_click (gui, "steps_reopening");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 29 of 103");
  gw_assert_contains (ask (gui, "text:steps_story"), "reopened");
  gw_gui_screenshot (gui, "steps-reopening");

  click_holding (gui, "ctrl", "cell:11,14");
  gw_assert_contains (ask (gui, "text:steps_verdict"),
                      "The path costs 34 and the cheapest 32: it is too long by 2, or 6.25%.");
  gw_gui_drag (gui, "cell:11,14", "cell:20,1");

  gw_gui_click (gui, "steps_compare");
  g_assert_cmpstr (ask (gui, "text:steps_comparison"), ==,
                   "B expands 1.69 times as many cells as A: 71 more.");
  gw_gui_click (gui, "steps_last");
  gw_gui_screenshot (gui, "steps-comparing");
  gw_gui_click (gui, "setting_b > steps_show");
  gw_assert_contains (ask (gui, "steps-cell:1,13"), "g 1 + h 0 = f 1");
  gw_gui_click (gui, "steps_compare");

  pick (gui, "steps_heuristic", "label:Expression");
  type_into (gui, "steps_expression", "dy + manhatan");
  gw_assert_contains (ask (gui, "text:steps_hint"), "did you mean “manhattan”");
  gw_gui_screenshot (gui, "steps-expression");
  type_into (gui, "steps_expression", "dy + 0.5");
  gw_assert_contains (ask (gui, "steps-cell:1,13"), "g 1 + h 37.5 = f 38.5");

  gw_gui_drag (gui, "cell:1,14", "cell:9,1");
  gw_gui_key (gui, "shift+Right");
  g_assert_cmpstr (ask (gui, "steps-markers"), ==, "10,1 20,1");
  gw_gui_key (gui, "shift+Up");
  g_assert_cmpstr (ask (gui, "text:steps_story"), ==,
                   "The start is blocked. Drag the disc to open ground.");
}

static GwGui *
start_open_map (const char *attributes, int side, const char *probe)
{
  g_autoptr (GString) map = g_string_new (NULL);

  g_string_printf (
      map,
      "<map version=\"1.10\" %s width=\"%d\" height=\"%d\" tilewidth=\"16\" "
      "tileheight=\"16\">\n" TILESET "<objectgroup id=\"2\">%s</objectgroup>\n"
      "<layer id=\"1\" name=\"Ground\" width=\"%d\" height=\"%d\"><data encoding=\"csv\">1",
      attributes, side, side, probe, side, side);
  for (int i = 1; i < side * side; i++)
    g_string_append (map, ",1");
  g_string_append (map, "</data></layer></map>\n");
  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", WALLS);
  return gw_gui_start (gw_test_write ("map.tmx", map->str), NULL);
}

static void
test_brush (void)
{
  g_autoptr (GwGui) gui = start_open_map (
      "orientation=\"orthogonal\"", 1024,
      "<object id=\"1\" name=\"across\" class=\"probe\" x=\"8040\" y=\"8200\"><properties>"
      "<property name=\"moves\" type=\"int\" value=\"4\"/></properties>"
      "<polyline points=\"0,0 320,0\"/></object>");

  gw_gui_click (gui, "level-canvas");
  gw_gui_key (gui, "ctrl+0");
  gw_gui_click (gui, "tool:path");
  gw_gui_click (gui, "cell:502,512");
  gw_gui_key (gui, "shift+a");
  g_assert_cmpstr (ask (gui, "steps-markers"), ==, "502,512 522,512");
  gw_gui_key (gui, "End");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 21 of 21");

  /* The button is still held. */
  gw_gui_key (gui, "b");
  gw_gui_click (gui, "tile:1");
  start_drag (gui, 1, "cell:512,508", "cell:512,515");
  gw_assert_contains (ask (gui, "text:steps_story"), "The path costs 28,");
  gw_gui_release (gui, 1);
  gw_gui_screenshot (gui, "steps-brush");

  gw_gui_key (gui, "shift+a");
  pick (gui, "steps_moves", "label:Eight Directions");
  gw_assert_contains (ask (gui, "text:steps_verdict"), "h overestimates");
  gw_gui_key (gui, "ctrl+z");
  gw_assert_contains (ask (gui, "text:steps_story"), "The path costs 20,");

  gw_gui_click (gui, "steps_zoom");
  g_assert_cmpstr (gw_gui_get (gui, "zoom"), ==, "4");
  g_assert_cmpstr (gw_gui_get (gui, "view-centre"), ==, "8360,8200");
  gw_gui_screenshot (gui, "steps-zoomed");

  /* Its page may go in the middle of a long search. */
  gw_gui_key (gui, "ctrl+slash");
  pick (gui, "steps_heuristic", "label:None");
  click_holding (gui, "ctrl", "cell:1000,1000");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:level-canvas", "false");
}

static void
test_hexagons (void)
{
  g_autoptr (GwGui) gui = start_open_map (
      "orientation=\"hexagonal\" hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\"", 10,
      "");

  gw_gui_click (gui, "tool:astar");
  gw_assert_contains (ask (gui, "text:steps_verdict"), "none is cheaper");
  click_holding (gui, "shift", "cell:1,8");
  click_holding (gui, "ctrl", "cell:8,2");
  gw_gui_key (gui, "End");
  gw_assert_contains (ask (gui, "steps-cell:1,8"), "g 0 + h 10 = f 10");
  g_assert_cmpstr (ask (gui, "text:steps_count"), ==, "Step 11 of 11");
  gw_gui_screenshot (gui, "steps-hexagons");
  gw_assert_contains (ask (gui, "text:steps_hint"), "On hexagons, the number of steps");
}

/* It has a chunk of 4 by 2 cells at -4,-2, and another with its corner at `far`,`far`. */
static GwGui *
start_infinite_map (int far)
{
  g_autofree char *map = g_strdup_printf (
      "<map version='1.10' orientation='orthogonal' infinite='1' width='8' height='8' "
      "tilewidth='16' tileheight='16'>" TILESET "<layer id='1' name='Ground'><data encoding='csv'>"
      "<chunk x='-4' y='-2' width='4' height='2'>1,2,1,1,1,1,1,1</chunk>"
      "<chunk x='%d' y='%d' width='1' height='1'>1</chunk></data></layer></map>",
      far, far);

  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", WALLS);

  GwGui *gui = gw_gui_start (gw_test_write ("map.tmx", map), NULL);

  gw_gui_click (gui, "tool:astar");
  gw_gui_wait_for (gui, "steps-busy", "false");
  return gui;
}

static void
test_infinite (void)
{
  g_autoptr (GwGui) gui = start_infinite_map (0);

  click_holding (gui, "shift", "cell:-4,-2");
  click_holding (gui, "ctrl", "cell:-2,-2");
  gw_gui_key (gui, "End");
  gw_assert_contains (ask (gui, "steps-cell:-2,-2"), "g 4 + h 0 = f 4\nReached from -2, -1");
  gw_gui_screenshot (gui, "steps-infinite");
}

static void
test_too_large (void)
{
  g_autoptr (GwGui) gui = start_infinite_map (4100);

  gw_assert_contains (ask (gui, "text:steps_story"), "too large to step through");
}

/* A project opens with a behaviour beside its level. */
static void
test_narrow (void)
{
  gw_test_copy (gw_test_source ("data/examples/first-path"), "first-path");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("first-path"), NULL);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "tool:astar");
  gw_gui_wait_for (gui, "steps-busy", "false");
  gw_gui_click (gui, "steps_compare");
  gw_gui_wait_for (gui, "steps-busy", "false");
  gw_gui_click (gui, "steps_slider");
  gw_gui_screenshot (gui, "steps-narrow");
  gw_gui_click (gui, "steps_zoom");
  gw_gui_wait_for (gui, "zoom", "4");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/steps/first-path", test_first_path);
  g_test_add_func ("/steps/heuristics", test_heuristics);
  g_test_add_func ("/steps/brush", test_brush);
  g_test_add_func ("/steps/hexagons", test_hexagons);
  g_test_add_func ("/steps/infinite", test_infinite);
  g_test_add_func ("/steps/too-large", test_too_large);
  g_test_add_func ("/steps/narrow", test_narrow);
  return g_test_run ();
}
