/* The columns to predict from, as inputs of a like size. */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>
#include <gridwit/columns.h>
#include <math.h>

/* Squares of greater numbers could not be summed. */
#define MAX_NUMBER 1e100
#define MIN_DEVIATION 1e-100

GwTrainSpread
gw_train_find_spread (const double *values, const guint *rows, guint n_rows, double ceiling)
{
  GwTrainSpread spread = { 0 };
  double squares = 0;
  guint n = 0;

  for (guint i = 0; i < n_rows; i++)
    {
      double value = MIN (ceiling, values[rows[i]]);
      double from_mean = value - spread.mean;

      if (isnan (value))
        continue;
      spread.least = n == 0 ? value : MIN (value, spread.least);
      spread.greatest = n == 0 ? value : MAX (value, spread.greatest);
      spread.mean += from_mean / ++n;
      squares += from_mean * (value - spread.mean);
    }
  spread.deviation = n > 0 ? sqrt (squares / n) : 0;
  return spread;
}

gboolean
gw_train_check_spread (const GwTrainSpread *spread,
                       const GwDataset *dataset,
                       guint column,
                       GError **error)
{
  if (spread->least >= -MAX_NUMBER && spread->greatest <= MAX_NUMBER)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
               _ ("“%s” has a number beyond %g, which is too large to train on"),
               gw_dataset_get_name (dataset, column), MAX_NUMBER);
  return FALSE;
}

/* Beside a recording's infinity, all other numbers would look alike. So it counts as a number that
 * is half their range above them. */
static double
find_ceiling (const double *values, guint n_rows)
{
  gboolean has_infinity = FALSE;
  double least = INFINITY;
  double greatest = -INFINITY;

  for (guint row = 0; row < n_rows; row++)
    if (values[row] == GW_TRAIN_RECORDED_INFINITY)
      has_infinity = TRUE;
    else if (!isnan (values[row]))
      {
        least = MIN (values[row], least);
        greatest = MAX (values[row], greatest);
      }
  if (!has_infinity || isinf (greatest) ||
      MAX (greatest, -least) > GW_TRAIN_RECORDED_INFINITY / 100)
    return INFINITY;
  return floor (greatest + (greatest - least) / 2) + 1;
}

static gboolean
add_number (const GwTrainCoding *coding, guint place, GArray *inputs, GError **error)
{
  const double *values = gw_dataset_get_values (coding->dataset, coding->columns[place]);
  double ceiling = find_ceiling (values, gw_dataset_get_n_rows (coding->dataset));
  GwTrainSpread spread = gw_train_find_spread (values, coding->rows, coding->n_trained, ceiling);
  GwTrainInput input = { place, -1, ceiling, spread.mean, 1, spread.deviation < MIN_DEVIATION };
  gboolean is_flag = TRUE;

  for (guint i = 0; i < coding->n_trained && is_flag; i++)
    is_flag = values[coding->rows[i]] == 0 || values[coding->rows[i]] == 1;

  /* Dividing by its deviation would make a rare flag drown the other inputs. */
  if (!input.is_constant && !is_flag)
    input.scale = 1 / spread.deviation;
  if (!input.is_constant && is_flag)
    input.offset = spread.mean > 0.5;
  g_array_append_val (inputs, input);
  return gw_train_check_spread (&spread, coding->dataset, coding->columns[place], error);
}

static void
add_categories (const GwTrainCoding *coding, guint place, GArray *inputs)
{
  guint column = coding->columns[place];
  const double *values = gw_dataset_get_values (coding->dataset, column);
  guint n_categories = gw_dataset_get_n_categories (coding->dataset, column);
  gboolean has_truths = n_categories == 2 && gw_dataset_has_truths (coding->dataset, column);
  g_autofree guint *counts = g_new0 (guint, n_categories + 1);

  for (guint i = 0; i < coding->n_trained; i++)
    if (!isnan (values[coding->rows[i]]))
      counts[(guint) values[coding->rows[i]]]++;

  for (guint i = 0; i < n_categories; i++)
    {
      gboolean is_constant = counts[i] == 0 || counts[i] == coding->n_trained;
      GwTrainInput input = { place, (int) i,    INFINITY, counts[i] == coding->n_trained,
                             1,     is_constant };
      gboolean is_wanted = TRUE;

      if (has_truths)
        gw_parse_boolean (gw_dataset_get_categories (coding->dataset, column)[i], &is_wanted);
      if (is_wanted)
        g_array_append_val (inputs, input);
    }
}

