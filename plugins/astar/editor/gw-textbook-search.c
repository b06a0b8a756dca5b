#include "gw-textbook-search.h"

#include <math.h>

#include "gw-rank-queue.h"

/* Sums of the same steps in another order differ in their last bits, and must still tie. */
#define RANK_PRECISION 1048576

typedef struct
{
  GwTextbookSearch *search;
  const GwHeuristic *heuristic;
  guint32 goal;
  GwRankQueue open;
  GwStep step; /* the one under way */
} Run;

static GwEntry *
get_entry (const GwTextbookSearch *self, guint32 index)
{
  return index != GW_TEXTBOOK_NONE ? &g_array_index (self->entries, GwEntry, index) : NULL;
}

static GwRank
get_rank (const GwTextbookSearch *self, guint32 index)
{
  const GwEntry *entry = get_entry (self, index);

  return (GwRank){ rint ((entry->g + entry->h) * RANK_PRECISION), (float) entry->h, index };
}

static void
reach (Run *run, const GwEdge *edge, double g)
{
  GwTextbookSearch *self = run->search;
  guint32 replaced = self->latest[edge->cell] - 1;
  GwEntry *old = get_entry (self, replaced);

  if (old != NULL && !gw_cost_exceeds (old->g, g))
    return;

  GwEntry entry = { .g = g,
                    .cell = edge->cell,
                    .parent = run->step.closed,
                    .replaced = replaced,
                    .opened = self->n_expanded,
                    .left = GW_TEXTBOOK_NONE,
                    .by_link = edge->is_link };

  entry.h = old != NULL
                ? old->h
                : gw_heuristic_estimate (run->heuristic, self->graph, edge->cell, run->goal);
  if (old == NULL)
    {
      self->n_reached++;
      run->step.n_open++;
    }
  else if (gw_entry_is_open (old, self->n_expanded))
    {
      old->left = self->n_expanded;
      entry.was_closed = old->was_closed;
    }
  else
    {
      entry.was_closed = TRUE;
      self->n_reopened++;
      run->step.n_closed--;
      run->step.n_open++;
    }

  g_array_append_val (self->entries, entry);
  self->latest[edge->cell] = self->entries->len;
  gw_rank_queue_push (&run->open, get_rank (self, self->entries->len - 1));
}

/* The queue keeps entries that cheaper ones have replaced. */
static GwEntry
close_best (Run *run)
{
  GwTextbookSearch *self = run->search;
  GwEntry *entry;

  do
    {
      run->step.closed = gw_rank_queue_pop (&run->open).item;
      entry = get_entry (self, run->step.closed);
    }
  while (!gw_entry_is_open (entry, self->n_expanded));

  entry->left = ++self->n_expanded;
  run->step.first_entry = self->entries->len;
  run->step.n_open--;
  run->step.n_closed++;
  return *entry;
}

/* It is less than the goal's g if a cell on the way has since been reached more cheaply. */
static double
add_up_path (const GwTextbookSearch *self, const GwEntry *entry)
{
  double cost = 0;

  for (; entry->parent != GW_TEXTBOOK_NONE;
       entry = gw_textbook_search_get_parent (self, entry, self->n_expanded))
    cost += entry->g - get_entry (self, entry->parent)->g;
  return cost;
}

static GwOutcome
explore (Run *run, guint max_entries, GCancellable *cancellable)
{
  GwTextbookSearch *self = run->search;
  g_autoptr (GArray) edges = g_array_new (FALSE, FALSE, sizeof (GwEdge));

  for (; run->step.n_open > 0; g_array_append_val (self->steps, run->step))
    {
      if (self->entries->len >= max_entries || g_cancellable_is_cancelled (cancellable))
        return GW_OUTCOME_GAVE_UP;

      GwEntry best = close_best (run);

      if (best.cell == run->goal)
        {
          g_array_append_val (self->steps, run->step);
          self->cost = add_up_path (self, &best);
          return GW_OUTCOME_FOUND;
        }

      gw_textbook_graph_list_exits (self->graph, best.cell, edges);
      for (guint i = 0; i < edges->len; i++)
        {
          const GwEdge *edge = &g_array_index (edges, GwEdge, i);

          reach (run, edge, best.g + edge->cost);
        }
    }
  return GW_OUTCOME_NO_WAY;
}

