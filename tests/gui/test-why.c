/* Asking why: the chain of behaviours, verdicts, breakpoints, steps and the log. */

#include "gw-diagram-test.h"
#include "gw-level-test.h"

#define PROJECT                                                                                    \
  "<project version='1' tick-rate='20'>\n"                                                         \
  " <variables><variable name='health' type='number' value='100'/></variables>\n"                  \
  "</project>\n"

#define CHART                                                                                      \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0' "         \
  "datamodel='gridwit'>\n"

/* Each blow takes 26. From 100, health goes 74, 48, 22; from 200 it ends at 18. */
#define KNIGHT                                                                                     \
  CHART "<state id='Fight' gw:x='0' gw:y='0'><invoke gw:action='wait(0.2)'/>\n"                    \
        " <transition cond='health &lt; 30' target='Flee'/>\n"                                     \
        " <transition event='done' target='Fight'><script>health -= 26</script></transition>\n"    \
        " <transition event='truce' target='Rest'/>\n"                                             \
        "</state>\n"                                                                               \
        "<state id='Flee' gw:x='0' gw:y='200'><onentry><log label='run &lt;b>away'/></onentry>\n"  \
        " <invoke gw:action=\"run('flee.tree.xml')\"/></state>\n"                                  \
        "<state id='Rest' gw:x='200' gw:y='200'/>\n"                                               \
        "</scxml>\n"

#define FLEE                                                                                       \
  TREE_START "<test name='Weak?' condition='health &lt; 20'>\n"                                    \
             " <action when='yes' name='Hide' do='wait()'/>\n"                                     \
             " <action when='no' name='Run' do='wait(1000)'/>\n"                                   \
             "</test></decision-tree>\n"

/* It enters its state at the start, and at each tick takes a transition and enters it again. */
#define CLOCK                                                                                      \
  CHART "<state id='Tick' gw:x='0' gw:y='0'><invoke gw:action='wait(0.05)'/>\n"                    \
        " <transition event='done' target='Tick'><script>health += 1</script></transition>\n"      \
        "</state></scxml>\n"

static void
add_agent (GString *map, int id, const char *name, const char *behaviour, int health)
{
  g_string_append_printf (map,
                          "<object id='%d' name='%s' gid='4' x='%d' y='32' width='16' height='16'>"
                          "<properties><property name='behaviour' type='file' value='%s'/>"
                          "<property name='health' type='float' value='%d'/></properties>"
                          "</object>\n",
                          id, name, 16 + id % 2 * 32, behaviour, health);
}

static GwGui *
start_with (const char *objects)
{
  g_autofree char *map =
      g_strconcat (MAP_START TILESET GROUND "<objectgroup id='2' name='Objects'>\n", objects,
                   "</objectgroup></map>\n", NULL);

  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", TILES);
  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("knight.scxml", KNIGHT);
  gw_test_write ("flee.tree.xml", FLEE);
  gw_test_write ("clock.scxml", CLOCK);
  gw_test_write ("map.tmx", map);
  return gw_gui_start (gw_test_path ("gridwit.xml"), NULL);
}

static GwGui *
start_knights (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);

  add_agent (objects, 1, "ann", "knight.scxml", 100);
  add_agent (objects, 2, "bob", "knight.scxml", 200);
  return start_with (objects->str);
}

static void
wait_for_part (GwGui *gui, const char *name, const char *part)
{
  gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;
  g_autofree char *text = NULL;

  while (((text = gw_gui_query (gui, name)) == NULL || strstr (text, part) == NULL) &&
         g_get_monotonic_time () < deadline)
    {
      g_clear_pointer (&text, g_free);
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }
  gw_assert_contains (text, part);
}

static void
play_to_hit (GwGui *gui, const char *keys, const char *agent, const char *health)
{
  gw_gui_key (gui, keys);
  gw_gui_wait_for (gui, "playing", "false");
  wait_for_part (gui, "text:watched_agent", agent);
  gw_gui_wait_for (gui, "text:live:health", health);
  gw_gui_wait_for (gui, "shown:why_hit", "true");
}

