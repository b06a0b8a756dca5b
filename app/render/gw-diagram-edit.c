#include "render/gw-diagram-edit.h"

#include <glib/gi18n-lib.h>

#include "plugin/gw-described.h"
#include "render/gw-diagram-private.h"

/* About the size of a node with a short name. */
#define NEW_WIDTH 96.0
#define NEW_HEIGHT 38.0
#define SPOT_ROOM 76.0
#define SPOT_STEP 24.0
#define SPOT_RINGS 24
#define DROP_REACH 120.0

const GwKindSpec *
gw_diagram_get_commonest (const GwDiagram *diagram, const GwDiagramItem *parent, GwRole role)
{
  for (const char *const *child = parent->kind->children; child != NULL && *child != NULL; child++)
    for (const GwKindSpec *kind = diagram->description->kinds; kind->element != NULL; kind++)
      if (kind->role == role && g_str_equal (kind->element, *child))
        return kind;
  return NULL;
}

gboolean
gw_diagram_can_add (const GwDiagramItem *parent, const GwKindSpec *kind)
{
  guint limit = parent->kind->max_child_nodes;

  return kind != NULL && gw_kind_allows_child (parent->kind, kind->element) &&
         (limit == 0 || parent->children->len < limit);
}

gboolean
gw_diagram_can_move (const GwDiagramItem *item, const GwDiagramItem *parent)
{
  return parent == item->parent ||
         (!gw_diagram_item_is_within (parent, item) && gw_diagram_can_add (parent, item->kind));
}

gboolean
gw_diagram_can_connect (const GwDiagram *diagram,
                        const GwDiagramItem *from,
                        const GwDiagramItem *to)
{
  const GwKindSpec *edge = gw_diagram_get_commonest (diagram, from, GW_ROLE_EDGE);

  if (gw_diagram_is_tree (diagram))
    return to->parent != from && gw_diagram_can_move (to, from);
  return edge != NULL && gw_kind_find_use (edge, GW_USE_TARGETS) != NULL &&
         gw_kind_find_id (to->kind) != NULL;
}

gboolean
gw_diagram_can_make_initial (const GwDiagramItem *item)
{
  return !item->initial && gw_kind_find_id (item->kind) != NULL &&
         gw_kind_find_use (item->parent->kind, GW_USE_INITIAL) != NULL &&
         gw_diagram_item_find_entrance (item->parent) == NULL;
}

const GwAttributeSpec *
gw_diagram_item_get_title_attribute (const GwDiagramItem *item)
{
  const GwAttributeSpec *last = NULL;

  if (item->titled)
    return g_array_index (item->lines, GwDiagramLine, 0).attribute;
  GW_FOR_EACH_ATTRIBUTE (attribute, item->kind)
    if (attribute->use == GW_USE_TITLE)
      last = attribute;
  return last;
}

GwPoint
gw_diagram_find_free_spot (const GwDiagram *diagram,
                           const GwDiagramItem *parent,
                           GwPoint wanted,
                           GwBounds area)
{
  GwBounds taken =
      parent->children->len > 0 && parent->parent != NULL ? parent->bounds : diagram->bounds;
  GwPoint best = { gw_bounds_centre (taken).x, taken.bottom + SPOT_ROOM + NEW_HEIGHT / 2 };
  double least = INFINITY;

  for (int row = -SPOT_RINGS; row <= SPOT_RINGS; row++)
    for (int column = -SPOT_RINGS; column <= SPOT_RINGS; column++)
      {
        GwPoint centre = { wanted.x + column * SPOT_STEP, wanted.y + row * SPOT_STEP };
        GwBounds bounds = gw_bounds_round (centre, NEW_WIDTH, NEW_HEIGHT);
        /* Diagrams are read downwards. */
        double cost = abs (column) + (row < 0 ? -3.0 : 0.7) * row;

        if (cost < least && gw_bounds_enclose (area, gw_bounds_grow (bounds, 16)) &&
            gw_diagram_is_free (diagram, gw_bounds_grow (bounds, SPOT_ROOM), parent))
          {
            least = cost;
            best = centre;
          }
      }
  return best;
}

static GwDiagramItem *
find_nearest_other (const GwDiagram *diagram, const GwDiagramItem *item, GwPoint point)
{
  GwDiagramItem *nearest = NULL;
  double least = DROP_REACH;

  for (guint i = 1; i < diagram->items->len; i++)
    {
      GwDiagramItem *other = diagram->items->pdata[i];
      double gap = gw_point_gap (point, gw_bounds_nearest (other->bounds, point));

      if (gap < least && !gw_diagram_item_is_within (other, item))
        {
          least = gap;
          nearest = other;
        }
    }
  return nearest;
}

