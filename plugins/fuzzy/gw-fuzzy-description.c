#include "gw-fuzzy.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define NAME \
  { .label = N_ ("Name"), .hint = N_ ("One word, for rules to use"), .type = GW_ATTRIBUTE_TEXT, \
    .name = "name", .required = TRUE, .use = GW_USE_TITLE }
#define OPTIONAL_NAME \
  { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .use = GW_USE_TITLE, .rare = TRUE }
#define DESCRIPTION \
  { .label = N_ ("Description"), .type = GW_ATTRIBUTE_TEXT, .name = "description", .rare = TRUE }
#define NUMBER(id, text) { .label = (text), .type = GW_ATTRIBUTE_NUMBER, .name = (id), .required = TRUE }
#define HEIGHT \
  { .label = N_ ("Height"), .type = GW_ATTRIBUTE_NUMBER, .name = "height", .default_value = "1", \
    .maximum = 1, .rare = TRUE }
#define KEEP_IN_RANGE \
  { .label = N_ ("Keep in range"), .hint = N_ ("A value outside the range counts as its nearer end"), \
    .type = GW_ATTRIBUTE_BOOLEAN, .name = "clamp", .default_value = "false" }
#define CHOICE(id, text, help, list, first) \
  { .label = (text), .hint = (help), .type = GW_ATTRIBUTE_CHOICE, .name = (id), .choices = (list), \
    .default_value = (first) }
#define NODE(id, text, specs, held) \
  { .element = (id), .label = (text), .role = GW_ROLE_NODE, .attributes = (specs), .children = (held) }
#define ROW(id, text, specs) { .element = (id), .label = (text), .role = GW_ROLE_ROW, .attributes = (specs) }

#define LEFT NUMBER ("left", N_ ("Left foot"))
#define RIGHT NUMBER ("right", N_ ("Right foot"))
#define CENTRE NUMBER ("centre", N_ ("Centre"))
#define WIDTH NUMBER ("width", N_ ("Width"))
#define SLOPE NUMBER ("slope", N_ ("Slope"))
#define START NUMBER ("start", N_ ("Start"))
#define END NUMBER ("end", N_ ("End"))
#define MINIMUM NUMBER ("min", N_ ("Minimum"))
#define MAXIMUM NUMBER ("max", N_ ("Maximum"))

const GwChoice gw_fuzzy_and_choices[] = {
  { "minimum", N_ ("Minimum") },
  { "algebraic-product", N_ ("Product") },
  { "bounded-difference", N_ ("Bounded difference") },
  { "drastic-product", N_ ("Drastic product") },
  { "einstein-product", N_ ("Einstein product") },
  { "hamacher-product", N_ ("Hamacher product") },
  { "nilpotent-minimum", N_ ("Nilpotent minimum") },
  { 0 },
};

const GwChoice gw_fuzzy_or_choices[] = {
  { "maximum", N_ ("Maximum") },
  { "algebraic-sum", N_ ("Algebraic sum") },
  { "bounded-sum", N_ ("Bounded sum") },
  { "drastic-sum", N_ ("Drastic sum") },
  { "einstein-sum", N_ ("Einstein sum") },
  { "hamacher-sum", N_ ("Hamacher sum") },
  { "nilpotent-maximum", N_ ("Nilpotent maximum") },
  { "normalized-sum", N_ ("Normalized sum") },
  { "unbounded-sum", N_ ("Unbounded sum") },
  { 0 },
};

const GwChoice gw_fuzzy_defuzzifier_choices[] = {
  { "centroid", N_ ("Centroid") },
  { "bisector", N_ ("Bisector") },
  { "mean-of-maximum", N_ ("Mean of maximum") },
  { "smallest-of-maximum", N_ ("Smallest of maximum") },
  { "largest-of-maximum", N_ ("Largest of maximum") },
  { "weighted-average", N_ ("Weighted average") },
  { "weighted-sum", N_ ("Weighted sum") },
  { 0 },
};

static const GwChoice gives_choices[] = {
  { "number", N_ ("A number") },
  { "term", N_ ("Strongest term") },
  { 0 },
};

static const GwAttributeSpec root[] = { OPTIONAL_NAME, DESCRIPTION, { 0 } };

static const GwAttributeSpec input[] = {
  NAME,
  { .label = N_ ("Reads"), .hint = N_ ("A number, such as health or distance(player)"),
    .type = GW_ATTRIBUTE_EXPRESSION, .name = "from", .required = TRUE, .use = GW_USE_DETAIL },
  MINIMUM, MAXIMUM, KEEP_IN_RANGE, DESCRIPTION,
  { 0 },
};

