/* .fll files as people type them, their errors, and what an export cannot hold. */

#include "gw-cli-test.h"

#define VARIABLES                                                                                  \
  "Engine: e\n"                                                                                    \
  "InputVariable: a\n"                                                                             \
  "  range: 0 10\n"                                                                                \
  "  term: high Ramp 0 10\n"                                                                       \
  "OutputVariable: y\n"                                                                            \
  "  range: 0 100\n"                                                                               \
  "  defuzzifier: WeightedSum\n"                                                                   \
  "  term: top Constant 100\n"

static double
evaluate (const char *file, const char *input, const char *output)
{
  g_autofree char *path = g_strconcat ("$.outputs.", output, NULL);

  return gw_query_number (gw_shell_expect (0, "gridwit eval %s --set %s --json", file, input),
                          path);
}

static void
test_untidy (void)
{
  gw_test_write ("E.FLL", "\xef\xbb\xbf# 中文\r\n\r\n"
                          "ENGINE : e\r\n"
                          "input variable:\ta # what is measured\r\n"
                          "\tRange:0\xc2\xa0 10 \r\n"
                          "term:  high  RAMP 0.0 1e1\r\n"
                          "OutputVariable: y\r\n"
                          "range: 0 100\r\nEnabled: True\r\ndefault: NaN\r\n"
                          "defuzzifier: weightedsum automatic\r\n"
                          "term: top constant 100\r\n"
                          "RuleBlock:\r\n"
                          "rule: IF a IS high\tTHEN y IS top WITH 0.5");
  g_assert_cmpfloat_with_epsilon (evaluate ("E.FLL", "a=4", "y"), 20, 1e-9);
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "  term: t Triangel 0 1 2",
      "bad.fll:9: there is no shape “Triangel”; did you mean “Triangle”?" },
    { "  term: t Triangle 0 1", "bad.fll:9: this shape takes 3 numbers, but has 2" },
    { "  term: t Constant 0,5", "bad.fll:9: “0,5” has a comma" },
    { "  term: t Linear 1 2 3", "bad.fll:9: a Linear term has a number for each input" },
    { "  term: t Function a +", "bad.fll:9: the formula ends too soon" },
    { "  term: t Function gamma(a)", "bad.fll:9: fuzzylite has no function “gamma”" },
    { "  aggregation: Maximun", "did you mean “Maximum”?" },
    { "  rnage: 0 1", "bad.fll:9: there is no property “rnage”; did you mean “range”?" },
    { "  range 0 1", "bad.fll:9: expected “name: value”" },
    { "  range: -inf inf", "bad.fll:9: a range must have finite ends" },
    { "  rule: if a is high then y is top", "bad.fll:9: “rule” does not belong in this section" },
    { "InputVariable: b", "bad.fll:9: “b” needs a range" },
    { "RuleBlock:\n  activation: Highest 2", "bad.fll:10: the activation “Highest 2” is not" },
    { "RuleBlock:\n\n  rule: if a is hihg then y is top", "bad.fll:11: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (VARIABLES, cases[i][0], NULL);

      gw_test_write ("bad.fll", text);
      gw_assert_unusable ("gridwit eval bad.fll", cases[i][1]);
    }
  gw_test_write ("empty.fll", "");
  gw_assert_unusable ("gridwit eval empty.fll", "empty.fll: the file has no engine in it");
}

static void
test_limits (void)
{
  g_autofree char *brackets = g_strnfill (10000, '(');
  g_autofree char *deep = g_strconcat (VARIABLES "term: t Function ", brackets, NULL);
  g_autoptr (GString) swelling = g_string_new (VARIABLES "term: t Function a");
  g_autofree char *lines = g_strnfill (100001, '\n');

  for (int i = 0; i < 100; i++)
    g_string_append (swelling, " % 2");
  gw_test_write ("deep.fll", deep);
  gw_test_write ("swelling.fll", swelling->str);
  gw_test_write ("long.fll", lines);
  gw_assert_unusable ("gridwit eval deep.fll", "nested over 64 deep");
  gw_assert_unusable ("gridwit eval swelling.fll", "over 65536 bytes");
  gw_assert_unusable ("gridwit eval long.fll", "over 100000 lines");
}

static void
test_export (void)
{
  gw_test_write (
      "own.fuzzy.xml",
      "<fuzzy version='1'><variables><variable name='hp' value='0'/></variables>\n"
      "<input name='生命' from='hp' min='0' max='10'>\n"
      " <ramp name='max' start='0' end='10'/></input>\n"
      "<output name='y' min='-99' max='99' defuzzifier='weighted-sum'>\n"
      " <function name='f' formula='-生命^2 + clamp(-生命 % 3, 0, pi) + 1e-7'/></output>\n"
      "<output name='z' min='0' max='1' defuzzifier='weighted-sum'>\n"
      " <constant name='c' value='1'/></output>\n"
      "<rules><rule>if 生命 is max then y is very f and z is c</rule></rules></fuzzy>");

  GwTestRun run = gw_shell_expect (0, "gridwit convert own.fuzzy.xml out.fll");

  gw_assert_contains (run.err, "the name “生命”, so it is written as “variable1”");
  gw_assert_contains (run.err, "the name “max”, so it is written as “term1”");
  gw_assert_contains (run.err, "cannot say that “生命” comes from “hp”");
  gw_assert_contains (gw_test_read (gw_test_path ("out.fll")),
                      "  rule: if variable1 is term1 then y is very f\n"
                      "  rule: if variable1 is term1 then z is c\n");
  g_assert_cmpfloat_with_epsilon (evaluate ("out.fll", "variable1=4", "y"),
                                  0.4 * 0.4 * (-16 + 2 + 1e-7), 1e-12);
  g_assert_cmpfloat_with_epsilon (evaluate ("out.fll", "variable1=4", "z"), 0.4, 1e-12);

  gw_shell_expect (0, "sed 's/+ 1e-7/> 0 ? 1 : 生命/' own.fuzzy.xml >choice.fuzzy.xml");
  gw_assert_unusable ("gridwit convert choice.fuzzy.xml choice.fll",
                      "choice.fuzzy.xml:5: the formula cannot be converted from “生命” on");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fll/untidy", test_untidy);
  g_test_add_func ("/fll/errors", test_errors);
  g_test_add_func ("/fll/limits", test_limits);
  g_test_add_func ("/fll/export", test_export);
  return g_test_run ();
}
