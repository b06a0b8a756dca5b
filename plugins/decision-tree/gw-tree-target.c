/* The column to predict, and how well predictions match it. */

#include "gw-tree-learn.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Makes a class of each different number, from the least up. */
static void
classify_numbers (GwTreeTarget *target)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]))
      g_array_append_val (sorted, target->values[row]);
  g_array_sort (sorted, compare_numbers);

  double *numbers = &g_array_index (sorted, double, 0);

  for (guint i = 0; i < sorted->len; i++)
    if (i == 0 || numbers[i] != numbers[target->n_classes - 1])
      numbers[target->n_classes++] = numbers[i];

  target->classes = g_new0 (char *, target->n_classes + 1);
  for (guint i = 0; i < target->n_classes; i++)
    target->classes[i] =
        gw_value_to_string (&(GwValue){ GW_TYPE_NUMBER, { .number = numbers[i] } });

  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]))
      {
        const double *found = bsearch (&target->values[row], numbers, target->n_classes,
                                       sizeof (double), compare_numbers);

        target->values[row] = (double) (found - numbers);
      }
}

GwTreeTarget *
gw_tree_target_new (const GwDataset *dataset, const GwTreeOptions *options, GError **error)
{
  int column = gw_dataset_find_column (dataset, options->target, error);

  if (column < 0)
    return NULL;

  g_autoptr (GwTreeTarget) target = g_new0 (GwTreeTarget, 1);
  const double *values = gw_dataset_get_values (dataset, column);
  gboolean is_empty = TRUE;
  gboolean is_binary = TRUE;

  target->column = column;
  target->n_rows = gw_dataset_get_n_rows (dataset);
  target->values = g_memdup2 (values, target->n_rows * sizeof (double));
  target->classes = g_strdupv ((GStrv) gw_dataset_get_categories (dataset, column));
  target->n_classes = gw_dataset_get_n_categories (dataset, column);
  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (values[row]))
      {
        is_empty = FALSE;
        is_binary &= values[row] == 0 || values[row] == 1;
      }

  if (is_empty)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("no row has a value for “%s”"),
                   options->target);
      return NULL;
    }
  if (target->classes == NULL && (is_binary || options->as_classes || options->as_actions))
    classify_numbers (target);
  if (target->n_classes > GW_TREE_MAX_CLASSES)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                   _ ("“%s” has %u different values, and a tree tells at most %d classes apart"),
                   options->target, target->n_classes, GW_TREE_MAX_CLASSES);
      return NULL;
    }
  return g_steal_pointer (&target);
}

void
gw_tree_target_free (GwTreeTarget *target)
{
  if (target == NULL)
    return;
  g_strfreev (target->classes);
  g_free (target->values);
  g_free (target);
}

/* A row with no prediction counts as if the mean were given. */
static double
get_r_squared (const GwTreeTarget *target, const double *predictions)
{
  double scale = G_MINDOUBLE;
  double mean = 0;
  double spread = 0;
  double error = 0;
  guint n = 0;

  for (guint row = 0; row < target->n_rows; row++)
    scale = fmax (scale, fabs (target->values[row]));
  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]))
      mean += (target->values[row] / scale - mean) / ++n;

  for (guint row = 0; row < target->n_rows; row++)
    if (!isnan (target->values[row]))
      {
        double value = target->values[row] / scale;
        double miss = value - (isnan (predictions[row]) ? mean : predictions[row] / scale);

        spread += (value - mean) * (value - mean);
        error += miss * miss;
      }
  return spread > 0 ? 1 - error / spread : error == 0;
}

double
gw_tree_target_score (const GwTreeTarget *target, const double *predictions)
{
  guint n_known = 0;
  guint n_right = 0;

  if (target->classes == NULL)
    return get_r_squared (target, predictions);

  for (guint row = 0; row < target->n_rows; row++)
    {
      n_known += !isnan (target->values[row]);
      n_right += target->values[row] == predictions[row];
    }
  return (double) n_right / n_known;
}
