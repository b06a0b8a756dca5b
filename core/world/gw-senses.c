/* What a behaviour can ask, and the events that it can send. */

#include "world/gw-builtins.h"
#include "world/gw-world-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Nobody is infinitely far from everything. */
static const GwPoint nowhere = { INFINITY, INFINITY };

static GwPoint
locate (const GwAgent *agent, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (agent->world, object);

  return body != NULL ? body->position : nowhere;
}

/* The nearest match, other than the agent itself. */
static void
find_object (const GwFunction *function,
             const GwFrame *frame,
             const GwValue *arguments,
             GwValue *result)
{
  const GwAgent *agent = frame->agent;
  const GArray *matches =
      agent->world != NULL ? gw_world_match (agent->world, arguments[0].as.string) : NULL;
  double least = INFINITY;

  for (guint i = 0; matches != NULL && i < matches->len; i++)
    {
      GwObjectId object = g_array_index (matches, GwObjectId, i);
      double distance = gw_point_distance (locate (agent, agent->object), locate (agent, object));

      if (object != agent->object && distance < least)
        {
          least = distance;
          result->as.object = object;
        }
    }
}

static void
locate_object (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  result->as.point = locate (frame->agent, arguments[0].as.object);
}

static void
sense_position (const GwFunction *function,
                const GwFrame *frame,
                const GwValue *arguments,
                GwValue *result)
{
  result->as.point =
      locate (frame->agent,
              arguments[0].type == GW_TYPE_OBJECT ? arguments[0].as.object : frame->agent->object);
}

static void
sense_distance (const GwFunction *function,
                const GwFrame *frame,
                const GwValue *arguments,
                GwValue *result)
{
  GwPoint from = arguments[1].type == GW_TYPE_POINT ? arguments[1].as.point
                                                    : locate (frame->agent, frame->agent->object);
  double distance = gw_point_distance (from, arguments[0].as.point);

  result->as.number = isnan (distance) ? INFINITY : distance;
}

static gboolean
sees (const GwAgent *agent, GwPoint place, double range)
{
  GwPoint here = locate (agent, agent->object);

  return gw_point_distance (here, place) <= range &&
         gw_grid_has_line_of_sight (gw_agent_get_body (agent)->grid, &here, &place);
}

static void
sense_line_of_sight (const GwFunction *function,
                     const GwFrame *frame,
                     const GwValue *arguments,
                     GwValue *result)
{
  result->as.boolean = sees (frame->agent, arguments[0].as.point, GW_GRID_MAX_CELLS);
}

static void
sense_can_see (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  result->as.boolean = body != NULL && sees (frame->agent, arguments[0].as.point, body->sight);
}

static void
sense_time (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  result->as.number = frame->agent->time;
}

static void
send_event (const GwFunction *function,
            const GwFrame *frame,
            const GwValue *arguments,
            GwValue *result)
{
  GwAgent *receiver = gw_world_get_agent (frame->agent->world, arguments[0].as.object);

  if (receiver != NULL)
    gw_agent_post (receiver, arguments[1].as.string, frame->agent->object, NULL);
}

static void
broadcast_event (const GwFunction *function,
                 const GwFrame *frame,
                 const GwValue *arguments,
                 GwValue *result)
{
  const GwAgent *agent = frame->agent;
  double range = arguments[1].type == GW_TYPE_NUMBER ? arguments[1].as.number : INFINITY;

  for (guint i = 0; agent->world != NULL && i < agent->world->n_bodies; i++)
    {
      const GwBody *body = &agent->world->bodies[i];

      if (body->agent != NULL && body->agent != agent &&
          gw_point_distance (body->position, locate (agent, agent->object)) <= range)
        gw_agent_post (body->agent, arguments[0].as.string, agent->object, NULL);
    }
}

const GwFunction gw_find_object_function = {
  .name = "find",
  .result = GW_TYPE_OBJECT,
  .parameters = { { "name", GW_TYPE_STRING } },
  .call = find_object,
};

const GwFunction gw_locate_object_function = {
  .name = "locate",
  .result = GW_TYPE_POINT,
  .parameters = { { "object", GW_TYPE_OBJECT } },
  .call = locate_object,
};

static const GwFunction senses[] = {
  {
      .name = "can_see",
      .summary = N_ ("Whether it is within the agent’s sight, with no wall between"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "target", GW_TYPE_POINT } },
      .call = sense_can_see,
  },
  {
      .name = "distance",
      .summary = N_ ("Cells in a straight line from the agent, or from another place"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "target", GW_TYPE_POINT }, { "from", GW_TYPE_POINT, TRUE } },
      .call = sense_distance,
  },
  {
      .name = "line_of_sight",
      .summary = N_ ("Whether no wall is in between, however far away it is"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "target", GW_TYPE_POINT } },
      .call = sense_line_of_sight,
  },
  {
      .name = "position",
      .summary = N_ ("Where the agent, or another object, stands"),
      .result = GW_TYPE_POINT,
      .parameters = { { "object", GW_TYPE_OBJECT, TRUE } },
      .call = sense_position,
  },
  {
      .name = "time",
      .summary = N_ ("Seconds since play began"),
      .result = GW_TYPE_NUMBER,
      .call = sense_time,
  },
  {
      .name = "send",
      .summary = N_ ("Sends an event to another agent"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "target", GW_TYPE_OBJECT }, { "event", GW_TYPE_STRING } },
      .call = send_event,
  },
  {
      .name = "broadcast",
      .summary = N_ ("Sends an event to all other agents, or to those within range"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "event", GW_TYPE_STRING }, { "range", GW_TYPE_NUMBER, TRUE } },
      .call = broadcast_event,
  },
};

const GwFunctionsTable gw_builtin_senses = { senses, G_N_ELEMENTS (senses) };
