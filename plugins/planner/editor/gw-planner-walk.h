/* Where the designer is among a problem's states, and what is unfolded. Each change makes a new
 * atlas, and emits changed (). One of the designer's own moves then emits moved (). */

#pragma once

#include <glib-object.h>

#include "gw-planner-atlas.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_WALK (gw_planner_walk_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerWalk, gw_planner_walk, GW, PLANNER_WALK, GObject)

/* These are as in gw-planner-graph.h. */
void gw_planner_walk_set_task (GwPlannerWalk *self,
                               GwPlanModel *model,
                               const GwPlanValue *start,
                               const GwPlanGoal *goal);
void gw_planner_walk_set_plan (GwPlannerWalk *self, const GwPlanStep *steps, guint n_steps);
void gw_planner_walk_set_live (GwPlannerWalk *self,
                               const GwPlanValue *state,
                               const GwPlanStep *steps,
                               guint n_steps);
void gw_planner_walk_go_to_step (GwPlannerWalk *self, guint n_steps);

/* Both are NULL while there is no model. */
const GwPlanModel *gw_planner_walk_get_model (GwPlannerWalk *self);
const GwPlannerAtlas *gw_planner_walk_get_atlas (GwPlannerWalk *self);
guint gw_planner_walk_count_steps (GwPlannerWalk *self);

void gw_planner_walk_take (GwPlannerWalk *self, GwPlanStep step);
void gw_planner_walk_back (GwPlannerWalk *self);
/* To the start, or to the agent, and folds everything. */
void gw_planner_walk_reset (GwPlannerWalk *self);
/* Back along the walk if it passed there; else by one step; else as the plan or the tree goes. */
void gw_planner_walk_go_to (GwPlannerWalk *self, const GwPlannerSpot *spot);
/* Shows some more of its successors. */
void gw_planner_walk_unfold (GwPlannerWalk *self, const GwPlannerSpot *spot);
void gw_planner_walk_fold (GwPlannerWalk *self, const GwPlannerSpot *spot);
/* Unfolds it, unless nothing is hidden. */
void gw_planner_walk_toggle (GwPlannerWalk *self, const GwPlannerSpot *spot);

G_END_DECLS
