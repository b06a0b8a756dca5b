/* From an output's conclusions to one number. */

#include "gw-fuzzy-private.h"

/* Terms times resolution. Past it, curves are measured anew each time. */
#define MAX_KEPT_SAMPLES 65536
#define MAX_STACK_SAMPLES 1024

static double
get_place (const GwFuzzyVariable *output, guint sample)
{
  return output->minimum +
         (sample + 0.5) * ((output->maximum - output->minimum) / output->resolution);
}

static void
plan_samples (GwFuzzyOutputPlan *plan, const GwFuzzyVariable *output)
{
  gsize size = (gsize) output->n_terms * output->resolution;

  if (size > MAX_KEPT_SAMPLES)
    return;

  double *sample = plan->samples = g_new (double, size);

  for (guint i = 0; i < output->n_terms; i++)
    for (guint j = 0; j < output->resolution; j++)
      *sample++ = gw_fuzzy_term_get_degree (&output->terms[i], get_place (output, j));
}

static void
plan_votes (GwFuzzySystem *system, const GwFuzzyBlock *block)
{
  for (guint i = 0; i < block->n_rules; i++)
    for (guint j = 0; j < block->rules[i].n_conclusions; j++)
      {
        const GwFuzzyClause *clause = &block->rules[i].conclusions[j];
        GwFuzzyVote vote = { clause->term, block->implication, system->plan->n_levels++ };

        g_array_append_val (gw_fuzzy_get_output_plan (system, clause->variable)->votes, vote);
      }
}

void
gw_fuzzy_plan_outputs (GwFuzzySystem *system)
{
  GwFuzzyOutputPlan *plans = system->plan->outputs = g_new0 (GwFuzzyOutputPlan, system->n_outputs);

  for (guint i = 0; i < system->n_outputs; i++)
    plans[i].votes = g_array_new (FALSE, FALSE, sizeof (GwFuzzyVote));
  for (guint i = 0; i < system->n_blocks; i++)
    plan_votes (system, &system->blocks[i]);
  for (guint i = 0; i < system->n_outputs; i++)
    {
      gw_fuzzy_plan_strips (&plans[i], &system->outputs[i]);
      if (plans[i].strips == NULL && !gw_fuzzy_output_is_weighted (&system->outputs[i]))
        plan_samples (&plans[i], &system->outputs[i]);
    }
}

void
gw_fuzzy_plan_free (GwFuzzyPlan *plan, guint n_outputs)
{
  for (guint i = 0; i < n_outputs; i++)
    {
      g_array_unref (plan->outputs[i].votes);
      g_clear_pointer (&plan->outputs[i].strips, g_array_unref);
      g_clear_pointer (&plan->outputs[i].lines, g_array_unref);
      g_free (plan->outputs[i].samples);
    }
  g_array_unref (plan->slot_owners);
  g_free (plan->outputs);
  g_free (plan);
}

double
gw_fuzzy_result_get_set (const GwFuzzyResult *result,
                         const GwFuzzyVariable *output,
                         const GwFuzzyTerm *term,
                         double x)
{
  const GArray *votes = gw_fuzzy_get_output_plan (result->system, output)->votes;
  double height = 0;

  for (guint i = 0; i < votes->len; i++)
    {
      const GwFuzzyVote *vote = &g_array_index (votes, GwFuzzyVote, i);
      double level = result->scratch->levels[vote->level];

      if (level > 0 && (term == NULL || term == vote->term))
        height = gw_fuzzy_or (output->aggregation, height,
                              gw_fuzzy_and (vote->implication, level,
                                            gw_fuzzy_result_get_term (result, vote->term, x)));
    }
  return height;
}

/* The same at every sample, into `heights`, which start as zero. */
static void
sample_set (const GwFuzzyResult *result, const GwFuzzyVariable *output, double *heights)
{
  const GwFuzzyOutputPlan *plan = gw_fuzzy_get_output_plan (result->system, output);

  for (guint i = 0; i < plan->votes->len; i++)
    {
      const GwFuzzyVote *vote = &g_array_index (plan->votes, GwFuzzyVote, i);
      double level = result->scratch->levels[vote->level];
      const double *kept = plan->samples != NULL && vote->term->shape < GW_FUZZY_LINEAR
                               ? plan->samples + (vote->term - output->terms) * output->resolution
                               : NULL;

      if (level <= 0)
        continue;
      if (kept != NULL && output->aggregation == GW_FUZZY_OR_MAXIMUM &&
          vote->implication == GW_FUZZY_AND_MINIMUM)
        {
          for (guint j = 0; j < output->resolution; j++)
            heights[j] = MAX (heights[j], MIN (level, kept[j]));
          continue;
        }

      for (guint j = 0; j < output->resolution; j++)
        {
          double degree =
              kept != NULL ? kept[j]
                           : gw_fuzzy_result_get_term (result, vote->term, get_place (output, j));

          heights[j] = gw_fuzzy_or (output->aggregation, heights[j],
                                    gw_fuzzy_and (vote->implication, level, degree));
        }
    }
}

