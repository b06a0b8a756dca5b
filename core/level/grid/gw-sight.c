/* Lines of sight across a grid. */

#include <math.h>

#include "level/grid/gw-grid-private.h"

/* A line that passes this near a corner, in cells, goes through it. */
#define CORNER_TOLERANCE 1e-9

static inline gboolean
blocks_sight (const GwGrid *grid, int x, int y)
{
  guint column = (guint) x - (guint) grid->origin.x, row = (guint) y - (guint) grid->origin.y;

  return column >= (guint) grid->width || row >= (guint) grid->height ||
         grid->blocks_sight[row * grid->width + column];
}

static gboolean
is_usable (const GwPoint *point)
{
  return fabs (point->x) <= GW_GRID_MAX_CELLS && fabs (point->y) <= GW_GRID_MAX_CELLS;
}

/* Visits the cells on a line that runs to the right, or straight up or down. */
static gboolean
is_clear (const GwGrid *grid, const GwPoint *from, const GwPoint *to)
{
  int x = (int) floor (from->x), y = (int) floor (from->y);
  int end_x = (int) floor (to->x), end_y = (int) floor (to->y);
  int step_y = to->y > from->y ? 1 : -1;
  double run = to->x - from->x, rise = fabs (to->y - from->y);

  while (x != end_x || y != end_y)
    {
      /* Negative where the line meets the cell's right edge before its top or bottom. */
      double order = (x + 1 - from->x) * rise - fabs (y + (step_y > 0) - from->y) * run;
      double tolerance = CORNER_TOLERANCE * (run + rise);
      gboolean across = y == end_y || (x != end_x && order <= tolerance);
      gboolean along = x == end_x || (y != end_y && order >= -tolerance);

      if (across && along && blocks_sight (grid, x + 1, y) && blocks_sight (grid, x, y + step_y))
        return FALSE;

      x += across;
      y += along * step_y;
      if ((x != end_x || y != end_y) && blocks_sight (grid, x, y))
        return FALSE;
    }
  return TRUE;
}

bool
gw_grid_has_line_of_sight (const GwGrid *grid, const GwPoint *from, const GwPoint *to)
{
  if (grid->layout != GW_GRID_LAYOUT_SQUARE || !is_usable (from) || !is_usable (to))
    return false;

  /* Always walking from the same end gives the same answer both ways, whatever the rounding. */
  if (from->x < to->x || (from->x == to->x && from->y < to->y))
    return is_clear (grid, from, to);
  return is_clear (grid, to, from);
}
