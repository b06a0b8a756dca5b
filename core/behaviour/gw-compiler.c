/* The compiler's services to a plugin. */

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "document/gw-document-private.h"
#include "expr/gw-arguments.h"
#include "expr/gw-term.h"
#include "plugin/gw-described.h"
#include "plugin/gw-part-label.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const GwFunction gw_run_function = {
  .name = "run",
  .summary = N_ ("Runs another behaviour, and ends when that does"),
  .kind = GW_FUNCTION_ACTION,
  .parameters = { { "file", GW_TYPE_STRING } },
};

GwContext *
gw_compiler_get_context (const GwCompiler *compiler)
{
  return gw_document_get_context (compiler->program->document);
}

GwDocument *
gw_compiler_get_document (const GwCompiler *compiler)
{
  return compiler->program->document;
}

GwNode *
gw_compiler_get_root (const GwCompiler *compiler)
{
  return compiler->program->root;
}

GwProblems *
gw_compiler_get_problems (const GwCompiler *compiler)
{
  return compiler->problems;
}

const char *
gw_compiler_get_option (const GwCompiler *compiler, const char *name)
{
  for (const char *const *option = compiler->options; option != NULL && *option != NULL;
       option += 2)
    if (g_str_equal (option[0], name))
      return option[1];
  return NULL;
}

GwScope *
gw_compiler_get_scope (const GwCompiler *compiler)
{
  return compiler->program->scope;
}

void
gw_compiler_declare_variables (GwCompiler *compiler)
{
  GwProgram *program = compiler->program;

  if (compiler->description->variables != NULL)
    gw_scope_declare (program->scope, program->root, compiler->description->variables,
                      compiler->problems);
  gw_scope_add_own_library (program->scope, program->document, compiler->problems);
}

void
gw_compiler_add_output (GwCompiler *compiler, const char *name)
{
  g_ptr_array_add (compiler->program->outputs, g_strdup (name));
}

static const char *
intern (const GwCompiler *compiler, const char *text)
{
  return text != NULL ? gw_context_intern (gw_compiler_get_context (compiler), text) : NULL;
}

const GwExpr *
gw_compiler_text (GwCompiler *compiler,
                  const GwNode *node,
                  const char *attribute,
                  const char *text,
                  GwSyntax syntax,
                  const GwVariable *wanted)
{
  g_autoptr (GError) error = NULL;
  GwExpr *expr;

  if (text == NULL || gw_span_is_blank ((GwSpan){ text, strlen (text) }))
    return NULL;

  expr = gw_expr_compile (compiler->program->scope, text, syntax, wanted, &error);
  if (expr == NULL)
    {
      gw_problems_add (compiler->problems, GW_SEVERITY_ERROR, node, attribute, "%s",
                       error->message);
      return NULL;
    }

  for (const char *const *name = gw_expr_get_object_names (expr); *name != NULL; name++)
    {
      GwMention mention = { *name, node, intern (compiler, attribute) };

      g_array_append_val (compiler->program->object_names, mention);
    }
  expr->node = node;
  g_ptr_array_add (compiler->program->expressions, expr);
  return expr;
}

const GwExpr *
gw_compiler_value (GwCompiler *compiler,
                   const GwNode *node,
                   const char *attribute,
                   const GwVariable *wanted)
{
  return gw_compiler_text (compiler, node, attribute, gw_node_get (node, attribute),
                           GW_SYNTAX_VALUE, wanted);
}

const GwExpr *
gw_compiler_condition (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  return gw_compiler_value (compiler, node, attribute,
                            &(GwVariable){ .initial.type = GW_TYPE_BOOLEAN });
}

const GwExpr *
gw_compiler_effects (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  return gw_compiler_text (compiler, node, attribute, gw_node_get (node, attribute),
                           GW_SYNTAX_EFFECTS, NULL);
}

static const GwCall *
keep_call (GwCompiler *compiler, const GwCall *call)
{
  GwCall *kept = g_memdup2 (call, sizeof *call);

  g_ptr_array_add (compiler->program->calls, kept);
  return kept;
}

static const GwCall *
call_behaviour (GwCompiler *compiler,
                const GwNode *node,
                const char *attribute,
                const char *reference,
                const GwExpr *expr)
{
  g_autofree char *path = gw_document_resolve (gw_node_get_document (node), reference);
  g_autofree char *name = g_filename_display_basename (path);
  GwCall call = { expr,
                  NULL,
                  { intern (compiler, path), node, intern (compiler, attribute) },
                  intern (compiler, name) };

  call.program = gw_compiler_compile_nested (compiler, &call.file);
  return call.program != NULL ? keep_call (compiler, &call) : NULL;
}

