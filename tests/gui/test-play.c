/* Steering, starting from a place, and meddling with a world in play. */

#include <stdlib.h>

#include "gw-level-test.h"

#define PROJECT                                                                                    \
  "<project version='1' tick-rate='30'>\n"                                                         \
  " <variables><variable name='score' type='number' value='0' shared='true'/></variables>\n"       \
  " <keys><key name='sneak' keys='x'/></keys>\n"                                                   \
  "</project>\n"

#define CHART                                                                                      \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0' "         \
  "datamodel='gridwit'>\n"

#define HERO                                                                                       \
  CHART "<datamodel><data id='presses' expr='0'/><data id='releases' expr='0'/></datamodel>\n"     \
        "<state id='Walk' gw:x='0' gw:y='0'><invoke gw:action='follow_keys()'/>\n"                 \
        " <transition event='key.right'><script>presses += 1</script></transition>\n"              \
        " <transition event='release.right'><script>releases += 1</script></transition>\n"         \
        "</state></scxml>\n"

#define NPC                                                                                        \
  CHART "<datamodel><data id='health' expr='100'/><data id='age' expr='0'/></datamodel>\n"         \
        "<state id='Idle' gw:x='0' gw:y='0'><invoke gw:action='wait(0.05)'/>\n"                    \
        " <transition event='done' target='Idle'><script>age += 1</script></transition>\n"         \
        " <transition event='roam' target='Roam'/>\n"                                              \
        " <transition event='oops'><send event='x' target='nowhere'/></transition>\n"              \
        " <transition event='hello'><log label='well met'/></transition>\n"                        \
        " <transition event='hit'><script>health -= event_number()</script></transition>\n"        \
        " <transition event='breed'><script>spawn('npc.tx')</script></transition>\n"               \
        " <transition event='vanish'><script>remove()</script></transition>\n"                     \
        "</state>\n"                                                                               \
        "<state id='Roam' gw:x='0' gw:y='220'><invoke gw:action='move_to(post)'/>\n"               \
        " <transition event='done' target='Roam'/></state>\n"                                      \
        "</scxml>\n"

#define BEHAVIOUR(file) "<property name='behaviour' type='file' value='" file "'/>"
#define NPC_TYPE                                                                                   \
  "<template>\n <tileset firstgid='1' source='tiles.tsx'/>\n"                                      \
  " <object name='npc' gid='4' width='16' height='16'>\n"                                          \
  "  <properties>" BEHAVIOUR ("npc.scxml") "</properties>\n </object>\n</template>\n"

#define HERO_OBJECT                                                                                \
  "<object id='1' name='player' gid='3' x='16' y='32' width='16' height='16'>"                     \
  "<properties>" BEHAVIOUR ("hero.scxml") "<property name='speed' value='20'/></properties>"       \
                                          "</object>\n"
#define NPC_OBJECTS                                                                                \
  "<object id='2' name='ann' template='npc.tx' x='32' y='64'>"                                     \
  "<properties><property name='sight' type='float' value='4'/></properties></object>\n"            \
  "<object id='3' name='bob' template='npc.tx' x='64' y='64'/>\n"                                  \
  "<object id='4' name='post' x='24' y='88'><point/></object>\n"

/* Eight rows, walled round, with a block of wall from 6,3 to 7,5. */
static const char *
write_level (int width, const char *objects)
{
  g_autoptr (GString) map = g_string_new (NULL);

  g_string_printf (map,
                   "<map version='1.10' orientation='orthogonal' width='%d' height='8' "
                   "tilewidth='16' tileheight='16' nextlayerid='3' nextobjectid='5'>\n" TILESET
                   "<layer id='1' name='Collision' width='%d' height='8'><data encoding='csv'>",
                   width, width);
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < width; x++)
      g_string_append_printf (map, "%s%d", x + y > 0 ? "," : "",
                              x == 0 || y == 0 || x == width - 1 || y == 7 ||
                                  (x >= 6 && x <= 7 && y >= 3 && y <= 5));
  g_string_append_printf (
      map, "</data></layer>\n<objectgroup id='2' name='Objects'>\n%s</objectgroup>\n</map>\n",
      objects);

  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", TILES);
  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("hero.scxml", HERO);
  gw_test_write ("npc.scxml", NPC);
  gw_test_write ("npc.tx", NPC_TYPE);
  return gw_test_write ("map.tmx", map->str);
}

