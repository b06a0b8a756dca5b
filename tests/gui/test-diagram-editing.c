/* Selecting, tidying, copying and finding on the diagram page, with real input. */

#include "gw-diagram-test.h"

static const char chart[] = CHART_START "  <state id=\"A\" gw:x=\"0\" gw:y=\"0\">\n"
                                        "    <transition event=\"go\" target=\"B\"/>\n"
                                        "  </state>\n"
                                        "  <state id=\"B\" gw:x=\"0\" gw:y=\"140\"/>\n"
                                        "  <state id=\"C\" gw:x=\"240\" gw:y=\"220\"/>\n"
                                        "</scxml>\n";

static void
press_keys (GwGui *gui, const char *keys, const char *selected)
{
  gw_gui_key (gui, keys);
  gw_gui_wait_for (gui, "selected", selected);
}

static void
type_node (GwGui *gui, const char *text, const char *keys)
{
  gw_gui_type (gui, text);
  gw_gui_wait_for (gui, "text:typed", text);
  gw_gui_screenshot (gui, "editing-typing");
  press_keys (gui, keys, text);
}

static void
hold_drag (GwGui *gui, const char *from, const char *to, const char *screenshot)
{
  gw_gui_move (gui, from);
  gw_gui_press (gui, 1);
  gw_gui_move (gui, to);
  gw_gui_screenshot (gui, screenshot);
}

static void
undo_to (GwGui *gui, const char *path, int steps, const char *text)
{
  for (int i = 1; i < steps; i++)
    gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (gw_diagram_test_save (gui, path), !=, text);
  gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (gw_diagram_test_save (gui, path), ==, text);
}

static void
test_pointer (void)
{
  const char *path = gw_test_write ("chart.scxml", chart);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  hold_drag (gui, "point:-50,-40", "node:B", "editing-band");
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "selected", "A,B");
  hold_drag (gui, "point:200,190", "node:C", "editing-band-again");
  press_keys (gui, "Escape", "A,B");
  gw_gui_release (gui, 1);

  /* B comes within reach of C's height, and A goes with it. */
  hold_drag (gui, "point:20,160", "point:-40,236", "editing-snap");
  gw_gui_release (gui, 1);
  gw_assert_contains (gw_diagram_test_save (gui, path), "id=\"B\" gw:x=\"-60\" gw:y=\"220\"");
  gw_assert_contains (gw_test_read (path), "id=\"A\" gw:x=\"-60\" gw:y=\"80\"");

  gw_gui_hold_key (gui, "shift", TRUE);
  gw_gui_click (gui, "node:C");
  gw_gui_click (gui, "node:B");
  gw_gui_hold_key (gui, "shift", FALSE);
  gw_gui_wait_for (gui, "selected", "A,C");
  gw_diagram_test_choose (gui, "node:A", "label:Move and Align");
  gw_gui_screenshot (gui, "editing-align-menu");
  gw_gui_click (gui, "label:Align Top");
  gw_assert_contains (gw_diagram_test_save (gui, path), "id=\"C\" gw:x=\"240\" gw:y=\"80\"");

  gw_gui_move (gui, "border:B");
  gw_gui_screenshot (gui, "editing-border");
  gw_gui_drag (gui, "border:B", "point:280,246");
  gw_diagram_test_name (gui, "D");
  gw_assert_contains (gw_diagram_test_save (gui, path), "id=\"D\" gw:x=\"240\" gw:y=\"220\"");
  gw_gui_double_click (gui, "edge:B>D");
  gw_gui_type (gui, "lost");
  gw_gui_key (gui, "Return");
  gw_gui_screenshot (gui, "editing-edge");
  gw_gui_drag (gui, "tail:B>D", "node:C");
  gw_gui_wait_for (gui, "selected", "C>D");
  gw_diagram_test_assert_saved (gui, path,
                                "scxml {state id=A {transition event=go target=B}} {state id=B} "
                                "{state id=C {transition target=D event=lost}} {state id=D}");
  undo_to (gui, path, 5, chart);
}

