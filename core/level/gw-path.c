/* Paths, from whichever plugin finds them. */

#include "level/gw-grid-private.h"

#include <glib/gi18n-lib.h>
#include <gridwit/plugin.h>
#include <math.h>

struct GwPath
{
  GArray *cells;
  double cost;
};

GwPath *
gw_path_new (void)
{
  GwPath *path = g_new (GwPath, 1);

  *path = (GwPath){ g_array_new (FALSE, FALSE, sizeof (GwCell)), INFINITY };
  return path;
}

void
gw_path_free (GwPath *path)
{
  if (path == NULL)
    return;

  g_array_unref (path->cells);
  g_free (path);
}

const GwCell *
gw_path_get_cells (const GwPath *path, size_t *n_cells)
{
  if (n_cells != NULL)
    *n_cells = path->cells->len;
  return (const GwCell *) path->cells->data;
}

double
gw_path_get_cost (const GwPath *path)
{
  return path->cost;
}

static double
sum_cost (const GwGrid *grid, const GwCell *cells, guint n_cells)
{
  gboolean is_level = grid->n_lowest == grid->n_open; /* then no cost need be fetched */
  double straight = 0, diagonal = 0;

  for (guint i = 1; i < n_cells; i++)
    {
      GwCell a = cells[i - 1], b = cells[i];
      double both = is_level ? 2.0 * grid->lowest_cost
                             : (double) grid->costs[a.y * grid->width + a.x] +
                                   grid->costs[b.y * grid->width + b.x];

      if (a.x != b.x && a.y != b.y)
        diagonal += both;
      else
        straight += both;
    }
  return (straight + diagonal * G_SQRT2) / 2;
}

static gboolean
ensure_searcher (GwGrid *grid, GError **error)
{
  if (grid->pathfinder != NULL)
    return TRUE;
  if (grid->layout != GW_GRID_LAYOUT_SQUARE)
    {
      g_set_error_literal (
          error, GW_ERROR, GW_ERROR_UNSUPPORTED,
          _ ("paths need an orthogonal or isometric map, not a staggered or hexagonal one"));
      return FALSE;
    }

  grid->pathfinder =
      gw_context_find_table (grid->context, GW_PATHFINDER_TABLE, GW_PATHFINDER_REVISION);
  if (grid->pathfinder == NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_MISSING_PLUGIN,
                           _ ("no pathfinder plugin is loaded, so paths cannot be found"));
      return FALSE;
    }

  grid->searcher = grid->pathfinder->create (grid);
  return TRUE;
}

bool
gw_grid_prepare (GwGrid *grid, int moves, GwError **error)
{
  g_return_val_if_fail (moves == 4 || moves == 8, false);

  if (!ensure_searcher (grid, error))
    return false;
  if (grid->pathfinder->prepare != NULL)
    grid->pathfinder->prepare (grid->searcher, moves);
  return true;
}

bool
gw_grid_find_path (
    GwGrid *grid, const GwCell *from, const GwCell *to, int moves, GwPath *path, GwError **error)
{
  g_return_val_if_fail (moves == 4 || moves == 8, false);

  /* The ends may be cells of this same path. */
  GwCell start = *from, goal = *to;

  g_array_set_size (path->cells, 0);
  path->cost = INFINITY;
  if (!ensure_searcher (grid, error))
    return false;

  if (!gw_grid_is_open (grid, start.x, start.y) || !gw_grid_is_open (grid, goal.x, goal.y))
    return true;

  GwCell origin = grid->origin;

  grid->pathfinder->find (grid->searcher, &(GwCell){ start.x - origin.x, start.y - origin.y },
                          &(GwCell){ goal.x - origin.x, goal.y - origin.y }, moves, path->cells);

  GwCell *cells = (GwCell *) path->cells->data;

  if (path->cells->len > 0)
    path->cost = sum_cost (grid, cells, path->cells->len);
  for (guint i = 0; (origin.x != 0 || origin.y != 0) && i < path->cells->len; i++)
    cells[i] = (GwCell){ cells[i].x + origin.x, cells[i].y + origin.y };
  return true;
}
