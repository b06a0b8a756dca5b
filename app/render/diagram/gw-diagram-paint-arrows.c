/* Draws the arrows of a diagram, and their labels. */

#include "render/diagram/gw-diagram-brush.h"
#include "render/diagram/gw-diagram-private.h"
#include "render/diagram/gw-diagram-threads.h"

/* Past this many, the arrows that a drag stretches are drawn roughly. */
#define MAX_FINE_STRETCHED 24

static guint32
get_arrow_colour (const GwBrush *brush, const GwDiagramArrow *arrow)
{
  const GwDiagramLook *look = brush->look;

  if (!gw_diagram_is_tree (brush->diagram) &&
      (gw_diagram_look_selects (brush->look, arrow->node) || arrow->node == look->hovered))
    return brush->palette->accent;
  return gw_diagram_look_lights (brush->look, arrow->node) ? brush->palette->lit.border
                                                           : brush->palette->line;
}

static void
paint_curve (const GwBrush *brush, const GwDiagramArrow *arrow, guint32 colour)
{
  static const double dots[] = { 1, 3 };
  const GwPoint *controls = arrow->curve.controls;
  double stress = gw_diagram_look_lights (brush->look, arrow->node) ? 4 : 2.5;
  cairo_t *cr = brush->cr;

  cairo_move_to (cr, controls[0].x, controls[0].y);
  for (guint i = 1; i < arrow->curve.n_controls; i += 3)
    cairo_curve_to (cr, controls[i].x, controls[i].y, controls[i + 1].x, controls[i + 1].y,
                    controls[i + 2].x, controls[i + 2].y);
  gw_stroke (cr, colour, 1,
             colour == brush->palette->line ? 1.5 : MAX (stress, 1.5 / brush->look->scale));
  gw_paint_arrowhead (cr, controls[arrow->curve.n_controls - 1], arrow->tip, colour);

  /* A label that found no room by its arrow points to it. */
  if (gw_diagram_label_is_astray (arrow))
    {
      GwPoint middle = gw_curve_get_point (&arrow->curve, 0.5, NULL);

      cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
      gw_trace_line (cr, middle, gw_bounds_nearest (arrow->label_bounds, middle));
      gw_stroke (cr, colour, 1, 1);
    }
}

static void
paint_label (const GwBrush *brush, const GwDiagramArrow *arrow, guint32 colour)
{
  const GwPalette *palette = brush->palette;
  gboolean plain = colour == palette->line;
  cairo_t *cr = brush->cr;

  if (plain && brush->look->scale < GW_BRUSH_FINE_SCALE)
    gw_brush_fill_block (brush, arrow->label_bounds, 0, palette->paper);
  else
    {
      gw_trace_rounded (cr, gw_bounds_grow (arrow->label_bounds, -0.5), 6);
      gw_set_colour (cr, colour == palette->lit.border ? palette->lit.fill : palette->paper, 1);
      cairo_fill_preserve (cr);
      gw_stroke (cr, colour, plain ? 0.3 : 1, 1);
    }
  gw_brush_paint_text (brush, arrow->label, gw_bounds_centre (arrow->label_bounds),
                       plain ? palette->detail : palette->text, 1);
}

/* All in one stroke, with no heads. */
static void
paint_curves_roughly (const GwBrush *brush, const GPtrArray *arrows)
{
  cairo_t *cr = brush->cr;
  double pixel = 1 / brush->look->scale;
  double width = MAX (1.5, 0.6 * pixel);

  if (brush->layer == GW_DIAGRAM_STRETCHED && arrows->len > MAX_FINE_STRETCHED)
    {
      gw_set_colour (cr, brush->palette->line, 1);
      gw_diagram_paint_threads (cr, arrows, width / pixel, MAX (brush->look->density, 1));
      return;
    }

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  for (guint i = 0; i < arrows->len; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      const GwPoint *points = arrow->curve.points;
      GwPoint last = points[0];

      cairo_move_to (cr, last.x, last.y);
      for (guint j = 1; j + 1 < arrow->curve.n_points; j++)
        if (gw_segment_distance (last, points[j + 1], points[j]) > 0.5 * pixel)
          {
            last = points[j];
            cairo_line_to (cr, last.x, last.y);
          }
      cairo_line_to (cr, arrow->tip.x, arrow->tip.y);
    }
  gw_stroke (cr, brush->palette->line, 1, width);
  cairo_restore (cr);
}

void
gw_brush_paint_arrows (const GwBrush *brush)
{
  g_autoptr (GPtrArray) arrows = g_ptr_array_new ();
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();
  gboolean rough;

  for (guint i = 0; i < brush->diagram->arrows->len; i++)
    {
      GwDiagramArrow *arrow = brush->diagram->arrows->pdata[i];

      if (gw_diagram_look_get_layer (brush->look, arrow->from, arrow->to) == brush->layer &&
          gw_diagram_arrow_reaches (arrow, brush->clip))
        g_ptr_array_add (get_arrow_colour (brush, arrow) == brush->palette->line ? arrows : picked,
                         arrow);
    }

  rough = brush->look->scale < GW_BRUSH_TEXT_SCALE ||
          (brush->layer == GW_DIAGRAM_STRETCHED && arrows->len > MAX_FINE_STRETCHED);
  if (rough)
    {
      paint_curves_roughly (brush, arrows);
      g_ptr_array_set_size (arrows, 0);
    }

  /* Those that are picked out go over the plain ones, whose lines they may share. */
  g_ptr_array_extend (arrows, picked, NULL, NULL);
  for (guint i = 0; i < arrows->len; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      GwBrush dimmed = gw_brush_dim_if (brush, arrow->off);

      paint_curve (&dimmed, arrow, get_arrow_colour (&dimmed, arrow));
    }
  for (guint i = 0; i < arrows->len && !rough; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      GwBrush dimmed = gw_brush_dim_if (brush, arrow->off);

      if (arrow->label != NULL && gw_bounds_overlap (arrow->label_bounds, brush->clip))
        paint_label (&dimmed, arrow, get_arrow_colour (&dimmed, arrow));
    }
}
