/* Joins the parts of chunks into regions, and answers what reaches what. */

#include "path/gw-regions-private.h"

#include <stdatomic.h>

GwRegions *
gw_regions_new (void)
{
  GwRegions *self = g_new0 (GwRegions, 1);

  g_mutex_init (&self->lock);
  return self;
}

void
gw_regions_free (GwRegions *self)
{
  for (int i = 0; i < self->columns * self->rows; i++)
    {
      g_array_unref (self->chunks[i].parts);
      g_array_unref (self->chunks[i].passages);
    }
  g_free (self->chunks);
  g_free (self->labels);
  g_free (self->of_parts);
  g_free (self->sizes);
  gw_digraph_clear (&self->ways);
  g_mutex_clear (&self->lock);
  g_free (self);
}

static const GwChunk *
get_chunk (const GwRegions *self, const GwGraphView *view, guint32 index)
{
  return &self->chunks[gw_regions_find_chunk (self, (int) index % view->width,
                                              (int) index / view->width)];
}

static guint32
get_part (const GwRegions *self, const GwGraphView *view, guint32 index)
{
  return get_chunk (self, view, index)->first_part + self->labels[index] - 1;
}

/* Returns how many there are. */
static guint
number_parts (GwRegions *self)
{
  guint n_parts = 0;

  for (int i = 0; i < self->columns * self->rows; i++)
    {
      self->chunks[i].first_part = n_parts;
      n_parts += self->chunks[i].parts->len;
    }
  return n_parts;
}

/* The GwArcs between parts. */
static GArray *
list_arcs (const GwRegions *self, const GwGraphView *view)
{
  const GwChunk *end = self->chunks + (gsize) self->columns * self->rows;
  GArray *arcs = g_array_new (FALSE, FALSE, sizeof (GwArc));
  guint n_arcs = view->n_links;

  for (const GwChunk *chunk = self->chunks; chunk < end; chunk++)
    n_arcs += chunk->passages->len;

  GwArc *arc = (GwArc *) g_array_set_size (arcs, n_arcs)->data;

  for (const GwChunk *chunk = self->chunks; chunk < end; chunk++)
    for (guint i = 0; i < chunk->passages->len; i++)
      {
        const GwPassage *passage = &g_array_index (chunk->passages, GwPassage, i);

        *arc++ = (GwArc){ chunk->first_part + passage->from - 1,
                          self->chunks[passage->chunk].first_part + passage->to - 1 };
      }
  for (gsize i = 0; i < view->n_links; i++)
    *arc++ = (GwArc){ get_part (self, view, view->links[i].from),
                      get_part (self, view, view->links[i].to) };
  return arcs;
}

typedef struct
{
  guint32 part;
  guint32 size;
} Member;

/* In the order of their first cells. Those that start in one row are in that order already. */
static Member *
sort_parts (const GwRegions *self, const GwGraphView *view, guint n_parts)
{
  const GwChunk *end = self->chunks + (gsize) self->columns * self->rows;
  g_autofree guint32 *row_starts = g_new0 (guint32, view->height + 1);
  Member *sorted = g_new0 (Member, n_parts);

  for (const GwChunk *chunk = self->chunks; chunk < end; chunk++)
    for (guint i = 0; i < chunk->parts->len; i++)
      row_starts[g_array_index (chunk->parts, GwPart, i).first / view->width + 1]++;
  for (int y = 0; y < view->height; y++)
    row_starts[y + 1] += row_starts[y];
  for (const GwChunk *chunk = self->chunks; chunk < end; chunk++)
    for (guint i = 0; i < chunk->parts->len; i++)
      {
        const GwPart *part = &g_array_index (chunk->parts, GwPart, i);

        sorted[row_starts[part->first / view->width]++] =
            (Member){ chunk->first_part + i, part->size };
      }
  return sorted;
}

