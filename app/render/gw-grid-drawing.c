#include "render/gw-grid-drawing-private.h"

#include <math.h>

/* In screen pixels. */
#define MIN_ARROWED_CELL 12
#define SAMPLED_ARROW_PITCH 24
#define MAX_ARROW_LENGTH 30

GwRect
gw_grid_view_get_cells (const GwGridView *view, const GwRect *bounds)
{
  GwRect touched = gw_level_get_cells_touching (view->level, &view->area);

  return gw_rect_intersect (&touched, bounds);
}

double
gw_grid_view_get_cell_size (const GwGridView *view)
{
  return MIN (view->level->tile_width, view->level->tile_height) * view->zoom;
}

void
gw_grid_view_enter_screen (const GwGridView *view)
{
  cairo_save (view->cr);
  cairo_translate (view->cr, view->area.x, view->area.y);
  cairo_scale (view->cr, 1 / view->zoom, 1 / view->zoom);
}

GwPoint
gw_grid_view_to_screen (const GwGridView *view, GwPoint pixels)
{
  return (GwPoint){ (pixels.x - view->area.x) * view->zoom,
                    (pixels.y - view->area.y) * view->zoom };
}

gboolean
gw_grid_view_find_on_screen (const GwGridView *view, GwCell cell, GwPoint *centre)
{
  GwBox box = gw_level_get_cell_box (view->level, cell);

  *centre =
      gw_grid_view_to_screen (view, (GwPoint){ box.x + box.width / 2, box.y + box.height / 2 });
  return box.x + box.width > view->area.x && box.x < view->area.x + view->area.width &&
         box.y + box.height > view->area.y && box.y < view->area.y + view->area.height;
}

GwRect
gw_cells_align (GwRect cells, const GwRect *bounds, int step)
{
  int dx = (cells.x - bounds->x) % step, dy = (cells.y - bounds->y) % step;

  return (GwRect){ cells.x - dx, cells.y - dy, cells.width + dx, cells.height + dy };
}

int
gw_grid_view_count_cells_in (const GwGridView *view, double screen_pixels)
{
  return (int) ceil (fmin (screen_pixels / gw_grid_view_get_cell_size (view), GW_GRID_MAX_CELLS));
}

/* Arrows. */

static void
trace_arrow (cairo_t *cr, GwPoint centre, GwPoint towards, double length)
{
  static const GwPoint dart[] = { { 0.5, 0 }, { -0.45, 0.3 }, { -0.22, 0 }, { -0.45, -0.3 } };
  double distance = hypot (towards.x - centre.x, towards.y - centre.y);
  GwPoint way = { (towards.x - centre.x) * length / distance,
                  (towards.y - centre.y) * length / distance };

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (dart); i++)
    cairo_line_to (cr, centre.x + dart[i].x * way.x - dart[i].y * way.y,
                   centre.y + dart[i].x * way.y + dart[i].y * way.x);
}

void
gw_grid_view_point (const GwGridView *view,
                    const GwRect *bounds,
                    GwCellArrowFunc func,
                    gpointer data)
{
  double cell_size = gw_grid_view_get_cell_size (view);
  int step =
      cell_size >= MIN_ARROWED_CELL ? 1 : gw_grid_view_count_cells_in (view, SAMPLED_ARROW_PITCH);
  double length = fmin (0.62 * step * cell_size, MAX_ARROW_LENGTH);
  GwRect cells = gw_grid_view_get_cells (view, bounds);

  if (cells.width == 0)
    return;

  cells = gw_cells_align (cells, bounds, step);
  gw_grid_view_enter_screen (view);
  cairo_new_path (view->cr);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_set_antialias (view->cr, CAIRO_ANTIALIAS_FAST);
  for (int y = cells.y + step / 2; y < cells.y + cells.height; y += step)
    {
      for (int x = cells.x + step / 2; x < cells.x + cells.width; x += step)
        {
          GwPoint centre, towards;
          GwCell next;

          if (!gw_grid_view_find_on_screen (view, (GwCell){ x, y }, &centre) ||
              !func ((GwCell){ x, y }, &next, data))
            continue;
          gw_grid_view_find_on_screen (view, next, &towards);
          trace_arrow (view->cr, centre, towards, length);
        }
      cairo_fill (view->cr);
    }
  cairo_restore (view->cr);
}
