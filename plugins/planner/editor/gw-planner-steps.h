/* A row of buttons for the steps that can be taken from a walk's current state, and a list with a
 * search that also says why the others cannot. */

#pragma once

#include "gw-planner-canvas.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_STEPS (gw_planner_steps_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerSteps, gw_planner_steps, GW, PLANNER_STEPS, GtkBox)

/* Once. The canvas picks out the state that the button under the pointer leads to. */
void gw_planner_steps_follow (GwPlannerSteps *self, GwPlannerWalk *walk, GwPlannerCanvas *canvas);
/* Opens the list. */
void gw_planner_steps_search (GwPlannerSteps *self, const char *filter);

G_END_DECLS
