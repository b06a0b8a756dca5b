/* The model and the search, on problems whose answers are known. */

#include "../gw-planner-search.h"
#include "gw-test.h"

#define PLACES "<set name='place' values='a b c'/><fact name='here' type='place'/>"
#define WOOD "<fact name='wood' type='integer' max='50'/>"

typedef struct
{
  GwContext *context;
  GwDocument *document;
  GwProblems *problems;
  GwPlanModel *model;
  GwPlanValue *start;
} Fixture;

static void
fixture_clear (Fixture *fixture)
{
  g_free (fixture->start);
  gw_plan_model_unref (fixture->model);
  gw_problems_free (fixture->problems);
  gw_document_free (fixture->document);
  gw_context_free (fixture->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, fixture_clear)

static Fixture
read_text (const char *text)
{
  Fixture fixture = { gw_context_new (), .problems = gw_problems_new () };

  fixture.document = gw_document_parse_text (fixture.context, "p.plan.xml", text, NULL);
  fixture.model = gw_plan_model_read (gw_document_get_root (fixture.document), fixture.problems);
  fixture.start = gw_plan_state_new (fixture.model, 0);
  return fixture;
}

static Fixture
read_body (const char *body)
{
  g_autofree char *text = g_strdup_printf ("<planner version='1'>%s</planner>", body);

  return read_text (text);
}

static Fixture
read_monkey (void)
{
  return read_text (gw_test_read (gw_test_source ("plugins/planner/tests/monkey.plan.xml")));
}

/* The steps and the cost, or why there are none. */
static char *
solve (const Fixture *fixture, GwPlanQuery query)
{
  query.start = fixture->start;
  query.limit = query.limit > 0 ? query.limit : fixture->model->limit;

  g_autoptr (GwPlanSearch) search = gw_plan_search_new (fixture->model, &query);
  const GwPlanResult *result = gw_plan_search_get_result (search);

  if (gw_plan_search_run (search, G_MAXUINT) != GW_PLAN_FOUND)
    return gw_plan_result_explain (result);

  GString *text = g_string_new (NULL);
  char cost[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < result->n_steps; i++)
    {
      g_autofree char *step = gw_plan_step_to_string (fixture->model, result->steps[i]);

      g_string_append_printf (text, "%s ", step);
    }
  return g_string_free (g_string_append (text, gw_format_number (cost, result->cost)), FALSE);
}

static void
assert_answer (const char *body, GwPlanQuery query, const char *expected)
{
  g_auto (Fixture) fixture = read_body (body);
  g_autofree char *answer = solve (&fixture, query);

  g_assert_cmpstr (gw_test_problems (fixture.problems), ==, "");
  g_assert_cmpstr (answer, ==, expected);
}

static const GwPlanQuery cheapest = { 0 };

static void
test_monkey (void)
{
  static const char *const states[] = { "(b, 0, b, 0)", "(c, 0, c, 0)", "(c, 1, c, 0)",
                                        "(c, 1, c, 1)" };
  static const char *const steps[] = { "go(b)", "push(c)", "climb", "grasp" };
  g_auto (Fixture) fixture = read_monkey ();
  g_autofree char *answer = solve (&fixture, cheapest);
  g_autofree char *start = gw_plan_state_describe (fixture.model, fixture.start, NULL, ", ");
  GwPlanStep step;

  g_assert_cmpstr (answer, ==, "go(b) push(c) climb grasp 4");
  g_assert_cmpstr (start, ==, "monkey = a, not on_box, box = b, not has_bananas");
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_assert_true (gw_plan_step_from_string (fixture.model, steps[i], &step));
      g_assert_true (gw_plan_step_take (fixture.model, step, fixture.start, NULL));

      g_autofree char *tuple = gw_plan_state_to_tuple (fixture.model, fixture.start);

      g_assert_cmpstr (tuple, ==, states[i]);
    }
  g_assert_false (gw_plan_step_take (fixture.model, step, fixture.start, NULL));
  g_assert_false (gw_plan_step_from_string (fixture.model, "go(d)", &step));
  g_assert_false (gw_plan_step_from_string (fixture.model, "go", &step));
  g_assert_false (gw_plan_step_from_string (fixture.model, "", &step));
}

