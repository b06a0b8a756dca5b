#include "gw-rank-queue.h"

void
gw_rank_queue_push (GwRankQueue *self, GwRank rank)
{
  gsize hole = self->length++;

  if (self->length > self->capacity)
    {
      self->capacity = 2 * self->length;
      self->ranks = g_renew (GwRank, self->ranks, self->capacity);
    }
  for (; hole > 0 && gw_rank_precedes (&rank, &self->ranks[(hole - 1) / 2]); hole = (hole - 1) / 2)
    self->ranks[hole] = self->ranks[(hole - 1) / 2];
  self->ranks[hole] = rank;
}

GwRank
gw_rank_queue_pop (GwRankQueue *self)
{
  GwRank *ranks = self->ranks;
  GwRank first = ranks[0];
  GwRank last = ranks[--self->length];
  gsize hole = 0;

  for (gsize child = 1; child < self->length; hole = child, child = 2 * child + 1)
    {
      if (child + 1 < self->length && gw_rank_precedes (&ranks[child + 1], &ranks[child]))
        child++;
      if (!gw_rank_precedes (&ranks[child], &last))
        break;
      ranks[hole] = ranks[child];
    }
  ranks[hole] = last;
  return first;
}

void
gw_rank_queue_clear (GwRankQueue *self)
{
  g_free (self->ranks);
}
