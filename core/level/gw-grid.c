/* The cells of a grid, and the steps that they allow. */

#include "level/gw-grid-private.h"

#include <math.h>

static const GwCell offsets[GW_N_DIRECTIONS] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

const GwCell *
gw_direction_get_offsets (void)
{
  return offsets;
}

GwGrid *
gw_grid_new (GwContext *context, int width, int height)
{
  g_return_val_if_fail (width > 0 && height > 0, NULL);
  g_return_val_if_fail ((gint64) width * height <= GW_GRID_MAX_CELLS, NULL);

  GwGrid *grid = g_new0 (GwGrid, 1);
  guint n_cells = width * height;

  grid->context = context;
  grid->width = width;
  grid->height = height;
  grid->costs = g_new (float, n_cells);
  grid->closed_sides = g_new0 (guint8, n_cells);
  grid->blocks_sight = g_new0 (bool, n_cells);
  grid->changed = g_array_new (FALSE, FALSE, sizeof (GwCell));
  grid->all_changed = TRUE;
  grid->n_open = grid->n_lowest = n_cells;
  grid->lowest_cost = 1;
  for (guint i = 0; i < n_cells; i++)
    grid->costs[i] = 1;
  return grid;
}

void
gw_grid_free (GwGrid *grid)
{
  if (grid == NULL)
    return;

  if (grid->pathfinder != NULL)
    grid->pathfinder->free (grid->searcher);
  g_clear_pointer (&grid->source, gw_walkability_free);
  g_clear_pointer (&grid->originals, g_tree_unref);
  g_free (grid->costs);
  g_free (grid->closed_sides);
  g_free (grid->blocks_sight);
  g_free (grid->steps);
  g_array_unref (grid->changed);
  g_clear_pointer (&grid->edits, g_array_unref);
  g_free (grid);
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

const float *
gw_grid_get_costs (const GwGrid *grid)
{
  return grid->costs;
}

/* Of one of the level's cells in the arrays, or -1. */
static inline int
find_index (const GwGrid *grid, int x, int y)
{
  guint column = (guint) x - (guint) grid->origin.x, row = (guint) y - (guint) grid->origin.y;

  return column < (guint) grid->width && row < (guint) grid->height
             ? (int) (row * grid->width + column)
             : -1;
}

bool
gw_grid_is_open (const GwGrid *grid, int x, int y)
{
  int index = find_index (grid, x, y);

  if (index < 0)
    return false;
  /* The steps are smaller than the costs, and so more likely in the cache. */
  if (!grid->all_changed && grid->changed->len == 0 && grid->steps[index] != 0)
    return true;
  return grid->costs[index] > 0;
}

void
gw_grid_get_cell (const GwGrid *grid, int x, int y, GwGridCell *cell)
{
  int index = find_index (grid, x, y);

  if (index < 0)
    {
      *cell = (GwGridCell){ .blocks_sight = true };
      return;
    }

  guint8 open_sides = ~grid->closed_sides[index];

  *cell = (GwGridCell){ grid->costs[index], open_sides & GW_SIDE_ALL, open_sides >> 4,
                        grid->blocks_sight[index] };
}

static void
count_cost (GwGrid *grid, float cost)
{
  if (cost < grid->lowest_cost)
    {
      grid->lowest_cost = cost;
      grid->n_lowest = 0;
    }
  grid->n_lowest += cost == grid->lowest_cost;
}

static void
replace_cell (GwGrid *grid, int index, float cost, guint8 closed_sides)
{
  if (grid->costs[index] > 0)
    {
      grid->n_open--;
      grid->n_fenced -= grid->closed_sides[index] != 0;
      grid->n_lowest -= grid->costs[index] == grid->lowest_cost;
    }

  grid->costs[index] = cost;
  grid->closed_sides[index] = closed_sides;

  if (cost > 0)
    {
      grid->n_open++;
      grid->n_fenced += closed_sides != 0;
      count_cost (grid, cost);
    }
}

static void
note_changed_steps (GwGrid *grid, GwCell cell)
{
  /* Each change has nine cells worked out again, so past this a full pass is no slower. */
  if (grid->changed->len > (guint) (grid->width * grid->height) / 9)
    grid->all_changed = TRUE;
  if (!grid->all_changed)
    g_array_append_val (grid->changed, cell);
}

void
gw_grid_set_cell (GwGrid *grid, int x, int y, const GwGridCell *cell)
{
  int index = find_index (grid, x, y);

  if (index < 0)
    return;

  float cost = cell->cost > 0 && isfinite (cell->cost) ? cell->cost : 0;
  guint8 closed_sides = ~((cell->entry_sides & GW_SIDE_ALL) | cell->exit_sides << 4);

  if (closed_sides != grid->closed_sides[index] || (cost > 0) != (grid->costs[index] > 0))
    note_changed_steps (grid, (GwCell){ x - grid->origin.x, y - grid->origin.y });
  else if (cost == grid->costs[index] && cell->blocks_sight == grid->blocks_sight[index])
    return;

  if (grid->edits != NULL &&
      (cost != grid->costs[index] || closed_sides != grid->closed_sides[index]))
    g_array_append_vals (grid->edits, &(GwCell){ x, y }, 1);
  gw_grid_note_change (grid, x, y);
  replace_cell (grid, index, cost, closed_sides);
  grid->blocks_sight[index] = cell->blocks_sight;
  grid->revision++;
}

float
gw_grid_get_lowest_cost (GwGrid *grid)
{
  if (grid->n_open == 0)
    return 1;

  if (grid->n_lowest == 0)
    {
      grid->lowest_cost = INFINITY;
      for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->costs[i] > 0)
          count_cost (grid, grid->costs[i]);
    }
  return grid->lowest_cost;
}

