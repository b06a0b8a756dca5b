/* Turns a tree's elements into nodes, with a copy of each subtree in its place. */

#include "gw-bt-builder.h"

#include <glib/gi18n-lib.h>
#include <gridwit/peers.h>
#include <string.h>

typedef struct
{
  GwBtBuilder *builder;
  GHashTable *types;     /* by name */
  GHashTable *functions; /* by name */
  GHashTable *parts;     /* by element */
  GHashTable *unknown;   /* elements that have been reported so */
  GPtrArray *open_trees; /* those that the node in hand is within */
  gsize text_size;
  gboolean is_refused;
  gboolean has_peers; /* whether their declarations have been added */
} Expansion;

static GwBtNode *expand_node (
    Expansion *self, const GwNode *element, GwBtNode *parent, GwBtBoard *board, guint depth);

const char *
gw_bt_get_id (const GwNode *element)
{
  static const char *const explicit[] = { "Action", "Condition", "Control", "Decorator", NULL };
  const char *name = gw_node_get_name (element);
  const char *id = g_strv_contains (explicit, name) ? gw_node_get (element, "ID") : NULL;

  return id != NULL ? id : name;
}

gboolean
gw_bt_is_port (const char *attribute)
{
  return *attribute != '_' && strchr (attribute, ':') == NULL && !g_str_equal (attribute, "name") &&
         !g_str_equal (attribute, "ID");
}

static GPtrArray *
list_children (const GwNode *element)
{
  GPtrArray *children = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (child, element, NULL)
    if (!g_str_has_prefix (gw_node_get_name (child), "gw:") && !gw_node_is_off (child))
      g_ptr_array_add (children, child);
  return children;
}

static gboolean
is_built_in (const char *id)
{
  for (const GwKindSpec *kind = gw_bt_built_in_kinds; kind->element != NULL; kind++)
    if (g_str_equal (kind->element, id))
      return TRUE;
  return FALSE;
}

static void
offer_names (GwSpelling *spelling, GHashTable *table)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (table), (GCompareFunc) strcmp);

  for (const GList *name = names; name != NULL; name = name->next)
    gw_spelling_offer (spelling, name->data);
}

/* A game lists its nodes once, in a file that its trees do not include. */
static gboolean
is_declared (Expansion *self, const char *id)
{
  GHashTable *models = self->builder->models;
  g_autoptr (GPtrArray) peers = NULL;

  if (self->has_peers || g_hash_table_contains (models, id))
    return g_hash_table_contains (models, id);

  self->has_peers = TRUE;
  peers = gw_compiler_list_peers (self->builder->compiler);
  for (guint i = 0; i < peers->len; i++)
    GW_FOR_EACH_CHILD (list, gw_document_get_root (peers->pdata[i]), "TreeNodesModel")
      GW_FOR_EACH_CHILD (model, list, NULL)
        {
          const char *name = gw_node_get (model, "ID");

          if (name != NULL && !gw_node_is (model, "SubTree") && !gw_node_is_off (model) &&
              !g_hash_table_contains (models, name))
            g_hash_table_insert (models, (gpointer) name, model);
        }
  return g_hash_table_contains (models, id);
}

static void
report_foreign (Expansion *self, GwBtNode *node, const GwNode *element, const char *id)
{
  gboolean is_known = is_built_in (id) || is_declared (self, id);
  GwSpelling spelling = { .typed = id };
  g_autofree char *message = NULL;

  if (is_built_in (id))
    message = g_strdup_printf (_ ("Gridwit keeps %s, but cannot run it"), id);
  else if (is_known)
    message = g_strdup_printf (_ ("only the game knows %s, so it cannot run here; an action or a "
                                  "condition can be declared in Project Settings"),
                               id);
  else if (!g_hash_table_add (self->unknown, (gpointer) element))
    return;
  else
    {
      offer_names (&spelling, self->types);
      offer_names (&spelling, self->functions);
      message = gw_spelling_explain (&spelling, _ ("there is no node, action or sense “%s”"), id);
    }

  node->text = gw_context_intern (gw_compiler_get_context (self->builder->compiler), message);
  gw_problems_add (self->builder->problems, is_known ? GW_SEVERITY_WARNING : GW_SEVERITY_ERROR,
                   element, NULL, "%s", message);
}

