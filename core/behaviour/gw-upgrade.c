/* Gives running instances the next version of their program, where their plugin can. */

#include <gridwit/upgrade.h>

#include "behaviour/gw-succession.h"
#include "behaviour/gw-task-private.h"
#include "expr/gw-scope.h"
#include "plugin/gw-registry.h"

static gboolean
has_same_variables (const GwProgram *former, const GwProgram *program)
{
  if (former->variables->len != program->variables->len ||
      gw_scope_get_n_variables (former->scope) != gw_scope_get_n_variables (program->scope))
    return FALSE;

  for (guint i = 0; i < program->variables->len; i++)
    {
      const GwVariable *old = former->variables->pdata[i], *new = program->variables->pdata[i];

      if (old->name != new->name || old->initial.type != new->initial.type)
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_same_libraries (const GwScope *former, const GwScope *scope)
{
  for (guint i = 0; i < MIN (former->libraries->len, scope->libraries->len); i++)
    if (former->libraries->pdata[i] != scope->libraries->pdata[i])
      return FALSE;
  return former->libraries->len == scope->libraries->len;
}

gboolean
gw_instance_fits (GwInstance *instance, GwProgram *program)
{
  const GwProgram *former = instance->program;

  if (former == program)
    return TRUE;
  if (former->root != program->root || former->table != program->table ||
      former->state_size != program->state_size || !has_same_variables (former, program) ||
      !has_same_libraries (former->scope, program->scope))
    return FALSE;

  if (program->upgrade == NULL)
    program->upgrade = gw_plugin_get_table (gw_document_find_plugin (program->document, NULL),
                                            GW_UPGRADE_TABLE, GW_UPGRADE_REVISION);
  return program->upgrade != NULL &&
         (!instance->started || program->upgrade->fits (instance, program, program->data));
}

gboolean
gw_task_fits (const GwTask *task, const GwCall *call)
{
  if (task == NULL)
    return TRUE;
  if (call == NULL || !g_str_equal (task->identity, call->identity) ||
      (task->instance == NULL) != (call->program == NULL))
    return FALSE;
  return task->instance == NULL || gw_instance_fits (task->instance, call->program);
}

static void
upgrade_instance (GwInstance *instance, GwProgram *program)
{
  const GwProgram *former = instance->program;

  instance->program = program;
  if (former != program && instance->started)
    program->upgrade->upgrade (instance, former->data);
}

void
gw_task_upgrade (GwTask *task, const GwCall *call)
{
  if (task == NULL)
    return;

  task->identity = call->identity;
  if (task->instance != NULL)
    upgrade_instance (task->instance, call->program);
  else
    task->activity.function = gw_expr_get_callee (call->expr);
}

void
gw_agent_upgrade (GwAgent *agent, GwProgram *program)
{
  GwProgram *former = agent->program;

  agent->program = gw_program_ref (program);
  upgrade_instance (agent->instance, program);
  gw_program_unref (former);
}
