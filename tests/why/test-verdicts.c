/* A tick's steps, and why each part was chosen or not. */

#include "gw-why-test.h"

#define assert_why(why, file, value, expected)                                                     \
  g_assert_cmpstr (gw_why_explain (why, AGENT, gw_why_find (why, file, value)), ==, expected)
#define assert_chart(why, value, expected) assert_why (why, "a.scxml", value, expected)

static const char guard[] =
    "<datamodel><data id='health' expr='50'/></datamodel>"
    "<state id='Alive'>"
    " <transition event='hurt' cond='health &lt; 90' target='Dead'/>"
    " <state id='Chase'><onexit><script>health -= 1</script></onexit>"
    "  <transition event='hurt' cond='health &lt; 10' target='Dead'/>"
    "  <transition event='hurt' cond='health &lt; 30' target='Flee'>"
    "   <script>health = 100</script></transition>"
    "  <transition event='hurt' cond='health &lt; 40' target='Chase'/>"
    "  <transition cond='health == 0' target='Dead'/></state>"
    " <state id='Flee'><onentry><raise event='sob'/><log label='ow'/></onentry>"
    "  <transition event='calm' cond='health > 60' target='Chase'/></state>"
    "</state><state id='Dead'/>";

static void
assert_fled (GwWhy *why)
{
  assert_chart (why, "health < 10", "Not taken: the condition was false.|health (22) < 10 = false");
  assert_chart (why, "health < 30", "Taken in this tick.|health (22) < 30 = true");
  assert_chart (why, "health < 40",
                "Not taken: Chase → Flee came first.|~health (100) < 40 = false"
                "|because health (22) < 30 = true");
  assert_chart (why, "health < 90",
                "Not taken: Chase → Flee came first.|~health (100) < 90 = false"
                "|because health (22) < 30 = true");
  assert_chart (why, "health == 0", "Not tried: Chase is not active.|~health (100) == 0 = false");
  assert_chart (why, "calm",
                "Not tried: it is waiting for the event “calm”.|~health (100) > 60 = true");
  assert_chart (why, "Flee", "Entered in this tick.|because health (22) < 30 = true");
  assert_chart (why, "Chase", "Left in this tick.");
  assert_chart (why, "Alive", "Active.");
  assert_chart (why, "Dead", "Not active.");
}

static void
test_transitions (void)
{
  GwWhy *why = gw_why_play ((GwScene){ .chart = guard });
  g_autoptr (GPtrArray) ways = NULL;

  assert_chart (why, "Chase", "Entered in this tick.");
  gw_why_tick (why, 2);
  gw_why_set (why, "health", 22);
  gw_why_post (why, "hurt");
  assert_chart (why, "health == 0", "Not taken: the condition was false.|health (50) == 0 = false");

  /* As it was watched, and as it is played again. */
  gw_explainer_watch (why->explainer, AGENT);
  gw_why_tick (why, 1);
  assert_fled (why);
  gw_why_tick (why, 5);
  gw_recording_seek (why->recording, 3);
  assert_fled (why);

  ways = gw_explainer_explain_ways (why->explainer, AGENT, gw_why_find (why, "a.scxml", "Chase"));
  g_assert_cmpuint (ways->len, ==, 4);
  g_assert_cmpint (((GwVerdict *) ways->pdata[1])->kind, ==, GW_VERDICT_CHOSEN);
  g_assert_cmpstr (((GwVerdict *) ways->pdata[1])->caption, ==, "Chase → Flee");
  g_assert_cmpstr (((GwVerdict *) ways->pdata[1])->event, ==, "hurt");
  g_assert_null (gw_explainer_explain (why->explainer, AGENT, gw_why_find (why, "a.tmx", "agent")));

  /* The same tick on another branch. */
  gw_recording_seek (why->recording, 2);
  gw_why_set (why, "health", 5);
  gw_explainer_watch (why->explainer, 0);
  gw_why_tick (why, 1);
  assert_chart (why, "health < 10", "Taken in this tick.|health (5) < 10 = true");
}

