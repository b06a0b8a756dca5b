/* Rules filled in as a grid, and the map of what they give. */

#include "gw-gui-steps.h"
#include "gw-test.h"

#define FIRST_RULE "if b is low and a is low then y is small and z is one with 0.5"

/* Each cell of the grid covers a quarter of the map. */
static const char quarters[] =
    "<fuzzy version='1'>\n"
    "  <input name='a' from='2' min='0' max='10'>\n"
    "    <ramp name='low' start='5' end='0'/><ramp name='high' start='5' end='10'/>\n"
    "  </input>\n"
    "  <input name='b' from='2' min='0' max='100'>\n"
    "    <ramp name='low' start='50' end='0'/><ramp name='high' start='50' end='100'/>\n"
    "  </input>\n"
    "  <output name='y' min='0' max='10' defuzzifier='weighted-average'>\n"
    "    <constant name='small' value='2'/><constant name='big' value='8'/>\n"
    "  </output>\n"
    "  <output name='z' min='0' max='1' defuzzifier='weighted-average'>\n"
    "    <constant name='one' value='1'/>\n"
    "  </output>\n"
    "  <rules>\n"
    "    <rule>" FIRST_RULE "</rule>\n"
    "    <rule>if a is very low and b is low then y is small</rule>\n"
    "  </rules>\n"
    "</fuzzy>\n";

static void
choose (GwGui *gui, const char *target, const char *keys)
{
  gw_gui_click (gui, target);
  gw_gui_key (gui, keys);
}

static const char *
save (GwGui *gui, const char *path)
{
  gw_gui_save_changes (gui);
  return gw_test_read (path);
}

static void
test_grid (void)
{
  const char *path = gw_test_write ("p/q.fuzzy.xml", quarters);
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "label:Grid");
  gw_gui_wait_for (
      gui, "text:fuzzy-grid-note",
      "Each cell is a rule; choose what it concludes. 1 other rule for y fits no cell.");
  choose (gui, "fuzzy-cell:high,low", "End Return");
  gw_assert_contains (save (gui, path),
                      "    <rule>if a is high and b is low then y is big</rule>\n");

  choose (gui, "fuzzy-cell:low,low", "End Return");
  gw_assert_contains (save (gui, path), "a is low then y is big and z is one with 0.5<");
  choose (gui, "fuzzy-cell:low,low", "Home Return");
  gw_assert_contains (save (gui, path), "a is low then z is one with 0.5<");
  choose (gui, "fuzzy-cell:high,low", "Home Return");
  g_assert_null (strstr (save (gui, path), "a is high"));

  gw_gui_key (gui, "ctrl+z ctrl+z ctrl+z");
  gw_assert_contains (save (gui, path), FIRST_RULE);
  gw_gui_wait_for_target (gui, "fuzzy-cell:low,low > label:small");

  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "text:fuzzy-map-note",
                   "No rule fires in the hatching, about 50% of this map.");
}

static void
test_map (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("p/q.fuzzy.xml", quarters), NULL);

  gw_gui_fill (gui, "slider-value:a", "9");
  gw_gui_fill (gui, "slider-value:b", "10");
  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "text:fuzzy-map-note",
                   "No rule fires in the hatching, about 75% of this map.");
  gw_gui_wait_for (gui, "text:fuzzy-map-reading", "a 9, b 10 → no rule fires");
  gw_gui_screenshot (gui, "fuzzy-map-gaps");

  gw_gui_click (gui, "fuzzy-map");
  g_assert_cmpfloat_with_epsilon (
      g_ascii_strtod (gw_gui_get (gui, "text:fuzzy-map-reading") + 2, NULL), 5, 0.5);
  for (int i = 0; i < 2; i++)
    gw_gui_key (gui, "Left Left Left Left Left Left Down Down Down Down Down Down");
  gw_gui_key (gui, "Right shift+Up");
  gw_gui_wait_for (gui, "text:fuzzy-map-reading", "a 0.5, b 1 → y 2");

  choose (gui, "fuzzy-shown-output", "End Return");
  gw_gui_wait_for (gui, "text:fuzzy-map-reading", "a 0.5, b 1 → z 1");
  gw_gui_wait_for (gui, "text:slider-value:a", "0.5");
}

