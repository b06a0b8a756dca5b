/* The checks that a description implies. */

#include "plugin/gw-described.h"
#include "project/gw-context-private.h"

#include <glib/gi18n-lib.h>

/* Each suggestion looks at every id, so a file full of dangling references gets only so many. */
#define MAX_SUGGESTIONS 100

typedef struct
{
  const GwDescription *description;
  GwProblems *problems;
  GHashTable *ids;
  guint n_suggestions;
} Checker;

static void
check_references (Checker *checker, const GwNode *holder, const char *name)
{
  g_auto (GStrv) ids = gw_described_split_ids (gw_node_get (holder, name));

  for (guint i = 0; ids[i] != NULL; i++)
    {
      GwSpelling spelling = { ids[i] };
      g_autofree char *message = NULL;
      GHashTableIter iter;
      gpointer id;

      if (g_hash_table_contains (checker->ids, ids[i]))
        continue;

      g_hash_table_iter_init (&iter, checker->ids);
      if (checker->n_suggestions++ < MAX_SUGGESTIONS)
        while (g_hash_table_iter_next (&iter, &id, NULL))
          gw_spelling_offer (&spelling, id);
      message = gw_spelling_explain (&spelling, _ ("nothing here is named “%s”"), ids[i]);
      gw_problems_add (checker->problems, GW_SEVERITY_ERROR, holder, name, "%s", message);
    }
}

static char *
find_number_fault (const GwAttributeSpec *attribute, const char *value)
{
  double number;

  if (!gw_parse_number (value, &number))
    return g_strdup_printf (_ ("“%s” is not a number"), value);
  if (attribute->minimum != attribute->maximum &&
      (number < attribute->minimum || number > attribute->maximum))
    return g_strdup_printf (_ ("%s is not from %g to %g"), value, attribute->minimum,
                            attribute->maximum);
  return NULL;
}

static char *
find_choice_fault (const GwAttributeSpec *attribute, const char *value)
{
  g_autoptr (GString) choices = g_string_new (NULL);

  for (const GwChoice *choice = attribute->choices; choice->value != NULL; choice++)
    {
      if (g_str_equal (choice->value, value))
        return NULL;
      g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", choice->value);
    }
  return g_strdup_printf (_ ("“%s” is not one of: %s"), value, choices->str);
}

static void
check_attribute (Checker *checker, const GwNode *node, const GwAttributeSpec *attribute)
{
  const GwNode *holder = gw_attribute_get_holder (attribute, node);
  const char *value = gw_node_get (holder, attribute->name);
  g_autofree char *fault = NULL;
  gboolean boolean;

  if (value == NULL || value[strspn (value, " \t\r\n")] == '\0')
    {
      if (attribute->required)
        fault = g_strdup_printf (_ ("“%s” is not filled in"),
                                 gw_description_translate (checker->description, attribute->label));
    }
  else if (attribute->type == GW_ATTRIBUTE_ID && g_hash_table_lookup (checker->ids, value) != node)
    fault = g_strdup_printf (_ ("the name “%s” is already used, on line %u"), value,
                             gw_node_get_line (g_hash_table_lookup (checker->ids, value)));
  else if (attribute->type == GW_ATTRIBUTE_NUMBER)
    fault = find_number_fault (attribute, value);
  else if (attribute->type == GW_ATTRIBUTE_BOOLEAN && !gw_parse_boolean (value, &boolean))
    fault = g_strdup_printf (_ ("“%s” is not true or false"), value);
  else if (attribute->type == GW_ATTRIBUTE_CHOICE)
    fault = find_choice_fault (attribute, value);
  else if (attribute->type == GW_ATTRIBUTE_NODES)
    check_references (checker, holder, attribute->name);

  if (fault != NULL)
    gw_problems_add (checker->problems, GW_SEVERITY_ERROR, holder != NULL ? holder : node,
                     attribute->name, "%s", fault);
}

/* Rows are left to the plugin, since they may stand in wrappers that the description leaves out. */
static void
check_children (Checker *checker, const GwNode *node, const GwKindSpec *kind)
{
  guint n_nodes = 0;

  GW_FOR_EACH_CHILD (child, node, NULL)
    {
      const GwKindSpec *child_kind = gw_description_find_kind (checker->description, child);

      if (child_kind == NULL || child_kind->role == GW_ROLE_ROW || child_kind == &gw_note_kind ||
          gw_node_is_off (child))
        continue;
      if (!gw_kind_holds (kind, child_kind))
        gw_problems_add (checker->problems, GW_SEVERITY_ERROR, child, NULL,
                         _ ("<%s> cannot stand inside <%s>"), child_kind->element, kind->element);
      else if (child_kind->role == GW_ROLE_NODE && n_nodes++ == kind->max_child_nodes &&
               kind->max_child_nodes > 0)
        gw_problems_add (checker->problems, GW_SEVERITY_ERROR, child, NULL,
                         _ ("this is one too many: <%s> holds at most %u"), kind->element,
                         kind->max_child_nodes);
    }
}

void
gw_described_check (const GwDescription *description, const GwNode *root, GwProblems *problems)
{
  const GwDocument *document = gw_node_get_document (root);
  g_autoptr (GHashTable) ids = gw_described_index_ids_below (description, root);
  g_autoptr (GPtrArray) nodes = gw_described_list_live (description, root);
  g_autoptr (GError) error = NULL;
  Checker checker = { description, problems, ids };

  if (description->version > 0 &&
      !gw_document_check_version (document, description->version, &error))
    {
      gw_problems_add_error (problems, gw_document_get_path (document), error);
      return;
    }

  for (guint i = 0; i < nodes->len; i++)
    {
      const GwNode *node = g_ptr_array_index (nodes, i);
      const GwKindSpec *kind = gw_description_find_kind (description, node);

      GW_FOR_EACH_ATTRIBUTE (attribute, kind)
        check_attribute (&checker, node, attribute);
      check_children (&checker, node, kind);
    }
}
