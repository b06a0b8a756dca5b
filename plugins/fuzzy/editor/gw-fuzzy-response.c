#include "gw-fuzzy-response.h"

#include <math.h>

#define SIDE GW_FUZZY_RESPONSE_SIDE
#define FIRST_STRIDE 16
#define SLICE_US 6000

#define MARGIN_LEFT 24
#define MARGIN_TOP 8
#define MARGIN_RIGHT 8
#define LINE_HEIGHT 20
#define LEGEND_HEIGHT 10
#define MARGIN_BOTTOM (2 * LINE_HEIGHT + LEGEND_HEIGHT + 8)
#define HATCH_SPACING 8
#define MARKER_RADIUS 6
#define TEXT_GAP 4

/* Samples of viridis, which grows lighter all the way, and so needs no sense of hue. */
static const guint32 ramp[] = { 0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                0x28ae80, 0x5ec962, 0xaddc30, 0xfde725 };

typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  graphene_rect_t box;
  GdkRGBA ink;
} Canvas;

static double
get_share (const GwFuzzyVariable *variable, double value)
{
  double share =
      (value / 2 - variable->minimum / 2) / (variable->maximum / 2 - variable->minimum / 2);

  return isnan (share) ? 0.5 : CLAMP (share, 0, 1);
}

/* Gaps with no width lie where terms reach 0, and at the ends of the range, so samples move there.
 * A number that is no place, such as a slope, only moves one within its own cell. */
static void
place_samples (double *places, const GwFuzzyVariable *input)
{
  for (guint i = 0; i < SIDE; i++)
    places[i] = (i + 0.5) / SIDE;
  for (guint t = 0; input != NULL && t < input->n_terms; t++)
    for (guint i = 0; i < GW_FUZZY_MAX_NUMBERS; i++)
      {
        double share = get_share (input, input->terms[t].numbers[i]);

        places[(guint) fmax (ceil (share * SIDE) - 1, 0)] = share;
      }
  places[0] = 0;
  places[SIDE - 1] = 1;
}

void
gw_fuzzy_response_restart (GwFuzzyResponse *response)
{
  place_samples (response->across, gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_ACROSS));
  place_samples (response->upright, gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_UPRIGHT));
  response->stride = FIRST_STRIDE;
  response->next = 0;
}

static double
take_sample (GwFuzzyResponse *response, guint column, guint row)
{
  const GwFuzzyVariable *output = gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_OUTPUT);
  const GwFuzzyResult *result =
      gw_fuzzy_axes_evaluate_at (response->axes, response->across[column], response->upright[row]);

  if (!result->fired[output->index])
    return NAN;
  if (!output->gives_term)
    return result->values[output->index];

  const GwFuzzyTerm *term = gw_fuzzy_result_get_strongest (result, output);

  return term != NULL ? (double) (term - output->terms) : NAN;
}

gboolean
gw_fuzzy_response_refine (GwFuzzyResponse *response)
{
  gint64 deadline = g_get_monotonic_time () + SLICE_US;
  gboolean is_flat = gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_UPRIGHT) == NULL;

  while (response->stride > 0 && g_get_monotonic_time () < deadline)
    {
      guint stride = response->stride;
      guint n_across = SIDE / stride;
      guint column = response->next % n_across * stride;
      guint row = response->next / n_across * stride;
      double sample = take_sample (response, column + stride / 2, row + stride / 2);

      for (guint y = row; y < (is_flat ? SIDE : row + stride); y++)
        for (guint x = column; x < column + stride; x++)
          response->samples[y][x] = sample;
      if (++response->next == n_across * (is_flat ? 1 : n_across))
        {
          response->stride /= 2;
          response->next = 0;
        }
    }
  return response->stride > 0;
}

double
gw_fuzzy_response_get_gaps (const GwFuzzyResponse *response)
{
  guint count = 0;

  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++)
      count += isnan (response->samples[y][x]) != 0;
  return (double) count / (SIDE * SIDE);
}

const GwFuzzyResult *
gw_fuzzy_response_find_gap (const GwFuzzyResponse *response)
{
  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++)
      if (isnan (response->samples[y][x]))
        return gw_fuzzy_axes_evaluate_at (response->axes, response->across[x],
                                          response->upright[y]);
  return NULL;
}

