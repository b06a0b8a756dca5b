#include "play/gw-headcount.h"

#include <gridwit/traits.h>
#include <math.h>

#include "world/gw-population.h"

typedef struct
{
  GwCountedClass shown;
  char *folded_name;
  guint count; /* in the second in hand, as are a Trait's */
} Class;

typedef struct
{
  GwCountedTrait shown;
  guint count;
  double sum;
  double low;
  double high;
} Trait;

struct GwHeadcount
{
  GwRecording *recording;
  GPtrArray *classes;
  GPtrArray *traits;
  guint64 length;
  guint revision;
};

static void
class_free (gpointer data)
{
  Class *class = data;

  g_free (class->shown.name);
  g_free (class->folded_name);
  gw_series_free (class->shown.count);
  g_free (class);
}

static void
trait_free (gpointer data)
{
  GwCountedTrait *trait = data;

  g_free (trait->name);
  gw_series_free (trait->mean);
  gw_series_free (trait->low);
  gw_series_free (trait->high);
  g_free (trait);
}

/* These two give NULL past the limits. */
static Class *
ensure_class (GwHeadcount *self, const char *name)
{
  g_autofree char *folded_name = g_utf8_casefold (name, -1);
  Class *class;

  for (guint i = 0; i < self->classes->len; i++)
    if (g_str_equal (((Class *) self->classes->pdata[i])->folded_name, folded_name))
      return self->classes->pdata[i];
  if (self->classes->len == GW_HEADCOUNT_MAX_CLASSES)
    return NULL;

  class = g_new (Class, 1);
  *class = (Class){ { g_strdup (name), gw_series_new () }, g_steal_pointer (&folded_name) };
  gw_series_set (class->shown.count, 0, 0);
  g_ptr_array_add (self->classes, class);
  self->revision++;
  return class;
}

static Trait *
ensure_trait (GwHeadcount *self, const Class *class, const char *name)
{
  Trait *trait;

  for (guint i = 0; i < self->traits->len; i++)
    {
      trait = self->traits->pdata[i];
      if (trait->shown.owner == &class->shown && g_strcmp0 (trait->shown.name, name) == 0)
        return trait;
    }
  if (self->traits->len == GW_HEADCOUNT_MAX_TRAITS)
    return NULL;

  trait = g_new (Trait, 1);
  *trait = (Trait){ { &class->shown, g_strdup (name), gw_series_new (), gw_series_new (),
                      gw_series_new () } };
  g_ptr_array_add (self->traits, trait);
  self->revision++;
  return trait;
}

static void
add_value (Trait *trait, double value)
{
  if (trait == NULL)
    return;
  trait->low = trait->count > 0 ? MIN (trait->low, value) : value;
  trait->high = trait->count > 0 ? MAX (trait->high, value) : value;
  trait->sum += value;
  trait->count++;
}

static double
sum_up (const GwTrait *trait)
{
  double sum = 0;

  if (trait->count == 1)
    return trait->values[0];
  for (guint i = 0; i < trait->count; i++)
    sum += fabs (trait->values[i]);
  return sum / trait->count;
}

static void
mark_lively (GwHeadcount *self, Class *class)
{
  self->revision += !class->shown.is_lively;
  class->shown.is_lively = TRUE;
}

static void
add_agent (GwHeadcount *self, Class *class, const GwAgent *agent)
{
  mark_lively (self, class);
  if (agent->traits == NULL)
    return;

  for (guint i = 0; i < gw_agent_get_n_traits (agent); i++)
    {
      const GwTrait *trait = gw_agent_get_trait (agent, i);

      add_value (ensure_trait (self, class, trait->name), sum_up (trait));
    }
  add_value (ensure_trait (self, class, NULL), gw_agent_get_generation (agent));
}

static void
add_bodies (GwHeadcount *self, const GwWorld *world)
{
  g_autoptr (GHashTable) by_namesakes = g_hash_table_new (NULL, NULL);

  GW_FOR_EACH_BODY (body, world)
    {
      GwNamesakes *key = body->blueprint->class_name;
      Class *class = NULL;

      if (key != NULL &&
          !g_hash_table_lookup_extended (by_namesakes, key, NULL, (gpointer *) &class))
        {
          class = ensure_class (self, body->object->class_name);
          g_hash_table_insert (by_namesakes, key, class);
        }
      if (class == NULL)
        continue;
      class->count++;
      if (body->agent != NULL)
        add_agent (self, class, body->agent);
    }
}

static void
write_down (GwHeadcount *self, guint64 second)
{
  for (guint i = 0; i < self->classes->len; i++)
    {
      Class *class = self->classes->pdata[i];

      gw_series_set (class->shown.count, second, class->count);
      if (gw_series_get (class->shown.count, 0) != class->count)
        mark_lively (self, class);
      class->count = 0;
    }
  for (guint i = 0; i < self->traits->len; i++)
    {
      Trait *trait = self->traits->pdata[i];

      gw_series_set (trait->shown.mean, second, trait->count > 0 ? trait->sum / trait->count : NAN);
      gw_series_set (trait->shown.low, second, trait->count > 0 ? trait->low : NAN);
      gw_series_set (trait->shown.high, second, trait->count > 0 ? trait->high : NAN);
      *trait = (Trait){ trait->shown };
    }
  self->length = second + 1;
}

static void
on_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  if (replayed || world->ticks % world->tick_rate != 0)
    return;
  add_bodies (data, world);
  write_down (data, world->ticks / world->tick_rate);
}

static void
on_started (GwWorld *world, gpointer data)
{
  if (world != NULL)
    on_tick (world, FALSE, data);
}

/* The next second to be counted takes the place of all later values. */
static void
on_branched (guint64 tick, gpointer data)
{
  GwHeadcount *self = data;

  self->length = tick / gw_world_get_tick_rate (gw_recording_get_world (self->recording)) + 1;
  self->revision++;
}

static const GwObserver observer = {
  .after_start = on_started,
  .after_tick = on_tick,
  .branched = on_branched,
};

GwHeadcount *
gw_headcount_new (GwRecording *recording)
{
  GwHeadcount *self = g_new0 (GwHeadcount, 1);

  self->recording = recording;
  self->classes = g_ptr_array_new_with_free_func (class_free);
  self->traits = g_ptr_array_new_with_free_func (trait_free);
  gw_recording_add_observer (recording, &observer, self);
  return self;
}

void
gw_headcount_free (GwHeadcount *self)
{
  gw_recording_remove_observer (self->recording, &observer, self);
  g_ptr_array_unref (self->traits);
  g_ptr_array_unref (self->classes);
  g_free (self);
}

const GPtrArray *
gw_headcount_list_classes (const GwHeadcount *self)
{
  return self->classes;
}

const GPtrArray *
gw_headcount_list_traits (const GwHeadcount *self)
{
  return self->traits;
}

guint64
gw_headcount_get_length (const GwHeadcount *self)
{
  return self->length;
}

guint
gw_headcount_get_revision (const GwHeadcount *self)
{
  return self->revision;
}
