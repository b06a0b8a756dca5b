/* Straight lines in place of a path's zigzags. */

#include <math.h>

#include "path/gw-path-private.h"

/* Two sums of the same cost may differ by this share. */
#define ROUNDING 1e-9

/* A line from one centre to another, and the cell that it has got to. */
typedef struct
{
  const GwGraphView *view;
  GwCell way;
  GwCell gone; /* on the lattice, like `way` */
  guint32 index;
  float cost;
} Line;

double
gw_layout_get_length (GwGridLayout layout, GwCell from, GwCell to)
{
  GwCell way = gw_layout_find_way (layout, from, to);

  return sqrt ((double) gw_layout_multiply (layout, way, way) / 2);
}

static gint64
get_speed (const Line *line, GwDirection direction)
{
  return gw_layout_multiply (line->view->layout, line->way, gw_direction_get_offsets ()[direction]);
}

/* The directions of the side by which the line leaves its cell, or of the two at that corner. */
static guint
find_exits (const Line *line)
{
  const GwGraphView *view = line->view;
  gint64 best_distance = 1, best_speed = 0;
  guint exits = 0;

  for (GwDirection side = 0; side < GW_N_DIRECTIONS; side++)
    {
      GwCell offset = gw_direction_get_offsets ()[side];
      gint64 distance = gw_layout_multiply (view->layout, line->gone, offset) + 1;
      gint64 speed = get_speed (line, side);
      gint64 lead = best_distance * speed - distance * best_speed;

      if (gw_layout_multiply (view->layout, offset, offset) != 2 || speed <= 0 || lead < 0)
        continue;
      exits = (lead == 0 ? exits : 0) | 1 << side;
      best_distance = distance;
      best_speed = speed;
    }
  return exits;
}

static gboolean
take_step (Line *line, GwDirection direction)
{
  GwCell offset = gw_direction_get_offsets ()[direction];

  if (!(line->view->steps[line->index] >> direction & 1))
    return FALSE;

  line->index = gw_view_step (line->view, line->index, direction);
  line->gone = (GwCell){ line->gone.x + offset.x, line->gone.y + offset.y };
  return line->view->costs[line->index] == line->cost;
}

static gboolean
leave_cell (Line *line)
{
  guint exits = find_exits (line);
  GwDirection first = g_bit_nth_lsf (exits, -1), last = g_bit_nth_msf (exits, -1);
  Line other = *line;

  if (first == last)
    return take_step (line, first);
  if (line->view->moves == 8)
    return take_step (line, last == first + 2 ? first + 1 : GW_DIRECTION_NORTH_WEST);

  /* Three hexagons meet there, and the line goes on into one unless it runs between two. */
  if (line->view->moves == 6 && get_speed (line, first) != get_speed (line, last))
    return take_step (line, get_speed (line, first) > get_speed (line, last) ? first : last);

  /* With no step across that corner, both ways round it must be clear. */
  return take_step (&other, last) && take_step (&other, first) && take_step (line, first);
}

/* Whether the line keeps to ground of one cost, and costs no more than the way that it replaces. */
static gboolean
is_shortcut (const GwGraphView *view, GwCell from, GwCell to, double cost)
{
  guint32 index = from.y * view->width + from.x;
  Line line = {
    view, gw_layout_find_way (view->layout, from, to), { 0, 0 }, index, view->costs[index],
  };

  if (line.cost * gw_layout_get_length (view->layout, from, to) > cost * (1 + ROUNDING))
    return FALSE;

  while (line.gone.x != line.way.x || line.gone.y != line.way.y)
    if (!leave_cell (&line))
      return FALSE;
  return TRUE;
}

void
gw_smooth_legs (const GwGraphView *view, GwCell start, const GArray *legs, GArray *shortcuts)
{
  const GwLeg *all = (const GwLeg *) legs->data;
  GwCell anchor = start;
  double cost = 0;

  for (guint i = 0; i < legs->len; i++)
    {
      cost += gw_leg_get_cost (&all[i], view, i > 0 ? all[i - 1].end : start);
      if (i + 1 < legs->len && all[i].direction != GW_DIRECTION_LINK &&
          all[i + 1].direction != GW_DIRECTION_LINK &&
          is_shortcut (view, anchor, all[i + 1].end,
                       cost + gw_leg_get_cost (&all[i + 1], view, all[i].end)))
        continue;

      g_array_append_vals (shortcuts, &all[i], 1);
      anchor = all[i].end;
      cost = 0;
    }
}
