/* The page of a planning problem: building one, renaming in it, its answers, and watching it run.
 */

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

#define FILE_NAME "game/monkey.plan.xml"
#define PLAN "go(b) push(c) climb grasp"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

static const char monkey[] =
    "<planner version='1'>\n"
    "  <variables><variable name='fed' type='boolean' value='false'/></variables>\n"
    "  <set name='place' values='a b c'/>\n"
    "  <fact name='monkey' type='place'/>\n"
    "  <fact name='box' type='place' start='b'/>\n"
    "  <fact name='on_box'/>\n"
    "  <fact name='fed'/>\n"
    "  <operator name='go' when='not on_box and monkey != to' effect='monkey = to' "
    "do='move_to(to)'>\n"
    "    <parameter name='to' type='place'/>\n"
    "  </operator>\n"
    "  <operator name='push' when='monkey == box and not on_box and box != to'"
    " effect='monkey = to; box = to' do='move_to(to)'>\n"
    "    <parameter name='to' type='place'/>\n"
    "  </operator>\n"
    "  <operator name='climb' when='monkey == box' effect='on_box = true' do='wait(1000)'/>\n"
    "  <operator name='grasp' when='on_box and box == c' effect='fed = true'/>\n"
    "  <goal name='eat' when='fed'/>\n"
    "</planner>\n";

/* A room with the places a, b and c, and a monkey that runs the problem. That may be NULL. */
static void
make_game (const char *problem)
{
  gw_test_write (
      "game/room.tmx",
      "<map orientation='orthogonal' width='5' height='2' tilewidth='16' tileheight='16'>"
      "<layer id='1' name='Ground' width='5' height='2'>"
      "<data encoding='csv'>0,0,0,0,0,0,0,0,0,0</data></layer><objectgroup id='2'>"
      "<object id='1' name='a' x='8' y='8'><point/></object>"
      "<object id='2' name='b' x='40' y='8'><point/></object>"
      "<object id='3' name='c' x='72' y='8'><point/></object>"
      "<object id='4' name='ape' x='8' y='24'><properties>"
      "<property name='behaviour' type='file' value='monkey.plan.xml'/>"
      "<property name='speed' type='float' value='8'/>"
      "</properties><point/></object></objectgroup></map>");
  gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  if (problem != NULL)
    gw_test_write (FILE_NAME, problem);
}

static GwGui *
open_problem (const char *problem, const char *const *environment)
{
  make_game (problem);
  return gw_gui_start (gw_test_path (FILE_NAME), environment);
}

static const char *
save (GwGui *gui)
{
  gw_gui_save_changes (gui);
  return gw_test_read (gw_test_path (FILE_NAME));
}

/* The name, and then the next fields of the inspector, parted by tabs. */
static void
add (GwGui *gui, const char *button, const char *typing)
{
  gw_gui_click (gui, button);
  gw_gui_type (gui, typing);
}

static void
add_parameter (GwGui *gui)
{
  gw_gui_click (gui, "add-row");
  gw_gui_click (gui, "label:Parameter");
  gw_gui_type (gui, "to\n");
}

