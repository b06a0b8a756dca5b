/* Breakpoints on nodes, edges, conditions and expressions. */

#include "gw-why-test.h"

/* It is in Tock after odd ticks, and n counts the ticks. */
static const char clock_chart[] =
    "<datamodel><data id='n' expr='0'/></datamodel>"
    "<state id='Run'><onentry><send event='beat' delay='1ms'/></onentry>"
    " <transition event='never' cond='n % 5 == 4' target='Idle'/>"
    " <transition event='luck' cond='chance(0.5)' target='Idle'/>"
    " <state id='Tick'><transition event='beat' target='Tock'>"
    "  <script>n += 1</script><send event='beat' delay='1ms'/></transition></state>"
    " <state id='Tock'><transition event='beat' cond='n > 0' target='Tick'>"
    "  <script>n += 1</script><send event='beat' delay='1ms'/></transition></state>"
    "</state><state id='Idle'/>";

static GwWhy *
play (void)
{
  return gw_why_play ((GwScene){ .chart = clock_chart, .objects = ANOTHER ("twin", "a.scxml") });
}

static guint
add (GwWhy *why, GwBreakKind kind, const char *value, const char *guard, GwObjectId object)
{
  GwBreakpoint breakpoint = { kind, .guard = guard, .object = object };

  if (kind == GW_BREAK_ON_EXPRESSION)
    breakpoint.expression = value;
  else
    breakpoint.node = gw_why_find (why, "a.scxml", value);
  return gw_breakpoints_add (why->breakpoints, &breakpoint);
}

static void
test_nodes_and_edges (void)
{
  GwWhy *why = play ();
  guint id = add (why, GW_BREAK_ON_NODE, "Tock", NULL, 0);
  GwBreakpoint changed;

  g_assert_cmpstr (gw_why_run (why, 9), ==,
                   "tick 1, agent, step 3: Enters Tock\ntick 1, twin, step 3: Enters Tock\n");
  g_assert_cmpstr (gw_why_steps (why, OTHER_AGENT, 1), ==,
                   "Event beat\nLeaves Tick\nTick → Tock: beat\nEnters Tock\n");

  changed = *gw_breakpoints_find (why->breakpoints, id);
  changed.object = OTHER_AGENT;
  changed.guard = "n > 4 and In('Run')";
  gw_breakpoints_change (why->breakpoints, &changed);
  g_assert_cmpstr (gw_why_run (why, 9), ==, "tick 5, twin, step 3: Enters Tock\n");

  changed.is_disabled = TRUE;
  gw_breakpoints_change (why->breakpoints, &changed);
  g_assert_cmpstr (gw_why_run (why, 4), ==, "");

  /* It outlives an edit of its node. */
  id = add (why, GW_BREAK_ON_NODE, "n > 0", NULL, AGENT);
  gw_why_edit (why, gw_why_find (why, "a.scxml", "n > 0"), "cond", "n > 1");
  g_assert_cmpstr (gw_why_run (why, 9), ==, "tick 10, agent, step 3: Tock → Tick: beat [n > 1]\n");
  gw_breakpoints_remove (why->breakpoints, id);
  g_assert_cmpstr (gw_why_run (why, 4), ==, "");
}

static void
test_conditions (void)
{
  GwWhy *why = play ();

  add (why, GW_BREAK_ON_CONDITION, "chance(0.5)", NULL, AGENT);
  add (why, GW_BREAK_ON_CONDITION, "n % 5 == 4", NULL, AGENT);
  g_assert_cmpstr (gw_why_run (why, 20), ==, "tick 4, agent, step -1: n (4) % 5 == 4\n");
  g_assert_cmpstr (gw_why_run (why, 20), ==, "tick 9, agent, step -1: n (9) % 5 == 4\n");

  /* It is true already, and turns only after being false. */
  add (why, GW_BREAK_ON_CONDITION, "n > 0", NULL, AGENT);
  g_assert_cmpstr (gw_why_run (why, 1), ==, "");
  gw_why_set (why, "n", -1);
  g_assert_cmpstr (gw_why_run (why, 1), ==, "");
  gw_why_set (why, "n", 2);
  g_assert_cmpstr (gw_why_run (why, 1), ==, "tick 12, agent, step 1: n (2) > 0\n");
}