static GwDiagramDrop
find_drop_beside (const GwDiagram *diagram,
                  const GwDiagramItem *item,
                  const GwDiagramItem *other,
                  GwPoint point)
{
  gboolean listed = gw_diagram_item_lists_children (other->parent);
  GwPoint centre = gw_bounds_centre (other->bounds);
  gboolean after = listed ? point.y > centre.y : point.x > centre.x;
  GwDiagramDrop drop = { other->parent, .between = TRUE, .slot = other->bounds };

  /* Onto a sibling is past it. */
  if (other->parent == item->parent && gw_bounds_hold (other->bounds, point))
    after = other->index > item->index;

  drop.before = after ? gw_diagram_get_next_sibling (diagram, other) : other;
  if (listed)
    drop.slot.top = drop.slot.bottom = after ? other->bounds.bottom + 5 : other->bounds.top - 5;
  else
    drop.slot.left = drop.slot.right = after ? other->bounds.right + 8 : other->bounds.left - 8;
  return drop;
}

GwDiagramDrop
gw_diagram_find_drop (const GwDiagram *diagram, const GwDiagramItem *item, GwPoint point)
{
  GwDiagramItem *other = gw_diagram_get_item_at (diagram, point, item);

  if (!gw_diagram_is_tree (diagram))
    {
      while (other != NULL && !gw_diagram_can_move (item, other))
        other = other->parent;
      return (GwDiagramDrop){ other };
    }

  if (other != diagram->root && gw_diagram_can_connect (diagram, other, item))
    return (GwDiagramDrop){ other };
  other = find_nearest_other (diagram, item, point);
  if (other == NULL || other == item->parent || !gw_diagram_can_move (item, other->parent))
    return (GwDiagramDrop){ NULL };
  return find_drop_beside (diagram, item, other, point);
}

static GwHistory *
begin (const GwDiagram *diagram, const char *name)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (diagram->document));

  gw_history_begin (history, name);
  return history;
}

static void
write_coordinate (GwNode *node, const char *name, double value)
{
  /* Adding 0 turns -0 into 0. */
  value = CLAMP (round (value), -GW_DIAGRAM_MAX_COORDINATE, GW_DIAGRAM_MAX_COORDINATE) + 0.0;
  if (gw_node_get_number (node, name, NAN) != value)
    gw_node_set_number (node, name, value);
}

static void
write_position (GwNode *node, GwPoint anchor, const GwDiagramItem *parent)
{
  GwPoint position = gw_point_minus (anchor, gw_diagram_item_get_origin (parent));

  write_coordinate (node, "gw:x", position.x);
  write_coordinate (node, "gw:y", position.y);
}

/* Puts a parent's anchor back at its corner, which has followed its children. */
static void
anchor_at_corner (GwDiagramItem *parent, const GwDiagramItem *leaving)
{
  GwBounds anchors = GW_BOUNDS_NONE;

  for (guint i = 0; i < parent->children->len; i++)
    if (parent->children->pdata[i] != leaving)
      anchors = gw_bounds_join (
          anchors, gw_bounds_round (((GwDiagramItem *) parent->children->pdata[i])->anchor, 0, 0));

  if (isfinite (anchors.left))
    parent->anchor = gw_point_along (parent->anchor,
                                     gw_point_minus ((GwPoint){ anchors.left, anchors.top },
                                                     gw_diagram_item_get_origin (parent)),
                                     1);
}

static void
write_positions (GwDiagram *diagram, const GwDiagramItem *leaving)
{
  if (gw_diagram_is_tree (diagram))
    return;

  for (guint i = diagram->items->len - 1; i > 0; i--)
    anchor_at_corner (diagram->items->pdata[i], leaving);
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (item != leaving)
        write_position (item->node, item->anchor, item->parent);
    }
}

/* A first child goes just inside its parent, wherever it was put down. */
static void
write_newcomer (GwDiagram *diagram, GwNode *node, GwPoint anchor, const GwDiagramItem *parent)
{
  if (parent->children->len == 0 && parent != diagram->root)
    anchor = gw_diagram_item_get_origin (parent);
  if (!gw_diagram_is_tree (diagram))
    write_position (node, anchor, parent);
}

GwNode *
gw_diagram_add (GwDiagram *diagram, GwDiagramItem *parent, const GwKindSpec *kind, GwPoint centre)
{
  GwHistory *history = begin (diagram, _ ("Add"));
  GwNode *node;

  write_positions (diagram, NULL);
  node = gw_described_add (diagram->description, parent->node, kind, NULL);
  write_newcomer (diagram, node, (GwPoint){ centre.x - NEW_WIDTH / 2, centre.y - NEW_HEIGHT / 2 },
                  parent);
  gw_history_commit (history);
  return node;
}

