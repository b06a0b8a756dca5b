/* Completing, picking and renaming the names of a project, in the inspector. */

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

static const char *const files[][2] = {
  { "mind.scxml",
    "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" xmlns:gw=\"urn:gridwit:1\" version=\"1.0\">\n"
    "  <datamodel>\n"
    "    <data id=\"health\" expr=\"100\"/>\n"
    "    <data id=\"mood\" expr=\"'calm'\" gw:choices=\"calm angry\"/>\n"
    "  </datamodel>\n"
    "  <state id=\"Idle\" gw:x=\"40\" gw:y=\"40\">\n"
    "    <invoke src=\"think.tree.xml\"/>\n"
    "    <transition event=\"alarm\" target=\"Fight\"/>\n"
    "  </state>\n"
    "  <state id=\"Fight\" gw:x=\"40\" gw:y=\"260\">\n"
    "    <transition cond=\"In('Fight') and health &lt; gold\" target=\"Idle\"/>\n"
    "  </state>\n"
    "</scxml>\n" },
  { "think.tree.xml",
    "<decision-tree version=\"1\"><variables><variable name=\"health\" value=\"1\"/></variables>"
    "<action do=\"wait(health)\"/></decision-tree>" },
  { "bell.tree.xml", "<decision-tree version=\"1\"><action do=\"broadcast('alarm', gold)\" "
                     "effects=\"broadcast('curfew')\"/></decision-tree>" },
  { "gridwit.xml", "<project version=\"1\"><variables><variable name=\"gold\" value=\"3\"/>"
                   "</variables></project>" },
  { "level.tmx",
    "<map orientation=\"orthogonal\" width=\"4\" height=\"4\" tilewidth=\"16\" tileheight=\"16\">"
    "<objectgroup id=\"1\"><object id=\"1\" name=\"hero\" x=\"8\" y=\"8\"><properties>"
    "<property name=\"behaviour\" type=\"file\" value=\"mind.scxml\"/>"
    "<property name=\"health\" type=\"float\" value=\"42\"/></properties></object>"
    "<object id=\"2\" name=\"Old Well\" x=\"40\" y=\"8\"/>"
    "<object id=\"3\" type=\"Vault\" width=\"16\" height=\"16\"/></objectgroup></map>" },
};

static GwGui *
start (void)
{
  GwGui *gui;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    gw_test_write (files[i][0], files[i][1]);
  gui = gw_gui_start (gw_test_path ("mind.scxml"), NULL);
  gw_gui_wait_for (gui, "problems", "0");
  return gui;
}

static void
assert_holds (const char *file, const char *part)
{
  gw_assert_contains (gw_test_read (gw_test_path (file)), part);
}

static void
assert_one_undo_restores (GwGui *gui)
{
  gw_gui_key (gui, "ctrl+z");
  gw_gui_save (gui);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_assert_cmpstr (gw_test_read (gw_test_path (files[i][0])), ==, files[i][1]);
}

static void
type_and_expect (GwGui *gui, const char *text, const char *offer)
{
  g_autofree char *row = g_strconcat ("completion > label:", offer, NULL);

  gw_gui_type (gui, text);
  gw_gui_wait_for_target (gui, row);
}

static void
test_completion (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "field:Condition");
  type_and_expect (gui, "s", "can_see(place)");
  gw_gui_screenshot (gui, "names-completion");
  type_and_expect (gui, "ee", "can_see(place)");
  gw_gui_key (gui, "Tab");
  gw_gui_click (gui, "completion > label:'Old Well'");
  gw_gui_wait_for (gui, "text:field:Condition", "can_see('Old Well')");

  type_and_expect (gui, ") and mood == ", "angry");
  gw_gui_key (gui, "Down Down Return");
  type_and_expect (gui, " and not In(", "'Fight'");
  type_and_expect (gui, "'F", "'Fight'");
  gw_gui_key (gui, "Tab");
  type_and_expect (gui, ") and go", "gold");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:completion", "false");
  gw_gui_type (gui, "ld > 1");

  /* Another file's event, which has never been opened. */
  gw_gui_click (gui, "field:Event");
  gw_gui_key (gui, "End");
  type_and_expect (gui, " cu", "curfew");
  gw_gui_key (gui, "Tab");
  gw_gui_save (gui);
  assert_holds ("mind.scxml", "event=\"alarm curfew\" target=\"Fight\" cond=\"can_see('Old Well') "
                              "and mood == angry and not In('Fight') and gold &gt; 1\"");
  gw_gui_wait_for (gui, "problems", "0");
}

/* The row under the pointer is replaced, and the window is laid out anew, with no motion after. */
static void
test_completion_under_pointer (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "field:Condition");
  type_and_expect (gui, "hea", "health");
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_move (gui, "completion > label:health");
  type_and_expect (gui, "l", "health");
  gw_gui_press (gui, 1);
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "text:field:Condition", "health");
}

static void
test_tab_order (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "field:Event");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, "1 < 2");
  gw_gui_save (gui);
  assert_holds ("mind.scxml", "event=\"alarm\" target=\"Fight\" cond=\"1 &lt; 2\"");
}

static void
pick (GwGui *gui, const char *button, const char *item)
{
  gw_gui_click (gui, button);
  gw_gui_wait_for_target (gui, item);
  gw_gui_screenshot (gui, "names-pick");
  gw_gui_click (gui, item);
}