static void
assert_ways_in (GwWhy *why, const char *state, const char *expected)
{
  g_autoptr (GPtrArray) ways =
      gw_explainer_explain_ways_in (why->explainer, AGENT, gw_why_find (why, "a.scxml", state));
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < ways->len; i++)
    g_string_append_printf (found, "%s;", ((GwVerdict *) ways->pdata[i])->caption);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_ways_in (void)
{
  GwWhy *why = gw_why_play ((GwScene){
      .chart = "<state id='Home' initial='Sit'>"
               " <state id='Nap'><transition event='bang' target='Out'/></state>"
               " <state id='Sit'><transition event='call' target='Walk'/></state></state>"
               "<state id='Out'><state id='Stand'><transition event='go' target='Walk'/></state>"
               " <state id='Walk'/></state>" });

  gw_why_tick (why, 1);
  assert_ways_in (why, "Out", "Sit → Walk;Nap → Out;");
  assert_ways_in (why, "Stand", "");
}

static void
test_steps (void)
{
  static const double healths[] = { 22, 22, 22, 21, 21, 100, 100, 100 };
  static const guint n_active[] = { 2, 2, 2, 1, 1, 2, 2, 2 };
  GwWhy *why = gw_why_play ((GwScene){ .chart = guard });
  g_autoptr (GPtrArray) steps = NULL;

  gw_why_set (why, "health", 22);
  gw_why_post (why, "hurt");
  gw_why_tick (why, 3);
  steps = gw_explainer_list_steps (why->explainer, AGENT, 1);
  g_assert_cmpstr (gw_why_steps (why, AGENT, 0), ==,
                   "Enters Alive\nEnters Chase\nTries Chase → Dead: health (50) == 0 is false\n");
  g_assert_cmpstr (gw_why_steps (why, 0, 1), ==,
                   "Event hurt\n"
                   "Tries Chase → Dead: health (22) < 10 is false\n"
                   "Tries Chase → Flee: health (22) < 30 is true\n"
                   "Leaves Chase\n"
                   "Chase → Flee: hurt [health < 30]\n"
                   "Enters Flee\n"
                   "ow\n"
                   "Event sob\n");
  g_assert_cmpstr (gw_why_steps (why, AGENT, 2), ==, "");
  g_assert_cmpstr (gw_why_steps (why, AGENT, 99), ==, "");

  g_assert_cmpuint (steps->len, ==, G_N_ELEMENTS (healths));
  for (guint i = 0; i < steps->len; i++)
    {
      const GwTickStep *step = steps->pdata[i];

      g_assert_cmpfloat (g_array_index (step->variables, GwStepVariable, 0).value.as.number, ==,
                         healths[i]);
      g_assert_cmpuint (step->active->len, ==, n_active[i]);
    }
  g_assert_true (((GwTickStep *) steps->pdata[5])->active->pdata[1] ==
                 gw_why_find (why, "a.scxml", "Flee"));
}

static void
test_regions (void)
{
  GwWhy *why = gw_why_play ((GwScene){
      .chart = "<parallel id='Both'><transition event='go' cond='1 > 0' target='Out'/>"
               "<state id='L'/><state id='M'><transition event='go.*' target='In'/></state>"
               "<state id='R'><transition event='go' cond='2 > 0' target='Out'/></state>"
               "</parallel><state id='Out'/><state id='In'/>" });

  gw_why_post (why, "go");
  gw_why_tick (why, 1);
  assert_chart (why, "go.*", "Taken in this tick.");
  assert_chart (why, "2 > 0", "Not taken: M → In came first.|2 > 0 = true");
  assert_chart (why, "1 > 0", "Not taken: M → In came first.|1 > 0 = true");
}

