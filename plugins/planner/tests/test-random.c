/* Seeded random problems, beside a plain search that shares no code with the engine. */

#include <math.h>

#include "../gw-planner-search.h"
#include "gw-test.h"

#define N_PROBLEMS 250
#define MAX_OPERATORS 10
#define MAX_EFFECTS 3

/* The set `small` has the first three letters, and `large` all four. */
enum
{
  P,
  Q,
  HERE,
  THERE,
  COUNT,
  LEVEL,
  SEEN,
  N_SLOTS = SEEN + 3,
  N_STATES = 2 * 2 * 3 * 4 * 5 * 5 * 8,
  X = N_SLOTS, /* the parameters follow the slots */
  K,
};

static const char *const names[] = { "p", "q", "here", "there", "count", "level", [X] = "x", "k" };
static const int lows[N_SLOTS] = { [LEVEL] = -2 };
static const int highs[N_SLOTS] = { 1, 1, 2, 3, 4, 2, 1, 1, 1 };

typedef struct
{
  int at[K + 1];
} State;

typedef struct Formula Formula;

struct Formula
{
  char sign; /* '#' for a constant, '$' for a slot, 's' for seen(a) */
  double value;
  const Formula *a, *b, *c;
  char *text;
};

typedef struct
{
  gboolean has_parameters;
  const Formula *when;
  const Formula *cost;
  int n_effects;
  const Formula *targets[MAX_EFFECTS];
  const Formula *values[MAX_EFFECTS];
} Operator;

typedef struct
{
  GRand *random;
  GPtrArray *owned;
  gboolean has_parameters;
  int n_operators;
  Operator operators[MAX_OPERATORS];
  const Formula *goals[2];
  State start;
} Problem;

static int
pick (Problem *problem, int count)
{
  return g_rand_int_range (problem->random, 0, count);
}

static const Formula *
keep (Problem *problem, Formula model, char *text)
{
  Formula *formula = g_memdup2 (&model, sizeof model);

  formula->text = text;
  g_ptr_array_add (problem->owned, formula);
  g_ptr_array_add (problem->owned, text);
  return formula;
}

static const Formula *
slot (Problem *problem, int index)
{
  return keep (problem, (Formula){ '$', index }, g_strdup (names[index]));
}

static const Formula *
constant (Problem *problem, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return keep (problem, (Formula){ '#', value }, g_strdup (gw_format_number (text, value)));
}

static const Formula *
join (Problem *problem, const Formula *a, const char *sign, const Formula *b)
{
  return keep (problem, (Formula){ *sign, 0, a, b },
               g_strdup_printf ("(%s %s %s)", a->text, sign, b->text));
}

static const Formula *
make_letter (Problem *problem)
{
  int letter = pick (problem, 3);

  if (problem->has_parameters && pick (problem, 2) == 0)
    return slot (problem, X);
  if (pick (problem, 3) == 0)
    return slot (problem, HERE + pick (problem, 2));
  return keep (problem, (Formula){ '#', letter }, g_strdup_printf ("%c", 'a' + letter));
}

static const Formula *
make_flag (Problem *problem)
{
  if (pick (problem, 2) == 0)
    return slot (problem, P + pick (problem, 2));

  const Formula *letter = make_letter (problem);

  return keep (problem, (Formula){ 's', 0, letter }, g_strdup_printf ("seen(%s)", letter->text));
}

static const Formula *make_test (Problem *problem, int depth);

static const Formula *
make_number (Problem *problem, int depth)
{
  static const char *const signs[] = { "+", "-", "*", "/", "%" };
  int choice = pick (problem, depth > 0 ? 7 : 3);

  if (choice == 0)
    return constant (problem, pick (problem, 3));
  if (choice < 3)
    return slot (problem, problem->has_parameters && choice == 1 ? K : COUNT + pick (problem, 2));

  const Formula *a = make_number (problem, depth - 1);
  const Formula *b = make_number (problem, depth - 1);

  if (choice < 6)
    return join (problem, a, signs[pick (problem, 5)], b);

  const Formula *c = make_test (problem, 0);

  return keep (problem, (Formula){ '?', 0, a, b, c },
               g_strdup_printf ("(%s ? %s : %s)", c->text, a->text, b->text));
}

