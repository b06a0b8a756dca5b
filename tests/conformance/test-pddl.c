/* PDDL as people type it, how a problem finds its domain, and what is refused. */

#include "gw-cli-test.h"

#define DECLARATIONS                                                                               \
  "(define (domain lamps)\n"                                                                       \
  " (:types lamp)\n"                                                                               \
  " (:predicates (lit ?l - lamp) (power))\n"
#define SWITCH " (:action switch-on :parameters (?l - lamp) :effect (lit ?l))"
#define DOMAIN DECLARATIONS SWITCH ")"
#define OPENING "(define (problem dark)\n (:domain lamps)\n (:objects hall-1 - lamp)\n"
#define PROBLEM OPENING " (:init) (:goal (lit hall-1)))"
#define PLAN "\"(switch-on hall-1)\""

static const char *
plan (const char *files)
{
  return gw_query (gw_shell_expect (0, "gridwit plan %s --json", files), "$.steps[*]");
}

static void
test_untidy (void)
{
  gw_test_write ("D.PDDL",
                 "\xef\xbb\xbf; 中文 (\r\n(in-package \"PDDL\")\r\n\r\n"
                 "(DEFINE(DOMAIN Lamps)(:Action Switch-On\r\n"
                 " :effect(AND(Lit?L)(and) ()):precondition():parameters(?l\t-lamp));)\r\n"
                 "(:requirements :adl)(:predicates\xc2\xa0(lit ?x))(:types LAMP object))");
  gw_test_write ("p.pddl", PROBLEM);
  g_assert_cmpstr (plan ("D.PDDL p.pddl"), ==, PLAN);
  g_assert_cmpstr (plan ("p.pddl D.PDDL"), ==, PLAN);
  g_assert_cmpstr (plan ("p.pddl"), ==, PLAN);

  gw_test_write ("both/one.pddl", PROBLEM DOMAIN);
  g_assert_cmpstr (plan ("both/one.pddl"), ==, PLAN);
}

static void
test_conversion (void)
{
  gw_test_write ("domain.pddl",
                 "(define (domain d) (:types car boat - vehicle person floor)"
                 " (:constants lobby - floor)"
                 " (:predicates (is-at ?x - (either person vehicle) ?f - floor) (is_at) (lobby))"
                 " (:action go-up :parameters (?p - person ?to - floor)"
                 "  :precondition (and (not (is_at)) (not (= ?to lobby)))"
                 "  :effect (and (is-at ?p ?to) (not (is-at ?p lobby)))))");
  gw_test_write ("p.pddl", "(define (problem p) (:domain d) (:objects al - person top-1 - floor)"
                           " (:init (is-at al lobby)) (:goal (is-at al top-1)))");
  gw_shell_expect (0, "gridwit convert p.pddl p.plan.xml");

  const char *text = gw_test_read (gw_test_path ("p.plan.xml"));

  gw_assert_contains (text, "<set name=\"vehicle\" includes=\"car boat\"/>");
  gw_assert_contains (text, "<set name=\"floor\" values=\"lobby top-1\"/>");
  gw_assert_contains (text, "<fact name=\"is_at\" of=\"vehicle_or_person floor\"/>");
  gw_assert_contains (text, "<operator name=\"go-up\" when=\"not is_at_2 and to != 'lobby'\" "
                            "effect=\"is_at(p, 'lobby') = false; is_at(p, to) = true\">");
  g_assert_cmpfloat (
      gw_query_number (gw_shell_expect (0, "gridwit plan p.plan.xml --json"), "$.cost"), ==, 1);
}

static void
test_names_of_actions (void)
{
  gw_test_write ("p.pddl",
                 "(define (domain d) (:predicates (spawn ?x) (run ?x))"
                 " (:action a :parameters (?x) :precondition (spawn ?x) :effect (run ?x)))"
                 "(define (problem p) (:domain d) (:objects pos-1)"
                 " (:init (spawn pos-1)) (:goal (run pos-1)))");
  g_assert_cmpstr (plan ("p.pddl"), ==, "\"(a pos-1)\"");
  gw_assert_contains (gw_shell_expect (0, "gridwit check p.pddl 2>&1").out, "Warnings: 0");
}

