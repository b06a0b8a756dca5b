/* A place that an expectation says can be reached: a cell, or any object of some name or class. */

#pragma once

#include "scenario/gw-cast.h"

G_BEGIN_DECLS

typedef struct GwGoal GwGoal;

/* `mover` may be NULL. The errors' messages are the cause alone. */
GwGoal *gw_goal_new (const GwWorld *world, const char *text, const char *mover, GError **error);
void gw_goal_free (GwGoal *goal);

/* FALSE while none of its objects is in the level. */
gboolean gw_goal_is_present (GwGoal *goal);
/* Whether a path leads there from the object's cell, as the grid is now. */
gboolean gw_goal_try (GwGoal *goal, GwObjectId object);

G_END_DECLS
