#include "gw-evolution.h"

#include <glib/gi18n-lib.h>

/* Each list is in the order of its enumeration. */
static const GwChoice aims[] = {
  { "minimise", N_ ("As low as possible") },
  { "maximise", N_ ("As high as possible") },
  { "target", N_ ("Close to a target") },
  { 0 },
};

static const GwChoice selections[] = {
  { "tournament", N_ ("Tournament") },
  { "rank", N_ ("Rank") },
  { "roulette", N_ ("Roulette") },
  { 0 },
};

static const GwChoice crossovers[] = {
  { "blend", N_ ("Blend") },
  { "uniform", N_ ("Uniform") },
  { "one-point", N_ ("One point") },
  { "two-point", N_ ("Two points") },
  { 0 },
};

static const GwChoice mutations[] = {
  { "gaussian", N_ ("Gaussian steps") },
  { "fine", N_ ("Coarse and fine steps") },
  { "reset", N_ ("A new value") },
  { 0 },
};

static const GwChoice reorders[] = {
  { "reverse", N_ ("Reverse a run") },
  { "swap", N_ ("Swap two") },
  { "move", N_ ("Move one") },
  { 0 },
};

static const GwChoice gene_types[] = {
  { "real", N_ ("Number") },
  { "integer", N_ ("Whole number") },
  { "bit", N_ ("0 or 1") },
  { "permutation", N_ ("Order") },
  { 0 },
};

/* A text with choices has its names completed, and the editor module supplies them. */
static const GwChoice own_names[] = { { 0 } };

/* clang-format off */
#define NUMBER(name_, label_, hint_, ...) \
  { .name = (name_), .label = (label_), .hint = (hint_), .type = GW_ATTRIBUTE_NUMBER, __VA_ARGS__ }
#define CHOICE(name_, label_, hint_, choices_, ...) \
  { .name = (name_), .label = (label_), .hint = (hint_), .type = GW_ATTRIBUTE_CHOICE, .choices = (choices_), __VA_ARGS__ }
#define NAME \
  { .name = "name", .label = N_ ("Name"), .hint = N_ ("What the fitness calls it"), \
    .type = GW_ATTRIBUTE_TEXT, .required = TRUE, .use = GW_USE_TITLE }

static const GwAttributeSpec root_attributes[] = {
  /* Not an expression attribute: its names are genes, which no variable's renaming may touch. */
  { .name = "fitness", .label = N_ ("Fitness"), .type = GW_ATTRIBUTE_TEXT, .choices = own_names,
    .hint = N_ ("A number from the genes and measures, such as escapes or sum(x^2)") },
  CHOICE ("aim", N_ ("Aim"), N_ ("What the fitness should be"), aims, .default_value = "maximise"),
  NUMBER ("target", N_ ("Target"), N_ ("Such as 72, or 40%")),
  NUMBER ("enough", N_ ("Good enough"), N_ ("Stop at it, or this near")),
  NUMBER ("population", N_ ("Population"), N_ ("Individuals in each generation"),
          .default_value = "50", .minimum = 2, .maximum = GW_EVOLUTION_MAX_POPULATION),
  NUMBER ("generations", N_ ("Generations"), N_ ("100 if no other limit"),
          .minimum = 1, .maximum = GW_EVOLUTION_MAX_GENERATIONS),
  NUMBER ("evaluations", N_ ("Evaluations"), N_ ("Most individuals to try"),
          .minimum = 2, .maximum = GW_EVOLUTION_MAX_EVALUATIONS, .rare = TRUE),
  NUMBER ("seed", N_ ("Seed"), N_ ("The same seed gives the same run"),
          .default_value = "1", .maximum = 1e15),
  CHOICE ("selection", N_ ("Selection"), N_ ("How parents are chosen"), selections,
          .default_value = "tournament"),
  NUMBER ("tournament", N_ ("Tournament size"), N_ ("A parent is the best of so many"),
          .default_value = "3", .minimum = 1, .maximum = 1000),
  NUMBER ("elite", N_ ("Elite"), N_ ("So many of the best go on unchanged"),
          .default_value = "1", .maximum = GW_EVOLUTION_MAX_POPULATION),
  CHOICE ("crossover", N_ ("Crossover"), N_ ("How two parents’ values are mixed"), crossovers,
          .default_value = "blend"),
  NUMBER ("crossover-rate", N_ ("Crossover rate"), N_ ("The share of children with two parents"),
          .default_value = "0.9", .maximum = 1),
  CHOICE ("mutation", N_ ("Mutation"), N_ ("How a number changes"), mutations,
          .default_value = "gaussian"),
  NUMBER ("mutation-rate", N_ ("Mutation rate"), N_ ("For each value; 1 a child"),
          .maximum = 1),
  NUMBER ("mutation-size", N_ ("Mutation size"), N_ ("A step, as a share of the gene’s range"),
          .default_value = "0.1", .maximum = 1),
  CHOICE ("reorder", N_ ("Reordering"), N_ ("How an order changes"), reorders,
          .default_value = "reverse", .rare = TRUE),
  { 0 },
};

