#include "render/diagram/gw-diagram-marks.h"

#include "render/diagram/gw-diagram-brush.h"

#define RADIUS 7.5
/* Marks shrink with the diagram only down to this scale, so that they can still be told apart. */
#define SMALLEST_SCALE 0.8

static double
get_mark_size (const GwDiagramLook *look)
{
  return MAX (SMALLEST_SCALE / look->scale, 1);
}

/* Until cairo_restore(), a mark is drawn round the origin. */
static void
begin_mark (cairo_t *cr, const GwDiagramLook *look, GwPoint at)
{
  double size = get_mark_size (look);

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

static void
trace_octagon (cairo_t *cr, double radius)
{
  cairo_new_path (cr);
  for (int i = 0; i < 8; i++)
    cairo_line_to (cr, radius * cos ((i + 0.5) * G_PI_4), radius * sin ((i + 0.5) * G_PI_4));
  cairo_close_path (cr);
}

void
gw_diagram_paint_breakpoint (const GwDiagram *diagram,
                             cairo_t *cr,
                             const GwDiagramLook *look,
                             const GwNode *node,
                             gboolean is_enabled)
{
  const GwPalette *palette = gw_palette_get (look->dark, look->high_contrast);
  GwBounds bounds;

  if (!gw_diagram_locate (diagram, node, &bounds))
    return;

  begin_mark (cr, look,
              gw_diagram_find_item (diagram, node) != NULL
                  ? (GwPoint){ bounds.left + 3, bounds.top + 1 }
                  : (GwPoint){ bounds.left - (RADIUS + 1) * get_mark_size (look), bounds.top + 2 });
  trace_octagon (cr, RADIUS + 2.5);
  gw_fill (cr, palette->paper, 1);
  trace_octagon (cr, is_enabled ? RADIUS + 1 : RADIUS);
  if (is_enabled)
    {
      gw_fill (cr, palette->error, 1);
      cairo_rectangle (cr, -3.5, -3.5, 2.5, 7);
      cairo_rectangle (cr, 1, -3.5, 2.5, 7);
      gw_fill (cr, palette->paper, 1);
    }
  else
    gw_stroke (cr, palette->error, 1, 1.5);
  cairo_restore (cr);
}

static gboolean
hides_label (const GwDiagram *diagram, GwPoint at, double radius)
{
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      if (arrow->label != NULL && gw_bounds_enclose (gw_bounds_grow (arrow->label_bounds, radius),
                                                     gw_bounds_round (at, 0, 0)))
        return TRUE;
    }
  return FALSE;
}

/* To the right of `bounds`, or to the left if only that side is free. */
static GwPoint
place_verdict (const GwDiagram *diagram, const GwDiagramLook *look, GwBounds bounds)
{
  double radius = RADIUS * get_mark_size (look);
  GwPoint right = { bounds.right + radius + 1, bounds.bottom - 4 };
  GwPoint left = { bounds.left - radius - 1, right.y };

  return hides_label (diagram, right, radius) && !hides_label (diagram, left, radius) ? left
                                                                                      : right;
}

static void
trace_sign (cairo_t *cr, gboolean is_tick)
{
  if (is_tick)
    {
      cairo_move_to (cr, -3.5, 0.3);
      cairo_line_to (cr, -1, 2.8);
      cairo_line_to (cr, 3.5, -2.5);
    }
  else
    {
      gw_trace_line (cr, (GwPoint){ -2.7, -2.7 }, (GwPoint){ 2.7, 2.7 });
      gw_trace_line (cr, (GwPoint){ -2.7, 2.7 }, (GwPoint){ 2.7, -2.7 });
    }
}

