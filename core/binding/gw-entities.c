/* The pairs of an object id and the game's own handle. */

#include "binding/gw-exchange.h"
#include "project/gw-context-private.h"

/* Far above the ids of any world or map. */
#define FIRST_MADE_OBJECT 0x40000000u

typedef struct
{
  GwEntity entity;
  GwObjectId object;
} Pair;

/* g_int64_hash() of older GLibs drops the upper half, where ids often keep their index. */
static guint
hash_entity (gconstpointer entity)
{
  return (guint) ((*(const GwEntity *) entity * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 32);
}

static Pair *
look_up (GHashTable *table, gconstpointer key)
{
  return table != NULL ? g_hash_table_lookup (table, key) : NULL;
}

static void
remove_pair (GwBindings *self, Pair *pair)
{
  if (pair == NULL)
    return;
  g_hash_table_remove (self->objects, &pair->entity);
  g_hash_table_remove (self->entities, GUINT_TO_POINTER (pair->object));
}

void
gw_context_forget_entity (GwContext *context, GwEntity entity)
{
  if (context != NULL)
    remove_pair (&context->bindings, look_up (context->bindings.objects, &entity));
}

void
gw_context_set_entity (GwContext *context, GwObjectId object, GwEntity entity)
{
  GwBindings *self;
  Pair *pair;

  if (context == NULL)
    return;
  self = &context->bindings;
  remove_pair (self, look_up (self->objects, &entity));
  remove_pair (self, look_up (self->entities, GUINT_TO_POINTER (object)));
  if (object == 0 || entity == 0)
    return;

  if (self->entities == NULL)
    {
      self->entities = g_hash_table_new_full (NULL, NULL, NULL, g_free);
      self->objects = g_hash_table_new (hash_entity, g_int64_equal);
    }
  pair = g_new (Pair, 1);
  *pair = (Pair){ entity, object };
  g_hash_table_insert (self->entities, GUINT_TO_POINTER (object), pair);
  g_hash_table_insert (self->objects, &pair->entity, pair);
  if (object >= FIRST_MADE_OBJECT)
    self->last_object = MAX (self->last_object, object);
}

GwEntity
gw_context_get_entity (const GwContext *context, GwObjectId object)
{
  const Pair *pair =
      context != NULL ? look_up (context->bindings.entities, GUINT_TO_POINTER (object)) : NULL;

  return pair != NULL ? pair->entity : 0;
}

GwObjectId
gw_context_get_object (GwContext *context, GwEntity entity)
{
  const Pair *pair;
  GwObjectId object;

  if (context == NULL || entity == 0)
    return 0;
  pair = look_up (context->bindings.objects, &entity);
  if (pair != NULL)
    return pair->object;

  /* After three thousand million, they go round. */
  object = context->bindings.last_object;
  do
    object = MAX (object + 1, FIRST_MADE_OBJECT);
  while (gw_context_get_entity (context, object) != 0);
  gw_context_set_entity (context, object, entity);
  context->bindings.last_object = object;
  return object;
}

void
gw_agent_set_entity (GwAgent *agent, GwEntity entity)
{
  GwContext *context;

  if (agent == NULL)
    return;
  context = gw_agent_get_context (agent);
  if (agent->object != 0)
    gw_context_set_entity (context, agent->object, entity);
  else
    agent->object = gw_context_get_object (context, entity);
}

GwEntity
gw_agent_get_entity (const GwAgent *agent)
{
  return agent != NULL ? gw_context_get_entity (gw_agent_get_context (agent), agent->object) : 0;
}
