/* Lists a document's numbers, and finds one by its address. */

#include <glib/gi18n-lib.h>
#include <string.h>

#include "numbers/gw-numbers-private.h"
#include "plugin/gw-conversions.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"

static void
lister_init (GwNumberLister *lister, GwDocument *document)
{
  GwFileKind kind = gw_document_classify (document);

  *lister = (GwNumberLister){
    .document = document,
    .description = kind == GW_FILE_BEHAVIOUR ? gw_document_get_description (document) : NULL,
    .variables = gw_document_get_variables_spec (document),
    .is_tiled = kind == GW_FILE_LEVEL || kind == GW_FILE_TILESET || kind == GW_FILE_TEMPLATE,
    .numbers = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_number_free),
  };
  gw_number_lister_make_addresses (lister);
}

static void
lister_clear (GwNumberLister *lister)
{
  g_clear_pointer (&lister->addresses, g_hash_table_unref);
  g_clear_pointer (&lister->objects, g_hash_table_unref);
  g_clear_pointer (&lister->level, gw_level_unref);
  g_clear_pointer (&lister->numbers, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwNumberLister, lister_clear)

char *
gw_number_make_label (const char *what, const char *whose)
{
  /* Translators: a number and what has it, such as "Sight of captain". */
  return g_strdup_printf (_ ("%s of %s"), what, whose);
}

GwStoredNumber *
gw_number_lister_add (GwNumberLister *lister,
                      GwStore store,
                      GwNode *node,
                      const char *name,
                      char *address,
                      char *label)
{
  GwStoredNumber *stored = g_new0 (GwStoredNumber, 1);

  stored->number = (GwNumber){ .node = node, .name = g_strdup (name), .count = 1 };
  stored->number.address = address;
  stored->number.label = label;
  stored->store = store;
  g_ptr_array_add (lister->numbers, stored);
  return stored;
}

/* The `count`th that goes by that address. */
static GwStoredNumber *
add_literal (GwNumberLister *lister,
             GwNode *node,
             const char *name,
             const char *address,
             guint count,
             const char *label,
             const char *quote)
{
  return gw_number_lister_add (
      lister, GW_STORE_LITERAL, node, name,
      count > 1 ? g_strdup_printf ("%s#%u", address, count) : g_strdup (address),
      quote != NULL ? g_strdup_printf ("%s: %s", label, quote) : g_strdup (label));
}

void
gw_number_lister_add_literals (GwNumberLister *lister,
                               GwNode *node,
                               GwNode *element,
                               const char *name,
                               const char *absent,
                               const char *label)
{
  const char *written = gw_node_get (element, name);
  const char *text = written != NULL ? written : absent;
  g_autoptr (GArray) literals = text != NULL ? gw_text_list_literals (text) : NULL;
  g_autofree char *address = gw_number_lister_spell_address (lister, element, name);

  for (guint i = 0; literals != NULL && i < literals->len; i++)
    {
      g_autofree char *quote = gw_literal_quote (&g_array_index (literals, GwLiteral, i), text);
      GwStoredNumber *stored = add_literal (lister, node, name, address, i + 1, label, quote);

      stored->number.holder = written != NULL ? element : NULL;
      stored->element = element;
      stored->index = i;
      stored->absent = g_strdup (absent);
    }
}

/* `only` is the root for all of them, or the node of one line. */
static void
add_plain_text (GwNumberLister *lister, const GwNode *only)
{
  GwNode *root = gw_document_get_root (lister->document);
  const char *text = gw_node_get (root, NULL);
  g_autoptr (GArray) literals = gw_document_list_literals (lister->document);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (lister->document));
  guint line = 1;
  guint counted = 0;

  for (guint i = 0; i < literals->len; i++)
    {
      const GwLiteral *literal = &g_array_index (literals, GwLiteral, i);
      g_autofree char *address = gw_number_lister_spell_address (lister, root, literal->name);
      g_autofree char *quote = gw_literal_quote (literal, text);
      char *key = literal->name != NULL ? literal->name : (char *) "";
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1;
      GwStoredNumber *stored;
      GwNode *node;

      g_hash_table_insert (counts, key, GUINT_TO_POINTER (count));
      for (; counted < literal->start; counted++)
        line += text[counted] == '\n';
      node = gw_document_get_line_node (lister->document, line);
      if (only != root && only != node)
        continue;

      stored = add_literal (lister, node, NULL, address, count, file, quote);
      stored->number.holder = stored->element = root;
      stored->index = i;
    }
}

static void
add_variable (GwNumberLister *lister, GwNode *node)
{
  const GwVariablesSpec *spec = lister->variables;
  const char *name = gw_node_get (node, spec->name);
  const char *type_name = spec->type != NULL ? gw_node_get (node, spec->type) : NULL;
  GwType type = gw_type_from_name (type_name);
  gboolean is_in_text = gw_node_get (node, spec->value) == NULL && gw_node_get (node, NULL) != NULL;
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (lister->document));
  g_autofree char *label = name != NULL ? gw_number_make_label (name, file) : NULL;
  guint first = lister->numbers->len;

  if (name == NULL || (type != GW_TYPE_NONE && type != GW_TYPE_NUMBER && type != GW_TYPE_POINT))
    return;
  gw_number_lister_add_literals (lister, node, node, is_in_text ? NULL : spec->value,
                                 type == GW_TYPE_NUMBER ? "0" : NULL, label);
  for (guint i = first; i < lister->numbers->len; i++)
    ((GwNumber *) lister->numbers->pdata[i])->is_whole =
        type_name != NULL && g_str_has_prefix (type_name, "int");
}

