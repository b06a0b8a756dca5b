/* Objects sorted into square buckets by where they stand. The buckets at the rim reach out without
 * end, and all grow or shrink with the number of objects. The order within a bucket depends on
 * history, so it must not reach a result. */

#pragma once

#include "level/gw-level.h"

G_BEGIN_DECLS

/* Names an entry for as long as it is in its index. Never 0. */
typedef guint32 GwSlot;

typedef struct
{
  GwPoint place;
  GwObjectId object; /* 0 while the slot is free */
  GwSlot next;       /* in its bucket, or among the free */
  guint32 bucket;
  float extent;  /* the owner's to use; it starts as 0 */
  double travel; /* on the index's scale */
} GwEntry;

typedef struct
{
  GwEntry *entries; /* by slot */
  GwSlot *buckets;  /* the first entry of each, row by row */
  GwPoint origin;
  double scale; /* buckets a cell */
  int columns;
  int rows;

  /* While `revision` stays the same, no entry has come, and none has gone further since a moment
   * than `travel` exceeds the `settled_travel` of that moment. */
  guint32 revision;
  double travel;
  double settled_travel;
  double pace; /* what the last round added to it */

  GwRect bounds;
  guint count;
  guint planned; /* the count that the buckets were sized for */
  guint n_slots;
  guint capacity;
  GwSlot first_free;
} GwPointIndex;

/* Buckets, with both ends included. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} GwBucketRange;

/* Places outside `bounds` are found too, only more slowly. */
GwPointIndex *gw_point_index_new (GwRect bounds);
void gw_point_index_free (GwPointIndex *self);

GwSlot gw_point_index_add (GwPointIndex *self, GwObjectId object, GwPoint place);
void gw_point_index_remove (GwPointIndex *self, GwSlot slot);
void gw_point_index_move (GwPointIndex *self, GwSlot slot, GwPoint place);

/* Keeps the bound on travel tight, if it is called between one round of moves and the next. */
static inline void
gw_point_index_settle (GwPointIndex *self)
{
  self->pace = self->travel - self->settled_travel;
  self->settled_travel = self->travel;
}

/* Not a number gives 0. */
static inline int
gw_clamp_to_buckets (double place, int count)
{
  double above = place > 0 ? place : 0;

  return (int) (above < count - 1 ? above : count - 1);
}

/* The buckets that hold all that is within `reach` of `place` along each axis. */
static inline GwBucketRange
gw_point_index_cover (const GwPointIndex *self, GwPoint place, GwPoint reach)
{
  /* A little further, so that rounding loses nothing at the very limit. */
  double across = reach.x * (1 + 1e-9) + 1e-9, down = reach.y * (1 + 1e-9) + 1e-9;

  return (GwBucketRange){
    gw_clamp_to_buckets ((place.x - across - self->origin.x) * self->scale, self->columns),
    gw_clamp_to_buckets ((place.y - down - self->origin.y) * self->scale, self->rows),
    gw_clamp_to_buckets ((place.x + across - self->origin.x) * self->scale, self->columns),
    gw_clamp_to_buckets ((place.y + down - self->origin.y) * self->scale, self->rows),
  };
}

/* Slot 0 is no entry, so it ends each bucket. `break` leaves only that bucket. */
#define GW_FOR_EACH_ENTRY(entry, index, range)                                                     \
  for (int entry##_row = (range).top; entry##_row <= (range).bottom; entry##_row++)                \
    for (int entry##_column = (range).left; entry##_column <= (range).right; entry##_column++)     \
      for (const GwEntry *(entry) =                                                                \
               &(index)                                                                            \
                    ->entries[(index)->buckets[entry##_row * (index)->columns + entry##_column]];  \
           (entry) != (index)->entries; (entry) = &(index)->entries[(entry)->next])

G_END_DECLS
