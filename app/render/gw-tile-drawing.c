/* Tile layers. Their tiles are copied into blocks of pixels, which cairo then draws whole: that is
 * many times faster than a call for each tile, and leaves no seams at any zoom. */

#include "render/gw-layer-drawing.h"

#include <math.h>

#define BLOCK_SIDE 512
#define N_CACHED_TILES 1024

typedef struct
{
  guint32 gid; /* with its flips */
  GwSprite sprite;
  GwBox box; /* from the bottom left corner of its cell */
} Tile;

/* How far tiles may reach beyond their cells, in the map's pixels. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} Overhang;

typedef struct
{
  GwSprites *sprites;
  const GwLevel *level;
  const GwCells *cells;
  GwTint tint;
  gboolean leftward;
  gboolean upward;
  Overhang overhang;
  double scale; /* a block's pixels for each of the map's; at most 1 */
  int sampling; /* cells smaller than a pixel are drawn one for this many */
  Tile tiles[N_CACHED_TILES];
} Drawing;

typedef struct
{
  GwPoint origin; /* in the map's pixels */
  int width;
  int height;
  guint32 *pixels;
} Block;

static Tile
find_tile (GwSprites *sprites, const GwLevel *level, guint32 gid)
{
  GwTile found;
  GwPoint offset = gw_level_find_tile (level, gid, &found) ? found.tileset->offset : (GwPoint){ 0 };
  gboolean sized = found.area.width > 0 && found.area.height > 0;
  gboolean turned = sized && (gid & GW_GID_FLIP_DIAGONAL);
  int width = sized ? found.area.width : level->tile_width;
  int height = sized ? found.area.height : level->tile_height;
  GwBox box = { offset.x, offset.y, turned ? height : width, turned ? width : height };

  box.y -= box.height;
  return (Tile){ gid, gw_sprites_get_tile (sprites, &found), box };
}

void
gw_draw_tile (GwSprites *sprites, cairo_t *cr, const GwLevel *level, guint32 gid, GwPoint foot)
{
  if ((gid & GW_GID_MASK) == 0)
    return;

  Tile tile = find_tile (sprites, level, gid);

  tile.box.x += foot.x;
  tile.box.y += foot.y;
  gw_sprite_stretch (&tile.sprite, cr, &tile.box, gid, GW_TINT_NONE);
}

static Overhang
measure_overhang (const GwLevel *level)
{
  Overhang overhang = { 0 };

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];
      int side = tileset->longest_side > 0 ? tileset->longest_side
                                           : MAX (level->tile_width, level->tile_height);

      overhang.left = MAX (overhang.left, -tileset->offset.x);
      overhang.bottom = MAX (overhang.bottom, tileset->offset.y);
      overhang.right = MAX (overhang.right, side - level->tile_width + tileset->offset.x);
      overhang.top = MAX (overhang.top, side - level->tile_height - tileset->offset.y);
    }
  return overhang;
}

