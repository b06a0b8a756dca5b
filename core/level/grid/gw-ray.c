#include "level/grid/gw-ray.h"

#include <math.h>

#include "base/gw-point.h"

/* A ray that passes this near a corner, in cells, goes through it. */
#define CORNER_TOLERANCE 1e-9

gboolean
gw_ray_start (GwRay *ray, GwPoint from, GwPoint direction)
{
  if (!(fabs (from.x) <= GW_GRID_MAX_CELLS && fabs (from.y) <= GW_GRID_MAX_CELLS &&
        gw_point_length (direction) > 0))
    return FALSE;

  GwCell cell = { (int) floor (from.x), (int) floor (from.y) };

  *ray = (GwRay){ cell, 0, cell, from, direction };
  return TRUE;
}

static double
measure_to_side (int cell, double from, double direction)
{
  return direction != 0 ? (cell + (direction > 0) - from) / direction : INFINITY;
}

double
gw_ray_get_exit (const GwRay *ray)
{
  return fmin (measure_to_side (ray->cell.x, ray->from.x, ray->direction.x),
               measure_to_side (ray->cell.y, ray->from.y, ray->direction.y));
}

void
gw_ray_advance (GwRay *ray)
{
  double across = measure_to_side (ray->cell.x, ray->from.x, ray->direction.x);
  double along = measure_to_side (ray->cell.y, ray->from.y, ray->direction.y);

  ray->previous = ray->cell;
  ray->distance = fabs (fmin (across, along));
  if (across <= along + CORNER_TOLERANCE)
    ray->cell.x += ray->direction.x > 0 ? 1 : -1;
  if (along <= across + CORNER_TOLERANCE)
    ray->cell.y += ray->direction.y > 0 ? 1 : -1;
}

static gboolean
blocks_sight (const GwGrid *grid, int x, int y)
{
  GwGridCell cell;

  gw_grid_get_cell (grid, x, y, &cell);
  return cell.blocks_sight;
}

/* Whether it has just gone between two walls that touch at a corner. */
static gboolean
is_pinched (const GwGrid *grid, const GwRay *ray)
{
  return ray->cell.x != ray->previous.x && ray->cell.y != ray->previous.y &&
         blocks_sight (grid, ray->cell.x, ray->previous.y) &&
         blocks_sight (grid, ray->previous.x, ray->cell.y);
}

/* It ends at the grid's edge at the latest. */
double
gw_grid_cast_ray (const GwGrid *grid, GwPoint from, GwPoint direction, double range)
{
  GwRay ray;

  if (!(range > 0) || !gw_ray_start (&ray, from, direction))
    return 0;
  do
    gw_ray_advance (&ray);
  while (ray.distance < range && !blocks_sight (grid, ray.cell.x, ray.cell.y) &&
         !is_pinched (grid, &ray));
  return fmin (ray.distance, range);
}

guint
gw_grid_count_walls (const GwGrid *grid, GwPoint from, GwPoint to, guint limit)
{
  double length = gw_point_distance (from, to);
  guint count = 0;
  GwRay ray;

  if (!gw_ray_start (&ray, from, gw_point_scale (gw_point_subtract (to, from), 1 / length)))
    return 0;
  for (gw_ray_advance (&ray); ray.distance < length && count < limit; gw_ray_advance (&ray))
    count += is_pinched (grid, &ray) ||
             (blocks_sight (grid, ray.cell.x, ray.cell.y) && gw_ray_get_exit (&ray) < length);
  return count;
}