static void
test_finding_the_domain (void)
{
  gw_test_write ("tasks/p07.pddl", PROBLEM);
  gw_assert_unusable ("gridwit plan tasks/p07.pddl",
                      "p07.pddl:2: the problem needs the domain “lamps”; put the .pddl file");
  gw_test_write ("tasks/domain.pddl", "(define (domain other))");
  gw_assert_unusable ("gridwit plan tasks/p07.pddl", "“lamps”, but domain.pddl defines “other”");

  gw_test_write ("above.pddl", DOMAIN);
  g_assert_cmpstr (plan ("tasks/p07.pddl"), ==, PLAN);

  gw_test_write ("tasks/p06-domain.pddl", DECLARATIONS ")");
  gw_test_write ("tasks/p08-domain.pddl", DECLARATIONS ")");
  gw_assert_unusable ("gridwit plan tasks/p07.pddl", "both p06-domain.pddl and p08-domain.pddl");
  gw_test_write ("tasks/p07-domain.pddl", DOMAIN);
  g_assert_cmpstr (plan ("tasks/p07.pddl"), ==, PLAN);

  gw_assert_unusable ("gridwit plan above.pddl", "this is a domain");
  gw_assert_unusable ("gridwit plan above.pddl above.pddl", "both files are domains");
  gw_assert_unusable ("gridwit plan tasks/p07.pddl tasks/p07.pddl", "both files are problems");
  gw_shell_expect (0, "sed s/lamps/lights/ above.pddl >renamed.pddl");
  gw_assert_contains (gw_shell_expect (0, "gridwit plan renamed.pddl tasks/p07.pddl").err,
                      "p07.pddl:2: warning: the problem is for the domain “lamps”");
}

static void
test_export (void)
{
  gw_test_write ("project/domain.pddl", DOMAIN);
  gw_test_write ("project/p.pddl", PROBLEM);
  gw_test_write ("project/a.tmx",
                 "<map version='1.10' orientation='orthogonal' width='4' height='4' tilewidth='16'"
                 " tileheight='16'><objectgroup id='1' name='Agents'>"
                 "<object id='1' name='porter' x='8' y='8'><properties>"
                 "<property name='behaviour' type='file' value='p.pddl'/>"
                 "</properties></object></objectgroup></map>");
  gw_shell_expect (0, "gridwit export project -o out && gridwit run out/a.tmx --ticks 5");
  g_assert_cmpstr (plan ("out/p.pddl"), ==, PLAN);
}

static void
assert_errors (const char *file, const char *opening, const char *const (*cases)[2], guint n_cases)
{
  gw_test_write ("d.pddl", DOMAIN);
  gw_test_write ("p.pddl", PROBLEM);
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *text = g_strconcat (opening, cases[i][0], ")", NULL);
      g_autofree char *message = g_strconcat (file, ":4: ", cases[i][1], NULL);

      gw_test_write (file, text);
      gw_assert_unusable ("gridwit plan d.pddl p.pddl", message);
    }
}

