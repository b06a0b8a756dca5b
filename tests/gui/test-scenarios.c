/* Keeping runs as scenarios: their page, the Tests tab, failures and heat maps. */

#include "gw-diagram-test.h"
#include "gw-level-test.h"

#define PROJECT                                                                                    \
  "<project version='1' tick-rate='30'>\n"                                                         \
  " <variables><variable name='alarm' type='boolean' value='false' shared='true'/></variables>\n"  \
  "</project>\n"

/* Once provoked it loses 10 health every three ticks, and means to flee before it dies. */
#define GUARD(flight)                                                                              \
  CHART_START                                                                                      \
  "<datamodel><data id='health' expr='100'/></datamodel>\n"                                        \
  "<state id='Idle' gw:x='0' gw:y='0'><transition event='key.interact' target='Fight'/></state>\n" \
  "<state id='Fight' gw:x='0' gw:y='110'><invoke gw:action='wait(0.1)'/>\n"                        \
  " <transition event='done' target='Fight'><script>health -= 10</script></transition>\n"          \
  " <transition cond='health &lt;= 0' target='Dead'/>\n"                                           \
  " <transition cond='" flight "' target='Flee'/>\n"                                               \
  "</state>\n"                                                                                     \
  "<state id='Flee' gw:x='220' gw:y='260'/><state id='Dead' gw:x='0' gw:y='260'/></scxml>\n"
#define DOOMED_GUARD GUARD ("health &lt; 0")

#define OBJECTS                                                                                    \
  "<objectgroup id='2' name='Objects'>\n"                                                          \
  "<object id='1' name='player' gid='3' x='16' y='32' width='16' height='16'/>\n"                  \
  "<object id='2' name='guard' type='npc' gid='4' x='64' y='48' width='16' height='16'>"           \
  "<properties><property name='behaviour' type='file' value='guard.scxml'/></properties>"          \
  "</object>\n"                                                                                    \
  "<object id='3' name='exit' gid='5' x='80' y='16' width='16' height='16'/>\n"                    \
  "</objectgroup>\n"
#define LEVEL                                                                                      \
  "<map version='1.10' orientation='orthogonal' width='6' height='4' tilewidth='16' "              \
  "tileheight='16' nextlayerid='3' nextobjectid='4'>\n" TILESET GROUND OBJECTS "</map>\n"

#define SCENARIO(attributes, body)                                                                 \
  "<scenario version='1' level='map.tmx' " attributes ">\n" body "</scenario>\n"
#define PROVOKE "<input><press at='1' key='interact'/><release at='1.5' key='interact'/></input>\n"
#define CALM SCENARIO ("seconds='2'", "<always object='guard' state='Idle'/>\n")
/* Five blows of three ticks, from tick 31. */
#define FRAIL                                                                                      \
  SCENARIO ("seconds='3' seed='7' seeds='2'",                                                      \
            "<set object='guard' variable='health' value='50'/>\n"                                 \
            "<within seconds='2' object='guard' state='Fight'/>\n"                                 \
            "<never object='guard' condition='health &lt;= 0'/>\n" PROVOKE)

static GwGui *
start_game (void)
{
  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("guard.scxml", DOOMED_GUARD);
  return start (LEVEL);
}

static void
expect (GwGui *gui, const char *target, const char *sentence)
{
  g_autofree char *item = g_strconcat ("label:", sentence, NULL);

  gw_gui_right_click (gui, target);
  gw_gui_wait_for_target (gui, item);
  gw_gui_screenshot (gui, "scenario-expect-menu");
  gw_gui_click (gui, item);
}

