#include "gw-tree.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define NAME { .label = N_ ("Name"), .type = GW_ATTRIBUTE_TEXT, .name = "name", .use = GW_USE_TITLE }
#define BRANCH \
  { .label = N_ ("Branch"), .hint = N_ ("The answer that leads here: yes, calm, < 10 or otherwise; below a chance, its weight"), \
    .type = GW_ATTRIBUTE_TEXT, .name = "when", .use = GW_USE_BRANCH }
/* clang-format on */

static const GwAttributeSpec root_attributes[] = {
  {
      .label = N_ ("Output"),
      .hint = N_ ("The variable that values are written to"),
      .type = GW_ATTRIBUTE_VARIABLE,
      .name = "output",
      .default_value = GW_TREE_DEFAULT_OUTPUT,
  },
  { 0 },
};

static const GwAttributeSpec test_attributes[] = {
  NAME,
  {
      .label = N_ ("Condition"),
      .hint = N_ ("What to ask, such as health < 30"),
      .type = GW_ATTRIBUTE_CONDITION,
      .name = "condition",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  BRANCH,
  { 0 },
};

static const GwAttributeSpec switch_attributes[] = {
  NAME,
  {
      .label = N_ ("Choose by"),
      .hint = N_ ("A number or a text, such as mood"),
      .type = GW_ATTRIBUTE_EXPRESSION,
      .name = "on",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  BRANCH,
  { 0 },
};

static const GwAttributeSpec random_attributes[] = {
  NAME,
  BRANCH,
  { 0 },
};

static const GwAttributeSpec action_attributes[] = {
  NAME,
  {
      .label = N_ ("Action"),
      .hint = N_ ("What to do, such as flee(player)"),
      .type = GW_ATTRIBUTE_ACTION,
      .name = "do",
      .use = GW_USE_TITLE,
  },
  {
      .label = N_ ("Effects"),
      .hint = N_ ("What changes as the action starts, such as alarm = true"),
      .type = GW_ATTRIBUTE_EFFECTS,
      .name = "effects",
      .use = GW_USE_DETAIL,
  },
  BRANCH,
  { 0 },
};

static const GwAttributeSpec value_attributes[] = {
  NAME,
  {
      .label = N_ ("Value"),
      .hint = N_ ("The tree’s answer, such as 0.5 or 'sword'"),
      .type = GW_ATTRIBUTE_EXPRESSION,
      .name = "is",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  BRANCH,
  { 0 },
};

static const char *const nodes[] = { "test", "action", "switch", "value", "random", NULL };
static const char *const yes_and_no[] = { "yes", "no", NULL };

static const GwKindSpec kinds[] = {
  {
      .element = "decision-tree",
      .label = N_ ("Decision Tree"),
      .role = GW_ROLE_ROOT,
      .attributes = root_attributes,
      .children = nodes,
      .max_child_nodes = 1,
  },
  {
      .element = "test",
      .label = N_ ("Question"),
      .hint = N_ ("Goes one way for yes, and another for no"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_POINTED,
      .symbol = "?",
      .attributes = test_attributes,
      .children = nodes,
      .branches = yes_and_no,
      .max_child_nodes = 2,
  },
  {
      .element = "switch",
      .label = N_ ("Choice"),
      .hint = N_ ("Goes one of many ways, by a number or a text"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_POINTED,
      .symbol = "≡",
      .attributes = switch_attributes,
      .children = nodes,
  },
  {
      .element = "action",
      .label = N_ ("Action"),
      .hint = N_ ("Something for the agent to do"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_ROUNDED,
      .attributes = action_attributes,
  },
  {
      .element = "value",
      .label = N_ ("Value"),
      .hint = N_ ("An answer for the tree to give"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_PILL,
      .attributes = value_attributes,
  },
  {
      .element = "random",
      .label = N_ ("Chance"),
      .hint = N_ ("Picks a branch at random, by their weights"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_POINTED,
      .symbol = "%",
      .attributes = random_attributes,
      .children = nodes,
  },
  { 0 },
};

static const GwVariablesSpec variables = GW_USUAL_VARIABLES;

const GwDescription gw_tree_description = {
  .label = N_ ("Decision Tree"),
  .hint = N_ ("Add a question, then an action for each of its answers"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".tree.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<decision-tree version=\"1\">\n"
           "</decision-tree>\n",
  .version = 1,
  .layout = GW_LAYOUT_TREE,
  .kinds = kinds,
  .variables = &variables,
};
