#include "render/diagram/gw-diagram-search.h"

#include "plugin/gw-described.h"

static gboolean
holds_text (const GwKindSpec *kind, const GwNode *node, const char *wanted)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      const char *value =
          attribute->type != GW_ATTRIBUTE_NODES ? gw_attribute_get (attribute, node) : NULL;
      g_autofree char *folded = value != NULL ? g_utf8_casefold (value, -1) : NULL;

      if (folded != NULL && strstr (folded, wanted) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* The node or edge that `node` is or belongs to, or NULL. */
static GwNode *
find_owner (const GwDescription *description, GwNode *node)
{
  for (; node != NULL; node = gw_node_get_parent (node))
    {
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      if (kind != NULL && (kind->role == GW_ROLE_NODE || kind->role == GW_ROLE_EDGE))
        break;
    }
  return node;
}

GPtrArray *
gw_diagram_search (const GwDiagram *diagram, const char *text)
{
  const GwDescription *description = diagram->description;
  g_autoptr (GPtrArray) nodes =
      gw_described_list (description, gw_document_get_root (diagram->document));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autofree char *wanted = g_utf8_casefold (text, -1);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < nodes->len && *wanted != '\0'; i++)
    {
      GwNode *node = nodes->pdata[i];
      GwNode *owner = find_owner (description, node);

      if (owner != NULL &&
          holds_text (gw_description_find_kind (description, node), node, wanted) &&
          g_hash_table_add (seen, owner))
        g_ptr_array_add (found, owner);
    }
  return found;
}

void
gw_diagram_collect (const GwDiagram *diagram, GwBounds band, GHashTable *nodes)
{
  for (guint i = 1; i < diagram->items->len; i++)
    {
      const GwDiagramItem *item = diagram->items->pdata[i];

      if (gw_diagram_item_is_frame (diagram, item) ? gw_bounds_enclose (band, item->bounds)
                                                   : gw_bounds_overlap (band, item->bounds))
        g_hash_table_add (nodes, item->node);
    }
}
