/* A chart's datamodel, the arguments of what it runs, and a chart inside it, in the inspector. */

#include "gw-gui-steps.h"
#include "gw-test.h"

static const char chart[] =
    "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0'\n"
    "       datamodel='ecmascript'>\n"
    "  <state id='Ask' gw:x='40' gw:y='40'>\n"
    "    <invoke src='helper.scxml'/>\n"
    "    <transition event='done.invoke' cond='_event.data.twice == 42' target='Right'/>\n"
    "  </state>\n"
    "  <final id='Right' gw:x='40' gw:y='240'/>\n"
    "</scxml>\n";

static const char helper[] =
    "<scxml datamodel='lua'><datamodel><data id='n' expr='0'/></datamodel>"
    "<final><donedata><param name='twice' expr='2 * n'/></donedata></final></scxml>";

static void
test_argument (void)
{
  const char *path = gw_test_write ("ask.scxml", chart);
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("helper.scxml", helper);
  gui = gw_gui_start (path, NULL);
  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"),
                      "cannot run with the datamodel “ecmascript”");
  gw_gui_screenshot (gui, "messages-datamodel");
  gw_gui_fill (gui, "field:Datamodel", "lua");
  gw_gui_wait_for (gui, "problems", "0");

  gw_gui_click (gui, "node:Ask");
  gw_gui_click (gui, "more");
  gw_gui_wait_for_target (gui, "label:Ongoing Action");
  gw_gui_screenshot (gui, "messages-invoke");
  gw_gui_click (gui, "row:invoke > add-row");
  gw_gui_click (gui, "label:Named Value");
  gw_gui_type (gui, "n");
  gw_gui_fill (gui, "row:param > field:Value", "21");
  gw_gui_save (gui);
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_screenshot (gui, "messages-param");

  gw_assert_contains (gw_test_read (path), "<param name=\"n\" expr=\"21\"/>");
  gw_assert_contains (gw_test_run ("gridwit", "trace", path, NULL).out, "Ended in Right.");
}

/* Both charts have a state "Work", and only the inner one is renamed. */
static void
test_inline_chart (void)
{
  const char *path = gw_test_write (
      "outer.scxml", "<scxml initial='Work'><state id='Work'><invoke><content>"
                     "<scxml initial='Work'><final id='Work'/></scxml></content></invoke>"
                     "<transition event='again' target='Work'/></state></scxml>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "node:Work");
  gw_gui_fill (gui, "row:final > field:Name", "Rest");
  gw_gui_wait_for_target (gui, "row:final > field:On entry");
  gw_gui_save (gui);
  gw_gui_screenshot (gui, "messages-inline");

  g_assert_true (g_regex_match_simple (
      "initial=.Work.*id=.Work.*initial=.Rest.*id=.Rest.*target=.Work", gw_test_read (path), 0, 0));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/messages/argument", test_argument);
  g_test_add_func ("/messages/inline-chart", test_inline_chart);
  return g_test_run ();
}