static void
test_from_nothing (void)
{
  g_autoptr (GwGui) gui = NULL;
  const char *saved;

  make_game (NULL);
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Planning Problem…");
  gw_gui_fill (gui, "new_name", "monkey");
  gw_gui_wait_for (gui, "page", "monkey.plan.xml");
  gw_gui_screenshot (gui, "planner-empty");

  add (gui, "add:set", "place\ta b c\n");
  add (gui, "add:fact", "monkey\tplace\n");
  add (gui, "add:fact", "box\tplace\tb\n");
  add (gui, "add:fact", "on_box\n");
  add (gui, "add:fact", "fed\n");
  add (gui, "add:goal", "eat\tfed\n");
  gw_gui_wait_for (gui, "text:plan_summary", "The goal is out of reach");
  gw_assert_contains (gw_gui_get (gui, "text:plan_detail"), "fed");
  gw_gui_screenshot (gui, "planner-no-plan");

  add (gui, "add:operator", "go\tnot on_box\n");
  add_parameter (gui);
  gw_gui_click (gui, "field:Effects");
  gw_gui_type (gui, "mon\t = ");
  gw_gui_wait_for_target (gui, "completion > label:b");
  gw_gui_screenshot (gui, "planner-completion");
  gw_gui_type (gui, "\t\n");
  gw_gui_fill (gui, "field:Action", "move_to(to)");

  gw_gui_click (gui, "operator:go");
  gw_gui_key (gui, "ctrl+d");
  gw_gui_type (gui, "push\n");
  gw_gui_fill (gui, "field:Precondition", "monkey == box and not on_box");
  gw_gui_fill (gui, "field:Effects", "monkey = to; box = to");
  add (gui, "add:operator", "climb\tmonkey == bxo\n");
  gw_gui_wait_for_target (gui, "operator:climb > row_problem");
  gw_assert_contains (gw_gui_get (gui, "text:operator:climb > row_problem"), "bxo");
  gw_assert_contains (gw_gui_get (gui, "text:plan_detail"), "In “climb”");
  gw_gui_screenshot (gui, "planner-wrong");
  gw_gui_fill (gui, "field:Precondition", "monkey == box");
  gw_gui_fill (gui, "field:Effects", "on_box = true");
  add (gui, "add:operator", "grasp\ton_box and box == c\n");
  gw_gui_fill (gui, "field:Effects", "fed = true");
  gw_gui_wait_for (gui, "plan", PLAN);
  gw_gui_wait_for (gui, "text:plan_summary", "Plan: 4 steps, cost 4");
  gw_gui_screenshot (gui, "planner-built");

  saved = save (gui);
  gw_assert_contains (saved, "<fact name=\"box\" type=\"place\" start=\"b\"/>");
  gw_assert_contains (saved, "effect=\"monkey = to\" do=\"move_to(to)\"");
  gw_assert_contains (saved, "<parameter name=\"to\" type=\"place\"/>");
  gw_gui_wait_for (gui, "problem-text", "");

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "cell-of:ape", "4,0");
  gw_gui_wait_for (gui, "text:plan_summary", "The agent has all that it wants");
}