static gboolean
note_successor (GwPlanStep step, double cost, const GwPlanValue *next, gpointer user_data)
{
  g_string_append_printf (user_data, "%u:%d%d%d ", (guint) step, next[0], next[1], next[2]);
  return TRUE;
}

static void
test_successors (void)
{
  g_auto (Fixture) fixture = read_monkey ();
  g_autoptr (GString) text = g_string_new (NULL);

  fixture.start[0] = 1;
  g_assert_true (
      gw_plan_state_list_successors (fixture.model, fixture.start, note_successor, text));
  g_assert_cmpstr (text->str, ==, "0:001 2:201 3:000 5:202 6:111 ");
}

static void
test_barred (void)
{
  g_auto (Fixture) fixture = read_monkey ();
  GwPlanStep step;

  g_assert_true (gw_plan_step_from_string (fixture.model, "push(c)", &step));

  g_autofree char *answer = solve (&fixture, (GwPlanQuery){ .barred = &step, .n_barred = 1 });

  g_assert_cmpstr (answer, ==, "no plan exists: nothing can bring about “has_bananas”");
}

static void
test_gather_fifty (void)
{
  const char *body = WOOD "<fact name='won'/><operator name='gather' effect='wood += 1'/>"
                          "<operator name='win' when='wood >= 50' effect='won = true'/>"
                          "<goal when='won'/>";
  g_autoptr (GString) plan = g_string_new (NULL);

  for (guint i = 0; i < 50; i++)
    g_string_append (plan, "gather ");
  g_string_append (plan, "win 51");
  for (GwPlanMethod method = GW_PLAN_ASTAR; method <= GW_PLAN_DEPTH_FIRST; method++)
    assert_answer (body, (GwPlanQuery){ .method = method }, plan->str);
  assert_answer (body, (GwPlanQuery){ .limit = 10 },
                 "gave up at the limit of 10 states; a plan may still exist");
}

/* The same without counting: fifty flags, which would have 2^50 states if searched blindly. */
static void
test_gather_fifty_things (void)
{
  g_autoptr (GString) body = g_string_new ("<set name='item' values='");
  g_autoptr (GString) all = g_string_new ("true");
  g_autoptr (GString) plan = g_string_new (NULL);

  for (guint i = 0; i < 50; i++)
    {
      g_string_append_printf (body, "i%u ", i);
      g_string_append_printf (all, " and has(i%u)", i);
      g_string_append_printf (plan, "take(i%u) ", i);
    }
  g_string_append_printf (body,
                          "'/><fact name='has' of='item'/><fact name='won'/>"
                          "<operator name='take' when='not has(x)' effect='has(x) = true'>"
                          "<parameter name='x' type='item'/></operator>"
                          "<operator name='win' when='%s' effect='won = true'/><goal when='won'/>",
                          all->str);
  assert_answer (body->str, cheapest, g_string_append (plan, "win 51")->str);
}

static void
test_costs (void)
{
  const char *body = PLACES "<operator name='fly' effect='here = c' cost='6'/>"
                            "<operator name='walk' effect='here = b' cost='2.5'/>"
                            "<operator name='slide' when='here == b' effect='here = c' cost='0'/>"
                            "<goal when='here == c'/>";

  assert_answer (body, cheapest, "walk slide 2.5");
  assert_answer (body, (GwPlanQuery){ .method = GW_PLAN_BREADTH_FIRST }, "fly 6");
  assert_answer (PLACES "<goal when='here == a'/>", cheapest, "0");
  assert_answer (PLACES "<operator name='first' effect='here = c'/>"
                        "<operator name='second' effect='here = c'/><goal when='here == c'/>",
                 cheapest, "first 1");
  assert_answer (WOOD
                 "<operator name='chop' effect='wood = min(wood + 30, 50)' cost='max(wood, 2)'/>"
                 "<goal when='wood == 50'/>",
                 cheapest, "chop chop 32");
}

