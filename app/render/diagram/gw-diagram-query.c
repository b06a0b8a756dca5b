/* What is where in a diagram. */

#include "document/gw-undo.h"
#include "plugin/gw-described.h"
#include "render/diagram/gw-diagram-private.h"

gboolean
gw_diagram_has_palette (const GwDiagram *diagram)
{
  return diagram->description->source != NULL;
}

gboolean
gw_diagram_is_tree (const GwDiagram *diagram)
{
  return diagram->description->layout == GW_LAYOUT_TREE;
}

gboolean
gw_diagram_item_is_within (const GwDiagramItem *item, const GwDiagramItem *ancestor)
{
  return item->index >= ancestor->index && item->index < ancestor->end;
}

gboolean
gw_diagram_item_is_note (const GwDiagramItem *item)
{
  return g_str_equal (item->kind->element, "gw:note");
}

gboolean
gw_diagram_item_get_position (const GwDiagramItem *item, GwPoint *position)
{
  *position = (GwPoint){ gw_node_get_number (item->node, "gw:x", NAN),
                         gw_node_get_number (item->node, "gw:y", NAN) };
  return fabs (position->x) <= GW_DIAGRAM_MAX_COORDINATE &&
         fabs (position->y) <= GW_DIAGRAM_MAX_COORDINATE;
}

gboolean
gw_diagram_item_is_frame (const GwDiagram *diagram, const GwDiagramItem *item)
{
  return item->children->len > 0 && !gw_diagram_is_tree (diagram);
}

const char *
gw_diagram_item_get_heading (const GwDiagramItem *item)
{
  return pango_layout_get_text (g_array_index (item->lines, GwDiagramLine, 0).layout);
}

GwBounds
gw_diagram_item_get_line_bounds (const GwDiagramItem *item, const GwDiagramLine *line)
{
  return gw_bounds_shift (line->bounds, (GwPoint){ item->bounds.left, item->bounds.top });
}

GwPoint
gw_diagram_item_get_origin (const GwDiagramItem *item)
{
  if (item->parent == NULL)
    return item->anchor;
  return (GwPoint){ item->anchor.x + GW_DIAGRAM_PADDING,
                    item->anchor.y + item->text_size.y + GW_DIAGRAM_PADDING };
}

double
gw_diagram_item_get_radius (const GwDiagramItem *item)
{
  switch (item->kind->shape)
    {
    case GW_SHAPE_BOX:
      return 4;
    case GW_SHAPE_PILL:
    case GW_SHAPE_DOT:
      return MIN (item->text_size.y / 2, 20);
    default:
      return 10;
    }
}

gboolean
gw_diagram_item_is_dot (const GwDiagramItem *item)
{
  return item->kind->shape == GW_SHAPE_DOT && item->lines->len == 1 && item->children->len == 0;
}

gboolean
gw_diagram_item_has_marker (const GwDiagramItem *item)
{
  return item->initial && !gw_diagram_item_is_dot (item);
}

GwBounds
gw_diagram_item_get_initial_marker (const GwDiagramItem *item)
{
  return (GwBounds){ item->bounds.left - 25, item->bounds.top - 9, item->bounds.left,
                     item->bounds.top + 19 };
}

GwDiagramItem *
gw_diagram_item_find_entrance (const GwDiagramItem *parent)
{
  const GwAttributeSpec *initial = gw_kind_find_use (parent->kind, GW_USE_INITIAL);

  if (initial != NULL && initial->type == GW_ATTRIBUTE_LINK)
    return NULL;
  for (guint i = 0; i < parent->children->len; i++)
    {
      GwDiagramItem *child = parent->children->pdata[i];

      if (gw_kind_find_id (child->kind) == NULL && !gw_diagram_item_is_note (child))
        return child;
    }
  return NULL;
}

GwDiagramItem *
gw_diagram_item_get_branch (GwDiagramItem *item, const GwDiagramItem *parent)
{
  while (item->parent != parent)
    item = item->parent;
  return item;
}

GwDiagramItem *
gw_diagram_find_item (const GwDiagram *diagram, const GwNode *node)
{
  return g_hash_table_lookup (diagram->by_node, node);
}

GwDiagramArrow *
gw_diagram_find_arrow (const GwDiagram *diagram, const GwNode *node)
{
  return g_hash_table_lookup (diagram->arrows_by_node, node);
}

GwDiagramItem *
gw_diagram_get_next_sibling (const GwDiagram *diagram, const GwDiagramItem *item)
{
  for (guint i = item->end; i < item->parent->end; i++)
    if (!gw_diagram_is_tree (diagram) || !gw_diagram_item_is_note (diagram->items->pdata[i]))
      return diagram->items->pdata[i];
  return NULL;
}

GwNode *
gw_diagram_find_shown (const GwDiagram *diagram, GwNode *node)
{
  if (node == NULL || gw_node_get_document (node) != diagram->document ||
      !gw_node_is_attached (node))
    return NULL;

  for (; node != diagram->root->node; node = gw_node_get_parent (node))
    {
      const GwKindSpec *kind = gw_description_find_kind (diagram->description, node);
      const GwDiagramItem *source = gw_diagram_find_item (diagram, gw_node_get_parent (node));
      GwBounds bounds;

      if (gw_diagram_locate (diagram, node, &bounds) ||
          (kind != NULL && kind->role == GW_ROLE_EDGE && source != NULL && source->n_hidden == 0))
        return node;
    }
  return NULL;
}

