/* What an agent sees. */

#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

static gboolean
is_in_cone (const GwBody *body, GwPoint place, double distance)
{
  GwPoint way = gw_point_subtract (place, body->position);

  return body->cone >= 360 || way.x * body->facing.x + way.y * body->facing.y >=
                                  distance * gw_cos (body->cone * G_PI / 360) - GW_TOLERANCE;
}

static gboolean
sees (const GwBody *body, GwPoint place)
{
  double distance = gw_point_distance (body->position, place);

  return distance <= body->sight && is_in_cone (body, place, distance) &&
         gw_grid_has_line_of_sight (body->grid, &body->position, &place);
}

GW_DEFINE_CALL (sense_can_see)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  result->as.boolean = body != NULL && sees (body, gw_agent_locate (frame->agent, &arguments[0]));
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
      .parameters = { { "target", GW_TYPE_POINT, .takes = GW_TAKES_PLACE } },
      .call = sense_can_see,
  },
  {
      .name = "line_of_sight",
      .summary = N_ ("Whether no wall is in between, however far away it is"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "target", GW_TYPE_POINT } },
      .call = sense_line_of_sight,
  },
};

const GwFunctionsTable gw_sight_senses = { functions, G_N_ELEMENTS (functions) };
