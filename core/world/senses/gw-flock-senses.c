/* The three urges that keep a flock together. Each is a vector no longer than 1. */

#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

/* Its GwObjectIds are in order, so sums come out alike whatever the index holds. */
static const GArray *
list_mates (const GwAgent *agent, const GwValue *arguments, double *range)
{
  GArray *found = agent->world->senses->found;

  *range = gw_value_get_number (&arguments[1], agent->body->sight);
  gw_crowd_list_named (agent->world, arguments[0].as.string, agent->body->position, *range,
                       agent->object, found);
  return found;
}

static const GwBody *
get_mate (const GwAgent *agent, const GArray *mates, guint index)
{
  return gw_world_get_body (agent->world, g_array_index (mates, GwObjectId, index));
}

static GwPoint
limit (GwPoint vector)
{
  double length = gw_point_length (vector);

  return length > 1 ? gw_point_scale (vector, 1 / length) : vector;
}

GW_DEFINE_CALL (sense_separation)
{
  const GwAgent *agent = frame->agent;
  double range;
  const GArray *mates = agent->body != NULL ? list_mates (agent, arguments, &range) : NULL;
  GwPoint sum = { 0, 0 };

  for (guint i = 0; mates != NULL && i < mates->len; i++)
    {
      const GwBody *mate = get_mate (agent, mates, i);
      GwPoint away = gw_point_subtract (agent->body->position, mate->position);
      double distance = gw_point_length (away);

      /* Two on one spot part to the east and the west. */
      sum = gw_point_add (sum, distance > GW_TOLERANCE
                                   ? gw_point_scale (away, (1 - distance / range) / distance)
                                   : (GwPoint){ agent->object > mate->id ? 1 : -1, 0 });
    }
  result->as.point = limit (sum);
}

GW_DEFINE_CALL (sense_alignment)
{
  const GwAgent *agent = frame->agent;
  double range;
  const GArray *mates = agent->body != NULL ? list_mates (agent, arguments, &range) : NULL;
  GwPoint sum = { 0, 0 };

  if (mates == NULL || mates->len == 0)
    return;
  for (guint i = 0; i < mates->len; i++)
    sum = gw_point_add (sum, get_mate (agent, mates, i)->facing);
  result->as.point = gw_point_scale (sum, 1.0 / mates->len);
}

GW_DEFINE_CALL (sense_cohesion)
{
  const GwAgent *agent = frame->agent;
  double range;
  const GArray *mates = agent->body != NULL ? list_mates (agent, arguments, &range) : NULL;
  GwPoint sum = { 0, 0 };

  if (mates == NULL || mates->len == 0)
    return;
  for (guint i = 0; i < mates->len; i++)
    sum = gw_point_add (
        sum, gw_point_subtract (get_mate (agent, mates, i)->position, agent->body->position));
  result->as.point = limit (gw_point_scale (sum, 1.0 / mates->len));
}

#define URGE(sense, function, text)                                                                \
  {                                                                                                \
    .name = (sense), .summary = (text), .result = GW_TYPE_POINT,                                   \
    .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },                          \
                    { "cells", GW_TYPE_NUMBER, TRUE } },                                           \
    .call = (function)                                                                             \
  }

static const GwFunction functions[] = {
  URGE ("separation",
        sense_separation,
        N_ ("The direction away from those of that class nearby; the closer, the longer")),
  URGE ("alignment", sense_alignment, N_ ("The mean facing of those of that class nearby")),
  URGE (
      "cohesion", sense_cohesion, N_ ("The direction to the middle of those of that class nearby")),
};

const GwFunctionsTable gw_flock_senses = { functions, G_N_ELEMENTS (functions) };
