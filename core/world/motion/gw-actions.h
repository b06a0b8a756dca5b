/* What the actions that move a body share. Outside a world, a movement just goes on. */

#pragma once

#include "world/gw-aspect.h"

G_BEGIN_DECLS

extern const GwFunctionsTable gw_turning_functions;
extern const GwFunctionsTable gw_wandering_functions;

/* Whether its agent's clock has. */
gboolean gw_activity_has_reached (const GwActivity *activity, double time);
GwStatus gw_activity_walk (GwActivity *activity, GwPoint goal, double seconds);
void gw_activity_stop_walking (GwActivity *activity);

/* Whether it is a built-in action that moves a body. */
static inline gboolean
gw_function_walks (const GwFunction *function)
{
  return function->stop == gw_activity_stop_walking;
}

/* NULL unless it is walking to a point that it was given. */
const GwPoint *gw_task_get_goal (const GwTask *task);

G_END_DECLS
