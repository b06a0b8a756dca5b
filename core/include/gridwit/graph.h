/* The steps that one kind of body can take on a grid. Paths and fields are found on a graph.
 *
 * While no thread changes a grid, any number may ask it and its graphs, each with paths and fields
 * of its own. */

#pragma once

#include <gridwit/grid.h>

GW_BEGIN_DECLS

#define GW_MAX_BODY_SIZE 16

/* When a diagonal step may pass the two cells beside it. It never passes through a fence. */
typedef enum
{
  GW_CORNERS_AVOID,   /* both ways round, by two straight steps, must be open */
  GW_CORNERS_CUT,     /* one of them must be */
  GW_CORNERS_SQUEEZE, /* one must be, or be barred only by its middle cell being blocked */
} GwCorners;

/* The grid owns it, and it follows the grid's changes. `moves` is 4 or 8; a hexagonal grid always
 * has 6, and no corners.
 *
 * The body is `size` cells across. It stands on its middle cell, or if `size` is even, the one
 * north and west of the middle, and pays that cell's cost. It fits where all its cells are open
 * with no closed side between two of them, and can take a step between two such places if each of
 * its cells could. On hexagons it is as round as can be: 1, 3, 7, 12 cells and so on. */
GwGraph *gw_grid_get_graph (GwGrid *grid, int moves, GwCorners corners, int size);
GwGrid *gw_graph_get_grid (const GwGraph *graph);

bool gw_graph_fits (GwGraph *graph, int x, int y);
/* Whether there is a path, known without a search. */
bool gw_graph_reaches (GwGraph *graph, const GwCell *from, const GwCell *to);
/* Builds now the tables that make searches fastest; otherwise they are built bit by bit, as
 * searches call for them. They never change an answer. Fails when no pathfinder is loaded. */
bool gw_graph_prepare (GwGraph *graph, GwError **error);

GW_END_DECLS
