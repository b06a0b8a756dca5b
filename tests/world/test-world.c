/* Bodies, senses and actions, on small levels drawn as text. */

#include "gw-scene.h"
#include "project/gw-project.h"

#include <math.h>
#include <string.h>

/* One tick, in which the agent keeps to open cells and to its speed. */
static void
tick (GwWorld *world)
{
  GwPoint before = gw_scene_where (world, AGENT);

  gw_world_tick (world);
  g_assert_cmpfloat (gw_scene_gap (world, before), <=,
                     GW_DEFAULT_SPEED / gw_world_get_tick_rate (world) + 1e-6);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (world),
                                  floor (gw_scene_where (world, AGENT).x),
                                  floor (gw_scene_where (world, AGENT).y)));
}

static int
count_ticks_until (GwWorld *world, const char *state)
{
  while (!gw_scene_is_in (world, state))
    {
      g_assert_cmpuint (gw_world_get_ticks (world), <, 1000);
      tick (world);
    }
  return gw_world_get_ticks (world);
}

/* At 3 cells a second and 30 ticks a second, a cell takes 10 ticks. */
static void
test_move_to (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A#T\n.#.\n...", "move_to(target)" });

  g_assert_cmpint (count_ticks_until (world, "Done"), ==, 60);
  g_assert_cmpfloat (gw_scene_gap (world, gw_scene_where (world, TARGET)), ==, 0);

  g_assert_cmpint (
      count_ticks_until (gw_scene_stage ((GwScene){ "A..\n...\n..T", "move_to(enemy)" }), "Done"),
      ==, 29);
  g_assert_cmpint (
      count_ticks_until (gw_scene_stage ((GwScene){ "A..\n...\n..T", "move_to(target)",
                                                    .settings = "moves='4' tick-rate='60'" }),
                         "Done"),
      ==, 80);
  g_assert_cmpint (
      ABS (count_ticks_until (gw_scene_stage ((GwScene){ "A~~T", "move_to(target)" }), "Done") -
           50),
      <=, 1);
  g_assert_cmpint (
      count_ticks_until (gw_scene_stage ((GwScene){ "A..t.", "move_to(target)" }), "Done"), ==, 20);
  g_assert_cmpint (
      count_ticks_until (gw_scene_stage ((GwScene){ "A#T", "move_to(target)" }), "Failed"), ==, 1);
  g_assert_cmpint (
      count_ticks_until (gw_scene_stage ((GwScene){ "A.T", "move_to(point(1 / 0, 0 / 0))" }),
                         "Failed"),
      ==, 1);
}

static void
test_route_follows_the_grid (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A...T\n.....", "move_to(target)" });

  tick (world);
  gw_grid_set_cell (gw_world_get_grid (world), 2, 0, &(GwGridCell){ 0 });
  g_assert_cmpint (count_ticks_until (world, "Done"), >, 40);
}

static void
test_cell_by_cell_finishes_its_step (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ "A...T", .settings = "movement='cells'",
                 .chart = "<state id='Go'><invoke gw:action='move_to(target)'/><transition "
                          "cond='time() > 0.1' target='Halt'/></state><state id='Halt'/>" });

  for (int i = 0; i < 30; i++)
    tick (world);
  g_assert_cmpfloat (gw_scene_where (world, AGENT).x, ==, 1.5);
}

static void
test_wait (void)
{
  g_assert_cmpint (count_ticks_until (gw_scene_stage ((GwScene){ "AT", "wait(0.7)" }), "Done"), ==,
                   21);
}

static void
test_chase (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){ "A....T", "chase(target)" });

  count_ticks_until (world, "Done");
  g_assert_cmpfloat_with_epsilon (gw_scene_gap (world, gw_scene_where (world, TARGET)), 1, 1e-6);
}

static void
test_flee (void)
{
  /* Straight away from the target is a dead end. */
  GwWorld *world = gw_scene_stage (
      (GwScene){ "#.A..T\n##.###\n##.###\n##.###\n...###\n.#####", "flee(target, 6)" });

  count_ticks_until (world, "Done");
  g_assert_cmpfloat (gw_scene_gap (world, gw_scene_where (world, TARGET)), >=, 6);
}

static void
test_wander (void)
{
  const char *path = gw_scene_write (
      &(GwScene){ "T.......\n..#.....\n...A....\n........\n........", "wander(2)" });
  GwWorld *worlds[] = { gw_scene_load (path, 1), gw_scene_load (path, 1), gw_scene_load (path, 2) };
  GwPoint home = gw_scene_where (worlds[0], AGENT);
  double furthest = 0;
  gboolean seeds_differ = FALSE;

  for (int i = 0; i < 600; i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (worlds); j++)
        tick (worlds[j]);
      g_assert_cmpuint (gw_world_hash (worlds[0]), ==, gw_world_hash (worlds[1]));
      furthest = MAX (furthest, gw_scene_gap (worlds[0], home));
      seeds_differ |= gw_scene_gap (worlds[0], gw_scene_where (worlds[2], AGENT)) > 1;
    }
  g_assert_cmpfloat (furthest, >=, 1);
  g_assert_cmpfloat (furthest, <=, 2.5);
  g_assert_true (seeds_differ);
}