static void
test_chance (void)
{
  GwWhy *why = gw_why_play ((GwScene){
      .chart =
          "<state id='A'><transition cond='chance(0.1)' target='B'/></state><state id='B'/>" });

  while (gw_scene_is_in (why->world, "A"))
    {
      assert_chart (why, "chance(0.1)",
                    "Not taken: the condition was false.|chance(0.1) (false) = false");
      gw_why_tick (why, 1);
    }
  g_assert_cmpuint (gw_world_get_ticks (why->world), >, 0);
  assert_chart (why, "chance(0.1)", "Taken in this tick.|chance(0.1) (true) = true");
}

static void
test_edited (void)
{
  GwWhy *why = gw_why_play ((GwScene){ .chart = guard });

  gw_why_tick (why, 1);
  gw_why_edit (why, gw_why_find (why, "a.scxml", "health == 0"), "cond", "health == 1");
  assert_chart (why, "health == 1", "Not tried since it was edited.|~health (50) == 1 = false");
  gw_why_tick (why, 1);
  assert_chart (why, "health == 1", "Not taken: the condition was false.|health (50) == 1 = false");
}

static void
test_nested_tree (void)
{
  GwWhy *why;

  gw_test_write ("b.tree.xml",
                 "<decision-tree version='1'><variables><variable name='fear' value='1'/>"
                 "</variables><test condition='fear > 5'><action when='yes' do='wait(9)'/>"
                 "<switch when='no' on='fear * 2'><action when='&lt; 5' name='Doze' do='wait()'/>"
                 "<action when='otherwise' name='Peer' do='wait()'/></switch></test>"
                 "</decision-tree>");
  why = gw_why_play ((GwScene){
      .chart = "<state id='Idle'><transition event='go' target='Think'/></state><state id='Think'>"
               "<invoke src='b.tree.xml'/><transition event='stop' target='Idle'/></state>" });
  assert_why (why, "b.tree.xml", "fear > 5",
              "The agent is not running this behaviour.|~fear (1) > 5 = false");

  gw_why_post (why, "go");
  gw_why_tick (why, 2);
  assert_why (why, "b.tree.xml", "fear > 5", "Active.|fear (1) > 5 = false");
  assert_why (why, "b.tree.xml", "Doze", "Active.|because fear (1) * 2 = 2");
  assert_why (why, "b.tree.xml", "Peer",
              "Not chosen: the answer led another way.|because fear (1) * 2 = 2");

  gw_why_set (why, "fear", 3);
  gw_why_tick (why, 1);
  g_assert_cmpstr (gw_why_steps (why, AGENT, 3), ==,
                   "Asks fear (3) > 5: false\nAsks fear (3) * 2: 6\nLeaves Doze\nChooses Peer\n");
  gw_why_set (why, "fear", 8);
  gw_why_tick (why, 1);
  assert_why (why, "b.tree.xml", "wait(9)", "Entered in this tick.|because fear (8) > 5 = true");
  assert_why (why, "b.tree.xml", "Doze",
              "Not chosen: the answer led another way.|because fear (8) > 5 = true");

  gw_why_post (why, "stop");
  gw_why_tick (why, 1);
  g_assert_cmpstr (gw_why_steps (why, AGENT, 5), ==,
                   "Event stop\nLeaves wait(9)\nLeaves fear > 5\nLeaves Think\n"
                   "Think → Idle: stop\nEnters Idle\n");
  g_assert_cmpstr (gw_why_bands (why, AGENT), ==,
                   "0 Idle|1 Think/Doze|3 Think/Peer|4 Think/wait(9)|5 Idle");
  g_assert_cmpstr (gw_why_log (why, AGENT, GW_ENTRY_ANY, "chooses"), ==,
                   "1 Chooses Doze\n3 Chooses Peer\n4 Chooses wait(9)\n");
}

