/* All of it works for a plugin that the core knows nothing of, even one that reports nothing. */

#include "gw-why-test.h"
#include "rota-plugin.h"

#define assert_why(why, name, expected)                                                            \
  g_assert_cmpstr (gw_why_explain (why, AGENT, gw_why_find (why, "b.rota.xml", name)), ==, expected)

/* Up to the tick at which it turns from Work to Eat. */
static GwWhy *
play (const GwPlugin *plugin, const char *hits)
{
  GwWhy *why = gw_why_prepare (gw_scene_write (
      &(GwScene){ "A...T", .chart = "<state id='Day'><invoke src='b.rota.xml'/></state>",
                  .project = "<variables><variable name='hunger' value='0'/></variables>" }));

  gw_test_write ("b.rota.xml", "<rota><duty name='Faint' when='hunger > 9'/>"
                               "<duty name='Eat' when='hunger > 5'/>"
                               "<duty name='Work' when='hunger >= 0'/></rota>");
  g_assert_true (gw_context_add_plugin (why->context, plugin, NULL));
  gw_why_start (why);
  gw_breakpoints_add (why->breakpoints,
                      &(GwBreakpoint){ GW_BREAK_ON_NODE, gw_why_find (why, "b.rota.xml", "Eat") });

  g_assert_cmpstr (gw_why_run (why, 3), ==, "");
  gw_why_set (why, "hunger", 7);
  g_assert_cmpstr (gw_why_run (why, 3), ==, hits);
  g_assert_cmpstr (gw_why_bands (why, AGENT), ==, "0 Day|1 Day/Work|4 Day/Eat");
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_ANY, NULL), ==,
                   "0 Enters Day\n1 Enters Work\n4 Enters Eat\n");
  return why;
}

static void
test_reporting (void)
{
  GwWhy *why = play (&rota_plugin, "tick 4, agent, step 3: Enters Eat\n");

  g_assert_cmpstr (gw_why_steps (why, AGENT, 4), ==,
                   "Asks hunger (7) > 9: false\nAsks hunger (7) > 5: true\n"
                   "Leaves Work\nEnters Eat\n");
  assert_why (why, "Faint", "Not chosen: the condition was false.|hunger (7) > 9 = false");
  assert_why (why, "Eat", "Entered in this tick.|hunger (7) > 5 = true");
  assert_why (why, "Work",
              "Not chosen: Eat came first.|~hunger (7) >= 0 = true|because hunger (7) > 5 = true");
}

static void
test_silent (void)
{
  GwWhy *why = play (&silent_rota_plugin, "tick 4, agent, step 1: Enters Eat\n");

  g_assert_cmpstr (gw_why_steps (why, AGENT, 4), ==, "Leaves Work\nEnters Eat\n");
  assert_why (why, "Faint", "Not active.|~hunger (7) > 9 = false");
  assert_why (why, "Eat", "Entered in this tick.|~hunger (7) > 5 = true");

  gw_breakpoints_add (
      why->breakpoints,
      &(GwBreakpoint){ GW_BREAK_ON_CONDITION, gw_why_find (why, "b.rota.xml", "Faint") });
  g_assert_cmpstr (gw_why_run (why, 1), ==, "");
  gw_why_set (why, "hunger", 10);
  g_assert_cmpstr (gw_why_run (why, 1), ==, "tick 6, agent, step -1: hunger (10) > 9\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/new-kind/reporting", test_reporting);
  g_test_add_func ("/new-kind/silent", test_silent);
  return g_test_run ();
}
