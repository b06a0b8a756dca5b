/* Grows a tree from the top down. A node's rows are one stretch of each feature's entries, which
 * are dealt out to its children in order, so nothing is sorted again. */

#include "gw-tree-model.h"

#include <gridwit/maths.h>
#include <math.h>

/* How far a number may be moved to give it fewer digits: a threshold by a share of the gap that it
 * lies in, and a mean by a share of its rows' deviation. */
#define THRESHOLD_SLACK 0.125
#define MEAN_SLACK 0.001
#define ROWS_BETWEEN_REPORTS 4096

typedef struct
{
  GwTreeExamples *examples;
  guint max_depth;
  double least_error; /* a node with no more is a leaf */

  guint n_rows;
  GwTreeEntry *entries; /* `n_rows` for each feature, then once more in the table's order */
  GwTreeEntry *spare;
  guint32 *branch_of; /* by row */
  GwTreeSample sample;

  guint n_settled; /* rows that have reached a leaf */
  guint n_unreported;
  gboolean is_cancelled;
} Grower;

static GwTreeEntry *
get_entries (const Grower *self, guint feature, guint start)
{
  return self->entries + (gsize) feature * self->n_rows + start;
}

static double
shorten (double ideal, double slack)
{
  char format[8];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (int decimals = 0; decimals < 16; decimals++)
    {
      g_snprintf (format, sizeof format, "%%.%de", decimals);

      double number = g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, ideal), NULL);

      if (fabs (number - ideal) <= slack)
        return number;
    }
  return ideal;
}

static double
place_threshold (double below, double above)
{
  /* Halves cannot overflow. Between neighbouring numbers, the middle rounds onto one of them. */
  double middle = shorten (below / 2 + above / 2, (above / 2 - below / 2) * (2 * THRESHOLD_SLACK));

  return below <= middle && middle < above ? middle : below;
}

static void
sum_up_classes (Grower *self, GwTreeFork *fork, const GwTreeEntry *rows)
{
  guint n_classes = self->examples->target->n_classes;
  guint *counts = self->sample.counts;
  guint commonest = 0;

  memset (counts, 0, n_classes * sizeof *counts);
  for (guint i = 0; i < fork->n_rows; i++)
    counts[self->examples->labels[rows[i].row]]++;

  for (guint i = 0; i < n_classes; i++)
    if (counts[i] > 0)
      {
        fork->bits += counts[i] * gw_log ((double) fork->n_rows / counts[i]) / G_LN2;
        commonest = counts[i] > counts[commonest] ? i : commonest;
      }
  fork->prediction = commonest;
  fork->error = fork->n_rows - counts[commonest];
}

static void
sum_up_numbers (Grower *self, GwTreeFork *fork, const GwTreeEntry *rows)
{
  const double *numbers = self->examples->numbers;
  double scale = self->examples->scale;
  double first = numbers[rows[0].row];
  double sum = 0;

  /* Measured from one of them, equal numbers have exactly their own mean. */
  for (guint i = 0; i < fork->n_rows; i++)
    sum += numbers[rows[i].row] - first;

  double mean = first + sum / fork->n_rows;

  for (guint i = 0; i < fork->n_rows; i++)
    fork->error += (numbers[rows[i].row] - mean) * (numbers[rows[i].row] - mean);
  fork->prediction =
      fork->error > 0
          ? shorten (mean * scale, sqrt (fork->error / fork->n_rows) * MEAN_SLACK * scale)
          : mean * scale;
  self->sample.mean = mean;
}

static GwTreeFork *
add_child (GwTreeFork *fork)
{
  GwTreeFork *child = g_new0 (GwTreeFork, 1);

  g_ptr_array_add (fork->children, child);
  return child;
}

static void
branch_by_number (Grower *self, GwTreeFork *fork, const GwTreeEntry *entries, GwTreeSplit split)
{
  const double *values = gw_dataset_get_values (self->examples->dataset, fork->column);
  double above = values[entries[split.last + 1].row];
  GwTreeFork *sides[] = { add_child (fork), NULL };

  sides[1] = add_child (fork);
  fork->threshold =
      isnan (above) ? INFINITY : place_threshold (values[entries[split.last].row], above);
  for (guint i = 0; i < fork->n_rows; i++)
    {
      guint side = entries[i].rank == GW_TREE_MISSING ? !split.missing_left : i > split.last;

      self->branch_of[entries[i].row] = side;
      sides[side]->n_rows++;
    }

  if (entries[fork->n_rows - 1].rank == GW_TREE_MISSING)
    fork->otherwise = sides[!split.missing_left];
  else
    fork->otherwise = sides[sides[1]->n_rows >= sides[0]->n_rows];
}

static void
branch_by_category (Grower *self, GwTreeFork *fork, const GwTreeEntry *entries)
{
  for (guint i = 0; i < fork->n_rows;)
    {
      GwTreeFork *child = add_child (fork);
      guint category = entries[i].rank;

      child->categories = g_array_new (FALSE, FALSE, sizeof (guint));
      if (category != GW_TREE_MISSING)
        g_array_append_val (child->categories, category);
      for (; i < fork->n_rows && entries[i].rank == category; i++, child->n_rows++)
        self->branch_of[entries[i].row] = fork->children->len - 1;

      if (fork->otherwise == NULL || category == GW_TREE_MISSING ||
          child->n_rows > fork->otherwise->n_rows)
        fork->otherwise = child;
    }
}

