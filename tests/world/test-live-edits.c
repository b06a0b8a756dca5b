/* What each kind of edit does to a running world. */

#include <gridwit/history.h>
#include <math.h>

#include "document/gw-cells.h"
#include "gw-scene.h"
#include "level/edits/gw-level-edit.h"
#include "play/gw-stage.h"
#include "project/gw-project.h"
#include "world/gw-body-properties.h"
#include "world/gw-tile-changes.h"

#define ROOM "A...T\n.....\n....."
#define COUNTER                                                                                    \
  "<datamodel><data id='limit' expr='100'/><data id='entries' expr='0'/></datamodel>"              \
  "<state id='Alive'><onentry><script>entries += 1</script></onentry>"                             \
  "<state id='First'><transition event='go' target='Second'/></state>"                             \
  "<state id='Second'><transition cond='limit &lt; 0' target='Third'/></state>"                    \
  "<state id='Third'/></state>"

typedef struct
{
  GwContext *context;
  GwStage *stage;
  GwWorld *world;
} Run;

static Run
start (GwScene scene)
{
  const char *path = gw_scene_write (&scene);
  Run run = { gw_scene_open_project (path) };
  g_autoptr (GwProblems) problems = gw_problems_new ();

  run.stage = gw_stage_new (run.context);
  g_test_queue_destroy ((GDestroyNotify) gw_stage_free, run.stage);
  gw_stage_start (run.stage, gw_context_open (run.context, path, NULL), 0, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  run.world = gw_stage_get_world (run.stage);
  gw_history_begin (gw_context_get_history (run.context), "Edit");
  return run;
}

/* The first element with that name whose attribute has that value, or any value for NULL. */
static GwNode *
find (const Run *run, const char *file, const char *name, const char *attribute, const char *value)
{
  GwNode *root = gw_document_get_root (gw_context_open (run->context, gw_test_path (file), NULL));

  for (GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    if (gw_node_is (node, name) && gw_node_get (node, attribute) != NULL &&
        (value == NULL || g_str_equal (gw_node_get (node, attribute), value)))
      return node;
  g_assert_not_reached ();
}

/* Whether there was anything to take. */
static gboolean
take_edits (const Run *run)
{
  g_autoptr (GwEdition) edition = gw_stage_capture (run->stage);

  if (edition != NULL)
    gw_stage_switch (run->stage, edition);
  g_assert_true (gw_stage_get_world (run->stage) == run->world);
  return edition != NULL;
}

static void
play (const Run *run, int n_ticks)
{
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (run->world);
}

static void
paint (const Run *run, int x, int y, guint32 gid)
{
  gw_node_set_cell (find (run, "a.tmx", "data", "encoding", NULL), x, y, gid);
}

static double
get_number (const Run *run, GwObjectId object, const char *name)
{
  return gw_agent_get_variable (gw_world_get_agent (run->world, object), name)->as.number;
}

static void
set_number (const Run *run, GwObjectId object, const char *name, double number)
{
  GwValue value = gw_value_number (number);

  g_assert_true (
      gw_agent_set_variable (gw_world_get_agent (run->world, object), name, &value, NULL));
}

static Run
start_in_second (const char *objects)
{
  Run run = start ((GwScene){ ROOM, .chart = COUNTER, .objects = objects });

  gw_world_post_event (run.world, AGENT, "go", NULL, NULL);
  play (&run, 1);
  g_assert_true (gw_scene_is_in (run.world, "Second"));
  return run;
}

static const GwHeldEdit *
get_only_held (const Run *run)
{
  g_assert_cmpuint (gw_stage_get_held_edits (run->stage)->len, ==, 1);
  return gw_stage_get_held_edits (run->stage)->pdata[0];
}

static void
test_wall (void)
{
  Run run = start ((GwScene){ ROOM, "move_to(target)" });
  double lowest = 0;

  play (&run, 3);
  paint (&run, 2, 0, 1);
  paint (&run, 2, 1, 1);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (run.world), 2, 0));
  g_assert_true (take_edits (&run));
  for (int i = 0; i < 120; i++)
    {
      play (&run, 1);
      lowest = MAX (lowest, gw_scene_where (run.world, AGENT).y);
    }
  g_assert_cmpfloat (lowest, >, 2);
  g_assert_true (gw_scene_is_in (run.world, "Done"));

  paint (&run, 4, 0, 1);
  take_edits (&run);
  play (&run, 30);
  g_assert_cmpfloat (gw_scene_gap (run.world, (GwPoint){ 4.5, 0.5 }), >, 0.5);
}

