#include "project/gw-carry.h"

#include "behaviour/gw-program.h"
#include "plugin/gw-described.h"
#include "project/gw-rename-private.h"

typedef struct
{
  GArray *uses;         /* the clip's */
  GHashTable *needed;   /* names, as a set */
  GPtrArray *code;      /* texts in another language, which need each name that they spell */
  GHashTable *declared; /* the names that need no more */
} Needs;

static void
needs_clear (Needs *needs)
{
  g_array_unref (needs->uses);
  g_hash_table_unref (needs->needed);
  g_ptr_array_unref (needs->code);
  g_hash_table_unref (needs->declared);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Needs, needs_clear)

/* What an embedded behaviour names is its own. */
static gboolean
is_in_node (const GwDescription *description, const GwNode *root, const GwNode *element)
{
  const GwKindSpec *kind;

  if (element == root || gw_described_find_root (description, element) != root)
    return FALSE;
  while (gw_node_get_parent (element) != root)
    element = gw_node_get_parent (element);
  kind = gw_description_find_kind (description, element);
  return kind != NULL && kind->role == GW_ROLE_NODE;
}

static Needs
find_needs (GwDocument *clip)
{
  const GwDescription *description = gw_document_get_description (clip);
  Needs needs = { gw_document_list_names (clip, description),
                  g_hash_table_new (g_str_hash, g_str_equal), g_ptr_array_new (),
                  g_hash_table_new (g_str_hash, g_str_equal) };

  GW_FOR_EACH_USE (use, needs.uses)
    {
      if (!is_in_node (description, gw_document_get_root (clip), use->holder))
        continue;
      if (use->kind == GW_NAME_VARIABLE)
        g_hash_table_add (needs.needed, use->name);
      else if (use->kind == GW_NAME_DECLARATION)
        g_hash_table_add (needs.declared, use->name);
      else if (use->kind == GW_NAME_CODE)
        g_ptr_array_add (needs.code, use->name);
    }
  return needs;
}

static gboolean
is_needed (const Needs *needs, const char *name)
{
  if (name == NULL || g_hash_table_contains (needs->declared, name))
    return FALSE;
  for (guint i = 0; i < needs->code->len; i++)
    if (gw_find_whole_word (needs->code->pdata[i], name) != NULL)
      return TRUE;
  return g_hash_table_contains (needs->needed, name);
}

static GPtrArray *
list_declarations (const GwDocument *document)
{
  const GwDescription *description = gw_document_get_description (document);
  const GwVariablesSpec *spec = gw_document_get_variables_spec (document);
  GwNode *root = gw_document_get_root (document);
  GPtrArray *declarations = g_ptr_array_new ();

  GW_FOR_EACH_DESCENDANT (node, root)
    if (gw_node_is (node, spec->element) &&
        gw_node_is (gw_node_get_parent (node), spec->container) && !gw_node_is_off (node) &&
        (description == NULL || gw_described_find_root (description, node) == root))
      g_ptr_array_add (declarations, node);
  return declarations;
}

static void
copy_attribute (const GwNode *from, const char *from_name, GwNode *to, const char *to_name)
{
  if (from_name != NULL && to_name != NULL && gw_node_get (from, from_name) != NULL)
    gw_node_set (to, to_name, gw_node_get (from, from_name));
}

/* The project spells its declarations in its own way. */
static void
add_declaration (GwDocument *document, const GwNode *original)
{
  const GwVariablesSpec *from = gw_document_get_variables_spec (gw_node_get_document (original));
  const GwVariablesSpec *to = gw_document_get_variables_spec (document);
  GwNode *root = gw_document_get_root (document);
  GwNode *container = gw_node_get_child (root, to->container);
  const GwKindSpec *kind;
  GwNode *copy;

  if (container == NULL)
    container = gw_node_add (root, to->container, gw_node_get_child (root, NULL));
  copy = gw_node_add (container, to->element, NULL);
  copy_attribute (original, from->name, copy, to->name);
  copy_attribute (original, from->value, copy, to->value);
  copy_attribute (original, from->type, copy, to->type);
  copy_attribute (original, from->choices, copy, to->choices);
  if (gw_node_get (original, NULL) != NULL)
    gw_node_set (copy, NULL, gw_node_get (original, NULL));

  kind =
      from == to ? gw_description_find_kind (gw_document_get_description (document), copy) : NULL;
  GW_FOR_EACH_ATTRIBUTE (attribute, kind)
    if (attribute->path == NULL)
      copy_attribute (original, attribute->name, copy, attribute->name);
}

/* `known` may be NULL. In another language a value may use the variables before it. */
static void
carry (Needs *needs, const GwDocument *from, GwDocument *to, const GwScope *known)
{
  const GwVariablesSpec *spec = gw_document_get_variables_spec (from);
  g_autoptr (GPtrArray) declarations = list_declarations (from);
  g_autoptr (GPtrArray) carried = g_ptr_array_new ();

  for (guint i = declarations->len; i-- > 0;)
    {
      GwNode *declaration = declarations->pdata[i];
      const char *name = gw_node_get (declaration, spec->name);
      const char *value = gw_node_get (declaration, spec->value);

      if (!is_needed (needs, name) || (known != NULL && gw_scope_find_variable (known, name) >= 0))
        continue;
      g_hash_table_add (needs->declared, (gpointer) name);
      g_ptr_array_add (carried, declaration);
      if (value == NULL)
        value = gw_node_get (declaration, NULL);
      if (value != NULL && gw_node_has_foreign_code (declaration))
        g_ptr_array_add (needs->code, (gpointer) value);
    }
  for (guint i = carried->len; i-- > 0;)
    add_declaration (to, carried->pdata[i]);
}

void
gw_carry_into_clip (GwDocument *clip, GwDocument *source)
{
  const GwDescription *description = gw_document_get_description (clip);
  const GwDocument *project = gw_context_get_project (gw_document_get_context (source));
  const char *language = description->names != NULL ? description->names->language : NULL;

  copy_attribute (gw_document_get_root (source), language, gw_document_get_root (clip), language);
  if (description->variables == NULL)
    return;

  g_auto (Needs) needs = find_needs (clip);

  carry (&needs, source, clip, NULL);
  if (project != NULL)
    carry (&needs, project, clip, NULL);
}

void
gw_carry_out_of_clip (GwDocument *clip, GwDocument *target)
{
  if (gw_document_get_variables_spec (clip) == NULL)
    return;

  g_auto (Needs) needs = find_needs (clip);
  g_autoptr (GwScope) scope = gw_document_make_scope (target);

  carry (&needs, clip, target, scope);
}
