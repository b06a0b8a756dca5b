/* Reads and checks an evolution's tunes and measures. */

#include "gw-tuning.h"

#include <glib/gi18n-lib.h>
#include <gridwit/snapshot.h>
#include <gridwit/tryout.h>
#include <math.h>

#define MAX_SEEDS 100000

const GwAttributeSpec gw_measure_attributes[] = {
  { .name = "name",
    .label = N_ ("Name"),
    .hint = N_ ("What the fitness calls it"),
    .required = TRUE,
    .use = GW_USE_TITLE },
  { .name = "scenario",
    .label = N_ ("Scenario"),
    .hint = N_ ("What is played"),
    .type = GW_ATTRIBUTE_FILE,
    .required = TRUE },
  { .name = "seeds",
    .label = N_ ("Seeds"),
    .hint = N_ ("As many as the scenario’s"),
    .type = GW_ATTRIBUTE_NUMBER,
    .minimum = 1,
    .maximum = MAX_SEEDS },
  { .name = "seed",
    .label = N_ ("First seed"),
    .hint = N_ ("The scenario’s own if empty"),
    .type = GW_ATTRIBUTE_NUMBER,
    .maximum = GW_TUNE_MAX_VALUE,
    .rare = TRUE },
  { .name = "expectation",
    .label = N_ ("Expectation"),
    .hint = N_ ("Its number; all if empty"),
    .type = GW_ATTRIBUTE_NUMBER,
    .minimum = 1,
    .maximum = GW_TUNE_MAX_VALUE },
  { .name = "value",
    .label = N_ ("Value"),
    .hint = N_ ("In place of expectations, a number to read at the end, such as health") },
  { .name = "of",
    .label = N_ ("Of"),
    .hint = N_ ("The name or class of those who have that value; the level if empty") },
  { 0 },
};

const GwNumbersTable gw_tuning_marks = {
  .mark_element = "tune",
  .mark_file = "file",
  .mark_address = "address",
};

#define complain(problems, node, attribute, ...)                                                   \
  gw_problems_add ((problems), GW_SEVERITY_ERROR, (node), (attribute), __VA_ARGS__)

static void
clear_tune (gpointer data)
{
  GwTune *tune = data;

  g_free (tune->name);
  g_free (tune->label);
  g_free (tune->path);
  g_free (tune->address);
}

static void
clear_measure (gpointer data)
{
  GwMeasure *measure = data;

  g_free (measure->name);
  g_free (measure->path);
  g_free (measure->level_path);
  g_free (measure->value);
  g_free (measure->who);
}

