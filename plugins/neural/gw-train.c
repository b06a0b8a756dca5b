/* The epochs of training, and when they stop. */

#include "gw-train-model.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define BATCH_ROWS 32
#define DEFAULT_RATE 0.01
/* Training stops after so many epochs in which the held-back rows' loss fell by no more than
 * MIN_GAIN of its first value. */
#define PATIENCE 50
#define MIN_GAIN 1e-5

typedef struct
{
  const GwTrainOptions *options;
  GwTrainModel *model;
  GwTrainGradient *gradient;
  GwTrainStepper *stepper;
  float *examples; /* for each of the coding's rows, its inputs and then its goals */
  gsize width;
  guint *order;
  GwRandom random;
} Trainer;

static void
trainer_init (Trainer *self, GwTrainModel *model, const GwTrainOptions *options)
{
  const GwTrainCoding *coding = model->coding;
  guint n_rows = coding->n_trained + coding->n_held_back;

  self->options = options;
  self->model = model;
  self->gradient = gw_train_gradient_new (model);
  self->stepper = gw_train_stepper_new (model->net, options->method);
  self->width = (gsize) coding->n_inputs + coding->n_targets;
  self->examples = g_new (float, self->width *n_rows);
  self->order = g_new (guint, n_rows);
  gw_random_init (&self->random, options->seed, GW_TRAIN_STREAM_ORDER);
  for (guint i = 0; i < n_rows; i++)
    {
      float *example = self->examples + i * self->width;

      gw_train_read_inputs (coding, coding->dataset, coding->rows[i], example);
      gw_train_read_goals (coding, coding->rows[i], example + coding->n_inputs);
      self->order[i] = i;
    }
}

static void
trainer_clear (Trainer *self)
{
  g_clear_pointer (&self->gradient, gw_train_gradient_free);
  g_clear_pointer (&self->stepper, gw_train_stepper_free);
  g_free (self->examples);
  g_free (self->order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trainer, trainer_clear)

/* It falls to nothing over the second half of the epochs, so that the weights come to rest. */
static double
get_rate (const GwTrainOptions *options, guint epoch)
{
  double left = (options->epochs - epoch + 1.0) / options->epochs;

  return (options->rate > 0 ? options->rate : DEFAULT_RATE) * MIN (2 * left, 1);
}

/* Returns the mean loss, as the rows were met. */
static double
run_epoch (Trainer *self)
{
  const GwTrainCoding *coding = self->model->coding;
  gboolean is_adam = self->options->method == GW_TRAIN_ADAM;
  double rate = get_rate (self->options, self->model->epoch);
  /* Batches are of one size, as nearly as can be: a last one of a row or two would jolt the net. */
  guint n_batches = (coding->n_trained + BATCH_ROWS - 1) / BATCH_ROWS;
  double loss = 0;

  if (is_adam)
    gw_train_shuffle (self->order, coding->n_trained, &self->random);
  for (guint batch = 0, start = 0;
       batch < n_batches && !g_cancellable_is_cancelled (self->options->cancellable); batch++)
    {
      guint end = (guint64) coding->n_trained * (batch + 1) / n_batches;

      for (guint i = start; i < end; i++)
        {
          const float *example = self->examples + self->order[i] * self->width;

          loss += gw_train_gradient_add (self->gradient, example, example + coding->n_inputs);
        }
      if (is_adam)
        gw_train_step_adam (self->stepper, self->gradient->sums, end - start, rate);
      start = end;
    }
  if (!is_adam)
    gw_train_step_rprop (self->stepper, self->gradient->sums);
  return loss / coding->n_trained / coding->n_targets;
}

static double
validate (Trainer *self)
{
  const GwTrainCoding *coding = self->model->coding;
  double loss = 0;

  for (guint i = 0;
       i < coding->n_held_back && !g_cancellable_is_cancelled (self->options->cancellable); i++)
    {
      const float *example = self->examples + (coding->n_trained + i) * self->width;

      loss += gw_train_gradient_measure (self->gradient, example, example + coding->n_inputs);
    }
  return coding->n_held_back > 0 ? loss / coding->n_held_back / coding->n_targets : NAN;
}

GwTrainModel *
gw_train (const GwDataset *dataset,
          const GwTrainOptions *options,
          GwTrainProgressFunc progress,
          gpointer user_data,
          GError **error)
{
  g_autoptr (GwTrainModel) model = gw_train_model_new (dataset, options, error);
  g_autoptr (GwTrainModel) best = NULL;
  g_auto (Trainer) trainer = { 0 };

  if (model == NULL)
    return NULL;
  trainer_init (&trainer, model, options);

  double min_gain = validate (&trainer) * MIN_GAIN;
  double best_loss = INFINITY;
  double loss_to_beat = INFINITY;
  guint n_idle = 0;
  gboolean stop = FALSE;

  while (!stop && model->epoch < options->epochs && n_idle < PATIENCE)
    {
      GwTrainProgress now = { .epoch = ++model->epoch, .model = model, .stop = &stop };

      now.loss = run_epoch (&trainer);
      now.validation_loss = validate (&trainer);
      if (!isfinite (now.loss))
        {
          g_set_error (error, GW_ERROR, GW_ERROR_LIMIT,
                       _ ("the weights grew out of bounds; lower the rate, or use tanh layers"));
          return NULL;
        }
      if (now.validation_loss < best_loss)
        {
          gw_train_model_free (best);
          best = gw_train_model_copy (model);
          best_loss = now.validation_loss;
        }
      n_idle = now.validation_loss >= loss_to_beat ? n_idle + 1 : 0;
      if (n_idle == 0)
        loss_to_beat = now.validation_loss - min_gain;

      now.best_epoch = best != NULL ? best->epoch : model->epoch;
      if (g_cancellable_is_cancelled (options->cancellable) ||
          (progress != NULL && !progress (&now, user_data)))
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _ ("training was cancelled"));
          return NULL;
        }
    }
  return best != NULL ? g_steal_pointer (&best) : g_steal_pointer (&model);
}
