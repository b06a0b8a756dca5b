/* What an agent sees. */

#include "world/senses/gw-sight-senses.h"

#include "level/grid/gw-ray.h"
#include "world/gw-object-labels.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static gboolean
is_in_cone (const GwBody *body, GwPoint place, double distance)
{
  GwPoint way = gw_point_subtract (place, body->position);

  return body->cone >= 360 || gw_point_dot (body->facing, way) >=
                                  distance * gw_cos (body->cone * G_PI / 360) - GW_TOLERANCE;
}

static gboolean
sees (const GwBody *body, GwPoint place)
{
  double distance = gw_point_distance (body->position, place);

  return distance <= body->sight && is_in_cone (body, place, distance) &&
         gw_grid_has_line_of_sight (body->grid, &body->position, &place);
}

/* Whether it sees the object now; if so, that is `trace`. */
static gboolean
look_for (const GwAgent *agent, GwObjectId object, GwTrace *trace)
{
  const GwBody *other = gw_world_get_body (agent->world, object);
  GwBody *body = gw_agent_get_body (agent);

  if (body != NULL && gw_agent_is_acting (agent))
    body->has_looked = TRUE;
  if (body == NULL || other == NULL || !sees (body, other->position))
    return FALSE;

  *trace = (GwTrace){ object, NULL, other->position, gw_world_get_now (agent->world) };
  if (gw_agent_is_acting (agent))
    gw_body_remember (body, trace);
  return TRUE;
}

GW_DEFINE_CALL (sense_can_see)
{
  const GwBody *body = gw_agent_get_body (frame->agent);
  GwTrace trace;

  if (arguments[0].type == GW_TYPE_OBJECT)
    result->as.boolean = look_for (frame->agent, arguments[0].as.object, &trace);
  else
    result->as.boolean = body != NULL && sees (body, arguments[0].as.point);
}

char *
gw_sight_explain (const GwAgent *agent, const GwFunction *function, const GwValue *target)
{
  const GwBody *body = function->call == sense_can_see ? gw_agent_get_body (agent) : NULL;
  const GwBody *other = NULL;
  g_autofree char *name = NULL;

  if (body == NULL)
    return NULL;
  if (target->type == GW_TYPE_OBJECT)
    {
      other = gw_world_get_body (agent->world, target->as.object);
      if (other == NULL)
        return g_strdup (_ ("There is nobody to see."));
    }

  GwPoint place = other != NULL ? other->position : target->as.point;
  double distance = gw_point_distance (body->position, place);

  if (sees (body, place))
    return NULL;
  name = other != NULL ? gw_world_describe_object (agent->world, other->id)
                       : g_strdup (_ ("The place"));
  if (distance > body->sight)
    return g_strdup_printf (_ ("%s is too far: %g cells, with a sight of %g."), name,
                            ceil (distance * 10) / 10, body->sight);
  if (!is_in_cone (body, place, distance))
    return g_strdup_printf (_ ("%s is outside the cone of %g°."), name, body->cone);
  return g_strdup_printf (_ ("%s is behind a wall."), name);
}

/* FALSE if it has no memory of the object. */
static gboolean
look_or_recall (const GwAgent *agent, GwObjectId object, GwTrace *trace)
{
  const GwBody *body = gw_agent_get_body (agent);
  const GwTrace *memory;

  if (look_for (agent, object, trace))
    return TRUE;
  memory = body != NULL ? gw_body_recall_sight (body, object) : NULL;
  if (memory != NULL)
    *trace = *memory;
  return memory != NULL;
}

GW_DEFINE_CALL (sense_last_seen)
{
  GwTrace trace;

  result->as.point =
      look_or_recall (frame->agent, arguments[0].as.object, &trace) ? trace.place : GW_NOWHERE;
}

GW_DEFINE_CALL (sense_since_seen)
{
  GwTrace trace;

  result->as.number = look_or_recall (frame->agent, arguments[0].as.object, &trace)
                          ? gw_world_get_now (frame->agent->world) - trace.time
                          : INFINITY;
}

