/* Bodies that come, go and are put somewhere; the player; shared variables; input. */

#include <math.h>

#include "export/gw-export.h"
#include "gw-scene.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-input.h"

#define ROOM "A....\n.....\n....T"
#define SPAWNED 3
#define SCORE "<variables><variable name='score' value='0' shared='true'/></variables>"
#define ON_GO(effects)                                                                             \
  "<state id='Idle'><transition event='go'><script>" effects "</script></transition></state>"
#define AGENT_OBJECT(id, file, properties)                                                         \
  "<object id='" id "' name='other' x='25' y='15'><properties>" PROPERTY ("behaviour", file)       \
      properties "</properties><point/></object>"

static void
write_type (const char *file, const char *properties)
{
  g_autofree char *text = g_strdup_printf (
      "<template><object type='bat'><properties>%s</properties><point/></object></template>",
      properties);

  gw_test_write (file, text);
}

static void
write_bat (void)
{
  write_type ("bat.tx", PROPERTY ("behaviour", "bat.lua") PROPERTY ("speed", "7")
                            PROPERTY ("health", "5") PROPERTY ("keep-apart", "false"));
  gw_test_write ("bat.lua", "health = 1\nmaker = nobody\nluck = 0\nborn = 0\n"
                            "function start() luck = math.random(); born = time() end\n"
                            "function event(name, sender)\n"
                            "  if name == 'spawn' then maker = sender end\n"
                            "end\n");
}

static void
go (GwWorld *world)
{
  g_assert_true (gw_world_post_event (world, AGENT, "go", NULL, NULL));
  gw_world_tick (world);
}

static GwValue
get (const GwWorld *world, GwObjectId object, const char *name)
{
  const GwValue *value = gw_agent_get_variable (gw_world_get_agent (world, object), name);

  g_assert_nonnull (value);
  return *value;
}

static double
get_body_number (const GwWorld *world, GwObjectId object, const char *name)
{
  GwValue value;

  g_assert_true (gw_world_get_body_value (world, object, name, &value));
  return value.as.number;
}

static void
assert_at (const GwWorld *world, GwObjectId object, double x, double y)
{
  g_assert_cmpfloat (gw_scene_where (world, object).x, ==, x);
  g_assert_cmpfloat (gw_scene_where (world, object).y, ==, y);
}

static const char *
check (GwScene scene)
{
  return gw_scene_check (gw_scene_write (&scene));
}

static void
test_spawn (void)
{
  GwWorld *world;

  write_bat ();
  world = gw_scene_stage ((GwScene){ ROOM,
                                     .chart = ON_GO ("spawn('bat.tx', target); spawn('./bat.tx')"),
                                     .settings = "tick-rate='10'" });
  g_assert_cmpuint (gw_world_find_object (world, "bat"), ==, 0);
  go (world);

  g_assert_cmpuint (gw_world_get_n_objects (world), ==, 4);
  g_assert_cmpuint (gw_world_find_object (world, "BAT"), ==, SPAWNED);
  g_assert_cmpstr (gw_world_get_class (world, SPAWNED), ==, "bat");
  g_assert_true (gw_world_is_spawned (world, SPAWNED));
  g_assert_null (gw_world_get_node (world, SPAWNED));
  g_assert_true (gw_world_get_object (world, SPAWNED) == gw_world_get_object (world, SPAWNED + 1));
  assert_at (world, SPAWNED, 4.5, 2.5);
  assert_at (world, SPAWNED + 1, 0.5, 0.5);
  g_assert_cmpfloat (get_body_number (world, SPAWNED, "speed"), ==, 7);

  gw_world_tick (world);
  g_assert_cmpfloat (get (world, SPAWNED, "health").as.number, ==, 5);
  g_assert_cmpfloat (get (world, SPAWNED, "born").as.number, ==, 0.1);
  g_assert_cmpuint (get (world, SPAWNED, "maker").as.object, ==, AGENT);
  g_assert_cmpfloat (get (world, SPAWNED, "luck").as.number, !=,
                     get (world, SPAWNED + 1, "luck").as.number);
}

static void
test_spawn_at_start (void)
{
  GwWorld *world;

  write_type ("coin.tx", "");
  world = gw_scene_stage ((GwScene){ ROOM, .action = "spawn('coin.tx', point(2, 1))" });
  gw_world_tick (world);
  assert_at (world, SPAWNED, 2, 1);
  g_assert_null (gw_world_get_agent (world, SPAWNED));
}

