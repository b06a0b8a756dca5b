#include "gw-tree-survey.h"

#include "gw-tree-walker.h"

#include <gridwit/columns.h>
#include <math.h>

struct GwTreeSurvey
{
  GwTreeTarget *target;
  GHashTable *tally_of; /* by GwNode */
  GwTreeTally *tallies; /* by the index of their parts */
  guint *counts;        /* the tallies', one after another */
  GwNode **ends;
  double *predictions;
};

/* A column's cells, as the values of a slot. */
typedef struct
{
  GwValue *slot;
  GwValue missing;
  const double *cells;
  const char *const *categories;
} Feed;

static void
feed_row (const Feed *feed, guint row)
{
  double cell = feed->cells[row];
  const char *text =
      feed->categories != NULL && !isnan (cell) ? feed->categories[(guint) cell] : NULL;
  gboolean truth;

  *feed->slot = feed->missing;
  if (isnan (cell))
    return;

  if (feed->slot->type == GW_TYPE_STRING && text != NULL)
    feed->slot->as.string = text;
  else if (feed->slot->type == GW_TYPE_NUMBER && text == NULL)
    feed->slot->as.number = cell;
  else if (feed->slot->type == GW_TYPE_NUMBER)
    gw_parse_number (text, &feed->slot->as.number);
  else if (feed->slot->type == GW_TYPE_BOOLEAN && text == NULL)
    feed->slot->as.boolean = cell != 0;
  else if (feed->slot->type == GW_TYPE_BOOLEAN && gw_parse_boolean (text, &truth))
    feed->slot->as.boolean = truth;
}

static GArray *
bind_columns (GwTreeWalker *walker, const GwDataset *dataset, guint target)
{
  g_auto (GStrv) names = gw_dataset_name_columns (dataset);
  GArray *feeds = g_array_new (FALSE, FALSE, sizeof (Feed));

  for (guint i = 0; names[i] != NULL; i++)
    {
      const char *heading = gw_dataset_get_name (dataset, i);
      const char *texts[] = { names[i], g_str_equal (heading, names[i]) ? NULL : heading, NULL };

      for (guint k = 0; i != target && texts[k] != NULL; k++)
        {
          GwValue *slot = gw_tree_walker_bind (walker, texts[k]);

          if (slot == NULL)
            continue;

          Feed feed = { slot, *slot, gw_dataset_get_values (dataset, i),
                        gw_dataset_get_categories (dataset, i) };

          if (slot->type == GW_TYPE_NUMBER)
            feed.missing = gw_value_number (NAN);
          else if (slot->type == GW_TYPE_STRING)
            feed.missing = gw_value_string ("");
          g_array_append_val (feeds, feed);
        }
    }
  return feeds;
}

/* An action is the same however it is spaced, and with or without empty brackets. */
static char *
squeeze (const char *action)
{
  GString *text = g_string_new (action);

  g_string_replace (text, " ", "", 0);
  g_string_replace (text, "()", "", 0);
  return g_string_free (text, FALSE);
}

static gboolean
is_class (const char *name, const GwTreeNode *end, const GwValue *output)
{
  gboolean truth;
  double number;

  if (end->kind == GW_TREE_ACTION)
    {
      g_autofree char *wanted = squeeze (name);
      g_autofree char *done = squeeze (end->deed);

      return g_str_equal (wanted, done) || g_str_equal (name, end->title);
    }
  if (output->type == GW_TYPE_BOOLEAN)
    return gw_parse_boolean (name, &truth) && truth == output->as.boolean;
  if (output->type == GW_TYPE_NUMBER)
    return gw_parse_number (name, &number) && number == output->as.number;
  return output->type == GW_TYPE_STRING && g_str_equal (name, output->as.string);
}

static double
read_output (const GwTreeTarget *target, const GwTreeNode *end, const GwValue *output)
{
  if (target->classes == NULL)
    return output->type == GW_TYPE_NUMBER ? output->as.number : NAN;
  for (guint i = 0; i < target->n_classes; i++)
    if (is_class (target->classes[i], end, output))
      return i;
  return NAN;
}

/* `squares` are those about each node's mean, kept by Welford's method. */
static void
count_row (GwTreeSurvey *self, guint index, double value, double *squares)
{
  GwTreeTally *tally = &self->tallies[index];
  double step = value - tally->mean;

  tally->n_rows++;
  if (self->counts != NULL)
    self->counts[(gsize) index * self->target->n_classes + (guint) value]++;
  else
    {
      tally->mean += step / tally->n_rows;
      squares[index] += step * (value - tally->mean);
    }
}

/* The impurity of so many rows, times their number. */
static double
weigh_classes (const guint *counts, guint n_classes, GwTreeCriterion criterion)
{
  double n_rows = 0;
  double sum = 0;

  for (guint i = 0; i < n_classes; i++)
    n_rows += counts[i];
  for (guint i = 0; i < n_classes; i++)
    if (counts[i] > 0)
      sum += counts[i] * (criterion == GW_TREE_GINI ? 1 - counts[i] / n_rows
                                                    : gw_log (n_rows / counts[i]) / G_LN2);
  return sum;
}

/* Rows that stop at a question count as one more of its branches. */
static void
find_gains (GwTreeSurvey *self, const GwTree *tree, const double *whole, const double *stopped)
{
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      const GwTreeNode *node = g_ptr_array_index (tree->nodes, i);

      if (node->kind == GW_TREE_QUESTION)
        self->tallies[i].gain = whole[i] - stopped[i];
      if (node->parent != NULL)
        self->tallies[node->parent->part->index].gain -= whole[i];
    }
  for (guint i = 0; i < tree->nodes->len; i++)
    self->tallies[i].gain = MAX (self->tallies[i].gain, 0) / MAX (self->tallies[i].n_rows, 1);
}

