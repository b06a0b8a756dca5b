#include "render/diagram/gw-diagram-painter.h"

#include "render/diagram/gw-diagram-brush.h"

#define DOT_SPACING 24.0

static const GwPalette *
get_palette (const GwDiagramLook *look)
{
  return gw_palette_get (look->dark, look->high_contrast);
}

static GwBounds
get_clip (cairo_t *cr)
{
  GwBounds clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return clip;
}

static void
paint_target (const GwBrush *brush)
{
  const GwDiagramItem *item = gw_diagram_find_item (brush->diagram, brush->look->target);

  if (item == NULL || item == brush->diagram->root)
    return;
  gw_trace_shape (brush->cr, item, 3.5);
  gw_stroke (brush->cr, brush->palette->accent, 0.25, 7);
  gw_trace_shape (brush->cr, item, -0.5);
  gw_stroke (brush->cr, brush->palette->accent, 1, MAX (2, 1.5 / brush->look->scale));
}

/* A disc for an error, and for a warning a triangle within the same reach. */
static void
trace_badge (cairo_t *cr, GwPoint at, double radius, gboolean is_error)
{
  if (is_error)
    {
      gw_trace_circle (cr, at, radius);
      return;
    }
  cairo_move_to (cr, at.x, at.y - radius - 0.5);
  cairo_line_to (cr, at.x + radius + 0.5, at.y + radius - 1);
  cairo_line_to (cr, at.x - radius - 0.5, at.y + radius - 1);
  cairo_close_path (cr);
}

static void
paint_badge (gpointer node, gpointer severity, gpointer user_data)
{
  const GwBrush *brush = user_data;
  const GwPalette *palette = brush->palette;
  cairo_t *cr = brush->cr;
  gboolean is_error = GPOINTER_TO_INT (severity) == GW_SEVERITY_ERROR;
  GwPoint at;

  if (!gw_diagram_locate_badge (brush->diagram, node, &at) ||
      !gw_bounds_hold (gw_bounds_grow (brush->clip, GW_DIAGRAM_BADGE_RADIUS + 2), at) ||
      gw_diagram_get_badge_layer (brush->diagram, brush->look, node) != brush->layer)
    return;

  trace_badge (cr, at, GW_DIAGRAM_BADGE_RADIUS + 1.5, is_error);
  gw_fill (cr, palette->paper, 1);
  trace_badge (cr, at, GW_DIAGRAM_BADGE_RADIUS, is_error);
  gw_fill (cr, is_error ? palette->error : palette->warning, 1);
  gw_trace_line (cr, (GwPoint){ at.x, at.y - (is_error ? 4 : 2) }, (GwPoint){ at.x, at.y + 0.5 });
  gw_trace_line (cr, (GwPoint){ at.x, at.y + 4 }, (GwPoint){ at.x, at.y + 4.1 });
  gw_stroke (cr, palette->paper, 1, 2);
}

void
gw_diagram_paint_layer (const GwDiagram *diagram,
                        cairo_t *cr,
                        const GwDiagramLook *look,
                        GwDiagramLayer layer)
{
  GwPalette faded = gw_palette_fade (get_palette (look));
  GwBrush brush = { diagram,
                    cr,
                    look,
                    get_palette (look),
                    gw_bounds_grow (get_clip (cr), GW_DIAGRAM_BLEED / look->scale),
                    &faded,
                    layer };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (look->scale < GW_BRUSH_FINE_SCALE)
    cairo_set_tolerance (cr, 0.3);

  gw_brush_paint_items (&brush);
  if (layer == GW_DIAGRAM_STRETCHED)
    paint_target (&brush);
  gw_brush_paint_arrows (&brush);
  if (look->problems != NULL)
    g_hash_table_foreach (look->problems, paint_badge, &brush);

  cairo_restore (cr);
}

void
gw_diagram_paint (const GwDiagram *diagram, cairo_t *cr, const GwDiagramLook *look)
{
  for (GwDiagramLayer layer = GW_DIAGRAM_STILL; layer <= GW_DIAGRAM_STRETCHED; layer++)
    gw_diagram_paint_layer (diagram, cr, look, layer);
}

