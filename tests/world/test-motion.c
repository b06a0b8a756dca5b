/* Patrols, wandering, steering, turning, and keeping out of walls. At the default speed a cell
 * takes 10 ticks. */

#include <math.h>
#include <string.h>

#include "gw-scene.h"
#include "project/gw-project.h"
#include "world/gw-world-private.h"

#define FIELD "A........\n.........\n.........\n.........\n.........\n.........\n........T"
#define MAZE "movement='cells' moves='4'"
#define LINE(shape, properties)                                                                    \
  "<object id='20' name='beat' x='5' y='5'><properties>" properties "</properties><" shape         \
  " points='0,0 20,0 20,20'/></object>"
#define ROUTE PROPERTY ("route", "20")

static const char *const movements[] = { "", "moves='4'", "movement='cells'", MAZE };

static void
run (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
}

static guint64
run_until (GwWorld *world, const char *state)
{
  while (!gw_scene_is_in (world, state))
    {
      g_assert_cmpuint (gw_world_get_ticks (world), <, 1000);
      gw_world_tick (world);
    }
  return gw_world_get_ticks (world);
}

static double
get_degrees (const GwWorld *world)
{
  GwPoint facing = { 0, 0 };

  gw_world_get_facing (world, AGENT, &facing);
  return atan2 (facing.y, facing.x) * 180 / G_PI;
}

/* The first points of LINE that it stands on. One where it waits has its ticks and facing too. */
static void
expect_stops (GwWorld *world, const char *expected)
{
  static const GwPoint points[] = { { 0.5, 0.5 }, { 2.5, 0.5 }, { 2.5, 2.5 } };
  g_autoptr (GString) stops = g_string_new (NULL);
  double degrees = 0;
  int n_ticks = 0;

  for (int i = 0; i < 500 && stops->len < strlen (expected) && !gw_scene_is_in (world, "Done"); i++)
    {
      guint point = 0;

      gw_world_tick (world);
      while (point < G_N_ELEMENTS (points) && gw_scene_gap (world, points[point]) > 1e-9)
        point++;

      if (point < G_N_ELEMENTS (points))
        {
          degrees = get_degrees (world);
          if (n_ticks++ == 0)
            g_string_append_c (stops, (char) ('a' + point));
          continue;
        }
      if (n_ticks > 1)
        g_string_append_printf (stops, "(%d %d)", n_ticks - 1, (int) round (degrees));
      n_ticks = 0;
    }
  g_assert_cmpstr (stops->str, ==, expected);
}

static GwWorld *
stage_patrol (const char *line)
{
  return gw_scene_stage ((GwScene){ FIELD, "patrol()", .properties = ROUTE, .objects = line });
}

static void
test_patrol_modes (void)
{
  GwWorld *once = stage_patrol (LINE ("polygon", PROPERTY ("mode", "once")));

  expect_stops (stage_patrol (LINE ("polygon", PROPERTY ("Mode", "Reverse"))), "abcbab");
  expect_stops (stage_patrol (LINE ("polyline", PROPERTY ("mode", "loop"))), "abcabc");
  expect_stops (once, "abc");
  g_assert_true (gw_scene_is_in (once, "Done"));
}

static void
test_patrol_waits (void)
{
  expect_stops (
      stage_patrol (LINE ("polyline", PROPERTY ("wait", "0.5") PROPERTY ("wait.1", "0")
                                          PROPERTY ("Wait.3", "1") PROPERTY ("face.3", "West"))),
      "ab(15 0)c(30 180)b(15 -90)a");
}

static void
test_patrol_resumes (void)
{
  GwScene scene = { FIELD, .properties = ROUTE, .objects = LINE ("polyline", ""),
                    .chart = "<state id='Patrol'><invoke gw:action='patrol()'/><transition "
                             "event='noise' target='Look'/></state><state id='Look'><invoke "
                             "gw:action='move_to(point(3.5, 3.5))'/><transition event='done' "
                             "target='Patrol'/></state>" };
  GwWorld *world = gw_scene_stage (scene);

  /* It is led off to beside the last point, while on its way back to the first. */
  expect_stops (world, "abcb");
  run (world, 2);
  gw_world_post_event (world, AGENT, "noise", NULL, NULL);
  expect_stops (world, "abc");

  scene.objects = LINE ("polyline", PROPERTY ("wait.1", "1"));
  world = gw_scene_stage (scene);
  run (world, 21);
  gw_world_post_event (world, AGENT, "noise", NULL, NULL);
  expect_stops (world, "a(10 -135)b");
}