static GwGui *
start_playing (const char *objects)
{
  GwGui *gui = gw_gui_start (write_level (12, objects), NULL);

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "true");
  return gui;
}

static double
get_number (GwGui *gui, const char *name)
{
  g_autofree char *text = gw_gui_query (gui, name);

  g_assert_nonnull (text);
  return g_ascii_strtod (text, NULL);
}

static void
let_ticks_pass (GwGui *gui, int n_ticks)
{
  double end = get_number (gui, "ticks") + n_ticks;

  g_assert_cmpstr (gw_gui_get (gui, "playing"), ==, "true");
  while (get_number (gui, "ticks") < end)
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
}

static void
send_event (GwGui *gui, const char *event)
{
  gw_gui_fill (gui, "field:Event to Send", event);
}

static void
test_keys (void)
{
  g_autoptr (GwGui) gui = start_playing (HERO_OBJECT NPC_OBJECTS);
  const char *centre = gw_gui_get (gui, "view-centre");

  gw_gui_wait_for (gui, "shown:key-hint", "true");
  gw_assert_contains (gw_gui_get (gui, "text:key-hint"), "move");
  g_assert_null (strstr (gw_gui_get (gui, "text:key-hint"), "sneak"));
  g_assert_null (strstr (gw_gui_get (gui, "text:key-hint"), "interact"));
  gw_gui_screenshot (gui, "play-keys");

  /* Two keys of one name, one of them repeating, are one press. */
  gw_gui_hold_key (gui, "Right", TRUE);
  gw_gui_hold_key (gui, "d", TRUE);
  gw_gui_hold_key (gui, "Right", FALSE);
  gw_gui_wait_for (gui, "cell-of:player", "10,1");
  let_ticks_pass (gui, 12);
  gw_gui_wait_for (gui, "text:live:presses", "1");
  gw_gui_wait_for (gui, "text:live:releases", "0");

  /* A pause lets go, and playing on takes up what is still held. */
  gw_gui_key (gui, "F5 F10");
  gw_gui_wait_for (gui, "text:live:releases", "1");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "text:live:presses", "2");

  /* So does a menu, which would get the release. */
  gw_gui_click (gui, "speed_button");
  gw_gui_wait_for (gui, "text:live:releases", "2");
  gw_gui_hold_key (gui, "d", FALSE);
  gw_gui_click (gui, "label:1×");

  gw_gui_key (gui, "Caps_Lock");
  gw_gui_hold_key (gui, "s", TRUE);
  gw_gui_key (gui, "Caps_Lock");
  gw_gui_wait_for (gui, "cell-of:player", "10,6");
  gw_gui_hold_key (gui, "s", FALSE);

  gw_gui_click (gui, "right-pane > node:Walk");
  gw_gui_hold_key (gui, "shift+w", TRUE);
  gw_gui_wait_for (gui, "cell-of:player", "10,1");
  gw_gui_hold_key (gui, "shift+w", FALSE);

  /* E is otherwise the eraser. */
  gw_gui_click (gui, "cell:3,5");
  gw_gui_key (gui, "e");
  gw_gui_fill (gui, "event_value", "wasd e");
  gw_gui_wait_for (gui, "text:event_value", "wasd e");
  gw_gui_wait_for (gui, "cell-of:player", "10,1");
  gw_gui_wait_for (gui, "text:live:presses", "2");
  gw_gui_wait_for (gui, "tool", "select");
  gw_gui_wait_for (gui, "view-centre", centre);
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_from_here (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (write_level (80, ""), NULL);
  const char *centre;

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "shown:nobody_hint", "true");
  gw_gui_wait_for (gui, "shown:key-hint", "false");

  /* That is inside the block of wall. */
  gw_gui_right_click (gui, "cell:6,4");
  gw_gui_click (gui, "label:Play From Here");
  gw_gui_wait_for (gui, "cell-of:player", "5,4");
  gw_gui_wait_for (gui, "shown:key-hint", "true");

  /* A menu that is dismissed leaves the pointer on the map. */
  gw_gui_right_click (gui, "cell:20,3");
  gw_gui_wait_for_target (gui, "label:Play From Here");
  gw_gui_key (gui, "Escape");
  gw_gui_key (gui, "ctrl+F5");
  gw_gui_wait_for (gui, "cell-of:player", "20,3");

  gw_gui_move (gui, "play_button");
  gw_gui_key (gui, "ctrl+F5");
  g_assert_cmpfloat_with_epsilon (get_number (gui, "cell-of:player"), 39.5, 1);

  gw_gui_move (gui, "cell:9,2");
  gw_gui_key (gui, "ctrl+F5 ctrl+plus ctrl+plus ctrl+plus shift+F7");
  gw_gui_wait_for (gui, "cell-of:player", "9,2");
  gw_gui_wait_for (gui, "shown:speed_reached", "true");
  gw_gui_wait_for (gui, "text:speed_button", "Fastest");
  gw_gui_hold_key (gui, "Right", TRUE);
  gw_gui_wait_for (gui, "cell-of:player", "78,2");
  gw_gui_hold_key (gui, "Right", FALSE);
  g_assert_cmpfloat (get_number (gui, "view-centre"), >, 55 * 16);

  /* Once the designer has panned, the view stays. */
  gw_gui_press (gui, 5);
  gw_gui_release (gui, 5);
  centre = gw_gui_get (gui, "view-centre");
  gw_gui_hold_key (gui, "Left", TRUE);
  gw_gui_wait_for (gui, "cell-of:player", "1,2");
  gw_gui_hold_key (gui, "Left", FALSE);
  gw_gui_wait_for (gui, "view-centre", centre);

  gw_gui_key (gui, "F6 F6");
  gw_gui_wait_for (gui, "text:speed_button", "4×");
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "restart_button");
  gw_gui_wait_for (gui, "cell-of:player", "9,2");
  let_ticks_pass (gui, 2);
  g_assert_cmpfloat (get_number (gui, "view-centre"), <, 25 * 16);
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_meddling (void)
{
  g_autoptr (GwGui) gui = start_playing (NPC_OBJECTS);
  const char *map = gw_test_read (gw_test_path ("map.tmx"));

  gw_gui_wait_for (gui, "text:watched_name", "ann");
  gw_gui_click (gui, "live:age");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "-9000");
  let_ticks_pass (gui, 6);
  gw_gui_wait_for (gui, "text:live:age", "-9000");
  gw_gui_key (gui, "Return");
  let_ticks_pass (gui, 6);
  g_assert_cmpfloat (get_number (gui, "text:live:age"), >, -9000);
  g_assert_cmpfloat (get_number (gui, "text:live:age"), <, 0);

  gw_gui_fill (gui, "live:health", "plenty");
  gw_assert_contains (gw_gui_get (gui, "message"), "“plenty” is not a number");
  gw_gui_wait_for (gui, "text:live:health", "100");

  pick (gui, "pick:Event to Send", "GwPickList > label:hit");
  gw_gui_fill (gui, "event_value", "30");
  gw_gui_wait_for (gui, "text:live:health", "70");
  gw_gui_wait_for (gui, "message", "Sent “hit” to ann");
  gw_gui_wait_for (gui, "quiet:keep:health", "true");
  gw_gui_click (gui, "broadcast_button");
  gw_gui_wait_for (gui, "text:live:health", "40");
  pick (gui, "watch_chooser", "label:bob");
  gw_gui_wait_for (gui, "text:live:health", "70");

  send_event (gui, "helo");
  gw_assert_contains (gw_gui_get (gui, "message"), "nothing there listens");
  gw_gui_wait_for (gui, "shown:failures", "false");
  send_event (gui, "hello");
  send_event (gui, "oops");
  gw_gui_wait_for (gui, "text:failures", "Failures (1)");
  gw_gui_click (gui, "failures");
  gw_gui_wait_for (gui, "log-count", "1");
  gw_assert_contains (gw_gui_get (gui, "text:log_list"), "error.execution");
  gw_gui_screenshot (gui, "play-log");
  gw_gui_click (gui, "log_list > label:bob");
  gw_gui_wait_for (gui, "page", "npc.scxml");
  gw_gui_click (gui, "log_notes");
  gw_gui_wait_for (gui, "log-count", "2");
  gw_assert_contains (gw_gui_get (gui, "text:log_list"), "well met");
  gw_gui_key (gui, "F5");
  gw_gui_click (gui, "cell:3,5");

  /* The watch passes on from one that has gone. */
  send_event (gui, "breed");
  send_event (gui, "vanish");
  gw_gui_wait_for (gui, "cell-of:bob", "none");
  gw_gui_wait_for (gui, "text:watched_name", "ann");

  /* It wants to walk off, and the pointer goes into a wall. */
  send_event (gui, "roam");
  gw_gui_wait_for (gui, "cell-of:ann", "1,5");
  start_drag (gui, 1, "object:ann", "cell:7,4");
  let_ticks_pass (gui, 15);
  gw_gui_wait_for (gui, "cell-of:ann", "8,4");
  gw_gui_screenshot (gui, "play-drag");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  g_assert_cmpfloat (get_number (gui, "text:live:place"), <, 2);

  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "shown:play-panel", "false");
  gw_gui_wait_for (gui, "sensitive:undo_button", "false");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, map);
}

