#include "render/gw-level-painter.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"
#include "render/gw-layer-drawing.h"
#include "world/gw-tile-changes.h"
#include "world/gw-world-tools.h"

#define SQUARE 16 /* cells */

struct GwLevelPainter
{
  GwSprites *sprites;
  gint64 time;
  double blend;
};

GwLevelPainter *
gw_level_painter_new (GwContext *context)
{
  GwLevelPainter *painter = g_new (GwLevelPainter, 1);

  *painter = (GwLevelPainter){ gw_sprites_new (context), .blend = 1 };
  return painter;
}

void
gw_level_painter_free (GwLevelPainter *painter)
{
  if (painter == NULL)
    return;

  gw_sprites_free (painter->sprites);
  g_free (painter);
}

static void
add_image (GPtrArray *images, GwNode *image)
{
  if (image != NULL)
    g_ptr_array_add (images, image);
}

static GPtrArray *
list_image_nodes (const GwLevel *level)
{
  GPtrArray *images = g_ptr_array_new ();

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];

      add_image (images, tileset->image);
      GW_FOR_EACH_CHILD (tile, tileset->node, "tile")
        add_image (images, gw_node_get_child (tile, "image"));
    }

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      add_image (images, gw_node_get_child (layer->node, "image"));
    }

  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->template_node != NULL)
        add_image (images, object->tile.image);
    }
  return images;
}

void
gw_level_painter_check (GwLevelPainter *painter, const GwLevel *level, GwProblems *problems)
{
  g_autoptr (GPtrArray) images = list_image_nodes (level);

  for (guint i = 0; i < images->len; i++)
    gw_sprites_check (painter->sprites, images->pdata[i], problems);
}

void
gw_level_painter_check_file (GwLevelPainter *painter, GwDocument *document, GwProblems *problems)
{
  g_autoptr (GwLevel) level = document != NULL && gw_document_classify (document) == GW_FILE_LEVEL
                                  ? gw_level_load (document, NULL, NULL)
                                  : NULL;

  if (level != NULL)
    gw_level_painter_check (painter, level, problems);
}

GPtrArray *
gw_level_list_images (const GwLevel *level)
{
  g_autoptr (GPtrArray) images = list_image_nodes (level);
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < images->len; i++)
    {
      const char *source = gw_node_get (images->pdata[i], "source");
      g_autofree char *path = NULL;

      if (source == NULL || *source == '\0')
        continue;
      path = gw_document_resolve (gw_node_get_document (images->pdata[i]), source);
      if (!g_hash_table_contains (listed, path))
        {
          g_hash_table_add (listed, path);
          g_ptr_array_add (paths, g_steal_pointer (&path));
        }
    }
  return paths;
}

void
gw_level_painter_forget_image (GwLevelPainter *painter, const char *path)
{
  gw_sprites_forget (painter->sprites, path);
}

void
gw_level_painter_set_time (GwLevelPainter *painter, gint64 time)
{
  painter->time = time;
  gw_sprites_set_time (painter->sprites, time);
}

void
gw_level_painter_set_blend (GwLevelPainter *painter, double blend)
{
  painter->blend = blend;
}

guint32
gw_level_get_background (const GwLevel *level)
{
  guint32 colour = 0;

  gw_parse_colour (gw_node_get (gw_document_get_root (level->document), "backgroundcolor"),
                   &colour);
  return colour;
}

GwPoint
gw_layer_get_parallax (const GwLayer *layer)
{
  GwPoint factor = { 1, 1 };

  for (; layer != NULL; layer = layer->parent)
    {
      factor.x *= gw_node_get_number (layer->node, "parallaxx", 1);
      factor.y *= gw_node_get_number (layer->node, "parallaxy", 1);
    }
  return factor;
}

/* Tiled's view adds the origin, although its manual measures from it. */
GwPoint
gw_layer_get_parallax_shift (const GwLevel *level, const GwLayer *layer, GwPoint centre)
{
  const GwNode *root = gw_document_get_root (level->document);
  GwPoint factor = gw_layer_get_parallax (layer);

  return (GwPoint){ (1 - factor.x) * (centre.x + gw_node_get_number (root, "parallaxoriginx", 0)),
                    (1 - factor.y) * (centre.y + gw_node_get_number (root, "parallaxoriginy", 0)) };
}

