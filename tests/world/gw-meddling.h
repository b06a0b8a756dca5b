/* What the random tests of movement share. */

#pragma once

#include "gw-moving.h"

static inline void
press_at_random (GwWorld *world, GRand *rand)
{
  static const char *const keys[] = { "up", "down", "left", "right" };
  const char *key = keys[g_rand_int_range (rand, 0, 4)];

  if (g_rand_int_range (rand, 0, 4) == 0)
    gw_world_press_key (world, key, g_rand_boolean (rand), NULL);
}

/* Plays a level twice. Every `period` ticks the copy goes astray and is restored from the other,
 * just after edits that no walker has yet heard of. */
static inline void
assert_restores_exactly (const char *path,
                         guint seed,
                         guint n_ticks,
                         guint period,
                         void (*meddle) (GwWorld *world, guint seed))
{
  GwWorld *world = gw_scene_load (path, seed);
  GwWorld *copy = gw_scene_load (path, seed);

  for (guint tick = 0; tick < n_ticks; tick++)
    {
      meddle (world, seed * 1000 + tick);
      if (tick % period == 0)
        {
          size_t size;
          void *save = gw_world_save (world, &size);

          meddle (copy, tick);
          run (copy, 3);
          g_assert_true (gw_world_restore (copy, save, size, NULL));
          gw_world_free_save (save);
        }
      else
        meddle (copy, seed * 1000 + tick);

      gw_world_tick (world);
      gw_world_tick (copy);
      g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
    }
}
