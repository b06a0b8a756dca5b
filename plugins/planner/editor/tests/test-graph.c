/* Walking through the graph of states, and unfolding it. */

#include "gw-gui.h"
#include "gw-test.h"

#define PLAN "(a,0,b,0) (b,0,b,0) (c,0,c,0) (c,1,c,0) (c,1,c,1)"
#define HOLDING_A "held(a); not clear(a); not on_table(a); not idle"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

static const char blocks[] =
    "<planner version='1'>\n"
    "  <set name='block' values='a b c d e f'/>\n"
    "  <fact name='on' of='block block'/><fact name='held' of='block'/>\n"
    "  <fact name='clear' of='block' start='true'/><fact name='on_table' of='block' "
    "start='true'/>\n"
    "  <fact name='idle' start='true'/>\n"
    "  <operator name='lift' when='idle and clear(x) and on_table(x)'\n"
    "    effect='idle = false; clear(x) = false; on_table(x) = false; held(x) = true'>\n"
    "    <parameter name='x' type='block'/>\n"
    "  </operator>\n"
    "  <operator name='drop' when='held(x)'\n"
    "    effect='idle = true; clear(x) = true; on_table(x) = true; held(x) = false'>\n"
    "    <parameter name='x' type='block'/>\n"
    "  </operator>\n"
    "  <operator name='stack' when='held(x) and clear(y)'\n"
    "    effect='idle = true; clear(x) = true; clear(y) = false; held(x) = false; on(x, y) = "
    "true'>\n"
    "    <parameter name='x' type='block'/><parameter name='y' type='block'/>\n"
    "  </operator>\n"
    "  <goal when='on(b, c) and on(c, d)'/>\n"
    "</planner>\n";

static void
assert_at (GwGui *gui, const char *state, const char *status)
{
  gw_gui_wait_for (gui, "graph-current", state);
  gw_gui_wait_for (gui, "text:graph-status", status);
}

static void
walk_by_mouse (GwGui *gui)
{
  /* Nine states on the floor, with 18 walks, 6 pushes and 3 climbs among them; and one grasp. */
  gw_gui_wait_for (gui, "graph-parts", "13 states, 28 steps, 0 undrawn, 0 tangled");
  gw_gui_wait_for (gui, "text:graph-heading", "(monkey, on_box, box, has_bananas)");
  gw_gui_screenshot (gui, "graph-monkey");

  gw_gui_click (gui, "step:climb");
  gw_gui_wait_for (gui, "text:step-detail:climb", "needs monkey == box");
  gw_gui_screenshot (gui, "graph-why-not");
  gw_gui_key (gui, "Escape");

  gw_gui_click (gui, "step:go(c)");
  assert_at (gui, "(c,0,b,0)", "1 step, cost 1");
  gw_gui_click (gui, "state:(b,0,b,0)");
  gw_gui_click (gui, "arrow:climb");
  assert_at (gui, "(b,1,b,0)", "3 steps, cost 3 · dead end");
  gw_gui_screenshot (gui, "graph-walked");
  gw_gui_click (gui, "action:states.back");
  assert_at (gui, "(b,0,b,0)", "2 steps, cost 2");
  gw_gui_click (gui, "state:(c,1,c,1)");
  assert_at (gui, "(c,1,c,1)", "4 steps, cost 4 · goal reached");
  gw_gui_click (gui, "action:states.reset");
  assert_at (gui, "(a,0,b,0)", "At the start");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
walk_by_keys (GwGui *gui)
{
  gw_gui_click (gui, "state:current");
  gw_gui_key (gui, "Down Down");
  assert_at (gui, "(c,0,c,0)", "2 steps, cost 2");
  gw_gui_key (gui, "Left");
  assert_at (gui, "(a,0,a,0)", "3 steps, cost 3");
  gw_gui_key (gui, "BackSpace Up");
  assert_at (gui, "(b,0,b,0)", "1 step, cost 1");

  gw_gui_key (gui, "ctrl+f");
  gw_gui_wait_for_target (gui, "graph-search");
  gw_gui_type (gui, "push a");
  gw_gui_key (gui, "Return");
  assert_at (gui, "(a,0,a,0)", "2 steps, cost 2");

  gw_gui_click (gui, "state:current");
  gw_gui_key (gui, "Home Tab Return Return Return Return");
  assert_at (gui, "(c,1,c,1)", "4 steps, cost 4 · goal reached");
  gw_gui_key (gui, "ctrl+0 ctrl+plus");
  gw_gui_wait_for (gui, "graph-zoom", "125");
}

static void
test_walking (void)
{
  const char *source = gw_test_source ("plugins/planner/tests/monkey.plan.xml");
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_copy (source, "p/monkey.plan.xml"), NULL);

  gw_gui_click (gui, "label:States");
  gw_gui_wait_for (gui, "graph-plan", PLAN);
  walk_by_mouse (gui);
  walk_by_keys (gui);
}

static void
test_unfolding (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("p/blocks.plan.xml", blocks), NULL);

  gw_gui_click (gui, "label:States");
  gw_gui_wait_for (gui, "graph-states", "5");
  gw_gui_screenshot (gui, "graph-blocks");
  gw_gui_click (gui, "fold:Start");
  gw_gui_wait_for (gui, "graph-states", "10");
  gw_gui_click (gui, "state:" HOLDING_A);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "graph-states", "15");
  gw_gui_screenshot (gui, "graph-blocks-unfolded");

  gw_gui_key (gui, "ctrl+f");
  gw_gui_wait_for_target (gui, "graph-search");
  gw_gui_type (gui, "stack b c");
  gw_gui_wait_for (gui, "text:step-detail:stack(b, c)", "needs held(b)");
  gw_gui_key (gui, "Escape");
  gw_gui_click (gui, "graph-facts-button");
  gw_assert_contains (gw_gui_get (gui, "text:graph-facts"), "held(a)\nclear(b)\n");
  gw_gui_screenshot (gui, "graph-facts");
  gw_gui_key (gui, "Escape");

  gw_gui_click (gui, "fold:Start");
  gw_gui_wait_for (gui, "graph-states", "5");
  assert_at (gui, "Start", "At the start");
}

static void
test_playing (void)
{
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_copy (gw_test_source ("data/examples/monkey"), "monkey"), dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "F10");
  gw_gui_click (gui, "label:States");
  gw_gui_wait_for (gui, "graph-live", "(a,0,b,0)");
  gw_gui_wait_for (gui, "graph-plan", PLAN);
  gw_gui_screenshot (gui, "graph-playing");

  gw_gui_click (gui, "step:go(c)");
  assert_at (gui, "(c,0,b,0)", "1 step, cost 1");
  gw_gui_click (gui, "action:states.reset");
  assert_at (gui, "(a,0,b,0)", "The agent is here");

  /* With the box beside it, the monkey need not go anywhere first. */
  gw_gui_drag (gui, "object:box", "cell:3,5");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "graph-plan", "(a,0,a,0) (c,0,c,0) (c,1,c,0) (c,1,c,1)");
  gw_gui_screenshot (gui, "graph-replanned");

  gw_gui_key (gui, "shift+F7 F5");
  assert_at (gui, "(c,1,c,1)", "The agent is here · goal reached");
  gw_gui_screenshot (gui, "graph-played");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "graph-live", "none");
  gw_gui_wait_for (gui, "graph-plan", PLAN);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/graph/walking", test_walking);
  g_test_add_func ("/graph/unfolding", test_unfolding);
  g_test_add_func ("/graph/playing", test_playing);
  return g_test_run ();
}
