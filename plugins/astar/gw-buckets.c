#include "gw-buckets.h"

struct GwBatch
{
  GwBucketEntry entries[GW_BATCH_SIZE];
  GwBatch *next;
};

static void
keep_spares (GwBuckets *buckets, GwBatch *first, GwBatch *last)
{
  last->next = buckets->spares;
  buckets->spares = first;
}

static void
give_back_taken (GwBuckets *buckets)
{
  if (buckets->taken != NULL)
    keep_spares (buckets, buckets->taken, buckets->taken);
  buckets->taken = NULL;
  buckets->next = buckets->end = NULL;
}

void
gw_buckets_reset (GwBuckets *buckets, gint64 lowest, int shift)
{
  for (guint word = 0; word < G_N_ELEMENTS (buckets->filled); word++)
    for (; buckets->filled[word] != 0; buckets->filled[word] &= buckets->filled[word] - 1)
      {
        GwBucket *bucket = &buckets->ring[word * 64 + __builtin_ctzll (buckets->filled[word])];

        keep_spares (buckets, bucket->first, bucket->last);
        *bucket = (GwBucket){ 0 };
      }
  give_back_taken (buckets);
  buckets->heap_length = 0;
  buckets->shift = shift;
  buckets->current = lowest >> shift;
}

void
gw_buckets_clear (GwBuckets *buckets)
{
  gw_buckets_reset (buckets, 0, 0);
  while (buckets->spares != NULL)
    {
      GwBatch *batch = buckets->spares;

      buckets->spares = batch->next;
      g_free (batch);
    }
  g_clear_pointer (&buckets->heap, g_free);
  buckets->heap_capacity = 0;
}

void
gw_buckets_add_batch (GwBuckets *buckets, GwBucket *bucket)
{
  GwBatch *batch = buckets->spares;
  gsize slot = bucket - buckets->ring;

  if (batch != NULL)
    buckets->spares = batch->next;
  else
    batch = g_new (GwBatch, 1);

  *(bucket->last != NULL ? &bucket->last->next : &bucket->first) = batch;
  bucket->last = batch;
  bucket->end = batch->entries;
  bucket->limit = batch->entries + GW_BATCH_SIZE;
  buckets->filled[slot / 64] |= G_GUINT64_CONSTANT (1) << slot % 64;
}

static void
sift_up (GwBucketEntry *heap, gsize hole, GwBucketEntry entry)
{
  for (; hole > 0 && entry.key < heap[(hole - 1) / 2].key; hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = entry;
}

void
gw_buckets_add_to_heap (GwBuckets *buckets, GwBucketEntry entry)
{
  if (buckets->heap_length == buckets->heap_capacity)
    {
      buckets->heap_capacity = MAX (2 * buckets->heap_capacity, GW_BATCH_SIZE);
      buckets->heap = g_renew (GwBucketEntry, buckets->heap, buckets->heap_capacity);
    }
  sift_up (buckets->heap, buckets->heap_length++, entry);
}

/* The last entry nearly always belongs near the bottom, so the hole goes all the way down first. */
static GwBucketEntry
take_from_heap (GwBuckets *buckets)
{
  GwBucketEntry *heap = buckets->heap, top = heap[0];
  gsize length = --buckets->heap_length, hole = 0;

  for (gsize child = 1; child < length; child = 2 * hole + 1)
    {
      child += child + 1 < length && heap[child + 1].key < heap[child].key;
      heap[hole] = heap[child];
      hole = child;
    }
  sift_up (heap, hole, heap[length]);
  return top;
}

/* On to the next bucket that holds anything. */
static gboolean
turn_ring (GwBuckets *buckets)
{
  gint64 number = buckets->current, end = number + GW_N_BUCKETS;
  guint64 filled = 0;

  while (number < end && (filled = buckets->filled[number % GW_N_BUCKETS / 64] >> number % 64) == 0)
    number += 64 - number % 64;

  if (filled != 0)
    buckets->current = number + __builtin_ctzll (filled);
  else if (buckets->heap_length > 0)
    buckets->current = buckets->heap[0].key >> buckets->shift;
  else
    return FALSE;

  while (buckets->heap_length > 0 &&
         (buckets->heap[0].key >> buckets->shift) - buckets->current < GW_N_BUCKETS)
    {
      GwBucketEntry entry = take_from_heap (buckets);

      gw_buckets_add (buckets, entry.key, entry.cell, entry.check);
    }
  return TRUE;
}

static gboolean
take_batch (GwBuckets *buckets)
{
  give_back_taken (buckets);
  if (buckets->ring[(guint64) buckets->current % GW_N_BUCKETS].first == NULL &&
      !turn_ring (buckets))
    return FALSE;

  gsize slot = (guint64) buckets->current % GW_N_BUCKETS;
  GwBucket *bucket = &buckets->ring[slot];

  buckets->taken = bucket->first;
  buckets->next = bucket->first->entries;
  if (bucket->first != bucket->last)
    {
      buckets->end = buckets->next + GW_BATCH_SIZE;
      bucket->first = bucket->first->next;
    }
  else
    {
      buckets->end = bucket->end;
      *bucket = (GwBucket){ 0 };
      buckets->filled[slot / 64] &= ~(G_GUINT64_CONSTANT (1) << slot % 64);
    }
  return TRUE;
}

const GwBucketEntry *
gw_buckets_take (GwBuckets *buckets, gsize limit, gsize *n_entries)
{
  if (buckets->next == buckets->end && !take_batch (buckets))
    return NULL;

  *n_entries = MIN (limit, (gsize) (buckets->end - buckets->next));
  buckets->next += *n_entries;
  return buckets->next - *n_entries;
}
