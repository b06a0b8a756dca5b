/* Going to things and from them, steering and waiting. */

#include "world/motion/gw-actions.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "behaviour/gw-library.h"
#include "expr/gw-scope.h"
#include "world/gw-builtins.h"
#include "world/gw-world-keys.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-patrol.h"
#include "world/motion/gw-steering.h"
#include "world/motion/gw-surroundings.h"
#include "world/senses/gw-senses-private.h"

/* With the default radii, neighbouring cells are just within reach. */
#define ARM_LENGTH 0.4
#define SECONDS_BETWEEN_GLANCES 0.5

gboolean
gw_activity_has_reached (const GwActivity *activity, double time)
{
  return !(activity->agent->time < time - GW_TOLERANCE);
}

static GwStatus
run_errand (GwActivity *activity, const GwErrand *errand, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);

  return body != NULL ? gw_body_walk (activity->agent->world, body, errand, seconds)
                      : GW_STATUS_RUNNING;
}

GwStatus
gw_activity_walk (GwActivity *activity, GwPoint goal, double seconds)
{
  return run_errand (activity, &(GwErrand){ goal }, seconds);
}

void
gw_activity_stop_walking (GwActivity *activity)
{
  GwBody *body = gw_agent_get_body (activity->agent);

  if (body != NULL)
    gw_body_stop (activity->agent->world, body);
}

static void
wait_start (GwActivity *activity)
{
  activity->memory[0] = gw_value_number (activity->agent->time +
                                         gw_value_get_number (&activity->arguments[0], INFINITY));
}

static double
wait_get_deadline (const GwActivity *activity)
{
  return gw_value_get_number (&activity->memory[0], 0);
}

static GwStatus
wait_tick (GwActivity *activity, double seconds)
{
  return gw_activity_has_reached (activity, wait_get_deadline (activity)) ? GW_STATUS_SUCCESS
                                                                          : GW_STATUS_RUNNING;
}

/* For an action that takes a place and a range. */
static GwStatus
go_to_place (GwActivity *activity, GwErrandKind kind, double seconds)
{
  double range = gw_value_get_number (&activity->arguments[1], 0);
  GwErrand errand = { gw_agent_locate (activity->agent, &activity->arguments[0]),
                      range > 0 ? (float) MIN (range, GW_LEVEL_MAX_CELL) : 0, kind };

  return run_errand (activity, &errand, seconds);
}

static GwStatus
move_to_tick (GwActivity *activity, double seconds)
{
  return go_to_place (activity, GW_ERRAND_PATH, seconds);
}

static GwStatus
move_towards_tick (GwActivity *activity, double seconds)
{
  return go_to_place (activity, GW_ERRAND_TOWARDS, seconds);
}

static GwStatus
flow_to_tick (GwActivity *activity, double seconds)
{
  return go_to_place (activity, GW_ERRAND_FLOW, seconds);
}

const GwPoint *
gw_task_get_goal (const GwTask *task)
{
  const GwFunction *action = gw_task_get_action (task);

  return action != NULL && (action->tick == move_to_tick || action->tick == move_towards_tick)
             ? &gw_task_get_arguments (task)->as.point
             : NULL;
}

static GwStatus
chase_tick (GwActivity *activity, double seconds)
{
  const GwWorld *world = activity->agent->world;
  const GwBody *body = gw_agent_get_body (activity->agent);
  const GwBody *target = gw_world_get_body (world, activity->arguments[0].as.object);
  double near;

  if (body == NULL)
    return GW_STATUS_RUNNING;
  if (target == NULL)
    return GW_STATUS_FAILURE;

  near = gw_value_get_number (&activity->arguments[1], body->radius + target->radius + ARM_LENGTH);
  if (gw_point_distance (body->position, target->position) <= near + GW_TOLERANCE &&
      gw_grid_has_line_of_sight (body->grid, &body->position, &target->position))
    return GW_STATUS_SUCCESS;
  return gw_activity_walk (activity, target->position, seconds);
}

