/* Bodies, senses and actions, on small levels drawn as text. */

#include "gw-test.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

#include <math.h>
#include <string.h>

#define AGENT 1
#define TARGET 2
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"

typedef struct
{
  const char *rows;       /* # is a wall, ~ costs 2, A is the agent and T the target */
  const char *action;     /* the agent does it, and then is Done or Failed */
  const char *chart;      /* or else, the inside of its chart */
  const char *properties; /* of the agent */
  const char *objects;
  const char *settings;
} Scene;

static const char *
write_scene (const Scene *scene)
{
  g_auto (GStrv) rows = g_strsplit (scene->rows, "\n", -1);
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autofree char *states =
      g_strdup_printf ("<state id='Busy'><invoke gw:action=\"%s\"/><transition event='done' "
                       "target='Done'/><transition event='failed' target='Failed'/></state><state "
                       "id='Done'/><state id='Failed'/>",
                       scene->action != NULL ? scene->action : "");
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>\n%s</scxml>",
      scene->chart != NULL ? scene->chart : states);
  g_autofree char *project =
      g_strdup_printf ("<project version='1' %s/>", scene->settings != NULL ? scene->settings : "");
  g_autofree char *level = NULL;
  GwCell agent = { 0, 0 };
  GwCell target = { 0, 0 };
  int width = strlen (rows[0]);
  int height = g_strv_length (rows);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        g_string_append_printf (cells, "%d,",
                                (rows[y][x] == '#' || rows[y][x] == 't') + 2 * (rows[y][x] == '~'));
        agent = rows[y][x] == 'A' ? (GwCell){ x, y } : agent;
        target = g_ascii_toupper (rows[y][x]) == 'T' ? (GwCell){ x, y } : target;
      }

  level = g_strdup_printf (
      "<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10'>\n"
      "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10' tilecount='2' columns='0'>"
      "<tile id='0'><properties>" PROPERTY (
          "solid",
          "true") "</properties></tile>"
                  "<tile id='1'><properties>" PROPERTY (
                      "cost",
                      "2") "</properties></tile></tileset>\n"
                           "<layer width='%d' height='%d'><data "
                           "encoding='csv'>%s</data></layer>\n<objectgroup>\n"
                           "<object id='11' name='agent' x='%d5' y='%d5'><properties>" PROPERTY (
                               "behaviour",
                               "a.scxml") "%s</properties><point/></object>\n"
                                          "<object id='12' name='target' type='Enemy' x='%d5' "
                                          "y='%d5'><point/></object>\n%s</objectgroup></map>",
      width, height, width, height, cells->str, agent.x, agent.y,
      scene->properties != NULL ? scene->properties : "", target.x, target.y,
      scene->objects != NULL ? scene->objects : "");
  gw_test_write ("a.scxml", chart);
  gw_test_write (GW_PROJECT_FILE, project);
  return gw_test_write ("a.tmx", level);
}

static GwContext *
open_project (const char *path)
{
  GwContext *context = gw_test_context_new ();

  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  g_assert_true (gw_context_open_project (context, path, NULL));
  return context;
}

static GwWorld *
load (const char *path, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world = gw_world_load (open_project (path), path, seed, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) gw_world_free, world);
  return world;
}

static GwWorld *
stage (Scene scene)
{
  return load (write_scene (&scene), 0);
}

static GwPoint
where (const GwWorld *world, GwObjectId object)
{
  GwPoint position = { 0, 0 };

  g_assert_true (gw_world_get_position (world, object, &position));
  return position;
}

static double
gap (const GwWorld *world, GwPoint place)
{
  return hypot (where (world, AGENT).x - place.x, where (world, AGENT).y - place.y);
}

static gboolean
is_in (const GwWorld *world, const char *state)
{
  g_autofree char *active = gw_agent_describe (gw_world_get_agent (world, AGENT));

  return g_str_equal (active, state);
}

/* One tick, in which the agent keeps to open cells and to its speed. */
static void
tick (GwWorld *world)
{
  GwPoint before = where (world, AGENT);

  gw_world_tick (world);
  g_assert_cmpfloat (gap (world, before), <=,
                     GW_DEFAULT_SPEED / gw_world_get_tick_rate (world) + 1e-6);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (world), floor (where (world, AGENT).x),
                                  floor (where (world, AGENT).y)));
}

