#include "gw-cell-text.h"

#include <math.h>

#include "gw-narration.h"
#include "render/gw-legend.h"

#define MAX_DECIMALS 2

typedef struct
{
  PangoFont *font; /* NULL on a system with no fonts */
  GArray *glyphs;
  double digit_width;
  double digit_height;
} Pen;

struct GwCellText
{
  cairo_t *cr;
  GwPoint face;
  double margin;
  Pen small; /* for g and h */
  Pen bold;  /* for f */
};

static cairo_scaled_font_t *
get_scaled_font (const Pen *pen)
{
  return pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (pen->font));
}

static Pen
make_pen (cairo_t *cr, const PangoFontDescription *family, double size, PangoWeight weight)
{
  PangoContext *context = pango_cairo_create_context (cr);
  PangoFontDescription *description = gw_make_font (family, (int) size, weight);
  Pen pen = { pango_context_load_font (context, description),
              g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t)) };
  cairo_text_extents_t extents = { 0 };

  pango_font_description_free (description);
  g_object_unref (context);
  if (pen.font != NULL)
    cairo_scaled_font_text_extents (get_scaled_font (&pen), "0", &extents);
  pen.digit_width = extents.x_advance;
  pen.digit_height = -extents.y_bearing;
  return pen;
}

GwCellText *
gw_cell_text_new (cairo_t *cr, const PangoFontDescription *font, GwPoint face)
{
  GwCellText *self = g_new0 (GwCellText, 1);
  double side = MIN (face.x, face.y);

  self->cr = cr;
  self->face = face;
  self->margin = CLAMP (round (side / 16), 2, 6);
  self->small = make_pen (cr, font, CLAMP (4 + side / 8, 9, 16), PANGO_WEIGHT_NORMAL);
  self->bold = make_pen (cr, font, CLAMP (4 + side / 5, 10, 22), PANGO_WEIGHT_BOLD);
  return self;
}

/* `align` is the share of the text that lies left of the place. */
static void
write_text (Pen *pen, const char *text, GwPoint place, double align)
{
  cairo_glyph_t *run = NULL;
  cairo_text_extents_t extents;
  int n_glyphs = 0;

  if (pen->font == NULL)
    return;

  cairo_scaled_font_text_to_glyphs (get_scaled_font (pen), 0, 0, text, -1, &run, &n_glyphs, NULL,
                                    NULL, NULL);
  cairo_scaled_font_glyph_extents (get_scaled_font (pen), run, n_glyphs, &extents);
  for (int i = 0; i < n_glyphs; i++)
    {
      run[i].x += round (place.x - extents.x_advance * align);
      run[i].y += round (place.y);
    }
  g_array_append_vals (pen->glyphs, run, n_glyphs);
  cairo_glyph_free (run);
}

static void
write_cell (GwCellText *self, GwPoint centre, const char *g, const char *h, const char *f)
{
  GwPoint reach = { self->face.x / 2 - self->margin, self->face.y / 2 - self->margin - 1 };
  double top = centre.y - reach.y + self->small.digit_height;

  write_text (&self->small, g, (GwPoint){ centre.x - reach.x, top }, 0);
  write_text (&self->small, h, (GwPoint){ centre.x + reach.x, top }, 1);
  write_text (&self->bold, f, (GwPoint){ centre.x, centre.y + reach.y }, 0.5);
}

/* A decimal point is half as wide as a digit. */
static double
measure (const Pen *pen, const GwCostText *number)
{
  double width = 0;

  for (const char *c = number->text; *c != '\0'; c++)
    width += g_ascii_isdigit (*c) ? pen->digit_width : pen->digit_width / 2;
  return width;
}

/* Numbers that share a line. */
static void
spell (const Pen *pen, const double *costs, int n_costs, double room, GwCostText *numbers)
{
  for (int decimals = MAX_DECIMALS; decimals >= 0; decimals--)
    {
      double width = (n_costs - 1) * pen->digit_width * 0.6;

      for (int i = 0; i < n_costs; i++)
        {
          numbers[i] = gw_cost_format (costs[i], decimals);
          width += measure (pen, &numbers[i]);
        }
      if (width <= room)
        return;
    }
  for (int i = 0; i < n_costs; i++)
    numbers[i] = (GwCostText){ "…" };
}

void
gw_cell_text_add_costs (GwCellText *self, GwPoint centre, double g, double h)
{
  double room = self->face.x - 2 * self->margin;
  GwCostText top[2], bottom;

  spell (&self->small, (double[]){ g, h }, 2, room, top);
  spell (&self->bold, (double[]){ g + h }, 1, room, &bottom);
  write_cell (self, centre, top[0].text, top[1].text, bottom.text);
}

void
gw_cell_text_add_names (GwCellText *self, GwPoint centre)
{
  write_cell (self, centre, "g", "h", "f");
}

static void
finish_pen (Pen *pen, cairo_t *cr)
{
  if (pen->font != NULL)
    {
      cairo_set_scaled_font (cr, get_scaled_font (pen));
      cairo_show_glyphs (cr, (cairo_glyph_t *) pen->glyphs->data, (int) pen->glyphs->len);
    }
  g_clear_object (&pen->font);
  g_array_unref (pen->glyphs);
}

void
gw_cell_text_finish (GwCellText *self)
{
  finish_pen (&self->small, self->cr);
  finish_pen (&self->bold, self->cr);
  g_free (self);
}
