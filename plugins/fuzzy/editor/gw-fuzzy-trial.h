/* What the parts of a fuzzy system's page share: the system as the document now has it, evaluated
 * for the inputs that the designer tries, or for those of the watched agent.
 *
 * Signals:
 *   rebuilt ()  the document changed, and all pointers into the former system are void
 *   changed ()  the result or the selection changed; after rebuilt too
 */

#pragma once

#include "../gw-fuzzy.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_TRIAL (gw_fuzzy_trial_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyTrial, gw_fuzzy_trial, GW, FUZZY_TRIAL, GObject)

GwFuzzyTrial *gw_fuzzy_trial_new (GwWorkspace *workspace, GwDocument *document);
GwWorkspace *gw_fuzzy_trial_get_workspace (GwFuzzyTrial *self);
GwHistory *gw_fuzzy_trial_get_history (GwFuzzyTrial *self);
GwNode *gw_fuzzy_trial_get_root (GwFuzzyTrial *self);
/* Takes in edits now, ahead of the workspace's "refreshed". */
void gw_fuzzy_trial_update (GwFuzzyTrial *self);

const GwFuzzySystem *gw_fuzzy_trial_get_system (GwFuzzyTrial *self);
const GwFuzzyResult *gw_fuzzy_trial_get_result (GwFuzzyTrial *self);
/* These give NULL for a node that the system leaves out, and for NULL. */
const GwFuzzyVariable *gw_fuzzy_trial_find_variable (GwFuzzyTrial *self, const GwNode *node);
const GwFuzzyTerm *gw_fuzzy_trial_find_term (GwFuzzyTrial *self, const GwNode *node);
const GwFuzzyRule *gw_fuzzy_trial_find_rule (GwFuzzyTrial *self, const GwNode *node);

/* It stops following the agent, and keeps the other inputs as they are. */
void gw_fuzzy_trial_try (GwFuzzyTrial *self, guint input, double value);
/* Whether the watched agent is running this system. */
gboolean gw_fuzzy_trial_has_agent (GwFuzzyTrial *self);
gboolean gw_fuzzy_trial_is_following (GwFuzzyTrial *self);
void gw_fuzzy_trial_follow (GwFuzzyTrial *self, gboolean follows);

/* The node last picked in this document, or NULL. */
GwNode *gw_fuzzy_trial_get_selected (GwFuzzyTrial *self);
void gw_fuzzy_trial_select (GwFuzzyTrial *self, GwNode *node);
/* The worst at a node or within it, or NULL. */
const GwProblem *gw_fuzzy_trial_find_problem (GwFuzzyTrial *self, const GwNode *node);

G_END_DECLS