static void
test_paint_over_play (void)
{
  Run run = start ((GwScene){ ROOM, "wait()" });

  gw_world_change_tile (run.world, 0, (GwCell){ 1, 1 }, 1);
  gw_world_change_tile (run.world, 0, (GwCell){ 2, 1 }, 1);
  gw_world_update_grids (run.world);
  paint (&run, 1, 1, 2);
  take_edits (&run);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (run.world), 1, 1));
  g_assert_false (gw_grid_is_open (gw_world_get_grid (run.world), 2, 1));

  /* What was set in play follows the tileset too. */
  gw_node_set (find (&run, "a.tmx", "property", "name", "solid"), "value", "false");
  take_edits (&run);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (run.world), 2, 1));
}

static void
test_condition (void)
{
  Run run = start_in_second (NULL);
  GwNode *transition = find (&run, "a.scxml", "transition", "cond", NULL);

  gw_node_set (find (&run, "a.scxml", "state", "id", "Third"), "gw:x", "40");
  g_assert_false (take_edits (&run));

  gw_node_set (transition, "cond", "limit > 0");
  gw_node_set (transition, "target", "First");
  g_assert_true (take_edits (&run));
  g_assert_true (gw_scene_is_in (run.world, "Second"));
  play (&run, 1);
  g_assert_true (gw_scene_is_in (run.world, "First"));
  g_assert_cmpfloat (get_number (&run, AGENT, "entries"), ==, 1);
}

static void
test_rename (void)
{
  Run run = start_in_second (NULL);

  set_number (&run, AGENT, "limit", 7);
  gw_node_set (find (&run, "a.scxml", "state", "id", "Second"), "id", "Later");
  gw_node_set (find (&run, "a.scxml", "transition", "event", "go"), "target", "Later");
  gw_node_set (find (&run, "a.scxml", "data", "id", "limit"), "id", "bound");
  gw_node_set (find (&run, "a.scxml", "transition", "cond", NULL), "cond", "bound < 0");
  g_assert_true (take_edits (&run));
  g_assert_true (gw_scene_is_in (run.world, "Later"));
  g_assert_cmpfloat (get_number (&run, AGENT, "bound"), ==, 7);
}

static void
test_delete_active (void)
{
  Run run = start_in_second (NULL);

  gw_node_remove (find (&run, "a.scxml", "state", "id", "Second"));
  gw_node_remove (find (&run, "a.scxml", "transition", "event", "go"));
  g_assert_true (take_edits (&run));
  g_assert_true (gw_scene_is_in (run.world, "First"));
  g_assert_cmpfloat (get_number (&run, AGENT, "entries"), ==, 1);
}

#define TWIN                                                                                       \
  "<object id='13' name='twin' x='5' y='25'><properties>" PROPERTY (                               \
      "behaviour", "a.scxml") "</properties><point/></object>"

static void
test_initial_values (void)
{
  Run run = start_in_second (TWIN);
  GwValue speed;

  set_number (&run, AGENT, "limit", 7);
  gw_node_set (find (&run, "a.scxml", "data", "id", "limit"), "expr", "50");
  take_edits (&run);
  g_assert_cmpfloat (get_number (&run, AGENT, "limit"), ==, 7);
  g_assert_cmpfloat (get_number (&run, 3, "limit"), ==, 50);

  for (int i = 1; i <= 2; i++)
    {
      gw_properties_set (find (&run, "a.tmx", "object", "id", "13"), "limit", NULL,
                         i == 1 ? "1" : "2");
      gw_properties_set (find (&run, "a.tmx", "object", "id", "13"), "speed", NULL,
                         i == 1 ? "1" : "2");
      take_edits (&run);
      gw_world_get_body_value (run.world, 3, "speed", &speed);
      g_assert_cmpfloat (speed.as.number, ==, i);
      g_assert_cmpfloat (get_number (&run, 3, "limit"), ==, i);
    }
  g_assert_true (gw_scene_is_in (run.world, "Second"));
}

