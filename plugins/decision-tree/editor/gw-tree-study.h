/* How a tree fares on the table that it was learned from, kept up to date as either is edited.
 * It emits changed (). */

#pragma once

#include "../gw-tree-survey.h"
#include "gw-tree-job.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_TREE_STUDY (gw_tree_study_get_type ())
G_DECLARE_FINAL_TYPE (GwTreeStudy, gw_tree_study, GW, TREE_STUDY, GObject)

GwTreeStudy *gw_tree_study_new (GwWorkspace *workspace, GwDocument *document);
/* Catches up with edits, and looks again for a table that could not be opened. */
void gw_tree_study_refresh (GwTreeStudy *self);

/* Each of these is NULL where there is none, or none yet, and lasts until the next signal. */
GwDocument *gw_tree_study_get_table (GwTreeStudy *self);
const GwDataset *gw_tree_study_get_dataset (GwTreeStudy *self);
const GwTreeTarget *gw_tree_study_get_target (GwTreeStudy *self);
const GwTreeSurvey *gw_tree_study_get_survey (GwTreeStudy *self);
/* Why the tree has a table but no survey. */
const GError *gw_tree_study_get_error (GwTreeStudy *self);
/* The last cross-validation, and the one that is under way. */
const GwTreeOutcome *gw_tree_study_get_validation (GwTreeStudy *self);
GwTreeJob *gw_tree_study_get_validating (GwTreeStudy *self);

/* It starts by itself whenever the table or the way of learning changes. */
void gw_tree_study_validate (GwTreeStudy *self);
void gw_tree_study_cancel_validating (GwTreeStudy *self);

G_END_DECLS
