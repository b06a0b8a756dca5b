/* Plans for PDDL tasks have the shortest length, and an independent checker replays them. */

#include "gw-cli-test.h"
#include "gw-plan-checker.h"

#include <string.h>

#define N_CORPUS_TASKS 29
#define N_RANDOM_TASKS 400

#define DOORS                                                                                      \
  "(define (domain doors) (:types room key)"                                                       \
  " (:predicates (in ?r - room) (open ?r - room) (has ?k - key))"                                  \
  " (:action unlock :parameters (?k - key ?r - room)"                                              \
  "  :precondition (and (has ?k) (not (open ?r))) :effect (and (open ?r) (not (has ?k))))"         \
  " (:action go :parameters (?a ?b - room)"                                                        \
  "  :precondition (and (in ?a) (open ?b) (not (= ?a ?b))) :effect (and (in ?b) (not (in ?a)))))"
#define DOORS_PROBLEM                                                                              \
  "(define (problem p) (:domain doors) (:objects hall vault - room gold - key)"                    \
  " (:init (in hall) (open hall) (has gold)) (:goal (in vault)))"

/* Plans from `files`, which hold the checker's task, or are made from it. */
static void
assert_solves (GwPlanChecker *checker, const char *files, int shortest)
{
  GwTestRun run = gw_shell_expect (shortest == NO_PLAN, "gridwit plan %s --json", files);
  g_autofree char *plan = NULL;
  guint length;

  g_assert_cmpstr (gw_query (run, "$.status"), ==, shortest == NO_PLAN ? "\"none\"" : "\"found\"");
  if (shortest == NO_PLAN)
    return;

  plan = g_strdelimit (g_strdup (gw_query (run, "$.steps[*]")), "\",", ' ');
  g_assert_cmpstr (gw_plan_checker_replay (checker, plan, &length), ==, NULL);
  g_assert_cmpint (length, ==, shortest);
  g_assert_cmpfloat (gw_query_number (run, "$.cost"), ==, shortest);
}

static void
test_checker (void)
{
  static const char *const plans[][2] = {
    { "(UNLOCK gold vault) (go hall vault)", NULL },
    { "(unlock gold vault)", "the goal fails" },
    { "(go hall vault) (unlock gold vault)", "a precondition fails" },
    { "(unlock gold hall)", "a precondition fails" },
    { "(go hall hall)", "a precondition fails" },
    { "(unlock gold vault) (go hall vault) (go hall vault)", "a precondition fails" },
    { "(unlock gold gold)", "an argument of the wrong type" },
    { "(unlock gold)", "the wrong number of arguments" },
    { "(fly vault)", "no such action" },
  };
  g_autoptr (GwPlanChecker) checker = gw_plan_checker_new (DOORS, DOORS_PROBLEM);
  guint length;

  for (guint i = 0; i < G_N_ELEMENTS (plans); i++)
    g_assert_cmpstr (gw_plan_checker_replay (checker, plans[i][0], &length), ==, plans[i][1]);
  g_assert_cmpint (gw_plan_checker_find_shortest (checker, 100), ==, 2);
}

static void
test_corpus (void)
{
  const char *folder = gw_test_corpus ("planning");

  if (folder == NULL)
    return;

  g_auto (GStrv) rows =
      g_strsplit (gw_test_read (gw_test_corpus ("planning/OPTIMAL.tsv")), "\n", 0);
  guint n_tasks = 0;

  for (GStrv row = rows + 1; *row != NULL && **row != '\0'; row++, n_tasks++)
    {
      g_auto (GStrv) cells = g_strsplit (*row, "\t", 0);
      g_autofree char *problem = g_build_filename (folder, cells[0], NULL);
      g_autofree char *domain = g_canonicalize_filename ("../domain.pddl", problem);
      g_autofree char *files = g_strdup_printf ("'%s' '%s'", domain, problem);
      g_autoptr (GwPlanChecker) checker =
          gw_plan_checker_new (gw_test_read (domain), gw_test_read (problem));
      double length = NO_PLAN;

      g_assert_true (g_str_equal (cells[1], "unsolvable") || gw_parse_number (cells[1], &length));
      assert_solves (checker, files, (int) length);
    }
  g_assert_cmpuint (n_tasks, >=, N_CORPUS_TASKS);
}

