/* The table of a plugin that finds paths, and the raw view of a grid that it searches.
 * Here cells count from 0,0, whatever the grid's origin. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

/* Clockwise; the odd ones are diagonal. */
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
} GwDirection;

/* The offset of each GwDirection. */
const GwCell *gw_direction_get_offsets (void);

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
