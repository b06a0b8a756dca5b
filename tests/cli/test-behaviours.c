/* trace and run */

#include "gw-cli-test.h"

static void
write_chart (const char *name, const char *content)
{
  g_autofree char *text = g_strconcat ("<scxml xmlns='http://www.w3.org/2005/07/scxml' "
                                       "xmlns:gw='urn:gridwit:1' version='1.0'>\n",
                                       content, "</scxml>\n", NULL);

  gw_test_write (name, text);
}

static void
write_walker (const char *chart)
{
  write_chart ("mind.scxml", chart);
  gw_write_level ("level.tmx", "<object id='1' name='goal' x='72' y='8'><point/></object>\n"
                               "<object id='2' name='hero' x='8' y='8'><properties>"
                               "<property name='behaviour' type='file' value='mind.scxml'/>"
                               "</properties><point/></object>\n");
}

static void
test_trace_events (void)
{
  GwTestRun run;

  write_chart ("door.scxml",
               "<datamodel><data id='有钥匙' expr='false'/></datamodel>"
               "<state id='Shut'><transition event='push' cond='有钥匙' target='Gone'/>"
               " <state id='Quiet'><transition event='knock' target='Awake'/></state>"
               " <state id='Awake'/></state>"
               "<final id='Gone'/>");

  run = gw_shell_expect (0, "gridwit trace door.scxml --event knock --event push --json");
  g_assert_cmpstr (gw_query (run, "$.steps[*].active"), ==, "[\"Quiet\"],[\"Awake\"],[\"Awake\"]");
  g_assert_cmpstr (gw_query (run, "$.final"), ==, "null");

  run = gw_shell_expect (
      0, "LC_ALL=C gridwit trace door.scxml --set 有钥匙=yes --event push --event push --json");
  g_assert_cmpstr (gw_query (run, "$.steps[*].active"), ==, "[\"Quiet\"],[\"Gone\"],[\"Gone\"]");
  g_assert_cmpstr (gw_query (run, "$.final"), ==, "\"Gone\"");

  g_assert_cmpstr (gw_shell_expect (0, "gridwit trace door.scxml --event knock").out, ==,
                   "(start): Quiet\nknock: Awake\n  有钥匙 = false\n");
}

static void
test_trace_finish (void)
{
  GwTestRun run;

  write_chart ("timer.scxml", "<state id='Wait'><onentry><send event='ring' delay='2s'/></onentry>"
                              " <transition event='ring' target='Nap'/></state>"
                              "<state id='Nap'><invoke gw:action='wait(3)'/>"
                              " <transition event='done' target='End'/></state>"
                              "<final id='End'/>");
  g_assert_cmpstr (gw_query (gw_shell ("gridwit trace timer.scxml --json"), "$.final"), ==, "null");
  run = gw_shell_expect (0, "gridwit trace timer.scxml --finish --json");
  g_assert_cmpstr (gw_query (run, "$.final"), ==, "\"End\"");
  g_assert_cmpstr (gw_query (run, "$.steps[*].active"), ==, "[\"Wait\"]");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.finish.seconds"), 5, 0.2);

  write_chart ("idle.scxml", "<state id='Idle'/>");
  run = gw_shell_expect (0, "gridwit trace idle.scxml --finish --json");
  g_assert_cmpfloat (gw_query_number (run, "$.finish.seconds"), ==, 0);

  write_chart ("clock.scxml", "<state id='Tick'><onentry><send event='tock' delay='1s'/></onentry>"
                              " <transition event='tock' target='Tick'/></state>");
  run = gw_shell_expect (0, "gridwit trace clock.scxml --finish --json");
  g_assert_cmpfloat (gw_query_number (run, "$.finish.seconds"), ==, 3600);
}

static void
test_trace_datamodel (void)
{
  gw_test_write ("foreign.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' "
                                  "datamodel='xpath'><final id='pass'/></scxml>");
  gw_assert_unusable ("gridwit trace foreign.scxml", "xpath");
  gw_assert_contains (gw_shell_expect (0, "gridwit trace foreign.scxml --datamodel null").out,
                      "Ended in pass.");

  gw_write_level ("level.tmx", "");
  gw_assert_unusable ("gridwit trace level.tmx", "not a behaviour");
}

static void
test_run (void)
{
  GwTestRun run;

  write_walker (
      "<datamodel><data id='far' expr='0'/><data id='mood' expr=\"'calm'\"/></datamodel>"
      "<state id='Walk'><invoke gw:action='move_to(goal)'/>"
      " <transition event='done' target='Rest'><script>far = 1 / far</script></transition>"
      "</state><state id='Rest'/>");

  run = gw_shell_expect (0, "gridwit run level.tmx --ticks 0 --json");
  g_assert_true (g_regex_match_simple ("^\"[0-9a-f]{16}\"$", gw_query (run, "$.hash"), 0, 0));
  g_assert_cmpstr (gw_query (run, "$.agents[*].name"), ==, "\"hero\"");
  g_assert_cmpfloat (gw_query_number (run, "$.agents[0].x"), ==, 0.5);

  run = gw_shell_expect (0, "gridwit run level.tmx --ticks 600 --json");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.agents[0].x"), 4.5, 0.5);
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.agents[0].y"), 0.5, 0.5);
  g_assert_cmpstr (gw_query (run, "$.agents[0].active"), ==, "[\"Rest\"]");
  g_assert_cmpstr (gw_query (run, "$.agents[0].variables"), ==, "{\"far\":null,\"mood\":\"calm\"}");
}

static const char *
play (const char *options)
{
  return gw_shell_expect (0, "gridwit run level.tmx --ticks 200 %s", options).out;
}

static void
test_run_seeds (void)
{
  write_walker ("<state id='Roam'><invoke gw:action='wander'/></state>");
  g_assert_cmpstr (play (""), ==, play ("--seed 0"));
  g_assert_cmpstr (play ("--seed 7"), ==, play ("--seed 7"));
  g_assert_cmpstr (play ("--seed 7"), !=, play ("--seed 18446744073709551615"));

  gw_assert_unusable ("gridwit run level.tmx", "--ticks is missing");
  gw_assert_unusable ("gridwit run level.tmx --ticks -1", "--ticks takes a whole number");
  gw_assert_unusable ("gridwit run level.tmx --ticks 1 --seed x", "--seed takes a whole number");
  gw_assert_unusable ("gridwit run mind.scxml --ticks 1", "mind.scxml:1: ");
  gw_assert_unusable ("rm mind.scxml && gridwit run level.tmx --ticks 1", "level.tmx:9: ");
}

static void
test_fault (void)
{
  GwTestRun run;

  write_walker ("<state id='Ping'><transition target='Pong'/></state>"
                "<state id='Pong'><transition target='Ping'/></state>");
  run = gw_shell_expect (1, "gridwit run level.tmx --ticks 5 --json");
  gw_assert_contains (run.err, "mind.scxml:2: ");
  gw_assert_contains (gw_query (run, "$.agents[0].fault"), "mind.scxml:2: ");
  gw_assert_contains (gw_shell_expect (1, "gridwit trace mind.scxml --finish").err,
                      "mind.scxml:2: ");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cli/trace/events", test_trace_events);
  g_test_add_func ("/cli/trace/finish", test_trace_finish);
  g_test_add_func ("/cli/trace/datamodel", test_trace_datamodel);
  g_test_add_func ("/cli/run/agents", test_run);
  g_test_add_func ("/cli/run/seeds", test_run_seeds);
  g_test_add_func ("/cli/fault", test_fault);
  return g_test_run ();
}