static const Formula *
make_test (Problem *problem, int depth)
{
  static const char *const signs[] = { "==", "!=", "<", ">=" };
  int choice = pick (problem, depth > 0 ? 8 : 4);
  const Formula *a;

  if (choice < 2)
    return make_flag (problem);
  if (choice == 2)
    {
      a = slot (problem, HERE + pick (problem, 2));

      const char *sign = signs[pick (problem, 2)];

      return join (problem, a, sign, make_letter (problem));
    }
  if (choice == 3)
    {
      a = make_number (problem, depth);

      const char *sign = signs[pick (problem, 4)];

      return join (problem, a, sign, make_number (problem, 0));
    }

  a = make_test (problem, depth - 1);
  if (choice < 6)
    return keep (problem, (Formula){ 'n', 0, a }, g_strdup_printf ("(not %s)", a->text));
  return join (problem, a, choice == 6 ? "and" : "or", make_test (problem, depth - 1));
}

static void
make_effect (Problem *problem, const Formula **target, const Formula **value)
{
  int choice = pick (problem, 5);
  int truth = pick (problem, 4);

  *target = choice < 2 ? make_flag (problem)
                       : slot (problem, (choice == 2 ? HERE : COUNT) + pick (problem, 2));
  if (choice < 2 && truth == 3)
    *value = make_test (problem, 1);
  else if (choice < 2)
    *value = keep (problem, (Formula){ '#', truth > 0 }, g_strdup (truth > 0 ? "true" : "false"));
  else if (choice == 2)
    *value = make_letter (problem);
  else if (choice == 3)
    *value = join (problem, *target, truth > 0 ? "+" : "-", constant (problem, 1));
  else
    *value = make_number (problem, 1);
}

static void
make_operator (Problem *problem, Operator *op)
{
  op->has_parameters = problem->has_parameters = pick (problem, 2);
  op->when = make_test (problem, pick (problem, 3));
  if (pick (problem, 2) == 0)
    op->when = join (problem, op->when, "and", make_test (problem, 0));
  op->cost = pick (problem, 4) == 0 ? make_number (problem, 1)
                                    : constant (problem, pick (problem, 12) / 4.0);
  op->n_effects = 1 + pick (problem, MAX_EFFECTS);
  for (int i = 0; i < op->n_effects; i++)
    make_effect (problem, &op->targets[i], &op->values[i]);
  problem->has_parameters = FALSE;
}

static void
append_attribute (GString *xml, const char *name, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);

  g_string_append_printf (xml, " %s='%s'", name, escaped);
}

static char *
write_problem (const Problem *problem)
{
  const int *at = problem->start.at;
  GString *xml = g_string_new (NULL);

  g_string_printf (xml,
                   "<planner version='1'><set name='small' values='a b c'/>"
                   "<set name='large' values='d' includes='small'/>"
                   "<fact name='p' start='%d'/><fact name='q' start='%d'/>"
                   "<fact name='here' type='small' start='%c'/>"
                   "<fact name='there' type='large' start='%c'/>"
                   "<fact name='count' type='integer' max='4' start='%d'/>"
                   "<fact name='level' type='integer' min='-2' max='2' start='%d'/>"
                   "<fact name='seen' of='small'/>"
                   "<start>seen(a) = %d == 1; seen(b) = %d == 1; seen(c) = %d == 1</start>\n",
                   at[P], at[Q], 'a' + at[HERE], 'a' + at[THERE], at[COUNT], at[LEVEL], at[SEEN],
                   at[SEEN + 1], at[SEEN + 2]);
  for (int i = 0; i < problem->n_operators; i++)
    {
      const Operator *op = &problem->operators[i];
      g_autoptr (GString) effects = g_string_new (NULL);

      for (int j = 0; j < op->n_effects; j++)
        g_string_append_printf (effects, "%s = %s;", op->targets[j]->text, op->values[j]->text);
      g_string_append_printf (xml, "<operator name='%d'", i);
      append_attribute (xml, "when", op->when->text);
      append_attribute (xml, "effect", effects->str);
      append_attribute (xml, "cost", op->cost->text);
      g_string_append (xml, op->has_parameters
                                ? "><parameter name='x' type='large'/>"
                                  "<parameter name='k' type='integer' max='2'/></operator>\n"
                                : "/>\n");
    }
  for (int i = 0; i < 2; i++)
    {
      append_attribute (g_string_append (xml, "<goal"), "when", problem->goals[i]->text);
      g_string_append (xml, "/>\n");
    }
  return g_string_free (g_string_append (xml, "</planner>"), FALSE);
}

