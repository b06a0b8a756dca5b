/* The cost grid of a level. Cells have Tiled's coordinates, which are negative in
 * parts of an infinite map. */

#pragma once

#include <gridwit/types.h>

GW_BEGIN_DECLS

/* The limit of a grid's width times its height. */
#define GW_GRID_MAX_CELLS (8192 * 8192)

#define GW_GRID_MAX_LINKS 65536

/* How cells lie, as in Tiled. An isometric map is square. On the others every second row, or
 * column, is pushed along by half a cell: the odd ones or the even ones. */
typedef enum
{
  GW_GRID_LAYOUT_SQUARE = 0,
  GW_GRID_LAYOUT_STAGGERED = 1 << 0,
  GW_GRID_LAYOUT_HEXAGONAL = 1 << 1,
  GW_GRID_LAYOUT_COLUMNS = 1 << 2, /* these two go with either of those */
  GW_GRID_LAYOUT_EVEN = 1 << 3,
} GwGridLayout;

/* On all but an orthogonal map, north is up and to the right. */
typedef enum
{
  GW_SIDE_NORTH = 1 << 0,
  GW_SIDE_EAST = 1 << 1,
  GW_SIDE_SOUTH = 1 << 2,
  GW_SIDE_WEST = 1 << 3,
  /* Only hexagons have these: towards the next cell of the row, or column, and the one before. */
  GW_SIDE_NEXT = 1 << 4,
  GW_SIDE_PREVIOUS = 1 << 5,
  GW_SIDE_ALL = 63,
} GwSides;

typedef struct
{
  float cost;          /* positive, or 0 where the cell is blocked */
  uint8_t entry_sides; /* GwSides by which it can be entered */
  uint8_t exit_sides;  /* and left */
  bool blocks_sight;
} GwGridCell;

/* An open grid where every cell costs 1. Its paths come from the context's pathfinder. */
GwGrid *gw_grid_new (GwContext *context, int width, int height);
GwGrid *gw_grid_new_with_layout (GwContext *context, int width, int height, GwGridLayout layout);
GwGrid *gw_grid_load (GwContext *context, const char *level_path, GwError **error);
/* The same for one kind of mover, as the walkability rules name it. */
GwGrid *gw_grid_load_for_mover (GwContext *context,
                                const char *level_path,
                                const char *mover,
                                GwError **error);
void gw_grid_free (GwGrid *grid);

/* Its top left cell: 0,0 unless the map is infinite. */
void gw_grid_get_origin (const GwGrid *grid, GwCell *origin);
int gw_grid_get_width (const GwGrid *grid);
int gw_grid_get_height (const GwGrid *grid);
GwGridLayout gw_grid_get_layout (const GwGrid *grid);
/* A cell outside the grid is blocked, and blocks sight. */
void gw_grid_get_cell (const GwGrid *grid, int x, int y, GwGridCell *cell);
void gw_grid_set_cell (GwGrid *grid, int x, int y, const GwGridCell *cell);
bool gw_grid_is_open (const GwGrid *grid, int x, int y);
/* Whether the straight line crosses no cell that blocks sight, its two end cells aside. The answer
 * is the same both ways, and sight does not slip between two cells that touch at a corner.
 * Always false on a staggered or hexagonal map. */
bool gw_grid_has_line_of_sight (const GwGrid *grid, const GwPoint *from, const GwPoint *to);

/* A one-way step between any two cells of the grid, such as a teleporter. It replaces any from the
 * one to the other. `cost` is that of the whole step, and may be 0; INFINITY removes the link. It
 * can be taken while the body fits both ends. False, with nothing done, for a negative cost, for
 * ends that are the same or outside the grid, and past the limit. */
bool gw_grid_set_link (GwGrid *grid, const GwCell *from, const GwCell *to, double cost);
/* INFINITY where there is none. */
double gw_grid_get_link_cost (const GwGrid *grid, const GwCell *from, const GwCell *to);

GW_END_DECLS
