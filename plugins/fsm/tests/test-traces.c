/* Traces worked out from the SCXML recommendation and from docs/reference/state-machines.md. */

#include "gw-chart-test.h"

static const Trace traces[] = {
  { "exit-effect-entry-order",
    CHART ("<state id='S'>"
           " <state id='s1'><state id='s11'>"
           "  <transition event='e' target='s21'>" NOTE (
               "t") "</transition>"
                    " </state></state>"
                    " <state id='s2'><state id='s20'/><state id='s21'/></state>"
                    "</state>"),
    "start: +S +s1 +s11 | s11\n"
    "other: | s11\n"
    "e: -s11 -s1 t +s2 +s21 | s21" },
  { "internal-and-targetless",
    CHART ("<state id='s'>"
           " <transition event='in' type='internal' target='b'>" NOTE (
               "t") "</transition>"
                    " <transition event='out' target='b'/>"
                    " <transition event='self' type='internal' target='s'/>"
                    " <transition event='stay'>" NOTE ("stayed") "</transition>"
                                                                 " <state id='a'/><state id='b'/>"
                                                                 "</state>"),
    "start\n"
    "in: -a t +b | b\n"
    "out: -b -s +s +b | b\n"
    "stay: stayed | b\n"
    "self: -b -s +s +a | a" },
  { "descriptors",
    CHART ("<state id='a'>"
           " <transition event='error foo'>" NOTE (
               "1") "</transition>"
                    " <transition event='hit.fire.*'>" NOTE (
                        "2") "</transition>"
                             " <transition event=' hit. '>" NOTE (
                                 "3") "</transition>"
                                      " <transition event='*'>" NOTE ("4") "</transition>"
                                                                           "</state>"),
    "start\n"
    "error: 1 | a\n"
    "error.send.failed: 1 | a\n"
    "foo.bar: 1 | a\n"
    "errors.my.custom: 4 | a\n"
    "foobar: 4 | a\n"
    "Error: 4 | a\n"
    "hit.fire: 2 | a\n"
    "hit.fire.big: 2 | a\n"
    "hit.fired: 3 | a\n"
    "hit: 3 | a" },
  { "priority",
    CHART ("<datamodel><data id='open' expr='false'/></datamodel>"
           "<state id='s'>"
           " <transition event='e'>" NOTE (
               "outer") "</transition>"
                        " <state id='a'>"
                        "  <transition event='e' cond='open'>" NOTE (
                            "first") "</transition>"
                                     "  <transition event='e f' cond='open or false'>" NOTE (
                                         "second") "</transition>"
                                                   " </state>"
                                                   "</state>"),
    "start\n"
    "e: outer | a\n"
    "open=true\n"
    "e: first | a\n"
    "f: second | a" },
  { "initial",
    CHART_WITH (
        "initial='s'",
        NOTE ("script") "<state id='x'/>"
                        "<state id='s'>"
                        " <initial><transition target='b2'>" NOTE (
                            "initial") "</transition></initial>"
                                       " <transition event='direct' target='a'/>"
                                       " <state id='a'/>"
                                       " <state id='b'><state id='b1'/><state id='b2'/></state>"
                                       "</state>"),
    "start: script +s initial +b +b2 | b2\n"
    "direct: -b2 -b -s +s +a | a" },
  { "queues",
    CHART ("<state id='a'>"
           " <onentry>"
           "  <send event='third'/><raise event='first'/>"
           "  <send event='second' target='#_internal'/>"
           " </onentry>"
           " <transition target='b'/>"
           "</state>"
           "<state id='b'><transition event='first' target='c'/></state>"
           "<state id='c'><transition event='second' target='d'/></state>"
           "<state id='d'><transition event='third' target='e'/></state>"
           "<state id='e'/>"),
    "start: +a -a +b -b +c -c +d -d +e | e" },
  { "if",
    CHART ("<datamodel><data id='n' expr='0'/></datamodel>"
           "<state id='a'><transition event='e'>"
           " <assign location='n' expr='n + 1'/><log label='n' expr='n'/>"
           " <if cond='n == 1'>" NOTE (
               "one") " <elseif cond='n &lt; 4'/>"
                      "  <if cond='n == 2'>" NOTE ("two") "<else/>" NOTE (
                          "three") "</if>"
                                   " <elseif cond='n == 4'/><assign location='n'>n * 10</assign>"
                                   " <else/><if cond='n == 41'>" NOTE (
                                       "many") "</if>"
                                               " </if>" NOTE ("end") "</transition></state>"),
    "start\n"
    "e: one end | a\n"
    "e: two end | a\n"
    "e: three end | a\n"
    "e: end | a\n"
    "e: many end | a" },
  { "in-during-a-transition",
    CHART ("<state id='s'>"
           " <onentry><if cond=\"In('s') and not In('a')\">" NOTE (
               "entering") "</if></onentry>"
                           " <onexit><if cond=\"In('s') and not In('a')\">" NOTE (
                               "leaving") "</if></onexit>"
                                          " <transition event='e' cond=\"In('a')\" target='b'/>"
                                          " <state id='a'/>"
                                          "</state>"
                                          "<state id='b'/>"),
    "start: +s entering +a | a\n"
    "e: -a -s leaving +b | b" },
  { "final",
    CHART (
        "<parallel id='p'>"
        " <transition event='done.state.p' target='end'/>"
        " <transition event='done.state.a'>" NOTE (
            "a.done") "</transition>"
                      " <state id='a'>"
                      "  <state id='a1'><transition event='x' target='a2'/></state><final id='a2'/>"
                      " </state>"
                      " <parallel id='q'><state id='b'>"
                      "  <state id='b1'><transition event='y' target='b2'/></state><final id='b2'/>"
                      " </state></parallel>"
                      "</parallel>"
                      "<final id='end'/>"),
    "start\n"
    "x: -a1 +a2 a.done | a2 b1\n"
    "y: -b1 +b2 -b2 -b -q -a2 -a -p +end -end | final:end\n"
    "x: | final:end" },
  { "history",
    CHART ("<state id='out'>"
           " <transition event='shallow' target='h'/><transition event='deep' target='hh'/>"
           "</state>"
           "<state id='s'>"
           " <transition event='leave' target='out'/>"
           " <history id='h'><transition target='b'>" NOTE (
               "default") "</transition></history>"
                          " <history id='hh' type='deep'><transition target='a'/></history>"
                          " <state id='a'/>"
                          " <state id='b'>"
                          "  <state id='b1'><transition event='e' target='b2'/></state><state "
                          "id='b2'/>"
                          " </state>"
                          "</state>"),
    "start\n"
    "shallow: -out +s default +b +b1 | b1\n"
    "e\n"
    "leave\n"
    "deep: -out +s +b +b2 | b2\n"
    "leave\n"
    "shallow: -out +s +b +b1 | b1" },
  { "history-without-default",
    CHART ("<state id='out'><transition event='e' target='h'/></state>"
           "<state id='s' initial='b'><history id='h'/><state id='a'/><state id='b'/></state>"),
    "start\n"
    "e: -out +s +b | b" },
  { "scope/entering-one-region",
    CHART ("<state id='out'>"
           " <transition event='one' target='b2'/><transition event='both' target='b2 a2'/>"
           "</state>"
           "<parallel id='p'>"
           " <transition event='leave' target='out'/>"
           " <state id='a'><state id='a1'/><state id='a2'/></state>"
           " <state id='b'><state id='b1'/>"
           "  <state id='b2'><transition event='across' target='a2'/></state>"
           " </state>"
           "</parallel>"),
    "start\n"
    "one: -out +p +a +a1 +b +b2 | a1 b2\n"
    "across: -b2 -b -a1 -a -p +p +a +a2 +b +b1 | a2 b1\n"
    "leave\n"
    "both: -out +p +a +a2 +b +b2 | a2 b2" },
  { "scope/history-as-initial",
    CHART ("<state id='s' initial='h'>"
           " <transition event='leave' target='out'/><transition event='again' target='s'/>"
           " <history id='h'><transition target='a'/></history>"
           " <state id='a'><transition event='e' target='b'/></state><state id='b'/>"
           "</state>"
           "<state id='out'><transition event='back' target='s'/></state>"),
    "start: +s +a | a\n"
    "e\n"
    "again: -b -s +s +b | b\n"
    "leave\n"
    "back: -out +s +b | b" },
  { "scope/history-spares-sibling-region",
    CHART ("<parallel id='p'>"
           " <state id='a'>"
           "  <state id='off'><transition event='on' target='h'/></state>"
           "  <state id='on'>"
           "   <transition event='off' target='off'/><history id='h'/>"
           "   <state id='low'><transition event='e' target='high'/></state><state id='high'/>"
           "  </state>"
           " </state>"
           " <state id='b'>"
           "  <state id='b1'><transition event='e' target='b2'/></state><state id='b2'/>"
           " </state>"
           "</parallel>"),
    "start\n"
    "on\n"
    "e\n"
    "off: -high -on +off | off b2\n"
    "on: -off +on +high | high b2" },
  { "scope/history-from-inside",
    CHART ("<state id='s'>"
           " <history id='h' type='deep'><transition target='a2'/></history>"
           " <parallel id='p'>"
           "  <state id='a'>"
           "   <state id='a1'><transition event='back' target='h'/></state><state id='a2'/>"
           "  </state>"
           "  <state id='b'>"
           "   <state id='b1'><transition event='e' target='b2'/></state><state id='b2'/>"
           "  </state>"
           " </parallel>"
           "</state>"),
    "start\n"
    "e\n"
    "back: -a1 +a2 | a2 b2" },
  { "scope/conflicts-in-nested-parallels",
    CHART ("<parallel id='p'>"
           " <transition event='inner' target='out'>" NOTE (
               "lost") "</transition>"
                       " <parallel id='q'>"
                       "  <state id='a'><transition event='first'>" NOTE (
                           "kept") "</transition></state>"
                                   "  <state id='b'><transition event='first' target='out'>" NOTE (
                                       "won") "</transition></state>"
                                              " </parallel>"
                                              " <state id='c'>"
                                              "  <state id='c1'><transition event='inner' "
                                              "target='c2'/></state>"
                                              "  <state id='c2'><transition event='first' "
                                              "target='c1'>" NOTE ("lost") "</transition></state>"
                                                                           " </state>"
                                                                           "</parallel>"
                                                                           "<state id='out'/>"),
    "start\n"
    "inner: -c1 +c2 | a b c2\n"
    "first: -c2 -c -b -a -q -p kept won +out | out" },
  { "timers",
    CHART ("<datamodel><data id='patience' expr='0.1'/></datamodel>"
           "<state id='a'>"
           " <onentry>"
           "  <send event='late' delay='0.3s'/><send event='later' delayexpr='patience + 0.2'/>"
           "  <send event='never' delay='200 MS' id='t'/><send event='early' delay='100ms'/>"
           " </onentry>"
           " <transition event='early'>" NOTE (
               "early") "<cancel sendid='t'/></transition>"
                        " <transition event='never'>" NOTE (
                            "never") "</transition>"
                                     " <transition event='late' target='b'/>"
                                     "</state>"
                                     "<state id='b'><transition event='later' "
                                     "target='c'/></state><state id='c'/>"),
    "start: +a | a\n"
    "tick: early | a\n"
    "tick: | a\n"
    "tick: -a +b -b +c | c" },
  { "actions/start-tick-stop",
    CHART ("<datamodel><data id='seen' expr='false'/></datamodel>"
           "<state id='passing'>"
           " <invoke gw:action=\"job('no', 1, true)\"/><transition target='a'/>"
           "</state>"
           "<state id='a'>"
           " <invoke gw:action=\"job('A', 9, true)\"/><transition cond='seen' target='b'/>"
           "</state>"
           "<state id='b'>"
           " <invoke gw:action=\"job('B', 2, true)\"/><transition event='done' target='c'/>"
           "</state>"
           "<state id='c'>"
           " <invoke gw:action=\"job('C', 1, false)\"/>"
           " <transition event='done' target='a'/><transition event='failed' target='d'/>"
           "</state>"
           "<state id='d'><invoke gw:action=\"job('D', 1, true)\"/></state>"),
    "start: +passing -passing +a start:A | a\n"
    "tick: tick:A | a\n"
    "seen=true: | a\n"
    "tick: -a stop:A +b start:B tick:B | b\n"
    "tick: tick:B stop:B -b +c start:C | c\n"
    "tick: tick:C stop:C -c +d start:D | d\n"
    "tick: tick:D stop:D | d\n"
    "tick: | d" },
  { "actions/done-is-a-states-own",
    CHART ("<parallel id='p'>"
           " <invoke gw:action=\"job('P', 1, true)\"/>"
           " <transition event='done.invoke.p'>" NOTE (
               "p.done") "</transition>"
                         " <state id='a'>"
                         "  <invoke gw:action=\"job('A', 4, true)\"/>"
                         "  <transition event='done'>" NOTE (
                             "a.done") "</transition>"
                                       "  <state id='a1'><invoke gw:action=\"job('A1', 2, "
                                       "true)\"/></state>"
                                       " </state>"
                                       " <state id='b'>"
                                       "  <transition event='done'>" NOTE (
                                           "inside.b") "</transition>"
                                                       "  <state id='b1'><invoke "
                                                       "gw:action=\"job('B1', 3, true)\"/></state>"
                                                       " </state>"
                                                       "</parallel>"),
    "start: +p +a +a1 +b +b1 start:P start:A start:A1 start:B1 | a1 b1\n"
    "tick: tick:P stop:P tick:A tick:A1 tick:B1 p.done | a1 b1\n"
    "tick: tick:A tick:A1 stop:A1 tick:B1 | a1 b1\n"
    "tick: tick:A tick:B1 stop:B1 inside.b | a1 b1\n"
    "tick: tick:A stop:A a.done | a1 b1\n"
    "done: a.done inside.b | a1 b1" },
  { "actions/failure-goes-outward",
    CHART ("<state id='s'>"
           " <invoke id='main' gw:action=\"job('S', 2, false)\"/>"
           " <transition event='failed.invoke.main'>" NOTE (
               "main") "</transition>"
                       " <transition event='failed'>" NOTE (
                           "caught") "</transition>"
                                     " <state id='a'>"
                                     "  <invoke gw:action=\"job('A', 1, false)\"/>"
                                     "  <transition event='next' target='b'/>"
                                     " </state>"
                                     " <state id='b'><transition event='failed'>" NOTE (
                                         "wrong") "</transition></state>"
                                                  "</state>"),
    "start\n"
    "tick: tick:S tick:A stop:A caught | a\n"
    "next\n"
    "tick: tick:S stop:S main | b" },
  { "actions/done-waits-for-all-regions",
    CHART ("<parallel id='p'>"
           " <transition event='done' target='end'/>"
           " <state id='a'><final id='a1'/></state>"
           " <state id='b'>"
           "  <transition event='done.*'>" NOTE (
               "any") "</transition>"
                      "  <state id='b1'><transition event='e' target='b2'/></state><final id='b2'/>"
                      " </state>"
                      "</parallel>"
                      "<state id='end'/>"),
    "start: +p +a +a1 +b +b1 any | a1 b1\n"
    "e: -b1 +b2 any -b2 -b -a1 -a -p any +end | end" },
  { "actions/overtaken-ending",
    CHART ("<state id='s'>"
           " <invoke gw:action=\"job('S', 1, true)\"/><transition event='done' target='b'/>"
           " <state id='a'><invoke gw:action=\"job('A', 1, true)\"/></state>"
           "</state>"
           "<state id='b'>"
           " <invoke gw:action=\"job('B', 1, true)\"/><transition event='*'>" NOTE (
               "heard") "</transition>"
                        "</state>"),
    "start\n"
    "tick: tick:S stop:S tick:A stop:A -a -s +b start:B | b" },
};

static void
test_trace (gconstpointer data)
{
  const Trace *trace = data;
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) document = chart_parse_noting (context, trace->chart);
  g_autoptr (GwProgram) program = chart_compile (document);
  g_autoptr (GwAgent) agent = gw_agent_new (program);

  chart_play (agent, trace->script);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (traces); i++)
    {
      g_autofree char *path = g_strconcat ("/fsm/trace/", traces[i].name, NULL);

      g_test_add_data_func (path, &traces[i], test_trace);
    }
  return g_test_run ();
}
