/* Sorts each column once, for all the nodes of all the trees of a job. */

#include "gw-tree-model.h"

#include <gridwit/maths.h>
#include <math.h>

#define DIGIT_BITS 11
#define N_DIGITS (1 << DIGIT_BITS)

typedef struct
{
  guint64 key;
  guint32 row;
} Item;

/* Keys are in the order of their numbers, with NaN last. */
static guint64
make_key (double number)
{
  const guint64 sign = G_GUINT64_CONSTANT (1) << 63;
  guint64 bits;

  if (isnan (number))
    return G_MAXUINT64;
  number += 0.0;
  memcpy (&bits, &number, sizeof bits);
  return (bits & sign) != 0 ? ~bits : bits | sign;
}

/* A stable radix sort. Returns whichever of the two arrays holds the result. */
static Item *
sort_items (Item *items, Item *spare, guint n)
{
  guint64 varying = 0;

  for (guint i = 1; i < n; i++)
    varying |= items[i].key ^ items[0].key;

  for (guint shift = 0; shift < 64; shift += DIGIT_BITS)
    {
      if ((varying >> shift) % N_DIGITS == 0)
        continue;

      guint starts[N_DIGITS + 1] = { 0 };
      Item *sorted = spare;

      for (guint i = 0; i < n; i++)
        starts[(items[i].key >> shift) % N_DIGITS + 1]++;
      for (guint digit = 1; digit < N_DIGITS; digit++)
        starts[digit] += starts[digit - 1];
      for (guint i = 0; i < n; i++)
        sorted[starts[(items[i].key >> shift) % N_DIGITS]++] = items[i];
      spare = items;
      items = sorted;
    }
  return items;
}

static void
sort_feature (GwTreeExamples *self, guint feature, Item *room)
{
  const double *values = gw_dataset_get_values (self->dataset, self->columns[feature]);
  gboolean is_number = gw_dataset_get_categories (self->dataset, self->columns[feature]) == NULL;
  GwTreeEntry *entries = self->entries + (gsize) feature * self->n_known;
  guint32 rank = 0;
  guint n = 0;

  for (guint row = 0; row < self->target->n_rows; row++)
    if (!isnan (self->target->values[row]))
      room[n++] = (Item){ make_key (values[row]), row };

  const Item *items = sort_items (room, room + n, n);

  for (guint i = 0; i < n; i++)
    {
      if (items[i].key == G_MAXUINT64)
        rank = GW_TREE_MISSING;
      else if (is_number)
        rank += i > 0 && items[i].key != items[i - 1].key;
      else
        rank = (guint32) values[items[i].row];
      entries[i] = (GwTreeEntry){ items[i].row, rank };
    }
}

static gboolean
choose_features (GwTreeExamples *self, GError **error)
{
  guint n_columns = gw_dataset_get_n_columns (self->dataset);
  g_autofree gboolean *is_left_out = g_new0 (gboolean, n_columns);

  is_left_out[self->target->column] = TRUE;
  for (GStrv name = self->options->ignored; name != NULL && *name != NULL; name++)
    {
      int column = gw_dataset_find_column (self->dataset, *name, error);

      if (column < 0)
        return FALSE;
      is_left_out[column] = TRUE;
    }

  self->columns = g_new (guint, n_columns);
  for (guint column = 0; column < n_columns; column++)
    if (!is_left_out[column])
      self->columns[self->n_features++] = column;
  return TRUE;
}

static void
prepare_classes (GwTreeExamples *self)
{
  const GwTreeTarget *target = self->target;

  self->labels = g_new0 (guint16, target->n_rows);
  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]))
      self->labels[row] = (guint16) target->values[row];

  self->purities = g_new0 (gint64, self->n_known + 1);
  for (guint n = 1; n <= self->n_known; n++)
    self->purities[n] = self->options->criterion == GW_TREE_GINI
                            ? (gint64) n * n
                            : (gint64) round (n * gw_log (n) * GW_TREE_FIXED_POINT);
}

static void
prepare_numbers (GwTreeExamples *self)
{
  const GwTreeTarget *target = self->target;
  double greatest = G_MINDOUBLE;

  for (guint row = 0; row < target->n_rows; row++)
    greatest = fmax (greatest, fabs (target->values[row]));

  /* Dividing by a power of two loses nothing. */
  self->scale = ldexp (1, ilogb (greatest));
  self->numbers = g_new (double, target->n_rows);
  for (guint row = 0; row < target->n_rows; row++)
    self->numbers[row] = target->values[row] / self->scale;
}

GwTreeExamples *
gw_tree_examples_new (const GwDataset *dataset, const GwTreeOptions *options, GError **error)
{
  g_autoptr (GwTreeExamples) self = g_new0 (GwTreeExamples, 1);

  self->dataset = dataset;
  self->options = options;
  self->min_rows = options->unpruned ? 1 : 2;
  self->target = gw_tree_target_new (dataset, options, error);
  if (self->target == NULL || !choose_features (self, error))
    return NULL;

  for (guint row = 0; row < self->target->n_rows; row++)
    self->n_known += !isnan (self->target->values[row]);
  if (self->target->classes != NULL)
    prepare_classes (self);
  else
    prepare_numbers (self);

  g_autofree Item *room = g_new (Item, 2 * (gsize) self->n_known);

  self->entries = g_new (GwTreeEntry, (gsize) self->n_features * self->n_known);
  for (guint feature = 0; feature < self->n_features; feature++)
    sort_feature (self, feature, room);
  return g_steal_pointer (&self);
}

void
gw_tree_examples_free (GwTreeExamples *examples)
{
  gw_tree_target_free (examples->target);
  g_free (examples->columns);
  g_free (examples->entries);
  g_free (examples->labels);
  g_free (examples->purities);
  g_free (examples->numbers);
  g_free (examples->gains);
  g_free (examples);
}
