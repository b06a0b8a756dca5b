/* One tick of a world. */

#include "world/gw-world-private.h"

void
gw_world_tick (GwWorld *world)
{
  double seconds = 1.0 / world->tick_rate;
  double time = (double) ++world->ticks / world->tick_rate;

  GW_FOR_EACH_ASPECT (aspect, begin_tick)
    aspect->begin_tick (world);
  for (guint i = 0; i < world->n_bodies; i++)
    if (world->bodies[i].agent != NULL)
      {
        world->bodies[i].previous = world->bodies[i].position;
        gw_agent_tick_to (world->bodies[i].agent, time, seconds);
        gw_body_finish_step (world, &world->bodies[i], seconds);
      }
  GW_FOR_EACH_ASPECT (aspect, end_tick)
    aspect->end_tick (world);
}
