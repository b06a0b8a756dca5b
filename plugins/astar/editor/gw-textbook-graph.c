#include "gw-textbook-graph.h"

#include <stdlib.h>

static int
compare_arrivals (const void *a, const void *b)
{
  const GwLink *left = a, *right = b;

  if (left->to != right->to)
    return left->to < right->to ? -1 : 1;
  return (left->from > right->from) - (left->from < right->from);
}

GwTextbookGraph *
gw_textbook_graph_new (GwGraph *graph)
{
  GwTextbookGraph *self = g_new0 (GwTextbookGraph, 1);
  GwGraphView *view = &self->view;

  *view = *gw_graph_get_view (graph);
  gw_grid_get_origin (gw_graph_get_grid (graph), &self->origin);
  view->costs = g_memdup2 (view->costs, gw_textbook_graph_count_cells (self) * sizeof (float));
  view->steps = g_memdup2 (view->steps, gw_textbook_graph_count_cells (self));
  view->links = g_memdup2 (view->links, view->n_links * sizeof (GwLink));
  self->arrivals = g_memdup2 (view->links, view->n_links * sizeof (GwLink));
  if (view->n_links > 0)
    qsort (self->arrivals, view->n_links, sizeof (GwLink), compare_arrivals);
  return self;
}

void
gw_textbook_graph_free (GwTextbookGraph *self)
{
  g_free ((gpointer) self->view.costs);
  g_free ((gpointer) self->view.steps);
  g_free ((gpointer) self->view.links);
  g_free (self->arrivals);
  g_free (self);
}

gsize
gw_textbook_graph_count_cells (const GwTextbookGraph *self)
{
  return (gsize) self->view.width * self->view.height;
}

guint32
gw_textbook_graph_get_index (const GwTextbookGraph *self, GwCell cell)
{
  gint64 x = (gint64) cell.x - self->origin.x;
  gint64 y = (gint64) cell.y - self->origin.y;

  if (x < 0 || y < 0 || x >= self->view.width || y >= self->view.height)
    return GW_TEXTBOOK_NONE;
  return y * self->view.width + x;
}

GwCell
gw_textbook_graph_get_cell (const GwTextbookGraph *self, guint32 index)
{
  return (GwCell){ self->origin.x + (int) index % self->view.width,
                   self->origin.y + (int) index / self->view.width };
}

static const int *
get_strides (const GwGraphView *view, guint32 index)
{
  if (view->layout == GW_GRID_LAYOUT_SQUARE)
    return view->strides[0];
  return view->strides[((view->layout & GW_GRID_LAYOUT_COLUMNS) ? index % view->width
                                                                : index / view->width) &
                       1];
}

static GwEdge
make_step (const GwGraphView *view, guint32 index, guint32 other, int direction)
{
  double mean = ((double) view->costs[index] + view->costs[other]) / 2;

  return (GwEdge){ other, FALSE, view->lengths[direction] * mean };
}

static void
append_links (const GwLink *links, gsize n_links, gboolean arriving, guint32 index, GArray *edges)
{
  gsize low = 0;

  for (gsize high = n_links; low < high;)
    {
      gsize middle = (low + high) / 2;

      if ((arriving ? links[middle].to : links[middle].from) < index)
        low = middle + 1;
      else
        high = middle;
    }
  for (; low < n_links && (arriving ? links[low].to : links[low].from) == index; low++)
    {
      GwEdge edge = { arriving ? links[low].from : links[low].to, TRUE, links[low].cost };

      g_array_append_val (edges, edge);
    }
}

void
gw_textbook_graph_list_exits (const GwTextbookGraph *self, guint32 index, GArray *edges)
{
  const GwGraphView *view = &self->view;
  const int *strides = get_strides (view, index);
  GwEdge steps[GW_N_DIRECTIONS];
  guint n_steps = 0;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    if (view->steps[index] & 1 << direction)
      steps[n_steps++] = make_step (view, index, index + strides[direction], direction);
  g_array_append_vals (g_array_set_size (edges, 0), steps, n_steps);
  append_links (view->links, view->n_links, FALSE, index, edges);
}

void
gw_textbook_graph_list_entries (const GwTextbookGraph *self, guint32 index, GArray *edges)
{
  const GwGraphView *view = &self->view;
  const int *strides = get_strides (view, index);
  gsize n_cells = gw_textbook_graph_count_cells (self);
  GwEdge steps[GW_N_DIRECTIONS];
  guint n_steps = 0;

  for (int direction = 0; direction < GW_N_DIRECTIONS; direction++)
    {
      int back = (direction + GW_N_DIRECTIONS / 2) % GW_N_DIRECTIONS;
      guint32 other = index + strides[direction];

      /* At the grid's edge, `other` may be no neighbour at all. */
      if (other < n_cells && (view->steps[other] & 1 << back) &&
          other + get_strides (view, other)[back] == index)
        steps[n_steps++] = make_step (view, index, other, back);
    }
  g_array_append_vals (g_array_set_size (edges, 0), steps, n_steps);
  append_links (self->arrivals, view->n_links, TRUE, index, edges);
}