static double
find_centroid (const GwFuzzyVariable *output, const double *heights)
{
  double area = 0;
  double moment = 0;

  for (guint i = 0; i < output->resolution; i++)
    {
      area += heights[i];
      moment += heights[i] * (i + 0.5);
    }
  return output->minimum + moment / area * (output->maximum - output->minimum) / output->resolution;
}

/* Both ends move inwards, the one with less behind it first. */
static double
find_bisector (const GwFuzzyVariable *output, const double *heights)
{
  double left = output->minimum;
  double right = output->maximum;
  double left_area = 0;
  double right_area = 0;

  for (guint low = 0, high = output->resolution; low < high;)
    if (left_area < right_area + GW_FUZZY_EPSILON)
      {
        left = get_place (output, low);
        left_area += heights[low++];
      }
    else
      {
        right = get_place (output, --high);
        right_area += heights[high];
      }
  return (left_area * right + right_area * left) / (left_area + right_area);
}

/* The mean is that of the first plateau, since the middle of two may be in a valley. */
static double
find_maximum (const GwFuzzyVariable *output, const double *heights)
{
  double highest = -1;
  guint first = 0;
  guint plateau_end = 0;
  guint last = 0;

  for (guint i = 0; i < output->resolution; i++)
    if (heights[i] >= highest + GW_FUZZY_EPSILON)
      {
        highest = heights[i];
        first = plateau_end = last = i;
      }
    else if (heights[i] > highest - GW_FUZZY_EPSILON)
      {
        plateau_end += plateau_end + 1 == i;
        last = i;
      }

  if (output->defuzzifier == GW_FUZZY_MEAN_OF_MAXIMUM)
    return (get_place (output, first) + get_place (output, plateau_end)) / 2;
  return get_place (output, output->defuzzifier == GW_FUZZY_SMALLEST_OF_MAXIMUM ? first : last);
}

static double
defuzzify_samples (const GwFuzzyResult *result, const GwFuzzyVariable *output)
{
  double few[MAX_STACK_SAMPLES];
  g_autofree double *many =
      output->resolution > MAX_STACK_SAMPLES ? g_new (double, output->resolution) : NULL;
  double *heights = many != NULL ? many : few;

  memset (heights, 0, output->resolution * sizeof (double));
  sample_set (result, output, heights);
  if (output->defuzzifier == GW_FUZZY_CENTROID)
    return find_centroid (output, heights);
  if (output->defuzzifier == GW_FUZZY_BISECTOR)
    return find_bisector (output, heights);
  return find_maximum (output, heights);
}

static double
weigh (const GwFuzzyResult *result, const GwFuzzyVariable *output, const GArray *votes)
{
  double sum = 0;
  double weights = 0;

  for (guint i = 0; i < votes->len; i++)
    {
      const GwFuzzyVote *vote = &g_array_index (votes, GwFuzzyVote, i);
      double level = result->scratch->levels[vote->level];

      if (level <= 0)
        continue;
      sum += level * (gw_fuzzy_shape_is_monotonic (vote->term->shape)
                          ? gw_fuzzy_term_invert (vote->term, output, level)
                          : gw_fuzzy_result_get_term (result, vote->term, level));
      weights += level;
    }
  return output->defuzzifier == GW_FUZZY_WEIGHTED_SUM ? sum : sum / weights;
}

double
gw_fuzzy_defuzzify (const GwFuzzyResult *result, const GwFuzzyVariable *output)
{
  const GwFuzzyOutputPlan *plan = gw_fuzzy_get_output_plan (result->system, output);

  if (plan->strips != NULL)
    return gw_fuzzy_find_exact_centroid (plan, result->degrees);
  if (gw_fuzzy_output_is_weighted (output))
    return weigh (result, output, plan->votes);
  return defuzzify_samples (result, output);
}
