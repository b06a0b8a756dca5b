/* Wide bodies, corners, links, stopping short, flow fields, and the senses of paths. */

#include "gw-asking.h"
#include "gw-moving.h"
#include "scenario/gw-onlooker.h"
#include "world/motion/gw-wayfinding.h"

#define SIZE(cells) PROPERTY ("size", #cells)
#define LINK(x, y, dx, dy, properties)                                                             \
  "<object type='link' x='" #x "5' y='" #y "5'><properties>" properties                            \
  "</properties><polyline points='0,0 " #dx "0," #dy "0'/></object>"
#define COIN(id, x, y) "<object id='" #id "' type='coin' x='" #x "5' y='" #y "5'><point/></object>"

#define assert_at(world, x, y) g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ x, y }), <, 1e-9)
#define assert_number(world, text, value)                                                          \
  g_assert_cmpfloat_with_epsilon (ask (world, text).as.number, value, 1e-6)

static void
test_wide_goes_round (void)
{
  static const char rows[] = "....#....\n.A.....T.\n....#....\n....#....\n.........\n.........";

  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world = gw_scene_stage (
          (GwScene){ rows, "move_to(target)", .properties = SIZE (2), .settings = movements[i] });
      double lowest = 0;

      while (gw_scene_is_in (world, "Busy"))
        {
          run (world, 1);
          lowest = MAX (lowest, gw_scene_where (world, AGENT).y);
        }
      g_assert_true (gw_scene_is_in (world, "Done"));
      g_assert_cmpfloat (lowest, >=, 4.95 - 1e-9);
      g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 7.5, 1.5 }), <, 0.71);

      world = gw_scene_stage (
          (GwScene){ rows, "move_to(target)", .properties = SIZE (3), .settings = movements[i] });
      g_assert_cmpuint (run_until (world, "Failed"), <=, 2);
    }
}

static void
test_wide_cannot_catch_in_a_passage (void)
{
  static const char rows[] = ".....###\n.A....T#\n.....###";
  GwWorld *world =
      gw_scene_stage ((GwScene){ rows, "chase(target)", .properties = PROPERTY ("Size", " 3.0 ") });

  run_until (world, "Failed");
  world = gw_scene_stage ((GwScene){ rows, "move_towards(target)", .properties = SIZE (3) });
  run_until (world, "Done");
  assert_at (world, 3.5, 1.5);
}

/* Its picture covers the four cells that it stands on. */
static void
test_wide_tile_stands_on_its_cells (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A###\n#..#\n#..#\n###T", "wait()",
      .objects =
          "<object id='20' gid='2' x='10' y='30' width='20' height='20'><properties>" PROPERTY (
              "behaviour", "a.scxml") SIZE (2) "</properties></object>" });
  GwValue radius;

  g_assert_cmpfloat (gw_point_distance (gw_scene_where (world, 3), (GwPoint){ 2, 2 }), ==, 0);
  g_assert_true (gw_world_get_body_value (world, 3, "radius", &radius));
  g_assert_cmpfloat (radius.as.number, ==, 0.8);
}

static void
test_bad_size (void)
{
  static const char *const sizes[] = { SIZE (0), SIZE (17), SIZE (1.5), SIZE (big), SIZE (nan) };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const char *path = gw_scene_write (&(GwScene){ "AT", "wait()", .properties = sizes[i] });
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_world_load (gw_scene_open_project (path), path, 0, &error));
      g_assert_nonnull (
          strstr (error->message, "a.tmx:5: size must be a whole number from 1 to 16"));
    }
}

static void
test_corners (void)
{
  static const struct
  {
    const char *rows;
    const char *settings;
    guint64 ticks; /* 0 if there is no way */
  } cases[] = {
    { "A#\n.T", "movement='cells'", 20 },
    { "A#\n.T", "movement='cells' corners='cut'", 15 },
    { "A#\n.T", "corners='cut'", 15 },
    { "A#\n#T", "corners='cut'", 0 },
    { "A#\n#T", "corners='squeeze'", 15 },
    { "##T\n#.#\nA##", "movement='cells' corners='squeeze'", 29 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GwWorld *world = gw_scene_stage (
          (GwScene){ cases[i].rows, "move_to(target)", .settings = cases[i].settings });

      if (cases[i].ticks == 0)
        run_until (world, "Failed");
      else
        g_assert_cmpuint (run_until (world, "Done"), ==, cases[i].ticks);
    }
}

static void
test_steered_squeezes (void)
{
  static const char *const settings[] = { "corners='cut'", "corners='squeeze'",
                                          "corners='squeeze' movement='cells'" };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      GwWorld *world =
          gw_scene_stage ((GwScene){ "A#\n#T", "steer(point(1, 1))", .settings = settings[i] });

      run (world, 40);
      g_assert_cmpint ((int) gw_scene_where (world, AGENT).x, ==, i > 0);
    }
}

