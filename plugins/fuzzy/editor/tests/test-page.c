/* The page of a fuzzy system: building one, shaping its terms, and watching it run. */

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

#define FILE_NAME "game/mood.fuzzy.xml"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

static const char mood[] = "<fuzzy version='1'>\n"
                           "  <variables>\n"
                           "    <variable name='health' type='number' value='10'/>\n"
                           "    <variable name='rage' type='number' value='0'/>\n"
                           "  </variables>\n"
                           "  <input name='health' from='health' min='0' max='100'>\n"
                           "    <ramp name='low' start='50' end='0'/>\n"
                           "    <triangle name='fair' left='20' peak='50' right='80'/>\n"
                           "    <ramp name='high' start='50' end='100'/>\n"
                           "  </input>\n"
                           "  <output name='rage' to='rage' min='0' max='100' default='7'>\n"
                           "    <triangle name='calm' left='0' peak='20' right='40'/>\n"
                           "    <triangle name='wild' left='30' peak='60' right='90'/>\n"
                           "  </output>\n"
                           "  <rules>\n"
                           "    <rule>if health is low then rage is calm</rule>\n"
                           "    <rule>if health is high then rage is wild</rule>\n"
                           "  </rules>\n"
                           "</fuzzy>\n";

/* A level whose one agent runs `mood` from a state machine. */
static const char *
make_game (void)
{
  g_autoptr (GString) cells = g_string_new ("0");
  g_autofree char *level = NULL;

  for (int i = 1; i < 16; i++)
    g_string_append (cells, ",0");
  level = g_strdup_printf (
      "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
      "<layer id='1' name='Ground' width='4' height='4'><data encoding='csv'>%s</data></layer>"
      "<objectgroup id='2'><object id='1' name='ogre' x='24' y='24'><properties>"
      "<property name='behaviour' type='file' value='ogre.scxml'/>"
      "</properties><point/></object></objectgroup></map>",
      cells->str);
  gw_test_write ("game/cave.tmx", level);
  gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  gw_test_write (
      "game/ogre.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0'>"
      "<state id='Brood'><invoke gw:action=\"run('mood.fuzzy.xml')\"/></state></scxml>");
  gw_test_write (FILE_NAME, mood);
  return gw_test_path (FILE_NAME);
}

static const char *
save (GwGui *gui, const char *name)
{
  gw_gui_save_changes (gui);
  return gw_test_read (gw_test_path (name));
}

/* An attribute of the element with that name, as it was saved. */
static double
read_number (const char *text, const char *name, const char *attribute)
{
  g_autofree char *pattern = g_strdup_printf ("name=.%s.[^>]* %s=.([-0-9.]+)", name, attribute);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, 0, 0);

  if (g_strv_length (parts) != 3)
    g_error ("There is no single %s of “%s” in:\n%s", attribute, name, text);
  return g_ascii_strtod (parts[1], NULL);
}

static void
add_variable (GwGui *gui, const char *action, const char *name)
{
  g_autofree char *card = g_strconcat ("variable:", name, NULL);

  gw_gui_click (gui, action);
  gw_gui_fill (gui, "fuzzy_name", name);
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for_target (gui, card);
}

static void
test_from_nothing (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game (), NULL);
  const char *saved;
  GwTestRun run;

  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Fuzzy Rules…");
  gw_gui_fill (gui, "new_name", "nerve");
  gw_gui_wait_for (gui, "page", "nerve.fuzzy.xml");
  gw_gui_screenshot (gui, "fuzzy-empty");
  add_variable (gui, "label:Add Input…", "life");

  gw_gui_click (gui, "action:fuzzy.add-output");
  gw_gui_fill (gui, "fuzzy_name", "life");
  gw_gui_wait_for (gui, "text:fuzzy_problem", "The name “life” is taken");
  gw_gui_screenshot (gui, "fuzzy-prompt");
  gw_gui_fill (gui, "fuzzy_name", "courage");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "text:variable:courage > result", "= 0, as no rule fires");

  gw_gui_click (gui, "action:fuzzy.add-rule");
  gw_gui_type (gui, "l\ti\tlo\tt\tc\ti\t");
  gw_gui_wait_for_target (gui, "completion > label:medium ");
  gw_gui_screenshot (gui, "fuzzy-completion");
  gw_gui_type (gui, "m\t\n");
  gw_gui_key (gui, "Insert");
  gw_gui_type (gui, "life is very hihg then courage is high\n");
  gw_gui_wait_for_target (gui, "rule_problem");
  gw_assert_contains (gw_gui_get (gui, "text:rule_problem"), "hihg");
  gw_gui_screenshot (gui, "fuzzy-wrong-rule");
  gw_gui_key (gui, "Return ctrl+a");
  gw_gui_type (gui, "if life is very high then courage is high\n");
  gw_gui_wait_for (gui, "problem-text", "");

  /* A rule that is left unwritten goes again. */
  gw_gui_key (gui, "Insert Escape");

  /* Ramps from the middle: low is (50 - 20) / 50, and very high is ((80 - 50) / 50) squared. */
  gw_gui_fill (gui, "slider-value:life", "80");
  gw_gui_wait_for (gui, "strengths", "0.00 0.36");
  gw_gui_fill (gui, "slider-value:life", "20");
  gw_gui_wait_for (gui, "strengths", "0.60 0.00");
  gw_gui_wait_for (gui, "text:variable:courage > result", "= 50");

  gw_gui_click (gui, "variable:life > variable_button");
  gw_gui_fill (gui, "field:Name", "health");
  gw_gui_click (gui, "health/term:low");
  gw_gui_fill (gui, "field:Name", "high");
  gw_gui_wait_for_target (gui, "label:The name “high” is taken");
  gw_gui_fill (gui, "field:Name", "weak");
  gw_gui_click (gui, "variable:courage > add_term");
  gw_gui_type (gui, "wary\n");
  gw_gui_wait_for_target (gui, "courage/term:wary");
  gw_gui_screenshot (gui, "fuzzy-built");

  saved = save (gui, "game/nerve.fuzzy.xml");
  gw_assert_contains (saved, "<rule>if health is weak then courage is medium</rule>");
  gw_assert_contains (saved,
                      "<rule>if health is very high then courage is high</rule>\n  </rules>");
  g_assert_null (strstr (saved, "life"));
  run = gw_test_run ("gridwit", "eval", gw_test_path ("game/nerve.fuzzy.xml"), "--set", "health=20",
                     NULL);
  g_assert_cmpint (run.status, ==, 0);
  g_assert_true (g_str_has_prefix (run.out, "courage = "));
  g_assert_cmpfloat_with_epsilon (g_ascii_strtod (run.out + strlen ("courage = "), NULL), 50, 1e-9);
}

