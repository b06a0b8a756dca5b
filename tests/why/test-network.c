/* A network on an agent in a world: acting, steering, why, rewinding, edits and its own weights. */

#include <gridwit/traits.h>
#include <math.h>

#include "gw-why-test.h"
#include "project/gw-rename.h"
#include "world/gw-world-private.h"

#define FILE_NAME "brain.net.xml"
#define NET(inside)                                                                                \
  "<network version='1'><variables><variable name='health' value='20'/>"                           \
  "<variable name='anger' value='-1'/><variable name='weapon' type='text'/></variables>"           \
  "<input from='health'/>" inside "</network>"
/* Below a health of 50 it rests with a bow, and above it marches with an axe. */
#define CHOOSER                                                                                    \
  NET ("<layer activation='linear'>0.5 0  -1 50  1 -50  -1 50  1 -50</layer><output to='anger'/>"  \
       "<output to='weapon' gives='class'><class name='bow'/><class name='axe'/></output>"         \
       "<action name='Rest' do='wait(0.5)'/><action name='March' do='steer(point(1, 0))'/>")
#define STEERER(first, second, how)                                                                \
  NET ("<layer activation='linear'>0 " first " 0 " second "</layer><steer " how "/>")
#define ROOM                                                                                       \
  "...........\n...........\n...........\n...........\n.....A.....\n"                              \
  "...........\n...........\n...........\n..........."

static GwWhy *
play_with (const char *text, const char *properties, const char *settings)
{
  gw_test_write (FILE_NAME, text);
  return gw_why_play (
      (GwScene){ .rows = ROOM,
                 .chart = "<datamodel><data id='health' expr='20'/></datamodel>"
                          "<state id='Think'><invoke src='" FILE_NAME "'/>"
                          "<transition event='sleep' target='Sleep'/></state><state id='Sleep'/>",
                 .properties = properties,
                 .settings = settings });
}

static GwWhy *
play (const char *text)
{
  return play_with (text, PROPERTY ("speed", "2"), NULL);
}

static GwAgent *
get_agent (GwWhy *why)
{
  return gw_world_get_agent (why->world, AGENT);
}

static void
run_for (GwWhy *why, double seconds)
{
  double end = gw_agent_get_time (get_agent (why)) + seconds;

  while (gw_agent_get_time (get_agent (why)) < end - 1e-9)
    gw_why_tick (why, 1);
}

static void
assert_mood (GwWhy *why, double anger, const char *weapon)
{
  g_assert_cmpfloat (gw_agent_get_variable (get_agent (why), "anger")->as.number, ==, anger);
  g_assert_cmpstr (gw_agent_get_variable (get_agent (why), "weapon")->as.string, ==, weapon);
}

static void
assert_moved (GwWhy *why, double east, double south, double tolerance)
{
  g_assert_cmpfloat (gw_scene_gap (why->world, (GwPoint){ 5.5 + east, 4.5 + south }), <, tolerance);
}

static void
test_acting (void)
{
  GwWhy *why = play (CHOOSER);

  assert_mood (why, 10, "bow");
  run_for (why, 1);
  assert_moved (why, 0, 0, 1e-9);
  gw_why_set (why, "health", 90);
  run_for (why, 1);
  assert_mood (why, 45, "axe");
  assert_moved (why, 2, 0, 1e-9);

  gw_why_post (why, "sleep");
  gw_why_set (why, "health", 80);
  run_for (why, 1);
  assert_mood (why, 45, "axe");
  assert_moved (why, 2, 0, 1e-9);
}

static void
test_steering_by_direction (void)
{
  GwWhy *why = play (STEERER ("-0.375", "0.5", "by='direction'"));

  run_for (why, 2);
  assert_moved (why, -1.5, 2, 1e-9);
}