static void
test_domain_errors (void)
{
  static const char *const cases[][2] = {
    { "(:action a :effect (when (power) (power)))",
      "“when” is not supported: Gridwit reads STRIPS, without conditional effects" },
    { "(:action a :effect (forall (?l - lamp) (lit ?l)))", "“forall” is not supported" },
    { "(:action a :precondition (exists (?l) (lit ?l)))", "“exists” is not supported" },
    { "(:action a :precondition (not (or (power) (power))))", "“or” is not supported" },
    { "(:action a :precondition (not (and (power) (power))))", "“(not (and …))” is not supported" },
    { "(:action a :precondition (> (fuel) 1))", "“>” is not supported" },
    { "(:action a :effect (increase (total-cost) 1))", "“increase” is not supported" },
    { "(:functions (total-cost) - number)", "“:functions” is not supported" },
    { "(:durative-action a)", "“:durative-action” is not supported" },
    { "(:derived (power) (and))", "“:derived” is not supported" },
    { "(:action a :efect (power))", "“:efect” is not supported here; did you mean “:effect”?" },
    { "(:action a :effect (powr))", "there is no predicate “powr”; did you mean “power”?" },
    { "(:action a :effect (lit))", "“lit” takes 1 argument, but has 0" },
    { "(:action a :effect (lit ?x))", "there is no parameter “?x”" },
    { "(:action a :effect (power) (power))", "expected a keyword" },
    { "(:action a :effect)", "a list in brackets must follow “:effect”" },
    { "(:action a :parameters (?x ?x))", "there are two parameters named “?x”" },
    { "(:action a :parameters (?x - lmap))", "there is no type “lmap”; did you mean “lamp”?" },
    { "(:action a :parameters (?x) :effect (= ?x ?x))", "“=” can only be a condition" },
    { "(:action a) (:action A)", "there are two actions named “a”" },
    { "(:types a - b b - a)", "the types “b” and “a” are each a kind of the other" },
    { "(:constants a -)", "a type must follow “-”" },
    { "(:action a (", "a “)” is missing" },
    { ") (:action a)", "“:action” is outside “(define …)”" },
  };

  assert_errors ("d.pddl", DECLARATIONS, cases, G_N_ELEMENTS (cases));
}

static void
test_problem_errors (void)
{
  static const char *const cases[][2] = {
    { "(:goal (lit hall-2))", "there is no object or constant “hall-2”; did you mean “hall-1”?" },
    { "(:goal (power) (power))", "a goal is one condition" },
    { "(:goal (power)) (:metric minimize (total-cost))", "“:metric” is not supported" },
    { "(:goal (power)) (:init (= (fuel) 1))", "“=” is not supported" },
    { "(:goal (power)) (:init (at 10 (power)))", "“at” is not supported" },
    { "(:goal (preference p (power)))", "“preference” is not supported" },
    { "(:goal (power)))", "there is a “)” too many" },
  };

  assert_errors ("p.pddl", OPENING, cases, G_N_ELEMENTS (cases));
  gw_test_write ("p.pddl", OPENING ")");
  gw_assert_unusable ("gridwit plan d.pddl p.pddl", "p.pddl:1: the problem has no “:goal”");
  gw_test_write ("p.pddl", "; nothing");
  gw_assert_unusable ("gridwit plan d.pddl p.pddl", "the file defines no domain and no problem");
}

static void
test_limits (void)
{
  g_autofree char *brackets = g_strnfill (10000, '(');
  g_autoptr (GString) types = g_string_new ("(define (domain d) (:types");

  for (int i = 0; i < 1001; i++)
    g_string_append_printf (types, " t%d", i);
  gw_test_write ("types.pddl", g_string_append (types, "))")->str);
  gw_test_write ("deep.pddl", brackets);
  gw_assert_unusable ("gridwit convert types.pddl out.plan.xml", "over 1000 types");
  gw_assert_unusable ("gridwit plan deep.pddl", "nested over 200 deep");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/pddl/untidy", test_untidy);
  g_test_add_func ("/pddl/conversion", test_conversion);
  g_test_add_func ("/pddl/names-of-actions", test_names_of_actions);
  g_test_add_func ("/pddl/finding-the-domain", test_finding_the_domain);
  g_test_add_func ("/pddl/export", test_export);
  g_test_add_func ("/pddl/domain-errors", test_domain_errors);
  g_test_add_func ("/pddl/problem-errors", test_problem_errors);
  g_test_add_func ("/pddl/limits", test_limits);
  return g_test_run ();
}
