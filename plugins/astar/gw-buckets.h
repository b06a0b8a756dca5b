/* A queue of cells that sorts them only roughly: into buckets of keys, each first in, first out.
 * A cell may so be expanded too early and have to be again, which costs far less than exact order.
 * No key may fall below the bucket that was last taken from. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

#define GW_N_BUCKETS 256
#define GW_BATCH_SIZE 31

typedef struct
{
  gint64 key;
  guint32 cell;
  guint32 check; /* the owner's, to tell an entry that a better one has overtaken */
} GwBucketEntry;

typedef struct GwBatch GwBatch;

typedef struct
{
  GwBucketEntry *end; /* in the last batch */
  GwBucketEntry *limit;
  GwBatch *first;
  GwBatch *last;
} GwBucket;

/* All zeros is an empty one. */
typedef struct
{
  int shift;      /* from a key to the number of its bucket */
  gint64 current; /* the ring holds the buckets from this one on */
  guint64 filled[GW_N_BUCKETS / 64];
  GwBucket ring[GW_N_BUCKETS];

  GwBucketEntry *heap; /* of what lies beyond the ring */
  gsize heap_length;
  gsize heap_capacity;

  GwBatch *taken;
  const GwBucketEntry *next; /* what is left of it */
  const GwBucketEntry *end;
  GwBatch *spares;
} GwBuckets;

void gw_buckets_clear (GwBuckets *buckets);
/* Empties it, for keys from `lowest` up, in buckets that are 2 to the power of `shift` wide. */
void gw_buckets_reset (GwBuckets *buckets, gint64 lowest, int shift);
/* Up to `limit` entries of the lowest bucket, and no more than GW_BATCH_SIZE. They hold until the
 * next call. NULL if it is empty. */
const GwBucketEntry *gw_buckets_take (GwBuckets *buckets, gsize limit, gsize *n_entries);

/* For gw_buckets_add(). */
void gw_buckets_add_batch (GwBuckets *buckets, GwBucket *bucket);
void gw_buckets_add_to_heap (GwBuckets *buckets, GwBucketEntry entry);

static inline void
gw_buckets_add (GwBuckets *buckets, gint64 key, guint32 cell, guint32 check)
{
  guint64 number = key >> buckets->shift;
  GwBucket *bucket = &buckets->ring[number % GW_N_BUCKETS];

  if (G_UNLIKELY (number - buckets->current >= GW_N_BUCKETS))
    {
      gw_buckets_add_to_heap (buckets, (GwBucketEntry){ key, cell, check });
      return;
    }
  if (G_UNLIKELY (bucket->end == bucket->limit))
    gw_buckets_add_batch (buckets, bucket);
  *bucket->end++ = (GwBucketEntry){ key, cell, check };
}

/* No key that was last taken, or is still to be, is below this. */
static inline gint64
gw_buckets_get_floor (const GwBuckets *buckets)
{
  return buckets->current << buckets->shift;
}

G_END_DECLS
