/* Wandering, steering, turning, fleeing, and finding a way through doors and crowds. */

#include "gw-moving.h"

static gboolean
is_in_horseshoe (GwPoint p)
{
  return p.x >= 2 && p.x <= 8 && p.y >= 1 && p.y <= 6 && !(p.x > 4 && p.x < 6 && p.y < 5);
}

static gboolean
is_in_ellipse (GwPoint p)
{
  return hypot ((p.x - 5) / 3, (p.y - 4) / 2) <= 1;
}

static gboolean
is_in_speck (GwPoint p)
{
  return p.x >= 5.1 && p.x <= 5.4 && p.y >= 3.1 && p.y <= 3.4;
}

static gboolean
is_in_east (GwPoint p)
{
  return p.x >= 4;
}

static void
expect_wandering (const char *settings, const char *shape, gboolean (*holds) (GwPoint), double span)
{
  g_autofree char *region = g_strdup_printf ("<object id='20' name='pen' %s</object>", shape);
  GwWorld *world = gw_scene_stage (
      (GwScene){ FIELD, "wander_in(pen)", .objects = region, .settings = settings });
  double left = INFINITY;
  double right = -INFINITY;

  run (world, 90);
  for (int i = 0; i < 6000; i++)
    {
      GwPoint place = gw_scene_where (world, AGENT);

      g_assert_true (holds (place));
      left = MIN (left, place.x);
      right = MAX (right, place.x);
      gw_world_tick (world);
    }
  g_assert_cmpfloat (right - left, >=, span);
  g_assert_true (gw_scene_is_in (world, "Busy"));
}

static void
test_wander_in (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      expect_wandering (
          movements[i],
          "x='20' y='10'><polygon points='0,0 20,0 20,40 40,40 40,0 60,0 60,50 0,50'/>",
          is_in_horseshoe, 4);
      expect_wandering (movements[i], "x='20' y='20' width='60' height='40'><ellipse/>",
                        is_in_ellipse, 4);
      expect_wandering (movements[i], "x='40' y='-1e8' width='1e8' height='2e8'>", is_in_east, 3);
    }
  expect_wandering ("", "x='51' y='31' width='3' height='3'>", is_in_speck, 0.1);

  run_until (gw_scene_stage ((GwScene){
                 "A#T", "wander_in(pen)",
                 .objects = "<object id='20' name='pen' x='20' width='10' height='10'/>" }),
             "Failed");
  run_until (gw_scene_stage ((GwScene){ "A.T", "wander_in(target)" }), "Failed");
}

static void
test_steer (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ FIELD, "steer(point(30, 40), 0.5)" });

  run (world, 20);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 1.1, 1.3 }), <, 1e-9);
  run (world, 400);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 8.7, 6.7 }), <, 1e-9);
  g_assert_true (gw_scene_is_in (world, "Busy"));

  world = gw_scene_stage ((GwScene){ FIELD, "steer(point(3, 2))", .settings = MAZE });
  run (world, 90);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 8.5, 1.5 }), <, 1e-6);
}

static void
test_odd_arguments (void)
{
  static const char *const actions[] = {
    "steer(point(0 / 0, 1))",
    "steer(point(0, 0))",
    "steer(point(1, 0), 0 / 0)",
    "steer(point(1, 0), -1)",
    "steer(position(ghost))",
    "wander(0 / 0)",
    "wander(-1)",
    "wander(-1 / 0)",
    "wander_in(ghost)",
    "face(ghost)",
    "turn_to(ghost)",
    "turn_to(target, 0 / 0)",
    "look_around(0)",
    "look_around(0 / 0)",
    "look_around(1, 0 / 0)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GwWorld *world = gw_scene_stage ((GwScene){ FIELD, actions[i] });

      run (world, 60);
      g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 0.5, 0.5 }), ==, 0);
      g_assert_cmpfloat (get_degrees (world), ==, 90);
    }
}

static void
test_turning (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A.T", "turn_to(target, 90)" });

  run (world, 10);
  g_assert_cmpfloat_with_epsilon (get_degrees (world), 60, 1e-6);
  g_assert_cmpuint (run_until (world, "Done"), ==, 30);

  world = gw_scene_stage ((GwScene){ "A.T", "look_around(2, 100)" });
  run (world, 15);
  g_assert_cmpfloat_with_epsilon (get_degrees (world), 140, 1e-6);
  run (world, 30);
  g_assert_cmpfloat_with_epsilon (get_degrees (world), 40, 1e-6);
  g_assert_cmpuint (run_until (world, "Done"), ==, 60);
  g_assert_cmpfloat (get_degrees (world), ==, 90);

  run_until (gw_scene_stage ((GwScene){
                 "T.A", .chart = "<state id='S'><onentry><script>face(target)</script></onentry>"
                                 "<transition cond='facing().x == -1 and facing(target).y == 1' "
                                 "target='Done'/></state><state id='Done'/>" }),
             "Done");
}

static void
test_facing_is_steady (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A#..............\n.#..............\n"
                                              "................\n................\n"
                                              "................\n................\n"
                                              "................\n...............T",
                                              "move_to(target)" });
  guint n_turns = 0;

  gw_world_tick (world);
  for (int i = 0; i < 250; i++)
    {
      double before = get_degrees (world);

      gw_world_tick (world);
      n_turns += fabs (get_degrees (world) - before) > 1;
    }
  g_assert_true (gw_scene_is_in (world, "Done"));
  g_assert_cmpuint (n_turns, <=, 2);
}

