#include "gw-oracle.h"

#include <math.h>

GwOracle *
gw_oracle_new (int width, int height, GwGridLayout layout)
{
  GwOracle *self = g_new (GwOracle, 1);
  int n_cells = width * height;

  *self = (GwOracle){ width, height, layout, g_new (GwGridCell, n_cells) };
  self->links = g_array_new (FALSE, FALSE, sizeof (GwOracleLink));
  self->edges = g_array_new (FALSE, FALSE, sizeof (GwOracleLink));
  self->fits = g_new (gboolean, n_cells);
  self->first_edges = g_new (guint, n_cells + 1);
  for (int i = 0; i < n_cells; i++)
    self->cells[i] = (GwGridCell){ 1, GW_SIDE_ALL, GW_SIDE_ALL };
  return self;
}

void
gw_oracle_free (GwOracle *self)
{
  g_array_unref (self->links);
  g_array_unref (self->edges);
  g_free (self->cells);
  g_free (self->fits);
  g_free (self->first_edges);
  g_free (self);
}

int
gw_oracle_index (const GwOracle *self, GwCell cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < self->width && cell.y < self->height
             ? cell.y * self->width + cell.x
             : -1;
}

GwCell
gw_oracle_cell (const GwOracle *self, int index)
{
  return (GwCell){ index % self->width, index / self->width };
}

static gboolean
is_same (GwCell a, GwCell b)
{
  return a.x == b.x && a.y == b.y;
}

void
gw_oracle_set_link (GwOracle *self, GwCell from, GwCell to, double cost)
{
  for (guint i = self->links->len; i-- > 0;)
    if (is_same (g_array_index (self->links, GwOracleLink, i).from, from) &&
        is_same (g_array_index (self->links, GwOracleLink, i).to, to))
      g_array_remove_index (self->links, i);
  if (isfinite (cost) && !is_same (from, to))
    g_array_append_vals (self->links, &(GwOracleLink){ from, to, cost }, 1);
}

GwGrid *
gw_oracle_make_grid (const GwOracle *self, GwContext *context)
{
  GwGrid *grid = gw_grid_new_with_layout (context, self->width, self->height, self->layout);

  for (int i = 0; i < self->width * self->height; i++)
    gw_grid_set_cell (grid, i % self->width, i / self->width, &self->cells[i]);
  for (guint i = self->links->len; i-- > 0;)
    {
      const GwOracleLink *link = &g_array_index (self->links, GwOracleLink, i);

      gw_grid_set_link (grid, &link->from, &link->to, link->cost);
    }
  return grid;
}

static gboolean
is_hexagonal (const GwOracle *self)
{
  return (self->layout & GW_GRID_LAYOUT_HEXAGONAL) != 0;
}

static gboolean
has_columns (const GwOracle *self)
{
  return (self->layout & GW_GRID_LAYOUT_COLUMNS) != 0;
}

static int
get_push (const GwOracle *self, int line)
{
  return (line & 1) != ((self->layout & GW_GRID_LAYOUT_EVEN) != 0);
}

/* Where a cell lies on the screen, in half cells. */
static GwCell
to_halves (const GwOracle *self, GwCell cell)
{
  return has_columns (self) ? (GwCell){ cell.x, 2 * cell.y + get_push (self, cell.x) }
                            : (GwCell){ 2 * cell.x + get_push (self, cell.y), cell.y };
}

/* So many cells east and south. Off a square grid, east is down to the right. */
static GwCell
move (const GwOracle *self, GwCell cell, int east, int south)
{
  GwCell halves = to_halves (self, cell);
  int x = halves.x + east - south, y = halves.y + east + south;

  if (self->layout == GW_GRID_LAYOUT_SQUARE)
    return (GwCell){ cell.x + east, cell.y + south };
  return has_columns (self) ? (GwCell){ x, (y - get_push (self, x)) / 2 }
                            : (GwCell){ (x - get_push (self, y)) / 2, y };
}

GwPoint
gw_oracle_get_centre (const GwOracle *self, GwCell cell)
{
  GwCell halves = to_halves (self, cell);
  double along = is_hexagonal (self) ? 0.5 : sqrt (0.5);
  double apart = is_hexagonal (self) ? sqrt (0.75) : sqrt (0.5);

  if (self->layout == GW_GRID_LAYOUT_SQUARE)
    return (GwPoint){ cell.x, cell.y };
  return has_columns (self) ? (GwPoint){ halves.x * apart, halves.y * along }
                            : (GwPoint){ halves.x * along, halves.y * apart };
}

