/* The cells of a grid. */

#include "level/grid/gw-grid-private.h"

#include <math.h>

#include "path/gw-graph.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"

GwGrid *
gw_grid_new_with_layout (GwContext *context, int width, int height, GwGridLayout layout)
{
  GwGridLayout kind = layout & ~(GW_GRID_LAYOUT_COLUMNS | GW_GRID_LAYOUT_EVEN);

  g_return_val_if_fail (width > 0 && height > 0, NULL);
  g_return_val_if_fail ((gint64) width * height <= GW_GRID_MAX_CELLS, NULL);
  g_return_val_if_fail (kind <= GW_GRID_LAYOUT_HEXAGONAL, NULL);

  GwGrid *grid = g_new0 (GwGrid, 1);
  guint n_cells = width * height;

  grid->context = context;
  grid->layout = kind != GW_GRID_LAYOUT_SQUARE ? layout : GW_GRID_LAYOUT_SQUARE;
  grid->width = width;
  grid->height = height;
  grid->costs = g_new (float, n_cells);
  grid->closed_sides = g_new0 (guint16, n_cells);
  grid->blocks_sight = g_new0 (bool, n_cells);
  grid->has_stale_steps = TRUE;
  grid->n_open = grid->n_lowest = grid->n_highest = n_cells;
  grid->lowest_cost = grid->highest_cost = 1;
  grid->links = g_array_new (FALSE, FALSE, sizeof (GwLink));
  grid->link_ends = g_hash_table_new (NULL, NULL);
  gw_change_log_init (&grid->log, n_cells);
  g_mutex_init (&grid->lock);
  for (guint i = 0; i < n_cells; i++)
    grid->costs[i] = 1;
  return grid;
}

GwGrid *
gw_grid_new (GwContext *context, int width, int height)
{
  return gw_grid_new_with_layout (context, width, height, GW_GRID_LAYOUT_SQUARE);
}

void
gw_grid_free (GwGrid *grid)
{
  if (grid == NULL)
    return;

  for (guint i = GW_GRID_N_GRAPHS; i-- > 0;)
    g_clear_pointer (&grid->graphs[i], gw_graph_free);
  g_clear_pointer (&grid->source, gw_walkability_free);
  g_clear_pointer (&grid->originals, g_tree_unref);
  g_clear_pointer (&grid->original_links, g_array_unref);
  g_free (grid->costs);
  g_free (grid->closed_sides);
  g_free (grid->blocks_sight);
  g_free (grid->cost_blocks);
  g_array_unref (grid->links);
  g_hash_table_unref (grid->link_ends);
  gw_change_log_clear (&grid->log);
  g_mutex_clear (&grid->lock);
  g_clear_pointer (&grid->edits, g_array_unref);
  g_free (grid);
}

GwGridLayout
gw_grid_get_layout (const GwGrid *grid)
{
  return grid->layout;
}

int
gw_grid_get_width (const GwGrid *grid)
{
  return grid->width;
}

int
gw_grid_get_height (const GwGrid *grid)
{
  return grid->height;
}

void
gw_grid_get_origin (const GwGrid *grid, GwCell *origin)
{
  *origin = grid->origin;
}

guint64
gw_grid_get_revision (const GwGrid *grid)
{
  return grid->revision;
}

bool
gw_grid_is_open (const GwGrid *grid, int x, int y)
{
  int index = gw_grid_find_index (grid, x, y);

  if (index < 0)
    return false;
  /* The steps are smaller than the costs, and so more likely in the cache. */
  if (!grid->has_stale_steps && grid->steps[index] != 0)
    return true;
  return grid->costs[index] > 0;
}

void
gw_grid_get_cell (const GwGrid *grid, int x, int y, GwGridCell *cell)
{
  int index = gw_grid_find_index (grid, x, y);

  if (index < 0)
    {
      *cell = (GwGridCell){ .blocks_sight = true };
      return;
    }

  guint16 open_sides = ~grid->closed_sides[index];

  *cell = (GwGridCell){ grid->costs[index], open_sides & GW_SIDE_ALL,
                        open_sides >> GW_EXIT_SHIFT & GW_SIDE_ALL, grid->blocks_sight[index] };
}

static inline gboolean
is_fenced (const GwGrid *grid, int index)
{
  guint sides = (grid->layout & GW_GRID_LAYOUT_HEXAGONAL) ? GW_SIDE_ALL : GW_SQUARE_SIDES;

  return grid->costs[index] > 0 && (grid->closed_sides[index] & (sides | sides << GW_EXIT_SHIFT));
}

static void
replace_ground (GwGrid *grid, int index, float cost, guint16 closed_sides)
{
  gboolean keeps_steps =
      closed_sides == grid->closed_sides[index] && (cost > 0) == (grid->costs[index] > 0);

  gw_change_log_add (&grid->log, index | (keeps_steps ? GW_CHANGE_KEEPS_STEPS : 0));
  grid->has_stale_steps |= !keeps_steps;
  grid->n_fenced -= is_fenced (grid, index);
  grid->closed_sides[index] = closed_sides;
  gw_grid_replace_cost (grid, index, cost);
  grid->n_fenced += is_fenced (grid, index);
}

void
gw_grid_set_cell (GwGrid *grid, int x, int y, const GwGridCell *cell)
{
  int index = gw_grid_find_index (grid, x, y);

  if (index < 0)
    return;

  float cost = cell->cost > 0 && isfinite (cell->cost) ? cell->cost : 0;
  guint16 closed_sides = (~cell->entry_sides & GW_SIDE_ALL) | (~cell->exit_sides & GW_SIDE_ALL)
                                                                  << GW_EXIT_SHIFT;
  gboolean same_ground = cost == grid->costs[index] && closed_sides == grid->closed_sides[index];

  if (same_ground && cell->blocks_sight == grid->blocks_sight[index])
    return;

  GW_RECORD_GRID_CALL (grid, GW_TAPE_CELL, .count = cell->blocks_sight,
                       .values = { gw_value_point ((GwPoint){ x, y }), gw_value_number (cost),
                                   gw_value_number (cell->entry_sides),
                                   gw_value_number (cell->exit_sides) });

  gw_grid_note_change (grid, x, y);
  if (!same_ground && grid->edits != NULL)
    g_array_append_vals (grid->edits, &(GwCell){ x, y }, 1);
  if (!same_ground)
    replace_ground (grid, index, cost, closed_sides);
  grid->blocks_sight[index] = cell->blocks_sight;
  grid->revision++;
}

const guint8 *
gw_grid_get_steps (GwGrid *grid)
{
  if (grid->has_stale_steps)
    grid->steps = gw_graph_get_view (gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, 1))->steps;
  grid->has_stale_steps = FALSE;
  return grid->steps;
}