static void
test_doors (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world = gw_scene_stage (
          (GwScene){ "A#T\n.#.\n.#.\n.#.\n...", "move_to(target)", .settings = movements[i] });

      run (world, 5);
      set_open (world, 1, 0, TRUE);
      /* Going cell by cell, it ends its step before it turns back. */
      g_assert_cmpuint (run_until (world, "Done"), <=,
                        strstr (movements[i], "cells") != NULL ? 40 : 31);

      /* It shuts on one that has stopped in the doorway. */
      set_open (world, 2, 0, FALSE);
      run (world, 10);
      g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 2.5, 0.5 }), >=, 0.8 - 1e-9);

      world = gw_scene_stage ((GwScene){ "A.T", "wait", .settings = movements[i] });
      set_open (world, 0, 0, FALSE);
      run (world, 10);
      g_assert_cmpfloat (gw_scene_where (world, AGENT).x, ==, 0.5);
      gw_world_move_object (world, AGENT, &(GwPoint){ -1, 0.5 }, NULL);
      run (world, 30);
      g_assert_cmpfloat (gw_scene_where (world, AGENT).x, >=, 1.3 - 1e-9);
    }
}

static void
test_far_edits_are_let_be (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A.T.................", "move_to(target)" });
  const GwWalk *walk = &gw_world_get_body (world, AGENT)->walk;

  run (world, 11);
  set_open (world, 19, 0, FALSE);
  run (world, 1);
  g_assert_cmpint (walk->origin.x, ==, 0);
  set_open (world, 3, 0, FALSE);
  run (world, 1);
  g_assert_cmpint (walk->origin.x, ==, 1);
}

static void
add_walker (GString *objects, guint id, double x, double y, const char *behaviour)
{
  g_string_append_printf (
      objects,
      "<object id='%u' type='walker' x='%d' y='%d'><properties><property name='behaviour' "
      "value='%s'/></properties><point/></object>",
      id, (int) (x * 10), (int) (y * 10), behaviour);
}

static void
write_behaviour (const char *action)
{
  g_autofree char *tree =
      g_strdup_printf ("<decision-tree version='1'><action do='%s'/></decision-tree>", action);

  gw_test_write ("b.tree.xml", tree);
}

static void
test_crowds_arrive (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);
  GwWorld *world;

  for (guint i = 0; i < 10; i++)
    add_walker (objects, 20 + i, 0.5 + i % 3, 0.5 + i % 5, "a.scxml");
  world = gw_scene_stage ((GwScene){ "A..#....\n...#....\n......T.\n...#....\n...#....",
                                     "move_to(target)", .objects = objects->str });
  run (world, 200);
  for (GwObjectId id = 1; id <= gw_world_get_n_objects (world); id++)
    if (id != TARGET)
      {
        g_autofree char *state = gw_agent_describe (gw_world_get_agent (world, id));

        g_assert_cmpstr (state, ==, "Done");
      }

  write_behaviour ("move_to(point(0.5, 0.5))");
  add_walker (g_string_truncate (objects, 0), 20, 7.5, 0.5, "b.tree.xml");
  world = gw_scene_stage ((GwScene){ "A......T", "move_to(target)", .objects = objects->str,
                                     .properties = PROPERTY ("radius", "0.5") });
  g_assert_cmpuint (run_until (world, "Done"), <, 100);
  run (world, 10);
  g_assert_cmpfloat (gw_scene_where (world, 3).x, <, 1);
}

/* The hunter is nearly as fast, so one wrong turn would be the end. */
static void
test_flee_round_loops (void)
{
  g_autoptr (GString) objects = g_string_new (NULL);

  write_behaviour ("chase(agent, 0)");
  add_walker (objects, 20, 2.5, 2.5, "b.tree.xml");
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world = gw_scene_stage ((GwScene){ "######.########\n######.########\n"
                                                  "......A........\n##.###.###.####\n"
                                                  "##.###.###.####\n##.........####\n"
                                                  "##.#######.####\n##............T\n"
                                                  "##.#######.####\n##.#######.####",
                                                  "flee(walker)", .objects = objects->str,
                                                  .properties = PROPERTY ("speed", "3.3"),
                                                  .settings = movements[i] });

      for (int tick = 0; tick < 1800; tick++)
        {
          gw_world_tick (world);
          g_assert_cmpfloat (gw_scene_gap (world, gw_scene_where (world, 3)), >, 1);
        }
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/motion/wander-in", test_wander_in);
  g_test_add_func ("/motion/steer", test_steer);
  g_test_add_func ("/motion/odd-arguments", test_odd_arguments);
  g_test_add_func ("/motion/turning", test_turning);
  g_test_add_func ("/motion/facing-is-steady", test_facing_is_steady);
  g_test_add_func ("/motion/doors", test_doors);
  g_test_add_func ("/motion/far-edits-are-let-be", test_far_edits_are_let_be);
  g_test_add_func ("/motion/crowds-arrive", test_crowds_arrive);
  g_test_add_func ("/motion/flee-round-loops", test_flee_round_loops);
  return g_test_run ();
}
