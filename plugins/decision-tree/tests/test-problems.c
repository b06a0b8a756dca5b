/* What is reported about a tree that is wrong. */

#include "gw-tree-test.h"

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "", "warning: the tree is empty" },
    { "\n<test condition='helth > 1'/>",
      ":2: there is no variable “helth”; did you mean “health”?" },
    { "<test/>", "“Condition” is not filled in" },
    { "<value is=' '/>", ":1: the expression is empty" },
    { "<action/>", "warning: this does nothing" },
    { "<acton/>", "did you mean “action”?" },
    { "<value is='1'/><value is='2'/>", "one too many" },
    { "<action name='a'><value is='1'/></action>", "cannot stand inside" },
    { "<test condition='true'><value when='yes' is='1'/></test>",
      "warning: there is no branch for: no" },
    { "<test condition='true'><value when='maybe' is='1'/></test>", "must be “yes” or “no”" },
    { "<test condition='true'><value when=' , ' is='1'/></test>", "“Branch” is not filled in" },
    { "<test condition='true'><value when='yes' is='1'/>\n<value when='True' is='1'/></test>",
      ":2: there is already a branch for “yes”" },
    { "<test condition='true'><value when='yes' is='1'/>\n<value when='no' is='word'/></test>",
      ":2: this value is a text, but the one on line 1 is a number" },
    { "<switch on='mood'><value when='calm' is='1'/></switch>", "no branch for: bored, angry" },
    { "<switch on='mood'><value when='Angry' is='1'/></switch>", "did you mean “angry”?" },
    { "<switch on='word'><value when='a' is='1'/></switch>",
      "warning: some values have no branch" },
    { "<switch on='word'><value when='otherwise, otherwise' is='1'/></switch>",
      "already a branch" },
    { "<switch on='health'><value when='0, -0.0' is='1'/></switch>", "already a branch" },
    { "<switch on='health'><value when='low' is='1'/></switch>", "“low” is not a number" },
    { "<switch on='health'><value when='> 1, > 5' is='1'/></switch>",
      "warning: “> 5” is never taken" },
    { "<switch on='health > 1'><value when='yes, no' is='1'/>\n<value when='otherwise' "
      "is='1'/></switch>",
      ":2: warning: “otherwise” is never taken" },
    { "<switch on='mood'><value when='otherwise' is='1'/><value when='calm, bored, angry' "
      "is='1'/></switch>",
      "warning: “otherwise” is never taken" },
    { "<switch on='health'><value when='&lt; 5, >= 5, otherwise' is='1'/></switch>",
      "warning: “otherwise” is never taken" },
    { "<switch on='home'/>", "not by a point" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GwDocument *document = gw_context_open (context, write_new_tree (cases[i][0]), NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
      g_assert_cmpint (program == NULL, ==, gw_problems_count_errors (problems) > 0);
    }
}

static void
test_useful_otherwise (void)
{
  static const char *const choices[][2] = {
    { "health > 1", "yes" },
    { "mood", "calm, bored" },
    { "health", "&lt; 5, > 5" },
    { "word", "a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<switch on='%s'><value when='%s' is='1'/><value when='otherwise' is='2'/></switch>",
          choices[i][0], choices[i][1]);
      GwDocument *document = gw_context_open (context, write_new_tree (text), NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

      g_assert_nonnull (program);
      g_assert_cmpstr (gw_test_problems (problems), ==, "");
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/tree/problems", test_problems, run_test);
  g_test_add_data_func ("/tree/useful-otherwise", test_useful_otherwise, run_test);
  return g_test_run ();
}
