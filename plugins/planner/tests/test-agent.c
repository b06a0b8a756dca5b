/* The planner as an agent's behaviour. */

#include "../gw-planner-mind.h"
#include "behaviour/gw-program.h"
#include "behaviour/gw-standing.h"
#include "gw-test.h"
#include "project/gw-spawns.h"

#define VARIABLES                                                                                  \
  "<variables><variable name='wood' value='0'/><variable name='fear' value='0'/>"                  \
  "<variable name='noise' value='0'/><variable name='open' type='boolean' value='true'/>"          \
  "<variable name='good' type='boolean' value='true'/>"                                            \
  "<variable name='at' type='text' value='camp' choices='camp road wood'/></variables>"

/* Two logs make a fire, while the wood is open. */
#define FIRE                                                                                       \
  "<fact name='wood' type='integer' max='5'/><fact name='open'/><fact name='fire'/>"               \
  "<operator name='chop' when='open' effect='wood += 1' do='work(\"chop\", 2, good)'"              \
  " then='wood += 1'/>"                                                                            \
  "<operator name='light' when='wood >= 2' effect='fire = true' do='work(\"light\", 2)'/>"         \
  "<goal name='warm' when='fire'/>"

#define BUY                                                                                        \
  "<operator name='buy' effect='wood = 2' cost='9' do='work(\"buy\", 2)' then='wood = 2'/>"

#define HIDE                                                                                       \
  "<fact name='hidden'/><operator name='hide' effect='hidden = true' do='work(\"hide\", 2)'/>"     \
  "<goal name='safe' when='hidden' urgency='fear'/>"

/* No two clauses hold together, which only a search of all 200 counts shows. */
#define HOPELESS                                                                                   \
  "<fact name='n' type='integer' max='199'/><fact name='noise' type='integer' max='1000'/>"        \
  "<operator name='count' when='noise >= 0' effect='n += 1'/>"                                     \
  "<goal name='dream' when='n > 150 and n &lt; 100' urgency='5'/>"

static GwContext *context;
static GString *diary;
static GString *notes;

/* work(job, ticks [, succeeds]) notes its start, and if it is broken off. The job "snap" ends by
 * making `open` false. */

static void
start_work (GwActivity *activity)
{
  g_string_append_printf (diary, "%s ", activity->arguments[0].as.string);
  activity->memory[0] = activity->arguments[1];
}

static GwStatus
tick_work (GwActivity *activity, double seconds)
{
  if (--activity->memory[0].as.number > 0)
    return GW_STATUS_RUNNING;
  return activity->arguments[2].type == GW_TYPE_NONE || activity->arguments[2].as.boolean
             ? GW_STATUS_SUCCESS
             : GW_STATUS_FAILURE;
}

static void
stop_work (GwActivity *activity)
{
  if (activity->memory[0].as.number > 0)
    g_string_append (diary, "! ");
  else if (g_str_equal (activity->arguments[0].as.string, "snap"))
    gw_agent_parse_variable (activity->agent, "open", "false", NULL);
}

static const GwFunction work = {
  .name = "work",
  .summary = "",
  .kind = GW_FUNCTION_ACTION,
  .parameters = { { "job", GW_TYPE_STRING },
                  { "ticks", GW_TYPE_NUMBER },
                  { "succeeds", GW_TYPE_BOOLEAN, TRUE } },
  .start = start_work,
  .tick = tick_work,
  .stop = stop_work,
};
static const GwFunctionsTable functions = { &work, 1 };
static const GwPluginTable tables[] = { { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &functions },
                                        { 0 } };
static const GwPlugin worker = { GW_PLUGIN_ABI, "worker", "Worker", "", NULL, tables };

/* The context keeps the files that it has read, so each problem gets a new one. */
static const char *
write_problem (const char *attributes, const char *body)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("%u.plan.xml", count++);
  g_autofree char *text =
      g_strdup_printf ("<planner version='1' %s>" VARIABLES "%s</planner>", attributes, body);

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

static GwAgent *
make_agent (const char *attributes, const char *body)
{
  return load_agent (write_problem (attributes, body));
}

static GwAgent *
make_nested_agent (const char *body)
{
  g_autofree char *name = g_path_get_basename (write_problem ("", body));
  g_autofree char *chart_name = g_strconcat (name, ".scxml", NULL);
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' version='1.0'>"
      "<state id='Plan'><invoke src='%s'/><transition event='done' target='Won'/>"
      "<transition event='failed' target='Lost'/><transition event='stop' target='Off'/></state>"
      "<state id='Won'><invoke gw:action='work(\"won\", 999)'/></state>"
      "<state id='Lost'><invoke gw:action='work(\"lost\", 999)'/></state><state id='Off'/></scxml>",
      name);

  return load_agent (gw_test_write (chart_name, chart));
}

