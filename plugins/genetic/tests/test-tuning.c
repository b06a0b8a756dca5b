/* Tunes and measures: what they refuse, what they count, and the guard example's evolution. */

#include <math.h>
#include <string.h>

#include "gw-test.h"
#include "gw-tuning.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

#define GAIN "<tune name='gain' file='counter.scxml' address='data[gain]/@expr' min='-9' max='9'/>"
#define TOTAL "<measure name='total' scenario='count.scenario.xml' value='total' of='counter'/>"

/* At the start each counter sets total = 2 × gain + bonus, and rolls a die. The second has a bonus
 * of its own. */
static GwContext *
make_project (void)
{
  GwContext *context = gw_test_context_new ();

  gw_test_write (
      "counter.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
      "<datamodel><data id='gain' expr='1'/><data id='bonus' expr='0'/><data id='total' expr='0'/>"
      "<data id='roll' expr='0'/></datamodel><state id='Count'><onentry>"
      "<script>total = 2 * gain + bonus; roll = random(0, 1)</script></onentry>"
      "<transition cond='gain &lt; -8' target='Count'/></state></scxml>");
  gw_test_write ("counter.tx",
                 "<template><object type='counter'><properties>"
                 "<property name='behaviour' type='file' value='counter.scxml'/>"
                 "<property name='lives' type='int' value='3'/></properties></object></template>");
  gw_test_write (
      "room.tmx",
      "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
      "<objectgroup id='1'><object id='1' name='one' template='counter.tx' x='8' y='8'/>"
      "<object id='2' name='two' template='counter.tx' x='40' y='8'><properties>"
      "<property name='bonus' type='float' value='10'/></properties></object></objectgroup></map>");
  gw_test_write ("count.scenario.xml",
                 "<scenario version='1' level='room.tmx' seconds='0.1' seeds='2'>"
                 "<at-end object='one' condition='total &gt; 5'/>"
                 "<at-end object='one' condition='roll &lt; 0.25'/></scenario>");
  g_assert_true (gw_context_open_project (context, gw_test_path ("room.tmx"), NULL));
  return context;
}

static GwDocument *
write_evolution (GwContext *context, const char *children)
{
  g_autofree char *text = g_strdup_printf ("<evolution version='1'>%s</evolution>", children);

  return gw_test_open (context, "a.evolve.xml", text);
}

static GwTuning *
read_tuning (GwDocument *evolution)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwTuning *tuning = gw_tuning_read (gw_document_get_root (evolution), problems);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  gw_tuning_freeze (tuning, gw_document_get_context (evolution));
  return tuning;
}

static void
measure (GwTuner *tuner, const double *values, double *results)
{
  g_autoptr (GError) error = NULL;

  gw_tuner_measure (tuner, values, results, NULL, &error);
  g_assert_no_error (error);
}

static void
test_values (void)
{
  g_autoptr (GwContext) context = make_project ();
  g_autoptr (GwTuning) tuning = read_tuning (write_evolution (
      context, GAIN
      "<tune name='x' file='room.tmx' address='object[2]/@x' min='0' max='64'/>" TOTAL
      "<measure name='rich' scenario='count.scenario.xml' value='total &gt; 9' of='counter'/>"
      "<measure name='gap' scenario='count.scenario.xml' seeds='1' value='distance(one, two)'/>"
      "<measure name='first' scenario='count.scenario.xml' expectation='1'/>"));
  g_autoptr (GwTuner) tuner = gw_tuner_new (tuning);
  double results[4];

  g_assert_cmpmem (tuning->written->data, 2 * sizeof (double), ((double[]){ 1, 40 }),
                   2 * sizeof (double));
  measure (tuner, (double[]){ 3, 56 }, results);
  g_assert_cmpmem (results, sizeof results, ((double[]){ 11, 0.5, 3, 1 }), sizeof results);
  measure (tuner, (double[]){ -2.5, 40 }, results);
  g_assert_cmpmem (results, sizeof results, ((double[]){ 0, 0, 2, 0 }), sizeof results);
  g_assert_false (
      gw_document_is_modified (gw_context_open (context, gw_test_path ("room.tmx"), NULL)));
}