static void
test_picking (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  pick (gui, "pick:Event", "label:curfew");

  gw_gui_click (gui, "node:Fight");
  gw_gui_click (gui, "pick:Action");
  gw_gui_wait_for_target (gui, "pick_search");
  gw_gui_type (gui, "send");
  gw_gui_key (gui, "Return");
  pick (gui, "arguments > pick:object", "label:hero");
  pick (gui, "arguments > pick:event", "label:'alarm'");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "names-arguments");
  gw_gui_save (gui);
  assert_holds ("mind.scxml", "<transition event=\"curfew\"");
  assert_holds ("mind.scxml", "gw:action=\"send(hero, 'alarm')\"");

  gw_gui_fill (gui, "field:Action", "flee(hero, max(1, 2))");
  gw_gui_wait_for (gui, "text:arguments > field:cells", "max(1, 2)");
  gw_gui_fill (gui, "arguments > field:cells", "health / 2");
  gw_gui_wait_for (gui, "text:field:Action", "flee(hero, health / 2)");
}

static void
test_world_events (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  pick (gui, "pick:Event", "label:touch.hero");
  gw_gui_click (gui, "pick:Condition");
  gw_gui_wait_for_target (gui, "label:Sight");
  gw_gui_screenshot (gui, "names-senses");
  gw_gui_key (gui, "Escape");

  gw_gui_click (gui, "field:Condition");
  type_and_expect (gui, "timer('rest') > count('V", "'Vault'");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, ")");
  gw_gui_click (gui, "field:Event");
  gw_gui_key (gui, "End");
  type_and_expect (gui, " timer.", "timer.rest");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, " enter.valt\t");
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_screenshot (gui, "names-near-miss");

  gw_gui_click (gui, "node:Fight");
  gw_gui_fill (gui, "field:Action", "broadcast('alarm', a = 1, b = 2)");
  gw_gui_wait_for (gui, "text:arguments > field:value", "a = 1, b = 2");
  gw_gui_fill (gui, "arguments > field:cells", "5");
  gw_gui_screenshot (gui, "names-values");
  gw_gui_save (gui);
  assert_holds ("mind.scxml", "event=\"touch.hero timer.rest enter.valt\"");
  assert_holds ("mind.scxml", "count('Vault')");
  assert_holds ("mind.scxml", "broadcast('alarm', 5, a = 1, b = 2)");
}

static void
test_rename_state (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Fight");
  gw_gui_fill (gui, "field:Name", "Attack");
  gw_gui_wait_for (gui, "message", "Renamed to “Attack”: 2 uses in 1 file");
  gw_gui_save (gui);
  assert_holds ("mind.scxml", "In('Attack')");
  assert_holds ("mind.scxml", "target=\"Attack\"");
  assert_one_undo_restores (gui);
}

static void
test_rename_event (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "rename-event");
  gw_gui_wait_for_target (gui, "event-name");
  gw_gui_type (gui, "curfew");
  gw_gui_wait_for_target (gui, "event-problem");
  gw_gui_screenshot (gui, "names-rename-event");
  gw_gui_fill (gui, "event-name", "siren");
  gw_gui_wait_for (gui, "message", "Renamed to “siren”: 2 uses in 2 files");
  gw_gui_wait_for (gui, "text:field:Event", "siren");
  gw_gui_save (gui);
  assert_holds ("bell.tree.xml", "broadcast('siren', gold)");
  assert_one_undo_restores (gui);
}

static void
test_rename_variables (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_fill (gui, "variable-name:0", "life");
  gw_gui_wait_for (gui, "message", "Renamed to “life”: 4 uses in 3 files");
  gw_gui_screenshot (gui, "names-rename-variable");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_save (gui);
  assert_holds ("think.tree.xml", "wait(life)");
  assert_holds ("level.tmx", "<property name=\"life\"");
  assert_one_undo_restores (gui);

  gw_gui_fill (gui, "variable-name:2", "coins");
  gw_gui_save (gui);
  assert_holds ("gridwit.xml", "name=\"coins\"");
  assert_holds ("bell.tree.xml", "broadcast('alarm', coins)");
  assert_holds ("mind.scxml", "health &lt; coins");
  assert_one_undo_restores (gui);
}

static void
test_variables_in_other_language (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (
      gw_test_write ("bag.scxml",
                     "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" version=\"1.0\" "
                     "datamodel=\"lua\"><datamodel><data id=\"bag\" expr=\"{1, 2}\"/>"
                     "<data id=\"box\">{3}</data><data id=\"age\" expr=\"4\"/></datamodel>"
                     "<state id=\"A\"/></scxml>"),
      NULL);

  gw_gui_wait_for_target (gui, "variable-type:0 > label:Code");
  gw_gui_wait_for_target (gui, "variable-type:1 > label:Code");
  gw_gui_wait_for (gui, "text:variable-value:1", "{3}");
  gw_gui_wait_for_target (gui, "variable-type:2 > label:Number");
  gw_gui_screenshot (gui, "names-code-variables");
  gw_gui_fill (gui, "variable-value:1", "5");
  gw_gui_wait_for_target (gui, "variable-type:1 > label:Number");
  gw_gui_fill (gui, "variable-value:2", "{6}");
  gw_gui_wait_for_target (gui, "variable-type:2 > label:Code");
  gw_gui_save (gui);
  assert_holds ("bag.scxml", "<data id=\"box\" expr=\"5\"/><data id=\"age\" expr=\"{6}\"/>");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/names/tab-order", test_tab_order);
  g_test_add_func ("/names/completion", test_completion);
  g_test_add_func ("/names/completion-under-pointer", test_completion_under_pointer);
  g_test_add_func ("/names/picking", test_picking);
  g_test_add_func ("/names/world-events", test_world_events);
  g_test_add_func ("/names/rename-state", test_rename_state);
  g_test_add_func ("/names/rename-event", test_rename_event);
  g_test_add_func ("/names/rename-variables", test_rename_variables);
  g_test_add_func ("/names/variables-in-other-language", test_variables_in_other_language);
  return g_test_run ();
}
