/* A graph's view, with what every walk over its cells needs to know besides. */

#pragma once

#include <gridwit/pathfinder.h>

G_BEGIN_DECLS

/* For the inner loops, which are compiled once for each value of their constant arguments. */
#define GW_SPECIALISED static inline __attribute__ ((always_inline))

typedef enum
{
  GW_FORWARDS,
  GW_BACKWARDS, /* against the steps and links */
} GwHeading;

/* The least box round some cells: their x and y on the lattice, and the third axis of hexagons. */
typedef struct
{
  int low[3];
  int high[3];
} GwBox;

#define GW_EMPTY_BOX ((GwBox){ { G_MAXINT, G_MAXINT, G_MAXINT }, { G_MININT, G_MININT, G_MININT } })

typedef struct
{
  GwGraph *graph;
  const GwGraphView *view;
  guint32 n_cells;
  float typical_cost; /* a low one that much of the ground has; it only tunes the speed */

  guint64 row_factor; /* to divide by the width */
  int row_shift;
  int third_axis; /* is x plus this times y */

  /* For each of the view's moves, its direction; and by parity and a cell's steps, how far along
   * the indexes it leads, or 0 if it is closed. The strides go twice round, so that any run of
   * moves lies in one piece. */
  GwDirection directions[GW_N_DIRECTIONS];
  int strides[2][G_MAXUINT8 + 1][2 * GW_N_DIRECTIONS];

  /* By GwHeading, sorted by `from`. Those that lead backwards have their ends swapped. */
  GwLink *links[2];
  gsize n_links;
  GwBox link_starts[2];
  double lowest_link_cost;
  guint8 *link_ends; /* a bit for each cell */
} GwTerrain;

void gw_terrain_init (GwTerrain *terrain, GwGraph *graph);
void gw_terrain_clear (GwTerrain *terrain);
/* Before any use, and after each change of the graph. */
void gw_terrain_update (GwTerrain *terrain);

/* Zeroed memory of `size` bytes a cell, aligned to cache lines. Its pages are touched only as they
 * are used. Free `block`. */
gpointer gw_terrain_allocate (const GwTerrain *terrain, gsize size, gpointer *block);

void gw_terrain_extend_box (const GwTerrain *terrain, GwBox *box, guint32 cell);
guint gw_terrain_find_steps_into (const GwTerrain *terrain, guint32 cell);
const GwLink *
gw_terrain_find_links (const GwTerrain *terrain, guint32 cell, GwHeading heading, gsize *n_links);

static inline GwCell
gw_terrain_get_cell (const GwTerrain *terrain, guint32 index)
{
  int y = (int) (index * terrain->row_factor >> terrain->row_shift);

  return (GwCell){ (int) index - y * terrain->view->width, y };
}

/* On the lattice. */
static inline GwCell
gw_terrain_get_place (const GwTerrain *terrain, guint32 index)
{
  GwCell cell = gw_terrain_get_cell (terrain, index), place;

  if (terrain->view->layout == GW_GRID_LAYOUT_SQUARE)
    return cell;
  gw_grid_layout_to_lattice (terrain->view->layout, &cell, &place);
  return place;
}

static inline int
gw_terrain_get_parity (const GwTerrain *terrain, guint32 index)
{
  if (terrain->view->layout == GW_GRID_LAYOUT_SQUARE)
    return 0;

  GwCell cell = gw_terrain_get_cell (terrain, index);

  return (terrain->view->layout & GW_GRID_LAYOUT_COLUMNS ? cell.x : cell.y) & 1;
}

/* A bit for each direction in which lies a cell that this one leads to, or is reached from. */
static inline guint
gw_terrain_get_steps (const GwTerrain *terrain, guint32 cell, GwHeading heading)
{
  if (heading == GW_BACKWARDS && terrain->view->has_closed_sides)
    return gw_terrain_find_steps_into (terrain, cell);
  return terrain->view->steps[cell] & terrain->view->directions;
}

/* One for each move. A closed step leads to the cell itself, so a loop over them needs no test. */
static inline const int *
gw_terrain_get_strides (const GwTerrain *terrain, guint32 cell, guint steps)
{
  return terrain->strides[gw_terrain_get_parity (terrain, cell)][steps];
}

static inline const GwLink *
gw_terrain_get_links (const GwTerrain *terrain, guint32 cell, GwHeading heading, gsize *n_links)
{
  *n_links = 0;
  if (terrain->n_links == 0 || !(terrain->link_ends[cell / 8] >> cell % 8 & 1))
    return NULL;
  return gw_terrain_find_links (terrain, cell, heading, n_links);
}

/* Asks the processor for the cell's entry in an array, and those above and below, which may lie
 * outside it. */
GW_SPECIALISED void
gw_terrain_fetch_column (const GwTerrain *terrain, gconstpointer array, gsize size, guint32 cell)
{
  guintptr address = (guintptr) array + cell * size, row = terrain->view->width * size;

  __builtin_prefetch ((gconstpointer) (address - row));
  __builtin_prefetch ((gconstpointer) address);
  __builtin_prefetch ((gconstpointer) (address + row));
}

static inline GwDirection
gw_direction_reverse (GwDirection direction)
{
  return (direction + GW_N_DIRECTIONS / 2) % GW_N_DIRECTIONS;
}

G_END_DECLS
