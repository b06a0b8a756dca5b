/* The way round nodes, for an arrow that no single curve serves: straight lines from corner to
 * corner, which are then rounded. */

#include "render/diagram/gw-diagram-private.h"

#define STUB 22.0
#define TURN_COST 30.0
#define ROUNDING 42.0
#define MAX_SQUARE_CORNERS 4

typedef struct Waypoint Waypoint;

struct Waypoint
{
  GwPoint at;
  const GwPort *start; /* if it stands just outside one of these */
  const GwPort *end;
  const Waypoint *previous;
  double cost;
  guint count; /* of the waypoints up to here */
  gboolean settled;
};

static gboolean
is_clear (GwPoint a, GwPoint b, const GArray *obstacles, double margin)
{
  for (guint i = 0; i < obstacles->len; i++)
    if (gw_segment_meets_bounds (a, b,
                                 gw_bounds_grow (g_array_index (obstacles, GwBounds, i), margin)))
      return FALSE;
  return TRUE;
}

static void
add_corners (GArray *waypoints, const GArray *obstacles, double clearance)
{
  for (guint i = 0; i < obstacles->len; i++)
    {
      GwBounds bounds = gw_bounds_grow (g_array_index (obstacles, GwBounds, i), clearance);

      for (guint corner = 0; corner < 4; corner++)
        {
          Waypoint waypoint = { .at = { corner % 2 == 0 ? bounds.left : bounds.right,
                                        corner < 2 ? bounds.top : bounds.bottom },
                                .cost = INFINITY };

          if (is_clear (waypoint.at, waypoint.at, obstacles, 4))
            g_array_append_val (waypoints, waypoint);
        }
    }
}

static void
add_ports (GArray *waypoints, const GArray *ports, const GArray *obstacles, gboolean starts)
{
  for (guint i = 0; i < ports->len; i++)
    {
      const GwPort *port = &g_array_index (ports, GwPort, i);
      Waypoint waypoint = {
        .at = gw_point_along (port->at, port->out, starts ? STUB : STUB + GW_DIAGRAM_ARROWHEAD),
        .start = starts ? port : NULL,
        .end = starts ? NULL : port,
        .cost = starts ? port->cost : INFINITY,
        .count = 1,
      };

      if (is_clear (port->at, waypoint.at, obstacles, 0))
        g_array_append_val (waypoints, waypoint);
    }
}

static Waypoint *
settle_nearest (GArray *waypoints)
{
  Waypoint *nearest = NULL;

  for (guint i = 0; i < waypoints->len; i++)
    {
      Waypoint *waypoint = &g_array_index (waypoints, Waypoint, i);

      if (!waypoint->settled && waypoint->cost < (nearest != NULL ? nearest->cost : INFINITY))
        nearest = waypoint;
    }
  if (nearest != NULL)
    nearest->settled = TRUE;
  return nearest;
}

/* Whether the step from `at` to `other` turns back towards the port's border. */
static gboolean
doubles_back (const GwPort *port, GwPoint at, GwPoint other)
{
  return port != NULL && gw_point_dot (gw_point_subtract (other, at), port->out) <
                             -0.2 * gw_point_distance (at, other);
}

static void
step_from (const Waypoint *from, GArray *waypoints, const GArray *obstacles)
{
  for (guint i = 0; i < waypoints->len; i++)
    {
      Waypoint *to = &g_array_index (waypoints, Waypoint, i);
      double cost = from->cost + gw_point_distance (from->at, to->at) + TURN_COST +
                    (to->end != NULL ? to->end->cost : 0);

      if (to->start == NULL && cost < to->cost && !doubles_back (from->start, from->at, to->at) &&
          !doubles_back (to->end, to->at, from->at) && is_clear (from->at, to->at, obstacles, 4))
        {
          to->cost = cost;
          to->previous = from;
          to->count = from->count + 1;
        }
    }
}

