#include "render/diagram/gw-diagram-look.h"

#include "render/diagram/gw-diagram-private.h"

#define GLOW 5.0
#define SHORT_ARROW 150.0 /* in pixels of the screen; a longer one is followed piece by piece */

gboolean
gw_diagram_look_selects (const GwDiagramLook *look, const GwNode *node)
{
  return node != NULL &&
         (node == look->selected ||
          (look->selection != NULL && g_hash_table_contains (look->selection, node)));
}

gboolean
gw_diagram_look_lights (const GwDiagramLook *look, const GwNode *node)
{
  return look->lit != NULL && g_hash_table_contains (look->lit, node);
}

gboolean
gw_diagram_look_lights_item (const GwDiagramLook *look, const GwDiagramItem *item)
{
  GHashTableIter iter;
  gpointer node;

  if (item->n_hidden == 0 || look->lit == NULL)
    return gw_diagram_look_lights (look, item->node);

  g_hash_table_iter_init (&iter, look->lit);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    if (gw_node_is_within (node, item->node))
      return TRUE;
  return FALSE;
}

GwDiagramLayer
gw_diagram_look_get_layer (const GwDiagramLook *look,
                           const GwDiagramItem *from,
                           const GwDiagramItem *to)
{
  if (look->lifted == NULL || (!from->dragged && !to->dragged))
    return GW_DIAGRAM_STILL;
  return from->dragged && to->dragged ? GW_DIAGRAM_CARRIED : GW_DIAGRAM_STRETCHED;
}

gboolean
gw_diagram_locate_badge (const GwDiagram *diagram, const GwNode *node, GwPoint *at)
{
  GwBounds bounds;

  if (!gw_diagram_locate (diagram, node, &bounds))
    return FALSE;
  if (gw_diagram_find_item (diagram, node) != NULL)
    *at = (GwPoint){ bounds.right - 5, bounds.top + 1 };
  else if (gw_diagram_find_arrow (diagram, node) != NULL)
    *at = (GwPoint){ bounds.right + 4, bounds.top + 2 };
  else
    *at = (GwPoint){ bounds.right + GW_DIAGRAM_BADGE_RADIUS + 4, gw_bounds_centre (bounds).y };
  return TRUE;
}

GwNode *
gw_diagram_find_badge (const GwDiagram *diagram, GHashTable *problems, GwPoint point)
{
  GHashTableIter iter;
  gpointer node;
  GwPoint at;

  g_hash_table_iter_init (&iter, problems);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    if (gw_diagram_locate_badge (diagram, node, &at) &&
        gw_point_distance (at, point) <= GW_DIAGRAM_BADGE_RADIUS + 1)
      return node;
  return NULL;
}

GwDiagramLayer
gw_diagram_get_badge_layer (const GwDiagram *diagram, const GwDiagramLook *look, const GwNode *node)
{
  const GwDiagramItem *item = gw_diagram_find_item (diagram, node);
  const GwDiagramArrow *arrow = gw_diagram_find_arrow (diagram, node);

  if (item == NULL && arrow != NULL)
    return gw_diagram_look_get_layer (look, arrow->from, arrow->to);
  if (item == NULL)
    item = gw_diagram_find_item (diagram, gw_node_get_parent (node));
  return gw_diagram_look_get_layer (look, item, item);
}

GwBounds
gw_diagram_item_get_reach (const GwDiagram *diagram, const GwDiagramItem *item)
{
  GwBounds reach = item->bounds;
  GwBounds mark;

  if (item->initial)
    reach = gw_bounds_join (reach, gw_diagram_item_get_initial_marker (item));
  if (gw_diagram_get_fold_mark (diagram, item, &mark))
    reach = gw_bounds_join (reach, mark);
  return gw_bounds_grow (reach, GLOW);
}

/* How far the head, and the true curve, may lie from the polyline. */
static double
get_slack (const GwDiagramArrow *arrow)
{
  return GW_DIAGRAM_ARROWHEAD + 1 + arrow->curve.length / 100;
}

static GwBounds
get_arrow_reach (const GwDiagramArrow *arrow)
{
  GwBounds reach = gw_bounds_grow (arrow->curve.bounds, get_slack (arrow));

  return arrow->label != NULL ? gw_bounds_join (reach, arrow->label_bounds) : reach;
}