/* Both places are written, since a branch on the side could not be foreseen. */
static void
deal_in_two (Grower *self, GwTreeEntry *entries, guint n_rows)
{
  const guint32 *branch_of = self->branch_of;
  GwTreeEntry *left = entries;
  GwTreeEntry *right = self->spare;

  for (guint i = 0; i < n_rows; i++)
    {
      GwTreeEntry entry = entries[i];
      guint32 side = branch_of[entry.row];

      *left = entry;
      *right = entry;
      left += 1 - side;
      right += side;
    }
  memcpy (left, self->spare, (right - self->spare) * sizeof *right);
}

static void
deal_in_many (Grower *self, GwTreeEntry *entries, const GwTreeFork *fork)
{
  g_autofree guint *places = g_new0 (guint, fork->children->len);

  for (guint i = 1; i < fork->children->len; i++)
    places[i] = places[i - 1] + ((GwTreeFork *) fork->children->pdata[i - 1])->n_rows;
  for (guint i = 0; i < fork->n_rows; i++)
    self->spare[places[self->branch_of[entries[i].row]]++] = entries[i];
  memcpy (entries, self->spare, fork->n_rows * sizeof *entries);
}

static void
report (Grower *self, guint n_rows)
{
  const GwTreeExamples *examples = self->examples;
  double done = examples->n_grown + (double) self->n_settled / self->n_rows;

  self->n_unreported += n_rows;
  if (examples->progress == NULL || self->n_unreported < ROWS_BETWEEN_REPORTS)
    return;
  self->n_unreported = 0;
  self->is_cancelled = !examples->progress (done / examples->n_trees, examples->user_data);
}

static void
grow (Grower *self, GwTreeFork *fork, guint start, guint depth)
{
  const GwTreeExamples *examples = self->examples;
  guint n_features = examples->n_features;
  GwTreeSplit split = { -INFINITY, n_features };

  report (self, fork->n_rows);
  self->sample.n_rows = fork->n_rows;
  if (examples->labels != NULL)
    sum_up_classes (self, fork, get_entries (self, n_features, start));
  else
    sum_up_numbers (self, fork, get_entries (self, n_features, start));
  if (depth == 0 && examples->labels == NULL && !examples->options->unpruned)
    self->least_error = fork->error * GW_TREE_LEAST_SHARE;
  for (guint i = 0; depth == 0 && examples->gains != NULL && i < n_features; i++)
    examples->gains[examples->columns[i]] =
        gw_tree_find_gain (&self->sample, i, get_entries (self, i, start));

  if (depth < self->max_depth && fork->error > self->least_error)
    for (guint feature = 0; feature < n_features; feature++)
      gw_tree_seek_split (&self->sample, feature, get_entries (self, feature, start), &split);
  if (split.feature == n_features)
    {
      self->n_settled += fork->n_rows;
      return;
    }

  fork->column = examples->columns[split.feature];
  fork->children = g_ptr_array_new_with_free_func (gw_tree_fork_free);
  if (gw_dataset_get_categories (examples->dataset, fork->column) == NULL)
    branch_by_number (self, fork, get_entries (self, split.feature, start), split);
  else
    branch_by_category (self, fork, get_entries (self, split.feature, start));

  /* Leaves need only their rows. */
  for (guint i = depth + 1 < self->max_depth ? 0 : n_features; i <= n_features; i++)
    if (fork->children->len == 2)
      deal_in_two (self, get_entries (self, i, start), fork->n_rows);
    else
      deal_in_many (self, get_entries (self, i, start), fork);

  for (guint i = 0; i < fork->children->len && !self->is_cancelled; i++)
    {
      GwTreeFork *child = g_ptr_array_index (fork->children, i);

      grow (self, child, start, depth + 1);
      start += child->n_rows;
    }
}

GwTreeFork *
gw_tree_grow (GwTreeExamples *examples, const guint8 *is_taken)
{
  const GwTreeTarget *target = examples->target;
  guint max_depth = examples->options->max_depth;
  g_autoptr (GwTreeFork) top = g_new0 (GwTreeFork, 1);
  g_autofree GwTreeEntry *entries =
      g_new0 (GwTreeEntry, (gsize) (examples->n_features + 1) * examples->n_known);
  g_autofree GwTreeEntry *spare = g_new (GwTreeEntry, examples->n_known);
  g_autofree guint32 *branch_of = g_new (guint32, target->n_rows);
  g_autofree guint *counts = g_new (guint, 3 * (gsize) target->n_classes + 1);
  gsize n_entries = 0;

  for (gsize i = 0; i < (gsize) examples->n_features * examples->n_known; i++)
    {
      entries[n_entries] = examples->entries[i];
      n_entries += is_taken[examples->entries[i].row];
    }
  for (guint row = 0; row < target->n_rows; row++)
    if (is_taken[row])
      entries[n_entries + top->n_rows++] = (GwTreeEntry){ row };
  g_assert (top->n_rows > 0);

  Grower grower = {
    .examples = examples,
    .max_depth = max_depth > 0 ? MIN (max_depth, GW_TREE_MAX_DEPTH) : GW_TREE_MAX_DEPTH,
    .n_rows = top->n_rows,
    .entries = entries,
    .spare = spare,
    .branch_of = branch_of,
    .sample = { examples, 0, counts, counts + target->n_classes,
                counts + 2 * (gsize) target->n_classes },
    .n_unreported = ROWS_BETWEEN_REPORTS,
  };

  grow (&grower, top, 0, 0);
  examples->n_grown++;
  return grower.is_cancelled ? NULL : g_steal_pointer (&top);
}
