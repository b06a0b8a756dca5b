/* The timeline: scrubbing, plots, Replay Input and trails. */

#include <stdlib.h>

#include "gw-level-test.h"

#define PROJECT                                                                                    \
  "<project version='1' tick-rate='10'><variables>"                                                \
  "<variable name='score' type='number' value='0' shared='true'/></variables></project>\n"

#define CHART(content)                                                                             \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "' version='1.0' "      \
  "datamodel='gridwit'>" content "</scxml>\n"
#define HERO                                                                                       \
  CHART ("<state id='Walk' gw:x='0' gw:y='0'><invoke gw:action='follow_keys()'/></state>")

/* It turns at ticks 10 and 20. */
#define LAMP                                                                                       \
  CHART ("<datamodel><data id='heat' expr='5'/><data id='is_lit' expr='false'/>"                   \
         "<data id='mood' expr='\"dim\"'/></datamodel>"                                            \
         "<state id='Cold' gw:x='0' gw:y='0'><onentry><send event='warm' delay='1s'/></onentry>"   \
         "<transition event='warm' target='Warm'/></state>"                                        \
         "<state id='Warm' gw:x='0' gw:y='150'><onentry><send event='light' delay='1s'/>"          \
         "<script>heat = 40</script></onentry><transition event='light' target='Lit'/></state>"    \
         "<state id='Lit' gw:x='0' gw:y='300'><onentry>"                                           \
         "<script>heat = 90; is_lit = true; score = 3</script></onentry></state>")

#define AGENT(file)                                                                                \
  "<object id='%d' name='%s' gid='3' x='%d' y='%d' width='16' height='16'><properties>"            \
  "<property name='behaviour' type='file' value='" file "'/><property name='speed' value='8'/>"    \
  "</properties></object>\n"

/* The player's corridor has a wall at 5,1. */
static GwGui *
start_with_lamps (int n_lamps)
{
  g_autoptr (GString) map = g_string_new (
      "<map version='1.10' orientation='orthogonal' width='10' height='4' tilewidth='16' "
      "tileheight='16'>\n" TILESET "<layer id='1' name='Collision' width='10' height='4'>"
      "<data encoding='csv'>1,1,1,1,1,1,1,1,1,1,\n1,0,0,0,0,1,0,0,0,1,\n1,1,1,1,1,1,1,1,1,1,\n"
      "0,0,0,0,0,0,0,0,0,0</data></layer>\n<objectgroup id='2' name='Agents'>\n");

  for (int i = 1; i <= n_lamps; i++)
    {
      g_autofree char *name = g_strdup_printf ("lamp%d", i);

      g_string_append_printf (map, AGENT ("lamp.scxml"), i, name, i % 10 * 16, 64);
    }
  g_string_append_printf (map, AGENT ("hero.scxml") "</objectgroup></map>\n", n_lamps + 1, "player",
                          16, 32);
  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("hero.scxml", HERO);
  gw_test_write ("lamp.scxml", LAMP);
  return start (map->str);
}

static void
play_until_lit (GwGui *gui)
{
  gw_gui_key (gui, "F7 F7 F5");
  gw_gui_wait_for (gui, "state", "Lit");
  gw_gui_key (gui, "F5 F10 F10");
  gw_gui_wait_for (gui, "playing", "false");
}

static void
press_for_tick (GwGui *gui, const char *keys, const char *tick)
{
  gw_gui_key (gui, keys);
  gw_gui_wait_for (gui, "ticks", tick);
}

static void
click_for_tick (GwGui *gui, const char *target, const char *tick)
{
  gw_gui_click (gui, target);
  gw_gui_wait_for (gui, "ticks", tick);
}

static void
click_button (GwGui *gui, int button)
{
  gw_gui_press (gui, button);
  gw_gui_release (gui, button);
}

