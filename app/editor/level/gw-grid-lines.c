#include "gw-grid-lines.h"

#include <math.h>

#include "gw-level-view.h"

#define MIN_SPACING 5 /* screen pixels */

/* Through the middle of a screen pixel, so that an upright or level line is sharp. */
static void
trace_line (cairo_t *cr, GwPoint from, GwPoint to, double zoom)
{
  cairo_move_to (cr, (round (from.x * zoom) + 0.5) / zoom, (round (from.y * zoom) + 0.5) / zoom);
  cairo_line_to (cr, (round (to.x * zoom) + 0.5) / zoom, (round (to.y * zoom) + 0.5) / zoom);
}

static void
trace_squares (cairo_t *cr, const GwLevel *level, const GwRect *cells, double zoom)
{
  int right = cells->x + cells->width, bottom = cells->y + cells->height;

  for (int x = cells->x; x <= right; x++)
    trace_line (cr, gw_level_cells_to_pixels (level, (GwPoint){ x, cells->y }),
                gw_level_cells_to_pixels (level, (GwPoint){ x, bottom }), zoom);
  for (int y = cells->y; y <= bottom; y++)
    trace_line (cr, gw_level_cells_to_pixels (level, (GwPoint){ cells->x, y }),
                gw_level_cells_to_pixels (level, (GwPoint){ right, y }), zoom);
}

/* Each cell has half of its sides, and the rest where it has no neighbour to draw them. */
static void
trace_cell (cairo_t *cr, const GwLevel *level, GwCell cell, double zoom)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  guint n_corners = gw_level_get_cell_outline (level, cell, corners);

  for (guint side = 0; side < n_corners; side++)
    if (side < n_corners / 2 ||
        !gw_level_holds_cell (level, gw_level_get_cell_across (level, cell, side)))
      trace_line (cr, corners[side], corners[(side + 1) % n_corners], zoom);
}

/* Those within `margin` of the clip. */
static GwRect
find_cells (cairo_t *cr, const GwLevel *level, double margin)
{
  GwRect all = gw_level_get_paintable (level);
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  GwRect near = gw_level_get_cells_touching (level, &(GwBox){ left - margin, top - margin,
                                                              right - left + 2 * margin,
                                                              bottom - top + 2 * margin });
  return gw_rect_intersect (&near, &all);
}

void
gw_draw_grid_lines (cairo_t *cr, const GwLevel *level, double zoom)
{
  GwRect cells = find_cells (cr, level, 2 / zoom);

  if (cells.width == 0 || MIN (level->tile_width, level->tile_height) * zoom < MIN_SPACING)
    return;

  if (gw_level_is_square_grid (level))
    trace_squares (cr, level, &cells, zoom);
  else
    for (int i = 0; i < cells.width * cells.height; i++)
      trace_cell (cr, level, (GwCell){ cells.x + i % cells.width, cells.y + i / cells.width },
                  zoom);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  /* A light edge shows it on dark ground. */
  cairo_set_line_width (cr, 2.5 / zoom);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.2);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 1 / zoom);
  cairo_set_source_rgba (cr, 0.1, 0.1, 0.1, 0.35);
  cairo_stroke (cr);
}

GdkRGBA
gw_level_get_ground_colour (const GwLevel *level)
{
  guint32 argb = gw_level_get_background (level);

  if (argb == 0)
    return (GdkRGBA){ 0.5f, 0.5f, 0.52f, 0.35f };
  return (GdkRGBA){ (argb >> 16 & 255) / 255.f, (argb >> 8 & 255) / 255.f, (argb & 255) / 255.f,
                    (argb >> 24) / 255.f };
}

void
gw_draw_ground (cairo_t *cr, const GwLevel *level)
{
  GdkRGBA colour = gw_level_get_ground_colour (level);
  GwRect cells = find_cells (cr, level, 1);

  gw_level_trace_area (cr, level, &cells);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}