static void
test_objects (void)
{
  Run run = start ((GwScene){ ROOM, "chase(target)" });
  GwNode *agent = find (&run, "a.tmx", "object", "id", "11");
  GwNode *target = find (&run, "a.tmx", "object", "id", "12");
  GwNode *twin;
  GwPoint place;

  play (&run, 10);
  place = gw_scene_where (run.world, AGENT);
  gw_node_set (agent, "y", "25");
  gw_node_set (target, "y", "25");
  twin = gw_node_add_copy (gw_node_get_parent (agent), agent, agent);
  gw_node_set (twin, "id", "13");
  take_edits (&run);
  g_assert_cmpfloat (gw_scene_gap (run.world, place), ==, 0);
  g_assert_cmpfloat (gw_scene_where (run.world, TARGET).y, ==, 2.5);
  g_assert_cmpuint (gw_world_find_node (run.world, twin), ==, 3);
  g_assert_true (gw_world_get_node (run.world, AGENT) == agent);

  gw_node_remove (twin);
  take_edits (&run);
  g_assert_false (gw_world_has_object (run.world, 3));
  play (&run, 60);
  g_assert_cmpfloat (gw_scene_gap (run.world, (GwPoint){ 4.5, 2.5 }), <, 1);
}

static void
test_moved_goal (void)
{
  Run run = start ((GwScene){ ROOM, "move_to(target)" });
  const GwLevel *level = gw_world_get_level (run.world);

  play (&run, 10);
  gw_node_set (find (&run, "a.tmx", "object", "id", "12"), "y", "25");
  take_edits (&run);
  g_assert_true (gw_world_get_level (run.world) == level);
  play (&run, 90);
  g_assert_true (gw_scene_is_in (run.world, "Done"));
  g_assert_cmpfloat (gw_scene_gap (run.world, (GwPoint){ 4.5, 2.5 }), <, 0.01);
}

static double
get_link_cost (const Run *run, GwCell from, GwCell to)
{
  return gw_grid_get_link_cost (gw_world_get_grid (run->world), &from, &to);
}

static void
test_link (void)
{
  Run run = start ((GwScene){ ROOM, "wait()",
                              .objects = "<object id='40' type='link' x='5' y='15'><properties>"
                                         "<property name='both-ways' value='false'/>"
                                         "</properties><polyline points='0,0 40,0'/></object>" });

  gw_node_set (find (&run, "a.tmx", "object", "id", "40"), "y", "25");
  g_assert_true (take_edits (&run));
  g_assert_true (isinf (get_link_cost (&run, (GwCell){ 0, 1 }, (GwCell){ 4, 1 })));
  g_assert_cmpfloat (get_link_cost (&run, (GwCell){ 0, 2 }, (GwCell){ 4, 2 }), ==, 1);
  g_assert_true (isinf (get_link_cost (&run, (GwCell){ 4, 2 }, (GwCell){ 0, 2 })));

  gw_node_set (find (&run, "a.tmx", "property", "name", "both-ways"), "value", "true");
  g_assert_true (take_edits (&run));
  g_assert_cmpfloat (get_link_cost (&run, (GwCell){ 4, 2 }, (GwCell){ 0, 2 }), ==, 1);
}

static void
test_size (void)
{
  Run run = start ((GwScene){ "....#....\n.A.....T.\n....#....\n.........\n.........",
                              "move_to(target)", .properties = PROPERTY ("size", "1") });
  double lowest = 0;

  play (&run, 3);
  gw_node_set (find (&run, "a.tmx", "property", "name", "size"), "value", "2");
  g_assert_true (take_edits (&run));
  for (int i = 0; i < 120; i++)
    {
      play (&run, 1);
      lowest = MAX (lowest, gw_scene_where (run.world, AGENT).y);
    }
  g_assert_true (gw_scene_is_in (run.world, "Done"));
  g_assert_cmpfloat (lowest, >, 3.9);
}