static void
answer_name (GwGui *gui, const char *name)
{
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_screenshot (gui, "scenario-name");
  gw_gui_fill (gui, "new_name", name);
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
step (GwGui *gui, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_gui_key (gui, "F10");
}

static guint64
get_ticks (GwGui *gui)
{
  return g_ascii_strtoull (gw_gui_get (gui, "ticks"), NULL, 10);
}

static GwTestRun
run_test (const char *file)
{
  return gw_test_run ("gridwit", "test", gw_test_path (file), NULL);
}

static void
set_flight (GwGui *gui, const char *condition)
{
  gw_gui_click (gui, "edge:Fight>Flee");
  gw_gui_fill (gui, "field:Condition", condition);
}

/* Play, stop at a breakpoint, rewind, change a condition, resume, and keep the run. */
static void
test_main_job (void)
{
  g_autoptr (GwGui) gui = start_game ();
  g_autofree char *fight = NULL;
  g_autofree char *flight = NULL;
  g_autofree char *death = NULL;
  guint64 death_tick;
  GwTestRun run;

  gw_gui_click (gui, "file:guard.scxml");
  gw_gui_click (gui, "node:Dead");
  gw_gui_key (gui, "F9 F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_key (gui, "e");
  gw_gui_wait_for (gui, "state", "Dead");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for_target (gui, "why_hit");
  death_tick = get_ticks (gui);

  /* Back past the last five of the ten blows. */
  fight = g_strdup_printf ("tick:%" G_GUINT64_FORMAT, death_tick - 14);
  gw_gui_click (gui, fight);
  gw_gui_wait_for (gui, "state", "Fight");
  gw_gui_wait_for (gui, "text:live:health", "50");

  set_flight (gui, "health < 30");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Flee");
  while (get_ticks (gui) <= death_tick)
    gw_gui_wait_for (gui, "playing", "true");
  gw_gui_key (gui, "ctrl+shift+t");
  answer_name (gui, "flight");
  gw_gui_wait_for (gui, "page", "flight.scenario.xml");

  /* Two blows before its death. */
  flight = g_strdup_printf ("Within %" G_GUINT64_FORMAT " s: guard is in Flee",
                            (death_tick - 6) / 30 + 1);
  expect (gui, "band:guard:Flee", flight);
  gw_gui_click (gui, "file:guard.scxml");
  expect (gui, "node:Dead", "Never: guard is in Dead");
  expect (gui, "live:health", "Never: health <= 0 for guard");
  gw_gui_click (gui, "file:flight.scenario.xml");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 3 expectations, 1 seed");
  gw_gui_screenshot (gui, "scenario-kept");
  gw_assert_contains (save (gui, "flight.scenario.xml"), "key=\"interact\"");
  run = run_test ("flight.scenario.xml");
  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (run.out, flight);

  gw_gui_click (gui, "file:guard.scxml");
  set_flight (gui, "health < 0");
  gw_assert_contains (save (gui, "guard.scxml"), "health &lt; 0");
  run = run_test ("flight.scenario.xml");
  g_assert_cmpint (run.status, ==, 1);
  death = g_strdup_printf ("  seed: 0\n  tick: %" G_GUINT64_FORMAT "\n", death_tick);
  gw_assert_contains (run.out, "message: \"guard: health (0) <= 0\"");
  gw_assert_contains (strstr (run.out, "health (0) <= 0"), death);
}

static void
test_page (void)
{
  g_autoptr (GwGui) gui = start_game ();

  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Scenario…");
  answer_name (gui, "calm");
  gw_gui_wait_for (gui, "page", "calm.scenario.xml");
  gw_gui_wait_for_target (gui, "file:calm.scenario.xml");
  gw_gui_screenshot (gui, "scenario-empty");

  /* From the lists. */
  gw_gui_click (gui, "add-expectation");
  pick (gui, "expectation:1 > pick:Subject", "label:guard");
  pick (gui, "expectation:1 > pick:State", "label:Idle");
  gw_gui_fill (gui, "expectation:1 > field:Seconds", "2");
  gw_gui_wait_for_target (gui, "label:Within 2 s: guard is in Idle");

  /* Typed, checked and completed. It starts with the subject of the last. */
  gw_gui_click (gui, "add-expectation");
  pick (gui, "expectation:2 > field:When", "label:Never");
  pick (gui, "expectation:2 > field:What", "label:has");
  gw_gui_fill (gui, "expectation:2 > field:Condition", "helth < 1");
  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "text:expectation:2 > row-problem"), "health");
  gw_gui_screenshot (gui, "scenario-mistake");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:expectation:2 > field:Condition", "");
  gw_gui_click (gui, "expectation:2 > field:Condition");
  gw_gui_type (gui, "hea");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, " < 30");
  gw_gui_wait_for (gui, "problems", "0");

  gw_gui_click (gui, "add-value");
  gw_gui_fill (gui, "values > field:Subject", "guard");
  pick (gui, "values > pick:Variable", "label:health");
  gw_gui_fill (gui, "values > field:Value", "22");
  gw_gui_fill (gui, "setup > field:Seeds", "3");
  gw_gui_fill (gui, "setup > field:Duration", "4");

  /* It runs unsaved. */
  gw_gui_click (gui, "run_scenario");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 2 expectations, 3 seeds");
  gw_assert_contains (gw_gui_get (gui, "text:expectation:2"), "health (22) < 30");
  gw_gui_screenshot (gui, "scenario-page");
  gw_assert_contains (save (gui, "calm.scenario.xml"),
                      "<scenario version=\"1\" level=\"map.tmx\" seconds=\"4\" seeds=\"3\">\n"
                      "  <set object=\"guard\" variable=\"health\" value=\"22\"/>\n"
                      "  <within seconds=\"2\" object=\"guard\" state=\"Idle\"/>\n"
                      "  <never object=\"guard\" condition=\"health &lt; 30\"/>\n"
                      "</scenario>\n");

  gw_gui_click (gui, "values > remove");
  gw_gui_wait_for (gui, "text:scenario_verdict",
                   "Failed before the last edits: 1 of 2 expectations, 3 seeds");
  gw_gui_click (gui, "run_scenario");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 2 expectations, 3 seeds");
}

