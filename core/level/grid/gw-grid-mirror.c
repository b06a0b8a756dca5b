#include "level/grid/gw-grid-mirror.h"

#include <math.h>
#include <string.h>

#include "level/grid/gw-grid-private.h"

static gboolean
have_one_shape (const GwGrid *a, const GwGrid *b)
{
  return a->width == b->width && a->height == b->height && a->layout == b->layout &&
         a->origin.x == b->origin.x && a->origin.y == b->origin.y;
}

static gboolean
differ (const void *a, const void *b, gsize element_size, gsize first, gsize count)
{
  return memcmp ((const char *) a + first * element_size, (const char *) b + first * element_size,
                 count * element_size) != 0;
}

static void
mirror_row (GwGrid *copy, const GwGrid *grid, int row)
{
  gsize first = (gsize) row * grid->width;
  GwGridCell cell;

  if (!differ (copy->costs, grid->costs, sizeof *grid->costs, first, grid->width) &&
      !differ (copy->closed_sides, grid->closed_sides, sizeof *grid->closed_sides, first,
               grid->width) &&
      !differ (copy->blocks_sight, grid->blocks_sight, sizeof *grid->blocks_sight, first,
               grid->width))
    return;

  for (int x = grid->origin.x; x < grid->origin.x + grid->width; x++)
    {
      gw_grid_get_cell (grid, x, grid->origin.y + row, &cell);
      gw_grid_set_cell (copy, x, grid->origin.y + row, &cell);
    }
}

static void
mirror_links (GwGrid *copy, const GwGrid *grid)
{
  for (guint i = copy->links->len; i-- > 0;)
    {
      const GwLink *link = &g_array_index (copy->links, GwLink, i);
      GwCell from = gw_grid_get_cell_at (copy, link->from),
             to = gw_grid_get_cell_at (copy, link->to);

      if (isinf (gw_grid_get_link_cost (grid, &from, &to)))
        gw_grid_set_link (copy, &from, &to, INFINITY);
    }
  for (guint i = 0; i < grid->links->len; i++)
    {
      const GwLink *link = &g_array_index (grid->links, GwLink, i);
      GwCell from = gw_grid_get_cell_at (grid, link->from),
             to = gw_grid_get_cell_at (grid, link->to);

      gw_grid_set_link (copy, &from, &to, link->cost);
    }
}

void
gw_grid_mirror (GwGrid **copy, const GwGrid *grid)
{
  if (*copy == NULL || !have_one_shape (*copy, grid))
    {
      gw_grid_free (*copy);
      *copy = gw_grid_new_with_layout (grid->context, grid->width, grid->height, grid->layout);
      (*copy)->origin = grid->origin;
    }
  for (int row = 0; row < grid->height; row++)
    mirror_row (*copy, grid, row);
  mirror_links (*copy, grid);
}
