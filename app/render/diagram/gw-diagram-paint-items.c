/* Draws the nodes and notes of a diagram. */

#include "render/diagram/gw-diagram-brush.h"
#include "render/diagram/gw-diagram-private.h"

/* An open node shows its mark only when it is attended to. */
static void
paint_fold_mark (const GwBrush *brush, const GwDiagramItem *item, guint32 border)
{
  GwBounds mark;
  GwPoint centre;

  if ((item->n_hidden == 0 && item->node != brush->look->hovered &&
       item->node != brush->look->selected) ||
      !gw_diagram_get_fold_mark (brush->diagram, item, &mark))
    return;

  centre = gw_bounds_centre (mark);
  gw_trace_rounded (brush->cr, mark, gw_bounds_height (mark) / 2);
  gw_set_colour (brush->cr, brush->palette->frames[0], 1);
  cairo_fill_preserve (brush->cr);
  gw_stroke (brush->cr, border, 1, 1);
  if (item->fold_text != NULL)
    {
      gw_brush_paint_text (brush, item->fold_text, centre, brush->palette->detail, 1);
      return;
    }
  gw_trace_line (brush->cr, (GwPoint){ centre.x - 3.5, centre.y },
                 (GwPoint){ centre.x + 3.5, centre.y });
  gw_stroke (brush->cr, brush->palette->detail, 1, 1.5);
}

static void
paint_lines (const GwBrush *brush, const GwDiagramItem *item)
{
  const GwPalette *palette = brush->palette;

  for (guint i = 0; i < item->lines->len; i++)
    {
      const GwDiagramLine *line = &g_array_index (item->lines, GwDiagramLine, i);
      GwBounds bounds = gw_diagram_item_get_line_bounds (item, line);
      gboolean selected = gw_diagram_look_selects (brush->look, line->edge);
      gboolean lit = line->edge != NULL && gw_diagram_look_lights (brush->look, line->edge);
      GwBrush dimmed = gw_brush_dim_if (brush, line->off);

      if (selected || lit)
        {
          gw_trace_rounded (
              brush->cr, (GwBounds){ bounds.left - 4, bounds.top, bounds.right + 4, bounds.bottom },
              4);
          gw_set_colour (brush->cr, selected ? palette->accent : palette->lit.border, 0.25);
          cairo_fill_preserve (brush->cr);
          gw_stroke (brush->cr, palette->lit.border, lit ? 1 : 0, 1.5);
        }
      gw_brush_paint_text (brush, line->layout, gw_bounds_centre (bounds),
                           i == 0 ? palette->text : dimmed.palette->detail,
                           i == 0 && !item->titled && !gw_diagram_has_palette (brush->diagram) ? 0.5
                                                                                               : 1);
    }
}

static void
paint_initial_marker (const GwBrush *brush, const GwDiagramItem *item)
{
  GwBounds marker = gw_diagram_item_get_initial_marker (item);
  GwPoint dot = { marker.left + 5, marker.top + 5 };
  GwPoint tip = { marker.right, marker.bottom - 5 };
  GwPoint base = { tip.x - 8, tip.y };
  cairo_t *cr = brush->cr;

  cairo_move_to (cr, dot.x, dot.y);
  cairo_curve_to (cr, dot.x, base.y - 5, dot.x + 3, base.y, base.x, base.y);
  gw_stroke (cr, brush->palette->detail, 1, 1.5);
  gw_trace_circle (cr, dot, 4.5);
  gw_fill (cr, brush->palette->detail, 1);
  gw_paint_arrowhead (cr, base, tip, brush->palette->detail);
}

/* The part of a parent below its text, where its children are. */
static void
paint_inside (const GwBrush *brush, const GwDiagramItem *item, guint32 border)
{
  GwBounds bounds = item->bounds;
  double top = bounds.top + item->text_size.y;
  cairo_t *cr = brush->cr;
  guint depth = 0;

  for (const GwDiagramItem *above = item->parent; above->parent != NULL; above = above->parent)
    depth++;

  cairo_save (cr);
  cairo_rectangle (cr, bounds.left, top, gw_bounds_width (bounds), bounds.bottom - top);
  cairo_clip (cr);
  gw_trace_shape (cr, item, 0);
  gw_fill (cr, brush->palette->frames[depth % 2], 1);
  cairo_restore (cr);

  gw_trace_line (cr, (GwPoint){ bounds.left + 1, top + 0.5 },
                 (GwPoint){ bounds.right - 1, top + 0.5 });
  gw_stroke (cr, border, 0.45, 1);
}