GwTextbookSearch *
gw_textbook_search_run (const GwTextbookGraph *graph,
                        const GwHeuristic *heuristic,
                        guint32 start,
                        guint32 goal,
                        guint max_entries,
                        GCancellable *cancellable)
{
  GwTextbookSearch *self = g_new0 (GwTextbookSearch, 1);
  Run run = { self, heuristic, goal, .step.closed = GW_TEXTBOOK_NONE };

  self->graph = graph;
  self->entries = g_array_new (FALSE, FALSE, sizeof (GwEntry));
  self->steps = g_array_new (FALSE, FALSE, sizeof (GwStep));
  self->latest = g_new0 (guint32, gw_textbook_graph_count_cells (graph));
  self->cost = INFINITY;

  reach (&run, &(GwEdge){ .cell = start }, 0);
  g_array_append_val (self->steps, run.step);
  self->outcome = explore (&run, max_entries, cancellable);
  gw_rank_queue_clear (&run.open);
  return self;
}

void
gw_textbook_search_free (GwTextbookSearch *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->steps);
  g_free (self->latest);
  g_free (self);
}

const GwStep *
gw_textbook_search_get_step (const GwTextbookSearch *self, guint step)
{
  return &g_array_index (self->steps, GwStep, MIN (step, self->n_expanded));
}

static guint
count_entries (const GwTextbookSearch *self, guint step)
{
  return step < self->n_expanded ? gw_textbook_search_get_step (self, step + 1)->first_entry
                                 : self->entries->len;
}

static gboolean
reopens (const GwTextbookSearch *self, const GwEntry *entry)
{
  const GwEntry *old = get_entry (self, entry->replaced);

  return old != NULL && gw_textbook_search_get_step (self, old->left)->closed == entry->replaced;
}

GwStepEffects
gw_textbook_search_get_effects (const GwTextbookSearch *self, guint step)
{
  GwStepEffects effects = { 0 };

  for (guint i = gw_textbook_search_get_step (self, step)->first_entry;
       i < count_entries (self, step); i++)
    if (get_entry (self, i)->replaced == GW_TEXTBOOK_NONE)
      effects.n_opened++;
    else if (reopens (self, get_entry (self, i)))
      effects.n_reopened++;
    else
      effects.n_improved++;
  return effects;
}

const GwEntry *
gw_textbook_search_get_closed (const GwTextbookSearch *self, guint step)
{
  return get_entry (self, gw_textbook_search_get_step (self, step)->closed);
}

const GwEntry *
gw_textbook_search_look (const GwTextbookSearch *self, guint32 cell, guint step)
{
  const GwEntry *entry = cell != GW_TEXTBOOK_NONE ? get_entry (self, self->latest[cell] - 1) : NULL;

  while (entry != NULL && entry->opened > step)
    entry = get_entry (self, entry->replaced);
  return entry;
}

const GwEntry *
gw_textbook_search_get_parent (const GwTextbookSearch *self, const GwEntry *entry, guint step)
{
  if (entry->parent == GW_TEXTBOOK_NONE)
    return NULL;
  return gw_textbook_search_look (self, get_entry (self, entry->parent)->cell, step);
}

guint
gw_textbook_search_list_open (const GwTextbookSearch *self,
                              guint step,
                              const GwEntry **entries,
                              guint room)
{
  g_auto (GwRankQueue) open = { 0 };
  guint n_open = gw_textbook_search_get_step (self, step)->n_open;

  /* Most of them are recent. */
  for (guint i = count_entries (self, step); open.length < n_open; i--)
    if (gw_entry_is_open (get_entry (self, i - 1), step))
      gw_rank_queue_push (&open, get_rank (self, i - 1));
  for (guint i = 0; i < MIN (room, n_open); i++)
    entries[i] = get_entry (self, gw_rank_queue_pop (&open).item);
  return MIN (room, n_open);
}

guint
gw_textbook_search_find_reopening (const GwTextbookSearch *self, guint step)
{
  guint first = count_entries (self, step);

  for (guint i = 0; self->n_reopened > 0 && i < self->entries->len; i++)
    {
      const GwEntry *entry = get_entry (self, (first + i) % self->entries->len);

      if (reopens (self, entry))
        return entry->opened;
    }
  return 0;
}