static void
test_no_plan (void)
{
  assert_answer (PLACES WOOD "<operator name='go' effect='here = c'/>"
                             "<goal when='here == c and here == b and wood > 0'/>",
                 cheapest, "no plan exists: nothing can bring about “here == b”, “wood > 0”");
  assert_answer (WOOD "<operator name='chop' effect='wood += 2'/><goal when='wood == 7'/>",
                 cheapest, "no plan exists: nothing can bring about “wood == 7”");
  assert_answer (WOOD "<operator name='chop' effect='wood += 30'/><goal when='wood > 30'/>",
                 cheapest, "no plan exists: nothing can bring about “wood > 30”");
  assert_answer (PLACES "<operator name='go' effect='here = c'/>"
                        "<goal when='here == c and here == a'/>",
                 cheapest,
                 "no plan exists: each of the goal’s conditions can be met, but not all together");
}

static void
test_irrelevant_facts (void)
{
  assert_answer (WOOD "<fact name='noise' type='integer' max='1000000'/>"
                      "<operator name='hum' effect='noise += 1' cost='0'/>"
                      "<operator name='chop' effect='wood += 25'/><goal when='wood == 50'/>",
                 (GwPlanQuery){ .limit = 3 }, "chop chop 2");
}

static void
test_wide_states (void)
{
  assert_answer (
      "<set name='s' values='a b c d e'/>"
      "<fact name='n' of='s' type='integer' min='-1000000000' max='1000000000'/>"
      "<operator name='up' when='n(x) &lt; 1' effect='n(x) += 1000000000'>"
      "<parameter name='x' type='s'/></operator>"
      "<operator name='turn' effect='n(x) = -n(x)'><parameter name='x' type='s'/></operator>"
      "<goal when='n(a) + n(b) + n(c) + n(d) == 0 and n(e) == -1000000000'/>",
      cheapest, "up(e) turn(e) 2");
}

static void
test_too_many_steps (void)
{
  assert_answer (WOOD "<operator name='guess' when='n == 0.5' effect='wood = 1'>"
                      "<parameter name='n' type='integer' max='1000000000'/></operator>"
                      "<goal when='wood == 1'/>",
                 cheapest, "gave up: the problem has too many steps or facts to search");
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { PLACES "<goal when='hre == a'/>", "there is no fact “hre”; did you mean “here”?" },
    { PLACES "<goal when='here == z'/>", "“z” is not a fact, a parameter or a value of “place”" },
    { PLACES "<goal when='here'/>", "“here” is a set’s value, where" },
    { PLACES "<goal when='here == 1'/>", "so they cannot be compared" },
    { PLACES "<goal when='here =='/>", "a value is missing" },
    { PLACES "<goal when='can_see(player)'/>", "add a fact that reads it" },
    { PLACES "<goal when='here.x > 1'/>", "“here.x” cannot be used in a plan" },
    { PLACES "<goal/>", "“Condition” is not filled in" },
    { PLACES "<fact name='here'/>", "there is already a fact “here”" },
    { PLACES "<fact name='f' type='plase'/>", "did you mean “place”?" },
    { PLACES "<fact name='f' of='place place'/><goal when='f(a)'/>", "write f(place, place)" },
    { PLACES "<fact name='f' type='place' start='d'/>", "“d” is not in the set “place”" },
    { PLACES "<set name='s' values='z'/><start>here = z</start>", "“z” is not in the set “place”" },
    { PLACES "<set name='s' values='z'/><goal when='here == z'/>", "are never equal" },
    { "<set name='s' values='a, b'/>", "part values by spaces" },
    { "<set name='s' includes='t'/>", "there is no set “t”" },
    { "<set name='s'/><fact name='f' type='s'/>", "the set “s” has no values" },
    { "<fact name='two words'/>", "cannot be a name" },
    { "<fact name='n' type='integer' min='3' max='2'/>", "the maximum is below the minimum" },
    { "<fact name='n' type='integer' max='2.5'/>", "is not a whole number" },
    { "<fact name='n' type='integer' start='101'/>", "outside the bounds of “n”, 0 to 100" },
    { "<set name='s' values='a b c'/><fact name='f' of='s s s s s s s s s s s s s'/>",
      "at most 1000000 facts" },
    { WOOD "<start>wood = 30 + 30</start>", "this puts “wood” outside its bounds" },
    { WOOD "<operator name='o' effect='wood == 1'/>", "“==” compares" },
    { WOOD "<operator name='o' effect='wood'/>", "“wood” sets no fact" },
    { WOOD "<operator name='o' effect='1 = 1'/>", "“1” cannot be set" },
    { WOOD "<operator name='o' cost='-1'/>", "a cost cannot be below 0" },
    { "<operator name='o'/><operator name='o'/>", "there is already an operator “o”" },
    { "<operater name='o'/>", "did you mean “operator”?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Fixture) fixture = read_body (cases[i][0]);
      /* An unsound model is still safe to search. */
      g_autofree char *answer = solve (&fixture, cheapest);

      gw_assert_contains (gw_test_problems (fixture.problems), cases[i][1]);
      gw_assert_contains (answer, "no plan exists");
    }
}

