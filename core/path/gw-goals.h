/* The cells at which a search may end. Cells count from 0,0, and may lie outside the grid. */

#pragma once

#include "path/gw-graph.h"

G_BEGIN_DECLS

/* One of the level's cells, counted from the grid's origin and kept where sums cannot overflow. */
static inline GwCell
gw_cell_count_from (GwCell cell, GwCell origin)
{
  const gint64 reach = 1 << 28;

  return (GwCell){ (int) CLAMP ((gint64) cell.x - origin.x, -reach, reach),
                   (int) CLAMP ((gint64) cell.y - origin.y, -reach, reach) };
}

/* GW_NO_CELL where the body does not fit. */
static inline guint32
gw_view_find_standing (const GwGraphView *view, GwCell cell)
{
  guint32 index = (guint32) cell.y * view->width + cell.x;

  /* The steps are smaller than the costs, and so more likely in the cache. */
  return (guint) cell.x < (guint) view->width && (guint) cell.y < (guint) view->height &&
                 (view->steps[index] != 0 || view->costs[index] > 0)
             ? index
             : GW_NO_CELL;
}

/* Fills `indexes` with the cells within `range` of any of the GwCells where the body fits: in
 * ascending order, and each once. */
void gw_list_goals (const GwGraphView *view, const GArray *cells, double range, GArray *indexes);

G_END_DECLS
