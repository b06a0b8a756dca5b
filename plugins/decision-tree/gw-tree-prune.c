/* Cuts back what a grown tree owes to chance. */

#include "gw-tree-model.h"

#include <gridwit/maths.h>
#include <math.h>

/* C4.5's confidence, and the normal deviate that is passed so seldom. */
#define CONFIDENCE 0.25
#define DEVIATE 0.6744897501960817
/* In errors: what a question must save to be worth reading. */
#define LEAST_SAVING 0.1

static void
make_leaf (GwTreeFork *fork)
{
  g_clear_pointer (&fork->children, g_ptr_array_unref);
  fork->otherwise = NULL;
}

/* The best of many thresholds always seems to gain something. So a branch must save more bits than
 * it takes to say which thresholds it uses. Returns what it saves. */
static double
prune_by_length (GwTreeFork *fork, const GwTreeExamples *examples)
{
  double saving = fork->bits;

  if (fork->children == NULL)
    return 0;

  if (gw_dataset_get_categories (examples->dataset, fork->column) == NULL)
    saving -= gw_log ((fork->n_rows - 1.0) * examples->n_features) / G_LN2;
  for (guint i = 0; i < fork->children->len; i++)
    {
      GwTreeFork *child = g_ptr_array_index (fork->children, i);

      saving += prune_by_length (child, examples) - child->bits;
    }

  if (saving <= 0)
    make_leaf (fork);
  return MAX (saving, 0);
}

/* The upper limit of the errors that it would make, as a leaf, on as many new rows. */
static double
estimate_errors (const GwTreeFork *fork)
{
  double n = fork->n_rows;
  double rate = (fork->error + 0.5) / n;
  double square = DEVIATE * DEVIATE;

  if (fork->error == 0)
    return n * (1 - gw_pow (CONFIDENCE, 1 / n));
  return n *
         (rate + square / (2 * n) + DEVIATE * sqrt (rate * (1 - rate) / n + square / (4 * n * n))) /
         (1 + square / n);
}

/* Returns the estimate for what is left. */
static double
prune_by_errors (GwTreeFork *fork)
{
  double as_leaf = estimate_errors (fork);
  double below = 0;

  if (fork->children == NULL)
    return as_leaf;

  for (guint i = 0; i < fork->children->len; i++)
    below += prune_by_errors (g_ptr_array_index (fork->children, i));
  if (below + LEAST_SAVING < as_leaf)
    return below;

  make_leaf (fork);
  return as_leaf;
}

/* Categories whose leaves give the same class share one. */
static void
join_leaves (GwTreeFork *fork, guint n_classes)
{
  if (fork->children == NULL)
    return;

  g_autofree GwTreeFork **leaves = g_new0 (GwTreeFork *, n_classes);
  g_autoptr (GPtrArray) children = g_steal_pointer (&fork->children);

  fork->children = g_ptr_array_new_with_free_func (gw_tree_fork_free);
  for (guint i = 0; i < children->len; i++)
    {
      GwTreeFork *child = g_ptr_array_index (children, i);

      join_leaves (child, n_classes);

      GwTreeFork **twin = child->children == NULL ? &leaves[(guint) child->prediction] : NULL;

      if (twin == NULL || *twin == NULL)
        {
          g_ptr_array_add (fork->children, g_steal_pointer (&children->pdata[i]));
          if (twin != NULL)
            *twin = child;
          continue;
        }

      if (child->categories != NULL)
        g_array_append_vals ((*twin)->categories, child->categories->data, child->categories->len);
      if (fork->otherwise == child)
        fork->otherwise = *twin;
    }

  if (fork->children->len == 1)
    make_leaf (fork);
}

void
gw_tree_prune_classes (GwTreeFork *top, const GwTreeExamples *examples)
{
  prune_by_length (top, examples);
  prune_by_errors (top);
  join_leaves (top, examples->target->n_classes);
}

/* Returns the least sum of errors and of a price for each leaf. */
static double
prune_by_price (GwTreeFork *fork, double price)
{
  double below = 0;

  if (fork->children == NULL)
    return fork->error + price;

  for (guint i = 0; i < fork->children->len; i++)
    below += prune_by_price (g_ptr_array_index (fork->children, i), price);
  if (below < fork->error + price)
    return below;

  make_leaf (fork);
  return fork->error + price;
}

void
gw_tree_prune_numbers (GwTreeFork *top, double share)
{
  prune_by_price (top, top->error * share);
}