static void
test_range_outlives_a_move (void)
{
  Run run = start ((GwScene){ "A...T....", "move_to(target, 2)" });

  play (&run, 3);
  gw_node_set (find (&run, "a.tmx", "object", "name", "target"), "x", "85");
  g_assert_true (take_edits (&run));
  play (&run, 90);
  g_assert_cmpfloat (gw_scene_gap (run.world, (GwPoint){ 6.5, 0.5 }), <, 0.11);
}

static void
test_rule (void)
{
  Run run = start (
      (GwScene){ "A.~.T\n..~..\n.....", "move_to(target)",
                 .project = "<walkability><rule property='cost' do='free'/></walkability>" });
  double lowest = 0;

  play (&run, 3);
  g_assert_true (gw_grid_is_open (gw_world_get_grid (run.world), 2, 0));
  gw_node_set (find (&run, GW_PROJECT_FILE, "rule", "do", "free"), "do", "block");
  g_assert_true (take_edits (&run));
  g_assert_false (gw_grid_is_open (gw_world_get_grid (run.world), 2, 0));
  for (int i = 0; i < 120; i++)
    {
      play (&run, 1);
      lowest = MAX (lowest, gw_scene_where (run.world, AGENT).y);
    }
  g_assert_cmpfloat (lowest, >, 2);
  g_assert_true (gw_scene_is_in (run.world, "Done"));
}

/* The new states give all the others new numbers. */
static void
test_new_states (void)
{
  Run run = start ((GwScene){
      ROOM, .chart = "<state id='Work'><history id='Back'><transition target='One'/></history>"
                     "<transition event='rest' target='Rest'/>"
                     "<state id='One'><transition event='go' target='Two'/></state>"
                     "<state id='Two'/></state>"
                     "<state id='Rest'><transition event='work' target='Back'/></state>" });
  GwNode *two = find (&run, "a.scxml", "state", "id", "Two");

  gw_world_post_event (run.world, AGENT, "go", NULL, NULL);
  gw_world_post_event (run.world, AGENT, "rest", NULL, NULL);
  play (&run, 1);
  gw_node_set (gw_node_add (gw_node_get_parent (two), "state", two), "id", "Between");
  g_assert_true (take_edits (&run));
  g_assert_true (gw_scene_is_in (run.world, "Rest"));
  gw_world_post_event (run.world, AGENT, "work", NULL, NULL);
  play (&run, 1);
  g_assert_true (gw_scene_is_in (run.world, "Two"));

  gw_node_set (gw_node_add (two, "state", NULL), "id", "Inner");
  g_assert_true (take_edits (&run));
  g_assert_true (gw_scene_is_in (run.world, "Inner"));
}

static void
test_script (void)
{
  Run run;
  GwNode *text;

  gw_test_write ("b.lua", "steps = 0\nfunction tick() steps = steps + 1 end\n");
  run = start_in_second (NULL);
  gw_properties_set (find (&run, "a.tmx", "object", "id", "11"), "behaviour", NULL, "b.lua");
  take_edits (&run);
  play (&run, 3);
  text = gw_document_get_root (gw_context_find_document (run.context, gw_test_path ("b.lua")));

  gw_node_set (text, NULL, "steps = 0\nfunction tick() steps = steps + \n");
  g_assert_false (take_edits (&run));
  play (&run, 1);
  gw_node_set (text, NULL, "steps = 0\nfunction tick() error('no') end\n");
  take_edits (&run);
  play (&run, 1);
  g_assert_nonnull (gw_agent_get_fault (gw_world_get_agent (run.world, AGENT)));
  gw_node_set (text, NULL, "steps = 0\nfunction tick() steps = steps + 10 end\n");
  take_edits (&run);
  play (&run, 2);
  g_assert_cmpfloat (get_number (&run, AGENT, "steps"), ==, 24);
}

