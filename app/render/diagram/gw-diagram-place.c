#include "render/diagram/gw-diagram-edit-private.h"

#define SPOT_ROOM 76.0
#define TREE_SPOT_ROOM 16.0
#define SPOT_STEP 24.0
#define SPOT_RINGS 24
#define DROP_REACH 120.0
#define GUIDE_OVERHANG 12.0

GwBounds
gw_diagram_measure_items (const GPtrArray *items)
{
  GwBounds bounds = GW_BOUNDS_NONE;

  for (guint i = 0; i < items->len; i++)
    bounds = gw_bounds_join (bounds, ((const GwDiagramItem *) items->pdata[i])->bounds);
  return bounds;
}

GwPoint
gw_diagram_find_free_spot (const GwDiagram *diagram,
                           const GwDiagramItem *parent,
                           GwPoint wanted,
                           GwPoint size,
                           const GwBounds *area)
{
  gboolean tree = gw_diagram_is_tree (diagram);
  gboolean inside = parent != diagram->root && !tree;
  GwBounds taken = inside ? parent->bounds : diagram->bounds;
  GwBounds frame = { taken.left, taken.top + parent->text_size.y, taken.right, taken.bottom };
  double room = tree ? TREE_SPOT_ROOM : SPOT_ROOM;
  GwPoint best = { gw_bounds_centre (taken).x,
                   taken.bottom + room + size.y / 2 - (inside ? GW_DIAGRAM_PADDING : 0) };
  double step = MAX (SPOT_STEP, MAX (size.x, size.y) / (SPOT_RINGS / 2.0));
  double least = INFINITY;

  if (inside)
    {
      area = &frame;
      wanted = gw_bounds_nearest (frame, wanted);
    }

  for (int row = -SPOT_RINGS; row <= SPOT_RINGS; row++)
    for (int column = -SPOT_RINGS; column <= SPOT_RINGS; column++)
      {
        GwPoint centre = { wanted.x + column * step, wanted.y + row * step };
        GwBounds bounds = gw_bounds_round (centre, size.x, size.y);
        /* Diagrams are read downwards and to the right. */
        double cost = (column < 0 ? -1.2 : 1) * column + (row < 0 ? -3.0 : 0.7) * row;

        if (cost < least &&
            (area == NULL || gw_bounds_enclose (*area, gw_bounds_grow (bounds, 16))) &&
            gw_diagram_is_free (diagram, gw_bounds_grow (bounds, room),
                                inside ? parent : diagram->root))
          {
            least = cost;
            best = centre;
          }
      }
  return best;
}

/* The node that stays still and is nearest to `point`, the innermost of equals; or NULL. */
static const GwDiagramItem *
find_nearest (const GwDiagram *diagram, GwPoint point, double reach)
{
  const GwDiagramItem *nearest = NULL;

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];
      double gap = gw_point_distance (point, gw_bounds_nearest (item->bounds, point));

      if (gap <= reach && !item->dragged && !gw_diagram_item_is_note (item))
        {
          reach = gap;
          nearest = item;
        }
    }
  return nearest;
}

static GwDiagramDrop
find_drop_beside (const GwDiagram *diagram,
                  const GwDiagramItem *held,
                  const GwDiagramItem *other,
                  GwPoint point)
{
  gboolean listed = gw_diagram_item_lists_children (other->parent);
  GwPoint centre = gw_bounds_centre (other->bounds);
  gboolean after = listed ? point.y > centre.y : point.x > centre.x;
  GwDiagramDrop drop = { TRUE, other->parent, .between = TRUE, .slot = other->bounds };

  /* Onto a sibling is past it. */
  if (other->parent == held->parent && gw_bounds_hold (other->bounds, point))
    after = other->index > held->index;

  drop.before = after ? gw_diagram_get_next_sibling (diagram, other) : other;
  if (listed)
    drop.slot.top = drop.slot.bottom = after ? other->bounds.bottom + 5 : other->bounds.top - 5;
  else
    drop.slot.left = drop.slot.right = after ? other->bounds.right + 8 : other->bounds.left - 8;
  return drop;
}

static GwDiagramDrop
find_drop_in_tree (const GwDiagram *diagram,
                   const GPtrArray *items,
                   const GwDiagramItem *held,
                   GwPoint point)
{
  const GwDiagramItem *other = find_nearest (diagram, point, DROP_REACH);

  if (gw_diagram_item_is_note (held))
    return (GwDiagramDrop){ TRUE };
  if (other == NULL || other == held->parent)
    return (GwDiagramDrop){ FALSE };
  if (gw_bounds_hold (other->bounds, point) && gw_diagram_can_add_all (other, items))
    return (GwDiagramDrop){ TRUE, other };
  if (gw_diagram_can_add_all (other->parent, items))
    return find_drop_beside (diagram, held, other, point);
  return (GwDiagramDrop){ FALSE, .refuser = gw_bounds_hold (other->bounds, point) ? other
                                                                                  : other->parent };
}

GwDiagramDrop
gw_diagram_find_drop (const GwDiagram *diagram,
                      const GPtrArray *items,
                      const GwDiagramItem *held,
                      GwPoint point)
{
  const GwDiagramItem *other;

  if (gw_diagram_is_tree (diagram))
    return find_drop_in_tree (diagram, items, held, point);

  other = find_nearest (diagram, point, 0);
  if (other == NULL)
    other = diagram->root;
  /* A note that brushes a plain node does not make a parent of it. */
  else if (gw_diagram_item_is_note (held) && other->children->len == 0)
    other = other->parent;

  while (other != NULL && other != held->parent && !gw_diagram_can_add_all (other, items))
    other = other->parent;
  return (GwDiagramDrop){ other != NULL, other != held->parent ? other : NULL };
}

static GwBounds
transpose (GwBounds bounds, gboolean wanted)
{
  return wanted ? (GwBounds){ bounds.top, bounds.left, bounds.bottom, bounds.right } : bounds;
}

typedef struct
{
  double cost;
  double by;
  GwBounds guide;
} Match;

/* Along x. Middles win over sides, since they make arrows straight; then near items over far. */
static void
match (Match *best, GwBounds moving, GwBounds other, double reach)
{
  static const double shares[] = { 0.5, 0, 1 };
  GwBounds both = gw_bounds_grow (gw_bounds_join (moving, other), GUIDE_OVERHANG);

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++)
    {
      double x = other.left + shares[i] * gw_bounds_width (other);
      double by = x - moving.left - shares[i] * gw_bounds_width (moving);
      double cost = fabs (by) + (i > 0 ? reach : 0) + gw_bounds_height (both) / 1e4;

      if (fabs (by) < reach && cost < best->cost)
        *best = (Match){ cost, by, { x, both.top, x, both.bottom } };
    }
}

GwDiagramSnap
gw_diagram_snap (const GwDiagram *diagram,
                 const GwDiagramItem *held,
                 GwBounds moving,
                 double reach,
                 GwBounds area)
{
  Match best[] = { { INFINITY }, { INFINITY } };
  GwDiagramSnap snap = { 0 };

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item->dragged || gw_diagram_item_is_within (held, item) ||
          !gw_bounds_overlap (item->bounds, area))
        continue;
      for (int axis = 0; axis < 2; axis++)
        match (&best[axis], transpose (moving, axis), transpose (item->bounds, axis), reach);
    }

  snap.by = (GwPoint){ best[0].by, best[1].by };
  for (int axis = 0; axis < 2; axis++)
    if (isfinite (best[axis].cost))
      snap.guides[snap.n_guides++] = transpose (best[axis].guide, axis);
  return snap;
}