static void
test_link_carries (void)
{
  static const char *const actions[] = { "move_to(target)", "flow_to(target)", "chase(target, 0)" };

  for (guint i = 0; i < 3 * G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world =
          gw_scene_stage ((GwScene){ "A..#....T", actions[i % 3], .settings = movements[i / 3],
                                     .objects = LINK (2, 0, 4, 0, PROPERTY ("cost", "3")) });

      assert_number (world, "path_cost(target)", 7);
      run (world, 19);
      assert_at (world, 2.4, 0.5);
      run (world, 1);
      assert_at (world, 6.5, 0.5);
      run (world, 30);
      assert_at (world, 6.5, 0.5);
      g_assert_cmpuint (run_until (world, "Done"), <=, 71);
    }
}

static void
test_link_passes_over_regions (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A.......T",
      .chart = "<state id='Busy'><invoke gw:action='move_to(target)'/><transition event='done' "
               "target='Done'/><transition event='enter' target='Wet'/></state><state id='Done'/>"
               "<state id='Wet'/>",
      .objects =
          LINK (2, 0, 4, 0, "") "<object name='moat' x='42' y='0' width='9' height='10'/>" });

  g_assert_cmpuint (run_until (world, "Done"), ==, 50);
}

static void
test_link_only_if_cheaper (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ "A.........T", "move_to(target)", .objects = LINK (1, 0, 8, 0, "") });

  g_assert_cmpuint (run_until (world, "Done"), ==, 30);
  world = gw_scene_stage ((GwScene){ "A.........T", "move_to(target)",
                                     .objects = LINK (1, 0, 8, 0, PROPERTY ("cost", "9")) });
  g_assert_cmpuint (run_until (world, "Done"), ==, 100);
}

#define LONG_ROOM                                                                                  \
  "A..................T\n....................\n....................\n....................\n"       \
  "....................\n....................\n...................."

static void
test_routes_follow_links (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ LONG_ROOM, "move_to(target)" });
  GwGrid *grid = gw_world_get_grid (world);

  /* Both its ends lie far off the way. */
  run (world, 1);
  gw_grid_set_link (grid, &(GwCell){ 0, 6 }, &(GwCell){ 19, 6 }, 0);
  g_assert_cmpuint (run_until (world, "Done"), <=, 123);

  world =
      gw_scene_stage ((GwScene){ LONG_ROOM, "move_to(target)", .objects = LINK (0, 6, 19, 0, "") });
  run (world, 1);
  gw_grid_set_link (gw_world_get_grid (world), &(GwCell){ 0, 6 }, &(GwCell){ 19, 6 }, INFINITY);
  g_assert_cmpuint (run_until (world, "Done"), <=, 192);

  world =
      gw_scene_stage ((GwScene){ LONG_ROOM, "move_to(target)", .objects = LINK (0, 6, 19, 0, "") });
  set_open (world, 19, 6, FALSE);
  run (world, 1);
  set_open (world, 19, 6, TRUE);
  g_assert_cmpuint (run_until (world, "Done"), <=, 133);
}

/* Through a tunnel that leads both ways, it runs on and is not thrown back. */
static void
test_keys_take_links (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world = gw_scene_stage ((GwScene){
          ".A.#T....", "follow_keys(true)", .settings = movements[i],
          .objects = LINK (0, 0, 8, 0, PROPERTY ("both-ways", "true") PROPERTY ("cost", "0")) });

      gw_world_press_key (world, "left", TRUE, NULL);
      run (world, 1);
      gw_world_press_key (world, "left", FALSE, NULL);
      run (world, 70);
      g_assert_cmpint ((int) gw_scene_where (world, AGENT).x, ==, 4);
    }
}

static void
test_range (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (movements); i++)
    {
      GwWorld *world =
          gw_scene_stage ((GwScene){ "A....##.T", "move_to(target, 5)", .settings = movements[i] });

      assert_holds (world, "can_reach(target, 4) and not can_reach(target, 3.9)");
      assert_number (world, "path_cost(target, 5)", 3);
      g_assert_cmpuint (run_until (world, "Done"), ==, 30);
      assert_at (world, 3.5, 0.5);

      world =
          gw_scene_stage ((GwScene){ "A....##.T", "move_to(target, 3)", .settings = movements[i] });
      run_until (world, "Failed");
      assert_at (world, 0.5, 0.5);

      world =
          gw_scene_stage ((GwScene){ "A.......T", "flow_to(target, 5)", .settings = movements[i] });
      run_until (world, "Done");
      assert_holds (world, "distance(target) <= 5 and distance(target) > 4.8");
    }
}

