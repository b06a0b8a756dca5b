/* The page of a network: building one, reshaping it with its weights kept, and watching it run. */

#include "gw-gui-steps.h"
#include "gw-test.h"

#define FILE_NAME "game/brain.net.xml"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

/* y = 2 relu (a - b) - relu (0.5 a + 2 b + 0.25) + 0.5 */
static const char brain[] = "<network version=\"1\">\n"
                            "  <variables>\n"
                            "    <variable name=\"a\" value=\"3\"/>\n"
                            "    <variable name=\"b\" value=\"1\"/>\n"
                            "  </variables>\n"
                            "  <input from=\"a\"/>\n"
                            "  <input from=\"b\"/>\n"
                            "  <layer size=\"2\" activation=\"relu\">1 -1 0  0.5 2 0.25</layer>\n"
                            "  <layer activation=\"linear\">2 -1 0.5</layer>\n"
                            "  <output name=\"y\"/>\n"
                            "</network>\n";

/* `path` is what to open: the network alone, or "game" for the level beside it. */
static GwGui *
start (const char *network, const char *path, const char *const *environment)
{
  GwGui *gui;

  gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  gw_test_write (
      "game/cave.tmx",
      "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
      "<layer id='1' name='Ground' width='2' height='2'><data encoding='csv'>0,0,0,0</data></layer>"
      "<objectgroup id='2'><object id='1' name='bat' x='8' y='8'><properties>"
      "<property name='behaviour' type='file' value='brain.net.xml'/>"
      "</properties><point/></object></objectgroup></map>");
  gw_test_write (FILE_NAME, network);
  gui = gw_gui_start (gw_test_path (path), environment);
  gw_gui_resize (gui, 1280, 720);
  return gui;
}

static const char *
save (GwGui *gui, const char *name)
{
  gw_gui_save_changes (gui);
  return gw_test_read (gw_test_path (name));
}

static void
test_from_nothing (void)
{
  g_autoptr (GwGui) gui = start (brain, FILE_NAME, NULL);
  const char *saved;

  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Neural Network…");
  gw_gui_fill (gui, "new_name", "nerve");
  gw_gui_wait_for (gui, "page", "nerve.net.xml");
  gw_gui_screenshot (gui, "net-empty");
  gw_gui_click (gui, "label:Add Input");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "ahead\n");
  gw_gui_fill (gui, "field:Reads", "ray(0)");
  gw_gui_click (gui, "add_output");
  gw_gui_click (gui, "label:Steering");
  gw_gui_wait_for (gui, "net-shape", "1, 8 tanh, 2 tanh");

  gw_gui_click (gui, "fewer:1");
  gw_gui_click (gui, "action:net.add-layer");
  gw_gui_key (gui, "plus plus a a");
  gw_gui_wait_for (gui, "net-shape", "1, 7 tanh, 10 relu, 2 tanh");
  gw_gui_right_click (gui, "heading:1");
  gw_gui_screenshot (gui, "net-menu");
  gw_gui_click (gui, "label:Sigmoid");
  gw_gui_fill (gui, "field:Units", "0");
  gw_gui_wait_for_target (gui, "label:A layer has from 1 to 4096 units");
  gw_gui_fill (gui, "field:Units", "100");
  gw_gui_wait_for (gui, "net-shape", "1, 100 sigmoid, 10 relu, 2 tanh");

  /* The keys reach units that are out of sight. */
  gw_gui_click (gui, "unit:0,0");
  gw_gui_key (gui, "Right End");
  gw_gui_wait_for (gui, "net-selected", "Unit 100 of layer 1");
  gw_gui_wait_for_target (gui, "unit:1,99");
  gw_gui_screenshot (gui, "net-built");
  gw_gui_click (gui, "count:1");
  gw_gui_wait_for_target (gui, "unit:1,0");
  gw_gui_key (gui, "Home Right Delete");
  gw_gui_wait_for (gui, "net-shape", "1, 100 sigmoid, 2 tanh");
  gw_gui_wait_for (gui, "problem-text", "");

  saved = save (gui, "game/nerve.net.xml");
  gw_assert_contains (saved, "  <input from=\"ray(0)\" name=\"ahead\"/>\n"
                             "  <layer size=\"100\" activation=\"sigmoid\"/>\n"
                             "  <layer activation=\"tanh\"/>\n"
                             "  <steer name=\"steer1\"/>\n");
}

