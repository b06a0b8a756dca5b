/* A grid as the bodies of one size walk it. A body's cell is the one that its graph has it stand
 * on; an even size puts its position half a cell to the south and east of that cell's centre. */

#pragma once

#include <math.h>

#include "level/grid/gw-grid-private.h"

G_BEGIN_DECLS

/* For what every tick asks of every walker. */
#define GW_HOT static inline __attribute__ ((always_inline))

typedef struct
{
  GwGrid *grid;
  int size;
  double offset;      /* 0 or 0.5 */
  GwGraph *graph;     /* for paths */
  GwGraph *clearance; /* eight moves that cut no corner; NULL for size 1, where the grid has them */
} GwGround;

/* Free it with g_free(). */
GwGround *gw_ground_new (GwGrid *grid, int moves, GwCorners corners, int size);

static inline gboolean
gw_cell_equal (GwCell a, GwCell b)
{
  return a.x == b.x && a.y == b.y;
}

GW_HOT gint32
gw_coordinate_get_cell (double number)
{
  gint32 whole;

  if (G_LIKELY (number >= 0 && number < GW_GRID_MAX_CELLS))
    return (gint32) number;
  if (!(fabs (number) < GW_GRID_MAX_CELLS))
    return -GW_GRID_MAX_CELLS;
  whole = (gint32) number;
  return whole - (whole > number);
}

/* A point far outside any grid, or not a number, gives a cell outside it. */
GW_HOT GwCell
gw_point_get_cell (GwPoint point)
{
  return (GwCell){ gw_coordinate_get_cell (point.x), gw_coordinate_get_cell (point.y) };
}

static inline GwPoint
gw_cell_get_centre (GwCell cell)
{
  return (GwPoint){ cell.x + 0.5, cell.y + 0.5 };
}

/* These two go between a body's position and its cell. */
GW_HOT GwCell
gw_ground_get_cell (const GwGround *ground, GwPoint position)
{
  return gw_point_get_cell ((GwPoint){ position.x - ground->offset, position.y - ground->offset });
}

static inline GwPoint
gw_ground_get_centre (const GwGround *ground, GwCell cell)
{
  return (GwPoint){ cell.x + 0.5 + ground->offset, cell.y + 0.5 + ground->offset };
}

/* In the grid's arrays, or -1. */
static inline int
gw_cell_get_index (const GwGrid *grid, GwCell cell)
{
  return gw_grid_find_index (grid, cell.x, cell.y);
}

static inline gboolean
gw_grid_has_links (const GwGrid *grid)
{
  return grid->links->len > 0;
}

static inline gboolean
gw_grid_has_stale_steps (const GwGrid *grid)
{
  return G_UNLIKELY (grid->has_stale_steps);
}

/* For each cell, a bit for each GwDirection in which it can be left without touching anything. */
GW_HOT const guint8 *
gw_ground_list_steps (const GwGround *ground)
{
  if (G_UNLIKELY (ground->clearance != NULL))
    return gw_graph_get_view (ground->clearance)->steps;
  return gw_grid_has_stale_steps (ground->grid) ? gw_grid_get_steps (ground->grid)
                                                : ground->grid->steps;
}

/* None outside the grid. */
GW_HOT guint
gw_ground_get_steps (const GwGround *ground, GwCell cell)
{
  int index = gw_cell_get_index (ground->grid, cell);

  return index >= 0 ? gw_ground_list_steps (ground)[index] : 0;
}

/* Most cells can be left in every direction, and so have nothing to keep clear of. */
GW_HOT gboolean
gw_ground_is_clear_round (const GwGround *ground, GwCell cell)
{
  return gw_ground_get_steps (ground, cell) == G_MAXUINT8;
}

/* 0 where the body does not fit. */
static inline double
gw_ground_get_cost (const GwGround *ground, GwCell cell)
{
  const GwGrid *grid = ground->grid;
  int index = gw_cell_get_index (grid, cell);

  if (index < 0)
    return 0;
  if (G_UNLIKELY (ground->clearance != NULL))
    return gw_graph_get_view (ground->clearance)->costs[index];
  /* Where all ground costs the same, the steps tell it, and they are more likely in the cache. */
  if (grid->n_lowest == grid->n_open && !gw_grid_has_stale_steps (grid) && grid->steps[index] != 0)
    return grid->lowest_cost;
  return grid->costs[index];
}

/* Whether steps hold the one by `x` and `y`, which are -1, 0 or 1. Going nowhere is always allowed.
 */
static inline gboolean
gw_steps_allow (guint steps, int x, int y)
{
  static const guint8 bits[3][3] = {
    { 1 << 7, 1 << 0, 1 << 1 },
    { 1 << 6, 0, 1 << 2 },
    { 1 << 5, 1 << 4, 1 << 3 },
  };

  return (~steps & bits[y + 1][x + 1]) == 0;
}

/* Whether a step that touches nothing leads from the one to the other, or they are the same cell
 * and the body fits it. */
gboolean gw_ground_leads_to (const GwGround *ground, GwCell from, GwCell to);
/* Whether a step does so on its graph. Both cells differ. */
gboolean gw_ground_has_step (const GwGround *ground, GwCell from, GwCell to);
/* Whether that step is one that only the corner rule allows. */
gboolean gw_ground_cuts_corner (const GwGround *ground, GwCell from, GwCell to);

G_END_DECLS
