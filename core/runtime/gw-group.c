/* Free agents that share variables and hear each other. */

#include <math.h>

#include "base/gw-given.h"
#include "base/gw-point.h"
#include "behaviour/gw-shared.h"
#include "behaviour/gw-succession.h"
#include "project/gw-context-private.h"
#include "runtime/gw-member.h"

static guint
count_slots (const GwGroup *group)
{
  return gw_scope_get_n_variables (group->shared.scope);
}

static void
declare (GwGroup *group)
{
  gw_shared_variables_init (&group->shared, group->context);
  for (guint i = 0; group->map != NULL && i < count_slots (group); i++)
    group->shared.values[i] =
        gw_map_get_starting_value (&group->map->content->plan->population->shared_starts[i]);
  group->starts = g_memdup2 (group->shared.values, count_slots (group) * sizeof (GwValue));
}

GwGroup *
gw_group_new_for_map (GwContext *context, GwMap *map)
{
  GwGroup *group = g_new0 (GwGroup, 1);

  g_ref_count_init (&group->references);
  group->context = context;
  group->map = map;
  declare (group);
  g_queue_push_tail (&context->groups, group);
  return group;
}

GwGroup *
gw_group_new (GwContext *context)
{
  return context != NULL ? gw_group_new_for_map (context, NULL) : NULL;
}

void
gw_group_unref (GwGroup *group)
{
  if (!g_ref_count_dec (&group->references))
    return;
  g_queue_remove (&group->context->groups, group);
  gw_shared_variables_clear (&group->shared);
  if (group->map != NULL)
    gw_map_content_free (group->map->content);
  g_free (group->map);
  g_free (group->starts);
  g_free (group);
}

void
gw_group_free (GwGroup *group)
{
  if (group != NULL && group->map == NULL)
    gw_group_unref (group);
}

static GPtrArray *
list_variables (const GwSharedVariables *shared)
{
  GPtrArray *variables = g_ptr_array_new ();

  for (guint i = 0; i < gw_scope_get_n_variables (shared->scope); i++)
    g_ptr_array_add (variables, (gpointer) gw_scope_get_variable (shared->scope, i));
  return variables;
}

void
gw_group_renew (GwGroup *group)
{
  GwSharedVariables old = group->shared;
  g_autoptr (GPtrArray) former = list_variables (&old);
  g_autoptr (GPtrArray) variables = NULL;

  for (guint i = 0; i < former->len; i++)
    old.values[i] = gw_value_if_changed (&old.values[i], &group->starts[i]);
  g_free (group->starts);
  declare (group);
  variables = list_variables (&group->shared);
  gw_variables_inherit (group->context, variables, group->shared.values, former, old.values);
  gw_shared_variables_clear (&old);
}

GwAgent *
gw_agent_new_in_group (GwGroup *group, GwProgram *program, const char *class_name)
{
  GwAgent *agent;

  if (group == NULL || program == NULL ||
      gw_document_get_context (program->document) != group->context)
    return NULL;
  agent = gw_member_new (program, group);
  agent->member->class_name = gw_context_fold_name (group->context, class_name);
  return agent;
}

/* ---- Variables ---- */

size_t
gw_group_get_n_variables (const GwGroup *group)
{
  return group != NULL ? gw_shared_variables_count (&group->shared) : 0;
}

const char *
gw_group_get_variable_name (const GwGroup *group, size_t index)
{
  return group != NULL ? gw_shared_variables_get_name (&group->shared, index) : NULL;
}

const GwValue *
gw_group_get_variable (const GwGroup *group, const char *name)
{
  return group != NULL ? gw_shared_variables_get (&group->shared, name) : NULL;
}

bool
gw_group_set_variable (GwGroup *group, const char *name, const GwValue *value, GwError **error)
{
  return gw_check_given (group, "group", error) &&
         gw_shared_variables_set (&group->shared, name, value, error);
}

/* ---- Events ---- */

bool
gw_group_post_event (GwGroup *group, const char *event, const GwValue *value, GwError **error)
{
  if (!gw_check_given (group, "group", error))
    return false;
  GW_FOR_EACH_MEMBER (member, &group->members)
  if (!gw_agent_post_event (member->agent, event, value, error))
    return false;
  return true;
}

static const GQueue *
get_fellows (const GwAgent *agent)
{
  static const GQueue nobody = G_QUEUE_INIT;

  return agent->member != NULL && agent->member->group != NULL ? &agent->member->group->members
                                                               : &nobody;
}

void
gw_agent_send_to_object (GwAgent *sender, GwObjectId object, const char *event, GVariant *data)
{
  GW_FOR_EACH_MEMBER (member, get_fellows (sender))
  if (object != 0 && member->agent->object == object)
    gw_agent_post (member->agent, event, sender->object, data);
}

void
gw_agent_send_to_class (GwAgent *sender, const char *name, const char *event, GVariant *data)
{
  const char *folded = gw_context_fold_name (gw_instance_get_context (sender->instance), name);

  GW_FOR_EACH_MEMBER (member, get_fellows (sender))
  if (member->agent != sender && folded != NULL &&
      (member->name == folded || member->class_name == folded))
    gw_agent_post (member->agent, event, sender->object, data);
}

/* The game is asked for places, and may free agents meanwhile, so they are known by their ids. */
static GHashTable *
find_within (GwAgent *sender, double cells)
{
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  GHashTable *near = g_hash_table_new (NULL, NULL);
  GwPoint centre = gw_agent_ask_place (sender, sender->object);

  GW_FOR_EACH_MEMBER (member, get_fellows (sender))
  if (member->agent != sender && member->agent->object != 0)
    g_array_append_val (objects, member->agent->object);
  for (guint i = 0; i < objects->len; i++)
    {
      GwObjectId object = g_array_index (objects, GwObjectId, i);

      if (gw_point_distance (centre, gw_agent_ask_place (sender, object)) <= cells)
        g_hash_table_add (near, GUINT_TO_POINTER (object));
    }
  return near;
}

void
gw_agent_send_within (GwAgent *sender, double cells, const char *event, GVariant *data)
{
  g_autoptr (GHashTable) near =
      cells != INFINITY && get_fellows (sender)->length > 1 ? find_within (sender, cells) : NULL;

  GW_FOR_EACH_MEMBER (member, get_fellows (sender))
  if (member->agent != sender &&
      (near == NULL || g_hash_table_contains (near, GUINT_TO_POINTER (member->agent->object))))
    gw_agent_post (member->agent, event, sender->object, data);
}
