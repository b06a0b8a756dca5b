/* What the tests of movement share. At the default speed a cell takes 10 ticks. */

#pragma once

#include <math.h>
#include <string.h>

#include "gw-scene.h"
#include "project/gw-project.h"
#include "world/gw-world-private.h"

#define FIELD "A........\n.........\n.........\n.........\n.........\n.........\n........T"
#define MAZE "movement='cells' moves='4'"
#define ROUTE PROPERTY ("route", "20")

static const char *const movements[] = { "", "moves='4'", "movement='cells'", MAZE };

static inline void
run (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
}

static inline guint64
run_until (GwWorld *world, const char *state)
{
  while (!gw_scene_is_in (world, state))
    {
      g_assert_cmpuint (gw_world_get_ticks (world), <, 1000);
      gw_world_tick (world);
    }
  return gw_world_get_ticks (world);
}

static inline double
get_degrees (const GwWorld *world)
{
  GwPoint facing = { 0, 0 };

  gw_world_get_facing (world, AGENT, &facing);
  return atan2 (facing.y, facing.x) * 180 / G_PI;
}

static inline void
set_open (GwWorld *world, int x, int y, gboolean is_open)
{
  gw_grid_set_cell (gw_world_get_grid (world), x, y,
                    &(GwGridCell){ (float) is_open, GW_SIDE_ALL, GW_SIDE_ALL, !is_open });
}
