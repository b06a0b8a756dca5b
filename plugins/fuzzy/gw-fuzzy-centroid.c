/* The exact centroid of straight-sided sets. The range is cut beforehand at every corner of every
 * term, so that within a strip each term is one line. For clipping it is cut at their crossings
 * too. */

#include "gw-fuzzy-private.h"

/* Strips times terms. Past it, sampling is the quicker. */
#define MAX_PLAN_SIZE 65536
/* Lines that are no further apart only touch. */
#define ROUNDING 1e-12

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

static inline void
add_trapezium (GwFuzzyMass *mass, double left, double right, double at_left, double at_right)
{
  double width = right - left;
  double both = at_left + at_right;

  mass->area += width * both * 0.5;
  mass->moment += width * (left * (both + at_left) + right * (both + at_right)) * (1.0 / 6);
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  const GwFuzzyLine *first = a;
  const GwFuzzyLine *second = b;

  return compare_numbers (&(double){ second->start + second->end },
                          &(double){ first->start + first->end });
}

/* Those that are above 0 there, the highest first. */
static GArray *
list_lines (const GwFuzzyVariable *output, double left, double right)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (GwFuzzyLine));
  double width = right - left;

  for (const GwFuzzyTerm *term = output->terms; term < output->terms + output->n_terms; term++)
    {
      /* Measured inside, since a side may be upright at either end. */
      double early = gw_fuzzy_term_get_degree (term, left + width / 4);
      double late = gw_fuzzy_term_get_degree (term, right - width / 4);
      double rise = 2 * (late - early);
      GwFuzzyLine line = { term->index, early - rise / 4, late + rise / 4,
                           rise != 0 ? -width / rise : 0 };

      add_trapezium (&line.mass, left, right, line.start, line.end);
      if (early > 0 || late > 0)
        g_array_append_val (lines, line);
    }
  g_array_sort (lines, compare_heights);
  return lines;
}

static void
add_crossings (GArray *cuts, const GwFuzzyVariable *output, double left, double right)
{
  g_autoptr (GArray) lines = list_lines (output, left, right);

  for (guint i = 0; i < lines->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const GwFuzzyLine *a = &g_array_index (lines, GwFuzzyLine, i);
        const GwFuzzyLine *b = &g_array_index (lines, GwFuzzyLine, j);
        double before = a->start - b->start;
        double after = a->end - b->end;

        if (before * after < 0 && MIN (fabs (before), fabs (after)) > ROUNDING)
          g_array_append_vals (cuts, &(double){ left + (right - left) * before / (before - after) },
                               1);
      }
}

/* Whether the cut at `index` and the one before it enclose some of the range. */
static gboolean
get_strip (const GArray *cuts, guint index, const GwFuzzyVariable *output, GwFuzzyStrip *strip)
{
  strip->left = g_array_index (cuts, double, index - 1);
  strip->right = g_array_index (cuts, double, index);
  return strip->left < strip->right && strip->left >= output->minimum &&
         strip->right <= output->maximum;
}

static gboolean
is_too_fine (const GArray *cuts, const GwFuzzyVariable *output)
{
  return (gsize) cuts->len * output->n_terms > MAX_PLAN_SIZE;
}

void
gw_fuzzy_plan_strips (GwFuzzyOutputPlan *plan, const GwFuzzyVariable *output)
{
  if (output->defuzzifier != GW_FUZZY_CENTROID || output->aggregation != GW_FUZZY_OR_MAXIMUM ||
      plan->votes->len == 0)
    return;

  const GwFuzzyVote *votes = &g_array_index (plan->votes, GwFuzzyVote, 0);
  g_autoptr (GArray) cuts = list_corners (output);
  GwFuzzyStrip strip;

  plan->scales = votes[0].implication == GW_FUZZY_AND_ALGEBRAIC_PRODUCT;
  for (guint i = 0; i < plan->votes->len; i++)
    if (votes[i].implication != (plan->scales ? votes[0].implication : GW_FUZZY_AND_MINIMUM))
      return;
  if (cuts == NULL)
    return;

  for (guint i = 1, n_corners = cuts->len; i < n_corners && !is_too_fine (cuts, output); i++)
    if (!plan->scales && get_strip (cuts, i, output, &strip))
      add_crossings (cuts, output, strip.left, strip.right);
  if (is_too_fine (cuts, output))
    return;

  g_array_sort (cuts, compare_numbers);
  plan->strips = g_array_new (FALSE, FALSE, sizeof (GwFuzzyStrip));
  plan->lines = g_array_new (FALSE, FALSE, sizeof (GwFuzzyLine));
  for (guint i = 1; i < cuts->len; i++)
    if (get_strip (cuts, i, output, &strip))
      {
        g_autoptr (GArray) lines = list_lines (output, strip.left, strip.right);

        strip.n_lines = lines->len;
        g_array_append_val (plan->strips, strip);
        g_array_append_vals (plan->lines, lines->data, lines->len);
      }
}