static void
test_scrubbing (void)
{
  g_autoptr (GwGui) gui = start_with_lamps (2);
  const char *end, *hash;

  gw_gui_wait_for (gui, "bottom-tab", "none");
  play_until_lit (gui);
  end = gw_gui_get (gui, "ticks");
  hash = gw_gui_get (gui, "hash");
  gw_gui_wait_for (gui, "bands:lamp1", "0 Cold|10 Warm|20 Lit");
  gw_gui_wait_for (gui, "shown:rewound_hint", "false");

  click_for_tick (gui, "band:lamp1:Warm", "15");
  gw_gui_wait_for (gui, "state", "Warm");
  gw_gui_wait_for (gui, "timeline-tip", "lamp1: Warm\nFrom 0:01.00, tick 10, for 1.00 s");
  gw_gui_wait_for (gui, "shown:rewound_hint", "true");
  gw_assert_contains (gw_gui_get (gui, "text:timeline_status"), "Play replaces the next");
  gw_gui_screenshot (gui, "rewind-past");

  press_for_tick (gui, "Left Left Right", "14");
  press_for_tick (gui, "shift+Left", "4");
  press_for_tick (gui, "ctrl+Right ctrl+Right", "20");
  press_for_tick (gui, "ctrl+Left ctrl+F10", "9");
  press_for_tick (gui, "Home Left", "0");
  press_for_tick (gui, "End", end);
  g_assert_cmpstr (gw_gui_get (gui, "hash"), ==, hash);

  click_for_tick (gui, "action:timeline.previous-change", "20");
  click_for_tick (gui, "action:win.step-back", "19");
  click_for_tick (gui, "action:timeline.start", "0");
  click_for_tick (gui, "action:timeline.next-change", "10");
  click_for_tick (gui, "action:timeline.end", end);
  gw_gui_drag (gui, "tick:18", "tick:3");
  gw_gui_wait_for (gui, "ticks", "3");

  gw_gui_move (gui, "band:lamp2:Warm");
  click_button (gui, 3);
  gw_gui_screenshot (gui, "rewind-menu");
  click_for_tick (gui, "label:Go to the Start of This State", "10");

  gw_gui_click (gui, "name:player");
  gw_gui_wait_for (gui, "state", "Walk");
  gw_gui_key (gui, "Up Return");
  gw_gui_wait_for (gui, "text:watched_agent", "lamp2: Warm");

  /* Input in the past makes it the end. */
  gw_gui_wait_for (gui, "last-tick", end);
  gw_gui_fill (gui, "field:Event to Send", "light");
  gw_gui_wait_for (gui, "last-tick", "10");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "bands:lamp2", "0 Cold|10 Warm|11 Lit");
  gw_gui_wait_for (gui, "marks", "10 input");
  click_for_tick (gui, "mark:10", "10");
  gw_gui_wait_for (gui, "timeline-tip", "0:01.00, tick 10\nEvent “light” sent to lamp2");

  gw_gui_click (gui, "node:Warm");
  gw_gui_key (gui, "F9 ctrl+shift+F5");
  gw_gui_wait_for (gui, "marks", "10 hit");
  gw_gui_move (gui, "mark:10");
  gw_assert_contains (gw_gui_get (gui, "timeline-tip"), "Breakpoint for lamp2: Enters Warm");
  gw_gui_click (gui, "node:Warm");
  gw_gui_key (gui, "F9");

  /* What Play has opened, Stop closes. */
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "bottom-tab", "none");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "bottom-tab", "timeline");

  /* Otherwise the panel stays as it is left. */
  gw_gui_click (gui, "close_bottom_panel");
  gw_gui_key (gui, "shift+F5 F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_wait_for (gui, "bottom-tab", "none");
  gw_gui_key (gui, "ctrl+F9 shift+F5");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "bottom-tab", "timeline");
}

static void
test_plots (void)
{
  g_autoptr (GwGui) gui = start_with_lamps (2);

  play_until_lit (gui);
  gw_gui_click (gui, "plot_button");
  gw_gui_wait_for (gui, "shown:plot_list > label:is_lit", "true");
  gw_gui_wait_for (gui, "shown:plot_list > label:mood", "false");
  gw_gui_screenshot (gui, "rewind-plot-list");
  gw_gui_click (gui, "plot_list > label:heat");
  pick (gui, "plot_button", "plot_list > label:score");
  gw_gui_move (gui, "live:is_lit");
  click_button (gui, 3);
  gw_gui_click (gui, "label:Plot on the Timeline");
  gw_gui_wait_for (gui, "plots", "score = 3|lamp1: heat = 90|lamp1: is_lit = true");

  /* They were chosen late, and so are filled in. */
  gw_gui_click (gui, "tick:12");
  gw_gui_wait_for (gui, "plots", "score = 0|lamp1: heat = 40|lamp1: is_lit = false");
  gw_gui_screenshot (gui, "rewind-plots");

  gw_gui_click (gui, "unplot:score");
  gw_gui_click (gui, "plot:lamp1: is_lit");
  press_for_tick (gui, "ctrl+Right", "20");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "plots", "lamp1: heat = 90");

  gw_gui_key (gui, "shift+F5 F10");
  gw_gui_wait_for (gui, "plots", "lamp1: heat = 5");
}

