/* Finding objects, and asking where they are. */

#include "base/gw-strings.h"
#include "binding/gw-exchange.h"
#include "runtime/gw-map-private.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

/* For a free agent, the level's word on where an object starts. */
static GwPoint
locate_on_map (const GwAgent *agent, GwObjectId object)
{
  const GwBlueprint *blueprint = gw_map_get_blueprint (gw_agent_get_map (agent), object);

  return blueprint != NULL ? blueprint->body.home : GW_NOWHERE;
}

GwPoint
gw_agent_get_position (const GwAgent *agent)
{
  const GwBody *body = gw_agent_get_body (agent);

  return body != NULL ? body->position : locate_on_map (agent, agent->object);
}

GwPoint
gw_agent_locate (const GwAgent *agent, const GwValue *place)
{
  const GwBody *body;

  if (place->type == GW_TYPE_POINT)
    return place->as.point;
  body = gw_world_get_body (agent->world, place->as.object);
  return body != NULL ? body->position : locate_on_map (agent, place->as.object);
}

gboolean
gw_body_is_called (const GwBody *body, const char *name)
{
  return *name != '\0' && (gw_has_same_letters (body->object->class_name, name) ||
                           gw_has_same_letters (body->object->name, name));
}

GW_DEFINE_CALL (sense_nearest)
{
  const GwAgent *agent = frame->agent;

  if (agent->world != NULL)
    result->as.object =
        gw_crowd_find_nearest (agent->world, arguments[0].as.string, gw_agent_get_position (agent),
                               gw_value_get_number (&arguments[1], INFINITY), agent->object);
  else if (function == &gw_find_object_function)
    result->as.object = gw_map_find_object (gw_agent_get_map (agent), arguments[0].as.string);
}

GW_DEFINE_CALL (sense_count)
{
  const GwAgent *agent = frame->agent;

  if (agent->world != NULL)
    result->as.number =
        gw_crowd_count (agent->world, arguments[0].as.string, gw_agent_get_position (agent),
                        gw_value_get_number (&arguments[1], INFINITY), agent->object);
}

GW_DEFINE_CALL (sense_is)
{
  const GwBody *body = gw_world_get_body (frame->agent->world, arguments[0].as.object);

  result->as.boolean = body != NULL && gw_body_is_called (body, arguments[1].as.string);
}

/* The agent's place, for an object that is left out. */
static GwPoint
locate_or_own (const GwAgent *agent, const GwValue *object)
{
  return object->type != GW_TYPE_NONE ? gw_agent_locate (agent, object)
                                      : gw_agent_get_position (agent);
}

GW_DEFINE_CALL (sense_inside)
{
  const GwWorld *world = frame->agent->world;
  const GwBody *region = gw_world_get_body (world, arguments[0].as.object);
  GwPoint place = locate_or_own (frame->agent, &arguments[1]);

  result->as.boolean =
      region != NULL && isfinite (place.x + place.y) && gw_body_encloses (world, region, place);
}

GW_DEFINE_CALL (sense_faced)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  if (body != NULL)
    result->as.object = gw_body_find_faced (frame->agent->world, body);
}

GW_DEFINE_CALL (sense_locate) { result->as.point = locate_or_own (frame->agent, &arguments[0]); }

/* The same, where the game may know better. */
static GwPoint
ask_or_own (GwAgent *agent, const GwValue *place)
{
  if (!gw_agent_makes_exchanges (agent) || place->type == GW_TYPE_POINT)
    return locate_or_own (agent, place);
  return gw_agent_ask_place (agent, place->type != GW_TYPE_NONE ? place->as.object : agent->object);
}

GW_DEFINE_CALL (sense_position) { result->as.point = ask_or_own (frame->agent, &arguments[0]); }

GW_DEFINE_CALL (sense_distance)
{
  GwPoint from = ask_or_own (frame->agent, &arguments[1]);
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
  .call = sense_locate,
};

static const GwFunction functions[] = {
  {
      .name = "distance",
      .summary = N_ ("Cells in a straight line from the agent, or from another place"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "place", GW_TYPE_POINT }, { "from", GW_TYPE_POINT, TRUE } },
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
                      { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_nearest,
  },
  {
      .name = "count",
      .summary = N_ ("How many other objects of that class there are, or are within range"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_count,
  },
  {
      .name = "is",
      .summary = N_ ("Whether the object has that class or name"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "object", GW_TYPE_OBJECT },
                      { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS } },
      .call = sense_is,
  },
  {
      .name = "inside",
      .summary = N_ ("Whether the agent, or another object, stands in the region"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "region", GW_TYPE_OBJECT }, { "object", GW_TYPE_POINT, TRUE } },
      .call = sense_inside,
  },
  {
      .name = "faced",
      .summary = N_ ("The agent that interact() would reach, or nobody"),
      .result = GW_TYPE_OBJECT,
      .call = sense_faced,
  },
};

const GwFunctionsTable gw_object_senses = { functions, G_N_ELEMENTS (functions) };
