/* Energy, eating, traits and breeding. */

#include <gridwit/traits.h>

#include "export/gw-export.h"
#include "gw-asking.h"
#include "play/gw-recording.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

#define ROWS "A........\n........T"
#define DATA                                                                                       \
  "<datamodel><data id='energy' expr='10'/><data id='a' expr='1'/><data id='b' expr='1'/>"         \
  "<data id='word' expr='\"x\"'/></datamodel>"
#define HEREDITY "<script>inherit('a', 0, 10); inherit('b', 0, 10); inherit('speed', 1, 9)</script>"
#define MATE 3
#define FIRST_CHILD 4
#define N_CHILDREN 400
/* It gives twice its input. */
#define NET                                                                                        \
  "<network version='1'><variables><variable name='a' value='1'/><variable name='b' value='1'/>"   \
  "</variables><input name='x' from='a'/><layer activation='linear'>2 0</layer>"                   \
  "<output name='y' to='b'/></network>"

static const char *
write_with (const char *chart, const char *behaviour)
{
  g_autofree char *type = g_strdup_printf (
      "<template><object type='kid'><properties><property name='behaviour' type='file' value='%s'/>"
      "</properties><point/></object></template>",
      behaviour);

  gw_test_write ("kid.tx", type);
  return gw_scene_write (&(GwScene){
      ROWS, .chart = chart,
      .objects = OTHER ("name='mate'", 4, 1, "a.scxml", PROPERTY ("a", "9") PROPERTY ("b", "9")),
      .project = "<variables><variable name='score' value='0' shared='true'/></variables>" });
}

static GwWorld *
stage (const char *chart)
{
  return gw_scene_load (write_with (chart, "a.scxml"), 0);
}

static double
number_of (const GwWorld *world, GwObjectId object, const char *text)
{
  return ask_of (world, object, text).as.number;
}

static void
test_spend (void)
{
  GwWorld *world =
      stage (DATA "<state id='Live'><invoke gw:action='spend(1, 0.5)'/>"
                  "<invoke gw:action='steer(point(1, 0))'/>"
                  "<transition event='done' target='Dead'/></state><state id='Dead'/>");

  /* Six cells in two seconds; the last step is paid for in the next tick. */
  run_for (world, 2);
  g_assert_cmpfloat_with_epsilon (number_of (world, AGENT, "energy"), 10 - 2 - 0.5 * 5.9, 1e-6);
  run_for (world, 3);
  g_assert_true (gw_scene_is_in (world, "Live"));
  run_for (world, 1.5);
  g_assert_true (gw_scene_is_in (world, "Dead"));
  assert_holds (world, "energy == 0");
}

static void
test_eat (void)
{
  GwWorld *world = stage (DATA IDLE);

  act (world, "eat(self(), 5); eat(nobody, 5)");
  assert_holds (world, "energy == 10");
  act (world, "eat(target, 3); eat(target, 3)");
  assert_holds (world, "energy == 13");
  act (world, "eat(mate)");
  assert_holds (world, "energy == 23");
  g_assert_false (gw_world_has_object (world, TARGET) || gw_world_has_object (world, MATE));
}

static void
test_clone (void)
{
  GwWorld *world = stage (DATA HEREDITY IDLE);

  /* What it has come by in life is not passed on. */
  act (world, "a = 7; set_speed(8); breed('kid.tx', nobody, 0, 0.25)");
  run_for (world, 0.1);
  assert_holds (world, "energy == 7.5 and a == 7 and generation() == 0");
  assert_true_of (world, FIRST_CHILD,
                  "energy == 2.5 and a == 1 and number_of(self(), 'speed') == 3 and "
                  "generation() == 1");
  act (world, "breed('kid.tx', nearest('kid'))");
  assert_true_of (world, FIRST_CHILD + 1, "energy == 3.75 and generation() == 2");
}

static void
test_crossover (void)
{
  GwWorld *world = stage (DATA HEREDITY IDLE);
  int kinds[4] = { 0 };

  for (GwObjectId child = FIRST_CHILD; child < FIRST_CHILD + N_CHILDREN; child++)
    {
      act (world, "breed('kid.tx', mate, 0)");
      assert_true_of (world, child, "(a == 1 or a == 9) and (b == 1 or b == 9)");
      kinds[(int) number_of (world, child, "(a > 5 ? 1 : 0) + (b > 5 ? 2 : 0)")]++;
    }
  /* Four standard deviations of a binomial. */
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    g_assert_cmpfloat_with_epsilon (kinds[i], N_CHILDREN / 4.0, 35);
}

static void
test_mutation (void)
{
  GwWorld *world = stage (DATA HEREDITY IDLE);
  double sum = 0, squares = 0;

  for (GwObjectId child = FIRST_CHILD; child < FIRST_CHILD + N_CHILDREN; child++)
    {
      double step;

      act (world, "breed('kid.tx')");
      step = number_of (world, child, "number_of(self(), 'speed')") - 3;
      sum += step;
      squares += step * step;
    }
  g_assert_cmpfloat_with_epsilon (sum / N_CHILDREN, 0, 0.08);
  g_assert_cmpfloat_with_epsilon (sqrt (squares / N_CHILDREN), 0.05 * 8, 0.06);

  for (int i = 0; i < 50; i++)
    {
      act (world, "breed('kid.tx', nobody, 1)");
      assert_true_of (world, gw_world_get_n_objects (world), "a >= 0 and a <= 10");
    }
}

