/* One query, and the two ways to expand a cell for it. Costs are in units of the cheapest cell's,
 * so the distance on an open grid never overestimates. */

#pragma once

#include "gw-frontier.h"
#include "gw-jump-stops.h"

G_BEGIN_DECLS

typedef struct
{
  GwFrontier *frontier;
  const GwJumpStops *stops; /* NULL unless the search jumps */
  const GwCell *offsets;
  const guint8 *steps;
  const float *costs;
  double lowest_cost;
  int width;
  int moves;
  GwCell goal;
} GwSearch;

static inline double
gw_search_estimate (const GwSearch *search, int x, int y)
{
  int dx = ABS (x - search->goal.x), dy = ABS (y - search->goal.y);

  if (search->moves == 4)
    return dx + dy;
  return ABS (dx - dy) + MIN (dx, dy) * GW_DIAGONAL;
}

/* Opens the cell's neighbours. */
void gw_search_expand_cell (const GwSearch *search, const GwSearchNode *node);
/* Opens the jump points that follow the cell, each reached by diagonal steps and then straight
 * ones. Only for eight moves on a uniform grid. */
void gw_search_expand_jumps (const GwSearch *search, const GwSearchNode *node);

G_END_DECLS
