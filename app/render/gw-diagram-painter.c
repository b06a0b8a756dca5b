#include "render/gw-diagram-painter.h"

#include "render/gw-diagram-look.h"
#include "render/gw-diagram-palette.h"
#include "render/gw-diagram-private.h"
#include "render/gw-diagram-threads.h"

#define MIN_TEXT_SCALE 0.28   /* below it, everything is drawn roughly */
#define MAX_FINE_STRETCHED 24 /* and so are the arrows that a drag stretches, past this many */
#define MIN_FINE_SCALE 0.5    /* below it, shadows and faint borders would hardly show */
#define DOT_SPACING 24.0

typedef struct
{
  const GwDiagram *diagram;
  cairo_t *cr;
  const GwDiagramLook *look;
  const GwPalette *palette;
  GwBounds clip;
  const GwPalette *faded; /* for what is switched off */
  GwDiagramLayer layer;
} Painter;

static const GwPalette *
get_palette (const GwDiagramLook *look)
{
  return gw_palette_get (look->dark);
}

static Painter
dim_if (const Painter *painter, gboolean off)
{
  Painter dimmed = *painter;

  if (off)
    dimmed.palette = painter->faded;
  return dimmed;
}

static GwBounds
get_clip (cairo_t *cr)
{
  GwBounds clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return clip;
}

static void
set_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