static double
value_of (const Formula *formula, const State *state)
{
  double a = formula->a != NULL ? value_of (formula->a, state) : 0;
  double b = formula->b != NULL ? value_of (formula->b, state) : 0;

  /* clang-format off */
  switch (formula->sign)
    {
    case '$': return state->at[(int) formula->value];
    case 's': return a < 3 && state->at[SEEN + (int) a];
    case '?': return value_of (formula->c, state) != 0 ? a : b;
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return a / b;
    case '%': return fmod (a, b) + (fmod (a, b) * b < 0 ? b : 0);
    case '=': return a == b;
    case '!': return a != b;
    case '<': return a < b;
    case '>': return a >= b;
    case 'n': return a == 0;
    case 'a': return a != 0 && b != 0;
    case 'o': return a != 0 || b != 0;
    default: return formula->value;
    }
  /* clang-format on */
}

/* The state holds the arguments too. */
static gboolean
take (const Operator *op, State *state, double *cost)
{
  if (value_of (op->when, state) == 0 || !isfinite (value_of (op->cost, state)))
    return FALSE;

  *cost = fmax (value_of (op->cost, state), 0);
  for (int i = 0; i < op->n_effects; i++)
    {
      const Formula *target = op->targets[i];
      int index = (int) (target->sign == 's' ? SEEN + value_of (target->a, state) : target->value);
      double value = floor (value_of (op->values[i], state));

      if (index >= N_SLOTS || !(value >= lows[index] && value <= highs[index]))
        return FALSE;
      state->at[index] = (int) value;
    }
  return TRUE;
}

static State
wander (Problem *problem)
{
  State state = problem->start;

  for (int i = 0; i < 100; i++)
    {
      State next = state;
      double cost;

      next.at[X] = pick (problem, 4);
      next.at[K] = pick (problem, 3);
      if (take (&problem->operators[pick (problem, problem->n_operators)], &next, &cost))
        state = next;
    }
  return state;
}

/* Most goals describe a state that can be reached, by how it differs from the start. */
static const Formula *
make_goal (Problem *problem)
{
  State far = wander (problem);
  const Formula *goal = make_test (problem, 1);

  for (int i = 0; i < 20; i++)
    {
      const Formula *test = make_test (problem, pick (problem, 2));

      if (value_of (test, &far) > value_of (test, &problem->start))
        goal = join (problem, goal, "and", test);
    }
  return goal;
}

static void
make_problem (Problem *problem)
{
  for (int i = 0; i < N_SLOTS; i++)
    problem->start.at[i] = lows[i] + pick (problem, highs[i] - lows[i] + 1);
  problem->n_operators = MAX_OPERATORS - pick (problem, 4);
  for (int i = 0; i < problem->n_operators; i++)
    make_operator (problem, &problem->operators[i]);
  for (int i = 0; i < 2; i++)
    problem->goals[i] = make_goal (problem);
}

static int
number_state (const State *state)
{
  int number = 0;

  for (int i = 0; i < N_SLOTS; i++)
    number = number * (highs[i] - lows[i] + 1) + state->at[i] - lows[i];
  return number;
}

static gboolean
is_goal (const Problem *problem, int goal, const State *state)
{
  return (goal != 1 && value_of (problem->goals[0], state) != 0) ||
         (goal != 0 && value_of (problem->goals[1], state) != 0);
}

/* Bellman and Ford's way: a state is looked at again whenever it becomes cheaper. */
static double
find_least (const Problem *problem, int goal, gboolean counts_steps)
{
  g_autofree double *best = g_new (double, N_STATES);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (State));
  double least = INFINITY;

  for (int i = 0; i < N_STATES; i++)
    best[i] = INFINITY;
  best[number_state (&problem->start)] = 0;
  g_array_append_val (queue, problem->start);

  for (guint head = 0; head < queue->len; head++)
    {
      State state = g_array_index (queue, State, head);
      double so_far = best[number_state (&state)];

      if (is_goal (problem, goal, &state))
        least = fmin (least, so_far);
      for (int i = 0; so_far < least && i < problem->n_operators; i++)
        for (int j = 0; j < (problem->operators[i].has_parameters ? 12 : 1); j++)
          {
            State next = state;
            double cost;

            next.at[X] = j / 3;
            next.at[K] = j % 3;
            if (!take (&problem->operators[i], &next, &cost))
              continue;
            cost = so_far + (counts_steps ? 1 : cost);
            if (cost < best[number_state (&next)])
              {
                best[number_state (&next)] = cost;
                g_array_append_val (queue, next);
              }
          }
    }
  return least;
}

