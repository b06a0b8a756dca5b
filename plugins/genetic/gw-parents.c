#include "gw-parents.h"

#include <math.h>

/* Each way of choosing comes down to a weight for each individual. */
struct GwParents
{
  guint n;
  double totals[]; /* of the weights, up to and with each one */
};

/* Many times quicker than gw_pow(), which counts here: other threads wait meanwhile. */
static double
raise_to (double base, guint exponent)
{
  double result = 1;

  for (; exponent > 0; exponent /= 2)
    {
      if (exponent % 2 == 1)
        result *= base;
      base *= base;
    }
  return result;
}

/* The chance that the best of `size` draws is the one of that rank, from 0. */
static double
weigh_tournament (guint size, guint rank, guint n)
{
  return raise_to ((double) (n - rank) / n, size) - raise_to ((double) (n - rank - 1) / n, size);
}

/* By how much better than the worst each is, so that neither the sign nor the aim matters. The
 * worst keeps a small share. */
static void
weigh_roulette (const double *costs, guint n, double *weights)
{
  guint first = 0;
  guint end = n;

  while (first < end && costs[first] == -INFINITY)
    weights[first++] = 1;
  while (end > first && costs[end - 1] == INFINITY)
    end--;
  if (first > 0 || end == 0)
    return;

  /* Halves, whose difference cannot overflow. */
  double worst = costs[end - 1] / 2;
  double range = worst - costs[0] / 2;

  for (guint i = 0; i < end; i++)
    weights[i] = range > 0 ? (worst - costs[i] / 2) / range + 1.0 / n : 1;
}

static void
share_among_equals (const double *costs, guint n, double *weights)
{
  for (guint first = 0, end = 0; first < n; first = end)
    {
      double sum = 0;

      while (end < n && costs[end] == costs[first])
        sum += weights[end++];
      for (guint i = first; i < end; i++)
        weights[i] = sum / (end - first);
    }
}

GwParents *
gw_parents_new (GwParentChoice choice, guint tournament, const double *costs, guint n)
{
  GwParents *parents = g_malloc0 (sizeof (GwParents) + n * sizeof (double));
  double *weights = parents->totals;
  guint n_fit = n;

  while (n_fit > 0 && isnan (costs[n_fit - 1]))
    n_fit--;

  if (choice == GW_PARENTS_ROULETTE)
    weigh_roulette (costs, n_fit, weights);
  else
    for (guint i = 0; i < n_fit; i++)
      weights[i] = choice == GW_PARENTS_RANK ? n_fit - i : weigh_tournament (tournament, i, n_fit);
  share_among_equals (costs, n_fit, weights);

  gboolean is_hopeless = weights[0] == 0;

  parents->n = n;
  for (guint i = 0; i < n; i++)
    parents->totals[i] = (i > 0 ? parents->totals[i - 1] : 0) + (is_hopeless ? 1 : weights[i]);
  return parents;
}

void
gw_parents_free (GwParents *parents)
{
  g_free (parents);
}

guint
gw_parents_draw (const GwParents *parents, GwRandom *random)
{
  double mark = gw_random_fraction (random) * parents->totals[parents->n - 1];
  guint low = 0;
  guint high = parents->n - 1;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (parents->totals[middle] > mark)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}
