#include "behaviour/gw-program.h"
#include "behaviour/gw-standing.h"
#include "gw-test.h"

#define VARIABLES                                                                                  \
  "<variables><variable name='health' value='100'/><variable name='count' value='0'/>"             \
  "<variable name='mood' type='text' value='calm' choices='calm bored angry'/>"                    \
  "<variable name='word' type='text'/><variable name='home' type='point'/></variables>"

#define HURT_OR_NOT                                                                                \
  "<test name='Hurt' condition='health &lt; 30'>"                                                  \
  "<action when='yes' name='Rest' do='work(1, 3)' effects='count += 1'/>"                          \
  "<action when='no' do='work(2, 100)'/></test>"

static GwContext *context;
static GString *diary;

/* work(job, ticks) notes what happens to it, and fails if its job is 0. */

static void
start_work (GwActivity *activity)
{
  g_string_append_printf (diary, "start%g ", activity->arguments[0].as.number);
  activity->memory[0] = gw_value_number (0);
}

static GwStatus
tick_work (GwActivity *activity, double seconds)
{
  double done = ++activity->memory[0].as.number;

  g_string_append_printf (diary, "%g ", done);
  if (done < activity->arguments[1].as.number)
    return GW_STATUS_RUNNING;
  return activity->arguments[0].as.number != 0 ? GW_STATUS_SUCCESS : GW_STATUS_FAILURE;
}

static void
stop_work (GwActivity *activity)
{
  g_string_append_printf (diary, "stop%g ", activity->arguments[0].as.number);
}

static const GwFunction work = {
  .name = "work",
  .summary = "",
  .kind = GW_FUNCTION_ACTION,
  .parameters = { { "job", GW_TYPE_NUMBER }, { "ticks", GW_TYPE_NUMBER } },
  .start = start_work,
  .tick = tick_work,
  .stop = stop_work,
};

/* A <listener/> is a behaviour that notes its events. */

static gpointer
compile_listener (GwCompiler *compiler)
{
  return g_new0 (char, 1);
}

static gsize
get_listener_size (gconstpointer program)
{
  return 0;
}

static GwStatus
start_listener (GwInstance *instance)
{
  return GW_STATUS_RUNNING;
}

static GwStatus
note_event (GwInstance *instance, const GwEvent *event)
{
  g_string_append (diary, event->name);
  return GW_STATUS_RUNNING;
}

static void
clear_listener (GwInstance *instance)
{
}

static const GwBehaviourTable listener = {
  .compile = compile_listener,
  .free_program = g_free,
  .get_state_size = get_listener_size,
  .start = start_listener,
  .event = note_event,
  .halt = clear_listener,
  .clear = clear_listener,
};

static const GwKindSpec listener_kinds[] = { { "listener", "Listener" }, { 0 } };
static const GwDescription listener_description = { .label = "Listener",
                                                    .suffix = ".listener.xml",
                                                    .kinds = listener_kinds };

static const GwFunctionsTable functions = { &work, 1 };
static const GwPluginTable tables[] = { { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &functions },
                                        { GW_BEHAVIOUR_TABLE, GW_BEHAVIOUR_REVISION, &listener },
                                        { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION,
                                          &listener_description },
                                        { 0 } };
static const GwPlugin worker = { GW_PLUGIN_ABI, "worker", "Worker", "", NULL, tables };

static const char *
write_tree (const char *name, const char *nodes)
{
  g_autofree char *text =
      g_strdup_printf ("<decision-tree version='1'>" VARIABLES "%s</decision-tree>", nodes);

  return gw_test_write (name, text);
}

static GwAgent *
load_agent (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwProgram) program = gw_program_load (context, path, &error);

  g_assert_no_error (error);
  return gw_agent_new (program);
}

/* The context keeps the files that it has read, so each tree gets a new one. */
static const char *
write_new_tree (const char *nodes)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("%u.tree.xml", count++);

  return write_tree (name, nodes);
}

static GwAgent *
make_agent (const char *nodes)
{
  return load_agent (write_new_tree (nodes));
}

static void
set (GwAgent *agent, const char *name, const char *text)
{
  g_assert_true (gw_agent_parse_variable (agent, name, text, NULL));
}

static double
get_number (GwAgent *agent, const char *name)
{
  return gw_agent_get_variable (agent, name)->as.number;
}

