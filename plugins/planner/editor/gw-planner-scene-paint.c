#include "gw-planner-scene.h"

#include "render/diagram/gw-diagram-brush.h"

#define RADIUS 7.0
#define REACH 30.0 /* no mark stands further than this from its state or its curve */

typedef struct
{
  GwBrush brush;
  const GwPlannerAtlas *atlas;
  const GwPlannerSpot *hovered;
} Painter;

/* Later ones go over earlier ones, whose rail they may share. */
typedef enum
{
  PLAIN,
  WALKED,
  LIT,
  POINTED_AT,
  N_STRESSES,
} Stress;

static Stress
get_stress (const Painter *painter, const GwPlannerLink *link)
{
  if (link == NULL)
    return PLAIN;
  if (link->from == painter->atlas->current && link->to == painter->hovered)
    return link->lit ? LIT : POINTED_AT;
  return link->lit ? LIT : link->walked ? WALKED : PLAIN;
}

static guint32
get_colour (const GwPalette *palette, Stress stress)
{
  return stress == PLAIN ? palette->line : stress == LIT ? palette->lit.border : palette->accent;
}

static void
paint_tag (const GwBrush *brush, const GwPlannerTag *tag, GwTint tint, guint32 ink)
{
  if (tag->text == NULL || !gw_bounds_overlap (tag->bounds, brush->clip))
    return;
  gw_trace_rounded (brush->cr, tag->bounds, 6);
  gw_set_colour (brush->cr, tint.fill, 1);
  cairo_fill_preserve (brush->cr);
  gw_stroke (brush->cr, tint.border, 1, 1);
  gw_brush_paint_text (brush, tag->text, gw_bounds_centre (tag->bounds), ink, 1);
}

static void
paint_curve (const Painter *painter, const GwPlannerArrow *arrow, Stress stress)
{
  static const double dashes[] = { 5, 3 };
  const GwPoint *controls = arrow->curve.controls;
  cairo_t *cr = painter->brush.cr;

  cairo_move_to (cr, controls[0].x, controls[0].y);
  for (guint i = 1; i < arrow->curve.n_controls; i += 3)
    cairo_curve_to (cr, controls[i].x, controls[i].y, controls[i + 1].x, controls[i + 1].y,
                    controls[i + 2].x, controls[i + 2].y);
  if (arrow->tangled && stress == PLAIN)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  gw_stroke (cr, get_colour (painter->brush.palette, stress), 1,
             stress == PLAIN ? 1.25
             : stress == LIT ? 4
                             : 2.25);
}

static void
paint_way (const Painter *painter, const GwPlannerWay *way)
{
  const GwPalette *palette = painter->brush.palette;
  Stress stress = get_stress (painter, way->link);
  GwTint tint = stress == LIT ? palette->lit : (GwTint){ palette->paper, palette->paper };

  if (way->link == NULL)
    return;
  if (way->link->from == painter->atlas->current)
    tint.border = palette->accent;
  if (gw_bounds_hold (gw_bounds_grow (painter->brush.clip, REACH), way->tip))
    gw_paint_arrowhead (painter->brush.cr, way->base, way->tip, get_colour (palette, stress));
  paint_tag (&painter->brush, &way->label, tint, stress == PLAIN ? palette->detail : palette->text);
}

static void
paint_start_mark (const GwBrush *brush, GwBounds body)
{
  GwPoint tip = { body.left, gw_bounds_centre (body).y };
  GwPoint dot = { tip.x - 19, tip.y };
  GwPoint base = { tip.x - GW_PLANNER_HEAD, tip.y };

  gw_trace_circle (brush->cr, dot, 3.5);
  gw_fill (brush->cr, brush->palette->detail, 1);
  gw_trace_line (brush->cr, dot, base);
  gw_stroke (brush->cr, brush->palette->detail, 1, 1.25);
  gw_paint_arrowhead (brush->cr, base, tip, brush->palette->detail);
}

static void
paint_box (const Painter *painter, const GwPlannerBox *box)
{
  const GwPalette *palette = painter->brush.palette;
  const GwPlannerSpot *spot = box->spot;
  gboolean is_live = spot == painter->atlas->live;
  GwTint tint = spot->lit ? palette->lit : palette->shapes[GW_SHAPE_ROUNDED];
  GwBounds body = box->body.bounds;
  cairo_t *cr = painter->brush.cr;

  if (spot == painter->atlas->current || spot == painter->hovered)
    {
      gw_trace_rounded (cr, gw_bounds_grow (body, 2.5), RADIUS + 2.5);
      gw_stroke (cr, palette->accent, spot == painter->atlas->current ? 1 : 0.45, 2.5);
    }
  gw_trace_rounded (cr, body, RADIUS);
  gw_set_colour (cr, is_live ? palette->lit.border : tint.fill, 1);
  cairo_fill_preserve (cr);
  gw_stroke (cr, spot->is_goal && !spot->lit ? palette->detail : tint.border, 1,
             spot->lit ? 2.5 : 1.25);
  if (spot->is_goal)
    {
      gw_trace_rounded (cr, gw_bounds_grow (body, -2.5), RADIUS - 2.5);
      gw_stroke (cr, is_live ? palette->paper : spot->lit ? tint.border : palette->detail, 1, 1);
    }
  gw_brush_paint_text (&painter->brush, box->body.text, gw_bounds_centre (body),
                       is_live ? palette->paper : palette->text, 1);
  if (spot->in == NULL)
    paint_start_mark (&painter->brush, body);
  paint_tag (&painter->brush, &box->fold, palette->shapes[GW_SHAPE_PILL], palette->text);
  paint_tag (&painter->brush, &box->undrawn, (GwTint){ palette->paper, palette->dots },
             palette->detail);
}

void
gw_planner_scene_paint (const GwPlannerScene *scene,
                        const GwPlannerAtlas *atlas,
                        cairo_t *cr,
                        const GwDiagramLook *look,
                        const GwPlannerSpot *hovered)
{
  Painter painter = {
    { .cr = cr, .look = look, .palette = gw_palette_get (look->dark, look->high_contrast) },
    atlas,
    hovered
  };
  GwBounds *clip = &painter.brush.clip;

  cairo_clip_extents (cr, &clip->left, &clip->top, &clip->right, &clip->bottom);
  gw_diagram_paint_background (cr, look, FALSE);
  for (Stress stress = PLAIN; stress < N_STRESSES; stress++)
    for (guint i = 0; i < scene->arrows->len; i++)
      {
        const GwPlannerArrow *arrow = &g_array_index (scene->arrows, GwPlannerArrow, i);

        if (stress == MAX (get_stress (&painter, arrow->ways[0].link),
                           get_stress (&painter, arrow->ways[1].link)) &&
            gw_bounds_overlap (gw_bounds_grow (arrow->curve.bounds, REACH), *clip))
          paint_curve (&painter, arrow, stress);
      }
  for (guint i = 0; i < scene->boxes->len; i++)
    {
      const GwPlannerBox *box = &g_array_index (scene->boxes, GwPlannerBox, i);

      if (gw_bounds_overlap (gw_bounds_grow (box->body.bounds, REACH), *clip))
        paint_box (&painter, box);
    }
  for (guint i = 0; i < scene->arrows->len; i++)
    for (guint j = 2; j-- > 0;)
      paint_way (&painter, &g_array_index (scene->arrows, GwPlannerArrow, i).ways[j]);
}
