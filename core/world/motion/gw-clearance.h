/* Keeping bodies out of blocked cells, closed sides and fences. To these a body is a square that
 * reaches as far as its radius, so the steps that its own cell allows tell all that it can touch.
 */

#pragma once

#include "level/gw-grid-private.h"
#include "world/gw-aspect.h"

G_BEGIN_DECLS

/* Whatever its radius, a body fits a gap of one cell. */
#define GW_MAX_CLEARANCE 0.45
#define GW_ANY_COST 0

/* In the grid's arrays, or -1. */
static inline int
gw_cell_get_index (const GwGrid *grid, GwCell cell)
{
  guint column = (guint) cell.x - (guint) grid->origin.x;
  guint row = (guint) cell.y - (guint) grid->origin.y;

  return column < (guint) grid->width && row < (guint) grid->height
             ? (int) (row * grid->width + column)
             : -1;
}

static inline gboolean
gw_grid_has_stale_steps (const GwGrid *grid)
{
  return G_UNLIKELY (grid->has_stale_steps);
}

/* A bit for each GwDirection in which the cell can be left; none outside the grid. */
static inline guint
gw_cell_get_steps (GwGrid *grid, GwCell cell)
{
  int index = gw_cell_get_index (grid, cell);

  if (gw_grid_has_stale_steps (grid))
    gw_grid_get_steps (grid);
  return index >= 0 ? grid->steps[index] : 0;
}

/* Most cells can be left in every direction, and so have nothing to keep clear of. */
static inline gboolean
gw_cell_is_in_the_open (GwGrid *grid, GwCell cell)
{
  return gw_cell_get_steps (grid, cell) == G_MAXUINT8;
}

/* 0 where it is blocked. */
static inline double
gw_cell_get_cost (const GwGrid *grid, GwCell cell)
{
  int index = gw_cell_get_index (grid, cell);

  if (index < 0)
    return 0;
  /* Where all ground costs the same, the steps tell it, and they are more likely in the cache. */
  if (grid->n_lowest == grid->n_open && !gw_grid_has_stale_steps (grid) && grid->steps[index] != 0)
    return grid->lowest_cost;
  return grid->costs[index];
}

/* Whether one step leads from the one to the other, or they are the same open cell. */
gboolean gw_cell_leads_to (GwGrid *grid, GwCell from, GwCell to);

/* Where it would stand clear, as near as can be to a place in an open cell. */
GwPoint gw_body_fit (const GwBody *body, GwPoint place);
/* Whether it can walk straight there with room to spare, all on ground of that cost. */
gboolean gw_body_has_straight_way (const GwBody *body, GwPoint target, double cost);
/* The nearest place where it would stand clear. FALSE if it is too deep in a wall. */
gboolean gw_body_find_way_out (const GwBody *body, GwPoint *place);

/* Moves it as far as it can go, along what is in the way. One in a blocked cell stays. */
void gw_body_shift (GwBody *body, GwPoint offset);
/* The same along a unit vector, but it also steps round corners. Returns how far it went. */
double gw_body_advance (GwBody *body, GwPoint direction, double distance);

G_END_DECLS
