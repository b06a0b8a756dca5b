/* A compiled behaviour. */

#include "behaviour/gw-behaviour-private.h"
#include "project/gw-context-private.h"
#include "project/gw-project.h"

static void
call_free (gpointer data)
{
  GwCall *call = data;

  g_clear_pointer (&call->program, gw_program_unref);
  g_free (call);
}

GwProgram *
gw_program_new (GwNode *root, const GwBehaviourTable *table)
{
  GwDocument *document = gw_node_get_document (root);
  const GwPlugin *plugin = gw_document_find_plugin (document, NULL);
  GwProgram *program = g_new0 (GwProgram, 1);

  g_ref_count_init (&program->references);
  program->document = document;
  program->root = root;
  program->documents = g_hash_table_new (NULL, NULL);
  g_hash_table_add (program->documents, document);
  program->table = table;
  program->trace =
      plugin != NULL ? gw_plugin_get_table (plugin, GW_TRACE_TABLE, GW_TRACE_REVISION) : NULL;
  program->tracer = &gw_document_get_context (document)->tracer;
  program->bindings = &gw_document_get_context (document)->bindings;
  program->variables = g_ptr_array_new ();
  program->blackboard = g_hash_table_new (g_str_hash, g_str_equal);
  program->outputs = g_ptr_array_new_with_free_func (g_free);
  program->expressions = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_expr_free);
  program->calls = g_ptr_array_new_with_free_func (call_free);
  program->parts = g_ptr_array_new_with_free_func (g_free);
  program->parts_by_address = g_hash_table_new (g_str_hash, g_str_equal);
  program->object_names = g_array_new (FALSE, FALSE, sizeof (GwMention));
  return program;
}

GwProgram *
gw_program_ref (GwProgram *program)
{
  g_ref_count_inc (&program->references);
  return program;
}

void
gw_program_unref (GwProgram *program)
{
  if (program == NULL || !g_ref_count_dec (&program->references))
    return;

  if (program->data != NULL)
    program->table->free_program (program->data);
  g_hash_table_unref (program->documents);
  g_clear_pointer (&program->sources, g_hash_table_unref);
  g_array_unref (program->object_names);
  g_hash_table_unref (program->parts_by_address);
  g_ptr_array_unref (program->parts);
  g_ptr_array_unref (program->calls);
  g_ptr_array_unref (program->expressions);
  g_ptr_array_unref (program->outputs);
  g_hash_table_unref (program->blackboard);
  g_ptr_array_unref (program->variables);
  g_clear_pointer (&program->scope, gw_scope_free);
  g_free (program);
}

GwProgram *
gw_program_load (GwContext *context, const char *path, GwError **error)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwDocument *document = gw_context_open (context, path, error);
  GwProgram *program = document != NULL ? gw_program_compile (document, NULL, problems) : NULL;

  gw_problems_propagate (problems, error);
  if (program != NULL && !gw_program_check_bound (program, error))
    g_clear_pointer (&program, gw_program_unref);
  return program;
}

GwDocument *
gw_program_get_document (const GwProgram *program)
{
  return program->document;
}

gboolean
gw_program_uses (const GwProgram *program, const GwDocument *document)
{
  const GwDocument *namesake = gw_context_find_document (
      gw_document_get_context (program->document), gw_document_get_path (document));

  return g_hash_table_contains (program->documents, namesake != NULL ? namesake : document);
}

const GPtrArray *
gw_program_get_variables (const GwProgram *program)
{
  return program->variables;
}

int
gw_program_find_variable (const GwProgram *program, const char *name)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (program->blackboard, name)) - 1;
}

void
gw_program_add_variable (GwProgram *program, const GwVariable *variable)
{
  g_ptr_array_add (program->variables, (gpointer) variable);
  g_hash_table_insert (program->blackboard, (gpointer) variable->name,
                       GINT_TO_POINTER (program->variables->len));
}

size_t
gw_program_get_n_outputs (const GwProgram *program)
{
  return program->outputs->len;
}

const char *
gw_program_get_output_name (const GwProgram *program, size_t index)
{
  return index < program->outputs->len ? g_ptr_array_index (program->outputs, index) : NULL;
}

const GwPart *
gw_program_find_part (const GwProgram *program, const char *address)
{
  return g_hash_table_lookup (program->parts_by_former_address != NULL
                                  ? program->parts_by_former_address
                                  : program->parts_by_address,
                              address);
}
