#include "gw-fsm-description.h"

#include <glib/gi18n-lib.h>

#define ATTRIBUTES(...) ((const GwAttributeSpec[]){ __VA_ARGS__, { 0 } })
#define CHILDREN(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define STEPS "script", "send", "raise", "cancel", "assign", "if", "log", "foreach"
#define STATE_ROWS "onentry", "onexit", "invoke", "datamodel"

#define NAME                                                                                       \
  {                                                                                                \
    .label = N_ ("Name"), .type = GW_ATTRIBUTE_ID, .name = "id", .use = GW_USE_TITLE               \
  }

#define ACTION                                                                                     \
  {                                                                                                \
    .label = N_ ("Action"), .hint = N_ ("What goes on in this state, such as chase(player)"),      \
    .type = GW_ATTRIBUTE_ACTION, .name = "gw:action", .path = "invoke", .use = GW_USE_DETAIL       \
  }

#define RUNS                                                                                       \
  {                                                                                                \
    .label = N_ ("Runs"), .hint = N_ ("A behaviour file to run, in place of an action"),           \
    .type = GW_ATTRIBUTE_FILE, .name = "src", .path = "invoke", .use = GW_USE_DETAIL               \
  }

#define ON_ENTRY                                                                                   \
  {                                                                                                \
    .label = N_ ("On entry"), .hint = N_ ("Effects, such as alert = true"),                        \
    .type = GW_ATTRIBUTE_EFFECTS, .path = "onentry/script", .use = GW_USE_DETAIL,                  \
    .prefix = N_ ("entry / ")                                                                      \
  }

#define ON_EXIT                                                                                    \
  {                                                                                                \
    .label = N_ ("On exit"), .hint = N_ ("Effects, such as alert = false"),                        \
    .type = GW_ATTRIBUTE_EFFECTS, .path = "onexit/script", .use = GW_USE_DETAIL,                   \
    .prefix = N_ ("exit / ")                                                                       \
  }

#define STARTS_IN                                                                                  \
  {                                                                                                \
    .label = N_ ("Starts in"), .hint = N_ ("The first state inside it, if left empty"),            \
    .type = GW_ATTRIBUTE_NODES, .name = "initial", .use = GW_USE_INITIAL                           \
  }

#define STEP_CONDITION                                                                             \
  {                                                                                                \
    .label = N_ ("Condition"), .type = GW_ATTRIBUTE_CONDITION, .name = "cond", .required = TRUE,   \
    .use = GW_USE_TITLE, .prefix = N_ ("if "), .suffix = " …"                                    \
  }

#define STEP_EVENT(verb)                                                                           \
  {                                                                                                \
    .label = N_ ("Event"), .type = GW_ATTRIBUTE_EVENT, .name = "event", .use = GW_USE_TITLE,       \
    .prefix = (verb)                                                                               \
  }

/* The attributes that few charts use. */
#define RARE(attribute, kind, title, help)                                                         \
  {                                                                                                \
    .label = (title), .hint = (help), .type = GW_ATTRIBUTE_##kind, .name = (attribute),            \
    .rare = TRUE                                                                                   \
  }

#define COMPUTED_TITLE(attribute, title, verb)                                                     \
  {                                                                                                \
    .label = (title), .type = GW_ATTRIBUTE_EXPRESSION, .name = (attribute), .use = GW_USE_TITLE,   \
    .rare = TRUE, .prefix = (verb), .suffix = ")"                                                  \
  }

#define VALUE                                                                                      \
  {                                                                                                \
    .label = N_ ("Value"), .type = GW_ATTRIBUTE_EXPRESSION, .name = "expr", .use = GW_USE_DETAIL,  \
    .prefix = "= "                                                                                 \
  }

#define CONTENT                                                                                    \
  RARE (NULL, TEXT, N_ ("Content"), N_ ("A value or plain text, in place of the above"))
#define NAME_LIST                                                                                  \
  RARE ("namelist", VARIABLE, N_ ("Variables to pass"), N_ ("Their names, parted by spaces"))
#define COMPUTED_TYPE RARE ("typeexpr", EXPRESSION, N_ ("Computed type"), NULL)
#define ID_LOCATION                                                                                \
  RARE ("idlocation", VARIABLE, N_ ("Store name in"),                                              \
        N_ ("A variable that gets the name which Gridwit makes up for it"))