static void
test_long_input (void)
{
  g_autoptr (GString) text = g_string_new ("<scenario version='1' level='map.tmx' seconds='9000'>"
                                           "<input>\n");
  g_autoptr (GwGui) gui = NULL;

  for (int second = 1; second <= 5000; second++)
    g_string_append_printf (text, "<%s at='%d' key='left'/>\n", second % 2 ? "press" : "release",
                            second);
  gw_test_write ("long.scenario.xml", g_string_append (text, "</input></scenario>\n")->str);
  gui = start_game ();

  gw_gui_click (gui, "file:long.scenario.xml");
  gw_gui_click (gui, "cue:2 > line-button");
  gw_gui_wait_for (gui, "text:cue:2", "3.00 s\nPress left");
  gw_gui_screenshot (gui, "scenario-input");
  gw_assert_contains (save (gui, "long.scenario.xml"),
                      "<press at='1' key='left'/>\n<press at='3' key='left'/>\n");
  gw_gui_click (gui, "clear-input");
  gw_gui_wait_for_target (gui, "no_input");
  gw_gui_key (gui, "ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "text:cue:2", "2.00 s\nRelease left");

  /* 100,000 seeds of it would take hours. */
  gw_gui_click (gui, "run_scenario");
  gw_gui_fill (gui, "field:Seeds to Run", "100000");
  gw_gui_key (gui, "F12");
  gw_gui_wait_for_target (gui, "action:cancel-tests");
  gw_gui_screenshot (gui, "tests-running");
  gw_gui_click (gui, "action:cancel-tests");
  gw_gui_wait_for (gui, "shown:tests_job", "false");
  g_assert_null (strstr (gw_gui_get (gui, "text:scenario_verdict"), "100000"));
}

static void
test_panel (void)
{
  g_autoptr (GwGui) gui = NULL;
  const char *failure;

  gw_test_write ("calm.scenario.xml", CALM);
  gw_test_write ("frail.scenario.xml", FRAIL);
  gui = start_game ();

  gw_gui_key (gui, "F12");
  gw_gui_wait_for (gui, "text:tests_summary", "Scenarios: 1 passed, 1 failed");
  gw_gui_wait_for (gui, "text:test:calm", "calm\nPassed: 1 expectation, 1 seed");
  gw_gui_wait_for (gui, "text:failed-expectation",
                   "Never: health <= 0 for guard\nfails with 2 of 2 seeds");
  gw_gui_screenshot (gui, "tests-panel");

  /* Nobody flees. */
  gw_gui_wait_for (gui, "text:coverage_summary", "Not reached by any scenario: 2 of 8");
  gw_gui_click (gui, "unreached:Flee");
  gw_gui_wait_for (gui, "selected-address", "Flee");

  failure = gw_gui_get (gui, "text:failure");
  g_assert_cmpstr (failure, ==, "seed 7, tick 46 (1.533 s): guard: health (0) <= 0");
  gw_gui_click (gui, "failure");
  gw_gui_wait_for (gui, "ticks", "46");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "state", "Dead");
  gw_gui_wait_for (gui, "text:live:health", "0");
  gw_gui_wait_for (gui, "bottom-tab", "timeline");
  gw_assert_contains (gw_gui_get (gui, "text:scenario_notice"), failure);
  gw_gui_screenshot (gui, "tests-failure");
  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "text:live:health", "10");

  /* Mended but not saved. Restart plays the scenario again, and pauses at its end. */
  set_flight (gui, "health < 30");
  gw_gui_click (gui, "tests-tab");
  gw_gui_wait_for (gui, "text:tests_summary",
                   "Scenarios: 1 passed, 1 failed before the last edits");
  gw_gui_fill (gui, "field:Seeds to Run", "5");
  gw_gui_click (gui, "test:frail > line-button");
  gw_gui_wait_for (gui, "text:test:frail", "frail\nPassed: 2 expectations, 5 seeds");
  gw_gui_wait_for (gui, "text:tests_summary",
                   "Scenarios: 2 passed, 0 failed (1 of them before the last edits)");
  gw_gui_key (gui, "shift+F7 ctrl+shift+F5");
  gw_gui_wait_for (gui, "ticks", "90");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "state", "Flee");
  gw_gui_wait_for (gui, "text:scenario_notice", "Scenario “frail”, seed 7");

  /* Once the run has gone beyond that end, a replay does too. */
  gw_gui_key (gui, "F10 F10 ctrl+F10 ctrl+F10 ctrl+F10 ctrl+F10");
  gw_gui_wait_for (gui, "ticks", "88");
  gw_gui_key (gui, "ctrl+shift+r");
  gw_gui_wait_for (gui, "ticks", "92");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "text:timeline_status", "");
}

