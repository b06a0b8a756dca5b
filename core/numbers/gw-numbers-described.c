/* The numbers of a plugin's format, from its description. */

#include <string.h>

#include "numbers/gw-numbers-private.h"
#include "plugin/gw-described.h"

static const char *
get_name (const GwDescription *description, const GwNode *node)
{
  const char *id = gw_described_get_id (description, node);

  return id != NULL ? id : gw_node_get (node, "name");
}

static const GwNode *
find_named (const GwDescription *description, const GwNode *node)
{
  while (gw_node_get_parent (node) != NULL && get_name (description, node) == NULL)
    node = gw_node_get_parent (node);
  return gw_node_get_parent (node) != NULL ? node : NULL;
}

/* "Alert", "health › fair", "Layer 2", or else the file's name. */
static char *
describe_owner (const GwNumberLister *lister, const GwNode *node, const GwKindSpec *kind)
{
  const GwDescription *description = lister->description;
  const GwNode *named = find_named (description, node);
  const GwNode *above = named != NULL ? find_named (description, gw_node_get_parent (named)) : NULL;
  guint position = 0;

  if (above != NULL && description->layout != GW_LAYOUT_TREE &&
      gw_described_get_id (description, named) == NULL)
    return g_strdup_printf ("%s › %s", get_name (description, above),
                            get_name (description, named));
  if (named != NULL &&
      (named == node || description->layout != GW_LAYOUT_TREE || kind->role != GW_ROLE_NODE))
    return g_strdup (get_name (description, named));
  if (kind->role == GW_ROLE_ROOT)
    return g_filename_display_basename (gw_document_get_path (lister->document));

  for (const GwNode *sibling = node; sibling != NULL; sibling = gw_node_get_previous (sibling))
    position += gw_node_is (sibling, gw_node_get_name (node));
  return g_strdup_printf ("%s %u", gw_description_translate (description, kind->label), position);
}

static void
clear_part (gpointer part)
{
  g_array_unref (((GwListPart *) part)->values);
}

static GwStoredNumber *
add_list (GwNumberLister *lister,
          GwNode *node,
          const GwAttributeSpec *attribute,
          char *address,
          const char *whose)
{
  const char *what = gw_description_translate (lister->description, attribute->label);
  GwStoredNumber *list = gw_number_lister_add (lister, GW_STORE_LISTS, node, attribute->name,
                                               address, gw_number_make_label (what, whose));

  list->number.is_list = TRUE;
  list->number.count = 0;
  list->number.minimum = attribute->minimum;
  list->number.maximum = attribute->maximum;
  list->parts = g_array_new (FALSE, FALSE, sizeof (GwListPart));
  g_array_set_clear_func (list->parts, clear_part);
  return list;
}

/* FALSE if the list is wrong, or grows too long. */
static gboolean
extend_list (GwStoredNumber *list, GwNode *node, const GwAttributeSpec *attribute)
{
  const GwNumbersTable *table = gw_document_get_numbers_table (gw_node_get_document (node));
  const char *text = gw_attribute_get (attribute, node);
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));

  if (text != NULL && !gw_number_parse_list (text, values))
    return FALSE;
  if (text == NULL && table->get_defaults != NULL)
    table->get_defaults (node, attribute, values);

  list->number.count += values->len;
  if (values->len > 0)
    g_array_append_vals (list->parts, &(GwListPart){ node, attribute, g_array_ref (values) }, 1);
  return list->number.count <= GW_NUMBER_MAX_COUNT;
}

static void
add_own_list (GwNumberLister *lister,
              GwNode *node,
              GwNode *holder,
              const GwAttributeSpec *attribute,
              const char *whose)
{
  GwStoredNumber *list =
      add_list (lister, node, attribute,
                gw_number_lister_spell_address (lister, holder, attribute->name), whose);

  list->number.holder = gw_attribute_get (attribute, node) != NULL ? holder : NULL;
  if (!extend_list (list, node, attribute) || list->number.count == 0)
    g_ptr_array_remove (lister->numbers, list);
}

