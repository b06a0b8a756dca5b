/* The columns to predict: which are classes and which numbers, and what their units should give. */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
is_binary (const GwDataset *dataset, guint column)
{
  const double *values = gw_dataset_get_values (dataset, column);

  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    if (!isnan (values[row]) && values[row] != 0 && values[row] != 1)
      return FALSE;
  return gw_dataset_get_categories (dataset, column) == NULL;
}

/* Makes a class of each different number. */
static void
list_numbers (GwTrainTarget *target, const GwDataset *dataset)
{
  const double *values = gw_dataset_get_values (dataset, target->column);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  guint n = 0;

  target->numbers = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint row = 0; row < gw_dataset_get_n_rows (dataset); row++)
    if (!isnan (values[row]))
      g_array_append_val (target->numbers, values[row]);
  g_array_sort (target->numbers, compare_numbers);

  double *numbers = &g_array_index (target->numbers, double, 0);

  for (guint i = 0; i < target->numbers->len; i++)
    if (i == 0 || numbers[i] != numbers[n - 1])
      numbers[n++] = numbers[i];
  target->classes = g_new0 (char *, n + 1);
  for (guint i = 0; i < n; i++)
    target->classes[i] = g_strdup (gw_format_number (digits, numbers[i] + 0.0));
  g_array_set_size (target->numbers, n);
}

static gboolean
list_classes (GwTrainTarget *target, const GwDataset *dataset, GError **error)
{
  target->classes = g_strdupv ((GStrv) gw_dataset_get_categories (dataset, target->column));
  if (target->classes == NULL)
    list_numbers (target, dataset);
  target->n_units = g_strv_length (target->classes);
  if (target->n_units <= GW_TRAIN_MAX_CLASSES)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
               _ ("“%s” has %u different values, and a network tells at most %d classes apart"),
               gw_dataset_get_name (dataset, target->column), target->n_units,
               GW_TRAIN_MAX_CLASSES);
  return FALSE;
}

static gboolean
find_columns (GwTrainCoding *coding, GStrv names, GError **error)
{
  coding->targets = g_new0 (GwTrainTarget, names != NULL ? g_strv_length (names) : 0);
  for (; names != NULL && *names != NULL; names++)
    {
      int column = gw_dataset_find_column (coding->dataset, *names, error);
      guint same = 0;

      if (column < 0)
        return FALSE;
      while (same < coding->n_targets && coding->targets[same].column != (guint) column)
        same++;
      if (same == coding->n_targets)
        coding->targets[coding->n_targets++] =
            (GwTrainTarget){ .column = column, .n_units = 1, .scale = 1 };
    }

  if (coding->n_targets == 0)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("choose a column to predict"));
  else if (coding->as_actions && coding->n_targets > 1)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("only one column can hold the actions"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
find_rows (GwTrainCoding *coding, GError **error)
{
  coding->rows = g_new0 (guint, gw_dataset_get_n_rows (coding->dataset));
  for (guint row = 0; row < gw_dataset_get_n_rows (coding->dataset); row++)
    if (gw_train_has_targets (coding, coding->dataset, row))
      coding->rows[coding->n_trained++] = row;

  if (coding->n_trained > 0)
    return TRUE;
  if (coding->n_targets > 1)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("no row has a value for every target"));
  else
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("no row has a value for “%s”"),
                 gw_dataset_get_name (coding->dataset, coding->targets[0].column));
  return FALSE;
}

/* A column of 0 and 1 is taken as the others are, since the last layer has one activation. */
static void
choose_kinds (GwTrainCoding *coding, gboolean as_classes)
{
  GwTrainKind of_binary = GW_TRAIN_BIT;

  for (guint i = 0; i < coding->n_targets; i++)
    {
      GwTrainTarget *target = &coding->targets[i];
      gboolean is_text = gw_dataset_get_categories (coding->dataset, target->column) != NULL;

      if (is_text || as_classes)
        target->kind = GW_TRAIN_CLASS;
      else
        target->kind = is_binary (coding->dataset, target->column) ? GW_TRAIN_BIT : GW_TRAIN_NUMBER;
      if (target->kind != GW_TRAIN_BIT && of_binary != GW_TRAIN_CLASS)
        of_binary = target->kind;
    }
  for (guint i = 0; i < coding->n_targets; i++)
    if (coding->targets[i].kind == GW_TRAIN_BIT)
      coding->targets[i].kind = of_binary;
}