static const GwAttributeSpec no_attributes[] = { { 0 } };
static const char *const no_children[] = { NULL };

static const GwChoice transition_types[] = {
  { "external", N_ ("Leaves its state") },
  { "internal", N_ ("Stays inside its state") },
  { 0 },
};

static const GwChoice history_types[] = {
  { "shallow", N_ ("One level") },
  { "deep", N_ ("All levels"), "H*" },
  { 0 },
};

/* Offered, not required: any plugin can bring another. */
static const GwChoice datamodels[] = {
  { "gridwit", N_ ("Gridwit’s expressions, checked as you type") },
  { "lua", N_ ("Lua; the chart’s variables are its own") },
  { "null", N_ ("No variables; conditions can only be In('state')") },
  { 0 },
};

static const GwChoice bindings[] = {
  { "early", N_ ("At the start") },
  { "late", N_ ("On first entering their state") },
  { 0 },
};

static const GwAttributeSpec chart_attributes[] = {
  STARTS_IN,
  RARE ("name", TEXT, N_ ("Chart’s name"), NULL),
  {
      .label = N_ ("Datamodel"),
      .hint = N_ ("The language of conditions and effects: gridwit, lua or null"),
      .name = "datamodel",
      .choices = datamodels,
  },
  {
      .label = N_ ("Variables get values"),
      .type = GW_ATTRIBUTE_CHOICE,
      .name = "binding",
      .default_value = "early",
      .choices = bindings,
      .rare = TRUE,
  },
  { 0 },
};

static const GwAttributeSpec transition_attributes[] = {
  {
      .label = N_ ("Event"),
      .hint = N_ ("Such as done, failed or alarm; with none, the condition alone decides"),
      .type = GW_ATTRIBUTE_EVENT,
      .name = "event",
      .use = GW_USE_DETAIL,
  },
  {
      .label = N_ ("Condition"),
      .hint = N_ ("Such as can_see(player) and health > 30"),
      .type = GW_ATTRIBUTE_CONDITION,
      .name = "cond",
      .use = GW_USE_DETAIL,
      .prefix = "[",
      .suffix = "]",
  },
  {
      .label = N_ ("Effects"),
      .hint = N_ ("Such as alarms = alarms + 1"),
      .type = GW_ATTRIBUTE_EFFECTS,
      .path = "script",
      .use = GW_USE_DETAIL,
      .prefix = "/ ",
  },
  { .label = N_ ("Target"), .type = GW_ATTRIBUTE_NODES, .name = "target", .use = GW_USE_TARGETS },
  {
      .label = N_ ("Type"),
      .hint = N_ ("Matters only when the target is inside the state"),
      .type = GW_ATTRIBUTE_CHOICE,
      .name = "type",
      .default_value = "external",
      .choices = transition_types,
  },
  { 0 },
};

static const GwAttributeSpec history_attributes[] = {
  NAME,
  {
      .label = N_ ("Remembers"),
      .type = GW_ATTRIBUTE_CHOICE,
      .name = "type",
      .default_value = "shallow",
      .choices = history_types,
      .use = GW_USE_DETAIL,
  },
  { 0 },
};

static const GwAttributeSpec send_attributes[] = {
  STEP_EVENT (N_ ("send ")),
  {
      .label = N_ ("Delay"),
      .hint = N_ ("Such as 2s or 500ms"),
      .name = "delay",
      .use = GW_USE_DETAIL,
      .prefix = N_ ("after "),
  },
  {
      .label = N_ ("Computed delay"),
      .hint = N_ ("In seconds, such as patience * 2"),
      .type = GW_ATTRIBUTE_EXPRESSION,
      .name = "delayexpr",
      .use = GW_USE_DETAIL,
      .rare = TRUE,
      .prefix = N_ ("after ("),
      .suffix = ")",
  },
  { .label = N_ ("Timer"), .hint = N_ ("A name to cancel it by"), .name = "id" },
  {
      .label = N_ ("To"),
      .hint = N_ (
          "Such as #_parent, or #_scxml_guard for the agent named guard; this machine if empty"),
      .name = "target",
      .use = GW_USE_DETAIL,
      .rare = TRUE,
      .prefix = N_ ("to "),
  },
  COMPUTED_TITLE ("eventexpr", N_ ("Computed event"), N_ ("send (")),
  RARE ("targetexpr", EXPRESSION, N_ ("Computed receiver"), NULL),
  NAME_LIST,
  ID_LOCATION,
  RARE ("type", TEXT, N_ ("Type"), N_ ("Gridwit sends only the type scxml")),
  COMPUTED_TYPE,
  { 0 },
};

