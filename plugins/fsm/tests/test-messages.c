/* Charts that talk to each other and carry data, and parts that are switched off. Each trace is
 * played twice: as it is, and with the agent saved and restored before every input. */

#include "gw-chart-test.h"

#define TO(event, target) "<transition event='" event "' target='" target "'/>"
#define ON(event, steps) "<transition event='" event "'>" steps "</transition>"
#define SAY(expression) "<script>note(" expression ")</script>"
#define DATA(id, value) "<datamodel><data id='" id "' expr=\"" value "\"/></datamodel>"
#define INLINE(body) "<content><scxml>" body "</scxml></content>"
#define LUA(body) CHART_WITH ("datamodel='lua'", body)
#define OFF " gw:off='true'"

/* clang-format off */
static const Trace traces[] = {
  { "event-data",
    CHART ("<state id='a'>"
           ON ("go", "<send eventexpr=\"'hit.fire'\" delayexpr=\"'200ms'\">"
                     "<param name='by' expr=\"'dragon'\"/><param name='harm' expr='7'/></send>")
           "<transition event='hit' cond=\"event_number('harm') == 7 and event_number('by') == 0\">"
           SAY ("event_name()") SAY ("event_text('by')") "</transition></state>"),
    "go\ntick: | a\ntick: hit.fire dragon | a" },
  { "result",
    CHART ("<state id='s'>" ON ("done", SAY ("event_text()"))
           "<final id='f'><donedata><content> all\n  well </content></donedata></final></state>"),
    "start: all well | f" },
  { "inline-chart",
    CHART (DATA ("got", "''")
           "<state id='a'><invoke id='kid'><param name='word' expr=\"'given'\"/>"
           INLINE (DATA ("word", "'own'")
                   "<state id='a'><onentry><send event='ready' target='#_parent' namelist='word'/>"
                   "</onentry>" TO ("stop", "end") "</state>"
                   "<final id='end'><donedata><param name='word' expr=\"'bye'\"/></donedata></final>")
           "<finalize><assign location='got' expr=\"event_text('word')\"/></finalize></invoke>"
           ON ("ready done", SAY ("got"))
           ON ("quit", "<send event='stop' target='#_kid' delay='0.2s'/>") "</state>"),
    "start: given | a\nquit\ntick: | a\ntick: bye | a" },
  { "result-of-a-chart-that-ends-at-once",
    CHART ("<state id='a'><invoke>"
           INLINE ("<final><donedata><content expr=\"'quick'\"/></donedata></final>") "</invoke>"
           ON ("done", SAY ("event_text()")) "</state>"),
    "start: | a\ntick: quick | a" },
  { "nobody-there",
    CHART ("<state id='a'>"
           ON ("go", "<send event='e' target='#_parent'/>" NOTE ("skipped"))
           ON ("later", "<send event='e' target='#_gone' delay='0.1s'/>" NOTE ("sent"))
           ON ("error", SAY ("event_name()")) "</state>"),
    "go: error.communication | a\nlater: sent | a\ntick: error.communication | a" },
  { "made-up-ids",
    CHART (DATA ("first", "''") DATA ("second", "''") "<state id='a'>"
           ON ("one", "<send event='x' idlocation='first' delay='0.1s'/>")
           ON ("two", "<send event='y' idlocation='second' delay='0.1s'/>"
                      "<cancel sendidexpr='first'/>")
           ON ("x y", SAY ("event_name()")) "</state>"),
    "one\ntwo\ntick: y | a" },
  { "computed-file",
    CHART (DATA ("file", "'inner.scxml'")
           "<state id='a'><invoke srcexpr='file'/>" TO ("done", "b") "</state>"
           "<state id='b'><invoke srcexpr=\"'../inner.scxml'\"/><invoke srcexpr=\"'typed.scxml'\"/>"
           ON ("error", SAY ("event_name()")) "</state>"),
    "start: inner | a\ntick: | a\nfinish: error.execution error.execution | b" },
  { "late-binding",
    CHART_WITH ("binding='late'",
                "<state id='a'><onentry><script>word = 'early'</script></onentry>" TO ("e", "b")
                "</state><state id='b'>" DATA ("word", "'late'")
                "<onentry>" SAY ("word") "</onentry>" TO ("e", "a") "</state>"),
    "e: late | b\ne\ne: early | b" },
  { "script-file",
    CHART ("<script src='file:effects.txt'/><state id='a'/>"),
    "start: from-file | a" },
  { "lua/functions-and-tables",
    LUA (DATA ("bag", "{}") "<script>function add(x) bag[#bag + 1] = x end</script>"
         "<state id='a'>"
         ON ("show", "<foreach array='bag' item='x' index='i'>" SAY ("i .. x") "</foreach>")
         ON ("*", "<script>add(_event.name)</script>") "</state>"),
    "p\nq\nshow: 1p 2q | a" },
  { "lua/functions-from-data",
    LUA (DATA ("rules", "{ step = 2 }") DATA ("gone", "1") DATA ("n", "0")
         DATA ("show", "function () note(n .. tostring(gone)) end")
         "<script>local step = rules.step function bump() n = n + step end</script>"
         "<state id='a'>" ON ("e", "<script>bump() show() gone = nil</script>") "</state>"),
    "e: 21 | a\ne: 4nil | a" },
  { "lua/empty-finalize",
    LUA (DATA ("n", "1") "<state id='a'><invoke namelist='n'><finalize/>"
         INLINE (DATA ("n", "0") "<state id='x'><onentry><send event='back' target='#_parent' "
                 "delay='0.1s'><param name='n' expr='n + 1'/></send></onentry></state>")
         "</invoke>" ON ("back", SAY ("tostring(n)")) "</state>"),
    "start\ntick: 2 | a" },
  { "lua/answer-to-origin",
    LUA ("<state id='a'><invoke>"
         INLINE ("<state id='x'><onentry><send event='ping' target='#_parent'/></onentry>"
                 ON ("pong", "<send event='thanks' targetexpr='_event.origin'/>")
                 ON ("*", NOTE ("overheard")) "</state>") "</invoke>"
         ON ("ping", "<send event='pong' targetexpr='_event.origin'/>")
         ON ("thanks", SAY ("_event.invokeid")) "</state>"),
    "start: a.1 | a\nother: | a" },
  { "lua/broken-condition",
    LUA ("<datamodel><data id='t'/></datamodel><state id='a'><transition cond='t.x' target='b'/>"
         ON ("e", "<assign location='t' expr='{x = 1}'/>") "</state><state id='b'/>"),
    "start: | a\ntick: | a\ne: | b" },
  { "off/states",
    CHART_WITH ("initial='x'",
                "<gw:note>A remark</gw:note>"
                "<state id='x'" OFF "><state id='y'/><transition target='nowhere'/></state>"
                "<state id='a'><gw:note>Another</gw:note>" TO ("e", "y")
                "<transition event='e' target='a'" OFF "/>"
                "<transition event='e' cond=\"not In('y')\" target='p'/></state>"
                "<parallel id='p'><state id='r'" OFF "/><state id='s'>"
                "<initial><transition target='s1'/></initial><state id='s1'" OFF "/><state id='s2'/>"
                "</state></parallel>"),
    "start: | a\ne: | s2" },
  { "off/history",
    CHART ("<state id='a'>" TO ("e", "h") TO ("e", "s") "</state>"
           "<state id='s'><history id='h'/><state id='b'" OFF "/></state>"),
    "e: | s" },
  { "off/steps",
    CHART ("<state id='a'><invoke gw:action='nonsense'" OFF "/><onentry>"
           "<script" OFF ">note('no')</script>"
           "<if cond='false'><elseif cond='true'" OFF "/>" NOTE ("no") "<else/>" NOTE ("yes") "</if>"
           "</onentry></state>"),
    "start: yes | a" },
};
/* clang-format on */

