/* The ids of a behaviour's nodes, by its description. */

#include "project/gw-repair.h"

#include "plugin/gw-described.h"

typedef struct
{
  const GwDescription *description;
  GHashTable *ids;    /* all that are taken */
  GHashTable *owners; /* by each id as it was, a GPtrArray of the nodes that had it */
  gboolean mends;
  gboolean has_found;
} Pass;

static void
give_new_id (Pass *pass, GwNode *node, const char *old)
{
  g_autofree char *id = NULL;

  for (guint number = 2; id == NULL || g_hash_table_contains (pass->ids, id); number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s_%u", old, number);
    }
  gw_attribute_set (gw_kind_find_id (gw_description_find_kind (pass->description, node)), node, id);
  g_hash_table_insert (pass->ids, (gpointer) gw_described_get_id (pass->description, node), node);
}

static void
separate (Pass *pass, GwNode *node)
{
  const char *id = gw_described_get_id (pass->description, node);
  GPtrArray *owners = id != NULL ? g_hash_table_lookup (pass->owners, id) : NULL;

  if (id == NULL || *id == '\0')
    return;
  if (owners == NULL)
    g_hash_table_insert (pass->owners, (gpointer) id, owners = g_ptr_array_new ());
  g_ptr_array_add (owners, node);
  pass->has_found |= owners->len > 1;
  if (owners->len > 1 && pass->mends)
    give_new_id (pass, node, id);
}

/* The closest relative of `node`; of equals, the first. */
static const GwNode *
choose_owner (const GwNode *node, const GPtrArray *owners)
{
  for (const GwNode *scope = node; scope != NULL; scope = gw_node_get_parent (scope))
    for (guint i = 0; i < owners->len; i++)
      if (gw_node_is_within (owners->pdata[i], scope))
        return owners->pdata[i];
  return owners->pdata[0];
}

static void
redirect (Pass *pass, GwNode *node, const GwAttributeSpec *attribute)
{
  g_auto (GStrv) ids = gw_described_split_ids (gw_attribute_get (attribute, node));
  g_autoptr (GString) value = g_string_new (NULL);
  gboolean is_changed = FALSE;

  for (GStrv old = ids; *old != NULL; old++)
    {
      const GPtrArray *owners = g_hash_table_lookup (pass->owners, *old);
      const char *id = g_hash_table_contains (pass->ids, *old) ? *old : NULL;

      if (owners != NULL && owners->len > 1)
        id = gw_described_get_id (pass->description, choose_owner (node, owners));
      is_changed |= g_strcmp0 (id, *old) != 0;
      if (id != NULL)
        g_string_append_printf (value, "%s%s", value->len > 0 ? " " : "", id);
    }

  pass->has_found |= is_changed;
  if (!is_changed || !pass->mends)
    return;
  if (value->len == 0 && attribute->use == GW_USE_TARGETS)
    gw_node_remove (node);
  else
    gw_attribute_set (attribute, node, value->str);
}

static gboolean
repair_below (const GwDescription *description, GwNode *root, gboolean mends)
{
  g_autoptr (GPtrArray) nodes = gw_described_list_live (description, root);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  g_autoptr (GHashTable) owners =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  Pass pass = { description, ids, owners, mends };

  for (guint i = 0; i < nodes->len; i++)
    separate (&pass, nodes->pdata[i]);
  for (guint i = 0; i < nodes->len; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (description, nodes->pdata[i]);

      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        if (attribute->type == GW_ATTRIBUTE_NODES)
          redirect (&pass, nodes->pdata[i], attribute);
    }
  return pass.has_found;
}

gboolean
gw_described_repair (GwDocument *document, gboolean mends)
{
  const GwDescription *description = gw_document_get_description (document);
  GwNode *root = gw_document_get_root (document);
  gboolean has_found;

  if (description == NULL)
    return FALSE;

  has_found = repair_below (description, root, mends);
  /* A behaviour that is written inside another has ids of its own. */
  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_node_is (node, gw_node_get_name (root)) &&
        gw_described_find_root (description, node) == node)
      has_found |= repair_below (description, node, mends);
  return has_found;
}
