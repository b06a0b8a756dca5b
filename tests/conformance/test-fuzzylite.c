/* fuzzylite's engines give its results here, and the files that Gridwit exports give them there. */

#include <math.h>

#include "gw-cli-test.h"

#define EXAMPLES "/usr/share/doc/fuzzylite/examples"
/* Of an output's range. */
#define TOLERANCE 0.002
#define N_BOUNDED 24
/* The rest join UnboundedSum, whose degrees go above 1, with each conjunction. */
#define N_INVENTED (N_BOUNDED + 7)

static const char *const corpus_engines[] = {
  "hybrid-tipper",
  "mamdani-AllTerms",
  "mamdani-Laundry",
  "mamdani-ObstacleAvoidance",
  "mamdani-SimpleDimmer",
  "mamdani-SimpleDimmerChained",
  "mamdani-investment_portfolio",
  "ts-SimpleDimmer",
  "ts-approximation",
  "ts-linear_tip_calculator",
  "ts-sugeno_tip_calculator",
  "tsukamoto-tsukamoto",
};

/* Those that come with fuzzylite and are not in the corpus. */
static const char *const other_engines[] = {
  "hybrid/ObstacleAvoidance",
  "mamdani/SimpleDimmerInverse",
  "mamdani/octave/mamdani_tip_calculator",
  "takagi-sugeno/ObstacleAvoidance",
  "takagi-sugeno/octave/cubic_approximator",
  "takagi-sugeno/octave/heart_disease_risk",
};

typedef struct
{
  guint n_inputs;
  guint n_outputs;
  double spans[16]; /* of the outputs' ranges */
} Outline;

static Outline
read_outline (const char *engine)
{
  g_auto (GStrv) lines = g_strsplit (gw_test_read (engine), "\n", -1);
  Outline outline = { 0 };

  for (char **line = lines; *line != NULL; line++)
    {
      outline.n_inputs += g_str_has_prefix (*line, "InputVariable:");
      outline.n_outputs += g_str_has_prefix (*line, "OutputVariable:");
      if (outline.n_outputs > 0 && g_str_has_prefix (*line, "  range:"))
        {
          char *rest;
          double low = g_ascii_strtod (strchr (*line, ':') + 1, &rest);

          outline.spans[outline.n_outputs - 1] = g_ascii_strtod (rest, NULL) - low;
        }
    }
  return outline;
}

/* Both tables have a header, and end in the outputs. */
static void
assert_same_outputs (const Outline *outline, const char *actual, const char *expected)
{
  g_auto (GStrv) rows = g_strsplit (actual, "\n", -1);
  g_auto (GStrv) expected_rows = g_strsplit (expected, "\n", -1);
  double worst = 0;

  g_assert_cmpuint (g_strv_length (rows), ==, g_strv_length (expected_rows));
  g_assert_cmpuint (g_strv_length (rows), >, 100);
  for (guint row = 1; *rows[row] != '\0'; row++)
    {
      g_auto (GStrv) cells = g_strsplit_set (rows[row], " ,", -1);
      g_auto (GStrv) expected_cells = g_strsplit_set (expected_rows[row], " ,", -1);

      for (guint i = 0; i < outline->n_outputs; i++)
        {
          guint back = outline->n_outputs - i;
          double a = g_ascii_strtod (cells[g_strv_length (cells) - back], NULL);
          double b = g_ascii_strtod (expected_cells[g_strv_length (expected_cells) - back], NULL);
          double gap = isnan (a) && isnan (b) ? 0 : fabs (a - b) / outline->spans[i];

          if (!(gap <= TOLERANCE))
            g_error ("Row %u is “%s”, not “%s”", row, rows[row], expected_rows[row]);
          worst = fmax (worst, gap);
        }
    }
  g_test_message ("The greatest difference is %.6f of the range", worst);
}

static const char *
run_fuzzylite (const char *engine)
{
  return gw_shell_expect (0,
                          "fuzzylite -i '%s' -of fld -o peer.fld -d in.fld -decimals 9 </dev/null "
                          "&& cat peer.fld",
                          engine)
      .out;
}

static gboolean
need_fuzzylite (void)
{
  g_autofree char *program = g_find_program_in_path ("fuzzylite");

  if (program == NULL)
    g_test_skip ("fuzzylite is not installed");
  return program != NULL;
}

static void
check_engine (const char *engine, const char *table)
{
  Outline outline = read_outline (engine);
  const char *own;

  gw_shell_expect (0, "cut -d ' ' -f 1-%u '%s' >in.fld && tr ' ' , <in.fld >in.csv",
                   outline.n_inputs, table);
  own = gw_shell_expect (0, "gridwit eval '%s' --table in.csv", engine).out;
  assert_same_outputs (&outline, own, gw_test_read (table));

  gw_shell_expect (0, "gridwit convert '%s' own.fuzzy.xml && gridwit convert own.fuzzy.xml out.fll",
                   engine);
  g_assert_cmpstr (gw_shell_expect (0, "gridwit eval own.fuzzy.xml --table in.csv").out, ==, own);
  assert_same_outputs (&outline, gw_shell_expect (0, "gridwit eval out.fll --table in.csv").out,
                       own);
  if (need_fuzzylite ())
    assert_same_outputs (&outline, run_fuzzylite ("out.fll"), gw_test_read (table));
}