/* The share is that of plain worlds with the same seeds. */
static void
test_shares (void)
{
  g_autoptr (GwContext) context = make_project ();
  g_autoptr (GwTuning) tuning = read_tuning (write_evolution (
      context, GAIN
      "<measure name='lucky' scenario='count.scenario.xml' seed='7' seeds='40' expectation='2'/>"
      "<measure name='both' scenario='count.scenario.xml' seed='7' seeds='40'/>"));
  g_autoptr (GwTuner) tuner = gw_tuner_new (tuning);
  double results[2];
  guint n_lucky = 0;

  for (guint seed = 7; seed < 47; seed++)
    {
      g_autoptr (GwWorld) world = gw_world_load (context, gw_test_path ("room.tmx"), seed, NULL);
      GwAgent *one = gw_world_get_agent (world, gw_world_find_object (world, "one"));

      n_lucky += gw_agent_get_variable (one, "roll")->as.number < 0.25;
    }
  g_assert_true (n_lucky > 0 && n_lucky < 40);

  measure (tuner, (double[]){ 4 }, results);
  g_assert_true (results[0] == n_lucky / 40.0 && results[1] == results[0]);
  measure (tuner, (double[]){ 1 }, results);
  g_assert_true (results[0] == n_lucky / 40.0 && results[1] == 0);
}

static void
test_unfit (void)
{
  g_autoptr (GwContext) context = make_project ();
  g_autoptr (GwTuning) tuning = read_tuning (write_evolution (context, GAIN TOTAL));
  g_autoptr (GwTuner) tuner = gw_tuner_new (tuning);
  g_autoptr (GError) error = NULL;
  double result;

  g_assert_false (gw_tuner_measure (tuner, (double[]){ -9 }, &result, NULL, &error));
  gw_assert_contains (error->message, "count.scenario.xml: seed 0: one has stopped");
  g_assert_false (gw_tuner_measure (tuner, (double[]){ 1 }, &result, &(int){ 1 }, NULL));
  measure (tuner, (double[]){ 1 }, &result);
  g_assert_cmpfloat (result, ==, 7);
}

static void
test_disorder (void)
{
  g_autoptr (GwContext) context = make_project ();
  g_autoptr (GwTuning) tuning = NULL;
  g_autoptr (GwTuner) tuner = NULL;
  g_autoptr (GError) error = NULL;
  double result;

  gw_test_copy (gw_test_source ("data/examples/tactician/tactics.fuzzy.xml"), "a.fuzzy.xml");
  tuning = read_tuning (write_evolution (context,
                                         "<tune name='peak' file='a.fuzzy.xml' min='0' max='99' "
                                         "address='input[health]/triangle[fair]/@peak'/>" TOTAL));
  tuner = gw_tuner_new (tuning);
  g_assert_false (gw_tuner_measure (tuner, (double[]){ 90 }, &result, NULL, &error));
  gw_assert_contains (error->message, "must go from left to right");
  measure (tuner, (double[]){ 70 }, &result);
}

