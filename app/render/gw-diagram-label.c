/* Finds a place for an arrow's label: on the curve, beside it, or as near as there is room. */

#include "render/gw-diagram-private.h"

#define CLEARANCE 3.0
#define COVERS_TEXT 10000.0
#define COVERS_CURVE 120.0
#define OFF_THE_CURVE 12.0
#define STEP_AWAY 12.0
#define MAX_STEPS_AWAY 18

static gboolean
holds_an_end (const GwDiagramItem *item, const GwDiagramArrow *arrow)
{
  return (item != arrow->from && gw_diagram_item_is_within (arrow->from, item)) ||
         (item != arrow->to && gw_diagram_item_is_within (arrow->to, item));
}

/* What it costs to put the label there. Counting stops at `limit`. */
static double
weigh (const GwDiagramArrow *arrow, GwBounds bounds, const GArray *marks, double limit)
{
  GwBounds room = gw_bounds_grow (bounds, CLEARANCE);
  double cost = 0;

  for (guint i = 0; i < marks->len && cost < limit; i++)
    {
      const GwMark *mark = &g_array_index (marks, GwMark, i);
      GwBounds inside = mark->bounds;

      if (!gw_bounds_overlap (mark->bounds, room))
        continue;

      if (mark->kind == GW_MARK_CURVE)
        {
          if (gw_curve_meets_bounds (&mark->arrow->curve, room) ||
              gw_bounds_hold (gw_bounds_grow (room, 4), mark->arrow->tip))
            cost += COVERS_CURVE;
        }
      else if (mark->kind == GW_MARK_ITEM && holds_an_end (mark->item, arrow))
        {
          inside.top += mark->item->text_size.y;
          if (!gw_bounds_enclose (inside, room))
            cost += COVERS_TEXT;
        }
      else
        cost += COVERS_TEXT;
    }
  return cost;
}

/* `side` is 0 for on the curve, or else -1 or 1; `away` is the distance from it. */
static GwBounds
get_place (const GwDiagramArrow *arrow, const GwCurve *curve, double share, int side, double away)
{
  double width = gw_bounds_width (arrow->label_bounds);
  double height = gw_bounds_height (arrow->label_bounds);
  GwPoint direction;
  GwPoint point = gw_curve_get_point (curve, share, &direction);
  GwPoint normal = { direction.y, -direction.x };
  double reach = (fabs (normal.x) * width + fabs (normal.y) * height) / 2 + CLEARANCE + away;

  point = gw_point_along (point, normal, side * reach);
  point = (GwPoint){ round (point.x - width / 2), round (point.y - height / 2) };
  return (GwBounds){ point.x, point.y, point.x + width, point.y + height };
}

/* A label must leave both ends of its own arrow in sight. */
static gboolean
hides_an_end (const GwCurve *curve, GwBounds bounds)
{
  return gw_bounds_hold (gw_bounds_grow (bounds, 8), curve->points[0]) ||
         gw_bounds_hold (gw_bounds_grow (bounds, 4), curve->points[curve->n_points - 1]);
}

gboolean
gw_diagram_label_fits (const GwDiagramArrow *arrow, const GwCurve *curve, const GArray *marks)
{
  for (int side = -1; side <= 1; side++)
    {
      GwBounds bounds = get_place (arrow, curve, 0.5, side, 0);

      if ((side != 0 || !hides_an_end (curve, bounds)) && weigh (arrow, bounds, marks, 1) == 0)
        return TRUE;
    }
  return FALSE;
}

void
gw_diagram_place_label (GwDiagramArrow *arrow, const GArray *marks, GwBounds area, gint64 *effort)
{
  static const double shares[] = { 0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88 };
  /* A loop is too small to carry its label, and a pair's labels go on the outside. */
  double on_curve = arrow->from == arrow->to ? 60 : 0;
  GwBounds best = get_place (arrow, &arrow->curve, 0.5, 0, 0);
  double least = INFINITY;

  for (int step = 0; step <= MAX_STEPS_AWAY && 3 * step * STEP_AWAY < least; step++)
    for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
      for (int way = step > 0; way < 3; way++)
        {
          int side = way == 2 ? -1 : way;
          double cost = 3 * step * STEP_AWAY + 60 * fabs (shares[i] - 0.5) +
                        (side != 0 ? OFF_THE_CURVE : on_curve);
          GwBounds bounds;

          if (cost >= least || *effort <= 0)
            continue;
          *effort -= 10 + marks->len;
          bounds = get_place (arrow, &arrow->curve, shares[i], side, step * STEP_AWAY);
          if (!gw_bounds_enclose (area, bounds))
            continue;
          if (side == 0 ? hides_an_end (&arrow->curve, bounds)
                        : gw_curve_meets_bounds (&arrow->curve, bounds))
            cost += side == 0 ? 3 * COVERS_CURVE : COVERS_CURVE / 2;
          cost += weigh (arrow, bounds, marks, least - cost);
          if (cost < least)
            {
              least = cost;
              best = bounds;
            }
        }
  arrow->label_bounds = best;
}
