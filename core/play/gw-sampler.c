#include "play/gw-sampler.h"

#include <math.h>

#include "world/gw-body-properties.h"

struct GwSampler
{
  GwRecording *recording;
  GwObjectId object;
  char *name;

  GwSeries *series;
  GwSeries *previous;
  GwSeries *filling; /* up to `filled`, on its way to `goal` */
  guint64 filled;
  guint64 goal;
};

static GwValue
read_value (const GwWorld *world, GwObjectId object, const char *name)
{
  const GwAgent *agent = gw_world_get_agent (world, object);
  const GwValue *variable = object == 0     ? gw_world_get_variable (world, name)
                            : agent != NULL ? gw_agent_get_variable (agent, name)
                                            : NULL;
  GwValue value = { GW_TYPE_NONE };

  if (variable != NULL)
    return *variable;
  gw_world_get_body_value (world, object, name, &value);
  return value;
}

GwType
gw_sampler_get_type_of (const GwWorld *world, GwObjectId object, const char *name)
{
  GwType type = read_value (world, object, name).type;

  return type == GW_TYPE_NUMBER || type == GW_TYPE_BOOLEAN ? type : GW_TYPE_NONE;
}

static void
sample (const GwSampler *self, const GwWorld *world, GwSeries *series)
{
  GwValue value = read_value (world, self->object, self->name);
  double number = value.type == GW_TYPE_NUMBER ? value.as.number : NAN;

  gw_series_set (series, gw_world_get_ticks (world),
                 value.type == GW_TYPE_BOOLEAN ? value.as.boolean : number);
}

/* ---- As the run goes on ---- */

static void
on_changed (GwWorld *world, gboolean replayed, gpointer data)
{
  GwSampler *self = data;

  if (!replayed)
    sample (self, world, self->series);
}

static void
on_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data)
{
  on_changed (world, replayed, data);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GwSampler *self = data;

  g_clear_pointer (&self->previous, gw_series_free);
  if (self->filling == NULL)
    {
      self->previous = gw_series_new ();
      gw_series_copy_from (self->previous, self->series, tick);
    }
  gw_series_drop_after (self->series, tick);
  self->goal = MIN (self->goal, tick);
  self->filled = MIN (self->filled, tick);
  sample (self, gw_recording_get_world (self->recording), self->series);
}

static void
on_forgot (guint64 tick, gpointer data)
{
  GwSampler *self = data;

  gw_series_drop_before (self->series, tick);
  if (self->previous != NULL)
    gw_series_drop_before (self->previous, tick);
}

static gsize
get_size (gpointer data)
{
  const GwSampler *self = data;

  return gw_series_get_size (self->series) +
         (self->previous != NULL ? gw_series_get_size (self->previous) : 0) +
         (self->filling != NULL ? gw_series_get_size (self->filling) : 0);
}

static const GwObserver observer = {
  .after_tick = on_changed,
  .after_input = on_input,
  .after_edit = on_changed,
  .branched = on_branched,
  .forgot = on_forgot,
  .get_size = get_size,
};

GwSampler *
gw_sampler_new (GwRecording *recording, GwObjectId object, const char *name)
{
  GwSampler *self = g_new0 (GwSampler, 1);

  self->recording = recording;
  self->object = object;
  self->name = g_strdup (name);
  self->series = gw_series_new ();
  self->filled = gw_recording_get_first (recording);
  self->goal = gw_recording_get_end (recording);
  if (self->filled < self->goal)
    self->filling = gw_series_new ();
  if (!gw_recording_is_past (recording))
    sample (self, gw_recording_get_world (recording), self->series);
  gw_recording_add_observer (recording, &observer, self);
  return self;
}

void
gw_sampler_free (GwSampler *self)
{
  gw_recording_remove_observer (self->recording, &observer, self);
  gw_series_free (self->series);
  g_clear_pointer (&self->previous, gw_series_free);
  g_clear_pointer (&self->filling, gw_series_free);
  g_free (self->name);
  g_free (self);
}

const GwSeries *
gw_sampler_get_series (const GwSampler *self)
{
  return self->series;
}

const GwSeries *
gw_sampler_get_previous (const GwSampler *self)
{
  return self->previous;
}

/* ---- Filling in the past ---- */

static void
fill_here (GwWorld *world, gpointer data)
{
  GwSampler *self = data;

  sample (self, world, self->filling);
}

static void
fill_after_change (GwWorld *world, gboolean replayed, gpointer data)
{
  fill_here (world, data);
}

static void
fill_after_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data)
{
  fill_here (world, data);
}

/* One that was made in the past has no value of its own at the goal. */
static void
finish_filling (GwSampler *self)
{
  guint64 change;

  gw_series_drop_after (self->filling, self->goal);
  if (gw_series_find_change (self->series, self->goal + 1, FALSE, &change))
    gw_series_copy_from (self->filling, self->series, self->goal);
  else if (gw_recording_get_end (self->recording) > self->goal)
    gw_series_copy_from (self->filling, self->series, self->goal + 1);
  gw_series_free (self->series);
  self->series = g_steal_pointer (&self->filling);
}

void
gw_sampler_fill (GwSampler *self, guint64 n_ticks)
{
  static const GwObserver visitor = {
    .restored = fill_here,
    .after_tick = fill_after_change,
    .after_input = fill_after_input,
    .after_edit = fill_after_change,
  };
  guint64 from = MAX (self->filled, gw_recording_get_first (self->recording));

  if (self->filling == NULL)
    return;

  if (from < self->goal)
    {
      self->filled = from + MIN (n_ticks, self->goal - from);
      gw_recording_revisit (self->recording, from + 1, self->filled, &visitor, self);
    }
  if (MAX (from, self->filled) >= self->goal)
    finish_filling (self);
}

const GwSeries *
gw_sampler_get_filling (const GwSampler *self, guint64 *last, guint64 *goal)
{
  *last = self->filled;
  *goal = self->goal;
  return self->filling;
}
