/* Agents keeping apart. */

#include <math.h>

#include "gw-scene.h"
#include "world/gw-world-private.h"

#define N_GUESTS 30
#define FIRST_GUEST 3
#define HALL                                                                                       \
  "............\n............\n............\n............\n........#...\n"                         \
  ".......T#...\n........#...\n............\n............\n...........A"
#define OTHER(place, properties)                                                                   \
  "<object " place "><properties>" PROPERTY ("behaviour", "b.tree.xml") properties                 \
      "</properties><point/></object>"

/* An agent's own tree starts its action again whenever that ends. */
static void
write_tree (const char *action)
{
  g_autofree char *tree =
      g_strdup_printf ("<decision-tree version='1'><action do='%s'/></decision-tree>", action);

  gw_test_write ("b.tree.xml", tree);
}

static void
play (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    {
      gw_world_tick (world);
      GW_FOR_EACH_BODY (body, world)
        g_assert_true (gw_grid_is_open (body->grid, (int) floor (body->position.x),
                                        (int) floor (body->position.y)));
    }
}

static GwWorld *
stage_party (const char *behaviour, const char *settings)
{
  g_autoptr (GString) objects = g_string_new (NULL);

  write_tree ("move_to(target)");
  for (int i = 0; i < N_GUESTS; i++)
    g_string_append_printf (objects,
                            "<object x='%d5' y='%d5'><properties>" PROPERTY (
                                "behaviour", "%s") "</properties><point/></object>",
                            i % 3, i / 3, behaviour);
  return gw_scene_stage (
      (GwScene){ HALL, "move_to(target)", .objects = objects->str, .settings = settings });
}

static void
assert_spread_and_calm (GwWorld *world, double least_gap, double furthest)
{
  GwPoint places[N_GUESTS];

  for (int i = 0; i < N_GUESTS; i++)
    {
      places[i] = gw_scene_where (world, FIRST_GUEST + i);
      g_assert_cmpfloat (gw_point_distance (places[i], gw_scene_where (world, TARGET)), <,
                         furthest);
      for (int other = 0; other < i; other++)
        g_assert_cmpfloat (gw_point_distance (places[i], places[other]), >=, least_gap);
    }
  for (int tick = 0; tick < 30; tick++)
    {
      play (world, 1);
      for (int i = 0; i < N_GUESTS; i++)
        g_assert_cmpfloat (gw_point_distance (places[i], gw_scene_where (world, FIRST_GUEST + i)),
                           ==, 0);
    }
}

static void
test_party (gconstpointer behaviour)
{
  GwWorld *world = stage_party (behaviour, NULL);

  play (world, 600);
  assert_spread_and_calm (world, 2 * GW_DEFAULT_RADIUS - 0.011, 4);

  world = stage_party (behaviour, "movement='cells'");
  play (world, 600);
  assert_spread_and_calm (world, 1, 6);
}

static void
test_posts (void)
{
  static const char *const movements[] = { "movement='free'", "movement='cells'" };

  write_tree ("wait()");
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world =
          gw_scene_stage ((GwScene){ "#########\nA......T.\n#########", "move_to(target)",
                                     .objects = OTHER ("x='25' y='15'", PROPERTY ("speed", "0"))
                                         OTHER ("x='45' y='15'", "") OTHER ("x='75' y='15'", ""),
                                     .settings = movements[i] });

      play (world, 400);
      g_assert_true (gw_scene_is_in (world, "Done"));
      g_assert_cmpfloat (gw_scene_gap (world, gw_scene_where (world, 5)), >, 0.58);
      for (GwObjectId id = 3; id <= 5; id++)
        g_assert_cmpfloat (gw_point_length (gw_world_get_displacement (world, id)), ==, 0);
    }
}

/* Returns how near they came. */
static double
pass_each_other (const char *properties)
{
  GwWorld *world;
  double least = INFINITY;

  write_tree ("move_to(point(0.5, 1.5))");
  world = gw_scene_stage ((GwScene){ ".........\nA.......T\n.........", "move_to(target)",
                                     .properties = properties,
                                     .objects = OTHER ("x='85' y='15'", "") });
  for (int tick = 0; tick < 120; tick++)
    {
      play (world, 1);
      least = MIN (least, gw_scene_gap (world, gw_scene_where (world, 3)));
    }
  g_assert_true (gw_scene_is_in (world, "Done"));
  g_assert_cmpfloat (gw_scene_where (world, 3).x, ==, 0.5);
  return least;
}

static void
test_passing (void)
{
  g_assert_cmpfloat (pass_each_other (""), >, 0.45);
  g_assert_cmpfloat (pass_each_other (PROPERTY ("keep-apart", "false")), <, 0.11);
  g_assert_cmpfloat (pass_each_other (PROPERTY ("radius", "0.45")), >, 0.6);
}

static void
test_restore (gconstpointer settings)
{
  GwWorld *unbroken = stage_party ("b.tree.xml", settings);

  for (int round = 0; round < 6; round++)
    {
      GwWorld *restored = stage_party ("b.tree.xml", settings);
      size_t size;
      void *save = gw_world_save (unbroken, &size);

      g_assert_true (gw_world_restore (restored, save, size, NULL));
      gw_world_free_save (save);
      play (unbroken, 37);
      play (restored, 37);
      g_assert_cmpuint (gw_world_hash (restored), ==, gw_world_hash (unbroken));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/spacing/party/sent-once", "a.scxml", test_party);
  g_test_add_data_func ("/spacing/party/sent-again-and-again", "b.tree.xml", test_party);
  g_test_add_func ("/spacing/posts", test_posts);
  g_test_add_func ("/spacing/passing", test_passing);
  g_test_add_data_func ("/spacing/restore/free", "movement='free'", test_restore);
  g_test_add_data_func ("/spacing/restore/cells", "movement='cells'", test_restore);
  return g_test_run ();
}
