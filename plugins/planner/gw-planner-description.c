#include "gw-planner.h"

#include <glib/gi18n-lib.h>

const GwChoice gw_plan_method_choices[] = {
  { "astar", N_ ("A* (cheapest plan)") },
  { "breadth-first", N_ ("Breadth-first (fewest steps)") },
  { "depth-first", N_ ("Depth-first (any plan)") },
  { 0 },
};

/* The editor's module offers the file's own names beside these. */
static const GwChoice no_choices[] = { { 0 } };
static const GwChoice type_choices[] = {
  { "boolean", N_ ("true or false") },
  { "integer", N_ ("a whole number") },
  { 0 },
};

/* clang-format off */
#define NAME(kind, needed) \
  { .label = N_ ("Name"), .type = (kind), .name = "name", .required = (needed), .use = GW_USE_TITLE }
#define TYPE(fallback) \
  { .label = N_ ("Type"), .hint = N_ ("A set’s name, boolean or integer"), .type = GW_ATTRIBUTE_TEXT, \
    .name = "type", .choices = type_choices, .default_value = (fallback), .use = GW_USE_DETAIL }
#define BOUND(id, text, sign, fallback) \
  { .label = (text), .hint = N_ ("Of an integer"), .type = GW_ATTRIBUTE_NUMBER, .name = (id), \
    .use = GW_USE_DETAIL, .prefix = (sign), \
    .default_value = (fallback), .minimum = -GW_PLAN_MAX_INTEGER, .maximum = GW_PLAN_MAX_INTEGER, .rare = TRUE }
#define BOUNDS BOUND ("min", N_ ("Minimum"), "≥ ", "0"), BOUND ("max", N_ ("Maximum"), "≤ ", "100")

