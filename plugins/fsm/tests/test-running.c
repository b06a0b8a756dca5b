/* Charts as behaviours: running one another, reporting, and their limits. */

#include "gw-chart-test.h"

static GwAgent *
make_agent (GwContext *context, const char *chart)
{
  g_autoptr (GwProgram) program = chart_compile (gw_test_open (context, "c.scxml", chart));

  return gw_agent_new (program);
}

static void
test_blank (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  GwDocument *other = gw_test_open (context, "other.scxml", CHART (""));
  g_autoptr (GwAgent) agent = make_agent (context, gw_document_get_description (other)->blank);

  chart_play (agent, "start: |\ntick: |\ne: |");
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
}

static void
test_nested (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwAgent) agent = NULL;

  /* clang-format off */
  gw_test_write ("inner.scxml", CHART (
    "<state id='x'>"
    " <onexit>" NOTE ("left") "</onexit>"
    " <transition event='finish' target='y'/><transition event='*'>" NOTE ("heard") "</transition>"
    "</state>"
    "<final id='y'/>"));
  agent = make_agent (context, CHART (
    "<state id='a'>"
    " <invoke src='file:inner.scxml'/>"
    " <transition event='ping'><send event='own'/></transition>"
    " <transition event='done' target='b'/>"
    "</state>"
    "<state id='b'>"
    " <invoke gw:action=\"run('inner.scxml')\" autoforward='true'/>"
    " <transition event='ping'><send event='own'/></transition>"
    " <transition event='next' target='c'/>"
    "</state>"
    "<state id='c'>"
    " <invoke src='inner.scxml' autoforward='false'/><transition event='next' target='end'/>"
    "</state>"
    "<final id='end'/>"));
  /* clang-format on */

  chart_play (agent, "start: | a\n"
                     "ping: heard | a\n"
                     "finish: left | b\n"
                     "ping: heard heard | b\n"
                     "next: heard left | c\n"
                     "finish: | c\n"
                     "next: left | final:end");
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_SUCCESS);
}

static void
write_part (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer text)
{
  static const char *const kinds[] = { "in:", "at:", "took:", "final:" };

  write_word (text, kinds[kind], part->address);
  if (task != NULL)
    g_string_append (text, "!");
}

static void
test_list_active (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GwAgent) agent = make_agent (
      context,
      CHART ("<state id='a'><transition event='f'/><transition event='e' target='s'/></state>"
             "<state id='s'><invoke gw:action='wait(1)'/><state id='b'/></state>"));

  gw_agent_send (agent, "e");
  gw_instance_list_active (gw_agent_get_instance (agent), write_part, text);
  g_assert_cmpstr (text->str, ==, "in:s! at:b took:a/1");
}

static void
test_second_of_ticks (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwAgent) agent =
      make_agent (context, CHART ("<state id='a'><onentry><send event='e' delay='1s'/></onentry>"
                                  "<transition event='e' target='b'/></state><final id='b'/>"));

  gw_agent_start (agent);
  for (guint i = 1; i <= 30; i++)
    g_assert_cmpint (gw_agent_tick (agent, 1.0 / 30), ==,
                     i < 30 ? GW_STATUS_RUNNING : GW_STATUS_SUCCESS);
}

static void
assert_fault (const char *chart, const char *fault)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwAgent) agent = make_agent (context, chart);

  g_assert_cmpint (gw_agent_tick (agent, 0.1), ==, GW_STATUS_FAILURE);
  gw_assert_contains (gw_agent_get_fault (agent), fault);
}

static void
test_endless (void)
{
  assert_fault (CHART ("<state id='lead'><transition target='a'/></state>\n"
                       "<state id='a'><transition target='b'/></state>"
                       "<state id='b'><transition target='a'/></state>"),
                "c.scxml:3: transitions go round without end through “a”, “b”");
  assert_fault (CHART ("<state id='a'><onentry><send event='e'/></onentry>\n"
                       "<transition event='e' target='a'/></state>"),
                "c.scxml:3: transitions go round without end through “a”");
  assert_fault (
      CHART ("<state id='a'><transition cond='true'>"
             "<raise event='e'/><raise event='e'/></transition></state>"),
      "c.scxml:2: events are sent faster than they are used: more than 10000 are waiting");
}

/* Past the working memory on the stack, and the first size of the queue. */
static void
test_many_regions (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GString) regions = g_string_new (NULL);
  g_autofree char *chart = NULL;
  g_autoptr (GwAgent) agent = NULL;

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (regions,
                            "<state id='r%u'><state><transition event='e' target='f%u'/></state>"
                            "<final id='f%u'/></state>",
                            i, i, i);
  chart =
      g_strdup_printf (CHART ("<datamodel><data id='n' expr='0'/></datamodel><parallel id='p'>%s"
                              "<transition event='done' target='end'/>"
                              "<transition event='done.state'><script>n += 1</script></transition>"
                              "</parallel><final id='end'/>"),
                       regions->str);
  agent = make_agent (context, chart);
  chart_play (agent, "e: | final:end");
  g_assert_cmpfloat (gw_agent_get_variable (agent, "n")->as.number, ==, 1000);
}

static void
test_null_datamodel (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwAgent) agent = make_agent (
      context, CHART_WITH ("datamodel='null'",
                           "<parallel id='p'><state id='r'><state id='a'>"
                           " <transition event='done' cond='In(x)' target='c'/>"
                           " <transition event='done' cond=\"In('f')\" target='b'/>"
                           "</state><state id='b'/><state id='c'/></state>"
                           "<state id='s'><final id='f'/><state id='x'/></state></parallel>"));

  /* Here "done" is a plain prefix, and hears the other region. */
  chart_play (agent, "start: | b f");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fsm/running/blank", test_blank);
  g_test_add_func ("/fsm/running/nested", test_nested);
  g_test_add_func ("/fsm/running/list-active", test_list_active);
  g_test_add_func ("/fsm/running/second-of-ticks", test_second_of_ticks);
  g_test_add_func ("/fsm/running/endless", test_endless);
  g_test_add_func ("/fsm/running/many-regions", test_many_regions);
  g_test_add_func ("/fsm/running/null-datamodel", test_null_datamodel);
  return g_test_run ();
}
