/* Writes where the items of a diagram stand into its document. */

#include "render/diagram/gw-diagram-edit-private.h"

static void
write_coordinate (GwNode *node, const char *name, double value)
{
  /* Adding 0 turns -0 into 0. */
  value = CLAMP (round (value), -GW_DIAGRAM_MAX_COORDINATE, GW_DIAGRAM_MAX_COORDINATE) + 0.0;
  if (gw_node_get_number (node, name, NAN) != value)
    gw_node_set_number (node, name, value);
}

void
gw_diagram_write_position (GwNode *node, GwPoint anchor, const GwDiagramItem *parent)
{
  GwPoint position =
      parent != NULL ? gw_point_subtract (anchor, gw_diagram_item_get_origin (parent)) : anchor;

  write_coordinate (node, "gw:x", position.x);
  write_coordinate (node, "gw:y", position.y);
}

/* Puts a parent's anchor back at its corner, which has followed its children. */
static void
anchor_at_corner (GwDiagramItem *parent, GHashTable *leaving)
{
  GwBounds anchors = GW_BOUNDS_NONE;

  for (guint i = 0; i < parent->children->len; i++)
    if (leaving == NULL || !g_hash_table_contains (leaving, parent->children->pdata[i]))
      anchors = gw_bounds_join (
          anchors, gw_bounds_round (((GwDiagramItem *) parent->children->pdata[i])->anchor, 0, 0));

  if (isfinite (anchors.left))
    parent->anchor = gw_point_along (parent->anchor,
                                     gw_point_subtract ((GwPoint){ anchors.left, anchors.top },
                                                        gw_diagram_item_get_origin (parent)),
                                     1);
}

void
gw_diagram_write_positions (GwDiagram *diagram, GHashTable *leaving)
{
  if (gw_diagram_is_tree (diagram))
    return;

  for (guint i = diagram->items->len - 1; i > 0; i--)
    anchor_at_corner (diagram->items->pdata[i], leaving);
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (leaving == NULL || !g_hash_table_contains (leaving, item))
        gw_diagram_write_position (item->node, item->anchor, item->parent);
    }
}

void
gw_diagram_forget_position (GwDiagram *diagram, GwNode *node)
{
  gw_node_set (node, "gw:x", NULL);
  gw_node_set (node, "gw:y", NULL);
  g_hash_table_remove (diagram->places, node);
  diagram->stale = TRUE;
}

void
gw_diagram_write_newcomer (
    GwDiagram *diagram, GwNode *node, GwPoint anchor, GwPoint corner, const GwDiagramItem *parent)
{
  gboolean tree = gw_diagram_is_tree (diagram);

  if (tree ? !gw_node_is (node, GW_NOTE_ELEMENT) : parent->n_hidden > 0)
    gw_diagram_forget_position (diagram, node);
  else if (!tree && parent->children->len == 0 && parent != diagram->root)
    gw_diagram_write_position (node, gw_point_subtract (anchor, corner), NULL);
  else
    gw_diagram_write_position (node, anchor, parent);
}