static void
fill (cairo_t *cr, guint32 colour, double alpha)
{
  set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, guint32 colour, double alpha, double width)
{
  set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
trace_circle (cairo_t *cr, GwPoint centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

static void
trace_line (cairo_t *cr, GwPoint from, GwPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

static void
trace_rounded (cairo_t *cr, GwBounds bounds, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, bounds.right - radius, bounds.top + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, bounds.right - radius, bounds.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, bounds.left + radius, bounds.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, bounds.left + radius, bounds.top + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
trace_shape (cairo_t *cr, const GwDiagramItem *item, double margin)
{
  GwBounds bounds = gw_bounds_grow (item->bounds, margin);
  double middle = gw_bounds_centre (bounds).y;
  double point = GW_DIAGRAM_POINT + margin / 2;

  if (item->kind->shape != GW_SHAPE_POINTED)
    {
      trace_rounded (cr, bounds, MAX (gw_diagram_item_get_radius (item) + margin, 1));
      return;
    }
  cairo_move_to (cr, bounds.left, middle);
  cairo_line_to (cr, bounds.left + point, bounds.top);
  cairo_line_to (cr, bounds.right - point, bounds.top);
  cairo_line_to (cr, bounds.right, middle);
  cairo_line_to (cr, bounds.right - point, bounds.bottom);
  cairo_line_to (cr, bounds.left + point, bounds.bottom);
  cairo_close_path (cr);
}

static void
paint_arrowhead (cairo_t *cr, GwPoint base, GwPoint tip, guint32 colour)
{
  GwPoint across = { tip.y - base.y, base.x - tip.x };
  GwPoint back = gw_point_between (base, tip, -0.12);

  trace_line (cr, tip, gw_point_along (back, across, 0.5));
  cairo_line_to (cr, base.x + (tip.x - base.x) * 0.08, base.y + (tip.y - base.y) * 0.08);
  cairo_line_to (cr, back.x - across.x * 0.5, back.y - across.y * 0.5);
  fill (cr, colour, 1);
}

static void
paint_text (
    const Painter *painter, PangoLayout *layout, GwPoint centre, guint32 colour, double alpha)
{
  PangoRectangle extents;

  if (painter->look->scale < MIN_TEXT_SCALE)
    return;
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  set_colour (painter->cr, colour, alpha);
  cairo_move_to (painter->cr, centre.x - extents.width / 2.0 - extents.x,
                 centre.y - extents.height / 2.0);
  pango_cairo_show_layout (painter->cr, layout);
  cairo_new_path (painter->cr);
}

/* An open node shows its mark only when it is attended to. */
static void
paint_fold_mark (const Painter *painter, const GwDiagramItem *item, guint32 border)
{
  GwBounds mark;
  GwPoint centre;

  if ((item->n_hidden == 0 && item->node != painter->look->hovered &&
       item->node != painter->look->selected) ||
      !gw_diagram_get_fold_mark (painter->diagram, item, &mark))
    return;

  centre = gw_bounds_centre (mark);
  trace_rounded (painter->cr, mark, gw_bounds_height (mark) / 2);
  set_colour (painter->cr, painter->palette->frames[0], 1);
  cairo_fill_preserve (painter->cr);
  stroke (painter->cr, border, 1, 1);
  if (item->fold_text != NULL)
    {
      paint_text (painter, item->fold_text, centre, painter->palette->detail, 1);
      return;
    }
  trace_line (painter->cr, (GwPoint){ centre.x - 3.5, centre.y },
              (GwPoint){ centre.x + 3.5, centre.y });
  stroke (painter->cr, painter->palette->detail, 1, 1.5);
}

static void
paint_lines (const Painter *painter, const GwDiagramItem *item)
{
  const GwPalette *palette = painter->palette;

  for (guint i = 0; i < item->lines->len; i++)
    {
      const GwDiagramLine *line = &g_array_index (item->lines, GwDiagramLine, i);
      GwBounds bounds = gw_diagram_item_get_line_bounds (item, line);
      gboolean selected = gw_diagram_look_selects (painter->look, line->edge);
      Painter dimmed = dim_if (painter, line->off);

      if (selected || (line->edge != NULL && gw_diagram_look_lights (painter->look, line->edge)))
        {
          trace_rounded (painter->cr,
                         (GwBounds){ bounds.left - 4, bounds.top, bounds.right + 4, bounds.bottom },
                         4);
          fill (painter->cr, selected ? palette->accent : palette->lit.border, 0.25);
        }
      paint_text (painter, line->layout, gw_bounds_centre (bounds),
                  i == 0 ? palette->text : dimmed.palette->detail,
                  i == 0 && !item->titled ? 0.5 : 1);
    }
}

static void
paint_initial_marker (const Painter *painter, const GwDiagramItem *item)
{
  GwBounds marker = gw_diagram_item_get_initial_marker (item);
  GwPoint dot = { marker.left + 5, marker.top + 5 };
  GwPoint tip = { marker.right, marker.bottom - 5 };
  GwPoint base = { tip.x - 8, tip.y };
  cairo_t *cr = painter->cr;

  cairo_move_to (cr, dot.x, dot.y);
  cairo_curve_to (cr, dot.x, base.y - 5, dot.x + 3, base.y, base.x, base.y);
  stroke (cr, painter->palette->detail, 1, 1.5);
  trace_circle (cr, dot, 4.5);
  fill (cr, painter->palette->detail, 1);
  paint_arrowhead (cr, base, tip, painter->palette->detail);
}

/* The part of a parent below its text, where its children are. */
static void
paint_inside (const Painter *painter, const GwDiagramItem *item, guint32 border)
{
  GwBounds bounds = item->bounds;
  double top = bounds.top + item->text_size.y;
  cairo_t *cr = painter->cr;
  guint depth = 0;

  for (const GwDiagramItem *above = item->parent; above->parent != NULL; above = above->parent)
    depth++;

  cairo_save (cr);
  cairo_rectangle (cr, bounds.left, top, gw_bounds_width (bounds), bounds.bottom - top);
  cairo_clip (cr);
  trace_shape (cr, item, 0);
  fill (cr, painter->palette->frames[depth % 2], 1);
  cairo_restore (cr);

  trace_line (cr, (GwPoint){ bounds.left + 1, top + 0.5 },
              (GwPoint){ bounds.right - 1, top + 0.5 });
  stroke (cr, border, 0.45, 1);
}

static GwTint
get_tint (const Painter *painter, const GwDiagramItem *item)
{
  if (gw_diagram_look_lights_item (painter->look, item))
    return painter->palette->lit;
  if (gw_diagram_item_is_note (item))
    return painter->palette->note;
  return painter->palette->shapes[MIN (item->kind->shape, GW_SHAPE_DOT)];
}

static void
paint_symbol (const Painter *painter, const GwDiagramItem *item, guint32 colour)
{
  GwPoint centre = { item->bounds.left + 8 + GW_DIAGRAM_RING / 2,
                     item->bounds.top + MIN (item->text_size.y / 2, 28) };

  trace_circle (painter->cr, centre, GW_DIAGRAM_RING / 2);
  set_colour (painter->cr, painter->palette->paper, 1);
  cairo_fill_preserve (painter->cr);
  stroke (painter->cr, colour, 1, 1.5);
  paint_text (painter, item->symbol, centre, painter->palette->text, 1);
}

/* On whole pixels, `inset` of them within the bounds, which is far quicker to fill. */
static void
fill_block (const Painter *painter, GwBounds bounds, int inset, guint32 colour)
{
  double scale = painter->look->scale;
  GwPoint corner = { bounds.left, bounds.top };
  double width = gw_diagram_round_pixel (gw_bounds_width (bounds) * scale) - 2 * inset;
  double height = gw_diagram_round_pixel (gw_bounds_height (bounds) * scale) - 2 * inset;

  if (inset > 0 && MIN (width, height) <= 0)
    return;
  cairo_user_to_device (painter->cr, &corner.x, &corner.y);
  corner = (GwPoint){ gw_diagram_round_pixel (corner.x) + inset,
                      gw_diagram_round_pixel (corner.y) + inset };
  cairo_device_to_user (painter->cr, &corner.x, &corner.y);
  cairo_rectangle (painter->cr, corner.x, corner.y, MAX (width, 1) / scale,
                   MAX (height, 1) / scale);
  fill (painter->cr, colour, 1);
}

static void
paint_item_roughly (const Painter *painter, const GwDiagramItem *item)
{
  GwTint tint = get_tint (painter, item);
  gboolean selected = gw_diagram_look_selects (painter->look, item->node);
  GwBounds inside = item->bounds;

  inside.top += item->text_size.y;
  fill_block (painter, item->bounds, selected ? -1 : 0,
              selected ? painter->palette->accent : tint.border);
  fill_block (painter, item->bounds, 1, tint.fill);
  if (gw_diagram_item_is_frame (painter->diagram, item))
    fill_block (painter, inside, 1, painter->palette->frames[0]);
}

static void
paint_item (const Painter *painter, const GwDiagramItem *item)
{
  static const double dashes[] = { 5, 5 };
  const GwDiagramLook *look = painter->look;
  const GwPalette *palette = painter->palette;
  gboolean lit = gw_diagram_look_lights_item (painter->look, item);
  gboolean picked = gw_diagram_look_selects (painter->look, item->node);
  GwShape shape = item->kind->shape;
  GwTint tint = get_tint (painter, item);
  cairo_t *cr = painter->cr;

  if (picked || lit)
    {
      trace_shape (cr, item, 2);
      stroke (cr, picked ? palette->accent : tint.border, 0.25, 5);
    }
  else if (look->scale >= MIN_FINE_SCALE)
    {
      cairo_translate (cr, 0, 1.5);
      trace_shape (cr, item, 0);
      stroke (cr, 0, look->dark ? 0.25 : 0.06, 2.5);
      cairo_translate (cr, 0, -1.5);
    }

  if (gw_diagram_item_is_dot (item))
    {
      trace_shape (cr, item, 0);
      fill (cr, picked || item->node == look->hovered ? palette->accent : palette->detail, 1);
      return;
    }

  trace_shape (cr, item, 0);
  fill (cr, tint.fill, 1);
  if (gw_diagram_item_is_frame (painter->diagram, item))
    paint_inside (painter, item, tint.border);
  if (shape == GW_SHAPE_DOUBLE)
    {
      trace_shape (cr, item, -4.5);
      stroke (cr, tint.border, 1, 1);
    }

  if (shape == GW_SHAPE_DASHED &&
      gw_bounds_enclose (gw_bounds_grow (painter->clip, 1e4), item->bounds))
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  trace_shape (cr, item, -0.5);
  stroke (cr, picked || (item->node == look->hovered && !lit) ? palette->accent : tint.border, 1,
          picked || lit ? 2 : 1.25);

  paint_lines (painter, item);
  if (item->symbol != NULL)
    paint_symbol (painter, item, tint.border);
  paint_fold_mark (painter, item, tint.border);
  if (item->initial)
    paint_initial_marker (painter, item);
}

static void
paint_items (const Painter *painter)
{
  for (guint i = 1; i < painter->diagram->items->len; i++)
    {
      const GwDiagramItem *item = painter->diagram->items->pdata[i];
      Painter dimmed = dim_if (painter, item->off);

      if (gw_diagram_look_get_layer (painter->look, item, item) != painter->layer ||
          !gw_bounds_overlap (gw_diagram_item_get_reach (painter->diagram, item), painter->clip))
        continue;
      if (painter->look->scale < MIN_TEXT_SCALE)
        paint_item_roughly (&dimmed, item);
      else
        paint_item (&dimmed, item);
    }
}

static void
paint_target (const Painter *painter)
{
  const GwDiagramItem *item = gw_diagram_find_item (painter->diagram, painter->look->target);

  if (item == NULL || item == painter->diagram->root)
    return;
  trace_shape (painter->cr, item, 3.5);
  stroke (painter->cr, painter->palette->accent, 0.25, 7);
  trace_shape (painter->cr, item, -0.5);
  stroke (painter->cr, painter->palette->accent, 1, MAX (2, 1.5 / painter->look->scale));
}

static guint32
get_arrow_colour (const Painter *painter, const GwDiagramArrow *arrow)
{
  const GwDiagramLook *look = painter->look;

  if (!gw_diagram_is_tree (painter->diagram) &&
      (gw_diagram_look_selects (painter->look, arrow->node) || arrow->node == look->hovered))
    return painter->palette->accent;
  return gw_diagram_look_lights (painter->look, arrow->node) ? painter->palette->lit.border
                                                             : painter->palette->line;
}

static void
paint_curve (const Painter *painter, const GwDiagramArrow *arrow, guint32 colour)
{
  static const double dots[] = { 1, 3 };
  const GwPoint *controls = arrow->curve.controls;
  cairo_t *cr = painter->cr;

  cairo_move_to (cr, controls[0].x, controls[0].y);
  for (guint i = 1; i < arrow->curve.n_controls; i += 3)
    cairo_curve_to (cr, controls[i].x, controls[i].y, controls[i + 1].x, controls[i + 1].y,
                    controls[i + 2].x, controls[i + 2].y);
  stroke (cr, colour, 1,
          colour == painter->palette->line ? 1.5 : MAX (2.5, 1.5 / painter->look->scale));
  paint_arrowhead (cr, controls[arrow->curve.n_controls - 1], arrow->tip, colour);

  /* A label that found no room by its arrow points to it. */
  if (gw_diagram_label_is_astray (arrow))
    {
      GwPoint middle = gw_curve_get_point (&arrow->curve, 0.5, NULL);

      cairo_set_dash (cr, dots, G_N_ELEMENTS (dots), 0);
      trace_line (cr, middle, gw_bounds_nearest (arrow->label_bounds, middle));
      stroke (cr, colour, 1, 1);
    }
}

static void
paint_label (const Painter *painter, const GwDiagramArrow *arrow, guint32 colour)
{
  const GwPalette *palette = painter->palette;
  gboolean plain = colour == palette->line;
  cairo_t *cr = painter->cr;

  if (plain && painter->look->scale < MIN_FINE_SCALE)
    fill_block (painter, arrow->label_bounds, 0, palette->paper);
  else
    {
      trace_rounded (cr, gw_bounds_grow (arrow->label_bounds, -0.5), 6);
      set_colour (cr, colour == palette->lit.border ? palette->lit.fill : palette->paper, 1);
      cairo_fill_preserve (cr);
      stroke (cr, colour, plain ? 0.3 : 1, 1);
    }
  paint_text (painter, arrow->label, gw_bounds_centre (arrow->label_bounds),
              plain ? palette->detail : palette->text, 1);
}

/* All in one stroke, with no heads. */
static void
paint_curves_roughly (const Painter *painter, const GPtrArray *arrows)
{
  cairo_t *cr = painter->cr;
  double pixel = 1 / painter->look->scale;
  double width = MAX (1.5, 0.6 * pixel);

  if (painter->layer == GW_DIAGRAM_STRETCHED && arrows->len > MAX_FINE_STRETCHED)
    {
      set_colour (cr, painter->palette->line, 1);
      gw_diagram_paint_threads (cr, arrows, width / pixel, MAX (painter->look->density, 1));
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
  stroke (cr, painter->palette->line, 1, width);
  cairo_restore (cr);
}

static void
paint_arrows (const Painter *painter)
{
  g_autoptr (GPtrArray) arrows = g_ptr_array_new ();
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();
  gboolean rough;

  for (guint i = 0; i < painter->diagram->arrows->len; i++)
    {
      GwDiagramArrow *arrow = painter->diagram->arrows->pdata[i];

      if (gw_diagram_look_get_layer (painter->look, arrow->from, arrow->to) == painter->layer &&
          gw_diagram_arrow_reaches (arrow, painter->clip))
        g_ptr_array_add (
            get_arrow_colour (painter, arrow) == painter->palette->line ? arrows : picked, arrow);
    }

  rough = painter->look->scale < MIN_TEXT_SCALE ||
          (painter->layer == GW_DIAGRAM_STRETCHED && arrows->len > MAX_FINE_STRETCHED);
  if (rough)
    {
      paint_curves_roughly (painter, arrows);
      g_ptr_array_set_size (arrows, 0);
    }

  /* Those that are picked out go over the plain ones, whose lines they may share. */
  g_ptr_array_extend (arrows, picked, NULL, NULL);
  for (guint i = 0; i < arrows->len; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      Painter dimmed = dim_if (painter, arrow->off);

      paint_curve (&dimmed, arrow, get_arrow_colour (&dimmed, arrow));
    }
  for (guint i = 0; i < arrows->len && !rough; i++)
    {
      const GwDiagramArrow *arrow = arrows->pdata[i];
      Painter dimmed = dim_if (painter, arrow->off);

      if (arrow->label != NULL && gw_bounds_overlap (arrow->label_bounds, painter->clip))
        paint_label (&dimmed, arrow, get_arrow_colour (&dimmed, arrow));
    }
}

static void
paint_badge (gpointer node, gpointer severity, gpointer user_data)
{
  const Painter *painter = user_data;
  const GwPalette *palette = painter->palette;
  cairo_t *cr = painter->cr;
  GwPoint at;

  if (!gw_diagram_locate_badge (painter->diagram, node, &at) ||
      !gw_bounds_hold (gw_bounds_grow (painter->clip, GW_DIAGRAM_BADGE_RADIUS + 2), at) ||
      gw_diagram_get_badge_layer (painter->diagram, painter->look, node) != painter->layer)
    return;

  trace_circle (cr, at, GW_DIAGRAM_BADGE_RADIUS + 1.5);
  fill (cr, palette->paper, 1);
  trace_circle (cr, at, GW_DIAGRAM_BADGE_RADIUS);
  fill (cr, GPOINTER_TO_INT (severity) == GW_SEVERITY_ERROR ? palette->error : palette->warning, 1);
  trace_line (cr, (GwPoint){ at.x, at.y - 4 }, (GwPoint){ at.x, at.y + 0.5 });
  trace_line (cr, (GwPoint){ at.x, at.y + 4 }, (GwPoint){ at.x, at.y + 4.1 });
  stroke (cr, palette->paper, 1, 2);
}

void
gw_diagram_paint_layer (const GwDiagram *diagram,
                        cairo_t *cr,
                        const GwDiagramLook *look,
                        GwDiagramLayer layer)
{
  GwPalette faded = gw_palette_fade (get_palette (look));
  Painter painter = { diagram,
                      cr,
                      look,
                      get_palette (look),
                      gw_bounds_grow (get_clip (cr), GW_DIAGRAM_BLEED / look->scale),
                      &faded,
                      layer };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (look->scale < MIN_FINE_SCALE)
    cairo_set_tolerance (cr, 0.3);

  paint_items (&painter);
  if (layer == GW_DIAGRAM_STRETCHED)
    paint_target (&painter);
  paint_arrows (&painter);
  if (look->problems != NULL)
    g_hash_table_foreach (look->problems, paint_badge, &painter);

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

  set_colour (cr, get_palette (look)->paper, 1);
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
  fill (cr, get_palette (look)->dots, 0.7);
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
  trace_shape (cr, &item, 0);
  fill (cr, tint.fill, 1);
  trace_shape (cr, &item, 0);
  if (kind->shape == GW_SHAPE_DOUBLE)
    trace_shape (cr, &item, -8);
  if (kind->shape == GW_SHAPE_DASHED)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke (cr, tint.border, 1, 4);
  cairo_restore (cr);
}

void
gw_diagram_paint_handle (cairo_t *cr, const GwDiagramLook *look, GwPoint at, gboolean adds)
{
  const GwPalette *palette = get_palette (look);
  double unit = 1 / look->scale;
  double radius = (adds ? GW_DIAGRAM_HANDLE_RADIUS : 5) * unit;

  trace_circle (cr, at, radius + 1.5 * unit);
  fill (cr, palette->paper, 1);
  trace_circle (cr, at, radius);
  fill (cr, palette->accent, 1);
  if (!adds)
    return;

  trace_line (cr, (GwPoint){ at.x - radius / 2, at.y }, (GwPoint){ at.x + radius / 2, at.y });
  trace_line (cr, (GwPoint){ at.x, at.y - radius / 2 }, (GwPoint){ at.x, at.y + radius / 2 });
  stroke (cr, palette->paper, 1, 2 * unit);
}

void
gw_diagram_paint_sketch (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to)
{
  static const double dashes[] = { 6, 4 };
  double length = MAX (gw_point_gap (from, to), 1);
  GwPoint base = gw_point_between (to, from, (GW_DIAGRAM_ARROWHEAD + 2) / length);

  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  trace_line (cr, from, base);
  stroke (cr, get_palette (look)->accent, 1, 2);
  paint_arrowhead (cr, base, to, get_palette (look)->accent);
}

void
gw_diagram_paint_slot (cairo_t *cr, const GwDiagramLook *look, GwBounds slot)
{
  trace_rounded (cr, gw_bounds_grow (slot, 2), 2);
  fill (cr, get_palette (look)->accent, 1);
}

void
gw_diagram_paint_band (cairo_t *cr, const GwDiagramLook *look, GwBounds band)
{
  cairo_rectangle (cr, band.left, band.top, gw_bounds_width (band), gw_bounds_height (band));
  set_colour (cr, get_palette (look)->accent, 0.12);
  cairo_fill_preserve (cr);
  stroke (cr, get_palette (look)->accent, 1, 1 / look->scale);
}

void
gw_diagram_paint_guide (cairo_t *cr, const GwDiagramLook *look, GwPoint from, GwPoint to)
{
  trace_line (cr, from, to);
  stroke (cr, get_palette (look)->guide, 1, 1 / look->scale);
}
