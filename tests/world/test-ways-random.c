/* Bodies of any size through random scenes with links, under every corner rule. */

#include "gw-asking.h"
#include "gw-meddling.h"

#define SIDE 12
#define START 5

typedef struct
{
  const char *path;
  int size;
  GwCorners corners;
  int moves;
  int speed;
} Setup;

static Setup
write_scene (GRand *rand, const char *action, guint round)
{
  static const char *const corners[] = { "avoid", "cut", "squeeze" };
  Setup setup = { NULL, 1 + (int) (round / 4 % 3), round / 12 % 3, round % 2 ? 4 : 8,
                  g_rand_int_range (rand, 3, 14) };
  g_autofree char *properties =
      g_strdup_printf (PROPERTY ("speed", "%d") PROPERTY ("size", "%d"), setup.speed, setup.size);
  g_autofree char *settings =
      g_strdup_printf ("%s corners='%s'", movements[round % 4], corners[setup.corners]);
  g_autoptr (GString) links = g_string_new (NULL);
  char rows[SIDE][SIDE + 1];

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x <= SIDE; x++)
      {
        gboolean is_start = ABS (x - START) < setup.size && ABS (y - START) < setup.size;
        int draw = g_rand_int_range (rand, 0, 100);

        rows[y][x] = (char) (x == SIDE                             ? '\n'
                             : is_start                            ? '.'
                             : draw < 40 / setup.size / setup.size ? '#'
                             : draw < 90                           ? '.'
                                                                   : '~');
      }
  rows[START][START] = 'A';
  rows[1][g_rand_int_range (rand, 1, SIDE - 1)] = 'T';
  rows[SIDE - 1][SIDE] = '\0';

  for (int i = g_rand_int_range (rand, -2, 5); i > 0; i--)
    {
      int draws[5];

      for (guint j = 0; j < G_N_ELEMENTS (draws); j++)
        draws[j] = g_rand_int_range (rand, 0, SIDE);
      g_string_append_printf (
          links,
          "<object type='link'><properties>" PROPERTY ("cost", "%d") PROPERTY (
              "both-ways", "true") "</properties><polyline points='%d5,%d5 %d5,%d5'/></object>",
          draws[0] % 3, draws[1], draws[2], (draws[1] + 1 + draws[3] % (SIDE - 1)) % SIDE,
          draws[4]);
    }
  setup.path =
      gw_scene_write (&(GwScene){ (char *) rows, action, NULL, properties, links->str, settings });
  return setup;
}

static gboolean
fits (const GwGrid *grid, int size, int x, int y)
{
  for (int i = 0; i < size * size; i++)
    if (!gw_grid_is_open (grid, x - (size - 1) / 2 + i % size, y - (size - 1) / 2 + i / size))
      return FALSE;
  return TRUE;
}

static double
get_cost (const GwGrid *grid, GwCell cell)
{
  GwGridCell contents;

  gw_grid_get_cell (grid, cell.x, cell.y, &contents);
  return contents.cost;
}

/* Each of a body's cells must be able to make the step. */
static double
cost_step (const GwGrid *grid, const Setup *setup, GwCell from, GwCell to)
{
  int dx = to.x - from.x, dy = to.y - from.y, size = setup->size;

  if (ABS (dx) > 1 || ABS (dy) > 1 || (dx != 0 && dy != 0 && setup->moves == 4))
    return INFINITY;
  for (int i = 0; dx != 0 && dy != 0 && i < size * size; i++)
    {
      int x = from.x - (size - 1) / 2 + i % size, y = from.y - (size - 1) / 2 + i / size;

      if (gw_grid_is_open (grid, x + dx, y) + gw_grid_is_open (grid, x, y + dy) <
          2 - (int) setup->corners)
        return INFINITY;
    }
  return hypot (dx, dy) * (get_cost (grid, from) + get_cost (grid, to)) / 2;
}

/* Plain Dijkstra, from the start. */
static void
measure_all (const GwGrid *grid, const Setup *setup, double costs[SIDE * SIDE])
{
  gboolean done[SIDE * SIDE] = { FALSE };

  for (int i = 0; i < SIDE * SIDE; i++)
    costs[i] = i == START * SIDE + START ? 0 : INFINITY;
  for (;;)
    {
      int best = -1;

      for (int i = 0; i < SIDE * SIDE; i++)
        if (!done[i] && isfinite (costs[i]) && (best < 0 || costs[i] < costs[best]))
          best = i;
      if (best < 0)
        return;

      done[best] = TRUE;
      for (int i = 0; i < SIDE * SIDE; i++)
        {
          GwCell from = { best % SIDE, best / SIDE }, to = { i % SIDE, i / SIDE };

          if (!done[i] && fits (grid, setup->size, to.x, to.y))
            costs[i] =
                fmin (costs[i], costs[best] + fmin (cost_step (grid, setup, from, to),
                                                    gw_grid_get_link_cost (grid, &from, &to)));
        }
    }
}