static void
test_keys (void)
{
  const char *path = gw_test_write ("new.scxml", CHART_START "</scxml>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "blank:0");
  type_node (gui, "Idle", "Return");
  gw_gui_key (gui, "ctrl+Return");
  gw_diagram_test_name (gui, "Hunt");
  gw_gui_key (gui, "ctrl+Return");
  gw_gui_wait_for (gui, "nodes", "Idle,Hunt,State1");
  press_keys (gui, "Escape", "Hunt");
  gw_gui_wait_for (gui, "nodes", "Idle,Hunt");
  gw_gui_type (gui, "Idle");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "message", "Cannot add: the name “Idle” is already used");
  press_keys (gui, "Escape", "Hunt");
  type_node (gui, "Done", "Down Down Return");

  press_keys (gui, "ctrl+m Tab Tab Return", "Done");
  gw_gui_key (gui, "ctrl+k");
  gw_gui_wait_for_target (gui, "label:Change Kind");
  gw_gui_screenshot (gui, "editing-kinds");
  gw_gui_key (gui, "Return");
  gw_gui_key (gui, "ctrl+b ctrl+t");
  gw_diagram_test_name (gui, "Not tuned yet");
  gw_gui_screenshot (gui, "editing-note");
  gw_diagram_test_assert_saved (gui, path,
                                "scxml {state id=Idle {transition target=Hunt}} "
                                "{state id=Hunt {state id=Done} {gw:note}}");
  gw_assert_contains (gw_test_read (path), "gw:off=\"true\"");

  press_keys (gui, "Delete Tab Tab ctrl+shift+l Tab Tab Return", "Done>Hunt");
  press_keys (gui, "shift+Tab ctrl+b ctrl+shift+m", "Done");
  press_keys (gui, "ctrl+a", "Idle,Hunt,Done");
  gw_diagram_test_assert_saved (
      gui, path, "scxml {state id=Idle} {state id=Hunt} {state id=Done {transition target=Hunt}}");
  g_assert_null (strstr (gw_test_read (path), "gw:off"));
  gw_gui_key (gui, "ctrl+r");
  g_assert_null (strstr (gw_diagram_test_save (gui, path), "gw:x"));
}

static void
test_typed_calls (void)
{
  const char *path = gw_test_write ("new.scxml", CHART_START "</scxml>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "blank:0");
  gw_gui_type (gui, "look_around(2)");
  press_keys (gui, "Return", "LookAround");
  gw_gui_wait_for (gui, "text:field:Action", "look_around(2)");

  gw_gui_click (gui, "add:state");
  gw_gui_wait_for_target (gui, "rename");
  gw_gui_type (gui, "look_around(3)");
  press_keys (gui, "Return", "LookAround2");
  gw_gui_wait_for (gui, "nodes", "LookAround,LookAround2");
  gw_gui_wait_for (gui, "text:field:Action", "look_around(3)");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "nodes", "LookAround");
}

static void
test_tidy (void)
{
  static const char *const steps[][2] = {
    { "ctrl+shift+v", "id=\"C\" gw:x=\"120\" gw:y=\"220\"" },
    { "ctrl+alt+v", "id=\"B\" gw:x=\"120\" gw:y=\"110\"" },
    { "shift+Right", "id=\"A\" gw:x=\"132\" gw:y=\"0\"" },
    { "ctrl+z ctrl+z ctrl+z ctrl+shift+Right", "id=\"A\" gw:x=\"240\" gw:y=\"0\"" },
  };
  const char *path = gw_test_write ("chart.scxml", chart);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "node:C");
  gw_gui_key (gui, "ctrl+a");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gw_gui_key (gui, steps[i][0]);
      gw_assert_contains (gw_diagram_test_save (gui, path), steps[i][1]);
    }

  gw_gui_key (gui, "ctrl+z");
  gw_gui_drag (gui, "point:-50,-40", "node:B");
  gw_gui_drag (gui, "node:B", "node:C");
  press_keys (gui, "Escape", "");
  /* The inside of a parent starts a band too. */
  gw_gui_drag (gui, "point:254,274", "node:A");
  gw_gui_wait_for (gui, "selected", "A");
  press_keys (gui, "Down ctrl+i", "B");
  gw_diagram_test_assert_saved (
      gui, path,
      "scxml {state id=C initial=B {state id=A {transition event=go target=B}} {state id=B}}");

  gw_gui_click (gui, "node:C");
  gw_gui_key (gui, "ctrl+bracketleft");
  gw_gui_wait_for (gui, "nodes", "C");
  gw_gui_key (gui, "ctrl+bracketright");
  gw_gui_wait_for (gui, "nodes", "C,A,B");

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "ctrl+c");
  gw_diagram_test_choose (gui, "node:C", "label:Delete");
  gw_gui_wait_for (gui, "nodes", "");
  press_keys (gui, "ctrl+v", "C");
  gw_gui_wait_for (gui, "nodes", "C,A,B");
}