/* Beside a level, where the plots have room for two cards. */
static void
test_sense (void)
{
  g_autoptr (GwGui) gui = NULL;
  const char *saved;

  make_game ();
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "label:mood.fuzzy.xml");
  gw_gui_click (gui, "action:fuzzy.add-input");
  gw_gui_click (gui, "fuzzy_name");
  gw_gui_type (gui, "gap\t\t\tdistance(point(9, 7))");
  gw_gui_screenshot (gui, "fuzzy-sense");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");

  gw_gui_click (gui, "action:fuzzy.add-output");
  gw_gui_click (gui, "fuzzy_name");
  gw_gui_type (gui, "speed");
  gw_assert_contains (gw_gui_get (gui, "text:fuzzy_problem"), "set_speed(speed)");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "text:outcome", "rage 7 (no rule fires) · speed 0 (no rule fires)");
  gw_gui_click (gui, "action:fuzzy.add-rule");
  gw_gui_type (gui, "If gap is low then speed is high\n");
  saved = save (gui, FILE_NAME);
  gw_assert_contains (saved, "<rule>if gap is low then speed is high</rule>");
  gw_assert_contains (saved, "from=\"distance(point(9, 7))\"");
  g_assert_null (strstr (saved, "<variable name=\"gap\""));
  gw_gui_screenshot (gui, "fuzzy-new-output");

  /* From 1.5, 1.5 it is 9.3005 cells. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "text:slider-value:gap", "9.3");
  /* The band is too short for the rules, and keeps the state. */
  g_assert_true (g_str_has_prefix (gw_gui_get (gui, "band-label:ogre"), "Brood"));
}

static void
test_shaping (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game (), dark);
  const char *saved;

  gw_gui_click (gui, "health/term:fair");
  gw_gui_drag (gui, "health/handle:1", "health/at:35");
  g_assert_cmpfloat_with_epsilon (read_number (save (gui, FILE_NAME), "fair", "peak"), 35, 1.1);
  gw_gui_screenshot (gui, "fuzzy-shaping");

  /* The peak stops at the foot, and a drag is one step. */
  gw_gui_drag (gui, "health/handle:1", "health/at:95");
  g_assert_cmpfloat (read_number (save (gui, FILE_NAME), "fair", "peak"), ==, 80);
  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, FILE_NAME), ==, mood);

  gw_gui_move (gui, "health/handle:0");
  gw_gui_press (gui, 1);
  gw_gui_move (gui, "health/at:5");
  gw_gui_wait_for (gui, "text:field:Left foot", "5");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "text:field:Left foot", "20");

  /* The whole of it, then its right foot alone. */
  gw_gui_key (gui, "Up Down Right Right space space space shift+Right");
  gw_gui_drag (gui, "rage/at:20", "rage/at:30");
  saved = save (gui, FILE_NAME);
  g_assert_cmpfloat (read_number (saved, "fair", "left"), ==, 22);
  g_assert_cmpfloat (read_number (saved, "fair", "right"), ==, 92);
  g_assert_cmpfloat_with_epsilon (read_number (saved, "calm", "peak"), 30, 1.1);
  g_assert_cmpfloat (read_number (saved, "calm", "right") - read_number (saved, "calm", "left"), ==,
                     40);

  gw_gui_click (gui, "rage/term:wild");
  gw_gui_click (gui, "variable:rage > variable_menu");
  gw_gui_click (gui, "label:Change Shape");
  gw_gui_click (gui, "label:Gaussian");
  gw_gui_wait_for (gui, "text:inspector-heading", "Gaussian");
  gw_gui_drag (gui, "rage/handle:1", "rage/at:80");
  gw_gui_click (gui, "health/term:fair");
  gw_gui_key (gui, "Delete");
  gw_gui_double_click (gui, "health/at:50");
  gw_gui_type (gui, "half\n");
  saved = save (gui, FILE_NAME);
  g_assert_cmpfloat (read_number (saved, "wild", "centre"), ==, 60);
  g_assert_cmpfloat_with_epsilon (read_number (saved, "wild", "deviation"), 20, 1.1);
  g_assert_null (strstr (saved, "peak='60'"));
  g_assert_null (strstr (saved, "fair"));
  g_assert_cmpfloat_with_epsilon (read_number (saved, "half", "peak"), 50, 1.1);
  gw_gui_wait_for (gui, "problem-text", "");
}