const GwCall *
gw_compiler_behaviour (GwCompiler *compiler,
                       const GwNode *node,
                       const char *attribute,
                       const char *reference)
{
  return call_behaviour (compiler, node, attribute, reference, NULL);
}

const GwCall *
gw_compiler_embedded (GwCompiler *compiler, const GwNode *root)
{
  g_autofree char *address = gw_node_get_address (root);
  GwCall call = { .program = gw_compiler_compile_embedded (compiler, root),
                  .file.node = root,
                  .identity = intern (compiler, address) };

  return call.program != NULL ? keep_call (compiler, &call) : NULL;
}

const GwCall *
gw_compiler_action (GwCompiler *compiler, const GwNode *node, const char *attribute)
{
  return gw_compiler_action_text (compiler, node, attribute, gw_node_get (node, attribute));
}

const GwCall *
gw_compiler_action_text (GwCompiler *compiler,
                         const GwNode *node,
                         const char *attribute,
                         const char *text)
{
  const GwExpr *expr = gw_compiler_text (compiler, node, attribute, text, GW_SYNTAX_ACTION, NULL);
  GwValue file;

  if (expr == NULL)
    return NULL;
  if (gw_expr_get_callee (expr) != &gw_run_function)
    return keep_call (compiler, &(GwCall){ expr, .identity = gw_expr_get_text (expr) });
  if (gw_expr_get_constant_argument (expr, 0, &file))
    return call_behaviour (compiler, node, attribute, file.as.string, expr);

  gw_problems_add (compiler->problems, GW_SEVERITY_ERROR, node, attribute,
                   _ ("run() needs a file’s name in quotes"));
  return NULL;
}

static const char *
find_label (const GwCompiler *compiler, const GwNode *node, const char *address)
{
  const char *label = gw_described_get_label (compiler->description, node);

  return label != NULL ? label : address;
}

static const GwPart *
keep_part (GwProgram *program, const GwNode *node, const char *address, const char *label)
{
  GwKeptPart part = { { (GwNode *) node, address, label, program->parts->len } };
  GwPart *kept = g_memdup2 (&part, sizeof part);

  g_ptr_array_add (program->parts, kept);
  g_hash_table_insert (program->parts_by_address, (gpointer) address, kept);
  return kept;
}

/* By its base name, since an export may move it; numbered after an earlier one with that name. */
static char *
name_included (const GwCompiler *compiler, const GwDocument *document)
{
  g_autofree char *name = g_filename_display_basename (gw_document_get_path (document));
  GHashTableIter iter;
  gpointer node;
  guint number = 1;

  g_hash_table_iter_init (&iter, compiler->addresses);
  while (g_hash_table_iter_next (&iter, &node, NULL))
    if (gw_node_get_parent (node) == NULL &&
        gw_node_get_document (node) != compiler->program->document)
      {
        g_autofree char *other =
            g_filename_display_basename (gw_document_get_path (gw_node_get_document (node)));

        number += g_str_equal (name, other);
      }
  return number == 1 ? g_steal_pointer (&name) : g_strdup_printf ("%s(%u)", name, number);
}

/* In an included document, an address starts with the name of that. */
static void
add_included_addresses (GwCompiler *compiler, const GwDocument *document)
{
  g_autoptr (GHashTable) addresses = gw_document_list_addresses (document);
  g_autofree char *name = name_included (compiler, document);
  GHashTableIter iter;
  gpointer node;
  gpointer address;

  g_hash_table_iter_init (&iter, addresses);
  while (g_hash_table_iter_next (&iter, &node, &address))
    g_hash_table_insert (compiler->addresses, node, g_strconcat (name, "#", address, NULL));
}

const GwPart *
gw_compiler_add_part (GwCompiler *compiler, const GwNode *node)
{
  const char *address;

  if (compiler->addresses == NULL)
    compiler->addresses = gw_document_list_addresses (compiler->program->document);
  if (!g_hash_table_contains (compiler->addresses, node))
    add_included_addresses (compiler, gw_node_get_document (node));

  address = intern (compiler, g_hash_table_lookup (compiler->addresses, node));
  return keep_part (compiler->program, node, address, find_label (compiler, node, address));
}

const GwPart *
gw_compiler_add_line_part (GwCompiler *compiler, guint line, const char *label)
{
  GwProgram *program = compiler->program;
  g_autofree char *address = g_strdup_printf ("%u/%s", line, label);
  const GwPart *known = gw_program_find_part (program, address);

  return known != NULL ? known
                       : keep_part (program, gw_document_get_line_node (program->document, line),
                                    intern (compiler, address), intern (compiler, label));
}
