/* Agents that think less often than they move. */

#include "gw-scene.h"
#include "world/gw-world-input.h"
#include "world/gw-world-private.h"

#define THINK PROPERTY ("think", "0.5")
#define ROOM "A.......\n.####.#.\n.#T...#.\n........"
#define AGENT_WITH(behaviour)                                                                      \
  "<object x='75' y='5'><properties>" PROPERTY ("behaviour", behaviour)                            \
      THINK PROPERTY ("keep-apart", "false") "</properties><point/></object>"

static double
get_number (const GwWorld *world, GwObjectId object, const char *name)
{
  return gw_agent_get_variable (gw_world_get_agent (world, object), name)->as.number;
}

static void
play (GwWorld *world, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
}

/* What waits only for actions and timers goes just as it does for one that always thinks. */
static void
test_same_walk (void)
{
  GwScene scene = {
    ROOM, .chart = "<state id='Go'><invoke gw:action='move_to(target)'/>"
                   "<transition event='done' target='Rest'/></state>"
                   "<state id='Rest'><invoke gw:action='wait(0.7)'/>"
                   "<transition event='done' target='Back'/></state>"
                   "<state id='Back'><onentry><send event='bell' delay='1.1s'/></onentry>"
                   "<invoke gw:action='wait(0.4)'/><invoke gw:action='move_to(point(0.5, 0.5))'/>"
                   "<transition event='bell' target='Go'/></state>"
  };
  GwWorld *always = gw_scene_stage (scene);
  GwWorld *seldom;
  guint n_moves = 0;

  scene.properties = THINK;
  seldom = gw_scene_stage (scene);
  for (int tick = 0; tick < 400; tick++)
    {
      g_autofree char *state = NULL;
      GwPoint before = gw_scene_where (seldom, AGENT);

      gw_world_tick (always);
      gw_world_tick (seldom);
      state = gw_agent_describe (gw_world_get_agent (always, AGENT));
      g_assert_true (gw_scene_is_in (seldom, state));
      g_assert_cmpfloat (gw_scene_gap (seldom, gw_scene_where (always, AGENT)), ==, 0);
      n_moves += gw_scene_gap (seldom, before) > 0;
    }
  g_assert_cmpuint (n_moves, >, 200);
}

static GwWorld *
stage_scripts (void)
{
  gw_test_write ("b.lua", "thoughts = 0\nelapsed = 0\nbells = 0\n"
                          "function event(name) if name == 'bell' then bells = bells + 1 end end\n"
                          "function tick(dt)\n thoughts = thoughts + 1\n elapsed = elapsed + dt\n"
                          " move_to('target')\nend\n");
  return gw_scene_stage (
      (GwScene){ "........\n.#######\n........\n#######.\nA.......\n.#######\n.......T", "wait()",
                 .objects = AGENT_WITH ("b.lua") AGENT_WITH ("b.lua") });
}

static void
test_how_often (void)
{
  GwWorld *world = stage_scripts ();
  double before;

  play (world, 5);
  before = get_number (world, 3, "thoughts");
  for (int tick = 0; tick < 60; tick++)
    {
      double own = get_number (world, 3, "thoughts"), other = get_number (world, 4, "thoughts");
      GwPoint place = gw_scene_where (world, 3);

      gw_world_tick (world);
      g_assert_cmpfloat (gw_point_distance (place, gw_scene_where (world, 3)), >, 0.05);
      if (get_number (world, 3, "thoughts") == own)
        continue;
      g_assert_cmpfloat (get_number (world, 4, "thoughts"), ==, other);
      g_assert_cmpfloat_with_epsilon (get_number (world, 3, "elapsed"), world->ticks / 30.0, 1e-9);
    }
  g_assert_cmpfloat (get_number (world, 3, "thoughts") - before, ==, 4);
}

static void
test_event (void)
{
  GwWorld *world = stage_scripts ();

  for (int bells = 1; bells < 10; bells++)
    {
      play (world, 3);
      g_assert_true (gw_world_post_event (world, 3, "bell", NULL, NULL));
      play (world, 1);
      g_assert_cmpfloat (get_number (world, 3, "bells"), ==, bells);
    }
}

static void
test_change_in_mid_run (void)
{
  GwWorld *world = stage_scripts ();
  double before;

  play (world, 20);
  before = get_number (world, 3, "thoughts");
  g_assert_true (gw_world_apply (
      world, &(GwInput){ GW_INPUT_VARIABLE, 3, GW_PROPERTY_THINK, gw_value_number (0) }, NULL));
  play (world, 10);
  g_assert_cmpfloat (get_number (world, 3, "thoughts") - before, ==, 10);
}

static void
test_restore (void)
{
  GwScene scene = {
    ROOM, .properties = THINK, .objects = AGENT_WITH ("b.lua") AGENT_WITH ("b.tree.xml"),
    .chart = "<parallel id='Both'><state id='Left'><state id='Rest'><invoke gw:action='wait(0.9)'/>"
             "<transition event='done' target='Go'/></state><state id='Go'>"
             "<invoke gw:action='move_to(target)'/><transition event='done' target='Rest'/></state>"
             "</state><state id='Right'><invoke gw:action='wander()'/></state></parallel>"
  };
  GwWorld *unbroken, *worlds[2];

  gw_test_write ("b.lua", "elapsed = 0\nfunction tick(dt)\n elapsed = elapsed + dt\n"
                          " if elapsed % 3 < 2 then chase('agent') else wait(0.2) end\nend\n");
  gw_test_write ("b.tree.xml", "<decision-tree version='1'><test condition='can_see(agent)'>"
                               "<action when='yes' do='flee(agent, 3)'/>"
                               "<action when='no' do='wander()'/></test></decision-tree>");
  unbroken = gw_scene_stage (scene);
  worlds[0] = gw_scene_stage (scene);
  worlds[1] = gw_scene_stage (scene);
  for (int tick = 0; tick < 200; tick++)
    {
      size_t size;
      void *save = gw_world_save (worlds[tick % 2], &size);

      g_assert_true (gw_world_restore (worlds[1 - tick % 2], save, size, NULL));
      gw_world_free_save (save);
      gw_world_tick (worlds[1 - tick % 2]);
      gw_world_tick (unbroken);
      g_assert_cmpuint (gw_world_hash (worlds[1 - tick % 2]), ==, gw_world_hash (unbroken));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/thinking/same-walk", test_same_walk);
  g_test_add_func ("/thinking/how-often", test_how_often);
  g_test_add_func ("/thinking/event", test_event);
  g_test_add_func ("/thinking/change-in-mid-run", test_change_in_mid_run);
  g_test_add_func ("/thinking/restore", test_restore);
  return g_test_run ();
}
