/* A binary heap. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Ranks compare member by member, and the lowest comes first. */
typedef struct
{
  double key;
  float tie;
  guint32 item;
} GwRank;

/* It starts as zero. */
typedef struct
{
  GwRank *ranks;
  gsize length;
  gsize capacity;
} GwRankQueue;

static inline gboolean
gw_rank_precedes (const GwRank *a, const GwRank *b)
{
  if (a->key != b->key)
    return a->key < b->key;
  return a->tie != b->tie ? a->tie < b->tie : a->item < b->item;
}

void gw_rank_queue_push (GwRankQueue *self, GwRank rank);
GwRank gw_rank_queue_pop (GwRankQueue *self);
void gw_rank_queue_clear (GwRankQueue *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwRankQueue, gw_rank_queue_clear)

G_END_DECLS
