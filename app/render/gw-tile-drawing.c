/* Tile layers. Their tiles are copied into blocks of pixels, which cairo then draws whole: that is
 * many times faster than a call for each tile, and leaves no seams at any zoom. */

#include "render/gw-layer-drawing.h"

#include <math.h>

#include "level/gw-layer-tiles.h"
#include "render/gw-level-painter.h"
#include "render/gw-pixel-block.h"

#define N_CACHED_TILES 1024

typedef struct
{
  guint32 gid; /* with its flag bits */
  GwSprite sprite;
  GwBox box; /* from the bottom left corner of its cell, before rotation */
  guint32 flips;
  double rotation; /* radians; only on a hexagonal map */
} Tile;

/* How far tiles may reach beyond their cells, in the map's pixels. */
typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} Overhang;

/* Where cells are smaller than a pixel, a coarse map is drawn in place of the real one: it has
 * every `sampling`th row and column, and is enlarged as many times about `origin`. */
typedef struct
{
  GwSprites *sprites;
  const GwLevel *level;
  const GwLayer *layer;
  const GwRegion *region; /* has the tiles, if there is no layer */
  GwTint tint;
  gboolean leftward;
  gboolean upward;
  Overhang overhang;
  double scale; /* a block's pixels for each of the map's */
  int sampling;
  GwPoint origin;
  GwRect bounds; /* of the coarse map */
  Tile tiles[N_CACHED_TILES];
} Drawing;

typedef struct
{
  GwPixelBlock pixels;
  GwPoint corner; /* in the coarse map's pixels */
  GwBox window;   /* likewise; the tiles of the cells that touch it may touch the block */
  gboolean used;
} Block;

static Tile
find_tile (GwSprites *sprites, const GwLevel *level, guint32 gid)
{
  GwTile found;
  gboolean known = gw_level_find_tile (level, gid, &found);
  gboolean own_size =
      known && found.area.width > 0 && found.area.height > 0 && !found.tileset->fits_grid;
  GwPoint size = { own_size ? found.area.width : level->tile_width,
                   own_size ? found.area.height : level->tile_height };
  Tile tile = { gid, gw_sprites_get_tile (sprites, &found), .flips = gid };
  GwBox box = gw_tile_fit (&found, size);

  tile.box = (GwBox){ box.x, box.y - size.y, box.width, box.height };
  if (level->orientation == GW_ORIENTATION_HEXAGONAL)
    {
      tile.flips &= ~GW_GID_FLIP_DIAGONAL;
      tile.rotation = (gid & GW_GID_FLIP_DIAGONAL ? G_PI / 3 : 0) +
                      (gid & GW_GID_ROTATE_HEXAGONAL ? 2 * G_PI / 3 : 0);
    }
  else if (gid & GW_GID_FLIP_DIAGONAL)
    {
      /* It turns about its middle, and then stands on the same corner again. */
      double shift = (size.y - size.x) / 2, spare = (box.width - box.height) / 2;

      tile.box =
          (GwBox){ tile.box.x + shift + spare, tile.box.y + shift - spare, box.height, box.width };
    }
  return tile;
}

void
gw_draw_tile (GwSprites *sprites, cairo_t *cr, const GwLevel *level, guint32 gid, GwPoint foot)
{
  if ((gid & GW_GID_MASK) == 0)
    return;

  Tile tile = find_tile (sprites, level, gid);
  GwBox box = { -tile.box.width / 2, -tile.box.height / 2, tile.box.width, tile.box.height };

  cairo_save (cr);
  cairo_translate (cr, foot.x + tile.box.x - box.x, foot.y + tile.box.y - box.y);
  cairo_rotate (cr, tile.rotation);
  gw_sprite_stretch (&tile.sprite, cr, &box, tile.flips, GW_TINT_NONE);
  cairo_restore (cr);
}

static Overhang
measure_overhang (const GwLevel *level)
{
  GwBox cell = gw_level_get_cell_box (level, (GwCell){ 0, 0 });
  int cell_side = MAX (level->tile_width, level->tile_height);
  Overhang overhang = { 0, cell_side - cell.height, cell_side - cell.width, 0 };

  for (guint i = 0; i < level->tilesets->len; i++)
    {
      const GwTileset *tileset = level->tilesets->pdata[i];
      int side =
          tileset->longest_side > 0 && !tileset->fits_grid ? tileset->longest_side : cell_side;
      double corner = level->orientation == GW_ORIENTATION_HEXAGONAL ? side * G_SQRT2 / 2 : 0;
      /* The offset grows with a tile that is stretched, which may be a pixel across. */
      int shortest = tileset->columns > 0 ? MIN (tileset->tile_width, tileset->tile_height) : 1;
      double stretch = tileset->fits_grid ? (double) cell_side / shortest : 1;
      GwPoint offset = { tileset->offset.x * stretch, tileset->offset.y * stretch };

      overhang.left = MAX (overhang.left, corner - offset.x);
      overhang.bottom = MAX (overhang.bottom, corner + offset.y);
      overhang.right = MAX (overhang.right, corner + side - cell.width + offset.x);
      overhang.top = MAX (overhang.top, corner + side - cell.height - offset.y);
    }
  return overhang;
}

