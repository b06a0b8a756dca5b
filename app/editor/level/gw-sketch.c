#include "gw-sketch.h"

#include <math.h>

GdkTexture *
gw_texture_from_surface (cairo_surface_t *surface)
{
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_surface_flush (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), stride * height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

cairo_t *
gw_sketch_begin (int width, int height)
{
  cairo_surface_t *record = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
  cairo_t *cr = cairo_create (record);

  cairo_surface_destroy (record);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  return cr;
}

static GdkTexture *
play_back (cairo_surface_t *record, const graphene_rect_t *area, int scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) area->size.width * scale, (int) area->size.height * scale);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, record, -area->origin.x, -area->origin.y);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);

  GdkTexture *texture = gw_texture_from_surface (image);
  cairo_surface_destroy (image);
  return texture;
}

void
gw_sketch_end (cairo_t *cr, GtkSnapshot *snapshot, int device_scale)
{
  double x, y, width, height;
  graphene_rect_t area;

  cairo_recording_surface_ink_extents (cairo_get_target (cr), &x, &y, &width, &height);
  if (width > 0 && height > 0)
    {
      graphene_rect_round_extents (&GRAPHENE_RECT_INIT (x, y, width, height), &area);
      g_autoptr (GdkTexture) texture = play_back (cairo_get_target (cr), &area, device_scale);
      gtk_snapshot_append_texture (snapshot, texture, &area);
    }
  cairo_destroy (cr);
}

cairo_t *
gw_picture_begin (int width, int height, int device_scale)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, MAX (width, 1) * device_scale, MAX (height, 1) * device_scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, device_scale, device_scale);
  cr = cairo_create (image);
  cairo_surface_destroy (image);
  return cr;
}

void
gw_picture_end (cairo_t *cr, GtkSnapshot *snapshot, int device_scale)
{
  g_autoptr (GdkTexture) texture = gw_texture_from_surface (cairo_get_target (cr));

  gtk_snapshot_append_texture (
      snapshot, texture,
      &GRAPHENE_RECT_INIT (0, 0, (float) gdk_texture_get_width (texture) / device_scale,
                           (float) gdk_texture_get_height (texture) / device_scale));
  cairo_destroy (cr);
}