/* The corner that would replace the slope from `way[1]` to `way[2]`, if one is clear and turns
 * back at neither end. */
static gboolean
find_square_corner (const GwPoint *way, const GArray *obstacles, GwPoint *corner)
{
  GwPoint before = gw_point_subtract (way[1], way[0]);
  GwPoint after = gw_point_subtract (way[3], way[2]);
  gboolean across_first = fabs (before.x) > fabs (before.y);

  if (way[1].x == way[2].x || way[1].y == way[2].y)
    return FALSE;

  for (int tries = 0; tries < 2; tries++, across_first = !across_first)
    {
      *corner = across_first ? (GwPoint){ way[2].x, way[1].y } : (GwPoint){ way[1].x, way[2].y };
      if (gw_point_dot (gw_point_subtract (*corner, way[1]), before) >= 0 &&
          gw_point_dot (gw_point_subtract (way[2], *corner), after) >= 0 &&
          is_clear (way[1], *corner, obstacles, 4) && is_clear (*corner, way[2], obstacles, 4))
        return TRUE;
    }
  return FALSE;
}

/* Adds a point, in place of the last if that lies on the way to it. */
static void
extend (GArray *way, GwPoint point)
{
  GwPoint *end = &g_array_index (way, GwPoint, way->len);

  if (way->len >= 2 && gw_segment_distance (end[-2], point, end[-1]) < 0.01)
    end[-1] = point;
  else
    g_array_append_val (way, point);
}

/* Among upright boxes, upright lines look tidier than slopes. */
static void
square_up (const GwPoint *points, guint n_points, const GArray *obstacles, GwCurve *curve)
{
  g_autoptr (GArray) way = g_array_sized_new (FALSE, FALSE, sizeof (GwPoint), 2 * n_points);

  extend (way, points[0]);
  for (guint i = 1; i < n_points; i++)
    {
      GwPoint corner;

      if (i >= 2 && i + 1 < n_points)
        {
          GwPoint around[] = { g_array_index (way, GwPoint, way->len - 2), points[i - 1], points[i],
                               points[i + 1] };

          if (find_square_corner (around, obstacles, &corner))
            extend (way, corner);
        }
      extend (way, points[i]);
    }

  if (way->len <= MAX_SQUARE_CORNERS + 2)
    gw_curve_init_rounded (curve, (GwPoint *) way->data, way->len, ROUNDING);
  else
    gw_curve_init_rounded (curve, points, n_points, ROUNDING);
}

static void
trace_back (const Waypoint *last, const GArray *obstacles, GwCurve *curve)
{
  GwPoint points[GW_CURVE_MAX_CORNERS + 2] = { 0 };

  points[last->count + 1] = gw_point_along (last->end->at, last->end->out, GW_DIAGRAM_ARROWHEAD);
  for (const Waypoint *waypoint = last; waypoint != NULL; waypoint = waypoint->previous)
    {
      points[waypoint->count] = waypoint->at;
      if (waypoint->start != NULL)
        points[0] = waypoint->start->at;
    }
  square_up (points, last->count + 2, obstacles, curve);
}

const GwPort *
gw_diagram_find_detour (const GArray *starts,
                        const GArray *ends,
                        const GArray *obstacles,
                        double clearance,
                        GwCurve *curve)
{
  g_autoptr (GArray) waypoints = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  const Waypoint *nearest;

  add_ports (waypoints, starts, obstacles, TRUE);
  add_ports (waypoints, ends, obstacles, FALSE);
  add_corners (waypoints, obstacles, clearance);

  while ((nearest = settle_nearest (waypoints)) != NULL)
    {
      if (nearest->end != NULL)
        {
          trace_back (nearest, obstacles, curve);
          return nearest->end;
        }
      if (nearest->count < GW_CURVE_MAX_CORNERS)
        step_from (nearest, waypoints, obstacles);
    }
  return NULL;
}
