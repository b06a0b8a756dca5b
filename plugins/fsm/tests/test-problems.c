/* Each message about a chart, with its line. */

#include "gw-chart-test.h"

typedef struct
{
  const char *name;
  const char *chart;
  const char *problems;
} Case;

#define ENDLESS " goes round for ever; give one of these transitions an event or a condition\n"

static const Case cases[] = {
  { "empty", CHART (""), "c.scxml:1: warning: this chart has no states, so it does nothing\n" },
  { "datamodel",
    CHART_WITH ("datamodel='ecmascript'",
                "<state id='a'><transition cond='x === 1' target='a'/></state>"),
    "c.scxml:1: this chart cannot run with the datamodel “ecmascript”: no plugin offers that "
    "language\n" },
  { "null",
    CHART_WITH ("datamodel='null'",
                "<datamodel><data id='x' expr='1'/></datamodel>\n"
                "<state id='a'><onentry><script>x = 1</script></onentry>\n"
                "<transition event='e' cond='true'/></state>"),
    "c.scxml:2: this Variable needs values, and the “null” datamodel has none\n"
    "c.scxml:3: this Run Effects needs values, and the “null” datamodel has none\n"
    "c.scxml:4: the only condition in the “null” datamodel is In('state')\n" },
  { "unknown-element",
    CHART ("<state id='a'>\n"
           "<transiton target='a'/></state>"),
    "c.scxml:3: SCXML has no element <transiton>; did you mean “transition”?\n" },
  { "unknown-attribute",
    CHART ("<state id='a'>\n"
           "<transition event='e' traget='a'/></state>"),
    "c.scxml:3: warning: “traget” means nothing on <transition>; did you mean “target”?\n" },
  { "misplaced",
    CHART ("<state id='a'>\n"
           "<raise event='e'/>\n"
           "<onentry><state id='b'/></onentry></state>"),
    "c.scxml:4: <state> cannot stand inside <onentry>\n"
    "c.scxml:3: <raise> cannot stand inside <state>\n" },
  { "foreign",
    CHART ("<state id='a' xmlns:q='urn:q' q:colour='red'><q:note/>\n"
           "<transition event='e'><q:editorinfo/><q:beep/></transition></state>"),
    "c.scxml:3: warning: <q:beep> belongs to another tool, and does nothing here\n" },
  { "data-file",
    CHART ("<state id='a'/>\n"
           "<datamodel><data id='x' src='x.txt'/></datamodel>"),
    "c.scxml:3: in the “gridwit” datamodel a variable’s value is an expression, not a file or "
    "XML\n" },
  { "script-file", CHART ("<state id='a'/>\n<script src='x.txt'/>"),
    "c.scxml:3: cannot read “x.txt”: there is no such file\n" },
  { "donedata",
    CHART ("<final id='a'><donedata><param name='n' expr='1'/>\n"
           "<content expr='1'>2</content></donedata></final>"),
    "c.scxml:3: Result cannot have both content and named values\n"
    "c.scxml:3: Content has more than one value\n" },
  { "foreach",
    CHART ("<state id='a'><onentry>\n"
           "<foreach array='a' item='i'/></onentry></state>"),
    "c.scxml:3: For Each needs a list, and the “gridwit” datamodel has none\n" },
  { "param",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' namelist='helth health'>\n"
           "<param name='health'/></send></onentry></state>"),
    "c.scxml:3: there is no variable “helth”; did you mean “health”?\n"
    "c.scxml:4: this needs a value, or a variable to take it from\n"
    "c.scxml:3: warning: “health” is given more than once; the last counts\n" },
  { "eventexpr",
    CHART ("<state id='a'><onentry>\n"
           "<send event='e' eventexpr=\"'e'\"/></onentry></state>"),
    "c.scxml:3: Send Later cannot have both “Event” and “Computed event”\n" },
  { "blank-condition", CHART ("<state id='a'><onentry>\n<if cond=' '/></onentry></state>"),
    "c.scxml:3: “Condition” is not filled in\n" },
  { "inline-chart",
    CHART ("<state id='a'><invoke><content>\n"
           "<scxml initial='b'><state id='a'>\n"
           "<transition event='e' target='outer'/></state></scxml></content></invoke>"
           "<transition event='e' target='outer'/></state><state id='outer'/>"),
    "c.scxml:3: nothing here is named “b”\n"
    "c.scxml:4: nothing here is named “outer”\n" },
  { "another-language",
    CHART_WITH ("datamodel='Lua'",
                "<state id='Chase'>\n"
                "<transition event='e' cond=\"In('Chace')\"/>\n"
                "<transition event='f' cond='1 +'/></state>"),
    "c.scxml:3: warning: there is no state “Chace”; did you mean “Chase”?\n"
    "c.scxml:4: warning: unexpected symbol near <eof>\n" },
  { "action-with-foreign-data",
    CHART_WITH ("datamodel='lua'",
                "<datamodel><data id='naps'/><data id='wait'/></datamodel><state id='a'>\n"
                "<invoke gw:action='wander(1 + naps)'/>\n"
                "<invoke gw:action=\"wait(distance('naps'))\"/></state>"),
    "c.scxml:3: an action cannot read “naps”, which only this chart’s lua code sees; declare it in "
    "the project instead\n" },
  { "misspelt-call",
    CHART_WITH ("datamodel='lua'",
                "<script>function event_names() print('event_txet(1)') end</script>"
                "<datamodel><data id='event_texts' expr='tostring'/></datamodel><state id='a'>\n"
                "<transition event='e' cond='event_nmae() == event_name()'/>\n"
                "<transition event='f' cond='event_names() or event_texts(1) or t.event_nam()'/>"
                "</state>"),
    "c.scxml:3: warning: there is no function “event_nmae”; did you mean “event_name”?\n" },
  { "no-event",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<raise/></onentry></state>"),
    "c.scxml:3: Raise Event needs an event\n" },
  { "two-events",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<raise event='a b'/></onentry></state>"),
    "c.scxml:3: “a b” is not the name of one event: it has a space, a comma or a *\n" },
  { "delay",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' delay='2'/></onentry></state>"),
    "c.scxml:3: the delay “2” is not a time such as 1.5s or 200ms\n" },
  { "two-delays",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' delay='2s' delayexpr='2'/></onentry></state>"),
    "c.scxml:3: Send Later cannot have two delays\n" },
  { "send-type",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' type='http'/></onentry></state>"),
    "c.scxml:3: warning: Gridwit does not support Send Later of the type “http”\n" },
  { "send-target",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' target='boss'/></onentry></state>"),
    "c.scxml:3: warning: “boss” is no target: write #_parent, #_internal, #_ and the name of an "
    "invoke, or #_scxml_ and the name of an agent\n" },
  { "delayed-internal",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<send event='e' target='#_internal' delay='1s'/></onentry></state>"),
    "c.scxml:3: warning: an event sent to “#_internal” cannot be delayed\n" },
  { "cancel",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<cancel/></onentry></state>"),
    "c.scxml:3: Cancel Timer needs the name of a timer\n" },
  { "after-else",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<if cond='true'><else/><elseif cond='true'/></if></onentry></state>"),
    "c.scxml:3: Else If cannot follow Else\n" },
  { "location",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<assign location='helth' expr='2'/></onentry></state>"),
    "c.scxml:3: there is no variable “helth”; did you mean “health”?\n" },
  { "no-value",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<assign location='health'/></onentry></state>"),
    "c.scxml:3: Set Variable needs a value\n" },
  { "log",
    CHART ("<datamodel><data id='health' expr='1'/></datamodel><state id='a'><onentry>\n"
           "<log expr='helth'/></onentry></state>"),
    "c.scxml:3: there is no variable “helth”; did you mean “health”?\n" },
  { "in",
    CHART ("<state id='Chase'>\n"
           "<transition event='e' cond=\"In('Chace')\"/>\n"
           "<transition event='f'><script>note(\"In('quotes')\")</script></transition></state>"),
    "c.scxml:3: there is no state “Chace”; did you mean “Chase”?\n" },
  { "dangling",
    CHART ("<state id='Chase'>\n"
           "<transition event='e' target='Chace'/></state>"),
    "c.scxml:3: nothing here is named “Chace”; did you mean “Chase”?\n" },
  { "together",
    CHART ("<state id='a'>\n"
           "<transition event='e' target='b a'/></state><state id='b'/>"),
    "c.scxml:3: “a” and “b” cannot be entered together: they are not in separate regions of a "
    "parallel state\n" },
  { "descriptors",
    CHART ("<state id='a'>\n"
           "<transition event='x, y'/>\n"
           "<transition event='hit*'/></state>"),
    "c.scxml:3: events are parted by spaces, not by commas\n"
    "c.scxml:4: in an event, * stands alone or after the last dot, as in “hit.*”\n" },
  { "bare-transition",
    CHART ("<state id='a'>\n"
           "<transition/></state>"),
    "c.scxml:3: a transition needs an event, a condition or a target\n" },
  { "initial-outside",
    CHART ("<state id='b'/>\n"
           "<state id='a' initial='b'><state id='c'/></state>"),
    "c.scxml:3: “a” cannot start in “b”, which is not inside it\n"
    "c.scxml:3: warning: “a” can never be reached\n" },
  { "initial-twice",
    CHART ("<state id='a' initial='b'><state id='b'/>\n"
           "<initial><transition target='b'/></initial></state>"),
    "c.scxml:3: “a” says more than once where it starts\n" },
  { "initial-empty",
    CHART ("<state id='a'><state id='b'/>\n"
           "<initial/></state>"),
    "c.scxml:3: Start takes one transition, with a target\n" },
  { "history-event",
    CHART ("<state id='a'><state id='b'/><history id='h'>\n"
           "<transition event='e' target='b'/></history></state>"),
    "c.scxml:3: the transition of History cannot have an event or a condition\n"
    "c.scxml:2: warning: “h” can never be reached\n" },
  { "history-cycle",
    CHART ("<state id='a'><state id='b'/><history id='h'>\n"
           "<transition target='h'/></history></state>"),
    "c.scxml:3: a history cannot lead to a history of the same state\n"
    "c.scxml:2: warning: “h” can never be reached\n" },
  { "history-alone",
    CHART ("<state id='a'>\n"
           "<history id='h'/></state>"),
    "c.scxml:3: “a” holds no states for this history to remember\n"
    "c.scxml:3: warning: “h” can never be reached\n" },
  { "invoke",
    CHART ("<state id='a'><invoke/>\n"
           "<invoke gw:action='wait(1)' src='x.scxml'/>\n"
           "<invoke type='vxml' src='x'/>\n"
           "<invoke gw:action='wait(1)' autoforward='maybe'/></state>"),
    "c.scxml:5: “maybe” is not true or false\n"
    "c.scxml:2: Ongoing Action needs an action, or a file to run\n"
    "c.scxml:3: Ongoing Action runs one thing: an action, a file or its content\n"
    "c.scxml:4: warning: Gridwit does not support Ongoing Action of the type “vxml”\n" },
  { "unreachable",
    CHART ("<state id='a'><transition event='e' target='r2'/></state>\n"
           "<state id='island'><state id='inside'/><transition event='e' target='a'/></state>\n"
           "<parallel id='p'><state id='other'><state id='by-default'/></state><state id='r'>\n"
           "<state id='passed-over'/>\n"
           "<state id='r2'/></state></parallel>"),
    "c.scxml:3: warning: “island” can never be reached\n"
    "c.scxml:5: warning: “passed-over” can never be reached\n" },
  { "shadowed",
    CHART ("<state id='a'><transition event='hit'/>\n"
           "<transition event='hit.fire' cond='true'/>\n"
           "<transition event='hit miss' cond='1 > 2'/>\n"
           "<transition event='miss' cond='1 > 2'/>\n"
           "<transition event='miss done'/>\n"
           "<transition event='done.invoke'/></state>"),
    "c.scxml:3: warning: this transition is never taken: an earlier one from “a”, on line 2, "
    "always comes first\n"
    "c.scxml:5: warning: this transition is never taken: an earlier one from “a”, on line 4, "
    "always comes first\n" },
  { "shadowed-by-eventless",
    CHART ("<state id='a'><transition target='b'/>\n"
           "<transition event='e' target='b'/></state><state id='b'/>"),
    "c.scxml:3: warning: this transition is never taken: an earlier one from “a”, on line 2, "
    "always comes first\n" },
  { "send-no-event", CHART ("<state id='a'><onentry><send delay='3s'/></onentry></state>"),
    "c.scxml:2: Send Later needs an event\n" },
  { "near-miss",
    CHART ("<state id='a'><onentry><send event='weary' delay='3s'/>"
           "<if cond='true'><raise event='alarm.loud'/></if></onentry>\n"
           "<transition event='shout wery'/>\n"
           "<transition event='alram.*'/>\n"
           "<transition event='Weary'/></state>"),
    "c.scxml:3: warning: no step of this chart sends “wery”; did you mean “weary”?\n"
    "c.scxml:4: warning: no step of this chart sends “alram”; did you mean “alarm”?\n"
    "c.scxml:5: warning: no step of this chart sends “Weary”; did you mean “weary”?\n" },
  { "no-near-miss",
    CHART ("<state id='a'><onentry><raise event='hit'/><raise event='wave1'/>"
           "<raise event='locked'/><raise event='door.a'/><raise event='gone'/>"
           "<raise event='alarm.loud'/><raise event='alarms'/><raise event='activated'/>"
           "<raise event='weary' gw:off='true'/></onentry>"
           "<transition event='sit wave2 unlocked door.b done alarm deactivated wery a-b c/d'/>"
           "</state>"),
    "" },
  { "condition-as-event",
    CHART ("<state id='a'><transition event='[can_see(intruder)]'/>\n"
           "<transition event='health &lt; 30'>\n"
           "<raise event='pick()'/></transition></state>"),
    "c.scxml:4: warning: “pick()” is taken as an event’s name, and is not worked out\n"
    "c.scxml:2: warning: “[can_see(intruder)]” is taken as an event’s name; a condition belongs in "
    "“Condition”\n"
    "c.scxml:3: warning: “health < 30” is taken as an event’s name; a condition belongs in "
    "“Condition”\n" },
  { "ring",
    CHART ("<state id='Wake'><transition target='Patrol'/></state>\n"
           "<state id='Patrol'><transition target='Rest'/></state>\n"
           "<state id='Rest'><transition target='Patrol'/></state>"),
    "c.scxml:3: warning: Patrol → Rest → Patrol" ENDLESS },
  { "ring-of-one", CHART ("<state id='a'><transition target='a'/></state>"),
    "c.scxml:2: warning: a → a" ENDLESS },
  { "ring-through-parent",
    CHART ("<state id='Duty'><state id='Patrol'/>\n"
           "<transition target='Chase'/></state>\n"
           "<state id='Chase'><transition target='Duty'/></state>"),
    "c.scxml:3: warning: Duty → Chase → Duty" ENDLESS },
  { "ring-with-a-way-out",
    CHART ("<datamodel><data id='n' expr='0'/></datamodel>"
           "<state id='a'><transition cond='n > 3' target='c'/><transition target='b'/></state>"
           "<state id='b'><transition target='a'><script>n += 1</script></transition></state>"
           "<state id='c'/>"),
    "" },
  { "ring-in-region",
    CHART ("<parallel id='p'><state id='r'><state id='a'><transition target='a'/></state></state>"
           "<state id='s'><transition event='e' target='c'/></state></parallel><state id='c'/>"),
    "c.scxml:2: warning: a → a" ENDLESS },
  { "ring-left-by-another-region",
    CHART ("<parallel id='p'><state id='s'><transition target='c'/></state><state id='r'>"
           "<state id='a'><transition target='a'/></state></state></parallel><state id='c'/>"),
    "" },
  { "ring-left-from-inside",
    CHART ("<state id='a'><state id='in'><transition target='c'/></state>"
           "<transition target='b'/></state>"
           "<state id='b'><transition target='a'/></state><state id='c'/>"),
    "" },
};

static const char *
find_problems (const char *chart)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program =
      gw_program_compile (gw_test_open (context, "c.scxml", chart), NULL, problems);

  g_assert_cmpint (program == NULL, ==, gw_problems_count_errors (problems) > 0);
  return gw_test_problems (problems);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;

  g_assert_cmpstr (find_problems (test->chart), ==, test->problems);
}

static void
test_too_many_states (void)
{
  g_autoptr (GString) chart = g_string_new ("<scxml>");

  for (guint i = 0; i <= 50000; i++)
    g_string_append_printf (chart, "<state id='s%u'/>", i);
  g_string_append (chart, "</scxml>");
  g_assert_cmpstr (find_problems (chart->str), ==,
                   "c.scxml:1: a chart may have at most 50000 states\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/fsm/problem/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/fsm/problem/too-many-states", test_too_many_states);
  return g_test_run ();
}
