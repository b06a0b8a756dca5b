#include "level/gw-layer-tiles.h"

#include "level/gw-geometry.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Tiled's usual chunk, and the squares by which chunks are looked up. */
#define SQUARE 16
#define MAX_CHUNK_SIDE 4096

#define BATCH_CELLS 1024
#define N_BATCHES 2

struct GwLayerTiles
{
  GwNode *data;
  GPtrArray *chunks;
  GwRect bounds;
  GHashTable *squares; /* the chunks that touch each square; NULL in a finite layer */
};

static int
round_down (int number, int step)
{
  return number - ((number % step) + step) % step;
}

static gint64
get_key (int x, int y)
{
  /* The odd factor spreads the keys over the 32 bits that GLib hashes. */
  return (gint64) round_down (y, SQUARE) / SQUARE * 16777619 + round_down (x, SQUARE) / SQUARE;
}

static const GPtrArray *
get_chunks_near (const GwLayerTiles *tiles, int x, int y)
{
  gint64 key = get_key (x, y);

  return tiles->squares != NULL ? g_hash_table_lookup (tiles->squares, &key) : tiles->chunks;
}

static void
index_chunk (GwLayerTiles *tiles, GwChunk *chunk, int position)
{
  const GwRect *area = &chunk->area;

  for (int y = round_down (area->y, SQUARE); y < area->y + area->height; y += SQUARE)
    for (int x = round_down (area->x, SQUARE); x < area->x + area->width; x += SQUARE)
      {
        GPtrArray *near = (GPtrArray *) get_chunks_near (tiles, x, y);
        gint64 key = get_key (x, y);

        if (near == NULL)
          {
            near = g_ptr_array_sized_new (1);
            g_hash_table_insert (tiles->squares, g_memdup2 (&key, sizeof key), near);
          }
        g_ptr_array_insert (near, position, chunk);
      }
}

/* `position` is 0 for under the others, or -1 for over them. */
static const GwChunk *
add_chunk (GwLayerTiles *tiles, GwNode *node, GwCell corner, const GwCells *cells, int position)
{
  GwChunk *chunk = g_new (GwChunk, 1);

  *chunk = (GwChunk){ node, { corner.x, corner.y, cells->width, cells->height }, cells };
  g_ptr_array_insert (tiles->chunks, position, chunk);
  tiles->bounds = gw_rect_unite (&tiles->bounds, &chunk->area);
  if (tiles->squares != NULL)
    index_chunk (tiles, chunk, position);
  return chunk;
}

static gboolean
read_chunk (GwLayerTiles *tiles, GwNode *node, GError **error)
{
  double x = gw_node_is (node, "chunk") ? gw_node_get_number (node, "x", NAN) : 0;
  double y = gw_node_is (node, "chunk") ? gw_node_get_number (node, "y", NAN) : 0;
  const GwCells *cells;

  if (!(fabs (x) <= GW_LEVEL_MAX_CELL && fabs (y) <= GW_LEVEL_MAX_CELL) || x != floor (x) ||
      y != floor (y))
    return gw_node_set_error (node, error, GW_ERROR_INVALID,
                              _ ("a chunk’s x and y must be whole numbers within %d of 0"),
                              GW_LEVEL_MAX_CELL);

  cells = gw_node_get_cells (node, error);
  if (cells != NULL)
    add_chunk (tiles, node, (GwCell){ x, y }, cells, -1);
  return cells != NULL;
}

GwLayerTiles *
gw_layer_tiles_read (GwNode *data, gboolean infinite, GError **error)
{
  GwLayerTiles *tiles = g_new0 (GwLayerTiles, 1);
  gboolean has_chunks = gw_node_get_child (data, "chunk") != NULL;
  gboolean read = TRUE;

  tiles->data = data;
  tiles->chunks = g_ptr_array_new_with_free_func (g_free);
  if (infinite || has_chunks)
    tiles->squares = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                            (GDestroyNotify) g_ptr_array_unref);

  if (!has_chunks && (!infinite || gw_node_get (data, NULL) != NULL))
    read = read_chunk (tiles, data, error);
  GW_FOR_EACH_CHILD (node, data, "chunk")
    read = read && read_chunk (tiles, node, error);

  if (!read)
    g_clear_pointer (&tiles, gw_layer_tiles_free);
  return tiles;
}