static void
test_clipboard (void)
{
  const char *path = gw_test_write ("chart.scxml", chart);
  const char *other = gw_test_write ("other.scxml", CHART_START "<state id='B'/></scxml>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "node:A");
  press_keys (gui, "ctrl+Down", "A,B");
  press_keys (gui, "ctrl+d", "A2,B2");
  gw_gui_screenshot (gui, "editing-duplicate");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_drag (gui, "point:-50,-40", "node:B");
  gw_gui_key (gui, "ctrl+x");
  gw_diagram_test_assert_saved (gui, path, "scxml {state id=C}");

  gw_gui_activate (gui, "open-path", other);
  gw_gui_click (gui, "node:B");
  press_keys (gui, "ctrl+v", "A,B2");
  gw_diagram_test_choose (gui, "node:B", "label:Paste");
  gw_gui_wait_for (gui, "selected", "A2,B3");
  gw_gui_screenshot (gui, "editing-pasted");
  gw_diagram_test_assert_saved (
      gui, other,
      "scxml {state id=B {state id=A2 {transition event=go target=B3}} {state id=B3}} "
      "{state id=A {transition event=go target=B2}} {state id=B2}");
}

static void
test_tree (void)
{
  const char *path = gw_test_write ("mind.tree.xml", TREE_START "</decision-tree>\n");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "blank:0");
  type_node (gui, "can_see(player)", "Return");
  type_node (gui, "near", "Return");
  type_node (gui, "chase(player)", "Return");
  type_node (gui, "flee(player)", "Return");
  type_node (gui, "wander()", "Return");
  gw_diagram_test_assert_saved (
      gui, path,
      "decision-tree {test condition=can_see(player) {test when=yes condition=near "
      "{action when=yes do=chase(player)} {action when=no do=flee(player)}} "
      "{action when=no do=wander()}}");

  gw_gui_click (gui, "fold:near");
  gw_gui_wait_for (gui, "nodes", "can_see(player),near,wander()");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+f");
  gw_gui_screenshot (gui, "editing-folded");
  gw_gui_type (gui, "E(PL");
  gw_gui_wait_for (gui, "text:find_count", "1 of 3");
  press_keys (gui, "Return", "chase(player)");
  press_keys (gui, "shift+Return shift+Return", "flee(player)");
  gw_gui_screenshot (gui, "editing-search");
  press_keys (gui, "Escape shift+Left Up", "near");

  gw_diagram_test_choose (gui, "node:near", "label:Change Kind");
  gw_gui_click (gui, "label:Choice");
  gw_gui_key (gui, "ctrl+t");
  gw_diagram_test_name (gui, "Ask the level");
  gw_gui_drag (gui, "node:Ask the level", "blank:0");
  gw_gui_drag (gui, "node:wander()", "node:near");
  gw_gui_key (gui, "shift+F2");
  gw_gui_type (gui, "otherwise");
  gw_gui_key (gui, "Return F2");
  gw_gui_type (gui, "patr");
  gw_gui_wait_for_target (gui, "completion");
  gw_gui_screenshot (gui, "editing-completion");
  gw_gui_key (gui, "Tab Return");
  gw_gui_screenshot (gui, "editing-tree");
  gw_diagram_test_assert_saved (
      gui, path,
      "decision-tree {test condition=can_see(player) {switch when=yes on=near "
      "{action when=no do=flee(player)} {action when=yes do=chase(player)} {gw:note} "
      "{action do=patrol() when=otherwise}}}");
}

static void
complete (GwGui *gui, const char *typed, const char *result)
{
  gw_gui_type (gui, typed);
  gw_gui_wait_for_target (gui, "completion");
  gw_gui_screenshot (gui, "editing-label-completion");
  gw_gui_key (gui, "Tab");
  gw_gui_wait_for (gui, "text:rename", result);
}

static void
test_label (void)
{
  static const char text[] =
      CHART_START "<datamodel><data id=\"health\" expr=\"9\"/></datamodel>"
                  "<state id=\"A\" gw:x=\"0\" gw:y=\"0\"><transition target=\"B\"/></state>"
                  "<state id=\"B\" gw:x=\"0\" gw:y=\"200\"/></scxml>\n";
  const char *path = gw_test_write ("chart.scxml", text);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_double_click (gui, "edge:A>B");
  gw_gui_wait_for_target (gui, "rename > label:Event [Condition] / Effects");
  gw_gui_screenshot (gui, "editing-label-form");
  complete (gui, "fai", "failed");
  complete (gui, " [hea", "failed [health");
  gw_gui_type (gui, " > 3");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "message",
                   "Cannot change the label: write it as “Event [Condition] / Effects”");
  complete (gui, "] / hea", "failed [health > 3] / health");
  gw_gui_type (gui, " = 0");
  gw_gui_key (gui, "Return");
  gw_diagram_test_assert_saved (gui, path,
                                "scxml {datamodel {data id=health expr=9}} {state id=A {transition "
                                "target=B event=failed cond=health > 3 {script}}} {state id=B}");
  gw_assert_contains (gw_test_read (path), "<script>health = 0</script>");

  gw_gui_key (gui, "F2");
  gw_gui_wait_for (gui, "text:rename", "failed [health > 3] / health = 0");
  gw_gui_screenshot (gui, "editing-label");
  /* An unchanged label adds no undo step. */
  gw_gui_key (gui, "Return");
  undo_to (gui, path, 1, text);
}

