/* The plots of population and traits. */

#include "gw-gui.h"
#include "gw-test.h"

/* Each has a child at 1.5 s of its life, and eats any crumb. Mutation is off, so a child has its
 * parent's speed. */
#define CHART                                                                                      \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' datamodel='gridwit'>"   \
  "<datamodel><data id='energy' expr='8'/></datamodel>"                                            \
  "<script>inherit('speed', 0, 9)</script>"                                                        \
  "<state id='Young'><invoke gw:action='wait(1.5)'/><transition event='done' target='Old'>"        \
  "<script>breed('mite.tx', nobody, 0); eat(nearest('crumb'))</script></transition></state>"       \
  "<state id='Old'/></scxml>"
#define MITE(id, speed)                                                                            \
  "<object id='" #id "' template='mite.tx' x='" #id "0' y='40'><properties>"                       \
  "<property name='speed' value='" #speed "'/></properties></object>"

static const char *
write_dish (void)
{
  gw_test_write ("dish/mite.scxml", CHART);
  gw_test_write ("dish/mite.tx", "<template><object type='mite'><properties><property "
                                 "name='behaviour' type='file' value='mite.scxml'/></properties>"
                                 "<point/></object></template>");
  return gw_test_write (
      "dish/dish.tmx",
      "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>"
      "<objectgroup id='1'>" MITE (2, 1) MITE (7, 4) //
      "<object id='8' type='crumb' x='8' y='8'><point/></object>"
      "<object id='9' type='stone' x='8' y='99'><point/></object></objectgroup></map>");
}

static void
step (GwGui *gui, int n_ticks)
{
  for (int i = 0; i < n_ticks; i += 10)
    gw_gui_key (gui, "F10 F10 F10 F10 F10 F10 F10 F10 F10 F10");
}

static void
test_plots (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (write_dish (), NULL);

  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_key (gui, "ctrl+F9");
  gw_gui_click (gui, "population-tab");
  gw_gui_wait_for (gui, "population", "none");
  gw_gui_screenshot (gui, "population-empty");

  /* What never changes, and is no agent, is left out. */
  step (gui, 60);
  gw_gui_wait_for (gui, "population", "2 s, mite 4, crumb 0");
  gw_gui_wait_for (gui, "trait", "2 s, 2.5 from 1 to 4");

  gw_gui_click (gui, "plotted_trait");
  gw_gui_key (gui, "Down Return");
  gw_gui_wait_for (gui, "trait", "2 s, 0.5 from 0 to 1");

  /* Looking back destroys nothing; going another way does. */
  gw_gui_click (gui, "point:1");
  gw_gui_wait_for (gui, "ticks", "30");
  gw_gui_wait_for (gui, "population", "2 s, mite 4, crumb 0");
  gw_gui_key (gui, "Left");
  gw_gui_wait_for (gui, "ticks", "0");
  gw_gui_fill (gui, "live:energy", "5");
  gw_gui_wait_for (gui, "population", "0 s, mite 2, crumb 1");

  /* The choice of a trait outlasts the run. */
  gw_gui_key (gui, "shift+F5");
  step (gui, 30);
  gw_gui_wait_for (gui, "population", "1 s, mite 2");
  gw_gui_wait_for (gui, "trait", "1 s, 0 from 0 to 0");
}

static void
test_meadow (void)
{
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_copy (gw_test_source ("data/examples/meadow"), "meadow"), NULL);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_wait_for_target (gui, "left-pane > label:meadow.tmx");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_key (gui, "F10");
  gw_gui_click (gui, "population-tab");
  gw_gui_wait_for (gui, "population", "0 s, rabbit 20, fox 3");
  gw_gui_key (gui, "shift+F7 F5");
  gw_gui_wait_for_target (gui, "point:10");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "playing", "false");
  gw_assert_contains (gw_gui_get (gui, "population"), ", clover ");
  gw_gui_screenshot (gui, "meadow");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/population/plots", test_plots);
  g_test_add_func ("/population/meadow", test_meadow);
  return g_test_run ();
}
