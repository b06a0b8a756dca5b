/* Plain A*, for any costs, sides and moves. */

#include "gw-search.h"

#define STRAIGHT_STEPS 0x55

void
gw_search_expand_cell (const GwSearch *search, const GwSearchNode *node)
{
  guint32 cell = node->cell;
  int x = (int) cell % search->width, y = (int) cell / search->width;
  double cost_so_far = node->cost;
  guint steps = search->steps[cell] & (search->moves == 4 ? STRAIGHT_STEPS : G_MAXUINT8);

  for (; steps != 0; steps &= steps - 1)
    {
      GwDirection direction = __builtin_ctz (steps);
      GwCell offset = search->offsets[direction];
      guint32 next = cell + offset.y * search->width + offset.x;
      GwSearchNode *neighbour = gw_frontier_get_node (search->frontier, next);
      double mean =
          ((double) search->costs[cell] + search->costs[next]) / (2 * search->lowest_cost);
      double cost = cost_so_far + (direction % 2 != 0 ? mean * GW_DIAGONAL : mean);

      if (gw_frontier_improves (search->frontier, neighbour, node, direction, cost))
        gw_frontier_open (search->frontier, neighbour, next, node, direction, cost,
                          gw_search_estimate (search, x + offset.x, y + offset.y));
    }
}