static GwTint
get_tint (const GwBrush *brush, const GwDiagramItem *item)
{
  if (gw_diagram_look_lights_item (brush->look, item))
    return brush->palette->lit;
  if (gw_diagram_item_is_note (item))
    return brush->palette->note;
  return brush->palette->shapes[MIN (item->kind->shape, GW_SHAPE_DOT)];
}

static void
paint_symbol (const GwBrush *brush, const GwDiagramItem *item, guint32 colour)
{
  GwPoint centre = { item->bounds.left + 8 + GW_DIAGRAM_RING / 2,
                     item->bounds.top + MIN (item->text_size.y / 2, 28) };

  gw_trace_circle (brush->cr, centre, GW_DIAGRAM_RING / 2);
  gw_set_colour (brush->cr, brush->palette->paper, 1);
  cairo_fill_preserve (brush->cr);
  gw_stroke (brush->cr, colour, 1, 1.5);
  gw_brush_paint_text (brush, item->symbol, centre, brush->palette->text, 1);
}

static void
paint_item_roughly (const GwBrush *brush, const GwDiagramItem *item)
{
  GwTint tint = get_tint (brush, item);
  gboolean selected = gw_diagram_look_selects (brush->look, item->node);
  GwBounds inside = item->bounds;

  inside.top += item->text_size.y;
  gw_brush_fill_block (brush, item->bounds, selected ? -1 : 0,
                       selected ? brush->palette->accent : tint.border);
  gw_brush_fill_block (brush, item->bounds, 1,
                       gw_diagram_look_lights_item (brush->look, item) ? tint.border : tint.fill);
  if (gw_diagram_item_is_frame (brush->diagram, item))
    gw_brush_fill_block (brush, inside, 1, brush->palette->frames[0]);
}

static void
paint_item (const GwBrush *brush, const GwDiagramItem *item)
{
  static const double dashes[] = { 5, 5 };
  const GwDiagramLook *look = brush->look;
  const GwPalette *palette = brush->palette;
  gboolean lit = gw_diagram_look_lights_item (brush->look, item);
  gboolean picked = gw_diagram_look_selects (brush->look, item->node);
  GwShape shape = item->kind->shape;
  GwTint tint = get_tint (brush, item);
  cairo_t *cr = brush->cr;

  /* What is selected has a halo, and what is active a heavy border. */
  if (picked)
    {
      gw_trace_shape (cr, item, 2);
      gw_stroke (cr, palette->accent, 0.35, 5);
    }
  else if (look->scale >= GW_BRUSH_FINE_SCALE)
    {
      cairo_translate (cr, 0, 1.5);
      gw_trace_shape (cr, item, 0);
      gw_stroke (cr, 0, look->dark ? 0.25 : 0.06, 2.5);
      cairo_translate (cr, 0, -1.5);
    }

  if (gw_diagram_item_is_dot (item))
    {
      gw_trace_shape (cr, item, 0);
      gw_fill (cr, picked || item->node == look->hovered ? palette->accent : palette->detail, 1);
      return;
    }

  gw_trace_shape (cr, item, 0);
  gw_fill (cr, tint.fill, 1);
  if (gw_diagram_item_is_frame (brush->diagram, item))
    paint_inside (brush, item, tint.border);
  if (shape == GW_SHAPE_DOUBLE)
    {
      gw_trace_shape (cr, item, -4.5);
      gw_stroke (cr, tint.border, 1, 1);
    }

  if (shape == GW_SHAPE_DASHED &&
      gw_bounds_enclose (gw_bounds_grow (brush->clip, 1e4), item->bounds))
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  gw_trace_shape (cr, item, -0.5);
  gw_stroke (cr, picked || (item->node == look->hovered && !lit) ? palette->accent : tint.border, 1,
             lit      ? 4
             : picked ? 2
                      : 1.25);

  paint_lines (brush, item);
  if (item->symbol != NULL)
    paint_symbol (brush, item, tint.border);
  paint_fold_mark (brush, item, tint.border);
  if (item->initial)
    paint_initial_marker (brush, item);
}

void
gw_brush_paint_items (const GwBrush *brush)
{
  for (guint i = 1; i < brush->diagram->items->len; i++)
    {
      const GwDiagramItem *item = brush->diagram->items->pdata[i];
      GwBrush dimmed = gw_brush_dim_if (brush, item->off);

      if (gw_diagram_look_get_layer (brush->look, item, item) != brush->layer ||
          !gw_bounds_overlap (gw_diagram_item_get_reach (brush->diagram, item), brush->clip))
        continue;
      if (brush->look->scale < GW_BRUSH_TEXT_SCALE)
        paint_item_roughly (&dimmed, item);
      else
        paint_item (&dimmed, item);
    }
}
