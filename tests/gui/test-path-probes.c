/* Probes and links: drawing them, and paths that follow the brush. */

#include "gw-level-test.h"

#define SIDE 1024

static void
test_edit (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_key (gui, "k");
  /* It would move the map just as the designer takes aim. */
  gw_gui_wait_for (gui, "tool", "path");
  gw_gui_wait_for (gui, "shown:probe-list", "false");
  gw_gui_click (gui, "list-probes");
  gw_gui_wait_for_target (gui, "probe-list");
  gw_gui_screenshot (gui, "probes-none");
  start_drag (gui, 1, "cell:0,0", "cell:5,1");
  gw_gui_wait_for (gui, "probes", "New probe · cost 5.41");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_release (gui, 1);
  gw_gui_fill (gui, "field:Name", "<top>");
  pick (gui, "field:Directions", "label:Four");
  gw_gui_wait_for (gui, "text:probe:<top> > probe_cost", "6");
  gw_gui_wait_for (gui, "text:probe:<top> > probe_length", "6");
  g_assert_true (g_str_has_suffix (gw_gui_get (gui, "text:probe:<top> > probe_time"), "s"));

  /* Two clicks make one too, and Escape takes back a drag. */
  pick (gui, "cell:0,3", "cell:3,3");
  gw_gui_drag (gui, "cell:3,3", "cell:4,3");
  start_drag (gui, 1, "cell:0,3", "cell:2,3");
  gw_gui_wait_for (gui, "probes", "<top> · cost 6, probe1 · cost 2");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "probes", "<top> · cost 6, probe1 · cost 4");
  gw_gui_fill (gui, "field:Size", "2");
  gw_gui_wait_for (gui, "text:probe:probe1 > probe_failure", "No room at the start");
  gw_gui_fill (gui, "field:Start Y", "2");
  gw_gui_fill (gui, "field:Range", "1");
  gw_gui_wait_for (gui, "path-cost", "4");

  gw_gui_click (gui, "probe:<top> > probe_eye");
  gw_gui_wait_for (gui, "probes", "probe1 · cost 4");
  gw_assert_contains (save (gui, "map.tmx"),
                      "<object id=\"1\" name=\"&lt;top&gt;\" type=\"probe\" x=\"8\" y=\"8\" "
                      "visible=\"0\">\n   <properties>\n"
                      "    <property name=\"moves\" type=\"int\" value=\"4\"/>\n   </properties>\n"
                      "   <polyline points=\"0,0 80,16\"/>");

  gw_gui_click (gui, "probe:<top> > action:probe.remove");
  gw_gui_click (gui, "cell:0,2");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "shown:probe:probe1", "false");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "probes", "<top> · cost 6, probe1 · cost 4");
  gw_gui_key (gui, "shift+k");
  gw_gui_wait_for (gui, "probes", "");
}

/* The wall is four cells long and across the middle of the probe, so the way round it, with no
 * corner cut, takes four diagonal steps for four straight ones. */
static void
test_large_map (void)
{
  g_autoptr (GString) map = g_string_new (
      "<map orientation='orthogonal' width='1024' height='1024' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' source='tiles.tsx'/><objectgroup name='Notes'>"
      "<object id='1' name='across' type='probe' x='8' y='8200'><polyline points='0,0 16368,0'/>"
      "</object></objectgroup>"
      "<layer name='Collision' width='1024' height='1024'><data encoding='csv'>0");

  for (int i = 1; i < SIDE * SIDE; i++)
    g_string_append (map, ",0");
  g_string_append (map, "</data></layer></map>");

  g_autoptr (GwGui) gui = start (map->str);

  gw_gui_wait_for (gui, "probes", "across · cost 1023");
  gw_gui_click (gui, "tile:4");
  gw_gui_key (gui, "ctrl+0");
  start_drag (gui, 1, "cell:512,514", "cell:512,511");
  gw_gui_wait_for (gui, "probes", "across · cost 1024.66");
  gw_gui_move (gui, "cell:512,505");
  gw_gui_wait_for (gui, "probes", "across · cost 1025.49");
  gw_gui_release (gui, 1);
  gw_gui_screenshot (gui, "probes-large");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "probes", "across · cost 1023");
}

/* Among pillars, the search visits half the map before it finds the gap at the foot of the wall.
 * The way is 1022 steps down, as many across, and as many up. */
static void
test_long_search (void)
{
  g_autoptr (GString) map = g_string_new (
      "<map orientation='orthogonal' width='1024' height='1024' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' source='tiles.tsx'/><objectgroup name='Notes'>"
      "<object id='1' name='round' type='probe' x='8' y='8'><properties>"
      "<property name='moves' value='4'/></properties><polyline points='0,0 16352,0'/>"
      "</object></objectgroup>"
      "<layer name='Collision' width='1024' height='1024'><data encoding='csv'>0");

  for (int i = 1; i < SIDE * SIDE; i++)
    {
      int x = i % SIDE, y = i / SIDE;

      g_string_append (map, (x % 2 == 1 && y % 2 == 1) || (x == 512 && y < 1022) ? ",1" : ",0");
    }
  g_string_append (map, "</data></layer></map>");

  g_autoptr (GwGui) gui = start (map->str);

  gw_gui_wait_for (gui, "probes", "round · cost 3066");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "path-turns"), NULL, 10), >, 1);
}

