#include "gw-frontier.h"

#include <string.h>

#define FIRST_CAPACITY 256

void
gw_frontier_init (GwFrontier *frontier, guint n_cells)
{
  *frontier = (GwFrontier){
    .nodes = g_new0 (GwSearchNode, n_cells),
    .n_nodes = n_cells,
    .heap = g_new (GwFrontierEntry, FIRST_CAPACITY),
    .capacity = FIRST_CAPACITY,
  };
}

void
gw_frontier_clear (GwFrontier *frontier)
{
  g_clear_pointer (&frontier->nodes, g_free);
  g_clear_pointer (&frontier->heap, g_free);
}

/* Of equal totals, the one nearest the goal comes first, which spares exploring every equal path;
 * then the straightest. */
static inline gboolean
comes_before (const GwFrontierEntry *a, const GwFrontierEntry *b)
{
  if (a->total != b->total)
    return a->total < b->total;
  if (a->remaining != b->remaining)
    return a->remaining < b->remaining;
  if (a->turns != b->turns)
    return a->turns < b->turns;
  return a->cell < b->cell;
}

static inline void
sift_up (GwFrontierEntry *heap, gsize hole, GwFrontierEntry entry)
{
  for (; hole > 0 && comes_before (&entry, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
}

static void
push (GwFrontier *frontier, GwFrontierEntry entry)
{
  if (frontier->length == frontier->capacity)
    {
      frontier->capacity *= 2;
      frontier->heap = g_renew (GwFrontierEntry, frontier->heap, frontier->capacity);
    }
  sift_up (frontier->heap, frontier->length++, entry);
}

/* The last entry nearly always belongs near the bottom, so the hole goes all the way down first. */
static guint32
pop (GwFrontier *frontier)
{
  GwFrontierEntry *heap = frontier->heap;
  guint32 cell = heap[0].cell;
  gsize length = --frontier->length, hole = 0;

  for (gsize child = 1; child < length; child = 2 * hole + 1)
    {
      child += child + 1 < length && comes_before (&heap[child + 1], &heap[child]);
      heap[hole] = heap[child];
      hole = child;
    }
  sift_up (heap, hole, heap[length]);
  return cell;
}

void
gw_frontier_begin (GwFrontier *frontier, guint32 start)
{
  if (++frontier->search == 0)
    {
      memset (frontier->near, 0, sizeof frontier->near);
      memset (frontier->nodes, 0, frontier->n_nodes * sizeof (GwSearchNode));
      frontier->search = 1;
    }

  *gw_frontier_get_node (frontier, start) = (GwSearchNode){
    .cell = start, .parent = start, .search = frontier->search, .direction = GW_NO_DIRECTION
  };
  frontier->length = 0;
  push (frontier, (GwFrontierEntry){ .cell = start });
}

void
gw_frontier_open (GwFrontier *frontier,
                  GwSearchNode *node,
                  guint32 cell,
                  const GwSearchNode *parent,
                  GwDirection direction,
                  double cost,
                  double remaining)
{
  guint32 turns = gw_search_node_count_turns (parent, direction);

  *node = (GwSearchNode){ cost, cell, parent->cell, frontier->search, turns, direction };
  push (frontier, (GwFrontierEntry){ cost + remaining, (float) remaining, turns, cell });
}

const GwSearchNode *
gw_frontier_close_best (GwFrontier *frontier)
{
  /* A cell that was opened again has left its older entries behind. */
  while (frontier->length > 0)
    {
      GwSearchNode *node = gw_frontier_get_node (frontier, pop (frontier));

      if (!node->closed)
        {
          node->closed = true;
          return node;
        }
    }
  return NULL;
}