static void
replay (GwGui *gui, const char *keys, const char *end)
{
  gw_gui_key (gui, keys);
  gw_gui_wait_for (gui, "last-tick", end);
  gw_gui_wait_for (gui, "ticks", end);
  gw_gui_wait_for (gui, "playing", "false");
}

static void
test_replay (void)
{
  g_autoptr (GwGui) gui = start_with_lamps (1);
  const char *end, *hash;

  gw_gui_key (gui, "F7 F5");
  gw_gui_wait_for (gui, "state", "Warm");
  gw_gui_hold_key (gui, "Right", TRUE);
  gw_gui_wait_for (gui, "cell-of:player", "4,1");
  for (int start = atoi (gw_gui_get (gui, "ticks")); atoi (gw_gui_get (gui, "ticks")) < start + 10;)
    g_usleep (10 * G_TIME_SPAN_MILLISECOND);
  gw_gui_hold_key (gui, "Right", FALSE);
  gw_gui_key (gui, "F5 F10 F7 F7");
  end = gw_gui_get (gui, "ticks");
  hash = gw_gui_get (gui, "hash");
  gw_gui_wait_for (gui, "previous-trails", "0");

  replay (gui, "ctrl+shift+r", end);
  gw_gui_wait_for (gui, "previous-trails", "1");
  g_assert_cmpstr (gw_gui_get (gui, "hash"), ==, hash);

  /* With the wall gone, the same keys take the player further. */
  click_for_tick (gui, "tick:5", "5");
  gw_gui_click (gui, "tool:eraser");
  gw_gui_click (gui, "cell:5,1");
  gw_gui_wait_for (gui, "last-tick", end);
  gw_assert_contains (gw_gui_get (gui, "text:timeline_status"), "with your edits");
  gw_gui_click (gui, "action:win.replay-input");
  gw_gui_wait_for (gui, "cell-of:player", "8,1");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "ticks", end);
  gw_gui_wait_for (gui, "previous-cell-of:player", "4,1");
  gw_assert_contains (gw_gui_get (gui, "marks"), "|5 edit");

  gw_gui_wait_for (gui, "trails", "0");
  pick (gui, "overlay-menu", "label:Trails");
  gw_gui_wait_for (gui, "trails", "1");
  gw_gui_screenshot (gui, "rewind-trails");
  pick (gui, "overlay-menu", "label:Trails of the Previous Run");
  gw_gui_wait_for (gui, "previous-trails", "0");

  /* A value that is set in the past does not cost the old input. */
  click_for_tick (gui, "tick:6", "6");
  gw_gui_fill (gui, "live:heat", "7");
  gw_gui_wait_for (gui, "last-tick", "6");
  replay (gui, "ctrl+shift+r", end);
  gw_gui_wait_for (gui, "cell-of:player", "8,1");

  /* One that is set at the end goes back with the replay. */
  gw_gui_fill (gui, "live:mood", "bright");
  replay (gui, "ctrl+shift+r", end);
  gw_assert_contains (gw_gui_get (gui, "message"), "now applies from 0.60 s");
  click_for_tick (gui, "tick:7", "7");
  gw_assert_contains (gw_gui_get (gui, "text:live:mood"), "bright");

  /* Play, unlike Replay Input, leaves the old input out. */
  click_for_tick (gui, "tick:5", "5");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Lit");
  gw_gui_wait_for (gui, "marks", "5 edit");
  gw_gui_wait_for (gui, "cell-of:player", "1,1");
}

