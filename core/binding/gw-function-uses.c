#include "binding/gw-function-uses.h"

#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-library.h"
#include "binding/gw-exchange.h"
#include "expr/gw-scope.h"
#include "expr/gw-term.h"
#include "project/gw-name-uses.h"

typedef struct
{
  GArray *uses;
  GHashTable *indices; /* of the uses, from 1, by their document and name */
  GHashTable *seen;    /* programs and libraries */
  const GwBindings *bindings;
} Walk;

static void
add_use (Walk *walk, const GwFunction *function, const GwNode *node)
{
  g_autofree char *key = NULL;
  GwFunctionUse use = { function, node };
  guint index;

  if (function == NULL || node == NULL || gw_function_is_maths (function))
    return;

  key = g_strdup_printf ("%p %s", (gpointer) gw_node_get_document (node), function->name);
  index = GPOINTER_TO_UINT (g_hash_table_lookup (walk->indices, key));
  if (index == 0)
    {
      g_array_append_val (walk->uses, use);
      g_hash_table_insert (walk->indices, g_steal_pointer (&key),
                           GUINT_TO_POINTER (walk->uses->len));
    }
  else if (gw_node_get_line (node) <
           gw_node_get_line (g_array_index (walk->uses, GwFunctionUse, index - 1).node))
    g_array_index (walk->uses, GwFunctionUse, index - 1) = use;
}

static void
read_term (Walk *walk, const GwTerm *term, const GwNode *node)
{
  if (term->kind == GW_TERM_CALL)
    add_use (walk, term->function, node);
  for (const GwTerm *operand = term->first; operand != NULL; operand = operand->next)
    read_term (walk, operand, node);
}

static const GwFunction *
find_function (const GwScope *scope, const char *name)
{
  if (gw_scope_find_variable (scope, name) >= 0)
    return NULL;
  if (gw_scope_find_function (scope, name) == NULL && g_str_equal (name, scope->find->name))
    return scope->find;
  return gw_scope_find_function (scope, name);
}

/* In a language that the core cannot read, a call is a name before a bracket. */
static void
read_code (Walk *walk, const GwScope *scope, const GwNameUse *code)
{
  g_autoptr (GwOutline) outline = gw_outline_new (code->name, -1);

  for (int i = 0; i < (int) outline->n_words; i++)
    if (gw_outline_get_kind (outline, i) == GW_TOKEN_NAME &&
        gw_outline_get_kind (outline, i + 1) == GW_TOKEN_OPEN &&
        gw_outline_get_kind (outline, i - 1) != GW_TOKEN_DOT)
      {
        g_autofree char *name = gw_outline_spell (outline, i);

        add_use (walk, find_function (scope, name), gw_name_use_get_node (code));
      }
}

/* For what is not in Gridwit's own expressions. */
static void
read_names (Walk *walk, const GwScope *scope, GwDocument *document)
{
  g_autoptr (GArray) names =
      gw_document_list_names (document, gw_document_get_description (document));

  for (guint i = 0; i < names->len; i++)
    {
      const GwNameUse *name = &g_array_index (names, GwNameUse, i);
      const GwFunction *function = find_function (scope, name->name);

      if (name->kind == GW_NAME_CODE && !gw_name_use_is_off (name))
        read_code (walk, scope, name);
      else if (name->kind == GW_NAME_VARIABLE && function != NULL && gw_document_is_text (document))
        add_use (walk, function, gw_name_use_get_node (name));
    }
}

static gboolean
calls_into (const Walk *walk, const GwLibrary *library)
{
  g_autoptr (GwScope) own = gw_scope_new (gw_document_get_context (library->document));

  library->table->declare (library->data, own, NULL);
  for (guint i = 0; i < walk->uses->len; i++)
    {
      const GwFunction *function = g_array_index (walk->uses, GwFunctionUse, i).function;

      if (gw_scope_find_function (own, function->name) == function &&
          gw_bindings_find (walk->bindings, function, function->kind) == NULL)
        return TRUE;
    }
  return FALSE;
}

static void
read_libraries (Walk *walk, const GwScope *scope)
{
  for (guint i = 0; i < scope->n_listed_libraries; i++)
    {
      GwLibrary *library = scope->libraries->pdata[i];

      if (g_hash_table_contains (walk->seen, library) || !calls_into (walk, library))
        continue;
      g_hash_table_add (walk->seen, library);
      read_names (walk, scope, library->document);
      /* It may call into one that was passed over. */
      read_libraries (walk, scope);
      return;
    }
}

static void
read_program (Walk *walk, const GwProgram *program)
{
  if (program == NULL || !g_hash_table_add (walk->seen, (gpointer) program))
    return;

  for (guint i = 0; i < program->expressions->len; i++)
    {
      const GwExpr *expr = program->expressions->pdata[i];

      /* Plain text has expressions only to have its names checked, and never runs them. */
      if (!gw_document_is_text (program->document) || expr->top->type != GW_TYPE_NUMBER)
        read_term (walk, expr->top, expr->node);
    }
  read_names (walk, program->scope, program->document);
  for (guint i = 0; i < program->calls->len; i++)
    read_program (walk, ((const GwCall *) program->calls->pdata[i])->program);
}

GArray *
gw_program_list_function_uses (const GwProgram *program)
{
  g_autoptr (GHashTable) indices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Walk walk = { g_array_new (FALSE, FALSE, sizeof (GwFunctionUse)), indices, seen,
                program->bindings };

  read_program (&walk, program);
  read_libraries (&walk, program->scope);
  return walk.uses;
}

const GwNode *
gw_program_find_use (const GwProgram *program, const GwFunction *function)
{
  g_autoptr (GArray) uses = gw_program_list_function_uses (program);

  for (guint i = 0; i < uses->len; i++)
    if (g_str_equal (g_array_index (uses, GwFunctionUse, i).function->name, function->name))
      return g_array_index (uses, GwFunctionUse, i).node;
  return program->root;
}
