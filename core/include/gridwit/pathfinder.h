/* The table of a plugin that finds paths, and the raw view of a graph that it searches.
 * Here cells count from 0,0, whatever the grid's origin, and an index is y * width + x. */

#pragma once

#include <gridwit/base.h>
#include <gridwit/graph.h>

G_BEGIN_DECLS

/* Clockwise, on the lattice: coordinates in which the same step always leads the same way. A square
 * grid is its own lattice. On the others x runs down to the right, and y down to the left. */
typedef enum
{
  GW_DIRECTION_NORTH,
  GW_DIRECTION_NORTH_EAST,
  GW_DIRECTION_EAST,
  GW_DIRECTION_SOUTH_EAST,
  GW_DIRECTION_SOUTH,
  GW_DIRECTION_SOUTH_WEST,
  GW_DIRECTION_WEST,
  GW_DIRECTION_NORTH_WEST,
  GW_N_DIRECTIONS,
  GW_DIRECTION_LINK = GW_N_DIRECTIONS,
} GwDirection;

/* The offset of each GwDirection on the lattice. */
const GwCell *gw_direction_get_offsets (void);
void gw_grid_layout_to_lattice (GwGridLayout layout, const GwCell *cell, GwCell *place);
void gw_grid_layout_from_lattice (GwGridLayout layout, const GwCell *place, GwCell *cell);

typedef struct
{
  guint32 from; /* indexes */
  guint32 to;
  double cost;
} GwLink;

/* Members may be added at the end. */
typedef struct
{
  guint64 revision; /* grows whenever anything here changes */
  int width;
  int height;
  GwGridLayout layout; /* for cells that count from 0,0 */
  int moves;           /* 4, 6 or 8 */
  GwCorners corners;
  guint8 directions; /* a bit for each GwDirection that those moves have */
  /* The index of a neighbour is the cell's plus strides[parity][direction]. The parity is the
   * lowest bit of x with GW_GRID_LAYOUT_COLUMNS, and otherwise of y. */
  int strides[2][GW_N_DIRECTIONS];
  double lengths[GW_N_DIRECTIONS];

  const float *costs;  /* 0 where the body does not fit */
  const guint8 *steps; /* a bit for each GwDirection in which the cell can be left */
  const GwLink *links; /* those that can be taken, sorted by `from` and then `to` */
  gsize n_links;

  /* These depend only on the grid as it now is. */
  float lowest_cost; /* of the grid's open cells; 1 if there are none */
  float highest_cost;
  gboolean has_closed_sides; /* if not, every step can be taken both ways */
} GwGraphView;

/* Up to date, and valid until the grid changes. */
const GwGraphView *gw_graph_get_view (GwGraph *graph);
/* The indexes of the cells whose cost, steps or links may have changed since that revision, some
 * perhaps twice. NULL if there were too many to keep. Valid as long as the view. */
const guint32 *gw_graph_list_changes (GwGraph *graph, guint64 revision, gsize *n_changes);

/* Row by row; 0 is blocked. */
const float *gw_grid_get_costs (const GwGrid *grid);
/* Row by row: bit d is set where a step in GwDirection d is allowed. No step leaves the grid. A
 * diagonal one needs both of the two-step ways round it to be open, so it cuts no corner. */
const guint8 *gw_grid_get_steps (GwGrid *grid);
/* Whether all open cells cost the same and none has a closed side. */
gboolean gw_grid_is_uniform (GwGrid *grid);
/* The cost of the cheapest open cell. */
float gw_grid_get_lowest_cost (GwGrid *grid);
/* Grows whenever a cell changes. */
guint64 gw_grid_get_revision (const GwGrid *grid);

#define GW_PATHFINDER_TABLE "pathfinder"
#define GW_PATHFINDER_REVISION 1

typedef struct
{
  /* A searcher for one grid, which outlives it and may change between calls. */
  gpointer (*create) (GwGrid *grid);
  void (*free) (gpointer searcher);
  /* Optional: brings tables up to date ahead of a search. */
  void (*prepare) (gpointer searcher, int moves);
  /* Appends every GwCell of a cheapest path, both ends included, to the empty `cells`, or nothing.
   * The ends are open cells. Which of two equal paths it gives depends only on the grid's present
   * cells and the query. */
  void (*find) (gpointer searcher, const GwCell *from, const GwCell *to, int moves, GArray *cells);
} GwPathfinderTable;

G_END_DECLS
