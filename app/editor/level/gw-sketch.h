/* Drawing with cairo into a snapshot, at the cost of the pixels that are inked. GTK's own cairo
 * node would clear and blend the whole widget for a mark of any size. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In the widget's pixels. */
cairo_t *gw_sketch_begin (int width, int height);
/* Destroys `cr`. */
void gw_sketch_end (cairo_t *cr, GtkSnapshot *snapshot, int device_scale);

/* The same for what covers much of the widget, or is drawn straight into pixels. */
cairo_t *gw_picture_begin (int width, int height, int device_scale);
void gw_picture_end (cairo_t *cr, GtkSnapshot *snapshot, int device_scale);

/* It shares the pixels of the ARGB32 image, which must not change afterwards. */
GdkTexture *gw_texture_from_surface (cairo_surface_t *surface);

G_END_DECLS
