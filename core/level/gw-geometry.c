#include "level/gw-geometry.h"

#include <math.h>

/* A staggered map is a hexagonal one whose hexagons have no straight sides. Both are worked out
 * with rows staggered; for staggered columns, x and y change places on the way in and out. */
typedef struct
{
  double width; /* of a cell */
  double height;
  double slope;  /* the height of its pointed top */
  double pitch;  /* from one row to the next */
  gboolean even; /* which rows are shifted */
  gboolean swapped;
} Honeycomb;

/* Tiled rounds these cells down to even sizes, and does the sums in whole numbers. */
static Honeycomb
get_honeycomb (const GwLevel *level)
{
  int width = MAX (2, (level->stagger_columns ? level->tile_height : level->tile_width) & ~1);
  int height = MAX (2, (level->stagger_columns ? level->tile_width : level->tile_height) & ~1);
  int side = CLAMP (level->hexagon_side, 0, height);
  int slope = (height - side) / 2;

  return (
      Honeycomb){ width, height, slope, slope + side, level->stagger_even, level->stagger_columns };
}

static GwPoint
turn_point (const Honeycomb *comb, GwPoint point)
{
  return comb->swapped ? (GwPoint){ point.y, point.x } : point;
}

static GwCell
turn_cell (const Honeycomb *comb, GwCell cell)
{
  return comb->swapped ? (GwCell){ cell.y, cell.x } : cell;
}

static int
get_shift (const Honeycomb *comb, int row)
{
  return (row & 1) != (comb->even ? 1 : 0);
}

static GwPoint
get_corner (const Honeycomb *comb, GwCell cell)
{
  return (GwPoint){ (cell.x + get_shift (comb, cell.y) / 2.0) * comb->width, cell.y * comb->pitch };
}

static int
to_coordinate (double number)
{
  return isnan (number)
             ? 0
             : (int) CLAMP (floor (number), -4.0 * GW_LEVEL_MAX_CELL, 4.0 * GW_LEVEL_MAX_CELL);
}

static GwCell
find_in_row (const Honeycomb *comb, double x, int row)
{
  return (GwCell){ to_coordinate (x / comb->width - get_shift (comb, row) / 2.0), row };
}

/* A row's band of the picture also holds the pointed bottoms of the row above. */
static GwCell
find_in_honeycomb (const Honeycomb *comb, GwPoint point)
{
  GwCell cell = find_in_row (comb, point.x, to_coordinate (point.y / comb->pitch));
  GwPoint corner = get_corner (comb, cell);
  double edge = comb->slope * fabs (2 * (point.x - corner.x) / comb->width - 1);

  return point.y - corner.y < edge ? find_in_row (comb, point.x, cell.y - 1) : cell;
}

gboolean
gw_level_is_square_grid (const GwLevel *level)
{
  return level->orientation == GW_ORIENTATION_ORTHOGONAL ||
         level->orientation == GW_ORIENTATION_ISOMETRIC;
}

gboolean
gw_level_holds_cell (const GwLevel *level, GwCell cell)
{
  if (level->infinite)
    return ABS (cell.x) < GW_LEVEL_MAX_CELL && ABS (cell.y) < GW_LEVEL_MAX_CELL;
  return gw_rect_holds (&level->bounds, cell);
}

static double
get_isometric_origin (const GwLevel *level)
{
  return floor ((double) level->height * level->tile_width / 2);
}

GwPoint
gw_level_pixels_to_cells (const GwLevel *level, GwPoint pixels)
{
  GwPoint plain = { pixels.x / level->tile_width, pixels.y / level->tile_height };
  double across = (pixels.x - get_isometric_origin (level)) / level->tile_width;
  GwCell cell;
  GwBox box;

  if (level->orientation == GW_ORIENTATION_ORTHOGONAL)
    return plain;
  if (level->orientation == GW_ORIENTATION_ISOMETRIC)
    return (GwPoint){ plain.y + across, plain.y - across };

  cell = gw_level_get_cell_at (level, pixels);
  box = gw_level_get_cell_box (level, cell);
  return (GwPoint){ cell.x + (pixels.x - box.x) / box.width,
                    cell.y + (pixels.y - box.y) / box.height };
}

