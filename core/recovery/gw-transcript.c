#include "recovery/gw-transcript.h"

#include <string.h>

#include "document/gw-parted-text.h"
#include "document/gw-tile-codec.h"
#include "recovery/gw-draft.h"

#define BAND_BYTES ((gsize) 256 * 1024)
/* Anything smaller is quicker to write than to keep track of. */
#define MIN_GAP_BYTES ((gsize) 16 * 1024)

/* A copy of an array that goes on changing. */
typedef struct
{
  char *bytes;
  gsize size;
  guint8 *is_current; /* for each band */
  guint64 revision;   /* of the array, as of which that is so */
} Shadow;

/* What stands between the tags of one large element. */
typedef struct
{
  GwNode *node;
  const GwCellStore *store; /* NULL while the text that was read will do */
  const char *tail;         /* only to tell whether it is still the same */
  GwTileEncoding encoding;
  gsize offset; /* in the tree's text */

  GBytes *read; /* that text; NULL if it is of no use */
  gboolean may_amend;
  char *indent;
  GwCells cells;
  Shadow shadow;

  GBytes *frame; /* NULL while it is out of date */
  gsize length;
} Gap;

struct GwTranscript
{
  GwDocument *document;
  const char *newline;
  gboolean is_text;

  GString *tree; /* of plain text, its byte order mark; NULL at first */
  guint64 revision;
  GPtrArray *gaps;
  GHashTable *gaps_by_node; /* owns them */
  GHashTable *earlier_gaps; /* while the tree is being written */
  Shadow text;
};

/* ---- Shadows ---- */

static gsize
count_bands (const Shadow *shadow)
{
  return shadow->size / BAND_BYTES + 1;
}

static void
shadow_clear (Shadow *shadow)
{
  g_clear_pointer (&shadow->bytes, g_free);
  g_clear_pointer (&shadow->is_current, g_free);
}

/* Returns whether there was anything to copy. */
static gboolean
shadow_follow (Shadow *shadow, gconstpointer array, gsize size, guint64 revision, gssize *budget)
{
  gboolean was_behind = FALSE;

  if (shadow->is_current == NULL || shadow->revision != revision || shadow->size != size)
    {
      shadow->bytes = g_realloc (shadow->bytes, size + 1);
      shadow->size = size;
      shadow->revision = revision;
      g_free (shadow->is_current);
      shadow->is_current = g_malloc0 (count_bands (shadow));
    }

  for (gsize band = 0; band < count_bands (shadow) && *budget > 0; band++)
    if (!shadow->is_current[band])
      {
        gsize start = band * BAND_BYTES;
        gsize length = MIN (BAND_BYTES, size - start);

        memcpy (shadow->bytes + start, (const char *) array + start, length);
        shadow->is_current[band] = was_behind = TRUE;
        *budget -= (gssize) length;
      }
  return was_behind;
}

/* ---- Copying ---- */

static void
gap_free (gpointer data)
{
  Gap *gap = data;

  shadow_clear (&gap->shadow);
  g_clear_pointer (&gap->read, g_bytes_unref);
  g_clear_pointer (&gap->frame, g_bytes_unref);
  g_free (gap->indent);
  g_free (gap);
}

GwTranscript *
gw_transcript_new (GwDocument *document)
{
  GwTranscript *self = g_new0 (GwTranscript, 1);

  self->document = document;
  self->is_text = gw_document_is_text (document);
  self->gaps = g_ptr_array_new ();
  self->gaps_by_node = g_hash_table_new_full (NULL, NULL, NULL, gap_free);
  return self;
}

void
gw_transcript_free (GwTranscript *self)
{
  if (self->tree != NULL)
    g_string_free (self->tree, TRUE);
  g_ptr_array_unref (self->gaps);
  g_hash_table_unref (self->gaps_by_node);
  shadow_clear (&self->text);
  g_free (self);
}

void
gw_transcript_note (GwTranscript *self, const GwChange *change)
{
  Gap *gap = g_hash_table_lookup (self->gaps_by_node, change->node);

  if (change->kind != GW_CHANGE_CELLS || gap == NULL || gap->store != change->node->store ||
      gap->shadow.is_current == NULL)
    return;

  gsize row = gap->cells.width * sizeof (guint32);
  gsize first = change->first.y * row / BAND_BYTES;
  gsize last = (change->last.y + 1) * row / BAND_BYTES;

  memset (gap->shadow.is_current + first, FALSE, last - first + 1);
  gap->shadow.revision = gap->store->revision;
}

static gsize
measure_cells (const GwCells *cells)
{
  return (gsize) cells->width * cells->height * sizeof (guint32);
}

/* The source is shared, so that the document may be gone before the packing ends. */
static GBytes *
hold (const GwDocument *document, GwSpan span)
{
  gsize size;
  gsize offset = (gsize) span.start - (gsize) g_bytes_get_data (document->source, &size);

  return offset < size ? g_bytes_new_from_bytes (document->source, offset, span.length)
                       : g_bytes_new (span.start, span.length);
}

static Gap *
make_gap (GwNode *node, const GwCellStore *store, GwTileEncoding encoding)
{
  GwSpan indent = gw_span_get_indent (node->content.lead);
  Gap *gap = g_new (Gap, 1);

  *gap = (Gap){ node, store, node->content.tail.start, encoding };
  gap->may_amend =
      store != NULL && store->was_read && store->read_as == encoding && node->content.text_is_tail;
  if (store == NULL || gap->may_amend)
    gap->read = hold (node->document, node->content.tail);
  if (store != NULL)
    gap->cells = store->cells;
  gap->indent = g_strndup (indent.length > 0 ? indent.start : "", indent.length);
  return gap;
}