static void
test_verdicts (void)
{
  g_autoptr (GwGui) gui = start_knights ();
  const char *hash;

  gw_gui_click (gui, "edge:Fight>Flee");
  gw_gui_key (gui, "F9");
  gw_gui_wait_for (gui, "breakpoints", "Fight>Flee");
  gw_gui_wait_for (gui, "shown:why", "false");
  play_to_hit (gui, "F5", "ann: Flee", "22");
  hash = gw_gui_get (gui, "hash");
  gw_gui_wait_for (gui, "at-step", "Fight>Flee");
  wait_for_part (gui, "text:why:0", "health (22) < 30 is true");
  gw_gui_wait_for (gui, "text:chain:0", "knight.scxml\nFlee");
  gw_gui_wait_for (gui, "text:chain:1", "flee.tree.xml\nRun");
  gw_gui_wait_for (gui, "text:chain:2", "Doing\nwait(1000)");
  gw_gui_screenshot (gui, "why-hit");

  /* A branch that was not taken, in the behaviour below. */
  gw_gui_click (gui, "chain:1");
  gw_gui_wait_for (gui, "page", "flee.tree.xml");
  gw_gui_wait_for (gui, "lit", "Weak?,Run");
  gw_gui_click (gui, "node:Hide");
  wait_for_part (gui, "text:why:0", "health (22) < 20 is false");
  gw_gui_screenshot (gui, "why-branch");
  gw_gui_click (gui, "chain:0");
  g_assert_cmpstr (gw_gui_get (gui, "hash"), ==, hash);

  /* All the ways out of a state, a tick earlier. */
  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "text:live:health", "48");
  gw_gui_wait_for (gui, "changed:live:health", "true");
  gw_gui_wait_for (gui, "shown:why_hit", "false");
  gw_gui_click (gui, "node:Rest");
  wait_for_part (gui, "text:why:1", "Fight → Rest  Not tried: it is waiting for the event");
  gw_gui_click (gui, "node:Fight");
  wait_for_part (gui, "text:why:1", "health (48) < 30 is false");
  wait_for_part (gui, "text:why:3", "truce");
  gw_gui_screenshot (gui, "why-ways");
  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "changed:live:health", "false");

  /* The condition is changed beside its verdict, and the breakpoint stays with it. */
  gw_gui_click (gui, "why:1");
  gw_gui_wait_for (gui, "selected", "Fight>Flee");
  gw_gui_fill (gui, "field:Condition", "health < 10");
  play_to_hit (gui, "F5", "ann: Flee", "-4");
  wait_for_part (gui, "text:why:0", "health (-4) < 10 is true");
  gw_gui_wait_for (gui, "text:chain:1", "flee.tree.xml\nHide");

  gw_gui_click (gui, "action:why.dismiss");
  gw_gui_wait_for (gui, "shown:why", "false");
}

static void
test_breakpoints (void)
{
  g_autoptr (GwGui) gui = start_knights ();

  gw_diagram_test_choose (gui, "node:Flee", "label:Add Breakpoint");
  gw_gui_wait_for (gui, "breakpoints", "Flee");
  gw_gui_key (gui, "shift+F9");
  gw_gui_type (gui, "helth == 74");
  gw_gui_key (gui, "Return");
  wait_for_part (gui, "text:break-when-problem", "health");
  gw_gui_wait_for (gui, "text:breakpoints-tab", "Breakpoints (1)");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "hea");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, " == 148");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "text:breakpoint-condition:2", "health == 148");

  play_to_hit (gui, "F5", "bob: Fight", "148");
  wait_for_part (gui, "text:why_hit", "health (148) == 148");
  gw_gui_click (gui, "breakpoints-tab");
  gw_gui_screenshot (gui, "why-breakpoints");

  /* Kept to bob, it lets ann flee; and so in the next run. */
  pick (gui, "breakpoint-agent:1", "label:Only bob");
  gw_gui_click (gui, "breakpoint-on:2");
  play_to_hit (gui, "F5", "bob: Flee", "18");
  gw_gui_key (gui, "shift+F5");
  play_to_hit (gui, "F5", "bob: Flee", "18");

  pick (gui, "breakpoint-agent:1", "GtkPopoverMenu > label:Any Agent");
  gw_gui_fill (gui, "breakpoint-condition:1", "health > 20");
  gw_gui_click (gui, "breakpoint-remove:2");
  gw_gui_key (gui, "shift+F5");
  play_to_hit (gui, "F5", "ann: Flee", "22");

  gw_gui_click (gui, "action:clear-breakpoints");
  gw_gui_wait_for (gui, "breakpoints", "");
  gw_gui_key (gui, "shift+F5");
  gw_diagram_test_choose (gui, "edge:Fight>Flee", "label:Pause When It Turns True");
  play_to_hit (gui, "F5", "ann: Flee", "22");
  wait_for_part (gui, "text:why_hit", "health (22) < 30");

  /* One on the first state holds the run at its start. */
  gw_gui_click (gui, "action:why.dismiss");
  gw_gui_click (gui, "node:Fight");
  gw_gui_key (gui, "F9 shift+F5");
  play_to_hit (gui, "F5", "ann: Fight", "100");
  gw_gui_wait_for (gui, "ticks", "0");

  gw_gui_right_click (gui, "live:health");
  gw_gui_click (gui, "label:Pause When…");
  gw_gui_wait_for (gui, "text:break-when", "health != 100");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
