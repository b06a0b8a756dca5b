/* Making noises, and hearing them. */

#include "level/grid/gw-ray.h"
#include "world/senses/gw-senses-private.h"

#include <glib/gi18n-lib.h>

/* A wall in the way muffles a noise as much as so many more cells would. */
#define CELLS_A_WALL 3

const GwNoise *
gw_world_list_noises (const GwWorld *world, guint *n_noises)
{
  *n_noises = world->senses->noises->len;
  return (const GwNoise *) world->senses->noises->data;
}

static void
keep_for_show (GwWorld *world, const GwNoise *noise)
{
  if (world->senses->noises->len == GW_MAX_RECENT_NOISES)
    g_array_remove_range (world->senses->noises, 0, GW_MAX_RECENT_NOISES / 4);
  g_array_append_vals (world->senses->noises, noise, 1);
}

static gboolean
hears (const GwWorld *world, const GwBody *body, const GwNoise *noise)
{
  double to_spare = noise->range * body->hearing - gw_point_distance (noise->place, body->position);
  guint most_walls;

  if (body->hearing == 0 || to_spare < -GW_TOLERANCE)
    return FALSE;
  most_walls = (guint) MIN ((to_spare + GW_TOLERANCE) / CELLS_A_WALL, G_MAXINT);
  return gw_grid_count_walls (gw_world_get_grid (world), noise->place, body->position,
                              most_walls + 1) <= most_walls;
}

GW_DEFINE_CALL (make_noise)
{
  const GwAgent *agent = frame->agent;
  GwWorld *world = agent->world;
  const char *kind = arguments[1].type == GW_TYPE_STRING ? arguments[1].as.string : "";
  GwNoise noise = { gw_agent_get_position (agent), arguments[0].as.number };
  g_autofree char *event = NULL;
  g_autoptr (GVariant) place = NULL;
  GArray *found;

  if (world == NULL || !(noise.range > 0))
    return;

  noise.range = MIN (noise.range, GW_GRID_MAX_CELLS);
  noise.time = gw_world_get_now (world);
  keep_for_show (world, &noise);

  found = world->senses->found;
  gw_crowd_list_agents_near (world, noise.place,
                             noise.range * world->senses->keenest_hearing + GW_TOLERANCE, found);
  for (guint i = 0; i < found->len; i++)
    {
      GwBody *body = gw_world_get_body (world, g_array_index (found, GwObjectId, i));

      if (body->agent == NULL || body->agent == agent || !hears (world, body, &noise))
        continue;
      if (event == NULL)
        {
          event = g_strconcat (GW_HEARD_EVENT, *kind != '\0' ? "." : "", kind, NULL);
          place = g_variant_ref_sink (
              gw_value_to_variant (&(GwValue){ GW_TYPE_POINT, .as.point = noise.place }));
        }
      gw_body_remember (body, &(GwTrace){ 0, kind, noise.place, noise.time });
      gw_agent_post (body->agent, event, agent->object, place);
    }
}

static const GwTrace *
recall (const GwAgent *agent, const GwValue *kind)
{
  const GwBody *body = gw_agent_get_body (agent);

  if (body == NULL)
    return NULL;
  return gw_body_recall_noise (body, kind->type == GW_TYPE_STRING ? kind->as.string : NULL);
}

GW_DEFINE_CALL (sense_last_heard)
{
  const GwTrace *trace = recall (frame->agent, &arguments[0]);

  result->as.point = trace != NULL ? trace->place : GW_NOWHERE;
}

GW_DEFINE_CALL (sense_since_heard)
{
  const GwTrace *trace = recall (frame->agent, &arguments[0]);

  result->as.number =
      trace != NULL ? gw_world_get_now (frame->agent->world) - trace->time : INFINITY;
}

static const GwFunction functions[] = {
  {
      .name = "noise",
      .summary = N_ ("Makes a noise; agents within range get heard.KIND. Walls muffle it"),
      .kind = GW_FUNCTION_EFFECT,
      .parameters = { { "cells", GW_TYPE_NUMBER },
                      { "kind", GW_TYPE_STRING, TRUE, GW_TAKES_NOISE } },
      .call = make_noise,
  },
  {
      .name = "last_heard",
      .summary = N_ ("Where the last noise that the agent heard was made"),
      .result = GW_TYPE_POINT,
      .parameters = { { "kind", GW_TYPE_STRING, TRUE, GW_TAKES_NOISE } },
      .call = sense_last_heard,
  },
  {
      .name = "since_heard",
      .summary = N_ ("Seconds since the agent heard a noise; infinite if it never has"),
      .result = GW_TYPE_NUMBER,
      .parameters = { { "kind", GW_TYPE_STRING, TRUE, GW_TAKES_NOISE } },
      .call = sense_since_heard,
  },
};

const GwFunctionsTable gw_hearing_senses = { functions, G_N_ELEMENTS (functions) };
