/* Recording examples: driving, watching, rewinding, and the table of the example `apprentice`. */

#include "gw-test.h"
#include "play/gw-examples.h"
#include "table/gw-table.h"

#define HEN 1
#define BEHAVIOUR(file) "<properties><property name='behaviour' value='" file "'/></properties>"

typedef struct
{
  GwContext *context;
  GwDocument *level;
  GwStage *stage; /* for checks */
  GwDrill *drill;
  GwExamples *examples;
  GwRecording *recording;
  GwWorld *world;
} Run;

static Run
open_level (const char *path)
{
  Run run = { gw_test_context_new () };

  g_assert_true (gw_context_open_project (run.context, path, NULL));
  run.level = gw_context_open (run.context, path, NULL);
  run.stage = gw_stage_new (run.context);

  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_stage_start (run.stage, run.level, 0, NULL, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  run.drill = gw_drill_new (gw_stage_get_world (run.stage), HEN);
  return run;
}

/* The hen walks one cell in ten ticks, and starts ten from the corn. */
static Run
open_yard (const char *behaviour)
{
  gw_test_write ("gridwit.xml", "<project version='1' tick-rate='30'/>");
  gw_test_write ("peck.tree.xml",
                 "<decision-tree version='1'><action do='wait(9)'/></decision-tree>");
  gw_test_write ("hen.tree.xml",
                 "<decision-tree version='1'><variables><variable name='mood' value='\"a, b\"'/>"
                 "</variables><test condition='distance(corn) &gt; 8.05'>"
                 "<action when='yes' do='move_to(corn)'/><action when='no' "
                 "name='Rest'/></test></decision-tree>");
  gw_test_write ("hen.lua", "function tick() move_to(nearest('corn'), 1) end");

  g_autofree char *level = g_strdup_printf (
      "<map orientation='orthogonal' width='20' height='1' tilewidth='1' tileheight='1'>"
      "<objectgroup><object id='7' name='hen' x='5.5' y='0.5'><point/>" BEHAVIOUR (
          "%s") "</object><object id='8' name='corn' x='15.5' y='0.5'><point/></object>"
                "</objectgroup></map>",
      behaviour);

  return open_level (gw_test_write ("yard.tmx", level));
}

static void
start (Run *run, guint64 seed)
{
  if (run->examples == NULL)
    run->examples = gw_examples_new (run->drill);

  g_autoptr (GwRecording) former = run->recording;
  g_autoptr (GwProblems) problems = gw_problems_new ();

  run->recording = gw_recording_new (run->context);
  gw_examples_follow (run->examples, run->recording);
  g_assert_true (gw_recording_start (run->recording, run->level, seed, NULL, NULL, problems));
  run->world = gw_recording_get_world (run->recording);
}

static void
finish (Run *run)
{
  g_clear_pointer (&run->examples, gw_examples_free);
  g_clear_pointer (&run->recording, gw_recording_free);
  gw_drill_unref (run->drill);
  gw_stage_free (run->stage);
  gw_context_free (run->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, finish)

static void
play (Run *run, int n_ticks)
{
  while (n_ticks-- > 0)
    gw_recording_tick (run->recording);
}

static void
set_key (Run *run, const char *key, gboolean is_down)
{
  GwInput input = { GW_INPUT_KEY, 0, key, gw_value_boolean (is_down) };

  g_assert_true (gw_recording_apply (run->recording, &input, NULL));
}

static void
tap (Run *run, const char *key)
{
  set_key (run, key, TRUE);
  set_key (run, key, FALSE);
}

static char *
write_rows (const Run *run)
{
  GString *csv = g_string_new (NULL);

  gw_table_append_row (csv, gw_examples_get_headings (run->examples));
  for (guint i = 0; i < gw_examples_get_n_rows (run->examples); i++)
    gw_table_append_row (csv, gw_examples_get_row (run->examples, i));
  return g_string_free (csv, FALSE);
}

static void
assert_rows (const Run *run, const char *expected)
{
  g_autofree char *csv = write_rows (run);

  g_assert_cmpstr (csv, ==, expected);
}

static Run
open_driven_yard (void)
{
  Run run = open_yard ("hen.tree.xml");

  gw_drill_add_sense (run.drill, " distance(corn) ");
  gw_drill_add_action (run.drill, "right", "move_to(corn)");
  gw_drill_add_action (run.drill, "left", "steer(point(-1, 0))");
  gw_drill_add_action (run.drill, "up", "run('peck.tree.xml')");
  return run;
}

static void
test_tapped_keys (void)
{
  g_auto (Run) run = open_driven_yard ();

  start (&run, 0);
  play (&run, 20);
  tap (&run, "right");
  play (&run, 20);
  tap (&run, "left");
  play (&run, 5);
  tap (&run, "up");
  play (&run, 16);
  assert_rows (&run, "distance(corn),action\n"
                     "10,move_to(corn)\n8.5,move_to(corn)\n8,\"steer(point(-1, 0))\"\n"
                     "8.5,run('peck.tree.xml')\n8.5,run('peck.tree.xml')\n");

  /* An action that has ended is no longer a decision. */
  tap (&run, "right");
  play (&run, 200);
  g_assert_null (gw_examples_get_action (run.examples));
  g_assert_cmpuint (gw_examples_get_n_rows (run.examples), ==, 5 + 6);
}

static void
test_held_keys (void)
{
  g_auto (Run) run = open_driven_yard ();

  gw_drill_add_action (run.drill, NULL, "wait");
  start (&run, 0);
  play (&run, 1);
  set_key (&run, "right", TRUE);
  play (&run, 10);
  set_key (&run, "left", TRUE);
  play (&run, 5);
  set_key (&run, "left", FALSE);
  play (&run, 10);
  set_key (&run, "right", FALSE);
  play (&run, 1);
  assert_rows (&run, "distance(corn),action\n10,wait()\n10,move_to(corn)\n"
                     "9,\"steer(point(-1, 0))\"\n9.5,move_to(corn)\n8.5,wait()\n");
}

static void
test_rewinding (void)
{
  static const char *const keys[] = { "right", "left", "up" };
  g_auto (Run) run = open_driven_yard ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint64 hashes[200];
  guint n_rows[G_N_ELEMENTS (hashes)];

  start (&run, 0);
  for (guint tick = 0; tick < G_N_ELEMENTS (hashes); tick++)
    {
      if (g_rand_int_range (rand, 0, 8) == 0)
        set_key (&run, keys[g_rand_int_range (rand, 0, 3)], g_rand_boolean (rand));
      hashes[tick] = gw_world_hash (run.world);
      n_rows[tick] = gw_examples_get_n_rows (run.examples);
      gw_recording_keep_present (run.recording);
      play (&run, 1);
    }

  g_autofree char *whole = write_rows (&run);

  for (int i = 0; i < 100; i++)
    {
      int tick = g_rand_int_range (rand, 1, G_N_ELEMENTS (hashes));

      gw_recording_seek (run.recording, tick - 1);
      play (&run, 1);
      g_assert_cmpuint (gw_world_hash (run.world), ==, hashes[tick]);
    }
  assert_rows (&run, whole);

  gw_recording_seek (run.recording, 100);
  gw_recording_branch (run.recording);
  g_assert_cmpuint (n_rows[100], <, n_rows[199]);
  g_assert_cmpuint (gw_examples_get_n_rows (run.examples), ==, n_rows[100]);
}

static void
edit (Run *run, GwNode *node, const char *attribute, const char *value)
{
  gw_history_begin (gw_context_get_history (run->context), "Edit");
  gw_node_set (node, attribute, value);
  gw_history_commit (gw_context_get_history (run->context));
  g_assert_true (gw_recording_take_edits (run->recording));
}

static void
test_edits (void)
{
  g_auto (Run) run = open_driven_yard ();
  GwDocument *tree = gw_context_open (run.context, gw_test_path ("hen.tree.xml"), NULL);
  GwNode *variable =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (tree), "variables"), "variable");

  gw_drill_add_sense (run.drill, "mood");
  start (&run, 0);
  tap (&run, "left");
  play (&run, 15);
  edit (&run, variable, "value", "'c'");
  play (&run, 15);
  edit (&run, variable, "name", "temper");
  edit (&run, gw_document_get_root (run.level), "class", "farm");
  play (&run, 15);
  assert_rows (&run, "distance(corn),mood,action\n10,\"a, b\",\"steer(point(-1, 0))\"\n"
                     "11.5,c,\"steer(point(-1, 0))\"\n13,,\"steer(point(-1, 0))\"\n");
}

