/* The objects of a world in play. On an image, sprites are copied straight into its pixels, which
 * is many times faster than a call of cairo for each. */

#include "render/gw-layer-drawing.h"

#include <math.h>

#include "render/gw-figure.h"
#include "render/gw-pixel-block.h"
#include "world/gw-world-tools.h"

#define N_CACHED_SPRITES 64
/* Regions, routes and markers are no part of the game's picture. */
#define MARK_OPACITY 0.16

typedef struct
{
  const GwTileset *tileset;
  guint id;
  GwSprite sprite;
} CachedSprite;

typedef struct
{
  GwSprites *sprites;
  cairo_t *cr;
  const GwMoment *moment;
  GwTint tint;
  double pixel;
  CachedSprite cache[N_CACHED_SPRITES];

  cairo_surface_t *image;   /* NULL unless sprites can be copied into it */
  cairo_matrix_t to_pixels; /* the image's */
  GwRect clip;              /* likewise */
} Drawing;

static GwBox
transform_box (const cairo_matrix_t *matrix, const GwBox *box)
{
  return (GwBox){ box->x * matrix->xx + matrix->x0, box->y * matrix->yy + matrix->y0,
                  box->width * matrix->xx, box->height * matrix->yy };
}

static GwRect
round_out (const GwBox *box, const GwRect *limits)
{
  double left = fmax (floor (box->x), limits->x), top = fmax (floor (box->y), limits->y);
  double right = fmin (ceil (box->x + box->width), limits->x + limits->width);
  double bottom = fmin (ceil (box->y + box->height), limits->y + limits->height);

  return left < right && top < bottom
             ? (GwRect){ (int) left, (int) top, (int) (right - left), (int) (bottom - top) }
             : (GwRect){ 0 };
}

static void
find_image (Drawing *drawing, const GwBox *clip)
{
  cairo_surface_t *target = cairo_get_group_target (drawing->cr);
  cairo_matrix_t *matrix = &drawing->to_pixels, device = { 0 };

  cairo_get_matrix (drawing->cr, matrix);
  cairo_surface_get_device_scale (target, &device.xx, &device.yy);
  cairo_surface_get_device_offset (target, &device.x0, &device.y0);
  cairo_matrix_multiply (matrix, matrix, &device);
  if (cairo_surface_get_type (target) != CAIRO_SURFACE_TYPE_IMAGE ||
      cairo_image_surface_get_format (target) != CAIRO_FORMAT_ARGB32 || matrix->xy != 0 ||
      matrix->yx != 0 || matrix->xx <= 0 || matrix->yy <= 0)
    return;

  GwBox box = transform_box (matrix, clip);

  drawing->image = target;
  drawing->clip = round_out (&box, &(GwRect){ 0, 0, cairo_image_surface_get_width (target),
                                              cairo_image_surface_get_height (target) });
}

/* FALSE if that is for cairo to do. */
static gboolean
copy_sprite (const Drawing *drawing, const GwPose *pose, const GwSprite *sprite, GwTint tint)
{
  GwBox box = transform_box (&drawing->to_pixels, &pose->box);

  if (drawing->image == NULL || !(box.width > 0 && box.height > 0) ||
      fmax (box.width, box.height) > GW_BLOCK_MAX_SIDE - 2)
    return FALSE;

  /* On whole pixels of the screen, a sprite that moves does not shimmer. */
  box.x = floor (box.x + 0.5 + GW_NUDGE);
  box.y = floor (box.y + 0.5 + GW_NUDGE);

  GwRect part = round_out (&box, &drawing->clip);
  int stride = cairo_image_surface_get_stride (drawing->image) / (int) sizeof (guint32);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (drawing->image);

  if (part.width == 0)
    return TRUE;

  cairo_surface_flush (drawing->image);
  gw_pixel_block_copy (
      &(GwPixelBlock){ part.width, part.height, pixels + (gsize) part.y * stride + part.x, stride },
      sprite, &(GwBox){ box.x - part.x, box.y - part.y, box.width, box.height }, pose->look.flips,
      tint);
  cairo_surface_mark_dirty (drawing->image);
  return TRUE;
}