static void
find_type (Expansion *self, GwBtSource *source)
{
  const char *id = gw_bt_get_id (source->element);
  GwBtNode *node = source->node;

  node->type = g_hash_table_lookup (self->types, id);
  if (node->type != NULL)
    return;

  source->function = g_hash_table_lookup (self->functions, id);
  if (source->function == NULL)
    {
      node->type = &gw_bt_foreign;
      report_foreign (self, node, source->element, id);
    }
  else if (source->function->kind == GW_FUNCTION_SENSE)
    node->type = &gw_bt_sense;
  else if (source->function->kind == GW_FUNCTION_EFFECT && source->function->tick == NULL)
    node->type = &gw_bt_effect;
  else
    node->type = &gw_bt_action;
}

static gboolean
is_within_limits (Expansion *self, const GwNode *element, guint depth)
{
  GwBtBuilder *builder = self->builder;

  if (self->is_refused)
    return FALSE;
  for (guint i = 0; i < gw_node_get_n_attributes (element); i++)
    self->text_size += strlen (gw_node_get (element, gw_node_get_attribute_name (element, i)));

  if (depth >= GW_BT_MAX_DEPTH)
    gw_bt_refuse (builder, element, NULL, _ ("with its subtrees, the tree is more than %d deep"),
                  GW_BT_MAX_DEPTH);
  else if (builder->tree->nodes->len >= GW_BT_MAX_NODES)
    gw_bt_refuse (builder, element, NULL,
                  _ ("with a copy of each subtree in its place, the tree has more than %d nodes"),
                  GW_BT_MAX_NODES);
  else if (self->text_size > GW_BT_MAX_TEXT)
    gw_bt_refuse (
        builder, element, NULL,
        _ ("with a copy of each subtree in its place, the tree has more than %d MB of text"),
        GW_BT_MAX_TEXT / 1024 / 1024);
  else
    return TRUE;
  self->is_refused = TRUE;
  return FALSE;
}

static void
adopt (GwBtNode *parent, GwBtNode *child)
{
  if (child == NULL)
    return;
  child->position = parent->n_children;
  parent->children[parent->n_children++] = child;
}

static GwBtNode *
expand_tree (Expansion *self, const GwNode *tree, GwBtNode *parent, GwBtBoard *board, guint depth)
{
  g_autoptr (GPtrArray) tops = list_children (tree);
  GwBtNode *top;

  if (tops->len == 0)
    {
      gw_problems_add (self->builder->problems,
                       parent != NULL ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING, tree, NULL,
                       _ ("the tree is empty, so it does nothing"));
      return NULL;
    }

  g_ptr_array_add (self->open_trees, (gpointer) tree);
  top = expand_node (self, tops->pdata[0], parent, board, depth);
  g_ptr_array_remove_index (self->open_trees, self->open_trees->len - 1);
  return top;
}

static void
refuse_cycle (Expansion *self, const GwNode *element, guint first)
{
  g_autoptr (GString) ring = g_string_new (NULL);

  for (guint i = first; i < self->open_trees->len; i++)
    g_string_append_printf (ring, "%s → ", gw_node_get (self->open_trees->pdata[i], "ID"));
  g_string_append (ring, gw_node_get (element, "ID"));
  gw_bt_refuse (self->builder, element, "ID", _ ("a tree cannot hold itself: %s"), ring->str);
  self->is_refused = TRUE;
}

static void
expand_subtree (Expansion *self, const GwBtSource *source, guint depth)
{
  GwBtBuilder *builder = self->builder;
  const char *id = gw_node_get (source->element, "ID");
  const GwNode *tree = id != NULL ? g_hash_table_lookup (builder->trees, id) : NULL;
  GwSpelling spelling = { .typed = id };
  g_autofree char *message = NULL;
  guint first;

  source->node->children = g_new0 (GwBtNode *, 1);
  if (tree != NULL && g_ptr_array_find (self->open_trees, tree, &first))
    refuse_cycle (self, source->element, first);
  else if (tree != NULL)
    adopt (source->node,
           expand_tree (self, tree, source->node,
                        gw_bt_keys_add_board (builder->keys, source->board, source->element),
                        depth + 1));
  else if (!g_hash_table_add (self->unknown, (gpointer) source->element))
    return;
  else if (id != NULL && *id != '\0')
    {
      offer_names (&spelling, builder->trees);
      message = gw_spelling_explain (&spelling, _ ("there is no tree “%s”"), id);
      gw_bt_refuse (builder, source->element, "ID", "%s", message);
    }
  else
    gw_bt_refuse (builder, source->element, "ID", _ ("say which tree this runs"));
}