static void
test_patrol_own_line (void)
{
  /* The scene's own agent stands aside. */
  GwWorld *world =
      gw_scene_stage ((GwScene){ ".........\n.........\n.........\n.......AT", "patrol()",
                                 .properties = ROUTE PROPERTY ("speed", "0"),
                                 .objects = LINE ("polyline", PROPERTY ("behaviour", "a.scxml")) });
  GwObjectId walker = gw_world_find_object (world, "beat");

  run (world, 40);
  g_assert_cmpfloat (gw_point_distance (gw_scene_where (world, walker), (GwPoint){ 2.5, 2.5 }), <,
                     0.15);
  run (world, 41);
  g_assert_cmpfloat (gw_point_distance (gw_scene_where (world, walker), (GwPoint){ 0.5, 0.5 }), <,
                     0.15);
}

static void
test_patrol_moved_line (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      FIELD, .properties = ROUTE, .objects = LINE ("polyline", PROPERTY ("mode", "once")),
      .chart = "<state id='Go'><onentry><script>teleport(point(1.5, 1.5), "
               "beat)</script></onentry><invoke gw:action='patrol()'/><transition event='done' "
               "target='Done'/></state><state id='Done'/>" });

  run_until (world, "Done");
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 3.5, 3.5 }), <, 1e-9);
}

static const char *
check (GwScene scene)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const char *path = gw_scene_write (&scene);

  gw_context_check (gw_scene_open_project (path), path, problems);
  return gw_test_problems (problems);
}

static void
test_route_problems (void)
{
  static const char *const cases[][2] = {
    { LINE ("polygon", PROPERTY ("mode", "lopp")), ": a route’s mode is loop, reverse or once" },
    { LINE ("polygon", PROPERTY ("wait", "-1")), "7: wait must be seconds from 0 to 86400" },
    { LINE ("polygon", PROPERTY ("wait.2", "nan")), "7: wait.2 must be seconds" },
    { LINE ("polygon", PROPERTY ("face.1", "sky")), "7: face.1 must be north" },
    { LINE ("polygon", PROPERTY ("face.4", "up")), "warning: “face.4” is for no point" },
    { LINE ("polygon", PROPERTY ("wait.0", "1")), "numbered from 1 to 3" },
  };
  GwScene own = { FIELD, "patrol(beat)", .objects = LINE ("polygon", PROPERTY ("mode", "lava")) };
  GwWorld *world;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    gw_assert_contains (
        check ((GwScene){ FIELD, "patrol()", .properties = ROUTE, .objects = cases[i][0] }),
        cases[i][1]);

  /* Until someone patrols it, the property may be the game's. */
  g_assert_cmpstr (check (own), ==, "");
  world = gw_scene_stage (own);
  run (world, 1);
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)), "not “lava”");
}