static void
assert_ticks (GwAgent *agent, int count, const char *expected)
{
  g_string_truncate (diary, 0);
  for (int i = 0; i < count; i++)
    g_assert_cmpint (gw_agent_tick (agent, 0.1), ==, GW_STATUS_RUNNING);
  g_assert_cmpstr (diary->str, ==, expected);
}

static void
assert_output (GwAgent *agent, const char *expected)
{
  GwValue output;

  gw_agent_evaluate (agent, &output);

  g_autofree char *text = output.type != GW_TYPE_NONE ? gw_value_to_string (&output) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static void
note_active (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  g_string_append_printf (user_data, "%s%s", part->label,
                          kind == GW_ACTIVE_ON_THE_WAY ? " > " : "");
  if (task != NULL && gw_task_get_instance (task) != NULL)
    gw_instance_list_active (gw_task_get_instance (task), note_active,
                             g_string_append (user_data, ": "));
}

static void
assert_active (GwAgent *agent, const char *expected)
{
  g_autoptr (GString) way = g_string_new (NULL);

  gw_instance_list_active (gw_agent_get_instance (agent), note_active, way);
  g_assert_cmpstr (way->str, ==, expected);
}

static void
test_acting (void)
{
  g_autoptr (GwAgent) agent = make_agent (HURT_OR_NOT);

  assert_output (agent, "work(2, 100)");
  assert_ticks (agent, 2, "start2 1 2 ");
  set (agent, "health", "10");
  assert_output (agent, "Rest");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 0);

  assert_ticks (agent, 3, "stop2 start1 1 2 3 stop1 ");
  assert_active (agent, "Hurt > Rest");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 1);
  assert_ticks (agent, 1, "start1 1 ");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 2);
}

static void
test_leaves_without_action (void)
{
  g_autoptr (GwAgent) agent =
      make_agent ("<switch on='mood'><action when='calm' effects='count += 1'/>"
                  "<action when='angry' do='work(1, 9)'/></switch>");

  assert_ticks (agent, 3, "");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 1);
  set (agent, "mood", "angry");
  assert_ticks (agent, 1, "start1 1 ");
  set (agent, "mood", "bored");
  assert_ticks (agent, 2, "stop1 ");
  assert_active (agent, "mood");
  assert_output (agent, NULL);
}

static void
test_labels (void)
{
  static const char *const words[][2] = {
    { "heavy rain", "1" }, { "晴", "1" }, { "a, b", "2" }, { "otherwise", "2" },
    { "it's", "3" },       { "x", "3" },  { "", "0" }
  };
  g_autoptr (GwAgent) texts = make_agent (
      "<switch on='word'><value when=' Otherwise' is='0'/><value when=' heavy rain ，晴,' is='1'/>"
      "<value when=\"'a, b', 'otherwise'\" is='2'/><value when=\"it's, ‘x’\" is='3'/></switch>");
  g_autoptr (GwAgent) truths = make_agent ("<test condition='count == 0'><value when='FALSE' "
                                           "is='0'/><value when='Yes ' is='1'/></test>");

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      set (texts, "word", words[i][0]);
      assert_output (texts, words[i][1]);
    }
  assert_output (truths, "1");
}

/* Random lists of comparisons, against C's own. */
static void
test_number_branches (void)
{
  static const char *const signs[] = { "&lt;", "&lt;= ", "> ", ">=", "!=", "" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (GString) nodes = g_string_new ("<switch on='health / 2'>");
      const char *expected[17] = { NULL };
      static const char *const names[] = { "a", "b", "c", "d" };
      gboolean complete = TRUE;

      for (int i = 0; i < 4; i++)
        {
          int sign = g_rand_int_range (random, 0, G_N_ELEMENTS (signs));
          int limit = (round + 3 * i) % 7 - 3;

          g_string_append_printf (nodes, "<action when='%s%d' name='%s'/>", signs[sign], limit,
                                  names[i]);
          for (int half = -8; half <= 8; half++)
            {
              double x = half / 2.;
              const gboolean matches[] = { (x < limit), x <= limit, (x > limit),
                                           x >= limit,  x != limit, x == limit };

              if (matches[sign] && expected[half + 8] == NULL)
                expected[half + 8] = names[i];
            }
        }

      const char *path = write_new_tree (g_string_append (nodes, "</switch>")->str);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program =
          gw_program_compile (gw_context_open (context, path, NULL), NULL, problems);
      g_autoptr (GwAgent) agent = gw_agent_new (program);

      for (int half = -8; half <= 8; half++)
        {
          GwValue health = gw_value_number (half);

          g_assert_true (gw_agent_set_variable (agent, "health", &health, NULL));
          assert_output (agent, expected[half + 8]);
          complete &= expected[half + 8] != NULL;
        }
      g_assert_cmpint (strstr (gw_test_problems (problems), "have no branch") == NULL, ==,
                       complete);
    }
}

