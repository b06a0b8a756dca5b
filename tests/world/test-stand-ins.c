/* The game's own senses and actions, and what stands in for them. */

#include <math.h>

#include "gw-scene.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"
#include "world/gw-stand-ins.h"

#define GAME(declarations) "<game>" declarations "</game>"
#define IS_NIGHT "<sense name='is_night'/>"
#define PLAY_SOUND(attributes)                                                                     \
  "<action name='play_sound' " attributes "><parameter name='sound' type='text'/></action>"
#define SLEEPER(condition)                                                                         \
  "<state id='Awake'><transition cond=\"" condition "\" target='Asleep'/></state>"                 \
  "<state id='Asleep'/>"
#define SECOND_AGENT                                                                               \
  "<object id='3' name='other' x='15' y='5'><properties><property name='behaviour' type='file' "   \
  "value='a.scxml'/></properties></object>"
#define OTHER 3

static void
run (GwWorld *world, guint ticks)
{
  for (guint i = 0; i < ticks; i++)
    gw_world_tick (world);
}

static void
choose (GwWorld *world, GwObjectId object, const char *name, GwValue value)
{
  g_autoptr (GError) error = NULL;

  gw_world_apply (world, &(GwInput){ GW_INPUT_STAND_IN, object, name, value }, &error);
  g_assert_no_error (error);
}

static void
test_values (void)
{
  static const struct
  {
    const char *attributes;
    const char *holds;
  } cases[] = {
    { "", "not ask()" },
    { "type='Boolean' value='YES'", "ask" },
    { "type='number' value='2.5'", "ask() == 2.5" },
    { "type='text' value='two words'", "ask() == 'two words'" },
    { "type='text' value=\"'quoted'\"", "ask() == 'quoted'" },
    { "type='point' value='3, 4'", "ask().y == 4" },
    { "type='point' value='point(3, 4)'", "ask().x == 3" },
    { "type='object'", "ask() == nobody" },
    { "type='object' value='other'", "ask() == other" },
    { "choices='sun, rain'", "ask() == sun" },
    { "choices='sun rain' value='Rain'", "ask == rain" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *project =
          g_strdup_printf (GAME ("<sense name='ask' %s/>"), cases[i].attributes);
      g_autofree char *chart = g_strdup_printf (SLEEPER ("%s"), cases[i].holds);
      GwWorld *world = gw_scene_stage (
          (GwScene){ "A.T", .chart = chart, .objects = SECOND_AGENT, .project = project });

      g_test_message ("%s", project);
      run (world, 1);
      g_assert_true (gw_scene_is_in (world, "Asleep"));
    }
}

static void
test_actions (void)
{
  GwScene scene = { "A.T", "play_sound('alarm')", .settings = "tick-rate='10'" };
  GwWorld *world;

  scene.project = GAME (PLAY_SOUND ("seconds='0.5'"));
  world = gw_scene_stage (scene);
  run (world, 4);
  g_assert_true (gw_scene_is_in (world, "Busy"));
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Done"));

  scene.project = GAME (PLAY_SOUND ("result='Failure'"));
  world = gw_scene_stage (scene);
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Failed"));

  scene.project = GAME (PLAY_SOUND ("result='running'"));
  world = gw_scene_stage (scene);
  run (world, 100);
  g_assert_true (gw_scene_is_in (world, "Busy"));
  choose (world, AGENT, "play_sound", gw_value_string ("failure"));
  run (world, 1);
  g_assert_true (gw_scene_is_in (world, "Failed"));
}

static GwWorld *
stage_sleepers (void)
{
  return gw_scene_stage ((GwScene){
      "A.T",
      .chart = "<datamodel><data id='dark' expr='false'/></datamodel><state id='S'><transition "
               "cond='dark != is_night()'><assign location='dark' expr='not dark'/></transition>"
               "</state>",
      .objects = SECOND_AGENT,
      .project = GAME (IS_NIGHT "<sense name='heat' type='number'/><effect name='beep'/><sense "
                                "name='weather' choices='sun rain'/>" PLAY_SOUND ("")) });
}

static void
assert_dark (GwWorld *world, gboolean for_agent, gboolean for_other)
{
  run (world, 1);
  g_assert_cmpint (gw_agent_get_variable (gw_world_get_agent (world, AGENT), "dark")->as.boolean,
                   ==, for_agent);
  g_assert_cmpint (gw_agent_get_variable (gw_world_get_agent (world, OTHER), "dark")->as.boolean,
                   ==, for_other);
}

static void
test_choosing (void)
{
  GwWorld *world = stage_sleepers ();

  assert_dark (world, FALSE, FALSE);
  choose (world, OTHER, "is_night", gw_value_boolean (TRUE));
  assert_dark (world, FALSE, TRUE);
  choose (world, 0, "is_night", gw_value_boolean (FALSE));
  assert_dark (world, FALSE, FALSE);
  choose (world, 0, "is_night", gw_value_boolean (TRUE));
  choose (world, AGENT, "is_night", gw_value_boolean (FALSE));
  assert_dark (world, FALSE, TRUE);
  choose (world, AGENT, "is_night", gw_value_zero (GW_TYPE_NONE));
  assert_dark (world, TRUE, TRUE);
  choose (world, 0, "is_night", gw_value_zero (GW_TYPE_NONE));
  assert_dark (world, FALSE, FALSE);
}

static void
test_bad_choices (void)
{
  const struct
  {
    GwInput input;
    const char *message;
  } cases[] = {
    { { GW_INPUT_STAND_IN, 0, "is_nigt", gw_value_boolean (TRUE) }, "did you mean “is_night”" },
    { { GW_INPUT_STAND_IN, 0, "beep", gw_value_boolean (TRUE) }, "no sense or action “beep”" },
    { { GW_INPUT_STAND_IN, 0, "is_night", gw_value_number (1) }, "it gives true or false" },
    { { GW_INPUT_STAND_IN, 0, "heat", gw_value_number (NAN) }, "cannot give “nan”" },
    { { GW_INPUT_STAND_IN, 0, "weather", gw_value_string ("snow") }, "(sun, rain)" },
    { { GW_INPUT_STAND_IN, 0, "play_sound", gw_value_string ("maybe") }, "success" },
    { { GW_INPUT_STAND_IN, 99, "is_night", gw_value_boolean (TRUE) }, "99" },
  };
  GwWorld *world = stage_sleepers ();
  guint64 hash = gw_world_hash (world);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (gw_world_apply (world, &cases[i].input, &error));
      gw_assert_contains (error->message, cases[i].message);
      g_assert_cmpuint (gw_world_hash (world), ==, hash);
    }
}