static void
set (GwAgent *agent, const char *name, const char *text)
{
  g_assert_true (gw_agent_parse_variable (agent, name, text, NULL));
}

static const char *
play (GwAgent *agent, int n_ticks)
{
  g_string_truncate (diary, 0);
  for (int i = 0; i < n_ticks; i++)
    g_assert_cmpint (gw_agent_tick (agent, 0.1), ==, GW_STATUS_RUNNING);
  return diary->str;
}

#define assert_plays(agent, n_ticks, expected) g_assert_cmpstr (play (agent, n_ticks), ==, expected)

static const GwPlanMind *
get_mind (GwAgent *agent)
{
  return gw_plan_instance_get_mind (gw_agent_get_instance (agent));
}

static void
test_acting (void)
{
  g_autoptr (GwAgent) agent = make_agent ("", FIRE BUY);

  g_assert_null (get_mind (agent));
  assert_plays (agent, 3, "chop chop ");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_ACTING);
  g_assert_cmpstr (get_mind (agent)->goal->name, ==, "warm");
  g_assert_cmpuint (get_mind (agent)->n_steps, ==, 3);
  g_assert_cmpuint (get_mind (agent)->step, ==, 1);
  assert_plays (agent, 20, "light ");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_CONTENT);
  g_assert_cmpfloat (gw_agent_get_variable (agent, "wood")->as.number, ==, 2);
  gw_assert_contains (notes->str, "plan for “warm”: chop, chop, light\n");
}

static void
test_parameters (void)
{
  g_autoptr (GwAgent) agent =
      make_agent ("", "<set name='job' values='dig re-fill'/><fact name='done' of='job'/>"
                      "<fact name='due' of='job' from='job == \"dig\" or fear > 0'/>"
                      "<operator name='do' when='due(j) and n == -2' effect='done(j) = true'"
                      " do='work(j, n^2 - 3)' then='wood += n'><parameter name='j' type='job'/>"
                      "<parameter name='n' type='integer' min='-3' max='3'/></operator>"
                      "<goal when='done(dig)'/><goal when='done(\"re-fill\")'/>");

  assert_plays (agent, 5, "dig ");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_NO_PLAN);
  set (agent, "fear", "1");
  assert_plays (agent, 5, "re-fill ");
  g_assert_cmpfloat (gw_agent_get_variable (agent, "wood")->as.number, ==, -4);
}

static void
test_world_changes (void)
{
  g_autoptr (GwAgent) agent = make_agent ("", FIRE BUY);
  g_autoptr (GwAgent) lucky = make_agent ("", FIRE);

  assert_plays (agent, 1, "chop ");
  set (agent, "open", "false");
  assert_plays (agent, 9, "! buy light ");

  /* A gift during the first chop: the plan still works, so it is kept. */
  assert_plays (lucky, 1, "chop ");
  set (lucky, "wood", "1");
  assert_plays (lucky, 9, "chop light ");
}

static void
test_own_doing (void)
{
  g_autoptr (GwAgent) agent = make_agent (
      "", "<set name='place' values='camp road wood'/><fact name='at' type='place'/>"
          "<operator name='walk' when='at == camp' effect='at = wood' do='work(\"walk\", 5)'"
          " then='at = \"wood\"'/><goal when='at == wood'/>");

  assert_plays (agent, 1, "walk ");
  set (agent, "at", "road");
  assert_plays (agent, 9, "");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_CONTENT);
}

/* The action spoils its own precondition, which the operator does not own up to. */
static void
test_own_undoing (void)
{
  gw_test_write ("stray.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1'"
                 " version='1.0'><datamodel><data id='open' expr='true'/></datamodel>"
                 "<state id='Out'><onentry><script>open = false</script></onentry>"
                 "<onexit><script>open = true</script></onexit>"
                 "<invoke gw:action='work(\"stray\", 4)'/><transition event='done' target='End'/>"
                 "</state><final id='End'/></scxml>");

  g_autoptr (GwAgent) agent = make_agent (
      "", "<fact name='open'/><fact name='fed'/><goal when='fed'/>"
          "<operator name='eat' when='open' effect='fed = true' do='run(\"stray.scxml\")'/>");

  assert_plays (agent, 20, "stray ! stray ! stray ! stray ");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_CONTENT);
}

