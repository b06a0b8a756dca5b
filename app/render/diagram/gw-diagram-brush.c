#include "render/diagram/gw-diagram-brush.h"

#include "render/diagram/gw-diagram-private.h"

/* In pixels. Larger text is not worth an image of its own. */
#define MAX_WHOLE_TEXT 2048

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

/* Since 1.17.4 Cairo sets glyphs between pixels, yet cuts text that crosses the edge of the clip to
 * the box that it would have on whole ones. A label on the seam of two tiles would lose a sliver.
 */
static gboolean
would_be_shaved (const GwBrush *brush, const cairo_rectangle_t *ink)
{
  cairo_t *cr = brush->cr;
  double left, top, right, bottom;

  if (cairo_version () < CAIRO_VERSION_ENCODE (1, 17, 4) ||
      cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE ||
      MAX (ink->width, ink->height) * brush->look->scale > MAX_WHOLE_TEXT)
    return FALSE;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  if (ink->x > right || ink->y > bottom || ink->x + ink->width < left || ink->y + ink->height < top)
    return FALSE;
  return ink->x < left || ink->y < top || ink->x + ink->width > right ||
         ink->y + ink->height > bottom;
}

/* By way of an image that holds all of it, on the same pixels. */
static void
show_layout_whole (cairo_t *cr, PangoLayout *layout, GwPoint start, const cairo_rectangle_t *ink)
{
  GwPoint corner = { ink->x, ink->y };
  GwPoint size = { ink->width, ink->height };
  cairo_surface_t *image;
  cairo_matrix_t matrix;
  cairo_t *whole;

  cairo_user_to_device (cr, &corner.x, &corner.y);
  cairo_user_to_device_distance (cr, &size.x, &size.y);
  corner = (GwPoint){ floor (corner.x), floor (corner.y) };
  image = cairo_surface_create_similar (cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA,
                                        (int) size.x + 2, (int) size.y + 2);
  whole = cairo_create (image);
  cairo_get_matrix (cr, &matrix);
  cairo_translate (whole, -corner.x, -corner.y);
  cairo_transform (whole, &matrix);
  cairo_set_source (whole, cairo_get_source (cr));
  cairo_move_to (whole, start.x, start.y);
  pango_cairo_show_layout (whole, layout);
  cairo_destroy (whole);

  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, image, corner.x, corner.y);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* Pango has one cairo renderer, which keeps the alpha of the last run that it drew. GTK draws its
 * glyphs through that without setting one, so all text in the window would turn faint. */
static void
clear_text_alpha (cairo_t *cr, PangoLayout *drawn)
{
  g_autoptr (PangoLayout) blank = pango_layout_new (pango_layout_get_context (drawn));

  pango_layout_set_font_description (blank, pango_layout_get_font_description (drawn));
  pango_layout_set_text (blank, " ", -1);
  pango_cairo_show_layout (cr, blank);
}

static gboolean
has_text_alpha (PangoLayout *layout)
{
  PangoAttrList *list = pango_layout_get_attributes (layout);
  GSList *attributes = list != NULL ? pango_attr_list_get_attributes (list) : NULL;
  gboolean found = FALSE;

  for (GSList *link = attributes; link != NULL; link = link->next)
    found |= ((PangoAttribute *) link->data)->klass->type == PANGO_ATTR_FOREGROUND_ALPHA;
  g_slist_free_full (attributes, (GDestroyNotify) pango_attribute_destroy);
  return found;
}

void
gw_brush_paint_text (
    const GwBrush *brush, PangoLayout *layout, GwPoint centre, guint32 colour, double alpha)
{
  double margin = 1 / brush->look->scale;
  PangoRectangle drawn, extents;
  cairo_rectangle_t ink;
  GwPoint start;

  if (brush->look->scale < GW_BRUSH_TEXT_SCALE)
    return;
  pango_layout_get_pixel_extents (layout, &drawn, &extents);
  start = (GwPoint){ centre.x - extents.width / 2.0 - extents.x, centre.y - extents.height / 2.0 };
  ink = (cairo_rectangle_t){ start.x + drawn.x - margin, start.y + drawn.y - margin,
                             drawn.width + 2 * margin, drawn.height + 2 * margin };
  gw_set_colour (brush->cr, colour, alpha);
  cairo_move_to (brush->cr, start.x, start.y);
  if (would_be_shaved (brush, &ink))
    show_layout_whole (brush->cr, layout, start, &ink);
  else
    pango_cairo_show_layout (brush->cr, layout);
  if (has_text_alpha (layout))
    clear_text_alpha (brush->cr, layout);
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
