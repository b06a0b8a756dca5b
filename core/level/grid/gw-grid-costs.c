/* A grid's lowest and highest cost. The cells at each are counted, and when the last of them goes,
 * the next is found from summaries of blocks of cells. */

#include "level/grid/gw-grid-private.h"

#include <math.h>

#define BLOCK_SIZE 1024

struct GwCostBlock
{
  float lowest;
  float highest;
  guint16 n_lowest;
  guint16 n_highest;
  bool is_current;
};

static inline void
count_costs (GwGrid *grid, float lowest, guint n_lowest, float highest, guint n_highest)
{
  if (lowest < grid->lowest_cost)
    {
      grid->lowest_cost = lowest;
      grid->n_lowest = 0;
    }
  if (highest > grid->highest_cost)
    {
      grid->highest_cost = highest;
      grid->n_highest = 0;
    }
  grid->n_lowest += lowest == grid->lowest_cost ? n_lowest : 0;
  grid->n_highest += highest == grid->highest_cost ? n_highest : 0;
}

void
gw_grid_replace_cost (GwGrid *grid, int index, float cost)
{
  float old = grid->costs[index];

  grid->n_open += (cost > 0) - (old > 0);
  grid->n_lowest -= old == grid->lowest_cost;
  grid->n_highest -= old == grid->highest_cost;
  grid->costs[index] = cost;
  if (cost > 0)
    count_costs (grid, cost, 1, cost, 1);
  if (grid->cost_blocks != NULL)
    grid->cost_blocks[index / BLOCK_SIZE].is_current = false;
}

static GwCostBlock
summarise (const float *costs, int n_cells)
{
  GwCostBlock block = { INFINITY, 0, .is_current = true };

  for (int i = 0; i < n_cells; i++)
    {
      block.lowest = MIN (block.lowest, costs[i] > 0 ? costs[i] : INFINITY);
      block.highest = MAX (block.highest, costs[i]);
    }
  for (int i = 0; i < n_cells; i++)
    {
      block.n_lowest += costs[i] == block.lowest;
      block.n_highest += costs[i] == block.highest;
    }
  return block;
}

static void
recount (GwGrid *grid)
{
  int n_cells = grid->width * grid->height;

  if (grid->cost_blocks == NULL)
    grid->cost_blocks = g_new0 (GwCostBlock, n_cells / BLOCK_SIZE + 1);

  grid->lowest_cost = INFINITY;
  grid->highest_cost = 0;
  for (int first = 0; first < n_cells; first += BLOCK_SIZE)
    {
      GwCostBlock *block = &grid->cost_blocks[first / BLOCK_SIZE];

      if (!block->is_current)
        *block = summarise (grid->costs + first, MIN (BLOCK_SIZE, n_cells - first));
      count_costs (grid, block->lowest, block->n_lowest, block->highest, block->n_highest);
    }
}

void
gw_grid_settle_costs (GwGrid *grid)
{
  if (grid->n_lowest > 0 && grid->n_highest > 0)
    return;

  if (grid->n_open == 0)
    grid->lowest_cost = grid->highest_cost = 1;
  else if (grid->n_lowest == grid->n_open)
    {
      grid->highest_cost = grid->lowest_cost;
      grid->n_highest = grid->n_open;
    }
  else
    recount (grid);
}

float
gw_grid_get_lowest_cost (GwGrid *grid)
{
  gw_grid_settle_costs (grid);
  return grid->lowest_cost;
}