static void
test_corpus (gconstpointer name)
{
  const char *folder = gw_test_corpus ("fuzzy");

  if (folder == NULL)
    return;

  g_autofree char *engine = g_strdup_printf ("%s/%s.fll", folder, (const char *) name);
  g_autofree char *table = g_strdup_printf ("%s/%s.fld", folder, (const char *) name);

  check_engine (engine, table);
}

/* Its table is made afresh from inputs as they are printed, since fuzzylite's own has three
 * decimals. */
static void
check_against_fuzzylite (const char *engine)
{
  gw_shell_expect (0,
                   "fuzzylite -i '%s' -of fld -o grid.fld -values 256 -scope AllVariables "
                   "-decimals 9 </dev/null && cut -d ' ' -f 1-%u grid.fld >in.fld",
                   engine, read_outline (engine).n_inputs);
  check_engine (engine, gw_test_write ("expected.fld", run_fuzzylite (engine)));
}

static void
test_example (gconstpointer name)
{
  g_autofree char *engine = g_strdup_printf (EXAMPLES "/%s.fll", (const char *) name);

  if (!g_file_test (engine, G_FILE_TEST_EXISTS))
    g_test_skip ("fuzzylite's examples are not installed");
  else if (need_fuzzylite ())
    check_against_fuzzylite (engine);
}

/* Between them, these use every norm, defuzzifier and hedge, and the functions that are rewritten.
 * One case is kept out, since Gridwit differs there: a default when rules fire but leave an empty
 * set. */
static void
test_invented (gconstpointer data)
{
  static const char *const ands[] = { "Minimum",         "AlgebraicProduct", "BoundedDifference",
                                      "EinsteinProduct", "HamacherProduct",  "NilpotentMinimum",
                                      "DrasticProduct" };
  static const char *const ors[] = { "Maximum",          "AlgebraicSum",  "BoundedSum",
                                     "DrasticSum",       "EinsteinSum",   "HamacherSum",
                                     "NilpotentMaximum", "NormalizedSum", "UnboundedSum" };
  static const char *const defuzzifiers[] = { "Centroid", "Bisector", "MeanOfMaximum",
                                              "SmallestOfMaximum", "LargestOfMaximum" };
  static const char *const hedges[] = { "very", "somewhat", "seldom", "extremely", "not" };
  static const char *const formulas[] = {
    "~a ^ 2 - b / 3",
    "fmod(a - 5, 3) + (b - 4) % 2",
    "tanh(a - 5) + sinh(b / 9) * cosh(a / 9)",
    "asin(a / 11) + acos(b / 11) + atan(a - b)",
    "log10(a + 1) + log1p(b) + gt(a, b) + le(a, 4)",
    "asinh(a) + acosh(b + 1) + atanh(a / 11) + 0.0000001",
  };
  guint n = GPOINTER_TO_UINT (data);
  gboolean is_centroid = n % 5 == 0 || n >= 10;
  g_autofree char *text = g_strdup_printf (
      "Engine: invented\n"
      "InputVariable: a\n  range: 0 10\n"
      "  term: low Trapezoid -inf -inf 1.13 6.21\n  term: high Ramp 2.37 8.93 0.9\n"
      "InputVariable: b\n  range: 0 10\n"
      "  term: low Gaussian 1.1 2.3\n  term: high SShape 3.1 8.3\n  term: past Binary 7.1 inf\n"
      "OutputVariable: set\n  range: 0 1\n  aggregation: %s\n  defuzzifier: %s 2000\n"
      "  default: %s\n"
      "  term: small Triangle 0.013 0.217 0.531\n  term: big Trapezoid 0.41 0.63 0.77 0.97 0.8\n"
      "OutputVariable: value\n  range: 0 10\n  aggregation: %s\n  defuzzifier: %s\n"
      "  term: flat Constant 2\n  term: slope Linear 0.5 -0.25 1\n  term: curve Function %s\n"
      "RuleBlock: first\n  conjunction: %s\n  disjunction: %s\n  implication: %s\n"
      "  rule: if a is low and (b is low or b is past) then set is small and value is flat\n"
      "  rule: if a is %s high or b is high and a is low then value is curve and set is big\n"
      "  rule: if b is high then value is %s slope and set is small with 0.7\n"
      "  rule: if a is high then value is flat with 0.3\n"
      "RuleBlock: unused\n  enabled: false\n  implication: Minimum\n"
      "  rule: if a is any then set is big\n",
      is_centroid ? ors[n % 9] : "Maximum", is_centroid ? "Centroid" : defuzzifiers[n % 5],
      is_centroid ? "nan" : "0.5", n % 3 == 0 ? "Maximum" : "none",
      n % 2 ? "WeightedSum" : "WeightedAverage", formulas[n % 6], ands[n % 7],
      ors[n < N_BOUNDED ? n % 8 : 8], ands[is_centroid ? n / 2 % 6 : 0], hedges[n % 5],
      hedges[n / 2 % 5]);

  if (need_fuzzylite ())
    check_against_fuzzylite (gw_test_write ("invented.fll", text));
}

static void
add_test (const char *group, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/fuzzylite/%s/%s", group, name);

  g_test_add_data_func (path, data, test);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (corpus_engines); i++)
    add_test ("corpus", corpus_engines[i], corpus_engines[i], test_corpus);
  for (guint i = 0; i < G_N_ELEMENTS (other_engines); i++)
    add_test ("example", other_engines[i], other_engines[i], test_example);
  for (guint i = 0; i < N_INVENTED; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);

      add_test ("invented", name, GUINT_TO_POINTER (i), test_invented);
    }
  return g_test_run ();
}