gboolean
gw_grid_is_uniform (GwGrid *grid)
{
  gw_grid_get_lowest_cost (grid);
  return grid->n_fenced == 0 && grid->n_lowest == grid->n_open;
}

/* From here on, cells count from the origin. */
static inline gboolean
is_open (const GwGrid *grid, int x, int y)
{
  return x >= 0 && y >= 0 && x < grid->width && y < grid->height &&
         grid->costs[y * grid->width + x] > 0;
}

/* A straight step from an open cell. */
static inline gboolean
can_cross (const GwGrid *grid, int x, int y, GwDirection direction)
{
  int to_x = x + offsets[direction].x, to_y = y + offsets[direction].y;
  guint exit_side = 1 << (direction / 2), entry_side = 1 << ((direction / 2 + 2) % 4);

  return is_open (grid, to_x, to_y) &&
         !(grid->closed_sides[y * grid->width + x] >> 4 & exit_side) &&
         !(grid->closed_sides[to_y * grid->width + to_x] & entry_side);
}

static guint8
find_steps (const GwGrid *grid, int x, int y)
{
  guint steps = 0;

  if (!is_open (grid, x, y))
    return 0;

  for (GwDirection straight = 0; straight < GW_N_DIRECTIONS; straight += 2)
    steps |= can_cross (grid, x, y, straight) << straight;

  for (GwDirection left = 0; left < GW_N_DIRECTIONS; left += 2)
    {
      GwDirection right = (left + 2) % GW_N_DIRECTIONS;

      if ((steps >> left & steps >> right & 1) &&
          can_cross (grid, x + offsets[left].x, y + offsets[left].y, right) &&
          can_cross (grid, x + offsets[right].x, y + offsets[right].y, left))
        steps |= 1 << (left + 1);
    }
  return steps;
}

static void
update_steps (GwGrid *grid, int left, int top, int right, int bottom)
{
  for (int y = MAX (top, 0); y <= MIN (bottom, grid->height - 1); y++)
    for (int x = MAX (left, 0); x <= MIN (right, grid->width - 1); x++)
      grid->steps[y * grid->width + x] = find_steps (grid, x, y);
}

const guint8 *
gw_grid_get_steps (GwGrid *grid)
{
  if (grid->steps == NULL)
    grid->steps = g_new (guint8, grid->width * grid->height);

  if (grid->all_changed)
    update_steps (grid, 0, 0, grid->width, grid->height);
  else
    for (guint i = 0; i < grid->changed->len; i++)
      {
        GwCell cell = g_array_index (grid->changed, GwCell, i);

        update_steps (grid, cell.x - 1, cell.y - 1, cell.x + 1, cell.y + 1);
      }

  grid->all_changed = FALSE;
  g_array_set_size (grid->changed, 0);
  return grid->steps;
}