static void
test_rules (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game (), NULL);
  const char *saved;

  gw_gui_fill (gui, "slider-value:health", "25");
  gw_gui_click (gui, "label:if health is low then rage is calm");
  gw_gui_key (gui, "ctrl+d");
  gw_gui_type (gui, " with 0.5\n");
  gw_gui_wait_for (gui, "strengths", "0.50 0.25 0.00");
  gw_gui_key (gui, "Up Delete");
  gw_gui_wait_for (gui, "strengths", "0.25 0.00");
  gw_gui_key (gui, "Menu");
  gw_gui_click (gui, "label:Switch Off");
  gw_gui_wait_for (gui, "strengths", "0.00");
  gw_gui_wait_for (gui, "text:variable:rage > result", "= 7, as no rule fires");

  gw_gui_click (gui, "rule_menu");
  gw_gui_click (gui, "label:Add Block of Rules");
  gw_gui_click (gui, "action:fuzzy.add-output");
  gw_gui_click (gui, "fuzzy_kind");
  gw_gui_click (gui, "label:The strongest term’s name");
  gw_gui_fill (gui, "fuzzy_name", "pace");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_click (gui, "action:fuzzy.add-rule");
  gw_gui_type (gui, "health is fair then pace is medium\n");
  gw_gui_wait_for (gui, "text:variable:pace > result", "= medium");
  gw_gui_screenshot (gui, "fuzzy-rules");
  saved = save (gui, FILE_NAME);
  gw_assert_contains (saved, "off=\"true\">if health is low then rage is calm with 0.5<");
  gw_assert_contains (saved, "<rules>\n    <rule>if health is fair then pace is medium</rule>");
  gw_gui_wait_for (gui, "problem-text", "");

  /* Undo reaches a rule that is being typed, and the page can close under it. */
  gw_gui_double_click (gui, "label:if health is high then rage is wild");
  gw_gui_type (gui, " with 0");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:GwFuzzyPage", "false");
}

static void
test_running (void)
{
  g_autoptr (GwGui) gui = NULL;

  make_game ();
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "F5");
  gw_gui_click (gui, "chain:1");
  gw_gui_wait_for (gui, "lit-rules", "0");
  gw_gui_wait_for (gui, "strengths", "0.80 0.00");
  gw_gui_wait_for (gui, "text:slider-value:health", "10");
  gw_gui_screenshot (gui, "fuzzy-running");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "width:GwWindow"), NULL, 10), <=, 1280);

  gw_gui_click (gui, "label:if health is high then rage is wild");
  gw_gui_wait_for (gui, "shown:GwWhyCard", "true");
  gw_gui_screenshot (gui, "fuzzy-why");

  gw_gui_fill (gui, "slider-value:health", "75");
  gw_gui_wait_for (gui, "strengths", "0.00 0.50");
  gw_gui_wait_for (gui, "text:clauses", "health is high: 0.50");
  gw_gui_wait_for (gui, "lit-rules", "");
  gw_gui_click (gui, "follow_agent");
  gw_gui_wait_for (gui, "lit-rules", "0");
  gw_gui_click (gui, "label:Map");
  gw_gui_wait_for (gui, "shown:slider:health", "false");
  gw_gui_screenshot (gui, "fuzzy-narrow-map");
  gw_gui_click (gui, "label:Rules");
  gw_gui_wait_for_target (gui, "slider:health");
  gw_gui_click (gui, "only_firing");
  gw_gui_wait_for (gui, "shown:label:if health is high then rage is wild", "false");
  gw_gui_wait_for (gui, "text:outcome", "rage 20");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fuzzy-page/from-nothing", test_from_nothing);
  g_test_add_func ("/fuzzy-page/sense", test_sense);
  g_test_add_func ("/fuzzy-page/shaping", test_shaping);
  g_test_add_func ("/fuzzy-page/rules", test_rules);
  g_test_add_func ("/fuzzy-page/running", test_running);
  return g_test_run ();
}
