/* Edits that keep a described document's names and references in step. */

#include "plugin/gw-described.h"

#include "document/gw-undo.h"
#include "project/gw-rename.h"

static void
give_free_id (const GwDescription *description, GwNode *node, const GwKindSpec *kind)
{
  g_autoptr (GHashTable) ids =
      gw_described_index_ids_below (description, gw_described_find_root (description, node));
  g_autofree char *stem = g_strdup (kind->element);
  g_autofree char *id = NULL;

  stem[0] = g_ascii_toupper (stem[0]);
  for (guint number = 1; id == NULL || g_hash_table_contains (ids, id); number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s%u", stem, number);
    }
  gw_attribute_set (gw_kind_find_id (kind), node, id);
}

static const GwAttributeSpec *
find_use (const GwDescription *description, const GwNode *node, GwAttributeUse use)
{
  return gw_kind_find_use (gw_description_find_kind (description, node), use);
}

static gboolean
has_branch (const GwDescription *description, const GwNode *parent, const char *label)
{
  GW_FOR_EACH_CHILD (child, parent, NULL)
    {
      const GwAttributeSpec *branch = find_use (description, child, GW_USE_BRANCH);

      if (branch != NULL && g_strcmp0 (gw_attribute_get (branch, child), label) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
give_free_branch (const GwDescription *description, GwNode *node)
{
  const GwAttributeSpec *branch = find_use (description, node, GW_USE_BRANCH);
  const GwNode *parent = gw_node_get_parent (node);
  const GwKindSpec *parent_kind = gw_description_find_kind (description, parent);
  const char *const *label = parent_kind != NULL ? parent_kind->branches : NULL;

  if (branch == NULL)
    return;

  gw_attribute_set (branch, node, NULL);
  while (label != NULL && *label != NULL && has_branch (description, parent, *label))
    label++;
  gw_attribute_set (branch, node, label != NULL ? *label : NULL);
}

void
gw_described_fill (GwNode *node, const GwKindSpec *kind)
{
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->first_value != NULL && gw_attribute_get (attribute, node) == NULL)
      gw_attribute_set (attribute, node, attribute->first_value);
}

GwNode *
gw_described_add (const GwDescription *description,
                  GwNode *parent,
                  const GwKindSpec *kind,
                  GwNode *before)
{
  GwNode *node = gw_node_add (parent, kind->element, before);

  if (kind->role == GW_ROLE_NODE && gw_kind_find_id (kind) != NULL)
    give_free_id (description, node, kind);
  gw_described_fill (node, kind);
  give_free_branch (description, node);
  return node;
}

/* Replaces the ids that are keys of `changes` by their values, dropping those with NULL. Returns
 * whether that left the attribute empty. */
static gboolean
replace_ids (GwNode *node, const GwAttributeSpec *attribute, GHashTable *changes)
{
  g_auto (GStrv) ids = gw_described_split_ids (gw_attribute_get (attribute, node));
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean changed = FALSE;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      gboolean is_changed = g_hash_table_contains (changes, ids[i]);
      const char *id = is_changed ? g_hash_table_lookup (changes, ids[i]) : ids[i];

      changed |= is_changed;
      if (id != NULL)
        g_string_append_printf (value, "%s%s", value->len > 0 ? " " : "", id);
    }
  if (changed)
    gw_attribute_set (attribute, node, value->str);
  return changed && value->len == 0;
}

static void
replace_references (const GwDescription *description, GwNode *root, GHashTable *changes)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (description, root);

  for (guint i = 0; i < nodes->len; i++)
    {
      GwNode *node = g_ptr_array_index (nodes, i);
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        if (attribute->type == GW_ATTRIBUTE_NODES && replace_ids (node, attribute, changes) &&
            attribute->use == GW_USE_TARGETS)
          gw_node_remove (node);
        else if (attribute->type == GW_ATTRIBUTE_LINK && attribute->use == GW_USE_INITIAL &&
                 gw_attribute_get (attribute, node) != NULL &&
                 g_hash_table_contains (changes, gw_attribute_get (attribute, node)))
          gw_attribute_set (attribute, node, NULL);
    }
}

/* Adds the changes that drop the ids in and below `top`. */
static void
drop_ids_within (const GwDescription *description, GwNode *top, GHashTable *changes)
{
  g_autoptr (GPtrArray) nodes = gw_described_list (description, top);

  for (guint i = 0; i < nodes->len; i++)
    {
      const char *id = gw_described_get_id (description, g_ptr_array_index (nodes, i));

      if (id != NULL)
        g_hash_table_insert (changes, (gpointer) id, NULL);
    }
}

void
gw_described_move (const GwDescription *description, GwNode *node, GwNode *parent, GwNode *before)
{
  g_autoptr (GHashTable) changes = g_hash_table_new (g_str_hash, g_str_equal);
  GwNode *old_parent = gw_node_get_parent (node);
  const GwAttributeSpec *branch = find_use (description, node, GW_USE_BRANCH);

  drop_ids_within (description, node, changes);
  /* Under its new parent it may be of a kind that has no branch label to clear. */
  if (parent != old_parent && branch != NULL && description->source != NULL)
    gw_attribute_set (branch, node, NULL);
  gw_node_move (node, parent, before);
  if (parent == old_parent)
    return;

  give_free_branch (description, node);
  for (GwNode *left = old_parent; !gw_node_is_within (node, left); left = gw_node_get_parent (left))
    if (find_use (description, left, GW_USE_INITIAL) != NULL)
      replace_ids (left, find_use (description, left, GW_USE_INITIAL), changes);
}

void
gw_described_remove (const GwDescription *description, GwNode *node)
{
  gw_described_remove_all (description, &node, 1);
}

void
gw_described_remove_all (const GwDescription *description, GwNode *const *nodes, guint count)
{
  g_autoptr (GHashTable) changes = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) remaining = NULL;
  GwNode *root = gw_node_is_attached (nodes[0])
                     ? gw_described_find_root (description, nodes[0])
                     : gw_document_get_root (gw_node_get_document (nodes[0]));
  GHashTableIter iter;
  gpointer id;

  for (guint i = 0; i < count; i++)
    if (gw_node_is_attached (nodes[i]))
      {
        drop_ids_within (description, nodes[i], changes);
        gw_node_remove (nodes[i]);
      }

  /* Removing one of two nodes with the same id leaves the references to the other. */
  remaining = gw_described_index_ids_below (description, root);
  g_hash_table_iter_init (&iter, remaining);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    g_hash_table_remove (changes, id);
  replace_references (description, root, changes);
}

gboolean
gw_described_set (const GwDescription *description,
                  GwNode *node,
                  const GwAttributeSpec *attribute,
                  const char *value,
                  GError **error)
{
  if (attribute->type == GW_ATTRIBUTE_ID)
    return gw_rename_node (NULL, description, node, value, error);

  gw_attribute_set (attribute, node, value);
  return TRUE;
}