static void
test_watching (void)
{
  g_auto (Run) run = open_yard ("hen.tree.xml");
  GwWorld *unwatched = gw_world_load (run.context, gw_test_path ("yard.tmx"), 0, NULL);

  gw_drill_add_sense (run.drill, "distance(corn)");
  gw_drill_add_sense (run.drill, "distance(nearest('fox'))");
  gw_drill_add_sense (run.drill, "chance(1)");
  start (&run, 0);
  play (&run, 30);
  assert_rows (&run, "distance(corn),distance(nearest('fox')),chance(1),action\n"
                     "10,1000000,true,move_to(corn)\n8.5,1000000,true,move_to(corn)\n"
                     "8,1000000,true,wait()\n");
  for (int i = 0; i < 30; i++)
    gw_world_tick (unwatched);
  g_assert_cmpuint (gw_world_hash (run.world), ==, gw_world_hash (unwatched));
  gw_world_free (unwatched);
}

static void
test_watching_script (void)
{
  g_auto (Run) run = open_yard ("hen.lua");

  gw_drill_add_sense (run.drill, "distance(corn)");
  start (&run, 0);
  play (&run, 10);
  assert_rows (&run, "distance(corn),action\n10,\"move_to(corn, 1)\"\n");
}

static void
assert_refused (gboolean (*check) (const GwAgent *, const char *, GError **),
                const GwAgent *agent,
                const char *text,
                const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (check (agent, text, &error));
  gw_assert_contains (error->message, cause);
}