/* With a fact for every tuple of objects, this would have hundreds of millions. */
static void
test_many_arguments (void)
{
  static const char domain[] =
      "(define (domain d) (:predicates (line ?a ?b ?t ?k ?u) (at ?who ?a ?t ?k) (ticket ?k))"
      " (:action ride :parameters (?who ?a ?t ?k ?b ?u)"
      "  :precondition (and (at ?who ?a ?t ?k) (line ?a ?b ?t ?k ?u) (not (at ?who ?b ?u ?k)))"
      "  :effect (and (not (at ?who ?a ?t ?k)) (not (at ?who ?b ?t ?k)) (at ?who ?b ?u ?k))))";
  g_autoptr (GString) problem = g_string_new ("(define (problem p) (:domain d) (:objects al bus");
  g_autoptr (GwPlanChecker) checker = NULL;

  for (int i = 0; i <= 12; i++)
    g_string_append_printf (problem, " stop%d hour%d cat%d dog%d", i, i, i, i);
  g_string_append (problem, ") (:init (at al stop0 hour0 bus)");
  for (int i = 0; i < 12; i++)
    g_string_append_printf (problem, " (line stop%d stop%d hour%d bus hour%d)", i, i + 1, i, i + 1);
  g_string_append (problem,
                   ") (:goal (and (at al stop12 hour12 bus) (not (at al cat1 dog1 al)))))");

  gw_test_write ("d.pddl", domain);
  gw_test_write ("p.pddl", problem->str);
  checker = gw_plan_checker_new (domain, problem->str);
  assert_solves (checker, "d.pddl p.pddl", 12);
}

/* Random tasks. Their names are keywords, maths functions, each other's, or alike once - is _. */

static const char *const names[] = {
  "a-b", "a_b",     "A_B_2",   "true", "pi", "Nobody", "floor",
  "min", "integer", "boolean", "3d",   "x",  "门",
};

#define N_TYPES 3
#define N_OBJECTS 3
#define N_PREDICATES 4
#define N_ACTIONS 6

typedef struct
{
  GRand *random;
  GString *text;
  /* Where each kind's names start among `names`. */
  int types;
  int objects;
  int predicates;
  int parameters;
  int arities[N_PREDICATES];
} Maker;

static int
roll (Maker *maker, int sides)
{
  return g_rand_int_range (maker->random, 0, sides);
}

static const char *
get_name (int index)
{
  return names[index % G_N_ELEMENTS (names)];
}

static void
write_type (Maker *maker)
{
  const char *type = get_name (maker->types + roll (maker, N_TYPES));
  int way = roll (maker, 4);

  if (way == 0)
    g_string_append_printf (maker->text, " - (either %s %s)", type,
                            get_name (maker->types + roll (maker, N_TYPES)));
  else
    g_string_append_printf (maker->text, " - %s", way == 1 ? "object" : type);
}

static void
write_parameters (Maker *maker, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_string_append_printf (maker->text, " ?%s", get_name (maker->parameters + i));
      write_type (maker);
    }
}

static void
write_literals (
    Maker *maker, int count, int n_parameters, gboolean may_negate, gboolean may_compare)
{
  for (int i = 0; i < count; i++)
    {
      int predicate = roll (maker, N_PREDICATES);
      gboolean compares = may_compare && roll (maker, 5) == 0;
      gboolean negated = may_negate && roll (maker, 3) == 0;

      g_string_append_printf (maker->text, " %s(%s", negated ? "(not " : "",
                              compares ? "=" : get_name (maker->predicates + predicate));
      for (int j = 0; j < (compares ? 2 : maker->arities[predicate]); j++)
        if (n_parameters > 0 && roll (maker, 4) > 0)
          g_string_append_printf (maker->text, " ?%s",
                                  get_name (maker->parameters + roll (maker, n_parameters)));
        else
          g_string_append_printf (maker->text, " %s",
                                  get_name (maker->objects + roll (maker, N_OBJECTS)));
      g_string_append (maker->text, negated ? "))" : ")");
    }
}

