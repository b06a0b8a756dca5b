#include "world/crowd/gw-point-index.h"

#include "base/gw-point.h"

/* In cells. A longer move counts as an arrival, and each counts for more than rounding can lose. */
#define MAX_TRAVEL 16
#define MIN_TRAVEL 1e-5

static GwSlot *
find_bucket (const GwPointIndex *self, GwPoint place)
{
  int column = gw_clamp_to_buckets ((place.x - self->origin.x) * self->scale, self->columns);
  int row = gw_clamp_to_buckets ((place.y - self->origin.y) * self->scale, self->rows);

  return &self->buckets[row * self->columns + column];
}

static void
link_entry (GwPointIndex *self, GwSlot slot, GwSlot *bucket)
{
  self->entries[slot].next = *bucket;
  self->entries[slot].bucket = bucket - self->buckets;
  *bucket = slot;
}

static void
unlink_entry (GwPointIndex *self, GwSlot slot, GwSlot *bucket)
{
  GwSlot *link = bucket;

  while (*link != slot)
    link = &self->entries[*link].next;
  *link = self->entries[slot].next;
}

/* About one bucket an object, and none smaller than a cell. */
static void
make_buckets (GwPointIndex *self)
{
  double width = MAX (self->bounds.width, 1), height = MAX (self->bounds.height, 1);

  self->planned = MAX (self->count, 1);
  self->scale = MIN (sqrt (self->planned / (width * height)), 1);
  self->columns = (int) ceil (width * self->scale);
  self->rows = (int) ceil (height * self->scale);
  g_free (self->buckets);
  self->buckets = g_new0 (GwSlot, (gsize) self->columns * self->rows);

  for (GwSlot slot = 1; slot < self->n_slots; slot++)
    if (self->entries[slot].object != 0)
      link_entry (self, slot, find_bucket (self, self->entries[slot].place));
}

GwPointIndex *
gw_point_index_new (GwRect bounds)
{
  GwPointIndex *self = g_new0 (GwPointIndex, 1);

  self->bounds = bounds;
  self->origin = (GwPoint){ bounds.x, bounds.y };
  self->n_slots = self->capacity = 1;
  self->entries = g_new0 (GwEntry, 1);
  make_buckets (self);
  return self;
}

void
gw_point_index_free (GwPointIndex *self)
{
  if (self == NULL)
    return;
  g_free (self->entries);
  g_free (self->buckets);
  g_free (self);
}

static GwSlot
take_slot (GwPointIndex *self)
{
  GwSlot slot = self->first_free;

  if (slot != 0)
    {
      self->first_free = self->entries[slot].next;
      return slot;
    }
  if (self->n_slots == self->capacity)
    {
      self->capacity *= 2;
      self->entries = g_renew (GwEntry, self->entries, self->capacity);
    }
  return self->n_slots++;
}

GwSlot
gw_point_index_add (GwPointIndex *self, GwObjectId object, GwPoint place)
{
  GwSlot slot = take_slot (self);

  self->entries[slot] = (GwEntry){ place, object };
  self->revision++;
  link_entry (self, slot, find_bucket (self, place));
  if (++self->count > self->planned + self->planned / 4)
    make_buckets (self);
  return slot;
}

void
gw_point_index_remove (GwPointIndex *self, GwSlot slot)
{
  unlink_entry (self, slot, &self->buckets[self->entries[slot].bucket]);
  self->entries[slot] = (GwEntry){ .next = self->first_free };
  self->first_free = slot;
  if (--self->count < self->planned / 4)
    make_buckets (self);
}

static void
note_travel (GwPointIndex *self, GwEntry *entry, double length)
{
  if (length <= MAX_TRAVEL)
    {
      entry->travel = MAX (entry->travel, self->settled_travel) + length + MIN_TRAVEL;
      self->travel = MAX (self->travel, entry->travel);
    }
  else
    self->revision++;
}

void
gw_point_index_move (GwPointIndex *self, GwSlot slot, GwPoint place)
{
  GwEntry *entry = &self->entries[slot];
  GwSlot *from, *to;

  if (entry->place.x == place.x && entry->place.y == place.y)
    return;

  from = &self->buckets[entry->bucket];
  to = find_bucket (self, place);
  note_travel (self, entry, gw_point_distance (entry->place, place));
  entry->place = place;
  if (from != to)
    {
      unlink_entry (self, slot, from);
      link_entry (self, slot, to);
    }
}