static const GwAttributeSpec root[] = {
  { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .use = GW_USE_TITLE, .rare = TRUE },
  { .label = N_ ("Search"), .type = GW_ATTRIBUTE_CHOICE, .name = "search",
    .choices = gw_plan_method_choices, .default_value = "astar" },
  { .label = N_ ("Limit"), .hint = N_ ("A search gives up after so many states"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "limit", .default_value = G_STRINGIFY (GW_PLAN_DEFAULT_LIMIT),
    .minimum = 1, .maximum = GW_PLAN_MAX_LIMIT },
  { .label = N_ ("Budget"), .hint = N_ ("An agent searches so many states in a tick"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "budget", .default_value = G_STRINGIFY (GW_PLAN_DEFAULT_BUDGET),
    .minimum = 1, .maximum = GW_PLAN_MAX_LIMIT },
  { .label = N_ ("Retry after"), .hint = N_ ("Seconds for which an agent shuns a step that has failed"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "retry", .default_value = G_STRINGIFY (GW_PLAN_DEFAULT_RETRY),
    .minimum = 0, .maximum = 86400 },
  { 0 },
};

static const GwAttributeSpec set[] = {
  NAME (GW_ATTRIBUTE_TEXT, TRUE),
  { .label = N_ ("Values"), .hint = N_ ("Parted by spaces, such as: door window table"),
    .type = GW_ATTRIBUTE_TEXT, .name = "values", .use = GW_USE_DETAIL },
  { .label = N_ ("Includes"), .hint = N_ ("Other sets, whose values it has too"),
    .type = GW_ATTRIBUTE_TEXT, .name = "includes", .use = GW_USE_DETAIL, .prefix = "+ ",
    .choices = no_choices, .rare = TRUE },
  { 0 },
};

/* Facts and parameters are named as variables are, so that renaming a variable keeps its namesakes
 * in step with the expressions that use them. */
static const GwAttributeSpec fact[] = {
  NAME (GW_ATTRIBUTE_VARIABLE, TRUE),
  TYPE ("boolean"),
  BOUNDS,
  { .label = N_ ("Starts as"), .type = GW_ATTRIBUTE_TEXT, .name = "start", .use = GW_USE_DETAIL,
    .prefix = "= ", .choices = no_choices },
  { .label = N_ ("For each"), .hint = N_ ("Sets, parted by spaces: “block block” allows on(a, b)"),
    .type = GW_ATTRIBUTE_TEXT, .name = "of", .use = GW_USE_DETAIL, .prefix = "(", .suffix = ")",
    .choices = no_choices },
  { .label = N_ ("Reads"), .hint = N_ ("What an agent takes it from, such as can_see(player)"),
    .type = GW_ATTRIBUTE_EXPRESSION, .name = "from", .use = GW_USE_DETAIL, .prefix = N_ ("reads ") },
  { 0 },
};

static const GwAttributeSpec start[] = {
  NAME (GW_ATTRIBUTE_TEXT, FALSE),
  { .label = N_ ("Facts"), .hint = N_ ("Such as: monkey = b; on_box = true"),
    .type = GW_ATTRIBUTE_EFFECTS, .use = GW_USE_DETAIL },
  { 0 },
};

static const GwAttributeSpec operator[] = {
  NAME (GW_ATTRIBUTE_TEXT, TRUE),
  { .label = N_ ("Precondition"), .hint = N_ ("When it is possible, such as: monkey == box"),
    .type = GW_ATTRIBUTE_CONDITION, .name = "when", .use = GW_USE_DETAIL, .prefix = "[", .suffix = "]" },
  { .label = N_ ("Effects"), .hint = N_ ("What it changes, such as: on_box = true"),
    .type = GW_ATTRIBUTE_EFFECTS, .name = "effect", .use = GW_USE_DETAIL },
  { .label = N_ ("Cost"), .hint = N_ ("A number from 0, which may depend on facts and parameters"),
    .type = GW_ATTRIBUTE_EXPRESSION, .name = "cost", .default_value = "1", .use = GW_USE_DETAIL,
    .prefix = N_ ("cost ") },
  { .label = N_ ("Action"), .hint = N_ ("What an agent does for this step, such as move_to(to)"),
    .type = GW_ATTRIBUTE_ACTION, .name = "do", .use = GW_USE_DETAIL },
  { .label = N_ ("Afterwards"), .hint = N_ ("Effects on the agent once the action has succeeded, such as wood += 1"),
    .type = GW_ATTRIBUTE_EFFECTS, .name = "then" },
  { 0 },
};

static const GwAttributeSpec parameter[] = { NAME (GW_ATTRIBUTE_VARIABLE, TRUE), TYPE ("boolean"), BOUNDS, { 0 } };

static const GwAttributeSpec goal[] = {
  NAME (GW_ATTRIBUTE_TEXT, FALSE),
  { .label = N_ ("Condition"), .hint = N_ ("Such as: has_bananas"), .type = GW_ATTRIBUTE_CONDITION,
    .name = "when", .required = TRUE, .use = GW_USE_DETAIL },
  { .label = N_ ("Urgency"), .hint = N_ ("An agent follows its most urgent goal; such as hunger"),
    .type = GW_ATTRIBUTE_EXPRESSION, .name = "urgency", .default_value = "1", .use = GW_USE_DETAIL,
    .prefix = N_ ("urgency ") },
  { 0 },
};

static const char *const sections[] = { "operator", "fact", "goal", "set", "start", NULL };
static const char *const parameters[] = { "parameter", NULL };

static const GwKindSpec kinds[] = {
  { .element = "planner", .label = N_ ("Planning Problem"), .role = GW_ROLE_ROOT, .attributes = root,
    .children = sections },
  { .element = "set", .label = N_ ("Set"), .role = GW_ROLE_NODE, .shape = GW_SHAPE_DASHED, .attributes = set,
    .hint = N_ ("Places or things that facts and parameters can stand for") },
  { .element = "fact", .label = N_ ("Fact"), .role = GW_ROLE_NODE, .shape = GW_SHAPE_BOX, .attributes = fact,
    .hint = N_ ("Something that operators test and change") },
  { .element = "start", .label = N_ ("Start State"), .role = GW_ROLE_NODE, .shape = GW_SHAPE_PILL,
    .attributes = start, .hint = N_ ("Facts that begin otherwise than their own rows say") },
  { .element = "operator", .label = N_ ("Operator"), .role = GW_ROLE_NODE, .attributes = operator,
    .children = parameters, .hint = N_ ("Something that can be done: a step of a plan") },
  { .element = "goal", .label = N_ ("Goal"), .role = GW_ROLE_NODE, .shape = GW_SHAPE_DOUBLE, .attributes = goal,
    .hint = N_ ("What a plan should make true") },
  { .element = "parameter", .label = N_ ("Parameter"), .role = GW_ROLE_ROW, .attributes = parameter,
    .hint = N_ ("The operator is tried with each of its values, as in go(a) and go(b)") },
  { 0 },
};
/* clang-format on */

static const GwVariablesSpec variables = GW_USUAL_VARIABLES;

const GwDescription gw_planner_description = {
  .label = N_ ("Planning Problem"),
  .hint = N_ ("Add facts, operators that change them, and a goal"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".plan.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<planner version=\"1\">\n"
           "</planner>\n",
  .version = 1,
  .layout = GW_LAYOUT_NESTED,
  .kinds = kinds,
  .variables = &variables,
};