static GPtrArray *
list_enough_children (Expansion *self, const GwBtSource *source)
{
  GPtrArray *children = list_children (source->element);
  const GwBtType *type = source->node->type;
  const char *id = gw_bt_get_id (source->element);

  if (children->len < type->min_children)
    gw_bt_refuse (self->builder, source->element, NULL,
                  g_dngettext (GETTEXT_PACKAGE, "this %s needs %u child",
                               "this %s needs %u children", type->min_children),
                  id, type->min_children);
  /* The core checks this, but not in included files. */
  if (children->len > type->max_children &&
      gw_node_get_document (source->element) != gw_compiler_get_document (self->builder->compiler))
    gw_bt_refuse (self->builder, source->element, NULL, _ ("this %s has too many children"), id);
  return children;
}

static void
expand_children (Expansion *self, const GwBtSource *source, guint depth)
{
  g_autoptr (GPtrArray) children = list_enough_children (self, source);

  source->node->children = g_new0 (GwBtNode *, children->len);
  for (guint i = 0; i < MIN (children->len, source->node->type->max_children); i++)
    adopt (source->node,
           expand_node (self, children->pdata[i], source->node, source->board, depth + 1));
}

static const GwPart *
get_part (Expansion *self, const GwNode *element)
{
  const GwPart *part = g_hash_table_lookup (self->parts, element);

  if (part == NULL)
    {
      part = gw_compiler_add_part (self->builder->compiler, element);
      g_hash_table_insert (self->parts, (gpointer) element, (gpointer) part);
    }
  return part;
}

static GwBtNode *
expand_node (
    Expansion *self, const GwNode *element, GwBtNode *parent, GwBtBoard *board, guint depth)
{
  GwBtBuilder *builder = self->builder;
  GwBtSource source = { .element = element, .board = board };
  GwBtNode *node;

  if (!is_within_limits (self, element, depth))
    return NULL;

  source.node = node = g_new0 (GwBtNode, 1);
  node->index = builder->tree->nodes->len;
  node->part = get_part (self, element);
  node->parent = parent;
  if (parent != NULL)
    node->caller = gw_bt_is (parent, "SubTree") ? parent : parent->caller;
  find_type (self, &source);
  g_ptr_array_add (builder->tree->nodes, node);
  g_array_append_val (builder->sources, source);

  if (gw_bt_is (node, "SubTree"))
    expand_subtree (self, &source, depth);
  else
    expand_children (self, &source, depth);
  return node;
}

/* What the keys of a tree are depends on who runs it, so of one that nobody runs only the shape can
 * be checked. */
static void
check_unused (Expansion *self, const GwNode *element)
{
  GwBtNode node = { 0 };
  GwBtSource source = { &node, element };
  g_autoptr (GPtrArray) children = NULL;

  if (g_hash_table_contains (self->parts, element))
    return;
  find_type (self, &source);
  children = list_enough_children (self, &source);
  for (guint i = 0; i < children->len; i++)
    check_unused (self, children->pdata[i]);
}

static void
add_types (GHashTable *types, const GwBtType *list)
{
  for (; list->name != NULL; list++)
    g_hash_table_insert (types, (gpointer) list->name, (gpointer) list);
}

gboolean
gw_bt_expand (GwBtBuilder *builder, const GwNode *tree)
{
  g_autoptr (GHashTable) types = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) functions = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) parts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) unknown = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) open_trees = g_ptr_array_new ();
  Expansion expansion = { builder, types, functions, parts, unknown, open_trees };

  add_types (types, gw_bt_controls);
  add_types (types, gw_bt_decorators);
  add_types (types, gw_bt_leaves);
  for (guint i = 0; i < gw_scope_get_n_functions (builder->scope); i++)
    {
      const GwFunction *function = gw_scope_get_function (builder->scope, i);

      g_hash_table_insert (functions, (gpointer) function->name, (gpointer) function);
    }

  expand_tree (&expansion, tree, NULL, gw_bt_keys_add_board (builder->keys, NULL, tree), 0);
  GW_FOR_EACH_CHILD (other, gw_compiler_get_root (builder->compiler), "BehaviorTree")
    {
      g_autoptr (GPtrArray) tops = list_children (other);

      if (tops->len > 0 && !expansion.is_refused)
        check_unused (&expansion, tops->pdata[0]);
    }
  return !expansion.is_refused;
}