/* Tallies the rows at each node of their ways, or only at its end. Returns each node's impurity
 * times its rows. */
static double *
tally_rows (GwTreeSurvey *self,
            const GwTreeNode *const *ends,
            guint n_nodes,
            gboolean is_whole_way,
            GwTreeCriterion criterion)
{
  const GwTreeTarget *target = self->target;
  double *weights = g_new0 (double, n_nodes);

  for (guint i = 0; i < n_nodes; i++)
    {
      guint *counts = self->counts != NULL ? self->counts + (gsize) i * target->n_classes : NULL;

      self->tallies[i] = (GwTreeTally){ .counts = counts };
      if (counts != NULL)
        memset (counts, 0, target->n_classes * sizeof *counts);
    }

  for (guint row = 0; row < target->n_rows; row++)
    for (const GwTreeNode *node = isnan (target->values[row]) ? NULL : ends[row]; node != NULL;
         node = is_whole_way ? node->parent : NULL)
      count_row (self, node->part->index, target->values[row], weights);

  for (guint i = 0; self->counts != NULL && i < n_nodes; i++)
    weights[i] = weigh_classes (self->tallies[i].counts, target->n_classes, criterion);
  return weights;
}

GwTreeSurvey *
gw_tree_survey_new (GwDocument *document,
                    const GwDataset *dataset,
                    const GwTreeOptions *options,
                    GError **error)
{
  g_autoptr (GwTreeTarget) target = gw_tree_target_new (dataset, options, error);
  g_autoptr (GwTreeWalker) walker = target != NULL ? gw_tree_walker_new (document, error) : NULL;

  if (walker == NULL)
    return NULL;

  const GwTree *tree = gw_tree_walker_get_tree (walker);
  guint n_nodes = tree->nodes->len;
  g_autoptr (GArray) feeds = bind_columns (walker, dataset, target->column);
  g_autofree const GwTreeNode **ends = g_new0 (const GwTreeNode *, target->n_rows);
  GwTreeSurvey *self = g_new0 (GwTreeSurvey, 1);

  self->tally_of = g_hash_table_new (NULL, NULL);
  self->tallies = g_new0 (GwTreeTally, n_nodes);
  self->counts = g_new0 (guint, (gsize) n_nodes * target->n_classes);
  self->ends = g_new0 (GwNode *, target->n_rows);
  self->predictions = g_new (double, target->n_rows);
  self->target = g_steal_pointer (&target);
  for (guint i = 0; i < n_nodes; i++)
    g_hash_table_insert (self->tally_of, ((const GwTreeNode *) tree->nodes->pdata[i])->part->node,
                         &self->tallies[i]);

  for (guint row = 0; row < self->target->n_rows; row++)
    {
      GwValue output;

      for (guint i = 0; i < feeds->len; i++)
        feed_row (&g_array_index (feeds, Feed, i), row);
      ends[row] = gw_tree_walker_walk (walker, row, &output);
      self->ends[row] = ends[row] != NULL ? ends[row]->part->node : NULL;
      self->predictions[row] =
          ends[row] != NULL ? read_output (self->target, ends[row], &output) : NAN;
    }

  g_autofree double *stopped = tally_rows (self, ends, n_nodes, FALSE, options->criterion);
  g_autofree double *whole = tally_rows (self, ends, n_nodes, TRUE, options->criterion);

  find_gains (self, tree, whole, stopped);
  return self;
}

void
gw_tree_survey_free (GwTreeSurvey *survey)
{
  if (survey == NULL)
    return;
  gw_tree_target_free (survey->target);
  g_hash_table_unref (survey->tally_of);
  g_free (survey->tallies);
  g_free (survey->counts);
  g_free (survey->ends);
  g_free (survey->predictions);
  g_free (survey);
}

const GwTreeTarget *
gw_tree_survey_get_target (const GwTreeSurvey *survey)
{
  return survey->target;
}

const GwTreeTally *
gw_tree_survey_get_tally (const GwTreeSurvey *survey, const GwNode *node)
{
  return g_hash_table_lookup (survey->tally_of, node);
}

GwNode *
gw_tree_survey_get_end (const GwTreeSurvey *survey, guint row)
{
  g_return_val_if_fail (row < survey->target->n_rows, NULL);

  return survey->ends[row];
}

const double *
gw_tree_survey_get_predictions (const GwTreeSurvey *survey)
{
  return survey->predictions;
}

GwNode *
gw_tree_try (GwDocument *document, GHashTable *values, GwValue *output)
{
  g_autoptr (GwTreeWalker) walker = gw_tree_walker_new (document, NULL);
  GHashTableIter iter;
  gpointer text;
  gpointer value;

  *output = (GwValue){ GW_TYPE_NONE };
  if (walker == NULL)
    return NULL;

  g_hash_table_iter_init (&iter, values);
  while (g_hash_table_iter_next (&iter, &text, &value))
    {
      GwValue *slot = gw_tree_walker_bind (walker, text);

      if (slot != NULL && slot->type == ((const GwValue *) value)->type)
        *slot = *(const GwValue *) value;
    }

  const GwTreeNode *end = gw_tree_walker_walk (walker, 0, output);

  if (end != NULL && end->kind == GW_TREE_ACTION)
    *output = gw_value_string (end->title);
  return end != NULL ? end->part->node : NULL;
}
