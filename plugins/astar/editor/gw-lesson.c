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

/* Dijkstra's search back from the goal, until it has every cell that an attempt reached. */
static void
find_true_costs (GwLesson *self, GCancellable *cancellable)
{
  gsize n_cells = gw_textbook_graph_count_cells (self->graph);
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (GwEdge));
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
      GwRank nearest = gw_rank_queue_pop (&queue);

      if (nearest.key > costs[nearest.item])
        continue;
      for (int i = 0; i < GW_N_SETTINGS && self->attempts[i].search != NULL; i++)
        n_wanted -= self->attempts[i].search->latest[nearest.item] != 0;

      gw_textbook_graph_list_entries (self->graph, nearest.item, edges);
      for (guint i = 0; i < edges->len; i++)
        {
          const GwEdge *edge = &g_array_index (edges, GwEdge, i);

          if (!gw_cost_exceeds (costs[edge->cell], nearest.key + edge->cost))
            continue;
          costs[edge->cell] = nearest.key + edge->cost;
          gw_rank_queue_push (&queue, (GwRank){ .key = costs[edge->cell], .item = edge->cell });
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