static void
test_spawn_checked (void)
{
  gw_assert_contains (check ((GwScene){ ROOM, .chart = ON_GO ("spawn('bat.tx')") }),
                      "a.scxml:2: cannot spawn “bat.tx”: there is no such file");
  gw_assert_contains (check ((GwScene){ ROOM, .action = "spawn('../bat.tx')" }),
                      "name a .tx file in the project’s folder");

  gw_test_write ("maker.lua", "\nfunction tick() spawn('bat.tx') end");
  write_type ("bat.tx", PROPERTY ("behaviour", "gone.lua"));
  gw_assert_contains (
      check ((GwScene){ ROOM, "wait()", .objects = AGENT_OBJECT ("13", "maker.lua", "") }),
      "maker.lua:2: cannot spawn “bat.tx”");

  /* What can be spawned can be named, and a type may spawn its own kind. */
  write_type ("bat.tx", PROPERTY ("behaviour", "maker.lua"));
  g_assert_cmpstr (check ((GwScene){ ROOM, .chart = ON_GO ("spawn('bat.tx'); remove(bat)") }), ==,
                   "");
}

static void
test_spawn_fault (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ ROOM, .chart = "<datamodel><data id='kind' expr=\"'bat.tx'\"/></datamodel>" ON_GO (
                           "spawn(kind)") });

  go (world);
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)),
                      "cannot spawn “bat.tx”: there is no such file");
  g_assert_cmpuint (gw_world_get_n_objects (world), ==, 2);
}

static void
test_limit (void)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world;

  write_type ("coin.tx", "");
  world = gw_scene_stage ((GwScene){ ROOM, "wait()" });
  for (guint i = 2; i < GW_WORLD_MAX_OBJECTS; i++)
    g_assert_cmpuint (gw_world_spawn (world, "coin.tx", &(GwPoint){ i, 1 }, NULL), ==, i + 1);
  g_assert_cmpuint (gw_world_spawn (world, "coin.tx", &(GwPoint){ 1, 1 }, &error), ==, 0);
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);

  g_assert_true (gw_world_remove_object (world, SPAWNED, NULL));
  g_assert_cmpuint (gw_world_spawn (world, "coin.tx", &(GwPoint){ 1, 1 }, NULL), ==,
                    GW_WORLD_MAX_OBJECTS + 1);
}

static void
test_remove (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      ROOM, .chart = "<datamodel><data id='prey' gw:type='object'/><data id='far' expr='0'/>"
                     "</datamodel><state id='Hunt'><invoke gw:action='chase(target)'/>"
                     "<transition event='go'><script>prey = target; remove(prey); remove(prey);"
                     "remove(nobody); teleport(point(1, 1), prey); send(prey, 'hello');"
                     "far = distance(prey)</script></transition>"
                     "<transition event='failed' target='Lost'/></state><state id='Lost'/>" });
  GwNode *node = gw_world_get_node (world, TARGET);

  gw_world_tick (world);
  go (world);
  g_assert_true (isinf (get (world, AGENT, "far").as.number));
  g_assert_true (gw_scene_is_in (world, "Lost"));
  g_assert_false (gw_world_has_object (world, TARGET));
  g_assert_null (gw_world_get_name (world, TARGET));
  g_assert_cmpuint (gw_world_find_object (world, "enemy"), ==, 0);
  g_assert_cmpuint (gw_world_find_node (world, node), ==, TARGET);
  g_assert_cmpuint (gw_world_get_next_object (world, AGENT), ==, 0);
}

/* It finishes the transition in hand, with its body, and hears no second event. */
static void
test_remove_self (void)
{
  GwWorld *world;

  write_type ("coin.tx", "");
  world = gw_scene_stage (
      (GwScene){ ROOM, .project = SCORE,
                 .chart = "<state id='Alive'><invoke gw:action='wander()'/>"
                          "<transition event='go' target='Dead'><script>remove(); remove(self());"
                          "spawn('coin.tx'); say('Oh'); score = score + 1</script></transition>"
                          "</state><state id='Dead'><invoke gw:action='move_to(target)'/>"
                          "<transition event='go'><script>score = 100</script></transition>"
                          "</state>" });
  g_assert_true (gw_world_post_event (world, AGENT, "go", NULL, NULL));
  go (world);

  g_assert_null (gw_world_get_agent (world, AGENT));
  g_assert_cmpuint (gw_world_get_next_object (world, 0), ==, TARGET);
  g_assert_cmpfloat (gw_world_get_variable (world, "score")->as.number, ==, 1);
  assert_at (world, SPAWNED, 0.5, 0.5);
}

