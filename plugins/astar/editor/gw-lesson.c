#include "gw-lesson.h"

#include <math.h>

#include "gw-rank-queue.h"

GwLesson *
gw_lesson_new (GwTextbookGraph *graph, GwCell start, GwCell goal, GwHeuristic *const *heuristics)
{
  GwLesson *self = g_new0 (GwLesson, 1);

  self->graph = graph;
  self->start = gw_textbook_graph_get_index (graph, start);
  self->goal = gw_textbook_graph_get_index (graph, goal);
  for (int i = 0; i < GW_N_SETTINGS && heuristics[i] != NULL; i++)
    self->attempts[i].heuristic = gw_heuristic_ref (heuristics[i]);
  return self;
}

/* One that is consistent, so that a cell's cost is exact when it is first closed. */
static GwHeuristic *
make_safe_heuristic (const GwGraphView *view)
{
  return gw_heuristic_new (view->moves == 4 ? GW_HEURISTIC_MANHATTAN : GW_HEURISTIC_OCTILE, NULL,
                           view->n_links > 0 ? 0 : view->lowest_cost, NULL);
}

/* Searches back from the goal towards the start, and on until it has every cell that an attempt
 * reached. */
static void
find_true_costs (GwLesson *self, GCancellable *cancellable)
{
  gsize n_cells = gw_textbook_graph_count_cells (self->graph);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (GwEdge));
  g_autoptr (GwHeuristic) guide = make_safe_heuristic (&self->graph->view);
  g_autofree guint8 *is_closed = g_new0 (guint8, n_cells);
  g_auto (GwRankQueue) queue = { 0 };
  double *costs = self->true_costs = g_new (double, n_cells);
  guint n_wanted = 0;

  for (gsize i = 0; i < n_cells; i++)
    costs[i] = INFINITY;
  for (int i = 0; i < GW_N_SETTINGS && self->attempts[i].search != NULL; i++)
    n_wanted += self->attempts[i].search->n_reached;

  costs[self->goal] = 0;
  gw_rank_queue_push (&queue, (GwRank){ .item = self->goal });
  while (n_wanted > 0 && queue.length > 0 && !g_cancellable_is_cancelled (cancellable))
    {
      guint32 cell = gw_rank_queue_pop (&queue).item;

      if (is_closed[cell])
        continue;
      is_closed[cell] = TRUE;
      for (int i = 0; i < GW_N_SETTINGS && self->attempts[i].search != NULL; i++)
        n_wanted -= self->attempts[i].search->latest[cell] != 0;

      gw_textbook_graph_list_entries (self->graph, cell, edges);
      for (guint i = 0; i < edges->len; i++)
        {
          const GwEdge *edge = &g_array_index (edges, GwEdge, i);
          double cost = costs[cell] + edge->cost;

          if (!gw_cost_exceeds (costs[edge->cell], cost))
            continue;

          double rest = gw_heuristic_estimate (guide, self->graph, edge->cell, self->start);

          costs[edge->cell] = cost;
          gw_rank_queue_push (&queue, (GwRank){ .key = cost + rest, .item = edge->cell });
        }
    }
}

gboolean
gw_lesson_overestimates (const GwLesson *self, const GwEntry *entry)
{
  return gw_cost_exceeds (entry->h, self->true_costs[entry->cell]);
}

static void
judge (const GwLesson *self, GwAttempt *attempt)
{
  const GArray *entries = attempt->search->entries;
  double most = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const GwEntry *entry = &g_array_index (entries, GwEntry, i);

      if (entry->replaced != GW_TEXTBOOK_NONE || !gw_lesson_overestimates (self, entry))
        continue;
      attempt->n_overestimated++;
      if (entry->h - self->true_costs[entry->cell] > most)
        {
          most = entry->h - self->true_costs[entry->cell];
          attempt->worst = entry;
        }
    }
}

void
gw_lesson_work_out (GwLesson *self, GCancellable *cancellable)
{
  for (int i = 0; i < GW_N_SETTINGS && self->attempts[i].heuristic != NULL; i++)
    self->attempts[i].search =
        gw_textbook_search_run (self->graph, self->attempts[i].heuristic, self->start, self->goal,
                                GW_LESSON_MAX_ENTRIES, cancellable);
  find_true_costs (self, cancellable);
  for (int i = 0; i < GW_N_SETTINGS && self->attempts[i].search != NULL; i++)
    judge (self, &self->attempts[i]);
}

double
gw_lesson_get_excess (const GwLesson *self, const GwAttempt *attempt)
{
  double cost = attempt->search->cost;
  double cheapest = self->true_costs[self->start];

  return isfinite (cost) && gw_cost_exceeds (cost, cheapest) ? cost - cheapest : 0;
}

void
gw_lesson_free (GwLesson *self)
{
  for (int i = 0; i < GW_N_SETTINGS; i++)
    {
      g_clear_pointer (&self->attempts[i].search, gw_textbook_search_free);
      g_clear_pointer (&self->attempts[i].heuristic, gw_heuristic_unref);
    }
  gw_textbook_graph_free (self->graph);
  g_free (self->true_costs);
  g_free (self);
}