static void
test_seeds (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("frail.scenario.xml",
                 SCENARIO ("seconds='1'", "<always object='guard' state='Idle'/>\n"
                                          "<never object='guard' state='Dead'/>\n"
                                          "<at seconds='1' object='guard' state='Flee'/>\n"));
  gui = start_game ();
  gw_gui_click (gui, "file:frail.scenario.xml");
  gw_gui_key (gui, "F12");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 3 expectations, 1 seed");
  gw_gui_fill (gui, "field:Seeds to Run", "4");
  gw_gui_fill (gui, "field:Seeds to Run", "abc");
  gw_gui_key (gui, "F12");
  gw_assert_contains (gw_gui_get (gui, "message"), "No tests were run: Seeds takes a whole number");
  gw_gui_wait_for (gui, "shown:tests_job", "false");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 3 expectations, 1 seed");

  gw_gui_fill (gui, "field:Seeds to Run", "2");
  gw_gui_key (gui, "F12");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 3 expectations, 2 seeds");
  gw_gui_wait_for (gui, "shown:other_seeds", "true");
  gw_gui_screenshot (gui, "tests-seeds");
  gw_gui_click (gui, "run_scenario");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Failed: 1 of 3 expectations, 1 seed");
  gw_gui_wait_for (gui, "shown:other_seeds", "false");
}

static void
test_inner_state (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("gridwit.xml", PROJECT);
  gw_test_write ("inner.scxml", CHART_START "<state id='Arrest'/></scxml>\n");
  gw_test_write ("guard.scxml", CHART_START
                 "<state id='Alert'><invoke gw:action=\"run('inner.scxml')\"/></state></scxml>\n");
  gui = start (LEVEL);

  step (gui, 3);
  gw_gui_wait_for (gui, "ticks", "3");
  expect (gui, "object:guard", "Within 1 s: guard is in Arrest");
  answer_name (gui, "arrest");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 1 expectation, 1 seed");
}

static void
test_clicking (void)
{
  g_autoptr (GwGui) gui = start_game ();

  step (gui, 3);
  gw_gui_wait_for (gui, "ticks", "3");
  expect (gui, "object:exit", "At 0.1 s: exit is reachable from player");
  answer_name (gui, "start");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 1 expectation, 1 seed");
  expect (gui, "object:guard", "At 0.1 s: distance(point(4.5, 2.5)) < 1 for guard");
  expect (gui, "live:alarm", "Never: alarm");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 3 expectations, 1 seed");

  /* The scenario lacks this input, so it is offered. */
  step (gui, 3);
  gw_gui_click (gui, "cell:0,3");
  gw_gui_fill (gui, "live:health", "22");
  expect (gui, "live:health", "At 0.2 s: health == 22 for guard");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_screenshot (gui, "scenario-update");
  gw_gui_click (gui, "label:Update Its Input");
  gw_gui_wait_for (gui, "text:scenario_verdict", "Passed: 4 expectations, 1 seed");
  gw_assert_contains (save (gui, "start.scenario.xml"),
                      "<set at=\"0.2\" object=\"guard\" variable=\"health\" value=\"22\"/>");

  /* After Stop, and after an edit that would have changed the run. */
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "file:guard.scxml");
  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_fill (gui, "field:Event", "");
  gw_gui_key (gui, "ctrl+shift+t");
  answer_name (gui, "later");
  gw_gui_wait_for (gui, "message",
                   "With your edits from the start, “later” ends differently. Watch it to see how");
  gw_assert_contains (gw_test_read (gw_test_path ("later.scenario.xml")), "seconds=\"0.2\"");
}

