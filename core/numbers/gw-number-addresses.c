/* Names elements by what they are called rather than by where they stand, so that an address lasts
 * while other things come and go. No key may be something that is itself a number to address. */

#include <string.h>

#include "numbers/gw-numbers-private.h"
#include "plugin/gw-described.h"

gboolean
gw_number_lister_is_variable (const GwNumberLister *lister, const GwNode *node)
{
  return lister->variables != NULL && gw_node_is (node, lister->variables->element) &&
         gw_node_is (gw_node_get_parent (node), lister->variables->container);
}

static const char *
get_used (const GwKindSpec *kind, const GwNode *node, GwAttributeUse use)
{
  const GwAttributeSpec *attribute = gw_kind_find_use (kind, use);

  return attribute != NULL ? gw_attribute_get (attribute, node) : NULL;
}

/* NULL if it has none. One that `stands_alone` needs no path before it. */
static const char *
find_key (const GwNumberLister *lister, const GwNode *node, gboolean *stands_alone)
{
  const GwDescription *description = lister->description;
  const GwKindSpec *kind;
  const char *key;

  *stands_alone = TRUE;
  if (gw_number_lister_is_variable (lister, node))
    return gw_node_get (node, lister->variables->name);

  key = description != NULL ? gw_described_get_id (description, node) : gw_node_get (node, "id");
  if (key != NULL && !gw_node_is (node, "tile"))
    return key;
  if (key == NULL)
    key = gw_node_get (node, "name");

  /* In a tree, branches are moved about. */
  *stands_alone = key != NULL && description != NULL && description->layout == GW_LAYOUT_TREE;
  kind = description != NULL ? gw_description_find_kind (description, node) : NULL;
  if (key == NULL)
    key = get_used (kind, node, GW_USE_TARGETS);
  if (key != NULL)
    return key;

  key = get_used (kind, node, GW_USE_BRANCH);
  return key != NULL && strpbrk (key, "0123456789") == NULL ? key : NULL;
}

/* `counts` tells how often each address has been given. */
static void
address_children (GwNumberLister *lister, const GwNode *parent, GHashTable *counts)
{
  const char *above = g_hash_table_lookup (lister->addresses, parent);

  GW_FOR_EACH_CHILD (node, parent, NULL)
    {
      gboolean stands_alone;
      const char *key = find_key (lister, node, &stands_alone);
      GString *address = g_string_new (stands_alone ? "" : above);
      guint count;

      g_string_append_printf (address, "%s%s", address->len > 0 ? "/" : "",
                              gw_node_get_name (node));
      if (key != NULL)
        g_string_append_printf (address, "[%s]", key);

      count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, address->str)) + 1;
      g_hash_table_insert (counts, g_strdup (address->str), GUINT_TO_POINTER (count));
      if (count > 1)
        g_string_append_printf (address, "(%u)", count);
      g_hash_table_insert (lister->addresses, node, g_string_free (address, FALSE));

      if (!lister->is_tiled || !gw_node_is (node, "data"))
        address_children (lister, node, counts);
    }
}

void
gw_number_lister_make_addresses (GwNumberLister *lister)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GwNode *root = gw_document_get_root (lister->document);

  lister->addresses = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_hash_table_insert (lister->addresses, root, g_strdup (""));
  address_children (lister, root, counts);
}

char *
gw_number_lister_spell_address (const GwNumberLister *lister,
                                const GwNode *element,
                                const char *name)
{
  const char *above = g_hash_table_lookup (lister->addresses, element);

  return g_strconcat (above, *above != '\0' ? "/" : "", name != NULL ? "@" : "text()", name, NULL);
}
