#include "world/motion/gw-walking.h"

#include <math.h>

#include "world/gw-world-private.h"
#include "world/motion/gw-clearance.h"
#include "world/motion/gw-passage.h"
#include "world/motion/gw-wayfinding.h"

/* A body that pushes cost more than this share of its pace, until it has lost so many cells,
 * squeezes past for a while. So it always arrives. */
#define BEARABLE_SHARE 0.3
#define MAX_SETBACK 0.4
#define SQUEEZE_LENGTH 1.25
/* Of a partial route, in one tick. */
#define MAX_STRETCHES 512

typedef enum
{
  LEG_UNDER_WAY,
  LEG_DONE,
  LEG_BLOCKED,
} Leg;

static inline GwCell
get_route_cell (const GwWalk *walk, guint index)
{
  return g_array_index (walk->route, GwCell, index);
}

static inline gboolean
is_same_place (GwPoint a, GwPoint b)
{
  return fabs (a.x - b.x) <= GW_TOLERANCE && fabs (a.y - b.y) <= GW_TOLERANCE;
}

static gboolean
is_between_cells (const GwBody *body)
{
  return gw_walk_has_cells_ahead (&body->walk) &&
         !is_same_place (body->position,
                         gw_ground_get_centre (body->ground, gw_body_get_cell (body)));
}

double
gw_body_get_pace (const GwBody *body)
{
  double cost = gw_ground_get_cost (body->ground, gw_body_get_cell (body));

  return cost > 0 ? body->speed / cost : body->speed;
}

/* Returns whether it stands clear. */
static gboolean
get_clear (const GwWorld *world, GwBody *body, double *seconds)
{
  GwPoint place;

  if (!gw_body_find_way_out (body, &place))
    return FALSE;
  if (is_same_place (place, body->position))
    return TRUE;

  body->walk.is_stale = TRUE;
  if (!world->cell_by_cell)
    return gw_body_glide (body, place, seconds);

  gw_body_aim_at_cell (body, gw_ground_get_cell (body->ground, place));
  if (!gw_body_glide (body,
                      gw_ground_get_centre (body->ground, gw_ground_get_cell (body->ground, place)),
                      seconds))
    return FALSE;
  gw_walk_head_for (&body->walk, body->walk.next + 1);
  return TRUE;
}

/* Where bodies go cell by cell, one that is on its way to its own cell's centre will be clear. */
static gboolean
is_settling (const GwWorld *world, const GwBody *body)
{
  GwCell here = gw_body_get_cell (body);

  return world->cell_by_cell && gw_walk_has_cells_ahead (&body->walk) &&
         gw_cell_equal (body->walk.ahead, here) && gw_ground_get_cost (body->ground, here) > 0;
}

gboolean
gw_body_begin_walk (GwWorld *world, GwBody *body, double *seconds)
{
  if (body->walk.last_tick == world->ticks)
    return FALSE;
  body->walk.last_tick = world->ticks;
  body->walk.has_walked = TRUE;
  if (G_UNLIKELY (body->walk.has_passage) && !gw_body_pass (body, seconds))
    return FALSE;
  return gw_ground_is_clear_round (body->ground, gw_body_get_cell (body)) ||
         is_settling (world, body) || get_clear (world, body, seconds);
}

static Leg
walk_leg (GwBody *body, GwPoint target, double *seconds)
{
  GwPoint way = { target.x - body->position.x, target.y - body->position.y };
  double distance = sqrt (way.x * way.x + way.y * way.y);
  double pace;
  double stride;
  double gone;

  if (distance <= GW_TOLERANCE)
    {
      body->position = target;
      return LEG_DONE;
    }

  pace = gw_body_get_pace (body);
  stride = MIN (distance, pace * *seconds);
  if (!(stride > 0))
    return LEG_UNDER_WAY;

  way = (GwPoint){ way.x / distance, way.y / distance };
  /* Jostled close to its target, it would spin. */
  if (body->walk.setback == 0 || distance > 0.5)
    body->facing = way;
  gone = gw_body_advance (body, way, stride);
  *seconds = stride < distance ? 0 : *seconds - stride / pace;

  if (is_same_place (body->position, target))
    {
      body->position = target;
      return LEG_DONE;
    }
  return gone < stride / 2 ? LEG_BLOCKED : LEG_UNDER_WAY;
}

void
gw_body_aim_at_cell (GwBody *body, GwCell cell)
{
  GwWalk *walk = &body->walk;

  if (walk->route == NULL)
    walk->route = g_array_new (FALSE, FALSE, sizeof (GwCell));
  g_array_append_vals (g_array_set_size (walk->route, 0), &cell, 1);
  gw_walk_head_for (walk, 0);
  walk->has_goal = FALSE;
}