void
gw_layer_tiles_free (GwLayerTiles *tiles)
{
  g_clear_pointer (&tiles->squares, g_hash_table_unref);
  g_ptr_array_unref (tiles->chunks);
  g_free (tiles);
}

static const GwChunk *
find_chunk (const GwLayerTiles *tiles, GwCell cell)
{
  const GPtrArray *near = get_chunks_near (tiles, cell.x, cell.y);

  for (guint i = near != NULL ? near->len : 0; i-- > 0;)
    {
      const GwChunk *chunk = g_ptr_array_index (near, i);

      /* A cancelled stroke takes its chunks away again. */
      if (gw_rect_holds (&chunk->area, cell) && gw_node_get_parent (chunk->node) != NULL)
        return chunk;
    }
  return NULL;
}

guint32
gw_layer_get_tile (const GwLayer *layer, GwCell cell)
{
  if (layer->changes != NULL && gw_region_holds (layer->changes, cell))
    return gw_region_get_tile (layer->changes, cell);

  const GwChunk *chunk = find_chunk (layer->tiles, cell);

  return chunk != NULL
             ? chunk->cells
                   ->gids[(cell.y - chunk->area.y) * chunk->area.width + cell.x - chunk->area.x]
             : 0;
}

/* Copies the tiles in `part` of `area` from each of the chunks. */
static void
copy_tiles (const GPtrArray *chunks, const GwRect *part, const GwRect *area, guint32 *gids)
{
  for (guint i = 0; chunks != NULL && i < chunks->len; i++)
    {
      const GwChunk *chunk = g_ptr_array_index (chunks, i);
      GwRect common = gw_rect_intersect (part, &chunk->area);

      for (int y = common.y; y < common.y + common.height; y++)
        memcpy (&gids[(gsize) (y - area->y) * area->width + common.x - area->x],
                &chunk->cells->gids[(gsize) (y - chunk->area.y) * chunk->area.width + common.x -
                                    chunk->area.x],
                common.width * sizeof *gids);
    }
}

static void
read_chunks (const GwLayerTiles *tiles, const GwRect *area, guint32 *gids)
{
  GwRect used = gw_rect_intersect (area, &tiles->bounds);

  memset (gids, 0, (gsize) area->width * area->height * sizeof *gids);
  if (tiles->squares == NULL)
    {
      copy_tiles (tiles->chunks, area, area, gids);
      return;
    }

  for (int y = round_down (used.y, SQUARE); y < used.y + used.height; y += SQUARE)
    for (int x = round_down (used.x, SQUARE); x < used.x + used.width; x += SQUARE)
      {
        GwRect part = gw_rect_intersect (area, &(GwRect){ x, y, SQUARE, SQUARE });

        copy_tiles (get_chunks_near (tiles, x, y), &part, area, gids);
      }
}

void
gw_layer_read_tiles (const GwLayer *layer, const GwRect *area, guint32 *gids)
{
  if (layer->changes == NULL)
    read_chunks (layer->tiles, area, gids);
  else
    for (int i = 0; i < area->width * area->height; i++)
      gids[i] = gw_layer_get_tile (
          layer, (GwCell){ area->x + i % area->width, area->y + i / area->width });
}

static int
get_chunk_side (const GwNode *data, const char *name)
{
  const GwNode *root = gw_document_get_root (gw_node_get_document (data));
  double side = gw_node_get_number (
      gw_node_get_child (gw_node_get_child (root, "editorsettings"), "chunksize"), name, SQUARE);

  return side >= 1 && side <= MAX_CHUNK_SIDE ? (int) side : SQUARE;
}

/* Tiled writes chunks row by row. One that overlaps another goes first, so as not to hide it. */
static GwNode *
find_place (const GwLayerTiles *tiles, const GwRect *area)
{
  const GwChunk *next = NULL;

  for (guint i = 0; i < tiles->chunks->len; i++)
    {
      const GwChunk *chunk = g_ptr_array_index (tiles->chunks, i);
      const GwRect *other = &chunk->area;

      if (gw_node_get_parent (chunk->node) != tiles->data)
        continue;
      if (gw_rect_intersect (area, other).width > 0)
        return gw_node_get_child (tiles->data, NULL);
      if ((other->y != area->y ? other->y > area->y : other->x > area->x) &&
          (next == NULL ||
           (other->y != next->area.y ? other->y < next->area.y : other->x < next->area.x)))
        next = chunk;
    }
  return next != NULL ? next->node : NULL;
}

