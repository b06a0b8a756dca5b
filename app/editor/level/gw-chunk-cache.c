#include "gw-chunk-cache.h"

#include <math.h>

#include "gw-chunk-painting.h"
#include "gw-sketch.h"
#include "level/gw-geometry.h"
#include "world/gw-tile-changes.h"

#define SPARE_BYTES (64 * 1024 * 1024)

/* In microseconds: for what is in sight, and for what a pan is about to bring into sight. */
#define FRAME_BUDGET 60000
#define FORESIGHT_BUDGET 5000

/* Painting ahead goes by strips, since one whole chunk of tiny tiles can take most of a frame. */
#define STRIP_HEIGHT (GW_CHUNK_SIZE / 2)

typedef struct
{
  GwChunkPlace place; /* the key */

  cairo_surface_t *surface; /* NULL if it shows nothing */
  GdkTexture *texture;      /* shares the surface's pixels */
  GdkRectangle damage;      /* empty if it is up to date */
  GdkRectangle moving;      /* round its animated tiles */
  gint64 expiry;            /* when one of those changes */
  guint frame;              /* the last that needed it */
  double distance;          /* from the view, in that frame */
} Chunk;

struct GwChunkCache
{
  GwLevelSession *session;
  GHashTable *chunks;
  GPtrArray *ahead;  /* the damaged chunks that lie round the view, during a frame */
  GwLevel *level;    /* the session's, when it last changed */
  gboolean animated; /* whether any tile of the level can be; worked out when there is no chunk */
  GArray *changes;   /* the preview's GwTileChanges that the chunks show, or NULL */

  GwViewport viewport;
  int device_scale;
  GwPoint heading; /* of the view since the last frame: -1, 0 or 1 */
  guint frame;
  gint64 time;
  gint64 time_spent; /* on painting, in this frame */
  gint64 next_time;
};

static const GdkRectangle whole_chunk = { 0, 0, GW_CHUNK_SIZE, GW_CHUNK_SIZE };

static guint
chunk_hash (gconstpointer key)
{
  const GwChunkPlace *place = key;

  return ((guint) place->column * 8191 + (guint) place->row) * 31 + place->run.end;
}

static gboolean
chunk_equal (gconstpointer key, gconstpointer other_key)
{
  const GwChunkPlace *a = key;
  const GwChunkPlace *b = other_key;

  return a->column == b->column && a->row == b->row && a->run.first == b->run.first &&
         a->run.end == b->run.end && a->run.kind == b->run.kind;
}

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  g_clear_object (&chunk->texture);
  g_clear_pointer (&chunk->surface, cairo_surface_destroy);
  g_free (chunk);
}

static void
chunk_add_damage (Chunk *chunk, const GdkRectangle *part)
{
  if (chunk->damage.width == 0)
    chunk->damage = *part;
  else if (part->width > 0)
    gdk_rectangle_union (part, &chunk->damage, &chunk->damage);
}

void
gw_chunk_cache_clear (GwChunkCache *cache)
{
  g_hash_table_remove_all (cache->chunks);
}

/* All that the cells' tiles may cover, on whichever layer. */
static GwBox
get_reach (const GwLevel *level, const GwRect *cells)
{
  GwBox box = gw_level_get_painted_box (level, cells);
  GwBox reach = box;

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->kind == GW_LAYER_TILES)
        reach = gw_box_unite (&reach, &(GwBox){ box.x + layer->offset.x, box.y + layer->offset.y,
                                                box.width, box.height });
    }
  return reach;
}

static void
on_damaged (GwChunkCache *cache, const GwRect *cells)
{
  GHashTableIter iter;
  gpointer key;

  if (cells == NULL)
    {
      gw_chunk_cache_clear (cache);
      return;
    }

  GwBox reach = get_reach (gw_level_session_get_level (cache->session), cells);

  g_hash_table_iter_init (&iter, cache->chunks);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      Chunk *chunk = key;
      GdkRectangle part = gw_chunk_find_part (&chunk->place, &reach);

      if (chunk->place.run.kind == GW_RUN_TILES)
        chunk_add_damage (chunk, &part);
    }
}

static void
damage_objects (gpointer key, gpointer value, gpointer data)
{
  Chunk *chunk = key;

  if (chunk->place.run.kind == GW_RUN_OBJECTS)
    chunk->damage = whole_chunk;
}

