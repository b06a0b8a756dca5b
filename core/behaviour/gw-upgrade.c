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
gw_program_fits (const GwProgram *former, GwProgram *program)
{
  if (former == program || former == program->fitted)
    return TRUE;
  if (former->root != program->root || former->table != program->table ||
      former->state_size != program->state_size || !has_same_variables (former, program) ||
      !has_same_libraries (former->scope, program->scope))
    return FALSE;

  program->upgrade = gw_plugin_get_table (gw_document_find_plugin (program->document, NULL),
                                          GW_UPGRADE_TABLE, GW_UPGRADE_REVISION);
  if (program->upgrade == NULL || !program->upgrade->fits (former->data, program->data))
    return FALSE;
  program->fitted = former;
  return TRUE;
}

gboolean
gw_call_fits (const GwCall *former, const GwCall *call)
{
  if (former == NULL || call == NULL)
    return former == call;
  if (!g_str_equal (former->identity, call->identity))
    return FALSE;
  if (former->program == NULL || call->program == NULL)
    return former->program == call->program;
  return gw_program_fits (former->program, call->program);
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