static double
get_distance (const GwOracle *self, GwCell cell, GwPoint point)
{
  GwPoint centre = gw_oracle_get_centre (self, cell);

  return hypot (centre.x - point.x, centre.y - point.y);
}

GwCell
gw_oracle_approach (const GwOracle *self, GwCell cell, GwPoint point)
{
  GwCell best = cell;

  for (int i = 0; i < 9; i++)
    {
      GwCell next = move (self, cell, i % 3 - 1, i / 3 - 1);

      if (get_distance (self, next, point) < get_distance (self, best, point) - 1e-9)
        best = next;
    }
  return best;
}

double
gw_oracle_measure (const GwOracle *self, GwCell a, GwCell b)
{
  int x = ABS (to_halves (self, a).x - to_halves (self, b).x);
  int y = ABS (to_halves (self, a).y - to_halves (self, b).y);

  if (is_hexagonal (self))
    return MAX (has_columns (self) ? x : y, (x + y) >> 1);
  if (self->layout == GW_GRID_LAYOUT_SQUARE)
    return sqrt ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
  return sqrt ((x * x + y * y) / 2.0);
}

static GwGridCell
get_cell (const GwOracle *self, GwCell cell)
{
  int index = gw_oracle_index (self, cell);

  /* A blocked cell's sides do not count. */
  return index >= 0 && self->cells[index].cost > 0 ? self->cells[index]
                                                   : (GwGridCell){ 0, GW_SIDE_ALL, GW_SIDE_ALL };
}

/* 0 for a step across a corner. */
static guint
get_side (const GwOracle *self, int east, int south)
{
  if (east == 0)
    return south < 0 ? GW_SIDE_NORTH : GW_SIDE_SOUTH;
  if (south == 0)
    return east < 0 ? GW_SIDE_WEST : GW_SIDE_EAST;
  if (is_hexagonal (self) && (east == south) == has_columns (self))
    return east < 0 ? GW_SIDE_PREVIOUS : GW_SIDE_NEXT;
  return 0;
}

static gboolean
has_open_sides (const GwOracle *self, GwCell from, int east, int south)
{
  return get_cell (self, from).exit_sides & get_side (self, east, south) &&
         get_cell (self, move (self, from, east, south)).entry_sides &
             get_side (self, -east, -south);
}

static gboolean
can_go_round (const GwOracle *self, GwCell from, GwCell first, GwCell second)
{
  GwCell middle = move (self, from, first.x, first.y);

  return (self->corners == GW_CORNERS_SQUEEZE || get_cell (self, middle).cost > 0) &&
         has_open_sides (self, from, first.x, first.y) &&
         has_open_sides (self, middle, second.x, second.y);
}

/* Of one cell of the body. */
static gboolean
can_step (const GwOracle *self, GwCell from, int east, int south)
{
  GwCell across = { east, 0 }, down = { 0, south };

  if (get_cell (self, from).cost == 0 || get_cell (self, move (self, from, east, south)).cost == 0)
    return FALSE;
  if (get_side (self, east, south) != 0)
    return has_open_sides (self, from, east, south);
  if (is_hexagonal (self) || self->moves == 4)
    return FALSE;
  return can_go_round (self, from, across, down) + can_go_round (self, from, down, across) >=
         (self->corners == GW_CORNERS_AVOID ? 2 : 1);
}

static gboolean
covers (const GwOracle *self, int east, int south)
{
  int least = -(self->size - 1) / 2, most = self->size / 2;
  int third = has_columns (self) ? east - south : east + south;

  return east >= least && east <= most && south >= least && south <= most &&
         (!is_hexagonal (self) || (third >= least && third <= most));
}

static gboolean
work_out_fit (const GwOracle *self, GwCell cell)
{
  for (int south = -self->size / 2; south <= self->size / 2; south++)
    for (int east = -self->size / 2; east <= self->size / 2; east++)
      {
        GwCell part = move (self, cell, east, south);

        if (!covers (self, east, south))
          continue;
        if (get_cell (self, part).cost == 0)
          return FALSE;
        for (int i = 0; i < 9 && self->size > 1; i++)
          if (i != 4 && get_side (self, i % 3 - 1, i / 3 - 1) != 0 &&
              covers (self, east + i % 3 - 1, south + i / 3 - 1) &&
              !has_open_sides (self, part, i % 3 - 1, i / 3 - 1))
            return FALSE;
      }
  return TRUE;
}

