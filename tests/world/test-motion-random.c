/* Movement through random scenes: walls hold, walkers arrive, and saves restore exactly. */

#include "gw-meddling.h"

/* Whether a straight step from one cell to the next is shut, read from the cells alone. */
static gboolean
is_shut (const GwGrid *grid, int x, int y, int dx, int dy)
{
  int side = dy < 0 ? 0 : 2 - dx;
  GwGridCell from;
  GwGridCell to;

  gw_grid_get_cell (grid, x, y, &from);
  gw_grid_get_cell (grid, x + dx, y + dy, &to);
  return from.cost == 0 || to.cost == 0 || !(from.exit_sides & 1 << side) ||
         !(to.entry_sides & 1 << (side + 2) % 4);
}

/* From the nearest side of a cell that is shut both ways. */
static double
measure_clearance (const GwGrid *grid, GwPoint place)
{
  double least = INFINITY;

  for (int y = (int) place.y - 1; y <= (int) place.y + 1; y++)
    for (int x = (int) place.x - 1; x <= (int) place.x + 1; x++)
      {
        double beside = MAX (MAX (x - place.x, place.x - x - 1), 0);
        double below = MAX (MAX (y - place.y, place.y - y - 1), 0);

        if (is_shut (grid, x, y, 1, 0) && is_shut (grid, x + 1, y, -1, 0))
          least = MIN (least, hypot (x + 1 - place.x, below));
        if (is_shut (grid, x, y, 0, 1) && is_shut (grid, x, y + 1, 0, -1))
          least = MIN (least, hypot (beside, y + 1 - place.y));
      }
  return least;
}

/* A move of less than a cell, by one axis and then the other. */
static gboolean
can_pass (const GwGrid *grid, GwPoint from, GwPoint to)
{
  int x = (int) from.x;
  int y = (int) from.y;
  int dx = (int) to.x - x;
  int dy = (int) to.y - y;

  if (dx == 0 || dy == 0)
    return dx == dy || !is_shut (grid, x, y, dx, dy);
  return (!is_shut (grid, x, y, dx, 0) && !is_shut (grid, x + dx, y, 0, dy)) ||
         (!is_shut (grid, x, y, 0, dy) && !is_shut (grid, x, y + dy, dx, 0));
}

#define SIDE 10

static void
put_up_fences (GwWorld *world, GRand *rand, gboolean one_way)
{
  for (int i = 0; i < 15; i++)
    {
      int x = g_rand_int_range (rand, 0, SIDE);
      int y = g_rand_int_range (rand, 0, SIDE);
      guint8 side = 1 << g_rand_int_range (rand, 0, 4);
      GwGridCell cell;

      gw_grid_get_cell (gw_world_get_grid (world), x, y, &cell);
      cell.entry_sides &= ~side;
      cell.exit_sides &= one_way ? GW_SIDE_ALL : ~side;
      gw_grid_set_cell (gw_world_get_grid (world), x, y, &cell);
    }
}

static const char *
write_random_scene (GRand *rand, const char *action, const char *settings, int speed, int radius)
{
  g_autofree char *properties =
      g_strdup_printf (ROUTE PROPERTY ("speed", "%d") PROPERTY ("radius", "%de-2"), speed, radius);
  g_autofree char *objects = g_strdup_printf (
      "<object id='20' name='beat' x='1' y='1'><properties>" PROPERTY (
          "wait.2", "0.4") "</properties><polygon points='%d,0 98,%d %d,98'/></object>",
      g_rand_int_range (rand, 0, 40), g_rand_int_range (rand, 0, 40), speed);
  char rows[SIDE * (SIDE + 1)];

  for (guint i = 0; i < sizeof rows; i++)
    rows[i] = (char) (i % (SIDE + 1) == SIDE ? '\n' : "##~......."[g_rand_int_range (rand, 0, 10)]);
  rows[4 * (SIDE + 1) + 4] = 'A';
  rows[g_rand_int_range (rand, 0, SIDE)] = 'T';
  rows[sizeof rows - 1] = '\0';
  return gw_scene_write (&(GwScene){ rows, action, .properties = properties, .objects = objects,
                                     .settings = settings });
}

static const char *const random_actions[] = {
  "move_to(target)", "wander(5)",     "wander_in(beat)",   "patrol()",
  "flee(target)",    "follow_keys()", "follow_keys(true)", "steer(point(3, -2))",
};

