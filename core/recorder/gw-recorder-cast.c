/* The free agents and the entities that a recorder follows. */

#include "recorder/gw-recorder-private.h"

#include "project/gw-context-private.h"
#include "runtime/gw-member.h"
#include "world/edits/gw-edit.h"
#include "world/gw-world-private.h"

static void
actor_free (gpointer data)
{
  GwActor *actor = data;

  g_clear_pointer (&actor->variables, g_array_unref);
  g_free (actor);
}

void
gw_cast_open (GwRecorder *self)
{
  self->actors = g_ptr_array_new_with_free_func (actor_free);
  self->by_agent = g_hash_table_new (NULL, NULL);
  self->by_object = g_hash_table_new (NULL, NULL);
  self->gone = g_hash_table_new (NULL, NULL);
  self->shared = g_array_new (FALSE, TRUE, sizeof (GwValue));
}

void
gw_cast_close (GwRecorder *self)
{
  g_array_unref (self->shared);
  g_hash_table_unref (self->gone);
  g_hash_table_unref (self->by_object);
  g_hash_table_unref (self->by_agent);
  g_ptr_array_unref (self->actors);
}

/* Variables */

static const GwVariable *
get_declaration (const GwActor *actor, guint index)
{
  return actor->agent->program->variables->pdata[index];
}

/* In a playback all agents have one copy of the shared variables, whatever groups they were in. */
static GwValue *
get_known (GwRecorder *self, const GwActor *actor, guint index)
{
  GArray *values = get_declaration (actor, index)->shared ? self->shared : actor->variables;

  if (G_UNLIKELY (index >= values->len))
    g_array_set_size (values, index + 1);
  return &g_array_index (values, GwValue, index);
}

void
gw_cast_note_variables (GwRecorder *self, GwActor *actor)
{
  for (guint i = 0; i < actor->agent->program->variables->len; i++)
    *get_known (self, actor, i) = *gw_agent_get_slot (actor->agent, i);
}

void
gw_cast_write_variables (GwRecorder *self, GwActor *actor)
{
  for (guint i = 0; i < actor->agent->program->variables->len; i++)
    {
      const GwValue *value = gw_agent_get_slot (actor->agent, i);
      GwValue *known = get_known (self, actor, i);

      if (gw_tape_values_match (known, value))
        continue;
      *known = *value;
      gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_SET, actor->slot,
                                               .name = get_declaration (actor, i)->name,
                                               .values = { *value } });
    }
}

/* Coming and going */

static void
write_state (GwRecorder *self, GwActor *actor)
{
  const GwAgent *agent = actor->agent;

  if (!gw_reel_is_clear (self->reel))
    gw_reel_add_variant (self->reel, (GwTapeEntry){ GW_TAPE_STATE, actor->slot },
                         gw_agent_save_state (agent));
  if (agent->fault != NULL)
    gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_FAULT, actor->slot, .name = agent->fault });
  actor->has_jumped = FALSE;
  actor->random = agent->random;
  gw_cast_note_variables (self, actor);

  /* The state has the shared variables only if the agent is in no group. */
  g_array_set_size (self->shared, 0);
}

static void
write_name (GwRecorder *self, const GwActor *actor)
{
  gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_NAME, actor->slot, .name = actor->name });
}

static void
write_place (GwRecorder *self, const GwActor *actor)
{
  gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_PLACE, actor->slot, .place = actor->place });
}

static GwValue
spell (const char *text)
{
  return gw_value_string (text != NULL ? text : "");
}

static void
write_actor (GwRecorder *self, GwActor *actor)
{
  const GwAgent *agent = actor->agent;
  const GwMember *member = agent != NULL ? agent->member : NULL;
  g_autofree char *behaviour =
      agent != NULL ? gw_recorder_spell_path (self, gw_document_get_path (agent->program->document))
                    : NULL;
  GwTapeEntry join = { GW_TAPE_JOIN, actor->twin, actor->object };

  join.values[GW_JOIN_BEHAVIOUR] = spell (behaviour);
  join.values[GW_JOIN_TYPE] = spell (member != NULL ? member->type : NULL);
  join.values[GW_JOIN_CLASS] = spell (member != NULL ? member->class_name : NULL);
  actor->slot = self->n_slots++;
  gw_reel_add (self->reel, &join);
  if (actor->name != NULL)
    write_name (self, actor);
  if (actor->is_placed)
    write_place (self, actor);
  if (agent != NULL)
    write_state (self, actor);
}

void
gw_cast_write_checkpoint (GwRecorder *self)
{
  GHashTableIter iter;
  gpointer object;

  self->n_slots = 0;
  g_hash_table_iter_init (&iter, self->gone);
  while (g_hash_table_iter_next (&iter, &object, NULL))
    gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_HIDE, .count = GPOINTER_TO_UINT (object) });
  for (guint i = 0; i < self->actors->len; i++)
    write_actor (self, self->actors->pdata[i]);
  for (guint i = 0; i < self->actors->len && self->shared->len == 0; i++)
    if (((GwActor *) self->actors->pdata[i])->agent != NULL)
      gw_cast_write_variables (self, self->actors->pdata[i]);
}

