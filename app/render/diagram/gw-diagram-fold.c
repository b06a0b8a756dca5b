/* Which nodes are folded, and the mark that shows it. */

#include "render/diagram/gw-diagram-private.h"

#define MARK_HEIGHT 16.0

void
gw_diagram_set_folded (GwDiagram *diagram, const GwNode *node, gboolean folded)
{
  diagram->stale |= folded ? g_hash_table_add (diagram->folded, (gpointer) node)
                           : g_hash_table_remove (diagram->folded, node);
}

gboolean
gw_diagram_is_folded (const GwDiagram *diagram, const GwNode *node)
{
  return g_hash_table_contains (diagram->folded, node);
}

gboolean
gw_diagram_unfold_to (GwDiagram *diagram, const GwNode *node)
{
  gboolean found = FALSE;

  while (node != NULL && (node = gw_node_get_parent (node)) != NULL)
    found |= g_hash_table_remove (diagram->folded, node);
  diagram->stale |= found;
  return found;
}

double
gw_diagram_item_get_fold_width (const GwDiagramItem *item)
{
  int width;

  if (item->fold_text == NULL)
    return item->children->len > 0 ? MARK_HEIGHT : 0;
  pango_layout_get_pixel_size (item->fold_text, &width, NULL);
  return width + 10;
}

/* In a tree it hangs where the children would, but leaves the middle to the lines. */
gboolean
gw_diagram_get_fold_mark (const GwDiagram *diagram, const GwDiagramItem *item, GwBounds *bounds)
{
  double width = gw_diagram_item_get_fold_width (item);
  GwPoint centre = { item->bounds.right - width / 2 - 8, item->bounds.top + 18 };

  if (gw_diagram_is_tree (diagram))
    centre = (GwPoint){ item->bounds.right - width / 2 + 4, item->bounds.bottom };
  *bounds = gw_bounds_round (centre, width, MARK_HEIGHT);
  return width > 0 && item != diagram->root;
}
