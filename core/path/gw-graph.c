/* A grid's graphs, and how they catch up with it. */

#include "path/gw-finder.h"
#include "path/gw-graph-private.h"

#include <stdatomic.h>

static void
describe_directions (GwGraph *graph)
{
  GwGraphView *view = &graph->view;

  graph->side_directions = gw_layout_get_side_directions (view->layout);
  graph->reach = view->layout == GW_GRID_LAYOUT_SQUARE ? 1 : 2;
  view->directions = view->moves == 8 ? G_MAXUINT8 : graph->side_directions;

  for (GwDirection direction = 0; direction < GW_N_DIRECTIONS; direction++)
    {
      graph->sides[direction] = gw_layout_get_side (view->layout, direction);
      view->lengths[direction] = graph->sides[direction] != 0 ? 1 : G_SQRT2;
      for (int parity = 0; parity < 2; parity++)
        {
          GwCell to = gw_layout_get_neighbour (view->layout, (GwCell){ parity, parity }, direction);
          GwCell offset = { to.x - parity, to.y - parity };

          graph->neighbours[parity][direction] = offset;
          view->strides[parity][direction] = offset.y * view->width + offset.x;
        }
    }
}

static GwGraph *
graph_new (GwGrid *grid, int moves, GwCorners corners, int size)
{
  GwGraph *graph = g_new0 (GwGraph, 1);
  guint n_cells = grid->width * grid->height;

  graph->grid = grid;
  graph->size = size;
  graph->steps = g_new0 (guint8, n_cells);
  graph->links = g_array_new (FALSE, FALSE, sizeof (GwLink));
  graph->regions = gw_regions_new ();
  gw_change_log_init (&graph->log, n_cells);
  if (size > 1)
    {
      graph->narrow = gw_grid_get_graph (grid, moves, corners, 1);
      graph->costs = g_new0 (float, n_cells);
    }

  graph->view = (GwGraphView){
    .width = grid->width,
    .height = grid->height,
    .layout = gw_layout_move_origin (grid->layout, grid->origin),
    .moves = moves,
    .corners = corners,
    .costs = size > 1 ? graph->costs : grid->costs,
    .steps = graph->steps,
  };
  describe_directions (graph);
  return graph;
}

void
gw_graph_free (GwGraph *graph)
{
  gw_finder_free (graph->finder);
  g_free (graph->steps);
  g_free (graph->costs);
  g_array_unref (graph->links);
  gw_change_log_clear (&graph->log);
  gw_regions_free (graph->regions);
  g_free (graph);
}

GwGraph *
gw_grid_get_graph (GwGrid *grid, int moves, GwCorners corners, int size)
{
  if (grid->layout & GW_GRID_LAYOUT_HEXAGONAL)
    moves = 6;
  else
    g_return_val_if_fail (moves == 4 || moves == 8, NULL);
  g_return_val_if_fail (corners <= GW_CORNERS_SQUEEZE, NULL);
  g_return_val_if_fail (size >= 1 && size <= GW_MAX_BODY_SIZE, NULL);

  GwGraph **slot = &grid->graphs[4 * (size - 1) + (moves == 8 ? corners + 1 : 0)];

  if (g_once_init_enter (slot))
    g_once_init_leave (slot,
                       graph_new (grid, moves, moves == 8 ? corners : GW_CORNERS_AVOID, size));
  return *slot;
}

GwGrid *
gw_graph_get_grid (const GwGraph *graph)
{
  return graph->grid;
}

int
gw_graph_get_body_size (const GwGraph *graph)
{
  return graph->size;
}

GwFinder **
gw_graph_get_finder_slot (GwGraph *graph)
{
  return &graph->finder;
}

guint32
gw_graph_find_index (const GwGraph *graph, GwCell cell)
{
  return gw_grid_find_index (graph->grid, cell.x, cell.y);
}

GwCell
gw_graph_get_cell (const GwGraph *graph, guint32 index)
{
  return gw_grid_get_cell_at (graph->grid, index);
}

GwRect
gw_graph_grow_area (const GwGraph *graph, GwRect area, int margin)
{
  int left = MAX (area.x - margin, 0), top = MAX (area.y - margin, 0);

  return (GwRect){ left, top, MIN (area.x + area.width + margin, graph->view.width) - left,
                   MIN (area.y + area.height + margin, graph->view.height) - top };
}

void
gw_graph_doubt_links (GwGraph *graph, guint32 index)
{
  if (graph->grid->links->len > 0 &&
      g_hash_table_contains (graph->grid->link_ends, GUINT_TO_POINTER (index)))
    graph->has_stale_links = TRUE;
}

static void
note_changed_links (GwGraph *graph, const GArray *old)
{
  g_autoptr (GArray) changes = gw_links_list_changes (old, graph->links);

  for (guint i = 0; i < changes->len; i++)
    {
      gw_change_log_add (&graph->log, g_array_index (changes, GwLink, i).from);
      gw_change_log_add (&graph->log, g_array_index (changes, GwLink, i).to);
    }
}

static void
update_links (GwGraph *graph)
{
  const GArray *all = graph->grid->links;
  g_autoptr (GArray) old = graph->links;

  graph->links = g_array_sized_new (FALSE, FALSE, sizeof (GwLink), all->len);
  for (guint i = 0; i < all->len; i++)
    {
      const GwLink *link = &g_array_index (all, GwLink, i);

      if (graph->view.costs[link->from] > 0 && graph->view.costs[link->to] > 0)
        g_array_append_vals (graph->links, link, 1);
    }
  note_changed_links (graph, old);

  graph->view.links = (const GwLink *) graph->links->data;
  graph->view.n_links = graph->links->len;
  graph->links_revision = graph->grid->links_revision;
  graph->has_stale_links = FALSE;
}

static gboolean
is_current (GwGraph *graph)
{
  return atomic_load_explicit (&graph->grid_revision, memory_order_acquire) ==
         graph->grid->log.revision;
}

static void
catch_up (GwGraph *graph)
{
  GwGrid *grid = graph->grid;

  if (is_current (graph))
    return;

  if (graph->narrow != NULL)
    {
      catch_up (graph->narrow);
      gw_graph_update_wide (graph);
    }
  else
    gw_graph_update_narrow (graph);
  if (graph->has_stale_links || graph->links_revision != grid->links_revision)
    update_links (graph);

  gw_grid_settle_costs (grid);
  graph->view.lowest_cost = grid->lowest_cost;
  graph->view.highest_cost = grid->highest_cost;
  graph->view.has_closed_sides = grid->n_fenced > 0;
  graph->view.revision = graph->log.revision;
  atomic_store_explicit (&graph->grid_revision, grid->log.revision, memory_order_release);
}

const GwGraphView *
gw_graph_get_view (GwGraph *graph)
{
  if (!is_current (graph))
    {
      g_mutex_lock (&graph->grid->lock);
      catch_up (graph);
      g_mutex_unlock (&graph->grid->lock);
    }
  return &graph->view;
}

const guint32 *
gw_graph_list_changes (GwGraph *graph, guint64 revision, gsize *n_changes)
{
  gw_graph_get_view (graph);
  return gw_change_log_list_since (&graph->log, revision, n_changes);
}

bool
gw_graph_fits (GwGraph *graph, int x, int y)
{
  int index = gw_grid_find_index (graph->grid, x, y);

  return index >= 0 && gw_graph_get_view (graph)->costs[index] > 0;
}