static void
test_held (void)
{
  Run run = start_in_second (NULL);
  GwNode *transition = find (&run, "a.scxml", "transition", "cond", NULL);
  guint64 hash = gw_world_hash (run.world);

  gw_node_set (transition, "cond", "limit >");
  g_assert_false (take_edits (&run));
  g_assert_cmphex (gw_world_hash (run.world), ==, hash);
  g_assert_true (get_only_held (&run)->node == transition);

  paint (&run, 1, 1, 1);
  g_assert_true (take_edits (&run));
  g_assert_false (gw_grid_is_open (gw_world_get_grid (run.world), 1, 1));
  g_assert_true (get_only_held (&run)->document == gw_node_get_document (transition));

  /* This is wrong only on this level. */
  gw_node_set (transition, "cond", "distance(targte) > 1");
  g_assert_false (take_edits (&run));
  gw_assert_contains (get_only_held (&run)->reason, "targte");

  gw_node_set (transition, "cond", "limit < 1");
  g_assert_true (take_edits (&run));
  g_assert_cmpuint (gw_stage_get_held_edits (run.stage)->len, ==, 0);
}

static void
test_held_property (void)
{
  Run run = start ((GwScene){ ROOM, "wait()", .properties = PROPERTY ("speed", "2") });

  gw_node_set (find (&run, "a.tmx", "property", "name", "speed"), "value", "brisk");
  g_assert_false (take_edits (&run));
  gw_assert_contains (get_only_held (&run)->reason, "brisk");
}

static void
test_project (void)
{
  Run run =
      start ((GwScene){ ROOM, "wait()",
                        .project = "<variables><variable name='a' value='1' shared='true'/>"
                                   "<variable name='b' value='1' shared='true'/></variables>" });
  GwValue five = gw_value_number (5);

  gw_world_set_variable (run.world, "b", &five, NULL);
  gw_node_set (find (&run, GW_PROJECT_FILE, "variable", "name", "a"), "value", "2");
  gw_node_set (find (&run, GW_PROJECT_FILE, "variable", "name", "b"), "value", "2");
  gw_node_set (find (&run, GW_PROJECT_FILE, "project", "version", NULL), "tick-rate", "60");
  g_assert_true (take_edits (&run));
  g_assert_cmpfloat (gw_world_get_variable (run.world, "a")->as.number, ==, 2);
  g_assert_cmpfloat (gw_world_get_variable (run.world, "b")->as.number, ==, 5);
  g_assert_cmpint (gw_world_get_tick_rate (run.world), ==, 30);
  g_assert_true (get_only_held (&run)->needs_restart);
}

/* Before anything has moved, an edit gives the world that the edited files start with. */
static void
test_like_loading (void)
{
  Run run = start ((GwScene){ ROOM, "move_to(target)", .properties = PROPERTY ("speed", "2") });
  g_autoptr (GwWorld) loaded = NULL;

  paint (&run, 2, 0, 1);
  take_edits (&run);
  gw_node_set (find (&run, "a.tmx", "property", "name", "speed"), "value", "4");
  take_edits (&run);
  gw_node_set (find (&run, "a.tmx", "object", "id", "11"), "y", "15");
  take_edits (&run);

  loaded = gw_world_load (run.context, gw_test_path ("a.tmx"), 0, NULL);
  for (int i = 0; i < 40; i++)
    {
      g_assert_cmphex (gw_world_hash (run.world), ==, gw_world_hash (loaded));
      gw_world_tick (loaded);
      play (&run, 1);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/live-edits/wall", test_wall);
  g_test_add_func ("/live-edits/paint-over-play", test_paint_over_play);
  g_test_add_func ("/live-edits/condition", test_condition);
  g_test_add_func ("/live-edits/rename", test_rename);
  g_test_add_func ("/live-edits/delete-active", test_delete_active);
  g_test_add_func ("/live-edits/initial-values", test_initial_values);
  g_test_add_func ("/live-edits/objects", test_objects);
  g_test_add_func ("/live-edits/moved-goal", test_moved_goal);
  g_test_add_func ("/live-edits/link", test_link);
  g_test_add_func ("/live-edits/size", test_size);
  g_test_add_func ("/live-edits/range-outlives-a-move", test_range_outlives_a_move);
  g_test_add_func ("/live-edits/rule", test_rule);
  g_test_add_func ("/live-edits/new-states", test_new_states);
  g_test_add_func ("/live-edits/script", test_script);
  g_test_add_func ("/live-edits/held", test_held);
  g_test_add_func ("/live-edits/held-property", test_held_property);
  g_test_add_func ("/live-edits/project", test_project);
  g_test_add_func ("/live-edits/like-loading", test_like_loading);
  return g_test_run ();
}
