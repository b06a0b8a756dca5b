#include "render/gw-legend.h"

#include <math.h>

#include "render/gw-sprites.h"

#define FONT_SIZE 11
#define PADDING 8
#define ITEM_GAP 12
#define SWATCH 12
#define MAX_TEXT_WIDTH 300
#define MIN_BAND_WIDTH 24
/* What shows through a shade's swatch, in place of the level. */
#define SWATCH_GROUND 0xff9a9996
#define LIGHT_INK 0xffffffff
#define DARK_INK 0xff1a1a21

typedef enum
{
  LINE_TITLE,
  LINE_TEXT,
  LINE_SHADE,
  LINE_SCALE,
} LineKind;

typedef struct
{
  LineKind kind;
  char *text; /* of a scale, its last number */
  GwShade shade;
  guint32 *colours;
  guint n_colours;
  double step;
} Line;

struct GwLegend
{
  GArray *lines;
  guint n_heading_lines;
};

static void
clear_line (gpointer data)
{
  Line *line = data;

  g_free (line->text);
  g_free (line->colours);
}

GwLegend *
gw_legend_new (void)
{
  GwLegend *legend = g_new0 (GwLegend, 1);

  legend->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (legend->lines, clear_line);
  return legend;
}

void
gw_legend_free (GwLegend *legend)
{
  g_array_unref (legend->lines);
  g_free (legend);
}

G_GNUC_PRINTF (3, 0)
static void
add_line (GwLegend *legend, Line line, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);

  line.text = g_utf8_make_valid (text, -1);
  g_array_append_val (legend->lines, line);
}

void
gw_legend_add_title (GwLegend *legend, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (legend, (Line){ .kind = LINE_TITLE }, format, arguments);
  va_end (arguments);
}

void
gw_legend_add_text (GwLegend *legend, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (legend, (Line){ .kind = LINE_TEXT }, format, arguments);
  va_end (arguments);
}

void
gw_legend_add_shade (GwLegend *legend, GwShade shade, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_line (legend, (Line){ .kind = LINE_SHADE, .shade = shade }, format, arguments);
  va_end (arguments);
}

void
gw_legend_end_heading (GwLegend *legend)
{
  legend->n_heading_lines = legend->lines->len;
}

void
gw_legend_add_scale (GwLegend *legend, const guint32 *colours, guint n_colours, double step)
{
  Line line = { .kind = LINE_SCALE,
                .text = g_strdup_printf ("%g", n_colours * step),
                .colours = g_memdup2 (colours, n_colours * sizeof *colours),
                .n_colours = n_colours,
                .step = step };

  g_array_append_val (legend->lines, line);
}

char *
gw_legend_to_text (const GwLegend *legend)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < legend->lines->len; i++)
    {
      const Line *line = &g_array_index (legend->lines, Line, i);

      g_string_append_printf (text, "%s%s\n", line->kind == LINE_SCALE ? "0–" : "", line->text);
    }
  return g_string_free (text, FALSE);
}

gboolean
gw_colour_is_light (guint32 colour)
{
  return 0.3 * (colour >> 16 & 0xff) + 0.59 * (colour >> 8 & 0xff) + 0.11 * (colour & 0xff) > 128;
}

gboolean
gw_hatch_covers (GwHatch hatch, int x, int y)
{
  int across = x % GW_HATCH_PITCH, down = y % GW_HATCH_PITCH;
  int rising = (across + down) % GW_HATCH_PITCH;
  int falling = (across + GW_HATCH_PITCH - down) % GW_HATCH_PITCH;

  switch (hatch)
    {
    case GW_HATCH_RISING:
      return rising < 2;
    case GW_HATCH_FALLING:
      return falling < 2;
    case GW_HATCH_CROSSED:
      return rising == 0 || falling == 0;
    case GW_HATCH_DOTS:
      return across / 2 == 1 && down / 2 == 1;
    case GW_HATCH_DASHES:
      return across < 5 && down == 2;
    default:
      return FALSE;
    }
}

void
gw_set_source_hatch (cairo_t *cr, GwHatch hatch)
{
  cairo_surface_t *tile =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, GW_HATCH_PITCH, GW_HATCH_PITCH);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (tile);

  for (int i = 0; i < GW_HATCH_PITCH * GW_HATCH_PITCH; i++)
    if (gw_hatch_covers (hatch, i, i / GW_HATCH_PITCH))
      pixels[i] = GW_HATCH_COLOUR;
  cairo_surface_mark_dirty (tile);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_surface_destroy (tile);
}

void
gw_fill_plate (cairo_t *cr, const GwBox *box)
{
  cairo_new_path (cr);
  for (int i = 0; i < 4; i++)
    cairo_arc (cr, box->x + (i % 3 == 0 ? box->width - PADDING : PADDING),
               box->y + (i < 2 ? box->height - PADDING : PADDING), PADDING, i * G_PI / 2,
               (i + 1) * G_PI / 2);
  cairo_set_source_rgba (cr, 0.1, 0.1, 0.13, 0.92);
  cairo_fill (cr);
}

PangoFontDescription *
gw_make_font (const PangoFontDescription *font, int size, PangoWeight weight)
{
  PangoFontDescription *sized = font != NULL ? pango_font_description_copy (font)
                                             : pango_font_description_from_string ("sans-serif");

  pango_font_description_set_absolute_size (sized, size * PANGO_SCALE);
  pango_font_description_set_weight (sized, weight);
  return sized;
}

static GwPoint
set_text (PangoLayout *layout, const char *text)
{
  int width, height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  return (GwPoint){ width, height };
}