static const GwAttributeSpec output[] = {
  NAME,
  { .label = N_ ("Writes"), .hint = N_ ("The variable that it is written to"),
    .type = GW_ATTRIBUTE_VARIABLE, .name = "to", .use = GW_USE_DETAIL },
  CHOICE ("gives", N_ ("Gives"), N_ ("A number, or the name of a term, to choose between things"),
          gives_choices, "number"),
  MINIMUM, MAXIMUM,
  { .label = N_ ("Default"), .hint = N_ ("Its value when no rule fires"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "default" },
  { .label = N_ ("Hold"), .hint = N_ ("Keeps its last value when no rule fires"),
    .type = GW_ATTRIBUTE_BOOLEAN, .name = "hold", .default_value = "false" },
  KEEP_IN_RANGE,
  CHOICE ("defuzzifier", N_ ("Defuzzifier"), N_ ("How the conclusions become one number"),
          gw_fuzzy_defuzzifier_choices, "centroid"),
  CHOICE ("aggregation", N_ ("Aggregation"), N_ ("How the conclusions are joined"),
          gw_fuzzy_or_choices, "maximum"),
  { .label = N_ ("Resolution"), .hint = N_ ("At how many places curved sets are measured"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "resolution",
    .default_value = G_STRINGIFY (GW_FUZZY_DEFAULT_RESOLUTION), .minimum = 1,
    .maximum = GW_FUZZY_MAX_RESOLUTION, .rare = TRUE },
  DESCRIPTION,
  { 0 },
};

static const GwAttributeSpec block[] = {
  OPTIONAL_NAME,
  CHOICE ("and", N_ ("And"), N_ ("What “and” makes of two degrees"), gw_fuzzy_and_choices, "minimum"),
  CHOICE ("or", N_ ("Or"), N_ ("What “or” makes of two degrees"), gw_fuzzy_or_choices, "maximum"),
  CHOICE ("implication", N_ ("Implication"), N_ ("Minimum clips a concluded term; product scales it"),
          gw_fuzzy_and_choices, "minimum"),
  DESCRIPTION,
  { 0 },
};

static const GwAttributeSpec rule[] = {
  OPTIONAL_NAME,
  { .label = N_ ("Rule"), .hint = N_ ("Such as: if health is low then aggression is low"),
    .type = GW_ATTRIBUTE_TEXT, .use = GW_USE_TITLE },
  { 0 },
};

static const GwAttributeSpec triangle[] = { NAME, LEFT, NUMBER ("peak", N_ ("Peak")), RIGHT, HEIGHT, { 0 } };
static const GwAttributeSpec plateau[] = {
  NAME, LEFT, NUMBER ("top-left", N_ ("Left shoulder")), NUMBER ("top-right", N_ ("Right shoulder")),
  RIGHT, HEIGHT, { 0 },
};
static const GwAttributeSpec stretch[] = { NAME, START, END, HEIGHT, { 0 } };
static const GwAttributeSpec gaussian[] = { NAME, CENTRE, NUMBER ("deviation", N_ ("Deviation")), HEIGHT, { 0 } };
static const GwAttributeSpec two_gaussians[] = {
  NAME, NUMBER ("left", N_ ("Left centre")), NUMBER ("left-deviation", N_ ("Left deviation")),
  NUMBER ("right", N_ ("Right centre")), NUMBER ("right-deviation", N_ ("Right deviation")), HEIGHT, { 0 },
};
static const GwAttributeSpec bell[] = { NAME, CENTRE, WIDTH, SLOPE, HEIGHT, { 0 } };
static const GwAttributeSpec hump[] = { NAME, CENTRE, WIDTH, HEIGHT, { 0 } };
static const GwAttributeSpec sigmoid[] = { NAME, CENTRE, SLOPE, HEIGHT, { 0 } };
static const GwAttributeSpec two_sigmoids[] = {
  NAME, NUMBER ("left", N_ ("Left centre")), NUMBER ("rising", N_ ("Left slope")),
  NUMBER ("falling", N_ ("Right slope")), NUMBER ("right", N_ ("Right centre")), HEIGHT, { 0 },
};
static const GwAttributeSpec concave[] = { NAME, NUMBER ("inflection", N_ ("Halfway")), END, HEIGHT, { 0 } };
static const GwAttributeSpec binary[] = { NAME, START, NUMBER ("towards", N_ ("Towards")), HEIGHT, { 0 } };
static const GwAttributeSpec discrete[] = { NAME, HEIGHT, { 0 } };
static const GwAttributeSpec constant[] = { NAME, NUMBER ("value", N_ ("Value")), { 0 } };
static const GwAttributeSpec linear[] = { NAME, NUMBER ("constant", N_ ("Constant")), { 0 } };
static const GwAttributeSpec function[] = {
  NAME,
  { .label = N_ ("Formula"), .hint = N_ ("Of the inputs, such as 1 - health / 100"),
    .type = GW_ATTRIBUTE_TEXT, .name = "formula", .required = TRUE },
  { 0 },
};

static const GwAttributeSpec point[] = {
  { .label = N_ ("Value"), .type = GW_ATTRIBUTE_NUMBER, .name = "x", .required = TRUE, .use = GW_USE_TITLE },
  { .label = N_ ("Degree"), .type = GW_ATTRIBUTE_NUMBER, .name = "y", .required = TRUE, .maximum = 1,
    .use = GW_USE_DETAIL },
  { 0 },
};
static const GwAttributeSpec factor[] = {
  { .label = N_ ("Input"), .type = GW_ATTRIBUTE_TEXT, .name = "input", .required = TRUE, .use = GW_USE_TITLE },
  { .label = N_ ("Multiplier"), .type = GW_ATTRIBUTE_NUMBER, .name = "by", .required = TRUE, .use = GW_USE_DETAIL },
  { 0 },
};

static const char *const sections[] = { "input", "output", "rules", NULL };
static const char *const rules[] = { "rule", NULL };
static const char *const points[] = { "point", NULL };
static const char *const factors[] = { "factor", NULL };
static const char *const terms[] = {
  "triangle", "trapezoid", "ramp", "rectangle", "gaussian", "gaussian-product", "bell", "cosine",
  "spike", "s-shape", "z-shape", "pi-shape", "sigmoid", "sigmoid-difference", "sigmoid-product",
  "concave", "binary", "discrete", "constant", "linear", "function", NULL,
};

/* The shapes follow the root, in their order. */
static const GwKindSpec kinds[] = {
  { .element = "fuzzy", .label = N_ ("Fuzzy Rules"), .role = GW_ROLE_ROOT, .attributes = root,
    .children = sections },
  NODE ("triangle", N_ ("Triangle"), triangle, NULL),
  NODE ("trapezoid", N_ ("Trapezoid"), plateau, NULL),
  NODE ("ramp", N_ ("Ramp"), stretch, NULL),
  NODE ("rectangle", N_ ("Rectangle"), stretch, NULL),
  NODE ("gaussian", N_ ("Gaussian"), gaussian, NULL),
  NODE ("gaussian-product", N_ ("Gaussian Product"), two_gaussians, NULL),
  NODE ("bell", N_ ("Bell"), bell, NULL),
  NODE ("cosine", N_ ("Cosine"), hump, NULL),
  NODE ("spike", N_ ("Spike"), hump, NULL),
  NODE ("s-shape", N_ ("S Shape"), stretch, NULL),
  NODE ("z-shape", N_ ("Z Shape"), stretch, NULL),
  NODE ("pi-shape", N_ ("Pi Shape"), plateau, NULL),
  NODE ("sigmoid", N_ ("Sigmoid"), sigmoid, NULL),
  NODE ("sigmoid-difference", N_ ("Sigmoid Difference"), two_sigmoids, NULL),
  NODE ("sigmoid-product", N_ ("Sigmoid Product"), two_sigmoids, NULL),
  NODE ("concave", N_ ("Concave"), concave, NULL),
  NODE ("binary", N_ ("Binary"), binary, NULL),
  NODE ("discrete", N_ ("Discrete"), discrete, points),
  NODE ("constant", N_ ("Constant"), constant, NULL),
  NODE ("linear", N_ ("Linear"), linear, factors),
  NODE ("function", N_ ("Function"), function, NULL),
  NODE ("input", N_ ("Input"), input, terms),
  NODE ("output", N_ ("Output"), output, terms),
  NODE ("rules", N_ ("Rules"), block, rules),
  NODE ("rule", N_ ("Rule"), rule, NULL),
  ROW ("point", N_ ("Point"), point),
  ROW ("factor", N_ ("Factor"), factor),
  { 0 },
};
/* clang-format on */

static const GwVariablesSpec variables = GW_USUAL_VARIABLES;

const GwDescription gw_fuzzy_description = {
  .label = N_ ("Fuzzy Rules"),
  .hint = N_ ("Add an input and an output, then rules that join them"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".fuzzy.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<fuzzy version=\"1\">\n"
           "</fuzzy>\n",
  .version = 1,
  .layout = GW_LAYOUT_NESTED,
  .kinds = kinds,
  .variables = &variables,
};

const GwKindSpec *
gw_fuzzy_shape_get_kind (GwFuzzyShape shape)
{
  return &kinds[1 + shape];
}

const GwAttributeSpec *
gw_fuzzy_shape_get_number (GwFuzzyShape shape, guint index)
{
  return &gw_fuzzy_shape_get_kind (shape)->attributes[1 + index];
}

guint
gw_fuzzy_shape_count_numbers (GwFuzzyShape shape)
{
  guint count = 0;

  for (const GwAttributeSpec *spec = gw_fuzzy_shape_get_number (shape, 0);
       spec->type == GW_ATTRIBUTE_NUMBER && spec->required; spec++)
    count++;
  return count;
}
