#include "gw-chunk-painting.h"

#include <math.h>

#include "gw-grid-lines.h"
#include "level/gw-layer-tiles.h"

/* In screen pixels. In smaller cells, neither smoothing nor animation shows enough to pay for. */
#define MIN_SMOOTHED_CELL 3
#define MIN_ANIMATED_CELL 4

static GwPoint
get_corner (const GwChunkPlace *place)
{
  return (GwPoint){ (double) place->column * GW_CHUNK_SIZE, (double) place->row * GW_CHUNK_SIZE };
}

static double
get_cell_size (const GwChunkPlace *place, const GwLevel *level)
{
  return MAX (level->tile_width, level->tile_height) * place->zoom;
}

static int
cut_to_chunk (double pixel)
{
  return (int) fmax (0, fmin (pixel, GW_CHUNK_SIZE));
}

GdkRectangle
gw_chunk_find_part (const GwChunkPlace *place, const GwBox *box)
{
  GwPoint corner = get_corner (place);
  int left = cut_to_chunk (floor (box->x * place->zoom - corner.x) - 1);
  int top = cut_to_chunk (floor (box->y * place->zoom - corner.y) - 1);
  int right = cut_to_chunk (ceil ((box->x + box->width) * place->zoom - corner.x) + 1);
  int bottom = cut_to_chunk (ceil ((box->y + box->height) * place->zoom - corner.y) + 1);

  return left < right && top < bottom ? (GdkRectangle){ left, top, right - left, bottom - top }
                                      : (GdkRectangle){ 0 };
}

void
gw_layer_run_draw (GwLayerRun run, GwLevelSession *session, cairo_t *cr)
{
  const GwLevel *level = gw_level_session_get_shown_level (session);

  for (guint i = run.first; i < run.end; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->visible && (layer->kind == GW_LAYER_OBJECTS) == (run.kind == GW_RUN_OBJECTS))
        gw_level_painter_draw_layer (gw_level_session_get_painter (session), cr, level, layer,
                                     gw_level_session_get_world (session));
    }
}