static void
show_text (cairo_t *cr, PangoLayout *layout, guint32 ink, double x, double y)
{
  gw_set_source_colour (cr, ink, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
fill_swatch (cairo_t *cr, GwShade shade, GwBox box)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  gw_set_source_colour (cr, SWATCH_GROUND, 1);
  cairo_fill_preserve (cr);
  gw_set_source_colour (cr, shade.colour, 1);
  cairo_fill_preserve (cr);
  if (shade.hatch != GW_HATCH_NONE)
    {
      gw_set_source_hatch (cr, shade.hatch);
      cairo_fill_preserve (cr);
    }
  cairo_new_path (cr);
}

/* The frame shows a dark shade on the dark plate. */
static void
draw_sample (cairo_t *cr, GwShade shade, double x, double y)
{
  fill_swatch (cr, shade, (GwBox){ x, y, SWATCH, SWATCH });
  cairo_rectangle (cr, x + 0.5, y + 0.5, SWATCH - 1, SWATCH - 1);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.35);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* Each band has the number at which it starts. */
static void
draw_scale (const Line *line, cairo_t *cr, PangoLayout *layout, GwBox band)
{
  for (guint i = 0; i < line->n_colours; i++)
    {
      g_autofree char *number = g_strdup_printf ("%g", i * line->step);

      fill_swatch (cr, (GwShade){ line->colours[i] }, band);
      set_text (layout, number);
      show_text (cr, layout, gw_colour_is_light (line->colours[i]) ? DARK_INK : LIGHT_INK,
                 band.x + 2, band.y);
      band.x += band.width;
    }
}

/* Returns its size. With a NULL `cr` it is only measured. */
static GwPoint
place_line (
    const Line *line, cairo_t *cr, PangoLayout *layout, const GwLegendRows *style, GwPoint corner)
{
  PangoFontDescription *sized = gw_make_font (
      style->font, FONT_SIZE, line->kind == LINE_TITLE ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  double indent = line->kind == LINE_SHADE ? SWATCH + PADDING - 2 : 0;

  pango_layout_set_font_description (layout, sized);
  pango_font_description_free (sized);
  pango_layout_set_width (layout, MAX_TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  GwPoint size = set_text (layout, line->text);

  if (line->kind == LINE_SCALE)
    {
      g_autofree char *step = g_strdup_printf ("%g", line->step);
      double band_width = fmax (MIN_BAND_WIDTH, fmax (size.x, set_text (layout, step).x) + PADDING);

      if (cr != NULL)
        draw_scale (line, cr, layout, (GwBox){ corner.x, corner.y, band_width, size.y });
      return (GwPoint){ line->n_colours * band_width, size.y };
    }

  if (cr != NULL && line->kind == LINE_SHADE)
    draw_sample (cr, line->shade, corner.x, corner.y + round ((size.y - SWATCH) / 2));
  if (cr != NULL)
    show_text (cr, layout, style->ink, corner.x + indent, corner.y);
  return (GwPoint){ indent + size.x, size.y };
}

/* Likewise, for the lines from `first` on. The size includes rows past the last allowed. */
static GwPoint
place_rows (
    const GwLegend *legend, guint first, cairo_t *cr, PangoLayout *layout, const GwLegendRows *rows)
{
  static const Line ellipsis = { .kind = LINE_TITLE, .text = (char *) "…" };
  GwPoint all = { 0, 0 }, pen = { 0, 0 };
  guint n_rows = 1;

  for (guint i = first; i < legend->lines->len; i++)
    {
      const Line *line = &g_array_index (legend->lines, Line, i);
      double width = place_line (line, NULL, layout, rows, pen).x;

      if (pen.x > 0 && pen.x + width > rows->width)
        {
          if (cr != NULL && n_rows++ == rows->max_rows)
            {
              place_line (&ellipsis, cr, layout, rows, (GwPoint){ pen.x - ITEM_GAP + 2, pen.y });
              cr = NULL;
            }
          pen = (GwPoint){ 0, pen.y + GW_LEGEND_ROW_HEIGHT };
        }
      if (cr != NULL)
        place_line (line, cr, layout, rows, pen);
      all = (GwPoint){ fmax (all.x, pen.x + width), pen.y + GW_LEGEND_ROW_HEIGHT };
      pen.x += width + ITEM_GAP;
    }
  return all;
}

GwPoint
gw_legend_measure_rows (const GwLegend *legend, cairo_t *cr, const GwLegendRows *rows)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);

  return place_rows (legend, 0, NULL, layout, rows);
}

void
gw_legend_draw_rows (const GwLegend *legend, cairo_t *cr, const GwLegendRows *rows)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  gboolean is_short = rows->max_rows > 0 && place_rows (legend, 0, NULL, layout, rows).y >
                                                rows->max_rows * GW_LEGEND_ROW_HEIGHT;

  cairo_save (cr);
  place_rows (legend, is_short ? legend->n_heading_lines : 0, cr, layout, rows);
  cairo_restore (cr);
}

void
gw_legend_draw (const GwLegend *legend,
                cairo_t *cr,
                const PangoFontDescription *font,
                GwPoint bottom_left)
{
  GwLegendRows column = { font, LIGHT_INK };
  GwPoint size = gw_legend_measure_rows (legend, cr, &column);
  GwBox plate = { bottom_left.x, bottom_left.y - size.y - 2 * PADDING, size.x + 2 * PADDING,
                  size.y + 2 * PADDING };

  if (legend->lines->len == 0)
    return;

  cairo_save (cr);
  gw_fill_plate (cr, &plate);
  cairo_translate (cr, plate.x + PADDING, plate.y + PADDING + 1);
  gw_legend_draw_rows (legend, cr, &column);
  cairo_restore (cr);
}