static void
add_joined_list (GwNumberLister *lister,
                 const GPtrArray *nodes,
                 const GwKindSpec *kind,
                 const GwAttributeSpec *attribute,
                 const char *whose)
{
  const char *name = attribute->name;
  GwStoredNumber *list = add_list (
      lister, nodes->pdata[0], attribute,
      g_strconcat ("//", kind->element, name != NULL ? "/@" : "/text()", name, NULL), whose);
  gboolean is_sound = TRUE;

  for (guint i = 1; i < nodes->len && is_sound; i++)
    if (gw_description_find_kind (lister->description, nodes->pdata[i]) == kind)
      is_sound = extend_list (list, nodes->pdata[i], attribute);
  if (!is_sound || list->number.count == 0)
    g_ptr_array_remove (lister->numbers, list);
}

static void
add_joined_lists (GwNumberLister *lister, GwNode *root, const char *whose)
{
  g_autoptr (GPtrArray) nodes = gw_described_list_live (lister->description, root);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 1; i < nodes->len; i++)
    {
      const GwKindSpec *kind = gw_description_find_kind (lister->description, nodes->pdata[i]);

      if (!g_hash_table_add (seen, (gpointer) kind))
        continue;
      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        if (attribute->type == GW_ATTRIBUTE_NUMBERS)
          add_joined_list (lister, nodes, kind, attribute, whose);
    }
}

static gboolean
has_literals (const GwAttributeSpec *attribute, const char *text)
{
  static const char *const prose[] = { "name", "description", "_description", "label", NULL };
  double value;

  switch (attribute->type)
    {
    case GW_ATTRIBUTE_NUMBER:
    case GW_ATTRIBUTE_CONDITION:
    case GW_ATTRIBUTE_EXPRESSION:
    case GW_ATTRIBUTE_EFFECTS:
    case GW_ATTRIBUTE_ACTION:
      return TRUE;
    case GW_ATTRIBUTE_ARGUMENT:
      if (text == NULL || text[strspn (text, " \t\r\n")] == '{')
        return attribute->value_type == GW_TYPE_NUMBER || text != NULL;
      return attribute->value_type == GW_TYPE_NONE ? gw_parse_number (text, &value)
                                                   : attribute->value_type != GW_TYPE_STRING &&
                                                         attribute->value_type != GW_TYPE_BOOLEAN;
    case GW_ATTRIBUTE_TEXT:
      /* It may be in a language of the format's own, as a delay or a rule is. */
      return text != NULL && (attribute->name == NULL || !g_strv_contains (prose, attribute->name));
    default:
      return FALSE;
    }
}

static void
add_literals (GwNumberLister *lister,
              GwNode *node,
              GwNode *holder,
              const GwAttributeSpec *attribute,
              const char *whose)
{
  const GwNumbersTable *table = gw_document_get_numbers_table (lister->document);
  g_autofree char *label = gw_number_make_label (
      gw_description_translate (lister->description, attribute->label), whose);
  guint first = lister->numbers->len;

  gw_number_lister_add_literals (lister, node, holder, attribute->name, attribute->default_value,
                                 label);
  for (guint i = first; i < lister->numbers->len; i++)
    {
      GwNumber *number = lister->numbers->pdata[i];

      number->minimum = attribute->minimum;
      number->maximum = attribute->maximum;
      number->is_whole = table->is_whole != NULL && table->is_whole (node, attribute);
    }
}

void
gw_number_lister_add_described (GwNumberLister *lister, GwNode *node)
{
  const GwKindSpec *kind = gw_description_find_kind (lister->description, node);
  g_autofree char *whose = NULL;

  if (kind == NULL || kind == &gw_note_kind)
    return;

  whose = describe_owner (lister, node, kind);
  if (kind->role == GW_ROLE_ROOT)
    add_joined_lists (lister, node, whose);
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    {
      GwNode *holder = gw_attribute_get_holder (attribute, node);

      if (holder != NULL && attribute->type == GW_ATTRIBUTE_NUMBERS)
        add_own_list (lister, node, holder, attribute, whose);
      else if (holder != NULL && has_literals (attribute, gw_node_get (holder, attribute->name)))
        add_literals (lister, node, holder, attribute, whose);
    }
}
