/* The inside of a grid. */

#pragma once

#include <gridwit/pathfinder.h>

#include "level/gw-walkability.h"

G_BEGIN_DECLS

struct GwGrid
{
  GwContext *context;
  GwWalkability *source; /* or NULL */
  gboolean staggered;    /* its cells have other neighbours than their coordinates suggest */
  GwCell origin;         /* the level's name for the first cell of the arrays */
  int width;
  int height;
  guint64 revision;

  float *costs;
  guint8 *closed_sides; /* GwSides: those of entry in the low four bits, those of exit above */
  bool *blocks_sight;

  guint8 *steps;   /* NULL until first asked for */
  GArray *changed; /* the GwCells round which `steps` is out of date */
  gboolean all_changed;
  GArray
      *edits; /* the GwCells whose cost or sides have changed, for whoever makes and empties it */

  guint n_open;
  guint n_fenced;    /* open cells with a closed side */
  float lowest_cost; /* no open cell is cheaper */
  guint n_lowest;    /* while this is 0, `lowest_cost` may be too low */

  const GwPathfinderTable *pathfinder; /* NULL until first needed */
  gpointer searcher;

  GTree *originals; /* of the cells that have been changed; NULL unless changes are tracked */
  guint64 original_digest; /* 0 until first asked for */
};

/* Before a cell changes. */
void gw_grid_note_change (GwGrid *grid, int x, int y);

G_END_DECLS
