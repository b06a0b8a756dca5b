/* Patrols and their routes. */

#include "gw-moving.h"

#define LINE(shape, properties)                                                                    \
  "<object id='20' name='beat' x='5' y='5'><properties>" properties "</properties><" shape         \
  " points='0,0 20,0 20,20'/></object>"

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
  return gw_scene_check (gw_scene_write (&scene));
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
  world = gw_world_new (level, 1, NULL, NULL);
  run_until (world, "Patrol");
  run (world, 60);
  g_assert_cmpfloat (gw_scene_gap (world, (GwPoint){ 0.5, 0.5 }), <, 1e-9);
  g_assert_cmpfloat (get_degrees (world), ==, 0);
  g_assert_null (gw_agent_get_fault (gw_world_get_agent (world, AGENT)));

  gw_assert_contains (check (scene),
                      "warning: agent has no route to patrol, so it will stand guard");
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
  g_test_add_func ("/motion/patrol/own-line", test_patrol_own_line);
  g_test_add_func ("/motion/patrol/moved-line", test_patrol_moved_line);
  g_test_add_func ("/motion/patrol/stands-guard", test_patrol_stands_guard);
  return g_test_run ();
}