static const GwAttributeSpec invoke_attributes[] = {
  { .label = N_ ("Action"), .type = GW_ATTRIBUTE_ACTION, .name = "gw:action", .use = GW_USE_TITLE },
  { .label = N_ ("Runs"), .type = GW_ATTRIBUTE_FILE, .name = "src", .use = GW_USE_TITLE },
  {
      .label = N_ ("Name"),
      .hint = N_ ("Its success is done.invoke.NAME, and events for it are sent to #_NAME"),
      .name = "id",
  },
  {
      .label = N_ ("Pass on all events"),
      .type = GW_ATTRIBUTE_BOOLEAN,
      .name = "autoforward",
  },
  RARE ("srcexpr", EXPRESSION, N_ ("Computed file"), NULL),
  NAME_LIST,
  ID_LOCATION,
  RARE ("type", TEXT, N_ ("Type"), N_ ("Gridwit runs only the type scxml, for any behaviour")),
  COMPUTED_TYPE,
  { 0 },
};

static const GwAttributeSpec param_attributes[] = {
  { .label = N_ ("Name"), .name = "name", .required = TRUE, .use = GW_USE_TITLE },
  VALUE,
  RARE ("location", VARIABLE, N_ ("Variable"), N_ ("In place of a value")),
  { 0 },
};

static const GwAttributeSpec data_attributes[] = {
  { .label = N_ ("Name"), .name = "id", .use = GW_USE_TITLE },
  VALUE,
  RARE ("src", FILE, N_ ("File"), N_ ("A file that holds the value")),
  CONTENT,
  { 0 },
};

static const GwAttributeSpec script_attributes[] = {
  { .label = N_ ("Effects"), .type = GW_ATTRIBUTE_EFFECTS, .use = GW_USE_TITLE },
  RARE ("src", FILE, N_ ("File"), N_ ("A file that holds the effects")),
  { 0 },
};

static const GwAttributeSpec cancel_attributes[] = {
  { .label = N_ ("Timer"), .name = "sendid", .use = GW_USE_TITLE, .prefix = N_ ("cancel ") },
  COMPUTED_TITLE ("sendidexpr", N_ ("Computed timer"), N_ ("cancel (")),
  { 0 },
};

static const GwAttributeSpec foreach_attributes[] = {
  {
      .label = N_ ("List"),
      .type = GW_ATTRIBUTE_EXPRESSION,
      .name = "array",
      .required = TRUE,
      .use = GW_USE_TITLE,
      .prefix = N_ ("for each of "),
      .suffix = " …",
  },
  {
      .label = N_ ("Item"),
      .hint = N_ ("The variable that holds each item in turn"),
      .type = GW_ATTRIBUTE_VARIABLE,
      .name = "item",
      .required = TRUE,
  },
  {
      .label = N_ ("Position"),
      .hint = N_ ("The variable that holds its position, if that is needed"),
      .type = GW_ATTRIBUTE_VARIABLE,
      .name = "index",
  },
  { 0 },
};

static const GwAttributeSpec assign_attributes[] = {
  {
      .label = N_ ("Variable"),
      .type = GW_ATTRIBUTE_VARIABLE,
      .name = "location",
      .required = TRUE,
      .use = GW_USE_TITLE,
      .prefix = N_ ("set "),
  },
  VALUE,
  CONTENT,
  { 0 },
};

static const GwAttributeSpec log_attributes[] = {
  { .label = N_ ("Label"), .name = "label", .use = GW_USE_TITLE },
  { .label = N_ ("Value"), .type = GW_ATTRIBUTE_EXPRESSION, .name = "expr", .use = GW_USE_DETAIL },
  { 0 },
};