static void
test_output_variable (void)
{
  g_autoptr (GwAgent) agent = load_agent (
      gw_test_write ("a.tree.xml", "<decision-tree version='1' output='count'>" VARIABLES
                                   "<value is='health / 4'/></decision-tree>"));

  assert_output (agent, "25");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 0);
  gw_agent_start (agent);
  g_assert_cmpfloat (get_number (agent, "count"), ==, 25);
  set (agent, "health", "8");
  assert_ticks (agent, 1, "");
  g_assert_cmpfloat (get_number (agent, "count"), ==, 2);
}

static void
test_nested (void)
{
  write_tree ("inner.tree.xml", HURT_OR_NOT);

  g_autoptr (GwAgent) agent = make_agent (
      "<test name='Calm' condition='mood == calm'>"
      "<action when='yes' name='Inner' do=\"run('inner.tree.xml')\" effects='word = \"again\"'/>"
      "<action when='no' name='Idle'/></test>");

  set (agent, "health", "10");
  assert_ticks (agent, 1, "start1 1 ");
  assert_active (agent, "Calm > Inner: Hurt > Rest");

  /* The inner tree ends with its action, so the outer leaf starts anew. */
  set (agent, "word", "");
  assert_ticks (agent, 2, "2 3 stop1 ");
  assert_active (agent, "Calm > Inner");
  assert_ticks (agent, 1, "start1 1 ");
  g_assert_cmpstr (gw_agent_get_variable (agent, "word")->as.string, ==, "again");

  set (agent, "mood", "bored");
  assert_ticks (agent, 1, "stop1 ");
}

static void
test_events (void)
{
  gw_test_write ("a.listener.xml", "<listener/>");

  g_autoptr (GwAgent) deaf = make_agent ("<value is='1'/>");
  g_autoptr (GwAgent) agent = make_agent ("<action do=\"run('a.listener.xml')\"/>");

  gw_agent_send (deaf, "whisper");
  gw_agent_send (agent, "noise");
  g_assert_cmpstr (diary->str, ==, "noise");
}

static void
find_task (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer user_data)
{
  *(const GwTask **) user_data = task;
}

static void
test_nested_status (void)
{
  static const struct
  {
    const char *nodes;
    GwStatus status;
  } cases[] = {
    { "<action do='work(1, 1)'/>", GW_STATUS_SUCCESS },
    { "<action do='work(0, 1)'/>", GW_STATUS_FAILURE },
    { "<action do='work(1, 2)'/>", GW_STATUS_RUNNING },
    { "<action effects='count = 1'/>", GW_STATUS_SUCCESS },
    { "<value is='3'/>", GW_STATUS_SUCCESS },
    { "<test condition='false'><value when='yes' is='3'/></test>", GW_STATUS_FAILURE },
    { "", GW_STATUS_FAILURE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *inner = g_path_get_basename (write_new_tree (cases[i].nodes));
      g_autofree char *nodes = g_strdup_printf ("<action do=\"run('%s')\"/>", inner);
      g_autoptr (GwAgent) agent = make_agent (nodes);
      GwTask *task = NULL;

      gw_agent_start (agent);
      gw_instance_list_active (gw_agent_get_instance (agent), find_task, &task);
      g_assert_cmpint (gw_task_tick (task, 0.1), ==, cases[i].status);
    }
}

static void
test_restoring (void)
{
  static const struct
  {
    const char *nodes;
    const char *next;
    double count;
  } edits[] = {
    { HURT_OR_NOT, "2 ", 1 },
    /* The leaf has moved, and another has its address. */
    { "<test condition='health >= 40'><action when='yes' do='work(2, 100)'/>"
      "<action when='no' do='work(1, 3)' effects='count += 1'/></test>",
      "2 ", 1 },
    { "<action do='work(1, 3)' effects='count += 1'/>", "2 ", 1 },
    { "<test condition='health &lt; 5'><action when='yes' do='work(1, 3)'/>"
      "<action when='no' do='work(2, 100)'/></test>",
      "stop1 start2 1 ", 1 },
    { "<test condition='health &lt; 30'><action when='yes' do='work(7, 3)' effects='count += "
      "10'/></test>",
      "start7 1 ", 11 },
    { "", "", 1 },
  };
  g_autoptr (GwAgent) first = make_agent (HURT_OR_NOT);

  set (first, "health", "10");
  assert_ticks (first, 1, "start1 1 ");

  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save (first));

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GwAgent) agent = make_agent (edits[i].nodes);

      g_string_truncate (diary, 0);
      g_assert_true (gw_agent_restore (agent, saved, NULL));
      gw_agent_tick (agent, 0.1);
      g_assert_cmpstr (diary->str, ==, edits[i].next);
      g_assert_cmpfloat (get_number (agent, "count"), ==, edits[i].count);
    }
}

