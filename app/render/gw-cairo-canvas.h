/* The canvas that plugins draw their pictures on, in the colours of diagrams. */

#pragma once

#include <gridwit/picture.h>
#include <pango/pangocairo.h>

G_BEGIN_DECLS

typedef struct
{
  GwCanvas canvas;
  cairo_t *cr; /* while it is NULL, nothing is drawn, but text is still measured */
  gboolean dark;
  gboolean high_contrast;
  PangoLayout *layout;
} GwCairoCanvas;

void gw_cairo_canvas_init (GwCairoCanvas *self);
void gw_cairo_canvas_clear (GwCairoCanvas *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwCairoCanvas, gw_cairo_canvas_clear)

G_END_DECLS
