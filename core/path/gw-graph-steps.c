/* The steps of a body of one cell. */

#include "path/gw-graph-private.h"

/* A cell and those round it. */
typedef struct
{
  guint open; /* a bit for each GwDirection */
  guint16 closed_here;
  guint16 closed[GW_N_DIRECTIONS]; /* none on a blocked cell */
} Surroundings;

static inline gboolean
can_cross (const GwGraph *graph, guint from_closed, guint to_closed, GwDirection direction)
{
  return !(from_closed >> GW_EXIT_SHIFT & graph->sides[direction]) &&
         !(to_closed & graph->sides[gw_direction_reverse (direction)]);
}

/* Whether a diagonal step could be made as two straight ones: `first`, and then the other. */
static gboolean
can_go_round (const GwGraph *graph,
              const Surroundings *near,
              GwDirection diagonal,
              GwDirection first)
{
  GwDirection second = (2 * diagonal - first) % GW_N_DIRECTIONS;

  return ((near->open >> first & 1) || graph->view.corners == GW_CORNERS_SQUEEZE) &&
         can_cross (graph, near->closed_here, near->closed[first], first) &&
         can_cross (graph, near->closed[first], near->closed[diagonal], second);
}

static gboolean
can_step (const GwGraph *graph, const Surroundings *near, GwDirection direction)
{
  if (graph->sides[direction] != 0)
    return can_cross (graph, near->closed_here, near->closed[direction], direction);

  gboolean left = can_go_round (graph, near, direction, direction - 1);
  gboolean right = can_go_round (graph, near, direction, (direction + 1) % GW_N_DIRECTIONS);

  return graph->view.corners == GW_CORNERS_AVOID ? left && right : left || right;
}

/* The same for all directions at once, where no side is closed. */
static inline guint
find_unfenced_steps (const GwGraph *graph, guint open)
{
  guint left = open << 1, right = open >> 1 | open << 7;
  guint corners = graph->view.corners == GW_CORNERS_AVOID ? left & right
                  : graph->view.corners == GW_CORNERS_CUT ? left | right
                                                          : G_MAXUINT8;

  return open & graph->view.directions & (graph->side_directions | corners);
}

static inline guint
find_open_neighbours (const GwGraph *graph, GwCell cell, int index, int parity)
{
  const GwGraphView *view = &graph->view;
  gboolean is_inside = MIN (cell.x, cell.y) >= graph->reach &&
                       cell.x < view->width - graph->reach && cell.y < view->height - graph->reach;
  guint open = 0;

  if (is_inside)
    for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
      open |= (view->costs[index + view->strides[parity][direction]] > 0) << direction;
  else
    for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
      {
        GwCell offset = graph->neighbours[parity][direction];

        open |= ((guint) (cell.x + offset.x) < (guint) view->width &&
                 (guint) (cell.y + offset.y) < (guint) view->height &&
                 view->costs[index + view->strides[parity][direction]] > 0)
                << direction;
      }
  return open;
}

static guint
find_fenced_steps (const GwGraph *graph, int index, int parity, guint open)
{
  const guint16 *closed = graph->grid->closed_sides + index;
  Surroundings near = { open, *closed };
  guint any_closed = *closed, steps = 0;

  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (open >> direction & 1)
      any_closed |= near.closed[direction] = closed[graph->view.strides[parity][direction]];
  if (any_closed == 0)
    return find_unfenced_steps (graph, open);

  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if ((open & graph->view.directions) >> direction & 1)
      steps |= can_step (graph, &near, direction) << direction;
  return steps;
}

static void
update_area (GwGraph *graph, GwRect area, gboolean notes_changes)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        int index = y * graph->view.width + x;
        guint steps = 0;

        if (graph->view.costs[index] > 0)
          {
            int parity = gw_layout_get_parity (graph->view.layout, (GwCell){ x, y });
            guint open = find_open_neighbours (graph, (GwCell){ x, y }, index, parity);

            steps = graph->grid->n_fenced > 0 ? find_fenced_steps (graph, index, parity, open)
                                              : find_unfenced_steps (graph, open);
          }
        if (notes_changes && steps != graph->steps[index])
          gw_change_log_add (&graph->log, index);
        graph->steps[index] = steps;
      }
}

void
gw_graph_update_narrow (GwGraph *graph)
{
  int width = graph->view.width;
  gsize n_changes;
  const guint32 *changes =
      gw_change_log_list_since (&graph->grid->log, graph->grid_revision, &n_changes);

  if (changes == NULL)
    {
      update_area (graph, (GwRect){ 0, 0, width, graph->view.height }, FALSE);
      gw_change_log_restart (&graph->log);
      graph->has_stale_links = TRUE;
      return;
    }

  for (gsize i = 0; i < n_changes; i++)
    {
      int index = (int) (changes[i] & ~GW_CHANGE_KEEPS_STEPS);
      GwRect cell = { index % width, index / width, 1, 1 };

      gw_change_log_add (&graph->log, index);
      if (changes[i] & GW_CHANGE_KEEPS_STEPS)
        continue;
      update_area (graph, gw_graph_grow_area (graph, cell, graph->reach), TRUE);
      gw_graph_doubt_links (graph, index);
    }
}