static void
test_founders (void)
{
  GwWorld *world =
      stage (DATA "<script>inherit('a', 2, 5); inherit('b', -99, 99, 0.1)</script>" IDLE);
  double first = number_of (world, AGENT, "b");

  assert_holds (world, "a == 2 and b != 1");
  assert_true_of (world, MATE, "a == 5 and b != 9");
  act (world, "b = 0; inherit('b', -99, 99, 0.1); breed('kid.tx', nobody, 0)");
  run_for (world, 0.1);
  g_assert_cmpfloat (number_of (world, AGENT, "b"), ==, first);
  g_assert_cmpfloat (number_of (world, FIRST_CHILD, "b"), ==, first);
}

static const char *
check (const char *chart)
{
  return gw_scene_check (write_with (chart, "a.scxml"));
}

static void
test_checking (void)
{
  const char *found = check (DATA "<script>inherit('enrgy', 0, 1)</script>" IDLE);

  gw_assert_contains (found, "no number “enrgy” of its own; did you mean “energy”?");
  /* Once, though two agents run it. */
  g_assert_true (strstr (found, "enrgy") == g_strrstr (found, "enrgy"));
  gw_assert_contains (check (DATA "<script>inherit('word', 0, 1)</script>" IDLE), "“word”");
  gw_assert_contains (check (DATA "<script>inherit('score', 0, 1)</script>" IDLE), "“score”");
  gw_assert_contains (check (DATA "<script>inherit('weights', 0, 1)</script>" IDLE), "“weights”");

  gw_test_write ("b.lua", "function start() inherit('sped', 1, 2) end\n");
  gw_assert_contains (check (DATA "<state id='Run'><invoke src='b.lua'/></state>"),
                      "no number “sped” of its own; did you mean “speed”?");

  g_assert_cmpstr (check (DATA HEREDITY IDLE), ==, "");
  gw_test_write ("brain.net.xml", NET);
  g_assert_cmpstr (check (DATA "<script>inherit('weights', 0, 1)</script><state id='Think'>"
                               "<invoke gw:action=\"run('brain.net.xml')\"/></state>"),
                   ==, "");
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "inherit('enrgy', 0, 1)", "no number “enrgy” of its own; did you mean “energy”?" },
    { "inherit('word', 0, 1)", "no number “word”" },
    { "inherit('score', 0, 1)", "no number “score”" },
    { "inherit('weights', 0, 1)", "no number “weights”" },
    { "inherit('a', 2, 1)", "the lower first" },
    { "inherit('a', 0, 1 / 0)", "two finite numbers" },
    { "inherit('speed', -1, 1)", "speed must be a number from 0" },
    { "breed('none.tx')", "breed(): cannot spawn “none.tx”" },
  };
  GwWorld *world;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      world = stage (DATA IDLE);
      act (world, cases[i][0]);
      gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)), cases[i][1]);
    }

  world = gw_scene_stage ((GwScene){ ROWS, "spend(1)" });
  run_for (world, 0.1);
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, AGENT)),
                      "spend(): the agent needs a number variable “energy”");
}

/* The traits show in the hash though the variables are alike, and come back from a save. */
static void
test_save (void)
{
  GwWorld *world = stage (DATA IDLE);
  GwWorld *other = stage (DATA IDLE);
  gsize size;
  g_autofree void *bare = gw_world_save (world, &size);
  gsize bare_size = size;
  g_autofree void *save = NULL;

  act (world, "a = 4; inherit('a', 0, 10); a = 1");
  g_assert_cmpuint (gw_world_hash (world), !=, gw_world_hash (other));
  save = gw_world_save (world, &size);
  g_assert_true (gw_world_restore (other, save, size, NULL));
  g_assert_cmpuint (gw_world_hash (world), ==, gw_world_hash (other));
  act (other, "breed('kid.tx', nobody, 0)");
  assert_true_of (other, FIRST_CHILD, "a == 4");

  g_assert_true (gw_world_restore (world, bare, bare_size, NULL));
  g_assert_cmpuint (gw_agent_get_n_traits (gw_world_get_agent (world, AGENT)), ==, 0);
}

/* Each one's output must be that of its own weight and bias. */
static void
check_brains (const GwWorld *world, GwObjectId first, GwObjectId last)
{
  for (GwObjectId id = first; id <= last; id++)
    {
      const GwTrait *trait = gw_agent_find_trait (gw_world_get_agent (world, id), "weights");

      g_assert_cmpuint (trait->count, ==, 2);
      g_assert_cmpfloat (trait->values[0], !=, 2);
      g_assert_cmpfloat_with_epsilon (
          number_of (world, id, "b"),
          trait->values[0] * number_of (world, id, "a") + trait->values[1], 1e-4);
    }
}

