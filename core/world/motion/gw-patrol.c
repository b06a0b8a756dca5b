#include "world/motion/gw-patrol.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "world/gw-population.h"
#include "world/gw-world-private.h"
#include "world/gw-world-tools.h"
#include "world/motion/gw-actions.h"

static gboolean
is_line (const GwBody *body)
{
  return body != NULL && body->points != NULL && body->points->len > 0;
}

static gboolean
is_anyones_route (const GwWorld *world, const GwBody *line)
{
  GW_FOR_EACH_BODY (body, world)
    if (body->patrol_line == line->id)
      return TRUE;
  return FALSE;
}

void
gw_body_add_route (GwWorld *world, GwBody *body, GwProblems *problems)
{
  if (!is_line (body))
    return;

  body->walk.stops = gw_route_read (body->object, FALSE, NULL);
  if (problems != NULL)
    g_free (gw_route_read (
        body->object, !body->walk.stops->is_sound && is_anyones_route (world, body), problems));
}

static void
fail_at_bad_value (GwAgent *agent, const GwBody *line)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GError) error = NULL;

  g_free (gw_route_read (line->object, TRUE, problems));
  if (!gw_problems_propagate (problems, &error))
    gw_agent_set_fault (agent, error->message);
}

/* Maps draw a character as the line that it walks. A spawned one's line is nowhere on the map. */
static GwObjectId
get_usual_route (const GwWorld *world, const GwBody *body)
{
  return body->patrol_line == 0 && is_line (body) && !gw_world_is_spawned (world, body->id)
             ? body->id
             : body->patrol_line;
}

static const GwBody *
find_line (const GwActivity *activity, const GwBody *body)
{
  const GwValue *given = &activity->arguments[0];
  const GwWorld *world = activity->agent->world;
  const GwBody *line = gw_world_get_body (
      world, given->type == GW_TYPE_OBJECT ? given->as.object : get_usual_route (world, body));

  if (line != NULL && line->walk.stops != NULL && line->walk.stops->is_sound)
    return line;

  if (is_line (line))
    fail_at_bad_value (activity->agent, line);
  else
    gw_agent_fail (
        activity->agent, body->object->node,
        _ ("this agent has no route to patrol: draw a line, and choose it as the agent’s route"));
  return NULL;
}

static GwPoint
get_point (const GwBody *line, guint index)
{
  return g_array_index (line->points, GwPoint, index);
}

guint
gw_patrol_choose_first_leg (const GwBody *line, GwPoint place)
{
  guint nearest = 0;

  for (guint i = 1; line->walk.stops->mode != GW_ROUTE_ONCE && i < line->points->len; i++)
    if (gw_point_distance (get_point (line, i), place) <
        gw_point_distance (get_point (line, nearest), place))
      nearest = i;
  return nearest;
}

/* The mark outlives the action, so that a patrol resumes where it left off. */
static GwPatrolMark *
ensure_mark (GwBody *body, const GwBody *line)
{
  GwPatrolMark mark = { line->id };
  GArray *marks = body->walk.marks;

  if (marks == NULL)
    marks = body->walk.marks = g_array_new (FALSE, FALSE, sizeof (GwPatrolMark));
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, GwPatrolMark, i).route == line->id)
      return &g_array_index (marks, GwPatrolMark, i);

  mark.leg = gw_patrol_choose_first_leg (line, body->position);
  g_array_append_val (marks, mark);
  return &g_array_index (marks, GwPatrolMark, marks->len - 1);
}

guint
gw_patrol_count_legs (const GwRoute *route)
{
  return route->mode == GW_ROUTE_REVERSE ? MAX (2 * route->n_stops - 2, 1) : route->n_stops;
}

guint
gw_patrol_get_point (const GwRoute *route, guint leg)
{
  leg %= gw_patrol_count_legs (route);
  return leg < route->n_stops ? leg : gw_patrol_count_legs (route) - leg;
}

/* With no route, it goes back to where it began and faces as it did. A spawned one stays put. */
static GwStatus
stand_guard (GwActivity *activity, GwBody *body, double seconds)
{
  GwValue *has_arrived = &activity->memory[0];

  if (has_arrived->type != GW_TYPE_NONE || gw_world_is_spawned (activity->agent->world, body->id) ||
      gw_activity_walk (activity, body->home, seconds) == GW_STATUS_RUNNING)
    return GW_STATUS_RUNNING;

  *has_arrived = gw_value_boolean (TRUE);
  body->facing = body->blueprint->body.facing;
  return GW_STATUS_RUNNING;
}

static GwStatus
walk_route (GwActivity *activity, GwBody *body, double seconds)
{
  GwValue *has_arrived = &activity->memory[0];
  GwValue *missed = &activity->memory[1];
  const GwBody *line = find_line (activity, body);
  GwStatus status = GW_STATUS_SUCCESS;
  const GwRoute *route;
  GwPatrolMark *mark;
  guint point;

  if (line == NULL)
    return GW_STATUS_FAILURE;

  route = line->walk.stops;
  mark = ensure_mark (body, line);
  mark->leg %= gw_patrol_count_legs (route);
  point = gw_patrol_get_point (route, mark->leg);

  if (has_arrived->type != GW_TYPE_NONE)
    mark->waited += seconds;
  else
    {
      status = gw_activity_walk (activity, get_point (line, point), seconds);
      if (status == GW_STATUS_RUNNING)
        return status;
      if (status == GW_STATUS_SUCCESS && !isnan (route->stops[point].facing))
        body->facing = gw_point_from_degrees (route->stops[point].facing);
      *missed =
          gw_value_number (status == GW_STATUS_FAILURE ? gw_value_get_number (missed, 0) + 1 : 0);
    }

  if (status == GW_STATUS_SUCCESS && mark->waited < route->stops[point].wait - GW_TOLERANCE)
    {
      *has_arrived = gw_value_boolean (TRUE);
      return GW_STATUS_RUNNING;
    }

  *has_arrived = gw_value_zero (GW_TYPE_NONE);
  mark->waited = 0;
  mark->leg = (mark->leg + 1) % gw_patrol_count_legs (route);
  if (route->mode == GW_ROUTE_ONCE && mark->leg == 0)
    return status;
  return gw_value_get_number (missed, 0) < gw_patrol_count_legs (route) ? GW_STATUS_RUNNING
                                                                        : GW_STATUS_FAILURE;
}

static GwStatus
patrol_tick (GwActivity *activity, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);

  if (body == NULL)
    return GW_STATUS_RUNNING;
  return activity->arguments[0].type != GW_TYPE_OBJECT &&
                 get_usual_route (activity->agent->world, body) == 0
             ? stand_guard (activity, body, seconds)
             : walk_route (activity, body, seconds);
}

static const GwFunction functions[] = {
  {
      .name = "patrol",
      .summary = N_ ("Walks the agent’s route, or another line, from where it last left off"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "route", GW_TYPE_OBJECT, TRUE } },
      .tick = patrol_tick,
      .stop = gw_activity_stop_walking,
  },
};

const GwFunctionsTable gw_patrol_functions = { functions, G_N_ELEMENTS (functions) };
