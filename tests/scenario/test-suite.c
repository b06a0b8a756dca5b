/* Many seeds on many threads, coverage, heat, and the examples' scenarios. */

#include <string.h>

#include "base/gw-files.h"
#include "gw-scenario-test.h"
#include "project/gw-project.h"

#define PATHS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const GwScenarioResult *
get_result (const GwSuite *suite, guint index)
{
  return gw_suite_get_results (suite)->pdata[index];
}

static const char *
write_wanderer (void)
{
  return gw_scene_write (&(GwScene){
      .rows = ".....\n..A..\n....T",
      .chart = "<datamodel><data id='luck' expr='0'/></datamodel><script>luck = random(0, 1)"
               "</script><state id='Roam'><invoke gw:action='wander(3)'/></state>",
      .settings = "tick-rate='10'" });
}

static void
test_seeds (void)
{
  enum
  {
    N_SEEDS = 250
  };
  const char *level = write_wanderer ();
  GwContext *context = gw_scene_open_project (level);
  const char *path = gw_story_write ("t", "seconds='2' seed='1000' seeds='250'",
                                     "<at-end object='agent' condition='luck > 0.5'/>"
                                     "<at-end object='agent' condition='luck > 0.5' share='30%'/>"
                                     "<at-end object='agent' condition='luck > 0.5' share='70%'/>");
  guint64 unlucky[N_SEEDS];
  guint n_unlucky = 0;
  guint64 visits[3][5] = { { 0 } };

  for (guint64 seed = 1000; seed < 1000 + N_SEEDS; seed++)
    {
      g_autoptr (GwWorld) world = gw_world_load (context, level, seed, NULL);

      if (gw_agent_get_variable (gw_world_get_agent (world, AGENT), "luck")->as.number <= 0.5)
        unlucky[n_unlucky++] = seed;
      for (int tick = 0; tick <= 20; tick++, gw_world_tick (world))
        visits[(int) gw_scene_where (world, AGENT).y][(int) gw_scene_where (world, AGENT).x]++;
    }
  g_assert_cmpuint (n_unlucky, >, GW_SUITE_MAX_FAILURES);

  for (guint n_jobs = 1; n_jobs <= 7; n_jobs += 3)
    {
      GwSuite *suite = gw_story_run (context, PATHS (path),
                                     (GwSuiteOptions){ .n_jobs = n_jobs, .wants_heat = TRUE });
      const GwScenarioResult *result = get_result (suite, 0);

      g_assert_cmpfloat (gw_suite_get_progress (suite), ==, 1);
      g_assert_false (result->passed);
      for (guint i = 0; i < 3; i++)
        {
          const GwJudgement *judgement = result->judgements->pdata[i];

          g_assert_cmpint (judgement->passed, ==, i == 1);
          g_assert_cmpuint (judgement->n_failed, ==, n_unlucky);
          g_assert_cmpuint (judgement->failures->len, ==, GW_SUITE_MAX_FAILURES);
          for (guint j = 0; j < GW_SUITE_MAX_FAILURES; j++)
            g_assert_cmpuint (((const GwFailure *) judgement->failures->pdata[j])->seed, ==,
                              unlucky[j]);
        }
      g_assert_cmpuint (((const GwJudgement *) result->judgements->pdata[2])->n_tolerated, ==, 75);
      for (int y = 0; y < 3; y++)
        for (int x = 0; x < 5; x++)
          g_assert_cmpuint (gw_heat_get (result->heat, (GwCell){ x, y }), ==, visits[y][x]);
    }
}