static int
count_ticks_until (GwWorld *world, const char *state)
{
  while (!is_in (world, state))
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
  GwWorld *world = stage ((Scene){ "A#T\n.#.\n...", "move_to(target)" });

  g_assert_cmpint (count_ticks_until (world, "Done"), ==, 60);
  g_assert_cmpfloat (gap (world, where (world, TARGET)), ==, 0);

  g_assert_cmpint (count_ticks_until (stage ((Scene){ "A..\n...\n..T", "move_to(enemy)" }), "Done"),
                   ==, 29);
  g_assert_cmpint (count_ticks_until (stage ((Scene){ "A..\n...\n..T", "move_to(target)",
                                                      .settings = "moves='4' tick-rate='60'" }),
                                      "Done"),
                   ==, 80);
  g_assert_cmpint (
      ABS (count_ticks_until (stage ((Scene){ "A~~T", "move_to(target)" }), "Done") - 50), <=, 1);
  g_assert_cmpint (count_ticks_until (stage ((Scene){ "A..t.", "move_to(target)" }), "Done"), ==,
                   20);
  g_assert_cmpint (count_ticks_until (stage ((Scene){ "A#T", "move_to(target)" }), "Failed"), ==,
                   1);
  g_assert_cmpint (
      count_ticks_until (stage ((Scene){ "A.T", "move_to(point(1 / 0, 0 / 0))" }), "Failed"), ==,
      1);
}

static void
test_route_follows_the_grid (void)
{
  GwWorld *world = stage ((Scene){ "A...T\n.....", "move_to(target)" });

  tick (world);
  gw_grid_set_cell (gw_world_get_grid (world), 2, 0, &(GwGridCell){ 0 });
  g_assert_cmpint (count_ticks_until (world, "Done"), >, 40);
}

static void
test_cell_by_cell_finishes_its_step (void)
{
  GwWorld *world =
      stage ((Scene){ "A...T", .settings = "movement='cells'",
                      .chart = "<state id='Go'><invoke gw:action='move_to(target)'/><transition "
                               "cond='time() > 0.1' target='Halt'/></state><state id='Halt'/>" });

  for (int i = 0; i < 30; i++)
    tick (world);
  g_assert_cmpfloat (where (world, AGENT).x, ==, 1.5);
}

static void
test_wait (void)
{
  g_assert_cmpint (count_ticks_until (stage ((Scene){ "AT", "wait(0.7)" }), "Done"), ==, 21);
}

static void
test_chase (void)
{
  GwWorld *world = stage ((Scene){ "A....T", "chase(target)" });

  count_ticks_until (world, "Done");
  g_assert_cmpfloat_with_epsilon (gap (world, where (world, TARGET)), 1, 1e-6);
}

static void
test_flee (void)
{
  /* Straight away from the target is a dead end. */
  GwWorld *world =
      stage ((Scene){ "#.A..T\n##.###\n##.###\n##.###\n...###\n.#####", "flee(target, 6)" });

  count_ticks_until (world, "Done");
  g_assert_cmpfloat (gap (world, where (world, TARGET)), >=, 6);
}

static void
test_wander (void)
{
  const char *path =
      write_scene (&(Scene){ "T.......\n..#.....\n...A....\n........\n........", "wander(2)" });
  GwWorld *worlds[] = { load (path, 1), load (path, 1), load (path, 2) };
  GwPoint home = where (worlds[0], AGENT);
  double furthest = 0;
  gboolean seeds_differ = FALSE;

  for (int i = 0; i < 600; i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (worlds); j++)
        tick (worlds[j]);
      g_assert_cmpuint (gw_world_hash (worlds[0]), ==, gw_world_hash (worlds[1]));
      furthest = MAX (furthest, gap (worlds[0], home));
      seeds_differ |= gap (worlds[0], where (worlds[2], AGENT)) > 1;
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
  GwWorld *world = stage ((Scene){ "A..\n...\nT..", "patrol",
                                   .properties = PROPERTY ("Route", "20"), .objects = object });
  const GwPoint corners[] = { { 0.5, 0.5 }, { 2.5, 0.5 }, { 2.5, 2.5 } };
  g_autoptr (GString) visited = g_string_new (NULL);

  for (int i = 0; i < 300 && visited->len < strlen (expected); i++)
    {
      tick (world);
      for (guint corner = 0; corner < G_N_ELEMENTS (corners); corner++)
        if (gap (world, corners[corner]) == 0)
          g_string_append_c (visited, 'a' + corner);
    }
  g_assert_cmpstr (visited->str, ==, expected);
}