gboolean
gw_body_take_step (GwBody *body, double *seconds)
{
  GwWalk *walk = &body->walk;
  GwCell here;

  if (walk->has_passage && !gw_body_pass (body, seconds))
    return FALSE;
  if (!gw_walk_has_cells_ahead (walk))
    return TRUE;

  here = gw_body_get_cell (body);
  if (!gw_ground_leads_to (body->ground, here, walk->ahead))
    gw_body_aim_at_cell (body, here);
  if (walk_leg (body, gw_ground_get_centre (body->ground, walk->ahead), seconds) != LEG_DONE)
    return FALSE;
  gw_walk_head_for (walk, walk->route->len);
  return TRUE;
}

/* Whether the route leaves its cell with that index by a link. */
static inline gboolean
takes_link (const GwWalk *walk, guint index)
{
  return index + 2 < walk->route->len &&
         gw_cell_equal (get_route_cell (walk, index), get_route_cell (walk, index + 1));
}

static inline gboolean
cuts_corner (const GwWorld *world, const GwBody *body, guint index)
{
  const GwWalk *walk = &body->walk;

  return world->corners != GW_CORNERS_AVOID && index + 1 < walk->route->len &&
         gw_ground_cuts_corner (body->ground, get_route_cell (walk, index),
                                get_route_cell (walk, index + 1));
}

/* A free body ends at the goal itself, if that lies in the route's last cell. */
static GwPoint
get_waypoint (const GwWorld *world, const GwBody *body, GwCell cell, GwPoint goal)
{
  GwPoint centre = gw_ground_get_centre (body->ground, cell);

  /* Any body fits at a centre. */
  if (world->cell_by_cell || !gw_cell_equal (cell, body->walk.goal) ||
      (goal.x == centre.x && goal.y == centre.y))
    return centre;
  return gw_body_fit (body, goal);
}

/* Heads for a cell further on, where the way is straight. Otherwise a slanting way would zigzag,
 * and swing the body's sight about. */
static void
cut_across (const GwWorld *world, GwBody *body, GwPoint goal)
{
  GwWalk *walk = &body->walk;
  double cost = gw_ground_get_cost (body->ground, gw_body_get_cell (body));
  guint skip = 0;

  if (!gw_world_walks_at_any_angle (world))
    return;

  while (skip < 16 && walk->next + skip + 1 < walk->route->len &&
         !takes_link (walk, walk->next + skip) &&
         gw_ground_get_cost (body->ground, get_route_cell (walk, walk->next + skip)) == cost)
    skip++;
  for (; skip > 0; skip = skip * 2 / 3)
    if (gw_body_has_straight_way (
            body, get_waypoint (world, body, get_route_cell (walk, walk->next + skip), goal), cost))
      break;
  gw_walk_head_for (walk, walk->next + skip);
}

static gboolean
plan (GwWorld *world, GwBody *body, const GwErrand *errand)
{
  GwWalk *walk = &body->walk;
  GwCell here = gw_body_get_cell (body);
  GwCell start = here;

  if (world->cell_by_cell && is_between_cells (body) &&
      gw_ground_leads_to (body->ground, here, walk->ahead))
    start = walk->ahead;
  if (!gw_body_plan (world, body, start, errand))
    return FALSE;

  /* A free body need not go back to the middle of its own cell first. */
  if (!world->cell_by_cell && walk->route->len > 1 && !takes_link (walk, 0) &&
      !cuts_corner (world, body, 0))
    gw_walk_head_for (walk, 1);
  cut_across (world, body, errand->goal);
  return TRUE;
}

static void
recover (GwBody *body, double seconds)
{
  GwWalk *walk = &body->walk;
  double stride = gw_body_get_pace (body) * seconds;

  walk->squeeze = MAX (walk->squeeze - stride, 0);
  walk->setback = MAX (walk->setback - stride * BEARABLE_SHARE, 0);
  if (walk->setback > MAX_SETBACK)
    {
      walk->setback = MAX_SETBACK / 2;
      walk->squeeze = SQUEEZE_LENGTH;
    }
}

static inline gboolean
is_in_range (const GwBody *body, const GwErrand *errand)
{
  return errand->range > 0 && gw_point_distance (body->position, errand->goal) <= errand->range;
}

/* In a crowd, a cell on the way need only be entered. */
static inline gboolean
has_brushed_past (const GwWorld *world, const GwBody *body)
{
  const GwWalk *walk = &body->walk;

  return walk->setback > 0 && gw_cell_equal (gw_body_get_cell (body), walk->ahead) &&
         (walk->next + 1 < walk->route->len || walk->is_partial) &&
         !cuts_corner (world, body, walk->next);
}

