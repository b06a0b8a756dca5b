/* Growing and pruning, on all rows or fold by fold. */

#include "gw-tree-model.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <math.h>

/* A tree for numbers is pruned at whichever of these shares does best on folds of its own rows. */
#define N_INNER_FOLDS 5
static const double shares[] = {
  GW_TREE_LEAST_SHARE, 0.0015, 0.002, 0.003, 0.005, 0.007, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.2,
};

void
gw_tree_fork_free (gpointer data)
{
  GwTreeFork *fork = data;

  if (fork == NULL)
    return;
  g_clear_pointer (&fork->children, g_ptr_array_unref);
  g_clear_pointer (&fork->categories, g_array_unref);
  g_free (fork);
}

static const GwTreeFork *
follow (const GwTreeFork *fork, double value)
{
  if (isnan (value))
    return fork->otherwise;
  if (fork->otherwise->categories == NULL)
    return g_ptr_array_index (fork->children, value > fork->threshold);

  for (guint i = 0; i < fork->children->len; i++)
    {
      const GwTreeFork *child = g_ptr_array_index (fork->children, i);

      for (guint k = 0; k < child->categories->len; k++)
        if (g_array_index (child->categories, guint, k) == value)
          return child;
    }
  return fork->otherwise;
}

static double
predict (const GwTreeFork *fork, const GwDataset *dataset, guint row)
{
  while (fork->children != NULL)
    fork = follow (fork, gw_dataset_get_values (dataset, fork->column)[row]);
  return fork->prediction;
}

/* Adds the squared errors at each share on one inner fold. Returns FALSE if cancelled. */
static gboolean
try_shares (GwTreeExamples *examples, const guint8 *is_taken, guint fold, double *errors)
{
  guint n_rows = examples->target->n_rows;
  g_autofree guint8 *is_inner = g_new0 (guint8, n_rows);
  guint n_inner = 0;

  for (guint row = 0, n = 0; row < n_rows; row++)
    {
      is_inner[row] = is_taken[row] && n++ % N_INNER_FOLDS != fold;
      n_inner += is_inner[row];
    }
  if (n_inner == 0)
    return TRUE;

  g_autoptr (GwTreeFork) top = gw_tree_grow (examples, is_inner);

  for (guint i = 0; top != NULL && i < G_N_ELEMENTS (shares); i++)
    {
      gw_tree_prune_numbers (top, shares[i]);
      for (guint row = 0; row < n_rows; row++)
        if (is_taken[row] && !is_inner[row])
          {
            double miss =
                predict (top, examples->dataset, row) / examples->scale - examples->numbers[row];

            errors[i] += miss * miss;
          }
    }
  return top != NULL;
}

static gboolean
needs_inner_folds (const GwTreeExamples *examples)
{
  return examples->labels == NULL && !examples->options->unpruned;
}

/* NULL if cancelled. */
static GwTreeFork *
fit (GwTreeExamples *examples, const guint8 *is_taken)
{
  double errors[G_N_ELEMENTS (shares)] = { 0 };
  guint best = 0;

  for (guint fold = 0; needs_inner_folds (examples) && fold < N_INNER_FOLDS; fold++)
    if (!try_shares (examples, is_taken, fold, errors))
      return NULL;
  for (guint i = 1; i < G_N_ELEMENTS (shares); i++)
    best = errors[i] <= errors[best] ? i : best;

  GwTreeFork *top = gw_tree_grow (examples, is_taken);

  if (top == NULL || examples->options->unpruned)
    return top;
  if (examples->labels != NULL)
    gw_tree_prune_classes (top, examples);
  else
    gw_tree_prune_numbers (top, shares[best]);
  return top;
}

/* `fold` is left out, unless it is past the last. */
static GwTreeFork *
fit_without (GwTreeExamples *examples, guint fold, guint n_folds, GError **error)
{
  const GwTreeTarget *target = examples->target;
  g_autofree guint8 *is_taken = g_new0 (guint8, target->n_rows);
  guint n_taken = 0;

  for (guint row = 0; row < target->n_rows; row++)
    {
      is_taken[row] = row % n_folds != fold && !isnan (target->values[row]);
      n_taken += is_taken[row];
    }
  if (n_taken == 0)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("too few rows have a value for “%s” to test a tree on"),
                   examples->options->target);
      return NULL;
    }

  GwTreeFork *top = fit (examples, is_taken);

  if (top == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("learning was cancelled"));
  return top;
}

static void
expect_fits (GwTreeExamples *examples, guint n_fits, GwTreeProgressFunc progress, gpointer data)
{
  examples->progress = progress;
  examples->user_data = data;
  examples->n_trees = n_fits * (needs_inner_folds (examples) ? N_INNER_FOLDS + 1 : 1);
}

GwTreeModel *
gw_tree_learn (const GwDataset *dataset,
               const GwTreeOptions *options,
               GwTreeProgressFunc progress,
               gpointer user_data,
               GError **error)
{
  g_autoptr (GwTreeExamples) examples = gw_tree_examples_new (dataset, options, error);

  if (examples == NULL)
    return NULL;
  expect_fits (examples, 1, progress, user_data);
  examples->gains = g_new (double, gw_dataset_get_n_columns (dataset));
  for (guint i = 0; i < gw_dataset_get_n_columns (dataset); i++)
    examples->gains[i] = NAN;

  GwTreeFork *top = fit_without (examples, 1, 1, error);

  if (top == NULL)
    return NULL;

  GwTreeModel *model = g_new (GwTreeModel, 1);

  *model = (GwTreeModel){ dataset, options, g_steal_pointer (&examples->target), top,
                          g_steal_pointer (&examples->gains) };
  return model;
}

double *
gw_tree_cross_validate (const GwDataset *dataset,
                        const GwTreeOptions *options,
                        guint n_folds,
                        GwTreeProgressFunc progress,
                        gpointer user_data,
                        GError **error)
{
  g_return_val_if_fail (n_folds > 0, NULL);

  g_autoptr (GwTreeExamples) examples = gw_tree_examples_new (dataset, options, error);
  guint n_rows = gw_dataset_get_n_rows (dataset);

  if (examples == NULL)
    return NULL;

  g_autofree double *predictions = g_new (double, n_rows);

  expect_fits (examples, MIN (n_folds, n_rows), progress, user_data);
  for (guint fold = 0; fold < MIN (n_folds, n_rows); fold++)
    {
      g_autoptr (GwTreeFork) top = fit_without (examples, fold, n_folds, error);

      if (top == NULL)
        return NULL;
      for (gsize row = fold; row < n_rows; row += n_folds)
        predictions[row] = predict (top, dataset, row);
    }
  return g_steal_pointer (&predictions);
}

void
gw_tree_model_free (GwTreeModel *model)
{
  if (model == NULL)
    return;
  gw_tree_target_free (model->target);
  gw_tree_fork_free (model->top);
  g_free (model->gains);
  g_free (model);
}

static guint
count_leaves (const GwTreeFork *fork)
{
  guint n = 0;

  if (fork->children == NULL)
    return 1;
  for (guint i = 0; i < fork->children->len; i++)
    n += count_leaves (g_ptr_array_index (fork->children, i));
  return n;
}

guint
gw_tree_model_count_leaves (const GwTreeModel *model)
{
  return count_leaves (model->top);
}

double
gw_tree_model_get_gain (const GwTreeModel *model, guint column)
{
  return model->gains[column];
}

double
gw_tree_model_predict (const GwTreeModel *model, guint row)
{
  return predict (model->top, model->dataset, row);
}