static void
test_failing (void)
{
  g_autoptr (GwAgent) buyer = make_agent ("", FIRE BUY);
  g_autoptr (GwAgent) agent = make_agent ("retry='1'", FIRE);

  set (buyer, "good", "false");
  assert_plays (buyer, 9, "chop buy light ");

  /* It fails at 0.2 s, 1.4 s and 3.6 s. */
  set (agent, "good", "false");
  assert_plays (agent, 11, "chop ");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_NO_PLAN);
  assert_plays (agent, 1, "chop ");
  assert_plays (agent, 21, "");
  assert_plays (agent, 2, "chop ");
  set (agent, "good", "true");
  assert_plays (agent, 40, "");
  assert_plays (agent, 9, "chop chop light ");
}

/* The world explains three failures, and the fourth is held against the step. */
static void
test_explained_failure (void)
{
  g_autoptr (GwAgent) agent = make_agent (
      "retry='60'",
      "<fact name='open'/><fact name='fed'/><goal when='fed'/>"
      "<operator name='mend' effect='open = true' do='work(\"mend\", 1)' then='open = true'/>"
      "<operator name='chop' when='open' effect='fed = true' do='work(\"snap\", 1, false)'/>");

  assert_plays (agent, 40, "snap mend snap mend snap mend snap ");
}

static void
test_empty_success (void)
{
  g_autoptr (GwAgent) agent = make_agent (
      "", FIRE "<operator name='wish' effect='wood = 2' cost='0' do='work(\"wish\", 1)'/>");
  g_autoptr (GwAgent) late = make_agent (
      "", FIRE "<operator name='order' effect='wood = 2' cost='0' do='work(\"order\", 1)'/>");

  assert_plays (agent, 15, "wish chop chop light ");
  gw_assert_contains (notes->str, "wish: none of its effects came about");

  assert_plays (late, 2, "order ");
  set (late, "wood", "2");
  assert_plays (late, 9, "light ");
}

static void
test_urgency (void)
{
  g_autoptr (GwAgent) agent = make_agent ("", HIDE FIRE);
  g_autoptr (GwAgent) calm = make_agent ("", HIDE);

  assert_plays (agent, 2, "chop chop ");
  set (agent, "fear", "1");
  assert_plays (agent, 2, "light ");
  set (agent, "fear", "2");
  assert_plays (agent, 9, "! hide light ");

  assert_plays (calm, 9, "");
  g_assert_cmpint (get_mind (calm)->mood, ==, GW_PLAN_MIND_CONTENT);
}

static void
test_budget (void)
{
  g_autoptr (GwAgent) agent =
      make_agent ("budget='10'", "<fact name='n' type='integer' max='50'/><goal when='n == 50'/>"
                                 "<operator name='count' effect='n += 1' do='work(\"n\", 99)'/>");
  g_autoptr (GwAgent) weary = make_agent ("limit='20'", HOPELESS);

  assert_plays (agent, 3, "");
  g_assert_cmpint (get_mind (agent)->mood, ==, GW_PLAN_MIND_SEARCHING);
  assert_plays (agent, 2, "n ");
  g_assert_cmpuint (get_mind (agent)->n_steps, ==, 50);

  assert_plays (weary, 2, "");
  g_assert_cmpint (get_mind (weary)->mood, ==, GW_PLAN_MIND_GAVE_UP);
}

static void
test_hopeless_goal_starves_none (void)
{
  g_autoptr (GwAgent) agent = make_agent ("budget='50'", HOPELESS FIRE);
  g_autoptr (GString) all = g_string_new (NULL);

  for (int i = 0; i < 60; i++)
    {
      g_assert_true (gw_agent_set_variable (agent, "noise",
                                            &(GwValue){ GW_TYPE_NUMBER, .as.number = i }, NULL));
      g_string_append (all, play (agent, 1));
    }
  g_assert_cmpstr (all->str, ==, "chop chop light ");
}

static void
test_nested (void)
{
  g_autoptr (GwAgent) winner = make_nested_agent (FIRE "<goal name='rich' when='wood == 5'/>");
  g_autoptr (GwAgent) loser = make_nested_agent (FIRE);
  g_autoptr (GwAgent) halted = make_nested_agent (FIRE);
  g_autoptr (GwAgent) empty = make_nested_agent ("");

  assert_plays (winner, 20, "chop chop light won ");
  set (loser, "good", "false");
  assert_plays (loser, 50, "chop lost ");
  assert_plays (empty, 3, "won ");
  assert_plays (halted, 1, "chop ");
  gw_agent_send (halted, "stop");
  g_assert_cmpstr (diary->str, ==, "chop ! ");
}

