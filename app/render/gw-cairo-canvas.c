#include "render/gw-cairo-canvas.h"

#include "render/diagram/gw-diagram-brush.h"
#include "render/diagram/gw-diagram-private.h"

#define MAX_CHARACTERS 200

static guint32
get_colour (const GwCairoCanvas *self, GwInk ink)
{
  const GwPalette *palette = gw_palette_get (self->dark, self->high_contrast);
  const guint32 colours[] = {
    [GW_INK_PAPER] = palette->paper,
    [GW_INK_PANEL] = palette->frames[0],
    [GW_INK_TEXT] = palette->text,
    [GW_INK_DETAIL] = palette->detail,
    [GW_INK_LINE] = palette->line,
    [GW_INK_ACCENT] = palette->accent,
    [GW_INK_ACTIVE] = palette->lit.border,
    [GW_INK_ERROR] = palette->error,
    [GW_INK_WARNING] = palette->warning,
    [GW_INK_POSITIVE] = self->dark ? 0x62a0ea : 0x1c71d8,
    [GW_INK_NEGATIVE] = self->dark ? 0xffa348 : 0xe66100,
  };

  return (gsize) ink < G_N_ELEMENTS (colours) ? colours[ink] : palette->text;
}

static void
stroke (GwCairoCanvas *self, const GwPen *pen)
{
  static const double dashes[] = { 6, 3 };

  cairo_set_dash (self->cr, dashes, pen->dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  gw_stroke (self->cr, get_colour (self, pen->ink), pen->opacity, pen->width);
}

static void
draw_line (GwCanvas *canvas, GwPoint from, GwPoint to, const GwPen *pen)
{
  GwCairoCanvas *self = (GwCairoCanvas *) canvas;

  if (self->cr == NULL)
    return;
  gw_trace_line (self->cr, from, to);
  stroke (self, pen);
}

static void
draw_box (GwCanvas *canvas, GwPoint centre, GwPoint size, double radius, const GwPen *pen)
{
  GwCairoCanvas *self = (GwCairoCanvas *) canvas;

  if (self->cr == NULL)
    return;
  gw_trace_rounded (self->cr, gw_bounds_round (centre, size.x, size.y), radius);
  if (pen->width > 0)
    stroke (self, pen);
  else
    gw_fill (self->cr, get_colour (self, pen->ink), pen->opacity);
}

static PangoRectangle
lay_out (GwCairoCanvas *self, const char *text, const GwLettering *lettering)
{
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans");
  g_autofree char *start = g_utf8_substring (text, 0, g_utf8_strlen (text, MAX_CHARACTERS));
  PangoRectangle extents;

  pango_font_description_set_absolute_size (font, lettering->size * PANGO_SCALE);
  pango_font_description_set_weight (font,
                                     lettering->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (self->layout, pango_units_from_double (lettering->max_width));
  pango_layout_set_text (self->layout, g_strdelimit (start, "\t\r\n", ' '), -1);
  pango_layout_get_pixel_extents (self->layout, NULL, &extents);
  return extents;
}

static double
measure_text (GwCanvas *canvas, const char *text, const GwLettering *lettering)
{
  return lay_out ((GwCairoCanvas *) canvas, text, lettering).width;
}

static void
draw_text (GwCanvas *canvas, GwPoint place, const char *text, const GwLettering *lettering)
{
  GwCairoCanvas *self = (GwCairoCanvas *) canvas;

  if (self->cr == NULL)
    return;

  PangoRectangle extents = lay_out (self, text, lettering);

  gw_set_colour (self->cr, get_colour (self, lettering->ink), 1);
  cairo_move_to (self->cr, place.x - extents.width * lettering->align - extents.x,
                 place.y - extents.height / 2.0);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

void
gw_cairo_canvas_init (GwCairoCanvas *self)
{
  PangoContext *context = gw_diagram_text_make_context ();

  *self = (GwCairoCanvas){ .canvas = { draw_line, draw_box, draw_text, measure_text },
                           .layout = pango_layout_new (context) };
  g_object_unref (context);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
}

void
gw_cairo_canvas_clear (GwCairoCanvas *self)
{
  g_clear_object (&self->layout);
}