#define GENE_ATTRIBUTES(lacks_range) \
  NAME, \
  CHOICE ("type", N_ ("Type"), NULL, gene_types, .default_value = "real"), \
  NUMBER ("count", N_ ("Count"), N_ ("How many values it has"), \
          .default_value = "1", .minimum = 1, .maximum = GW_EVOLUTION_MAX_VALUES), \
  NUMBER ("min", N_ ("Lowest"), NULL, .default_value = "0", .minimum = -1e15, .maximum = 1e15, \
          .rare = (lacks_range)), \
  NUMBER ("max", N_ ("Highest"), NULL, .default_value = "1", .minimum = -1e15, .maximum = 1e15, \
          .rare = (lacks_range))

static const GwAttributeSpec gene_attributes[] = { GENE_ATTRIBUTES (FALSE), { 0 } };
static const GwAttributeSpec rangeless_gene_attributes[] = { GENE_ATTRIBUTES (TRUE), { 0 } };

static const GwAttributeSpec table_attributes[] = {
  NAME,
  { .name = "file", .label = N_ ("File"), .type = GW_ATTRIBUTE_FILE,
    .hint = N_ ("A CSV file of numbers under a row of headings") },
  { .name = "column", .label = N_ ("Column"), .type = GW_ATTRIBUTE_TEXT,
    .hint = N_ ("The heading of the one column to use, as a list") },
  { .label = N_ ("Numbers"), .type = GW_ATTRIBUTE_TEXT,
    .hint = N_ ("In place of a file: 1 2 3; 4 5 6") },
  { 0 },
};
/* clang-format on */

static const char *const parts[] = { "tune", "measure", "gene", "table", NULL };

static const GwKindSpec kinds[] = {
  {
      .element = "evolution",
      .label = N_ ("Evolution"),
      .role = GW_ROLE_ROOT,
      .attributes = root_attributes,
      .children = parts,
  },
  {
      .element = "tune",
      .label = N_ ("Tuned Number"),
      .hint = N_ ("A number in another file, to evolve"),
      .role = GW_ROLE_NODE,
      .attributes = gw_tune_attributes,
  },
  {
      .element = "measure",
      .label = N_ ("Measure"),
      .hint = N_ ("A number that comes of playing a scenario"),
      .role = GW_ROLE_NODE,
      .attributes = gw_measure_attributes,
  },
  {
      .element = "gene",
      .label = N_ ("Gene"),
      .hint = N_ ("Values to evolve, for the fitness to use"),
      .role = GW_ROLE_NODE,
      .attributes = gene_attributes,
  },
  {
      .element = "table",
      .label = N_ ("Table"),
      .hint = N_ ("Fixed numbers for the fitness to look up"),
      .role = GW_ROLE_NODE,
      .attributes = table_attributes,
  },
  { 0 },
};

/* An order and a bit have no use for a lowest and a highest value. */
static const GwKindSpec rangeless_gene = {
  .element = "gene",
  .label = N_ ("Gene"),
  .hint = N_ ("Values to evolve, for the fitness to use"),
  .role = GW_ROLE_NODE,
  .attributes = rangeless_gene_attributes,
};

/* A part's kind depends on that part alone, so there is nothing to gather or to free. */
static gpointer
survey_document (GwDocument *document)
{
  return document;
}

static void
free_survey (gpointer survey)
{
}

static const GwKindSpec *
find_kind (gpointer survey, const GwNode *node)
{
  const char *type = gw_node_get (node, "type");

  if (gw_node_is (node, "gene") &&
      (g_strcmp0 (type, "permutation") == 0 || g_strcmp0 (type, "bit") == 0))
    return &rangeless_gene;
  for (const GwKindSpec *kind = kinds + 1; kind->element != NULL; kind++)
    if (gw_node_is (node, kind->element))
      return kind;
  return NULL;
}

static void
list_kinds (gpointer survey, GPtrArray *list)
{
  for (const GwKindSpec *kind = kinds + 1; kind->element != NULL; kind++)
    g_ptr_array_add (list, (gpointer) kind);
}

static const GwKindSource kind_source = { survey_document, free_survey, find_kind, list_kinds };

const GwDescription gw_evolution_description = {
  .label = N_ ("Evolution"),
  .hint = N_ ("Add numbers to evolve, then say what makes them good"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".evolve.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<evolution version=\"1\">\n"
           "</evolution>\n",
  .version = 1,
  .layout = GW_LAYOUT_TREE,
  .kinds = kinds,
  .source = &kind_source,
};
