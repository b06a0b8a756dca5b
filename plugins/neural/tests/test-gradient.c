/* Backpropagation against finite differences, and the two methods against their papers. The
 * references are in doubles, with the C library's functions. */

#include "gw-test.h"
#include "gw-train-model.h"

#include <math.h>

#define N_ROWS 12
#define MAX_UNITS 16
#define MAX_LAYERS 3

typedef struct
{
  const GwTrainModel *model;
  double weights[MAX_LAYERS][MAX_UNITS + 1][MAX_UNITS];
} Plain;

static GwDataset *
make_table (GRand *rand)
{
  static const char *const moods[] = { "calm", "cross", "glad", NULL };
  GwDataset *table = gw_dataset_new (N_ROWS);
  double *mood = gw_dataset_add_column (table, "mood", moods);
  double *amount = gw_dataset_add_column (table, "amount", NULL);
  double *share = gw_dataset_add_column (table, "share", NULL);
  double *odd = gw_dataset_add_column (table, "odd", NULL);
  double *even = gw_dataset_add_column (table, "even", NULL);
  double *x = gw_dataset_add_column (table, "x", NULL);

  for (guint row = 0; row < N_ROWS; row++)
    {
      mood[row] = row % 3;
      amount[row] = g_rand_double_range (rand, -50, 900);
      share[row] = (double) row / N_ROWS;
      odd[row] = row % 2;
      even[row] = 1 - odd[row];
      x[row] = g_rand_double (rand);
    }
  return table;
}

static double
activate (GwNetActivation activation, double sum)
{
  if (activation == GW_NET_RELU)
    return fmax (sum, 0);
  if (activation == GW_NET_SIGMOID)
    return 1 / (1 + exp (-sum));
  return activation == GW_NET_TANH ? tanh (sum) : sum;
}

static double
find_loss (const Plain *plain, const float *inputs, const float *goals)
{
  const GwTrainCoding *coding = plain->model->coding;
  const GwNet *net = plain->model->net;
  double values[MAX_LAYERS + 1][MAX_UNITS] = { 0 };
  double loss = 0;

  for (guint i = 0; i < net->n_inputs; i++)
    values[0][i] = inputs[i];
  for (guint l = 0; l < net->n_layers; l++)
    for (guint unit = 0; unit < net->layers[l].size; unit++)
      {
        double sum = plain->weights[l][net->layers[l].n_inputs][unit];

        for (guint i = 0; i < net->layers[l].n_inputs; i++)
          sum += plain->weights[l][i][unit] * values[l][i];
        values[l + 1][unit] = activate (net->layers[l].activation, sum);
      }

  for (guint i = 0; i < coding->n_targets; i++)
    {
      const GwTrainTarget *target = &coding->targets[i];
      const double *units = values[net->n_layers] + target->first_unit;
      double total = 0;

      for (guint k = 0; k < target->n_units; k++)
        total += exp (units[k]);
      if (target->kind == GW_TRAIN_CLASS)
        loss -= log (exp (units[(guint) goals[i]]) / total);
      else if (target->kind == GW_TRAIN_BIT)
        loss -= goals[i] * log (units[0]) + (1 - goals[i]) * log (1 - units[0]);
      else
        loss += pow (units[0] - goals[i], 2);
    }
  return loss;
}

static double
sum_losses (const Plain *plain, GwTrainGradient *gradient)
{
  const GwTrainCoding *coding = plain->model->coding;
  double sum = 0;

  for (guint row = 0; row < N_ROWS; row++)
    {
      float inputs[MAX_UNITS] = { 0 };
      float goals[MAX_UNITS] = { 0 };

      gw_train_read_inputs (coding, coding->dataset, row, inputs);
      gw_train_read_goals (coding, row, goals);

      double loss = find_loss (plain, inputs, goals);

      if (gradient != NULL)
        g_assert_cmpfloat_with_epsilon (gw_train_gradient_add (gradient, inputs, goals), loss,
                                        1e-4 * (1 + loss));
      sum += loss;
    }
  return sum;
}

