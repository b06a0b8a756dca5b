/* Arithmetic on points. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

GwPoint gw_point_add (GwPoint a, GwPoint b);
GwPoint gw_point_subtract (GwPoint a, GwPoint b);
GwPoint gw_point_scale (GwPoint point, double factor);
double gw_point_length (GwPoint point);
double gw_point_distance (GwPoint a, GwPoint b);
double gw_point_dot (GwPoint a, GwPoint b);
/* Positive if `b` points clockwise of `a`, as on the screen. */
double gw_point_cross (GwPoint a, GwPoint b);
/* Clockwise. */
GwPoint gw_point_turn (GwPoint point, double radians);
/* Between a unit vector and degrees clockwise from east, from 0 up to 360. Right angles are exact,
 * so that a turned wall still lies on the edges of cells. */
GwPoint gw_point_from_degrees (double degrees);
double gw_point_to_degrees (GwPoint direction);
/* The place on the segment from `a` to `b` that is nearest to `point`. */
GwPoint gw_point_project (GwPoint point, GwPoint a, GwPoint b);

G_END_DECLS
