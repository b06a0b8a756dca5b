#include "play/gw-input-queue.h"

#include "base/gw-bisect.h"
#include "world/gw-population.h"

/* An id that went to one of the level's objects. */
typedef struct
{
  guint64 tick;
  GwObjectId id;
  guint32 key;
} LevelId;

/* Both are 0 for nobody. */
typedef struct
{
  guint32 key;
  guint32 birth; /* from 1 */
} Identity;

typedef struct
{
  GwTimedInput timed;
  Identity object;
  Identity value;
} Waiting;

struct GwInputQueue
{
  GArray *waiting; /* the next is last */
  GArray *aside;
  GArray *level_ids; /* ascending */
};

GwInputQueue *
gw_input_queue_new (void)
{
  GwInputQueue *self = g_new (GwInputQueue, 1);

  self->waiting = g_array_new (FALSE, FALSE, sizeof (Waiting));
  self->aside = g_array_new (FALSE, FALSE, sizeof (Waiting));
  self->level_ids = g_array_new (FALSE, FALSE, sizeof (LevelId));
  return self;
}

void
gw_input_queue_free (GwInputQueue *self)
{
  g_array_unref (self->waiting);
  g_array_unref (self->aside);
  g_array_unref (self->level_ids);
  g_free (self);
}

static const LevelId *
get_level_id (const GwInputQueue *self, guint index)
{
  return &g_array_index (self->level_ids, LevelId, index);
}

/* Newcomers are numbered in the level's order, above all ids that there were. */
void
gw_input_queue_note_objects (GwInputQueue *self, const GwWorld *world)
{
  guint n_known = self->level_ids->len;
  GwObjectId highest = n_known > 0 ? get_level_id (self, n_known - 1)->id : 0;

  for (guint i = 0; i < world->level->objects->len; i++)
    {
      const GwBlueprint *blueprint = world->population->blueprints->pdata[i];
      LevelId given = { world->ticks, blueprint->id, blueprint->key };

      if (blueprint->id > highest)
        g_array_append_val (self->level_ids, given);
    }
}

void
gw_input_queue_forget_objects (GwInputQueue *self, guint64 after_tick)
{
  guint length = self->level_ids->len;

  while (length > 0 && get_level_id (self, length - 1)->tick > after_tick)
    length--;
  g_array_set_size (self->level_ids, length);
}

static Identity
identify (const GwInputQueue *self, GwObjectId id)
{
  guint rank = GW_BISECT (i, 0, self->level_ids->len, get_level_id (self, i)->id < id);

  if (rank < self->level_ids->len && get_level_id (self, rank)->id == id)
    return (Identity){ .key = get_level_id (self, rank)->key };
  return (Identity){ .birth = id - rank };
}

static gboolean
find_again (const GwInputQueue *self, const GwWorld *world, Identity identity, GwObjectId *id)
{
  if (identity.key != 0)
    {
      const GwBlueprint *blueprint =
          g_hash_table_lookup (world->population->by_key, GUINT_TO_POINTER (identity.key));

      *id = blueprint != NULL ? blueprint->id : 0;
      return blueprint != NULL;
    }

  *id = identity.birth;
  for (guint i = 0; i < self->level_ids->len && get_level_id (self, i)->id <= *id; i++)
    ++*id;
  return TRUE;
}

void
gw_input_queue_prepend (GwInputQueue *self, const GwTimedInput *inputs, guint n_inputs)
{
  for (guint i = n_inputs; i-- > 0;)
    {
      const GwInput *input = &inputs[i].input;
      Waiting waiting = { inputs[i], identify (self, input->object) };

      if (input->value.type == GW_TYPE_OBJECT)
        waiting.value = identify (self, input->value.as.object);
      g_array_append_val (self->waiting, waiting);
    }
}

void
gw_input_queue_clear (GwInputQueue *self)
{
  g_array_set_size (self->waiting, 0);
}

static void
move_all (GArray *from, GArray *to)
{
  g_array_set_size (to, 0);
  g_array_append_vals (to, from->data, from->len);
  g_array_set_size (from, 0);
}

void
gw_input_queue_set_aside (GwInputQueue *self)
{
  move_all (self->waiting, self->aside);
}

void
gw_input_queue_bring_back (GwInputQueue *self)
{
  move_all (self->aside, self->waiting);
}

gboolean
gw_input_queue_is_empty (const GwInputQueue *self)
{
  return self->waiting->len == 0;
}

gboolean
gw_input_queue_pop (GwInputQueue *self, const GwWorld *world, GwInput *input)
{
  while (self->waiting->len > 0)
    {
      Waiting next = g_array_index (self->waiting, Waiting, self->waiting->len - 1);

      if (next.timed.tick > world->ticks)
        break;

      g_array_set_size (self->waiting, self->waiting->len - 1);
      *input = next.timed.input;
      if (find_again (self, world, next.object, &input->object) &&
          (input->value.type != GW_TYPE_OBJECT ||
           find_again (self, world, next.value, &input->value.as.object)))
        return TRUE;
    }
  return FALSE;
}

gsize
gw_input_queue_get_size (const GwInputQueue *self)
{
  return (self->waiting->len + self->aside->len) * sizeof (Waiting) +
         self->level_ids->len * sizeof (LevelId);
}