static void
test_command (void)
{
  const char *path =
      gw_test_write ("two.plan.xml",
                     "<planner version='1'>" WOOD "<start name='poor'/>"
                     "<start name='rich'>wood = 2</start><operator name='chop' effect='wood += 1'/>"
                     "<goal name='hut' when='wood == 3'/><goal name='debt' when='wood &lt; 0'/>"
                     "</planner>");
  GwTestRun run = gw_test_run ("gridwit", "plan", path, NULL);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpstr (run.out, ==, "chop\ncost 1, from “rich” to “hut”\n");
  run = gw_test_run ("gridwit", "plan", path, "--start", "poor", NULL);
  g_assert_cmpstr (run.out, ==, "chop\nchop\nchop\ncost 3, from “poor” to “hut”\n");

  run = gw_test_run ("gridwit", "plan", path, "--goal", "debt", "--json", NULL);
  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.out, "\"none\"");
  gw_assert_contains (run.out, "\"wood < 0\"");
  run = gw_test_run ("gridwit", "plan", path, "--limit", "1", "--json", NULL);
  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.out, "\"gave-up\"");

  run = gw_test_run ("gridwit", "plan", path, "--goal", "hutt", NULL);
  g_assert_cmpint (run.status, ==, 2);
  gw_assert_contains (run.err, "did you mean “hut”?");
  run = gw_test_run ("gridwit", "plan", gw_test_write ("new.plan.xml", "<planner version='2'/>"),
                     NULL);
  g_assert_cmpint (run.status, ==, 2);
  gw_assert_contains (run.err, "new.plan.xml:1: this file is of version 2");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/planner/engine/monkey", test_monkey);
  g_test_add_func ("/planner/engine/successors", test_successors);
  g_test_add_func ("/planner/engine/barred", test_barred);
  g_test_add_func ("/planner/engine/gather-fifty", test_gather_fifty);
  g_test_add_func ("/planner/engine/gather-fifty-things", test_gather_fifty_things);
  g_test_add_func ("/planner/engine/costs", test_costs);
  g_test_add_func ("/planner/engine/no-plan", test_no_plan);
  g_test_add_func ("/planner/engine/irrelevant-facts", test_irrelevant_facts);
  g_test_add_func ("/planner/engine/wide-states", test_wide_states);
  g_test_add_func ("/planner/engine/too-many-steps", test_too_many_steps);
  g_test_add_func ("/planner/engine/problems", test_problems);
  g_test_add_func ("/planner/engine/command", test_command);
  return g_test_run ();
}
