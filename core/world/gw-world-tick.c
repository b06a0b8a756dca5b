/* One tick of a world. */

#include "world/gw-world-private.h"

void
gw_world_tick (GwWorld *world)
{
  double seconds = 1.0 / world->tick_rate;
  double time = (double) ++world->ticks / world->tick_rate;

  world->is_ticking = TRUE;
  GW_FOR_EACH_ASPECT (aspect, begin_tick)
    aspect->begin_tick (world);
  GW_FOR_EACH_BODY (body, world)
  if (body->agent != NULL)
    {
      body->previous = body->position;
      gw_agent_tick_to (body->agent, time, seconds);
      gw_body_finish_step (world, body, seconds);
    }
  GW_FOR_EACH_ASPECT (aspect, end_tick)
    aspect->end_tick (world);
  world->is_ticking = FALSE;
  gw_world_settle (world);
}
