/* Rays across a grid. A direction has the length 1. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

/* A walk along a ray, cell by cell. */
typedef struct
{
  GwCell cell;
  double distance; /* at which it came into that cell */
  GwCell previous; /* diagonal to `cell` if it came through a corner */

  GwPoint from;
  GwPoint direction;
} GwRay;

/* FALSE if the place is far outside any grid, or either is not a number. */
gboolean gw_ray_start (GwRay *ray, GwPoint from, GwPoint direction);
/* The distance at which it leaves its cell. */
double gw_ray_get_exit (const GwRay *ray);
void gw_ray_advance (GwRay *ray);

/* The distance to the first cell that blocks sight, the one at `from` aside; at most `range`. */
double gw_grid_cast_ray (const GwGrid *grid, GwPoint from, GwPoint direction, double range);
/* The cells that block sight on the straight line, its two end cells aside; at most `limit`. */
guint gw_grid_count_walls (const GwGrid *grid, GwPoint from, GwPoint to, guint limit);

G_END_DECLS