/* With the dotted line that may point to its curve. */
static GwBounds
get_label_reach (const GwDiagramArrow *arrow)
{
  return gw_bounds_join (arrow->label_bounds,
                         gw_bounds_round (gw_curve_get_point (&arrow->curve, 0.5, NULL), 1, 1));
}

gboolean
gw_diagram_arrow_reaches (const GwDiagramArrow *arrow, GwBounds area)
{
  return gw_bounds_overlap (get_arrow_reach (arrow), area) &&
         (gw_curve_meets_bounds (&arrow->curve, gw_bounds_grow (area, get_slack (arrow))) ||
          (arrow->label != NULL && gw_bounds_overlap (get_label_reach (arrow), area)));
}

static guint64
mix (guint64 hash, guint64 value)
{
  hash = (hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ (hash >> 29);
}

static guint64
mix_node (guint64 hash, const GwDiagramLook *look, const GwNode *node)
{
  return mix (hash, (node == look->selected) + 2 * (node == look->hovered) +
                        4 * gw_diagram_look_selects (look, node) +
                        8 * gw_diagram_look_lights (look, node));
}

static guint64
hash_item (const GwDiagramLook *look, const GwDiagramItem *item)
{
  guint64 hash = mix_node (mix (1, GPOINTER_TO_SIZE (item)), look, item->node);

  for (guint i = 0; i < item->lines->len; i++)
    if (g_array_index (item->lines, GwDiagramLine, i).edge != NULL)
      hash = mix_node (hash, look, g_array_index (item->lines, GwDiagramLine, i).edge);
  return mix (hash, item->n_hidden > 0 && gw_diagram_look_lights_item (look, item));
}

static void
list_arrow (const GwDiagramLook *look,
            const GwDiagramArrow *arrow,
            GwDiagramInkFunc func,
            gpointer user_data)
{
  GwDiagramLayer layer = gw_diagram_look_get_layer (look, arrow->from, arrow->to);
  const GwPoint *points = arrow->curve.points;
  guint64 hash;

  if (layer == GW_DIAGRAM_STRETCHED)
    return;

  hash = mix_node (mix (2, GPOINTER_TO_SIZE (arrow)), look, arrow->node);
  if (arrow->curve.length * look->scale < SHORT_ARROW)
    {
      func (layer, get_arrow_reach (arrow), hash, user_data);
      return;
    }
  for (guint i = 1; i < arrow->curve.n_points; i++)
    func (layer,
          gw_bounds_grow (gw_bounds_of_segment (points[i - 1], points[i]), get_slack (arrow)), hash,
          user_data);
  if (arrow->label != NULL)
    func (layer, get_label_reach (arrow), hash, user_data);
}

void
gw_diagram_list_ink (const GwDiagram *diagram,
                     const GwDiagramLook *look,
                     GwBounds area,
                     GwDiagramInkFunc func,
                     gpointer user_data)
{
  GHashTableIter iter;
  gpointer node, severity;
  GwPoint at;

  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];
      GwBounds reach = gw_diagram_item_get_reach (diagram, item);

      if (gw_bounds_overlap (reach, area))
        func (gw_diagram_look_get_layer (look, item, item), reach, hash_item (look, item),
              user_data);
    }
  for (guint i = 0; i < diagram->arrows->len; i++)
    if (gw_bounds_overlap (get_arrow_reach (diagram->arrows->pdata[i]), area))
      list_arrow (look, diagram->arrows->pdata[i], func, user_data);

  if (look->problems == NULL)
    return;
  g_hash_table_iter_init (&iter, look->problems);
  while (g_hash_table_iter_next (&iter, &node, &severity))
    if (gw_diagram_locate_badge (diagram, node, &at) &&
        gw_diagram_get_badge_layer (diagram, look, node) != GW_DIAGRAM_STRETCHED)
      func (gw_diagram_get_badge_layer (diagram, look, node),
            gw_bounds_grow (gw_bounds_round (at, 0, 0), GW_DIAGRAM_BADGE_RADIUS + 2),
            mix (mix (3, GPOINTER_TO_SIZE (node)), GPOINTER_TO_SIZE (severity)), user_data);
}
