/* The inside of a grid. */

#pragma once

#include <gridwit/pathfinder.h>

#include "level/grid/gw-walkability.h"
#include "path/gw-change-log.h"

G_BEGIN_DECLS

/* One for each size, with four moves and with each rule for corners. */
#define GW_GRID_N_GRAPHS (4 * GW_MAX_BODY_SIZE)
/* Marks an entry of a grid's log that changes no step. */
#define GW_CHANGE_KEEPS_STEPS (1u << 31)
#define GW_EXIT_SHIFT 8

typedef struct GwCostBlock GwCostBlock;

struct GwGrid
{
  GwContext *context;
  GwWalkability *source; /* or NULL */
  GwGridLayout layout;
  GwCell origin; /* the level's name for the first cell of the arrays */
  int width;
  int height;
  guint64 revision;

  float *costs;
  guint16 *closed_sides; /* GwSides: those of entry, and by GW_EXIT_SHIFT those of exit */
  bool *blocks_sight;

  const guint8 *steps; /* as gw_grid_get_steps() last gave them, or NULL */
  gboolean has_stale_steps;
  /* For whoever makes and clears them: the GwCells whose cost or sides have changed, and whether a
   * link has. */
  GArray *edits;
  gboolean links_edited;

  guint n_open;
  guint n_fenced;    /* open cells with a closed side */
  float lowest_cost; /* no open cell is cheaper */
  guint n_lowest;    /* while this is 0, `lowest_cost` may be too low */
  float highest_cost;
  guint n_highest;
  GwCostBlock *cost_blocks; /* NULL until those two must be found anew */

  GArray *links;         /* GwLinks, sorted by `from` and then `to` */
  GHashTable *link_ends; /* how many of them end at each index */
  guint64 links_revision;

  GwChangeLog log; /* of costs, sides and links */
  GMutex lock;     /* held while a graph catches up */
  GwGraph *graphs[GW_GRID_N_GRAPHS];

  GTree *originals;       /* of the cells that have been changed; NULL unless changes are tracked */
  GArray *original_links; /* likewise */
  guint64 original_digest; /* 0 until first asked for */
};

/* Of one of the level's cells in the arrays, or -1. */
static inline int
gw_grid_find_index (const GwGrid *grid, int x, int y)
{
  guint column = (guint) x - (guint) grid->origin.x, row = (guint) y - (guint) grid->origin.y;

  return column < (guint) grid->width && row < (guint) grid->height
             ? (int) (row * grid->width + column)
             : -1;
}

static inline GwCell
gw_grid_get_cell_at (const GwGrid *grid, guint32 index)
{
  return (GwCell){ grid->origin.x + (int) index % grid->width,
                   grid->origin.y + (int) index / grid->width };
}

static inline gboolean
gw_grid_cell_equal (const GwGridCell *a, const GwGridCell *b)
{
  return a->cost == b->cost && a->entry_sides == b->entry_sides && a->exit_sides == b->exit_sides &&
         a->blocks_sight == b->blocks_sight;
}

/* Keeps the counts of costs. */
void gw_grid_replace_cost (GwGrid *grid, int index, float cost);
/* Makes the lowest and the highest cost exact. Both are 1 if no cell is open. */
void gw_grid_settle_costs (GwGrid *grid);

/* By `from` and then `to`. */
int gw_link_compare (gconstpointer a, gconstpointer b);
/* The GwLinks that turn one sorted list into another, those that go having a cost of INFINITY. */
GArray *gw_links_list_changes (const GArray *before, const GArray *after);

/* Before a cell changes. */
void gw_grid_note_change (GwGrid *grid, int x, int y);

G_END_DECLS