static void
test_walls_hold (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  guint n_moves = 0;

  for (guint round = 0; round < 192; round++)
    {
      const char *settings = movements[round / 8 % 4];
      int speed = g_rand_int_range (rand, 1, round % 5 == 0 ? 90 : 15);
      int radius = g_rand_int_range (rand, 0, 70);
      gboolean one_way = round % 3 == 0;
      GwWorld *world = gw_scene_load (
          write_random_scene (rand, random_actions[round % 8], settings, speed, radius), round);
      const GwGrid *grid = gw_world_get_grid (world);

      put_up_fences (world, rand, one_way);
      for (int tick = 0; tick < 300; tick++)
        {
          GwPoint before = gw_scene_where (world, AGENT);
          GwPoint after;

          press_at_random (world, rand);
          gw_world_tick (world);
          after = gw_scene_where (world, AGENT);
          g_assert_cmpfloat (gw_scene_gap (world, before), <=, speed / 30.0 + 1e-6);
          g_assert_true (gw_grid_is_open (grid, (int) floor (after.x), (int) floor (after.y)));
          g_assert_true (speed > 14 || can_pass (grid, before, after));
          n_moves += gw_scene_gap (world, before) > 0;

          if (strstr (settings, "cells") == NULL && tick % 4 == 0)
            {
              GwPoint push = { g_rand_double_range (rand, -0.3, 0.3), 0 };

              push.y = g_rand_double_range (rand, -0.3, 0.3);
              gw_body_slide (world, gw_world_get_body (world, AGENT), push);
              g_assert_true (can_pass (grid, after, gw_scene_where (world, AGENT)));
            }
          if (!one_way)
            g_assert_cmpfloat (MIN (measure_clearance (grid, after),
                                    measure_clearance (grid, gw_scene_where (world, AGENT))),
                               >=, MIN (radius, 45) / 100.0 - 1e-6);
        }
    }
  g_assert_cmpuint (n_moves, >, 10000);
}

/* Pushed about or not, it arrives exactly where the pathfinder says that it can. */
static void
test_always_arrives (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (GwPath) path = gw_path_new ();
  guint n_arrivals = 0;

  for (guint round = 0; round < 150; round++)
    {
      int speed = g_rand_int_range (rand, 3, 40);
      GwWorld *world =
          gw_scene_load (write_random_scene (rand, "move_to(target)", movements[round % 4], speed,
                                             g_rand_int_range (rand, 0, 70)),
                         0);
      GwCell goal = gw_point_get_cell (gw_scene_where (world, TARGET));

      put_up_fences (world, rand, round % 4 >= 2);
      gw_grid_find_path (gw_world_get_grid (world), &(GwCell){ 4, 4 }, &goal, 4, path, NULL);
      while (gw_scene_is_in (world, "Busy"))
        {
          GwPoint push = { g_rand_double_range (rand, -0.3, 0.3), 0.15 };

          g_assert_cmpuint (gw_world_get_ticks (world), <, 1000);
          if (round % 4 < 2)
            gw_body_slide (world, gw_world_get_body (world, AGENT), push);
          gw_world_tick (world);
        }
      g_assert_cmpint (gw_scene_is_in (world, "Done"), ==, !!isfinite (gw_path_get_cost (path)));
      n_arrivals += gw_scene_gap (world, gw_scene_where (world, TARGET)) == 0;
    }
  g_assert_cmpuint (n_arrivals, >, 100);
}

static void
meddle (GwWorld *world, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  int x = g_rand_int_range (rand, 0, SIDE);
  int y = g_rand_int_range (rand, 0, SIDE);

  press_at_random (world, rand);
  if (g_rand_int_range (rand, 0, 6) == 0)
    set_open (world, x, y, g_rand_int_range (rand, 0, 4) > 0);
}

static void
test_restores_exactly (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; round < 32; round++)
    {
      const char *path =
          write_random_scene (rand, random_actions[round % 8], movements[round / 8], 5, 30);

      assert_restores_exactly (path, round, 120, 7, meddle);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/motion/walls-hold", test_walls_hold);
  g_test_add_func ("/motion/always-arrives", test_always_arrives);
  g_test_add_func ("/motion/restores-exactly", test_restores_exactly);
  return g_test_run ();
}
