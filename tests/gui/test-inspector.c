/* The inspector and the table of variables, beside a diagram. */

#include <string.h>

#include "gw-gui.h"
#include "gw-test.h"

#define CHART                                                                                      \
  "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" xmlns:gw=\"urn:gridwit:1\" version=\"1.0\">\n" \
  "  <datamodel>\n"                                                                                \
  "    <data id=\"health\" expr=\"100\"/>\n"                                                       \
  "  </datamodel>\n"                                                                               \
  "  <state id=\"Idle\" gw:x=\"40\" gw:y=\"40\">\n"                                                \
  "    <onexit><script>health = 1\nhealth += 2</script></onexit>\n"                                \
  "    <transition event=\"alarm\" cond=\"health &gt; 30\" target=\"Fight\"/>\n"                   \
  "  </state>\n"                                                                                   \
  "  <state id=\"Fight\" gw:x=\"40\" gw:y=\"260\"/>\n"                                             \
  "</scxml>\n"

static GwGui *
start (void)
{
  gw_test_write ("think.tree.xml", "<decision-tree version=\"1\"><action do=\"wait(1)\"/>"
                                   "</decision-tree>");
  return gw_gui_start (gw_test_write ("mind.scxml", CHART), NULL);
}

static const char *
save (GwGui *gui)
{
  gw_gui_key (gui, "ctrl+s");
  return gw_test_read (gw_test_path ("mind.scxml"));
}

static void
replace_text (GwGui *gui, const char *target, const char *text)
{
  gw_gui_click (gui, target);
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, text);
}

static void
assert_shows (GwGui *gui, const char *target, const char *part)
{
  g_autofree char *name = g_strconcat ("text:", target, NULL);
  g_autofree char *text = NULL;

  gw_gui_wait_for_target (gui, target);
  text = gw_gui_query (gui, name);
  gw_assert_contains (text, part);
}

static void
test_half_typed_name (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Fight");
  replace_text (gui, "field:Name", "Attack now");
  gw_gui_click (gui, "node:Idle");
  gw_gui_wait_for (gui, "text:field:Name", "Idle");
  gw_assert_contains (save (gui), "target=\"Attack_now\"");

  replace_text (gui, "field:Name", "Rest");
  gw_assert_contains (save (gui), "<state id=\"Rest\" gw:x=\"40\" gw:y=\"40\">");

  gw_gui_fill (gui, "field:Name", "Attack_now");
  assert_shows (gui, "problem:Name", "Attack_now");
  gw_gui_wait_for (gui, "text:field:Name", "Attack_now");
  gw_gui_screenshot (gui, "inspector-refused");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "text:field:Name", "Rest");

  replace_text (gui, "field:Name", "Attack_now");
  gw_gui_click (gui, "node:Attack_now");
  gw_gui_wait_for (gui, "message", "Name was not changed: the name “Attack_now” is already used");
}

static void
test_typing_is_checked_and_undone_whole (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Idle");
  replace_text (gui, "field:On entry", "helth = 5");
  assert_shows (gui, "problem:On entry", "did you mean “health”?");
  gw_gui_screenshot (gui, "inspector-problem");

  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:field:On entry", "");
  g_assert_cmpstr (save (gui), ==, CHART);

  /* The field has kept the focus. */
  gw_gui_type (gui, "health = 5");
  gw_assert_contains (save (gui), "<script>health = 5</script>");
}

static void
test_several_lines (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Idle");
  gw_gui_click (gui, "field:On exit");
  gw_gui_key (gui, "ctrl+End");
  gw_gui_key (gui, "shift+Return");
  gw_gui_type (gui, "health *= 3");
  gw_gui_key (gui, "Return");
  gw_assert_contains (save (gui), "<script>health = 1\nhealth += 2\nhealth *= 3</script>");
}

static void
test_pick_lists (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Fight");
  gw_gui_click (gui, "pick:Action");
  gw_gui_wait_for_target (gui, "label:chase(object)");
  gw_gui_screenshot (gui, "inspector-actions");
  gw_gui_click (gui, "label:chase(object)");
  gw_gui_type (gui, "player");
  gw_assert_contains (save (gui), "gw:action=\"chase(player)\"");

  gw_gui_key (gui, "alt+Down");
  gw_gui_wait_for_target (gui, "pick_search");
  gw_gui_type (gui, "THINK");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "text:field:Action", "run('think.tree.xml')");

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "field:Condition");
  gw_gui_key (gui, "ctrl+End");
  gw_gui_type (gui, " and");
  gw_gui_click (gui, "pick:Condition");
  gw_gui_click (gui, "label:can_see(place)");
  gw_gui_type (gui, "player");
  gw_gui_click (gui, "pick:Target");
  gw_gui_click (gui, "label:Idle");
  gw_gui_click (gui, "field:Type");
  gw_gui_click (gui, "label:Stays inside its state");
  gw_gui_screenshot (gui, "inspector-edge");
  gw_assert_contains (save (gui), "30 and can_see(player)\" target=\"Idle\" type=\"internal\"");
}

static void
test_rows (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_click (gui, "add-row");
  gw_gui_click (gui, "label:Raise Event");
  gw_gui_type (gui, "shout");
  gw_assert_contains (save (gui), "<raise event=\"shout\"/>");
  gw_gui_screenshot (gui, "inspector-rows");

  gw_gui_click (gui, "remove-row");
  g_assert_null (strstr (save (gui), "<raise"));
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for_target (gui, "label:shout");
}

