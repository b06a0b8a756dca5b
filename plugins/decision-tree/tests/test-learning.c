#include "gw-test.h"
#include "gw-tree-survey.h"

#include <gio/gio.h>
#include <math.h>

#define N_ROWS 40

static const char *const awkward[] = {
  "plain", "it's", "a, b", "otherwise", "'\"‘’“”", " 雨 ", "x\\'); wander(", "<&>\n", NULL,
};

static void
add (GwDataset *dataset, const char *name, const char *const *categories, const double *values)
{
  memcpy (gw_dataset_add_column (dataset, name, categories), values,
          gw_dataset_get_n_rows (dataset) * sizeof (double));
}

static void
add_random (GwDataset *dataset, const char *name, const char *const *categories, GRand *rand)
{
  double *values = gw_dataset_add_column (dataset, name, categories);
  int limit = categories != NULL ? (int) g_strv_length ((GStrv) categories) : 12;
  double gaps = g_rand_boolean (rand) ? 0.15 : 0;

  for (guint row = 0; row < N_ROWS; row++)
    if (g_rand_double (rand) >= gaps)
      values[row] = categories != NULL ? g_rand_int_range (rand, 0, limit)
                                       : g_rand_int_range (rand, -limit, limit) / 7.0;
}

/* The target is the last. */
static GwDataset *
make_random (guint seed, gboolean has_classes)
{
  static const char *const truths[] = { "TRUE", "false", NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GwDataset *dataset = gw_dataset_new (N_ROWS);

  add_random (dataset, "生命值 (点)", NULL, rand);
  add_random (dataset, "not", awkward, rand);
  add_random (dataset, "2nd, “wet”?", truths, rand);
  add_random (dataset, "time", NULL, rand);
  add_random (dataset, "time()", awkward + 5, rand);
  add_random (dataset, "y", has_classes ? awkward + 4 : NULL, rand);
  return dataset;
}

static GwTreeModel *
learn (const GwDataset *dataset, const GwTreeOptions *options)
{
  g_autoptr (GError) error = NULL;
  GwTreeModel *model = gw_tree_learn (dataset, options, NULL, NULL, &error);

  g_assert_no_error (error);
  return model;
}

/* The impurity of the rows in one part, times their number, straight from the definitions. */
static double
weigh (const GwTreeTarget *target, GwTreeCriterion criterion, const int *part_of, int part)
{
  double weight = 0;

  for (guint row = 0; row < N_ROWS; row++)
    {
      double n = 0;
      double same = 0;
      double sum = 0;

      if (part_of[row] != part || isnan (target->values[row]))
        continue;
      for (guint other = 0; other < N_ROWS; other++)
        if (part_of[other] == part && !isnan (target->values[other]))
          {
            n++;
            same += target->values[other] == target->values[row];
            sum += target->values[other];
          }
      if (target->classes == NULL)
        weight += pow (target->values[row] - sum / n, 2);
      else
        weight += criterion == GW_TREE_GINI ? 1 - same / n : -log2 (same / n);
    }
  return weight;
}

static double
find_gain (const GwTreeTarget *target, GwTreeCriterion criterion, const int *part_of)
{
  double gain = weigh (target, criterion, (int[N_ROWS]){ 0 }, 0);
  double n = 0;

  for (int part = -1; part < (int) G_N_ELEMENTS (awkward); part++)
    gain -= weigh (target, criterion, part_of, part);
  for (guint row = 0; row < N_ROWS; row++)
    n += !isnan (target->values[row]);
  return gain / n;
}

static double
find_best_gain (const GwDataset *dataset, guint column, const GwTreeOptions *options)
{
  g_autoptr (GwTreeTarget) target = gw_tree_target_new (dataset, options, NULL);
  const double *values = gw_dataset_get_values (dataset, column);
  int part_of[N_ROWS];
  double best = 0;

  if (gw_dataset_get_categories (dataset, column) != NULL)
    {
      for (guint row = 0; row < N_ROWS; row++)
        part_of[row] = isnan (values[row]) ? -1 : (int) values[row];
      return find_gain (target, options->criterion, part_of);
    }

  for (guint i = 0; i < 2 * N_ROWS; i++)
    {
      for (guint row = 0; row < N_ROWS; row++)
        part_of[row] = isnan (values[row]) ? (int) i % 2 : values[row] > values[i / 2];
      best = fmax (best, find_gain (target, options->criterion, part_of));
    }
  return best;
}

static void
test_gains (void)
{
  for (guint seed = 0; seed < 30; seed++)
    {
      g_autoptr (GwDataset) dataset = make_random (seed, seed % 3 != 0);
      GwTreeOptions options = { (char *) "y", .criterion = seed % 2, .unpruned = TRUE };
      g_autoptr (GwTreeModel) model = learn (dataset, &options);

      for (guint column = 0; column < 5; column++)
        g_assert_cmpfloat_with_epsilon (gw_tree_model_get_gain (model, column),
                                        find_best_gain (dataset, column, &options), 1e-6);
    }
}

/* Saves the tree, reads it again, and runs the rows through that. */
static void
assert_written_alike (const GwDataset *dataset, const GwTreeOptions *options)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwTreeModel) model = learn (dataset, options);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwDocument) draft = gw_document_parse_text (context, gw_test_path ("draft.tree.xml"),
                                                         "<decision-tree version='1'/>", NULL);

  gw_tree_model_write (model, draft, &error);
  g_assert_no_error (error);

  GwDocument *document = gw_test_open (context, "a.tree.xml", gw_test_text (draft));
  g_autoptr (GwTreeSurvey) survey = gw_tree_survey_new (document, dataset, options, &error);
  g_autoptr (GArray) rules = gw_tree_list_rules (document);

  g_assert_no_error (error);
  g_assert_cmpuint (rules->len, ==, gw_tree_model_count_leaves (model));
  for (guint i = 0; i < rules->len; i++)
    g_assert_cmpuint (
        gw_tree_survey_get_tally (survey, g_array_index (rules, GwTreeRule, i).leaf)->n_rows, >, 0);
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    g_assert_cmpfloat (gw_tree_survey_get_predictions (survey)[row], ==,
                       gw_tree_model_predict (model, row));
}