static gboolean
is_one_hot (const GwTrainCoding *coding)
{
  if (coding->n_targets == 1 || coding->targets[0].kind != GW_TRAIN_BIT)
    return FALSE;
  for (guint k = 0; k < coding->n_trained; k++)
    {
      double sum = 0;

      for (guint i = 0; i < coding->n_targets; i++)
        sum += gw_train_target_read (&coding->targets[i], coding->dataset, coding->rows[k]);
      if (sum != 1)
        return FALSE;
    }
  return TRUE;
}

/* Whether all of its numbers lie from 0 to 1, and fill a good part of that. */
static gboolean
is_share (const GwTrainCoding *coding, const GwTrainTarget *target)
{
  GwTrainSpread spread =
      gw_train_find_spread (gw_dataset_get_values (coding->dataset, target->column), coding->rows,
                            coding->n_trained, INFINITY);

  return target->kind != GW_TRAIN_CLASS && spread.least >= 0 && spread.greatest <= 1 &&
         (target->kind == GW_TRAIN_BIT || spread.greatest - spread.least >= 0.5);
}

static gboolean
scale_number (const GwTrainCoding *coding, GwTrainTarget *target, GError **error)
{
  GwTrainSpread spread =
      gw_train_find_spread (gw_dataset_get_values (coding->dataset, target->column), coding->rows,
                            coding->n_trained, INFINITY);

  target->offset = spread.mean;
  target->scale = spread.deviation;
  return gw_train_check_spread (&spread, coding->dataset, target->column, error);
}

static GStrv
name_answers (const GwTrainCoding *coding)
{
  static const char *const bits[] = { "0", "1", NULL };

  if (coding->is_one_hot)
    {
      GStrv names = g_new0 (char *, coding->n_targets + 1);

      for (guint i = 0; i < coding->n_targets; i++)
        names[i] = g_strdup (gw_dataset_get_name (coding->dataset, coding->targets[i].column));
      return names;
    }
  if (coding->n_targets > 1)
    return NULL;
  return g_strdupv (coding->targets[0].kind == GW_TRAIN_BIT ? (GStrv) bits
                                                            : coding->targets[0].classes);
}

gboolean
gw_train_find_targets (GwTrainCoding *coding, const GwTrainOptions *options, GError **error)
{
  if (!find_columns (coding, options->targets, error) || !find_rows (coding, error))
    return FALSE;

  choose_kinds (coding, options->as_classes || options->as_actions);
  coding->is_bounded = TRUE;
  for (guint i = 0; i < coding->n_targets; i++)
    coding->is_bounded &= is_share (coding, &coding->targets[i]);

  for (guint i = 0; i < coding->n_targets; i++)
    {
      GwTrainTarget *target = &coding->targets[i];

      if (target->kind == GW_TRAIN_CLASS && !list_classes (target, coding->dataset, error))
        return FALSE;
      if (target->kind == GW_TRAIN_NUMBER && !coding->is_bounded &&
          !scale_number (coding, target, error))
        return FALSE;
      target->first_unit = coding->n_units;
      coding->n_units += target->n_units;
      coding->has_numbers |= target->kind == GW_TRAIN_NUMBER;
    }
  coding->is_one_hot = is_one_hot (coding);
  coding->classes = name_answers (coding);
  return TRUE;
}

gboolean
gw_train_has_targets (const GwTrainCoding *coding, const GwDataset *table, guint row)
{
  for (guint i = 0; i < coding->n_targets; i++)
    if (isnan (gw_dataset_get_values (table, coding->targets[i].column)[row]))
      return FALSE;
  return TRUE;
}

double
gw_train_target_read (const GwTrainTarget *target, const GwDataset *table, guint row)
{
  double cell = gw_dataset_get_values (table, target->column)[row];
  guint index;

  if (target->numbers == NULL)
    return cell;
  return g_array_binary_search (target->numbers, &cell, compare_numbers, &index) ? index
                                                                                 : target->n_units;
}

double
gw_train_read_answer (const GwTrainCoding *coding, const GwDataset *table, guint row)
{
  guint hot = 0;

  if (!gw_train_has_targets (coding, table, row))
    return NAN;
  if (!coding->is_one_hot)
    return gw_train_target_read (&coding->targets[0], table, row);
  while (hot < coding->n_targets && gw_train_target_read (&coding->targets[hot], table, row) != 1)
    hot++;
  return hot;
}

void
gw_train_read_goals (const GwTrainCoding *coding, guint row, float *goals)
{
  for (guint i = 0; i < coding->n_targets; i++)
    {
      const GwTrainTarget *target = &coding->targets[i];
      double value = gw_train_target_read (target, coding->dataset, row);

      goals[i] = target->scale > 0 ? (float) ((value - target->offset) / target->scale) : 0;
    }
}
