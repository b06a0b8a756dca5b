/* The open list of a search by jumps: a ring of buckets, with a bit for each that is in use. Jumps
 * are few and their totals far apart, so most buckets are empty and are never touched. */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

#define GW_JUMP_N_BUCKETS (64 * 64)

typedef struct
{
  guint32 node;
  guint32 next; /* 0 at the end of a bucket */
} GwJumpEntry;

typedef struct
{
  guint64 key;     /* of the bucket last taken from */
  guint64 summary; /* a bit for each word of `in_use` that is not 0 */
  guint64 in_use[64];
  GwJumpEntry *entries;
  gsize n_entries;
  gsize capacity;
  guint32 firsts[GW_JUMP_N_BUCKETS];
} GwJumpQueue;

static inline void
gw_jump_queue_begin (GwJumpQueue *self, guint64 key)
{
  for (; self->summary != 0; self->summary &= self->summary - 1)
    self->in_use[__builtin_ctzll (self->summary)] = 0;
  self->key = key;
  self->n_entries = 1;
}

/* Makes room for so many pushes. */
static inline void
gw_jump_queue_reserve (GwJumpQueue *self, gsize n_entries)
{
  if (G_LIKELY (self->n_entries + n_entries <= self->capacity))
    return;

  self->capacity = 2 * (self->n_entries + n_entries);
  self->entries = g_renew (GwJumpEntry, self->entries, self->capacity);
}

/* A key that has been passed counts as the present one, and one beyond the ring as its last. */
static inline void
gw_jump_queue_push (GwJumpQueue *self, guint32 node, guint64 key)
{
  guint64 last = self->key + GW_JUMP_N_BUCKETS - 64;
  guint bucket = MIN (MAX (key, self->key), last) % GW_JUMP_N_BUCKETS;
  guint32 is_in_use = self->in_use[bucket / 64] >> bucket % 64 & 1;

  self->entries[self->n_entries] = (GwJumpEntry){ node, self->firsts[bucket] & -is_in_use };
  self->firsts[bucket] = self->n_entries++;
  self->in_use[bucket / 64] |= (guint64) 1 << bucket % 64;
  self->summary |= (guint64) 1 << bucket / 64;
}

static inline gboolean
gw_jump_queue_is_empty (const GwJumpQueue *self)
{
  return self->summary == 0;
}

static inline guint32
gw_jump_queue_pop (GwJumpQueue *self)
{
  /* The ring never wraps into the present word, so it has no bits behind the key. */
  guint word = self->key / 64 % 64;
  guint64 n_skipped = __builtin_ctzll (self->summary >> word | self->summary << -word % 64);
  guint bit;
  GwJumpEntry entry;

  word = (word + n_skipped) % 64;
  bit = __builtin_ctzll (self->in_use[word]);
  self->key = (self->key / 64 + n_skipped) * 64 + bit;

  entry = self->entries[self->firsts[word * 64 + bit]];
  self->firsts[word * 64 + bit] = entry.next;
  self->in_use[word] ^= (guint64) (entry.next == 0) << bit;
  self->summary ^= (guint64) (self->in_use[word] == 0) << word;
  return entry.node;
}

G_END_DECLS
