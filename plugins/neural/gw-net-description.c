#include "gw-net.h"

#include <glib/gi18n-lib.h>

const GwChoice gw_net_activation_choices[] = {
  { "linear", N_ ("Linear") },
  { "relu", N_ ("ReLU") },
  { "sigmoid", N_ ("Sigmoid") },
  { "tanh", N_ ("Tanh") },
  { 0 },
};

static const GwChoice gives_choices[] = {
  { "number", N_ ("A number") },
  { "boolean", N_ ("Yes or no") },
  { "class", N_ ("A class") },
  { 0 },
};

static const GwChoice steering_choices[] = {
  { "turning", N_ ("Turn and speed") },
  { "direction", N_ ("East and south") },
  { 0 },
};

/* clang-format off */
#define NAME { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .use = GW_USE_TITLE }
#define NUMBER(id, text, help, first) \
  { .label = (text), .hint = (help), .type = GW_ATTRIBUTE_NUMBER, .name = (id), .default_value = (first) }
#define NODE(id, text, help, specs, held) \
  { .element = (id), .label = (text), .hint = (help), .role = GW_ROLE_NODE, .attributes = (specs), \
    .children = (held) }

static const GwAttributeSpec root[] = {
  { .label = N_ ("Seed for new weights"), .hint = N_ ("Decides the random weights of layers that have none yet"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "seed", .default_value = "1", .maximum = G_MAXUINT32 },
  { 0 },
};

static const GwAttributeSpec input[] = {
  NAME,
  { .label = N_ ("Reads"), .hint = N_ ("A number or a condition, such as distance(player)"),
    .type = GW_ATTRIBUTE_EXPRESSION, .name = "from", .required = TRUE, .use = GW_USE_TITLE },
  { .label = N_ ("Is"), .hint = N_ ("Where it reads a text: the one that counts as 1"),
    .type = GW_ATTRIBUTE_TEXT, .name = "is", .use = GW_USE_DETAIL, .rare = TRUE },
  NUMBER ("offset", N_ ("Offset"), N_ ("The usual value, which is taken away first"), "0"),
  NUMBER ("scale", N_ ("Scale"), N_ ("Multiplies what is left, to bring it near −1 to 1"), "1"),
  { 0 },
};

static const GwAttributeSpec layer[] = {
  { .label = N_ ("Units"), .hint = N_ ("The last layer has as many as the outputs need"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "size", .minimum = 1, .maximum = GW_NET_MAX_UNITS,
    .use = GW_USE_DETAIL, .first_value = "8" },
  { .label = N_ ("Activation"), .hint = N_ ("What each unit makes of its sum"),
    .type = GW_ATTRIBUTE_CHOICE, .name = "activation", .choices = gw_net_activation_choices,
    .default_value = "tanh", .use = GW_USE_DETAIL },
  { .label = N_ ("Weights"), .hint = N_ ("For each unit, its weights and then its bias"),
    .type = GW_ATTRIBUTE_NUMBERS, .minimum = -GW_NET_MAX_WEIGHT, .maximum = GW_NET_MAX_WEIGHT,
    .rare = TRUE },
  { 0 },
};

static const GwAttributeSpec output[] = {
  NAME,
  { .label = N_ ("Writes"), .hint = N_ ("The variable that it is written to"),
    .type = GW_ATTRIBUTE_VARIABLE, .name = "to", .use = GW_USE_TITLE },
  { .label = N_ ("Gives"), .type = GW_ATTRIBUTE_CHOICE, .name = "gives", .choices = gives_choices,
    .default_value = "number" },
  NUMBER ("scale", N_ ("Scale"), N_ ("Multiplies what the unit gives"), "1"),
  NUMBER ("offset", N_ ("Offset"), N_ ("Is added after that"), "0"),
  { 0 },
};

static const GwAttributeSpec class[] = {
  { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .required = TRUE,
    .use = GW_USE_TITLE },
  { 0 },
};

static const GwAttributeSpec action[] = {
  NAME,
  { .label = N_ ("Action"), .hint = N_ ("What to do, such as flee(player)"),
    .type = GW_ATTRIBUTE_ACTION, .name = "do", .use = GW_USE_TITLE },
  { 0 },
};

static const GwAttributeSpec steer[] = {
  { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .use = GW_USE_TITLE,
    .default_value = "steer", .first_value = "steer" },
  { .label = N_ ("Steers by"), .type = GW_ATTRIBUTE_CHOICE, .name = "by", .choices = steering_choices,
    .default_value = "turning", .use = GW_USE_DETAIL },
  { .label = N_ ("Turning rate"), .hint = N_ ("At most, in degrees a second"),
    .type = GW_ATTRIBUTE_NUMBER, .name = "rate", .default_value = G_STRINGIFY (GW_NET_DEFAULT_RATE),
    .maximum = 36000 },
  { 0 },
};

static const char *const parts[] = { "input", "layer", "output", "action", "steer", NULL };
static const char *const classes[] = { "class", NULL };

static const GwKindSpec kinds[] = {
  { .element = "network", .label = N_ ("Neural Network"), .role = GW_ROLE_ROOT, .attributes = root,
    .children = parts },
  NODE ("input", N_ ("Input"), N_ ("Something that the network is told"), input, NULL),
  NODE ("layer", N_ ("Layer"), N_ ("Units that each weigh all that came before"), layer, NULL),
  NODE ("output", N_ ("Output"), N_ ("A value, for a variable"), output, classes),
  NODE ("action", N_ ("Action"), N_ ("Is done while its unit is the highest of the actions’"), action, NULL),
  NODE ("steer", N_ ("Steering"), N_ ("Two units that move the agent"), steer, NULL),
  { .element = "class", .label = N_ ("Class"), .role = GW_ROLE_ROW, .attributes = class },
  { 0 },
};
/* clang-format on */

static const GwVariablesSpec variables = GW_USUAL_VARIABLES;

const GwDescription gw_net_description = {
  .label = N_ ("Neural Network"),
  .hint = N_ ("Add inputs and outputs, or train it on a table"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".net.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<network version=\"1\">\n"
           "  <layer size=\"8\" activation=\"tanh\"/>\n"
           "  <layer activation=\"tanh\"/>\n"
           "</network>\n",
  .version = 1,
  .layout = GW_LAYOUT_NESTED,
  .kinds = kinds,
  .variables = &variables,
};