step_until (GwGui *gui, const char *at)
{
  for (int i = 0; i < 40 && g_strcmp0 (gw_gui_get (gui, "at-step"), at) != 0; i++)
    gw_gui_key (gui, "F11");
  g_assert_cmpstr (gw_gui_get (gui, "at-step"), ==, at);
}

static void
test_steps (void)
{
  g_autoptr (GwGui) gui = start_knights ();
  const char *hash;

  gw_gui_key (gui, "F11");
  gw_gui_wait_for (gui, "at-step", "Fight");
  gw_gui_wait_for (gui, "ticks", "0");
  gw_gui_wait_for_target (gui, "why_step");

  int top = gw_gui_get_integer (gui, "top:why");

  step_until (gui, "Fight>Fight");
  wait_for_part (gui, "text:why_step_values", "health\u00a0100");
  hash = gw_gui_get (gui, "hash");
  gw_gui_key (gui, "F11");
  wait_for_part (gui, "text:why_step_values", "health\u00a0100\u00a0→\u00a074");
  gw_gui_screenshot (gui, "why-step");
  g_assert_cmpint (gw_gui_get_integer (gui, "top:why"), ==, top);
  gw_gui_click (gui, "chain > action:step-node-back");
  gw_gui_wait_for (gui, "at-step", "Fight>Fight");
  g_assert_cmpstr (gw_gui_get (gui, "hash"), ==, hash);

  /* Down into the tree, after which ann decides no more. */
  step_until (gui, "Run");
  gw_gui_wait_for (gui, "page", "flee.tree.xml");
  gw_gui_screenshot (gui, "why-step-below");
  g_assert_cmpint (gw_gui_get_integer (gui, "top:why"), ==, top);
  for (int i = 0; i < 10 && g_strcmp0 (gw_gui_get (gui, "shown:why_step"), "true") == 0; i++)
    gw_gui_key (gui, "F11");
  gw_gui_wait_for (gui, "message", "ann decided nothing in 10 seconds");
}

static void
test_log (void)
{
  g_autoptr (GwGui) gui = start_knights ();
  g_autofree char *tick = NULL;
  g_autofree char *row = NULL;

  gw_gui_key (gui, "F5 ctrl+F8");
  wait_for_part (gui, "log-text", "bob run <b>away");
  gw_gui_key (gui, "F5");
  gw_gui_screenshot (gui, "why-log");
  gw_gui_click (gui, "log_notes");
  gw_gui_wait_for (gui, "log-count", "2");
  gw_gui_click (gui, "log_notes");
  gw_gui_click (gui, "log_events");
  gw_gui_wait_for (gui, "log-count", "10");
  pick (gui, "log_agent", "GwPickList > label:bob");
  gw_gui_wait_for (gui, "log-count", "7");
  gw_gui_click (gui, "log_events");
  gw_gui_fill (gui, "log_search", "FIGHT flee");
  gw_gui_wait_for (gui, "log-count", "1");

  tick = g_strndup (gw_gui_get (gui, "log-text"), strcspn (gw_gui_get (gui, "log-text"), " "));
  row = g_strconcat ("log:", tick, NULL);
  gw_gui_click (gui, row);
  gw_gui_wait_for (gui, "ticks", tick);
  gw_gui_wait_for (gui, "text:watched_agent", "bob: Flee");
  gw_gui_wait_for (gui, "selected", "Fight>Flee");
  wait_for_part (gui, "text:why:0", "health (18) < 30 is true");

  /* It outlasts the run. */
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "node:Rest");
  gw_gui_click (gui, row);
  gw_gui_wait_for (gui, "selected", "Fight>Flee");
}