/* Unsaved edits count, and what is saved or edited later does not. */
static void
test_frozen (void)
{
  g_autoptr (GwContext) context = make_project ();
  GwDocument *level = gw_context_open (context, gw_test_path ("room.tmx"), NULL);
  g_autoptr (GwNumber) bonus = gw_document_find_number (level, "object[2]/@bonus", NULL);
  g_autoptr (GwTuning) tuning = NULL;
  g_autoptr (GwTuner) tuner = NULL;
  double result;

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_number_write (bonus, (double[]){ 100 });
  tuning = read_tuning (write_evolution (context, GAIN TOTAL));
  gw_history_cancel (gw_context_get_history (context));
  gw_test_write ("counter.scxml", "broken");

  tuner = gw_tuner_new (tuning);
  measure (tuner, (double[]){ 1 }, &result);
  g_assert_cmpfloat (result, ==, 52);
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "<tune file='gone.tx' address='a' min='0' max='1'/>",
      "cannot read “gone.tx”: there is no such file" },
    { "<tune file='counter.scxml' address='data[gian]/@expr' min='0' max='1'/>",
      "did you mean “data[gain]/@expr”" },
    { "<tune file='a.evolve.xml' address='@seed' min='0' max='1'/>",
      "own numbers cannot be tuned" },
    { "<tune file='counter.tx' address='object/@cone' min='0' max='400'/>",
      "“Cone of counter.tx” can only be from 0 to 360" },
    { "<tune file='counter.tx' address='object/@cone' min='9' max='4'/>", "below the lowest" },
    { "<tune file='counter.tx' address='object/@lives' min='1.2' max='1.8'/>", "no whole number" },
    { GAIN GAIN, "“gain” already tunes this number" },
    { "<measure scenario='gone.scenario.xml'/>", "there is no such file" },
    { "<measure scenario='room.tmx'/>", "cannot play “room.tmx”" },
    { "<measure scenario='count.scenario.xml' expectation='3'/>", "last expectation is number 2" },
    { "<measure scenario='count.scenario.xml' seeds='2.5'/>", "“2.5” is not a whole number" },
    { "<measure scenario='count.scenario.xml' value='totl' of='counter'/>",
      "did you mean “total”" },
    { "<measure scenario='count.scenario.xml' value='total' of='countr'/>",
      "did you mean “counter”" },
    { "<measure scenario='count.scenario.xml' value='total'/>", "say whom it is about" },
    { "<measure scenario='count.scenario.xml' value='1' expectation='1'/>", "not both" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = make_project ();
      g_autoptr (GwProblems) problems = gw_problems_new ();

      gw_tuning_free (
          gw_tuning_read (gw_document_get_root (write_evolution (context, cases[i][0])), problems));
      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
    }
}

static void
test_settle (void)
{
  GwTune tenths = { .minimum = -0.3, .maximum = 2.35, .step = 0.1 };
  GwTune any = { .minimum = -1, .maximum = 1 };

  for (int i = -3; i <= 23; i++)
    {
      g_assert_cmpfloat (gw_tune_settle (&tenths, i / 10.0 + 0.04), ==, i / 10.0);
      g_assert_cmpfloat (gw_tune_settle (&tenths, i / 10.0), ==, i / 10.0);
    }
  g_assert_cmpfloat (gw_tune_settle (&tenths, INFINITY), ==, 2.3);
  g_assert_cmpfloat (gw_tune_settle (&tenths, NAN), ==, -0.3);
  g_assert_cmpfloat (gw_tune_settle (&any, 0.123456789), ==, 0.123456789);
}

static void
test_marking (void)
{
  static const char *const marked[][2] = {
    { "counter.tx", "object/@cone" },
    { "room.tmx", "object[1]/@cone" },
    { "counter.tx", "object/@lives" },
    { "counter.scxml", "data[bonus]/@expr" },
    { "counter.scxml", "state[Count]/transition[Count]/@cond" },
  };
  g_autoptr (GwContext) context = make_project ();
  GwDocument *evolution = write_evolution (context, TOTAL);
  GwNode *root = gw_document_get_root (evolution);

  gw_history_begin (gw_context_get_history (context), "Mark");
  for (guint i = 0; i < G_N_ELEMENTS (marked); i++)
    {
      GwDocument *document = gw_context_open (context, gw_test_path (marked[i][0]), NULL);
      g_autoptr (GwNumber) number = gw_document_find_number (document, marked[i][1], NULL);
      const GwNode *tune;

      g_assert_null (gw_tune_find (root, number));
      tune = gw_tune_add (root, number);
      g_assert_true (gw_tune_find (root, number) == tune);
    }
  gw_history_commit (gw_context_get_history (context));

  gw_tuning_free (read_tuning (evolution));
  gw_assert_contains (gw_test_text (evolution), "name=\"cone2\" file=\"room.tmx\"");
  gw_assert_contains (gw_test_text (evolution), "@lives\" min=\"2\" max=\"6\" step=\"1\"");
  gw_assert_contains (gw_test_text (evolution), "@cond\" min=\"-16\" max=\"-4\" step=\"0.1\"");
}

