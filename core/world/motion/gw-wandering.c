/* Strolling about, near a place or within a region. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/grid/gw-walkability.h"
#include "world/gw-crowd.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-actions.h"
#include "world/motion/gw-clearance.h"
#include "world/motion/gw-surroundings.h"
#include "world/motion/gw-wayfinding.h"

#define DEFAULT_RANGE 4.0
#define MAX_STROLL 8.0 /* cells */
#define MAX_TRIES 6
#define MIN_REST 0.25 /* seconds */

/* For a way into a region: how many places it draws, how many cells it will rather look through,
 * and how often it sets out before giving up. */
#define N_ENTRANCES 64
#define MAX_SURVEY (256 * 256)
#define MAX_FAILURES 5

enum
{
  GOAL,
  END_OF_REST,
  CENTRE,            /* of wander() */
  FAILURES = CENTRE, /* of wander_in() */
};

static gboolean
is_resting (const GwActivity *activity)
{
  return !gw_activity_has_reached (activity,
                                   gw_value_get_number (&activity->memory[END_OF_REST], 0));
}

static void
rest (GwActivity *activity)
{
  GwAgent *agent = activity->agent;

  activity->memory[GOAL] = gw_value_zero (GW_TYPE_NONE);
  activity->memory[END_OF_REST] =
      gw_value_number (agent->time + MIN_REST + gw_random_fraction (&agent->random));
}

static GwPoint
draw_place (GwRandom *random, const GwBox *box)
{
  double x = box->x + gw_random_fraction (random) * box->width;
  double y = box->y + gw_random_fraction (random) * box->height;

  return (GwPoint){ x, y };
}

static GwBox
get_box_round (GwPoint centre, double range)
{
  return (GwBox){ centre.x - range, centre.y - range, 2 * range, 2 * range };
}

/* On open ground the first cell drawn will do, and needs neither a flood nor a search. */
static GwPoint
pick_stroll (GwWorld *world, GwBody *body, GwPoint centre, double range)
{
  GwBox box = range <= MAX_STROLL ? get_box_round (centre, range)
                                  : get_box_round (body->position, MAX_STROLL);

  if (gw_point_distance (body->position, centre) > MAX (range, 0) + 1)
    return centre;

  for (guint i = 0; i < MAX_TRIES && gw_world_walks_at_any_angle (world); i++)
    {
      GwCell cell = gw_ground_get_cell (body->ground, draw_place (&body->agent->random, &box));
      GwPoint place = gw_ground_get_centre (body->ground, cell);

      if (gw_point_distance (place, centre) <= range &&
          !gw_cell_equal (cell, gw_body_get_cell (body)) &&
          gw_body_has_straight_way (body, place, gw_grid_get_lowest_cost (body->grid)))
        {
          gw_body_plan_straight (world, body, place);
          return place;
        }
    }
  return gw_body_pick_stroll (world, body, centre, range);
}

static GwStatus
wander_tick (GwActivity *activity, double seconds)
{
  GwBody *body = gw_agent_get_body (activity->agent);
  GwValue *centre = &activity->memory[CENTRE];
  GwValue *goal = &activity->memory[GOAL];
  GwStatus status;

  if (body == NULL || is_resting (activity))
    return GW_STATUS_RUNNING;

  if (centre->type != GW_TYPE_POINT)
    *centre = gw_value_point (body->position);
  if (goal->type != GW_TYPE_POINT)
    *goal =
        gw_value_point (pick_stroll (activity->agent->world, body, centre->as.point,
                                     gw_value_get_number (&activity->arguments[0], DEFAULT_RANGE)));

  status = gw_activity_walk (activity, goal->as.point, seconds);
  /* Cut off from where it began, it makes do with where it is. */
  if (status == GW_STATUS_FAILURE && gw_point_distance (goal->as.point, centre->as.point) == 0)
    *centre = gw_value_point (body->position);
  if (status != GW_STATUS_RUNNING)
    rest (activity);
  return GW_STATUS_RUNNING;
}