static void
test_written_alike (void)
{
  for (guint seed = 0; seed < 60; seed++)
    {
      g_autoptr (GwDataset) dataset = make_random (seed, seed % 3 != 0);

      assert_written_alike (dataset, &(GwTreeOptions){ (char *) "y", .unpruned = seed % 2 });
    }
}

static void
assert_fitted (const double *x, const double *y, guint n_rows, guint n_leaves)
{
  g_autoptr (GwDataset) dataset = gw_dataset_new (n_rows);
  GwTreeOptions options = { (char *) "y", .unpruned = TRUE };

  add (dataset, "x", NULL, x);
  add (dataset, "y", NULL, y);

  g_autoptr (GwTreeModel) model = learn (dataset, &options);

  g_assert_cmpuint (gw_tree_model_count_leaves (model), ==, n_leaves);
  for (guint row = 0; row < n_rows; row++)
    g_assert_cmpfloat (gw_tree_model_predict (model, row), ==, isnan (x[row]) ? 0.5 : y[row]);
  assert_written_alike (dataset, &options);
}

static void
test_hard_numbers (void)
{
  const double y[] = { 0, 1, 2, 3, 4, 5 };
  const double huge[] = { -G_MAXDOUBLE, -1e308, 0, 1e308, 1.7e308, G_MAXDOUBLE };
  const double close[] = { 1 - 0x1p-53, 1, 1 + 0x1p-52, 1 + 0x1p-51, 0x1p-1074, 0x1p-1073 };

  assert_fitted (huge, y, 6, 6);
  assert_fitted (y, huge, 6, 6);
  assert_fitted (close, y, 6, 6);
  assert_fitted ((double[]){ NAN, NAN, 3, 4, 5, 6 }, y, 6, 5);
}

/* No one question gains anything here, and a tenth of the classes are wrong. */
static void
test_pruning (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwDataset) dataset = gw_dataset_new (2000);
  double *a = gw_dataset_add_column (dataset, "a", NULL);
  double *b = gw_dataset_add_column (dataset, "b", NULL);
  double *y = gw_dataset_add_column (dataset, "y", NULL);
  GwTreeOptions options = { (char *) "y" };

  for (guint row = 0; row < 2000; row++)
    {
      a[row] = g_rand_double (rand);
      b[row] = g_rand_double (rand);
      y[row] = (a[row] > 0.5) ^ (b[row] > 0.5) ^ (g_rand_double (rand) < 0.1);
    }

  g_autoptr (GwTreeModel) model = learn (dataset, &options);
  g_autoptr (GwTreeModel) shallow =
      learn (dataset, &(GwTreeOptions){ (char *) "y", .unpruned = TRUE, .max_depth = 1 });
  guint n_right = 0;

  for (guint row = 0; row < 2000; row++)
    n_right += gw_tree_model_predict (model, row) == ((a[row] > 0.5) ^ (b[row] > 0.5));
  g_assert_cmpuint (n_right, >, 1950);
  g_assert_cmpuint (gw_tree_model_count_leaves (model), <=, 15);
  g_assert_cmpuint (gw_tree_model_count_leaves (shallow), ==, 2);
}

/* Each fold holds one class alone, so a tree that never saw the fold gets all of it wrong. */
static void
test_folds (void)
{
  const double y[] = { 0, 1, 2, 0, 1, 2, 0, 1, 2 };
  g_autoptr (GwDataset) dataset = gw_dataset_new (9);
  GwTreeOptions options = { (char *) "y", .unpruned = TRUE, .as_classes = TRUE };

  add (dataset, "x", NULL, y);
  add (dataset, "y", NULL, y);

  g_autoptr (GwTreeTarget) target = gw_tree_target_new (dataset, &options, NULL);
  g_autofree double *by_three = gw_tree_cross_validate (dataset, &options, 3, NULL, NULL, NULL);
  g_autofree double *by_two = gw_tree_cross_validate (dataset, &options, 2, NULL, NULL, NULL);

  g_assert_cmpfloat (gw_tree_target_score (target, by_three), ==, 0);
  g_assert_cmpfloat (gw_tree_target_score (target, by_two), ==, 1);
}

static gboolean
stop_half_way (double fraction, gpointer user_data)
{
  g_assert_cmpfloat (fraction, >=, *(double *) user_data);
  *(double *) user_data = fraction;
  return fraction < 0.5;
}

static void
test_cancelling (void)
{
  g_autoptr (GwDataset) dataset = make_random (1, FALSE);
  g_autoptr (GError) error = NULL;
  double fraction = 0;

  g_assert_null (gw_tree_cross_validate (dataset, &(GwTreeOptions){ (char *) "y" }, 10,
                                         stop_half_way, &fraction, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (fraction, ==, 0.5);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/learning/gains", test_gains);
  g_test_add_func ("/learning/written-alike", test_written_alike);
  g_test_add_func ("/learning/hard-numbers", test_hard_numbers);
  g_test_add_func ("/learning/pruning", test_pruning);
  g_test_add_func ("/learning/folds", test_folds);
  g_test_add_func ("/learning/cancelling", test_cancelling);
  return g_test_run ();
}