static void
check_slopes (Plain *plain, guint index, const float *sums)
{
  const GwNetLayer *layer = &plain->model->net->layers[index];
  const double nudge = 1e-7;

  for (guint i = 0; i <= layer->n_inputs; i++)
    {
      for (guint unit = 0; unit < layer->size; unit++)
        {
          double *weight = &plain->weights[index][i][unit];
          double before = *weight;

          *weight = before + nudge;

          double above = sum_losses (plain, NULL);

          *weight = before - nudge;

          double slope = (above - sum_losses (plain, NULL)) / (2 * nudge);

          *weight = before;
          g_assert_cmpfloat_with_epsilon (sums[i * layer->stride + unit], slope,
                                          1e-4 * (1 + fabs (slope)));
        }
      for (guint unit = layer->size; unit < layer->stride; unit++)
        g_assert_cmpfloat (sums[i * layer->stride + unit], ==, 0);
    }
}

static void
check_gradient (const char *targets, const char *activation, guint n_hidden, GRand *rand)
{
  g_autoptr (GwDataset) table = make_table (rand);
  g_auto (GwTrainOptions) options = {
    .targets = g_strsplit (targets, ",", -1),
    .hidden = { { 11, activation }, { 5, "tanh" } },
    .n_hidden = n_hidden,
  };
  g_autoptr (GwTrainModel) model = gw_train_model_new (table, &options, NULL);
  g_autoptr (GwTrainGradient) gradient = gw_train_gradient_new (model);
  Plain plain = { model };

  for (guint l = 0; l <= n_hidden; l++)
    for (guint i = 0; i <= model->net->layers[l].n_inputs; i++)
      for (guint unit = 0; unit < model->net->layers[l].size; unit++)
        plain.weights[l][i][unit] = GW_NET_WEIGHT (&model->net->layers[l], i, unit) =
            (float) g_rand_double_range (rand, -0.7, 0.7);

  sum_losses (&plain, gradient);
  for (guint l = 0; l <= n_hidden; l++)
    check_slopes (&plain, l, gradient->sums[l]);
}

static void
test_finite_differences (void)
{
  static const char *const targets[] = { "mood", "amount",   "share",
                                         "odd",  "odd,even", "amount,mood,odd" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    for (const GwChoice *choice = gw_net_activation_choices; choice->value != NULL; choice++)
      for (guint n_hidden = 0; n_hidden < MAX_LAYERS; n_hidden++)
        check_gradient (targets[i], choice->value, n_hidden, rand);
}

/* Its one weight is a bias. */
static GwNet *
make_lone_unit (void)
{
  GwNet *net = gw_net_new ();

  gw_net_add_output (net, GW_NET_NUMBER, "y", NULL);
  gw_net_add_layer (net, 1, GW_NET_LINEAR);
  return net;
}

static void
test_adam (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwNet) net = make_lone_unit ();
  g_autoptr (GwTrainStepper) stepper = gw_train_stepper_new (net, GW_TRAIN_ADAM);
  float sum[GW_NET_LANES] = { 0 };
  double weight = 0;
  double m = 0;
  double v = 0;

  for (guint t = 1; t <= 200; t++)
    {
      double slope = g_rand_double_range (rand, -1, 2);

      m = 0.9 * m + 0.1 * slope;
      v = 0.999 * v + 0.001 * slope * slope;
      weight -= 0.02 * (m / (1 - pow (0.9, t))) / (sqrt (v / (1 - pow (0.999, t))) + 1e-8);
      sum[0] += (float) (slope * 4);
      gw_train_step_adam (stepper, (float *[]){ sum }, 4, 0.02);
      g_assert_cmpfloat_with_epsilon (net->layers[0].weights[0], weight, 1e-4);
    }
}

static void
test_rprop (void)
{
  /* The step grows while the sign holds. When that turns, it halves and the weight waits. */
  static const float slopes[] = { 5, 1e-20f, 300, -1, -1, -2, 0, 7 };
  static const double moves[] = { -0.01, -0.012, -0.0144, 0, 0.0072, 0.00864, 0, -0.00864 };
  g_autoptr (GwNet) net = make_lone_unit ();
  g_autoptr (GwTrainStepper) stepper = gw_train_stepper_new (net, GW_TRAIN_RPROP);
  float sum[GW_NET_LANES] = { 0 };
  double weight = 0;

  for (guint i = 0; i < G_N_ELEMENTS (slopes); i++)
    {
      weight += moves[i];
      sum[0] += slopes[i];
      gw_train_step_rprop (stepper, (float *[]){ sum });
      g_assert_cmpfloat_with_epsilon (net->layers[0].weights[0], weight, 1e-7);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/gradient/finite-differences", test_finite_differences);
  g_test_add_func ("/gradient/adam", test_adam);
  g_test_add_func ("/gradient/rprop", test_rprop);
  return g_test_run ();
}