/* At one cell a second and 90 degrees a second, half a circle is 4 / π across. */
static void
test_steering_by_turning (void)
{
  static const char *const properties[] = {
    PROPERTY ("speed", "2") PROPERTY ("facing", "east"),
    PROPERTY ("speed", "2") PROPERTY ("facing", "east") PROPERTY ("think", "0.1"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      GwWhy *why = play_with (STEERER ("0.5", "0", ""), properties[i], NULL);

      run_for (why, 2);
      assert_moved (why, 0, 4 / G_PI, 0.15);
      run_for (why, 2);
      assert_moved (why, 0, 0, 0.15);
    }
}

static void
test_turning_on_the_spot (void)
{
  GwWhy *why = play_with (STEERER ("1", "-1", "rate='90'"),
                          PROPERTY ("speed", "2") PROPERTY ("facing", "east"), NULL);

  run_for (why, 1);
  assert_moved (why, 0, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (gw_world_get_body (why->world, AGENT)->facing.y, 1, 1e-9);
}

/* Turns too small to change a step's direction must add up. */
static void
test_turning_by_cells (void)
{
  GwWhy *why = play_with (STEERER ("0.5", "1", ""),
                          PROPERTY ("speed", "2") PROPERTY ("facing", "east"), "movement='cells'");

  run_for (why, 2);
  g_assert_cmpfloat (gw_scene_where (why->world, AGENT).y, >, 6);
}

static void
test_why (void)
{
  GwWhy *why = play (CHOOSER);
  const GwNode *march = gw_why_find (why, FILE_NAME, "March");

  gw_why_tick (why, 2);
  gw_assert_contains (gw_why_explain (why, AGENT, march), "Rest");
  gw_assert_contains (gw_why_explain (why, AGENT, march), "health (20) → March = -30");
  gw_why_set (why, "health", 90);
  gw_why_tick (why, 1);
  gw_assert_contains (gw_why_explain (why, AGENT, march), "tick.|health (90) → March = 40");
  gw_assert_contains (gw_why_explain (why, AGENT, gw_why_find (why, FILE_NAME, "bow")), "axe");
  gw_assert_contains (gw_why_log (why, AGENT, G_MAXUINT, "March"), "3 Enters March");
  gw_recording_seek (why->recording, 1);
  gw_assert_contains (gw_why_explain (why, AGENT, march), "health (20)");
}

static void
test_scenario (void)
{
  play (CHOOSER);

  GwTestRun run = gw_test_run ("gridwit", "test",
                               gw_test_write ("a.scenario.xml",
                                              "<scenario version='1' level='a.tmx' seconds='1'>"
                                              "<at-end object='agent' state='bow'/>"
                                              "<at-end object='agent' state='Rest'/></scenario>"),
                               NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (run.out, "axe");
}

static void
test_saving (void)
{
  static const char *const nets[] = { CHOOSER, STEERER ("0.3", "0.2", ""),
                                      NET ("<layer size='20'/><layer/><action do='wander()'/>"
                                           "<action do='wait(0.2)'/><steer/>") };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (nets); i++)
    {
      GwWhy *why = play_with (nets[i / 2], i % 2 == 0 ? NULL : PROPERTY ("think", "0.2"), NULL);

      for (guint tick = 0; tick < 20; tick++)
        {
          g_autoptr (GwWorld) other = gw_world_load (why->context, why->level, 0, NULL);
          size_t size = 0;
          void *saved = gw_world_save (why->world, &size);

          g_assert_true (gw_world_restore (other, saved, size, NULL));
          gw_world_free_save (saved);
          g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (why->world));
          gw_world_tick (other);
          gw_why_tick (why, 1);
          g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (why->world));
        }
    }
}

static void
test_editing (void)
{
  GwWhy *why = play (CHOOSER);
  GwNode *layer = gw_why_find (why, FILE_NAME, "linear");
  GwNode *root = gw_node_get_parent (layer);
  GwNode *health = gw_node_get_child (gw_node_get_child (root, "variables"), NULL);
  g_autoptr (GwRenaming) first = gw_renaming_new ();
  g_autoptr (GwRenaming) second = gw_renaming_new ();

  gw_why_tick (why, 1);
  gw_why_edit (why, layer, NULL, "2 1  0 0  0 1  0 0  0 1");
  run_for (why, 1);
  assert_mood (why, 41, "axe");
  assert_moved (why, 2, 0, 1e-9);
  gw_assert_contains (gw_why_log (why, AGENT, G_MAXUINT, "March"), "Enters March");

  gw_history_begin (gw_context_get_history (why->context), "Rename");
  g_assert_true (gw_rename_variable (first, gw_node_get_next (health, NULL), "rage", NULL));
  g_assert_true (gw_rename_variable (second, health, "life", NULL));
  gw_history_commit (gw_context_get_history (why->context));
  g_assert_cmpstr (gw_node_get (gw_node_get_child (root, "input"), "from"), ==, "life");
  g_assert_cmpstr (gw_node_get (gw_node_get_child (root, "output"), "to"), ==, "rage");
}