static void
test_choices_are_state (void)
{
  GwWorld *world = stage_sleepers ();
  GwWorld *other = stage_sleepers ();
  guint64 plain = gw_world_hash (world);
  gsize size = 0;
  void *save;

  choose (world, OTHER, "is_night", gw_value_boolean (TRUE));
  choose (world, 0, "weather", gw_value_string ("rain"));
  g_assert_cmpuint (gw_world_hash (world), !=, plain);
  choose (other, 0, "weather", gw_value_string ("RAIN"));
  choose (other, OTHER, "is_night", gw_value_boolean (TRUE));
  g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (world));

  other = stage_sleepers ();
  choose (other, AGENT, "is_night", gw_value_boolean (TRUE));
  save = gw_world_save (world, &size);
  g_assert_true (gw_world_restore (other, save, size, NULL));
  gw_world_free_save (save);
  g_assert_cmpuint (gw_world_hash (other), ==, gw_world_hash (world));
  assert_dark (other, FALSE, TRUE);
}

static void
test_recent_calls (void)
{
  GwWorld *world = gw_scene_stage ((GwScene){
      "A.T",
      .chart = "<state id='Loud'><onentry><script>beep(1); beep(1)</script></onentry><invoke "
               "gw:action=\"play_sound('alarm')\"/><transition event='done' target='Ticking'/>"
               "</state><state id='Ticking'><transition event='again' target='Ticking'/><onentry>"
               "<script>beep(time())</script></onentry></state>",
      .project = GAME (
          "<effect name='beep'><parameter name='pitch'/></effect>" PLAY_SOUND ("seconds='0.1'")) });
  const GwGameCall *call;

  run (world, 1);
  call = gw_world_get_recent_call (world, 0);
  g_assert_cmpstr (call->name, ==, "play_sound");
  g_assert_cmpuint (call->object, ==, AGENT);
  g_assert_cmpstr (call->arguments[0].as.string, ==, "alarm");
  g_assert_cmpuint (gw_world_get_recent_call (world, 1)->count, ==, 2);
  g_assert_null (gw_world_get_recent_call (world, 2));

  for (guint i = 0; i < 2 * GW_MAX_RECENT_CALLS; i++)
    {
      run (world, 1);
      gw_agent_send (gw_world_get_agent (world, AGENT), "again");
    }
  g_assert_cmpstr (gw_world_get_recent_call (world, GW_MAX_RECENT_CALLS - 1)->name, ==, "beep");
  g_assert_null (gw_world_get_recent_call (world, GW_MAX_RECENT_CALLS));
}

