/* The exact centroid of straight-sided sets. The range is cut beforehand at every corner of every
 * term, so that within a strip each term is one line. */

#include "gw-fuzzy-private.h"

/* Corners times terms. Past it, sampling is the quicker. */
#define MAX_PLAN_SIZE 65536

typedef struct
{
  double area;   /* times 2 */
  double moment; /* times 6, about the first strip's left */
} Sums;

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorted, with the range's ends; NULL if a term is curved. */
static GArray *
list_corners (const GwFuzzyVariable *output)
{
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (double));

  g_array_append_vals (corners, &output->minimum, 1);
  g_array_append_vals (corners, &output->maximum, 1);
  for (const GwFuzzyTerm *term = output->terms; term < output->terms + output->n_terms; term++)
    {
      if (term->shape > GW_FUZZY_RECTANGLE && term->shape != GW_FUZZY_BINARY &&
          term->shape != GW_FUZZY_DISCRETE)
        return NULL;
      g_array_append_vals (corners, term->numbers, gw_fuzzy_shape_count_numbers (term->shape));
      for (guint i = 0; i < term->n_points; i++)
        g_array_append_vals (corners, &term->points[i].x, 1);
    }
  g_array_sort (corners, compare_numbers);
  return g_steal_pointer (&corners);
}

static void
add_strip (GwFuzzyOutputPlan *plan, const GwFuzzyVariable *output, double left, double right)
{
  GwFuzzyStrip strip = { left, right };
  double quarter = (right - left) / 4;

  for (const GwFuzzyTerm *term = output->terms; term < output->terms + output->n_terms; term++)
    {
      /* Measured inside, since a side may be upright at either end. */
      double early = gw_fuzzy_term_get_degree (term, left + quarter);
      double late = gw_fuzzy_term_get_degree (term, right - quarter);
      GwFuzzyLine line = { term->index, early - (late - early) / 2,
                           (late - early) / (2 * quarter) };

      if (early > 0 || late > 0)
        {
          g_array_append_val (plan->lines, line);
          strip.n_lines++;
        }
    }
  if (strip.n_lines > 0)
    g_array_append_val (plan->strips, strip);
}

void
gw_fuzzy_plan_strips (GwFuzzyOutputPlan *plan, const GwFuzzyVariable *output)
{
  if (output->defuzzifier != GW_FUZZY_CENTROID || output->aggregation != GW_FUZZY_OR_MAXIMUM ||
      plan->votes->len == 0)
    return;

  const GwFuzzyVote *votes = &g_array_index (plan->votes, GwFuzzyVote, 0);
  g_autoptr (GArray) corners = list_corners (output);

  plan->scales = votes[0].implication == GW_FUZZY_AND_ALGEBRAIC_PRODUCT;
  for (guint i = 0; i < plan->votes->len; i++)
    if (votes[i].implication != (plan->scales ? votes[0].implication : GW_FUZZY_AND_MINIMUM))
      return;
  if (corners == NULL || (gsize) corners->len * output->n_terms > MAX_PLAN_SIZE)
    return;

  plan->strips = g_array_new (FALSE, FALSE, sizeof (GwFuzzyStrip));
  plan->lines = g_array_new (FALSE, FALSE, sizeof (GwFuzzyLine));
  for (guint i = 1; i < corners->len; i++)
    {
      double left = g_array_index (corners, double, i - 1);
      double right = g_array_index (corners, double, i);

      if (left < right && left >= output->minimum && right <= output->maximum)
        add_strip (plan, output, left, right);
    }
}

static inline void
add_trapezium (Sums *sums, double left, double right, double at_left, double at_right)
{
  double width = right - left;
  double both = at_left + at_right;

  sums->area += width * both;
  sums->moment += width * (left * (both + at_left) + right * (both + at_right));
}

