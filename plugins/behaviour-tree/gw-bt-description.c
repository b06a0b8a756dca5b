#include "gw-bt-description.h"

#include <glib/gi18n-lib.h>

static const GwChoice statuses[] = {
  { "FAILURE", N_ ("Fail") },
  { "SUCCESS", N_ ("Succeed") },
  { "RUNNING", N_ ("Wait") },
  { "SKIPPED", N_ ("Skip") },
  { 0 },
};

static const GwChoice port_types[] = {
  { "double", N_ ("A number") },
  { "int", N_ ("A whole number") },
  { "bool", N_ ("True or false") },
  { "std::string", N_ ("A text") },
  { 0 },
};

static const GwAttributeSpec root_attributes[] = {
  {
      .label = N_ ("Main tree"),
      .hint = N_ ("The tree that an agent starts in, if there are several"),
      .type = GW_ATTRIBUTE_LINK,
      .name = "main_tree_to_execute",
      .use = GW_USE_INITIAL,
  },
  { 0 },
};

static const GwAttributeSpec tree_attributes[] = {
  {
      .label = N_ ("Name"),
      .type = GW_ATTRIBUTE_ID,
      .name = "ID",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec include_attributes[] = {
  {
      .label = N_ ("File"),
      .hint = N_ ("A file whose trees and nodes this one uses"),
      .type = GW_ATTRIBUTE_FILE,
      .name = "path",
      .required = TRUE,
      .use = GW_USE_DETAIL,
  },
  { 0 },
};

static const GwAttributeSpec model_attributes[] = {
  {
      .label = N_ ("Name"),
      .hint = N_ ("As the game registers it"),
      .type = GW_ATTRIBUTE_TEXT,
      .name = "ID",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec subtree_model_attributes[] = {
  {
      .label = N_ ("Tree"),
      .type = GW_ATTRIBUTE_LINK,
      .name = "ID",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec port_attributes[] = {
  {
      .label = N_ ("Name"),
      .type = GW_ATTRIBUTE_TEXT,
      .name = "name",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  {
      .label = N_ ("Type"),
      .type = GW_ATTRIBUTE_TEXT,
      .name = "type",
      .choices = port_types,
  },
  {
      .label = N_ ("Default"),
      .type = GW_ATTRIBUTE_TEXT,
      .name = "default",
  },
  {
      .label = N_ ("Help"),
      .type = GW_ATTRIBUTE_TEXT,
      .rare = TRUE,
  },
  { 0 },
};

static const GwAttributeSpec parallel_attributes[] = {
  {
      .label = N_ ("Successes needed"),
      .hint = N_ ("-1 for all"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "success_count",
      .use = GW_USE_DETAIL,
      .default_value = "-1",
      .prefix = N_ ("successes: "),
      .value_type = GW_TYPE_NUMBER,
  },
  {
      .label = N_ ("Failures needed"),
      .hint = N_ ("-1 for all"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "failure_count",
      .use = GW_USE_DETAIL,
      .default_value = "1",
      .prefix = N_ ("failures: "),
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec parallel_all_attributes[] = {
  {
      .label = N_ ("Failures needed"),
      .hint = N_ ("It fails if this many do"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "max_failures",
      .use = GW_USE_DETAIL,
      .default_value = "1",
      .prefix = N_ ("failures: "),
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec try_attributes[] = {
  {
      .label = N_ ("Catch when interrupted"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "catch_on_halt",
      .default_value = "false",
      .use = GW_USE_DETAIL,
      .prefix = N_ ("on halt: "),
      .value_type = GW_TYPE_BOOLEAN,
  },
  { 0 },
};

static const GwAttributeSpec repeat_attributes[] = {
  {
      .label = N_ ("Times"),
      .hint = N_ ("-1 for ever"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "num_cycles",
      .use = GW_USE_DETAIL,
      .required = TRUE,
      .prefix = N_ ("× "),
      .first_value = "3",
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec retry_attributes[] = {
  {
      .label = N_ ("Attempts"),
      .hint = N_ ("-1 for no limit"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "num_attempts",
      .use = GW_USE_DETAIL,
      .required = TRUE,
      .prefix = N_ ("× "),
      .first_value = "3",
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec once_attributes[] = {
  {
      .label = N_ ("Then skip"),
      .hint = N_ ("If false, it gives the first result again"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "then_skip",
      .default_value = "true",
      .use = GW_USE_DETAIL,
      .prefix = N_ ("then skip: "),
      .value_type = GW_TYPE_BOOLEAN,
  },
  { 0 },
};

static const GwAttributeSpec msec_attributes[] = {
  {
      .label = N_ ("Milliseconds"),
      .hint = N_ ("1000 is one second"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "msec",
      .use = GW_USE_DETAIL,
      .required = TRUE,
      .suffix = N_ (" ms"),
      .first_value = "1000",
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec delay_attributes[] = {
  {
      .label = N_ ("Milliseconds"),
      .hint = N_ ("1000 is one second"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "delay_msec",
      .use = GW_USE_DETAIL,
      .required = TRUE,
      .suffix = N_ (" ms"),
      .first_value = "1000",
      .value_type = GW_TYPE_NUMBER,
  },
  { 0 },
};

static const GwAttributeSpec precondition_attributes[] = {
  {
      .label = N_ ("Condition"),
      .hint = N_ ("Such as health > 30"),
      .type = GW_ATTRIBUTE_CONDITION,
      .name = "if",
      .required = TRUE,
      .use = GW_USE_DETAIL,
      .prefix = N_ ("if "),
  },
  {
      .label = N_ ("Otherwise"),
      .type = GW_ATTRIBUTE_CHOICE,
      .name = "else",
      .default_value = "FAILURE",
      .choices = statuses,
      .use = GW_USE_DETAIL,
      .prefix = N_ ("else "),
  },
  { 0 },
};

static const GwAttributeSpec subtree_attributes[] = {
  {
      .label = N_ ("Tree"),
      .type = GW_ATTRIBUTE_LINK,
      .name = "ID",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  {
      .label = N_ ("Share keys"),
      .hint = N_ ("Whether it sees the keys that this tree’s scripts make"),
      .type = GW_ATTRIBUTE_BOOLEAN,
      .name = "_autoremap",
      .default_value = "false",
      .first_value = "true",
  },
  { 0 },
};

static const GwAttributeSpec do_attributes[] = {
  {
      .label = N_ ("Action"),
      .hint = N_ ("What to do, such as chase(player)"),
      .type = GW_ATTRIBUTE_ACTION,
      .name = "action",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec condition_attributes[] = {
  {
      .label = N_ ("Condition"),
      .hint = N_ ("What to ask, such as health < 30"),
      .type = GW_ATTRIBUTE_CONDITION,
      .name = "code",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec script_attributes[] = {
  {
      .label = N_ ("Effects"),
      .hint = N_ ("What changes, such as alarm = true"),
      .type = GW_ATTRIBUTE_EFFECTS,
      .name = "code",
      .required = TRUE,
      .use = GW_USE_TITLE,
  },
  { 0 },
};

static const GwAttributeSpec event_attributes[] = {
  {
      .label = N_ ("Event"),
      .type = GW_ATTRIBUTE_EVENT,
      .name = "event",
      .required = TRUE,
      .use = GW_USE_DETAIL,
  },
  { 0 },
};

static const GwAttributeSpec set_attributes[] = {
  {
      .label = N_ ("Variable"),
      .type = GW_ATTRIBUTE_VARIABLE,
      .name = "output_key",
      .required = TRUE,
      .use = GW_USE_DETAIL,
  },
  {
      .label = N_ ("Value"),
      .hint = N_ ("A value, or {variable} to copy one"),
      .type = GW_ATTRIBUTE_ARGUMENT,
      .name = "value",
      .use = GW_USE_DETAIL,
      .prefix = N_ ("= "),
      .keeps_empty = TRUE,
  },
  { 0 },
};

const char *const gw_bt_child_nodes[] = { GW_BT_NODE_FAMILY, NULL };
static const char *const top_elements[] = { "BehaviorTree", "include", "TreeNodesModel", NULL };
static const char *const models[] = { "model", NULL };
static const char *const ports[] = { "input_port", "output_port", "inout_port", NULL };

/* clang-format off */
#define BRANCHES N_ ("Order and Choice")
#define DECORATORS N_ ("Decorators")
#define LEAVES N_ ("Leaves")
#define FILE_PARTS N_ ("Trees and Declarations")

#define CONTROL(name, title, sign, limit, list, help) \
  { .element = (name), .label = (title), .hint = (help), .role = GW_ROLE_NODE, .shape = GW_SHAPE_BOX, \
    .symbol = (sign), .attributes = (list), .children = gw_bt_child_nodes, .max_child_nodes = (limit), .group = BRANCHES }
#define DECORATOR(name, title, list, help) \
  { .element = (name), .label = (title), .hint = (help), .role = GW_ROLE_NODE, .shape = GW_SHAPE_POINTED, \
    .attributes = (list), .children = gw_bt_child_nodes, .max_child_nodes = 1, .group = DECORATORS }
#define LEAF(name, title, outline, list, help) \
  { .element = (name), .label = (title), .hint = (help), .role = GW_ROLE_NODE, .shape = (outline), \
    .attributes = (list), .group = LEAVES }
/* These are kept, but do not run. Their ports are shown as they are found. */
#define KEPT(name, inside) \
  { .element = (name), .label = (name), .role = GW_ROLE_NODE, .shape = GW_SHAPE_DASHED, \
    .children = (inside), .max_child_nodes = 1 }
#define MODEL(name, title, outline, list, help) \
  { .element = (name), .label = (title), .hint = (help), .role = GW_ROLE_NODE, .shape = (outline), \
    .attributes = (list), .children = ports, .family = "model", .group = FILE_PARTS }
#define PORT(name, title) \
  { .element = (name), .label = (title), .role = GW_ROLE_ROW, .attributes = port_attributes }

const GwKindSpec gw_bt_built_in_kinds[] = {
  CONTROL ("Sequence", N_ ("Sequence"), "→", 0, NULL,
           N_ ("Runs its children in order, until one fails")),
  CONTROL ("Fallback", N_ ("Fallback"), "?", 0, NULL,
           N_ ("Tries its children in order, until one succeeds")),
  CONTROL ("ReactiveSequence", N_ ("Reactive Sequence"), "⇒", 0, NULL,
           N_ ("A sequence that checks its earlier children again at every tick")),
  CONTROL ("ReactiveFallback", N_ ("Reactive Fallback"), "?!", 0, NULL,
           N_ ("A fallback in which an earlier child interrupts a later one")),
  CONTROL ("SequenceWithMemory", N_ ("Sequence with Memory"), "↦", 0, NULL,
           N_ ("A sequence that keeps its place after a failure or an interruption")),
  CONTROL ("AsyncSequence", N_ ("Async Sequence"), "⇢", 0, NULL,
           N_ ("A sequence that can be interrupted between its children")),
  CONTROL ("AsyncFallback", N_ ("Async Fallback"), "?·", 0, NULL,
           N_ ("A fallback that can be interrupted between its children")),
  CONTROL ("Parallel", N_ ("Parallel"), "⇉", 0, parallel_attributes,
           N_ ("Runs its children together, until enough succeed or fail")),
  CONTROL ("ParallelAll", N_ ("Parallel All"), "≡", 0, parallel_all_attributes,
           N_ ("Runs its children together, each to its end")),
  CONTROL ("IfThenElse", N_ ("If Then Else"), "if", 3, NULL,
           N_ ("Runs the second child if the first succeeds, or else the third")),
  CONTROL ("WhileDoElse", N_ ("While Do Else"), "↻", 3, NULL,
           N_ ("The same as If Then Else, but asks again at every tick")),
  CONTROL ("TryCatch", N_ ("Try Catch"), "!", 0, try_attributes,
           N_ ("A sequence whose last child runs only to tidy up after a failure")),
  CONTROL ("WeightedRandom", N_ ("Weighted Random"), "%", 0, NULL,
           N_ ("Picks one child at random, by their weights")),
  CONTROL ("HighestScore", N_ ("Highest Score"), "↑", 0, NULL,
           N_ ("Runs the child that has the highest score at each tick")),
  CONTROL ("Switch2", N_ ("Switch of 2"), "2", 3, NULL,
           N_ ("Runs the child whose case matches, or else the last")),
  CONTROL ("Switch3", N_ ("Switch of 3"), "3", 4, NULL,
           N_ ("Runs the child whose case matches, or else the last")),
  CONTROL ("Switch4", N_ ("Switch of 4"), "4", 5, NULL,
           N_ ("Runs the child whose case matches, or else the last")),
  CONTROL ("Switch5", N_ ("Switch of 5"), "5", 6, NULL,
           N_ ("Runs the child whose case matches, or else the last")),
  CONTROL ("Switch6", N_ ("Switch of 6"), "6", 7, NULL,
           N_ ("Runs the child whose case matches, or else the last")),

  DECORATOR ("Inverter", N_ ("Inverter"), NULL,
             N_ ("Swaps success and failure")),
  DECORATOR ("Repeat", N_ ("Repeat"), repeat_attributes,
             N_ ("Runs its child again while it succeeds")),
  DECORATOR ("RetryUntilSuccessful", N_ ("Retry"), retry_attributes,
             N_ ("Runs its child again while it fails")),
  DECORATOR ("KeepRunningUntilFailure", N_ ("Keep Running Until Failure"), NULL,
             N_ ("Runs its child over and over, until it fails")),
  DECORATOR ("Cooldown", N_ ("Cooldown"), msec_attributes,
             N_ ("Fails for a time after its child has succeeded")),
  DECORATOR ("Timeout", N_ ("Timeout"), msec_attributes,
             N_ ("Interrupts its child and fails, when time is up")),
  DECORATOR ("Delay", N_ ("Delay"), delay_attributes,
             N_ ("Waits, then runs its child")),
  DECORATOR ("Precondition", N_ ("Precondition"), precondition_attributes,
             N_ ("Starts its child only if a condition holds")),
  DECORATOR ("RunOnce", N_ ("Run Once"), once_attributes,
             N_ ("Runs its child only the first time")),
  DECORATOR ("ForceSuccess", N_ ("Force Success"), NULL,
             N_ ("Succeeds, however its child ends")),
  DECORATOR ("ForceFailure", N_ ("Force Failure"), NULL,
             N_ ("Fails, however its child ends")),

  LEAF ("Do", N_ ("Action"), GW_SHAPE_ROUNDED, do_attributes,
        N_ ("Does something, or runs another behaviour")),
  LEAF ("ScriptCondition", N_ ("Condition"), GW_SHAPE_PILL, condition_attributes,
        N_ ("Succeeds if a condition holds, or else fails")),
  LEAF ("Script", N_ ("Script"), GW_SHAPE_ROUNDED, script_attributes,
        N_ ("Changes variables, and succeeds")),
  LEAF ("SubTree", N_ ("Subtree"), GW_SHAPE_DOUBLE, subtree_attributes,
        N_ ("Runs another tree")),
  LEAF ("Sleep", N_ ("Sleep"), GW_SHAPE_ROUNDED, msec_attributes,
        N_ ("Waits for a time, then succeeds")),
  LEAF ("WaitForEvent", N_ ("Wait for Event"), GW_SHAPE_ROUNDED, event_attributes,
        N_ ("Waits until an event comes, then succeeds")),
  LEAF ("SetBlackboard", N_ ("Set Variable"), GW_SHAPE_ROUNDED, set_attributes,
        N_ ("Gives a variable a value, and succeeds")),
  LEAF ("AlwaysSuccess", N_ ("Always Success"), GW_SHAPE_ROUNDED, NULL,
        N_ ("Succeeds at once")),
  LEAF ("AlwaysFailure", N_ ("Always Failure"), GW_SHAPE_ROUNDED, NULL,
        N_ ("Fails at once")),

  KEPT ("LoopInt", gw_bt_child_nodes),
  KEPT ("LoopBool", gw_bt_child_nodes),
  KEPT ("LoopDouble", gw_bt_child_nodes),
  KEPT ("LoopString", gw_bt_child_nodes),
  KEPT ("SkipUnlessUpdated", gw_bt_child_nodes),
  KEPT ("WaitValueUpdate", gw_bt_child_nodes),
  KEPT ("UnsetBlackboard", NULL),
  KEPT ("WasEntryUpdated", NULL),
  { 0 },
};

const GwKindSpec gw_bt_model_kinds[] = {
  MODEL ("Action", N_ ("Declare Action"), GW_SHAPE_ROUNDED, model_attributes,
         N_ ("Something that only the game can do")),
  MODEL ("Condition", N_ ("Declare Condition"), GW_SHAPE_PILL, model_attributes,
         N_ ("Something that only the game can tell")),
  MODEL ("Control", N_ ("Declare Control"), GW_SHAPE_BOX, model_attributes,
         N_ ("The game’s own way to run several children")),
  MODEL ("Decorator", N_ ("Declare Decorator"), GW_SHAPE_POINTED, model_attributes,
         N_ ("The game’s own way to run one child")),
  MODEL ("SubTree", N_ ("Declare Subtree’s Ports"), GW_SHAPE_DOUBLE, subtree_model_attributes,
         N_ ("The values that a tree is given when it runs as a subtree")),
  { 0 },
};

const GwKindSpec gw_bt_port_kinds[] = {
  PORT ("input_port", N_ ("Input Port")),
  PORT ("output_port", N_ ("Output Port")),
  PORT ("inout_port", N_ ("Input and Output Port")),
  PORT ("bidirectional_port", N_ ("Input and Output Port")),
  { 0 },
};
/* clang-format on */

const GwKindSpec gw_bt_top_kinds[] = {
  {
      .element = "BehaviorTree",
      .label = N_ ("Tree"),
      .hint = N_ ("A tree of its own, which others can run as a subtree"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DOUBLE,
      .attributes = tree_attributes,
      .children = gw_bt_child_nodes,
      .max_child_nodes = 1,
      .group = FILE_PARTS,
  },
  {
      .element = "include",
      .label = N_ ("Include"),
      .hint = N_ ("Uses the trees and declarations of another file"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DASHED,
      .attributes = include_attributes,
      .group = FILE_PARTS,
  },
  {
      .element = "TreeNodesModel",
      .label = N_ ("Declarations"),
      .hint = N_ ("The nodes that only the game knows, with their ports"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DASHED,
      .children = models,
      .group = FILE_PARTS,
  },
  { 0 },
};

static const GwKindSpec root_kinds[] = {
  {
      .element = "root",
      .label = N_ ("Behaviour Tree"),
      .role = GW_ROLE_ROOT,
      .attributes = root_attributes,
      .children = top_elements,
  },
  { 0 },
};

static const GwVariablesSpec variables = GW_USUAL_VARIABLES;

const GwDescription gw_bt_description = {
  .label = N_ ("Behaviour Tree"),
  .hint = N_ (
      "Type or press Add for a sequence or a fallback, then add conditions and actions under it"),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".bt.xml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<root BTCPP_format=\"4\" main_tree_to_execute=\"Main\">\n"
           "  <BehaviorTree ID=\"Main\">\n"
           "  </BehaviorTree>\n"
           "</root>\n",
  .layout = GW_LAYOUT_TREE,
  .kinds = root_kinds,
  .variables = &variables,
  .source = &gw_bt_kind_source,
};