static GwProgram *
compile (GwContext *context, const char *chart)
{
  static const char inner[] = CHART (
      "<state id='x'><onentry>" NOTE ("inner") "</onentry>" TO ("finish", "y") "</state>"
                                                                               "<final id='y'/>");

  gw_test_write ("inner.scxml", inner);
  gw_test_write ("project/inner.scxml", inner);
  gw_test_write ("project/typed.scxml", CHART (DATA ("unknown", "1") "<state id='x'/>"));
  gw_test_write ("project/effects.txt", "\ufeffnote('from-file')\r\n");
  return chart_compile (gw_test_open (context, "project/c.scxml", chart));
}

static void
restore_into (GwAgent *agent, const GwAgent *original)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (original));

  g_assert_true (gw_agent_restore_state (agent, saved, NULL));
}

static void
test_trace (gconstpointer data)
{
  const Trace *trace = data;
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwProgram) program = compile (context, trace->chart);
  g_autoptr (GwAgent) steady = gw_agent_new (program);
  g_autoptr (GwAgent) copied = gw_agent_new (program);
  g_auto (GStrv) lines = g_strsplit (trace->script, "\n", -1);

  chart_play (steady, trace->script);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      restore_into (copied, copied);
      chart_play (copied, lines[i]);
    }
}

typedef struct
{
  const char *name;
  const char *chart;
  const char *fault;
} Fault;