/* An agent that is saved and restored at every tick keeps up with one that is left alone. */
static void
test_restoring_at_every_tick (void)
{
  const char *path =
      write_new_tree ("<switch on='mood'><action when='calm' do=\"run('inner.tree.xml')\"/>"
                      "<action when='bored' effects='count += 100'/></switch>");
  static const char *const moods[] = { "calm", "calm", "calm", "bored", "angry" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  write_tree ("inner.tree.xml", HURT_OR_NOT);

  g_autoptr (GwAgent) steady = load_agent (path);

  for (int i = 0; i < 300; i++)
    {
      if (g_rand_int_range (random, 0, 4) == 0)
        {
          set (steady, "mood", moods[g_rand_int_range (random, 0, G_N_ELEMENTS (moods))]);
          set (steady, "health", g_rand_boolean (random) ? "10" : "90");
        }

      g_autoptr (GVariant) before = g_variant_ref_sink (gw_agent_save (steady));
      g_autoptr (GwAgent) copy = load_agent (path);

      g_assert_true (gw_agent_restore (copy, before, NULL));
      gw_agent_tick (steady, 0.1);
      gw_agent_tick (copy, 0.1);

      g_autoptr (GVariant) expected = g_variant_ref_sink (gw_agent_save (steady));
      g_autoptr (GVariant) got = g_variant_ref_sink (gw_agent_save (copy));

      g_assert_cmpvariant (got, expected);
    }
}

/* Neither its faults nor its answers count. */
static void
test_off_and_notes (void)
{
  g_autoptr (GwAgent) agent = make_agent (
      "<gw:note xmlns:gw='" GW_NAMESPACE "'>To tune</gw:note>"
      "<test xmlns:gw='" GW_NAMESPACE "' gw:off='true'><value is='nonsense('/></test>"
      "<switch on='health' xmlns:gw='" GW_NAMESPACE "'><gw:note>Was too low</gw:note>"
      "<value when='> 50' is='1' gw:off='true'/><value when='> 60' is='2' gw:off='false'/>"
      "<value when='otherwise' is='3'/></switch>");

  assert_output (agent, "2");
  set (agent, "health", "55");
  assert_output (agent, "3");
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "", "warning: the tree is empty" },
    { "\n<test condition='helth > 1'/>",
      ":2: there is no variable “helth”; did you mean “health”?" },
    { "<test/>", "“Condition” is not filled in" },
    { "<value is=' '/>", ":1: the expression is empty" },
    { "<action/>", "warning: this does nothing" },
    { "<acton/>", "did you mean “action”?" },
    { "<value is='1'/><value is='2'/>", "one too many" },
    { "<action name='a'><value is='1'/></action>", "cannot stand inside" },
    { "<test condition='true'><value when='yes' is='1'/></test>",
      "warning: there is no branch for: no" },
    { "<test condition='true'><value when='maybe' is='1'/></test>", "must be “yes” or “no”" },
    { "<test condition='true'><value when=' , ' is='1'/></test>", "“Branch” is not filled in" },
    { "<test condition='true'><value when='yes' is='1'/>\n<value when='True' is='1'/></test>",
      ":2: there is already a branch for “yes”" },
    { "<test condition='true'><value when='yes' is='1'/>\n<value when='no' is='word'/></test>",
      ":2: this value is a text, but the one on line 1 is a number" },
    { "<switch on='mood'><value when='calm' is='1'/></switch>", "no branch for: bored, angry" },
    { "<switch on='mood'><value when='Angry' is='1'/></switch>", "did you mean “angry”?" },
    { "<switch on='word'><value when='a' is='1'/></switch>",
      "warning: some values have no branch" },
    { "<switch on='word'><value when='otherwise, otherwise' is='1'/></switch>",
      "already a branch" },
    { "<switch on='health'><value when='0, -0.0' is='1'/></switch>", "already a branch" },
    { "<switch on='health'><value when='low' is='1'/></switch>", "“low” is not a number" },
    { "<switch on='health'><value when='> 1, > 5' is='1'/></switch>",
      "warning: “> 5” is never taken" },
    { "<switch on='health > 1'><value when='yes, no' is='1'/>\n<value when='otherwise' "
      "is='1'/></switch>",
      ":2: warning: “otherwise” is never taken" },
    { "<switch on='mood'><value when='otherwise' is='1'/><value when='calm, bored, angry' "
      "is='1'/></switch>",
      "warning: “otherwise” is never taken" },
    { "<switch on='health'><value when='&lt; 5, >= 5, otherwise' is='1'/></switch>",
      "warning: “otherwise” is never taken" },
    { "<switch on='home'/>", "not by a point" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GwDocument *document = gw_context_open (context, write_new_tree (cases[i][0]), NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

      gw_assert_contains (gw_test_problems (problems), cases[i][1]);
      g_assert_cmpint (program == NULL, ==, gw_problems_count_errors (problems) > 0);
    }
}

static void
test_useful_otherwise (void)
{
  static const char *const choices[][2] = {
    { "health > 1", "yes" },
    { "mood", "calm, bored" },
    { "health", "&lt; 5, > 5" },
    { "word", "a" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<switch on='%s'><value when='%s' is='1'/><value when='otherwise' is='2'/></switch>",
          choices[i][0], choices[i][1]);
      GwDocument *document = gw_context_open (context, write_new_tree (text), NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

      g_assert_nonnull (program);
      g_assert_cmpstr (gw_test_problems (problems), ==, "");
    }
}

static void
test_questions_look_different (void)
{
  GwDocument *document = gw_context_open (context, write_new_tree ("<test/><switch/>"), NULL);
  const GwDescription *description = gw_document_get_description (document);
  const GwNode *root = gw_document_get_root (document);
  const char *question =
      gw_description_find_kind (description, gw_node_get_child (root, "test"))->symbol;
  const char *choice =
      gw_description_find_kind (description, gw_node_get_child (root, "switch"))->symbol;

  g_assert_true (question != NULL && choice != NULL);
  g_assert_cmpstr (question, !=, choice);
}

#define CHANCES                                                                                    \
  "<random><action when='3' do='work(1, 2)'/><random when=' 1 '><action do='work(2, 2)'/>"         \
  "<action when='100%' do='work(3, 2)'/></random><action when='0' do='work(4, 2)'/></random>"

static guint
count_in_diary (const char *text)
{
  g_auto (GStrv) pieces = g_strsplit (diary->str, text, -1);

  return g_strv_length (pieces) - 1;
}

static void
test_chances (void)
{
  g_autoptr (GwAgent) agent = make_agent (CHANCES);

  for (int i = 0; i < 8000; i++)
    gw_agent_tick (agent, 0.1);

  /* Each action runs to its end, and the counts are within four deviations of their shares. */
  g_assert_cmpuint (count_in_diary (" 1 2 stop"), ==, 4000);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start1"), 3000, 110);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start2"), 1000 / 101.0, 13);
  g_assert_cmpfloat_with_epsilon (count_in_diary ("start3"), 100000 / 101.0, 110);
  g_assert_cmpuint (count_in_diary ("start4"), ==, 0);
}

