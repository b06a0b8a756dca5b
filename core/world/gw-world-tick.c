/* One tick of a world. */

#include "behaviour/gw-thinking.h"
#include "project/gw-context-private.h"
#include "recorder/gw-recorder-hooks.h"
#include "world/crowd/gw-crowd-private.h"
#include "world/gw-prefetch.h"
#include "world/gw-world-keys.h"

/* Agents with the same `think` take turns, by id. */
static gboolean
is_due_to_think (const GwWorld *world, const GwBody *body)
{
  guint64 period = (guint64) (body->think * world->tick_rate + 0.5);

  return period <= 1 || (world->ticks + body->id) % period == 0;
}

static void
run_agent (GwWorld *world, GwBody *body, double time, double seconds)
{
  GwAgent *agent = body->agent;

  if (agent->may_have_events)
    gw_crowd_drop_stale_touches (world, agent);

  if (body->think > 0)
    gw_agent_tick_thinking (agent, time, seconds, is_due_to_think (world, body));
  else
    {
      if (G_UNLIKELY (agent->thinking != NULL))
        gw_agent_clear_thinking (agent);
      gw_agent_tick_to (agent, time, seconds);
    }

  if (body->removed)
    g_array_append_vals (world->crowd->departed, &(GwPair){ body->id }, 1);
}

static gboolean
has_moved (const GwBody *body)
{
  return body->position.x != body->previous.x || body->position.y != body->previous.y;
}

static void
take_turn (GwWorld *world, guint turn, double time, double seconds)
{
  GwBody *body = world->crowd->actors->pdata[turn];

  gw_prefetch_nest (world, turn, 0);
  world->crowd->acting = body;
  body->previous = body->position;
  if (body->agent != NULL)
    run_agent (world, body, time, seconds);
  else if (body->follows_keys)
    gw_body_follow_keys (world, body, FALSE, seconds);
  gw_prefetch_nest (world, turn, 1);
  if (has_moved (body))
    gw_crowd_note_step (world, body);

  gw_body_finish_step (world, body, seconds);
  gw_crowd_follow (body);
  gw_prefetch_turns (world, turn);
  gw_prefetch_nest (world, turn, 2);
}

static void
tick (GwWorld *world)
{
  double seconds = 1.0 / world->tick_rate;
  double time = (double) ++world->ticks / world->tick_rate;
  const GPtrArray *actors = world->crowd->actors;

  world->is_ticking = TRUE;
  GW_FOR_EACH_ASPECT (aspect, begin_tick)
    aspect->begin_tick (world);

  for (guint i = 0; i < actors->len; i++)
    if (!((GwBody *) actors->pdata[i])->removed)
      take_turn (world, i, time, seconds);
  world->crowd->acting = NULL;

  GW_FOR_EACH_ASPECT (aspect, end_tick)
    aspect->end_tick (world);
  world->is_ticking = FALSE;
  gw_world_settle (world);
}

/* A game's callback may not start another tick. */
void
gw_world_tick (GwWorld *world)
{
  if (!world->is_ticking)
    {
      GW_RECORD_WORLD_CALL (world, GW_TAPE_TICK_WORLD);

      tick (world);
    }
}
