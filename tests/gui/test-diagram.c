/* Drawing behaviours on the diagram page, with real input. */

#include "gw-diagram-test.h"

static const char three_states[] = CHART_START "  <state id=\"A\" gw:x=\"0\" gw:y=\"0\">\n"
                                               "    <transition event=\"go\" target=\"B\"/>\n"
                                               "  </state>\n"
                                               "  <state id=\"B\" gw:x=\"0\" gw:y=\"160\"/>\n"
                                               "  <state id=\"C\" gw:x=\"220\" gw:y=\"160\"/>\n"
                                               "</scxml>\n";

static void
test_draw_chart (void)
{
  const char *path = gw_test_write ("new.scxml", CHART_START "</scxml>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_wait_for_target (gui, "hint");
  gw_gui_screenshot (gui, "diagram-empty");
  gw_gui_click (gui, "add:state");
  gw_gui_screenshot (gui, "diagram-naming");
  gw_diagram_test_name (gui, "Idle");
  gw_gui_drag (gui, "handle:Idle", "blank:7");
  gw_diagram_test_name (gui, "Hunt");
  gw_gui_double_click (gui, "blank:0");
  gw_diagram_test_name (gui, "Chase");
  gw_gui_drag (gui, "node:Chase", "node:Hunt");
  gw_diagram_test_choose (gui, "node:Hunt", "label:Final State");
  gw_diagram_test_name (gui, "Caught");
  gw_gui_drag (gui, "handle:Chase", "node:Caught");
  gw_gui_wait_for (gui, "selected", "Chase>Caught");
  gw_gui_fill (gui, "field:Event", "near");
  gw_gui_drag (gui, "handle:Hunt", "node:Idle");
  gw_diagram_test_choose (gui, "node:Hunt", "label:Make Initial");
  gw_gui_screenshot (gui, "diagram-chart");

  gw_diagram_test_assert_saved (
      gui, path,
      "scxml initial=Hunt {state id=Idle {transition target=Hunt}} {state id=Hunt "
      "{state id=Chase {transition target=Caught event=near}} {final id=Caught} "
      "{transition target=Idle}}");

  gw_gui_drag (gui, "node:Caught", "blank:0");
  gw_diagram_test_assert_saved (
      gui, path,
      "scxml initial=Hunt {state id=Idle {transition target=Hunt}} {state id=Hunt "
      "{state id=Chase {transition target=Caught event=near}} "
      "{transition target=Idle}} {final id=Caught}");
}

static void
test_edit_and_undo (void)
{
  const char *path = gw_test_write ("chart.scxml", three_states);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_drag (gui, "node:C", "blank:0");
  g_assert_null (strstr (gw_diagram_test_save (gui, path), "gw:x=\"220\""));
  gw_gui_double_click (gui, "node:B");
  /* Saving takes the name as far as it is typed. */
  gw_gui_type (gui, "Bee");
  gw_diagram_test_assert_saved (
      gui, path, "scxml {state id=A {transition event=go target=Bee}} {state id=Bee} {state id=C}");

  gw_gui_click (gui, "edge:A>Bee");
  gw_gui_drag (gui, "head:A>Bee", "node:C");
  gw_gui_wait_for (gui, "selected", "A>C");
  gw_gui_click (gui, "node:C");
  gw_gui_key (gui, "Delete");
  gw_diagram_test_assert_saved (gui, path, "scxml {state id=A} {state id=Bee}");

  for (int step = 0; step < 4; step++)
    gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (gw_diagram_test_save (gui, path), ==, three_states);
}

static void
test_escape_and_refusal (void)
{
  const char *path = gw_test_write ("chart.scxml", three_states);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);
  static const char *const starts[] = { "node:C", "handle:C" };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      gw_gui_move (gui, starts[i]);
      gw_gui_press (gui, 1);
      gw_gui_move (gui, "node:A");
      gw_gui_screenshot (gui, i == 0 ? "diagram-moving" : "diagram-connecting");
      gw_gui_key (gui, "Escape");
      gw_gui_release (gui, 1);
    }

  gw_gui_key (gui, "F2");
  gw_gui_type (gui, "A");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "message", "Cannot rename: the name “A” is already used");
  gw_gui_type (gui, "nother");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "nodes", "A,B,C");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_keyboard (void)
{
  const char *path = gw_test_write ("chart.scxml", three_states);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);
  static const char *const steps[][2] = {
    { "Tab", "A" },         { "Tab", "A>B" },  { "Tab", "B" },  { "Right", "C" },
    { "shift+Right", "C" }, { "ctrl+l", "C" }, { "Left", "C" }, { "Up", "C" },
    { "Return", "C>A" },    { "Escape", "" },  { "Down", "A" },
  };

  gw_gui_click (gui, "blank:0");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gw_gui_key (gui, steps[i][0]);
      gw_gui_wait_for (gui, "selected", steps[i][1]);
    }
  gw_gui_key (gui, "shift+Insert");
  gw_diagram_test_name (gui, "cab");

  gw_diagram_test_assert_saved (
      gui, path,
      "scxml {state id=A {transition event=go target=B} {state id=cab}} {state id=B} "
      "{state id=C {transition target=A}}");
  gw_assert_contains (gw_test_read (path), "id=\"C\" gw:x=\"232\" gw:y=\"160\"");
}

