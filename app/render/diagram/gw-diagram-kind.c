/* Turns a node into one of another kind. */

#include <glib/gi18n-lib.h>

#include "render/diagram/gw-diagram-edit-private.h"

gboolean
gw_diagram_can_change_kind (const GwDiagram *diagram,
                            const GwDiagramItem *item,
                            const GwKindSpec *kind)
{
  if ((g_str_equal (kind->element, item->kind->element) &&
       g_str_equal (kind->label, item->kind->label)) ||
      kind->role != GW_ROLE_NODE || gw_diagram_item_is_note (item) ||
      !gw_kind_holds (item->parent->kind, kind) ||
      (gw_kind_find_id (item->kind) != NULL && gw_kind_find_id (kind) == NULL) ||
      (kind->max_child_nodes > 0 &&
       gw_diagram_count_child_nodes (item->node) > kind->max_child_nodes))
    return FALSE;

  GW_FOR_EACH_CHILD (child, item->node, NULL)
    {
      const GwKindSpec *held = gw_description_find_kind (diagram->description, child);

      if (held != NULL && held != &gw_note_kind && held->role != GW_ROLE_ROW &&
          !gw_kind_holds (kind, held))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_attribute (const GwKindSpec *kind, const GwAttributeSpec *wanted)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (g_strcmp0 (attribute->name, wanted->name) == 0 &&
        g_strcmp0 (attribute->path, wanted->path) == 0)
      return TRUE;
  return FALSE;
}

static void
change_attributes (GwNode *node, const GwKindSpec *from, const GwKindSpec *to)
{
  const GwAttributeSpec *title = gw_kind_find_title (to);

  GW_FOR_EACH_ATTRIBUTE (attribute, from)
    {
      const char *value = gw_attribute_get (attribute, node);

      if (value == NULL || attribute->use == GW_USE_BRANCH || has_attribute (to, attribute))
        continue;
      gw_attribute_set (attribute, node, NULL);
      if (attribute->use == GW_USE_TITLE && title != NULL && title->type != GW_ATTRIBUTE_ID &&
          gw_attribute_get (title, node) == NULL)
        gw_attribute_set (title, node, value);
    }
}

/* Where the kind has its own branch labels, children with other labels get the unused ones. */
static void
change_branches (const GwDescription *description, GwNode *node, const GwKindSpec *kind)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) strays = g_ptr_array_new ();
  guint next = 0;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      const GwAttributeSpec *branch =
          gw_kind_find_use (gw_description_find_kind (description, child), GW_USE_BRANCH);
      const char *label = branch != NULL ? gw_attribute_get (branch, child) : NULL;

      if (branch != NULL && (label == NULL || !g_strv_contains (kind->branches, label) ||
                             !g_hash_table_add (used, (gpointer) label)))
        g_ptr_array_add (strays, child);
    }

  for (const char *const *label = kind->branches; *label != NULL && next < strays->len; label++)
    if (!g_hash_table_contains (used, *label))
      {
        GwNode *child = strays->pdata[next++];

        gw_attribute_set (
            gw_kind_find_use (gw_description_find_kind (description, child), GW_USE_BRANCH), child,
            *label);
      }
}

void
gw_diagram_change_kind (GwDiagram *diagram, const GwDiagramItem *item, const GwKindSpec *kind)
{
  GwHistory *history = gw_diagram_begin (diagram, _ ("Change Kind"));
  GwNode *next;

  change_attributes (item->node, item->kind, kind);
  for (GwNode *child = gw_node_get_child (item->node, NULL); child != NULL; child = next)
    {
      const GwKindSpec *held = gw_description_find_kind (diagram->description, child);

      next = gw_node_get_next (child, NULL);
      if (held != NULL && held->role == GW_ROLE_ROW && gw_kind_holds (item->kind, held) &&
          !gw_kind_holds (kind, held))
        gw_node_remove (child);
    }

  gw_node_rename (item->node, kind->element);
  gw_described_fill (item->node, kind);
  if (gw_kind_find_id (kind) != NULL)
    gw_diagram_ensure_id (diagram, item->node);
  if (kind->branches != NULL)
    change_branches (diagram->description, item->node, kind);
  gw_history_commit (history);
}
