/* Arithmetic on points. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

GwPoint gw_point_add (GwPoint a, GwPoint b);
GwPoint gw_point_subtract (GwPoint a, GwPoint b);
GwPoint gw_point_scale (GwPoint point, double factor);
double gw_point_length (GwPoint point);
double gw_point_distance (GwPoint a, GwPoint b);
/* The place on the segment from `a` to `b` that is nearest to `point`. */
GwPoint gw_point_project (GwPoint point, GwPoint a, GwPoint b);

G_END_DECLS