static void
test_expressions (void)
{
  g_autoptr (GError) error = NULL;
  GwWhy *why = play ();
  guint sound = add (why, GW_BREAK_ON_EXPRESSION, " n >= 3 ", NULL, AGENT);
  guint wrong = add (why, GW_BREAK_ON_EXPRESSION, "m >= 3", NULL, 0);

  g_assert_cmpstr (gw_why_run (why, 9), ==, "tick 3, agent, step -1: n (3) >= 3\n");
  g_assert_cmpstr (gw_why_run (why, 9), ==, "");
  g_assert_null (gw_breakpoints_get_problem (why->breakpoints, sound));
  gw_assert_contains (gw_breakpoints_get_problem (why->breakpoints, wrong), "“m”");

  g_assert_true (gw_breakpoint_check (why->world, 0, "distance(target) < n", NULL));
  g_assert_false (gw_breakpoint_check (why->world, AGENT, " ", NULL));
  g_assert_false (gw_breakpoint_check (why->world, TARGET, "true", NULL));
  g_assert_false (gw_breakpoint_check (why->world, AGENT, "n + 1", &error));
  gw_assert_contains (error->message, "number");
}

static void
test_in_the_past (void)
{
  GwWhy *why = play ();
  const GPtrArray *history = gw_breakpoints_get_history (why->breakpoints);

  add (why, GW_BREAK_ON_EXPRESSION, "n % 5 == 4", NULL, AGENT);
  gw_why_tick (why, 14);
  g_assert_cmpuint (history->len, ==, 3);

  gw_recording_seek (why->recording, 4);
  g_assert_cmpuint (gw_breakpoints_get_hits (why->breakpoints)->len, ==, 0);
  g_assert_false (gw_recording_take_pause (why->recording));
  g_assert_cmpstr (gw_why_run (why, 9), ==, "tick 9, agent, step -1: n (9) % 5 == 4\n");
  g_assert_cmpuint (history->len, ==, 3);

  gw_recording_branch (why->recording);
  g_assert_cmpuint (history->len, ==, 2);
  g_assert_cmpuint (((GwHit *) history->pdata[1])->tick, ==, 9);
}

static void
test_start_and_lines (void)
{
  const char *script = gw_test_write ("b.lua", "function tick()\n"
                                               "  if time() < 0.1 then wait()\n"
                                               "  else wait() end\n"
                                               "end\n");
  GwWhy *why = gw_why_prepare (
      gw_scene_write (&(GwScene){ "A...T", .chart = clock_chart, .objects = ANOTHER ("b", "b.lua"),
                                  .settings = "tick-rate='25'" }));
  GwNode *line = gw_document_get_line_node (gw_context_open (why->context, script, NULL), 3);

  add (why, GW_BREAK_ON_NODE, "Run", NULL, 0);
  gw_breakpoints_add (why->breakpoints, &(GwBreakpoint){ GW_BREAK_ON_NODE, line });
  gw_why_start (why);
  g_assert_true (gw_recording_take_pause (why->recording));
  g_assert_cmpuint (gw_breakpoints_get_hits (why->breakpoints)->len, ==, 1);
  g_assert_cmpstr (gw_why_run (why, 20), ==, "tick 3, b, step 1: Starts wait\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/breakpoints/nodes-and-edges", test_nodes_and_edges);
  g_test_add_func ("/breakpoints/conditions", test_conditions);
  g_test_add_func ("/breakpoints/expressions", test_expressions);
  g_test_add_func ("/breakpoints/in-the-past", test_in_the_past);
  g_test_add_func ("/breakpoints/start-and-lines", test_start_and_lines);
  return g_test_run ();
}