static cairo_surface_t *
paint_part (const GwChunkPlace *place, GwLevelSession *session, const GdkRectangle *part, int scale)
{
  const GwLevel *level = gw_level_session_get_shown_level (session);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, part->width * scale, part->height * scale);
  cairo_t *cr = cairo_create (surface);
  GwPoint corner = get_corner (place);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -corner.x - part->x, -corner.y - part->y);
  cairo_scale (cr, place->zoom, place->zoom);
  if (place->run.kind == GW_RUN_GRID)
    gw_draw_grid_lines (cr, level, place->zoom);
  else if (place->run.kind == GW_RUN_GROUND)
    gw_draw_ground (cr, level);
  else
    gw_layer_run_draw (place->run, session, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static guint32 *
get_row (cairo_surface_t *surface, int y)
{
  return (guint32 *) cairo_image_surface_get_data (surface) +
         (gsize) y * cairo_image_surface_get_width (surface);
}

/* Each pixel is the mean of four, worked out for two channels at a time. */
static void
halve_rows (guint32 *restrict out,
            const guint32 *restrict upper,
            const guint32 *restrict lower,
            gsize width)
{
  const guint32 mask = 0x00ff00ff, half = 0x00020002;

  for (gsize x = 0; x < width; x++)
    {
      guint32 a = upper[2 * x], b = upper[2 * x + 1], c = lower[2 * x], d = lower[2 * x + 1];
      guint32 even = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
      guint32 odd = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;

      out[x] = (even >> 2 & mask) | (odd >> 2 & mask) << 8;
    }
}

static gboolean
is_blank (cairo_surface_t *surface)
{
  const guint32 *pixels = get_row (surface, 0);
  gsize count =
      (gsize) cairo_image_surface_get_width (surface) * cairo_image_surface_get_height (surface);

  return pixels[0] == 0 && memcmp (pixels, pixels + 1, (count - 1) * sizeof *pixels) == 0;
}

/* A texture's pixels must not change, so what is undamaged is copied to a new surface. */
static cairo_surface_t *
merge (cairo_surface_t *old,
       cairo_surface_t *patch,
       const GdkRectangle *part,
       int scale,
       gboolean halve)
{
  int size = GW_CHUNK_SIZE * scale;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  gsize width = (gsize) part->width * scale;

  if (old != NULL)
    memcpy (get_row (surface, 0), get_row (old, 0), sizeof (guint32) * size * size);
  for (int y = 0; y < part->height * scale; y++)
    {
      guint32 *out = get_row (surface, part->y * scale + y) + (gsize) part->x * scale;

      if (halve)
        halve_rows (out, get_row (patch, 2 * y), get_row (patch, 2 * y + 1), width);
      else
        memcpy (out, get_row (patch, y), width * sizeof *out);
    }
  cairo_surface_mark_dirty (surface);
  cairo_surface_destroy (patch);
  return surface;
}

/* Shrinking by leaving pixels out would garble pixel art, so it is painted at twice the size. */
cairo_surface_t *
gw_chunk_paint (const GwChunkPlace *place,
                GwLevelSession *session,
                int device_scale,
                cairo_surface_t *old,
                const GdkRectangle *part)
{
  gboolean smooth =
      place->run.kind == GW_RUN_TILES && place->zoom * device_scale < 1 &&
      get_cell_size (place, gw_level_session_get_shown_level (session)) * device_scale >=
          MIN_SMOOTHED_CELL;
  cairo_surface_t *surface = paint_part (place, session, part, device_scale * (smooth ? 2 : 1));

  if (smooth || part->width < GW_CHUNK_SIZE || part->height < GW_CHUNK_SIZE)
    surface = merge (old, surface, part, device_scale, smooth);
  if (is_blank (surface))
    g_clear_pointer (&surface, cairo_surface_destroy);
  return surface;
}

/* The cells of a layer whose tiles may touch the chunk. */
static GwRect
find_cells (const GwChunkPlace *place, const GwLevel *level, const GwLayer *layer)
{
  GwPoint corner = get_corner (place);
  GwBox cell = gw_level_get_cell_box (level, (GwCell){ 0, 0 });
  GwBox tile = gw_level_get_painted_box (level, &(GwRect){ 0, 0, 1, 1 });
  double side = GW_CHUNK_SIZE / place->zoom;
  GwBox box = { corner.x / place->zoom - layer->offset.x - (tile.x + tile.width - cell.x),
                corner.y / place->zoom - layer->offset.y - (tile.y + tile.height - cell.y),
                side + tile.width + cell.width, side + tile.height + cell.height };

  return gw_level_get_cells_touching (level, &box);
}

static gint64
find_layer_animation (const GwChunkPlace *place,
                      const GwLevel *level,
                      const GwLayer *layer,
                      gint64 time,
                      GwBox *moving)
{
  GwRect near = find_cells (place, level, layer);
  g_autoptr (GArray) cells = gw_layer_list_animated_cells (level, layer, &near);
  GwRect area = { 0 };
  gint64 first = GW_TIME_NEVER;
  guint32 last_gid = 0;

  for (guint i = 0; i < cells->len; i++)
    {
      GwCell cell = g_array_index (cells, GwCell, i);
      guint32 gid = gw_layer_get_tile (layer, cell);
      GwTile tile;

      if (gid != last_gid && gw_level_find_tile (level, gid, &tile))
        {
          gint64 next = gw_tile_get_next_frame_time (&tile, time);
          first = MIN (first, next);
        }
      last_gid = gid;
      area = gw_rect_unite (&area, &(GwRect){ cell.x, cell.y, 1, 1 });
    }

  if (cells->len > 0)
    {
      GwBox box = gw_level_get_painted_box (level, &area);

      *moving = gw_box_unite (moving, &(GwBox){ box.x + layer->offset.x, box.y + layer->offset.y,
                                                box.width, box.height });
    }
  return first;
}

static GwBox
get_object_box (const GwObject *object)
{
  g_autoptr (GArray) outline = gw_object_get_outline (object);
  GwBox box = { 0 };

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint corner = g_array_index (outline, GwPoint, i);
      box = gw_box_unite (&box, &(GwBox){ corner.x, corner.y, 1, 1 });
    }
  return box;
}

/* The whole chunk is painted again, since a tileset's offset may move a tile out of its box. */
static gint64
find_object_animation (const GwChunkPlace *place, const GwLayer *layer, gint64 time, GwBox *moving)
{
  GwPoint corner = get_corner (place);
  gint64 first = GW_TIME_NEVER;

  for (guint i = 0; i < layer->objects->len; i++)
    {
      const GwObject *object = layer->objects->pdata[i];
      gint64 next = object->tile.node != NULL ? gw_tile_get_next_frame_time (&object->tile, time)
                                              : GW_TIME_NEVER;

      if (next >= first)
        continue;

      GwBox box = get_object_box (object);
      if (gw_chunk_find_part (place, &box).width > 0)
        first = next;
    }
  if (first != GW_TIME_NEVER)
    *moving = (GwBox){ corner.x / place->zoom, corner.y / place->zoom, GW_CHUNK_SIZE / place->zoom,
                       GW_CHUNK_SIZE / place->zoom };
  return first;
}

gint64
gw_chunk_find_animation (const GwChunkPlace *place,
                         GwLevelSession *session,
                         gint64 time,
                         GdkRectangle *part)
{
  const GwLevel *level = gw_level_session_get_shown_level (session);
  gint64 first = GW_TIME_NEVER;
  GwBox moving = { 0 };

  for (guint i = place->run.first;
       i < place->run.end && get_cell_size (place, level) >= MIN_ANIMATED_CELL; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      GwLayer played = gw_layer_get_played (layer, gw_level_session_get_world (session));
      gint64 next = GW_TIME_NEVER;

      if (layer->visible && layer->kind == GW_LAYER_TILES)
        next = find_layer_animation (place, level, &played, time, &moving);
      else if (layer->visible && layer->kind == GW_LAYER_OBJECTS)
        next = find_object_animation (place, layer, time, &moving);
      first = MIN (first, next);
    }
  *part = gw_chunk_find_part (place, &moving);
  return part->width > 0 ? first : GW_TIME_NEVER;
}