static void
test_heat_of_event (void)
{
  GwContext *context = gw_story_open ();
  const char *path = gw_story_write ("t", "seconds='3' seeds='4'", "");
  GwSuiteOptions options = { .wants_heat = TRUE, .heat_event = "ouch" };
  const GwHeat *heat = get_result (gw_story_run (context, PATHS (path), options), 0)->heat;
  g_autoptr (GArray) cells = gw_heat_list (heat);

  g_assert_cmpuint (cells->len, ==, 2);
  g_assert_cmpuint (gw_heat_get (heat, (GwCell){ 0, 1 }), ==, 4);
  g_assert_cmpuint (gw_heat_get (heat, (GwCell){ 0, 2 }), ==, 4);

  options = (GwSuiteOptions){ .wants_heat = TRUE, .heat_who = "bat #22" };
  heat = get_result (gw_story_run (context, PATHS (path), options), 0)->heat;
  g_assert_cmpuint (gw_heat_get (heat, (GwCell){ 0, 1 }), ==, 0);
  g_assert_cmpuint (gw_heat_get (heat, (GwCell){ 0, 2 }), ==, 124);
}

static const char *
list_unreached (const GwSuite *suite)
{
  const GPtrArray *files = gw_coverage_get_files (gw_suite_get_coverage (suite));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < files->len; i++)
    {
      const GwCoveredFile *file = files->pdata[i];

      for (guint j = 0; j < file->parts->len; j++)
        {
          const GwCoveredPart *part = file->parts->pdata[j];

          if (!part->reached)
            g_string_append_printf (text, "%s:%u %s\n", strrchr (file->path, '/') + 1, part->line,
                                    part->label);
        }
    }
  return gw_story_keep (g_string_free (text, FALSE));
}

static void
test_coverage (void)
{
  GwContext *context = gw_story_open ();
  const char *plain = gw_story_write ("plain", "seconds='5'", "");
  const char *woken = gw_story_write ("woken", "seconds='5'",
                                      "<input><send at='4' event='wake' value='moth.tx'/></input>");

  gw_test_write ("spare.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml'>"
                                "<state id='Unused'/></scxml>");
  g_assert_cmpstr (list_unreached (gw_story_run (context, PATHS (plain), (GwSuiteOptions){ 0 })),
                   ==,
                   "a.scxml:9 Rest → Awake: wake\n"
                   "a.scxml:10 Awake\n"
                   "fight.tree.xml:3 no → Cower\n"
                   "spare.scxml:1 Unused\n");
  g_assert_cmpstr (list_unreached (gw_story_run (context, PATHS (plain, woken),
                                                 (GwSuiteOptions){ .n_jobs = 2 })),
                   ==, "fight.tree.xml:3 no → Cower\nspare.scxml:1 Unused\n");
}

/* A machine whose every part can be reached counts as wholly reached. */
static void
test_coverage_of_pseudo_states (void)
{
  GwContext *context = gw_scene_open_project (gw_scene_write (&(GwScene){
      .rows = "AT",
      .chart = "<state id='Outer'><initial><transition target='Past'/></initial>"
               "<history id='Past'><transition target='Both'/></history>"
               "<parallel id='Both'><state id='Left'/><state id='Right'/></parallel>"
               "<transition cond='time() > 0.5' target='End'/></state><final id='End'/>" }));
  const char *path = gw_story_write ("t", "seconds='1'", "<at-end object='agent' state='End'/>");
  GwSuite *suite = gw_story_run (context, PATHS (path), (GwSuiteOptions){ 0 });

  g_assert_true (get_result (suite, 0)->passed);
  g_assert_cmpstr (list_unreached (suite), ==, "");
}

static void
test_unsaved_and_broken (void)
{
  GwContext *context = gw_story_open ();
  const char *good =
      gw_story_write ("good", "seconds='1'", "<at-end object='agent' state='Idle'/>");
  const char *broken = gw_test_write ("broken.scenario.xml", "<scenario");
  GwDocument *chart = gw_context_open (context, gw_test_path ("a.scxml"), NULL);
  GwSuite *suite = gw_story_run (context, PATHS (good), (GwSuiteOptions){ 0 });

  g_assert_false (get_result (suite, 0)->passed);
  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (gw_document_find_address (chart, "Idle/0"), "cond", "time() > 1");
  gw_history_commit (gw_context_get_history (context));

  suite = gw_story_run (context, PATHS (broken, good), (GwSuiteOptions){ 0 });
  g_assert_false (get_result (suite, 0)->passed);
  gw_assert_contains (gw_test_problems (get_result (suite, 0)->errors), "broken.scenario.xml:1: ");
  g_assert_true (get_result (suite, 1)->passed);
}