GwPoint
gw_level_cells_to_pixels (const GwLevel *level, GwPoint cells)
{
  GwCell cell = { to_coordinate (cells.x), to_coordinate (cells.y) };
  GwBox box;

  if (level->orientation == GW_ORIENTATION_ORTHOGONAL)
    return (GwPoint){ cells.x * level->tile_width, cells.y * level->tile_height };
  if (level->orientation == GW_ORIENTATION_ISOMETRIC)
    return (GwPoint){ (cells.x - cells.y) * level->tile_width / 2 + get_isometric_origin (level),
                      (cells.x + cells.y) * level->tile_height / 2 };

  box = gw_level_get_cell_box (level, cell);
  return (GwPoint){ box.x + (cells.x - cell.x) * box.width,
                    box.y + (cells.y - cell.y) * box.height };
}

GwCell
gw_level_get_cell_at (const GwLevel *level, GwPoint pixels)
{
  Honeycomb comb = get_honeycomb (level);
  GwPoint cells;

  if (!gw_level_is_square_grid (level))
    return turn_cell (&comb, find_in_honeycomb (&comb, turn_point (&comb, pixels)));

  cells = gw_level_pixels_to_cells (level, pixels);
  return (GwCell){ to_coordinate (cells.x), to_coordinate (cells.y) };
}

GwBox
gw_level_get_cell_box (const GwLevel *level, GwCell cell)
{
  Honeycomb comb = get_honeycomb (level);
  GwPoint size = { level->tile_width, level->tile_height };
  GwPoint corner;

  if (gw_level_is_square_grid (level))
    {
      corner = gw_level_cells_to_pixels (level, (GwPoint){ cell.x, cell.y });
      corner.x -= level->orientation == GW_ORIENTATION_ISOMETRIC ? size.x / 2 : 0;
    }
  else
    {
      corner = turn_point (&comb, get_corner (&comb, turn_cell (&comb, cell)));
      size = turn_point (&comb, (GwPoint){ comb.width, comb.height });
    }
  return (GwBox){ corner.x, corner.y, size.x, size.y };
}