/* Works on two channels at a time. */
static inline guint32
blend (guint32 over, guint32 under)
{
  guint32 rest = 255 - (over >> 24);
  guint32 even = (under & 0x00ff00ff) * rest + 0x00800080;
  guint32 odd = (under >> 8 & 0x00ff00ff) * rest + 0x00800080;

  even = (even + (even >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
  odd = (odd + (odd >> 8 & 0x00ff00ff)) & 0xff00ff00;
  return over + (even | odd);
}

/* One direction of a copy: the block's pixels whose centres the tile covers, and for each the
 * offset of the sprite's pixel that it shows. */
typedef struct
{
  int first;
  int end;
  int offsets[BLOCK_SIDE];
} Span;

static inline void
fill_span (
    Span *span, double start, double length, int limit, int n_samples, int stride, gboolean flipped)
{
  double step = n_samples / length;

  span->first = (int) ceil (CLAMP (start - 0.5, 0, limit));
  span->end = (int) ceil (CLAMP (start + length - 0.5, 0, limit));
  for (int i = span->first; i < span->end; i++)
    {
      int sample = MIN ((int) ((i + 0.5 - start) * step), n_samples - 1);

      span->offsets[i] = (flipped ? n_samples - 1 - sample : sample) * stride;
    }
}

/* `box` is in the block's pixels. */
static void
copy_tile (const Block *block, const Tile *tile, const GwBox *box, GwTint tint)
{
  const GwSprite *sprite = &tile->sprite;
  gboolean turned = (tile->gid & GW_GID_FLIP_DIAGONAL) != 0;
  Span across, down;

  fill_span (&across, box->x, box->width, block->width, turned ? sprite->height : sprite->width,
             turned ? sprite->stride : 1, (tile->gid & GW_GID_FLIP_HORIZONTAL) != 0);
  fill_span (&down, box->y, box->height, block->height, turned ? sprite->width : sprite->height,
             turned ? 1 : sprite->stride, (tile->gid & GW_GID_FLIP_VERTICAL) != 0);

  for (int y = down.first; y < down.end; y++)
    {
      const guint32 *in = sprite->pixels + down.offsets[y];
      guint32 *out = block->pixels + y * block->width;

      for (int x = across.first; x < across.end; x++)
        {
          guint32 pixel = in[across.offsets[x]];

          if (tint != GW_TINT_NONE)
            pixel = gw_tint_multiply (pixel, tint);
          out[x] = pixel >= 0xff000000 ? pixel : blend (pixel, out[x]);
        }
    }
}

/* The cells between two places, along one direction, in units of the sampling. */
static void
find_range (
    double low, double high, double cell_side, int n_cells, int sampling, int *first, int *end)
{
  int count = (n_cells + sampling - 1) / sampling;

  *first = (int) CLAMP (floor (low / (cell_side * sampling)), 0, count);
  *end = (int) CLAMP (ceil (high / (cell_side * sampling)), 0, count);
}

/* Returns whether it met any tile. */
static gboolean
fill_block (Drawing *drawing, const Block *block)
{
  const GwLevel *level = drawing->level;
  const GwCells *cells = drawing->cells;
  const Overhang *overhang = &drawing->overhang;
  int sampling = drawing->sampling, left, right, top, bottom;
  double scale = drawing->scale, zoom = scale * sampling;
  gboolean used = FALSE;

  find_range (block->origin.x - overhang->right,
              block->origin.x + block->width / scale + overhang->left, level->tile_width,
              cells->width, sampling, &left, &right);
  find_range (block->origin.y - overhang->bottom,
              block->origin.y + block->height / scale + overhang->top, level->tile_height,
              cells->height, sampling, &top, &bottom);

  for (int row = top; row < bottom; row++)
    for (int column = left; column < right; column++)
      {
        int x = drawing->leftward ? left + right - 1 - column : column;
        int y = drawing->upward ? top + bottom - 1 - row : row;
        guint32 gid = cells->gids[(y * cells->width + x) * sampling];
        Tile *tile = &drawing->tiles[(gid ^ gid >> 22) % N_CACHED_TILES];

        if ((gid & GW_GID_MASK) == 0)
          continue;
        if (tile->gid != gid)
          *tile = find_tile (drawing->sprites, level, gid);

        GwBox box = {
          ((double) x * level->tile_width + tile->box.x) * zoom - block->origin.x * scale,
          ((y + 1.0) * level->tile_height + tile->box.y) * zoom - block->origin.y * scale,
          tile->box.width * zoom,
          tile->box.height * zoom,
        };

        copy_tile (block, tile, &box, drawing->tint);
        used = TRUE;
      }
  return used;
}

static void
draw_block (Drawing *drawing, cairo_t *cr, Block block)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, block.width, block.height);

  block.pixels = (guint32 *) cairo_image_surface_get_data (surface);
  if (block.pixels != NULL && fill_block (drawing, &block))
    {
      cairo_surface_mark_dirty (surface);
      cairo_save (cr);
      cairo_translate (cr, block.origin.x, block.origin.y);
      cairo_scale (cr, 1 / drawing->scale, 1 / drawing->scale);
      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      cairo_rectangle (cr, 0, 0, block.width, block.height);
      cairo_fill (cr);
      cairo_restore (cr);
    }
  cairo_surface_destroy (surface);
}

/* Screen pixels for each of the map's. */
static double
get_zoom (cairo_t *cr)
{
  double x = 1, y = 0, device_x, device_y;

  cairo_user_to_device_distance (cr, &x, &y);
  cairo_surface_get_device_scale (cairo_get_target (cr), &device_x, &device_y);
  return hypot (x, y) * device_x;
}

/* What is both in the clip and within reach of the layer, in whole pixels of the blocks. */
static GwBox
find_visible (const Drawing *drawing, cairo_t *cr)
{
  const Overhang *overhang = &drawing->overhang;
  GwPoint size = gw_level_cells_to_pixels (
      drawing->level, (GwPoint){ drawing->cells->width, drawing->cells->height });
  double left, top, right, bottom, scale = drawing->scale;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = floor (MAX (left, -overhang->left) * scale);
  top = floor (MAX (top, -overhang->top) * scale);
  right = ceil (MIN (right, size.x + overhang->right) * scale);
  bottom = ceil (MIN (bottom, size.y + overhang->bottom) * scale);
  return (GwBox){ left, top, right - left, bottom - top };
}

void
gw_draw_tile_layer (GwSprites *sprites, cairo_t *cr, const GwLevel *level, const GwLayer *layer)
{
  const char *order = gw_node_get (gw_document_get_root (level->document), "renderorder");
  g_autofree Drawing *drawing = g_new0 (Drawing, 1);
  double scale = MIN (get_zoom (cr), 1);
  double cells_a_pixel = 1 / (scale * MAX (level->tile_width, level->tile_height));

  drawing->sprites = sprites;
  drawing->level = level;
  drawing->cells = layer->cells;
  drawing->tint = gw_layer_get_tint (layer);
  drawing->leftward = order != NULL && g_str_has_prefix (order, "left");
  drawing->upward = order != NULL && g_str_has_suffix (order, "up");
  drawing->overhang = measure_overhang (level);
  drawing->scale = scale;
  drawing->sampling = (int) CLAMP (cells_a_pixel, 1, GW_GRID_MAX_CELLS);

  GwBox visible = find_visible (drawing, cr);

  for (gint64 y = 0; y < (gint64) visible.height; y += BLOCK_SIDE)
    for (gint64 x = 0; x < (gint64) visible.width; x += BLOCK_SIDE)
      draw_block (drawing, cr,
                  (Block){ { (visible.x + x) / scale, (visible.y + y) / scale },
                           (int) MIN (visible.width - x, BLOCK_SIDE),
                           (int) MIN (visible.height - y, BLOCK_SIDE) });
}