/* The action runs a chart that counts its starts and the events that reach it. */
static void
test_reshaping (void)
{
  gw_test_write ("count.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0'><datamodel>"
                 "<data id='anger' expr='-1'/></datamodel><state id='Counting'>"
                 "<onentry><assign location='anger' expr='anger + 1'/></onentry>"
                 "<transition event='poke'><assign location='anger' expr='anger + 10'/>"
                 "</transition></state></scxml>");

  GwWhy *why = play (NET ("<layer activation='linear'>1 0</layer>"
                          "<action name='Count' do=\"run('count.scxml')\"/>"));
  GwNode *layer = gw_why_find (why, FILE_NAME, "linear");
  GwNode *root = gw_node_get_parent (layer);

  gw_why_post (why, "poke");
  gw_why_tick (why, 2);
  assert_mood (why, 10, "");

  gw_history_begin (gw_context_get_history (why->context), "Reshape");
  gw_node_set (gw_node_add (root, "input", layer), "from", "anger");
  gw_node_set (gw_node_add (root, "action", gw_node_get_child (root, "action")), "name", "Idle");
  gw_history_commit (gw_context_get_history (why->context));
  gw_why_edit (why, layer, NULL, "0 1 0  1 0 -5");
  gw_why_tick (why, 2);
  assert_mood (why, 10, "");

  for (guint i = 0; i < 2; i++)
    {
      gw_why_post (why, "poke");
      gw_why_tick (why, 2);
      assert_mood (why, 20, "");
    }
  gw_assert_contains (gw_why_log (why, AGENT, G_MAXUINT, "Idle"), "Enters Idle");
}

static void
test_own_weights (void)
{
  static const double weights[] = { 3, 2 };
  static const GwTrait trait = { "weights", -4, 4, G_N_ELEMENTS (weights), weights };
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = gw_program_load (
      context,
      gw_test_write (FILE_NAME,
                     NET ("<layer activation='linear'>1 0.5</layer><output to='anger'/>")),
      NULL);
  g_autoptr (GwAgent) mutant = gw_agent_new (program);
  g_autoptr (GwAgent) sibling = gw_agent_new (program);
  g_autoptr (GArray) born = gw_agent_read_numbers (mutant, "weights", NULL);
  GwValue answer;

  g_assert_cmpmem (born->data, born->len * sizeof (double), ((double[]){ 1, 0.5 }), sizeof weights);
  gw_agent_tick (mutant, 0.1);

  g_autoptr (GVariant) before = g_variant_ref_sink (gw_agent_save_state (mutant));

  g_assert_true (gw_agent_set_trait (mutant, &trait, NULL));
  gw_agent_tick (mutant, 0.1);
  gw_agent_tick (sibling, 0.1);
  g_assert_cmpfloat (gw_agent_get_variable (mutant, "anger")->as.number, ==, 62);
  g_assert_cmpfloat (gw_agent_get_variable (sibling, "anger")->as.number, ==, 20.5);

  g_autoptr (GVariant) after = g_variant_ref_sink (gw_agent_save_state (mutant));

  g_assert_true (gw_agent_restore_state (sibling, after, NULL));
  gw_agent_evaluate (sibling, &answer);
  g_assert_cmpfloat (answer.as.number, ==, 62);
  g_assert_true (gw_agent_restore_state (mutant, before, NULL));
  gw_agent_evaluate (mutant, &answer);
  g_assert_cmpfloat (answer.as.number, ==, 20.5);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/why/network/acting", test_acting);
  g_test_add_func ("/why/network/steering-by-direction", test_steering_by_direction);
  g_test_add_func ("/why/network/steering-by-turning", test_steering_by_turning);
  g_test_add_func ("/why/network/turning-on-the-spot", test_turning_on_the_spot);
  g_test_add_func ("/why/network/turning-by-cells", test_turning_by_cells);
  g_test_add_func ("/why/network/why", test_why);
  g_test_add_func ("/why/network/scenario", test_scenario);
  g_test_add_func ("/why/network/saving", test_saving);
  g_test_add_func ("/why/network/editing", test_editing);
  g_test_add_func ("/why/network/reshaping", test_reshaping);
  g_test_add_func ("/why/network/own-weights", test_own_weights);
  return g_test_run ();
}