/* From the cell that it has reached. FALSE if it can do no more in this tick. */
static gboolean
go_on (GwWorld *world, GwBody *body, GwPoint goal, double *seconds)
{
  GwWalk *walk = &body->walk;

  if (takes_link (walk, walk->next))
    {
      if (body->speed == 0)
        return FALSE;
      if (!gw_body_take_link (world, body, walk->ahead, get_route_cell (walk, walk->next + 2)))
        {
          walk->is_stale = TRUE;
          return FALSE;
        }
      /* One link a tick is enough, and others should see it at each end. */
      gw_walk_head_for (walk, walk->next + 2);
      gw_body_pass (body, seconds);
      return FALSE;
    }

  gw_walk_head_for (walk, walk->next + 1);
  gw_crowd_note_corner (world, body);
  if (world->corners != GW_CORNERS_AVOID && gw_walk_has_cells_ahead (walk) &&
      gw_body_cut_corner (body, walk->ahead))
    return gw_body_pass (body, seconds);
  cut_across (world, body, goal);
  return TRUE;
}

/* Returns whether it got to the end, or within range. */
static gboolean
follow_route (GwWorld *world, GwBody *body, const GwErrand *errand, double *seconds)
{
  GwWalk *walk = &body->walk;

  while (gw_walk_has_cells_ahead (walk))
    {
      Leg leg =
          has_brushed_past (world, body)
              ? LEG_DONE
              : walk_leg (body, get_waypoint (world, body, walk->ahead, errand->goal), seconds);

      if ((leg == LEG_DONE || !world->cell_by_cell) && is_in_range (body, errand))
        {
          g_array_set_size (walk->route, walk->next);
          gw_walk_head_for (walk, walk->next);
          walk->is_partial = FALSE;
          break;
        }
      /* It has been pushed behind something. */
      if (leg == LEG_BLOCKED)
        walk->is_stale = TRUE;
      if (leg != LEG_DONE || !go_on (world, body, errand->goal, seconds))
        return FALSE;
    }
  walk->has_goal = FALSE;
  return TRUE;
}

static inline gboolean
has_route_for (const GwBody *body, const GwErrand *errand)
{
  const GwWalk *walk = &body->walk;

  return walk->has_goal && !walk->is_stale && walk->range == errand->range &&
         walk->kind == errand->kind &&
         gw_cell_equal (walk->goal, gw_ground_get_cell (body->ground, errand->goal));
}

/* Otherwise those who are sent to one spot again and again would jostle for ever. */
static gboolean
is_already_there (const GwBody *body, const GwErrand *errand)
{
  return !body->walk.has_passage &&
         (gw_body_has_made_room_at (body, errand->goal) || is_in_range (body, errand));
}

GwStatus
gw_body_walk (GwWorld *world, GwBody *body, const GwErrand *errand, double seconds)
{
  GwWalk *walk = &body->walk;
  GwPoint way_out;

  if (!walk->has_goal && is_already_there (body, errand))
    return GW_STATUS_SUCCESS;
  if (!gw_body_begin_walk (world, body, &seconds))
    return gw_body_find_way_out (body, &way_out) ? GW_STATUS_RUNNING : GW_STATUS_FAILURE;

  if (gw_grid_has_news (body->grid))
    gw_world_take_in_edits (world, body->grid);
  if (walk->setback > 0 || walk->squeeze > 0)
    recover (body, seconds);

  for (guint stretch = 0; stretch < MAX_STRETCHES; stretch++)
    {
      if (!has_route_for (body, errand) && !plan (world, body, errand))
        {
          /* Another action may still move it in this tick. */
          walk->last_tick = 0;
          gw_body_stop (world, body);
          return GW_STATUS_FAILURE;
        }
      if (!follow_route (world, body, errand, &seconds))
        break;
      if (!walk->is_partial)
        return GW_STATUS_SUCCESS;
    }
  return GW_STATUS_RUNNING;
}

void
gw_body_stop (GwWorld *world, GwBody *body)
{
  GwWalk *walk = &body->walk;

  if (gw_walk_has_cells_ahead (walk))
    g_array_set_size (walk->route,
                      walk->next + (world->cell_by_cell && is_between_cells (body) ? 1 : 0));
  gw_walk_head_for (walk, walk->next);
  walk->has_goal = FALSE;
  walk->setback = walk->squeeze = 0;
}

void
gw_body_finish_step (GwWorld *world, GwBody *body, double seconds)
{
  GwWalk *walk = &body->walk;

  if (walk->last_tick == world->ticks)
    return;

  /* Only now, so that a body runs on when one state hands the keys to the next. */
  walk->heading = walk->turn = (GwCell){ 0, 0 };

  /* A door, or a torch on a wall, stays where the level puts it. */
  if (!walk->has_walked && is_same_place (body->position, body->home))
    return;
  if (gw_body_begin_walk (world, body, &seconds) && !walk->has_goal)
    gw_body_take_step (body, &seconds);
}

void
gw_body_slide (GwWorld *world, GwBody *body, GwPoint offset)
{
  GwWalk *walk = &body->walk;
  double length = sqrt (offset.x * offset.x + offset.y * offset.y);

  if (walk->squeeze > 0 || walk->has_passage || !isfinite (length))
    return;
  gw_body_shift (body, offset);
  if (walk->has_goal)
    walk->setback +=
        MAX (length - MAX (offset.x * body->facing.x + offset.y * body->facing.y, 0), 0);
}