static void
test_towards (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A....#.............T", "move_towards(target)" });

  run_until (world, "Done");
  assert_at (world, 4.5, 0.5);

  world = gw_scene_stage ((GwScene){ "A....#.............T", "move_towards(target)" });
  run (world, 5);
  set_open (world, 5, 0, TRUE);
  run_until (world, "Done");
  assert_at (world, 19.5, 0.5);

  world = gw_scene_stage ((GwScene){ "A.T", "move_towards(point(-500, 0))" });
  run_until (world, "Done");
  world = gw_scene_stage ((GwScene){ "A.T", "move_towards(last_heard())" });
  run_until (world, "Failed");
}

static void
test_senses (void)
{
  GwWorld *world =
      gw_scene_stage ((GwScene){ "A#..#T\n.#..##\n~.....", "wait()",
                                 .objects = COIN (20, 2, 0) COIN (21, 2, 2) COIN (22, 5, 0) });

  assert_holds (world, "not can_reach(target) and path_cost(target) > 1e300");
  assert_holds (world, "can_reach(point(1.5, 0.5)) and not can_reach(last_seen(target))");
  assert_number (world, "path_cost(point(2.5, 0.5))", 7);
  g_assert_cmpuint (ask (world, "nearest('coin')").as.object, ==, 3);
  g_assert_cmpuint (ask (world, "nearest_by_path('coin')").as.object, ==, 4);
  g_assert_cmpuint (ask (world, "nearest_by_path('coin', 5)").as.object, ==, 4);
  g_assert_cmpuint (ask (world, "nearest_by_path('coin', 4.9)").as.object, ==, 0);
  g_assert_cmpuint (ask (world, "nearest_by_path('enemy')").as.object, ==, 0);
  g_assert_cmpuint (ask (world, "nearest_by_path('agent')").as.object, ==, 0);
}

static void
test_crowd_shares_a_field (void)
{
  g_autoptr (GString) others = g_string_new (NULL);
  GwWorld *world;

  for (int i = 0; i < 12; i++)
    g_string_append_printf (others,
                            "<object x='%d5' y='%d5'><properties>" PROPERTY (
                                "behaviour", "a.scxml") "</properties><point/></object>",
                            1 + i / 2, i % 2);
  world = gw_scene_stage ((GwScene){ "A.......................\n........................\n"
                                     "######################..\n........................\n"
                                     "T.......................",
                                     "flow_to(target, 2.5)", .objects = others->str });
  run (world, 100);
  g_assert_cmpuint (gw_flows_count_fills (world->ways->flows), ==, 1);

  gw_world_move_object (world, TARGET, &(GwPoint){ 2.5, 4.5 }, NULL);
  run (world, 600);
  g_assert_cmpuint (gw_flows_count_fills (world->ways->flows), ==, 2);
  GW_FOR_EACH_BODY (body, world)
    g_assert_true (body->agent == NULL || gw_agent_is_in_state (body->agent, "Done"));
}

/* They jostle at the link's start, and again at the gap between two corners. */
static void
test_crowd_gets_through (void)
{
  static const char *const actions[] = { "move_to(target, 3)", "flow_to(target, 3)" };
  g_autoptr (GString) others = g_string_new (LINK (5, 1, 2, 0, ""));

  for (int i = 0; i < 12; i++)
    g_string_append_printf (others,
                            "<object x='%d5' y='%d5'><properties>" PROPERTY (
                                "behaviour", "a.scxml") "</properties><point/></object>",
                            1 + i / 3, i % 3);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GwWorld *world = gw_scene_stage (
          (GwScene){ "A.....#...#.........\n......#...#........T\n......#..#..........", actions[i],
                     .objects = others->str, .settings = "corners='squeeze'" });

      run (world, 450);
      GW_FOR_EACH_BODY (body, world)
        g_assert_true (body->agent == NULL || gw_agent_is_in_state (body->agent, "Done"));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/ways/wide-goes-round", test_wide_goes_round);
  g_test_add_func ("/ways/wide-cannot-catch-in-a-passage", test_wide_cannot_catch_in_a_passage);
  g_test_add_func ("/ways/wide-tile-stands-on-its-cells", test_wide_tile_stands_on_its_cells);
  g_test_add_func ("/ways/bad-size", test_bad_size);
  g_test_add_func ("/ways/corners", test_corners);
  g_test_add_func ("/ways/steered-squeezes", test_steered_squeezes);
  g_test_add_func ("/ways/link-carries", test_link_carries);
  g_test_add_func ("/ways/link-passes-over-regions", test_link_passes_over_regions);
  g_test_add_func ("/ways/link-only-if-cheaper", test_link_only_if_cheaper);
  g_test_add_func ("/ways/routes-follow-links", test_routes_follow_links);
  g_test_add_func ("/ways/keys-take-links", test_keys_take_links);
  g_test_add_func ("/ways/range", test_range);
  g_test_add_func ("/ways/towards", test_towards);
  g_test_add_func ("/ways/senses", test_senses);
  g_test_add_func ("/ways/crowd-shares-a-field", test_crowd_shares_a_field);
  g_test_add_func ("/ways/crowd-gets-through", test_crowd_gets_through);
  return g_test_run ();
}