/* The session tells which cells changed, but not which objects. Those load the level anew. */
static void
on_changed (GwChunkCache *cache)
{
  GwLevel *level = (GwLevel *) gw_level_session_get_level (cache->session);

  if (level == cache->level)
    return;

  g_hash_table_foreach (cache->chunks, damage_objects, NULL);
  g_clear_pointer (&cache->level, gw_level_unref);
  cache->level = level != NULL ? gw_level_ref (level) : NULL;
}

GwChunkCache *
gw_chunk_cache_new (GwLevelSession *session)
{
  GwChunkCache *cache = g_new0 (GwChunkCache, 1);

  cache->session = g_object_ref (session);
  cache->chunks = g_hash_table_new_full (chunk_hash, chunk_equal, chunk_free, NULL);
  cache->ahead = g_ptr_array_new ();
  on_changed (cache);
  g_signal_connect_swapped (session, "damaged", G_CALLBACK (on_damaged), cache);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_changed), cache);
  return cache;
}

void
gw_chunk_cache_free (GwChunkCache *cache)
{
  g_signal_handlers_disconnect_by_data (cache->session, cache);
  g_clear_pointer (&cache->level, gw_level_unref);
  g_clear_pointer (&cache->changes, g_array_unref);
  g_object_unref (cache->session);
  g_ptr_array_unref (cache->ahead);
  g_hash_table_unref (cache->chunks);
  g_free (cache);
}

/* Paints the topmost rows of the damage. */
static void
repair (GwChunkCache *cache, Chunk *chunk, int max_rows)
{
  gint64 start = g_get_monotonic_time ();
  GdkRectangle part = chunk->damage;

  part.height = MIN (part.height, max_rows);

  cairo_surface_t *surface =
      gw_chunk_paint (&chunk->place, cache->session, cache->device_scale, chunk->surface, &part);

  g_clear_object (&chunk->texture);
  g_clear_pointer (&chunk->surface, cairo_surface_destroy);
  chunk->surface = surface;
  chunk->texture = surface != NULL ? gw_texture_from_surface (surface) : NULL;
  chunk->damage.y += part.height;
  chunk->damage.height -= part.height;
  if (chunk->damage.height == 0)
    chunk->damage = (GdkRectangle){ 0 };
  if (cache->animated && cache->time >= 0)
    chunk->expiry =
        gw_chunk_find_animation (&chunk->place, cache->session, cache->time, &chunk->moving);
  cache->time_spent += g_get_monotonic_time () - start;
}

static double
get_sign (double number)
{
  return (number > 0) - (number < 0);
}

static void
note_cell (GwCell cell, gpointer region)
{
  gw_region_add (region, cell);
}

/* However the preview came by its tiles: by playing, by going back, or by stopping. */
static void
follow_tile_changes (GwChunkCache *cache)
{
  const GwWorld *world = gw_level_session_get_world (cache->session);
  GArray *changes = world != NULL ? gw_world_list_tile_changes (world) : NULL;

  if (changes == cache->changes)
    return;

  g_autoptr (GwRegion) cells = gw_region_new ();

  gw_tile_changes_compare (cache->changes, changes, note_cell, cells);

  g_autoptr (GArray) areas = gw_region_list_rects (cells);

  for (guint i = 0; i < areas->len; i++)
    on_damaged (cache, &g_array_index (areas, GwRect, i));
  g_clear_pointer (&cache->changes, g_array_unref);
  cache->changes = changes != NULL ? g_array_ref (changes) : NULL;
}

void
gw_chunk_cache_begin_frame (GwChunkCache *cache,
                            const GwViewport *viewport,
                            int device_scale,
                            gint64 time)
{
  cache->heading = (GwPoint){ get_sign (cache->viewport.corner.x - viewport->corner.x),
                              get_sign (cache->viewport.corner.y - viewport->corner.y) };
  if (viewport->zoom != cache->viewport.zoom || device_scale != cache->device_scale ||
      (time < 0) != (cache->time < 0))
    gw_chunk_cache_clear (cache);
  follow_tile_changes (cache);
  if (g_hash_table_size (cache->chunks) == 0)
    cache->animated = gw_level_is_animated (gw_level_session_get_shown_level (cache->session));

  cache->viewport = *viewport;
  cache->device_scale = device_scale;
  cache->frame++;
  cache->time = time;
  cache->time_spent = 0;
  cache->next_time = GW_TIME_NEVER;
}

static Chunk *
get_chunk (GwChunkCache *cache, const GwChunkPlace *place)
{
  Chunk *chunk = g_hash_table_lookup (cache->chunks, place);

  if (chunk == NULL)
    {
      chunk = g_new (Chunk, 1);
      *chunk = (Chunk){ *place, .damage = whole_chunk, .expiry = GW_TIME_NEVER };
      g_hash_table_add (cache->chunks, chunk);
    }
  chunk->frame = cache->frame;
  return chunk;
}

