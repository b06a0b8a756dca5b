/* Trees as agents run them. */

#include "gw-tree-test.h"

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

  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (first));

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GwAgent) agent = make_agent (edits[i].nodes);

      g_string_truncate (diary, 0);
      g_assert_true (gw_agent_restore_state (agent, saved, NULL));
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

      g_autoptr (GVariant) before = g_variant_ref_sink (gw_agent_save_state (steady));
      g_autoptr (GwAgent) copy = load_agent (path);

      g_assert_true (gw_agent_restore_state (copy, before, NULL));
      gw_agent_tick (steady, 0.1);
      gw_agent_tick (copy, 0.1);

      g_autoptr (GVariant) expected = g_variant_ref_sink (gw_agent_save_state (steady));
      g_autoptr (GVariant) got = g_variant_ref_sink (gw_agent_save_state (copy));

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
  g_test_add_data_func ("/tree/symbols", test_questions_look_different, run_test);
  g_test_add_data_func ("/tree/blank-file", test_blank_file, run_test);
  return g_test_run ();
}
