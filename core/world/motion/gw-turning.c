/* Which way a body faces, and turning it on the spot. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "world/gw-world-private.h"
#include "world/motion/gw-actions.h"

#define DEFAULT_TURN_RATE 180.0 /* degrees a second */
#define DEFAULT_SWEEP 120.0     /* degrees, from side to side */
#define DEFAULT_SWEEP_SECONDS 4.0
#define RADIANS_PER_DEGREE (G_PI / 180)

/* Towards the place where it stands, it faces as it does. FALSE for nobody's place. */
static gboolean
find_direction (const GwBody *body, GwPoint place, GwPoint *direction)
{
  GwPoint way = gw_point_subtract (place, body->position);
  double length = gw_point_length (way);

  if (!isfinite (length))
    return FALSE;
  *direction = length > GW_TOLERANCE ? (GwPoint){ way.x / length, way.y / length } : body->facing;
  return TRUE;
}

static void
face (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  GwBody *body = gw_agent_get_body (frame->agent);

  if (body != NULL)
    find_direction (body, arguments[0].as.point, &body->facing);
}

static void
sense_facing (const GwFunction *function,
              const GwFrame *frame,
              const GwValue *arguments,
              GwValue *result)
{
  const GwBody *body = arguments[0].type == GW_TYPE_OBJECT
                           ? gw_world_get_body (frame->agent->world, arguments[0].as.object)
                           : gw_agent_get_body (frame->agent);

  if (body != NULL)
    result->as.point = body->facing;
}

static GwStatus
turn_to_tick (GwActivity *activity, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);
  double rate = gw_value_get_number (&activity->arguments[1], DEFAULT_TURN_RATE);
  double most = rate > 0 ? rate * RADIANS_PER_DEGREE * seconds : 0;
  GwPoint wanted;
  double angle;

  if (body == NULL)
    return GW_STATUS_RUNNING;
  if (!find_direction (body, activity->arguments[0].as.point, &wanted))
    return GW_STATUS_FAILURE;

  angle = gw_atan2 (body->facing.x * wanted.y - body->facing.y * wanted.x,
                    body->facing.x * wanted.x + body->facing.y * wanted.y);
  if (fabs (angle) <= most + GW_TOLERANCE)
    {
      body->facing = wanted;
      return GW_STATUS_SUCCESS;
    }
  body->facing = gw_point_turn (body->facing, angle > 0 ? most : -most);
  return GW_STATUS_RUNNING;
}

static GwStatus
look_around_tick (GwActivity *activity, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);
  GwValue *ahead = &activity->memory[0];
  double elapsed = gw_value_get_number (&activity->memory[1], 0) + seconds;
  double duration = gw_value_get_number (&activity->arguments[0], INFINITY);
  double sweep = gw_value_get_number (&activity->arguments[1], DEFAULT_SWEEP);
  double period = isfinite (duration) ? duration : DEFAULT_SWEEP_SECONDS;
  gboolean is_over = !(elapsed < duration - GW_TOLERANCE);

  activity->memory[1] = gw_value_number (elapsed);
  if (body != NULL)
    {
      if (ahead->type != GW_TYPE_POINT)
        *ahead = gw_value_point (body->facing);
      body->facing = ahead->as.point;
      if (!is_over && !isnan (sweep))
        body->facing =
            gw_point_turn (body->facing, CLAMP (sweep, -360, 360) / 2 * RADIANS_PER_DEGREE *
                                             gw_sin (2 * G_PI * elapsed / period));
    }
  return is_over ? GW_STATUS_SUCCESS : GW_STATUS_RUNNING;
}

static const GwFunction functions[] = {
  {
      .name = "face",
      .summary = N_ ("Turns at once towards an object or a point"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "place", GW_TYPE_POINT } },
      .call = face,
  },
  {
      .name = "facing",
      .summary = N_ ("The way that the agent, or another object, faces: a point one cell long"),
      .result = GW_TYPE_POINT,
      .parameters = { { "object", GW_TYPE_OBJECT, TRUE } },
      .call = sense_facing,
  },
  {
      .name = "turn_to",
      .summary = N_ ("Turns towards an object or a point, by so many degrees a second"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "place", GW_TYPE_POINT }, { "rate", GW_TYPE_NUMBER, TRUE } },
      .tick = turn_to_tick,
  },
  {
      .name = "look_around",
      .summary = N_ ("Looks from side to side, for ever or for some seconds"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "seconds", GW_TYPE_NUMBER, TRUE }, { "degrees", GW_TYPE_NUMBER, TRUE } },
      .tick = look_around_tick,
  },
};

const GwFunctionsTable gw_turning_functions = { functions, G_N_ELEMENTS (functions) };
