/* The loss, and backpropagation. Sums are made in one order on every processor. */

#include "gw-train-model.h"

#include <math.h>

/* A sigmoid that has rounded to 0 or 1 must still give a finite loss. */
#define MIN_LIKELIHOOD 1e-12
/* Less changes nothing, and its products would be denormal numbers, which are slow. */
#define MIN_BLAME 1e-12f
#define MAX_BLAME 1e9f

typedef float Four __attribute__ ((vector_size (16), aligned (4), may_alias));

G_STATIC_ASSERT (GW_NET_LANES % 8 == 0);

GwTrainGradient *
gw_train_gradient_new (const GwTrainModel *model)
{
  GwTrainGradient *gradient = g_new0 (GwTrainGradient, 1);
  const GwNet *net = model->net;
  guint widest = 0;

  gradient->model = model;
  gradient->pass = gw_net_pass_new (net);
  gradient->sums = g_new0 (float *, net->n_layers + 1);
  for (guint i = 0; i < net->n_layers; i++)
    {
      gradient->sums[i] = g_new0 (float, gw_net_layer_get_length (&net->layers[i]));
      widest = MAX (widest, net->layers[i].stride);
    }
  gradient->blame = g_new0 (float, widest);
  gradient->earlier_blame = g_new0 (float, widest);
  gradient->likelihoods = g_new (double, model->coding->n_units);
  return gradient;
}

void
gw_train_gradient_free (GwTrainGradient *gradient)
{
  for (float **sums = gradient->sums; *sums != NULL; sums++)
    g_free (*sums);
  g_free (gradient->sums);
  gw_net_pass_free (gradient->pass);
  g_free (gradient->blame);
  g_free (gradient->earlier_blame);
  g_free (gradient->likelihoods);
  g_free (gradient);
}

double
gw_train_softmax (const float *units, guint n, double *likelihoods)
{
  double highest = units[0];
  double sum = 0;

  for (guint i = 1; i < n; i++)
    highest = MAX (units[i], highest);
  for (guint i = 0; i < n; i++)
    {
      likelihoods[i] = gw_exp (units[i] - highest);
      sum += likelihoods[i];
    }
  for (guint i = 0; i < n; i++)
    likelihoods[i] /= sum;
  return highest + gw_log (sum);
}

/* Returns a target's loss. The blame of each of its units is the slope of that by the unit's sum.
 */
static double
judge (GwTrainGradient *gradient, const GwTrainTarget *target, const float *units, float goal)
{
  float *blame = gradient->blame + target->first_unit;
  float miss = units[0] - goal;

  if (target->kind == GW_TRAIN_CLASS)
    {
      double total = gw_train_softmax (units, target->n_units, gradient->likelihoods);

      for (guint i = 0; i < target->n_units; i++)
        blame[i] = (float) (gradient->likelihoods[i] - (i == (guint) goal));
      return total - units[(guint) goal];
    }
  if (target->kind == GW_TRAIN_BIT)
    {
      blame[0] = miss;
      return -gw_log (MAX (goal > 0 ? units[0] : 1.0 - units[0], MIN_LIKELIHOOD));
    }
  blame[0] = 2 * miss *
             gw_net_get_slope (gradient->model->coding->is_bounded ? GW_NET_SIGMOID : GW_NET_LINEAR,
                               units[0]);
  return (double) miss * miss;
}

double
gw_train_gradient_measure (GwTrainGradient *gradient, const float *inputs, const float *goals)
{
  const GwTrainCoding *coding = gradient->model->coding;
  double loss = 0;

  memcpy (gradient->pass->values[0], inputs, coding->n_inputs * sizeof (float));

  const float *units = gw_net_pass_run (gradient->pass);

  for (guint i = 0; i < coding->n_targets; i++)
    loss += judge (gradient, &coding->targets[i], units + coding->targets[i].first_unit, goals[i]);
  return loss;
}

static void
trim_blame (const GwNetLayer *layer, float *blame)
{
  for (guint i = 0; i < layer->size; i++)
    blame[i] = fabsf (blame[i]) >= MIN_BLAME ? CLAMP (blame[i], -MAX_BLAME, MAX_BLAME) : 0;
  for (guint i = layer->size; i < layer->stride; i++)
    blame[i] = 0;
}

static void
add_products (const GwNetLayer *layer, const float *inputs, const float *blame, float *sums)
{
  const Four *from = (const Four *) blame;
  guint width = layer->stride / 4;
  guint n_inputs = layer->n_inputs;
  Four *to = (Four *) sums;

  for (guint i = 0; i <= n_inputs; i++, to += width)
    {
      float input = i < n_inputs ? inputs[i] : 1;

      for (guint k = 0; k < width && input != 0; k += 2)
        {
          to[k] += from[k] * input;
          to[k + 1] += from[k + 1] * input;
        }
    }
}

static float
dot (const float *a, const float *b, guint length)
{
  Four low = { 0 };
  Four high = { 0 };

  for (guint i = 0; i < length; i += 8)
    {
      low += *(const Four *) (a + i) * *(const Four *) (b + i);
      high += *(const Four *) (a + i + 4) * *(const Four *) (b + i + 4);
    }
  low += high;
  return (low[0] + low[2]) + (low[1] + low[3]);
}

double
gw_train_gradient_add (GwTrainGradient *gradient, const float *inputs, const float *goals)
{
  double loss = gw_train_gradient_measure (gradient, inputs, goals);
  const GwNet *net = gradient->model->net;
  float *blame = gradient->blame;
  float *earlier = gradient->earlier_blame;

  for (guint index = net->n_layers; index-- > 0;)
    {
      const GwNetLayer *layer = &net->layers[index];
      const float *seen = gradient->pass->values[index];
      float *spare = blame;

      trim_blame (layer, blame);
      add_products (layer, seen, blame, gradient->sums[index]);
      for (guint i = 0; index > 0 && i < layer->n_inputs; i++)
        earlier[i] = dot (&GW_NET_WEIGHT (layer, i, 0), blame, layer->stride) *
                     gw_net_get_slope (net->layers[index - 1].activation, seen[i]);
      blame = earlier;
      earlier = spare;
    }
  return loss;
}