static void
test_renumbering_overrides_template (void)
{
  static const int new_indices[] = { 1, -1, 2 };
  const char *path = gw_scene_write (
      &(GwScene){ "AT", "wait", .objects = "<object id='20' template='beat.tx'/>" });
  GwContext *context = gw_scene_open_project (path);
  g_autoptr (GwLevel) level = NULL;
  g_autofree GwRoute *route = NULL;

  gw_test_write ("beat.tx", "<template>" LINE ("polygon", PROPERTY ("wait.1", "1") PROPERTY (
                                                              "face.2", "up")) "</template>");
  level = gw_level_load_ignoring_images (gw_context_open (context, path, NULL), NULL, NULL);
  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_route_renumber (level->objects->pdata[2], new_indices, G_N_ELEMENTS (new_indices));
  gw_history_commit (gw_context_get_history (context));

  route = gw_route_read (level->objects->pdata[2], TRUE, NULL);
  g_assert_true (route->is_sound);
  g_assert_cmpfloat (route->stops[0].wait, ==, 0);
  g_assert_cmpfloat (route->stops[1].wait, ==, 1);
  g_assert_true (isnan (route->stops[1].facing));
}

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
set_open (GwWorld *world, int x, int y, gboolean is_open)
{
  gw_grid_set_cell (gw_world_get_grid (world), x, y,
                    &(GwGridCell){ (float) is_open, GW_SIDE_ALL, GW_SIDE_ALL, !is_open });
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

static void
press_at_random (GwWorld *world, GRand *rand)
{
  static const char *const keys[] = { "up", "down", "left", "right" };
  const char *key = keys[g_rand_int_range (rand, 0, 4)];

  if (g_rand_int_range (rand, 0, 4) == 0)
    gw_world_press_key (world, key, g_rand_boolean (rand), NULL);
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

/* The copy is restored again and again, just after edits that no walker has yet heard of. */
static void
test_restores_exactly (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint round = 0; round < 32; round++)
    {
      const char *path =
          write_random_scene (rand, random_actions[round % 8], movements[round / 8], 5, 30);
      GwWorld *world = gw_scene_load (path, round);
      GwWorld *copy = gw_scene_load (path, round);

      for (guint tick = 0; tick < 120; tick++)
        {
          meddle (world, round * 1000 + tick);
          if (tick % 7 == 0)
            {
              size_t size;
              void *save = gw_world_save (world, &size);

              meddle (copy, tick);
              run (copy, 3);
              g_assert_true (gw_world_restore (copy, save, size, NULL));
              gw_world_free_save (save);
            }
          else
            meddle (copy, round * 1000 + tick);

          gw_world_tick (world);
          gw_world_tick (copy);
          g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
        }
    }
}

static void
test_patrol_stands_guard (void)
{
  GwScene scene = { FIELD, .properties = PROPERTY ("facing", "east"),
                    .chart = "<state id='Look'><invoke gw:action='move_to(point(3.5, 3.5))'/>"
                             "<transition event='done' target='Patrol'/></state>"
                             "<state id='Patrol'><invoke gw:action='patrol()'/></state>" };
  g_autoptr (GwLevel) level = NULL;
  g_autoptr (GwWorld) world = NULL;
  const char *path = gw_scene_write (&scene);

  level = gw_level_load (gw_context_open (gw_scene_open_project (path), path, NULL), NULL, NULL);
  world = gw_world_new (level, 1, NULL);
  run_until (world, "Patrol");
  run (world, 60);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 0.5, 0.5 }), <, 1e-9);
  g_assert_cmpfloat (get_degrees (world), ==, 0);
  g_assert_null (gw_agent_get_fault (gw_world_get_agent (world, AGENT)));

  gw_assert_contains (check (scene), "has no route to patrol, so it will stand guard");
  g_assert_cmpstr (check ((GwScene){ FIELD, "patrol(beat)", .objects = LINE ("polyline", "") }), ==,
                   "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/motion/patrol/modes", test_patrol_modes);
  g_test_add_func ("/motion/patrol/waits", test_patrol_waits);
  g_test_add_func ("/motion/patrol/resumes", test_patrol_resumes);
  g_test_add_func ("/motion/patrol/problems", test_route_problems);
  g_test_add_func ("/motion/patrol/renumbering", test_renumbering_overrides_template);
  g_test_add_func ("/motion/wander-in", test_wander_in);
  g_test_add_func ("/motion/steer", test_steer);
  g_test_add_func ("/motion/odd-arguments", test_odd_arguments);
  g_test_add_func ("/motion/turning", test_turning);
  g_test_add_func ("/motion/facing-is-steady", test_facing_is_steady);
  g_test_add_func ("/motion/doors", test_doors);
  g_test_add_func ("/motion/far-edits-are-let-be", test_far_edits_are_let_be);
  g_test_add_func ("/motion/crowds-arrive", test_crowds_arrive);
  g_test_add_func ("/motion/flee-round-loops", test_flee_round_loops);
  g_test_add_func ("/motion/walls-hold", test_walls_hold);
  g_test_add_func ("/motion/always-arrives", test_always_arrives);
  g_test_add_func ("/motion/restores-exactly", test_restores_exactly);
  g_test_add_func ("/motion/patrol/own-line", test_patrol_own_line);
  g_test_add_func ("/motion/patrol/moved-line", test_patrol_moved_line);
  g_test_add_func ("/motion/patrol/stands-guard", test_patrol_stands_guard);
  return g_test_run ();
}
