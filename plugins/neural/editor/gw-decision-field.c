#include "gw-decision-field.h"

#include <math.h>

#define MAX_ROWS 600
#define MARGIN 0.06
#define LARGEST 1e300

double
gw_field_range_get_value (const GwFieldRange *range, int cell)
{
  double value = range->low + (range->high - range->low) * (cell + 0.5) / GW_FIELD_SIDE;

  return range->categories != NULL ? floor (value + 0.5) : value;
}

double
gw_field_range_get_share (const GwFieldRange *range, double value)
{
  return fmin (fmax ((value - range->low) / (range->high - range->low), 0), 1);
}

char *
gw_field_range_write (const GwFieldRange *range, double value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (range->categories != NULL && value >= 0 && value < g_strv_length (range->categories))
    return g_strdup (range->categories[(guint) value]);
  return g_strdup (g_ascii_formatd (number, sizeof number, "%.6g", value));
}

static GwFieldRange
make_range (const char *name, const char *const *categories)
{
  return (GwFieldRange){ g_strdup (name), g_strdupv ((GStrv) categories), LARGEST, -LARGEST };
}

static void
widen (GwFieldRange *range, double value)
{
  range->low = fmax (fmin (range->low, value), -LARGEST);
  range->high = fmin (fmax (range->high, value), LARGEST);
}

static void
finish_range (GwFieldRange *range, double margin)
{
  if (range->categories != NULL)
    {
      range->low = -0.5;
      range->high = g_strv_length (range->categories) - 0.5;
      return;
    }
  if (range->low > range->high)
    range->low = range->high = 0;
  margin = range->low < range->high ? margin * (range->high - range->low)
                                    : fmax (fabs (range->low) / 10, 1);
  range->low -= margin;
  range->high += margin;
}

static void
take_rows (GwDecisionField *field,
           const GwTrainModel *model,
           const GwDataset *dataset,
           const guint *columns,
           gboolean is_recorded)
{
  const double *xs = gw_dataset_get_values (dataset, columns[0]);
  const double *ys = gw_dataset_get_values (dataset, columns[1]);
  guint n_rows = gw_dataset_get_n_rows (dataset);

  for (guint i = 0; i < n_rows; i++)
    {
      GwFieldRow row = { xs[i], ys[i], gw_train_model_get_answer (model, i) };
      /* Steps of the golden ratio fall in with no pattern in the rows, as every nth row would. */
      guint32 lot = i * 2654435769U;

      if (isnan (row.x) || isnan (row.y) || isnan (row.answer))
        continue;
      /* What stands for infinity is drawn at the edge. */
      if (!is_recorded || fabs (row.x) != GW_TRAIN_RECORDED_INFINITY)
        widen (&field->across, row.x);
      if (!is_recorded || fabs (row.y) != GW_TRAIN_RECORDED_INFINITY)
        widen (&field->up, row.y);
      widen (&field->answer, row.answer);
      if (((guint64) lot * n_rows >> 32) < MAX_ROWS)
        g_array_append_val (field->rows, row);
    }
  finish_range (&field->across, MARGIN);
  finish_range (&field->up, MARGIN);
  finish_range (&field->answer, 0);
}

GwDecisionField *
gw_decision_field_new (const GwTrainModel *model,
                       const GwDataset *dataset,
                       const GwTrainOptions *options)
{
  g_autoptr (GwDecisionField) field = NULL;
  guint n_columns;
  const guint *columns = gw_train_model_get_columns (model, &n_columns);

  if (n_columns != 2)
    return NULL;

  field = g_new0 (GwDecisionField, 1);
  field->across = make_range (gw_dataset_get_name (dataset, columns[0]),
                              gw_dataset_get_categories (dataset, columns[0]));
  field->up = make_range (gw_dataset_get_name (dataset, columns[1]),
                          gw_dataset_get_categories (dataset, columns[1]));
  field->answer = make_range (options->targets[0], gw_train_model_get_classes (model));
  field->rows = g_array_new (FALSE, FALSE, sizeof (GwFieldRow));
  take_rows (field, model, dataset, columns, options->as_actions);

  for (int y = 0; y < GW_FIELD_SIDE; y++)
    {
      if (g_cancellable_is_cancelled (options->cancellable))
        return NULL;
      for (int x = 0; x < GW_FIELD_SIDE; x++)
        {
          double cells[] = { gw_field_range_get_value (&field->across, x),
                             gw_field_range_get_value (&field->up, GW_FIELD_SIDE - 1 - y) };

          field->answers[y][x] = gw_train_model_predict (model, cells, &field->confidences[y][x]);
        }
    }
  return g_steal_pointer (&field);
}

static void
clear_range (GwFieldRange *range)
{
  g_free (range->name);
  g_strfreev (range->categories);
}

void
gw_decision_field_free (GwDecisionField *field)
{
  clear_range (&field->across);
  clear_range (&field->up);
  clear_range (&field->answer);
  g_array_unref (field->rows);
  g_free (field);
}
