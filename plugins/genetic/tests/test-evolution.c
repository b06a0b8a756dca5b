/* An evolution's file and its fitness. */

#include "gw-evolution.h"
#include "gw-test.h"

#include <math.h>

#define GENES                                                                                      \
  "<gene name='a'/><gene name='x' count='4'/><gene name='pair' count='2'/>"                        \
  "<table name='w'>2, 0, 1, 3</table><table name='m'>\n 1 2 3\n 4 5 6\n</table>"

static GwEvolution *
read_evolution (GwContext *context, const char *attributes, const char *body, GwProblems *problems)
{
  g_autofree char *text =
      g_strdup_printf ("<evolution version='1' %s>%s</evolution>", attributes, body);

  return gw_evolution_read (gw_test_open (context, "a.evolve.xml", text), NULL, NULL, problems);
}

static void
test_formulas (void)
{
  static const double inputs[] = { 10, 3, -1, 4, 2, 5, 7 };
  static const struct
  {
    const char *text;
    double value;
  } formulas[] = {
    { "a * 2 + x(0)", 23 },
    { "sum(x^2)", 30 },
    { "sum(-(x) * (w))", -16 },
    { "mean(x) + product(pair)", 37 },
    { "lowest(x) * highest(abs(x - a))", -11 },
    { "count(x > 2 and i > 0)", 1 },
    { "sum(x(i + 1) * i)", 4 + 4 + 9 },
    { "x(-1) + x(4) + x(2.9)", 9 },
    { "sum((x - mean(x))^2)", 14 },
    { "sum(count(j > i and x(i) > x))", 3 },
    { "sum(pair * sum(x * i))", 56 },
    { "sum(a)", 10 },
    { "m(1, 2) + sum(m(i, 0))", 11 },
    { "a > 5 ? sum(w) : m(9, 9)", 6 },
    { "x(0 / 0)", NAN },
    { "lowest(sqrt(x))", NAN },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formulas); i++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autofree char *fitness = g_markup_printf_escaped ("fitness='%s'", formulas[i].text);
      g_autoptr (GwEvolution) evolution = read_evolution (context, fitness, GENES, problems);
      double value;

      g_test_message ("%s", formulas[i].text);
      g_assert_cmpstr (gw_test_problems (problems), ==, "");
      g_assert_true (gw_formula_evaluate (evolution->formula, inputs, &value, NULL));
      if (isnan (formulas[i].value))
        g_assert_true (isnan (value));
      else
        g_assert_cmpfloat (value, ==, formulas[i].value);
    }
}

static void
test_problems (void)
{
  static const char *const cases[][3] = {
    { "", "", "there is nothing to evolve" },
    { "", GENES, "give a fitness" },
    { "fitness='x'", GENES, "“x” is a list; use sum(x)" },
    { "fitness='sum(m)'", GENES, "“m” is a table" },
    { "fitness='m(1)'", GENES, "column" },
    { "fitness='sum(x * pair)'", GENES, "“x” has 4 values, but “pair” has 2" },
    { "fitness='sum(pait)'", GENES, "did you mean “pair”?" },
    { "fitness='sun(x)'", GENES, "did you mean" },
    { "fitness='sum(x, x)'", GENES, "takes one thing" },
    { "fitness='sum'", GENES, "takes one thing" },
    { "fitness='sum(sum(sum(x)))'", GENES, "not inside two" },
    { "fitness='sum(x) + i'", GENES, "i is the place inside a sum" },
    { "fitness='a > 1'", GENES, "a number" },
    { "fitness='sum(x'", GENES, "a.evolve.xml:1: " },
    { "fitness='sum(x * sum(x))'", "<gene name='x' count='9000'/>", "the limit is 10000000" },
    { "fitness='1' aim='target'", GENES, "give the target" },
    { "fitness='1' aim='minimize'", GENES, "is not one of: minimise" },
    { "fitness='1' population='4' elite='4'", GENES, "fewer than the population of 4" },
    { "fitness='1' population='4.5'", GENES, "4.5 is not a whole number" },
    { "fitness='1' population='-3'", GENES, "-3 is not from 2" },
    { "fitness='1' evaluations='10'", GENES, "alone takes 50 evaluations" },
    { "fitness='1' population='100000'", "<gene name='x' count='1000'/>", "past the limit" },
    { "fitness='1'", "<gene name='x' count='1000000'/><gene name='y'/>", "at most 1000000" },
    { "fitness='1'", "<gene name='x' min='2'/>", "is above the highest" },
    { "fitness='1'", "<gene name='x' type='permutation'/>", "a count of at least 2" },
    { "fitness='1'", "<gene name='x' type='integer' max='1.5'/>", "not a whole number" },
    { "fitness='1'", "<gene name='x'/><gene name='x'/>", "already used" },
    { "fitness='1'", "<gene name='a b'/>", "cannot be a name" },
    { "fitness='1'", "<gene/>", "not filled in" },
    { "fitness='1'", "<gene name='min' count='2'/>", "a list cannot be called “min”" },
    { "fitness='1'", GENES "<table name='t'>1 2; 3</table>", "row 2 has 1 numbers" },
    { "fitness='1'", GENES "<table name='t'>1,5 2</table>", "“1,5” is not a number" },
    { "fitness='t(0)'", GENES "<table name='t'/>", "a file or some numbers" },
    { "fitness='1'", GENES "<table name='t' file='no.csv'/>", "there is no file “no.csv”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GwProblems) problems = gw_problems_new ();

      g_test_message ("%s %s", cases[i][0], cases[i][2]);
      g_assert_null (read_evolution (context, cases[i][0], cases[i][1], problems));
      gw_assert_contains (gw_test_problems (problems), cases[i][2]);
      g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
    }
}

static void
test_warnings (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwEvolution) evolution =
      read_evolution (context, "fitness='x' poplation='9' xmlns:gw='" GW_NAMESPACE "'",
                      "<gene name='x'/><gene name='x' gw:off='true'/><genes/>", problems);

  g_assert_nonnull (evolution);
  g_assert_cmpuint (evolution->genes.n_genes, ==, 1);
  g_assert_cmpuint (gw_problems_get_length (problems), ==, 2);
  gw_assert_contains (gw_test_problems (problems), "did you mean “population”?");
  gw_assert_contains (gw_test_problems (problems), "did you mean “gene”?");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/evolution/formulas", test_formulas);
  g_test_add_func ("/evolution/problems", test_problems);
  g_test_add_func ("/evolution/warnings", test_warnings);
  return g_test_run ();
}