static void
test_mistakes (void)
{
  static const struct
  {
    const char *declarations;
    const char *problem;
  } cases[] = {
    { "\n<sense/>", "2: a name cannot be empty" },
    { "\n<sense name='2x'/>", "2: “2x” cannot be a name" },
    { "\n<action name='wait'/>", "2: the name “wait” is taken" },
    { "<effect name='a'/>\n<sense name='a'/>", "2: the name “a” is taken" },
    { "\n<sense name='a' type='colour'/>", "2: “colour” is not a type" },
    { "\n<sense name='a' type='number' value='lots'/>", "2: “lots” is not a number" },
    { "\n<sense name='a' type='number' value='1/0'/>", "2: “1/0” is not a number" },
    { "\n<sense name='a' choices='b c' value='d'/>", "2: “d” is not one of the choices (b, c)" },
    { "\n<sense name='a' choices='b' type='number'/>", "2: choices are texts" },
    { "\n<action name='a' seconds='-1'/>", "2: “-1” is not a number of seconds" },
    { "\n<action name='a' seconds='nan'/>", "2: “nan” is not a number of seconds" },
    { "\n<action name='a' result='won'/>", "2: “won” is not one of the choices" },
    { "\n<acton name='a'/>", "2: warning: <acton> is no sense, effect or action" },
    { "<effect name='a'><parameter name='p'/>\n<parameter name='p'/></effect>",
      "2: there is already a parameter “p”" },
    { "<effect name='a'><parameter name='p' optional='yes'/>\n<parameter name='q'/></effect>",
      "2: “q” follows an optional parameter" },
    { "<effect name='a'><parameter name='p'/><parameter name='q'/><parameter name='r'/>"
      "<parameter name='s'/>\n<parameter name='t'/></effect>",
      "2: “a” can have at most 4 parameters" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("<project>" GAME ("%s") "</project>", cases[i].declarations);
      g_autofree char *expected = g_strconcat (GW_PROJECT_FILE ":", cases[i].problem, NULL);
      const char *path = gw_test_write (GW_PROJECT_FILE, text);
      g_autoptr (GwProblems) problems = gw_problems_new ();

      gw_context_check (gw_scene_open_project (path), path, problems);
      gw_assert_contains (gw_test_problems (problems), expected);
      g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
    }
}

static void
test_calls_are_checked (void)
{
  static const struct
  {
    const char *condition;
    const char *problem;
  } cases[] = {
    { "weather() == snow", "“snow” is not one of the choices (sun, rain)" },
    { "is_night(1)", "too many arguments" },
    { "is_nigth()", "did you mean “is_night”?" },
    { "has_licence()", "declare it in Project Settings" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *chart = g_strdup_printf (SLEEPER ("%s"), cases[i].condition);
      const char *path = gw_scene_write (
          &(GwScene){ "A.T", .chart = chart,
                      .project = GAME (IS_NIGHT "<sense name='weather' choices='sun rain'/>") });
      g_autoptr (GwProblems) problems = gw_problems_new ();

      gw_context_check (gw_scene_open_project (path), path, problems);
      gw_assert_contains (gw_test_problems (problems), cases[i].problem);
    }
}

static void
test_script_hint (void)
{
  const char *path =
      gw_test_write ("a.lua", "function tick() if has_licence() then wandr() end end");
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (gw_scene_open_project (path), path, problems);
  gw_assert_contains (gw_test_problems (problems), "“has_licence”; if it is the game’s own");
  gw_assert_contains (gw_test_problems (problems), "did you mean “wander”?\n");
}

static void
test_edits (void)
{
  const char *path = gw_scene_write (
      &(GwScene){ "A.T", .chart = SLEEPER ("is_night()"), .project = GAME (IS_NIGHT) });
  GwContext *context = gw_scene_open_project (path);
  GwNode *root = gw_document_get_root (gw_context_get_project (context));
  g_autoptr (GwWorld) before = gw_world_load (context, path, 0, NULL);
  g_autoptr (GwWorld) after = NULL;

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_node_set (gw_node_get_child (gw_node_get_child (root, "game"), "sense"), "value", "true");
  gw_node_set (root, "tick-rate", "60");
  gw_history_commit (gw_context_get_history (context));
  after = gw_world_load (context, path, 0, NULL);

  run (before, 1);
  run (after, 1);
  g_assert_true (gw_scene_is_in (before, "Awake"));
  g_assert_true (gw_scene_is_in (after, "Asleep"));
  g_assert_cmpint (gw_world_get_tick_rate (before), ==, 30);
  g_assert_cmpint (gw_world_get_tick_rate (after), ==, 60);

  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpint (gw_context_get_settings (context)->tick_rate, ==, 30);
}

#define TREE(sense, action)                                                                        \
  "<decision-tree version='1'><test condition='" sense "()'><action when='yes' do=\"" action       \
  "('owl')\"/><action when='no' do='wait'/></test></decision-tree>"
#define SCRIPT(sense, action)                                                                      \
  "function tick()\n  if " sense "() then return " action "('owl') end\nend\n"
#define CHART(sense, action)                                                                       \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>"                    \
  "<state id='A'><transition cond='" sense " and " sense "()' target='B'/></state><state id='B'>"  \
  "<invoke gw:action=\"" action "('owl')\"/><transition event='done' target='C'/></state>"         \
  "<final id='C'/></scxml>"
#define RUNNER(file)                                                                               \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'><state id='A'>"      \
  "<invoke gw:action=\"run('" file "')\"/><transition event='done' target='B'/></state>"           \
  "<final id='B'/></scxml>"

static const char *const behaviours[] = { "a.scxml", "a.tree.xml", "a.lua" };

static GwContext *
open_behaviours (void)
{
  gw_test_write (behaviours[0], CHART ("is_night", "play_sound"));
  gw_test_write (behaviours[1], TREE ("is_night", "play_sound"));
  gw_test_write (behaviours[2], SCRIPT ("is_night", "play_sound"));
  return gw_scene_open_project (gw_test_write (
      GW_PROJECT_FILE, "<project>" GAME ("<sense name='is_night' value='true'/>" PLAY_SOUND (
                           "seconds='1'")) "</project>"));
}

static void
test_outside_a_world (void)
{
  GwContext *context = open_behaviours ();

  for (guint i = 0; i < G_N_ELEMENTS (behaviours); i++)
    {
      /* On its own, a tree would start again. */
      g_autofree char *runner = g_strdup_printf (RUNNER ("%s"), behaviours[i]);
      g_autofree char *name = g_strdup_printf ("runner%u.scxml", i);
      g_autoptr (GError) error = NULL;
      g_autoptr (GwProgram) program =
          gw_program_load (context, gw_test_write (name, runner), &error);
      g_autoptr (GwAgent) agent = NULL;

      g_assert_no_error (error);
      agent = gw_agent_new (program);
      while (gw_agent_tick (agent, 0.25) == GW_STATUS_RUNNING)
        g_assert_cmpfloat (gw_agent_get_time (agent), <, 2);
      g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_SUCCESS);
      g_assert_cmpfloat (gw_agent_get_time (agent), >=, 1);
    }
}

typedef gboolean (*RenameFunc) (GwRenaming *, GwNode *, const char *, GError **);

/* Why it was refused, or "". */
static const char *
rename_entry (RenameFunc func, GwNode *node, const char *name)
{
  GwHistory *history =
      gw_context_get_history (gw_document_get_context (gw_node_get_document (node)));
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  g_autoptr (GError) error = NULL;

  gw_history_begin (history, "Rename");
  func (renaming, node, name, &error);
  gw_history_commit (history);
  return g_intern_string (error != NULL ? error->message : "");
}

static void
assert_text (GwContext *context, const char *file, const char *text)
{
  g_autofree char *found =
      g_strdup (gw_test_text (gw_context_open (context, gw_test_path (file), NULL)));
  g_autofree char *expected = g_strdup (text);

  /* An edited tag is written with double quotes. */
  g_assert_cmpstr (g_strdelimit (found, "\"", '\''), ==, g_strdelimit (expected, "\"", '\''));
}

static void
test_rename_function (void)
{
  GwContext *context = open_behaviours ();
  GwNode *game =
      gw_node_get_child (gw_document_get_root (gw_context_get_project (context)), "game");
  GwNode *sense = gw_node_get_child (game, "sense");

  gw_assert_contains (rename_entry (gw_rename_function, sense, "wait"), "already used");
  gw_assert_contains (rename_entry (gw_rename_function, sense, "1st"), "cannot be a name");
  gw_assert_contains (rename_entry (gw_rename_function, sense, "end"), "a name in a.lua");
  g_assert_null (gw_history_get_undo_name (gw_context_get_history (context)));

  g_assert_cmpstr (rename_entry (gw_rename_function, sense, "is dark"), ==, "");
  g_assert_cmpstr (rename_entry (gw_rename_function, gw_node_get_child (game, "action"), "hoot"),
                   ==, "");
  g_assert_cmpstr (gw_node_get (sense, "name"), ==, "is_dark");
  assert_text (context, behaviours[0], CHART ("is_dark", "hoot"));
  assert_text (context, behaviours[1], TREE ("is_dark", "hoot"));
  assert_text (context, behaviours[2], SCRIPT ("is_dark", "hoot"));
}

#define KEY_CHART(key)                                                                             \
  "<scxml xmlns='http://www.w3.org/2005/07/scxml'><state id='A'><transition event='key." key       \
  " release." key " sneak key.sneaky' cond=\"key_down('" key                                       \
  "') and 'sneak' != ''\"/></state></scxml>"
#define KEY_SCRIPT(key)                                                                            \
  "function event(name)\n  if name == 'key." key "' or key_down('" key                             \
  "') then print('sneak') end\nend\n"

static void
test_rename_key (void)
{
  GwContext *context = gw_scene_open_project (gw_test_write (
      GW_PROJECT_FILE, "<project><keys><key name='Sneak' keys='x'/></keys></project>"));
  GwNode *key = gw_node_get_child (
      gw_node_get_child (gw_document_get_root (gw_context_get_project (context)), "keys"), "key");

  gw_test_write ("a.scxml", KEY_CHART ("sneak"));
  gw_test_write ("a.lua", KEY_SCRIPT ("sneak"));
  gw_assert_contains (rename_entry (gw_rename_key, key, "Up"), "already a key");
  gw_assert_contains (rename_entry (gw_rename_key, key, "a.b"), "only letters");
  g_assert_cmpstr (rename_entry (gw_rename_key, key, "Creep"), ==, "");
  g_assert_cmpstr (gw_node_get (key, "name"), ==, "creep");
  assert_text (context, "a.scxml", KEY_CHART ("creep"));
  assert_text (context, "a.lua", KEY_SCRIPT ("creep"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/stand-ins/values", test_values);
  g_test_add_func ("/stand-ins/actions", test_actions);
  g_test_add_func ("/stand-ins/choosing", test_choosing);
  g_test_add_func ("/stand-ins/bad-choices", test_bad_choices);
  g_test_add_func ("/stand-ins/choices-are-state", test_choices_are_state);
  g_test_add_func ("/stand-ins/recent-calls", test_recent_calls);
  g_test_add_func ("/stand-ins/mistakes", test_mistakes);
  g_test_add_func ("/stand-ins/calls-are-checked", test_calls_are_checked);
  g_test_add_func ("/stand-ins/script-hint", test_script_hint);
  g_test_add_func ("/stand-ins/edits", test_edits);
  g_test_add_func ("/stand-ins/outside-a-world", test_outside_a_world);
  g_test_add_func ("/stand-ins/rename-function", test_rename_function);
  g_test_add_func ("/stand-ins/rename-key", test_rename_key);
  return g_test_run ();
}
