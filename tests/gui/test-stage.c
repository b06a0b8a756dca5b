/* How a level looks in play, and the handles of an agent's sight. */

#include "gw-level-test.h"

#define MAP(geometry, content)                                                                     \
  "<map version=\"1.10\" " geometry " width=\"16\" height=\"16\" tileheight=\"16\" "               \
  "nextlayerid=\"3\" nextobjectid=\"9\">\n" TILESET content "</map>\n"
#define BEHAVIOUR "    <property name=\"behaviour\" type=\"file\" value=\"a.scxml\"/>\n"
#define GUARD(properties)                                                                          \
  " <objectgroup id=\"2\" name=\"Agents\">\n"                                                      \
  "  <object id=\"1\" name=\"guard\" x=\"120\" y=\"120\">\n   <properties>\n" BEHAVIOUR properties \
  "   </properties>\n   <point/>\n  </object>\n </objectgroup>\n"
#define SQUARES "orientation=\"orthogonal\" tilewidth=\"16\""
#define DIAMONDS "orientation=\"isometric\" tilewidth=\"32\""
#define SIGHT(cone, facing, range)                                                                 \
  "    <property name=\"cone\" type=\"float\" value=\"" cone "\"/>\n"                              \
  "    <property name=\"facing\" value=\"" facing "\"/>\n"                                         \
  "    <property name=\"sight\" type=\"float\" value=\"" range "\"/>\n"

static void
write_chart (const char *states)
{
  g_autofree char *chart =
      g_strconcat ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>",
                   states, "</scxml>", NULL);

  gw_test_write ("a.scxml", chart);
}

/* A click would open its behaviour beside the level. */
static void
select_guard (GwGui *gui)
{
  gw_gui_click (gui, "tool:select");
  drag_with (gui, 1, "cell:6,5", "cell:8,9");
}

static void
test_sight_handles (void)
{
  write_chart ("<state id='Idle'><transition cond='can_see(self())' target='Idle'/></state>");

  g_autoptr (GwGui) gui = start (MAP (SQUARES, GUARD ("")));

  select_guard (gui);
  drag_with (gui, 1, "sight:range", "cell:7,11");
  drag_with (gui, 1, "sight:facing", "cell:11,7");
  start_drag (gui, 1, "sight:left", "cell:10,4");
  gw_gui_screenshot (gui, "sight-handles");
  gw_gui_release (gui, 1);

  start_drag (gui, 1, "sight:facing", "cell:7,2");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  g_assert_cmpstr (save (gui, "map.tmx"), ==, MAP (SQUARES, GUARD (SIGHT ("90", "east", "4"))));

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, MAP (SQUARES, GUARD ("")));
}

static void
test_click_through_handle (void)
{
  write_chart ("<state id='Idle'/>");

  g_autoptr (GwGui) gui = start (MAP (
      SQUARES,
      GUARD (SIGHT ("90", "east",
                    "7")) " <objectgroup id=\"3\">\n"
                          "  <object id=\"2\" name=\"post\" x=\"232\" y=\"120\"><point/></object>\n"
                          " </objectgroup>\n"));

  select_guard (gui);
  gw_gui_click (gui, "sight:range");
  gw_gui_wait_for (gui, "text:field:Name", "post");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_isometric_sight (void)
{
  write_chart ("<state id='Idle'/>");

  g_autoptr (GwGui) gui = start (MAP (DIAMONDS, GUARD (SIGHT ("90", "east", "7"))));

  gw_gui_click (gui, "tool:select");
  drag_with (gui, 1, "cell:5,6", "cell:9,8");
  drag_with (gui, 1, "sight:range", "cell:12,7");
  drag_with (gui, 1, "sight:facing", "cell:4,4");
  drag_with (gui, 1, "sight:right", "cell:11,3");
  gw_gui_screenshot (gui, "sight-isometric");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, MAP (DIAMONDS, GUARD (SIGHT ("180", "225", "5"))));
}

static void
wait_for_picture (GwGui *gui, const char *target, GBytes *picture, gboolean is_same)
{
  for (int tries = 0; tries < 200; tries++)
    {
      g_autoptr (GBytes) now = gw_gui_capture (gui, target, 6);

      if (g_bytes_equal (now, picture) == is_same)
        return;
      g_usleep (G_USEC_PER_SEC / 20);
    }
  g_error ("%s never %s", target, is_same ? "came to look as expected" : "changed");
}

static GwGui *
start_stage (const char *states, const char *properties)
{
  g_autofree char *map = g_strconcat (
      MAP_START TILESET GROUND " <objectgroup id=\"2\"><object id=\"1\" name=\"guard\" gid=\"5\" "
                               "x=\"0\" y=\"48\"><properties>" BEHAVIOUR,
      properties, "</properties></object></objectgroup>\n</map>\n", NULL);

  write_chart (states);
  gw_test_write ("gridwit.xml", "<project version='1'><variables><variable name='score' value='7' "
                                "shared='true'/></variables></project>");
  return start (map);
}

static void
test_door (void)
{
  g_autoptr (GwGui) gui = start_stage ("<state id='Idle'><onentry><script>set_tile(point(4, 1), "
                                       "'tiles:12')</script></onentry></state>",
                                       "");

  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "state", "Idle");
  gw_gui_key (gui, "ctrl+m");
  gw_gui_move (gui, "action:win.stop");

  g_autoptr (GBytes) ground = gw_gui_capture (gui, "cell:3,1", 6);

  wait_for_picture (gui, "cell:4,1", ground, FALSE);
  gw_gui_screenshot (gui, "door");
  gw_gui_click (gui, "action:win.stop");
  wait_for_picture (gui, "cell:4,1", ground, TRUE);
  gw_gui_wait_for (gui, "modified", "false");
}

static void
toggle_overlay (GwGui *gui, const char *label)
{
  gw_gui_click (gui, "overlay-menu");
  gw_gui_click (gui, label);
}

static void
test_overlays (void)
{
  g_autoptr (GwGui) gui =
      start_stage ("<state id='Walk'><onentry><script>say('&lt;i>{score}', 99)</script></onentry>"
                   "<invoke gw:action='move_to(point(5.5, 2.5))'/></state>",
                   SIGHT ("60", "east", "4"));

  gw_gui_wait_for (gui, "shown:overlay-menu", "false");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "captions", "score: 7|<i>7|Walk");
  gw_gui_move (gui, "action:win.stop");
  gw_gui_screenshot (gui, "overlays");

  g_autoptr (GBytes) ground = gw_gui_capture (gui, "cell:5,0", 6);

  wait_for_picture (gui, "cell:3,2", ground, FALSE);
  toggle_overlay (gui, "label:Sight Cones");
  wait_for_picture (gui, "cell:3,2", ground, TRUE);
  toggle_overlay (gui, "label:Paths");
  wait_for_picture (gui, "cell:5,2", ground, FALSE);
  toggle_overlay (gui, "label:State Labels");
  toggle_overlay (gui, "label:Shared Variables");
  gw_gui_wait_for (gui, "captions", "<i>7");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/stage/sight-handles", test_sight_handles);
  g_test_add_func ("/stage/click-through-handle", test_click_through_handle);
  g_test_add_func ("/stage/isometric-sight", test_isometric_sight);
  g_test_add_func ("/stage/door", test_door);
  g_test_add_func ("/stage/overlays", test_overlays);
  return g_test_run ();
}