static void
test_renaming (void)
{
  g_autoptr (GwContext) context = make_project ();
  GwDocument *chart = gw_context_open (context, gw_test_path ("counter.scxml"), NULL);
  const char *path = gw_test_write (
      "a.evolve.xml", "<evolution version='1'>" GAIN
                      "<tune name='a' file='room.tmx' address='object[2]/@bonus' min='0' max='1'/>"
                      "<tune name='b' file='counter.scxml' "
                      "address='state[Count]/transition[Count]/@cond' min='0' max='1'/>"
                      "</evolution>");
  g_autoptr (GwRenaming) first = gw_renaming_new ();
  g_autoptr (GwRenaming) second = gw_renaming_new ();
  GwDocument *evolution;

  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_true (
      gw_rename_variable (first, gw_document_find_address (chart, "gain"), "yield", NULL));
  g_assert_true (
      gw_rename_variable (second, gw_document_find_address (chart, "bonus"), "extra", NULL));
  g_assert_true (gw_rename_node (NULL, gw_document_get_description (chart),
                                 gw_document_find_address (chart, "Count"), "Sum", NULL));
  gw_history_commit (gw_context_get_history (context));

  evolution = gw_context_open (context, path, NULL);
  gw_tuning_free (read_tuning (evolution));
  gw_assert_contains (gw_test_text (evolution), "data[yield]/@expr");
  gw_assert_contains (gw_test_text (evolution), "object[2]/@extra");
  gw_assert_contains (gw_test_text (evolution), "state[Sum]/transition[Sum]/@cond");
}

/* By the scenario runner, which knows nothing of tuning. */
static gboolean
escapes_at_least (const char *share, const char *seed)
{
  const char *scenario = gw_test_read (gw_test_source ("data/examples/guard/escape.scenario.xml"));
  g_autoptr (GRegex) regex = g_regex_new ("(?<=share=\")[^\"]*", 0, 0, NULL);
  g_autofree char *text = g_regex_replace_literal (regex, scenario, -1, 0, share, 0, NULL);

  return gw_test_run ("gridwit", "test", gw_test_write ("guard/share.scenario.xml", text), "--seed",
                      seed, "--seeds", "40", NULL)
             .status == 0;
}

static void
test_guard (void)
{
  GwTestRun run;

  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  g_assert_false (escapes_at_least ("50%", "0"));

  run = gw_test_run ("gridwit", "evolve", gw_test_path ("guard/difficulty.evolve.xml"), "--apply",
                     NULL);
  g_assert_cmpint (run.status, ==, 0);
  g_assert_true (escapes_at_least ("60%", "0"));
  g_assert_false (escapes_at_least ("62.5%", "0"));
  g_assert_true (escapes_at_least ("45%", "1000"));
  g_assert_false (escapes_at_least ("75%", "1000"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tuning/values", test_values);
  g_test_add_func ("/tuning/shares", test_shares);
  g_test_add_func ("/tuning/unfit", test_unfit);
  g_test_add_func ("/tuning/disorder", test_disorder);
  g_test_add_func ("/tuning/frozen", test_frozen);
  g_test_add_func ("/tuning/problems", test_problems);
  g_test_add_func ("/tuning/settle", test_settle);
  g_test_add_func ("/tuning/marking", test_marking);
  g_test_add_func ("/tuning/renaming", test_renaming);
  g_test_add_func ("/tuning/guard", test_guard);
  return g_test_run ();
}
