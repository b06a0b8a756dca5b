#include "gw-test.h"
#include "gw-tree-survey.h"

#include <math.h>

#define TREE                                                                                       \
  "<decision-tree version='1'><variables><variable name='health' value='100'/></variables>"        \
  "<test condition='distance( slime )&lt;3 and health > 0'>"                                       \
  "<action when='yes' do='flee( slime )'/>"                                                        \
  "<test when='no' condition='health &lt; 50'><action when='yes' do='wander'/>"                    \
  "<test when='no' condition='can_see(slime)'><action when='yes' do='chase(slime)'/></test>"       \
  "</test></test></decision-tree>"

static void
test_senses (void)
{
  static const char *const actions[] = { "flee(slime)", "wander()", NULL };
  static const double rows[3][4] = { { 1, 2, 5, 9 }, { 80, 20, 10, 90 }, { 0, 0, 1, 1 } };
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (context, "a.tree.xml", TREE);
  g_autoptr (GwDataset) dataset = gw_dataset_new (4);

  memcpy (gw_dataset_add_column (dataset, "distance(slime)", NULL), rows[0], sizeof rows[0]);
  memcpy (gw_dataset_add_column (dataset, "health", NULL), rows[1], sizeof rows[1]);
  memcpy (gw_dataset_add_column (dataset, "action", actions), rows[2], sizeof rows[2]);

  g_autoptr (GwTreeSurvey) survey =
      gw_tree_survey_new (document, dataset, &(GwTreeOptions){ (char *) "action" }, NULL);
  const GwNode *top = gw_node_get_child (gw_document_get_root (document), "test");
  const GwTreeTally *tally = gw_tree_survey_get_tally (survey, top);
  const double *predictions = gw_tree_survey_get_predictions (survey);

  g_assert_cmpuint (tally->n_rows, ==, 4);
  g_assert_cmpuint (tally->counts[1], ==, 2);
  g_assert_cmpfloat_with_epsilon (tally->gain, 1, 1e-12);
  g_assert_cmpmem (predictions, 3 * sizeof (double), rows[2], 3 * sizeof (double));

  /* No column answers the last question. */
  g_assert_true (isnan (predictions[3]));
  g_assert_cmpstr (gw_node_get (gw_tree_survey_get_end (survey, 3), "condition"), ==,
                   "can_see(slime)");
}

static void
test_trying (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (context, "a.tree.xml", TREE);
  g_autoptr (GHashTable) values = g_hash_table_new (g_str_hash, g_str_equal);
  GwValue distance = gw_value_number (2);
  GwValue health = gw_value_number (0);
  GwValue output;

  g_hash_table_insert (values, (gpointer) "distance(slime)", &distance);
  g_assert_cmpstr (gw_node_get (gw_tree_try (document, values, &output), "do"), ==,
                   "flee( slime )");
  g_hash_table_insert (values, (gpointer) "health", &health);
  gw_tree_try (document, values, &output);
  g_assert_cmpstr (output.as.string, ==, "wander");
}

static void
test_rules (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (
      context, "a.tree.xml",
      "<decision-tree version='1'><test condition='x &lt; 9'><test when='yes' condition='x&lt;3'>"
      "<value when='yes' is='1'/><value when='otherwise' is='2'/></test>"
      "<test when='no' condition='a or x > 1'><switch when='no' on='y'>"
      "<action when='&lt; 1' do='wander'/><action when='otherwise'/>"
      "<action when='&lt; 5, 7' effects='a = true' do='wait(1)'/></switch>"
      "<random when='yes'><value when='3' is='3'/><value is='4'/></random>"
      "</test></test></decision-tree>");
  g_autoptr (GArray) rules = gw_tree_list_rules (document);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rules->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (rules, GwTreeRule, i).text);
  g_assert_cmpstr (
      text->str, ==,
      "IF x < 3 THEN result = 1\n"
      "IF x < 9 AND x >= 3 THEN result = 2\n"
      "IF x >= 9 AND not (a or x > 1) AND y is < 1 THEN wander\n"
      "IF x >= 9 AND not (a or x > 1) AND y is not < 1 or < 5 or 7 THEN do nothing\n"
      "IF x >= 9 AND not (a or x > 1) AND y is < 5 or 7 but not < 1 THEN a = true; wait(1)\n"
      "IF x >= 9 AND (a or x > 1) AND a chance of 75% THEN result = 3\n"
      "IF x >= 9 AND (a or x > 1) AND a chance of 25% THEN result = 4\n");
}

static void
test_options (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwDocument) draft =
      gw_document_parse_text (context, gw_test_path ("a.tree.xml"), TREE, NULL);
  const char *ignored[] = { "a, b", "c d", NULL };
  GwTreeOptions written = { (char *) "y", (GStrv) ignored, GW_TREE_GINI, TRUE, 3, TRUE, TRUE };
  g_auto (GwTreeOptions) read = { 0 };

  gw_tree_options_write (&written, gw_test_path ("tables/t.csv"), draft);

  g_autofree char *table =
      gw_tree_options_read (&read, gw_test_open (context, "b.tree.xml", gw_test_text (draft)));

  g_assert_cmpstr (table, ==, gw_test_path ("tables/t.csv"));
  g_assert_cmpstr (read.target, ==, "y");
  g_assert_cmpstrv (read.ignored, ignored);
  g_assert_cmpuint (read.max_depth, ==, 3);
  g_assert_true (read.criterion == GW_TREE_GINI && read.unpruned && read.as_classes &&
                 read.as_actions);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/survey/senses", test_senses);
  g_test_add_func ("/survey/trying", test_trying);
  g_test_add_func ("/survey/rules", test_rules);
  g_test_add_func ("/survey/options", test_options);
  return g_test_run ();
}
