#include "behaviour/gw-succession.h"

#include "behaviour/gw-library.h"

gboolean
gw_program_depends_on (const GwProgram *program, const char *path)
{
  return g_hash_table_contains (program->sources, path);
}

static gboolean
is_embedded (const GwProgram *program)
{
  return program->root != gw_document_get_root (program->document);
}

gboolean
gw_program_is_version_of (const GwProgram *program, const GwProgram *former)
{
  return program->root == former->root || (!is_embedded (program) && !is_embedded (former) &&
                                           g_str_equal (gw_document_get_path (program->document),
                                                        gw_document_get_path (former->document)));
}

/* Lists the program and all that it runs, by their roots. */
static void
list_programs (const GwProgram *program, GHashTable *by_root)
{
  if (program == NULL || !g_hash_table_insert (by_root, program->root, (gpointer) program))
    return;
  for (guint i = 0; i < program->calls->len; i++)
    list_programs (((const GwCall *) program->calls->pdata[i])->program, by_root);
}

static void
match_parts (GwProgram *program, const GwProgram *former)
{
  g_autoptr (GHashTable) by_node = g_hash_table_new (NULL, NULL);

  program->parts_by_former_address = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < former->parts->len; i++)
    g_hash_table_insert (by_node, ((GwPart *) former->parts->pdata[i])->node,
                         former->parts->pdata[i]);

  for (guint i = 0; i < program->parts->len; i++)
    {
      GwPart *part = program->parts->pdata[i];
      const GwPart *old = g_hash_table_lookup (by_node, part->node);

      if (old != NULL)
        g_hash_table_insert (program->parts_by_former_address, (gpointer) old->address, part);
      /* A node that was cut and pasted, or read again from its file, is known by its address. */
      else if (!g_hash_table_contains (program->parts_by_former_address, part->address))
        g_hash_table_insert (program->parts_by_former_address, (gpointer) part->address, part);
    }
}

void
gw_program_recall_addresses (GwProgram *program, const GwProgram *former)
{
  g_autoptr (GHashTable) programs = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) formers = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  GwProgram *each;

  list_programs (program, programs);
  list_programs (former, formers);
  g_hash_table_iter_init (&iter, programs);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &each))
    {
      const GwProgram *old = g_hash_table_lookup (formers, each->root);

      /* The nodes of plain text are only its line numbers. */
      if (old != NULL && old != each && each->parts_by_former_address == NULL &&
          !gw_document_is_text (each->document))
        match_parts (each, old);
    }
}

static void
forget_addresses (gpointer root, gpointer program, gpointer unused)
{
  g_clear_pointer (&((GwProgram *) program)->parts_by_former_address, g_hash_table_unref);
}

void
gw_program_forget_addresses (GwProgram *program)
{
  g_autoptr (GHashTable) programs = g_hash_table_new (NULL, NULL);

  list_programs (program, programs);
  g_hash_table_foreach (programs, forget_addresses, NULL);
}

static int
find_name (const GPtrArray *variables, const char *name)
{
  for (guint i = 0; i < variables->len; i++)
    if (g_str_equal (((const GwVariable *) variables->pdata[i])->name, name))
      return (int) i;
  return -1;
}

/* The index among `former` of the GwVariable that `variables[index]` was, by its name or else as
 * the one that it has taken the place of; -1 if it is new. */
static int
find_former_variable (const GPtrArray *variables, guint index, const GPtrArray *former)
{
  const GwVariable *variable = variables->pdata[index];
  const GwVariable *old;
  int namesake;

  if (index >= former->len)
    return find_name (former, variable->name);

  old = former->pdata[index];
  namesake = old->name == variable->name ? (int) index : find_name (former, variable->name);
  if (namesake < 0 && find_name (variables, old->name) < 0 &&
      gw_value_equal (&old->initial, &variable->initial))
    return (int) index;
  return namesake;
}

GwValue
gw_value_if_changed (const GwValue *value, const GwValue *start)
{
  return gw_value_equal (value, start) ? gw_value_zero (GW_TYPE_NONE) : *value;
}

void
gw_variables_inherit (GwContext *context,
                      const GPtrArray *variables,
                      GwValue *values,
                      const GPtrArray *former,
                      const GwValue *changed)
{
  for (guint i = 0; i < variables->len; i++)
    {
      const GwVariable *variable = variables->pdata[i];
      int index = find_former_variable (variables, i, former);

      if (index >= 0 && changed[index].type == variable->initial.type &&
          variable->shared == ((const GwVariable *) former->pdata[index])->shared)
        gw_variable_assign (variable, context, &changed[index], &values[i], NULL);
    }
}

void
gw_agent_reprogram (GwAgent *agent, GwProgram *program)
{
  GwProgram *former = agent->program;

  gw_instance_free (agent->instance);
  gw_agent_close_libraries (agent);
  g_clear_pointer (&agent->fault, g_free);
  if (program->variables->len > former->variables->len)
    agent->variables = g_renew (GwValue, agent->variables != agent->room ? agent->variables : NULL,
                                program->variables->len);
  agent->program = gw_program_ref (program);
  gw_program_unref (former);
  for (guint i = 0; i < program->variables->len; i++)
    agent->variables[i] = ((const GwVariable *) program->variables->pdata[i])->initial;
  agent->instance = gw_instance_new (agent, program, NULL);
}