typedef struct
{
  GwSuite *suite;
  GCancellable *cancellable;
} Job;

static gpointer
cancel_once_begun (gpointer data)
{
  const Job *job = data;

  while (gw_suite_get_progress (job->suite) == 0)
    g_usleep (1000);
  g_cancellable_cancel (job->cancellable);
  return NULL;
}

static void
test_cancelling (void)
{
  GwContext *context = gw_scene_open_project (write_wanderer ());
  const char *path = gw_story_write ("t", "seconds='86400' seeds='100000'", "");
  g_autoptr (GwSuite) suite =
      gw_suite_new (context, PATHS (path), &(GwSuiteOptions){ .n_jobs = 3 });
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job job = { suite, cancellable };
  GThread *thread = g_thread_new ("cancel", cancel_once_begun, &job);

  g_assert_false (gw_suite_run (suite, cancellable));
  g_thread_join (thread);
  g_assert_cmpfloat (gw_suite_get_progress (suite), <, 0.01);
}

static GwSuite *
run_example (const char *folder)
{
  GwContext *context = gw_scene_open_project (folder);
  g_autoptr (GPtrArray) files = gw_context_list_files (context, folder, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < files->len; i++)
    if (((const GwProjectFile *) files->pdata[i])->kind == GW_FILE_SCENARIO)
      g_ptr_array_add (paths, ((const GwProjectFile *) files->pdata[i])->path);
  g_assert_cmpuint (paths->len, >, 0);
  return gw_story_run (context, (const char *const *) paths->pdata, (GwSuiteOptions){ 0 });
}

static void
test_examples (void)
{
  const char *examples = gw_test_source ("data/examples");
  g_auto (GStrv) names = gw_file_list_folder (examples, NULL);

  g_assert_cmpuint (g_strv_length (names), >=, 4);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *folder = g_build_filename (examples, names[i], NULL);
      GwSuite *suite = run_example (folder);

      for (guint j = 0; j < gw_suite_get_results (suite)->len; j++)
        {
          g_test_message ("%s", get_result (suite, j)->path);
          g_assert_cmpuint (get_result (suite, j)->judgements->len, >, 0);
          g_assert_true (get_result (suite, j)->passed);
        }
      g_assert_cmpstr (list_unreached (suite), ==, "");
    }
}

/* The transitions are counted in the files' text. */
static void
test_maze_chase (void)
{
  GwSuite *suite = run_example (gw_test_source ("data/examples/maze-chase"));
  const GPtrArray *files = gw_coverage_get_files (gw_suite_get_coverage (suite));

  g_assert_cmpuint (files->len, ==, 2);
  for (guint i = 0; i < files->len; i++)
    {
      const GwCoveredFile *file = files->pdata[i];
      g_auto (GStrv) pieces = g_strsplit (gw_test_read (file->path), "<transition", -1);
      guint n_taken = 0;

      for (guint j = 0; j < file->parts->len; j++)
        {
          const GwCoveredPart *part = file->parts->pdata[j];

          n_taken += part->is_edge && part->reached;
        }
      g_assert_cmpuint (n_taken, ==, g_strv_length (pieces) - 1);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/suite/seeds", test_seeds);
  g_test_add_func ("/suite/heat-of-event", test_heat_of_event);
  g_test_add_func ("/suite/coverage", test_coverage);
  g_test_add_func ("/suite/coverage-of-pseudo-states", test_coverage_of_pseudo_states);
  g_test_add_func ("/suite/unsaved-and-broken", test_unsaved_and_broken);
  g_test_add_func ("/suite/cancelling", test_cancelling);
  g_test_add_func ("/suite/examples", test_examples);
  g_test_add_func ("/suite/maze-chase", test_maze_chase);
  return g_test_run ();
}