/* Only cutting a corner may take any of it into a wall. */
static void
assert_clear (GwWorld *world, const Setup *setup)
{
  GwPoint place = gw_scene_where (world, AGENT);
  double reach = setup->size > 1 ? setup->size / 2.0 - 0.051 : 0.299;

  if (setup->corners != GW_CORNERS_AVOID && gw_world_get_body (world, AGENT)->walk.has_passage)
    return;
  for (int y = (int) floor (place.y - reach); y < place.y + reach; y++)
    for (int x = (int) floor (place.x - reach); x < place.x + reach; x++)
      g_assert_true (gw_grid_is_open (gw_world_get_grid (world), x, y));
}

static void
test_arrives_by_the_cheapest_way (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  guint n_arrivals = 0, n_failures = 0;

  for (guint round = 0; round < 216; round++)
    {
      Setup setup =
          write_scene (rand, round / 36 % 2 ? "flow_to(target)" : "move_to(target)", round);
      GwWorld *world = gw_scene_load (setup.path, 0);
      GwCell goal = gw_point_get_cell (gw_scene_where (world, TARGET));
      double costs[SIDE * SIDE], cost, told = ask (world, "path_cost(target)").as.number;

      if (!fits (gw_world_get_grid (world), setup.size, goal.x, goal.y))
        continue;
      measure_all (gw_world_get_grid (world), &setup, costs);
      cost = costs[goal.y * SIDE + goal.x];
      g_assert_true (told == cost || fabs (told - cost) < 1e-6);
      g_assert_cmpint (ask (world, "can_reach(target)").as.boolean, ==, !!isfinite (cost));

      while (gw_scene_is_in (world, "Busy"))
        {
          g_assert_cmpuint (gw_world_get_ticks (world), <, 1000);
          gw_world_tick (world);
          assert_clear (world, &setup);
        }
      g_assert_cmpint (gw_scene_is_in (world, "Done"), ==, !!isfinite (cost));
      g_assert_cmpfloat ((gw_world_get_ticks (world) - 4.0) * setup.speed / 30, <=, cost + 1.5);
      n_arrivals += isfinite (cost) != 0;
      n_failures += !isfinite (cost);
    }
  g_assert_cmpuint (n_arrivals, >, 120);
  g_assert_cmpuint (n_failures, >, 5);
}

static const char *const actions[] = {
  "flow_to(target)",   "move_to(target, 2)",  "move_towards(target)", "wander(6)",
  "follow_keys(true)", "steer(point(3, -2))", "flee(target)",
};

static void
test_walls_hold (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  guint n_moves = 0;

  for (guint round = 0; round < 36 * G_N_ELEMENTS (actions); round++)
    {
      Setup setup = write_scene (rand, actions[round % G_N_ELEMENTS (actions)], round);
      GwWorld *world = gw_scene_load (setup.path, round);

      for (int tick = 0; tick < 120; tick++)
        {
          GwPoint before = gw_scene_where (world, AGENT);

          press_at_random (world, rand);
          gw_world_tick (world);
          assert_clear (world, &setup);
          n_moves += gw_scene_gap (world, before) > 0;
        }
    }
  g_assert_cmpuint (n_moves, >, 5000);
}

static void
meddle (GwWorld *world, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  int x = g_rand_int_range (rand, 0, SIDE), draw = g_rand_int_range (rand, 0, 16);
  GwCell cell = { x, g_rand_int_range (rand, 0, SIDE) };

  press_at_random (world, rand);
  if (draw < 3)
    set_open (world, cell.x, cell.y, draw > 0);
  else if (draw == 3)
    gw_grid_set_link (gw_world_get_grid (world), &cell, &(GwCell){ cell.y, 2 }, 0.5);
}

static void
test_restores_exactly (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);

  for (guint round = 0; round < 72; round++)
    {
      Setup setup = write_scene (rand, actions[round % G_N_ELEMENTS (actions)], round);

      assert_restores_exactly (setup.path, round, 45, 4, meddle);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/ways/arrives-by-the-cheapest-way", test_arrives_by_the_cheapest_way);
  g_test_add_func ("/ways/walls-hold", test_walls_hold);
  g_test_add_func ("/ways/restores-exactly", test_restores_exactly);
  return g_test_run ();
}
