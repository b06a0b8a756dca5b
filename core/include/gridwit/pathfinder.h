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

/* A run of steps in one direction, or one link. */
typedef struct
{
  GwCell end;
  GwDirection direction;
} GwLeg;

#define GW_PATHFINDER_TABLE "pathfinder"
#define GW_PATHFINDER_REVISION 1

/* `create`, `free` and `update` have the finder to themselves. The rest may run on several threads
 * at once, each with a task of its own. */
typedef struct
{
  /* A finder for one graph, which outlives it. */
  gpointer (*create) (GwGraph *graph);
  void (*free) (gpointer finder);
  /* Called before any of the rest, and again after the graph has changed. Tasks from before it are
   * only ever ended. */
  void (*update) (gpointer finder);
  /* Optional: builds every table that makes searches faster. */
  void (*prepare) (gpointer finder);

  /* The body fits the start and each of the goals, whose indexes ascend and outlive the task. There
   * is at least one, and none is the start. */
  gpointer (*start_search) (gpointer finder, guint32 start, const guint32 *goals, gsize n_goals);
  /* Expands up to `budget` nodes, and returns TRUE once it is done. It has then appended the GwLegs
   * of a cheapest path to the empty `legs`, or nothing if there is none. Which of two equal paths
   * it gives depends only on the view's present contents and the query. */
  gboolean (*advance_search) (gpointer task, gsize budget, GArray *legs);
  void (*end_search) (gpointer task);

  /* Likewise for the cheapest paths to, or from, the nearest of the sources. When it is done, each
   * cell has its cost, or INFINITY, and the index of the next cell on the way to a source, or its
   * own. The sources and both arrays outlive the task. */
  gpointer (*start_field) (gpointer finder,
                           const guint32 *sources,
                           gsize n_sources,
                           gboolean to_sources,
                           double *costs,
                           guint32 *next);
  gboolean (*advance_field) (gpointer task, gsize budget);
  void (*end_field) (gpointer task);
} GwPathfinderTable;

G_END_DECLS
