#include "gw-region-view.h"

#include <math.h>

#define GHOST_OPACITY 0.75
#define TINT_OPACITY 0.25
#define MAX_GHOST_TILES 6000
/* More would take too long to outline, and be too small to make out. */
#define MAX_OUTLINED_RECTS 4000
#define SPARE_CELLS 3

GwRect
gw_level_view_get_layer_cells (const GwLevelView *view)
{
  GwBox box = { view->area.origin.x, view->area.origin.y, view->area.size.width,
                view->area.size.height };
  GwRect cells = gw_level_get_cells_touching (view->level, &box);

  return (GwRect){ cells.x - SPARE_CELLS, cells.y - SPARE_CELLS, cells.width + 2 * SPARE_CELLS,
                   cells.height + 2 * SPARE_CELLS };
}

static GArray *
list_rects_in_sight (const GwLevelView *view, const GwRegion *cells)
{
  GwRect sight = gw_level_view_get_layer_cells (view);
  g_autoptr (GwRegion) part = gw_region_crop (cells, &sight);

  return gw_region_list_rects (part);
}

static void
tint (const GwLevelView *view, const GArray *rects, const GdkRGBA *colour)
{
  for (guint i = 0; i < rects->len; i++)
    gw_level_trace_area (view->cr, view->level, &g_array_index (rects, GwRect, i));
  cairo_set_source_rgba (view->cr, colour->red, colour->green, colour->blue, TINT_OPACITY);
  cairo_fill (view->cr);
}

static void
trace_open_sides (const GwLevelView *view, const GwRegion *cells, GwCell cell)
{
  GwPoint corners[GW_CELL_MAX_CORNERS];
  GwCell neighbours[GW_CELL_MAX_CORNERS];
  guint count = gw_level_list_neighbours (view->level, cell, neighbours);
  guint n_held = 0;

  while (n_held < count && gw_region_holds (cells, neighbours[n_held]))
    n_held++;
  if (n_held == count)
    return;

  count = gw_level_get_cell_outline (view->level, cell, corners);
  for (guint side = 0; side < count; side++)
    if (!gw_region_holds (cells, gw_level_get_cell_across (view->level, cell, side)))
      {
        cairo_move_to (view->cr, corners[side].x, corners[side].y);
        cairo_line_to (view->cr, corners[(side + 1) % count].x, corners[(side + 1) % count].y);
      }
}

static gboolean
is_surrounded (const GwRegion *cells, const GwRect *rect)
{
  for (int x = rect->x - 1; x <= rect->x + rect->width; x++)
    if (!gw_region_holds (cells, (GwCell){ x, rect->y - 1 }) ||
        !gw_region_holds (cells, (GwCell){ x, rect->y + rect->height }))
      return FALSE;
  for (int y = rect->y; y < rect->y + rect->height; y++)
    if (!gw_region_holds (cells, (GwCell){ rect->x - 1, y }) ||
        !gw_region_holds (cells, (GwCell){ rect->x + rect->width, y }))
      return FALSE;
  return TRUE;
}

/* Only the cells on a rectangle's rim can have an open side. */
static void
trace_outline (const GwLevelView *view, const GwRegion *cells, const GArray *rects)
{
  for (guint i = 0; i < rects->len && rects->len <= MAX_OUTLINED_RECTS; i++)
    {
      const GwRect *rect = &g_array_index (rects, GwRect, i);

      if (is_surrounded (cells, rect))
        continue;
      for (int y = 0; y < rect->height; y++)
        {
          int step = y == 0 || y == rect->height - 1 ? 1 : MAX (1, rect->width - 1);

          for (int x = 0; x < rect->width; x += step)
            trace_open_sides (view, cells, (GwCell){ rect->x + x, rect->y + y });
        }
    }
}

static void
outline (const GwLevelView *view, const GwRegion *cells, const GArray *rects, const GdkRGBA *colour)
{
  trace_outline (view, cells, rects);
  cairo_set_line_cap (view->cr, CAIRO_LINE_CAP_SQUARE);
  gw_level_view_stroke (view, colour);
}