static void
draw_image_layer (GwLevelPainter *painter, cairo_t *cr, const GwLevel *level, const GwLayer *layer)
{
  const GwNode *image = gw_node_get_child (layer->node, "image");
  const char *source = gw_node_get (image, "source");
  GwSprite sprite;

  if ((source == NULL || *source == '\0') && gw_node_get_child (image, "data") == NULL)
    return;

  if (!gw_sprites_get_tinted_image (painter->sprites, image, gw_layer_get_colour_tint (layer),
                                    &sprite))
    {
      double width = gw_node_get_number (image, "width", level->tile_width);
      double height = gw_node_get_number (image, "height", level->tile_height);
      GwBox box = { 0, 0, CLAMP (width, 1, GW_PICTURE_MAX_SIDE),
                    CLAMP (height, 1, GW_PICTURE_MAX_SIDE) };

      gw_sprite_stretch (&sprite, cr, &box, 0, gw_layer_get_tint (layer));
      return;
    }

  gboolean repeat_x = gw_node_get_number (layer->node, "repeatx", 0) != 0;
  gboolean repeat_y = gw_node_get_number (layer->node, "repeaty", 0) != 0;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  GwBox box = { repeat_x ? left : 0, repeat_y ? top : 0, repeat_x ? right - left : sprite.width,
                repeat_y ? bottom - top : sprite.height };

  gw_sprite_paint (&sprite, cr, &box, gw_tint_from_opacity (layer->opacity),
                   repeat_x || repeat_y ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
}

static void
draw_bodies (GwLevelPainter *painter, cairo_t *cr, const GwLayer *layer, const GwWorld *world)
{
  GwMoment moment = { world, painter->blend };

  gw_sprites_set_time (painter->sprites, gw_moment_get_time (&moment));
  gw_draw_bodies (painter->sprites, cr, layer, &moment);
  gw_sprites_set_time (painter->sprites, painter->time);
}

GwLayer
gw_layer_get_played (const GwLayer *layer, const GwWorld *world)
{
  GwLayer played = *layer;

  if (world != NULL && layer->kind == GW_LAYER_TILES)
    played.changes = gw_world_get_layer_changes (world, layer->node);
  return played;
}

const GwLayer *
gw_world_get_extra_layer (const GwWorld *world)
{
  const GwLayer *layer = world != NULL ? gw_world_get_spawn_layer (world) : NULL;

  return layer != NULL && !g_ptr_array_find (gw_world_get_level (world)->layers, layer, NULL)
             ? layer
             : NULL;
}

void
gw_level_painter_draw_layer (GwLevelPainter *painter,
                             cairo_t *cr,
                             const GwLevel *level,
                             const GwLayer *layer,
                             const GwWorld *world)
{
  GwLayer played = gw_layer_get_played (layer, world);

  cairo_save (cr);
  cairo_new_path (cr);
  if (layer->kind == GW_LAYER_OBJECTS && world != NULL)
    draw_bodies (painter, cr, layer, world);

  cairo_translate (cr, layer->offset.x, layer->offset.y);
  if (layer->kind == GW_LAYER_TILES)
    gw_draw_tile_layer (painter->sprites, cr, level, &played);
  else if (layer->kind == GW_LAYER_OBJECTS &&
           (world == NULL || (level != gw_world_get_level (world) && layer->node != NULL)))
    gw_draw_object_layer (painter->sprites, cr, level, layer, world);
  else if (layer->kind == GW_LAYER_IMAGE)
    draw_image_layer (painter, cr, level, layer);
  cairo_restore (cr);
}

void
gw_level_painter_draw (GwLevelPainter *painter,
                       cairo_t *cr,
                       const GwLevel *level,
                       const GwWorld *world)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (layer->visible)
        gw_level_painter_draw_layer (painter, cr, level, layer, world);
    }
  if (gw_world_get_extra_layer (world) != NULL)
    gw_level_painter_draw_layer (painter, cr, level, gw_world_get_extra_layer (world), world);
}

