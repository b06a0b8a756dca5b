/* A free agent's birth, and its way through a reload. */

#include "runtime/gw-member.h"

#include <glib/gi18n-lib.h>

#include "behaviour/gw-library.h"
#include "behaviour/gw-succession.h"
#include "project/gw-context-private.h"

/* Above the streams of a map's objects. */
#define FIRST_UNPLACED_STREAM (G_GUINT64_CONSTANT (1) << 32)

/* What an agent takes with it. */
typedef struct GwLegacy
{
  GwProgram *program;
  GwValue *changed; /* its variables, with no type where they are as at the start */
  gboolean has_started;
  GVariant *behaviour; /* these two are NULL if it is to start afresh */
  GVariant *libraries;
} GwLegacy;

static GwContext *
get_context (const GwProgram *program)
{
  return gw_document_get_context (program->document);
}

static gboolean
have_same_outputs (const GwProgram *a, const GwProgram *b)
{
  for (size_t i = 0; i < MAX (a->outputs->len, b->outputs->len); i++)
    if (g_strcmp0 (gw_program_get_output_name (a, i), gw_program_get_output_name (b, i)) != 0)
      return FALSE;
  return TRUE;
}

/* The version in the files that the context shows, which owns it. */
static GwProgram *
get_current (const GwProgram *program, GError **error)
{
  GwContext *context = get_context (program);
  const char *path = gw_document_get_path (program->document);
  GwDocument *document = gw_context_open (context, path, error);

  if (document != NULL && gw_context_find_program (context, path) == NULL)
    {
      g_autoptr (GwProblems) problems = gw_problems_new ();

      gw_program_unref (gw_program_compile (document, NULL, problems));
      gw_problems_propagate (problems, error);
    }
  return gw_context_find_program (context, path);
}

/* A game reads outputs by the places that they have in the program which it holds. */
static GwProgram *
find_latest (GwProgram *program)
{
  GwProgram *latest = get_context (program)->n_reloads > 0 ? get_current (program, NULL) : NULL;

  return latest != NULL && have_same_outputs (program, latest) ? latest : program;
}

GwAgent *
gw_member_new (GwProgram *program, GwGroup *group)
{
  GwMember *member = g_new0 (GwMember, 1);

  member->agent =
      gw_agent_new_sharing (find_latest (program), group != NULL ? &group->shared : NULL, NULL);
  member->agent->member = member->in_context.data = member->in_group.data = member;
  g_queue_push_tail_link (&get_context (program)->free_agents, &member->in_context);
  if (group != NULL)
    {
      member->group = group;
      member->stream = FIRST_UNPLACED_STREAM + group->n_born++;
      g_ref_count_inc (&group->references);
      g_queue_push_tail_link (&group->members, &member->in_group);
      gw_agent_set_seed (member->agent, 0);
    }
  return member->agent;
}

GwAgent *
gw_agent_new (GwProgram *program)
{
  return program != NULL ? gw_member_new (program, NULL) : NULL;
}

void
gw_agent_set_seed (GwAgent *agent, uint64_t seed)
{
  if (agent != NULL && agent->member != NULL)
    gw_random_init (&agent->random, seed, agent->member->stream);
}

static void
legacy_free (GwLegacy *legacy)
{
  gw_program_unref (legacy->program);
  g_free (legacy->changed);
  g_clear_pointer (&legacy->behaviour, g_variant_unref);
  g_clear_pointer (&legacy->libraries, g_variant_unref);
  g_free (legacy);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLegacy, legacy_free)

void
gw_member_free (GwMember *member)
{
  g_queue_unlink (&get_context (member->agent->program)->free_agents, &member->in_context);
  g_clear_pointer (&member->legacy, legacy_free);
  if (member->group != NULL)
    {
      g_queue_unlink (&member->group->members, &member->in_group);
      gw_group_unref (member->group);
    }
  g_free (member);
}

const char *
gw_context_fold_name (GwContext *context, const char *name)
{
  g_autofree char *valid = name != NULL && *name != '\0' ? g_utf8_make_valid (name, -1) : NULL;
  g_autofree char *folded = valid != NULL ? g_utf8_casefold (valid, -1) : NULL;

  return folded != NULL ? gw_context_intern (context, folded) : NULL;
}

/* NULL unless the map has an agent there. */
static const GwBlueprint *
find_blueprint (const GwMember *member, const GwMapContent *content)
{
  const GwBlueprint *blueprint =
      content != NULL ? gw_map_content_find (content, member->origin, member->type) : NULL;

  return blueprint != NULL && blueprint->program != NULL ? blueprint : NULL;
}