static void
test_chances_are_saved (void)
{
  const char *path = write_new_tree (CHANCES);
  g_autoptr (GwAgent) steady = load_agent (path);
  g_autoptr (GwAgent) agent = load_agent (path);
  GwValue output;

  for (int i = 0; i < 200; i++)
    {
      g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save (agent));

      g_string_truncate (diary, 0);
      gw_agent_tick (steady, 0.1);

      g_autofree char *expected = g_strdup (diary->str);

      gw_agent_free (agent);
      agent = load_agent (path);
      g_assert_true (gw_agent_restore (agent, saved, NULL));
      gw_agent_evaluate (agent, &output);
      assert_ticks (agent, 1, expected);
    }
}

static void
test_why_of_chance (void)
{
  const char *path = write_new_tree ("<random><value when='199' is='1'/><value is='2'/></random>");
  g_autoptr (GwAgent) agent = load_agent (path);
  const GwNode *root = gw_document_get_root (gw_context_open (context, path, NULL));
  const GwNode *likely = gw_node_get_child (gw_node_get_child (root, "random"), NULL);
  g_auto (GwStanding) standing = { 0 };

  /* A value never ends, so it is kept. */
  assert_ticks (agent, 2000, "");
  assert_output (agent, "1");
  g_assert_true (gw_standing_find (&standing, agent, gw_node_get_next (likely, NULL), TRUE));
  g_assert_cmpstr (standing.detail, ==, "Not chosen: chance picks this branch 0.5% of the time.");
}

