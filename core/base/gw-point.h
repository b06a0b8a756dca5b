/* Arithmetic on points. */

#pragma once

#include <gridwit/base.h>
#include <math.h>

G_BEGIN_DECLS

static inline GwPoint
gw_point_add (GwPoint a, GwPoint b)
{
  return (GwPoint){ a.x + b.x, a.y + b.y };
}

static inline GwPoint
gw_point_subtract (GwPoint a, GwPoint b)
{
  return (GwPoint){ a.x - b.x, a.y - b.y };
}

static inline GwPoint
gw_point_scale (GwPoint point, double factor)
{
  return (GwPoint){ point.x * factor, point.y * factor };
}

static inline double
gw_point_length (GwPoint point)
{
  return sqrt (point.x * point.x + point.y * point.y);
}

static inline double
gw_point_distance (GwPoint a, GwPoint b)
{
  return gw_point_length (gw_point_subtract (a, b));
}

static inline double
gw_point_dot (GwPoint a, GwPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if `b` points clockwise of `a`, as on the screen. */
static inline double
gw_point_cross (GwPoint a, GwPoint b)
{
  return a.x * b.y - a.y * b.x;
}

/* Positive if `point` is to the right of the way from `a` to `b`. */
static inline double
gw_point_get_side (GwPoint a, GwPoint b, GwPoint point)
{
  return gw_point_cross (gw_point_subtract (b, a), gw_point_subtract (point, a));
}

static inline GwPoint
gw_point_along (GwPoint from, GwPoint direction, double distance)
{
  return (GwPoint){ from.x + direction.x * distance, from.y + direction.y * distance };
}

static inline GwPoint
gw_point_between (GwPoint a, GwPoint b, double share)
{
  return gw_point_along (a, gw_point_subtract (b, a), share);
}

/* Clockwise. */
GwPoint gw_point_turn (GwPoint point, double radians);
/* Between a unit vector and degrees clockwise from east, from 0 up to 360. Right angles are exact,
 * so that a turned wall still lies on the edges of cells. */
GwPoint gw_point_from_degrees (double degrees);
double gw_point_to_degrees (GwPoint direction);
/* The place on the segment from `a` to `b` that is nearest to `point`. */
GwPoint gw_point_project (GwPoint point, GwPoint a, GwPoint b);

G_END_DECLS
