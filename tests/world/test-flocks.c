/* The senses of flocking, and means over a class. */

#include "gw-asking.h"

#define BIRD(x, y, facing)                                                                         \
  "<object type='bird' x='" #x "5' y='" #y "5'><properties>" PROPERTY ("facing", facing)           \
      PROPERTY ("size_of_wing", #x) "</properties><point/></object>"

static void
assert_vector (const GwWorld *world, const char *text, double x, double y)
{
  GwPoint found = ask (world, text).as.point;

  g_test_message ("%s", text);
  g_assert_cmpfloat_with_epsilon (found.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon (found.y, y, 1e-9);
}

static void
test_few (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ "A.........\n..........\n.........T", .chart = IDLE,
                 .objects = BIRD (1, 0, "east") BIRD (0, 2, "north") BIRD (9, 0, "west") });

  assert_vector (world, "separation('bird', 2)", -0.5, 0);
  assert_vector (world, "separation('bird', 4)", -0.75, -0.5);
  assert_vector (world, "alignment('bird')", 0.5, -0.5);
  assert_vector (world, "alignment('bird', 20)", 0, -1.0 / 3);
  assert_vector (world, "cohesion('bird')", 1 / sqrt (5), 2 / sqrt (5));
  assert_vector (world, "separation('bird', 0.5) + alignment('bird', -1) + cohesion('agent')", 0,
                 0);
  assert_holds (world, "mean_of('bird', 'size_of_wing') == 10 / 3");

  act (world, "teleport(point(1.5, 0.5))");
  assert_vector (world, "separation('bird', 0)", -1, 0);
  act (world, "remove(nearest('bird')); remove(nearest('bird')); remove(nearest('bird'))");
  assert_vector (world, "cohesion('bird', 99)", 0, 0);
  assert_holds (world, "mean_of('bird', 'size_of_wing') == 0");
}

/* Against a scan of a crowd that moves. */
static void
test_crowd (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) rows = g_string_new ("A");
  g_autoptr (GString) birds = g_string_new (NULL);
  GwWorld *world;

  for (int i = 1; i < 30 * 30; i++)
    g_string_append (rows, i % 30 == 0 ? "\n." : ".");
  for (int i = 0; i < 100; i++)
    g_string_append_printf (
        birds, "<object type='bird' x='%d' y='%d'><properties>%s</properties><point/></object>",
        g_rand_int_range (rand, 5, 295), g_rand_int_range (rand, 5, 295),
        PROPERTY ("behaviour", "a.scxml"));
  world = gw_scene_stage ((GwScene){ rows->str, "wander(9)", .objects = birds->str });

  for (GwObjectId asker = 3; asker < 43; asker++)
    {
      GwPoint here, facings = { 0, 0 }, other = { 0, 0 };
      int count = 0;

      run_for (world, 0.2);
      here = gw_scene_where (world, asker);
      for (GwObjectId id = 3; id < 103; id++)
        if (id != asker && hypot (gw_scene_where (world, id).x - here.x,
                                  gw_scene_where (world, id).y - here.y) <= 5)
          {
            gw_world_get_facing (world, id, &other);
            facings = (GwPoint){ facings.x + other.x, facings.y + other.y };
            count++;
          }
      other = ask_of (world, asker, "alignment('bird', 5)").as.point;
      g_assert_cmpfloat_with_epsilon (other.x, facings.x / MAX (count, 1), 1e-9);
      g_assert_cmpfloat_with_epsilon (other.y, facings.y / MAX (count, 1), 1e-9);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/flocks/few", test_few);
  g_test_add_func ("/flocks/crowd", test_crowd);
  return g_test_run ();
}
