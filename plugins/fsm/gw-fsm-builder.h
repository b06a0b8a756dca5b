/* What the stages of compiling a chart share. */

#pragma once

#include "gw-fsm-chart.h"

G_BEGIN_DECLS

typedef struct
{
  GwCompiler *compiler;
  GwProblems *problems;
  GwNode *root;
  GwFsmChart *chart;
  /* These become the chart's arrays. */
  GArray *transitions;
  GArray *descriptors;
  GArray *targets;
  GArray *invokes;
  GArray *steps;
} GwFsmBuilder;

#define gw_fsm_error(builder, node, attribute, ...)                                                \
  gw_problems_add ((builder)->problems, GW_SEVERITY_ERROR, (node), (attribute), __VA_ARGS__)
#define gw_fsm_warn(builder, node, attribute, ...)                                                 \
  gw_problems_add ((builder)->problems, GW_SEVERITY_WARNING, (node), (attribute), __VA_ARGS__)

/* An attribute without the space round it, interned; NULL if it is absent or blank. */
const char *gw_fsm_get_text (const GwFsmBuilder *builder, const GwNode *node, const char *name);

/* Reports what is not SCXML, or is SCXML that cannot run. The other stages pass over it. */
void gw_fsm_check_syntax (GwFsmBuilder *builder);
/* Fills in the states, their ids and their nesting. FALSE if there are too many. */
gboolean gw_fsm_build_states (GwFsmBuilder *builder);
/* Adds a state's transitions, and where it starts. */
void gw_fsm_build_transitions (GwFsmBuilder *builder, guint state);
/* Adds the executable content in `holder`, or in each of its children called `block`. */
GwFsmRange gw_fsm_build_steps (GwFsmBuilder *builder, const GwNode *holder);
GwFsmRange gw_fsm_build_blocks (GwFsmBuilder *builder, const GwNode *holder, const char *block);
/* Adds the scripts at the top of the chart. */
GwFsmRange gw_fsm_build_scripts (GwFsmBuilder *builder);
/* Warns of what can never happen, in a finished chart with no errors. */
void gw_fsm_advise (GwFsmBuilder *builder);

G_END_DECLS
