/* Neighbours, sides and distances in each layout of cells. */

#pragma once

#include <gridwit/pathfinder.h>

G_BEGIN_DECLS

#define GW_SQUARE_SIDES (GW_SIDE_NORTH | GW_SIDE_EAST | GW_SIDE_SOUTH | GW_SIDE_WEST)

static inline GwDirection
gw_direction_reverse (GwDirection direction)
{
  return direction ^ 4;
}

/* Whether it is an odd row, or column, of a layout where that matters. */
static inline int
gw_layout_get_parity (GwGridLayout layout, GwCell cell)
{
  return ((layout & GW_GRID_LAYOUT_COLUMNS) ? cell.x : cell.y) & (layout != GW_GRID_LAYOUT_SQUARE);
}

/* To the lattice, and back. */
GwCell gw_layout_get_place (GwGridLayout layout, GwCell cell);
GwCell gw_layout_get_cell (GwGridLayout layout, GwCell place);
GwCell gw_layout_get_neighbour (GwGridLayout layout, GwCell cell, GwDirection direction);
/* The layout of the same cells when they count from `origin`. */
GwGridLayout gw_layout_move_origin (GwGridLayout layout, GwCell origin);

/* A bit for each GwDirection that crosses a side. */
guint gw_layout_get_side_directions (GwGridLayout layout);
/* The side by which that direction leaves a cell; 0 where it crosses a corner. */
GwSides gw_layout_get_side (GwGridLayout layout, GwDirection direction);

/* The square of the distance between centres on the lattice; on hexagons, of the number of steps.
 * It stops growing at 2^30 cells along an axis. */
gint64 gw_layout_measure (GwGridLayout layout, GwCell a, GwCell b);

/* Whether a body of that size covers the place at that offset on the lattice from its own. No
 * offset is below -(size - 1) / 2 or above size / 2. */
gboolean gw_layout_body_covers (GwGridLayout layout, int size, GwCell offset);

G_END_DECLS
