#include "world/gw-life.h"

#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static GwBody *
get_body_or_own (const GwAgent *agent, const GwValue *object)
{
  return object->type == GW_TYPE_OBJECT ? gw_world_get_body (agent->world, object->as.object)
                                        : gw_agent_get_body (agent);
}

static void
sense_self (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  result->as.object = frame->agent->object;
}

static void
spawn_object (const GwFunction *function,
              const GwFrame *frame,
              const GwValue *arguments,
              GwValue *result)
{
  GwAgent *agent = frame->agent;
  const GwBody *maker = gw_agent_get_body (agent);
  g_autoptr (GError) error = NULL;
  GwPoint place;

  if (maker == NULL)
    return;

  place = arguments[1].type == GW_TYPE_POINT ? arguments[1].as.point : maker->position;
  if (gw_point_is_place (place) &&
      gw_world_spawn_for (agent->world, arguments[0].as.string, place, maker->id, &error) == 0)
    gw_agent_fail (agent,
                   (frame->instance != NULL ? frame->instance->program : agent->program)->root,
                   error->message);
}

static void
remove_object (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  GwBody *body = get_body_or_own (frame->agent, &arguments[0]);

  if (body != NULL)
    gw_body_remove (frame->agent->world, body);
}

static void
teleport (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  GwBody *body = get_body_or_own (frame->agent, &arguments[1]);

  if (body != NULL)
    gw_body_place (frame->agent->world, body, arguments[0].as.point);
}

static void
set_within_range (const GwAgent *agent, const char *name, const GwValue *wanted)
{
  const GwBodyProperty *property = gw_body_find_property (name);
  GwValue value;

  if (agent->body == NULL || wanted->type != GW_TYPE_NUMBER || isnan (wanted->as.number))
    return;
  value = gw_value_number (CLAMP (wanted->as.number, property->minimum, property->maximum));
  gw_body_set_value (agent->body, property, &value);
}

static void
set_speed (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  set_within_range (frame->agent, GW_PROPERTY_SPEED, &arguments[0]);
}

static void
set_sight (const GwFunction *function,
           const GwFrame *frame,
           const GwValue *arguments,
           GwValue *result)
{
  set_within_range (frame->agent, GW_PROPERTY_SIGHT, &arguments[0]);
  set_within_range (frame->agent, GW_PROPERTY_CONE, &arguments[1]);
}

static const GwFunction functions[] = {
  {
      .name = "self",
      .summary = N_ ("The agent itself"),
      .result = GW_TYPE_OBJECT,
      .call = sense_self,
  },
  {
      .name = "spawn",
      .summary = N_ ("Makes an object of a type, here or at a place"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "type", GW_TYPE_STRING, .takes = GW_TAKES_TYPE },
                      { "place", GW_TYPE_POINT, TRUE } },
      .call = spawn_object,
  },
  {
      .name = "remove",
      .summary = N_ ("Takes the agent, or another object, out of the level"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "object", GW_TYPE_OBJECT, TRUE } },
      .call = remove_object,
  },
  {
      .name = "teleport",
      .summary = N_ ("Puts the agent, or another object, at a place at once"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "place", GW_TYPE_POINT }, { "object", GW_TYPE_OBJECT, TRUE } },
      .call = teleport,
  },
  {
      .name = "set_speed",
      .summary = N_ ("Changes how many cells a second the agent walks"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "speed", GW_TYPE_NUMBER } },
      .call = set_speed,
  },
  {
      .name = "set_sight",
      .summary = N_ ("Changes how far the agent sees, and through how many degrees"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "cells", GW_TYPE_NUMBER }, { "cone", GW_TYPE_NUMBER, TRUE } },
      .call = set_sight,
  },
};

const GwFunctionsTable gw_life_functions = { functions, G_N_ELEMENTS (functions) };
