/* Finding objects, and asking where they are. */

#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

GwPoint
gw_agent_get_position (const GwAgent *agent)
{
  const GwBody *body = gw_agent_get_body (agent);

  return body != NULL ? body->position : GW_NOWHERE;
}

GwPoint
gw_agent_locate (const GwAgent *agent, const GwValue *place)
{
  const GwBody *body;

  if (place->type == GW_TYPE_POINT)
    return place->as.point;
  body = gw_world_get_body (agent->world, place->as.object);
  return body != NULL ? body->position : GW_NOWHERE;
}

GW_DEFINE_CALL (sense_nearest)
{
  const GwAgent *agent = frame->agent;
  const GArray *matches =
      agent->world != NULL ? gw_world_match (agent->world, arguments[0].as.string) : NULL;
  double least = gw_argument_get_number (&arguments[1], INFINITY);

  for (guint i = matches != NULL ? matches->len : 0; i-- > 0;)
    {
      GwValue object = gw_value_object (g_array_index (matches, GwObjectId, i));
      double distance =
          gw_point_distance (gw_agent_get_position (agent), gw_agent_locate (agent, &object));

      if (object.as.object != agent->object && distance <= least)
        {
          least = distance;
          *result = object;
        }
    }
}

GW_DEFINE_CALL (sense_position)
{
  result->as.point = arguments[0].type == GW_TYPE_OBJECT
                         ? gw_agent_locate (frame->agent, &arguments[0])
                         : gw_agent_get_position (frame->agent);
}

GW_DEFINE_CALL (sense_distance)
{
  GwPoint from = arguments[1].type == GW_TYPE_POINT ? arguments[1].as.point
                                                    : gw_agent_get_position (frame->agent);
  double distance = gw_point_distance (from, arguments[0].as.point);

  result->as.number = isnan (distance) ? INFINITY : distance;
}

const GwFunction gw_find_object_function = {
  .name = "find",
  .result = GW_TYPE_OBJECT,
  .parameters = { { "name", GW_TYPE_STRING } },
  .call = sense_nearest,
};

const GwFunction gw_locate_object_function = {
  .name = "locate",
  .result = GW_TYPE_POINT,
  .parameters = { { "object", GW_TYPE_OBJECT } },
  .call = sense_position,
};

static const GwFunction functions[] = {
  {
      .name = "distance",
      .summary = N_ ("Cells in a straight line from the agent, or from another place"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "target", GW_TYPE_POINT }, { "from", GW_TYPE_POINT, TRUE } },
      .call = sense_distance,
  },
  {
      .name = "position",
      .summary = N_ ("Where the agent, or another object, stands"),
      .result = GW_TYPE_POINT,
      .parameters = { { "object", GW_TYPE_OBJECT, TRUE } },
      .call = sense_position,
  },
  {
      .name = "nearest",
      .summary = N_ ("The nearest other object of that class, or nobody"),
      .result = GW_TYPE_OBJECT,
      .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "range", GW_TYPE_NUMBER, TRUE } },
      .call = sense_nearest,
  },
};

const GwFunctionsTable gw_object_senses = { functions, G_N_ELEMENTS (functions) };