void
gw_level_view_outline_region (const GwLevelView *view, const GwRegion *cells)
{
  g_autoptr (GArray) rects = list_rects_in_sight (view, cells);

  cairo_save (view->cr);
  if (rects->len > MAX_OUTLINED_RECTS)
    tint (view, rects, &view->accent);
  outline (view, cells, rects, &view->accent);
  cairo_restore (view->cr);
}

void
gw_level_view_mark_region (const GwLevelView *view, const GwRegion *cells, const GdkRGBA *colour)
{
  g_autoptr (GArray) rects = list_rects_in_sight (view, cells);

  cairo_save (view->cr);
  tint (view, rects, colour);
  outline (view, cells, rects, colour);
  cairo_restore (view->cr);
}

void
gw_level_view_draw_selection (const GwLevelView *view, const GwRegion *cells)
{
  g_autoptr (GArray) rects = list_rects_in_sight (view, cells);
  double dash = 4 / view->zoom;

  cairo_save (view->cr);
  tint (view, rects, &view->accent);
  trace_outline (view, cells, rects);
  cairo_set_line_width (view->cr, 2 / view->zoom);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_stroke_preserve (view->cr);
  cairo_set_dash (view->cr, &dash, 1, 0);
  cairo_set_source_rgb (view->cr, 0.1, 0.1, 0.13);
  cairo_stroke (view->cr);
  cairo_restore (view->cr);
}

gboolean
gw_region_is_too_large_to_draw (const GwRegion *tiles)
{
  return gw_region_count (tiles) > MAX_GHOST_TILES;
}

/* They are faded before they are enlarged, which is several times faster than after. */
static void
draw_ghosts (const GwLevelView *view, const GwRegion *cells, const GwRegion *tiles)
{
  GwRect bounds = gw_region_get_bounds (cells);
  GwBox box = gw_level_get_painted_box (view->level, &bounds);
  const graphene_rect_t *sight = &view->area;
  double scale = fmin (view->zoom * gtk_widget_get_scale_factor (view->widget), 1);
  double left = floor (fmax (box.x, sight->origin.x) * scale);
  double top = floor (fmax (box.y, sight->origin.y) * scale);
  double right = ceil (fmin (box.x + box.width, sight->origin.x + sight->size.width) * scale);
  double bottom = ceil (fmin (box.y + box.height, sight->origin.y + sight->size.height) * scale);

  if (bounds.width == 0 || right <= left || bottom <= top)
    return;

  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (right - left), (int) (bottom - top));
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, -left, -top);
  cairo_scale (cr, scale, scale);
  gw_level_painter_draw_tiles (gw_level_session_get_painter (view->session), cr, view->level,
                               tiles);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  cairo_set_source_rgba (cr, 0, 0, 0, GHOST_OPACITY);
  cairo_paint (cr);
  cairo_destroy (cr);

  cairo_save (view->cr);
  cairo_scale (view->cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (view->cr, image, left, top);
  cairo_pattern_set_filter (cairo_get_source (view->cr), CAIRO_FILTER_NEAREST);
  cairo_pattern_set_extend (cairo_get_source (view->cr), CAIRO_EXTEND_PAD);
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (view->cr, left, top, right - left, bottom - top);
  cairo_fill (view->cr);
  cairo_restore (view->cr);
  cairo_surface_destroy (image);
}

void
gw_level_view_draw_tiles (const GwLevelView *view, const GwRegion *tiles)
{
  GwRect sight = gw_level_view_get_layer_cells (view);
  g_autoptr (GwRegion) cells = gw_region_crop (tiles, &sight);
  g_autoptr (GArray) rects = gw_region_list_rects (cells);

  cairo_save (view->cr);
  if (gw_region_is_too_large_to_draw (cells))
    tint (view, rects, &view->accent);
  else
    draw_ghosts (view, cells, tiles);
  outline (view, tiles, rects, &view->accent);
  cairo_restore (view->cr);
}