static void
write_domain (Maker *maker)
{
  g_string_append (maker->text, "(define (domain d)\n(:types");
  for (int i = 0; i < N_TYPES; i++)
    g_string_append_printf (maker->text, " %s - %s", get_name (maker->types + i),
                            i > 0 && roll (maker, 2) ? get_name (maker->types + roll (maker, i))
                                                     : "object");
  g_string_append (maker->text, ")\n(:constants");
  for (int i = 0; i < N_OBJECTS; i++)
    g_string_append_printf (maker->text, " %s - %s", get_name (maker->objects + i),
                            get_name (maker->types + roll (maker, N_TYPES)));
  g_string_append (maker->text, ")\n(:predicates");
  for (int i = 0; i < N_PREDICATES; i++)
    {
      g_string_append_printf (maker->text, " (%s", get_name (maker->predicates + i));
      maker->arities[i] = i == 0 ? 2 : roll (maker, 2);
      write_parameters (maker, maker->arities[i]);
      g_string_append (maker->text, ")");
    }
  for (int i = 0; i < N_ACTIONS; i++)
    {
      int n_parameters = roll (maker, 3);

      g_string_append_printf (maker->text, ")\n(:action %s :parameters (", get_name (i));
      write_parameters (maker, n_parameters);
      g_string_append (maker->text, ")\n :precondition (and");
      write_literals (maker, roll (maker, 3), n_parameters, TRUE, TRUE);
      g_string_append (maker->text, ")\n :effect (and");
      write_literals (maker, 1 + roll (maker, 4), n_parameters, TRUE, FALSE);
      g_string_append (maker->text, ")");
    }
  g_string_append (maker->text, "))\n");
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  guint n_unsolvable = 0;
  guint n_long = 0;

  for (guint i = 0; i < (g_test_thorough () ? 20 : 1) * N_RANDOM_TASKS; i++)
    {
      g_autoptr (GString) domain = g_string_new (NULL);
      g_autoptr (GString) problem = g_string_new ("(define (problem p) (:domain d)\n(:init");
      g_autoptr (GwPlanChecker) checker = NULL;
      Maker maker = { random, domain };
      int shortest;

      maker.types = roll (&maker, G_N_ELEMENTS (names));
      maker.objects = roll (&maker, G_N_ELEMENTS (names));
      maker.predicates = roll (&maker, G_N_ELEMENTS (names));
      maker.parameters = roll (&maker, G_N_ELEMENTS (names));
      write_domain (&maker);
      maker.text = problem;
      write_literals (&maker, roll (&maker, 5), 0, FALSE, FALSE);
      g_string_append (problem, ")\n(:goal (and");
      write_literals (&maker, 2 + roll (&maker, 2), 0, TRUE, FALSE);
      g_string_append (problem, ")))\n");

      /* Most are dull: they have no plan, or a plan of one step. */
      checker = gw_plan_checker_new (domain->str, problem->str);
      shortest = gw_plan_checker_find_shortest (checker, 30);
      if (shortest == TOO_MANY_STATES || (shortest < 2 && i % 20 != 0))
        continue;

      g_test_message ("%s%s", domain->str, problem->str);
      gw_test_write ("d.pddl", domain->str);
      gw_test_write ("p.pddl", problem->str);
      assert_solves (checker, "d.pddl p.pddl", shortest);
      n_unsolvable += shortest == NO_PLAN;
      n_long += shortest > 1;
    }
  g_assert_cmpuint (n_unsolvable, >=, 5);
  g_assert_cmpuint (n_long, >=, 20);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/planning/checker", test_checker);
  g_test_add_func ("/planning/corpus", test_corpus);
  g_test_add_func ("/planning/many-arguments", test_many_arguments);
  g_test_add_func ("/planning/random", test_random);
  return g_test_run ();
}
