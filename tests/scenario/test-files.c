/* Reading, writing, checking, exporting and renaming. */

#include "export/gw-export.h"
#include "gw-scenario-test.h"
#include "project/gw-project.h"
#include "project/gw-rename-label.h"
#include "scenario/gw-scenario-edit.h"
#include "scenario/gw-scenario-objects.h"

static const char *
check (GwContext *context, const char *text)
{
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, gw_test_path ("t.scenario.xml"), text, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_scenario_check (document, problems);
  return gw_test_problems (problems);
}

static void
test_bad_form (void)
{
  static const char *const roots[][2] = {
    { "<scenario version='2'/>", "version" },
    { "<map/>", "this is not a scenario" },
    { "<scenario version='1' seconds='1'/>", "say which level" },
    { "<scenario version='1' level='b.tmx' seconds='1'/>", "b.tmx" },
    { "<scenario version='1' level='a.scxml' seconds='1'/>", "a.scxml" },
    { "<scenario version='1' level='a.tmx'/>", "say how many seconds" },
    { "<scenario version='1' level='a.tmx' seconds='86401'/>", "from 0 to 86400, not “86401”" },
    { "<scenario version='1' level='a.tmx' seconds='nan'/>", "not “nan”" },
    { "<scenario version='1' level='a.tmx' seconds='1' seeds='100001'/>", "from 1 to 100000" },
    { "<scenario version='1' level='a.tmx' seconds='1' seed='-1'/>", "not “-1”" },
    { "<scenario version='1' level='a.tmx' seconds='1' player='3'/>", "not a place" },
  };
  static const char *const insides[][2] = {
    { "<nevr condition='true'/>", "did you mean “never”?" },
    { "<never untill='1' condition='true'/>", "did you mean “until”?" },
    { "<at-end seconds='1' condition='true'/>", "no attribute “seconds”" },
    { "<never>score > 1</never>", "holds no text" },
    { "<never object='agent'/>", "needs one of" },
    { "<never state='Idle'/>", "say which object" },
    { "<never any='bat' every='bat' state='Idle'/>", "cannot be used together" },
    { "<never object='agent' state='Idle' event='wake'/>", "cannot be used together" },
    { "<never from='2' until='1' condition='true'/>", "must end later" },
    { "<within from='4' seconds='2' condition='true'/>",
      "as far as 6 s, but the scenario ends at 5" },
    { "<within seconds='1,5' condition='true'/>", "not “1,5”" },
    { "<always event='wake'/>", "cannot always happen" },
    { "<at-end condition='true' share='0.9'/>", "percentage" },
    { "<at-end condition='score'/>", "a number" },
    { "<press at='1' key='up'/>", "does not belong in <scenario>" },
    { "<input><pres at='1' key='up'/></input>", "did you mean “press”?" },
    { "<input><press key='up'/></input>", "say at what time" },
    { "<input><press at='1' key='jmup'/></input>", "did you mean “jump”?" },
    { "<input><move at='1' to='1, 1'/></input>", "say which object" },
    { "<input><move at='1' object='agent' to='1e300, 1'/></input>", "not a place" },
    { "<input><stand-in at='1' function='is_fogy'/></input>", "did you mean “is_foggy”?" },
    { "<input><send at='1' event='e' value='x' type='number'/></input>", "“x”" },
    { "<set object='agent' variable='speed' value='-1'/>", "-1" },
  };
  GwContext *context = gw_story_open ();
  g_autoptr (GString) many = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (roots); i++)
    {
      gw_assert_contains (check (context, roots[i][0]), "t.scenario.xml:1: ");
      gw_assert_contains (check (context, roots[i][0]), roots[i][1]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (insides); i++)
    {
      gw_assert_contains (gw_story_play (context, insides[i][0]), "error: ");
      gw_assert_contains (gw_story_play (context, insides[i][0]), insides[i][1]);
    }

  for (guint i = 0; i <= GW_SCENARIO_MAX_EXPECTATIONS; i++)
    g_string_append (many, "<at-end condition='true'/>");
  gw_assert_contains (
      check (context, gw_test_read (gw_story_write ("t", "seconds='1'", many->str))),
      "limit of 1000 expectations");
}