/* NULL for an empty one too. */
static char *
copy_text (const GwNode *node, const char *attribute)
{
  const char *text = gw_node_get (node, attribute);

  return text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

static char *
copy_name (const GwNode *node)
{
  const char *name = gw_node_get (node, "name");

  return g_strdup (name != NULL ? name : "");
}

static char *
resolve (const GwNode *node, const char *attribute)
{
  g_autofree char *reference = copy_text (node, attribute);

  return reference != NULL ? gw_document_resolve (gw_node_get_document (node), reference) : NULL;
}

static void
read_range (GwTune *tune, const GwNumber *number, GwProblems *problems)
{
  char lowest[G_ASCII_DTOSTR_BUF_SIZE];
  char highest[G_ASCII_DTOSTR_BUF_SIZE];

  tune->minimum = gw_node_get_number (tune->node, "min", 0);
  tune->maximum = gw_node_get_number (tune->node, "max", tune->minimum);
  tune->step = fmax (gw_node_get_number (tune->node, "step", 0), 0);
  if (tune->is_whole)
    {
      tune->minimum = ceil (tune->minimum);
      tune->maximum = floor (tune->maximum);
      tune->step = fmax (round (tune->step), 1);
    }

  if (tune->minimum > tune->maximum)
    {
      complain (problems, tune->node, "max", "%s",
                tune->is_whole ? _ ("there is no whole number from the lowest to the highest")
                               : _ ("the highest value is below the lowest"));
      tune->maximum = tune->minimum;
    }
  else if (number != NULL && number->minimum < number->maximum &&
           (tune->minimum < number->minimum || tune->maximum > number->maximum))
    complain (problems, tune->node, tune->minimum < number->minimum ? "min" : "max",
              _ ("“%s” can only be from %s to %s"), tune->label,
              gw_format_number (lowest, number->minimum),
              gw_format_number (highest, number->maximum));
  else if (tune->step > tune->maximum - tune->minimum && tune->maximum > tune->minimum)
    gw_problems_add (problems, GW_SEVERITY_WARNING, tune->node, "step",
                     _ ("the step is wider than the range, so only the lowest value is tried"));
}

/* A list of the root's joins the others. */
static gboolean
overlaps (const GwNumber *a, const GwNumber *b)
{
  if (gw_node_get_document (a->node) != gw_node_get_document (b->node))
    return FALSE;
  return g_str_equal (a->address, b->address) ||
         (a->is_list && b->is_list && g_strcmp0 (a->name, b->name) == 0 &&
          (gw_node_get_parent (a->node) == NULL) != (gw_node_get_parent (b->node) == NULL));
}

/* `numbers` has those of the tunes before, with NULL for any that is wrong. */
static GwNumber *
find_number (const GwTuning *self, const GwTune *tune, GPtrArray *numbers, GwProblems *problems)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwNumber) number = NULL;

  /* The description's check tells what is missing. */
  if (tune->path == NULL || tune->address == NULL)
    return NULL;

  number = gw_tune_find_number (tune->node, &error);
  if (number == NULL)
    {
      complain (problems, tune->node, "address", "%s", error->message);
      return NULL;
    }
  if (self->written->len + number->count > GW_NUMBER_MAX_COUNT)
    {
      complain (problems, tune->node, "address", _ ("at most %d numbers can be tuned at once"),
                GW_NUMBER_MAX_COUNT);
      return NULL;
    }

  for (guint i = 0; i < numbers->len; i++)
    if (numbers->pdata[i] != NULL && overlaps (numbers->pdata[i], number))
      complain (problems, tune->node, "address", _ ("“%s” already tunes this number"),
                g_array_index (self->tunes, GwTune, i).name);
  if (gw_node_is_off (number->node))
    gw_problems_add (problems, GW_SEVERITY_WARNING, tune->node, "address",
                     _ ("“%s” is switched off, so tuning it changes nothing"), number->label);
  return g_steal_pointer (&number);
}

static void
read_tune (GwTuning *self, GwNode *node, GPtrArray *numbers, GwProblems *problems)
{
  GwTune tune = { .node = node,
                  .name = copy_name (node),
                  .path = resolve (node, "file"),
                  .address = copy_text (node, "address"),
                  .first = self->written->len,
                  .count = 1 };
  GwNumber *number = find_number (self, &tune, numbers, problems);

  tune.label = g_strdup (number != NULL ? number->label : tune.name);
  if (number != NULL)
    {
      tune.count = number->count;
      tune.is_list = number->is_list;
      tune.is_whole = number->is_whole;
    }
  read_range (&tune, number, problems);

  g_array_set_size (self->written, tune.first + tune.count);
  if (number != NULL)
    gw_number_read (number, &g_array_index (self->written, double, tune.first));
  g_ptr_array_add (numbers, number);
  g_array_append_val (self->tunes, tune);
}

static double
read_count (
    const GwNode *node, const char *name, double fallback, double most, GwProblems *problems)
{
  double count = gw_node_get_number (node, name, fallback);

  if (count != floor (count))
    complain (problems, node, name, _ ("“%s” is not a whole number"), gw_node_get (node, name));
  return CLAMP (count, 0, most);
}