/* Adds what lies under the highest of some lines, given by their heights at both ends. */
static inline void
add_envelope (
    Sums *sums, double left, double right, const double *starts, const double *ends, guint n_lines)
{
  double x = left;
  guint top = 0;

  for (guint i = 1; i < n_lines; i++)
    if (starts[i] > starts[top])
      top = i;

  double y = starts[top];

  for (;;)
    {
      guint next = top;
      double soonest = 1;

      for (guint i = 0; i < n_lines; i++)
        if (ends[i] > ends[top])
          {
            double lead = MAX (0, starts[top] - starts[i]);
            double share = lead / (lead + (ends[i] - ends[top]));

            if (share < soonest)
              {
                soonest = share;
                next = i;
              }
          }
      if (next == top)
        break;

      double crossing = left + soonest * (right - left);
      double height = starts[top] + soonest * (ends[top] - starts[top]);

      add_trapezium (sums, x, crossing, y, height);
      x = crossing;
      y = height;
      top = next;
    }
  add_trapezium (sums, x, right, y, ends[top]);
}

/* Clipping bends a line once, so the strip is taken from one bend to the next. */
static inline void
add_clipped (Sums *sums,
             double left,
             double width,
             const GwFuzzyLine *const *lines,
             guint n_lines,
             const double *degrees)
{
  double bends[GW_FUZZY_MAX_TERMS];
  double starts[GW_FUZZY_MAX_TERMS];
  double ends[GW_FUZZY_MAX_TERMS];

  for (guint i = 0; i < n_lines; i++)
    {
      double level = degrees[lines[i]->term];

      bends[i] = lines[i]->slope != 0 ? (level - lines[i]->start) / lines[i]->slope : 0;
      ends[i] = MIN (level, lines[i]->start);
    }

  for (double from = 0; from < width;)
    {
      double to = width;

      for (guint i = 0; i < n_lines; i++)
        if (bends[i] > from && bends[i] < to)
          to = bends[i];
      for (guint i = 0; i < n_lines; i++)
        {
          starts[i] = ends[i];
          ends[i] = MIN (degrees[lines[i]->term], lines[i]->start + lines[i]->slope * to);
        }
      add_envelope (sums, left + from, left + to, starts, ends, n_lines);
      from = to;
    }
}

static inline void
add_scaled (Sums *sums,
            double left,
            double width,
            const GwFuzzyLine *const *lines,
            guint n_lines,
            const double *degrees)
{
  double starts[GW_FUZZY_MAX_TERMS];
  double ends[GW_FUZZY_MAX_TERMS];

  for (guint i = 0; i < n_lines; i++)
    {
      starts[i] = degrees[lines[i]->term] * lines[i]->start;
      ends[i] = degrees[lines[i]->term] * (lines[i]->start + lines[i]->slope * width);
    }
  add_envelope (sums, left, left + width, starts, ends, n_lines);
}

double
gw_fuzzy_find_exact_centroid (const GwFuzzyOutputPlan *plan, const double *degrees)
{
  if (plan->strips->len == 0)
    return NAN;

  const GwFuzzyLine *line = &g_array_index (plan->lines, GwFuzzyLine, 0);
  const GwFuzzyStrip *first = &g_array_index (plan->strips, GwFuzzyStrip, 0);
  Sums sums = { 0 };

  for (const GwFuzzyStrip *strip = first; strip < first + plan->strips->len; strip++)
    {
      const GwFuzzyLine *live[GW_FUZZY_MAX_TERMS];
      double left = strip->left - first->left;
      double width = strip->right - strip->left;
      guint n_live = 0;

      for (guint i = 0; i < strip->n_lines; i++, line++)
        if (degrees[line->term] > 0)
          live[n_live++] = line;

      if (n_live > 0 && plan->scales)
        add_scaled (&sums, left, width, live, n_live, degrees);
      else if (n_live > 0)
        add_clipped (&sums, left, width, live, n_live, degrees);
    }
  return sums.area > 0 ? first->left + sums.moment / (3 * sums.area) : NAN;
}