static void
update_chunk (GwChunkCache *cache, Chunk *chunk, int max_rows, gint64 budget)
{
  while (chunk->damage.width > 0 && cache->time_spent < budget)
    repair (cache, chunk, max_rows);
  if (chunk->damage.width > 0)
    cache->next_time = 0;
}

static void
show_chunk (GwChunkCache *cache, GtkSnapshot *snapshot, const GwChunkPlace *place, GwPoint corner)
{
  Chunk *chunk = get_chunk (cache, place);

  if (chunk->expiry <= cache->time)
    chunk_add_damage (chunk, &chunk->moving);
  update_chunk (cache, chunk, GW_CHUNK_SIZE, FRAME_BUDGET);
  cache->next_time = MIN (cache->next_time, chunk->expiry);
  if (chunk->texture != NULL)
    gtk_snapshot_append_texture (
        snapshot, chunk->texture,
        &GRAPHENE_RECT_INIT (corner.x + (double) place->column * GW_CHUNK_SIZE,
                             corner.y + (double) place->row * GW_CHUNK_SIZE, GW_CHUNK_SIZE,
                             GW_CHUNK_SIZE));
}

static gint64
get_index (double pixel)
{
  return (gint64) floor (pixel / GW_CHUNK_SIZE);
}

static double
measure_gap (gint64 index, double corner, int length)
{
  double start = corner + (double) index * GW_CHUNK_SIZE;

  return fmax (start - length, -start - GW_CHUNK_SIZE);
}

static void
foresee (GwChunkCache *cache, const GwChunkPlace *place, const GwViewport *viewport)
{
  Chunk *chunk = get_chunk (cache, place);

  if (chunk->damage.width == 0)
    return;

  chunk->distance = fmax (measure_gap (place->column, viewport->corner.x, viewport->width),
                          measure_gap (place->row, viewport->corner.y, viewport->height));
  g_ptr_array_add (cache->ahead, chunk);
}

/* The chunks round the view are painted ahead, a few a frame, so that a pan never meets a whole
 * row of new ones. */
void
gw_chunk_cache_snapshot (GwChunkCache *cache,
                         GtkSnapshot *snapshot,
                         const GwViewport *viewport,
                         GwLayerRun run)
{
  GwPoint corner = { round (viewport->corner.x), round (viewport->corner.y) };
  gint64 left = get_index (-corner.x), right = get_index (viewport->width - 1 - corner.x);
  gint64 top = get_index (-corner.y), bottom = get_index (viewport->height - 1 - corner.y);
  GwPoint heading = cache->heading;
  GwChunkPlace place = { .run = run, .zoom = viewport->zoom };

  for (place.row = top; place.row <= bottom; place.row++)
    for (place.column = left; place.column <= right; place.column++)
      show_chunk (cache, snapshot, &place, corner);

  for (place.row = top - (heading.y <= 0); place.row <= bottom + (heading.y >= 0); place.row++)
    for (place.column = left - (heading.x <= 0); place.column <= right + (heading.x >= 0);
         place.column++)
      foresee (cache, &place, viewport);
}

static gboolean
is_unneeded (gpointer key, gpointer value, gpointer cache)
{
  return ((Chunk *) key)->frame != ((GwChunkCache *) cache)->frame;
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  const Chunk *first = *(Chunk *const *) a, *second = *(Chunk *const *) b;

  return (first->distance > second->distance) - (first->distance < second->distance);
}

gint64
gw_chunk_cache_end_frame (GwChunkCache *cache)
{
  gsize size = (gsize) GW_CHUNK_SIZE * cache->device_scale;

  /* Two strips painted at different times could show different frames of an animation. */
  int strip = cache->animated ? GW_CHUNK_SIZE : STRIP_HEIGHT;

  /* Last, with the time that is left, and the nearest first, whichever layers they show. */
  g_ptr_array_sort (cache->ahead, compare_distances);
  for (guint i = 0; i < cache->ahead->len; i++)
    update_chunk (cache, cache->ahead->pdata[i], strip, FORESIGHT_BUDGET);
  g_ptr_array_set_size (cache->ahead, 0);

  if (g_hash_table_size (cache->chunks) * size * size * sizeof (guint32) > SPARE_BYTES)
    g_hash_table_foreach_remove (cache->chunks, is_unneeded, cache);
  return cache->next_time;
}