static void
test_renaming (void)
{
  static const char problem[] =
      "<planner version='1'>\n"
      "  <variables><variable name='fed' type='boolean' value='false'/></variables>\n"
      "  <set name='place' values='a b'/>\n"
      "  <set name='all' values='b' includes='place'/>\n"
      "  <fact name='at' type='place' start='b' from=\"inside('b') ? 'b' : a\"/>\n"
      "  <fact name='seen' of='place x:place' from='inside(place) and inside(x)'/>\n"
      "  <fact name='fed'/>\n"
      "  <operator name='go' when=\"at == 'b' and not seen(b, to)\" effect='at = to; fed = true'"
      " do='move_to(to == b ? b : to)'><parameter name='to' type='place'/></operator>\n"
      "  <operator name='look' effect='seen(at, to) = true'>"
      "<parameter name='to' type='place'/></operator>\n"
      "  <goal name='eat' when='fed' urgency='fed ? 0 : 1'/>\n"
      "  <start name='late'>at = b; seen(a, b) = true</start>\n"
      "</planner>\n";
  static const char *const expected[] = {
    "<set name=\"room\" values=\"a top-1\"/>",
    "<set name='all' values=\"top-1\" includes=\"room\"/>",
    "type=\"room\" start=\"top-1\" from=\"inside('b') ? 'top-1' : a\"",
    "<fact name=\"known\" of=\"room x:room\" from=\"inside(room) and inside(x)\"/>",
    "<fact name=\"full\" from=\"fed\"/>",
    "when=\"at == 'top-1' and not known('top-1', aim)\" effect=\"at = aim; full = true\"",
    "do=\"move_to(aim == 'top-1' ? b : aim)\"",
    "effect=\"known(at, to) = true\"><parameter name='to' type=\"room\"/>",
    "when=\"full\" urgency='fed ? 0 : 1'",
    ">at = 'top-1'; known(a, 'top-1') = true<",
  };
  const char *scenario = gw_test_path ("game/walk.scenario.xml");
  g_autoptr (GwGui) gui = NULL;
  const char *saved;

  gw_test_write ("game/walk.scenario.xml",
                 "<scenario version='1' level='room.tmx'>"
                 "<within seconds='1' object='ape' state='look'/></scenario>");
  gui = open_problem (problem, NULL);
  gw_gui_click (gui, "set:place");
  gw_gui_key (gui, "F2");
  gw_gui_type (gui, "room\ta top-1\n");
  gw_gui_wait_for (gui, "message", "Renamed to “top-1”. A level’s object keeps the old name");
  gw_gui_double_click (gui, "label:seen(room, x:room)");
  gw_gui_type (gui, "at\n");
  gw_gui_wait_for_target (gui, "label:The name “at” is taken");
  gw_gui_fill (gui, "field:Name", "known");
  gw_gui_click (gui, "fact:fed");
  gw_gui_fill (gui, "field:Name", "a");
  gw_gui_wait_for_target (gui, "label:“a” is already a value in a set");
  gw_gui_fill (gui, "field:Name", "full");
  gw_gui_click (gui, "operator:go");
  gw_gui_fill (gui, "row:parameter > field:Name", "aim");
  gw_gui_click (gui, "operator:look");
  gw_gui_key (gui, "Return");
  gw_gui_type (gui, "peek\n");
  gw_gui_wait_for (gui, "plan", "go(a)");
  gw_gui_screenshot (gui, "planner-renamed");
  saved = save (gui);
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    gw_assert_contains (saved, expected[i]);
  gw_assert_contains (gw_test_read (scenario), "state=\"peek\"");

  /* Each was one step. */
  gw_gui_click (gui, "goal:eat");
  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui), ==, problem);
}

static void
test_rows (void)
{
  g_autoptr (GwGui) gui = open_problem (monkey, dark);
  const char *saved;

  gw_gui_wait_for (gui, "plan", PLAN);
  gw_gui_click (gui, "step:3");
  gw_gui_wait_for (gui, "text:field:Name", "climb");
  gw_gui_screenshot (gui, "planner-dark");

  gw_gui_click (gui, "operator:push");
  gw_gui_key (gui, "Menu");
  gw_gui_click (gui, "label:Switch Off");
  gw_gui_wait_for (gui, "text:plan_summary", "The goal is out of reach");
  gw_assert_contains (gw_gui_get (gui, "text:plan_detail"), "fed");
  gw_gui_screenshot (gui, "planner-off");

  add (gui, "add:start", "lucky\tbox = c\n");
  gw_gui_wait_for (gui, "plan", "go(c) climb grasp");
  add (gui, "add:goal", "perch\ton_box\n");
  gw_gui_wait_for (gui, "plan", "go(c) climb");
  gw_gui_click (gui, "goal_choice");
  gw_gui_click (gui, "goal_choice > label:eat");
  gw_gui_wait_for (gui, "plan", "go(c) climb grasp");

  gw_gui_click (gui, "goal:perch");
  gw_gui_key (gui, "alt+Up Down Delete");
  gw_gui_wait_for (gui, "plan", "go(c) climb");
  gw_gui_click (gui, "fact:fed");
  gw_gui_key (gui, "Insert");
  gw_gui_type (gui, "wood\tinteger\n");
  gw_gui_fill (gui, "field:Maximum", "50");
  gw_gui_wait_for_target (gui, "label:0 to 50");
  gw_gui_screenshot (gui, "planner-integer");
  saved = save (gui);
  gw_assert_contains (saved,
                      "<fact name=\"wood\" type=\"integer\" min=\"0\" max=\"50\"/>\n  <operator");
  g_assert_null (strstr (saved, "'eat'"));
}

