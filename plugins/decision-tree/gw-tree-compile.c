/* Turns a document's elements into nodes. */

#include "gw-tree.h"

#include <glib/gi18n-lib.h>
#include <gridwit/checks.h>

typedef struct
{
  GwCompiler *compiler;
  GwProblems *problems;
  GwTree *tree;
  const GwVariable *output;      /* NULL if no variable takes it */
  const GwTreeNode *first_value; /* sets the type of the others */
} Builder;

static GPtrArray *compile_children (Builder *builder, const GwNode *element, GwTreeNode *parent);

static void
node_free (gpointer data)
{
  GwTreeNode *node = data;

  g_clear_pointer (&node->branches, g_array_unref);
  g_free (node);
}

void
gw_tree_free (gpointer tree)
{
  g_ptr_array_unref (((GwTree *) tree)->nodes);
  g_free (tree);
}

/* Interned, without the space round it; `fallback` if it is absent or blank. */
static const char *
get_text (Builder *builder, const GwNode *element, const char *attribute, const char *fallback)
{
  g_autofree char *text = g_strdup (gw_node_get (element, attribute));

  if (text == NULL || *g_strstrip (text) == '\0')
    return fallback;
  return gw_context_intern (gw_compiler_get_context (builder->compiler), text);
}

/* The core reports an attribute that is absent or empty, but not one of spaces alone. */
static void
refuse_spaces (Builder *builder, const GwNode *element, const char *attribute)
{
  const char *text = gw_node_get (element, attribute);

  if (text != NULL && *text != '\0' && get_text (builder, element, attribute, NULL) == NULL)
    gw_problems_add (builder->problems, GW_SEVERITY_ERROR, element, attribute,
                     _ ("the expression is empty"));
}

static void
compile_question (Builder *builder, GwTreeNode *node, const GwNode *element)
{
  gboolean is_test = gw_node_is (element, "test");

  node->kind = GW_TREE_QUESTION;
  node->value = is_test ? gw_compiler_condition (builder->compiler, element, "condition")
                        : gw_compiler_value (builder->compiler, element, "on", NULL);
  node->branches = g_array_new (FALSE, FALSE, sizeof (GwTreeBranch));
  refuse_spaces (builder, element, is_test ? "condition" : "on");

  g_autoptr (GPtrArray) children = compile_children (builder, element, node);

  if (node->value != NULL)
    gw_tree_compile_branches (builder->compiler, node, children);
}

static void
compile_random (Builder *builder, GwTreeNode *node, const GwNode *element)
{
  node->kind = GW_TREE_QUESTION;
  node->is_random = TRUE;
  node->branches = g_array_new (FALSE, FALSE, sizeof (GwTreeBranch));

  g_autoptr (GPtrArray) children = compile_children (builder, element, node);

  gw_tree_compile_weights (builder->compiler, node, children);
}

static void
compile_action (Builder *builder, GwTreeNode *node, const GwNode *element)
{
  node->kind = GW_TREE_ACTION;
  node->effects = gw_compiler_effects (builder->compiler, element, "effects");
  node->call = gw_compiler_action (builder->compiler, element, "do");
  node->deed = get_text (builder, element, "do", get_text (builder, element, "effects", ""));
  node->title = get_text (builder, element, "name", node->deed);
  if (*node->title == '\0')
    gw_problems_add (builder->problems, GW_SEVERITY_WARNING, element, "do",
                     _ ("this does nothing; give it an action, or a name if that is meant"));
}

static void
compile_value (Builder *builder, GwTreeNode *node, const GwNode *element)
{
  node->kind = GW_TREE_VALUE;
  node->value = gw_compiler_value (builder->compiler, element, "is", builder->output);
  refuse_spaces (builder, element, "is");
  if (node->value == NULL)
    return;
  if (builder->first_value == NULL)
    builder->first_value = node;

  GwType type = gw_expr_get_type (node->value);
  GwType expected = gw_expr_get_type (builder->first_value->value);

  if (type != expected)
    gw_problems_add (builder->problems, GW_SEVERITY_ERROR, element, "is",
                     /* Translators: the first and the last are types, such as "a number". */
                     _ ("this value is %s, but the one on line %u is %s"), gw_type_describe (type),
                     gw_node_get_line (builder->first_value->part->node),
                     gw_type_describe (expected));
}

static GwTreeNode *
compile_node (Builder *builder, const GwNode *element, const GwTreeNode *parent)
{
  GwTreeNode *node = g_new0 (GwTreeNode, 1);

  node->part = gw_compiler_add_part (builder->compiler, element);
  node->parent = parent;
  node->deed = "";
  g_ptr_array_add (builder->tree->nodes, node);

  if (gw_node_is (element, "action"))
    compile_action (builder, node, element);
  else if (gw_node_is (element, "value"))
    compile_value (builder, node, element);
  else if (gw_node_is (element, "random"))
    compile_random (builder, node, element);
  else
    compile_question (builder, node, element);
  return node;
}

static GPtrArray *
compile_children (Builder *builder, const GwNode *element, GwTreeNode *parent)
{
  GPtrArray *children = g_ptr_array_new ();

  GW_FOR_EACH_CHILD (child, element, NULL)
    {
      if (gw_node_is (child, GW_NOTE_ELEMENT) || gw_node_is_off (child))
        continue;
      if (gw_description_find_kind (&gw_tree_description, child) != NULL)
        g_ptr_array_add (children, compile_node (builder, child, parent));
    }
  return children;
}

gpointer
gw_tree_compile (GwCompiler *compiler)
{
  const GwNode *root = gw_document_get_root (gw_compiler_get_document (compiler));
  const GwScope *scope = gw_compiler_get_scope (compiler);
  GwTree *tree = g_new0 (GwTree, 1);
  Builder builder = { compiler, gw_compiler_get_problems (compiler), tree };
  const char *output = get_text (&builder, root, "output", GW_TREE_DEFAULT_OUTPUT);

  gw_compiler_declare_variables (compiler);
  gw_compiler_add_output (compiler, output);
  tree->is_traced = gw_compiler_get_trace_flag (compiler);
  tree->nodes = g_ptr_array_new_with_free_func (node_free);
  tree->output_slot = gw_scope_find_variable (scope, output);
  if (tree->output_slot >= 0)
    builder.output = gw_scope_get_variable (scope, tree->output_slot);

  g_autoptr (GPtrArray) tops = compile_children (&builder, root, NULL);

  gw_description_warn_of_unknown (&gw_tree_description, root, builder.problems);
  if (tops->len > 0)
    tree->top = g_ptr_array_index (tops, 0);
  else
    gw_problems_add (builder.problems, GW_SEVERITY_WARNING, root, NULL,
                     _ ("the tree is empty, so it decides nothing"));
  return tree;
}