static void
test_zoom_and_pan (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("chart.scxml", three_states), NULL);

  gw_gui_click (gui, "node:B");
  gw_gui_hold_key (gui, "ctrl", TRUE);
  gw_gui_press (gui, 4);
  gw_gui_release (gui, 4);
  gw_gui_hold_key (gui, "ctrl", FALSE);
  gw_gui_wait_for (gui, "diagram-zoom", "115");
  gw_gui_key (gui, "ctrl+0");
  gw_gui_wait_for (gui, "diagram-zoom", "100");
  gw_gui_click (gui, "action:diagram.zoom-out");
  gw_gui_wait_for (gui, "diagram-zoom", "80");

  gw_gui_hold_key (gui, "space", TRUE);
  gw_gui_drag (gui, "node:A", "node:C");
  gw_gui_hold_key (gui, "space", FALSE);
  gw_gui_key (gui, "ctrl+slash");
  gw_gui_wait_for (gui, "diagram-zoom", "100");
  gw_gui_wait_for (gui, "selected", "B");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_draw_tree (void)
{
  const char *path = gw_test_write ("new.tree.xml", TREE_START "</decision-tree>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "add:test");
  gw_diagram_test_name (gui, "can_see(player)");
  gw_gui_click (gui, "add:action");
  gw_diagram_test_name (gui, "chase(player)");
  gw_gui_drag (gui, "handle:can_see(player)", "blank:0");
  gw_diagram_test_name (gui, "tired");
  gw_gui_click (gui, "add:action");
  gw_diagram_test_name (gui, "wait(1)");
  gw_gui_click (gui, "add:action");
  gw_diagram_test_name (gui, "wander()");
  gw_gui_wait_for (gui, "badges", "tired");
  gw_gui_screenshot (gui, "diagram-tree");
  gw_diagram_test_assert_saved (
      gui, path,
      "decision-tree {test condition=can_see(player) {action when=yes do=chase(player)} "
      "{test when=no condition=tired {action when=yes do=wait(1)} "
      "{action when=no do=wander()}}}");

  gw_gui_drag (gui, "node:wander()", "node:wait(1)");
  gw_gui_wait_for (gui, "nodes", "can_see(player),chase(player),tired,wander(),wait(1)");
  gw_diagram_test_choose (gui, "node:chase(player)", "label:Delete");
  gw_gui_drag (gui, "handle:can_see(player)", "node:wait(1)");
  gw_gui_double_click (gui, "edge:tired>wander()");
  gw_gui_type (gui, "yes");
  gw_gui_key (gui, "Return");
  gw_diagram_test_assert_saved (
      gui, path,
      "decision-tree {test condition=can_see(player) {test when=no condition=tired "
      "{action when=yes do=wander()}} {action do=wait(1) when=yes}}");

  gw_gui_key (gui, "ctrl+z");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "nodes", "can_see(player),tired,wander(),wait(1)");
  gw_gui_drag (gui, "node:wander()", "node:can_see(player)");
  gw_gui_wait_for (gui, "nodes", "can_see(player),tired,wait(1),wander()");
}

static void
test_preview_lights_both (void)
{
  const char *level = gw_test_write (
      "level.tmx", "<map orientation='orthogonal' width='8' height='8' tilewidth='16' "
                   "tileheight='16'><objectgroup id='1'><object id='1' x='40' y='40'><properties>"
                   "<property name='behaviour' type='file' value='mind.scxml'/></properties>"
                   "<point/></object></objectgroup></map>");
  const char *chart =
      gw_test_write ("mind.scxml", CHART_START
                     "<state id='Wake'><transition target='Think'/></state>"
                     "<state id='Alive'><state id='Think'>"
                     "<invoke gw:action=\"run('mind.tree.xml')\"/></state></state></scxml>");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("mind.tree.xml",
                 TREE_START "<test condition='1 > 2'>"
                            "<action when='yes' do='wander()'/>"
                            "<action when='no' do='wait(999)'/></test></decision-tree>");
  gui = gw_gui_start (level, NULL);
  gw_gui_activate (gui, "open-path", chart);
  gw_gui_wait_for (gui, "lit", "");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Alive,Think");
  gw_gui_screenshot (gui, "diagram-lit-chart");

  gw_gui_double_click (gui, "detail:run('mind.tree.xml')");
  gw_gui_wait_for (gui, "lit", "1 > 2,wait(999)");
  gw_gui_screenshot (gui, "diagram-lit-tree");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "lit", "");

  /* Play leaves in view what the agent's behaviour runs, but not what it has no use for. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "1 > 2,wait(999)");
  gw_gui_key (gui, "shift+F5");
  gw_gui_activate (gui, "open-path",
                   gw_test_write ("other.scxml", CHART_START "<state id='Idle'/></scxml>"));
  gw_gui_wait_for (gui, "nodes", "Idle");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit", "Alive,Think");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/diagram/draw-chart", test_draw_chart);
  g_test_add_func ("/diagram/edit-and-undo", test_edit_and_undo);
  g_test_add_func ("/diagram/escape-and-refusal", test_escape_and_refusal);
  g_test_add_func ("/diagram/keyboard", test_keyboard);
  g_test_add_func ("/diagram/zoom-and-pan", test_zoom_and_pan);
  g_test_add_func ("/diagram/draw-tree", test_draw_tree);
  g_test_add_func ("/diagram/preview-lights-both", test_preview_lights_both);
  return g_test_run ();
}
