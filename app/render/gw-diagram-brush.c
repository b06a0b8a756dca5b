#include "render/gw-diagram-brush.h"

#include "render/gw-diagram-private.h"

GwBrush
gw_brush_dim_if (const GwBrush *brush, gboolean off)
{
  GwBrush dimmed = *brush;

  if (off)
    dimmed.palette = brush->faded;
  return dimmed;
}

void
gw_set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

void
gw_fill (cairo_t *cr, guint32 colour, double alpha)
{
  gw_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
gw_stroke (cairo_t *cr, guint32 colour, double alpha, double width)
{
  gw_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
gw_trace_circle (cairo_t *cr, GwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
gw_trace_line (cairo_t *cr, GwPoint from, GwPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
gw_trace_rounded (cairo_t *cr, GwBounds bounds, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, bounds.right - radius, bounds.top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, bounds.right - radius, bounds.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, bounds.left + radius, bounds.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, bounds.left + radius, bounds.top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
gw_trace_shape (cairo_t *cr, const GwDiagramItem *item, double margin)
{
  GwBounds bounds = gw_bounds_grow (item->bounds, margin);
  double middle = gw_bounds_centre (bounds).y;
  double point = GW_DIAGRAM_POINT + margin / 2;

  if (item->kind->shape != GW_SHAPE_POINTED)
    {
      gw_trace_rounded (cr, bounds, MAX (gw_diagram_item_get_radius (item) + margin, 1));
      return;
    }
  cairo_move_to (cr, bounds.left, middle);
  cairo_line_to (cr, bounds.left + point, bounds.top);
  cairo_line_to (cr, bounds.right - point, bounds.top);
  cairo_line_to (cr, bounds.right, middle);
  cairo_line_to (cr, bounds.right - point, bounds.bottom);
  cairo_line_to (cr, bounds.left + point, bounds.bottom);
  cairo_close_path (cr);
}

void
gw_paint_arrowhead (cairo_t *cr, GwPoint base, GwPoint tip, guint32 colour)
{
  GwPoint across = { tip.y - base.y, base.x - tip.x };
  GwPoint back = gw_point_between (base, tip, -0.12);

  gw_trace_line (cr, tip, gw_point_along (back, across, 0.5));
  cairo_line_to (cr, base.x + (tip.x - base.x) * 0.08, base.y + (tip.y - base.y) * 0.08);
  cairo_line_to (cr, back.x - across.x * 0.5, back.y - across.y * 0.5);
  gw_fill (cr, colour, 1);
}

void
gw_brush_paint_text (
    const GwBrush *brush, PangoLayout *layout, GwPoint centre, guint32 colour, double alpha)
{
  PangoRectangle extents;

  if (brush->look->scale < GW_BRUSH_TEXT_SCALE)
    return;
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  gw_set_colour (brush->cr, colour, alpha);
  cairo_move_to (brush->cr, centre.x - extents.width / 2.0 - extents.x,
                 centre.y - extents.height / 2.0);
  pango_cairo_show_layout (brush->cr, layout);
  cairo_new_path (brush->cr);
}

void
gw_brush_fill_block (const GwBrush *brush, GwBounds bounds, int inset, guint32 colour)
{
  double scale = brush->look->scale;
  GwPoint corner = { bounds.left, bounds.top };
  double width = gw_diagram_round_pixel (gw_bounds_width (bounds) * scale) - 2 * inset;
  double height = gw_diagram_round_pixel (gw_bounds_height (bounds) * scale) - 2 * inset;

  if (inset > 0 && MIN (width, height) <= 0)
    return;
  cairo_user_to_device (brush->cr, &corner.x, &corner.y);
  corner = (GwPoint){ gw_diagram_round_pixel (corner.x) + inset,
                      gw_diagram_round_pixel (corner.y) + inset };
  cairo_device_to_user (brush->cr, &corner.x, &corner.y);
  cairo_rectangle (brush->cr, corner.x, corner.y, MAX (width, 1) / scale, MAX (height, 1) / scale);
  gw_fill (brush->cr, colour, 1);
}