/* One that is removed before its turn does not get it. */
static void
test_remove_other (void)
{
  GwWorld *world;

  gw_test_write ("b.lua", "function tick() score = score + 1 end");
  world = gw_scene_stage ((GwScene){ ROOM, .chart = ON_GO ("remove(other)"), .project = SCORE,
                                     .objects = AGENT_OBJECT ("13", "b.lua", "") });
  gw_world_tick (world);
  go (world);
  g_assert_cmpfloat (gw_world_get_variable (world, "score")->as.number, ==, 1);
}

static void
test_teleport (void)
{
  GwWorld *world;

  write_type ("c.tx", "");
  world = gw_scene_stage (
      (GwScene){ ROOM,
                 .chart = ON_GO ("teleport(point(2.25, 1)); teleport(point(1, 2), target);"
                                 "teleport(ghost); teleport(point(1e300, 0));"
                                 "teleport(point(sqrt(-1), 0)); spawn('c.tx', ghost)"),
                 .settings = "movement='cells'" });
  go (world);
  assert_at (world, AGENT, 2.5, 1.5);
  assert_at (world, TARGET, 1, 2);
  g_assert_cmpuint (gw_world_get_n_objects (world), ==, 2);
}

static void
test_body_numbers (void)
{
  GwWorld *world = gw_scene_stage (
      (GwScene){ ROOM, .chart = ON_GO ("set_speed(-4); set_sight(1e9, 70); set_sight(sqrt(-1))"),
                 .properties = PROPERTY ("Facing", " North") PROPERTY ("keep-apart", "No") });
  GwValue keeps_apart;
  GwPoint facing;

  g_assert_true (gw_world_get_facing (world, AGENT, &facing));
  g_assert_true (facing.x == 0 && facing.y == -1);
  g_assert_true (gw_world_get_body_value (world, AGENT, "keep-apart", &keeps_apart));
  g_assert_false (keeps_apart.as.boolean);

  go (world);
  g_assert_cmpfloat (get_body_number (world, AGENT, "speed"), ==, 0);
  g_assert_cmpfloat (get_body_number (world, AGENT, "sight"), ==, 10000);
  g_assert_cmpfloat (get_body_number (world, AGENT, "cone"), ==, 70);

  world = gw_scene_stage ((GwScene){ ROOM, "wait()", .properties = PROPERTY ("facing", "-30") });
  g_assert_cmpfloat (get_body_number (world, AGENT, "facing"), ==, 330);
  gw_assert_contains (check ((GwScene){ ROOM, "wait()", .properties = PROPERTY ("facing", "x") }),
                      "facing must be north, east, south, west, or degrees");
}

static const char *
write_with_map_properties (GwScene scene, const char *properties)
{
  g_autoptr (GString) level = g_string_new (gw_test_read (gw_scene_write (&scene)));
  g_autofree char *opening = g_strdup_printf ("<properties>%s</properties><tileset", properties);

  g_string_replace (level, "<tileset", opening, 1);
  return gw_test_write ("a.tmx", level->str);
}

static void
test_shared (void)
{
  GwScene scene = { ROOM, .chart = ON_GO ("score = score + 1"), .project = SCORE,
                    .objects =
                        AGENT_OBJECT ("13", "b.lua", "") AGENT_OBJECT ("14", "c.scxml", "") };
  const char *path = write_with_map_properties (scene, PROPERTY ("Score", "1000"));
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) alone = NULL;
  GwWorld *world;

  gw_test_write ("b.lua", "function event(name) if name == 'go' then score = score + 10 end end");
  gw_test_write ("c.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' datamodel='lua'>" ON_GO (
                     "score = score + 100") "</scxml>");
  world = gw_scene_load (path, 0);
  g_assert_true (gw_world_post_event (world, 0, "go", NULL, NULL));
  gw_world_tick (world);
  g_assert_cmpuint (gw_world_get_n_variables (world), ==, 1);
  g_assert_cmpstr (gw_world_get_variable_name (world, 0), ==, "score");
  g_assert_cmpfloat (gw_world_get_variable (world, "score")->as.number, ==, 1111);
  g_assert_cmpfloat (get (world, AGENT, "score").as.number, ==, 1111);

  program = gw_program_load (gw_scene_open_project (path), gw_test_path ("a.scxml"), NULL);
  alone = gw_agent_new (program);
  gw_agent_send (alone, "go");
  g_assert_cmpfloat (gw_agent_get_variable (alone, "score")->as.number, ==, 1);
}

