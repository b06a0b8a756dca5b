/* The membership curves. */

#include "gw-fuzzy-private.h"

static double
trapezoid (double x, double left, double top_left, double top_right, double right)
{
  if (x < left || x > right)
    return 0;
  if (x < top_left)
    return (x - left) / (top_left - left);
  return x <= top_right ? 1 : (right - x) / (right - top_right);
}

static double
ramp (double x, double start, double end)
{
  double share = start != end ? (x - start) / (end - start) : 0;

  return CLAMP (share, 0, 1);
}

static double
gaussian (double x, double centre, double deviation)
{
  return gw_exp (-(x - centre) * (x - centre) / (2 * deviation * deviation));
}

static double
s_shape (double x, double start, double end)
{
  if (x <= start || x >= end)
    return x > start;

  double share = (x - start) / (end - start);

  return share <= 0.5 ? 2 * share * share : 1 - 2 * (1 - share) * (1 - share);
}

static double
sigmoid (double x, double centre, double slope)
{
  return 1 / (1 + gw_exp (-slope * (x - centre)));
}

static double
concave (double x, double inflection, double end)
{
  if (inflection <= end ? x >= end : x <= end)
    return 1;
  return (end - inflection) / (2 * end - inflection - x);
}

static double
discrete (double x, const GwPoint *points, guint n_points)
{
  if (n_points == 0)
    return 0;

  const GwPoint *low = points;
  const GwPoint *high = points + n_points - 1;

  if (x <= low->x || x >= high->x)
    return x <= low->x ? low->y : high->y;
  while (high - low > 1)
    {
      const GwPoint *middle = low + (high - low) / 2;

      if (middle->x < x)
        low = middle;
      else
        high = middle;
    }
  return low->y + (high->y - low->y) * (x - low->x) / (high->x - low->x);
}

static double
get_curve (const GwFuzzyTerm *term, double x)
{
  const double *n = term->numbers;

  switch (term->shape)
    {
    case GW_FUZZY_TRIANGLE:
      return trapezoid (x, n[0], n[1], n[1], n[2]);
    case GW_FUZZY_TRAPEZOID:
      return trapezoid (x, n[0], n[1], n[2], n[3]);
    case GW_FUZZY_RAMP:
      return ramp (x, n[0], n[1]);
    case GW_FUZZY_RECTANGLE:
      return n[0] <= x && x <= n[1];
    case GW_FUZZY_GAUSSIAN:
      return gaussian (x, n[0], n[1]);
    case GW_FUZZY_GAUSSIAN_PRODUCT:
      return (x < n[0] ? gaussian (x, n[0], n[1]) : 1) * (x > n[2] ? gaussian (x, n[2], n[3]) : 1);
    case GW_FUZZY_BELL:
      return 1 / (1 + gw_pow (fabs ((x - n[0]) / n[1]), 2 * n[2]));
    case GW_FUZZY_COSINE:
      return fabs (x - n[0]) < n[1] / 2 ? (1 + gw_cos (2 * G_PI * (x - n[0]) / n[1])) / 2 : 0;
    case GW_FUZZY_SPIKE:
      return gw_exp (-fabs (10 / n[1] * (x - n[0])));
    case GW_FUZZY_S_SHAPE:
      return s_shape (x, n[0], n[1]);
    case GW_FUZZY_Z_SHAPE:
      return 1 - s_shape (x, n[0], n[1]);
    case GW_FUZZY_PI_SHAPE:
      return s_shape (x, n[0], n[1]) * (1 - s_shape (x, n[2], n[3]));
    case GW_FUZZY_SIGMOID:
      return sigmoid (x, n[0], n[1]);
    case GW_FUZZY_SIGMOID_DIFFERENCE:
      return fabs (sigmoid (x, n[0], n[1]) - sigmoid (x, n[3], n[2]));
    case GW_FUZZY_SIGMOID_PRODUCT:
      return sigmoid (x, n[0], n[1]) * sigmoid (x, n[3], n[2]);
    case GW_FUZZY_CONCAVE:
      return concave (x, n[0], n[1]);
    case GW_FUZZY_BINARY:
      return (n[1] > n[0] && x >= n[0]) || (n[1] < n[0] && x <= n[0]);
    case GW_FUZZY_DISCRETE:
      return discrete (x, term->points, term->n_points);
    default:
      return 0;
    }
}

double
gw_fuzzy_term_get_degree (const GwFuzzyTerm *term, double x)
{
  if (term->shape == GW_FUZZY_CONSTANT)
    return term->numbers[0];

  double degree = isnan (x) ? 0 : term->height * get_curve (term, x);

  /* A curve of no width gives NaN. */
  return degree > 0 ? degree : 0;
}

gboolean
gw_fuzzy_shape_is_monotonic (GwFuzzyShape shape)
{
  return shape == GW_FUZZY_RAMP || shape == GW_FUZZY_SIGMOID || shape == GW_FUZZY_S_SHAPE ||
         shape == GW_FUZZY_Z_SHAPE || shape == GW_FUZZY_CONCAVE;
}

/* Of two places, measured from the curve's start and from its end, the one whose degree is nearer.
 */
static double
invert_spline (const GwFuzzyTerm *term, double degree)
{
  double risen = MIN (1, term->shape == GW_FUZZY_S_SHAPE ? degree : 1 - degree);
  double width = fabs (term->numbers[1] - term->numbers[0]);
  double early = term->numbers[0] + width * sqrt (MAX (0, risen) / 2);
  double late = term->numbers[1] + width * sqrt ((1 - risen) / 2);

  return fabs (degree - gw_fuzzy_term_get_degree (term, early)) <
                 fabs (degree - gw_fuzzy_term_get_degree (term, late))
             ? early
             : late;
}

/* Only for ramps and sigmoids is this the curve's true inverse. The others give what fuzzylite 6
 * does, so that a system means the same in both programs. */
double
gw_fuzzy_term_invert (const GwFuzzyTerm *term, const GwFuzzyVariable *output, double degree)
{
  const double *n = term->numbers;

  switch (term->shape)
    {
    case GW_FUZZY_RAMP:
      return n[0] + degree * (n[1] - n[0]);
    case GW_FUZZY_SIGMOID:
      if (degree > 1 - GW_FUZZY_EPSILON || degree < GW_FUZZY_EPSILON)
        return (degree > 0.5) == (n[1] >= 0) ? output->maximum : output->minimum;
      return n[0] - gw_log (1 / degree - 1) / n[1];
    case GW_FUZZY_CONCAVE:
      return (n[0] - n[1]) / gw_fuzzy_term_get_degree (term, degree) + 2 * n[1] - n[0];
    default:
      return invert_spline (term, degree);
    }
}