/* Both by the test's own rules and by the model's. */
static void
replay (const Problem *problem, const GwPlanModel *model, const GwPlanResult *result)
{
  g_autofree GwPlanValue *values = gw_plan_state_new (model, 0);
  State state = problem->start;
  double total = 0;

  for (guint i = 0; i < result->n_steps; i++)
    {
      g_autofree char *name = gw_plan_step_to_string (model, result->steps[i]);
      const Operator *op = &problem->operators[name[0] - '0'];
      double cost = 0;
      GwPlanStep step;

      state.at[X] = op->has_parameters ? name[strlen ("0(")] - 'a' : 0;
      state.at[K] = op->has_parameters ? name[strlen ("0(a, ")] - '0' : 0;
      g_assert_true (take (op, &state, &cost));
      total += cost;
      g_assert_true (gw_plan_step_from_string (model, name, &step));
      g_assert_true (gw_plan_step_take (model, step, values, NULL));
    }
  g_assert_true (is_goal (problem, (int) result->goal->index, &state));
  g_assert_true (gw_plan_condition_holds (&result->goal->when, NULL, values));
  g_assert_cmpfloat_with_epsilon (total, result->cost, 1e-9);
}

static void
check_slices (GwPlanModel *model, const GwPlanQuery *query, const GwPlanResult *whole)
{
  g_autoptr (GwPlanSearch) search = gw_plan_search_new (model, query);
  const GwPlanResult *sliced = gw_plan_search_get_result (search);

  for (guint i = 1; gw_plan_search_run (search, 1) == GW_PLAN_SEARCHING; i++)
    g_assert_cmpuint (sliced->n_expanded, ==, i);
  g_assert_cmpint (sliced->status, ==, whole->status);
  g_assert_cmpuint (sliced->n_expanded, ==, whole->n_expanded);
  g_assert_cmpmem (sliced->steps, sliced->n_steps * sizeof (GwPlanStep), whole->steps,
                   whole->n_steps * sizeof (GwPlanStep));
}

/* Returns the number of steps. `goal` is 2 for either. */
static guint
check_search (const Problem *problem, GwPlanModel *model, int goal, GwPlanMethod method)
{
  g_autofree GwPlanValue *start = gw_plan_state_new (model, 0);
  GwPlanQuery query = { start, goal < 2 ? &model->goals[goal] : NULL, method, N_STATES };
  g_autoptr (GwPlanSearch) search = gw_plan_search_new (model, &query);
  const GwPlanResult *result = gw_plan_search_get_result (search);
  double least = find_least (problem, goal, method != GW_PLAN_ASTAR);

  g_assert_cmpint (gw_plan_search_run (search, G_MAXUINT), ==,
                   isinf (least) ? GW_PLAN_NONE : GW_PLAN_FOUND);
  check_slices (model, &query, result);
  if (isinf (least))
    return 0;

  replay (problem, model, result);
  if (method == GW_PLAN_ASTAR)
    g_assert_cmpfloat_with_epsilon (result->cost, least, 1e-9);
  if (method == GW_PLAN_BREADTH_FIRST)
    g_assert_cmpfloat (result->n_steps, ==, least);
  return result->n_steps;
}

static void
test_against_plain_search (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  guint n_problems = g_test_thorough () ? 50 * N_PROBLEMS : N_PROBLEMS;
  guint n_long_plans = 0;

  for (guint seed = 0; seed < n_problems; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      Problem problem = { random, owned };

      make_problem (&problem);

      g_autofree char *xml = write_problem (&problem);
      g_autoptr (GwDocument) document = gw_document_parse_text (context, "r.plan.xml", xml, NULL);
      g_autoptr (GwPlanModel) model =
          gw_plan_model_read (gw_document_get_root (document), problems);

      if (g_test_verbose ())
        g_test_message ("%u: %s", seed, xml);
      g_assert_cmpstr (gw_test_problems (problems), ==, "");
      n_long_plans += check_search (&problem, model, (int) seed % 3, GW_PLAN_ASTAR) >= 3;
      check_search (&problem, model, (int) seed % 3, GW_PLAN_BREADTH_FIRST + seed % 2);
    }
  g_assert_cmpuint (n_long_plans, >, n_problems / 10);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/planner/random/against-plain-search", test_against_plain_search);
  return g_test_run ();
}
