/* Takes changed files into all that a game runs, or into none of it. */

#include <glib/gi18n-lib.h>

#include "base/gw-given.h"
#include "behaviour/gw-succession.h"
#include "recorder/gw-recorder-hooks.h"
#include "runtime/gw-member.h"
#include "runtime/gw-shelf.h"
#include "runtime/gw-world-reload.h"

static gboolean
check_at_rest (const GwContext *context, GError **error)
{
  gboolean is_busy = context->bindings.innermost != NULL;

  for (const GList *link = context->loaded_worlds.head; link != NULL; link = link->next)
    is_busy |= gw_loaded_world_is_ticking (link->data);
  if (is_busy)
    g_set_error_literal (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                         _ ("files can be reloaded only between ticks"));
  return !is_busy;
}

/* The game may hold one that no agent runs just now. */
static gboolean
check_programs (GwContext *context, const GPtrArray *former, GError **error)
{
  for (guint i = 0; i < former->len; i++)
    {
      const char *path = gw_document_get_path (((const GwProgram *) former->pdata[i])->document);
      GwDocument *document = gw_context_find_document (context, path);
      g_autoptr (GwProblems) problems = gw_problems_new ();

      if (document != NULL)
        gw_program_unref (gw_program_compile (document, NULL, problems));
      if (!gw_problems_propagate (problems, error))
        return FALSE;
    }
  return TRUE;
}

static const GwMapContent *
find_content (GHashTable *contents, const GwMember *member)
{
  return g_hash_table_lookup (contents, member->group);
}

static gboolean
check_agents (GwContext *context, GHashTable *contents, GError **error)
{
  g_autoptr (GHashTable) on_maps = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) elsewhere = g_hash_table_new (NULL, NULL);

  GW_FOR_EACH_MEMBER (member, &context->free_agents)
  {
    const GwMapContent *content = find_content (contents, member);
    GwProgram *program = gw_member_find_next_program (member, content, error);

    if (program == NULL)
      return FALSE;
    if (g_hash_table_add (content != NULL ? on_maps : elsewhere, program) &&
        !(content != NULL ? gw_program_check_bound_on_map (program, error)
                          : gw_program_check_bound (program, error)))
      return FALSE;
  }
  return TRUE;
}

/* Fills `contents` with the next GwMapContent of each group that has a map. */
static gboolean
check_users (GwContext *context, GHashTable *contents, GError **error)
{
  for (const GList *link = context->groups.head; link != NULL; link = link->next)
    {
      GwGroup *group = link->data;
      GwMapContent *content;

      if (group->map == NULL)
        continue;
      content = gw_map_content_load (context, group->map->path, error);
      if (content == NULL)
        return FALSE;
      g_hash_table_insert (contents, group, content);
    }

  if (!check_agents (context, contents, error))
    return FALSE;
  for (const GList *link = context->loaded_worlds.head; link != NULL; link = link->next)
    if (!gw_loaded_world_check_again (link->data, error))
      return FALSE;
  return TRUE;
}

static void
suspend (GwContext *context, GHashTable *contents)
{
  GW_FOR_EACH_MEMBER (member, &context->free_agents)
  gw_member_suspend (member, find_content (contents, member));
  for (const GList *link = context->loaded_worlds.head; link != NULL; link = link->next)
    gw_loaded_world_suspend (link->data);
}

static void
renew (GwContext *context, GHashTable *contents)
{
  for (const GList *link = context->groups.head; link != NULL; link = link->next)
    {
      GwGroup *group = link->data;

      if (group->map != NULL)
        {
          gw_map_content_free (group->map->content);
          g_hash_table_steal_extended (contents, group, NULL, (gpointer *) &group->map->content);
        }
      gw_group_renew (group);
    }
  GW_FOR_EACH_MEMBER (member, &context->free_agents)
  gw_member_renew (member);
}

/* The game may make and free agents meanwhile, so each goes to the back as its turn comes. */
static void
resume (GwContext *context)
{
  GQueue *agents = &context->free_agents;

  for (const GList *link = context->loaded_worlds.head; link != NULL; link = link->next)
    gw_loaded_world_resume (link->data);
  while (agents->head != NULL && ((const GwMember *) agents->head->data)->legacy != NULL)
    {
      GList *link = g_queue_pop_head_link (agents);

      g_queue_push_tail_link (agents, link);
      gw_member_resume (link->data);
    }
}

GwReload
gw_context_reload (GwContext *context, GwError **error)
{
  g_autoptr (GwShelf) shelf = NULL;
  g_autoptr (GPtrArray) programs = NULL;
  g_autoptr (GHashTable) contents = NULL;
  gboolean is_sound;

  if (!gw_check_given (context, "context", error) || !check_at_rest (context, error))
    return GW_RELOAD_REFUSED;
  shelf = gw_shelf_new_unchanged (context);
  if (shelf == NULL)
    return GW_RELOAD_UNCHANGED;

  GW_RECORD (gw_recorder_begin_jump, context->bindings.recorder, NULL);

  programs = gw_context_list_programs (context);
  contents = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_map_content_free);
  gw_shelf_swap (shelf);
  is_sound = gw_shelf_reopen (shelf, error) && check_programs (context, programs, error) &&
             check_users (context, contents, error);
  gw_shelf_swap (shelf);
  if (!is_sound)
    return GW_RELOAD_REFUSED;

  gw_bindings_begin_reload (&context->bindings);
  suspend (context, contents);
  gw_shelf_swap (shelf);
  context->n_reloads++;
  renew (context, contents);
  resume (context);
  gw_bindings_end_reload (&context->bindings);
  return GW_RELOAD_DONE;
}
