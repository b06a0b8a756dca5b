/* Moving a body by two units, through the same `steer` action that any behaviour uses. */

#include "gw-net-program.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define RADIANS_PER_DEGREE (G_PI / 180)

void
gw_net_steering_compile (GwNetSteering *steering, GwCompiler *compiler, const GwNetOutput *output)
{
  GwVariable point = { .initial = gw_value_zero (GW_TYPE_POINT) };
  const GwNode *node = output->node;

  if (steering->output != NULL)
    gw_problems_add (gw_compiler_get_problems (compiler), GW_SEVERITY_ERROR, node, NULL,
                     _ ("a network can steer only once"));
  steering->output = output;
  steering->walk = gw_compiler_action_text (compiler, node, "by", "steer(point(0, 0), 0)");
  if (output->by_direction)
    return;

  steering->facing = gw_compiler_text (compiler, node, "by", "facing()", GW_SYNTAX_VALUE, &point);
  steering->face =
      gw_compiler_text (compiler, node, "by", "face(point(0, 0))", GW_SYNTAX_ACTION, NULL);
}

static double
get_length (GwPoint vector)
{
  return sqrt (vector.x * vector.x + vector.y * vector.y);
}

/* Clockwise, and of length 1; east, for what has no direction. */
static GwPoint
turn (GwPoint heading, double degrees)
{
  double sine = gw_sin (degrees * RADIANS_PER_DEGREE);
  double cosine = gw_cos (degrees * RADIANS_PER_DEGREE);
  double length = get_length (heading);

  heading = length > 0 && isfinite (length) ? (GwPoint){ heading.x / length, heading.y / length }
                                            : (GwPoint){ 1, 0 };
  return (GwPoint){ heading.x * cosine - heading.y * sine, heading.x * sine + heading.y * cosine };
}

/* `steer` turns only a body that moves. */
static void
turn_on_the_spot (GwInstance *instance, const GwNetSteering *steering, GwPoint heading)
{
  const GwAgent *agent = gw_instance_get_agent (instance);
  const GwFunction *face = gw_expr_get_callee (steering->face);
  GwValue arguments[GW_MAX_ARGUMENTS] = { 0 };
  GwValue result = { GW_TYPE_NONE };
  GwPoint place;

  if (face->call == NULL || gw_agent_get_world (agent) == NULL ||
      !gw_world_get_position (gw_agent_get_world (agent), gw_agent_get_object (agent), &place))
    return;
  arguments[0] = gw_value_point ((GwPoint){ place.x + heading.x, place.y + heading.y });
  gw_function_call (face, gw_instance_get_frame (instance), arguments, &result);
}

static void
walk (
    GwInstance *instance, const GwNetSteering *steering, GwPoint way, double share, double seconds)
{
  GwNetDriver *driver = &((GwNetState *) gw_instance_get_state (instance))->driver;
  GwValue arguments[GW_MAX_ARGUMENTS] = { gw_value_point (way), gw_value_number (share) };

  if (driver->task == NULL)
    driver->task = gw_task_start (instance, steering->walk);
  gw_task_steer (driver->task, arguments);
  if (gw_task_tick (driver->task, seconds) != GW_STATUS_RUNNING)
    g_clear_pointer (&driver->task, gw_task_stop);
}

void
gw_net_steer (GwInstance *instance, double seconds)
{
  const GwNetProgram *program = gw_instance_get_data (instance);
  const GwNetSteering *steering = &program->steering;
  const GwFrame *frame = gw_instance_get_frame (instance);
  GwNetState *state = gw_instance_get_state (instance);
  GwNetDriver *driver = &state->driver;
  GwPoint wish = gw_net_steering_read (state->pass, steering->output - program->net->outputs);

  if (steering->output->by_direction)
    {
      walk (instance, steering, wish, MIN (get_length (wish), 1), seconds);
      return;
    }

  GwPoint facing = gw_expr_evaluate (steering->facing, frame).as.point;
  gboolean was_turned = facing.x != driver->faced.x || facing.y != driver->faced.y;

  driver->heading = turn (was_turned ? facing : driver->heading, wish.x * seconds);
  if (wish.y == 0)
    turn_on_the_spot (instance, steering, driver->heading);
  walk (instance, steering, driver->heading, wish.y, seconds);
  driver->faced = gw_expr_evaluate (steering->facing, frame).as.point;
}