GwPoint
gw_level_get_cell_centre (const GwLevel *level, GwCell cell)
{
  GwBox box = gw_level_get_cell_box (level, cell);

  return (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static guint
get_hexagon (const Honeycomb *comb, GwCell cell, GwPoint *corners)
{
  const GwPoint shape[] = {
    { comb->width / 2, 0 },       { comb->width, comb->slope },
    { comb->width, comb->pitch }, { comb->width / 2, comb->slope + comb->pitch },
    { 0, comb->pitch },           { 0, comb->slope },
  };
  GwPoint corner = get_corner (comb, turn_cell (comb, cell));

  /* Changing x and y over is a mirror, which turns the order round. */
  for (guint i = 0; i < G_N_ELEMENTS (shape); i++)
    corners[comb->swapped ? G_N_ELEMENTS (shape) - 1 - i : i] =
        turn_point (comb, (GwPoint){ corner.x + shape[i].x, corner.y + shape[i].y });
  return G_N_ELEMENTS (shape);
}

guint
gw_level_get_cell_outline (const GwLevel *level, GwCell cell, GwPoint *corners)
{
  static const GwPoint square[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } };
  static const GwPoint diamond[] = { { 0.5, 0 }, { 1, 0.5 }, { 0.5, 1 }, { 0, 0.5 } };
  const GwPoint *shape = level->orientation == GW_ORIENTATION_ORTHOGONAL ? square : diamond;
  Honeycomb comb = get_honeycomb (level);
  GwBox box = gw_level_get_cell_box (level, cell);

  if (level->hexagon_side > 0)
    return get_hexagon (&comb, cell, corners);

  for (guint i = 0; i < G_N_ELEMENTS (square); i++)
    corners[i] = (GwPoint){ box.x + shape[i].x * box.width, box.y + shape[i].y * box.height };
  return G_N_ELEMENTS (square);
}

guint
gw_level_list_neighbours (const GwLevel *level, GwCell cell, GwCell *neighbours)
{
  static const GwCell square[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  Honeycomb comb = get_honeycomb (level);
  int shift = get_shift (&comb, turn_cell (&comb, cell).y);
  const GwCell staggered[] = { { shift, -1 },     { shift, 1 }, { shift - 1, 1 },
                               { shift - 1, -1 }, { 1, 0 },     { -1, 0 } };
  guint count = level->hexagon_side > 0 ? 6 : 4;

  for (guint i = 0; i < count; i++)
    {
      GwCell step =
          gw_level_is_square_grid (level) ? square[i % 4] : turn_cell (&comb, staggered[i]);

      neighbours[i] = (GwCell){ cell.x + step.x, cell.y + step.y };
    }
  return count;
}

GwBox
gw_level_get_area_box (const GwLevel *level, const GwRect *area)
{
  GwPoint least = { INFINITY, INFINITY };
  GwPoint most = { -INFINITY, -INFINITY };
  /* On a staggered map, the second row or column may reach further than the first. */
  const int columns[] = { 0, MIN (1, area->width - 1), MAX (0, area->width - 2), area->width - 1 };
  const int rows[] = { 0, MIN (1, area->height - 1), MAX (0, area->height - 2), area->height - 1 };

  if (area->width <= 0 || area->height <= 0)
    return (GwBox){ 0 };

  for (guint i = 0; i < 16; i++)
    {
      GwBox box = gw_level_get_cell_box (
          level, (GwCell){ area->x + columns[i % 4], area->y + rows[i / 4] });

      least = (GwPoint){ fmin (least.x, box.x), fmin (least.y, box.y) };
      most = (GwPoint){ fmax (most.x, box.x + box.width), fmax (most.y, box.y + box.height) };
    }
  return (GwBox){ least.x, least.y, most.x - least.x, most.y - least.y };
}

GwRect
gw_level_get_cells_touching (const GwLevel *level, const GwBox *box)
{
  int margin = gw_level_is_square_grid (level) ? 0 : 1;
  GwRect area = { 0 };

  for (guint i = 0; i < 4; i++)
    {
      GwCell cell = gw_level_get_cell_at (level, (GwPoint){ box->x + (i % 2 == 1 ? box->width : 0),
                                                            box->y + (i >= 2 ? box->height : 0) });

      area = gw_rect_unite (
          &area, &(GwRect){ cell.x - margin, cell.y - margin, 1 + 2 * margin, 1 + 2 * margin });
    }
  return area;
}

GwPoint
gw_level_stored_to_pixels (const GwLevel *level, GwPoint stored)
{
  if (level->orientation != GW_ORIENTATION_ISOMETRIC)
    return stored;
  return gw_level_cells_to_pixels (
      level, (GwPoint){ stored.x / level->tile_height, stored.y / level->tile_height });
}

GwPoint
gw_level_pixels_to_stored (const GwLevel *level, GwPoint pixels)
{
  GwPoint cells;

  if (level->orientation != GW_ORIENTATION_ISOMETRIC)
    return pixels;
  cells = gw_level_pixels_to_cells (level, pixels);
  return (GwPoint){ cells.x * level->tile_height, cells.y * level->tile_height };
}

GwRect
gw_rect_intersect (const GwRect *a, const GwRect *b)
{
  int x = MAX (a->x, b->x);
  int y = MAX (a->y, b->y);
  gint64 width = MIN ((gint64) a->x + a->width, (gint64) b->x + b->width) - x;
  gint64 height = MIN ((gint64) a->y + a->height, (gint64) b->y + b->height) - y;

  return width > 0 && height > 0 ? (GwRect){ x, y, width, height } : (GwRect){ 0 };
}

GwRect
gw_rect_unite (const GwRect *a, const GwRect *b)
{
  int x = MIN (a->x, b->x);
  int y = MIN (a->y, b->y);

  if (a->width <= 0 || a->height <= 0)
    return *b;
  if (b->width <= 0 || b->height <= 0)
    return *a;
  return (GwRect){ x, y, MAX (a->x + a->width, b->x + b->width) - x,
                   MAX (a->y + a->height, b->y + b->height) - y };
}

gboolean
gw_rect_holds (const GwRect *rect, GwCell cell)
{
  return cell.x >= rect->x && cell.y >= rect->y && cell.x - rect->x < rect->width &&
         cell.y - rect->y < rect->height;
}