/* In a narrow page, where new rows and fields land below the fold. */
static void
test_thief (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ("<planner version='1'><set name='place' values='a b c'/>"
             "<fact name='at' type='place'/><fact name='key'/><fact name='out'/>"
             "<fact name='coins' type='integer'/><goal name='rich' when='out'/></planner>");
  gui = gw_gui_start (gw_test_path ("game"), dark);
  gw_gui_resize (gui, 1280, 720);
  add (gui, "add:operator", "go(key)\n");
  gw_gui_wait_for_target (gui, "label:“key” is already a fact");
  gw_gui_fill (gui, "field:Name", "go(to)");
  gw_gui_fill (gui, "field:Effects", "at = to");
  add (gui, "add:operator", "steal\tkey and at == c\tcoins += 1\n");
  add (gui, "add:operator", "leave\tcoins >= 3 and at == a\tout = true\n");
  gw_gui_wait_for (gui, "text:plan_detail",
                   "No plan exists: nothing can bring about “out”.\n"
                   "“leave” would, but “coins >= 3” never holds.\n"
                   "“steal” would, but “key” never holds.");
  gw_gui_screenshot (gui, "planner-cause");

  gw_gui_click (gui, "planner_add");
  gw_gui_click (gui, "label:Operator");
  gw_gui_type (gui, "take\tout\tkey = true\n");
  gw_gui_wait_for_target (gui, "label:No plan exists: nothing can bring about “out”.\n"
                               "“leave” would, but “coins >= 3” never holds.\n"
                               "“steal” would, but “key” never holds.\n"
                               "“take” would, but “out” never holds.\n"
                               "That leads back to “leave”.");
  gw_gui_fill (gui, "field:Precondition", "at == b");
  gw_gui_wait_for (gui, "plan", "go(b) take go(c) steal steal steal go(a) leave");
  gw_gui_screenshot (gui, "planner-thief");
  gw_assert_contains (save (gui), "<parameter name=\"to\" type=\"place\"/>");
  g_assert_null (strstr (gw_test_read (gw_test_path (FILE_NAME)), "<parameter/>"));

  gw_gui_fill (gui, "field:Action", "move_to(b)");
  gw_gui_click (gui, "operator:take");
  gw_gui_key (gui, "Menu");
  gw_gui_click (gui, "label:Add Parameter");
  gw_gui_type (gui, "spot\t");
  gw_gui_wait_for (gui, "text:row:parameter > field:Type", "place");
  gw_gui_type (gui, "boolean\n");
  gw_gui_wait_for (gui, "plan", "go(b) take(false) go(c) steal steal steal go(a) leave");
  gw_gui_screenshot (gui, "planner-parameter");
}

static void
test_namesakes (void)
{
  const char *scenario =
      gw_test_write ("game/eat.scenario.xml", "<scenario version='1' level='room.tmx'>"
                                              "<within seconds='1' object='ape' state='eat'/>"
                                              "</scenario>");
  g_autoptr (GwGui) gui =
      open_problem ("<planner version='1'>"
                    "<variables><variable name='fed' type='boolean' value='false'/></variables>"
                    "<fact name='fed'/><fact name='full' from='fed'/>"
                    "<operator name='eat' when='not fed' effect='fed = true' then='fed = true'/>"
                    "<goal name='eat' when='fed' urgency='fed ? 0 : 1'/></planner>",
                    NULL);
  const char *saved;

  gw_gui_click (gui, "operator:eat");
  gw_gui_fill (gui, "field:Name", "chew");
  gw_gui_wait_for (gui, "message",
                   "Renamed to “chew”. Scenarios and sprites followed it, not the goal of the old "
                   "name");
  gw_gui_fill (gui, "variable-name:0", "sated");
  saved = save (gui);
  gw_assert_contains (gw_test_read (scenario), "state=\"chew\"");
  gw_assert_contains (saved, "<fact name=\"sated\"/><fact name='full' from=\"sated\"/>");
  gw_assert_contains (saved, "when=\"not sated\" effect=\"sated = true\" then=\"sated = true\"");
  gw_assert_contains (saved, "name='eat' when=\"sated\" urgency=\"sated ? 0 : 1\"");
  gw_gui_wait_for (gui, "plan", "chew");
}

