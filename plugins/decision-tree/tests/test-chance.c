/* Branches that are picked at random. */

#include "gw-tree-test.h"

#define CHANCES                                                                                    \
  "<random><action when='3' do='work(1, 2)'/><random when=' 1 '><action do='work(2, 2)'/>"         \
  "<action when='100%' do='work(3, 2)'/></random><action when='0' do='work(4, 2)'/></random>"

static guint
count_in_diary (const char *text)
{
  g_auto (GStrv) pieces = g_strsplit (diary->str, text, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_chances (void)
{
  g_autoptr (GwAgent) agent = make_agent (CHANCES);

  for (int i = 0; i < 8000; i++)
    gw_agent_tick (agent, 0.1);

  /* Each action runs to its end, and the counts are within four deviations of their shares. */
  g_assert_cmpuint (count_in_diary (" 1 2 stop"), ==, 4000);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start1"), 3000, 110);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start2"), 1000 / 101.0, 13);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start3"), 100000 / 101.0, 110);
  g_assert_cmpuint (count_in_diary ("start4"), ==, 0);
}

static void
test_chances_are_saved (void)
{
  const char *path = write_new_tree (CHANCES);
  g_autoptr (GwAgent) steady = load_agent (path);
  g_autoptr (GwAgent) agent = load_agent (path);
  GwValue output;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (agent));

      g_string_truncate (diary, 0);
      gw_agent_tick (steady, 0.1);

      g_autofree char *expected = g_strdup (diary->str);

      gw_agent_free (agent);
      agent = load_agent (path);
      g_assert_true (gw_agent_restore_state (agent, saved, NULL));
      gw_agent_evaluate (agent, &output);
      assert_ticks (agent, 1, expected);
    }
}

static void
test_why_of_chance (void)
{
  const char *path = write_new_tree ("<random><value when='199' is='1'/><value is='2'/></random>");
  g_autoptr (GwAgent) agent = load_agent (path);
  const GwNode *root = gw_document_get_root (gw_context_open (context, path, NULL));
  const GwNode *likely = gw_node_get_child (gw_node_get_child (root, "random"), NULL);
  g_auto (GwStanding) standing = { 0 };

  /* A value never ends, so it is kept. */
  assert_ticks (agent, 2000, "");
  assert_output (agent, "1");
  g_assert_true (gw_standing_find (&standing, agent, gw_node_get_next (likely, NULL), TRUE));
  g_assert_cmpstr (standing.detail, ==, "Not chosen: chance picks this branch 0.5% of the time.");
}

static void
test_wrong_weights (void)
{
  GwDocument *document = gw_context_open (
      context,
      write_new_tree ("<random><value when='often' is='1'/><value when='-1' is='1'/>"
                      "<value when='0' is='1'/><random/></random>"),
      NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_null (gw_program_compile (document, NULL, problems));
  gw_assert_contains (gw_test_problems (problems), "“often” is not a weight");
  gw_assert_contains (gw_test_problems (problems), "“-1” is not a weight");
  gw_assert_contains (gw_test_problems (problems), "warning: this branch is never taken");
  gw_assert_contains (gw_test_problems (problems), "warning: there are no branches to pick from");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/tree/chances", test_chances, run_test);
  g_test_add_data_func ("/tree/chances-are-saved", test_chances_are_saved, run_test);
  g_test_add_data_func ("/tree/why-of-chance", test_why_of_chance, run_test);
  g_test_add_data_func ("/tree/wrong-weights", test_wrong_weights, run_test);
  return g_test_run ();
}
