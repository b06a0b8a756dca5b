#include "binding/gw-orphans.h"

#include "binding/gw-exchange.h"

/* Whose they are. A world makes its agents anew, so those go by their objects. */
typedef struct
{
  GwAgent *agent;
  GwWorld *world;
  GwObjectId object;
  GQueue orphans;
} Family;

typedef struct
{
  GwFunction function; /* only its name and kind: the program that had it may be gone */
  GwActivity activity;
} Orphan;

struct GwOrphans
{
  GPtrArray *families; /* in the order of their coming */
  GHashTable *index;   /* the same, as a set */
};

static Family
identify (const GwAgent *agent)
{
  return agent->world != NULL ? (Family){ NULL, agent->world, agent->object }
                              : (Family){ (GwAgent *) agent };
}

static guint
family_hash (gconstpointer key)
{
  return g_direct_hash (((const Family *) key)->agent) ^ ((const Family *) key)->object;
}

static gboolean
family_equal (gconstpointer first, gconstpointer second)
{
  const Family *a = first;
  const Family *b = second;

  return a->agent == b->agent && a->world == b->world && a->object == b->object;
}

static void
family_free (gpointer family)
{
  g_queue_clear_full (&((Family *) family)->orphans, g_free);
  g_free (family);
}

static Family *
find_family (const GwAgent *agent)
{
  const struct GwOrphans *all = agent->program->bindings->orphans;
  Family key = identify (agent);

  return all != NULL ? g_hash_table_lookup (all->index, &key) : NULL;
}

void
gw_activity_leave_orphan (const GwActivity *activity)
{
  const GwProgram *program = activity->agent->program;
  struct GwOrphans *all = program->bindings->orphans;
  Family *family = find_family (activity->agent);
  Orphan orphan = { { .kind = activity->function->kind }, *activity };

  if (all == NULL)
    return;
  if (family == NULL)
    {
      family = g_new (Family, 1);
      *family = identify (activity->agent);
      g_ptr_array_add (all->families, family);
      g_hash_table_add (all->index, family);
    }
  orphan.function.name =
      gw_context_intern (gw_document_get_context (program->document), activity->function->name);
  g_queue_push_tail (&family->orphans, g_memdup2 (&orphan, sizeof orphan));
}

static int
compare_with_activity (gconstpointer first, gconstpointer second)
{
  const Orphan *orphan = first;
  const GwActivity *activity = second;
  gboolean is_same = g_str_equal (orphan->function.name, activity->function->name);

  for (guint i = 0; is_same && i < GW_MAX_ARGUMENTS; i++)
    is_same = gw_value_equal (&orphan->activity.arguments[i], &activity->arguments[i]);
  return !is_same;
}

gboolean
gw_activity_adopt_orphan (const GwActivity *activity)
{
  Family *family = find_family (activity->agent);
  GList *link = family != NULL
                    ? g_queue_find_custom (&family->orphans, activity, compare_with_activity)
                    : NULL;

  if (link == NULL)
    return FALSE;
  g_free (link->data);
  g_queue_delete_link (&family->orphans, link);
  return TRUE;
}

void
gw_agent_cancel_orphans (GwAgent *agent)
{
  Family *family = find_family (agent);

  while (family != NULL && family->orphans.length > 0)
    {
      g_autofree Orphan *orphan = g_queue_pop_head (&family->orphans);

      orphan->activity.agent = agent;
      orphan->activity.function = &orphan->function;
      gw_activity_cancel (&orphan->activity, TRUE);
    }
}

void
gw_agent_forget_orphans (const GwAgent *agent)
{
  Family *family = agent->world == NULL ? find_family (agent) : NULL;

  if (family != NULL)
    g_queue_clear_full (&family->orphans, g_free);
}

void
gw_bindings_begin_reload (GwBindings *self)
{
  self->orphans = g_new (struct GwOrphans, 1);
  self->orphans->families = g_ptr_array_new_with_free_func (family_free);
  self->orphans->index = g_hash_table_new (family_hash, family_equal);
}

void
gw_bindings_end_reload (GwBindings *self)
{
  for (guint i = 0; i < self->orphans->families->len; i++)
    {
      const Family *family = self->orphans->families->pdata[i];
      GwAgent *agent = family->world != NULL ? gw_world_get_agent (family->world, family->object)
                                             : family->agent;

      if (family->orphans.length == 0 || agent == NULL)
        continue;
      gw_agent_cancel_orphans (agent);
      if (agent->is_freed)
        gw_agent_free (agent);
    }
  g_hash_table_unref (self->orphans->index);
  g_ptr_array_unref (self->orphans->families);
  g_clear_pointer (&self->orphans, g_free);
}