/* The scenario's own errors stand at its lines; its warnings are not this file's business. */
static GwTryout *
open_tryout (const GwMeasure *measure, GwProblems *problems)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (measure->node));
  const char *reference = gw_node_get (measure->node, "scenario");
  g_autoptr (GwProblems) found = gw_problems_new ();
  g_autoptr (GError) error = NULL;
  GwDocument *document = gw_context_open (context, measure->path, &error);
  g_autoptr (GwTryout) tryout = document != NULL ? gw_tryout_new (document, found) : NULL;

  if (tryout != NULL)
    gw_tryout_check (tryout, found);
  if (document == NULL)
    complain (problems, measure->node, "scenario", _ ("cannot read “%s”: %s"), reference,
              error->code == GW_ERROR_NOT_FOUND ? _ ("there is no such file") : error->message);
  else if (!gw_problems_propagate (found, &error))
    complain (problems, measure->node, "scenario", _ ("cannot play “%s”: %s"), reference,
              error->message);
  return g_steal_pointer (&tryout);
}

static void
check_question (const GwMeasure *measure, const GwTryout *tryout, GwProblems *problems)
{
  guint n_expectations = gw_tryout_get_n_expectations (tryout);
  g_autoptr (GError) error = NULL;
  const GwNode *node = measure->node;

  if (measure->value != NULL && measure->expectation > 0)
    complain (problems, node, "value", _ ("a measure has a value or an expectation, not both"));
  else if (measure->value != NULL)
    {
      if (!gw_tryout_check_expression (tryout, measure->who, measure->value, &error))
        complain (problems, node, "value", "%s", error->message);
    }
  else if (measure->who != NULL)
    complain (problems, node, "value", _ ("say what value of “%s” to measure"), measure->who);
  else if (n_expectations == 0)
    complain (problems, node, "value",
              _ ("the scenario expects nothing; give it an expectation, or measure a value"));
  else if (measure->expectation > n_expectations)
    complain (problems, node, "expectation", _ ("the scenario’s last expectation is number %u"),
              n_expectations);
}

static void
read_measure (GwTuning *self, GwNode *node, GwProblems *problems)
{
  GwMeasure measure = { .node = node,
                        .name = copy_name (node),
                        .path = resolve (node, "scenario"),
                        .value = copy_text (node, "value"),
                        .who = copy_text (node, "of") };
  g_autoptr (GwTryout) tryout = measure.path != NULL ? open_tryout (&measure, problems) : NULL;

  measure.seed = (guint64) read_count (node, "seed", 0, GW_TUNE_MAX_VALUE, problems);
  measure.n_seeds = (guint) read_count (node, "seeds", 0, MAX_SEEDS, problems);
  measure.expectation = (guint) read_count (node, "expectation", 0, G_MAXUINT, problems);
  if (measure.n_seeds == 0)
    measure.n_seeds = tryout != NULL ? gw_tryout_get_n_seeds (tryout) : 1;
  if (tryout != NULL)
    {
      measure.level_path = g_strdup (gw_tryout_get_level_path (tryout));
      if (gw_node_get (node, "seed") == NULL)
        measure.seed = gw_tryout_get_seed (tryout);
      check_question (&measure, tryout, problems);
    }
  g_array_append_val (self->measures, measure);
}

GwTuning *
gw_tuning_read (const GwNode *root, GwProblems *problems)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_number_free);
  GwTuning *self = g_new0 (GwTuning, 1);

  self->tunes = g_array_new (FALSE, FALSE, sizeof (GwTune));
  self->measures = g_array_new (FALSE, FALSE, sizeof (GwMeasure));
  self->written = g_array_new (FALSE, TRUE, sizeof (double));
  g_array_set_clear_func (self->tunes, clear_tune);
  g_array_set_clear_func (self->measures, clear_measure);

  GW_FOR_EACH_CHILD (node, root, NULL)
    if (gw_node_is (node, "tune") && !gw_node_is_off (node))
      read_tune (self, node, numbers, problems);
    else if (gw_node_is (node, "measure") && !gw_node_is_off (node))
      read_measure (self, node, problems);
  return self;
}

void
gw_tuning_free (GwTuning *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->tunes);
  g_array_unref (self->measures);
  g_array_unref (self->written);
  g_clear_pointer (&self->snapshot, gw_snapshot_free);
  g_free (self);
}

void
gw_tuning_freeze (GwTuning *self, GwContext *context)
{
  g_clear_pointer (&self->snapshot, gw_snapshot_free);
  self->snapshot = gw_context_take_snapshot (context);
}