/* Two counters that never agree, in more states than a test has time for. */
static void
test_long_search (void)
{
  g_autoptr (GwGui) gui = open_problem (
      "<planner version='1' limit='100000000'>"
      "<fact name='x' type='integer' max='1000000'/><fact name='y' type='integer' max='1000000'/>"
      "<operator name='right' effect='x += 2'/><operator name='up' effect='y += 2'/>"
      "<goal when='x + y == 999999'/></planner>",
      NULL);

  gw_gui_wait_for (gui, "text:plan_summary", "Searching…");
  gw_gui_screenshot (gui, "planner-searching");
  gw_gui_click (gui, "cancel_search");
  gw_gui_wait_for (gui, "text:plan_summary", "Search cancelled");
  gw_gui_fill (gui, "field:Limit", "100");
  gw_gui_wait_for (gui, "text:plan_summary", "The search stopped short");
  gw_gui_screenshot (gui, "planner-gave-up");

  /* The page can close under a search. */
  gw_gui_key (gui, "ctrl+z");
  gw_gui_click (gui, "operator:up");
  gw_gui_wait_for (gui, "text:plan_summary", "Searching…");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:GwPlannerPage", "false");
}

static void
test_running (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game (monkey);
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "operator:push");
  gw_gui_key (gui, "F9");
  gw_gui_wait_for_target (gui, "breakpoint_mark");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "shown:why_hit", "true");
  gw_gui_wait_for (gui, "text:plan_summary", "eat: step 2 of 4");
  gw_gui_wait_for (gui, "lit-rows", "push eat");
  gw_gui_screenshot (gui, "planner-breakpoint");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "lit-rows", "climb eat");
  gw_gui_click (gui, "operator:grasp");
  gw_gui_wait_for_target (gui, "why:0");
  gw_assert_contains (gw_gui_get (gui, "text:why:0"), "step 4 of 4");
  gw_gui_screenshot (gui, "planner-why");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "width:GwWindow"), NULL, 10), <=, 1280);

  gw_gui_wait_for_target (gui, "fact:box > label:now c");
  gw_gui_screenshot (gui, "planner-now");
  gw_gui_click (gui, "follow_agent");
  gw_gui_wait_for_target (gui, "fact:box > label:b");
  gw_gui_wait_for (gui, "text:plan_summary", "Plan: 4 steps, cost 4");
  gw_gui_click (gui, "follow_agent");
  gw_gui_wait_for (gui, "text:plan_summary", "eat: step 3 of 4");

  /* An edit reaches the run. */
  gw_gui_fill (gui, "field:Precondition", "box == a");
  gw_gui_wait_for (gui, "plan", "push(a) grasp");
}

static void
test_variable_breakpoint (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ("<planner version='1'><variables><variable name='wood' value='0'/></variables>"
             "<fact name='wood' type='integer'/>"
             "<operator name='chop' effect='wood += 1' do='wait(0.1)' then='wood += 1'/>"
             "<goal name='stock' when='wood == 5'/></planner>");
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_click (gui, "operator:chop");
  gw_gui_key (gui, "shift+F9");
  gw_gui_fill (gui, "break-when", "wood == 2");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "shown:why_hit", "true");
  gw_assert_contains (gw_gui_get (gui, "text:why_hit"), "wood (2) == 2");
  gw_gui_wait_for (gui, "text:plan_summary", "stock: step 3 of 5");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/planner-page/renaming", test_renaming);
  g_test_add_func ("/planner-page/namesakes", test_namesakes);
  g_test_add_func ("/planner-page/thief", test_thief);
  g_test_add_func ("/planner-page/rows", test_rows);
  g_test_add_func ("/planner-page/long-search", test_long_search);
  g_test_add_func ("/planner-page/from-nothing", test_from_nothing);
  g_test_add_func ("/planner-page/running", test_running);
  g_test_add_func ("/planner-page/variable-breakpoint", test_variable_breakpoint);
  return g_test_run ();
}
