#include "world/motion/gw-ground.h"

GwGround *
gw_ground_new (GwGrid *grid, int moves, GwCorners corners, int size)
{
  GwGround ground = { grid, size, size % 2 == 0 ? 0.5 : 0,
                      gw_grid_get_graph (grid, moves, corners, size),
                      size > 1 ? gw_grid_get_graph (grid, 8, GW_CORNERS_AVOID, size) : NULL };

  return g_memdup2 (&ground, sizeof ground);
}

static gboolean
is_among_steps (guint steps, GwCell from, GwCell to)
{
  gint64 x = (gint64) to.x - from.x;
  gint64 y = (gint64) to.y - from.y;

  return ABS (x) <= 1 && ABS (y) <= 1 && gw_steps_allow (steps, (int) x, (int) y);
}

gboolean
gw_ground_leads_to (const GwGround *ground, GwCell from, GwCell to)
{
  return gw_cell_equal (from, to) ? gw_ground_get_cost (ground, from) > 0
                                  : is_among_steps (gw_ground_get_steps (ground, from), from, to);
}

gboolean
gw_ground_has_step (const GwGround *ground, GwCell from, GwCell to)
{
  int index = gw_cell_get_index (ground->grid, from);

  return index >= 0 && is_among_steps (gw_graph_get_view (ground->graph)->steps[index], from, to);
}

gboolean
gw_ground_cuts_corner (const GwGround *ground, GwCell from, GwCell to)
{
  return from.x != to.x && from.y != to.y && !gw_ground_leads_to (ground, from, to) &&
         gw_ground_has_step (ground, from, to);
}