static GwBox
add_overhang (GwBox box, const Overhang *overhang, double times)
{
  return (GwBox){ box.x - times * overhang->left, box.y - times * overhang->top,
                  box.width + times * (overhang->left + overhang->right),
                  box.height + times * (overhang->top + overhang->bottom) };
}

GwBox
gw_level_get_painted_box (const GwLevel *level, const GwRect *area)
{
  Overhang overhang = measure_overhang (level);

  return add_overhang (gw_level_get_area_box (level, area), &overhang, 1);
}

/* `foot` is in the coarse map's pixels. */
static inline void
copy_tile (Drawing *drawing, Block *block, guint32 gid, GwPoint foot)
{
  Tile *tile = &drawing->tiles[(gid ^ gid >> 22) % N_CACHED_TILES];
  double zoom = drawing->scale * drawing->sampling;

  if (tile->gid != gid)
    *tile = find_tile (drawing->sprites, drawing->level, gid);

  GwBox box = { (foot.x + tile->box.x - block->corner.x) * zoom + GW_NUDGE,
                (foot.y + tile->box.y - block->corner.y) * zoom + GW_NUDGE, tile->box.width * zoom,
                tile->box.height * zoom };

  if (tile->rotation == 0)
    gw_pixel_block_copy (&block->pixels, &tile->sprite, &box, tile->flips, drawing->tint);
  else
    gw_pixel_block_copy_rotated (&block->pixels, &tile->sprite, &box, tile->flips, tile->rotation,
                                 drawing->tint);
  block->used = TRUE;
}

/* A run is `count` cells of the coarse map that lie side by side in the picture, from the left. */
static void
copy_run (Drawing *drawing, Block *block, GwCell first, GwCell step, int count)
{
  const GwBox *window = &block->window;
  GwBox box = gw_level_get_cell_box (drawing->level, first);
  double pitch =
      gw_level_get_cell_box (drawing->level, (GwCell){ first.x + step.x, first.y + step.y }).x -
      box.x;
  int start = (int) CLAMP ((window->x - box.x - box.width) / pitch, 0, count);
  int end = (int) CLAMP ((window->x + window->width - box.x) / pitch + 1, 0, count);

  if (box.y > window->y + window->height || box.y + box.height < window->y)
    return;

  for (int n = start; n < end; n++)
    {
      int i = drawing->leftward ? start + end - 1 - n : n;
      GwCell cell = { (first.x + i * step.x) * drawing->sampling,
                      (first.y + i * step.y) * drawing->sampling };
      guint32 gid = drawing->layer != NULL ? gw_layer_get_tile (drawing->layer, cell)
                                           : gw_region_get_tile (drawing->region, cell);

      if ((gid & GW_GID_MASK) != 0)
        copy_tile (drawing, block, gid, (GwPoint){ box.x + i * pitch, box.y + box.height });
    }
}

static void
copy_rows (Drawing *drawing, Block *block, const GwRect *area)
{
  for (int i = 0; i < area->height; i++)
    copy_run (drawing, block,
              (GwCell){ area->x, area->y + (drawing->upward ? area->height - 1 - i : i) },
              (GwCell){ 1, 0 }, area->width);
}

static void
copy_diagonals (Drawing *drawing, Block *block, const GwRect *area)
{
  for (int sum = 0; sum < area->width + area->height - 1; sum++)
    {
      int y = MIN (sum, area->height - 1), x = sum - y;

      copy_run (drawing, block, (GwCell){ area->x + x, area->y + y }, (GwCell){ 1, -1 },
                MIN (area->width - x, y + 1));
    }
}

/* In each row, the columns that stand higher are further back. */
static void
copy_staggered_columns (Drawing *drawing, Block *block, const GwRect *area)
{
  int higher = (area->x & 1) != (drawing->level->stagger_even ? 1 : 0);

  for (int i = 0; i < 2 * area->height; i++)
    {
      int skipped = (higher + i) % 2;

      copy_run (drawing, block, (GwCell){ area->x + skipped, area->y + i / 2 }, (GwCell){ 2, 0 },
                (area->width - skipped + 1) / 2);
    }
}

/* `place` is that of the block's corner, in the map's pixels. */
static void
fill_block (Drawing *drawing, Block *block, GwPoint place)
{
  const GwLevel *level = drawing->level;
  const Overhang *reach = &drawing->overhang;
  double zoom = drawing->scale * drawing->sampling;

  block->corner =
      (GwPoint){ drawing->origin.x + (place.x - drawing->origin.x) / drawing->sampling,
                 drawing->origin.y + (place.y - drawing->origin.y) / drawing->sampling };
  block->window =
      add_overhang ((GwBox){ block->corner.x, block->corner.y, block->pixels.width / zoom,
                             block->pixels.height / zoom },
                    &(Overhang){ reach->right, reach->bottom, reach->left, reach->top }, 1);

  /* The box of an isometric cell, which its tile may fill, also lies over its neighbours. */
  GwRect near = gw_level_get_cells_touching (level, &block->window);
  GwRect area = gw_rect_intersect (
      &(GwRect){ near.x - 1, near.y - 1, near.width + 2, near.height + 2 }, &drawing->bounds);

  if (level->orientation == GW_ORIENTATION_ISOMETRIC)
    copy_diagonals (drawing, block, &area);
  else if (level->orientation != GW_ORIENTATION_ORTHOGONAL && level->stagger_columns)
    copy_staggered_columns (drawing, block, &area);
  else
    copy_rows (drawing, block, &area);
}

