#include "world/motion/gw-clearance.h"

#include <math.h>

#include "level/grid/gw-grid-private.h"
#include "world/gw-world-private.h"

/* Even a point must stay inside its cell. */
#define MIN_CLEARANCE 0.001
/* Longer, and a body could reach past its cell's neighbour. */
#define MAX_STRIDE 0.5
/* How far apart the places are at which a straight way is tried. */
#define PROBE_SPACING (1.0 / 3)
#define MAX_WAY_OUT 16
#define FETCHED_ROWS 6
/* Cells in one move. The highest speed on the cheapest ground would take seconds to work out. */
#define MAX_ADVANCE 16384

typedef enum
{
  AXIS_X,
  AXIS_Y,
} Axis;

static inline double *
get_part (GwPoint *point, Axis axis)
{
  return axis == AXIS_X ? &point->x : &point->y;
}

static inline double
get_clearance (const GwBody *body)
{
  return body->ground->size > 1 ? GW_MAX_CLEARANCE
                                : CLAMP (body->radius, MIN_CLEARANCE, GW_MAX_CLEARANCE);
}

/* The least position that has that cell. */
static inline GwPoint
get_corner (const GwBody *body, GwCell cell)
{
  return (GwPoint){ cell.x + body->ground->offset, cell.y + body->ground->offset };
}

static inline gboolean
allows_along (guint steps, Axis axis, int forward, int sideways)
{
  return axis == AXIS_X ? gw_steps_allow (steps, forward, sideways)
                        : gw_steps_allow (steps, sideways, forward);
}

/* The side, -1 or 1, on which it juts out of the cell that begins at `start`, or 0. */
static inline int
get_overhang (double coordinate, double start, double clearance)
{
  return (coordinate + clearance > start + 1.0 + GW_TOLERANCE) -
         (coordinate - clearance < start - GW_TOLERANCE);
}

/* Where it just touches that side of its cell. */
static inline double
get_limit (double start, int side, double clearance)
{
  return side > 0 ? start + 1.0 - clearance : start + clearance;
}

static GwPoint
fit_in_cell (const GwBody *body, GwPoint place, GwCell cell)
{
  double clearance = get_clearance (body);
  GwPoint corner = get_corner (body, cell);
  int x = get_overhang (place.x, corner.x, clearance);
  int y = get_overhang (place.y, corner.y, clearance);
  GwPoint limit = { get_limit (corner.x, x, clearance), get_limit (corner.y, y, clearance) };
  guint steps = x != 0 || y != 0 ? gw_ground_get_steps (body->ground, cell) : 0;
  gboolean x_fits = gw_steps_allow (steps, x, 0);
  gboolean y_fits = gw_steps_allow (steps, 0, y);

  /* Of a corner it gets clear by the shorter way. */
  if (x_fits && y_fits && !gw_steps_allow (steps, x, y))
    {
      x_fits = fabs (limit.x - place.x) > fabs (limit.y - place.y);
      y_fits = !x_fits;
    }
  return (GwPoint){ x_fits ? place.x : limit.x, y_fits ? place.y : limit.y };
}

GwPoint
gw_body_fit (const GwBody *body, GwPoint place)
{
  GwCell cell = gw_ground_get_cell (body->ground, place);

  return gw_ground_is_clear_round (body->ground, cell) ? place : fit_in_cell (body, place, cell);
}

/* All at once, rather than waiting for each in its turn. */
static inline __attribute__ ((always_inline)) void
fetch_rows (const GwGrid *grid, GwCell first, double rise)
{
  guintptr start = (guintptr) grid->steps + gw_cell_get_index (grid, first);
  gssize stride = rise < 0 ? -grid->width : grid->width;

  for (int row = 1; row <= FETCHED_ROWS; row++)
    __builtin_prefetch ((gconstpointer) (start + row * stride));
}

gboolean
gw_body_has_straight_way (const GwBody *body, GwPoint target, double cost)
{
  /* The margin covers what lies between two probes. */
  double clearance = MIN (get_clearance (body) + PROBE_SPACING / 2, 0.5);
  GwPoint from = body->position;
  GwPoint way = { target.x - from.x, target.y - from.y };
  double length = MAX (fabs (way.x), fabs (way.y));
  GwCell last = gw_ground_get_cell (body->ground, from);
  guint steps = gw_ground_get_steps (body->ground, last);
  int n_probes;

  if (!(length < GW_GRID_MAX_CELLS))
    return FALSE;

  n_probes = (int) (length / PROBE_SPACING) + 1;
  fetch_rows (body->grid, last, way.y);
  way = (GwPoint){ way.x / n_probes, way.y / n_probes };
  for (int i = 1; i <= n_probes; i++)
    {
      GwPoint probe = { from.x + way.x * i, from.y + way.y * i };
      GwCell cell = gw_ground_get_cell (body->ground, probe);

      if (!gw_cell_equal (cell, last))
        {
          if ((cost != GW_ANY_COST && gw_ground_get_cost (body->ground, cell) != cost) ||
              !gw_steps_allow (steps, cell.x - last.x, cell.y - last.y))
            return FALSE;
          last = cell;
          steps = gw_ground_get_steps (body->ground, cell);
        }
      if (steps != G_MAXUINT8 &&
          !gw_steps_allow (steps, get_overhang (probe.x, get_corner (body, cell).x, clearance),
                           get_overhang (probe.y, get_corner (body, cell).y, clearance)))
        return FALSE;
    }
  return TRUE;
}

