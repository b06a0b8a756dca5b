/* What the parts of a fuzzy system's page share: the system as the document now has it, evaluated
 * for the inputs that the designer tries, or for those of the watched agent. */

#pragma once

#include "../gw-fuzzy.h"
#include "kit/live/gw-trial.h"

G_BEGIN_DECLS

#define GW_TYPE_FUZZY_TRIAL (gw_fuzzy_trial_get_type ())
G_DECLARE_FINAL_TYPE (GwFuzzyTrial, gw_fuzzy_trial, GW, FUZZY_TRIAL, GwTrial)

GwFuzzyTrial *gw_fuzzy_trial_new (GwWorkspace *workspace, GwDocument *document);

const GwFuzzySystem *gw_fuzzy_trial_get_system (GwFuzzyTrial *self);
const GwFuzzyResult *gw_fuzzy_trial_get_result (GwFuzzyTrial *self);
/* These give NULL for a node that the system leaves out, and for NULL. */
const GwFuzzyVariable *gw_fuzzy_trial_find_variable (GwFuzzyTrial *self, const GwNode *node);
const GwFuzzyTerm *gw_fuzzy_trial_find_term (GwFuzzyTrial *self, const GwNode *node);
const GwFuzzyRule *gw_fuzzy_trial_find_rule (GwFuzzyTrial *self, const GwNode *node);

/* As gw_trial_try(), by the index of an input. */
void gw_fuzzy_trial_try (GwFuzzyTrial *self, guint input, double value);

/* The node last picked in this document, or NULL. */
GwNode *gw_fuzzy_trial_get_selected (GwFuzzyTrial *self);
void gw_fuzzy_trial_select (GwFuzzyTrial *self, GwNode *node);
/* The worst at a node or within it, or NULL. */
const GwProblem *gw_fuzzy_trial_find_problem (GwFuzzyTrial *self, const GwNode *node);

G_END_DECLS
