/* A problem as its page studies it: the model, the chosen start and goal, and the plan for those,
 * which is sought again after each edit.
 *
 * Signals:
 *   rebuilt ()   the model, the start or the goal is another
 *   answered ()  the answer is another, or a slow search has got further
 */

#pragma once

#include "gw-planner-answer.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_STUDY (gw_planner_study_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerStudy, gw_planner_study, GW, PLANNER_STUDY, GObject)

GwPlannerStudy *gw_planner_study_new (GwWorkspace *workspace, GwDocument *document);
/* Call before the document goes: a search may keep the study for longer. */
void gw_planner_study_close (GwPlannerStudy *self);

GwPlanModel *gw_planner_study_get_model (GwPlannerStudy *self);
/* The first error of an unsound model, after the name of its row; or NULL. */
const char *gw_planner_study_get_fault (GwPlannerStudy *self);
guint gw_planner_study_get_start (GwPlannerStudy *self);
const GwPlanValue *gw_planner_study_get_state (GwPlannerStudy *self);
/* NULL for whichever is nearest. */
const GwPlanGoal *gw_planner_study_get_goal (GwPlannerStudy *self);
/* A <start> or a <goal>, or NULL for the nearest goal. It ignores other nodes. */
void gw_planner_study_choose (GwPlannerStudy *self, GwNode *node);

/* NULL while searching, after Cancel, and if the model is unsound or has no goal. */
const GwPlannerAnswer *gw_planner_study_get_answer (GwPlannerStudy *self);
/* `n_states` may be NULL. */
gboolean gw_planner_study_is_searching (GwPlannerStudy *self, guint *n_states);
void gw_planner_study_search (GwPlannerStudy *self);
void gw_planner_study_cancel (GwPlannerStudy *self);

G_END_DECLS
