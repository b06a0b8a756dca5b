/* What a planning agent knows and means to do, for the editor's module to read between ticks. */

#pragma once

#include "gw-planner.h"

#include <gridwit/behaviour.h>
#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef enum
{
  GW_PLAN_MIND_CONTENT, /* each goal that it wants holds */
  GW_PLAN_MIND_SEARCHING,
  GW_PLAN_MIND_ACTING,
  GW_PLAN_MIND_NO_PLAN,
  GW_PLAN_MIND_GAVE_UP,
} GwPlanMood;

typedef struct
{
  /* The version of the file that is playing. Match its parts to another's by their names. */
  GwPlanModel *model;
  GwPlanMood mood;
  GwPlanValue *facts; /* as last read from the world */
  /* That it acts or searches for, or else the most urgent that it cannot reach; NULL if content. */
  const GwPlanGoal *goal;

  /* While it acts. */
  GwPlanValue *origin; /* the state from which the plan leads */
  GwPlanValue *before; /* the state in which the present step began */
  GwPlanStep *steps;
  guint n_steps;
  guint step; /* the index of the one under way */
} GwPlanMind;

/* The plugin offers its behaviour under this name too, so that its editor module can tell its
 * instances. Their state starts with a GwPlanMind. */
#define GW_PLANNER_OWN_TABLE "planner-behaviour"

/* NULL for another plugin's instance, or one that has not started. Valid until the next tick. */
static inline const GwPlanMind *
gw_plan_instance_get_mind (GwInstance *instance)
{
  const GwPlanMind *mind = gw_instance_get_state (instance);

  if (gw_instance_get_table (instance) !=
      gw_context_find_table (gw_instance_get_context (instance), GW_PLANNER_OWN_TABLE, 1))
    return NULL;
  return mind->facts != NULL ? mind : NULL;
}

G_END_DECLS