static void
test_refused_drop (void)
{
  const char *path =
      gw_test_write ("mind.tree.xml",
                     TREE_START "<test condition='seen'><test when='yes' condition='near'>"
                                "<action when='yes' do='wait(1)'/><action when='no' do='wait(2)'/>"
                                "</test><test when='no' condition='tired'>"
                                "<action when='no' do='wander()'/></test></test></decision-tree>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_drag (gui, "node:wander()", "node:near");
  gw_gui_wait_for (gui, "message", "Cannot move: Question “near” has room for only 2 branches");
  gw_gui_drag (gui, "node:wander()", "node:wait(1)");
  gw_gui_wait_for (gui, "message", "Cannot move: Action “wait(1)” takes no branches");
  gw_gui_screenshot (gui, "editing-refused");
  gw_gui_wait_for (gui, "modified", "false");
}

static void
test_dropped_arrows (void)
{
  const char *other = gw_test_write ("other.scxml", CHART_START "<state id='Z'/></scxml>");
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("chart.scxml", chart), NULL);

  gw_gui_click (gui, "node:A");
  gw_gui_key (gui, "ctrl+c");
  gw_gui_activate (gui, "open-path", other);
  gw_gui_click (gui, "node:Z");
  press_keys (gui, "ctrl+v", "A");
  gw_gui_wait_for (gui, "message", "Left out 1 arrow whose target is not in this file");
  gw_diagram_test_assert_saved (gui, other, "scxml {state id=Z} {state id=A}");
}

static void
test_export (void)
{
  static const char *const formats[][3] = {
    { "label:Export as SVG…", "chart.svg", "<svg" },
    { "label:Export as PNG…", "chart.png", "PNG" },
  };
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("chart.scxml", chart), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *message = g_strconcat ("Exported ", formats[i][1], NULL);
      g_autofree char *name = g_strconcat ("label:", formats[i][1], NULL);

      gw_gui_click (gui, "diagram_menu");
      gw_gui_wait_for_target (gui, formats[i][0]);
      gw_gui_screenshot (gui, "editing-page-menu");
      gw_gui_click (gui, formats[i][0]);
      gw_gui_wait_for (gui, "dialog", "true");
      gw_gui_wait_for_target (gui, name);
      gw_gui_wait_for (gui, "sensitive:label:Save", "true");
      gw_gui_click (gui, "label:Save");
      gw_gui_wait_for (gui, "message", message);
      gw_assert_contains (gw_test_read (gw_test_path (formats[i][1])), formats[i][2]);
    }
}

static void
test_kind_losses (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (
      gw_test_write ("kinds.scxml",
                     "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" version=\"1.0\" "
                     "xmlns:gw=\"urn:gridwit:1\"><state id=\"A\"><invoke gw:action=\"wander()\"/>"
                     "<datamodel><data id=\"n\" expr=\"1\"/></datamodel>"
                     "<onentry><script>n = 2</script></onentry></state></scxml>"),
      NULL);

  gw_gui_click (gui, "node:A");
  gw_gui_key (gui, "ctrl+k");
  gw_gui_click (gui, "label:Parallel State");
  gw_gui_wait_for (gui, "modified", "true");
  g_assert_null (gw_gui_get (gui, "message"));
  gw_gui_key (gui, "ctrl+z ctrl+k");
  gw_gui_click (gui, "label:Final State");
  gw_gui_wait_for (gui, "message", "Removed what “Final State” lacks: Action, Variables");
  gw_gui_screenshot (gui, "editing-kind-losses");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/diagram-editing/pointer", test_pointer);
  g_test_add_func ("/diagram-editing/keys", test_keys);
  g_test_add_func ("/diagram-editing/typed-calls", test_typed_calls);
  g_test_add_func ("/diagram-editing/tidy", test_tidy);
  g_test_add_func ("/diagram-editing/clipboard", test_clipboard);
  g_test_add_func ("/diagram-editing/tree", test_tree);
  g_test_add_func ("/diagram-editing/label", test_label);
  g_test_add_func ("/diagram-editing/refused-drop", test_refused_drop);
  g_test_add_func ("/diagram-editing/dropped-arrows", test_dropped_arrows);
  g_test_add_func ("/diagram-editing/export", test_export);
  g_test_add_func ("/diagram-editing/kind-losses", test_kind_losses);
  return g_test_run ();
}
