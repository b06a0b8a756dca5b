#include "gw-chunk-cache.h"

#include <math.h>

#define CHUNK_SIZE 256 /* widget pixels */
#define SPARE_BYTES (64 * 1024 * 1024)
#define FRAME_BUDGET (60 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  /* The key. */
  int x;
  int y;
  guint first_layer;

  cairo_surface_t *surface;
  GdkTexture *texture; /* shares the surface's pixels */
  GdkRectangle damage; /* empty if it is up to date */
  guint frame;         /* the last that showed it */
} Chunk;

struct GwChunkCache
{
  GwLevelSession *session;
  GHashTable *chunks;
  double zoom;
  int device_scale;

  guint frame;
  GdkRectangle area;
  gint64 deadline;
  gboolean complete;
};

static guint
chunk_hash (gconstpointer key)
{
  const Chunk *chunk = key;

  return ((guint) chunk->x * 8191 + (guint) chunk->y) * 31 + chunk->first_layer;
}

static gboolean
chunk_equal (gconstpointer key, gconstpointer other_key)
{
  const Chunk *a = key;
  const Chunk *b = other_key;

  return a->x == b->x && a->y == b->y && a->first_layer == b->first_layer;
}

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_clear_object (&chunk->texture);
  g_clear_pointer (&chunk->surface, cairo_surface_destroy);
  g_free (chunk);
}

static GdkRectangle
chunk_get_area (const Chunk *chunk)
{
  return (GdkRectangle){ chunk->x * CHUNK_SIZE, chunk->y * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE };
}

GwChunkCache *
gw_chunk_cache_new (GwLevelSession *session)
{
  GwChunkCache *cache = g_new0 (GwChunkCache, 1);

  cache->session = session;
  cache->chunks = g_hash_table_new_full (chunk_hash, chunk_equal, chunk_free, NULL);
  return cache;
}

void
gw_chunk_cache_free (GwChunkCache *cache)
{
  g_hash_table_unref (cache->chunks);
  g_free (cache);
}

/* How many pixels a tile can reach past its cell. */
static double
get_overhang (const GwLevel *level)
{
  double tiles = 0;
  double layers = 0;

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];
      tiles = fmax (tiles, MAX (tileset->tile_width, tileset->tile_height) +
                               hypot (tileset->offset.x, tileset->offset.y));
    }
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      layers = fmax (layers, hypot (layer->offset.x, layer->offset.y));
    }
  return tiles + layers;
}

void
gw_chunk_cache_damage (GwChunkCache *cache, const GwRect *cells)
{
  if (cells == NULL)
    {
      g_hash_table_remove_all (cache->chunks);
      return;
    }

  const GwLevel *level = gw_level_session_get_level (cache->session);
  double width = level->tile_width * cache->zoom;
  double height = level->tile_height * cache->zoom;
  int margin = (int) fmin (get_overhang (level) * cache->zoom, G_MAXINT / 8.0) + 2;
  GdkRectangle damage = { (int) (cells->x * width) - margin, (int) (cells->y * height) - margin,
                          (int) (cells->width * width) + 2 * margin,
                          (int) (cells->height * height) + 2 * margin };
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, cache->chunks);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      Chunk *chunk = key;
      GdkRectangle part = chunk_get_area (chunk);

      if (!gdk_rectangle_intersect (&part, &damage, &part))
        continue;
      if (chunk->damage.width > 0)
        gdk_rectangle_union (&part, &chunk->damage, &part);
      chunk->damage = part;
    }
}