/* The fifth row is scrolled to the foot of a list with room for three. */
static void
test_many (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("game/first-path.tmx"), dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "k");
  gw_gui_click (gui, "list-probes");
  gw_gui_drag (gui, "cell:3,3", "cell:19,12");
  gw_gui_drag (gui, "cell:9,3", "cell:18,6");
  gw_gui_drag (gui, "cell:3,9", "cell:13,4");
  gw_gui_wait_for (gui, "text:probe:probe3 > probe_failure", "The goal is blocked");

  g_autofree char *top =
      g_strdup_printf ("%d", gw_gui_get_integer (gui, "top:probe_scroller") +
                                 gw_gui_get_integer (gui, "height:probe_scroller") -
                                 gw_gui_get_integer (gui, "height:probe:to the flag"));

  gw_gui_wait_for (gui, "top:probe:probe3", top);
  gw_gui_screenshot (gui, "probes-many");

  gw_gui_click (gui, "probe:to the flag");
  const char *name_width = gw_gui_get (gui, "width:probe:to the flag > probe_name");

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "cell:1,14");
  gw_gui_wait_for_target (gui, "right-pane > label:hero.scxml");
  gw_gui_screenshot (gui, "probes-split");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:probe-list"), <, 420);
  gw_gui_wait_for (gui, "width:probe:to the flag > probe_name", name_width);
}

static void
test_link (void)
{
  g_autoptr (GwGui) gui = start (
      MAP_START TILESET GROUND
      "<objectgroup id='3' name='Collision'><object id='1' x='48' width='16' height='64'/>"
      "</objectgroup><objectgroup id='4' name='Things'>"
      "<object id='2' name='out' type='probe' x='8' y='8'><polyline points='0,0 80,0'/></object>"
      "<object id='3' name='back' type='probe' x='88' y='40'><polyline points='0,0 -80,0'/>"
      "</object></objectgroup></map>");

  gw_gui_wait_for (gui, "probes", "out · No way through, back · No way through");
  gw_gui_screenshot (gui, "probes-no-way");
  gw_gui_key (gui, "j");
  gw_gui_drag (gui, "cell:1,1", "cell:5,1");
  gw_gui_wait_for (gui, "probes", "out · cost 3.41, back · No way through");
  gw_gui_fill (gui, "field:Cost", "10");
  gw_gui_click (gui, "field:Both Ways");
  gw_gui_wait_for (gui, "probes", "out · cost 12.41, back · cost 12.41");
  gw_gui_wait_for (gui, "shown:field:Mode", "false");
  gw_gui_wait_for_target (gui, "label:link1 · Link 4");
  gw_gui_screenshot (gui, "link");
  gw_assert_contains (save (gui, "map.tmx"), "name=\"link1\" type=\"link\" x=\"24\" y=\"24\">");

  gw_gui_click (gui, "tool:select");
  gw_gui_screenshot (gui, "link-selected");
  gw_gui_click (gui, "tool:edit-points");
  gw_gui_drag (gui, "cell:1,1", "cell:1,0");
  gw_gui_wait_for (gui, "probes", "out · cost 12, back · cost 13.41");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_screenshot (gui, "link-in-play");
}

static void
test_problem (void)
{
  g_autoptr (GwGui) gui = start (
      "<map orientation='orthogonal' width='6' height='4' tilewidth='16' tileheight='16'>" TILESET
          GROUND
      "<objectgroup id='3' name='Notes' locked='1'><object id='1' type='probe' x='8' y='8'>"
      "<properties><property name='moves' value='6'/></properties><polyline points='0,0 80,0'/>"
      "</object></objectgroup></map>");

  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_click (gui, "label:Problems (1)");
  gw_gui_click (gui, "problem_list > label:a probe’s moves must be 4 or 8, not “6”");
  gw_gui_wait_for_target (gui, "problem:Directions");
  gw_gui_wait_for (gui, "tool", "path");
  gw_gui_screenshot (gui, "probes-problem");

  gw_gui_drag (gui, "cell:5,0", "cell:3,0");
  gw_assert_contains (gw_gui_get (gui, "message"), "locked");
  gw_gui_wait_for (gui, "probes", "Probe 1 · cost 5");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:probe-list", "false");
}

static void
test_example (void)
{
  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("game/first-path.tmx"), NULL);

  gw_gui_wait_for (gui, "probes", "to the flag · cost 48, fishing · cost 7");
  gw_gui_screenshot (gui, "probes-example");
  gw_gui_key (gui, "ctrl+k");
  gw_gui_wait_for (gui, "text:probe:probe1 > probe_failure", "");
  g_assert_cmpfloat (g_ascii_strtod (gw_gui_get (gui, "path-cost"), NULL), >, 10);
  gw_gui_click (gui, "probe:fishing");
  gw_gui_wait_for (gui, "text:field:Range", "4");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_screenshot (gui, "probes-example-small");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "shown:probe:fishing", "false");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:probe-list", "false");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/path-probes/edit", test_edit);
  g_test_add_func ("/path-probes/large-map", test_large_map);
  g_test_add_func ("/path-probes/long-search", test_long_search);
  g_test_add_func ("/path-probes/many", test_many);
  g_test_add_func ("/path-probes/link", test_link);
  g_test_add_func ("/path-probes/problem", test_problem);
  g_test_add_func ("/path-probes/example", test_example);
  return g_test_run ();
}
