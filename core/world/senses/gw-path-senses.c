/* Asking where the agent could walk, and at what cost. The answers agree with move_to(). */

#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

#include "world/motion/gw-arrival.h"
#include "world/motion/gw-clearance.h"
#include "world/motion/gw-wayfinding.h"

/* In cells: more than a path can fall short of the line between two bodies, their size aside. */
#define SHORTFALL 6

/* Where it would set out from. NULL outside a world, and for one that is too deep in a wall. */
static const GwBody *
find_start (const GwFrame *frame, GwPoint *start)
{
  const GwBody *body = gw_agent_get_body (frame->agent);

  return body != NULL && gw_body_find_way_out (body, start) ? body : NULL;
}

static gboolean
is_within (const GwBody *body, const GwValue *arguments)
{
  double range = gw_value_get_number (&arguments[1], 0);

  return range > 0 && gw_point_distance (body->position, arguments[0].as.point) <= range;
}

GW_DEFINE_CALL (sense_can_reach)
{
  GwPoint start;
  const GwBody *body = find_start (frame, &start);

  result->as.boolean =
      body != NULL && gw_point_is_place (arguments[0].as.point) &&
      (is_within (body, arguments) ||
       gw_ground_reaches (body->ground, start, arguments[0].as.point,
                          gw_value_get_number (&arguments[1], 0), frame->agent->world->ways->ends));
}

GW_DEFINE_CALL (sense_path_cost)
{
  GwWorld *world = frame->agent->world;
  GwPoint start;
  const GwBody *body = find_start (frame, &start);

  result->as.number = INFINITY;
  if (body == NULL || !gw_point_is_place (arguments[0].as.point))
    return;
  if (is_within (body, arguments))
    result->as.number = 0;
  else if (gw_ground_list_ends (body->ground, start, arguments[0].as.point,
                                gw_value_get_number (&arguments[1], 0), world->ways->ends) &&
           gw_body_search (world, body, gw_ground_get_cell (body->ground, start), FALSE))
    result->as.number = gw_path_get_cost (world->ways->path);
}

/* How far off, in a straight line, anything could be that is reached at that cost. */
static double
get_horizon (const GwBody *body, GwPoint start, double cost)
{
  if (gw_grid_has_links (body->grid))
    return INFINITY;
  return cost / gw_grid_get_lowest_cost (body->grid) + SHORTFALL + body->ground->size +
         gw_point_distance (body->position, start);
}

GW_DEFINE_CALL (sense_nearest_by_path)
{
  GwWorld *world = frame->agent->world;
  GwPoint start;
  const GwBody *body = find_start (frame, &start);
  const GArray *matches = body != NULL ? gw_world_match (world, arguments[0].as.string) : NULL;
  double most = gw_value_get_number (&arguments[1], INFINITY), horizon;
  g_autoptr (GArray) owners = NULL; /* the GwObjectId of each end */
  GArray *ends;

  if (matches == NULL)
    return;

  horizon = get_horizon (body, start, most);
  ends = g_array_set_size (world->ways->ends, 0);
  owners = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  for (guint i = 0; i < matches->len; i++)
    {
      const GwBody *other = gw_world_get_body (world, g_array_index (matches, GwObjectId, i));

      if (other == body || gw_point_distance (body->position, other->position) > horizon)
        continue;
      gw_ground_list_arrivals (body->ground, other->position, start, ends);
      while (owners->len < ends->len)
        g_array_append_val (owners, other->id);
    }

  if (ends->len > 0 &&
      gw_body_search (world, body, gw_ground_get_cell (body->ground, start), FALSE) &&
      gw_path_get_cost (world->ways->path) <= most + GW_TOLERANCE)
    result->as.object = g_array_index (owners, GwObjectId, gw_path_get_goal (world->ways->path));
}

static const GwFunction functions[] = {
  {
      .name = "can_reach",
      .summary = N_ ("Whether the agent could walk there, or to within that many cells"),
      .result = GW_TYPE_BOOLEAN,
      .parameters = { { "place", GW_TYPE_POINT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_can_reach,
  },
  {
      .name = "path_cost",
      .summary = N_ ("The cost of the agent’s cheapest path there; infinite if there is none"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "place", GW_TYPE_POINT }, { "cells", GW_TYPE_NUMBER, TRUE } },
      .call = sense_path_cost,
  },
  {
      .name = "nearest_by_path",
      .summary = N_ ("The other object of that class that is cheapest to walk to, or nobody"),
      .result = GW_TYPE_OBJECT,
      .parameters = { { "class", GW_TYPE_STRING, .takes = GW_TAKES_CLASS },
                      { "cost", GW_TYPE_NUMBER, TRUE } },
      .call = sense_nearest_by_path,
  },
};

const GwFunctionsTable gw_path_senses = { functions, G_N_ELEMENTS (functions) };