gboolean
gw_oracle_fits (const GwOracle *self, GwCell cell)
{
  int index = gw_oracle_index (self, cell);

  return index >= 0 && self->fits[index];
}

static void
add_step (GwOracle *self, GwCell from, int east, int south)
{
  GwCell to = move (self, from, east, south);
  double length = get_side (self, east, south) != 0 ? 1 : sqrt (2);
  double cost = ((double) get_cell (self, from).cost + get_cell (self, to).cost) / 2;

  if (!gw_oracle_fits (self, to))
    return;
  for (int y = -self->size / 2; y <= self->size / 2; y++)
    for (int x = -self->size / 2; x <= self->size / 2; x++)
      if (covers (self, x, y) && !can_step (self, move (self, from, x, y), east, south))
        return;
  g_array_append_vals (self->edges, &(GwOracleLink){ from, to, length * cost }, 1);
}

void
gw_oracle_survey (GwOracle *self)
{
  int n_cells = self->width * self->height;

  for (int i = 0; i < n_cells; i++)
    self->fits[i] = work_out_fit (self, gw_oracle_cell (self, i));

  g_array_set_size (self->edges, 0);
  for (int i = 0; i < n_cells; i++)
    {
      GwCell from = gw_oracle_cell (self, i);

      self->first_edges[i] = self->edges->len;
      for (int j = 0; j < 9 && self->fits[i]; j++)
        if (j != 4)
          add_step (self, from, j % 3 - 1, j / 3 - 1);
      for (guint j = 0; j < self->links->len && self->fits[i]; j++)
        {
          const GwOracleLink *link = &g_array_index (self->links, GwOracleLink, j);

          if (is_same (link->from, from) && gw_oracle_fits (self, link->to))
            g_array_append_vals (self->edges, link, 1);
        }
    }
  self->first_edges[n_cells] = self->edges->len;
}

double
gw_oracle_get_edge (const GwOracle *self, GwCell from, GwCell to)
{
  int index = gw_oracle_index (self, from);
  double least = INFINITY;

  g_assert_cmpint (index, >=, 0);
  for (guint i = self->first_edges[index]; i < self->first_edges[index + 1]; i++)
    if (is_same (g_array_index (self->edges, GwOracleLink, i).to, to))
      least = fmin (least, g_array_index (self->edges, GwOracleLink, i).cost);
  return least;
}

static int
take_cheapest (GArray *open, const double *costs)
{
  const int *cells = (const int *) open->data;
  guint best = 0;
  int cell;

  for (guint i = 1; i < open->len; i++)
    if (costs[cells[i]] < costs[cells[best]])
      best = i;
  cell = cells[best];
  g_array_remove_index_fast (open, best);
  return cell;
}

static void
offer (GArray *open, double *costs, int cell, double cost)
{
  if (isinf (costs[cell]))
    g_array_append_val (open, cell);
  costs[cell] = fmin (costs[cell], cost);
}

double *
gw_oracle_spread (const GwOracle *self, const GwCell *sources, int n_sources, bool towards)
{
  int n_cells = self->width * self->height;
  const GwOracleLink *edges = (const GwOracleLink *) self->edges->data;
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (int));
  /* For each cell, a chain of the edges to follow from it, counted from 1. */
  g_autofree guint *heads = g_new0 (guint, n_cells);
  g_autofree guint *tails = g_new0 (guint, self->edges->len + 1);
  double *costs = g_new0 (double, n_cells);

  for (guint i = 0; i < self->edges->len; i++)
    {
      int cell = gw_oracle_index (self, towards ? edges[i].to : edges[i].from);

      tails[i + 1] = heads[cell];
      heads[cell] = i + 1;
    }
  for (int i = 0; i < n_cells; i++)
    costs[i] = INFINITY;
  for (int i = 0; i < n_sources; i++)
    if (gw_oracle_fits (self, sources[i]))
      offer (open, costs, gw_oracle_index (self, sources[i]), 0);

  while (open->len > 0)
    {
      int cell = take_cheapest (open, costs);

      for (guint i = heads[cell]; i != 0; i = tails[i])
        offer (open, costs, gw_oracle_index (self, towards ? edges[i - 1].from : edges[i - 1].to),
               costs[cell] + edges[i - 1].cost);
    }
  return costs;
}
