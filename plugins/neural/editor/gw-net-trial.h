/* What the parts of a network's page share: the network as it was last read, one pass through it,
 * and the selection. The pass is the watched agent's, or of values that the designer tries. */

#pragma once

#include "gw-net-picture.h"
#include "kit/live/gw-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_NET_TRIAL (gw_net_trial_get_type ())
G_DECLARE_FINAL_TYPE (GwNetTrial, gw_net_trial, GW, NET_TRIAL, GwTrial)

GwNetTrial *gw_net_trial_new (GwWorkspace *workspace, GwDocument *document);

/* These two are valid until the next update. The pass has the agent's own weights, if it is live.
 */
const GwNet *gw_net_trial_get_net (GwNetTrial *self);
const GwNetPass *gw_net_trial_get_pass (GwNetTrial *self);

double gw_net_trial_get_input (GwNetTrial *self, guint input);
/* As gw_trial_try(), by the index of an input. */
void gw_net_trial_try (GwNetTrial *self, guint input, double value);

GwNetPlace gw_net_trial_get_selected (GwNetTrial *self);
/* The root while nothing is selected. */
GwNode *gw_net_trial_get_selected_node (GwNetTrial *self);
void gw_net_trial_select (GwNetTrial *self, GwNetPlace place);
void gw_net_trial_select_node (GwNetTrial *self, GwNode *node);

G_END_DECLS
