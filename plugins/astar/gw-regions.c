#include "gw-regions.h"

void
gw_regions_clear (GwRegions *regions)
{
  g_clear_pointer (&regions->labels, g_free);
}

gboolean
gw_regions_are_current (const GwRegions *regions, const GwGrid *grid)
{
  return regions->labels != NULL && regions->revision == gw_grid_get_revision (grid);
}

gboolean
gw_regions_separate (const GwRegions *regions, const GwGrid *grid, guint32 a, guint32 b)
{
  return gw_regions_are_current (regions, grid) && regions->labels[a] != regions->labels[b];
}

static guint32
find_root (guint32 *labels, guint32 cell)
{
  while (labels[cell] != cell)
    cell = labels[cell] = labels[labels[cell]];
  return cell;
}

static inline gboolean
are_joined (const guint8 *steps, guint32 from, guint32 to, GwDirection direction)
{
  return (steps[from] >> direction | steps[to] >> (direction + 4) % GW_N_DIRECTIONS) & 1;
}

/* Union-find, in which a label never points to a later cell. A diagonal step joins nothing that
 * straight ones do not. */
void
gw_regions_update (GwRegions *regions, GwGrid *grid)
{
  if (gw_regions_are_current (regions, grid))
    return;

  const guint8 *steps = gw_grid_get_steps (grid);
  guint32 width = gw_grid_get_width (grid), n_cells = width * gw_grid_get_height (grid);
  guint32 *labels = regions->labels != NULL ? regions->labels : g_new (guint32, n_cells);

  for (guint32 cell = 0; cell < n_cells; cell++)
    {
      gboolean west = cell > 0 && are_joined (steps, cell, cell - 1, GW_DIRECTION_WEST);

      labels[cell] = west ? labels[cell - 1] : cell;
      if (cell >= width && are_joined (steps, cell, cell - width, GW_DIRECTION_NORTH) &&
          labels[cell - width] != labels[cell])
        {
          guint32 a = find_root (labels, cell), b = find_root (labels, cell - width);

          labels[cell] = labels[MAX (a, b)] = MIN (a, b);
        }
    }

  for (guint32 cell = 0; cell < n_cells; cell++)
    labels[cell] = labels[labels[cell]];

  *regions = (GwRegions){ labels, gw_grid_get_revision (grid) };
}