static void
draw_block (Drawing *drawing, cairo_t *cr, GwPoint place, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  Block block = { { width, height, (guint32 *) cairo_image_surface_get_data (surface), width } };

  if (block.pixels.pixels != NULL)
    fill_block (drawing, &block, place);
  if (block.used)
    {
      cairo_surface_mark_dirty (surface);
      cairo_save (cr);
      cairo_translate (cr, place.x, place.y);
      cairo_scale (cr, 1 / drawing->scale, 1 / drawing->scale);
      cairo_set_source_surface (cr, surface, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      cairo_rectangle (cr, 0, 0, width, height);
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

/* Whether tiles may be rotated or resized, or stand on half pixels. If not, they can be copied at
 * their own size and enlarged together. */
static gboolean
has_finer_detail (const GwLevel *level)
{
  for (guint i = 0; i < level->tilesets->len; i++)
    if (((const GwTileset *) level->tilesets->pdata[i])->fits_grid)
      return TRUE;
  return level->orientation == GW_ORIENTATION_HEXAGONAL ||
         (level->orientation == GW_ORIENTATION_ISOMETRIC &&
          (level->tile_width | level->tile_height) & 1);
}

/* What is both in the clip and within reach of the layer, in whole pixels of the blocks. */
static GwBox
find_visible (const Drawing *drawing, cairo_t *cr, const GwRect *bounds)
{
  GwBox box = add_overhang (gw_level_get_area_box (drawing->level, bounds), &drawing->overhang,
                            drawing->sampling);
  double left, top, right, bottom, scale = drawing->scale;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = floor (MAX (left, box.x) * scale);
  top = floor (MAX (top, box.y) * scale);
  right = ceil (MIN (right, box.x + box.width) * scale);
  bottom = ceil (MIN (bottom, box.y + box.height) * scale);
  return (GwBox){ left, top, right - left, bottom - top };
}

static GwRect
coarsen (const GwRect *area, double sampling)
{
  int x = (int) ceil (area->x / sampling), y = (int) ceil (area->y / sampling);

  return (GwRect){ x, y, (int) ceil ((area->x + area->width) / sampling) - x,
                   (int) ceil ((area->y + area->height) / sampling) - y };
}

static void
draw_cells (GwSprites *sprites,
            cairo_t *cr,
            const GwLevel *level,
            const GwLayer *layer,
            const GwRegion *region)
{
  const char *order = level->orientation == GW_ORIENTATION_ORTHOGONAL
                          ? gw_node_get (gw_document_get_root (level->document), "renderorder")
                          : NULL;
  g_autofree Drawing *drawing = g_new0 (Drawing, 1);
  double scale = has_finer_detail (level) ? get_zoom (cr) : fmin (get_zoom (cr), 1);
  double cells_a_pixel = 1 / (scale * MAX (level->tile_width, level->tile_height));
  GwRect bounds = layer != NULL ? gw_layer_get_bounds (layer) : gw_region_get_bounds (region);

  drawing->sprites = sprites;
  drawing->level = level;
  drawing->layer = layer;
  drawing->region = region;
  drawing->tint = layer != NULL ? gw_layer_get_tint (layer) : GW_TINT_NONE;
  drawing->leftward = order != NULL && g_str_has_prefix (order, "left");
  drawing->upward = order != NULL && g_str_has_suffix (order, "up");
  drawing->overhang = measure_overhang (level);
  drawing->scale = scale;
  drawing->sampling = (int) CLAMP (cells_a_pixel, 1, GW_LEVEL_MAX_CELL);
  drawing->origin = gw_level_stored_to_pixels (level, (GwPoint){ 0, 0 });
  drawing->bounds = coarsen (&bounds, drawing->sampling);

  GwBox visible = find_visible (drawing, cr, &bounds);

  for (gint64 y = 0; y < (gint64) visible.height; y += GW_BLOCK_MAX_SIDE)
    for (gint64 x = 0; x < (gint64) visible.width; x += GW_BLOCK_MAX_SIDE)
      draw_block (drawing, cr, (GwPoint){ (visible.x + x) / scale, (visible.y + y) / scale },
                  (int) MIN (visible.width - x, GW_BLOCK_MAX_SIDE),
                  (int) MIN (visible.height - y, GW_BLOCK_MAX_SIDE));
}

void
gw_draw_tile_layer (GwSprites *sprites, cairo_t *cr, const GwLevel *level, const GwLayer *layer)
{
  draw_cells (sprites, cr, level, layer, NULL);
}

void
gw_draw_tiles (GwSprites *sprites, cairo_t *cr, const GwLevel *level, const GwRegion *tiles)
{
  draw_cells (sprites, cr, level, NULL, tiles);
}