/* Adds what lies under the highest of some lines, given by their heights at both ends. */
static inline void
add_envelope (GwFuzzyMass *mass,
              double left,
              double right,
              const double *starts,
              const double *ends,
              guint n_lines)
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

      add_trapezium (mass, x, crossing, y, height);
      x = crossing;
      y = height;
      top = next;
    }
  add_trapezium (mass, x, right, y, ends[top]);
}

static inline void
add_scaled (GwFuzzyMass *mass,
            const GwFuzzyStrip *strip,
            const GwFuzzyLine *lines,
            const double *degrees)
{
  double starts[GW_FUZZY_MAX_TERMS];
  double ends[GW_FUZZY_MAX_TERMS];
  guint n_live = 0;

  for (guint i = 0; i < strip->n_lines; i++)
    if (degrees[lines[i].term] > 0)
      {
        starts[n_live] = degrees[lines[i].term] * lines[i].start;
        ends[n_live++] = degrees[lines[i].term] * lines[i].end;
      }
  if (n_live > 0)
    add_envelope (mass, strip->left, strip->right, starts, ends, n_live);
}

/* Of what is under both the line and the level. */
static inline GwFuzzyMass
clip (const GwFuzzyStrip *strip, const GwFuzzyLine *line, double level)
{
  double excess = MAX (line->start, line->end) - level;

  if (excess <= 0)
    return line->mass;
  if (level <= MIN (line->start, line->end))
    {
      double area = level * (strip->right - strip->left);

      return (GwFuzzyMass){ area, area * (strip->left + strip->right) * 0.5 };
    }

  /* A triangle is cut off, at the line's higher end. */
  double base = excess * line->run;
  double area = fabs (base) * excess * 0.5;
  double centre = (base > 0 ? strip->left : strip->right) + base * (1.0 / 3);

  return (GwFuzzyMass){ line->mass.area - area, line->mass.moment - area * centre };
}

/* A lower line adds only what it has above the levels at which the higher ones are clipped. */
static inline void
add_clipped (GwFuzzyMass *mass,
             const GwFuzzyStrip *strip,
             const GwFuzzyLine *lines,
             const double *degrees)
{
  double covered = 0;

  for (const GwFuzzyLine *line = lines; line < lines + strip->n_lines; line++)
    {
      double level = degrees[line->term];

      if (level <= covered)
        continue;

      GwFuzzyMass whole = clip (strip, line, level);
      GwFuzzyMass hidden = covered > 0 ? clip (strip, line, covered) : (GwFuzzyMass){ 0 };

      mass->area += whole.area - hidden.area;
      mass->moment += whole.moment - hidden.moment;
      covered = level;
    }
}

double
gw_fuzzy_find_exact_centroid (const GwFuzzyOutputPlan *plan, const double *degrees)
{
  if (plan->lines->len == 0)
    return NAN;

  const GwFuzzyLine *lines = &g_array_index (plan->lines, GwFuzzyLine, 0);
  GwFuzzyMass mass = { 0 };

  for (guint i = 0; i < plan->strips->len; i++)
    {
      const GwFuzzyStrip *strip = &g_array_index (plan->strips, GwFuzzyStrip, i);

      if (plan->scales)
        add_scaled (&mass, strip, lines, degrees);
      else
        add_clipped (&mass, strip, lines, degrees);
      lines += strip->n_lines;
    }
  return mass.area > 0 ? mass.moment / mass.area : NAN;
}
