#include "document/gw-parted-text.h"
#include "document/gw-tile-codec.h"
#include "document/gw-xml-limits.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct
{
  const char *encoding;
  const char *compression;
} spellings[] = {
  [GW_TILE_ENCODING_XML] = { NULL, NULL },        [GW_TILE_ENCODING_CSV] = { "csv", NULL },
  [GW_TILE_ENCODING_BASE64] = { "base64", NULL }, [GW_TILE_ENCODING_GZIP] = { "base64", "gzip" },
  [GW_TILE_ENCODING_ZLIB] = { "base64", "zlib" }, [GW_TILE_ENCODING_ZSTD] = { "base64", "zstd" },
};

static gboolean
says (const char *value, const char *word)
{
  return g_ascii_strcasecmp (value != NULL ? value : "", word != NULL ? word : "") == 0;
}

static gboolean
get_encoding (const GwNode *node, GwTileEncoding *found, GError **error)
{
  const GwNode *data = gw_node_is (node, "chunk") ? node->parent : node;
  const char *encoding = gw_node_get (data, "encoding");
  /* As in Tiled, it means nothing to the other encodings. */
  const char *compression = says (encoding, "base64") ? gw_node_get (data, "compression") : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (says (encoding, spellings[i].encoding) && says (compression, spellings[i].compression))
      {
        *found = i;
        return TRUE;
      }

  if (compression != NULL)
    gw_node_set_error (data, error, GW_ERROR_UNSUPPORTED,
                       _ ("unknown compression “%s”; tile data may use gzip, zlib or zstd"),
                       compression);
  else
    gw_node_set_error (data, error, GW_ERROR_UNSUPPORTED,
                       _ ("unknown encoding “%s”; tile data may use csv or base64"), encoding);
  return FALSE;
}

static gboolean
get_size (const GwNode *node, GwCells *cells, GError **error)
{
  const GwNode *sized = gw_node_is (node, "chunk") || node->parent == NULL ? node : node->parent;
  double width = gw_node_get_number (sized, "width", 0);
  double height = gw_node_get_number (sized, "height", 0);

  if (width * height > GW_GRID_MAX_CELLS && width >= 1 && height >= 1)
    return gw_node_set_error (sized, error, GW_ERROR_LIMIT,
                              _ ("the layer has more than the limit of %d cells"),
                              GW_GRID_MAX_CELLS);
  if (width < 1 || height < 1 || width != (int) width || height != (int) height)
    return gw_node_set_error (sized, error, GW_ERROR_INVALID,
                              _ ("a layer’s width and height must be whole numbers above 0"));
  if (node->document->n_cells + (gsize) (width * height) > GW_DOCUMENT_MAX_CELLS)
    return gw_node_set_error (sized, error, GW_ERROR_LIMIT,
                              _ ("the layers together have more than the limit of %zu cells"),
                              (gsize) GW_DOCUMENT_MAX_CELLS);

  cells->width = width;
  cells->height = height;
  return TRUE;
}

static GwSpan
get_text (const GwNode *node)
{
  const char *text = node->content.text;

  if (node->content.text_is_tail)
    return node->content.tail;
  return text != NULL ? (GwSpan){ text, strlen (text) } : (GwSpan){ "", 0 };
}

/* NULL on failure. An element with no text is an empty layer. */
static guint32 *
decode (const GwNode *node, GwTileEncoding encoding, gsize count, GError **error)
{
  g_autofree guint32 *gids = g_try_new0 (guint32, count);
  g_autoptr (GError) cause = NULL;
  GwSpan text = get_text (node);
  gsize offset;
  guint line;

  if (gids == NULL)
    {
      gw_node_set_error (node, error, GW_ERROR_LIMIT,
                         _ ("there is not enough memory for this layer"));
      return NULL;
    }
  if (text.length == 0 || gw_tiles_decode (encoding, text, gids, count, &offset, &cause))
    return g_steal_pointer (&gids);

  line = gw_node_get_line (node);
  for (gsize i = 0; i < offset; i++)
    line += text.start[i] == '\n';
  gw_set_file_error (error, GW_ERROR_INVALID, node->document->path, line, "%s", cause->message);
  return NULL;
}

static GwCellStore *
attach_store (GwNode *node, int width, int height, const guint32 *gids)
{
  node->store = g_new0 (GwCellStore, 1);
  node->store->cells = (GwCells){ width, height, gids };
  node->document->n_cells += (gsize) width * height;
  gw_used_gids_add (node->document->used_gids, gids, (gsize) width * height);
  return node->store;
}

/* Saving replaces only the text that follows the last element. */
static gboolean
check_unbroken (const GwNode *node, GError **error)
{
  GW_FOR_EACH_CHILD (child, node, NULL)
    if (!gw_span_is_blank (child->content.lead))
      return gw_node_set_error (child, error, GW_ERROR_INVALID,
                                _ ("the element “%s” does not belong in tile data"),
                                gw_node_get_name (child));
  return TRUE;
}

