#include "gw-scenario-test.h"

#define CHART(inside)                                                                              \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>" inside "</scxml>"
#define BAT(id, y)                                                                                 \
  "<object id='" id "' type='bat' x='5' y='" y "'><properties>"                                    \
  "<property name='behaviour' value='bat.scxml'/></properties><point/></object>"

static const char chart[] =
    "<datamodel><data id='health' expr='100'/><data id='first' expr='0'/>"
    "<data id='mood' gw:choices='calm angry' expr=\"'calm'\"/>"
    "<data id='foe' gw:type='object' expr='nobody'/></datamodel>"
    "<script>first = health</script>\n"
    "<state id='Idle'><transition cond='time() >= 1' target='Chase'/></state>\n"
    "<state id='Chase'><invoke gw:action=\"run('fight.tree.xml')\"/>"
    "<transition cond='time() >= 2' target='Flinch'/></state>\n"
    "<state id='Flinch'><transition target='Hurt'/></state>\n"
    "<state id='Hurt'><onentry><script>health = 0; score = 5; send_all('bat', 'ouch.loud')</script>"
    "</onentry><transition cond='time() >= 3' target='Dig'/></state>\n"
    "<state id='Dig'><onentry><script>clear_tile(point(3.5, 0.5)); spawn('moth.tx')</script>"
    "</onentry><transition cond='time() >= 4' target='Rest'/></state>\n"
    "<state id='Rest'><onentry><script>remove(bat)</script></onentry>\n"
    "<transition event='wake' target='Awake'/></state>\n"
    "<state id='Awake'><onentry><script>spawn(event_text())</script></onentry></state>";

static const char objects[] = BAT ("21", "15") BAT ("22", "25") //
    "<object id='31' type='spawn' x='15' y='25'><point/></object>"
    "<object id='32' type='spawn' x='55' y='25'><point/></object>"
    "<object id='33' name='yard' x='20' y='10' width='30' height='10'/>";

GwContext *
gw_story_open (void)
{
  gw_test_write ("bat.scxml", CHART ("<datamodel><data id='health' expr='3'/></datamodel>"
                                     "<state id='Idle'><transition event='ouch' target='Fly'/>"
                                     "</state><state id='Fly'/>"));
  gw_test_write ("moth.scxml", CHART ("<state id='Flutter'/>"));
  gw_test_write ("moth.tx", "<template><object type='moth'><properties>" PROPERTY (
                                "behaviour", "moth.scxml") "</properties></object></template>");
  gw_test_write ("fight.tree.xml",
                 "<decision-tree version='1'><test name='Able?' condition='time() > 0'>\n"
                 "<action when='yes' name='Strike' do='wait()'/>\n"
                 "<action when='no' name='Cower' do='wait()'/></test></decision-tree>");
  return gw_scene_open_project (gw_scene_write (&(GwScene){
      .rows = "A..#..T\n...#...\n...#...",
      .chart = chart,
      .objects = objects,
      .settings = "tick-rate='10'",
      .project = "<variables><variable name='score' value='0' shared='true'/></variables>"
                 "<keys><key name='jump' keys='j'/></keys>"
                 "<game><sense name='is_foggy' type='boolean' value='false'/></game>"
                 "<walkability><rule property='solid' do='block'/>"
                 "<rule property='solid' do='free' mover='ghost'/></walkability>",
  }));
}

const char *
gw_story_keep (char *text)
{
  g_test_queue_free (text);
  return text;
}

const char *
gw_story_write (const char *name, const char *attributes, const char *inside)
{
  g_autofree char *file = g_strconcat (name, GW_SCENARIO_SUFFIX, NULL);
  g_autofree char *text = g_strdup_printf ("<scenario version='1' level='a.tmx' %s>\n%s</scenario>",
                                           attributes, inside);

  return gw_test_write (file, text);
}

const char *
gw_story_play (GwContext *context, const char *inside)
{
  const char *path = gw_story_write ("t", "seconds='5'", inside);
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, path, gw_test_read (path), NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProblems) checked = gw_problems_new ();
  g_autoptr (GwScenario) scenario = gw_scenario_read (document, problems);
  g_autoptr (GwTrial) trial =
      gw_problems_count_errors (problems) == 0 ? gw_trial_new (scenario, 0, NULL, problems) : NULL;
  const GwFailure *failure;

  gw_scenario_check (document, checked);
  g_assert_cmpint (gw_problems_count_errors (checked) > 0, ==, trial == NULL);
  for (guint i = 0; i < gw_problems_get_length (problems); i++)
    if (gw_problems_get (problems, i)->severity == GW_SEVERITY_ERROR)
      {
        g_assert_cmpuint (gw_problems_get (problems, i)->line, ==, 2);
        return gw_story_keep (
            g_strconcat ("error: ", gw_problems_get (problems, i)->message, NULL));
      }

  while (gw_trial_step (trial))
    continue;
  failure = gw_trial_get_fault (trial);
  for (guint i = 0; failure == NULL && i < scenario->expectations->len; i++)
    failure = gw_trial_get_failure (trial, i);
  return failure != NULL
             ? gw_story_keep (g_strdup_printf ("%d: %s", (int) failure->tick, failure->cause))
             : "ok";
}

GwSuite *
gw_story_run (GwContext *context, const char *const *paths, GwSuiteOptions options)
{
  GwSuite *suite = gw_suite_new (context, paths, &options);

  g_test_queue_destroy ((GDestroyNotify) gw_suite_free, suite);
  g_assert_true (gw_suite_run (suite, NULL));
  return suite;
}