static GwSprite
get_sprite (Drawing *drawing, const GwTile *tile)
{
  CachedSprite *cached = &drawing->cache[tile->id % N_CACHED_SPRITES];

  if (cached->sprite.pixels == NULL || cached->tileset != tile->tileset || cached->id != tile->id)
    *cached =
        (CachedSprite){ tile->tileset, tile->id, gw_sprites_get_tile (drawing->sprites, tile) };
  return cached->sprite;
}

static void
draw_picture (Drawing *drawing, const GwPose *pose)
{
  const GwObject *object = pose->look.object;
  guint32 pixels[GW_FIGURE_SIDE * GW_FIGURE_SIDE];
  GwSprite sprite =
      pose->kind == GW_POSE_FIGURE
          ? gw_figure_paint (&pose->look, pose->id == gw_world_get_player (drawing->moment->world),
                             gw_moment_get_time (drawing->moment), pixels)
          : get_sprite (drawing, &pose->look.tile);
  GwTint tint = gw_tint_multiply (
      gw_tint_multiply (drawing->tint, gw_tint_from_opacity (gw_object_get_opacity (object))),
      gw_tint_from_colour (pose->look.tint));
  double rotation = object->shape == GW_OBJECT_TILE ? object->rotation : 0;
  double nudge = GW_NUDGE * drawing->pixel;

  if (rotation == 0 && copy_sprite (drawing, pose, &sprite, tint))
    return;

  cairo_save (drawing->cr);
  cairo_translate (drawing->cr, pose->pivot.x + nudge, pose->pivot.y + nudge);
  cairo_rotate (drawing->cr, rotation * G_PI / 180);
  gw_sprite_stretch (&sprite, drawing->cr,
                     &(GwBox){ pose->box.x - pose->pivot.x, pose->box.y - pose->pivot.y,
                               pose->box.width, pose->box.height },
                     pose->look.flips, tint);
  cairo_restore (drawing->cr);
}

/* A shape that has left its place is somebody, and no mere mark. */
static void
draw_outline (const Drawing *drawing, const GwPose *pose)
{
  GwPoint way = gw_world_get_displacement (drawing->moment->world, pose->id);
  gboolean is_mark = pose->look.object->shape != GW_OBJECT_TEXT && way.x == 0 && way.y == 0;

  cairo_save (drawing->cr);
  cairo_translate (drawing->cr, pose->moved.x, pose->moved.y);
  gw_draw_plain_object (drawing->cr, pose->look.object, drawing->pixel, is_mark ? MARK_OPACITY : 1);
  cairo_restore (drawing->cr);
}

/* A character that is a line or a polygon walks off, and leaves that as its route. */
static void
draw_own_route (const Drawing *drawing, const GwPose *pose)
{
  if (pose->kind != GW_POSE_SHAPE && pose->look.object->points != NULL &&
      !gw_world_is_spawned (drawing->moment->world, pose->id))
    gw_draw_plain_object (drawing->cr, pose->look.object, drawing->pixel, MARK_OPACITY);
}

static int
compare_depths (gconstpointer a, gconstpointer b)
{
  const GwPose *first = a, *second = b;

  return (first->pivot.y > second->pivot.y) - (first->pivot.y < second->pivot.y);
}

void
gw_draw_bodies (GwSprites *sprites, cairo_t *cr, const GwLayer *layer, const GwMoment *moment)
{
  Drawing drawing = { sprites, cr, moment, gw_layer_get_tint (layer), gw_measure_pixel (cr) };
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  GwBox clip = { left, top, right - left, bottom - top };
  g_autoptr (GArray) poses = gw_moment_list_poses (moment, layer, &clip);

  find_image (&drawing, &clip);
  if (g_strcmp0 (gw_node_get (layer->node, "draworder"), "index") != 0)
    g_array_sort (poses, compare_depths);

  for (guint i = 0; i < poses->len; i++)
    draw_own_route (&drawing, &g_array_index (poses, GwPose, i));
  for (guint i = 0; i < poses->len; i++)
    if (g_array_index (poses, GwPose, i).kind == GW_POSE_SHAPE)
      draw_outline (&drawing, &g_array_index (poses, GwPose, i));
    else
      draw_picture (&drawing, &g_array_index (poses, GwPose, i));
}