static void
test_keeping_weights (void)
{
  g_autoptr (GwGui) gui = start (brain, FILE_NAME, dark);

  gw_gui_fill (gui, "slider-value:a", "3");
  gw_gui_fill (gui, "slider-value:b", "1");
  gw_gui_wait_for (gui, "text:outcome", "y 0.75");

  /* What is added changes no answer. */
  gw_gui_click (gui, "more:1");
  gw_gui_click (gui, "action:net.add-input");
  gw_gui_fill (gui, "slider-value:input1", "5");
  gw_gui_wait_for (gui, "net-shape", "3, 3 relu, 1 linear");
  gw_gui_wait_for (gui, "text:outcome", "y 0.75");
  gw_gui_click (gui, "unit:1,0");
  gw_gui_screenshot (gui, "net-weights");

  /* Without the first unit, -3.75 + 0.5; and then without a, -2.25 + 0.5. */
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "text:outcome", "y -3.25");
  gw_gui_click (gui, "unit:0,0");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "text:outcome", "y -1.75");
  gw_gui_wait_for (gui, "net-selected", "b");
  gw_assert_contains (save (gui, FILE_NAME), "\n    2 0 0.25\n");

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, FILE_NAME), ==, brain);

  gw_gui_right_click (gui, "heading:0");
  gw_gui_click (gui, "label:Randomise Weights");
  gw_assert_contains (save (gui, FILE_NAME), "seed=\"2\"");
  g_assert_null (strstr (gw_test_read (gw_test_path (FILE_NAME)), "0.25"));
}

static void
test_classes (void)
{
  g_autoptr (GwGui) gui =
      start ("<network version='1'>"
             "<variables><variable name='sky' value=\"'clear'\"/></variables>"
             "<input name='clear' from='sky' is='clear'/><input name='dull' from='sky' is='dull'/>"
             "<layer activation='linear'>7 0 0  1 1 1  0 9 0</layer>"
             "<output name='wear' gives='class'>"
             "<class name='hat'/><class name='cap'/><class name='coat'/></output></network>",
             FILE_NAME, NULL);

  gw_gui_wait_for (gui, "text:outcome", "wear cap");
  gw_gui_click (gui, "choice:sky");
  gw_gui_key (gui, "End Return");
  gw_gui_wait_for (gui, "text:outcome", "wear coat");

  /* The inspector's rows take their weights with them. */
  gw_gui_click (gui, "unit:1,0");
  gw_gui_screenshot (gui, "net-classes");
  gw_gui_click (gui, "action:form.remove-row");
  gw_gui_wait_for (gui, "net-shape", "2, 2 linear");
  gw_assert_contains (save (gui, FILE_NAME), ">\n    1 1 1\n    0 9 0\n  </layer>");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "net-shape", "2, 3 linear");
  gw_gui_click (gui, "unit:1,1");
  gw_gui_key (gui, "Delete");
  gw_assert_contains (save (gui, FILE_NAME), ">\n    7 0 0\n    0 9 0\n  </layer>");
  gw_gui_wait_for (gui, "problem-text", "");
}

static void
test_running (void)
{
  g_autoptr (GwGui) gui = start (brain, "game", NULL);

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "text:outcome", "y 0.75");
  gw_gui_screenshot (gui, "net-live");

  /* With b at 0: 6 - 1.75 + 0.5. */
  gw_gui_fill (gui, "slider-value:b", "0");
  gw_gui_wait_for (gui, "text:outcome", "y 4.75");
  gw_gui_click (gui, "follow_agent");
  gw_gui_wait_for (gui, "text:outcome", "y 0.75");

  /* The agent takes an edit at once. */
  gw_gui_click (gui, "unit:1,0");
  gw_gui_key (gui, "Delete");
  gw_gui_wait_for (gui, "text:outcome", "y -3.25");
  gw_gui_wait_for (gui, "shown:follow_agent", "true");
}

static void
test_breakpoint (void)
{
  g_autoptr (GwGui) gui =
      start ("<network version='1'><input from='time()'/>"
             "<layer activation='linear'>0 0.2  1 0</layer>"
             "<action name='Early' do='wait()'/><action name='Late' do='wait()'/>"
             "</network>",
             "game", NULL);

  gw_gui_right_click (gui, "unit:1,1");
  gw_gui_click (gui, "label:Add Breakpoint");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Late");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "shown:GwWhyCard", "true");
  gw_gui_screenshot (gui, "net-breakpoint");
}

static void
test_beside_level (void)
{
  g_autoptr (GwGui) gui =
      start ("<network version='1'><input name='distance to the thief' from='1'/>"
             "<layer size='6'/><layer size='4'/><layer/>"
             "<action name='wander about the cave' do='wander()'/></network>",
             "game", NULL);

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "text:outcome", "wander about the cave");
  gw_gui_screenshot (gui, "net-beside");
  gw_gui_wait_for (gui, "net-fits", "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/net-page/from-nothing", test_from_nothing);
  g_test_add_func ("/net-page/keeping-weights", test_keeping_weights);
  g_test_add_func ("/net-page/classes", test_classes);
  g_test_add_func ("/net-page/running", test_running);
  g_test_add_func ("/net-page/breakpoint", test_breakpoint);
  g_test_add_func ("/net-page/beside-level", test_beside_level);
  return g_test_run ();
}