static void
test_checks (void)
{
  g_auto (Run) run = open_yard ("hen.tree.xml");
  const GwAgent *hen = gw_world_get_agent (gw_stage_get_world (run.stage), HEN);
  g_autoptr (GPtrArray) senses = gw_drill_suggest_senses (hen);
  g_autoptr (GPtrArray) actions = gw_drill_suggest_actions (hen);

  g_assert_cmpuint (senses->len, ==, 2);
  g_assert_cmpstr (senses->pdata[0], ==, "mood");
  g_assert_cmpstr (senses->pdata[1], ==, "distance(corn)");
  g_assert_cmpstr (actions->pdata[0], ==, "move_to(corn)");
  for (guint i = 0; i < actions->len; i++)
    g_assert_true (gw_drill_check_action (hen, actions->pdata[i], NULL));
  g_assert_true (gw_drill_check_action (hen, "run('peck.tree.xml')", NULL));

  assert_refused (gw_drill_check_sense, hen, "distance(cron)", "“corn”");
  assert_refused (gw_drill_check_sense, hen, "position()", "distance()");
  assert_refused (gw_drill_check_action, hen, "mve_to(corn)", "move_to");
  assert_refused (gw_drill_check_action, hen, "run('gone.tree.xml')", "gone.tree.xml");
  assert_refused (gw_drill_check_action, hen, "run(mood)", "in quotes");
}

/* It stands in for a designer at the keyboard. NULL once all the coins are home. */
static const char *
choose_key (const GwWorld *world)
{
  double carried = gw_world_get_variable (world, "carried")->as.number;
  gboolean has_coins = gw_world_find_object (world, "coin") != 0;

  if (gw_world_get_variable (world, "hunted")->as.boolean)
    return "three";
  if (has_coins && carried < 3)
    return "one";
  return carried > 0 ? "two" : NULL;
}

/* To make the table anew, name its file in GRIDWIT_RECORD_TO. */
static void
test_apprentice (void)
{
  static const char *const senses[] = { "hunted", "carried", "count('coin')", "distance(slime)",
                                        "distance(master)" };
  const int reaction_ticks = 4;
  g_auto (Run) run = open_level (gw_test_source ("data/examples/apprentice/riverside.tmx"));

  for (guint i = 0; i < G_N_ELEMENTS (senses); i++)
    gw_drill_add_sense (run.drill, senses[i]);
  gw_drill_add_action (run.drill, "one", "move_to(coin)");
  gw_drill_add_action (run.drill, "two", "move_to(master, 1)");
  gw_drill_add_action (run.drill, "three", "flee(slime)");
  for (guint seed = 0; seed < 4; seed++)
    {
      start (&run, seed);
      for (const char *key; (key = choose_key (run.world)) != NULL;)
        {
          g_assert_cmpuint (gw_world_get_ticks (run.world), <, 6000);
          tap (&run, key);
          play (&run, reaction_ticks);
        }
    }

  g_autofree char *csv = write_rows (&run);

  if (g_getenv ("GRIDWIT_RECORD_TO") != NULL)
    g_assert_true (g_file_set_contents (g_getenv ("GRIDWIT_RECORD_TO"), csv, -1, NULL));
  g_assert_cmpstr (csv, ==,
                   gw_test_read (gw_test_source ("data/examples/apprentice/apprentice.csv")));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/drills/tapped-keys", test_tapped_keys);
  g_test_add_func ("/drills/held-keys", test_held_keys);
  g_test_add_func ("/drills/rewinding", test_rewinding);
  g_test_add_func ("/drills/edits", test_edits);
  g_test_add_func ("/drills/watching", test_watching);
  g_test_add_func ("/drills/watching-script", test_watching_script);
  g_test_add_func ("/drills/checks", test_checks);
  g_test_add_func ("/drills/apprentice", test_apprentice);
  return g_test_run ();
}