static const GwKindSpec kinds[] = {
  {
      .element = "scxml",
      .label = N_ ("State Machine"),
      .role = GW_ROLE_ROOT,
      .attributes = chart_attributes,
      .children = CHILDREN ("state", "parallel", "final", "script"),
  },
  {
      .element = "state",
      .label = N_ ("State"),
      .hint = N_ ("Something that the agent is doing; it may hold other states"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_ROUNDED,
      .attributes = ATTRIBUTES (NAME, ACTION, RUNS, ON_ENTRY, ON_EXIT, STARTS_IN),
      .children =
          CHILDREN ("state", "transition", "parallel", "final", "history", "initial", STATE_ROWS),
  },
  {
      .element = "parallel",
      .label = N_ ("Parallel State"),
      .hint = N_ ("All the states in it are active at once"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DASHED,
      .symbol = "||",
      .attributes = ATTRIBUTES (NAME, ACTION, RUNS, ON_ENTRY, ON_EXIT),
      .children = CHILDREN ("state", "transition", "parallel", "history", STATE_ROWS),
  },
  {
      .element = "final",
      .label = N_ ("Final State"),
      .hint = N_ ("Reaching it ends the state that holds it, or the whole machine"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DOUBLE,
      .attributes = ATTRIBUTES (NAME, ON_ENTRY, ON_EXIT),
      .children = CHILDREN ("onentry", "onexit", "donedata"),
  },
  {
      .element = "history",
      .label = N_ ("History"),
      .hint = N_ ("Leads back to wherever the state that holds it was left"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_PILL,
      .symbol = "H",
      .attributes = history_attributes,
      .children = CHILDREN ("transition"),
  },
  {
      .element = "initial",
      .label = N_ ("Start"),
      .hint = N_ ("Its transition says where the state that holds it starts"),
      .role = GW_ROLE_NODE,
      .shape = GW_SHAPE_DOT,
      .attributes = no_attributes,
      .children = CHILDREN ("transition"),
  },
  {
      .element = "transition",
      .label = N_ ("Transition"),
      .hint = N_ ("Of those that leave a state, the first that applies is taken"),
      .role = GW_ROLE_EDGE,
      .attributes = transition_attributes,
      .children = CHILDREN (STEPS),
  },
  {
      .element = "onentry",
      .label = N_ ("Entry Steps"),
      .hint = N_ ("What happens on entering the state, such as starting a timer"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = CHILDREN (STEPS),
  },
  {
      .element = "onexit",
      .label = N_ ("Exit Steps"),
      .hint = N_ ("What happens on leaving the state, such as cancelling a timer"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = CHILDREN (STEPS),
  },
  {
      .element = "script",
      .label = N_ ("Run Effects"),
      .role = GW_ROLE_ROW,
      .attributes = script_attributes,
      .children = no_children,
  },
  {
      .element = "send",
      .label = N_ ("Send Later"),
      .hint = N_ ("Sends an event, to this machine or another, now or after a delay"),
      .role = GW_ROLE_ROW,
      .attributes = send_attributes,
      .children = CHILDREN ("param", "content"),
  },
  {
      .element = "raise",
      .label = N_ ("Raise Event"),
      .hint = N_ ("Gives this machine an event at once"),
      .role = GW_ROLE_ROW,
      .attributes = ATTRIBUTES (STEP_EVENT (N_ ("raise "))),
      .children = no_children,
  },
  {
      .element = "cancel",
      .label = N_ ("Cancel Timer"),
      .hint = N_ ("Drops an event that was to be sent later"),
      .role = GW_ROLE_ROW,
      .attributes = cancel_attributes,
      .children = no_children,
  },
  {
      .element = "assign",
      .label = N_ ("Set Variable"),
      .role = GW_ROLE_ROW,
      .attributes = assign_attributes,
      .children = no_children,
  },
  {
      .element = "if",
      .label = N_ ("If"),
      .role = GW_ROLE_ROW,
      .attributes = ATTRIBUTES (STEP_CONDITION),
      .children = CHILDREN (STEPS, "elseif", "else"),
  },
  {
      .element = "elseif",
      .label = N_ ("Else If"),
      .role = GW_ROLE_ROW,
      .attributes = ATTRIBUTES (STEP_CONDITION),
      .children = no_children,
  },
  {
      .element = "else",
      .label = N_ ("Else"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = no_children,
  },
  {
      .element = "log",
      .label = N_ ("Log"),
      .hint = N_ ("Writes a line when the machine is run by gridwit trace"),
      .role = GW_ROLE_ROW,
      .attributes = log_attributes,
      .children = no_children,
  },
  {
      .element = "foreach",
      .label = N_ ("For Each"),
      .hint = N_ ("Runs steps for each item of a list, in a datamodel that has lists"),
      .role = GW_ROLE_ROW,
      .attributes = foreach_attributes,
      .children = CHILDREN (STEPS),
  },
  {
      .element = "invoke",
      .label = N_ ("Ongoing Action"),
      .hint = N_ ("An action or a behaviour that goes on while the state is active"),
      .role = GW_ROLE_ROW,
      .attributes = invoke_attributes,
      .children = CHILDREN ("param", "finalize", "content"),
  },
  {
      .element = "param",
      .label = N_ ("Named Value"),
      .hint = N_ ("Goes with the event, or sets that variable of the behaviour"),
      .role = GW_ROLE_ROW,
      .attributes = param_attributes,
      .children = no_children,
  },
  {
      .element = "content",
      .label = N_ ("Content"),
      .hint = N_ ("All of an event’s data, or the text of a chart to run"),
      .role = GW_ROLE_ROW,
      .attributes = ATTRIBUTES (VALUE, CONTENT),
      .children = no_children,
  },
  {
      .element = "finalize",
      .label = N_ ("Steps for Its Events"),
      .hint = N_ ("What happens first when an event comes from the chart that this runs"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = CHILDREN (STEPS),
  },
  {
      .element = "donedata",
      .label = N_ ("Result"),
      .hint = N_ ("Data for the event that reports this ending"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = CHILDREN ("param", "content"),
  },
  {
      .element = "datamodel",
      .label = N_ ("Variables"),
      .hint = N_ ("Declared with this state; the whole chart can use them"),
      .role = GW_ROLE_ROW,
      .attributes = no_attributes,
      .children = CHILDREN ("data"),
  },
  {
      .element = "data",
      .label = N_ ("Variable"),
      .hint = N_ ("A name, and its first value"),
      .role = GW_ROLE_ROW,
      .attributes = data_attributes,
      .children = no_children,
  },
  {
      .element = "scxml",
      .label = N_ ("Inline Chart"),
      .hint = N_ ("A chart written inside this one; its states are listed here, not drawn"),
      .role = GW_ROLE_ROW,
      .attributes = chart_attributes,
      .children = CHILDREN ("state", "parallel", "final", "script"),
  },
  { 0 },
};

static const GwVariablesSpec variables = {
  .container = "datamodel",
  .element = "data",
  .name = "id",
  .value = "expr",
  .type = "gw:type",
  .choices = "gw:choices",
};

static const GwEventSpec events[] = {
  { "done", N_ ("This state’s action succeeded, or it reached a final state") },
  { "failed", N_ ("This state’s action failed") },
  { "error", N_ ("A step could not be carried out") },
  { "done.state", N_ ("That state reached a final state"), TRUE },
  { "done.invoke", N_ ("That state’s action succeeded"), TRUE },
  { "failed.invoke", N_ ("That state’s action failed"), TRUE },
  { 0 },
};

static const GwPassingSpec passing = {
  .caller = "invoke",
  .element = "param",
  .name = "name",
  .list = "namelist",
};

static const GwNamesSpec names = {
  .events = events,
  .node_sense = "In",
  .node_sense_hint = N_ ("Whether the state with that name is active"),
  .language = "datamodel",
  .own_languages = (const char *const[]){ "gridwit", "null", NULL },
  .passing = &passing,
};

const GwDescription gw_fsm_description = {
  .label = N_ ("State Machine"),
  .hint = N_ ("Add a state for each thing that the agent does, then join them with transitions."),
  .domain = GETTEXT_PACKAGE,
  .suffix = ".scxml",
  .blank = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           "<scxml xmlns=\"http://www.w3.org/2005/07/scxml\" xmlns:gw=\"" GW_NAMESPACE "\""
           " version=\"1.0\">\n"
           "</scxml>\n",
  .layout = GW_LAYOUT_NESTED,
  .kinds = kinds,
  .variables = &variables,
  .names = &names,
};

const char *
gw_fsm_get_kind_label (const GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (&gw_fsm_description, node);

  return kind != NULL ? _ (kind->label) : gw_node_get_name (node);
}

const char *
gw_fsm_get_field_label (const GwNode *node, const char *attribute)
{
  const GwKindSpec *kind = gw_description_find_kind (&gw_fsm_description, node);

  for (guint i = 0; kind != NULL && kind->attributes[i].label != NULL; i++)
    if (g_strcmp0 (kind->attributes[i].name, attribute) == 0)
      return _ (kind->attributes[i].label);
  return attribute;
}
