/* Adam (Kingma and Ba), and the RPROP that Igel and Hüsken call iRprop−. */

#include "gw-train-model.h"

#include <math.h>

#define MEAN_MEMORY 0.9f
#define SQUARE_MEMORY 0.999f
#define EPSILON 1e-8f
/* Keeps a moment that fades from ever becoming a denormal number, which is slow. */
#define FAINT 1e-30f

#define FIRST_STEP 0.01f
#define MIN_STEP 1e-6f
#define MAX_STEP 0.1f
#define SPEED_UP 1.2f
#define SLOW_DOWN 0.5f

/* What is remembered of one weight. */
typedef struct
{
  float slope; /* Adam's running mean, or RPROP's last */
  float size;  /* Adam's running mean of its square, or RPROP's step */
} Memory;

struct GwTrainStepper
{
  GwNet *net;
  Memory *memories;
  double mean_bias; /* the share of Adam's means that is still their first value, 0 */
  double square_bias;
};

GwTrainStepper *
gw_train_stepper_new (GwNet *net, GwTrainMethod method)
{
  GwTrainStepper *stepper = g_new (GwTrainStepper, 1);
  gsize length = 0;

  for (guint i = 0; i < net->n_layers; i++)
    length += gw_net_layer_get_length (&net->layers[i]);
  *stepper = (GwTrainStepper){ net, g_new0 (Memory, length), 1, 1 };
  for (gsize i = 0; method == GW_TRAIN_RPROP && i < length; i++)
    stepper->memories[i].size = FIRST_STEP;
  return stepper;
}

void
gw_train_stepper_free (GwTrainStepper *stepper)
{
  g_free (stepper->memories);
  g_free (stepper);
}

static inline float
bound (float weight)
{
  return CLAMP (weight, (float) -GW_NET_MAX_WEIGHT, (float) GW_NET_MAX_WEIGHT);
}

void
gw_train_step_adam (GwTrainStepper *stepper, float **sums, guint n_rows, double rate)
{
  Memory *memory = stepper->memories;
  float share = 1.0f / (float) n_rows;

  stepper->mean_bias = stepper->mean_bias > FAINT ? stepper->mean_bias * MEAN_MEMORY : 0;
  stepper->square_bias = stepper->square_bias > FAINT ? stepper->square_bias * SQUARE_MEMORY : 0;

  float step = (float) (rate * sqrt (1 - stepper->square_bias) / (1 - stepper->mean_bias));

  for (guint index = 0; index < stepper->net->n_layers; index++)
    {
      float *weights = stepper->net->layers[index].weights;
      gsize length = gw_net_layer_get_length (&stepper->net->layers[index]);

      for (gsize i = 0; i < length; i++, memory++)
        {
          float slope = sums[index][i] * share;
          float mean = MEAN_MEMORY * memory->slope + (1 - MEAN_MEMORY) * slope;

          memory->slope = fabsf (mean) > FAINT ? mean : 0;
          memory->size = SQUARE_MEMORY * memory->size + (1 - SQUARE_MEMORY) * slope * slope + FAINT;
          weights[i] = bound (weights[i] - step * memory->slope / (sqrtf (memory->size) + EPSILON));
        }
      memset (sums[index], 0, length * sizeof (float));
    }
}

void
gw_train_step_rprop (GwTrainStepper *stepper, float **sums)
{
  Memory *memory = stepper->memories;

  for (guint index = 0; index < stepper->net->n_layers; index++)
    {
      float *weights = stepper->net->layers[index].weights;
      gsize length = gw_net_layer_get_length (&stepper->net->layers[index]);

      for (gsize i = 0; i < length; i++, memory++)
        {
          float sign = (float) ((sums[index][i] > 0) - (sums[index][i] < 0));

          if (sign * memory->slope > 0)
            memory->size = MIN (memory->size * SPEED_UP, MAX_STEP);
          else if (sign * memory->slope < 0)
            {
              memory->size = MAX (memory->size * SLOW_DOWN, MIN_STEP);
              sign = 0;
            }
          memory->slope = sign;
          weights[i] = bound (weights[i] - sign * memory->size);
        }
      memset (sums[index], 0, length * sizeof (float));
    }
}
