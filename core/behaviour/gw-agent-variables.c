/* An agent's blackboard. */

#include "base/gw-given.h"
#include "behaviour/gw-behaviour-private.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"

#include <glib/gi18n-lib.h>

/* Every program's variables begin with the project's. Those of one that was compiled after an edit
 * of the project may no longer match the world's. */
GwValue *
gw_agent_get_slot (const GwAgent *agent, guint index)
{
  const GwVariable *variable = gw_agent_get_declaration (agent, index);
  const GwSharedVariables *shared = agent->shared;

  if (variable->shared && shared != NULL && index < gw_scope_get_n_variables (shared->scope) &&
      gw_scope_get_variable (shared->scope, index)->name == variable->name &&
      shared->values[index].type == variable->initial.type)
    return &shared->values[index];
  return (GwValue *) &agent->variables[index];
}

size_t
gw_agent_get_n_variables (const GwAgent *agent)
{
  return agent != NULL ? agent->program->variables->len : 0;
}

const char *
gw_agent_get_variable_name (const GwAgent *agent, size_t index)
{
  return index < gw_agent_get_n_variables (agent) ? gw_agent_get_declaration (agent, index)->name
                                                  : NULL;
}

const GwValue *
gw_agent_get_variable (const GwAgent *agent, const char *name)
{
  int index = agent != NULL && name != NULL ? gw_program_find_variable (agent->program, name) : -1;

  return index >= 0 ? gw_agent_get_slot (agent, index) : NULL;
}

static int
require_variable (const GwAgent *agent, const char *name, GError **error)
{
  GwSpelling spelling = { name };
  g_autofree char *message = NULL;
  int index;

  if (!gw_check_given (agent, "agent", error) || !gw_check_given (name, "name", error))
    return -1;
  index = gw_program_find_variable (agent->program, name);
  if (index >= 0)
    return index;

  for (guint i = 0; i < agent->program->variables->len; i++)
    gw_spelling_offer (&spelling, gw_agent_get_declaration (agent, i)->name);
  message = gw_spelling_explain (&spelling, _ ("there is no variable “%s”"), name);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_NOT_FOUND, message);
  return -1;
}

/* The choice that `text` spells, in any letter case and with any spaces round it. */
static const char *
match_choice (const GwVariable *variable, const char *text, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_autofree char *choices = NULL;

  if (g_strv_contains (variable->choices, text))
    return text;
  for (const char *const *choice = variable->choices; *choice != NULL; choice++)
    if (g_ascii_strcasecmp (*choice, bare) == 0)
      return *choice;

  choices = g_strjoinv (", ", (char **) variable->choices);
  g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not one of: %s"), text, choices);
  return NULL;
}

gboolean
gw_variable_assign (const GwVariable *variable,
                    GwContext *context,
                    const GwValue *value,
                    GwValue *slot,
                    GError **error)
{
  GwValue kept = *value;

  if (value->type != variable->initial.type)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is %s, not %s"), variable->name,
                   gw_type_describe (variable->initial.type), gw_type_describe (value->type));
      return FALSE;
    }

  if (value->type == GW_TYPE_STRING && !gw_check_value (value, variable->name, error))
    return FALSE;
  if (value->type == GW_TYPE_STRING)
    {
      const char *text = variable->choices != NULL
                             ? match_choice (variable, value->as.string, error)
                             : value->as.string;

      if (text == NULL)
        return FALSE;
      kept.as.string = gw_context_intern (context, text);
    }
  *slot = kept;
  return TRUE;
}

bool
gw_agent_set_variable (GwAgent *agent, const char *name, const GwValue *value, GwError **error)
{
  int index = require_variable (agent, name, error);

  if (index < 0 || !gw_check_given (value, "value", error))
    return false;

  GW_RECORD_AGENT_CALL (agent, NULL, GW_TAPE_SET, .name = name, .values = { *value });

  return gw_variable_assign (gw_agent_get_declaration (agent, index), gw_agent_get_context (agent),
                             value, gw_agent_get_slot (agent, index), error);
}

bool
gw_agent_parse_variable (GwAgent *agent, const char *name, const char *text, GwError **error)
{
  int index = require_variable (agent, name, error);
  GwValue value;

  return index >= 0 && gw_check_given (text, "text", error) &&
         gw_value_parse (gw_agent_get_context (agent), agent->variables[index].type, text, &value,
                         error) &&
         gw_agent_set_variable (agent, name, &value, error);
}
