/* What the stages of compiling a chart share. */

#pragma once

#include "gw-fsm-chart.h"
#include "gw-fsm-description.h"

G_BEGIN_DECLS

typedef struct
{
  GwCompiler *compiler;
  GwProblems *problems;
  GwNode *root;
  GwFsmChart *chart;
  GHashTable *off_ids;  /* of the states that are switched off */
  GArray *foreign_code; /* the GwFsmSources in another plugin's language */
  /* These become the chart's arrays. */
  GArray *transitions;
  GArray *descriptors;
  GArray *targets;
  GArray *invokes;
  GArray *steps;
  GArray *sends;
  GArray *params;
} GwFsmBuilder;

#define gw_fsm_error(builder, node, attribute, ...)                                                \
  gw_problems_add ((builder)->problems, GW_SEVERITY_ERROR, (node), (attribute), __VA_ARGS__)
#define gw_fsm_warn(builder, node, attribute, ...)                                                 \
  gw_problems_add ((builder)->problems, GW_SEVERITY_WARNING, (node), (attribute), __VA_ARGS__)

/* What is switched off is absent. */
#define GW_FSM_FOR_EACH_ELEMENT(child, node, name)                                                 \
  for (GwNode * (child) = gw_fsm_skip_off (gw_node_get_child ((node), (name)), (name));            \
       (child) != NULL; (child) = gw_fsm_skip_off (gw_node_get_next ((child), (name)), (name)))

static inline GwNode *
gw_fsm_skip_off (GwNode *node, const char *name)
{
  while (node != NULL && gw_node_is_off (node))
    node = gw_node_get_next (node, name);
  return node;
}

static inline GwNode *
gw_fsm_get_element (const GwNode *parent, const char *name)
{
  return gw_fsm_skip_off (gw_node_get_child (parent, name), name);
}

/* What a piece of code is for. */
typedef enum
{
  GW_FSM_CODE_CONDITION,
  GW_FSM_CODE_EFFECTS,
  GW_FSM_CODE_VALUE,
  GW_FSM_CODE_TEXT,
  GW_FSM_CODE_DELAY,
  GW_FSM_CODE_LOG,
  GW_FSM_CODE_LIST,
  GW_FSM_CODE_CONTENT, /* a value if it reads as one; it is no problem if not */
  GW_FSM_CODE_LOCATION,
  GW_FSM_CODE_NAME,
} GwFsmCodeKind;

const char *gw_fsm_intern (const GwFsmBuilder *builder, const char *text);
GwFsmName gw_fsm_add_name (GwFsmBuilder *builder, const char *text);
/* An attribute without the space round it, interned; NULL if it is absent or blank. */
const char *gw_fsm_get_text (const GwFsmBuilder *builder, const GwNode *node, const char *name);

/* gw-fsm-values.c */
/* NULL if the attribute is absent or blank, or after reporting why it is wrong. */
gconstpointer gw_fsm_build_code (GwFsmBuilder *builder,
                                 const GwNode *node,
                                 const char *attribute,
                                 GwFsmCodeKind kind);
/* A text in `attribute`, or computed by the one that has "expr" added to its name. */
GwFsmValue gw_fsm_build_text (GwFsmBuilder *builder, const GwNode *node, const char *attribute);
/* An element's "expr", "src" or content. `location` is where it will go, or NULL. */
GwFsmValue gw_fsm_build_value (GwFsmBuilder *builder, const GwNode *node, gconstpointer location);
gconstpointer gw_fsm_build_id_location (GwFsmBuilder *builder, const GwNode *node);
/* An element's "namelist" and <param>s; and those or its <content>. */
GwFsmRange gw_fsm_build_params (GwFsmBuilder *builder, const GwNode *node);
GwFsmPayload gw_fsm_build_payload (GwFsmBuilder *builder, const GwNode *node);

/* Reports what is not SCXML. The other stages pass over it. */
void gw_fsm_check_syntax (GwFsmBuilder *builder);
/* Fills in the states, their ids and their nesting. FALSE if there are too many. */
gboolean gw_fsm_build_states (GwFsmBuilder *builder);
/* Adds a state's transitions, and where it starts. */
void gw_fsm_build_transitions (GwFsmBuilder *builder, guint state);
GwFsmRange gw_fsm_build_invokes (GwFsmBuilder *builder, guint state);
/* Adds the executable content in `holder`, or in each of its children called `block`. */
GwFsmRange gw_fsm_build_steps (GwFsmBuilder *builder, const GwNode *holder);
GwFsmRange gw_fsm_build_blocks (GwFsmBuilder *builder, const GwNode *holder, const char *block);
/* Adds the scripts at the top of the chart. */
GwFsmRange gw_fsm_build_scripts (GwFsmBuilder *builder);
/* Adds the steps that give the variables in a state's <datamodel> their values. */
GwFsmRange gw_fsm_build_data (GwFsmBuilder *builder, guint state, gboolean is_late);
/* Warns of what can never happen, in a finished chart that may have errors. */
void gw_fsm_advise (GwFsmBuilder *builder);
/* Likewise of event names that look like slips, and of transitions that go round for ever. */
void gw_fsm_advise_on_events (GwFsmBuilder *builder);
void gw_fsm_advise_on_rings (GwFsmBuilder *builder);
/* And of misspelt calls in `foreign_code`. */
void gw_fsm_advise_on_calls (GwFsmBuilder *builder);

G_END_DECLS