graphene_rect_t
gw_fuzzy_response_get_box (GtkWidget *widget)
{
  return GRAPHENE_RECT_INIT (MARGIN_LEFT, MARGIN_TOP,
                             MAX (gtk_widget_get_width (widget) - MARGIN_LEFT - MARGIN_RIGHT, 1),
                             MAX (gtk_widget_get_height (widget) - MARGIN_TOP - MARGIN_BOTTOM, 1));
}

static double
get_sample_share (const GwFuzzyVariable *output, double sample)
{
  if (!output->gives_term)
    return get_share (output, sample);
  return fmin (sample / fmax (output->n_terms - 1.0, 1), 1);
}

static guint32
get_colour (double share)
{
  double place = share * (G_N_ELEMENTS (ramp) - 1);
  guint low = MIN ((guint) place, G_N_ELEMENTS (ramp) - 2);
  guint32 colour = 0xff000000;

  for (int shift = 0; shift < 24; shift += 8)
    colour |= (guint32) lround (((ramp[low] >> shift) & 0xff) * (low + 1 - place) +
                                ((ramp[low + 1] >> shift) & 0xff) * (place - low))
              << shift;
  return colour;
}

/* Stretches `width` by `height` pixels over a box. */
static void
paint_pixels (cairo_t *cr, guint32 *pixels, int width, int height, const graphene_rect_t *box)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int) sizeof *pixels);

  cairo_save (cr);
  cairo_translate (cr, box->origin.x, box->origin.y);
  cairo_scale (cr, (double) box->size.width / width, (double) box->size.height / height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  /* A recording keeps its source, so it must copy the pixels now. */
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
draw_hatching (const Canvas *canvas)
{
  const graphene_rect_t *box = &canvas->box;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_translate (cr, box->origin.x, box->origin.y);
  cairo_rectangle (cr, 0, 0, box->size.width, box->size.height);
  cairo_clip (cr);
  for (int x = 0; x < (int) (box->size.width + box->size.height); x += HATCH_SPACING)
    {
      cairo_move_to (cr, x, 0);
      cairo_rel_line_to (cr, -box->size.height, box->size.height);
    }
  cairo_set_source_rgba (cr, canvas->ink.red, canvas->ink.green, canvas->ink.blue, 0.45);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_samples (const Canvas *canvas, const GwFuzzyResponse *response, const GwFuzzyVariable *output)
{
  g_autofree guint32 *pixels = g_new0 (guint32, (gsize) SIDE * SIDE);

  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++)
      if (!isnan (response->samples[y][x]))
        pixels[(SIDE - 1 - y) * SIDE + x] =
            get_colour (get_sample_share (output, response->samples[y][x]));
  paint_pixels (canvas->cr, pixels, SIDE, SIDE, &canvas->box);
}

/* White on black, to show over any colour. */
static void
stroke_outlined (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_curve (const Canvas *canvas, const GwFuzzyResponse *response, const GwFuzzyVariable *output)
{
  const graphene_rect_t *box = &canvas->box;

  for (guint x = 0; x < SIDE; x++)
    if (isnan (response->samples[0][x]))
      cairo_new_sub_path (canvas->cr);
    else
      cairo_line_to (canvas->cr, box->origin.x + box->size.width * response->across[x],
                     box->origin.y + box->size.height *
                                         (1 - get_sample_share (output, response->samples[0][x])));
  stroke_outlined (canvas->cr);
}

/* Returns the width that it took. */
static double
draw_text (const Canvas *canvas, const char *text, double x, double width, PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas->widget, text);
  int taken;

  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, alignment);
  gdk_cairo_set_source_rgba (canvas->cr, &canvas->ink);
  cairo_move_to (canvas->cr, x, 1);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
  pango_layout_get_pixel_size (layout, &taken, NULL);
  return taken;
}

