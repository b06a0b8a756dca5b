/* Numbers on cells. A layout for each of a thousand cells would take longer than a frame, so their
 * glyphs are gathered and shown at once. */

#include <math.h>

#include "render/gw-grid-drawing-private.h"
#include "render/gw-sprites.h"

/* In screen pixels. */
#define MIN_NUMBERED_CELL 24
#define MIN_DECIMAL_CELL 32

static void
spell_number (double number, double cell_size, char *text, gsize size)
{
  if (number >= 1e9)
    g_snprintf (text, size, "%.0e", number);
  else if (number >= 1e6)
    g_snprintf (text, size, "%.3gM", number / 1e6);
  else if (number >= 1e4)
    g_snprintf (text, size, "%.0fk", number / 1e3);
  else if (number >= (cell_size < MIN_DECIMAL_CELL ? 10 : 100))
    g_snprintf (text, size, "%.0f", number);
  else
    g_snprintf (text, size, number >= 10 || cell_size >= MIN_DECIMAL_CELL ? "%.3g" : "%.2g",
                number);
}

/* Returns the box round them. */
static GwBox
add_glyphs (GArray *glyphs, cairo_scaled_font_t *font, const char *text, GwPoint centre)
{
  cairo_glyph_t *run = NULL;
  cairo_text_extents_t extents;
  int n_glyphs = 0;

  cairo_scaled_font_text_to_glyphs (font, 0, 0, text, -1, &run, &n_glyphs, NULL, NULL, NULL);
  cairo_scaled_font_glyph_extents (font, run, n_glyphs, &extents);
  for (int i = 0; i < n_glyphs; i++)
    {
      run[i].x += round (centre.x - extents.x_advance / 2);
      run[i].y += round (centre.y - extents.y_bearing / 2);
    }
  g_array_append_vals (glyphs, run, n_glyphs);
  cairo_glyph_free (run);
  return (GwBox){ round (centre.x - extents.x_advance / 2),
                  round (centre.y + extents.y_bearing / 2), ceil (extents.x_advance),
                  ceil (-extents.y_bearing) };
}

/* NULL on a system with no fonts. */
static PangoFont *
load_number_font (const GwGridView *view)
{
  PangoContext *context = pango_cairo_create_context (view->cr);
  int size = (int) CLAMP (gw_grid_view_get_cell_size (view) * 0.34, 9, 15);
  PangoFontDescription *description = gw_make_font (view->font, size, PANGO_WEIGHT_MEDIUM);
  PangoFont *font = pango_context_load_font (context, description);

  pango_font_description_free (description);
  g_object_unref (context);
  return font;
}

/* Of `patched`, or if that is NULL, of `cells`. */
static void
show_numbers (const GwGridView *view,
              GwRect cells,
              const GArray *patched,
              cairo_scaled_font_t *font,
              GwCellNumberFunc func,
              gpointer data)
{
  g_autoptr (GArray) dark = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  g_autoptr (GArray) light = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  int n_cells = patched != NULL ? (int) patched->len : cells.width * cells.height;

  cairo_new_path (view->cr);
  for (int i = 0; i < n_cells; i++)
    {
      GwCell cell = patched != NULL
                        ? g_array_index (patched, GwCell, i)
                        : (GwCell){ cells.x + i % cells.width, cells.y + i / cells.width };
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      GwPoint centre;
      double number;
      guint32 ground;

      if (!gw_grid_view_find_on_screen (view, cell, &centre) ||
          !func (cell, &number, &ground, data))
        continue;
      spell_number (number, gw_grid_view_get_cell_size (view), text, sizeof text);

      GwBox box = add_glyphs (gw_colour_is_light (ground) ? dark : light, font, text, centre);

      if (patched == NULL)
        continue;
      cairo_rectangle (view->cr, box.x - 1, box.y - 2, box.width + 2, box.height + 4);
      gw_set_source_colour (view->cr, ground | 0xff000000, 1);
      cairo_fill (view->cr);
    }

  cairo_set_scaled_font (view->cr, font);
  cairo_set_source_rgb (view->cr, 0.1, 0.1, 0.13);
  cairo_show_glyphs (view->cr, (cairo_glyph_t *) dark->data, (int) dark->len);
  cairo_set_source_rgb (view->cr, 1, 1, 1);
  cairo_show_glyphs (view->cr, (cairo_glyph_t *) light->data, (int) light->len);
}

static void
number_cells (const GwGridView *view,
              GwRect cells,
              const GArray *patched,
              GwCellNumberFunc func,
              gpointer data)
{
  g_autoptr (PangoFont) font = NULL;

  if (gw_grid_view_get_cell_size (view) < MIN_NUMBERED_CELL)
    return;

  gw_grid_view_enter_screen (view);
  font = load_number_font (view);
  if (font != NULL)
    show_numbers (view, cells, patched, pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)),
                  func, data);
  cairo_restore (view->cr);
}

void
gw_grid_view_number (const GwGridView *view,
                     const GwRect *bounds,
                     GwCellNumberFunc func,
                     gpointer data)
{
  number_cells (view, gw_grid_view_get_cells (view, bounds), NULL, func, data);
}

void
gw_grid_view_number_on_patches (const GwGridView *view,
                                const GArray *cells,
                                GwCellNumberFunc func,
                                gpointer data)
{
  number_cells (view, (GwRect){ 0 }, cells, func, data);
}
