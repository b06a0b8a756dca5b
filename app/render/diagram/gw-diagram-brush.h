/* What the files that draw a diagram share. Colours are 0xRRGGBB. */

#pragma once

#include "render/diagram/gw-diagram-look.h"
#include "render/diagram/gw-diagram-palette.h"

G_BEGIN_DECLS

/* Below it, everything is drawn roughly. */
#define GW_BRUSH_TEXT_SCALE 0.28
/* Below it, shadows and faint borders would hardly show. */
#define GW_BRUSH_FINE_SCALE 0.5

typedef struct
{
  const GwDiagram *diagram;
  cairo_t *cr;
  const GwDiagramLook *look;
  const GwPalette *palette;
  GwBounds clip;
  const GwPalette *faded; /* for what is switched off */
  GwDiagramLayer layer;
} GwBrush;

GwBrush gw_brush_dim_if (const GwBrush *brush, gboolean off);
void gw_set_colour (cairo_t *cr, guint32 colour, double alpha);
void gw_fill (cairo_t *cr, guint32 colour, double alpha);
void gw_stroke (cairo_t *cr, guint32 colour, double alpha, double width);
void gw_trace_circle (cairo_t *cr, GwPoint centre, double radius);
void gw_trace_line (cairo_t *cr, GwPoint from, GwPoint to);
void gw_trace_rounded (cairo_t *cr, GwBounds bounds, double radius);
void gw_trace_shape (cairo_t *cr, const GwDiagramItem *item, double margin);
void gw_paint_arrowhead (cairo_t *cr, GwPoint base, GwPoint tip, guint32 colour);
void gw_brush_paint_text (
    const GwBrush *brush, PangoLayout *layout, GwPoint centre, guint32 colour, double alpha);
/* On whole pixels, `inset` of them within the bounds, which is far quicker to fill. */
void gw_brush_fill_block (const GwBrush *brush, GwBounds bounds, int inset, guint32 colour);

/* Those of its layer that touch its clip. */
void gw_brush_paint_items (const GwBrush *brush);
void gw_brush_paint_arrows (const GwBrush *brush);

G_END_DECLS
