#include "gw-type-picture.h"

#include <math.h>

#include "kit/gw-dialogs.h"

#define SHAPE_MARGIN 4
#define DOT_RADIUS 4

static void
stroke (GtkWidget *widget, cairo_t *cr, const char *colour_name)
{
  GdkRGBA colour = gw_get_theme_colour (widget, colour_name);

  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static graphene_rect_t
measure (const GArray *outline)
{
  graphene_rect_t bounds = { 0 };

  for (guint i = 0; i < outline->len; i++)
    {
      GwPoint point = g_array_index (outline, GwPoint, i);
      graphene_point_t corner = { (float) point.x, (float) point.y };

      if (i == 0)
        bounds.origin = corner;
      graphene_rect_expand (&bounds, &corner, &bounds);
    }
  return bounds;
}

void
gw_draw_type (GtkWidget *widget, cairo_t *cr, GwLevelPainter *painter, const GwLevel *type)
{
  double side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (type == NULL)
    {
      cairo_move_to (cr, SHAPE_MARGIN, SHAPE_MARGIN);
      cairo_line_to (cr, side - SHAPE_MARGIN, side - SHAPE_MARGIN);
      cairo_move_to (cr, side - SHAPE_MARGIN, SHAPE_MARGIN);
      cairo_line_to (cr, SHAPE_MARGIN, side - SHAPE_MARGIN);
      stroke (widget, cr, "error_color");
      return;
    }

  const GwObject *object = type->objects->pdata[0];
  g_autoptr (GArray) outline = gw_object_get_outline (object);
  graphene_rect_t bounds = measure (outline);
  double extent = MAX (bounds.size.width, bounds.size.height);
  gboolean is_tile = object->shape == GW_OBJECT_TILE;

  cairo_translate (cr, side / 2, side / 2);
  if (extent < 1)
    {
      cairo_arc (cr, 0, 0, DOT_RADIUS, 0, 2 * G_PI);
      stroke (widget, cr, "accent_color");
      return;
    }

  /* Pixel art is enlarged only by whole numbers. */
  double scale = (is_tile ? side : side - 2 * SHAPE_MARGIN) / extent;
  scale = is_tile && scale > 1 ? floor (scale) : scale;

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -bounds.origin.x - bounds.size.width / 2,
                   -bounds.origin.y - bounds.size.height / 2);
  if (is_tile)
    gw_level_painter_draw_layer (painter, cr, type, object->layer, NULL);
  for (guint i = 0; !is_tile && i < outline->len; i++)
    cairo_line_to (cr, g_array_index (outline, GwPoint, i).x,
                   g_array_index (outline, GwPoint, i).y);
  if (object->shape != GW_OBJECT_POLYLINE)
    cairo_close_path (cr);
  cairo_restore (cr);
  stroke (widget, cr, "accent_color");
}
