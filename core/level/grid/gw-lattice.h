/* A staggered map's coordinates zigzag, so the same step leads another way from each row. On the
 * lattice they run straight, as on an isometric map: x down to the right, and y down to the left.
 * A shape that is moved there stays the same shape. On other maps, a cell is its own place. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

GwGridLayout gw_level_get_layout (const GwLevel *level);
GwCell gw_level_cell_to_lattice (const GwLevel *level, GwCell cell);
GwCell gw_level_lattice_to_cell (const GwLevel *level, GwCell place);
/* With fractions: the middle of a cell is at its place plus a half. */
GwPoint gw_level_pixels_to_lattice (const GwLevel *level, GwPoint pixels);

/* Whether its row, or column, is one of those that are pushed along by half a cell. */
gboolean gw_level_is_cell_shifted (const GwLevel *level, GwCell cell);
/* Where `cell` comes to lie when the step from `from` to `to` carries it along. */
GwCell gw_level_carry_cell (const GwLevel *level, GwCell cell, GwCell from, GwCell to);
/* A place on a hexagonal map's lattice, turned clockwise by 60 degrees round 0, 0. */
GwCell gw_level_turn_hexagon (const GwLevel *level, GwCell place);

/* The GwCells of an unbroken line, both ends included. */
GArray *gw_level_list_line (const GwLevel *level, GwCell from, GwCell to);

G_END_DECLS
