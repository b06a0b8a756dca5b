/* Expectations about what a run shows, as items of context menus. */

#pragma once

#include "kit/gw-workspace.h"
#include "kit/live/gw-live-value.h"
#include "scenario/gw-scenario.h"

G_BEGIN_DECLS

/* The parameter of their action, "win.expect". The texts point into `target`. */
#define GW_EXPECT_TARGET "(tiddisis)"
GwExpectation gw_expectation_from_target (GVariant *target, guint64 *tick);

/* Each appends a section, or nothing if there is no run or nothing to expect. */
void gw_offer_node_expectations (GwWorkspace *workspace, GwNode *node, GMenu *menu);
void gw_offer_value_expectations (GwWorkspace *workspace, const GwLiveValue *live, GMenu *menu);
void gw_offer_object_expectations (GwWorkspace *workspace, GwObjectId object, GMenu *menu);
/* About the band of states that the object has at that tick. */
void
gw_offer_band_expectations (GwWorkspace *workspace, GwObjectId object, guint64 tick, GMenu *menu);

G_END_DECLS
