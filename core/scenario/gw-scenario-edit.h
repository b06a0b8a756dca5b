/* Making and changing scenarios. Edits belong in the caller's transaction. To delete an
 * expectation, a value or a cue, remove its node. */

#pragma once

#include "scenario/gw-scenario.h"

G_BEGIN_DECLS

/* For gw_context_create(). It needs a level and a duration. */
#define GW_EMPTY_SCENARIO                                                                          \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<" GW_SCENARIO_ROOT " version=\"1\"/>\n"

void gw_scenario_set_level (GwDocument *document, const char *level_path);
void gw_scenario_set_seconds (GwDocument *document, double seconds);
void gw_scenario_set_seeds (GwDocument *document, guint64 first, guint count);
/* These two take NULL for none. */
void gw_scenario_set_place (GwDocument *document, const GwPoint *place);
void gw_scenario_set_about (GwDocument *document, const char *about);

/* Adds a starting value, or changes the one for that object and variable. `object` is NULL for a
 * shared variable. */
GwNode *gw_scenario_set_value (GwDocument *document,
                               const char *object,
                               const char *variable,
                               const char *value);

/* Adds input that `world` was given when it had played `tick` ticks. The world may have gone on
 * since. A recording's input is added in its order. */
GwNode *gw_scenario_add_input (GwDocument *document,
                               const GwWorld *world,
                               guint64 tick,
                               const GwInput *input);
void gw_scenario_clear_input (GwDocument *document);

/* These two make the scenario longer if it would end too soon. */
GwNode *gw_scenario_add_expectation (GwDocument *document, const GwExpectation *expectation);
void gw_expectation_write (const GwExpectation *expectation, GwNode *node);

G_END_DECLS
