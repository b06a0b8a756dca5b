/* The outline of what can be seen from a place. */

#include "level/grid/gw-ray.h"
#include "world/senses/gw-senses-private.h"

/* Radians between the rays that follow the arc, and to each side of a wall's corner. */
#define ARC_STEP (G_PI / 90)
#define SIDE_STEP 1e-6
/* Corners that are further away are left to the arc's rays. */
#define MAX_CORNER_CELLS 64

static gboolean
blocks_sight (const GwGrid *grid, int x, int y)
{
  GwGridCell cell;

  gw_grid_get_cell (grid, x, y, &cell);
  return cell.blocks_sight;
}

/* Whether walls bend or end at the top left of that cell. The viewer's own cell is no wall. */
static gboolean
is_corner (const GwGrid *grid, int x, int y, GwCell own)
{
  gboolean walls[4];

  for (int i = 0; i < 4; i++)
    walls[i] =
        (x - i % 2 != own.x || y - i / 2 != own.y) && blocks_sight (grid, x - i % 2, y - i / 2);
  return (walls[0] != walls[1] || walls[2] != walls[3]) &&
         (walls[0] != walls[2] || walls[1] != walls[3]);
}

static void
add_corner_angles (
    GArray *angles, const GwGrid *grid, GwPoint from, GwPoint facing, double range, double half)
{
  GwCell own = gw_point_get_cell (from);
  int reach = (int) ceil (MIN (range, MAX_CORNER_CELLS));

  for (int y = own.y - reach; y <= own.y + reach + 1; y++)
    for (int x = own.x - reach; x <= own.x + reach + 1; x++)
      {
        GwPoint way = { x - from.x, y - from.y };
        double angle;

        if (gw_point_length (way) > range || !is_corner (grid, x, y, own))
          continue;
        angle = gw_atan2 (gw_point_cross (facing, way), gw_point_dot (facing, way));
        for (int side = -1; side <= 1; side += 2)
          if (fabs (angle + side * SIDE_STEP) < half)
            g_array_append_vals (angles, &(double){ angle + side * SIDE_STEP }, 1);
      }
}

static int
compare_angles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

GArray *
gw_sight_outline (const GwGrid *grid, GwPoint from, GwPoint facing, double range, double cone)
{
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  g_autoptr (GArray) angles = g_array_new (FALSE, FALSE, sizeof (double));
  double half = MIN (cone, 360) * G_PI / 360;
  GwRay ray;
  int n_steps;

  if (!(range > 0 && cone > 0) || !gw_ray_start (&ray, from, facing))
    return outline;

  n_steps = (int) ceil (2 * half / ARC_STEP);
  for (int i = 0; i <= n_steps; i++)
    g_array_append_vals (angles, &(double){ half * (2.0 * i / MAX (n_steps, 1) - 1) }, 1);
  add_corner_angles (angles, grid, from, facing, range, half);
  g_array_sort (angles, compare_angles);

  if (cone < 360)
    g_array_append_val (outline, from);
  for (guint i = 0; i < angles->len; i++)
    {
      GwPoint direction = gw_point_turn (facing, g_array_index (angles, double, i));
      GwPoint end = gw_point_add (
          from, gw_point_scale (direction, gw_grid_cast_ray (grid, from, direction, range)));

      g_array_append_val (outline, end);
    }
  return outline;
}