static GdkTexture *
wrap_surface (cairo_surface_t *surface)
{
  int size = cairo_image_surface_get_width (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * size, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (surface));
  return gdk_memory_texture_new (size, size, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* A texture's pixels must not change, so what is undamaged is copied to a new surface. */
static void
repair (GwChunkCache *cache, Chunk *chunk, guint end_layer)
{
  const GwLevel *level = gw_level_session_get_level (cache->session);
  int size = CHUNK_SIZE * cache->device_scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);

  if (chunk->surface != NULL)
    {
      cairo_set_source_surface (cr, chunk->surface, 0, 0);
      cairo_paint (cr);
    }

  cairo_scale (cr, cache->device_scale, cache->device_scale);
  cairo_translate (cr, -chunk->x * CHUNK_SIZE, -chunk->y * CHUNK_SIZE);
  gdk_cairo_rectangle (cr, &chunk->damage);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  cairo_scale (cr, cache->zoom, cache->zoom);
  for (guint i = chunk->first_layer; i < end_layer; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      if (layer->visible && (layer->kind == GW_LAYER_TILES || layer->kind == GW_LAYER_IMAGE))
        gw_level_painter_draw_layer (gw_level_session_get_painter (cache->session), cr, level,
                                     layer, NULL);
    }
  cairo_destroy (cr);

  g_clear_object (&chunk->texture);
  g_clear_pointer (&chunk->surface, cairo_surface_destroy);
  chunk->surface = surface;
  chunk->texture = wrap_surface (surface);
  chunk->damage = (GdkRectangle){ 0 };
}

void
gw_chunk_cache_begin_frame (GwChunkCache *cache,
                            const GdkRectangle *area,
                            double zoom,
                            int device_scale)
{
  if (zoom != cache->zoom || device_scale != cache->device_scale)
    g_hash_table_remove_all (cache->chunks);

  cache->zoom = zoom;
  cache->device_scale = device_scale;
  cache->area = *area;
  cache->frame++;
  cache->deadline = 0;
  cache->complete = TRUE;
}

/* The clock starts with the frame's first repair, so that every frame makes progress. */
static gboolean
has_time_left (GwChunkCache *cache)
{
  gint64 now = g_get_monotonic_time ();

  if (cache->deadline == 0)
    cache->deadline = now + FRAME_BUDGET;
  cache->complete = now < cache->deadline;
  return cache->complete;
}

static void
snapshot_chunk (GwChunkCache *cache, GtkSnapshot *snapshot, const Chunk *key, guint end_layer)
{
  Chunk *chunk = g_hash_table_lookup (cache->chunks, key);
  GdkRectangle area = chunk_get_area (key);

  if (chunk == NULL)
    {
      chunk = g_memdup2 (key, sizeof *key);
      chunk->damage = area;
      g_hash_table_add (cache->chunks, chunk);
    }
  chunk->frame = cache->frame;

  if (chunk->damage.width > 0 && has_time_left (cache))
    repair (cache, chunk, end_layer);
  if (chunk->texture == NULL)
    return;

  gtk_snapshot_append_texture (snapshot, chunk->texture,
                               &GRAPHENE_RECT_INIT (area.x, area.y, area.width, area.height));
}

static int
get_chunk_index (int pixel)
{
  return (int) floor ((double) pixel / CHUNK_SIZE);
}

void
gw_chunk_cache_snapshot (GwChunkCache *cache, GtkSnapshot *snapshot, guint first, guint end)
{
  const GdkRectangle *area = &cache->area;

  for (int y = get_chunk_index (area->y); y * CHUNK_SIZE < area->y + area->height; y++)
    for (int x = get_chunk_index (area->x); x * CHUNK_SIZE < area->x + area->width; x++)
      snapshot_chunk (cache, snapshot, &(Chunk){ x, y, first }, end);
}

static gboolean
is_out_of_sight (gpointer key, gpointer value, gpointer cache)
{
  return ((Chunk *) key)->frame != ((GwChunkCache *) cache)->frame;
}

gboolean
gw_chunk_cache_end_frame (GwChunkCache *cache)
{
  gsize size = CHUNK_SIZE * cache->device_scale;

  if (g_hash_table_size (cache->chunks) * size * size * sizeof (guint32) > SPARE_BYTES)
    g_hash_table_foreach_remove (cache->chunks, is_out_of_sight, cache);
  return cache->complete;
}