gboolean
gw_body_find_way_out (const GwBody *body, GwPoint *place)
{
  double clearance = get_clearance (body);
  GwCell here = gw_body_get_cell (body);
  double least = INFINITY;

  *place = body->position;
  if (gw_ground_is_clear_round (body->ground, here))
    return TRUE;
  if (gw_ground_get_cost (body->ground, here) > 0)
    {
      *place = gw_body_fit (body, body->position);
      return TRUE;
    }

  /* Nothing in a ring is nearer than the ring before it. */
  for (int ring = 1; ring <= MAX_WAY_OUT && ring - 1 < least; ring++)
    for (int dy = -ring; dy <= ring; dy++)
      for (int dx = -ring; dx <= ring; dx += ABS (dy) == ring ? 1 : 2 * ring)
        {
          GwCell cell = { here.x + dx, here.y + dy };
          GwPoint corner = get_corner (body, cell);
          GwPoint nearest = {
            CLAMP (body->position.x, corner.x + clearance, corner.x + 1 - clearance),
            CLAMP (body->position.y, corner.y + clearance, corner.y + 1 - clearance)
          };

          if (gw_ground_get_cost (body->ground, cell) > 0 &&
              gw_point_distance (body->position, nearest) < least)
            {
              least = gw_point_distance (body->position, nearest);
              *place = nearest;
            }
        }
  return isfinite (least);
}

/* Returns how far it went. One that is too near already, as just past a one-way side, goes no
 * nearer but is not thrown back. */
static inline double
move_along (GwBody *body, Axis axis, double offset)
{
  double clearance = get_clearance (body);
  GwCell cell = gw_body_get_cell (body);
  GwPoint corner = get_corner (body, cell);
  double *part = get_part (&body->position, axis);
  int side = offset > 0 ? 1 : -1;
  double limit = get_limit (*get_part (&corner, axis), side, clearance);
  double room = (limit - *part) * side;

  if (fabs (offset) > room)
    {
      int overhang = axis == AXIS_X ? get_overhang (body->position.y, corner.y, clearance)
                                    : get_overhang (body->position.x, corner.x, clearance);

      if (!allows_along (gw_ground_get_steps (body->ground, cell), axis, side, overhang))
        {
          if (room > 0)
            *part = limit;
          return MAX (room, 0);
        }
    }
  *part += offset;
  return fabs (offset);
}

static inline double
take_stride (GwBody *body, GwPoint offset)
{
  double x = move_along (body, AXIS_X, offset.x);
  double y = move_along (body, AXIS_Y, offset.y);

  return sqrt (x * x + y * y);
}

void
gw_body_shift (GwBody *body, GwPoint offset)
{
  double length = MAX (fabs (offset.x), fabs (offset.y));
  int n_strides;

  if (!(fabs (offset.x) + fabs (offset.y) < GW_GRID_MAX_CELLS) ||
      gw_ground_get_cost (body->ground, gw_body_get_cell (body)) == 0)
    return;

  n_strides = (int) (length / MAX_STRIDE) + 1;
  offset = (GwPoint){ offset.x / n_strides, offset.y / n_strides };
  for (int i = 0; i < n_strides; i++)
    if (take_stride (body, offset) == 0)
      break;
}

/* Steps sideways, to line up with an opening that some of its width is in front of. */
static double
step_round_corner (GwBody *body, GwPoint direction, double distance)
{
  double clearance = get_clearance (body);
  Axis axis = fabs (direction.x) > fabs (direction.y) ? AXIS_X : AXIS_Y;
  Axis across = axis == AXIS_X ? AXIS_Y : AXIS_X;
  int forward = *get_part (&direction, axis) > 0 ? 1 : -1;
  GwCell cell = gw_body_get_cell (body);
  GwPoint corner = get_corner (body, cell);
  double lane = *get_part (&corner, across);
  double place = *get_part (&body->position, across);
  int overhang = get_overhang (place, lane, clearance);
  guint steps = gw_ground_get_steps (body->ground, cell);
  GwCell beside = { cell.x + (across == AXIS_X ? overhang : 0),
                    cell.y + (across == AXIS_Y ? overhang : 0) };
  double offset;

  if (overhang == 0 || allows_along (steps, axis, forward, overhang))
    return 0;

  if (allows_along (steps, axis, forward, 0))
    offset = get_limit (lane, overhang, clearance) - place;
  else if (allows_along (gw_ground_get_steps (body->ground, beside), axis, forward, 0))
    offset = get_limit (lane + overhang, -overhang, clearance) - place;
  else
    return 0;

  /* One that is sliding the other way on purpose is let be. */
  if (offset * *get_part (&direction, across) < 0 && fabs (*get_part (&direction, across)) > 0.2)
    return 0;
  return move_along (body, across, CLAMP (offset, -distance, distance));
}

double
gw_body_advance (GwBody *body, GwPoint direction, double distance)
{
  /* No longer than the slack in a gap, so that sliding along a wall does not miss one. */
  double longest = MIN (1 - 2 * get_clearance (body), MAX_STRIDE);
  GwPoint end = gw_point_add (body->position, gw_point_scale (direction, distance));
  GwCell cell = gw_body_get_cell (body);
  double total = 0;

  if (distance > 0 && gw_cell_equal (gw_ground_get_cell (body->ground, end), cell) &&
      gw_ground_is_clear_round (body->ground, cell))
    {
      body->position = end;
      return distance;
    }

  distance = MIN (distance, MAX_ADVANCE);
  while (distance > 0)
    {
      double stride = MIN (distance, longest);
      double gone = take_stride (body, (GwPoint){ direction.x * stride, direction.y * stride });

      if (gone < stride - GW_TOLERANCE)
        gone += step_round_corner (body, direction, stride - gone);
      total += gone;
      distance = gone > GW_TOLERANCE ? distance - stride : 0;
    }
  return total;
}
