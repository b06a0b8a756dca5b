/* What a behaviour can do over time. Outside a world, a movement just goes on. */

#include "world/gw-builtins.h"
#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* With the default radii, neighbouring cells are just within reach. */
#define ARM_LENGTH 0.4
#define SECONDS_BETWEEN_GLANCES 0.5
#define DEFAULT_WANDER_RANGE 4.0

static double
get_number (const GwValue *value, double fallback)
{
  return value->type == GW_TYPE_NUMBER ? value->as.number : fallback;
}

static gboolean
has_come (const GwActivity *activity, double time)
{
  return !(activity->agent->time < time - GW_TOLERANCE);
}

static GwStatus
walk (GwActivity *activity, GwPoint goal, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);

  return body != NULL ? gw_body_walk (activity->agent->world, body, goal, seconds)
                      : GW_STATUS_RUNNING;
}

static void
stop_walking (GwActivity *activity)
{
  GwBody *body = gw_agent_get_body (activity->agent);

  if (body != NULL)
    gw_body_stop (activity->agent->world, body);
}

static void
wait_start (GwActivity *activity)
{
  activity->memory[0] =
      gw_value_number (activity->agent->time + get_number (&activity->arguments[0], INFINITY));
}

static double
wait_get_deadline (const GwActivity *activity)
{
  return get_number (&activity->memory[0], 0);
}

static GwStatus
wait_tick (GwActivity *activity, double seconds)
{
  return has_come (activity, wait_get_deadline (activity)) ? GW_STATUS_SUCCESS : GW_STATUS_RUNNING;
}

static GwStatus
move_to_tick (GwActivity *activity, double seconds)
{
  return walk (activity, activity->arguments[0].as.point, seconds);
}

static GwStatus
chase_tick (GwActivity *activity, double seconds)
{
  const GwWorld *world = activity->agent->world;
  const GwBody *body = gw_agent_get_body (activity->agent);
  const GwBody *target = gw_world_get_body (world, activity->arguments[0].as.object);

  if (body == NULL)
    return GW_STATUS_RUNNING;
  if (target == NULL)
    return GW_STATUS_FAILURE;

  if (gw_point_distance (body->position, target->position) <=
          body->radius + target->radius + ARM_LENGTH + GW_TOLERANCE &&
      gw_grid_has_line_of_sight (body->grid, &body->position, &target->position))
    return GW_STATUS_SUCCESS;
  return walk (activity, target->position, seconds);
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
                            get_number (&activity->arguments[1], INFINITY))
    return GW_STATUS_SUCCESS;

  if (refuge->type != GW_TYPE_POINT || has_come (activity, get_number (next_glance, 0)))
    {
      *refuge = gw_value_point (gw_body_find_refuge (world, body, threat->position));
      *next_glance = gw_value_number (activity->agent->time + SECONDS_BETWEEN_GLANCES);
    }
  walk (activity, refuge->as.point, seconds);
  return GW_STATUS_RUNNING;
}

static GwStatus
wander_tick (GwActivity *activity, double seconds)
{
  GwAgent *agent = activity->agent;
  const GwBody *body = gw_agent_get_body (agent);
  GwValue *centre = &activity->memory[0];
  GwValue *goal = &activity->memory[1];
  GwValue *end_of_rest = &activity->memory[2];

  if (body == NULL || !has_come (activity, get_number (end_of_rest, 0)))
    return GW_STATUS_RUNNING;

  if (centre->type != GW_TYPE_POINT)
    *centre = gw_value_point (body->position);
  if (goal->type != GW_TYPE_POINT)
    *goal = gw_value_point (
        gw_body_pick_stroll (agent->world, body, centre->as.point,
                             get_number (&activity->arguments[0], DEFAULT_WANDER_RANGE)));

  if (walk (activity, goal->as.point, seconds) != GW_STATUS_RUNNING)
    {
      *goal = gw_value_zero (GW_TYPE_NONE);
      *end_of_rest = gw_value_number (agent->time + 0.25 + gw_random_fraction (&agent->random));
    }
  return GW_STATUS_RUNNING;
}

static guint
find_nearest_point (const GArray *points, GwPoint place)
{
  guint nearest = 0;

  for (guint i = 1; i < points->len; i++)
    if (gw_point_distance (g_array_index (points, GwPoint, i), place) <
        gw_point_distance (g_array_index (points, GwPoint, nearest), place))
      nearest = i;
  return nearest;
}

static const GwBody *
find_patrol_line (const GwActivity *activity, const GwBody *body)
{
  const GwValue *given = &activity->arguments[0];
  const GwBody *line = gw_world_get_body (
      activity->agent->world, given->type == GW_TYPE_OBJECT ? given->as.object : body->patrol_line);

  if (line != NULL && line->points != NULL && line->points->len > 0)
    return line;

  gw_agent_fail (
      activity->agent, body->object->node,
      _ ("this agent has no route to patrol: draw a line, and choose it as the agent’s route"));
  return NULL;
}

/* A round of a polygon visits each point once; a round of an open line goes there and back. */
static GwStatus
patrol_tick (GwActivity *activity, double seconds)
{
  const GwBody *body = gw_agent_get_body (activity->agent);
  const GwBody *line = body != NULL ? find_patrol_line (activity, body) : NULL;
  double stored = get_number (&activity->memory[0], -1);
  double n_missed = get_number (&activity->memory[1], 0);
  guint n_points;
  guint n_stops;
  guint stop;
  GwStatus status;

  if (line == NULL)
    return body != NULL ? GW_STATUS_FAILURE : GW_STATUS_RUNNING;

  n_points = line->points->len;
  n_stops = line->object->shape == GW_OBJECT_POLYGON ? n_points : MAX (2 * n_points - 2, 1);
  stop = stored >= 0 && stored < n_stops ? (guint) stored
                                         : find_nearest_point (line->points, body->position);

  status = walk (activity,
                 g_array_index (line->points, GwPoint, stop < n_points ? stop : n_stops - stop),
                 seconds);
  if (status != GW_STATUS_RUNNING)
    {
      stop = (stop + 1) % n_stops;
      n_missed = status == GW_STATUS_FAILURE ? n_missed + 1 : 0;
    }

  activity->memory[0] = gw_value_number (stop);
  activity->memory[1] = gw_value_number (n_missed);
  return n_missed < n_stops ? GW_STATUS_RUNNING : GW_STATUS_FAILURE;
}

static const GwFunction actions[] = {
  {
      .name = "move_to",
      .summary = N_ ("Walks to an object or a point by the cheapest path"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "target", GW_TYPE_POINT } },
      .tick = move_to_tick,
      .stop = stop_walking,
  },
  {
      .name = "chase",
      .summary = N_ ("Follows an object until it is within reach"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "target", GW_TYPE_OBJECT } },
      .tick = chase_tick,
      .stop = stop_walking,
  },
  {
      .name = "flee",
      .summary = N_ ("Runs from an object, for ever or until it is that many cells away"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "threat", GW_TYPE_OBJECT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = flee_tick,
      .stop = stop_walking,
  },
  {
      .name = "wander",
      .summary = N_ ("Strolls about, within some cells of where it began"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = wander_tick,
      .stop = stop_walking,
  },
  {
      .name = "patrol",
      .summary = N_ ("Walks the agent’s route, or another line, again and again"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "route", GW_TYPE_OBJECT, TRUE } },
      .tick = patrol_tick,
      .stop = stop_walking,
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

const GwFunctionsTable gw_builtin_actions = { actions, G_N_ELEMENTS (actions) };
