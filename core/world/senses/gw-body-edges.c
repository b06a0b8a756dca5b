/* Where a ray, or the shortest way, meets a body. */

#include "world/senses/gw-senses-private.h"

static GwPoint
get_corner (const GwBody *body, guint index)
{
  const GArray *outline = gw_body_get_outline (body);

  return gw_point_add (body->position, g_array_index (outline, GwPoint, index % outline->len));
}

GwPoint
gw_body_find_edge (const GwBody *body, GwPoint from)
{
  GwPoint nearest = GW_NOWHERE;

  for (guint i = 0; i < gw_body_get_outline (body)->len; i++)
    {
      GwPoint place = gw_point_project (from, get_corner (body, i), get_corner (body, i + 1));

      if (gw_point_distance (from, place) < gw_point_distance (from, nearest))
        nearest = place;
    }
  return nearest;
}

static double
meet_disc (GwPoint centre, double radius, GwPoint direction)
{
  double ahead = gw_point_dot (direction, centre);
  double aside = gw_point_cross (direction, centre);

  if (gw_point_length (centre) <= radius)
    return 0;
  if (ahead < 0 || fabs (aside) > radius)
    return INFINITY;
  return ahead - sqrt (radius * radius - aside * aside);
}

/* The ends are measured from where the ray starts. */
static double
meet_side (GwPoint a, GwPoint b, GwPoint direction)
{
  double a_aside = gw_point_cross (direction, a), b_aside = gw_point_cross (direction, b);
  double ahead;

  if (a_aside * b_aside > 0 || a_aside == b_aside)
    return INFINITY;
  ahead = gw_point_cross (a, b) / (b_aside - a_aside);
  return ahead >= 0 ? ahead : INFINITY;
}

double
gw_body_meet_ray (const GwWorld *world, const GwBody *body, GwPoint from, GwPoint direction)
{
  const GArray *outline = gw_body_get_outline (body);
  double first = INFINITY;
  GwBox box;

  if (outline == NULL)
    return meet_disc (gw_point_subtract (body->position, from),
                      gw_body_get_box (world, body, &box) ? box.width / 2 : body->radius,
                      direction);
  if (gw_body_encloses (world, body, from))
    return 0;

  for (guint i = 0; i < outline->len; i++)
    first = fmin (first, meet_side (gw_point_subtract (get_corner (body, i), from),
                                    gw_point_subtract (get_corner (body, i + 1), from), direction));
  return first;
}