/* Watching gives the very run that was saved. */
static void
test_watching (void)
{
  g_autoptr (GwGui) gui = start_example (NULL);
  const char *ticks, *hash;

  gw_gui_move (gui, "cell:5,5");
  gw_gui_key (gui, "ctrl+F5");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_hold_key (gui, "Right", TRUE);
  for (guint64 end = get_ticks (gui) + 5; get_ticks (gui) < end;)
    gw_gui_wait_for (gui, "playing", "true");
  gw_gui_hold_key (gui, "Right", FALSE);
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "playing", "false");
  ticks = gw_gui_get (gui, "ticks");
  hash = gw_gui_get (gui, "hash");

  /* The whole run is kept, wherever it has been rewound to. */
  gw_gui_key (gui, "ctrl+F10 ctrl+F10");
  gw_gui_click (gui, "action:save-scenario");
  answer_name (gui, "walk");
  gw_assert_contains (gw_test_read (gw_test_path ("guard/walk.scenario.xml")),
                      "player=\"5.5, 5.5\"");
  gw_gui_click (gui, "tests-tab");
  gw_gui_wait_for (gui, "shown:tests_job", "false");
  g_assert_null (gw_gui_get (gui, "message"));

  gw_gui_click (gui, "watch_scenario");
  gw_gui_wait_for (gui, "text:scenario_notice", "Scenario “walk”, seed 0");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "ticks", ticks);
  gw_gui_wait_for (gui, "hash", hash);
}

static void
test_heat_map (void)
{
  g_autoptr (GwGui) gui = NULL;
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) hot = NULL;
  g_autoptr (GBytes) guard = NULL;
  g_autoptr (GBytes) guard_on_heat = NULL;

  gw_test_write ("frail.scenario.xml", FRAIL);
  gui = start_game ();
  plain = gw_gui_capture (gui, "cell:3,2", 4);
  guard = gw_gui_capture (gui, "cell:4,2", 4);

  gw_gui_key (gui, "F12");
  gw_gui_click (gui, "action:heat-map");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_fill (gui, "field:Seconds", "2");
  gw_gui_fill (gui, "field:Seeds", "3");
  gw_gui_screenshot (gui, "heat-form");
  gw_gui_click (gui, "label:Show");
  /* The only agent stands still, three times from tick 0 to tick 60. */
  gw_gui_wait_for (gui, "heat-cells", "4,2=183");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_screenshot (gui, "heat-map");
  hot = gw_gui_capture (gui, "cell:3,2", 4);
  g_assert_false (g_bytes_equal (plain, hot));
  guard_on_heat = gw_gui_capture (gui, "cell:4,2", 4);
  g_assert_true (g_bytes_equal (guard, guard_on_heat));

  gw_gui_click (gui, "action:heat-map");
  gw_gui_wait_for (gui, "dialog", "true");
  pick (gui, "field:Play", "label:frail.scenario.xml");
  gw_gui_fill (gui, "field:Who", "gaurd");
  gw_gui_fill (gui, "field:Event", "key.intreact");
  gw_gui_click (gui, "label:Show");
  gw_gui_wait_for_target (
      gui, "label:nothing in map.tmx has the name or class “gaurd”; did you mean “guard”?");
  gw_gui_wait_for_target (
      gui,
      "label:nothing in the level sends or hears “key.intreact”; did you mean “key.interact”?");
  gw_gui_screenshot (gui, "heat-mistakes");
  pick (gui, "pick:Who", "label:npc");
  gw_gui_fill (gui, "field:Event", "key.interact");
  gw_gui_click (gui, "label:Show");
  gw_gui_wait_for (gui, "heat-cells", "4,2=3");
  gw_gui_wait_for (gui, "heat-title", "Times that npc got “key.interact” here, in 3 runs");

  gw_gui_click (gui, "file:guard.scxml");
  set_flight (gui, "health < 30");
  gw_gui_click (gui, "file:map.tmx");
  gw_gui_wait_for (gui, "heat-title",
                   "Before the last edits: Times that npc got “key.interact” here, in 3 runs");
  gw_gui_screenshot (gui, "heat-stale");

  gw_gui_click (gui, "clear-heat");
  gw_gui_wait_for (gui, "heat-title", "");
  gw_gui_wait_for (gui, "shown:clear-heat", "false");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/scenarios/main-job", test_main_job);
  g_test_add_func ("/scenarios/page", test_page);
  g_test_add_func ("/scenarios/long-input", test_long_input);
  g_test_add_func ("/scenarios/panel", test_panel);
  g_test_add_func ("/scenarios/seeds", test_seeds);
  g_test_add_func ("/scenarios/inner-state", test_inner_state);
  g_test_add_func ("/scenarios/clicking", test_clicking);
  g_test_add_func ("/scenarios/watching", test_watching);
  g_test_add_func ("/scenarios/heat-map", test_heat_map);
  return g_test_run ();
}