static void
test_wrong_weights (void)
{
  GwDocument *document = gw_context_open (
      context,
      write_new_tree ("<random><value when='often' is='1'/><value when='-1' is='1'/>"
                      "<value when='0' is='1'/><random/></random>"),
      NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  g_assert_null (gw_program_compile (document, NULL, problems));
  gw_assert_contains (gw_test_problems (problems), "“often” is not a weight");
  gw_assert_contains (gw_test_problems (problems), "“-1” is not a weight");
  gw_assert_contains (gw_test_problems (problems), "warning: this branch is never taken");
  gw_assert_contains (gw_test_problems (problems), "warning: there are no branches to pick from");
}

static void
test_blank_file (void)
{
  GwDocument *document = gw_test_open (context, "a.tree.xml", "<decision-tree version='1'/>");
  g_autoptr (GwAgent) agent =
      load_agent (gw_test_write ("blank.tree.xml", gw_document_get_description (document)->blank));

  assert_ticks (agent, 2, "");
  assert_active (agent, "");
  assert_output (agent, NULL);
}

static void
run_test (gconstpointer test)
{
  context = gw_test_context_new ();
  diary = g_string_new (NULL);
  g_assert_true (gw_context_add_plugin (context, &worker, NULL));
  ((GTestFunc) test) ();
  gw_context_free (context);
  g_string_free (diary, TRUE);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/tree/acting", test_acting, run_test);
  g_test_add_data_func ("/tree/leaves-without-action", test_leaves_without_action, run_test);
  g_test_add_data_func ("/tree/labels", test_labels, run_test);
  g_test_add_data_func ("/tree/number-branches", test_number_branches, run_test);
  g_test_add_data_func ("/tree/output-variable", test_output_variable, run_test);
  g_test_add_data_func ("/tree/nested", test_nested, run_test);
  g_test_add_data_func ("/tree/nested-status", test_nested_status, run_test);
  g_test_add_data_func ("/tree/events", test_events, run_test);
  g_test_add_data_func ("/tree/restoring", test_restoring, run_test);
  g_test_add_data_func ("/tree/restoring-at-every-tick", test_restoring_at_every_tick, run_test);
  g_test_add_data_func ("/tree/off-and-notes", test_off_and_notes, run_test);
  g_test_add_data_func ("/tree/problems", test_problems, run_test);
  g_test_add_data_func ("/tree/useful-otherwise", test_useful_otherwise, run_test);
  g_test_add_data_func ("/tree/symbols", test_questions_look_different, run_test);
  g_test_add_data_func ("/tree/chances", test_chances, run_test);
  g_test_add_data_func ("/tree/chances-are-saved", test_chances_are_saved, run_test);
  g_test_add_data_func ("/tree/why-of-chance", test_why_of_chance, run_test);
  g_test_add_data_func ("/tree/wrong-weights", test_wrong_weights, run_test);
  g_test_add_data_func ("/tree/blank-file", test_blank_file, run_test);
  return g_test_run ();
}