/* It looks again before the two could have closed half the gap. */
static double
get_glance_interval (const GwBody *body, const GwBody *threat)
{
  double gap = gw_point_distance (body->position, threat->position);
  double speed = body->speed + threat->speed;

  return gap < 2 * speed * SECONDS_BETWEEN_GLANCES ? gap / speed / 2 : SECONDS_BETWEEN_GLANCES;
}

static GwStatus
flee_tick (GwActivity *activity, double seconds)
{
  GwWorld *world = activity->agent->world;
  const GwBody *body = gw_agent_get_body (activity->agent);
  const GwBody *threat = gw_world_get_body (world, activity->arguments[0].as.object);
  GwValue *refuge = &activity->memory[0];
  GwValue *next_glance = &activity->memory[1];

  if (body == NULL)
    return GW_STATUS_RUNNING;
  if (threat == NULL || gw_point_distance (body->position, threat->position) >=
                            gw_value_get_number (&activity->arguments[1], INFINITY))
    return GW_STATUS_SUCCESS;

  if (refuge->type != GW_TYPE_POINT ||
      gw_activity_has_reached (activity, gw_value_get_number (next_glance, 0)))
    {
      *refuge = gw_value_point (gw_body_find_refuge (world, body, threat->position));
      *next_glance = gw_value_number (activity->agent->time + get_glance_interval (body, threat));
    }
  gw_activity_walk (activity, refuge->as.point, seconds);
  return GW_STATUS_RUNNING;
}

static GwStatus
steer_tick (GwActivity *activity, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);
  double share = gw_value_get_number (&activity->arguments[1], 1);

  if (body != NULL && share > 0)
    gw_body_steer (activity->agent->world, body, activity->arguments[0].as.point,
                   seconds * MIN (share, 1));
  return GW_STATUS_RUNNING;
}

static const GwFunction actions[] = {
  {
      .name = "move_to",
      .summary =
          N_ ("Walks to an object or a point by the cheapest path, or to within that many cells"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "place", GW_TYPE_POINT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = move_to_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "move_towards",
      .summary = N_ ("Walks to an object or a point or, with no way there, as near as it can get"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "place", GW_TYPE_POINT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = move_towards_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "flow_to",
      .summary = N_ ("Goes to a point or follows an object, sharing one search with all who do"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "place", GW_TYPE_POINT, .takes = GW_TAKES_PLACE },
                      { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = flow_to_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "chase",
      .summary = N_ ("Follows an object until it is within reach, or that many cells away"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "object", GW_TYPE_OBJECT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = chase_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "flee",
      .summary = N_ ("Runs from an object, for ever or until it is that many cells away"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "object", GW_TYPE_OBJECT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = flee_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "steer",
      .summary = N_ ("Walks in a direction, at its speed or a share of it, sliding along walls"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "direction", GW_TYPE_POINT }, { "share", GW_TYPE_NUMBER, TRUE } },
      .tick = steer_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "wait",
      .summary = N_ ("Stands still, for ever or for some seconds"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "seconds", GW_TYPE_NUMBER, TRUE } },
      .start = wait_start,
      .tick = wait_tick,
      .get_deadline = wait_get_deadline,
  },
};

void
gw_scope_add_movements (GwScope *scope)
{
  const char *moving = N_ ("Moving and Waiting");

  gw_scope_add_group (scope, moving, &(GwFunctionsTable){ actions, G_N_ELEMENTS (actions) });
  gw_scope_add_group (scope, moving, &gw_wandering_functions);
  gw_scope_add_group (scope, moving, &gw_patrol_functions);
  gw_scope_add_function (scope, &gw_run_function);
  gw_scope_add_group (scope, N_ ("Facing"), &gw_turning_functions);
  gw_scope_add_group (scope, N_ ("Keys"), &gw_key_functions);
}
