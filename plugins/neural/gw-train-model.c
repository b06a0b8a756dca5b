/* A network that is shaped for a table, and the rows that it may learn from. */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A smaller table needs all its rows, and the few held back would say little. */
#define MIN_ROWS_TO_HOLD_BACK 200
#define USUAL_VALIDATION 0.15

void
gw_train_shuffle (guint *rows, guint n_rows, GwRandom *random)
{
  for (guint i = n_rows; i > 1; i--)
    {
      guint other = gw_random_below (random, i);
      guint row = rows[other];

      rows[other] = rows[i - 1];
      rows[i - 1] = row;
    }
}

/* Holds back the same share of each class, but never a class's first row. */
static void
hold_back (GwTrainCoding *coding, double share, guint64 seed)
{
  guint n_rows = coding->n_trained;
  guint n_classes = coding->classes != NULL ? g_strv_length (coding->classes) : 1;
  g_autofree guint *rows = g_memdup2 (coding->rows, n_rows * sizeof (guint));
  g_autofree guint *counts = g_new0 (guint, n_classes);
  GwRandom random;

  if (share < 0)
    share = n_rows >= MIN_ROWS_TO_HOLD_BACK ? USUAL_VALIDATION : 0;
  gw_random_init (&random, seed, GW_TRAIN_STREAM_SPLIT);
  gw_train_shuffle (rows, n_rows, &random);

  coding->n_trained = 0;
  for (guint i = 0; i < n_rows; i++)
    {
      guint class = coding->classes != NULL
                        ? (guint) gw_train_read_answer (coding, coding->dataset, rows[i])
                        : 0;
      guint n_before = counts[class]++;

      if (floor ((n_before + 1) * share) > floor (n_before * share))
        coding->rows[n_rows - ++coding->n_held_back] = rows[i];
      else
        coding->rows[coding->n_trained++] = rows[i];
    }
}

static GwTrainCoding *
coding_new (const GwDataset *dataset, const GwTrainOptions *options, GError **error)
{
  g_autoptr (GwTrainCoding) coding = g_atomic_rc_box_new0 (GwTrainCoding);

  coding->dataset = dataset;
  coding->as_actions = options->as_actions;
  if (!gw_train_find_targets (coding, options, error))
    return NULL;
  hold_back (coding, MIN (options->validation, GW_TRAIN_MAX_VALIDATION), options->seed);
  return gw_train_find_inputs (coding, options, error) ? g_steal_pointer (&coding) : NULL;
}

static void
clear_coding (gpointer data)
{
  GwTrainCoding *coding = data;

  for (guint i = 0; i < coding->n_targets; i++)
    {
      g_strfreev (coding->targets[i].classes);
      g_clear_pointer (&coding->targets[i].numbers, g_array_unref);
    }
  g_free (coding->targets);
  g_strfreev (coding->classes);
  g_free (coding->rows);
  g_free (coding->columns);
  g_free (coding->inputs);
}

void
gw_train_coding_unref (GwTrainCoding *coding)
{
  g_atomic_rc_box_release_full (coding, clear_coding);
}

static gboolean
check_shape (const GwTrainCoding *coding, const GwTrainOptions *options, GError **error)
{
  guint64 n_weights = 0;
  guint before = coding->n_inputs;

  for (guint i = 0; i <= options->n_hidden; i++)
    {
      guint size = i < options->n_hidden ? options->hidden[i].size : coding->n_units;

      if (size == 0 || size > GW_NET_MAX_UNITS)
        {
          g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                       _ ("a layer would have %u units, and must have from 1 to %d"), size,
                       GW_NET_MAX_UNITS);
          return FALSE;
        }
      n_weights += ((guint64) before + 1) * size;
      before = size;
    }
  if (n_weights <= GW_NET_MAX_WEIGHTS)
    return TRUE;
  g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
               _ ("a network has at most %d weights; make its layers smaller"), GW_NET_MAX_WEIGHTS);
  return FALSE;
}

static GwNetActivation
find_activation (const char *name)
{
  for (guint i = 0; name != NULL && gw_net_activation_choices[i].value != NULL; i++)
    if (g_str_equal (gw_net_activation_choices[i].value, name))
      return i;
  return GW_NET_TANH;
}

static GwNet *
make_net (const GwTrainCoding *coding, const GwTrainOptions *options)
{
  GwNet *net = gw_net_new ();

  for (guint i = 0; i < coding->n_inputs; i++)
    gw_net_add_input (net, "", "");
  for (guint i = 0; i < coding->n_units; i++)
    gw_net_add_output (net, GW_NET_NUMBER, "", NULL);
  for (guint i = 0; i < options->n_hidden; i++)
    gw_net_add_layer (net, options->hidden[i].size,
                      find_activation (options->hidden[i].activation));
  gw_net_add_layer (net, coding->n_units, coding->is_bounded ? GW_NET_SIGMOID : GW_NET_LINEAR);
  gw_net_randomize (net, options->seed);

  /* Training cannot move these weights, so they must not sway the net if the input changes later.
   */
  for (guint i = 0; i < coding->n_inputs; i++)
    if (coding->inputs[i].is_constant)
      memset (&GW_NET_WEIGHT (&net->layers[0], i, 0), 0, net->layers[0].stride * sizeof (float));
  return net;
}

GwTrainModel *
gw_train_model_new (const GwDataset *dataset, const GwTrainOptions *options, GError **error)
{
  g_autoptr (GwTrainCoding) coding = coding_new (dataset, options, error);

  if (coding == NULL || !check_shape (coding, options, error))
    return NULL;

  GwTrainModel *model = g_new0 (GwTrainModel, 1);

  model->net = make_net (coding, options);
  model->coding = g_steal_pointer (&coding);
  return model;
}

GwTrainModel *
gw_train_model_copy (const GwTrainModel *model)
{
  GwTrainModel *copy = g_new (GwTrainModel, 1);

  *copy = (GwTrainModel){ g_atomic_rc_box_acquire (model->coding), gw_net_copy (model->net),
                          model->epoch };
  return copy;
}

void
gw_train_model_free (GwTrainModel *model)
{
  if (model == NULL)
    return;
  gw_train_coding_unref (model->coding);
  gw_net_free (model->net);
  g_free (model);
}

guint
gw_train_model_get_epoch (const GwTrainModel *model)
{
  return model->epoch;
}

const guint *
gw_train_model_get_columns (const GwTrainModel *model, guint *n_columns)
{
  *n_columns = model->coding->n_columns;
  return model->coding->columns;
}

const char *const *
gw_train_model_get_classes (const GwTrainModel *model)
{
  return (const char *const *) model->coding->classes;
}

double
gw_train_model_get_answer (const GwTrainModel *model, guint row)
{
  return gw_train_read_answer (model->coding, model->coding->dataset, row);
}
