/* A model's answers, and how good they are. */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static guint
find_highest (const float *units, guint n)
{
  guint highest = 0;

  for (guint i = 1; i < n; i++)
    if (units[i] > units[highest])
      highest = i;
  return highest;
}

/* For each unit, a number in the table's terms or a likelihood. */
static void
read_units (const GwTrainCoding *coding, const float *units, double *values)
{
  for (guint i = 0; i < coding->n_targets; i++)
    {
      const GwTrainTarget *target = &coding->targets[i];
      guint first = target->first_unit;

      if (target->kind == GW_TRAIN_CLASS)
        gw_train_softmax (units + first, target->n_units, values + first);
      else
        values[first] = units[first] * target->scale + target->offset;
    }
}

/* For a class or a bit. */
static guint
choose (const GwTrainTarget *target, const float *units)
{
  return target->kind == GW_TRAIN_BIT ? units[target->first_unit] > 0.5f
                                      : find_highest (units + target->first_unit, target->n_units);
}

static guint
choose_answer (const GwTrainCoding *coding, const float *units)
{
  return coding->is_one_hot ? find_highest (units, coding->n_units)
                            : choose (&coding->targets[0], units);
}

double
gw_train_model_predict (const GwTrainModel *model, const double *cells, double *confidence)
{
  const GwTrainCoding *coding = model->coding;
  g_autoptr (GwNetPass) pass = gw_net_pass_new (model->net);
  g_autofree double *values = g_new0 (double, coding->n_units);

  for (guint i = 0; i < coding->n_inputs; i++)
    pass->values[0][i] = gw_train_input_read (&coding->inputs[i], cells[coding->inputs[i].place]);

  const float *units = gw_net_pass_run (pass);
  guint answer = choose_answer (coding, units);

  read_units (coding, units, values);
  if (confidence != NULL && coding->classes == NULL)
    *confidence = 1;
  else if (confidence != NULL && coding->n_units == 1)
    *confidence = MAX (values[0], 1 - values[0]);
  else if (confidence != NULL)
    *confidence = values[answer];

  if (coding->classes == NULL && coding->targets[0].kind == GW_TRAIN_NUMBER)
    return values[0];
  return answer;
}

/* Sums over rows, for one unit. */
typedef struct
{
  double mean; /* of what it should give */
  double spread;
  double error;
} Tally;

static void
tally_row (const GwTrainTarget *target, double truth, const double *values, guint n, Tally *tallies)
{
  for (guint i = 0; i < target->n_units; i++)
    {
      Tally *tally = &tallies[target->first_unit + i];
      double wanted = target->kind == GW_TRAIN_CLASS ? truth == i : truth;
      double miss = values[target->first_unit + i] - wanted;
      double from_mean = wanted - tally->mean;

      tally->mean += from_mean / n;
      tally->spread += from_mean * (wanted - tally->mean);
      tally->error += miss * miss;
    }
}

static void
sum_up (const GwTrainCoding *coding, const Tally *tallies, guint n_right, GwTrainScore *score)
{
  double r_squared = 0;
  double all_error = 0;

  for (guint i = 0; i < coding->n_targets; i++)
    {
      const GwTrainTarget *target = &coding->targets[i];
      double spread = 0;
      double error = 0;

      for (guint k = 0; k < target->n_units; k++)
        {
          spread += tallies[target->first_unit + k].spread;
          error += tallies[target->first_unit + k].error;
        }
      r_squared += spread > 0 ? 1 - error / spread : error == 0;
      all_error += error;
    }
  score->score =
      score->is_accuracy ? (double) n_right / score->n_rows : r_squared / coding->n_targets;
  score->mse = all_error / score->n_rows / coding->n_units;
}