/* Its name between the ends of its range, or its terms side by side, along a line from `x`, `y`. */
static void
draw_scale (const Canvas *canvas, const GwFuzzyVariable *variable, double x, double y, double angle)
{
  double length = angle == 0 ? canvas->box.size.width : canvas->box.size.height;
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, x, y);
  cairo_rotate (canvas->cr, angle);
  if (variable->gives_term)
    for (guint i = 0; i < variable->n_terms; i++)
      draw_text (canvas, variable->terms[i].name, length * i / variable->n_terms,
                 length / variable->n_terms, PANGO_ALIGN_CENTER);
  else
    {
      double start =
          draw_text (canvas, g_ascii_formatd (number, sizeof number, "%.4g", variable->minimum), 0,
                     length / 4, PANGO_ALIGN_LEFT) +
          TEXT_GAP;
      double end =
          length - TEXT_GAP -
          draw_text (canvas, g_ascii_formatd (number, sizeof number, "%.4g", variable->maximum),
                     length * 3 / 4, length / 4, PANGO_ALIGN_RIGHT);

      draw_text (canvas, variable->name, start, fmax (end - start, 1), PANGO_ALIGN_CENTER);
    }
  cairo_restore (canvas->cr);
}

static void
draw_legend (const Canvas *canvas, const GwFuzzyVariable *output, double top)
{
  graphene_rect_t bar =
      GRAPHENE_RECT_INIT (canvas->box.origin.x, top, canvas->box.size.width, LEGEND_HEIGHT);
  guint n = output->gives_term ? CLAMP (output->n_terms, 1, SIDE) : SIDE;
  guint32 pixels[SIDE];

  for (guint i = 0; i < n; i++)
    pixels[i] = get_colour (i / fmax (n - 1, 1));
  paint_pixels (canvas->cr, pixels, (int) n, 1, &bar);
  draw_scale (canvas, output, bar.origin.x, top + LEGEND_HEIGHT, 0);
}

static void
draw_marker (const Canvas *canvas, GwFuzzyAxes *axes)
{
  const GwFuzzyVariable *across = gw_fuzzy_axes_get (axes, GW_FUZZY_AXIS_ACROSS);
  const GwFuzzyVariable *upright = gw_fuzzy_axes_get (axes, GW_FUZZY_AXIS_UPRIGHT);
  const graphene_rect_t *box = &canvas->box;
  double x =
      box->origin.x + box->size.width * get_share (across, gw_fuzzy_axes_get_input (axes, across));

  if (upright != NULL)
    cairo_arc (canvas->cr, x,
               box->origin.y + box->size.height * (1 - get_share (upright, gw_fuzzy_axes_get_input (
                                                                               axes, upright))),
               MARKER_RADIUS, 0, 2 * G_PI);
  else
    {
      cairo_move_to (canvas->cr, x, box->origin.y);
      cairo_rel_line_to (canvas->cr, 0, box->size.height);
    }
  stroke_outlined (canvas->cr);
}

void
gw_fuzzy_response_draw (const GwFuzzyResponse *response, GtkWidget *widget, cairo_t *cr)
{
  const GwFuzzyVariable *across = gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_ACROSS);
  const GwFuzzyVariable *upright = gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_UPRIGHT);
  const GwFuzzyVariable *output = gw_fuzzy_axes_get (response->axes, GW_FUZZY_AXIS_OUTPUT);
  Canvas canvas = { .widget = widget, .cr = cr, .box = gw_fuzzy_response_get_box (widget) };
  double bottom = canvas.box.origin.y + canvas.box.size.height;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &canvas.ink);
  draw_hatching (&canvas);
  draw_samples (&canvas, response, output);
  if (upright == NULL)
    draw_curve (&canvas, response, output);
  draw_scale (&canvas, across, canvas.box.origin.x, bottom + 2, 0);
  draw_scale (&canvas, upright != NULL ? upright : output, 0, bottom, -G_PI / 2);
  draw_legend (&canvas, output, bottom + LINE_HEIGHT + 8);
  draw_marker (&canvas, response->axes);

  if (gtk_widget_has_visible_focus (widget))
    {
      gdk_cairo_set_source_rgba (cr, &canvas.ink);
      cairo_rectangle (cr, canvas.box.origin.x - 2, canvas.box.origin.y - 2,
                       canvas.box.size.width + 4, canvas.box.size.height + 4);
      cairo_stroke (cr);
    }
}