static gboolean
leave_out (GwNode *node, gsize offset, gpointer data)
{
  GwTranscript *self = data;
  const GwCellStore *store = node->store;
  GwTileEncoding encoding = GW_TILE_ENCODING_CSV;
  Gap *gap;

  if (node->content.tail.length < MIN_GAP_BYTES &&
      (store == NULL || measure_cells (&store->cells) < MIN_GAP_BYTES))
    return FALSE;

  if (store != NULL)
    encoding = gw_node_get_tile_encoding (node);
  if (store != NULL && store->was_read && store->read_as == encoding && !store->touched)
    store = NULL;

  gap = g_hash_table_lookup (self->earlier_gaps, node);
  if (gap != NULL && gap->store == store && gap->tail == node->content.tail.start &&
      gap->encoding == encoding)
    g_hash_table_steal (self->earlier_gaps, node);
  else
    gap = make_gap (node, store, encoding);

  gap->offset = offset;
  g_ptr_array_add (self->gaps, gap);
  g_hash_table_insert (self->gaps_by_node, node, gap);
  return TRUE;
}

static void
copy_tree (GwTranscript *self)
{
  GwDocument *document = self->document;
  GwSpan lead = document->root->content.lead;

  if (self->tree != NULL)
    g_string_free (self->tree, TRUE);
  self->revision = document->revision;
  self->newline = document->newline;
  self->earlier_gaps = self->gaps_by_node;
  self->gaps_by_node = g_hash_table_new_full (NULL, NULL, NULL, gap_free);
  g_ptr_array_set_size (self->gaps, 0);
  self->tree = self->is_text ? g_string_new_len (lead.start, (gssize) lead.length)
                             : gw_document_write_parted (document, leave_out, self);
  g_clear_pointer (&self->earlier_gaps, g_hash_table_unref);
}

/* A layer that is no longer being painted needs only its frame. */
static void
follow_cells (Gap *gap, gssize *budget)
{
  if (gap->frame != NULL && gap->shadow.bytes == NULL &&
      gap->shadow.revision == gap->store->revision)
    return;

  if (shadow_follow (&gap->shadow, gap->store->cells.gids, measure_cells (&gap->cells),
                     gap->store->revision, budget))
    g_clear_pointer (&gap->frame, g_bytes_unref);
  else if (gap->frame != NULL && *budget > 0)
    shadow_clear (&gap->shadow);
}

gboolean
gw_transcript_advance (GwTranscript *self, gssize *budget)
{
  const GwDocument *document = self->document;

  if (self->tree == NULL || self->revision != document->revision)
    copy_tree (self);
  if (self->is_text)
    shadow_follow (&self->text, document->text->str, document->text->len, document->revision,
                   budget);

  for (guint i = 0; i < self->gaps->len; i++)
    {
      Gap *gap = self->gaps->pdata[i];

      if (gap->store != NULL)
        follow_cells (gap, budget);
    }
  return *budget > 0;
}

/* ---- Packing ---- */

static void
pack_gap (Gap *gap, const char *newline)
{
  g_autoptr (GString) out = g_string_new (NULL);
  GwCells cells = { gap->cells.width, gap->cells.height, (gconstpointer) gap->shadow.bytes };
  GwSpan text = { "", 0 };

  if (gap->read != NULL)
    text.start = g_bytes_get_data (gap->read, &text.length);

  if (gap->store != NULL)
    {
      if (gap->may_amend && gap->encoding == GW_TILE_ENCODING_CSV)
        gw_tiles_amend_csv (text, &cells, out);
      else
        gw_tiles_encode (gap->encoding, &cells, newline,
                         (GwSpan){ gap->indent, strlen (gap->indent) }, out);
      text = (GwSpan){ out->str, out->len };
    }
  gap->frame = gw_draft_pack (text.start, text.length);
  gap->length = text.length;
}

static void
add_frame (GPtrArray *frames, const char *text, gsize length, guint64 *size)
{
  g_ptr_array_add (frames, gw_draft_pack (text, length));
  *size += length;
}

static void
add_plain_text (const GwTranscript *self, GPtrArray *frames, guint64 *size)
{
  g_autoptr (GString) out = g_string_new (NULL);
  const Shadow *text = &self->text;

  if (g_str_equal (self->newline, "\n"))
    {
      add_frame (frames, text->bytes, text->size, size);
      return;
    }

  for (gsize i = 0; i < text->size; i++)
    if (text->bytes[i] == '\n')
      g_string_append (out, self->newline);
    else
      g_string_append_c (out, text->bytes[i]);
  add_frame (frames, out->str, out->len, size);
}

GPtrArray *
gw_transcript_pack (GwTranscript *self, guint64 *size)
{
  GPtrArray *frames = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  gsize done = 0;

  *size = 0;
  for (guint i = 0; i < self->gaps->len; i++)
    {
      Gap *gap = self->gaps->pdata[i];

      add_frame (frames, self->tree->str + done, gap->offset - done, size);
      done = gap->offset;
      if (gap->frame == NULL)
        pack_gap (gap, self->newline);
      g_ptr_array_add (frames, g_bytes_ref (gap->frame));
      *size += gap->length;
    }
  add_frame (frames, self->tree->str + done, self->tree->len - done, size);
  if (self->is_text)
    add_plain_text (self, frames, size);
  return frames;
}