static void
test_previous_bands (void)
{
  g_autoptr (GwGui) gui = start_with_lamps (2);
  const char *end;

  play_until_lit (gui);
  end = gw_gui_get (gui, "ticks");
  gw_gui_wait_for (gui, "old-bands:lamp1", "");
  click_for_tick (gui, "tick:12", "12");
  gw_gui_fill (gui, "field:Event to Send", "light");
  replay (gui, "ctrl+shift+r", end);
  gw_gui_wait_for (gui, "bands:lamp1", "0 Cold|10 Warm|13 Lit");
  gw_gui_wait_for (gui, "old-bands:lamp1", "13-19 Warm");
  gw_gui_wait_for (gui, "old-bands:lamp2", "");

  /* The run that was cut off last is the previous one. */
  click_for_tick (gui, "tick:5", "5");
  gw_gui_fill (gui, "field:Event to Send", "warm");
  for (int i = 0; i < 3; i++)
    gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "bands:lamp1", "0 Cold|6 Warm");
  g_assert_true (
      g_str_has_prefix (gw_gui_get (gui, "old-bands:lamp1"), "6-8 Cold|9-9 Cold|10-12 Warm|13-"));
  gw_gui_move (gui, "band:lamp1:Warm");
  gw_assert_contains (gw_gui_get (gui, "timeline-tip"), "\nIn the previous run: Cold");
}

static void
test_short_bands (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("hero.scxml", HERO);
  gw_test_write ("outer.scxml",
                 CHART ("<state id='Outer'><invoke gw:action='run(\"hero.scxml\")'/></state>"));
  g_autofree char *map = g_strdup_printf (
      "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>" TILESET
      "<objectgroup id='1'>" AGENT ("outer.scxml") "</objectgroup></map>",
      1, "ann", 16, 32);

  gui = start (map);
  press_for_tick (gui, "F10 F10 F10", "3");
  gw_gui_wait_for (gui, "band-label:ann", "Walk");
  gw_gui_click (gui, "tick:3");
  gw_gui_key (gui, "ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  gw_gui_wait_for (gui, "band-label:ann", "Outer › Walk");
}

static void
test_view (void)
{
  g_autoptr (GwGui) gui = start_with_lamps (200);
  const char *whole;

  gw_gui_resize (gui, 1280, 720);
  play_until_lit (gui);
  whole = gw_gui_get (gui, "ticks-in-view");
  g_assert_true (g_str_has_prefix (gw_gui_get (gui, "rows-in-view"), "lamp1|lamp2|lamp3|lamp4"));
  g_assert_cmpint (atoi (gw_gui_get (gui, "height:level-canvas")), >, 380);

  gw_gui_move (gui, "name:lamp2");
  click_button (gui, 5);
  click_button (gui, 5);
  g_assert_false (g_str_has_prefix (gw_gui_get (gui, "rows-in-view"), "lamp1|"));
  gw_gui_click (gui, "cell:1,1");
  gw_gui_wait_for (gui, "state", "Walk");
  g_assert_true (g_str_has_suffix (gw_gui_get (gui, "rows-in-view"), "lamp200|player"));

  gw_gui_click (gui, "tick:20");
  gw_gui_key (gui, "ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  g_assert_cmpint (atoi (gw_gui_get (gui, "ticks-in-view")), >, 5);
  gw_gui_screenshot (gui, "rewind-close");
  gw_gui_key (gui, "Home");
  gw_gui_wait_for (gui, "ticks-in-view", "0-22");
  gw_gui_click (gui, "action:timeline.zoom-fit");
  gw_gui_wait_for (gui, "ticks-in-view", whole);

  gw_gui_move (gui, "tick:10");
  click_button (gui, 4);
  g_assert_cmpstr (gw_gui_get (gui, "ticks-in-view"), !=, whole);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/rewind/scrubbing", test_scrubbing);
  g_test_add_func ("/rewind/plots", test_plots);
  g_test_add_func ("/rewind/replay", test_replay);
  g_test_add_func ("/rewind/previous-bands", test_previous_bands);
  g_test_add_func ("/rewind/short-bands", test_short_bands);
  g_test_add_func ("/rewind/view", test_view);
  return g_test_run ();
}