/* Returns how many there are. */
static guint
number_regions (GwRegions *self, const GwGraphView *view, const GwDigraph *parts)
{
  g_autofree guint32 *leaders = gw_digraph_find_components (parts);
  g_autofree Member *members = sort_parts (self, view, parts->n_nodes);
  guint n_regions = 0;

  g_free (self->of_parts);
  g_free (self->sizes);
  self->of_parts = g_new0 (guint32, parts->n_nodes);
  self->sizes = g_new0 (guint32, parts->n_nodes + 1);
  for (guint i = 0; i < parts->n_nodes; i++)
    {
      guint32 *region = &self->of_parts[leaders[members[i].part]];

      if (*region == 0)
        *region = ++n_regions;
      self->of_parts[members[i].part] = *region;
      self->sizes[*region] += members[i].size;
    }
  return n_regions;
}

static void
join_parts (GwRegions *self, const GwGraphView *view)
{
  guint n_parts = number_parts (self);
  g_autoptr (GArray) arcs = list_arcs (self, view);
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (GwArc));
  g_auto (GwDigraph) parts = { 0 };

  gw_digraph_init (&parts, n_parts, arcs);

  guint n_regions = number_regions (self, view, &parts);

  for (guint i = 0; (view->has_closed_sides || view->n_links > 0) && i < arcs->len; i++)
    {
      const GwArc *arc = &g_array_index (arcs, GwArc, i);
      GwArc way = { self->of_parts[arc->from], self->of_parts[arc->to] };

      if (way.from != way.to)
        g_array_append_val (ways, way);
    }
  gw_digraph_clear (&self->ways);
  gw_digraph_init (&self->ways, n_regions + 1, ways);
}

gboolean
gw_graph_has_regions (GwGraph *graph)
{
  return gw_graph_get_view (graph)->revision ==
         atomic_load_explicit (&graph->regions->revision, memory_order_acquire);
}

const GwRegions *
gw_graph_get_regions (GwGraph *graph)
{
  GwRegions *self = graph->regions;

  if (gw_graph_has_regions (graph))
    return self;

  g_mutex_lock (&self->lock);
  if (!gw_graph_has_regions (graph))
    {
      gw_regions_update_chunks (self, graph);
      join_parts (self, &graph->view);
      atomic_store_explicit (&self->revision, graph->view.revision, memory_order_release);
    }
  g_mutex_unlock (&self->lock);
  return self;
}

guint
gw_graph_count_regions (GwGraph *graph)
{
  return gw_graph_get_regions (graph)->ways.n_nodes - 1;
}

guint
gw_graph_get_region (GwGraph *graph, guint32 index)
{
  const GwRegions *self = gw_graph_get_regions (graph);

  if (index == GW_NO_CELL)
    return 0;
  return gw_regions_get (self, get_chunk (self, &graph->view, index), self->labels[index]);
}

guint
gw_graph_get_region_size (GwGraph *graph, guint region)
{
  g_return_val_if_fail (region <= gw_graph_count_regions (graph), 0);

  return gw_graph_get_regions (graph)->sizes[region];
}

bool *
gw_graph_list_reached_regions (GwGraph *graph, const guint32 *starts, gsize n_starts)
{
  const GwDigraph *ways = &gw_graph_get_regions (graph)->ways;
  bool *reached = g_new0 (bool, ways->n_nodes);

  for (gsize i = 0; i < n_starts; i++)
    gw_digraph_mark_reached (ways, gw_graph_get_region (graph, starts[i]), reached);
  reached[0] = false;
  return reached;
}

gboolean
gw_graph_reaches_any (GwGraph *graph, guint32 start, const guint32 *goals, gsize n_goals)
{
  guint home = gw_graph_get_region (graph, start);

  for (gsize i = 0; home != 0 && i < n_goals; i++)
    if (gw_graph_get_region (graph, goals[i]) == home)
      return TRUE;
  if (gw_digraph_is_dead_end (&graph->regions->ways, home))
    return FALSE;

  g_autofree bool *reached = gw_graph_list_reached_regions (graph, &start, 1);

  for (gsize i = 0; i < n_goals; i++)
    if (reached[gw_graph_get_region (graph, goals[i])])
      return TRUE;
  return FALSE;
}

bool
gw_graph_reaches (GwGraph *graph, const GwCell *from, const GwCell *to)
{
  guint32 goal = gw_graph_find_index (graph, *to);

  return gw_graph_reaches_any (graph, gw_graph_find_index (graph, *from), &goal, 1);
}