/* Not a number if `degrees` is not finite. */
static GwPoint
aim (const GwBody *body, double degrees)
{
  return gw_point_turn (body->facing, fmod (degrees, 360) * G_PI / 180);
}

GW_DEFINE_CALL (sense_ray)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  if (body != NULL)
    result->as.number =
        gw_grid_cast_ray (body->grid, body->position, aim (body, arguments[0].as.number),
                          gw_value_get_number (&arguments[1], body->sight));
  else
    result->as.number = gw_value_get_number (&arguments[1], GW_DEFAULT_SIGHT);
}

GW_DEFINE_CALL (sense_ray_object)
{
  const GwWorld *world = frame->agent->world;
  const GwBody *body = gw_agent_get_body (frame->agent);
  GwPoint direction;
  GArray *found;
  double length;

  if (body == NULL || !isfinite (arguments[0].as.number))
    return;

  direction = aim (body, arguments[0].as.number);
  /* A door may be flush with its wall. */
  length = GW_TOLERANCE + gw_grid_cast_ray (body->grid, body->position, direction,
                                            gw_value_get_number (&arguments[2], body->sight));
  found = world->senses->found;
  gw_crowd_list_covering (world,
                          gw_point_add (body->position, gw_point_scale (direction, length / 2)),
                          length / 2 + world->senses->widest_radius, found);

  for (guint i = 0; i < found->len; i++)
    {
      const GwBody *other = gw_world_get_body (world, g_array_index (found, GwObjectId, i));
      double distance = other != body && gw_body_is_called (other, arguments[1].as.string)
                            ? gw_body_meet_ray (world, other, body->position, direction)
                            : INFINITY;

      if (distance < length)
        {
          length = distance;
          result->as.object = other->id;
        }
    }
}

GW_DEFINE_CALL (sense_bearing)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  if (body == NULL)
    return;

  GwPoint way = gw_point_subtract (arguments[0].as.point, body->position);
  double ahead = gw_point_dot (body->facing, way);
  double right = body->facing.x * way.y - body->facing.y * way.x;

  /* Adding 0 makes straight behind 180, and never -180. */
  if (isfinite (ahead) && isfinite (right) && (ahead != 0 || right != 0))
    result->as.number = gw_atan2 (right + 0.0, ahead) * 180 / G_PI;
}

GW_DEFINE_CALL (sense_line_of_sight)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  result->as.boolean = body != NULL && gw_grid_has_line_of_sight (body->grid, &body->position,
                                                                  &arguments[0].as.point);
}

static const GwFunction functions[] = {
  {
      .name = "can_see",
      .summary = N_ ("Whether it is within the agent’s sight and cone, with no wall between"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "place", GW_TYPE_POINT, .takes = GW_TAKES_PLACE } },
      .call = sense_can_see,
  },
  {
      .name = "line_of_sight",
      .summary = N_ ("Whether no wall is in between, however far away it is"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "place", GW_TYPE_POINT } },
      .call = sense_line_of_sight,
  },
  {
      .name = "last_seen",
      .summary = N_ ("Where the agent last saw it"),
      .result = GW_TYPE_POINT,
      .parameters = { { "object", GW_TYPE_OBJECT } },
      .call = sense_last_seen,
  },
  {
      .name = "since_seen",
      .summary = N_ ("Seconds since the agent saw it; infinite if it never has"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "object", GW_TYPE_OBJECT } },
      .call = sense_since_seen,
  },
  {
      .name = "bearing",
      .summary = N_ ("Degrees clockwise from the facing to it, from −180 to 180"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "place", GW_TYPE_POINT } },
      .call = sense_bearing,
  },
  {
      .name = "ray",
      .summary = N_ ("Cells to the first wall, at that angle clockwise from the facing"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "degrees", GW_TYPE_NUMBER }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_ray,
  },
  {
      .name = "ray_object",
      .summary = N_ ("The first object of that class along such a ray, or nobody"),
      .result = GW_TYPE_OBJECT,
      .parameters = { { "degrees", GW_TYPE_NUMBER },
                      { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_ray_object,
  },
};

const GwFunctionsTable gw_sight_senses = { functions, G_N_ELEMENTS (functions) };