const GwCells *
gw_node_get_cells (GwNode *node, GError **error)
{
  GwTileEncoding encoding;
  GwCells size = { 0 };
  GwCellStore *store;
  guint32 *gids;

  if (node->store != NULL)
    return &node->store->cells;
  if (!get_encoding (node, &encoding, error) || !get_size (node, &size, error) ||
      !check_unbroken (node, error))
    return NULL;

  gids = decode (node, encoding, (gsize) size.width * size.height, error);
  if (gids == NULL)
    return NULL;

  store = attach_store (node, size.width, size.height, gids);
  store->gids = gids;
  store->was_read = TRUE;
  store->read_as = encoding;
  return &store->cells;
}

const GwCells *
gw_node_init_cells (GwNode *node, int width, int height, const guint32 *gids)
{
  gsize size = (gsize) width * height * sizeof *gids;
  guint32 *own;

  g_return_val_if_fail (node->store == NULL && width > 0 && height > 0, NULL);

  own = gids != NULL ? g_memdup2 (gids, size) : g_malloc0 (size);
  attach_store (node, width, height, own)->gids = own;
  return &node->store->cells;
}

void
gw_node_borrow_cells (GwNode *node, int width, int height, GBytes *gids)
{
  attach_store (node, width, height, g_bytes_get_data (gids, NULL))->shared = g_bytes_ref (gids);
}

void
gw_node_borrow_cells_if_alike (GwNode *node, GwNode *lender)
{
  GwCellStore *store = lender->store;
  GwSpan text = get_text (node), lender_text = get_text (lender);
  g_autoptr (GBytes) gids = NULL;
  GwTileEncoding encoding;
  GwCells size = { 0 };

  if (node->store != NULL || store == NULL || !store->was_read || store->touched ||
      !get_encoding (node, &encoding, NULL) || encoding != store->read_as ||
      !get_size (node, &size, NULL) || size.width != store->cells.width ||
      size.height != store->cells.height || text.length != lender_text.length ||
      memcmp (text.start, lender_text.start, text.length) != 0)
    return;

  gids = gw_cell_store_share (store);
  gw_node_borrow_cells (node, size.width, size.height, gids);
  node->store->was_read = TRUE;
  node->store->read_as = encoding;
}

GBytes *
gw_cell_store_share (GwCellStore *store)
{
  gsize size = (gsize) store->cells.width * store->cells.height * sizeof *store->gids;

  if (store->shared == NULL)
    store->shared = g_bytes_new_take (g_steal_pointer (&store->gids), size);
  return g_bytes_ref (store->shared);
}

guint32 *
gw_cell_store_own (GwCellStore *store)
{
  gsize size;

  if (store->shared != NULL)
    store->cells.gids = store->gids =
        g_bytes_unref_to_data (g_steal_pointer (&store->shared), &size);
  return store->gids;
}

void
gw_node_set_cell (GwNode *node, int x, int y, guint32 gid)
{
  const GwCellStore *store = node->store;

  g_return_if_fail (store != NULL);
  g_return_if_fail (x >= 0 && y >= 0 && x < store->cells.width && y < store->cells.height);

  gw_node_apply_cells (node, &(GwCellEdit){ y * store->cells.width + x, gid }, 1);
}

void
gw_node_set_cells (GwNode *node, const GwCellEdit *edits, gsize count)
{
  g_return_if_fail (node->store != NULL);
  for (gsize i = 0; i < count; i++)
    g_return_if_fail (edits[i].index <
                      (gsize) node->store->cells.width * node->store->cells.height);

  gw_node_apply_cells (node, edits, count);
}

gboolean
gw_node_set_tile_encoding (GwNode *data, GwTileEncoding encoding, GError **error)
{
  gboolean infinite = gw_node_get_number (data->document->root, "infinite", 0) != 0;

  /* The text must be decoded while the attributes still say how. */
  if (!infinite && gw_node_get_child (data, "chunk") == NULL &&
      gw_node_get_cells (data, error) == NULL)
    return FALSE;
  GW_FOR_EACH_CHILD (chunk, data, "chunk")
    if (gw_node_get_cells (chunk, error) == NULL)
      return FALSE;

  gw_node_set (data, "encoding", spellings[encoding].encoding);
  gw_node_set (data, "compression", spellings[encoding].compression);
  return TRUE;
}

static gboolean
is_as_read (const GwNode *node)
{
  const GwCellStore *store = node->store;
  gsize count = (gsize) store->cells.width * store->cells.height;
  g_autofree guint32 *original = store->touched ? decode (node, store->read_as, count, NULL) : NULL;

  return !store->touched ||
         (original != NULL && memcmp (original, store->cells.gids, count * sizeof *original) == 0);
}

GwTileEncoding
gw_node_get_tile_encoding (const GwNode *node)
{
  GwTileEncoding encoding = GW_TILE_ENCODING_CSV;

  get_encoding (node, &encoding, NULL);
  return encoding;
}

gboolean
gw_node_write_cells (const GwNode *node, GString *out)
{
  const GwCellStore *store = node->store;
  GwTileEncoding encoding = GW_TILE_ENCODING_CSV;
  gboolean same_encoding =
      get_encoding (node, &encoding, NULL) && store->was_read && encoding == store->read_as;

  if (same_encoding && is_as_read (node))
    return FALSE;

  if (same_encoding && encoding == GW_TILE_ENCODING_CSV && node->content.text_is_tail)
    gw_tiles_amend_csv (node->content.tail, &store->cells, out);
  else
    gw_tiles_encode (encoding, &store->cells, node->document->newline,
                     gw_span_get_indent (node->content.lead), out);
  return TRUE;
}