static GwAgent *
copy_agent (GwAgent *agent, const char *path)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (agent));
  GwAgent *copy = load_agent (path);

  g_assert_true (gw_agent_restore_state (copy, saved, NULL));
  return copy;
}

static void
disturb (GwAgent *agent, guint32 chance)
{
  static const char *const changes[][2] = {
    { "open", "false" }, { "open", "true" }, { "good", "false" }, { "good", "true" },
    { "fear", "3" },     { "fear", "0" },    { "wood", "0" },     { "noise", "1" },
  };

  if (chance % 24 < G_N_ELEMENTS (changes))
    set (agent, changes[chance % 24][0], changes[chance % 24][1]);
}

/* One agent plays on, and its twin is made afresh from its own save at every tick. */
static void
test_restoring_at_every_tick (void)
{
  const char *path = write_problem ("budget='40' retry='0.3'",
                                    HOPELESS FIRE HIDE "<goal name='rich' when='wood == 5'/>");
  guint moods = 0;

  for (guint32 seed = 0; seed < 4; seed++)
    {
      g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
      g_autoptr (GwAgent) agent = load_agent (path);
      g_autoptr (GwAgent) twin = load_agent (path);

      for (int tick = 0; tick < 120; tick++)
        {
          g_autoptr (GwAgent) old = twin;
          guint32 change = g_rand_int (chance);

          twin = copy_agent (old, path);
          disturb (agent, change);
          disturb (twin, change);

          g_autofree char *expected = g_strdup (play (agent, 1));

          assert_plays (twin, 1, expected);

          g_autoptr (GVariant) first = g_variant_ref_sink (gw_agent_save_state (agent));
          g_autoptr (GVariant) second = g_variant_ref_sink (gw_agent_save_state (twin));

          g_assert_cmpvariant (first, second);
          moods |= 1U << get_mind (agent)->mood;
        }
    }
  g_assert_true (moods & 1U << GW_PLAN_MIND_SEARCHING);
  g_assert_true (moods & 1U << GW_PLAN_MIND_ACTING);
  g_assert_true (moods & 1U << GW_PLAN_MIND_NO_PLAN);
}

static void
test_edits (void)
{
  g_autoptr (GwAgent) agent = make_agent ("", FIRE);
  g_autoptr (GwAgent) cheaper = NULL;
  g_autoptr (GwAgent) without = NULL;
  g_autoptr (GwAgent) done = NULL;

  assert_plays (agent, 1, "chop ");

  /* The step under way is finished, and the rest planned again. */
  cheaper = copy_agent (agent, write_problem ("", FIRE
                                              "<operator name='spark' effect='fire = true' cost='0'"
                                              " do='work(\"spark\", 1)'/>"));
  assert_plays (cheaper, 9, "spark ");
  g_assert_cmpfloat (gw_agent_get_variable (cheaper, "wood")->as.number, ==, 1);

  without = copy_agent (agent, write_problem ("", "<fact name='wood' type='integer'/>" BUY
                                                  "<goal name='warm' when='wood == 2'/>"));
  assert_plays (without, 9, "buy ");

  /* A belief outlives a fact that is put before it. */
  assert_plays (agent, 9, "chop light ");
  done = copy_agent (agent, write_problem ("", "<fact name='first'/>" FIRE));
  assert_plays (done, 9, "");
}

static void
assert_standing (GwAgent *agent, const char *name, const char *condition, const char *detail)
{
  GwDocument *document =
      gw_program_get_document (gw_instance_get_program (gw_agent_get_instance (agent)));
  g_autoptr (GVariant) before = g_variant_ref_sink (gw_agent_save_state (agent));
  g_autoptr (GVariant) after = NULL;
  g_auto (GwStanding) standing = { 0 };

  GW_FOR_EACH_CHILD (node, gw_document_get_root (document), NULL)
    if (g_strcmp0 (gw_node_get (node, "name"), name) == 0)
      g_assert_true (gw_standing_find (&standing, agent, node, TRUE));
  g_assert_cmpstr (standing.condition != NULL ? standing.condition->text : NULL, ==, condition);
  g_assert_cmpstr (standing.detail, ==, detail);
  after = g_variant_ref_sink (gw_agent_save_state (agent));
  g_assert_cmpvariant (before, after);
}