static void
keep (GwGui *gui, const char *name, const char *item)
{
  g_autofree char *button = g_strconcat ("keep:", name, NULL);
  g_autofree char *is_shown = g_strconcat ("shown:", button, NULL);

  pick (gui, button, item);
  gw_gui_wait_for (gui, is_shown, "false");
}

static void
test_keep (void)
{
  g_autoptr (GwGui) gui = start_playing (NPC_OBJECTS);
  const char *map = gw_test_read (gw_test_path ("map.tmx"));

  gw_gui_wait_for (gui, "text:live:sight", "4");
  gw_gui_wait_for (gui, "shown:keep:sight", "false");
  gw_gui_fill (gui, "live:sight", "9");
  gw_gui_wait_for (gui, "quiet:keep:sight", "false");
  gw_gui_click (gui, "keep:sight");
  gw_gui_screenshot (gui, "play-keep");
  gw_gui_click (gui, "label:For Its Type (npc.tx)");
  gw_gui_wait_for (gui, "shown:keep:sight", "false");
  gw_assert_contains (save (gui, "npc.tx"), "name=\"sight\" type=\"float\" value=\"9\"");
  g_assert_null (strstr (gw_test_read (gw_test_path ("map.tmx")), "sight"));
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "sensitive:undo_button", "false");
  gw_gui_wait_for (gui, "text:live:sight", "4");

  gw_gui_fill (gui, "live:score", "50");
  keep (gui, "score", "label:For This Level (map.tmx)");
  gw_gui_drag (gui, "object:bob", "cell:9,5");
  keep (gui, "place", "label:For This Object (bob)");

  send_event (gui, "breed");
  let_ticks_pass (gui, 2);
  pick (gui, "watch_chooser", "label:npc #5");
  gw_gui_fill (gui, "live:speed", "7");
  gw_gui_click (gui, "keep:speed");
  gw_gui_wait_for (gui, "shown:label:For This Object (npc #5)", "false");
  gw_gui_click (gui, "label:For Its Type (npc.tx)");

  /* A behaviour's own panel does the same. */
  gw_gui_click (gui, "object:bob");
  gw_gui_click (gui, "right-pane > node:Roam");
  gw_gui_fill (gui, "variable_rows > live:health", "25");
  gw_gui_screenshot (gui, "play-variables");
  keep (gui, "health", "label:For This Object (bob)");

  gw_gui_wait_for (gui, "playing", "true");
  g_assert_cmpstr (save (gui, "map.tmx"), !=, map);
  g_assert_cmpstr (gw_test_read (gw_test_path ("npc.scxml")), ==, NPC);
  gw_assert_contains (gw_test_read (gw_test_path ("npc.tx")),
                      "\"speed\" type=\"float\" value=\"7\"");
  gw_gui_key (gui, "ctrl+shift+F5");
  gw_gui_wait_for (gui, "cell-of:npc #5", "none");
  gw_gui_wait_for (gui, "cell-of:bob", "9,5");
  gw_gui_wait_for (gui, "text:watched_name", "bob");
  gw_gui_wait_for (gui, "text:live:health", "25");
  gw_gui_wait_for (gui, "text:live:score", "50");
  gw_gui_wait_for (gui, "text:live:speed", "7");

  /* A tool that paints brings the tiles back. */
  gw_gui_click (gui, "tool:stamp");
  gw_gui_click (gui, "tile:2");
  gw_gui_click (gui, "cell:3,1");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_screenshot (gui, "play-paint");
}

