/* Jump point search, after Harabor and Grastien, with no corners cut. The cells where a diagonal
 * run branches are not queued: the jump points found from them are. */

#include "gw-search.h"

static void
reach (const GwSearch *search,
       const GwSearchNode *parent,
       int x,
       int y,
       GwDirection direction,
       double cost)
{
  guint32 cell = y * search->width + x;
  GwSearchNode *node = gw_frontier_get_node (search->frontier, cell);

  if (gw_frontier_improves (search->frontier, node, parent, direction, cost))
    gw_frontier_open (search->frontier, node, cell, parent, direction, cost,
                      gw_search_estimate (search, x, y));
}

static inline void
jump_straight (const GwSearch *search,
               const GwSearchNode *parent,
               int x,
               int y,
               GwDirection direction,
               double cost)
{
  GwCell offset = search->offsets[direction], goal = search->goal;
  int length = gw_jump_stops_measure (search->stops, x, y, direction);

  if (offset.x == 0 ? goal.x == x : goal.y == y)
    {
      int to_goal = (goal.x - x) * offset.x + (goal.y - y) * offset.y;

      if (to_goal > 0 && to_goal <= length)
        {
          reach (search, parent, goal.x, goal.y, direction, cost + to_goal);
          return;
        }
    }

  x += length * offset.x;
  y += length * offset.y;
  if (search->stops->turns[direction / 2][search->steps[y * search->width + x]] != 0)
    reach (search, parent, x, y, direction, cost + length);
}

static void
jump_diagonally (const GwSearch *search,
                 const GwSearchNode *parent,
                 int x,
                 int y,
                 GwDirection direction,
                 double cost)
{
  GwCell offset = search->offsets[direction];
  GwDirection vertical = offset.y < 0 ? GW_DIRECTION_NORTH : GW_DIRECTION_SOUTH;
  GwDirection horizontal = offset.x < 0 ? GW_DIRECTION_WEST : GW_DIRECTION_EAST;
  guint steps;

  do
    {
      x += offset.x;
      y += offset.y;
      cost += GW_DIAGONAL;
      if (x == search->goal.x && y == search->goal.y)
        {
          reach (search, parent, x, y, direction, cost);
          return;
        }

      steps = search->steps[y * search->width + x];
      if (steps >> vertical & 1)
        jump_straight (search, parent, x, y, vertical, cost);
      if (steps >> horizontal & 1)
        jump_straight (search, parent, x, y, horizontal, cost);
    }
  while (steps >> direction & 1);
}

void
gw_search_expand_jumps (const GwSearch *search, const GwSearchNode *node)
{
  guint32 cell = node->cell;
  int x = (int) cell % search->width, y = (int) cell / search->width;
  guint steps = search->steps[cell];

  if (node->direction != GW_NO_DIRECTION)
    steps &= 1u << node->direction | search->stops->turns[node->direction / 2][steps];

  for (; steps != 0; steps &= steps - 1)
    {
      GwDirection direction = __builtin_ctz (steps);

      if (direction % 2 != 0)
        jump_diagonally (search, node, x, y, direction, node->cost);
      else
        jump_straight (search, node, x, y, direction, node->cost);
    }
}