static void
expect_corners (const char *line, const char *expected)
{
  g_autofree char *object =
      g_strdup_printf ("<object id='20' x='5' y='5'><%s points='0,0 20,0 20,20'/></object>", line);
  GwWorld *world = gw_scene_stage ((GwScene){
      "A..\n...\nT..", "patrol", .properties = PROPERTY ("Route", "20"), .objects = object });
  const GwPoint corners[] = { { 0.5, 0.5 }, { 2.5, 0.5 }, { 2.5, 2.5 } };
  g_autoptr (GString) visited = g_string_new (NULL);

  for (int i = 0; i < 300 && visited->len < strlen (expected); i++)
    {
      tick (world);
      for (guint corner = 0; corner < G_N_ELEMENTS (corners); corner++)
        if (gw_scene_gap (world, corners[corner]) == 0)
          g_string_append_c (visited, 'a' + corner);
    }
  g_assert_cmpstr (visited->str, ==, expected);
}

static void
test_patrol (void)
{
  GwWorld *lost = gw_scene_stage ((GwScene){ "AT", "patrol(self())" });

  expect_corners ("polygon", "abcabc");
  expect_corners ("polyline", "abcbab");

  tick (lost);
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (lost, AGENT)),
                      "a.tmx:5: this agent has no route");
}

static gboolean
holds (const char *rows, const char *condition)
{
  g_autofree char *chart = g_strdup_printf (
      "<state id='No'><transition cond='%s' target='Yes'/></state><state id='Yes'/>", condition);

  return gw_scene_is_in (gw_scene_stage ((GwScene){ rows, .chart = chart }), "Yes");
}

static void
test_senses (void)
{
  g_assert_true (holds ("A...\n....\n....\n....\n...T", "distance(target) == 5"));
  g_assert_true (holds (
      "A.T", "distance(dragon) > 1e300 and position(target).x == 2.5 and position().x == 0.5"));
  g_assert_true (holds ("A.....T", "can_see(target)"));
  g_assert_true (holds ("A......T", "line_of_sight(target) and not can_see(target)"));
  g_assert_false (holds ("A.#.T", "can_see(target)"));
  g_assert_false (holds ("A.T", "can_see(dragon) or can_see(agent)"));
}

static void
test_events_between_agents (void)
{
  GwWorld *world;

  gw_test_write ("b.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml'><state id='S'><transition "
                 "event='ping'><script>send(agent, 'pong')</script></transition></state></scxml>");
  world = gw_scene_stage ((GwScene){
      "A.T",
      .objects = "<object id='13' x='15' y='5'><properties>" PROPERTY (
          "behaviour", "b.scxml") "</properties></object>",
      .chart =
          "<state id='Call'><onentry><script>broadcast('ping', 1)</script></onentry><transition "
          "event='pong' target='Heard'/></state><state id='Heard'/>" });
  g_assert_cmpint (count_ticks_until (world, "Heard"), ==, 2);
}

#define VARIABLES                                                                                  \
  "<datamodel><data id='health' expr='10'/><data id='foe' gw:type='object'/><data id='mood' "      \
  "gw:choices='calm angry'/></datamodel><state id='S'/>"

static void
test_properties_set_variables (void)
{
  GwAgent *agent = gw_world_get_agent (
      gw_scene_stage ((GwScene){ "AT", .chart = VARIABLES,
                                 .properties = PROPERTY ("Health", " 2.5") PROPERTY ("foe", "12")
                                     PROPERTY ("mood", "Angry") }),
      AGENT);

  g_assert_cmpfloat (gw_agent_get_variable (agent, "health")->as.number, ==, 2.5);
  g_assert_cmpuint (gw_agent_get_variable (agent, "foe")->as.object, ==, TARGET);
  g_assert_cmpstr (gw_agent_get_variable (agent, "mood")->as.string, ==, "angry");
}

static void
expect_problem (GwScene scene, const char *message)
{
  gw_assert_contains (gw_scene_check (gw_scene_write (&scene)), message);
}