void
gw_diagram_paint_background (cairo_t *cr, const GwDiagramLook *look, gboolean dotted)
{
  GwBounds clip = gw_bounds_grow (get_clip (cr), 3 / look->scale);
  double spacing = DOT_SPACING;

  gw_set_colour (cr, get_palette (look)->paper, 1);
  cairo_paint (cr);
  if (!dotted)
    return;

  while (spacing * look->scale < 18)
    spacing *= 2;
  /* On whole pixels, which is crisp and far quicker to fill. */
  cairo_save (cr);
  cairo_scale (cr, 1 / look->scale, 1 / look->scale);
  for (int row = ceil (clip.top / spacing); row * spacing < clip.bottom; row++)
    for (int column = ceil (clip.left / spacing); column * spacing < clip.right; column++)
      cairo_rectangle (cr, round (column * spacing * look->scale),
                       round (row * spacing * look->scale), 2, 2);
  gw_fill (cr, get_palette (look)->dots, 0.7);
  cairo_restore (cr);
}

void
gw_diagram_paint_icon (cairo_t *cr,
                       const GwDiagramLook *look,
                       const GwKindSpec *kind,
                       GwBounds bounds)
{
  static const double dashes[] = { 7, 5 };
  GwDiagramItem item = { .kind = kind, .text_size = { 46, 36 }, .bounds = { 2, 2, 48, 38 } };
  GwTint tint = gw_diagram_item_is_note (&item)
                    ? get_palette (look)->note
                    : get_palette (look)->shapes[MIN (kind->shape, GW_SHAPE_DOT)];

  cairo_save (cr);
  cairo_translate (cr, bounds.left, bounds.top);
  cairo_scale (cr, gw_bounds_width (bounds) / 50, gw_bounds_height (bounds) / 40);
  if (kind->shape == GW_SHAPE_DOT)
    {
      item.bounds = gw_bounds_round ((GwPoint){ 25, 20 }, 24, 24);
      item.text_size.y = 24;
      tint.fill = tint.border;
    }
  gw_trace_shape (cr, &item, 0);
  gw_fill (cr, tint.fill, 1);
  gw_trace_shape (cr, &item, 0);
  if (kind->shape == GW_SHAPE_DOUBLE)
    gw_trace_shape (cr, &item, -8);
  if (kind->shape == GW_SHAPE_DASHED)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  gw_stroke (cr, tint.border, 1, 4);
  cairo_restore (cr);
}

void
gw_diagram_paint_handle (cairo_t *cr, const GwDiagramLook *look, GwPoint at, gboolean adds)
{
  const GwPalette *palette = get_palette (look);
  double unit = 1 / look->scale;
  double radius = (adds ? GW_DIAGRAM_HANDLE_RADIUS : 5) * unit;

  gw_trace_circle (cr, at, radius + 1.5 * unit);
  gw_fill (cr, palette->paper, 1);
  gw_trace_circle (cr, at, radius);
  gw_fill (cr, palette->accent, 1);
  if (!adds)
    return;

  gw_trace_line (cr, (GwPoint){ at.x - radius / 2, at.y }, (GwPoint){ at.x + radius / 2, at.y });
  gw_trace_line (cr, (GwPoint){ at.x, at.y - radius / 2 }, (GwPoint){ at.x, at.y + radius / 2 });
  gw_stroke (cr, palette->paper, 1, 2 * unit);
}

void
gw_diagram_paint_sketch (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to)
{
  static const double dashes[] = { 6, 4 };
  double length = MAX (gw_point_distance (from, to), 1);
  GwPoint base = gw_point_between (to, from, (GW_DIAGRAM_ARROWHEAD + 2) / length);

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  gw_trace_line (cr, from, base);
  gw_stroke (cr, get_palette (look)->accent, 1, 2);
  gw_paint_arrowhead (cr, base, to, get_palette (look)->accent);
}

void
gw_diagram_paint_slot (cairo_t *cr, const GwDiagramLook *look, GwBounds slot)
{
  gw_trace_rounded (cr, gw_bounds_grow (slot, 2), 2);
  gw_fill (cr, get_palette (look)->accent, 1);
}

void
gw_diagram_paint_band (cairo_t *cr, const GwDiagramLook *look, GwBounds band)
{
  cairo_rectangle (cr, band.left, band.top, gw_bounds_width (band), gw_bounds_height (band));
  gw_set_colour (cr, get_palette (look)->accent, 0.12);
  cairo_fill_preserve (cr);
  gw_stroke (cr, get_palette (look)->accent, 1, 1 / look->scale);
}

void
gw_diagram_paint_guide (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to)
{
  gw_trace_line (cr, from, to);
  gw_stroke (cr, get_palette (look)->guide, 1, 1 / look->scale);
}
