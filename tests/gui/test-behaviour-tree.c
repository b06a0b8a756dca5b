/* Behaviour trees on the diagram page, with real input. */

#include "gw-diagram-test.h"

#define START "<root BTCPP_format=\"4\" main_tree_to_execute=\"Main\">"
#define SAVED "root BTCPP_format=4 main_tree_to_execute=Main "
#define MAIN(nodes) "<BehaviorTree ID=\"Main\">" nodes "</BehaviorTree>"

static void
add (GwGui *gui, const char *typed, const char *title)
{
  gw_gui_type (gui, typed);
  gw_gui_wait_for_target (gui, "adder");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "selected", title);
}

/* What a new node asks for at once. */
static void
answer (GwGui *gui, const char *text)
{
  gw_gui_wait_for_target (gui, "rename");
  gw_gui_type (gui, text);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "shown:rename", "false");
}

static const char *
write_level (void)
{
  gw_test_write ("game/gridwit.xml", "<project version=\"1\"/>");
  return gw_test_write (
      "game/yard.tmx",
      "<map version=\"1.10\" orientation=\"orthogonal\" width=\"12\" height=\"8\" tilewidth=\"16\""
      " tileheight=\"16\" nextobjectid=\"3\"><objectgroup id=\"1\" name=\"People\">"
      "<object id=\"1\" name=\"guard\" x=\"16\" y=\"48\" width=\"16\" height=\"16\"><properties>"
      "<property name=\"behaviour\" type=\"file\" value=\"guard.bt.xml\"/></properties></object>"
      "<object id=\"2\" name=\"well\" x=\"160\" y=\"48\" width=\"16\" height=\"16\"/>"
      "</objectgroup></map>");
}

static void
build_guard (GwGui *gui)
{
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Behaviour Tree…");
  gw_gui_fill (gui, "new_name", "guard");
  gw_gui_wait_for_target (gui, "hint");
  gw_gui_screenshot (gui, "bt-new");
  gw_gui_click (gui, "add-variable");
  gw_gui_fill (gui, "variable-name:0", "energy");
  gw_gui_fill (gui, "variable-value:0", "5");

  gw_gui_click (gui, "action:diagram.add-commonest");
  gw_gui_wait_for_target (gui, "adder > label:Order and Choice");
  gw_gui_screenshot (gui, "bt-palette");
  gw_gui_click (gui, "adder > label:Fallback");
  gw_gui_wait_for (gui, "selected", "Fallback");
  add (gui, "energy < 1", "energy < 1");
  add (gui, "seq", "Sequence");
  add (gui, "move_to", "move_to");
  gw_gui_wait_for_target (gui, "rename");
  gw_gui_type (gui, "we");
  gw_gui_wait_for_target (gui, "label:well");
  gw_gui_screenshot (gui, "bt-port");
  gw_gui_key (gui, "Tab Return");
  add (gui, "energy -= 1", "energy -= 1");
  gw_gui_key (gui, "shift+Left");
}

static void
test_build_and_run (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (write_level (), NULL);

  gw_gui_resize (gui, 1280, 720);
  build_guard (gui);
  gw_diagram_test_assert_saved (
      gui, gw_test_path ("game/guard.bt.xml"),
      SAVED "{variables {variable name=energy value=5}} {BehaviorTree ID=Main {Fallback "
            "{ScriptCondition code=energy < 1} "
            "{Sequence {Script code=energy -= 1} {move_to place=well}}}}");
  gw_gui_wait_for (gui, "problem-text", "");

  gw_gui_key (gui, "Escape F10 F10");
  gw_gui_wait_for (gui, "running", "Fallback,Sequence,move_to");
  gw_gui_wait_for (gui, "failed", "energy < 1");
  gw_gui_wait_for (gui, "succeeded", "energy -= 1");
  gw_gui_screenshot (gui, "bt-running");
  gw_gui_click (gui, "node:energy < 1");
  gw_gui_wait_for (gui, "selected", "energy < 1");
  gw_gui_screenshot (gui, "bt-why");
}

static void
test_rewind (void)
{
  const char *level = write_level ();
  g_autoptr (GwGui) gui = NULL;

  gw_test_write (
      "game/guard.bt.xml",
      START MAIN ("<Sequence><Inverter><AlwaysFailure/></Inverter>"
                  "<Sleep name=\"Nap\" msec=\"1\"/><Fallback><AlwaysFailure name=\"No\"/>"
                  "<Do action=\"wait(60)\"/></Fallback></Sequence>") "</root>");
  gui = gw_gui_start (level, (const char *[]){ "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL });
  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "F10 F10 F10 F10");
  gw_gui_wait_for (gui, "failed", "Always Failure,No");
  gw_gui_wait_for (gui, "succeeded", "Inverter,Nap");
  gw_gui_screenshot (gui, "bt-dark");

  gw_gui_key (gui, "ctrl+F10 ctrl+F10 ctrl+F10");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_wait_for (gui, "running", "Sequence,Nap");
  gw_gui_wait_for (gui, "failed", "Always Failure");
  gw_gui_wait_for (gui, "succeeded", "Inverter");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "failed", "");
}