static void
test_problems (void)
{
  expect_problem ((GwScene){ "AT", "chase(targte)" },
                  "a.scxml:2: “targte” is not a variable, nor the name or class of an object in "
                  "a.tmx; did you mean “target”?");
  expect_problem ((GwScene){ "AT", "chase(dragon)" }, "a.scxml:2: warning: “dragon”");
  expect_problem ((GwScene){ "AT", "run('a.scxml')" },
                  "a.scxml:2: cannot run “a.scxml”: it would run itself");
  expect_problem ((GwScene){ "AT", "run('gone.scxml')" },
                  "a.scxml:2: cannot run “gone.scxml”: there is no such file");
  expect_problem ((GwScene){ "AT", "run('a.tmx')" }, "a <map> file is not a behaviour");
  expect_problem ((GwScene){ "AT", "wait", .properties = PROPERTY ("speed", "1,5") },
                  "a.tmx:5: speed must be a number");
  expect_problem (
      (GwScene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("helth", "1") },
      "a.tmx:5: warning: the property “helth” sets no variable; did you mean “health”?");
  expect_problem ((GwScene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("mood", "sad") },
                  "a.tmx:5: mood: “sad” is not one of: calm, angry");
  expect_problem ((GwScene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("foe", "99") },
                  "which is not in the level");

  gw_test_write ("t.tree.xml", "<decision-tree version='1'><variables><variable name='health' "
                               "value='true'/></variables><action do='wait'/></decision-tree>");
  expect_problem (
      (GwScene){ "AT", .chart = "<datamodel><data id='health' expr='1'/></datamodel><state><invoke "
                                "src='t.tree.xml'/></state>" },
      "“health” is a number here, but true or false in t.tree.xml");
}

static void
test_open_document_wins (void)
{
  const char *path = gw_scene_write (&(GwScene){ "AT", "run('t.tree.xml')" });
  GwContext *context = gw_scene_open_project (path);
  g_autoptr (GwWorld) world = NULL;
  GwDocument *tree;

  g_assert_null (gw_world_load (context, path, 0, NULL));
  tree =
      gw_context_create (context, gw_test_path ("t.tree.xml"),
                         "<decision-tree version='1'><action do='wait(1)'/></decision-tree>", NULL);
  gw_world_free (gw_world_load (context, path, 0, NULL));

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (gw_node_get_child (gw_document_get_root (tree), "action"), "do", "wait(2)");
  gw_history_commit (gw_context_get_history (context));
  world = gw_world_load (context, path, 0, NULL);
  g_assert_cmpint (count_ticks_until (world, "Done"), ==, 60);
}

static void
test_first_path_example (void)
{
  GwWorld *world = gw_scene_load (gw_test_source ("data/examples/first-path/first-path.tmx"), 0);
  GwObjectId hero = gw_world_find_object (world, "hero");
  GwPoint goal = gw_scene_where (world, gw_world_find_object (world, "goal"));

  for (int i = 0; i < 1000; i++)
    {
      GwPoint facing;

      gw_world_tick (world);
      gw_world_get_facing (world, hero, &facing);
      g_assert_true (facing.x == 0 || facing.y == 0);
    }
  g_assert_cmpint (gw_agent_get_status (gw_world_get_agent (world, hero)), ==, GW_STATUS_SUCCESS);
  g_assert_true (gw_scene_where (world, hero).x == goal.x &&
                 gw_scene_where (world, hero).y == goal.y);
}

static void
note_label (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer seen)
{
  g_hash_table_add (seen, (gpointer) part->label);
}

static void
test_guard_and_intruder (void)
{
  static const char *const wanted[] = { "Patrol",   "Search", "Call for help",
                                        "Close in", "Attack", "Flee" };
  GwWorld *world = gw_scene_load (gw_test_source ("tests/data/guard/courtyard.tmx"), 0);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < 60 * gw_world_get_tick_rate (world); i++)
    {
      gw_world_tick (world);
      gw_agent_list_active (gw_world_get_agent (world, gw_world_find_object (world, "guard")),
                            note_label, seen);
    }
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    if (!g_hash_table_contains (seen, wanted[i]))
      g_test_fail_printf ("The guard never got to %s", wanted[i]);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/world/move-to", test_move_to);
  g_test_add_func ("/world/route-follows-the-grid", test_route_follows_the_grid);
  g_test_add_func ("/world/cell-by-cell-finishes-its-step", test_cell_by_cell_finishes_its_step);
  g_test_add_func ("/world/wait", test_wait);
  g_test_add_func ("/world/chase", test_chase);
  g_test_add_func ("/world/flee", test_flee);
  g_test_add_func ("/world/wander", test_wander);
  g_test_add_func ("/world/patrol", test_patrol);
  g_test_add_func ("/world/senses", test_senses);
  g_test_add_func ("/world/events-between-agents", test_events_between_agents);
  g_test_add_func ("/world/properties-set-variables", test_properties_set_variables);
  g_test_add_func ("/world/problems", test_problems);
  g_test_add_func ("/world/open-document-wins", test_open_document_wins);
  g_test_add_func ("/world/examples/first-path", test_first_path_example);
  g_test_add_func ("/world/guard-and-intruder", test_guard_and_intruder);
  return g_test_run ();
}