static void
test_patrol (void)
{
  GwWorld *lost = stage ((Scene){ "AT", "patrol()" });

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

  return is_in (stage ((Scene){ rows, .chart = chart }), "Yes");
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
  world = stage ((Scene){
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
  GwAgent *agent =
      gw_world_get_agent (stage ((Scene){ "AT", .chart = VARIABLES,
                                          .properties = PROPERTY ("Health", " 2.5")
                                              PROPERTY ("foe", "12") PROPERTY ("mood", "Angry") }),
                          AGENT);

  g_assert_cmpfloat (gw_agent_get_variable (agent, "health")->as.number, ==, 2.5);
  g_assert_cmpuint (gw_agent_get_variable (agent, "foe")->as.object, ==, TARGET);
  g_assert_cmpstr (gw_agent_get_variable (agent, "mood")->as.string, ==, "angry");
}

static void
expect_problem (Scene scene, const char *message)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  const char *path = write_scene (&scene);

  gw_context_check (open_project (path), path, problems);
  gw_assert_contains (gw_test_problems (problems), message);
}

static void
test_problems (void)
{
  expect_problem ((Scene){ "AT", "chase(targte)" },
                  "a.scxml:2: “targte” is not a variable, nor the name or class of an object in "
                  "a.tmx; did you mean “target”?");
  expect_problem ((Scene){ "AT", "chase(dragon)" }, "a.scxml:2: warning: “dragon”");
  expect_problem ((Scene){ "AT", "run('a.scxml')" },
                  "a.scxml:2: cannot run “a.scxml”: it would run itself");
  expect_problem ((Scene){ "AT", "run('gone.scxml')" },
                  "a.scxml:2: cannot run “gone.scxml”: there is no such file");
  expect_problem ((Scene){ "AT", "run('a.tmx')" }, "a <map> file is not a behaviour");
  expect_problem ((Scene){ "AT", "wait", .properties = PROPERTY ("speed", "1,5") },
                  "a.tmx:5: speed must be a number");
  expect_problem (
      (Scene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("helth", "1") },
      "a.tmx:5: warning: the property “helth” sets no variable; did you mean “health”?");
  expect_problem ((Scene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("mood", "sad") },
                  "a.tmx:5: mood: “sad” is not one of: calm, angry");
  expect_problem ((Scene){ "AT", .chart = VARIABLES, .properties = PROPERTY ("foe", "99") },
                  "which is not in the level");

  gw_test_write ("t.tree.xml", "<decision-tree version='1'><variables><variable name='health' "
                               "value='true'/></variables><action do='wait'/></decision-tree>");
  expect_problem (
      (Scene){ "AT", .chart = "<datamodel><data id='health' expr='1'/></datamodel><state><invoke "
                              "src='t.tree.xml'/></state>" },
      "“health” is a number here, but true or false in t.tree.xml");
}

static void
test_open_document_wins (void)
{
  const char *path = write_scene (&(Scene){ "AT", "run('t.tree.xml')" });
  GwContext *context = open_project (path);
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
  GwWorld *world = load (gw_test_source ("data/examples/first-path/first-path.tmx"), 0);
  GwObjectId hero = gw_world_find_object (world, "hero");
  GwPoint goal = where (world, gw_world_find_object (world, "goal"));

  for (int i = 0; i < 1000; i++)
    {
      GwPoint facing;

      gw_world_tick (world);
      gw_world_get_facing (world, hero, &facing);
      g_assert_true (facing.x == 0 || facing.y == 0);
    }
  g_assert_cmpint (gw_agent_get_status (gw_world_get_agent (world, hero)), ==, GW_STATUS_SUCCESS);
  g_assert_true (where (world, hero).x == goal.x && where (world, hero).y == goal.y);
}

static void
note_label (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer seen)
{
  g_hash_table_add (seen, (gpointer) part->label);
}

static void
test_guard_example (void)
{
  static const char *const wanted[] = { "Patrol",   "Search", "Call for help",
                                        "Close in", "Attack", "Flee" };
  GwWorld *world = load (gw_test_source ("data/examples/guard/courtyard.tmx"), 0);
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
  g_test_add_func ("/world/examples/guard", test_guard_example);
  return g_test_run ();
}