static void
test_why (void)
{
  g_autoptr (GwAgent) agent = make_agent ("", FIRE HIDE);

  assert_standing (agent, "chop", "open (true)", NULL);
  assert_plays (agent, 1, "chop ");
  assert_standing (agent, "chop", "open (true)", NULL);
  assert_standing (agent, "light", "wood (0) >= 2", "It comes later: step 3 of 3 is light.");
  assert_standing (agent, "hide", NULL, "The rest of the plan for “warm” does not need it.");
  assert_standing (agent, "safe", "hidden (false)",
                   "It is not wanted: its urgency is not above 0.");
  set (agent, "fear", "0.5");
  assert_standing (agent, "safe", "hidden (false)", "Its urgency is 0.5, and that of “warm” is 1.");

  set (agent, "good", "false");
  assert_plays (agent, 7, "chop hide ");
  assert_standing (agent, "chop", "open (true)", "chop has failed, and is shunned for 1.6 s more.");
  assert_standing (agent, "safe", "hidden (true)", "It holds already.");
  assert_standing (agent, "warm", "fire (false)",
                   "Out of reach, as no plan exists: nothing can bring about “fire”.");
}

static void
assert_refused (const char *body, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_program_load (context, write_problem ("", body), &error));
  gw_assert_contains (error->message, message);
}

static void
test_problems (void)
{
  assert_refused ("<fact name='wood'/>", "but the variable of that name is a number");
  assert_refused ("<fact name='tired' from='fera > 1'/>", "did you mean “fear”");
  assert_refused (FIRE "<goal when='fire' urgency='open'/>", "a number");
  assert_refused ("<operator name='a' do='work(\"a\", n * m)'>"
                  "<parameter name='n' type='integer'/><parameter name='m' type='integer'/>"
                  "</operator>",
                  "more than 10000 combinations");
}

static void
test_fact_named_as_effect (void)
{
  const char *path =
      write_problem ("", "<set name='gate' values='a b'/><fact name='spawn' of='gate'/>"
                         "<start>spawn('a') = true</start>"
                         "<operator name='call' when=\"spawn('a')\" do=\"spawn('bat.tx')\""
                         " effect=\"spawn('b') = not spawn('a'); spawn('a') = false\""
                         " then=\"wood = 1; spawn('rat.tx'); wood = 2\"/>"
                         "<goal when=\"spawn('b')\"/>");
  g_autoptr (GArray) spawns = gw_document_list_spawns (gw_context_open (context, path, NULL));

  g_assert_cmpuint (spawns->len, ==, 2);
  g_assert_cmpstr (g_array_index (spawns, GwMention, 0).name, ==, "bat.tx");
  g_assert_cmpstr (g_array_index (spawns, GwMention, 1).name, ==, "rat.tx");
}

static void
on_log (const GwLogMessage *message, gpointer data)
{
  g_string_append_printf (notes, "%s\n", message->line);
}

static void
run_test (gconstpointer test)
{
  context = gw_test_context_new ();
  diary = g_string_new (NULL);
  notes = g_string_new (NULL);
  g_assert_true (gw_context_add_plugin (context, &worker, NULL));
  gw_context_set_log_func (context, on_log, NULL);
  ((GTestFunc) test) ();
  gw_context_free (context);
  g_string_free (diary, TRUE);
  g_string_free (notes, TRUE);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/agent/acting", test_acting, run_test);
  g_test_add_data_func ("/agent/parameters", test_parameters, run_test);
  g_test_add_data_func ("/agent/world-changes", test_world_changes, run_test);
  g_test_add_data_func ("/agent/own-doing", test_own_doing, run_test);
  g_test_add_data_func ("/agent/own-undoing", test_own_undoing, run_test);
  g_test_add_data_func ("/agent/failing", test_failing, run_test);
  g_test_add_data_func ("/agent/explained-failure", test_explained_failure, run_test);
  g_test_add_data_func ("/agent/empty-success", test_empty_success, run_test);
  g_test_add_data_func ("/agent/urgency", test_urgency, run_test);
  g_test_add_data_func ("/agent/budget", test_budget, run_test);
  g_test_add_data_func ("/agent/hopeless-goal", test_hopeless_goal_starves_none, run_test);
  g_test_add_data_func ("/agent/nested", test_nested, run_test);
  g_test_add_data_func ("/agent/restoring-at-every-tick", test_restoring_at_every_tick, run_test);
  g_test_add_data_func ("/agent/edits", test_edits, run_test);
  g_test_add_data_func ("/agent/why", test_why, run_test);
  g_test_add_data_func ("/agent/problems", test_problems, run_test);
  g_test_add_data_func ("/agent/fact-named-as-effect", test_fact_named_as_effect, run_test);
  return g_test_run ();
}