#define BRAINY                                                                                     \
  DATA "<script>inherit('weights', -4, 4); a = 3</script><state id='Think'>"                       \
       "<invoke src='brain.net.xml'/><transition event='go'><script>breed('kid.tx', mate, 0.1)"    \
       "</script></transition></state>"

static void
test_weights (void)
{
  GwWorld *world, *other;
  g_autofree void *save = NULL;
  gsize size;

  gw_test_write ("brain.net.xml", NET);
  world = stage (BRAINY);
  for (int i = 0; i < 5; i++)
    gw_world_post_event (world, AGENT, "go", NULL, NULL);
  run_for (world, 0.2);
  assert_holds (world, "b == 6");
  check_brains (world, FIRST_CHILD, FIRST_CHILD + 4);

  save = gw_world_save (world, &size);
  other = stage (BRAINY);
  g_assert_true (gw_world_restore (other, save, size, NULL));
  run_for (other, 0.2);
  check_brains (other, FIRST_CHILD, FIRST_CHILD + 4);
}

static void
edit (GwRecording *recording, GwNode *node, const char *attribute, const char *value)
{
  GwHistory *history =
      gw_context_get_history (gw_document_get_context (gw_node_get_document (node)));

  gw_history_begin (history, "Edit");
  gw_node_set (node, attribute, value);
  gw_history_commit (history);
  g_assert_true (gw_recording_take_edits (recording));
  gw_recording_tick (recording);
}

static void
test_edit_and_rewind (void)
{
  const char *net_path = gw_test_write ("brain.net.xml", NET);
  const char *path = write_with (BRAINY, "a.scxml");
  GwContext *context = gw_scene_open_project (path);
  g_autoptr (GwRecording) recording = gw_recording_new (context);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwDocument *level = gw_context_open (context, path, NULL);
  GwNode *net = gw_document_get_root (gw_context_open (context, net_path, NULL));
  GwWorld *world;
  guint64 hash;

  g_assert_true (gw_recording_start (recording, level, 0, NULL, NULL, problems));
  world = gw_recording_get_world (recording);
  gw_recording_apply (recording, &(GwInput){ GW_INPUT_EVENT, AGENT, "go" }, NULL);
  for (int i = 0; i < 5; i++)
    gw_recording_tick (recording);

  edit (recording, gw_node_get_child (net, "layer"), NULL, "1 1");
  check_brains (world, FIRST_CHILD, FIRST_CHILD);
  edit (recording, gw_document_get_root (gw_context_get_project (context)), "moves", "4");
  check_brains (world, FIRST_CHILD, FIRST_CHILD);

  hash = gw_world_hash (world);
  gw_recording_seek (recording, 4);
  check_brains (world, FIRST_CHILD, FIRST_CHILD);
  gw_recording_seek (recording, 7);
  g_assert_cmpuint (gw_world_hash (world), ==, hash);
}

static void
test_rename (void)
{
  GwContext *context = gw_scene_open_project (write_with (DATA HEREDITY IDLE, "a.scxml"));
  GwDocument *chart = gw_context_open (context, gw_test_path ("a.scxml"), NULL);
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  GwNode *data = gw_node_get_child (gw_node_get_child (gw_document_get_root (chart), NULL), NULL);

  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_true (gw_rename_variable (renaming, gw_node_get_next (data, NULL), "pluck", NULL));
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (gw_test_text (chart), "inherit('pluck', 0, 10); inherit('b'");
}

static void
test_own_eat (void)
{
  GwWorld *world =
      gw_scene_stage ((GwScene){ ROWS, "eat('pie')",
                                 .project = "<game><action name='eat' seconds='1'><parameter "
                                            "name='dish' type='text'/></action></game>" });

  run_for (world, 1.2);
  g_assert_true (gw_scene_is_in (world, "Done"));
}

/* A type whose name is worked out in play. */
static void
test_export (void)
{
  GwContext *context = gw_scene_open_project (write_with (
      DATA "<state id='A'><transition event='go'><script>breed(word)</script></transition></state>",
      "a.scxml"));
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_true (
      gw_context_export (context, gw_test_path ("out"), &(GwExportOptions){ 0 }, problems, NULL));
  gw_assert_contains (gw_test_read (gw_test_path ("out/kid.tx")), "kid");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/creatures/spend", test_spend);
  g_test_add_func ("/creatures/eat", test_eat);
  g_test_add_func ("/creatures/clone", test_clone);
  g_test_add_func ("/creatures/crossover", test_crossover);
  g_test_add_func ("/creatures/mutation", test_mutation);
  g_test_add_func ("/creatures/founders", test_founders);
  g_test_add_func ("/creatures/checking", test_checking);
  g_test_add_func ("/creatures/faults", test_faults);
  g_test_add_func ("/creatures/save", test_save);
  g_test_add_func ("/creatures/weights", test_weights);
  g_test_add_func ("/creatures/edit-and-rewind", test_edit_and_rewind);
  g_test_add_func ("/creatures/rename", test_rename);
  g_test_add_func ("/creatures/own-eat", test_own_eat);
  g_test_add_func ("/creatures/export", test_export);
  return g_test_run ();
}
