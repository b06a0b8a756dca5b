#include "world/crowd/gw-vicinity.h"

#include "world/crowd/gw-crowd-private.h"

/* The room to move, as a share of a bucket's side and at most in cells. */
#define ROOM_SHARE 0.25
#define MAX_ROOM 1.25
/* In cells; more than rounding can lose. */
#define MARGIN 1e-3

/* A disc that an entry's extent has to stay within. */
typedef struct
{
  GwPoint middle;
  double radius;
} Leash;

typedef struct
{
  GwSlot first;
  GwSlot second;
} Candidate;

struct GwVicinity
{
  GArray *leashes; /* by slot */
  GArray *candidates;
  guint32 revision; /* the index's */
};

GwVicinity *
gw_vicinity_new (void)
{
  GwVicinity *self = g_new0 (GwVicinity, 1);

  self->leashes = g_array_new (FALSE, TRUE, sizeof (Leash));
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  return self;
}

void
gw_vicinity_free (GwVicinity *self)
{
  g_array_unref (self->leashes);
  g_array_unref (self->candidates);
  g_free (self);
}

static gboolean
is_current (const GwVicinity *self, const GwPointIndex *index)
{
  const Leash *leashes = (const Leash *) self->leashes->data;
  gboolean all_within = TRUE;

  if (self->revision != index->revision || self->leashes->len != index->n_slots)
    return FALSE;

  for (GwSlot slot = 1; slot < index->n_slots; slot++)
    {
      const GwEntry *entry = &index->entries[slot];
      GwPoint way = gw_point_subtract (entry->place, leashes[slot].middle);
      double room = leashes[slot].radius - entry->extent - MARGIN;

      all_within &= (entry->object == 0) | (gw_point_dot (way, way) <= room * fabs (room));
    }
  return all_within;
}

/* One test, since a processor cannot guess its parts. */
static inline gboolean
is_lesser (const GwEntry *a, const GwEntry *b)
{
  return (a->extent < b->extent) | ((a->extent == b->extent) & (a->object > b->object));
}

static inline gboolean
overlap (const GwEntry *a, const GwEntry *b, double room)
{
  GwPoint way = gw_point_subtract (a->place, b->place);
  double reach = (double) a->extent + b->extent + 2 * room;

  return gw_point_dot (way, way) <= reach * reach;
}

/* Of two, the greater finds the other, so a giant slows nobody else's search. */
static void
renew (GwVicinity *self, const GwPointIndex *index)
{
  double room = MIN (ROOM_SHARE / index->scale, MAX_ROOM);

  self->revision = index->revision;
  g_array_set_size (self->leashes, index->n_slots);
  g_array_set_size (self->candidates, 0);
  for (GwSlot slot = 1; slot < index->n_slots; slot++)
    {
      const GwEntry *own = &index->entries[slot];
      double radius = own->extent + room;
      GwBucketRange buckets =
          gw_point_index_cover (index, own->place, (GwPoint){ 2 * radius, 2 * radius });

      if (own->object == 0)
        continue;
      g_array_index (self->leashes, Leash, slot) = (Leash){ own->place, radius };
      GW_FOR_EACH_ENTRY (entry, index, buckets)
        if (is_lesser (entry, own) & overlap (own, entry, room))
          g_array_append_vals (self->candidates, &(Candidate){ slot, entry - index->entries }, 1);
    }
}

void
gw_vicinity_list (GwVicinity *self, const GwPointIndex *index, GArray *pairs)
{
  if (!is_current (self, index))
    renew (self, index);

  for (guint i = 0; i < self->candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (self->candidates, Candidate, i);
      const GwEntry *a = &index->entries[candidate->first], *b = &index->entries[candidate->second];

      if (overlap (a, b, 0) && a->extent > 0 && b->extent > 0)
        {
          GwPair pair =
              is_lesser (b, a) ? GW_PAIR (a->object, b->object) : GW_PAIR (b->object, a->object);

          g_array_append_val (pairs, pair);
        }
    }
}