static void
test_long_log (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);
  g_autoptr (GwGui) gui = NULL;
  g_autofree char *n_ticks = NULL;

  add_agent (objects, 1, "first", "clock.scxml", 0);
  for (int id = 2; id <= 100; id++)
    add_agent (objects, id, "other", "clock.scxml", 0);
  gui = start_with (objects->str);

  gw_gui_key (gui, "shift+F9");
  gw_gui_fill (gui, "break-when", "health == 510");
  play_to_hit (gui, "shift+F7 F5", "first", "510");
  gw_gui_click (gui, "log-tab");
  gw_gui_click (gui, "log_decisions");
  gw_gui_wait_for (gui, "log-count", "102100");
  gw_gui_fill (gui, "log_search", "first done");
  gw_gui_wait_for (gui, "log-count", "510");

  /* It opens at the present. */
  n_ticks = g_strconcat ("shown:log:", gw_gui_get (gui, "ticks"), NULL);
  gw_gui_wait_for (gui, n_ticks, "true");
  gw_gui_screenshot (gui, "why-long-log");
}

/* Its rows have no size until it is first shown. */
static void
test_log_opened_in_pause (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);
  g_autoptr (GwGui) gui = NULL;

  add_agent (objects, 1, "first", "clock.scxml", 0);
  gui = start_with (objects->str);
  gw_gui_key (gui, "shift+F9");
  gw_gui_fill (gui, "break-when", "health == 20");
  play_to_hit (gui, "shift+F7 F5", "first", "20");
  gw_gui_click (gui, "log-tab");
  gw_gui_wait_for (gui, "log-count", "61");
  gw_gui_wait_for (gui, "log-lowest", "log:20");
  gw_gui_screenshot (gui, "why-log-paused");

  /* And after the clock has moved behind another tab. */
  gw_gui_click (gui, "breakpoints-tab");
  gw_gui_key (gui, "F10 F10 F10 F10 F10");
  gw_gui_click (gui, "log-tab");
  gw_gui_wait_for (gui, "log-lowest", "log:25");
}

static void
expect_watched (GwGui *gui, const char *agent, const char *behaviour)
{
  wait_for_part (gui, "text:watched_agent", agent);
  wait_for_part (gui, "text:chain:0", behaviour);
}

static void
test_who_is_watched (void)
{
  g_autoptr (GString) objects =
      g_string_new ("<object id='9' name='post' x='72' y='8'><point/></object>");
  g_autoptr (GwGui) gui = NULL;

  add_agent (objects, 3, "clock", "clock.scxml", 0);
  add_agent (objects, 5, "ann", "knight.scxml", 100);
  add_agent (objects, 6, "bob", "knight.scxml", 200);
  gui = start_with (objects->str);

  /* The behaviour in view stays. */
  gw_gui_click (gui, "file:knight.scxml");
  gw_gui_key (gui, "F10 F10 F10");
  expect_watched (gui, "ann", "knight.scxml");
  gw_gui_click (gui, "band:clock:Tick");
  expect_watched (gui, "clock", "clock.scxml");

  /* A point is no agent, and does not take the place of one. */
  gw_gui_key (gui, "shift+F5");
  pick (gui, "tool:select", "cell:1,1");
  gw_gui_click (gui, "cell:4,0");
  gw_gui_wait_for (gui, "text:field:Name", "post");
  gw_gui_key (gui, "F10");
  expect_watched (gui, "bob", "knight.scxml");
}

static void
test_try_during_run (void)
{
  g_autoptr (GwGui) gui = start_knights ();

  gw_gui_click (gui, "file:flee.tree.xml");
  gw_gui_click (gui, "tab_try");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers Run");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "text:drawer_answer",
                   "For the values below, not the run’s, the tree answers Run");
  gw_gui_screenshot (gui, "why-try");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "text:drawer_answer", "The tree answers Run");
}

