/* Free agents and groups as bytes. Raise a version when a change here, or in an agent's state,
 * would misread older saves. */

#include <glib/gi18n-lib.h>

#include "base/gw-envelope.h"
#include "base/gw-given.h"
#include "behaviour/gw-shared.h"
#include "project/gw-context-private.h"
#include "runtime/gw-member.h"

/* The last object that was made for an entity, the behaviour's file name, the fault and the state.
 */
static const GwEnvelope agent_envelope = {
  "GwAgent\x1a",
  1,
  "(usmsv)",
  N_ ("this is not a saved agent"),
  N_ ("the agent was saved by another version of Gridwit"),
  N_ ("the saved agent is damaged"),
};

/* That object, and the shared variables. */
static const GwEnvelope group_envelope = {
  "GwGroup\x1a",
  1,
  "(ua{sv})",
  N_ ("this is not a saved group"),
  N_ ("the group was saved by another version of Gridwit"),
  N_ ("the saved group is damaged"),
};

static char *
get_behaviour_name (const GwAgent *agent)
{
  return g_filename_display_basename (gw_document_get_path (agent->program->document));
}

/* Restored variables may hold such ids, which must not be given to other entities. */
static void
reserve_objects (GwContext *context, GwObjectId last)
{
  context->bindings.last_object = MAX (context->bindings.last_object, last);
}

static gboolean
is_at_rest (const GwAgent *agent)
{
  return agent->member != NULL && agent->n_calls == 0 && !gw_agent_is_asking (agent) &&
         agent->member->legacy == NULL;
}

void *
gw_agent_save (const GwAgent *agent, size_t *size)
{
  g_autofree char *name = NULL;
  g_autofree char *fault = NULL;

  if (size != NULL)
    *size = 0;
  if (agent == NULL || size == NULL || !is_at_rest (agent))
    return NULL;

  name = get_behaviour_name (agent);
  fault = agent->fault != NULL ? g_utf8_make_valid (agent->fault, -1) : NULL;
  return gw_envelope_seal (&agent_envelope,
                           g_variant_new (agent_envelope.type,
                                          agent->program->bindings->last_object, name, fault,
                                          gw_agent_save_state (agent)),
                           size);
}

void
gw_agent_free_save (void *save)
{
  g_free (save);
}

static gboolean
check_restorable (const GwAgent *agent, const char *saved_name, GError **error)
{
  g_autofree char *name = get_behaviour_name (agent);

  if (!is_at_rest (agent))
    g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                         _ ("only a free agent can be restored, and only between its ticks"));
  else if (!g_str_equal (name, saved_name))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("the agent was saved with %s, not with %s"),
                 saved_name, name);
  else
    return TRUE;
  return FALSE;
}

bool
gw_agent_restore (GwAgent *agent, const void *save, size_t size, GwError **error)
{
  g_autoptr (GVariant) content = NULL;
  g_autoptr (GVariant) state = NULL;
  const char *name;
  const char *fault;
  GwObjectId last_object;
  gboolean is_restored;

  if (!gw_check_given (agent, "agent", error))
    return false;
  content = gw_envelope_open (&agent_envelope, save, size, FALSE, error);
  if (content == NULL)
    return false;
  g_variant_get (content, "(u&sm&sv)", &last_object, &name, &fault, &state);
  if (!check_restorable (agent, name, error))
    return false;

  reserve_objects (gw_instance_get_context (agent->instance), last_object);
  is_restored = gw_agent_restore_state (agent, state, error);
  if (is_restored && fault != NULL && agent->fault == NULL)
    agent->fault = g_strdup (fault);
  if (agent->is_freed)
    gw_agent_free (agent);
  return is_restored;
}

void *
gw_group_save (const GwGroup *group, size_t *size)
{
  if (size != NULL)
    *size = 0;
  if (group == NULL || size == NULL)
    return NULL;
  return gw_envelope_seal (&group_envelope,
                           g_variant_new ("(u@a{sv})", group->context->bindings.last_object,
                                          gw_shared_variables_save (&group->shared)),
                           size);
}

void
gw_group_free_save (void *save)
{
  g_free (save);
}

bool
gw_group_restore (GwGroup *group, const void *save, size_t size, GwError **error)
{
  g_autoptr (GVariant) content = NULL;
  g_autoptr (GVariant) variables = NULL;
  GwObjectId last_object;

  if (!gw_check_given (group, "group", error))
    return false;
  content = gw_envelope_open (&group_envelope, save, size, FALSE, error);
  if (content == NULL)
    return false;
  g_variant_get (content, "(u@a{sv})", &last_object, &variables);
  reserve_objects (group->context, last_object);
  gw_shared_variables_restore (&group->shared, variables);
  return true;
}