void
gw_level_painter_draw_tile (
    GwLevelPainter *painter, cairo_t *cr, const GwLevel *level, guint32 gid, double x, double y)
{
  gw_draw_tile (painter->sprites, cr, level, gid, (GwPoint){ x, y });
}

void
gw_level_painter_draw_tiles (GwLevelPainter *painter,
                             cairo_t *cr,
                             const GwLevel *level,
                             const GwRegion *tiles)
{
  gw_draw_tiles (painter->sprites, cr, level, tiles);
}

static void
add_painted_squares (GwRect *area, const GwChunk *chunk)
{
  for (int i = 0; i < chunk->area.width * chunk->area.height; i++)
    {
      GwCell cell = { chunk->area.x + i % chunk->area.width,
                      chunk->area.y + i / chunk->area.width };

      if (chunk->cells->gids[i] != 0 && !gw_rect_holds (area, cell))
        *area =
            gw_rect_unite (area, &(GwRect){ cell.x & -SQUARE, cell.y & -SQUARE, SQUARE, SQUARE });
    }
}

/* Of an infinite map, Tiled shows the squares that hold tiles, whatever chunks the file has. */
static GwRect
find_shown_area (const GwLevel *level)
{
  GwRect area = { 0 };

  for (guint i = 0; level->infinite && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      const GPtrArray *chunks = layer->kind == GW_LAYER_TILES ? gw_layer_get_chunks (layer) : NULL;

      for (guint j = 0; chunks != NULL && j < chunks->len; j++)
        add_painted_squares (&area, chunks->pdata[j]);
    }
  return area.width > 0 ? area : level->bounds;
}

/* Tiled works in whole numbers, which costs a pixel where a size does not halve. */
static GwBox
measure_map (const GwLevel *level)
{
  GwRect area = find_shown_area (level);
  GwBox box = gw_level_get_area_box (level, &area);
  int lost = level->hexagon_side % 2;

  return (GwBox){ ceil (box.x), ceil (box.y),
                  floor (box.width) - (level->stagger_columns ? lost : 0),
                  floor (box.height) - (level->stagger_columns ? 0 : lost) };
}

GwBox
gw_level_get_picture_box (const GwLevel *level)
{
  GwBox map = measure_map (level);
  GwPoint low = { 0 }, high = { 0 };

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];
      GwPoint offset = layer->kind != GW_LAYER_GROUP ? layer->offset : (GwPoint){ 0 };

      low = (GwPoint){ MIN (low.x, floor (offset.x)), MIN (low.y, floor (offset.y)) };
      high = (GwPoint){ MAX (high.x, ceil (offset.x)), MAX (high.y, ceil (offset.y)) };
    }
  return (GwBox){ map.x + low.x, map.y + low.y, map.width + high.x - low.x,
                  map.height + high.y - low.y };
}

cairo_surface_t *
gw_level_painter_render (GwLevelPainter *painter,
                         const GwLevel *level,
                         const GwWorld *world,
                         double scale,
                         GError **error)
{
  const char *path = gw_document_get_path (level->document);
  GwBox box = gw_level_get_picture_box (level);
  double width = round (box.width * scale), height = round (box.height * scale);

  if (!(width >= 1 && height >= 1 && MAX (width, height) <= GW_PICTURE_MAX_SIDE &&
        width * height <= GW_PICTURE_MAX_PIXELS))
    {
      gw_set_file_error (error, GW_ERROR_LIMIT, path, 0,
                         _ ("the picture would be %.0f×%.0f pixels, but the limits are 1 to %d a "
                            "side and %d in all; choose another scale"),
                         width, height, GW_PICTURE_MAX_SIDE, GW_PICTURE_MAX_PIXELS);
      return NULL;
    }

  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -box.x, -box.y);
  gw_level_painter_draw (painter, cr, level, world);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS)
    return surface;

  gw_set_file_error (error, GW_ERROR_LIMIT, path, 0, _ ("cannot draw the level: %s"),
                     cairo_status_to_string (status));
  cairo_surface_destroy (surface);
  return NULL;
}