static GwDocument *
create (GwContext *context)
{
  GwDocument *document =
      gw_context_create (context, gw_test_path ("tests/new.scenario.xml"), GW_EMPTY_SCENARIO, NULL);

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_scenario_set_level (document, gw_test_path ("a.tmx"));
  return document;
}

static void
test_editing (void)
{
  static const GwExpectation expectations[] = {
    { NULL, GW_WHEN_WITHIN, 5, 0.5, 0, GW_WHO_OBJECT, GW_WHAT_STATE, "agent", "Chase", NULL, 0.9 },
    { NULL, GW_WHEN_NEVER, 0, 1, 2, GW_WHO_ANY, GW_WHAT_CONDITION, "bat", "health <= 0" },
    { NULL, GW_WHEN_AT, 0, 0, 0, GW_WHO_EVERY, GW_WHAT_REACH, "spawn", "target", "ghost" },
    { NULL, GW_WHEN_AT_END, 0, 0, 0, GW_WHO_LEVEL, GW_WHAT_EVENT, NULL, "ouch" },
  };
  static const char *const sentences[] = {
    "Between 0.5 s and 5.5 s: agent is in Chase, with 90% of the seeds",
    "Never from 1 s to 2 s: health <= 0 for some bat",
    "At the start: target is reachable from every spawn for the mover “ghost”",
    "At the end: “ouch” has happened",
  };
  GwContext *context = gw_story_open ();
  GwDocument *document = create (context);
  g_autoptr (GwScenario) scenario = NULL;

  gw_scenario_set_seconds (document, 2);
  gw_scenario_set_seeds (document, 7, 20);
  gw_scenario_set_place (document, &(GwPoint){ 1.5, 2 });
  for (guint i = 0; i < G_N_ELEMENTS (expectations); i++)
    gw_expectation_write (&expectations[i],
                          gw_scenario_add_expectation (document, &expectations[(i + 1) % 4]));
  gw_scenario_set_value (document, "agent", "health", "1");
  gw_scenario_set_value (document, NULL, "score", "2");
  gw_scenario_set_value (document, "agent", "health", "3");
  gw_scenario_set_about (document, "Cats & <dogs>");
  gw_history_commit (gw_context_get_history (context));

  g_assert_cmpstr (
      gw_test_text (document), ==,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<scenario version=\"1\" level=\"../a.tmx\" seconds=\"5.5\" seed=\"7\" seeds=\"20\" "
      "player=\"1.5, 2\">\n"
      "  <about>Cats &amp; &lt;dogs&gt;</about>\n"
      "  <set object=\"agent\" variable=\"health\" value=\"3\"/>\n"
      "  <set variable=\"score\" value=\"2\"/>\n"
      "  <within from=\"0.5\" seconds=\"5\" object=\"agent\" state=\"Chase\" share=\"90%\"/>\n"
      "  <never from=\"1\" until=\"2\" any=\"bat\" condition=\"health &lt;= 0\"/>\n"
      "  <at seconds=\"0\" every=\"spawn\" reach=\"target\" mover=\"ghost\"/>\n"
      "  <at-end event=\"ouch\"/>\n"
      "</scenario>\n");

  scenario = gw_scenario_read (document, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    g_assert_cmpstr (gw_story_keep (gw_expectation_describe (
                         &g_array_index (scenario->expectations, GwExpectation, i))),
                     ==, sentences[i]);
}

static void
test_times (void)
{
  for (int rate = 1; rate <= GW_MAX_TICK_RATE; rate++)
    for (guint64 i = 0; i < 100; i++)
      {
        guint64 tick = i < 50 ? i : (guint64) GW_SCENARIO_MAX_SECONDS * rate - i;

        g_assert_cmpuint (gw_seconds_to_ticks (gw_ticks_to_seconds (tick, rate), rate), ==, tick);
      }
}

/* The story's objects have the ids 1 to 7, then comes the player, and then the moth. */
static void
test_saving_a_run (void)
{
  const GwTimedInput run[] = {
    { 0, { GW_INPUT_KEY, 0, "right", gw_value_boolean (TRUE) } },
    { 3, { GW_INPUT_KEY, 0, "right", gw_value_boolean (FALSE) } },
    { 3, { GW_INPUT_MOVE, 3, NULL, gw_value_point ((GwPoint){ 1.0 / 3, 1.1 }) } },
    { 4, { GW_INPUT_VARIABLE, 1, "foe", gw_value_object (4) } },
    { 4, { GW_INPUT_VARIABLE, 8, "speed", gw_value_number (0.1) } },
    { 5, { GW_INPUT_VARIABLE, 0, "score", gw_value_number (-2.5) } },
    { 6, { GW_INPUT_STAND_IN, 1, "is_foggy", gw_value_boolean (TRUE) } },
    { 7, { GW_INPUT_STAND_IN, 1, "is_foggy" } },
    { 8, { GW_INPUT_EVENT, 0, "news", gw_value_string ("12") } },
    { 9, { GW_INPUT_EVENT, 4, "news", gw_value_string (" <a>\n\"b\" ") } },
    { 11, { GW_INPUT_EVENT, 4, "news", gw_value_object (1) } },
    { 12, { GW_INPUT_EVENT, 1, "news" } },
    { 35, { GW_INPUT_MOVE, 9, NULL, gw_value_point ((GwPoint){ 5, 1 }) } },
  };
  GwContext *context = gw_story_open ();
  GwDocument *document = create (context);
  g_autoptr (GwLevel) level =
      gw_level_load (gw_context_open (context, gw_test_path ("a.tmx"), NULL), NULL, NULL);
  GwPoint place = { 0.5, 2.5 };
  g_autoptr (GwWorld) world = gw_world_new (level, 3, &place, NULL);
  g_autoptr (GwDocument) reread = NULL;
  g_autoptr (GwScenario) scenario = NULL;
  g_autoptr (GwTrial) trial = NULL;
  guint64 hashes[51];

  for (guint tick = 0, next = 0; tick < G_N_ELEMENTS (hashes); tick++, gw_world_tick (world))
    {
      for (; next < G_N_ELEMENTS (run) && run[next].tick == tick; next++)
        g_assert_true (gw_world_apply (world, &run[next].input, NULL));
      hashes[tick] = gw_world_hash (world);
    }

  gw_scenario_set_seconds (document, 5);
  gw_scenario_set_place (document, &place);
  for (guint i = 0; i < G_N_ELEMENTS (run); i++)
    gw_scenario_add_input (document, world, run[i].tick, &run[i].input);
  gw_history_commit (gw_context_get_history (context));
  g_assert_false (gw_world_has_object (world, 3));
  gw_assert_contains (gw_test_text (document), "<move at=\"0.3\" object=\"bat #21\"");
  gw_assert_contains (gw_test_text (document), "object=\"player\" variable=\"speed\"");
  gw_assert_contains (gw_test_text (document), "object=\"moth +1\" to=\"5, 1\"");

  reread = gw_document_parse_text (context, gw_document_get_path (document),
                                   gw_test_text (document), NULL);
  scenario = gw_scenario_read (reread, NULL);
  trial = gw_trial_new (scenario, 3, NULL, NULL);
  for (guint tick = 0; gw_trial_step (trial); tick++)
    g_assert_cmphex (gw_world_hash (gw_trial_get_world (trial)), ==, hashes[tick]);
  g_assert_null (gw_trial_get_fault (trial));
  g_assert_cmpuint (gw_trial_get_input (trial)->len, ==, G_N_ELEMENTS (run));
}

static void
test_outliving_edits (void)
{
  const char *inside = "<always object='bat #22' condition='health == 3'/>"
                       "<never object='moth +1' condition='position().x > 4'/>"
                       "<input><move at='3.5' object='moth +1' to='5, 1'/></input>";
  GwContext *context = gw_story_open ();
  GwNode *map = gw_document_get_root (gw_context_open (context, gw_test_path ("a.tmx"), NULL));
  GwNode *layer = gw_node_get_child (map, "objectgroup");

  g_assert_true (g_str_has_prefix (gw_story_play (context, inside), "35: moth"));

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (gw_node_add (layer, "object", gw_node_get_child (layer, NULL)), "id", "70");
  gw_node_set (gw_document_get_root (gw_context_get_project (context)), "tick-rate", "20");
  gw_history_commit (gw_context_get_history (context));
  g_assert_true (g_str_has_prefix (gw_story_play (context, inside), "70: moth"));
}

static void
test_project (void)
{
  GwContext *context = gw_story_open ();
  const char *path = gw_story_write ("t", "seconds='1'", "<never object='agent' state='Gone'/>");
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_cmpint (gw_context_classify (context, path), ==, GW_FILE_SCENARIO);
  gw_context_check (context, path, problems);
  gw_assert_contains (gw_test_problems (problems), "t.scenario.xml:2: there is no state “Gone”");

  g_assert_true (
      gw_context_export (context, gw_test_path ("out"), &(GwExportOptions){ 0 }, NULL, NULL));
  g_assert_true (g_file_test (gw_test_path ("out/a.tmx"), G_FILE_TEST_EXISTS));
  g_assert_false (g_file_test (gw_test_path ("out/t.scenario.xml"), G_FILE_TEST_EXISTS));
}

static GwNode *
find (GwContext *context, const char *file, const char *attribute, const char *value)
{
  GwNode *root = gw_document_get_root (gw_context_open (context, gw_test_path (file), NULL));

  GW_FOR_EACH_DESCENDANT (node, root)
    if (g_strcmp0 (gw_node_get (node, attribute), value) == 0)
      return node;
  g_assert_not_reached ();
}

static GwRenaming *
fresh (void)
{
  GwRenaming *renaming = gw_renaming_new ();

  g_test_queue_destroy ((GDestroyNotify) gw_renaming_free, renaming);
  return renaming;
}

static void
rename_state (GwContext *context, const char *file, const char *from, const char *to)
{
  GwNode *node = find (context, file, "id", from);

  g_assert_true (gw_rename_node (
      fresh (), gw_document_get_description (gw_node_get_document (node)), node, to, NULL));
}

static void
test_renaming (void)
{
#define INSIDE(idle, flutter, health, score, ouch, jump, is_foggy)                                 \
  "<set object=\"#11\" variable=\"" health "\" value=\"1\"/>"                                      \
  "<set every=\"bat\" variable=\"health\" value=\"1\"/>"                                           \
  "<at seconds=\"0\" object=\"agent\" state=\"" idle "\"/>"                                        \
  "<at seconds=\"0\" every=\"bat\" state=\"Idle\"/>"                                               \
  "<at-end object=\"moth +1\" state=\"" flutter "\"/>"                                             \
  "<never object=\"agent\" condition=\"in_state('" idle "') and " health " == " score              \
  " and " is_foggy "()\"/>"                                                                        \
  "<always every=\"bat\" condition=\"health == 1\"/>"                                              \
  "<at-end condition=\"" score " == 5 and key_down('" jump "')\"/>"                                \
  "<at-end event=\"" ouch ".loud\"/><at-end event=\"key." jump "\"/>"                              \
  "<input><press at=\"1\" key=\"" jump "\"/><send at=\"1\" event=\"" ouch "\"/>"                   \
  "<stand-in at=\"3\" function=\"" is_foggy "\" value=\"true\"/></input>"
  const char *before = INSIDE ("Idle", "Flutter", "health", "score", "ouch", "jump", "is_foggy");
  const char *after = INSIDE ("Still", "Flap", "life", "points", "cry", "leap", "is_dark");
  GwContext *context = gw_story_open ();
  GwHistory *history = gw_context_get_history (context);
  const char *path = gw_story_write ("kept", "seconds='5'", before);
  const char *other = gw_story_write ("other", "seconds='5'", "<at-end condition='true'/>");

  g_assert_cmpstr (gw_story_play (context, before), ==, "ok");
  gw_history_begin (history, "Rename");
  rename_state (context, "a.scxml", "Idle", "Still");
  rename_state (context, "moth.scxml", "Flutter", "Flap");
  g_assert_true (
      gw_rename_variable (fresh (), find (context, "a.scxml", "id", "health"), "life", NULL));
  g_assert_true (gw_rename_variable (fresh (), find (context, "gridwit.xml", "name", "score"),
                                     "points", NULL));
  g_assert_true (gw_rename_event (fresh (), context, "ouch", "cry", NULL));
  g_assert_true (
      gw_rename_key (fresh (), find (context, "gridwit.xml", "name", "jump"), "leap", NULL));
  g_assert_true (gw_rename_function (fresh (), find (context, "gridwit.xml", "name", "is_foggy"),
                                     "is_dark", NULL));
  gw_history_commit (history);

  gw_assert_contains (gw_test_text (gw_context_find_document (context, path)), after);
  g_assert_null (gw_context_find_document (context, other));
  g_assert_cmpstr (gw_story_play (context, after), ==, "ok");
  gw_history_undo (history);
  gw_assert_contains (gw_test_text (gw_context_find_document (context, path)), before);
}

static void
relabel (GwContext *context, GwNode *node, const char *attribute, const char *to, const char *from)
{
  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (node, attribute, to);
  gw_rename_follow_label (fresh (), node, from);
  gw_history_commit (gw_context_get_history (context));
}

static void
test_relabelling (void)
{
#define ABOUT(label)                                                                               \
  "<never object=\"agent\" state=\"" label "\"/><never any=\"bat\" state=\"Strike\"/>"
  GwContext *context = gw_story_open ();
  GwDocument *kept =
      gw_context_open (context, gw_story_write ("kept", "seconds='5'", ABOUT ("Strike")), NULL);
  GwNode *leaf = find (context, "fight.tree.xml", "name", "Strike");

  /* The bats run no such tree. */
  relabel (context, leaf, "name", NULL, "Strike");
  gw_assert_contains (gw_test_text (kept), ABOUT ("wait()"));
  relabel (context, leaf, "do", "say('Stop!')", "wait()");
  gw_assert_contains (gw_test_text (kept), ABOUT ("say('Stop!')"));

  /* Of two leaves with one label, the scenario may mean the other. */
  relabel (context, leaf, "name", "Cower", "say('Stop!')");
  relabel (context, leaf, "name", "Pounce", "Cower");
  gw_assert_contains (gw_test_text (kept), ABOUT ("Cower"));

  gw_assert_contains (gw_story_play (context, "<never object='agent' state='Strike'/>"),
                      "there is no state “Strike” in a.scxml, fight.tree.xml");
}

static void
test_late_input (void)
{
  GwContext *context = gw_story_open ();

  g_assert_cmpstr (check (context, "<scenario version='1' level='a.tmx' seconds='1'>\n"
                                   "<input><press at='1' key='up'/></input></scenario>"),
                   ==, "");
  gw_assert_contains (check (context, "<scenario version='1' level='a.tmx' seconds='1'>\n"
                                      "<input><press at='1.5' key='up'/></input></scenario>"),
                      "t.scenario.xml:2: warning: this comes after the scenario has ended");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/scenario/bad-form", test_bad_form);
  g_test_add_func ("/scenario/editing", test_editing);
  g_test_add_func ("/scenario/times", test_times);
  g_test_add_func ("/scenario/saving-a-run", test_saving_a_run);
  g_test_add_func ("/scenario/outliving-edits", test_outliving_edits);
  g_test_add_func ("/scenario/project", test_project);
  g_test_add_func ("/scenario/renaming", test_renaming);
  g_test_add_func ("/scenario/relabelling", test_relabelling);
  g_test_add_func ("/scenario/late-input", test_late_input);
  return g_test_run ();
}