static GwBox
intersect (const GwBox *a, const GwBox *b)
{
  double x = MAX (a->x, b->x);
  double y = MAX (a->y, b->y);

  return (GwBox){ x, y, MAX (MIN (a->x + a->width, b->x + b->width) - x, 0),
                  MAX (MIN (a->y + a->height, b->y + b->height) - y, 0) };
}

/* From a place inside. Only a polygon can have a bay to cross on the way. */
static gboolean
stays_inside (const GwWorld *world, const GwBody *region, GwPoint from, GwPoint to)
{
  GwPoint shift = gw_point_subtract (region->home, region->position);
  const GArray *corners = region->points;

  if (!gw_body_encloses (world, region, to))
    return FALSE;

  from = gw_point_add (from, shift);
  to = gw_point_add (to, shift);
  for (guint i = 0; corners != NULL && i < corners->len; i++)
    {
      GwPoint a = g_array_index (corners, GwPoint, i);
      GwPoint b = g_array_index (corners, GwPoint, (i + 1) % corners->len);

      if (gw_point_get_side (a, b, from) * gw_point_get_side (a, b, to) < 0 &&
          gw_point_get_side (from, to, a) * gw_point_get_side (from, to, b) <= 0)
        return FALSE;
    }
  return TRUE;
}

static gboolean
draw_straight_stroll (
    const GwWorld *world, GwBody *body, const GwBody *region, const GwBox *box, GwPoint *goal)
{
  GwBox near = get_box_round (body->position, MAX_STROLL);

  near = intersect (box, &near);
  *goal = gw_body_fit (body, draw_place (&body->agent->random, &near));
  return stays_inside (world, region, body->position, *goal) &&
         gw_body_has_straight_way (body, *goal, GW_ANY_COST);
}

/* Along a row, a column or a diagonal of cells. This finds the way through narrow places too. */
static gboolean
draw_run_of_cells (const GwWorld *world, GwBody *body, const GwBody *region, GwPoint *goal)
{
  GwRandom *random = &body->agent->random;
  guint way = gw_random_below (random, world->moves) * (GW_N_DIRECTIONS / world->moves);
  GwCell offset = gw_direction_get_offsets ()[way];
  GwCell cell = gw_body_get_cell (body);
  guint n_steps = 0;

  *goal = body->position;
  while (n_steps < MAX_STROLL && (gw_ground_get_steps (body->ground, cell) & (1U << way)))
    {
      cell = (GwCell){ cell.x + offset.x, cell.y + offset.y };
      if (!stays_inside (world, region, *goal, gw_ground_get_centre (body->ground, cell)))
        break;
      *goal = gw_ground_get_centre (body->ground, cell);
      n_steps++;
    }
  if (n_steps == 0)
    return FALSE;

  n_steps = gw_random_below (random, n_steps);
  *goal = (GwPoint){ goal->x - offset.x * (double) n_steps, goal->y - offset.y * (double) n_steps };
  return TRUE;
}

/* A stroll is straight, since a cheapest path might leave the region. */
static gboolean
begin_stroll (GwWorld *world, GwBody *body, const GwBody *region, const GwBox *box, GwPoint *goal)
{
  for (guint i = 0; i < MAX_TRIES && gw_world_walks_at_any_angle (world); i++)
    if (draw_straight_stroll (world, body, region, box, goal))
      {
        gw_body_plan_straight (world, body, *goal);
        return TRUE;
      }

  for (guint i = 0; i < MAX_TRIES; i++)
    if (draw_run_of_cells (world, body, region, goal))
      {
        gw_body_plan_run (world, body, gw_ground_get_cell (body->ground, *goal));
        return TRUE;
      }
  return FALSE;
}

typedef struct
{
  const GwWorld *world;
  const GwBody *body;
  const GwBody *region;
  GwPoint best;
  double least;
} Entrance;

/* A cell's centre is best, but a small region may hold none. */
static void
offer_entrance (Entrance *entrance, GwPoint place)
{
  const GwBody *body = entrance->body;
  GwCell cell = gw_ground_get_cell (body->ground, place);
  double cost = gw_point_distance (body->position, place);

  if (gw_ground_get_cost (body->ground, cell) == 0)
    return;
  if (gw_body_encloses (entrance->world, entrance->region,
                        gw_ground_get_centre (body->ground, cell)))
    place = gw_ground_get_centre (body->ground, cell);
  else if (gw_body_encloses (entrance->world, entrance->region, place))
    cost += GW_GRID_MAX_CELLS;
  else
    return;

  if (cost < entrance->least)
    {
      entrance->least = cost;
      entrance->best = place;
    }
}