static void
test_shared_problems (void)
{
  GwScene scene = { ROOM, "wait()", .project = SCORE };
  const char *path = write_with_map_properties (scene, PROPERTY ("score", "lots"));
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_world_load (gw_scene_open_project (path), path, 0, &error));
  gw_assert_contains (error->message, "a.tmx:2: score: “lots” is not a number");

  scene.properties = PROPERTY ("score", "3");
  gw_assert_contains (check (scene), "warning: “score” is shared by the whole level");
  scene.project = "<variables><variable name='score' shared='maybe'/></variables>";
  gw_assert_contains (check (scene), "shared must be true or false");
}

static void
test_shared_renamed (void)
{
  const char *path =
      write_with_map_properties ((GwScene){ ROOM, .chart = ON_GO ("score = 1"), .project = SCORE },
                                 PROPERTY ("score", "5") PROPERTY ("music", "on"));
  GwContext *context = gw_scene_open_project (path);
  GwNode *variable = gw_node_get_child (
      gw_node_get_child (gw_document_get_root (gw_context_get_project (context)), NULL), NULL);
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  g_autoptr (GwWorld) world = NULL;
  GwHistory *history = gw_context_get_history (context);

  gw_history_begin (history, "Rename");
  g_assert_false (gw_rename_variable (renaming, variable, "music", NULL));
  g_assert_true (gw_rename_variable (renaming, variable, "points", NULL));
  gw_history_commit (history);

  world = gw_world_load (context, path, 0, NULL);
  g_assert_cmpfloat (gw_world_get_variable (world, "points")->as.number, ==, 5);
}

static GwWorld *
play_from (GwScene scene, GwPoint place)
{
  const char *path = gw_scene_write (&scene);
  g_autoptr (GwLevel) level =
      gw_level_load (gw_context_open (gw_scene_open_project (path), path, NULL), NULL, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwWorld *world = gw_world_new (level, 0, &place, problems);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  g_test_queue_destroy ((GDestroyNotify) gw_world_free, world);
  return world;
}

/* In cells, over a tenth of a second. */
static double
steer_right (GwWorld *world)
{
  double before = gw_scene_where (world, gw_world_get_player (world)).x;

  g_assert_true (gw_world_press_key (world, GW_KEY_RIGHT, TRUE, NULL));
  for (int i = 0; i < 3; i++)
    gw_world_tick (world);
  return gw_scene_where (world, gw_world_get_player (world)).x - before;
}

static void
test_player (void)
{
  GwPoint place = { 1.5, 2.5 };
  GwWorld *world = play_from ((GwScene){ ROOM, "wait(distance(player))" }, place);

  g_assert_cmpuint (gw_world_get_player (world), ==, SPAWNED);
  assert_at (world, SPAWNED, 1.5, 2.5);
  g_assert_cmpfloat_with_epsilon (steer_right (world), 0.3, 1e-9);

  write_type ("hero.tx", PROPERTY ("speed", "5"));
  world = play_from ((GwScene){ ROOM, "wait()", .project = "<types player='hero.tx'/>" }, place);
  g_assert_cmpstr (gw_world_get_class (world, gw_world_find_object (world, "player")), ==, "bat");
  g_assert_cmpfloat_with_epsilon (steer_right (world), 0.5, 1e-9);

  world = play_from ((GwScene){ ROOM, "wait()", .project = "<types player='hero.tx'/>",
                                .objects = "<object id='13' type='Player'><point/></object>" },
                     place);
  g_assert_cmpuint (gw_world_get_n_objects (world), ==, 3);
  g_assert_false (gw_world_is_spawned (world, gw_world_get_player (world)));
  assert_at (world, gw_world_get_player (world), 1.5, 2.5);
  g_assert_cmpfloat_with_epsilon (steer_right (world), 0.3, 1e-9);
}

static void
test_input (void)
{
  const GwInput refused[] = {
    { GW_INPUT_EVENT, 9, "go" },
    { GW_INPUT_EVENT, TARGET, "go" },
    { GW_INPUT_EVENT, AGENT, "" },
    { GW_INPUT_EVENT, AGENT, "\xff" },
    { GW_INPUT_MOVE, AGENT, NULL, gw_value_point ((GwPoint){ NAN, 0 }) },
    { GW_INPUT_MOVE, AGENT, NULL, gw_value_number (1) },
    { GW_INPUT_MOVE, 0, NULL, gw_value_point ((GwPoint){ 1, 1 }) },
    { GW_INPUT_VARIABLE, 0, "health", gw_value_number (1) },
    { GW_INPUT_VARIABLE, 0, "score", gw_value_boolean (TRUE) },
    { GW_INPUT_VARIABLE, TARGET, "health", gw_value_number (1) },
    { GW_INPUT_VARIABLE, AGENT, "speed", gw_value_number (-1) },
    { GW_INPUT_VARIABLE, AGENT, "speed", gw_value_number (NAN) },
    { GW_INPUT_KEY, 0, "jump", gw_value_boolean (TRUE) },
  };
  GwWorld *world = gw_scene_stage (
      (GwScene){ ROOM, .project = SCORE,
                 .chart = "<datamodel><data id='health' expr='1'/></datamodel>" ON_GO ("") });
  guint64 hash = gw_world_hash (world);

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (gw_world_apply (world, &refused[i], &error));
      g_assert_nonnull (error);
      g_assert_cmpuint (gw_world_hash (world), ==, hash);
    }

  g_assert_true (gw_world_move_object (world, AGENT, &(GwPoint){ 2, 1 }, NULL));
  assert_at (world, AGENT, 2, 1);
  g_assert_true (gw_world_apply (
      world, &(GwInput){ GW_INPUT_VARIABLE, AGENT, "Sight", gw_value_number (2) }, NULL));
  g_assert_cmpfloat (get_body_number (world, AGENT, "sight"), ==, 2);
  g_assert_true (gw_world_apply (
      world, &(GwInput){ GW_INPUT_VARIABLE, AGENT, "health", gw_value_number (3) }, NULL));
  g_assert_cmpfloat (get (world, AGENT, "health").as.number, ==, 3);
  g_assert_true (gw_world_apply (
      world, &(GwInput){ GW_INPUT_VARIABLE, 0, "score", gw_value_number (4) }, NULL));
  g_assert_cmpfloat (get (world, AGENT, "score").as.number, ==, 4);
}