static const GwChunk *
make_chunk (GwLayerTiles *tiles, GwCell cell)
{
  int width = get_chunk_side (tiles->data, "width");
  int height = get_chunk_side (tiles->data, "height");
  GwRect area = { round_down (cell.x, width), round_down (cell.y, height), width, height };
  GwNode *node = gw_node_add (tiles->data, "chunk", find_place (tiles, &area));

  gw_node_set_number (node, "x", area.x);
  gw_node_set_number (node, "y", area.y);
  gw_node_set_number (node, "width", width);
  gw_node_set_number (node, "height", height);
  return add_chunk (tiles, node, (GwCell){ area.x, area.y },
                    gw_node_init_cells (node, width, height, NULL), 0);
}

/* NULL if the cell has no chunk and needs none, or can have none. */
static const GwChunk *
ensure_chunk (GwLayerTiles *tiles, GwCell cell, guint32 gid)
{
  const GwChunk *chunk = find_chunk (tiles, cell);

  if (chunk != NULL || gid == 0 || tiles->squares == NULL || ABS (cell.x) >= GW_LEVEL_MAX_CELL ||
      ABS (cell.y) >= GW_LEVEL_MAX_CELL)
    return chunk;
  if (tiles->chunks->len > 0 && !gw_node_is (((GwChunk *) tiles->chunks->pdata[0])->node, "chunk"))
    return NULL;
  return make_chunk (tiles, cell);
}

void
gw_layer_set_tile (const GwLayer *layer, GwCell cell, guint32 gid)
{
  const GwChunk *chunk = ensure_chunk (layer->tiles, cell, gid);

  if (chunk != NULL)
    gw_node_set_cell (chunk->node, cell.x - chunk->area.x, cell.y - chunk->area.y, gid);
}

/* Edits that wait to be made together. */
typedef struct
{
  const GwChunk *chunk;
  guint count;
  GwCellEdit edits[BATCH_CELLS];
} Batch;

static void
flush (Batch *batch)
{
  if (batch->count > 0)
    gw_node_set_cells (batch->chunk->node, batch->edits, batch->count);
  batch->count = 0;
}

void
gw_layer_set_tiles (const GwLayer *layer, const GwRegion *tiles)
{
  /* A region's rows go to and fro between chunks that lie side by side. */
  g_autofree Batch *batches = g_new0 (Batch, N_BATCHES);

  GW_FOR_EACH_CELL (iter, tiles)
    {
      const GwChunk *chunk = ensure_chunk (layer->tiles, iter.cell, iter.gid);

      if (chunk == NULL)
        continue;

      Batch *batch = &batches[(guint) chunk->area.x / SQUARE % N_BATCHES];
      if (batch->chunk != chunk || batch->count == BATCH_CELLS)
        flush (batch);
      batch->chunk = chunk;
      batch->edits[batch->count++] = (GwCellEdit){
        (iter.cell.y - chunk->area.y) * chunk->area.width + iter.cell.x - chunk->area.x, iter.gid
      };
    }
  for (guint i = 0; i < N_BATCHES; i++)
    flush (&batches[i]);
}

const GPtrArray *
gw_layer_get_chunks (const GwLayer *layer)
{
  return layer->tiles->chunks;
}

GwRect
gw_layer_get_bounds (const GwLayer *layer)
{
  GwRect changed = layer->changes != NULL ? gw_region_get_bounds (layer->changes) : (GwRect){ 0 };

  return changed.width > 0 ? gw_rect_unite (&layer->tiles->bounds, &changed) : layer->tiles->bounds;
}

GwRect
gw_change_get_area (const GwChange *change)
{
  const GwNode *chunk = gw_node_is (change->node, "chunk") ? change->node : NULL;

  return (GwRect){ change->first.x + (int) gw_node_get_number (chunk, "x", 0),
                   change->first.y + (int) gw_node_get_number (chunk, "y", 0),
                   change->last.x - change->first.x + 1, change->last.y - change->first.y + 1 };
}