static GwActor *
find_object (const GwRecorder *self, GwObjectId object)
{
  return g_hash_table_lookup (self->by_object, GUINT_TO_POINTER (object));
}

static GwActor *
add_actor (GwRecorder *self, GwObjectId object)
{
  GwActor *actor = g_new0 (GwActor, 1);

  actor->object = object;
  actor->index = self->actors->len;
  g_ptr_array_add (self->actors, actor);
  g_hash_table_remove (self->gone, GUINT_TO_POINTER (object));
  if (object == 0 || find_object (self, object) != NULL)
    actor->twin = ++self->last_twin;
  else
    g_hash_table_insert (self->by_object, GUINT_TO_POINTER (object), actor);
  return actor;
}

void
gw_cast_remove (GwRecorder *self, GwActor *actor)
{
  gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_LEAVE, actor->slot });
  for (guint i = 0; i < self->calls->len; i++)
    if (g_array_index (self->calls, GwOpenCall, i).actor == actor)
      g_array_index (self->calls, GwOpenCall, i).actor = NULL;

  if (actor->twin == 0)
    g_hash_table_remove (self->by_object, GUINT_TO_POINTER (actor->object));
  if (actor->twin == 0 && actor->object <= GW_TAPE_MAX_LEVEL_OBJECT)
    g_hash_table_add (self->gone, GUINT_TO_POINTER (actor->object));
  g_hash_table_remove (self->by_agent, actor->agent);
  ((GwActor *) self->actors->pdata[self->actors->len - 1])->index = actor->index;
  g_ptr_array_remove_index_fast (self->actors, actor->index);
}

static GwActor *
add_agent (GwRecorder *self, GwAgent *agent)
{
  GwActor *actor = find_object (self, agent->object);

  if (actor != NULL && actor->agent == NULL)
    gw_reel_add (self->reel, &(GwTapeEntry){ GW_TAPE_LEAVE, actor->slot });
  else
    actor = add_actor (self, agent->object);
  actor->agent = agent;
  actor->variables = g_array_new (FALSE, TRUE, sizeof (GwValue));
  g_hash_table_insert (self->by_agent, agent, actor);
  write_actor (self, actor);
  return actor;
}

GwActor *
gw_cast_prepare_agent (GwRecorder *self, GwAgent *agent)
{
  GwActor *actor = g_hash_table_lookup (self->by_agent, agent);

  if (actor != NULL && actor->object != agent->object)
    gw_cast_remove (self, g_steal_pointer (&actor));
  if (actor == NULL)
    actor = add_agent (self, agent);
  else if (actor->has_jumped || actor->random.state != agent->random.state)
    write_state (self, actor);
  gw_cast_write_variables (self, actor);
  return actor;
}

GwActor *
gw_cast_meet_object (GwRecorder *self, GwObjectId object)
{
  GwActor *actor = find_object (self, object);

  if (actor == NULL && object != 0)
    write_actor (self, actor = add_actor (self, object));
  return actor;
}

void
gw_cast_set_name (GwRecorder *self, GwActor *actor, const char *name)
{
  actor->name = gw_context_intern (self->context, name);
  write_name (self, actor);
}

/* Places */

static void
meet_entities (GwRecorder *self)
{
  GHashTable *entities = self->context->bindings.entities;
  GHashTableIter iter;
  gpointer object;

  if (entities == NULL)
    return;
  g_hash_table_iter_init (&iter, entities);
  while (g_hash_table_iter_next (&iter, &object, NULL))
    gw_cast_meet_object (self, GPOINTER_TO_UINT (object))->is_paired = TRUE;
}

static void
follow (GwRecorder *self, guint index)
{
  GwActor *actor = self->actors->pdata[index];
  GwObjectId object = actor->object;
  gboolean is_known = gw_context_get_entity (self->context, object) != 0;
  gboolean is_forgotten = !is_known && (actor->is_paired || object > GW_TAPE_MAX_LEVEL_OBJECT);
  GwPoint place;

  if (is_forgotten && actor->agent == NULL)
    gw_cast_remove (self, actor);
  if (is_forgotten || object == 0 || !gw_context_ask_place (self->context, object, &place))
    return;

  /* The locator may have freed agents. */
  actor = index < self->actors->len ? self->actors->pdata[index] : NULL;
  if (actor == NULL || actor->object != object || !gw_point_is_place (place) ||
      (actor->is_placed && gw_point_equal (actor->place, place)))
    return;
  actor->place = place;
  actor->is_placed = TRUE;
  write_place (self, actor);
}

void
gw_cast_write_places (GwRecorder *self)
{
  meet_entities (self);
  for (guint i = self->actors->len; i-- > 0;)
    if (i < self->actors->len)
      follow (self, i);
}