static void
test_reshape (void)
{
  const char *path = gw_test_write (
      "a.bt.xml", START MAIN ("<WeightedRandom><Sleep name=\"Nap\" msec=\"5\" _weight=\"3\"/>"
                              "<AlwaysFailure/></WeightedRandom>") "</root>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "node:Nap");
  gw_gui_click (gui, "action:diagram.wrap");
  add (gui, "cool", "Cooldown");
  answer (gui, "250");
  gw_gui_key (gui, "ctrl+j");
  answer (gui, "Rest");
  gw_gui_wait_for (gui, "nodes", "Main,Weighted Random,Rest,Always Failure,Rest,Cooldown,Nap");
  gw_gui_click (gui, "node:Always Failure");
  gw_gui_key (gui, "ctrl+k");
  add (gui, "always s", "Always Success");
  gw_diagram_test_assert_saved (
      gui, path,
      SAVED "{BehaviorTree ID=Main {WeightedRandom "
            "{SubTree _autoremap=true _weight=3 ID=Rest} {AlwaysSuccess}}} "
            "{BehaviorTree ID=Rest {Cooldown msec=250 {Sleep name=Nap msec=5}}}");

  gw_gui_double_click (gui, "node:Rest");
  gw_gui_wait_for (gui, "selected-address", "/1");
  gw_gui_click (gui, "node:Cooldown");
  gw_diagram_test_choose (gui, "node:Cooldown", "label:Unwrap");
  gw_gui_wait_for (gui, "nodes", "Main,Weighted Random,Rest,Always Success,Rest,Nap");

  gw_gui_click (gui, "node:Always Success");
  gw_gui_key (gui, "ctrl+d");
  gw_gui_wait_for (gui, "nodes",
                   "Main,Weighted Random,Rest,Always Success,Always Success,Rest,Nap");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  gw_gui_wait_for (gui, "nodes", "Main,Weighted Random,Nap,Always Failure");
}

static void
test_declare (void)
{
  const char *path = gw_test_write (
      "a.bt.xml", START "<variables><variable name=\"energy\" value=\"5\"/></variables>" MAIN (
                      "<Sequence/>") "</root>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "node:Sequence");
  gw_gui_type (gui, "declare a");
  gw_gui_key (gui, "Return");
  answer (gui, "Howl");
  gw_gui_click (gui, "add-row");
  gw_gui_click (gui, "label:Input Port");
  gw_gui_fill (gui, "row:input_port > field:Name", "volume");
  gw_gui_screenshot (gui, "bt-declare");

  gw_gui_click (gui, "node:Sequence");
  add (gui, "howl", "Howl");
  gw_gui_click (gui, "field:volume");
  gw_gui_type (gui, "{en");
  gw_gui_wait_for_target (gui, "label:Variable: a number");
  gw_gui_screenshot (gui, "bt-completion");
  gw_gui_key (gui, "Tab");
  gw_gui_fill (gui, "variable-name:0", "breath");
  gw_gui_click (gui, "node:Howl");
  add (gui, "fear > 3", "fear > 3");
  add (gui, "turns := 0", "turns := 0");
  gw_gui_drag (gui, "node:turns := 0", "node:Howl");
  gw_diagram_test_assert_saved (gui, path,
                                SAVED "{variables {variable name=breath value=5}} "
                                      "{BehaviorTree ID=Main {Sequence {Script code=turns := 0} "
                                      "{Howl volume={breath}} {ScriptCondition code=fear > 3}}} "
                                      "{TreeNodesModel {Action ID=Howl {input_port name=volume}}}");
}

static void
test_foreign_folder (void)
{
  const char *path = gw_test_write (
      "robot/main.xml",
      START MAIN (
          "<Sequence><Spin old=\"1\"/><SubTree ID=\"Rest\"/></Sequence>") "<BehaviorTree "
                                                                          "ID=\"Rest\"><Sleep "
                                                                          "msec=\"{span}\"/></"
                                                                          "BehaviorTree></root>");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("robot/nodes.xml",
                 "<root><TreeNodesModel><Action ID=\"Spin\">"
                 "<input_port name=\"turns\"/></Action></TreeNodesModel></root>");
  gui = gw_gui_start (gw_test_path ("robot"), NULL);
  gw_gui_click (gui, "label:main.xml");
  gw_gui_click (gui, "node:Spin");
  gw_gui_fill (gui, "field:turns", "2");
  gw_gui_click (gui, "field:old");
  gw_gui_key (gui, "ctrl+a BackSpace Return");
  gw_gui_click (gui, "node:Rest");
  gw_gui_fill (gui, "field:span", "50");
  gw_diagram_test_assert_saved (
      gui, path,
      SAVED "{BehaviorTree ID=Main {Sequence {Spin turns=2} {SubTree ID=Rest span=50}}} "
            "{BehaviorTree ID=Rest {Sleep msec={span}}}");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/behaviour-tree/reshape", test_reshape);
  g_test_add_func ("/behaviour-tree/declare", test_declare);
  g_test_add_func ("/behaviour-tree/build-and-run", test_build_and_run);
  g_test_add_func ("/behaviour-tree/rewind", test_rewind);
  g_test_add_func ("/behaviour-tree/foreign-folder", test_foreign_folder);
  return g_test_run ();
}
