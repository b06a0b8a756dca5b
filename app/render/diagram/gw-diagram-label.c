/* Finds a place for an arrow's label: on the curve, beside it, or as near as there is room. */

#include "render/diagram/gw-diagram-private.h"

#define CLEARANCE 3.0
#define COVERS_TEXT 10000.0
#define COVERS_CURVE 520.0
#define OFF_THE_CURVE 12.0
#define BY_ANOTHER_CURVE 16.0 /* to which it might seem to belong */
#define ELBOW_ROOM 14.0
#define STEP_AWAY 12.0
#define MAX_STEPS_AWAY 18
#define N_CENTRAL_SHARES 5

static const double shares[] = { 0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88 };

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
  GwBounds near = gw_bounds_grow (bounds, ELBOW_ROOM);
  double cost = 0;

  for (guint i = 0; i < marks->len && cost < limit; i++)
    {
      const GwMark *mark = &g_array_index (marks, GwMark, i);
      GwBounds inside = mark->bounds;

      if (!gw_bounds_overlap (mark->bounds, mark->kind == GW_MARK_CURVE ? near : room))
        continue;

      if (mark->kind == GW_MARK_CURVE)
        {
          if (gw_curve_meets_bounds (&mark->arrow->curve, room) ||
              gw_bounds_hold (gw_bounds_grow (room, 4), mark->arrow->tip))
            cost += COVERS_CURVE;
          else if (gw_curve_meets_bounds (&mark->arrow->curve, near))
            cost += BY_ANOTHER_CURVE;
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

/* The middle of a loop's far side, and the way out from there. */
static GwPoint
get_crown (const GwDiagramArrow *loop, const GwCurve *curve, GwPoint *out)
{
  GwPoint centre = gw_bounds_centre (curve->bounds);
  GwPoint step = gw_point_subtract (centre, gw_bounds_nearest (loop->from->bounds, centre));

  *out = fabs (step.x) > fabs (step.y) ? (GwPoint){ copysign (1, step.x), 0 }
                                       : (GwPoint){ 0, copysign (1, step.y) };
  return gw_bounds_nearest (curve->bounds, gw_point_along (centre, *out, curve->length));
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
  double reach;

  if (arrow->from == arrow->to && side == 1 && share == shares[0])
    point = get_crown (arrow, curve, &normal);
  reach = (fabs (normal.x) * width + fabs (normal.y) * height) / 2 + CLEARANCE + away;
  point = gw_point_along (point, normal, side * reach);
  point = (GwPoint){ round (point.x - width / 2), round (point.y - height / 2) };
  return (GwBounds){ point.x, point.y, point.x + width, point.y + height };
}

/* A label must leave both ends of its own arrow in sight, and one beside it all of it. */
static gboolean
hides_its_arrow (const GwCurve *curve, GwBounds bounds, int side)
{
  if (side != 0)
    return gw_curve_meets_bounds (curve, bounds);
  return gw_bounds_hold (gw_bounds_grow (bounds, 8), curve->points[0]) ||
         gw_bounds_hold (gw_bounds_grow (bounds, 4), curve->points[curve->n_points - 1]);
}

gboolean
gw_diagram_label_fits (const GwDiagramArrow *arrow, const GwCurve *curve, const GArray *marks)
{
  for (guint i = 0; i < N_CENTRAL_SHARES; i++)
    for (int side = -1; side <= 1; side++)
      {
        GwBounds bounds = get_place (arrow, curve, shares[i], side, 0);

        if (!hides_its_arrow (curve, bounds, side) &&
            weigh (arrow, bounds, marks, COVERS_CURVE) < COVERS_CURVE)
          return TRUE;
      }
  return FALSE;
}

gboolean
gw_diagram_label_is_astray (const GwDiagramArrow *arrow)
{
  return arrow->label != NULL &&
         !gw_curve_meets_bounds (&arrow->curve, gw_bounds_grow (arrow->label_bounds, 10));
}

/* A loop is too small to carry its label, and the labels of a pair go on its outer sides, at
 * least until both of its curves are known. */
static double
weigh_side (const GwDiagramArrow *arrow, int side, gboolean last)
{
  GwPoint direction;
  double outward;

  if (arrow->from == arrow->to)
    return side == 0 ? 60 : 0;
  if (arrow->lane == 0)
    return side == 0 ? 0 : OFF_THE_CURVE;

  gw_curve_get_point (&arrow->curve, 0.5, &direction);
  outward = side * (direction.y - direction.x) * arrow->lane;
  if (side == 0)
    return last ? 0 : 1.5 * OFF_THE_CURVE;
  return outward > 0 ? OFF_THE_CURVE : 2 * OFF_THE_CURVE;
}

void
gw_diagram_place_label (
    GwDiagramArrow *arrow, const GArray *marks, GwBounds area, gboolean last, gint64 *effort)
{
  double side_costs[] = { weigh_side (arrow, 0, last), weigh_side (arrow, 1, last),
                          weigh_side (arrow, -1, last) };
  GwBounds best = get_place (arrow, &arrow->curve, 0.5, 0, 0);
  double least = INFINITY;

  for (int step = 0; step <= MAX_STEPS_AWAY && 3 * step * STEP_AWAY < least; step++)
    for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
      for (int way = step > 0; way < 3; way++)
        {
          int side = way == 2 ? -1 : way;
          double cost = 3 * step * STEP_AWAY + 60 * fabs (shares[i] - 0.5) + side_costs[way];
          GwBounds bounds;

          if (cost >= least || *effort <= 0)
            continue;
          *effort -= 10 + marks->len;
          bounds = get_place (arrow, &arrow->curve, shares[i], side, step * STEP_AWAY);
          if (!gw_bounds_enclose (area, bounds))
            continue;
          if (hides_its_arrow (&arrow->curve, bounds, side))
            cost += side == 0 ? COVERS_CURVE : COVERS_CURVE / 8;
          cost += weigh (arrow, bounds, marks, least - cost);
          if (cost < least)
            {
              least = cost;
              best = bounds;
            }
        }
  arrow->label_bounds = best;
}