/* The nearest of many places, or after a failure of fewer: the near side may be shut off. */
static gboolean
find_entrance (Entrance *entrance, const GwBox *box, gboolean has_failed)
{
  for (guint i = 0; i < N_ENTRANCES && !(has_failed && entrance->least < GW_GRID_MAX_CELLS); i++)
    offer_entrance (entrance, draw_place (&entrance->body->agent->random, box));

  if (!isfinite (entrance->least) && box->width * box->height <= MAX_SURVEY)
    for (int y = 0; y < box->height; y++)
      for (int x = 0; x < box->width; x++)
        offer_entrance (entrance, (GwPoint){ box->x + x, box->y + y });
  return isfinite (entrance->least);
}

static gboolean
get_ground (const GwWorld *world, const GwBody *body, const GwBody *region, GwBox *box)
{
  GwRect cells = gw_grid_get_bounds (body->grid);

  if (!gw_body_get_box (world, region, box))
    return FALSE;
  *box = intersect (box, &(GwBox){ cells.x, cells.y, cells.width, cells.height });
  return box->width > 0 && box->height > 0;
}

static GwStatus
wander_in_tick (GwActivity *activity, double seconds)
{
  GwWorld *world = activity->agent->world;
  GwBody *body = gw_agent_get_body (activity->agent);
  const GwBody *region = gw_world_get_body (world, activity->arguments[0].as.object);
  double n_failures = gw_value_get_number (&activity->memory[FAILURES], 0);
  GwValue *goal = &activity->memory[GOAL];
  GwStatus status = GW_STATUS_FAILURE;

  if (body == NULL || (region != NULL && is_resting (activity)))
    return GW_STATUS_RUNNING;
  if (region == NULL)
    return GW_STATUS_FAILURE;

  if (goal->type != GW_TYPE_POINT)
    {
      Entrance entrance = { world, body, region, .least = INFINITY };
      GwPoint place;
      GwBox box;

      if (!get_ground (world, body, region, &box))
        return GW_STATUS_FAILURE;
      /* Another action's step is not yet over. */
      if (gw_walk_has_cells_ahead (&body->walk))
        return GW_STATUS_RUNNING;

      if (gw_body_encloses (world, region, body->position))
        *goal = gw_value_point (begin_stroll (world, body, region, &box, &place) ? place
                                                                                 : body->position);
      else if (find_entrance (&entrance, &box, n_failures > 0))
        *goal = gw_value_point (entrance.best);
    }

  if (goal->type == GW_TYPE_POINT)
    status = gw_activity_walk (activity, goal->as.point, seconds);
  if (status == GW_STATUS_RUNNING)
    return status;

  n_failures = status == GW_STATUS_FAILURE ? n_failures + 1 : 0;
  activity->memory[FAILURES] = gw_value_number (n_failures);
  *goal = gw_value_zero (GW_TYPE_NONE);
  if (status == GW_STATUS_SUCCESS)
    rest (activity);
  return n_failures < MAX_FAILURES ? GW_STATUS_RUNNING : GW_STATUS_FAILURE;
}

static const GwFunction functions[] = {
  {
      .name = "wander",
      .summary = N_ ("Strolls about, within some cells of where it began"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "cells", GW_TYPE_NUMBER, TRUE } },
      .tick = wander_tick,
      .stop = gw_activity_stop_walking,
  },
  {
      .name = "wander_in",
      .summary = N_ ("Walks to a rectangle, ellipse or polygon, and strolls about inside it"),
      .kind = GW_FUNCTION_ACTION,
      .parameters = { { "region", GW_TYPE_OBJECT } },
      .tick = wander_in_tick,
      .stop = gw_activity_stop_walking,
  },
};

const GwFunctionsTable gw_wandering_functions = { functions, G_N_ELEMENTS (functions) };
