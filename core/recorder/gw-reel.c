#include "recorder/gw-reel.h"

#include <string.h>

/* So about seven eighths of the buffer are always in use. */
#define N_SEGMENTS 8
/* A playback plays all that is kept, and a quiet world takes only a few bytes a tick. */
#define MAX_SEGMENT_FRAMES 4500
#define MAX_FRAMES (N_SEGMENTS * (guint64) MAX_SEGMENT_FRAMES)
/* A segment grows by this share of the limit. */
#define N_STEPS 128
/* About what a text takes in the array, the table and the allocator. */
#define TEXT_OVERHEAD 48

typedef struct
{
  guint64 first;
  guint64 n_frames;
  GPtrArray *texts;
  gsize texts_size;
  guint8 *bytes;
  gsize capacity;
  gsize length;
  gsize checkpoint_length;
  gsize whole_length; /* at the end of its last frame */
} Segment;

struct GwReel
{
  gsize limit;
  gsize size;
  GQueue segments;
  Segment *last;       /* or NULL */
  GHashTable *indices; /* of its texts */
};

GwReel *
gw_reel_new (gsize limit)
{
  GwReel *self = g_new0 (GwReel, 1);

  self->limit = limit;
  self->indices = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

static void
drop_oldest (GwReel *self)
{
  Segment *segment = g_queue_pop_head (&self->segments);

  if (segment == self->last)
    {
      g_hash_table_remove_all (self->indices);
      self->last = NULL;
    }
  self->size -= segment->capacity + segment->texts_size;
  g_ptr_array_unref (segment->texts);
  g_free (segment->bytes);
  g_free (segment);
}

void
gw_reel_clear (GwReel *self)
{
  while (self->last != NULL)
    drop_oldest (self);
}

void
gw_reel_free (GwReel *self)
{
  gw_reel_clear (self);
  g_hash_table_unref (self->indices);
  g_free (self);
}

gboolean
gw_reel_is_clear (const GwReel *self)
{
  return self->last == NULL;
}

static void
resize_last (GwReel *self, gsize capacity)
{
  self->size += capacity - self->last->capacity;
  self->last->capacity = capacity;
  self->last->bytes = g_realloc (self->last->bytes, capacity);
}

void
gw_reel_begin_segment (GwReel *self, guint64 frame)
{
  if (self->last != NULL)
    resize_last (self, self->last->length);
  g_hash_table_remove_all (self->indices);
  self->last = g_new0 (Segment, 1);
  self->last->first = frame;
  self->last->texts = g_ptr_array_new_with_free_func (g_free);
  g_queue_push_tail (&self->segments, self->last);
}

/* FALSE if that takes all. */
static gboolean
make_room (GwReel *self, gsize size)
{
  while (self->last != NULL && self->size + size > self->limit)
    drop_oldest (self);
  return self->last != NULL;
}

static guint32
number_text (const char *text, gpointer data)
{
  GwReel *self = data;
  Segment *segment = self->last;
  gpointer index;
  char *copy;

  if (text == NULL)
    text = "";
  if (g_hash_table_lookup_extended (self->indices, text, NULL, &index))
    return GPOINTER_TO_UINT (index);

  copy = g_utf8_make_valid (text, -1);
  g_hash_table_insert (self->indices, copy, GUINT_TO_POINTER (segment->texts->len));
  g_ptr_array_add (segment->texts, copy);
  segment->texts_size += strlen (copy) + TEXT_OVERHEAD;
  self->size += strlen (copy) + TEXT_OVERHEAD;
  return segment->texts->len - 1;
}

void
gw_reel_add (GwReel *self, const GwTapeEntry *entry)
{
  Segment *segment = self->last;
  gsize most = GW_TAPE_MAX_ENTRY + entry->size;

  if (segment == NULL)
    return;
  if (segment->capacity - segment->length < most)
    {
      gsize growth = MAX (most, self->limit / N_STEPS);

      if (!make_room (self, growth))
        return;
      resize_last (self, segment->capacity + growth);
    }

  segment->length =
      gw_tape_entry_write (entry, segment->bytes + segment->length, number_text, self) -
      segment->bytes;
  if (entry->kind == GW_TAPE_READY)
    segment->checkpoint_length = segment->length;
  if (entry->kind == GW_TAPE_FRAME)
    {
      segment->whole_length = segment->length;
      segment->n_frames++;
      if (gw_reel_get_n_frames (self) > MAX_FRAMES)
        drop_oldest (self);
    }
  make_room (self, 0);
}

void
gw_reel_add_variant (GwReel *self, GwTapeEntry entry, GVariant *variant)
{
  g_autoptr (GBytes) bytes = variant != NULL ? gw_tape_pack (variant) : NULL;

  if (bytes != NULL)
    entry.data = g_bytes_get_data (bytes, &entry.size);
  gw_reel_add (self, &entry);
}

/* Checkpoints are slow, so frames take at least as much room as they do. */
gboolean
gw_reel_wants_segment (const GwReel *self)
{
  const Segment *segment = self->last;

  return segment->n_frames == MAX_SEGMENT_FRAMES ||
         (segment->length >= 2 * segment->checkpoint_length &&
          segment->length + segment->texts_size >= self->limit / N_SEGMENTS);
}

gsize
gw_reel_get_size (const GwReel *self)
{
  return self->size;
}

guint64
gw_reel_get_first (const GwReel *self)
{
  return self->last != NULL ? ((const Segment *) self->segments.head->data)->first : 0;
}

guint64
gw_reel_get_n_frames (const GwReel *self)
{
  return self->last != NULL ? self->last->first + self->last->n_frames - gw_reel_get_first (self)
                            : 0;
}

GVariant *
gw_reel_get_segments (const GwReel *self)
{
  GVariantBuilder segments;

  g_variant_builder_init (&segments, G_VARIANT_TYPE (GW_TAPE_SEGMENTS_TYPE));
  for (const GList *link = self->segments.head; link != NULL; link = link->next)
    {
      const Segment *segment = link->data;

      if (segment->n_frames > 0)
        g_variant_builder_add (
            &segments, "(@as@ay)",
            g_variant_new_strv ((const char *const *) segment->texts->pdata, segment->texts->len),
            g_variant_new_from_data (G_VARIANT_TYPE_BYTESTRING, segment->bytes,
                                     segment->whole_length, TRUE, NULL, NULL));
    }
  return g_variant_builder_end (&segments);
}