static void
test_timer (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Fight");
  gw_gui_click (gui, "add-row");
  gw_gui_click (gui, "label:Entry Steps");
  gw_gui_click (gui, "add-row");
  gw_gui_click (gui, "label:Send Later");
  assert_shows (gui, "problem:Event", "Send Later needs an event");
  gw_gui_screenshot (gui, "inspector-timer-added");
  gw_gui_type (gui, "weary");
  gw_gui_key (gui, "Tab");
  gw_gui_type (gui, "3s");
  gw_assert_contains (save (gui), "<send event=\"weary\" delay=\"3s\"/>");

  gw_gui_click (gui, "edge:Idle>Fight");
  gw_gui_fill (gui, "field:Event", "wery");
  assert_shows (gui, "problem:Event", "did you mean “weary”?");
  gw_gui_screenshot (gui, "inspector-timer");
}

static void
test_more (void)
{
  g_autoptr (GwGui) gui = start ();

  gw_gui_click (gui, "node:Fight");
  gw_gui_fill (gui, "field:Action", "wander()");
  gw_gui_wait_for (gui, "shown:field:Pass on all events", "false");
  gw_gui_click (gui, "more");
  gw_gui_click (gui, "field:Pass on all events");
  gw_gui_screenshot (gui, "inspector-more");
  gw_assert_contains (save (gui), "gw:action=\"wander()\" autoforward=\"true\"");

  /* What has a value stays in sight. */
  gw_gui_click (gui, "node:Idle");
  gw_gui_click (gui, "node:Fight");
  gw_gui_wait_for_target (gui, "field:Pass on all events");
  gw_gui_wait_for (gui, "shown:field:Computed file", "false");
  gw_gui_click (gui, "more");
  gw_gui_wait_for_target (gui, "field:Computed file");
}

static void
choose (GwGui *gui, const char *target, const char *label)
{
  gw_gui_click (gui, target);
  gw_gui_click (gui, label);
}

static void
test_variables (void)
{
  g_autoptr (GwGui) gui = start ();

  replace_text (gui, "variable-name:0", "life");
  gw_assert_contains (save (gui), "cond=\"life &gt; 30\"");

  gw_gui_click (gui, "add-variable");
  gw_gui_type (gui, "motto");
  choose (gui, "variable-type:1", "label:Text");
  gw_gui_fill (gui, "variable-value:1", "it's me");
  gw_assert_contains (save (gui), "<data id=\"motto\" expr=\"'it\\'s me'\" gw:type=\"text\"/>");
  gw_gui_wait_for (gui, "text:variable-value:1", "it's me");

  gw_gui_click (gui, "add-variable");
  gw_gui_type (gui, "mood");
  choose (gui, "variable-type:2", "label:Choice");
  gw_gui_fill (gui, "variable-choices:2", "calm, angry");
  choose (gui, "variable-value:2", "label:angry");
  gw_assert_contains (save (gui), "expr=\"'angry'\" gw:type=\"text\" gw:choices=\"calm angry\"");

  gw_gui_fill (gui, "variable-value:0", "plenty");
  assert_shows (gui, "variable-problem:0", "plenty");
  gw_gui_fill (gui, "variable-name:1", "mood");
  assert_shows (gui, "variable-problem:1", "mood");
  gw_gui_screenshot (gui, "variables");

  gw_gui_click (gui, "variable-remove:1");
  gw_gui_wait_for (gui, "text:variable-name:1", "mood");
  g_assert_null (strstr (save (gui), "motto"));

  choose (gui, "variable-type:1", "label:Yes/no");
  gw_gui_click (gui, "variable-value:1");
  gw_assert_contains (save (gui), "<data id=\"mood\" expr=\"true\" gw:type=\"boolean\"/>");
}

static GwGui *
start_on_level (void)
{
  gw_test_write (
      "level.tmx",
      "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
      "<objectgroup id='1'><object id='1' name='hero' x='8' y='8'><properties>"
      "<property name='behaviour' type='file' value='mind.scxml'/>"
      "<property name='health' type='float' value='42'/>"
      "</properties><point/></object></objectgroup></map>");
  gw_test_write ("mind.scxml", CHART);
  return gw_gui_start (gw_test_path ("level.tmx"), NULL);
}

static void
test_half_typed_number (void)
{
  g_autoptr (GwGui) gui = start_on_level ();

  gw_gui_click (gui, "object:hero");
  gw_gui_fill (gui, "field:Speed", "fast");
  assert_shows (gui, "problem:Speed", "Type a number");
  gw_gui_screenshot (gui, "field-number");

  replace_text (gui, "field:Speed", "1,5");
  gw_gui_key (gui, "ctrl+s");
  gw_assert_contains (gw_test_read (gw_test_path ("level.tmx")), "value=\"1.5\"");
  gw_gui_wait_for (gui, "shown:problem:Speed", "false");
}

static void
test_live_values (void)
{
  g_autoptr (GwGui) gui = start_on_level ();

  gw_gui_activate (gui, "open-path", gw_test_path ("mind.scxml"));
  gw_gui_wait_for (gui, "text:variable-value:0", "100");

  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "text:variable_rows > live:health", "42");
  gw_gui_wait_for (gui, "text:variables_heading", "Variables of hero");
  gw_gui_screenshot (gui, "variables-live");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "text:variable-value:0", "100");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/inspector/half-typed-name", test_half_typed_name);
  g_test_add_func ("/inspector/half-typed-number", test_half_typed_number);
  g_test_add_func ("/inspector/typing", test_typing_is_checked_and_undone_whole);
  g_test_add_func ("/inspector/several-lines", test_several_lines);
  g_test_add_func ("/inspector/pick-lists", test_pick_lists);
  g_test_add_func ("/inspector/rows", test_rows);
  g_test_add_func ("/inspector/timer", test_timer);
  g_test_add_func ("/inspector/more", test_more);
  g_test_add_func ("/inspector/variables", test_variables);
  g_test_add_func ("/inspector/live-values", test_live_values);
  return g_test_run ();
}
