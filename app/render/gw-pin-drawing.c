/* The pin that marks the point which an analysis is about. */

#include <math.h>

#include "render/gw-analysis-drawing.h"
#include "render/gw-sprites.h"

/* In screen pixels: the radius of the pin's head, and how far its middle is above the tip. */
#define PIN_RADIUS 10
#define PIN_HEIGHT 22

/* On screen, from the tip to the head. At the top of the map it hangs, so as to stay in sight. */
static double
get_pin_rise (const GwLevel *level, GwCell point, double zoom)
{
  double room =
      gw_level_get_cell_centre (level, point).y - gw_level_get_area_box (level, &level->bounds).y;

  return room * zoom < PIN_HEIGHT + PIN_RADIUS ? -PIN_HEIGHT : PIN_HEIGHT;
}

GwBox
gw_analysis_get_pin_head (const GwLevel *level, GwCell point, double zoom)
{
  GwPoint tip = gw_level_get_cell_centre (level, point);

  return (GwBox){ tip.x - PIN_RADIUS / zoom,
                  tip.y - (get_pin_rise (level, point, zoom) + PIN_RADIUS) / zoom,
                  2 * PIN_RADIUS / zoom, 2 * PIN_RADIUS / zoom };
}

void
gw_analysis_draw_pin (const GwGridView *view, GwCell point)
{
  GwPoint tip = gw_grid_view_to_screen (view, gw_level_get_cell_centre (view->level, point));
  double slant = asin ((double) PIN_RADIUS / PIN_HEIGHT);
  cairo_t *cr = view->cr;

  gw_grid_view_enter_screen (view);
  cairo_new_path (cr);
  cairo_translate (cr, tip.x, tip.y);
  cairo_scale (cr, 1, get_pin_rise (view->level, point, view->zoom) / PIN_HEIGHT);
  cairo_arc (cr, 0, -PIN_HEIGHT, PIN_RADIUS, G_PI - slant, slant);
  cairo_line_to (cr, 0, 0);
  cairo_close_path (cr);
  gw_set_source_colour (cr, 0xff241f31, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_arc (cr, 0, -PIN_HEIGHT, PIN_RADIUS * 0.4, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_restore (cr);
}