/* The project's file and scenarios have no description. */
static void
add_plain_attributes (GwNumberLister *lister, GwNode *node)
{
  static const char *const codes[] = { "condition", "player", "to", NULL };
  static const char *const wholes[] = { "seed", "seeds", "tick-rate", "moves", NULL };
  const char *whose = gw_node_get (node, "name");

  if (whose == NULL)
    whose = gw_node_get (node, "variable");
  for (guint i = 0; i < gw_node_get_n_attributes (node); i++)
    {
      const char *name = gw_node_get_attribute_name (node, i);
      g_autofree char *label =
          gw_number_make_label (name, whose != NULL ? whose : gw_node_get_name (node));
      guint first = lister->numbers->len;
      double value;

      if (g_str_equal (name, "version") || g_str_equal (name, "name") ||
          (!gw_parse_number (gw_node_get (node, name), &value) && !g_strv_contains (codes, name)))
        continue;
      gw_number_lister_add_literals (lister, node, node, name, NULL, label);
      if (lister->numbers->len > first)
        ((GwNumber *) lister->numbers->pdata[first])->is_whole = g_strv_contains (wholes, name);
    }
}

static void
add_node (GwNumberLister *lister, GwNode *node)
{
  GwFileKind kind = gw_document_classify (lister->document);

  if (gw_document_is_text (lister->document))
    add_plain_text (lister, node);
  else if (!g_hash_table_contains (lister->addresses, node))
    return;
  else if (gw_number_lister_is_variable (lister, node))
    add_variable (lister, node);
  else if (lister->is_tiled)
    gw_number_lister_add_tiled (lister, node);
  else if (lister->description != NULL)
    gw_number_lister_add_described (lister, node);
  else if (kind == GW_FILE_PROJECT || kind == GW_FILE_SCENARIO)
    add_plain_attributes (lister, node);
}

GPtrArray *
gw_node_list_numbers (GwNode *node)
{
  g_auto (GwNumberLister) lister = { NULL };

  lister_init (&lister, gw_node_get_document (node));
  add_node (&lister, node);
  return g_steal_pointer (&lister.numbers);
}

/* An element that stores another's attribute may be described in its own right too. */
static void
add_all (GwNumberLister *lister)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GwNode *root = gw_document_get_root (lister->document);

  for (GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    {
      guint i = lister->numbers->len;

      add_node (lister, node);
      while (i < lister->numbers->len)
        {
          char *address = ((GwNumber *) lister->numbers->pdata[i])->address;

          if (g_hash_table_contains (seen, address))
            g_ptr_array_remove_index (lister->numbers, i);
          else
            i += g_hash_table_add (seen, address);
        }
    }
}

GPtrArray *
gw_document_list_numbers (GwDocument *document)
{
  g_auto (GwNumberLister) lister = { NULL };

  lister_init (&lister, document);
  add_all (&lister);
  return g_steal_pointer (&lister.numbers);
}

/* The innermost element whose address starts that one. */
static GwNode *
find_element (const GwNumberLister *lister, const char *address)
{
  GwNode *root = gw_document_get_root (lister->document);
  GwNode *found = root;
  gsize longest = 0;

  GW_FOR_EACH_DESCENDANT (node, root)
    {
      const char *own = g_hash_table_lookup (lister->addresses, node);
      gsize length = own != NULL ? strlen (own) : 0;

      if (length > longest && strncmp (address, own, length) == 0 && address[length] == '/')
        {
          found = node;
          longest = length;
        }
    }
  return found;
}

static GwNumber *
take_number (GwNumberLister *lister, const char *address)
{
  for (guint i = lister->numbers->len; i-- > 0;)
    if (g_str_equal (((GwNumber *) lister->numbers->pdata[i])->address, address))
      return g_ptr_array_steal_index (lister->numbers, i);
  return NULL;
}

static void
explain_absence (GwNumberLister *lister, const char *address, GError **error)
{
  g_autofree char *file = g_filename_display_basename (gw_document_get_path (lister->document));
  GwSpelling spelling = { address };
  g_autofree char *message = NULL;

  g_ptr_array_set_size (lister->numbers, 0);
  add_all (lister);
  for (guint i = 0; i < lister->numbers->len; i++)
    gw_spelling_offer (&spelling, ((const GwNumber *) lister->numbers->pdata[i])->address);
  message = gw_spelling_explain (&spelling, _ ("%s has no number at “%s”"), file, address);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
}

GwNumber *
gw_document_find_number (GwDocument *document, const char *address, GError **error)
{
  g_auto (GwNumberLister) lister = { NULL };
  GwNumber *number;
  GwNode *element;

  if (gw_document_is_imported (document))
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                           _ ("a file in another program’s format cannot be changed; convert it"));
      return NULL;
    }

  lister_init (&lister, document);
  element = find_element (&lister, address);
  add_node (&lister, element);
  /* An element above may own what this one stores, and then has the better label. The root owns
   * only its own, and is slow to list. */
  for (GwNode *node = gw_node_get_parent (element);
       node != NULL && gw_node_get_parent (node) != NULL; node = gw_node_get_parent (node))
    add_node (&lister, node);

  number = take_number (&lister, address);
  if (number == NULL && element != gw_document_get_root (document))
    {
      add_node (&lister, gw_document_get_root (document));
      number = take_number (&lister, address);
    }
  if (number == NULL)
    explain_absence (&lister, address, error);
  return number;
}
