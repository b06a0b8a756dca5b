/* What the watched agent is doing with a problem. It emits changed () when that differs. */

#pragma once

#include "gw-planner-answer.h"
#include "kit/gw-workspace.h"

G_BEGIN_DECLS

#define GW_TYPE_PLANNER_WATCH (gw_planner_watch_get_type ())
G_DECLARE_FINAL_TYPE (GwPlannerWatch, gw_planner_watch, GW, PLANNER_WATCH, GObject)

GwPlannerWatch *gw_planner_watch_new (GwWorkspace *workspace, GwDocument *document);
gboolean gw_planner_watch_has_agent (GwPlannerWatch *self);
void gw_planner_watch_follow (GwPlannerWatch *self, gboolean follows);

/* The agent's plan, which may have no steps; NULL unless there is an agent and it is followed.
 * The calls below need one. */
const GwPlannerAnswer *gw_planner_watch_get_plan (GwPlannerWatch *self);
/* How many of those steps are done. */
guint gw_planner_watch_count_done (GwPlannerWatch *self);
/* Such as "eat: step 2 of 4". */
const char *gw_planner_watch_get_summary (GwPlannerWatch *self);
/* What the agent takes that fact to be; for an indexed one, the tuples that differ from its own
 * starting value. NULL if it has no such fact. */
char *gw_planner_watch_describe_fact (GwPlannerWatch *self, const char *name);
/* The agent may play another version. These give its state, to g_free(), and the GwPlanSteps that
 * it has yet to finish, as far as `model` has them too. */
GwPlanValue *gw_planner_watch_translate_state (GwPlannerWatch *self, const GwPlanModel *model);
GArray *gw_planner_watch_translate_steps (GwPlannerWatch *self, const GwPlanModel *model);

G_END_DECLS