static gboolean
exports (GwScene scene, const char *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *exported = g_build_filename (gw_test_path (".out"), file, NULL);

  gw_context_export (gw_scene_open_project (gw_scene_write (&scene)), gw_test_path (".out"),
                     &(GwExportOptions){ 0 }, NULL, &error);
  g_assert_no_error (error);
  return g_file_test (exported, G_FILE_TEST_EXISTS);
}

static void
test_export (void)
{
  GwScene written = { ROOM, .chart = ON_GO ("spawn('types/bat.tx')") };
  GwScene computed = { ROOM, .chart = ON_GO ("spawn(time() > 1 ? 'spare.tx' : 'types/bat.tx')") };

  write_type ("types/bat.tx", "<property name='cry' type='file' value='cry.txt'/>");
  write_type ("spare.tx", "");
  gw_test_write ("types/cry.txt", "Eek");
  g_assert_true (exports (written, "types/bat.tx"));
  g_assert_true (exports (written, "types/cry.txt"));
  g_assert_false (exports (written, "spare.tx"));
  g_assert_true (exports (computed, "spare.tx"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/life/spawn", test_spawn);
  g_test_add_func ("/life/spawn-at-start", test_spawn_at_start);
  g_test_add_func ("/life/spawn-checked", test_spawn_checked);
  g_test_add_func ("/life/spawn-fault", test_spawn_fault);
  g_test_add_func ("/life/limit", test_limit);
  g_test_add_func ("/life/remove", test_remove);
  g_test_add_func ("/life/remove-self", test_remove_self);
  g_test_add_func ("/life/remove-other", test_remove_other);
  g_test_add_func ("/life/teleport", test_teleport);
  g_test_add_func ("/life/body-numbers", test_body_numbers);
  g_test_add_func ("/life/shared", test_shared);
  g_test_add_func ("/life/shared-problems", test_shared_problems);
  g_test_add_func ("/life/shared-renamed", test_shared_renamed);
  g_test_add_func ("/life/player", test_player);
  g_test_add_func ("/life/input", test_input);
  g_test_add_func ("/life/export", test_export);
  return g_test_run ();
}
