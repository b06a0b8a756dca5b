/* Finds the best question about one column, in a pass over its sorted entries. A split's score is
 * the sum of its parts' scores, which differs from its gain by what is the same for all splits. */

#include "gw-tree-model.h"

#include <math.h>

/* A column with more categories than this, and so few rows for each, only names its rows. */
#define MANY_CATEGORIES 16
#define FEW_ROWS_EACH 4

typedef enum
{
  ENTROPY,
  GINI,
  VARIANCE,
} Measure;

typedef struct
{
  guint n_rows;
  guint *counts;
  gint64 purity;
  double sum; /* of distances from the sample's mean */
} Part;

static Measure
get_measure (const GwTreeExamples *examples)
{
  if (examples->labels == NULL)
    return VARIANCE;
  return examples->options->criterion == GW_TREE_GINI ? GINI : ENTROPY;
}

G_ALWAYS_INLINE static inline void
add_row (Part *part, const GwTreeSample *sample, guint row, Measure measure)
{
  const GwTreeExamples *examples = sample->examples;

  part->n_rows++;
  if (measure == VARIANCE)
    part->sum += examples->numbers[row] - sample->mean;
  else
    {
      const gint64 *purity = examples->purities + part->counts[examples->labels[row]]++;

      part->purity += purity[1] - purity[0];
    }
}

G_ALWAYS_INLINE static inline void
move_row (Part *from, Part *to, const GwTreeSample *sample, guint row, Measure measure)
{
  const GwTreeExamples *examples = sample->examples;

  add_row (to, sample, row, measure);
  from->n_rows--;
  if (measure == VARIANCE)
    from->sum = -to->sum;
  else
    {
      const gint64 *purity = examples->purities + --from->counts[examples->labels[row]];

      from->purity -= purity[1] - purity[0];
    }
}

G_ALWAYS_INLINE static inline double
score_part (const Part *part, const GwTreeExamples *examples, Measure measure)
{
  if (measure == ENTROPY)
    return (double) (part->purity - examples->purities[part->n_rows]);
  return (measure == GINI ? (double) part->purity : part->sum * part->sum) / part->n_rows;
}

/* Tries each threshold, with the missing cells on the side that `split` names. */
G_ALWAYS_INLINE static inline void
sweep_by (const GwTreeSample *sample,
          const GwTreeEntry *entries,
          guint n_known,
          GwTreeSplit *split,
          Measure measure)
{
  const GwTreeExamples *examples = sample->examples;
  const guint min_rows = examples->min_rows;
  Part left = { 0, sample->left };
  Part right = { sample->n_rows, sample->right };
  guint end = split->missing_left ? n_known - 1 : MIN (n_known, sample->n_rows - 1);
  double best = split->score;
  guint last = 0;

  for (guint i = 0; measure != VARIANCE && i < examples->target->n_classes; i++)
    {
      left.counts[i] = 0;
      right.counts[i] = sample->counts[i];
      right.purity += examples->purities[right.counts[i]];
    }
  for (guint i = n_known; split->missing_left && i < sample->n_rows; i++)
    move_row (&right, &left, sample, entries[i].row, measure);

  for (guint i = 0; i < end; i++)
    {
      move_row (&right, &left, sample, entries[i].row, measure);

      double score = score_part (&left, examples, measure) + score_part (&right, examples, measure);

      if (G_UNLIKELY (score > best) && entries[i].rank != entries[i + 1].rank &&
          left.n_rows >= min_rows && right.n_rows >= min_rows)
        {
          best = score;
          last = i;
        }
    }
  split->score = best;
  split->last = last;
}

static void
sweep (const GwTreeSample *sample,
       const GwTreeEntry *entries,
       guint n_known,
       GwTreeSplit split,
       GwTreeSplit *best)
{
  Measure measure = get_measure (sample->examples);

  /* With a constant, each measure gets a loop of its own. */
  split.score = best->score;
  if (measure == ENTROPY)
    sweep_by (sample, entries, n_known, &split, ENTROPY);
  else if (measure == GINI)
    sweep_by (sample, entries, n_known, &split, GINI);
  else
    sweep_by (sample, entries, n_known, &split, VARIANCE);
  if (split.score > best->score)
    *best = split;
}

/* One branch for each category, and one for missing cells. */
static void
try_categories (const GwTreeSample *sample,
                guint feature,
                const GwTreeEntry *entries,
                GwTreeSplit *best)
{
  const GwTreeExamples *examples = sample->examples;
  Measure measure = get_measure (examples);
  guint n_parts = 0;
  guint n_large = 0;
  double score = 0;

  for (guint i = 0; i < examples->target->n_classes; i++)
    sample->left[i] = 0;

  for (guint start = 0, end = 0; start < sample->n_rows; start = end)
    {
      Part part = { 0, sample->left };

      for (; end < sample->n_rows && entries[end].rank == entries[start].rank; end++)
        add_row (&part, sample, entries[end].row, measure);
      score += score_part (&part, examples, measure);
      n_parts++;
      n_large += part.n_rows >= examples->min_rows;
      for (guint i = start; measure != VARIANCE && i < end; i++)
        part.counts[examples->labels[entries[i].row]] = 0;
    }

  gboolean names_rows = !examples->options->unpruned && n_parts > MANY_CATEGORIES &&
                        sample->n_rows / n_parts < FEW_ROWS_EACH;

  if (n_large >= 2 && !names_rows && score > best->score)
    *best = (GwTreeSplit){ score, feature };
}

void
gw_tree_seek_split (const GwTreeSample *sample,
                    guint feature,
                    const GwTreeEntry *entries,
                    GwTreeSplit *best)
{
  const GwTreeExamples *examples = sample->examples;
  guint n_known = sample->n_rows;

  if (entries[0].rank == entries[n_known - 1].rank)
    return;
  if (gw_dataset_get_categories (examples->dataset, examples->columns[feature]) != NULL)
    {
      try_categories (sample, feature, entries, best);
      return;
    }

  while (entries[n_known - 1].rank == GW_TREE_MISSING)
    n_known--;
  sweep (sample, entries, n_known, (GwTreeSplit){ .feature = feature }, best);
  if (n_known < sample->n_rows)
    sweep (sample, entries, n_known, (GwTreeSplit){ .feature = feature, .missing_left = TRUE },
           best);
}

double
gw_tree_find_gain (const GwTreeSample *sample, guint feature, const GwTreeEntry *entries)
{
  const GwTreeExamples *examples = sample->examples;
  Measure measure = get_measure (examples);
  GwTreeSplit best = { -INFINITY };
  Part whole = { sample->n_rows };

  for (guint i = 0; i < examples->target->n_classes; i++)
    whole.purity += examples->purities[sample->counts[i]];
  gw_tree_seek_split (sample, feature, entries, &best);

  double gain = fmax (best.score - score_part (&whole, examples, measure), 0) / sample->n_rows;

  if (measure == VARIANCE)
    return gain * examples->scale * examples->scale;
  return measure == GINI ? gain : gain / GW_TREE_FIXED_POINT / G_LN2;
}
