/* What agents remember of what they have seen and heard. */

#include "world/senses/gw-senses-private.h"

/* Of each sort. The oldest makes room. */
#define MAX_TRACES 8
#define STATE_TYPE "a(umsddd)"

struct GwPerception
{
  guint n_traces;
  GwTrace traces[]; /* the oldest first */
};

static int
find_trace (const GwBody *body, GwObjectId seen, const char *noise)
{
  for (int i = body->perception != NULL ? (int) body->perception->n_traces - 1 : -1; i >= 0; i--)
    {
      const GwTrace *trace = &body->perception->traces[i];

      if (trace->seen == seen && (noise == NULL || g_strcmp0 (trace->noise, noise) == 0))
        return i;
    }
  return -1;
}

const GwTrace *
gw_body_recall_sight (const GwBody *body, GwObjectId object)
{
  int index = object != 0 ? find_trace (body, object, NULL) : -1;

  return index >= 0 ? &body->perception->traces[index] : NULL;
}

const GwTrace *
gw_body_recall_noise (const GwBody *body, const char *kind)
{
  int index = find_trace (body, 0, kind);

  return index >= 0 ? &body->perception->traces[index] : NULL;
}

gboolean
gw_world_has_looked (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  return body != NULL && body->has_looked;
}

gboolean
gw_world_has_in_sight (const GwWorld *world, GwObjectId object)
{
  const GwBody *body = gw_world_get_body (world, object);

  for (guint i = 0; body != NULL && body->perception != NULL && i < body->perception->n_traces; i++)
    if (body->perception->traces[i].seen != 0 &&
        gw_world_get_now (world) - body->perception->traces[i].time <= body->think + GW_TOLERANCE)
      return TRUE;
  return FALSE;
}

/* The trace that has to make room for another of its sort, or -1. */
static int
find_oldest (const GwPerception *perception, gboolean of_sights)
{
  guint count = 0;

  for (int i = perception != NULL ? (int) perception->n_traces - 1 : -1; i >= 0; i--)
    if ((perception->traces[i].seen != 0) == of_sights && ++count == MAX_TRACES)
      return i;
  return -1;
}

static void
forget_all (GwBody *body)
{
  gw_nest_free (body->nest, g_steal_pointer (&body->perception));
}

void
gw_body_remember (GwBody *body, const GwTrace *trace)
{
  guint count = body->perception != NULL ? body->perception->n_traces : 0;
  int index = find_trace (body, trace->seen, trace->noise);

  if (index < 0)
    index = find_oldest (body->perception, trace->seen != 0);
  if (index < 0)
    {
      GwPerception *larger =
          gw_nest_alloc (body->nest, sizeof (GwPerception) + (count + 1) * sizeof (GwTrace));

      for (guint i = 0; i < count; i++)
        larger->traces[i] = body->perception->traces[i];
      forget_all (body);
      body->perception = larger;
      index = (int) count++;
      body->perception->n_traces = count;
    }

  for (guint i = index; i + 1 < count; i++)
    body->perception->traces[i] = body->perception->traces[i + 1];
  body->perception->traces[count - 1] = *trace;
}

static void
open_senses (GwWorld *world, GwProblems *problems)
{
  world->senses = g_new0 (GwSenses, 1);
  world->senses->found = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  world->senses->noises = g_array_new (FALSE, FALSE, sizeof (GwNoise));
  world->senses->counters = g_array_new (FALSE, FALSE, sizeof (GwObjectId));
  world->senses->readings = gw_readings_new ();
}

static void
close_senses (GwWorld *world)
{
  g_array_unref (world->senses->found);
  g_array_unref (world->senses->noises);
  g_array_unref (world->senses->counters);
  g_hash_table_unref (world->senses->readings);
  g_clear_pointer (&world->senses, g_free);
}

static void
widen_searches (GwWorld *world, GwBody *body)
{
  GwSenses *senses = world->senses;

  senses->keenest_hearing = MAX (senses->keenest_hearing, body->hearing);
  senses->widest_radius = MAX (senses->widest_radius, body->radius);
}

static void
add_body (GwWorld *world, GwBody *body, GwProblems *problems)
{
  widen_searches (world, body);
  if (gw_body_is_counter (body))
    g_array_append_val (world->senses->counters, body->id);
}

static void
clear_body (GwWorld *world, GwBody *body)
{
  GArray *counters = world->senses->counters;

  forget_all (body);
  for (guint i = gw_body_is_counter (body) ? counters->len : 0; i-- > 0;)
    if (g_array_index (counters, GwObjectId, i) == body->id)
      g_array_remove_index_fast (counters, i);
}

static GVariant *
save_body (const GwWorld *world, const GwBody *body)
{
  GVariantBuilder traces;

  if (body->perception == NULL)
    return NULL;

  g_variant_builder_init (&traces, G_VARIANT_TYPE (STATE_TYPE));
  for (guint i = 0; i < body->perception->n_traces; i++)
    {
      const GwTrace *trace = &body->perception->traces[i];

      g_variant_builder_add (&traces, "(umsddd)", trace->seen, trace->noise, trace->place.x,
                             trace->place.y, trace->time);
    }
  return g_variant_builder_end (&traces);
}

static void
restore_body (GwWorld *world, GwBody *body, GVariant *saved)
{
  GVariantIter iter;
  GwTrace trace;

  forget_all (body);
  widen_searches (world, body);
  if (saved == NULL || !g_variant_is_of_type (saved, G_VARIANT_TYPE (STATE_TYPE)))
    return;

  g_variant_iter_init (&iter, saved);
  while (g_variant_iter_next (&iter, "(um&sddd)", &trace.seen, &trace.noise, &trace.place.x,
                              &trace.place.y, &trace.time))
    {
      if (trace.noise != NULL)
        trace.noise = gw_context_intern (world->context, trace.noise);
      gw_body_remember (body, &trace);
    }
}

static void
restore (GwWorld *world, GVariant *saved)
{
  g_array_set_size (world->senses->noises, 0);
}

const GwAspect gw_perception_aspect = {
  .name = "perception",
  .open = open_senses,
  .close = close_senses,
  .add_body = add_body,
  .clear_body = clear_body,
  .tune_body = widen_searches,
  .save_body = save_body,
  .restore_body = restore_body,
  .restore = restore,
};