static const GwBlueprint *
get_blueprint (const GwMember *member)
{
  const GwMap *map = gw_agent_get_map (member->agent);

  return find_blueprint (member, map != NULL ? map->content : NULL);
}

/* `blueprint` may be NULL. */
static void
read_starts (const GwProgram *program, const GwBlueprint *blueprint, GwValue *values)
{
  for (guint i = 0; i < program->variables->len; i++)
    values[i] = ((const GwVariable *) program->variables->pdata[i])->initial;
  for (guint i = 0; blueprint != NULL && i < blueprint->values->len; i++)
    {
      const GwStartingValue *start = &g_array_index (blueprint->values, GwStartingValue, i);
      const GwVariable *variable = blueprint->program->variables->pdata[start->index];
      int index = gw_program_find_variable (program, variable->name);

      if (index >= 0 && values[index].type == variable->initial.type)
        values[index] = gw_map_get_starting_value (start);
    }
}

void
gw_member_take_from_map (GwMember *member)
{
  const GwBlueprint *blueprint = get_blueprint (member);

  read_starts (member->agent->program, blueprint, member->agent->variables);
  if (blueprint == NULL)
    return;
  member->name = gw_context_fold_name (member->group->context, blueprint->body.object->name);
  member->class_name =
      gw_context_fold_name (member->group->context, blueprint->body.object->class_name);
}

GwProgram *
gw_member_find_next_program (const GwMember *member, const GwMapContent *content, GError **error)
{
  const GwBlueprint *blueprint = find_blueprint (member, content);
  const GwBlueprint *type =
      member->type != NULL ? gw_world_get_type (content->plan, member->type) : NULL;
  GwProgram *next;

  if (blueprint != NULL)
    return blueprint->program;
  if (type != NULL && type->error != NULL)
    {
      g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, type->error);
      return NULL;
    }

  next = get_current (member->agent->program, error);
  if (next == NULL || member->origin != 0 || type != NULL ||
      have_same_outputs (member->agent->program, next))
    return next;
  gw_node_set_error (next->root, error, GW_ERROR_UNSUPPORTED,
                     _ ("its outputs have changed, so the game must load it anew"));
  return NULL;
}

void
gw_member_suspend (GwMember *member, const GwMapContent *content)
{
  GwAgent *agent = member->agent;
  GwLegacy *legacy = member->legacy = g_new0 (GwLegacy, 1);

  legacy->program = gw_program_ref (agent->program);
  legacy->changed = g_new (GwValue, agent->program->variables->len);
  legacy->has_started = agent->instance->started;
  /* The level's values stay with an agent that it no longer has. */
  read_starts (agent->program,
               find_blueprint (member, content) != NULL ? get_blueprint (member) : NULL,
               legacy->changed);
  for (guint i = 0; i < agent->program->variables->len; i++)
    legacy->changed[i] = gw_value_if_changed (&agent->variables[i], &legacy->changed[i]);
  if (agent->fault == NULL)
    {
      legacy->behaviour = g_variant_ref_sink (gw_instance_save (agent->instance));
      legacy->libraries = g_variant_ref_sink (gw_agent_save_libraries (agent));
    }
  /* Its tasks end while the shared variables that they know are still there. */
  gw_agent_reprogram (agent, agent->program);
}

void
gw_member_renew (GwMember *member)
{
  GwAgent *agent = member->agent;
  GwLegacy *legacy = member->legacy;
  const GwBlueprint *blueprint = get_blueprint (member);
  GwProgram *program = blueprint != NULL ? blueprint->program : get_current (agent->program, NULL);

  gw_agent_reprogram (agent, program);
  gw_member_take_from_map (member);
  if (gw_program_is_version_of (program, legacy->program))
    gw_variables_inherit (get_context (program), program->variables, agent->variables,
                          legacy->program->variables, legacy->changed);
  else
    g_clear_pointer (&legacy->behaviour, g_variant_unref);
}

void
gw_member_resume (GwMember *member)
{
  g_autoptr (GwLegacy) legacy = g_steal_pointer (&member->legacy);
  GwAgent *agent = member->agent;

  if (legacy->behaviour != NULL)
    {
      gw_agent_restore_libraries (agent, legacy->libraries);
      gw_instance_restore (agent->instance, legacy->behaviour);
    }
  else if (legacy->has_started)
    gw_instance_start (agent->instance);
  if (agent->is_freed)
    gw_agent_free (agent);
}
