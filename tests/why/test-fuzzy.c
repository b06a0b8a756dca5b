/* Fuzzy rules on an agent that a state machine drives: running, why, rewinding and live edits. */

#include "behaviour/gw-program.h"
#include "gw-why-test.h"
#include "project/gw-rename.h"

#define FILE_NAME "mood.fuzzy.xml"
#define VARIABLES                                                                                  \
  "<variables><variable name='health' value='20'/><variable name='anger' value='-1'/>"             \
  "<variable name='weapon' type='text'/></variables>"
#define HEALTH                                                                                     \
  "<input name='hp' from='health' min='0' max='100'>"                                              \
  "<ramp name='low' start='40' end='0'/><ramp name='high' start='60' end='100'/></input>"
#define MOOD(unfired)                                                                              \
  "<fuzzy version='1'>" VARIABLES HEALTH                                                           \
  "<output name='anger' to='anger' min='0' max='10' " unfired                                      \
  "><triangle name='calm' left='0' peak='2' right='4'/>"                                           \
  "<rectangle name='wild' start='6' end='10'/></output>"                                           \
  "<output name='weapon' to='weapon' gives='term' min='0' max='10' " unfired ">"                   \
  "<ramp name='bow' start='10' end='0'/><ramp name='axe' start='0' end='10'/></output><rules>"     \
  "<rule name='Weak'>if hp is low then anger is calm and weapon is bow</rule>"                     \
  "<rule name='Strong'>if hp is not low and hp is high then anger is wild and weapon is "          \
  "axe</rule>"                                                                                     \
  "</rules></fuzzy>"

static GwWhy *
play (const char *text)
{
  gw_test_write (FILE_NAME, text);
  return gw_why_play (
      (GwScene){ .chart = "<datamodel><data id='health' expr='20'/></datamodel>"
                          "<state id='Fight'><invoke src='" FILE_NAME "'/>"
                          "<transition event='rest' target='Rest'/></state><state id='Rest'/>" });
}

static void
assert_mood (GwWhy *why, double anger, const char *weapon)
{
  const GwAgent *agent = gw_world_get_agent (why->world, AGENT);

  g_assert_cmpfloat_with_epsilon (gw_agent_get_variable (agent, "anger")->as.number, anger, 1e-9);
  g_assert_cmpstr (gw_agent_get_variable (agent, "weapon")->as.string, ==, weapon);
}

static void
tick_with (GwWhy *why, double health)
{
  gw_why_set (why, "health", health);
  gw_why_tick (why, 1);
}

static void
test_running (void)
{
  GwWhy *why = play (MOOD (""));

  assert_mood (why, 2, "bow");
  tick_with (why, 90);
  assert_mood (why, 8, "axe");
  tick_with (why, 50);
  assert_mood (why, 8, "axe");
  gw_why_post (why, "rest");
  gw_why_tick (why, 1);
  tick_with (why, 0);
  assert_mood (why, 8, "axe");
}

static void
test_default (void)
{
  GwWhy *why = play (MOOD ("default='7'"));

  tick_with (why, 50);
  assert_mood (why, 7, "axe");
}

static void
test_holding (void)
{
  GwWhy *why = play (MOOD ("default='7' hold='true'"));
  g_autoptr (GVariant) saved = NULL;
  g_autoptr (GVariant) again = NULL;
  GwAgent *agent = gw_world_get_agent (why->world, AGENT);

  tick_with (why, 50);
  saved = g_variant_ref_sink (gw_agent_save_state (agent));
  tick_with (why, 90);
  g_assert_true (gw_agent_restore_state (agent, saved, NULL));
  again = g_variant_ref_sink (gw_agent_save_state (agent));
  g_assert_cmpvariant (saved, again);
  gw_agent_tick (agent, 0.1);
  assert_mood (why, 2, "bow");
}

static void
test_why (void)
{
  GwWhy *why = play (MOOD (""));
  const GwNode *weak = gw_why_find (why, FILE_NAME, "Weak");

  gw_why_tick (why, 2);
  g_assert_cmpstr (
      gw_why_explain (why, AGENT, weak), ==,
      "Active.|~if hp (20) is low (0.5) then anger is calm and weapon is bow (0.5) = true");
  tick_with (why, 90);
  g_assert_cmpstr (gw_why_explain (why, AGENT, weak), ==,
                   "Not chosen: the condition was false.|if hp (90) is low (0) then anger is calm "
                   "and weapon is bow (0) = false");
  gw_assert_contains (gw_why_bands (why, AGENT), "Strong");
  gw_recording_seek (why->recording, 1);
  gw_assert_contains (gw_why_explain (why, AGENT, weak), "hp (20) is low (0.5)");
}

static void
test_editing (void)
{
  GwWhy *why = play (MOOD (""));
  GwNode *root = gw_node_get_parent (gw_why_find (why, FILE_NAME, "hp"));
  GwNode *health = gw_node_get_child (gw_node_get_child (root, "variables"), NULL);
  g_autoptr (GwRenaming) first = gw_renaming_new ();
  g_autoptr (GwRenaming) second = gw_renaming_new ();

  tick_with (why, 90);
  gw_why_edit (why, gw_why_find (why, FILE_NAME, "wild"), "start", "8");
  gw_why_tick (why, 1);
  assert_mood (why, 9, "axe");

  gw_history_begin (gw_context_get_history (why->context), "Rename");
  g_assert_true (gw_rename_variable (first, gw_node_get_next (health, NULL), "rage", NULL));
  g_assert_true (gw_rename_variable (second, health, "life", NULL));
  gw_history_commit (gw_context_get_history (why->context));
  g_assert_cmpstr (gw_node_get (gw_node_get_child (root, "input"), "from"), ==, "life");
  g_assert_cmpstr (gw_node_get (gw_node_get_child (root, "output"), "to"), ==, "rage");
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "<input name='a b' from='1' min='0' max='1'/>", "“a b” cannot be a name" },
    { "<input name='hp' from='1' min='0' max='1'/>", "the name “hp” is already used" },
    { "<input name='a' from='weapon' min='0' max='1'/>", "a number" },
    { "<input name='a' from='1' min='1' max='0'/>", "must be above its minimum" },
    { "<output name='a' to='angre' min='0' max='1'/>", "did you mean “anger”?" },
    { "<output name='a' to='weapon' min='0' max='1'/>", "gives a number, but the variable" },
    { "<output name='a' min='0' max='1'/>", "warning: no rule sets “a”" },
    { "<output name='a' min='0' max='1'><triangel/></output>", "did you mean “triangle”?" },
    { "<output name='a' min='0' max='1'><constant name='c' value='1'/></output>",
      "needs a weighted defuzzifier" },
    { "<output name='a' min='0' max='1'><function name='c' formula='a'/></output>", "“a”" },
    { "<rules>\n<rule>if hp is lwo</rule></rules>", ":2: “hp” has no term “lwo”" },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.fuzzy.xml", i);
      g_autofree char *text =
          g_strconcat ("<fuzzy version='1'>" VARIABLES HEALTH, cases[i][0], "</fuzzy>", NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program =
          gw_program_compile (gw_test_open (context, name, text), NULL, problems);

      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/why/fuzzy/running", test_running);
  g_test_add_func ("/why/fuzzy/default", test_default);
  g_test_add_func ("/why/fuzzy/holding", test_holding);
  g_test_add_func ("/why/fuzzy/why", test_why);
  g_test_add_func ("/why/fuzzy/editing", test_editing);
  g_test_add_func ("/why/fuzzy/problems", test_problems);
  return g_test_run ();
}