static gboolean
find_columns (GwTrainCoding *coding, GStrv ignored, GError **error)
{
  guint n_columns = gw_dataset_get_n_columns (coding->dataset);
  g_autofree gboolean *is_left_out = g_new0 (gboolean, n_columns);

  for (guint i = 0; i < coding->n_targets; i++)
    is_left_out[coding->targets[i].column] = TRUE;
  for (; ignored != NULL && *ignored != NULL; ignored++)
    {
      int column = gw_dataset_find_column (coding->dataset, *ignored, error);

      if (column < 0)
        return FALSE;
      is_left_out[column] = TRUE;
    }

  coding->columns = g_new0 (guint, n_columns);
  for (guint column = 0; column < n_columns; column++)
    if (!is_left_out[column])
      coding->columns[coding->n_columns++] = column;
  if (coding->n_columns == 0)
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("no column is left to predict from"));
  return coding->n_columns > 0;
}

static gboolean
check_size (const GwTrainCoding *coding, GError **error)
{
  guint widest = coding->columns[0];

  for (guint i = 1; i < coding->n_columns; i++)
    if (gw_dataset_get_n_categories (coding->dataset, coding->columns[i]) >
        gw_dataset_get_n_categories (coding->dataset, widest))
      widest = coding->columns[i];

  guint n_texts = gw_dataset_get_n_categories (coding->dataset, widest);

  if (coding->n_inputs > GW_NET_MAX_UNITS && n_texts > coding->n_inputs / 10)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("each of the %u texts under “%s” needs an input, and a network has at most "
                    "%d; leave that column out"),
                 n_texts, gw_dataset_get_name (coding->dataset, widest), GW_NET_MAX_UNITS);
  else if (coding->n_inputs > GW_NET_MAX_UNITS)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("the columns need %u inputs, and a network has at most %d"), coding->n_inputs,
                 GW_NET_MAX_UNITS);
  else if ((guint64) coding->n_inputs * (coding->n_trained + coding->n_held_back) >
           GW_TRAIN_MAX_CELLS)
    g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                 _ ("%u rows of %u inputs are too many; rows times inputs may be at most %d"),
                 coding->n_trained + coding->n_held_back, coding->n_inputs, GW_TRAIN_MAX_CELLS);
  else
    return TRUE;
  return FALSE;
}

gboolean
gw_train_find_inputs (GwTrainCoding *coding, const GwTrainOptions *options, GError **error)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (GwTrainInput));

  if (!find_columns (coding, options->ignored, error))
    return FALSE;
  for (guint place = 0; place < coding->n_columns; place++)
    if (gw_dataset_get_n_categories (coding->dataset, coding->columns[place]) > 0)
      add_categories (coding, place, inputs);
    else if (!add_number (coding, place, inputs, error))
      return FALSE;

  coding->n_inputs = inputs->len;
  coding->inputs = g_array_steal (inputs, NULL);
  return check_size (coding, error);
}

float
gw_train_input_read (const GwTrainInput *input, double cell)
{
  return gw_net_input_scale (&(GwNetInput){ .offset = input->offset, .scale = input->scale },
                             input->category >= 0 ? cell == input->category
                                                  : MIN (input->ceiling, cell));
}

void
gw_train_read_inputs (const GwTrainCoding *coding, const GwDataset *table, guint row, float *inputs)
{
  for (guint i = 0; i < coding->n_inputs; i++)
    inputs[i] = gw_train_input_read (
        &coding->inputs[i],
        gw_dataset_get_values (table, coding->columns[coding->inputs[i].place])[row]);
}