GwBounds
gw_diagram_arrow_get_bounds (const GwDiagramArrow *arrow)
{
  return arrow->label != NULL
             ? arrow->label_bounds
             : gw_bounds_round (gw_curve_get_point (&arrow->curve, 0.5, NULL), 8, 8);
}

gboolean
gw_diagram_locate (const GwDiagram *diagram, const GwNode *node, GwBounds *bounds)
{
  const GwDiagramItem *item = gw_diagram_find_item (diagram, node);
  const GwDiagramArrow *arrow;

  if (node == NULL || item == diagram->root)
    return FALSE;
  if (item != NULL)
    {
      *bounds = item->bounds;
      return TRUE;
    }

  arrow = gw_diagram_find_arrow (diagram, node);
  if (arrow != NULL)
    {
      *bounds = gw_diagram_arrow_get_bounds (arrow);
      return TRUE;
    }

  item = gw_diagram_find_item (diagram, gw_node_get_parent (node));
  for (guint i = 0; item != NULL && i < item->lines->len; i++)
    if (g_array_index (item->lines, GwDiagramLine, i).edge == node)
      {
        *bounds =
            gw_diagram_item_get_line_bounds (item, &g_array_index (item->lines, GwDiagramLine, i));
        return TRUE;
      }
  return FALSE;
}

GwDiagramItem *
gw_diagram_get_item_at (const GwDiagram *diagram, GwPoint point, const GwDiagramItem *except)
{
  for (guint i = diagram->items->len - 1; i > 0; i--)
    {
      GwDiagramItem *item = diagram->items->pdata[i];

      if (gw_bounds_hold (item->bounds, point) &&
          (except == NULL || !gw_diagram_item_is_within (item, except)))
        return item;
    }
  return diagram->root;
}

static GwDiagramArrow *
get_arrow_at (const GwDiagram *diagram, GwPoint point, double tolerance)
{
  GwDiagramArrow *nearest = NULL;

  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      GwDiagramArrow *arrow = diagram->arrows->pdata[i];
      double distance;

      if (arrow->label != NULL && gw_bounds_hold (arrow->label_bounds, point))
        return arrow;
      if (!gw_bounds_hold (gw_bounds_grow (arrow->curve.bounds, tolerance + GW_DIAGRAM_ARROWHEAD),
                           point))
        continue;

      distance =
          fmin (gw_curve_distance (&arrow->curve, point), gw_point_distance (arrow->tip, point));
      if (distance < tolerance)
        {
          tolerance = distance;
          nearest = arrow;
        }
    }
  return nearest;
}

static GwDiagramItem *
get_fold_mark_at (const GwDiagram *diagram, GwPoint point)
{
  for (guint i = diagram->items->len - 1; i > 0; i--)
    {
      GwDiagramItem *item = diagram->items->pdata[i];
      GwBounds mark;

      if (gw_diagram_get_fold_mark (diagram, item, &mark) && gw_bounds_hold (mark, point))
        return item;
    }
  return NULL;
}

GwDiagramHit
gw_diagram_hit (const GwDiagram *diagram, GwPoint point, double tolerance)
{
  GwDiagramItem *item = gw_diagram_get_item_at (diagram, point, NULL);
  GwDiagramItem *marked = get_fold_mark_at (diagram, point);
  GwDiagramHit hit = { 0 };

  if (marked != NULL)
    return (GwDiagramHit){ marked->node, marked, .fold = TRUE };
  if (item == diagram->root || point.y > item->bounds.top + item->text_size.y)
    hit.arrow = get_arrow_at (diagram, point, tolerance);
  if (hit.arrow != NULL)
    hit.node = hit.arrow->node;
  if (hit.arrow != NULL || item == diagram->root)
    return hit;

  hit.item = item;
  for (guint i = 0; i < item->lines->len; i++)
    {
      const GwDiagramLine *line = &g_array_index (item->lines, GwDiagramLine, i);

      if (gw_bounds_hold (gw_diagram_item_get_line_bounds (item, line), point))
        hit.line = line;
    }
  hit.node = hit.line != NULL && hit.line->edge != NULL ? hit.line->edge : item->node;
  return hit;
}

gboolean
gw_diagram_is_free (const GwDiagram *diagram, GwBounds area, const GwDiagramItem *within)
{
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (gw_bounds_overlap (item->bounds, area) && !gw_diagram_item_is_within (within, item))
        return FALSE;
    }
  for (guint i = 0; i < diagram->arrows->len; i++)
    {
      const GwDiagramArrow *arrow = diagram->arrows->pdata[i];

      if (gw_curve_meets_bounds (&arrow->curve, area) ||
          (arrow->label != NULL && gw_bounds_overlap (arrow->label_bounds, area)))
        return FALSE;
    }
  return TRUE;
}