/* clang-format off */
static const Fault faults[] = {
  { "echo",
    CHART ("<state id='a'><onentry><send event='e'/></onentry><invoke autoforward='true'>"
           INLINE ("<state id='x'>" ON ("e", "<send event='e' target='#_parent'/>") "</state>")
           "</invoke></state>"),
    "c.scxml:2: the event “e” comes again without end in “a”" },
  { "broken-handler",
    LUA ("<state id='a'><onentry><raise event='e'/></onentry>"
         "<transition event='*' cond='nothing.x'/></state>"),
    "c.scxml:2: the event “error.execution” comes again without end in “a”" },
  { "runs-itself",
    CHART ("<state id='a'><invoke srcexpr=\"'c.scxml'\"/><invoke srcexpr=\"'c.scxml'\"/></state>"),
    "c.scxml:2: behaviours run each other more than 32 deep" },
  { "endless-script",
    LUA ("<state id='a'><onentry>\n<script>while true do end</script></onentry></state>"),
    "c.scxml:3: " },
  { "large-data",
    LUA ("<state id='a'><onentry><send event='e'><param name='a' expr=\"('x'):rep(40000)\"/>"
         "<param name='b' expr=\"('x'):rep(40000)\"/></send></onentry></state>"),
    "c.scxml:2: a chart may send at most 65536 bytes at once" },
};
/* clang-format on */

static void
test_fault (gconstpointer data)
{
  const Fault *fault = data;
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwProgram) program = compile (context, fault->chart);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  g_assert_cmpint (gw_agent_tick (agent, 0.1), ==, GW_STATUS_FAILURE);
  gw_assert_contains (gw_agent_get_fault (agent), fault->fault);
}

static void
test_computed_chart_is_confined (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwProgram) program = compile (
      context, CHART ("<state id='a'><invoke><content>"
                      "&lt;scxml>&lt;script src='../outside.txt'/>&lt;/scxml>"
                      "</content></invoke>" ON ("error", SAY ("event_text()")) "</state>"));
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  gw_test_write ("outside.txt", "note('read')");
  gw_agent_start (agent);
  gw_assert_contains (journal->str, "cannot read “../outside.txt”: a file that is chosen while "
                                    "running must be in the project’s folder");
}

static void
test_file_changed (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwProgram) first =
      compile (context, CHART ("<script src='effects.txt'/><state id='a'/>"));
  g_autoptr (GwProgram) same = chart_compile (gw_program_get_document (first));
  g_autoptr (GwProgram) changed = NULL;
  g_autoptr (GwAgent) agent = NULL;

  g_assert_true (same == first);
  gw_test_write ("project/effects.txt", "note('changed')");
  changed = chart_compile (gw_program_get_document (first));
  agent = gw_agent_new (changed);
  chart_play (agent, "start: changed | a");
}

static void
test_variable_added (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) before = chart_parse_noting (
      context,
      LUA (DATA ("n", "1") "<state id='a'>" ON ("e", "<script>n = 5</script>") "</state>"));
  g_autoptr (GwDocument) after = chart_parse_noting (
      context,
      LUA (DATA ("n", "1") DATA ("m", "2") "<state id='a'>" ON ("e", SAY ("n .. m")) "</state>"));
  g_autoptr (GwProgram) old_program = chart_compile (before);
  g_autoptr (GwProgram) program = chart_compile (after);
  g_autoptr (GwAgent) old_agent = gw_agent_new (old_program);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  chart_play (old_agent, "e");
  restore_into (agent, old_agent);
  chart_play (agent, "e: 52 | a");
}

static void
test_between_agents (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GError) error = NULL;

  /* clang-format off */
  gw_test_write ("asker.scxml", CHART (
    "<state id='a'><onentry><send event='ask' target='#_scxml_sage'>"
    "<param name='n' expr='21'/></send></onentry>"
    "<transition event='answer' cond='event_number() == 42 and event_sender() == sage'>"
    NOTE ("answered") "</transition></state>"));
  gw_test_write ("sage.scxml", LUA (
    "<state id='a'>" ON ("ask", "<send event='answer' targetexpr='_event.origin'>"
                                "<content expr='_event.data.n * 2'/></send>") "</state>"));
  world = gw_world_load (context, gw_test_write ("level.tmx",
    "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
    "<objectgroup><object id='1' name='asker' x='4' y='4'><properties>"
    "<property name='behaviour' type='file' value='asker.scxml'/></properties></object>"
    "<object id='2' name='sage' x='12' y='4'><properties>"
    "<property name='behaviour' type='file' value='sage.scxml'/></properties></object>"
    "</objectgroup></map>"), 0, &error);
  /* clang-format on */

  g_assert_no_error (error);
  for (guint i = 0; i < 3; i++)
    gw_world_tick (world);
  g_assert_cmpstr (journal->str, ==, "answered");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (traces); i++)
    {
      g_autofree char *path = g_strconcat ("/fsm/message/", traces[i].name, NULL);

      g_test_add_data_func (path, &traces[i], test_trace);
    }
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *path = g_strconcat ("/fsm/fault/", faults[i].name, NULL);

      g_test_add_data_func (path, &faults[i], test_fault);
    }
  g_test_add_func ("/fsm/message/computed-chart-is-confined", test_computed_chart_is_confined);
  g_test_add_func ("/fsm/message/file-changed", test_file_changed);
  g_test_add_func ("/fsm/message/variable-added", test_variable_added);
  g_test_add_func ("/fsm/message/between-agents", test_between_agents);
  return g_test_run ();
}