static GwWhy *
play_foreign (const char *datamodel, const char *inside)
{
  g_autofree char *chart = g_strdup_printf ("<scxml datamodel='%s'>%s</scxml>", datamodel, inside);
  GwWhy *why = gw_why_prepare (gw_scene_write (&(GwScene){ "A...T", .chart = "" }));

  gw_test_write ("a.scxml", chart);
  gw_why_start (why);
  return why;
}

static void
test_lua (void)
{
  GwWhy *why = play_foreign (
      "lua", "<script>bag = { gold = 3 } n = 0 function count() n = n + 1 return n end</script>"
             "<state id='A'>"
             "<transition event='go' cond='bag.gold > 5 or bag.gem' target='B'/>"
             "<transition event='go' cond='count() > 9' target='B'/>"
             "<transition event='go' cond=\"distance('target') &lt; n\" target='B'/>"
             "<transition event='go' cond=\"_event.name == 'no'\" target='B'/>"
             "<transition event='oops' cond='bag.gem.cut' target='B'/>"
             "</state><state id='B'/>");

  gw_why_post (why, "go");
  gw_why_tick (why, 1);
  g_assert_cmpstr (gw_why_steps (why, AGENT, 1), ==,
                   "Event go\n"
                   "Tries A → B: bag.gold (3) > 5 or bag.gem (nil) is false\n"
                   "Tries A → B: count() > 9 is false\n"
                   "Tries A → B: distance('target') (4) < n (1) is false\n"
                   "Tries A → B: _event.name (go) == 'no' is false\n");
  gw_why_tick (why, 1);
  assert_chart (why, "count() > 9",
                "Not tried: it is waiting for the event “go”.|~count() > 9 = ?");
  assert_chart (why, "distance('target') < n",
                "Not tried: it is waiting for the event “go”.|"
                "~distance('target') (4) < n (1) = false");

  gw_why_post (why, "oops");
  gw_why_tick (why, 1);
  assert_chart (why, "oops",
                "It went wrong: error.execution: attempt to index a nil value (field 'gem')|"
                "bag.gem (nil).cut = false");
}

static void
test_null (void)
{
  GwWhy *why = play_foreign (
      "null", "<state id='A'><transition cond=\"In('B')\" target='B'/></state><state id='B'/>");

  gw_why_tick (why, 1);
  assert_chart (why, "In('B')", "Not taken: the condition was false.|In('B') (false) = false");
}

static void
test_outcomes (void)
{
  GwWhy *why;

  gw_test_write ("b.bt.xml", "<root><BehaviorTree ID='Main'><Fallback><AlwaysFailure name='no'/>"
                             "<Sequence><AlwaysSuccess name='yes'/><wait/></Sequence>"
                             "</Fallback></BehaviorTree></root>");
  why = gw_why_play ((GwScene){ .chart = guard, .objects = ANOTHER ("other", "b.bt.xml") });
  gw_why_tick (why, 1);
  g_assert_cmpstr (gw_why_explain (why, OTHER_AGENT, gw_why_find (why, "b.bt.xml", "no")), ==,
                   "Tried in this tick, and failed.");
  g_assert_cmpstr (gw_why_explain (why, OTHER_AGENT, gw_why_find (why, "b.bt.xml", "yes")), ==,
                   "Entered in this tick, and left again.");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/verdicts/transitions", test_transitions);
  g_test_add_func ("/verdicts/ways-in", test_ways_in);
  g_test_add_func ("/verdicts/steps", test_steps);
  g_test_add_func ("/verdicts/regions", test_regions);
  g_test_add_func ("/verdicts/chance", test_chance);
  g_test_add_func ("/verdicts/edited", test_edited);
  g_test_add_func ("/verdicts/nested-tree", test_nested_tree);
  g_test_add_func ("/verdicts/lua", test_lua);
  g_test_add_func ("/verdicts/null", test_null);
  g_test_add_func ("/verdicts/outcomes", test_outcomes);
  return g_test_run ();
}