void
gw_diagram_paint_status (const GwDiagram *diagram,
                         cairo_t *cr,
                         const GwDiagramLook *look,
                         const GwNode *node,
                         GwStatus status)
{
  const GwPalette *palette = gw_palette_get (look->dark, look->high_contrast);
  const GwDiagramItem *item = gw_diagram_find_item (diagram, node);
  guint32 colour = status == GW_STATUS_RUNNING   ? palette->lit.border
                   : status == GW_STATUS_SUCCESS ? palette->accent
                                                 : palette->error;
  double corner = status == GW_STATUS_FAILURE ? 2 : RADIUS;
  GwBounds mark = { -RADIUS, -RADIUS, RADIUS, RADIUS };

  if (item == NULL)
    return;
  if (status != GW_STATUS_RUNNING)
    {
      gw_trace_shape (cr, item, 0);
      gw_fill (cr, colour, 0.16);
    }

  begin_mark (cr, look, (GwPoint){ item->bounds.left + 4, item->bounds.bottom - 1 });
  gw_trace_rounded (cr, gw_bounds_grow (mark, 1.5), corner + 1.5);
  gw_fill (cr, palette->paper, 1);
  if (status == GW_STATUS_RUNNING)
    {
      gw_trace_circle (cr, (GwPoint){ 0, 0 }, RADIUS - 0.5);
      gw_stroke (cr, colour, 1, 1.5);
      cairo_move_to (cr, -2.5, -4);
      cairo_line_to (cr, 4.5, 0);
      cairo_line_to (cr, -2.5, 4);
      gw_fill (cr, colour, 1);
    }
  else
    {
      gw_trace_rounded (cr, mark, corner);
      gw_fill (cr, colour, 1);
      trace_sign (cr, status == GW_STATUS_SUCCESS);
      gw_stroke (cr, palette->paper, 1, 1.8);
    }
  cairo_restore (cr);
}

void
gw_diagram_paint_verdict (const GwDiagram *diagram,
                          cairo_t *cr,
                          const GwDiagramLook *look,
                          const GwNode *node,
                          gboolean was_taken)
{
  const GwPalette *palette = gw_palette_get (look->dark, look->high_contrast);
  const GwDiagramArrow *arrow = gw_diagram_find_arrow (diagram, node);
  GwBounds bounds;

  if (arrow != NULL)
    bounds = gw_diagram_arrow_get_bounds (arrow);
  else if (!gw_diagram_locate (diagram, node, &bounds))
    return;

  begin_mark (cr, look, place_verdict (diagram, look, bounds));
  gw_trace_circle (cr, (GwPoint){ 0, 0 }, RADIUS + 1.5);
  gw_fill (cr, palette->paper, 1);
  gw_trace_circle (cr, (GwPoint){ 0, 0 }, RADIUS);
  gw_fill (cr, was_taken ? palette->lit.border : palette->line, 1);
  trace_sign (cr, was_taken);
  gw_stroke (cr, palette->paper, 1, 1.8);
  cairo_restore (cr);
}

void
gw_diagram_paint_step (const GwDiagram *diagram,
                       cairo_t *cr,
                       const GwDiagramLook *look,
                       const GwNode *node)
{
  const GwPalette *palette = gw_palette_get (look->dark, look->high_contrast);
  const GwDiagramItem *item = gw_diagram_find_item (diagram, node);
  GwBounds bounds;

  if (!gw_diagram_locate (diagram, node, &bounds))
    return;

  if (item != NULL)
    gw_trace_shape (cr, item, 5);
  else
    gw_trace_rounded (cr, gw_bounds_grow (bounds, 5), 8);
  gw_set_colour (cr, palette->warning, 0.14);
  cairo_fill_preserve (cr);
  gw_stroke (cr, palette->warning, 1, MAX (3, 2.5 / look->scale));

  begin_mark (cr, look,
              (GwPoint){ bounds.left - 8, MIN (gw_bounds_centre (bounds).y, bounds.top + 24) });
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, -12, -8);
  cairo_line_to (cr, -12, 8);
  cairo_close_path (cr);
  gw_fill (cr, palette->warning, 1);
  cairo_restore (cr);
}