/* No rule fires where b is at its lowest, nor, for z, where the terms of a meet. */
static void
test_thin_gaps (void)
{
  const char *path = gw_test_write (
      "p/edge.fuzzy.xml",
      "<fuzzy version='1'>"
      "<input name='a' from='2' min='3' max='8'>"
      "<ramp name='low' start='4.7' end='3'/><ramp name='high' start='4.7' end='8'/></input>"
      "<input name='b' from='2' min='1' max='5'><ramp name='high' start='1' end='5'/></input>"
      "<output name='y' min='0' max='1' defuzzifier='weighted-sum'>"
      "<constant name='one' value='1'/></output>"
      "<output name='z' min='0' max='1' defuzzifier='weighted-sum'>"
      "<constant name='one' value='1'/></output>"
      "<rules><rule>if b is high then y is one</rule>"
      "<rule>if a is low or a is high then z is one</rule></rules></fuzzy>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "text:fuzzy-map-note", "No rule fires in a thin gap, as at a 3, b 1.");
  choose (gui, "fuzzy-shown-output", "End Return");
  gw_gui_wait_for (gui, "text:fuzzy-map-note", "No rule fires in a thin gap, as at a 4.7, b 1.");
}

static void
test_too_few_inputs (void)
{
  const char *path = gw_test_write (
      "p/one.fuzzy.xml",
      "<fuzzy version='1'>"
      "<input name='a' from='2' min='0' max='8'><ramp name='high' start='2' end='8'/></input>"
      "<output name='y' min='0' max='1' defuzzifier='weighted-sum'>"
      "<constant name='one' value='1'/></output>"
      "<rules><rule>if a is very high then y is one</rule></rules></fuzzy>");
  g_autoptr (GwGui) gui = gw_gui_start (path, NULL);

  gw_gui_click (gui, "label:Grid");
  gw_gui_wait_for (gui, "text:fuzzy-grid-note",
                   "Add two inputs and an output, each with terms, to fill in a grid.");
  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "text:fuzzy-map-note",
                   "No rule fires in the hatching, about 25% of this map.");
  gw_gui_screenshot (gui, "fuzzy-map-curve");
}

static void
test_tactician (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

  gw_test_copy (gw_test_source ("data/examples/tactician"), "t");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("t/tactics.fuzzy.xml"), dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_fill (gui, "slider-value:ammunition", "1");
  gw_gui_click (gui, "label:Grid");
  gw_gui_wait_for_target (gui, "fuzzy-cell:fair,far > label:fierce");
  gw_gui_screenshot (gui, "fuzzy-grid");
  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "text:fuzzy-map-note",
                   "Some rule fires all over this map.\nHeld at: ammunition 1");
  gw_gui_screenshot (gui, "fuzzy-map");

  gw_gui_fill (gui, "slider-value:health", "70");
  choose (gui, "fuzzy-across", "End Return");
  choose (gui, "fuzzy-shown-output", "End Return");
  gw_gui_wait_for (gui, "text:fuzzy-map-note",
                   "Some rule fires all over this map.\nHeld at: health 70");
  gw_gui_screenshot (gui, "fuzzy-map-terms");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fuzzy-grid/grid", test_grid);
  g_test_add_func ("/fuzzy-grid/map", test_map);
  g_test_add_func ("/fuzzy-grid/thin-gaps", test_thin_gaps);
  g_test_add_func ("/fuzzy-grid/too-few-inputs", test_too_few_inputs);
  g_test_add_func ("/fuzzy-grid/tactician", test_tactician);
  return g_test_run ();
}
