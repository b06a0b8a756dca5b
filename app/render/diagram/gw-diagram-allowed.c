/* Which edits the description of a diagram allows. */

#include "render/diagram/gw-diagram-edit-private.h"

const GwKindSpec *
gw_diagram_get_commonest (const GwDiagram *diagram, const GwDiagramItem *parent, GwRole role)
{
  g_autoptr (GPtrArray) kinds = gw_described_list_kinds (diagram->description, diagram->document);

  for (const char *const *child = parent->kind->children; child != NULL && *child != NULL; child++)
    for (guint i = 0; i < kinds->len; i++)
      {
        const GwKindSpec *kind = kinds->pdata[i];

        if (kind->role == role && g_str_equal (gw_kind_get_family (kind), *child))
          return kind;
      }
  return NULL;
}

guint
gw_diagram_count_child_nodes (const GwNode *node)
{
  const GwDescription *description = gw_document_get_description (gw_node_get_document (node));
  guint count = 0;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, child);

      count += kind != NULL && kind != &gw_note_kind && kind->role == GW_ROLE_NODE;
    }
  return count;
}

gboolean
gw_diagram_can_add (const GwDiagramItem *parent, const GwKindSpec *kind)
{
  guint limit = parent->kind->max_child_nodes;

  if (kind == &gw_note_kind)
    return !gw_diagram_item_is_note (parent);
  return kind != NULL && gw_kind_holds (parent->kind, kind) &&
         (limit == 0 || gw_diagram_count_child_nodes (parent->node) < limit);
}

gboolean
gw_diagram_can_add_all (const GwDiagramItem *parent, const GPtrArray *items)
{
  guint limit = parent->kind->max_child_nodes;
  guint count = limit > 0 ? gw_diagram_count_child_nodes (parent->node) : 0;

  for (guint i = 0; i < items->len; i++)
    {
      const GwDiagramItem *item = items->pdata[i];

      if (item->parent == parent)
        continue;
      if (gw_node_is_within (parent->node, item->node) || !gw_diagram_can_add (parent, item->kind))
        return FALSE;
      if (limit > 0 && !gw_diagram_item_is_note (item) && ++count > limit)
        return FALSE;
    }
  return TRUE;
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
    return to->parent != from && !gw_diagram_item_is_note (to) && gw_diagram_can_move (to, from);
  return edge != NULL && gw_kind_find_use (edge, GW_USE_TARGETS) != NULL &&
         gw_kind_find_id (to->kind) != NULL;
}

gboolean
gw_diagram_can_lead_from (const GwDiagramArrow *arrow, const GwDiagramItem *from)
{
  return gw_kind_allows_child (from->kind, gw_node_get_name (arrow->node));
}

gboolean
gw_diagram_can_make_initial (const GwDiagramItem *item)
{
  return (!item->initial || item->deep_start) && gw_kind_find_id (item->kind) != NULL &&
         gw_kind_find_use (item->parent->kind, GW_USE_INITIAL) != NULL &&
         gw_diagram_item_find_entrance (item->parent) == NULL;
}