void
gw_diagram_move (GwDiagram *diagram,
                 GwDiagramItem *item,
                 GwDiagramItem *parent,
                 const GwDiagramItem *before)
{
  GwHistory *history = begin (diagram, _ ("Move"));
  gboolean reordered = gw_diagram_is_tree (diagram) && before != item &&
                       before != gw_diagram_get_next_sibling (diagram, item);

  write_positions (diagram, parent != item->parent ? item : NULL);
  if (parent != item->parent || reordered)
    {
      gw_described_move (diagram->description, item->node, parent->node,
                         before != NULL ? before->node : NULL);
      write_newcomer (diagram, item->node, item->anchor, parent);
    }
  gw_history_commit (history);
}

/* Names a node that has no id, so that it can be referred to. */
static const char *
ensure_id (GwDiagram *diagram, const GwDiagramItem *item)
{
  const GwAttributeSpec *attribute = gw_kind_find_id (item->kind);

  for (guint number = 1; gw_described_get_id (diagram->description, item->node) == NULL; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s%u", item->kind->element, number);

      gw_described_set (diagram->description, item->node, attribute, id, NULL);
    }
  return gw_described_get_id (diagram->description, item->node);
}

GwNode *
gw_diagram_connect (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *to)
{
  GwHistory *history = begin (diagram, _ ("Connect"));
  GwNode *node = to->node;

  if (gw_diagram_is_tree (diagram))
    gw_diagram_move (diagram, to, from, NULL);
  else
    {
      const GwKindSpec *kind = gw_diagram_get_commonest (diagram, from, GW_ROLE_EDGE);

      write_positions (diagram, NULL);
      node = gw_described_add (diagram->description, from->node, kind, NULL);
      gw_attribute_set (gw_kind_find_use (kind, GW_USE_TARGETS), node, ensure_id (diagram, to));
    }
  gw_history_commit (history);
  return node;
}

GwNode *
gw_diagram_add_next (GwDiagram *diagram, GwDiagramItem *from, GwDiagramItem *parent, GwPoint centre)
{
  GwHistory *history = begin (diagram, _ ("Add"));
  GwNode *source = from->node;
  GwNode *node = gw_diagram_add (diagram, parent,
                                 gw_diagram_get_commonest (diagram, parent, GW_ROLE_NODE), centre);
  GwDiagramItem *to;

  gw_diagram_update (diagram);
  from = gw_diagram_find_item (diagram, source);
  to = gw_diagram_find_item (diagram, node);
  if (from != NULL && to != NULL && gw_diagram_can_connect (diagram, from, to))
    gw_diagram_connect (diagram, from, to);
  gw_history_commit (history);
  return node;
}

void
gw_diagram_reattach (GwDiagram *diagram, const GwDiagramArrow *arrow, GwDiagramItem *to)
{
  const GwAttributeSpec *attribute = gw_kind_find_use (
      gw_description_find_kind (diagram->description, arrow->node), GW_USE_TARGETS);
  g_auto (GStrv) ids = gw_described_split_ids (gw_attribute_get (attribute, arrow->node));
  g_autoptr (GString) targets = g_string_new (NULL);
  const char *old_id = gw_described_get_id (diagram->description, arrow->to->node);
  GwHistory *history;
  const char *new_id;

  if (to == arrow->to)
    return;

  history = begin (diagram, _ ("Connect"));
  new_id = ensure_id (diagram, to);
  for (char **id = ids; *id != NULL; id++)
    if (!g_str_equal (*id, new_id))
      g_string_append_printf (targets, "%s%s", targets->len > 0 ? " " : "",
                              g_strcmp0 (*id, old_id) == 0 ? new_id : *id);
  gw_attribute_set (attribute, arrow->node, targets->str);
  gw_history_commit (history);
}

void
gw_diagram_make_initial (GwDiagram *diagram, GwDiagramItem *item)
{
  GwHistory *history = begin (diagram, _ ("Make Initial"));

  gw_attribute_set (gw_kind_find_use (item->parent->kind, GW_USE_INITIAL), item->parent->node,
                    ensure_id (diagram, item));
  gw_history_commit (history);
}

void
gw_diagram_delete (GwDiagram *diagram, GwNode *node)
{
  GwHistory *history = begin (diagram, _ ("Delete"));

  gw_described_remove (diagram->description, node);
  gw_history_commit (history);
}

gboolean
gw_diagram_rename (GwDiagram *diagram,
                   GwNode *node,
                   const GwAttributeSpec *attribute,
                   const char *value,
                   GError **error)
{
  const char *old = gw_attribute_get (attribute, node);
  GwHistory *history;
  gboolean done;

  if (g_str_equal (old != NULL ? old : "", value))
    return TRUE;

  history = begin (diagram, _ ("Rename"));
  done = gw_described_set (diagram->description, node, attribute, value, error);
  gw_history_commit (history);
  return done;
}