#define TWIN(id, x)                                                                                \
  "<object id='" id "' name='guard' x='" x                                                         \
  "' y='88'><properties>" BEHAVIOUR ("twin.scxml") "</properties><point/></object>\n"

static void
test_watching (void)
{
  const char *level = write_level (12, TWIN ("9", "40") TWIN ("1", "72"));
  g_autoptr (GwGui) gui = NULL;
  const char *top;

  gw_test_write ("gridwit.xml", "<project><game><effect name='beep'/></game></project>");
  gw_test_write ("twin.scxml",
                 CHART "<state id='Idle'><transition event='interact'>"
                       "<script>face(player); beep()</script></transition></state></scxml>");
  gui = gw_gui_start (level, NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "text:watched_name", "guard #9");
  gw_assert_contains (gw_gui_get (gui, "message"), "Play From Here");
  g_assert_null (strstr (gw_gui_get (gui, "problem-text"), "twin.scxml"));

  /* Nothing that appears in mid-play shifts the controls. */
  top = gw_gui_get (gui, "top:body_group");
  g_assert_cmpfloat (get_number (gui, "top:calls_box"), <, get_number (gui, "top:body_group"));
  gw_gui_drag (gui, "cell:4,5", "cell:4,2");
  gw_gui_wait_for (gui, "text:watched_name", "guard #1");
  gw_gui_wait_for (gui, "shown:moved_group", "true");
  send_event (gui, "interact");
  gw_gui_wait_for (gui, "text:game-call:0", "guard #1: beep()");
  gw_gui_wait_for (gui, "top:body_group", top);
  gw_gui_screenshot (gui, "play-panel");

  /* A diagram that was closed stays so, until an agent is picked. */
  gw_gui_click (gui, "right-pane > node:Idle");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:node:Idle", "false");
  gw_gui_move (gui, "cell:9,2");
  gw_gui_key (gui, "ctrl+F5");
  gw_gui_wait_for (gui, "cell-of:player", "9,2");
  gw_gui_wait_for (gui, "shown:node:Idle", "false");
  gw_gui_wait_for_target (gui, "key-hint");
  gw_assert_contains (gw_gui_get (gui, "text:key-hint"), "interact");
  pick (gui, "watch_chooser", "GwPickList > label:player");
  gw_gui_wait_for (gui, "text:watched_agent", "player");
  gw_gui_screenshot (gui, "play-player");
  pick (gui, "watch_chooser", "GwPickList > label:guard #9");
  gw_gui_wait_for (gui, "text:watched_agent", "guard #9: Idle");
  gw_gui_wait_for (gui, "shown:node:Idle", "true");

  top = gw_gui_get (gui, "top:key-hint > GtkLabel");
  send_event (gui, "interact");
  gw_gui_screenshot (gui, "play-toast");
  g_assert_cmpfloat (get_number (gui, "top:key-hint > GtkLabel"), <, g_ascii_strtod (top, NULL));
}

/* libadwaita closes a tab in an idle, which frames without a break would never let run. */
static void
test_idles_run (void)
{
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_copy (gw_test_source ("data/examples/meadow"), "meadow"), NULL);

  gw_gui_wait_for_target (gui, "GwDiagramPage");
  gw_gui_key (gui, "shift+F7 F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_click (gui, "right-pane > close_btn");
  gw_gui_wait_for (gui, "shown:GwDiagramPage", "false");
  g_assert_cmpstr (gw_gui_get (gui, "playing"), ==, "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/play/keys", test_keys);
  g_test_add_func ("/play/from-here", test_from_here);
  g_test_add_func ("/play/meddling", test_meddling);
  g_test_add_func ("/play/keep", test_keep);
  g_test_add_func ("/play/watching", test_watching);
  g_test_add_func ("/play/idles-run", test_idles_run);
  return g_test_run ();
}
