#include "base/gw-point.h"

#include <gridwit/maths.h>
#include <math.h>

GwPoint
gw_point_from_degrees (double degrees)
{
  static const GwPoint quarters[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  double angle = fmod (degrees, 360);

  if (fmod (angle, 90) == 0)
    return quarters[((int) (angle / 90) + 4) % 4];
  return (GwPoint){ gw_cos (angle * G_PI / 180), gw_sin (angle * G_PI / 180) };
}

double
gw_point_to_degrees (GwPoint direction)
{
  /* Rounded, so that 30 degrees reads back as 30. */
  double degrees = round (gw_atan2 (direction.y, direction.x) / G_PI * 180e9) / 1e9;

  return degrees < 0 ? degrees + 360 : degrees + 0.0;
}

GwPoint
gw_point_turn (GwPoint point, double radians)
{
  double cosine = gw_cos (radians), sine = gw_sin (radians);

  return (GwPoint){ point.x * cosine - point.y * sine, point.x * sine + point.y * cosine };
}

GwPoint
gw_point_project (GwPoint point, GwPoint a, GwPoint b)
{
  GwPoint side = gw_point_subtract (b, a);
  double squared = side.x * side.x + side.y * side.y;
  double along = squared > 0 ? ((point.x - a.x) * side.x + (point.y - a.y) * side.y) / squared : 0;

  return gw_point_add (a, gw_point_scale (side, CLAMP (along, 0, 1)));
}