static GwTrainScore *
score_rows (const GwTrainModel *model, const GwDataset *table, const guint *rows, guint n_rows)
{
  const GwTrainCoding *coding = model->coding;
  g_autoptr (GwNetPass) pass = gw_net_pass_new (model->net);
  g_autofree double *values = g_new0 (double, coding->n_units);
  g_autofree Tally *tallies = g_new0 (Tally, coding->n_units);
  guint n_classes = coding->classes != NULL ? g_strv_length (coding->classes) : 0;
  GwTrainScore *score = g_new (GwTrainScore, 1);
  guint n_right = 0;

  *score = (GwTrainScore){ n_rows,    !coding->has_numbers,
                           NAN,       NAN,
                           n_classes, g_new0 (guint, (gsize) n_classes * n_classes) };
  for (guint k = 0; k < n_rows; k++)
    {
      gw_train_read_inputs (coding, table, rows[k], pass->values[0]);

      const float *units = gw_net_pass_run (pass);
      gboolean is_right = TRUE;

      read_units (coding, units, values);
      for (guint i = 0; i < coding->n_targets; i++)
        {
          double truth = gw_train_target_read (&coding->targets[i], table, rows[k]);

          tally_row (&coding->targets[i], truth, values, k + 1, tallies);
          is_right &= truth == choose (&coding->targets[i], units);
        }
      if (n_classes > 0)
        {
          double truth = gw_train_read_answer (coding, table, rows[k]);
          guint answer = choose_answer (coding, units);

          is_right = truth == answer;
          if (truth >= 0 && truth < n_classes && truth == floor (truth))
            score->confusion[(guint) truth * n_classes + answer]++;
        }
      n_right += is_right;
    }
  if (n_rows > 0)
    sum_up (coding, tallies, n_right, score);
  return score;
}

GwTrainScore *
gw_train_model_score (const GwTrainModel *model, GwTrainRows rows)
{
  const GwTrainCoding *coding = model->coding;

  if (rows == GW_TRAIN_ROWS_TRAINED)
    return score_rows (model, coding->dataset, coding->rows, coding->n_trained);
  return score_rows (model, coding->dataset, coding->rows + coding->n_trained, coding->n_held_back);
}

/* Past the last if there is none. As within a table, letter case does not count. */
static guint
find_category (GHashTable *indices, const char *text, guint n_categories)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  gpointer index;

  return g_hash_table_lookup_extended (indices, folded, NULL, &index) ? GPOINTER_TO_UINT (index)
                                                                      : n_categories;
}

/* Fills `values` from the test table's column of the same name, in the dataset's terms. */
static gboolean
align_column (
    const GwDataset *dataset, guint column, const GwDataset *test, double *values, GError **error)
{
  const char *name = gw_dataset_get_name (dataset, column);
  int found = gw_dataset_find_column (test, name, error);

  if (found < 0)
    return FALSE;

  const char *const *known = gw_dataset_get_categories (dataset, column);
  const char *const *texts = gw_dataset_get_categories (test, found);
  const double *cells = gw_dataset_get_values (test, found);
  guint n_known = gw_dataset_get_n_categories (dataset, column);
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (known == NULL && texts != NULL)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                   _ ("“%s” holds texts here, but numbers in the table that was trained on"), name);
      return FALSE;
    }
  for (guint i = 0; known != NULL && i < n_known; i++)
    g_hash_table_insert (indices, g_utf8_casefold (known[i], -1), GUINT_TO_POINTER (i));
  for (guint row = 0; row < gw_dataset_get_n_rows (test); row++)
    if (known == NULL || isnan (cells[row]))
      values[row] = cells[row];
    else
      values[row] = find_category (indices,
                                   texts != NULL ? texts[(guint) cells[row]]
                                                 : gw_format_number (digits, cells[row]),
                                   n_known);
  return TRUE;
}

static GwDataset *
align (const GwTrainCoding *coding, const GwDataset *test, GError **error)
{
  g_autoptr (GwDataset) table = gw_dataset_new (gw_dataset_get_n_rows (test));
  guint place = 0;

  for (guint column = 0; column < gw_dataset_get_n_columns (coding->dataset); column++)
    {
      double *values = gw_dataset_add_column (table, "", NULL);
      gboolean is_used = place < coding->n_columns && coding->columns[place] == column;

      place += is_used;
      for (guint i = 0; i < coding->n_targets; i++)
        is_used |= coding->targets[i].column == column;
      if (is_used && !align_column (coding->dataset, column, test, values, error))
        return NULL;
    }
  return g_steal_pointer (&table);
}

GwTrainScore *
gw_train_model_test (const GwTrainModel *model, const GwDataset *test, GError **error)
{
  g_autoptr (GwDataset) table = align (model->coding, test, error);
  g_autofree guint *rows = g_new (guint, gw_dataset_get_n_rows (test));
  guint n_rows = 0;

  if (table == NULL)
    return NULL;
  for (guint row = 0; row < gw_dataset_get_n_rows (table); row++)
    if (gw_train_has_targets (model->coding, table, row))
      rows[n_rows++] = row;
  if (n_rows > 0)
    return score_rows (model, table, rows, n_rows);
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("no row has a value for every target"));
  return NULL;
}

void
gw_train_score_free (GwTrainScore *score)
{
  if (score == NULL)
    return;
  g_free (score->confusion);
  g_free (score);
}