static void
test_scenario_follows_leaf (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("calm.scenario.xml", "<scenario version='1' level='map.tmx' seconds='1'>"
                                      "<never object='ann' state='Hide'/></scenario>");
  gui = start_knights ();
  gw_gui_click (gui, "file:flee.tree.xml");
  gw_gui_click (gui, "node:Hide");
  gw_gui_key (gui, "F2");
  gw_gui_type (gui, "Duck");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "message", "Renamed to “Duck”: 1 use in 1 file");

  /* On the way, it is called as the other leaf is. */
  gw_gui_fill (gui, "field:Name", "Runaway");
  gw_gui_wait_for (gui, "message", "Renamed to “Runaway”: 1 use in 1 file");
  gw_assert_contains (save (gui, "calm.scenario.xml"), "state=\"Runaway\"");
  gw_gui_click (gui, "node:Runaway");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for_target (gui, "node:Duck");
  gw_assert_contains (save (gui, "calm.scenario.xml"), "state=\"Duck\"");
}

static void
assert_rows_whole (GwGui *gui)
{
  int left = gw_gui_get_integer (gui, "height:why > scroller");

  g_assert_cmpint (left, >, 0);
  for (int i = 0; left > 0; i++)
    {
      g_autofree char *name = g_strdup_printf ("height:why:%d", i);

      left -= gw_gui_get_integer (gui, name);
    }
  g_assert_cmpint (left, ==, 0);
}

static void
test_example (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_copy (gw_test_source ("data/examples/guard"), "guard"), dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "file:guard.scxml");
  gw_gui_click (gui, "edge:Watch>Alert");
  gw_gui_key (gui, "F9 F10 ctrl+F8");
  /* What was selected while editing is no question yet. */
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_wait_for (gui, "shown:why", "false");
  gw_gui_click (gui, "edge:Watch>Alert");
  wait_for_part (gui, "text:why:0", "can_see(player) (false) and not is_foggy() is false");
  gw_gui_click (gui, "action:why.dismiss");
  gw_gui_click (gui, "node:Alert");
  wait_for_part (gui, "text:why:1", "Watch → Alert  Not taken");
  wait_for_part (gui, "text:why:1", "player is too far");
  gw_gui_screenshot (gui, "why-example-ways-in");
  gw_gui_click (gui, "action:why.dismiss");
  gw_gui_click (gui, "node:Search");
  gw_gui_wait_for_target (gui, "why:3");
  gw_gui_resize (gui, 1280, 660);
  gw_gui_move (gui, "log-tab");
  gw_gui_screenshot (gui, "why-example-many");
  assert_rows_whole (gui);
  /* The active state is not under the card, so a click reaches it. */
  gw_gui_click (gui, "node:Patrol");
  gw_gui_wait_for (gui, "selected", "Patrol");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "action:why.dismiss");
  gw_gui_click (gui, "node:Watch");
  wait_for_part (gui, "text:why:1", "can_see(player)");
  gw_gui_screenshot (gui, "why-example");
  g_assert_cmpint (gw_gui_get_integer (gui, "width:GwWindow"), <=, 1280);

  /* A deleted arrow takes its breakpoint along, and undo brings both back. */
  gw_gui_click (gui, "why:1");
  gw_gui_click (gui, "breakpoints-tab");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "text:breakpoint-place:1", "Something deleted from guard.scxml");
  gw_gui_key (gui, "F11 ctrl+z");
  gw_gui_wait_for (gui, "breakpoints", "Watch>Alert");
  gw_gui_screenshot (gui, "why-example-step");

  /* Of a behaviour that another agent runs. */
  gw_gui_click (gui, "file:door.scxml");
  gw_gui_click (gui, "node:Locked");
  wait_for_part (gui, "text:why_note", "does not run this behaviour");
  gw_gui_screenshot (gui, "why-example-other");
  gw_gui_click (gui, "why_watch");
  gw_gui_wait_for (gui, "text:watched_agent", "door: Locked");
  wait_for_part (gui, "text:why:0", "Active");
  gw_gui_key (gui, "F11 ctrl+w ctrl+F8 ctrl+shift+F5");
  gw_gui_wait_for (gui, "playing", "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/why/verdicts", test_verdicts);
  g_test_add_func ("/why/breakpoints", test_breakpoints);
  g_test_add_func ("/why/steps", test_steps);
  g_test_add_func ("/why/log", test_log);
  g_test_add_func ("/why/long-log", test_long_log);
  g_test_add_func ("/why/log-opened-in-pause", test_log_opened_in_pause);
  g_test_add_func ("/why/who-is-watched", test_who_is_watched);
  g_test_add_func ("/why/try-during-run", test_try_during_run);
  g_test_add_func ("/why/scenario-follows-leaf", test_scenario_follows_leaf);
  g_test_add_func ("/why/example", test_example);
  return g_test_run ();
}
