/* The engine on its own: curves, sentences, centroids, completing and renaming. */

#include "../gw-fuzzy.h"
#include "gw-test.h"

#include <math.h>

#define SETS                                                                                       \
  "<input name='health' min='0' max='100'>"                                                        \
  "<ramp name='low' start='100' end='0'/><ramp name='high' start='0' end='100'/></input>"          \
  "<input name='距离' min='0' max='10' clamp='yes'>"                                             \
  "<ramp name='low' start='20' end='0'/><ramp name='远' start='0' end='10'/></input>"             \
  "<output name='anger' min='0' max='1' defuzzifier='weighted-sum'>"                               \
  "<constant name='low' value='1'/>"                                                               \
  "<linear name='line' constant='2'><factor input='health' by='0.1'/></linear>"                    \
  "<function name='root' formula='sqrt(health)'/></output>"

static GwContext *context;

static GwNode *
open_root (const char *inside)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("%u.fuzzy.xml", count++);
  g_autofree char *text = g_strdup_printf ("<fuzzy version='1'>%s</fuzzy>", inside);

  return gw_document_get_root (gw_test_open (context, name, text));
}

static GwFuzzySystem *
read_system (const char *inside)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwFuzzySystem *system = gw_fuzzy_system_read (open_root (inside), problems);

  g_assert_cmpstr (gw_test_problems (problems), ==, "");
  return system;
}

static void
test_curves (void)
{
  const struct
  {
    GwFuzzyTerm term;
    double x;
    double degree;
  } cases[] = {
#define CURVE(kind, ...) { .shape = GW_FUZZY_##kind, .numbers = { __VA_ARGS__ }, .height = 0.5 }
    { CURVE (TRIANGLE, 0, 1, 5), 4, 0.25 },
    { CURVE (TRIANGLE, 1, 1, 1), 1, 1 },
    { CURVE (TRAPEZOID, 0, 0, 2, 4), 0, 1 },
    { CURVE (RAMP, 4, 0), 1, 0.75 },
    { CURVE (RAMP, 0, 4), INFINITY, 1 },
    { CURVE (RECTANGLE, 1, 2), 2, 1 },
    { CURVE (GAUSSIAN, 1, 2), 3, exp (-0.5) },
    { CURVE (GAUSSIAN, 1, 0), 1, 0 },
    { CURVE (GAUSSIAN_PRODUCT, 1, 9, 2, 1), 4, exp (-2) },
    { CURVE (BELL, 0, 1, 2), -2, 1.0 / 17 },
    { CURVE (COSINE, 0, 6), 1, 0.75 },
    { CURVE (SPIKE, 0, 5), 1, exp (-2) },
    { CURVE (S_SHAPE, 0, 4), 3, 0.875 },
    { CURVE (Z_SHAPE, 0, 4), 1, 0.875 },
    { CURVE (PI_SHAPE, 0, 1, 2, 6), 5, 0.125 },
    { CURVE (SIGMOID, 1, 2), 2, 1 / (1 + exp (-2)) },
    { CURVE (SIGMOID_DIFFERENCE, 0, 1, 3, 1), 1, 1 / (1 + exp (-1)) - 0.5 },
    { CURVE (SIGMOID_PRODUCT, 0, 1, 3, 1), 1, 0.5 / (1 + exp (-1)) },
    { CURVE (CONCAVE, 3, 1), 3, 0.5 },
    { CURVE (BINARY, 3, 0), 2, 1 },
#undef CURVE
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpfloat_with_epsilon (gw_fuzzy_term_get_degree (&cases[i].term, cases[i].x),
                                      cases[i].degree / 2, 1e-12);
      g_assert_cmpfloat (gw_fuzzy_term_get_degree (&cases[i].term, NAN), ==, 0);
    }
}

static void
test_sentences (void)
{
  /* Health is low to 0.75 and high to 0.25; the distance is low to 0.5 and far to 1. */
  const struct
  {
    const char *norms;
    const char *rule;
    double anger;
  } cases[] = {
    { "", "if health is low then anger is low", 0.75 },
    { "", " IF\thealth Is  VERY low\nThen anger is low With 0.5 ", 0.28125 },
    { "", "if health is not very low then anger is low", 0.4375 },
    { "", "if health is very not low then anger is low", 0.0625 },
    { "", "if health is somewhat high then anger is extremely low", 0.5 },
    { "", "if health is seldom high then anger is low", sqrt (0.125) },
    { "", "if health is any then anger is line and anger is very root with 0.5", 3.5 },
    { "", "if health is low or 距离 is 远 and health is high then anger is low", 0.75 },
    { "", "if（health is low or 距离 is 远）and(health is high)then anger is low", 0.25 },
    { "and='algebraic-product'", "if health is low and 距离 is low then anger is low", 0.375 },
    { "and='einstein-product'", "if health is low and 距离 is low then anger is low", 1.0 / 3 },
    { "or='algebraic-sum'", "if health is low or 距离 is low then anger is low", 0.875 },
    { "or='einstein-sum'", "if health is low or 距离 is low then anger is low", 10.0 / 11 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf (SETS "<rules %s><rule>%s</rule></rules>", cases[i].norms, cases[i].rule);
      g_autoptr (GwFuzzySystem) system = read_system (text);
      g_autoptr (GwFuzzyResult) result = gw_fuzzy_result_new (system);

      result->values[0] = 25;
      result->values[1] = 99;
      gw_fuzzy_evaluate (result);
      g_assert_cmpfloat_with_epsilon (result->values[2], cases[i].anger, 1e-12);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { "", "", "the rule is empty" },
    { "when health", "when", "expected “if”, not “when”" },
    { "if helth is low", "helth", "there is no input “helth”; did you mean “health”?" },
    { "if health low", "low", "expected “is”, not “low”" },
    { "if health is very hihg", "hihg", "“health” has no term “hihg”; did you mean “high”?" },
    { "if (health is low then", "then", "expected “and”, “or” or “)”, not “then”" },
    { "if health is low then", "", "the rule ends too soon: add an output" },
    { "if 距离 is 远 then health is low", "health", "“health” is an input, which no rule can set" },
    { "if health is low then anger is any", "any", "expected a term, not “any”" },
    { "if health is low then anger is low with -1", "-1",
      "expected a weight such as 0.5, not “-1”" },
    { "if ((((((((((((((((((((((((((((((((((", "(", "brackets can be at most 32 deep" },
  };
  g_autoptr (GwFuzzySystem) system = read_system (SETS);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GwFuzzyRule) rule = { 0 };
      g_autoptr (GError) error = NULL;
      GwFuzzySpan fault;

      g_assert_false (gw_fuzzy_rule_parse (&rule, system, cases[i][0], &fault, &error));
      g_assert_cmpstr (error->message, ==, cases[i][2]);
      g_assert_cmpmem (cases[i][0] + fault.start, (int) (fault.end - fault.start), cases[i][1],
                       (int) strlen (cases[i][1]));
    }
}

/* Whole numbers, so that corners often meet and sides are often upright. */
static void
append_random_term (GString *text, GRand *rand, guint index)
{
  int a = g_rand_int_range (rand, -2, 8);
  int b = a + g_rand_int_range (rand, 0, 4);
  int c = b + g_rand_int_range (rand, 0, 3);
  int d = c + g_rand_int_range (rand, 1, 4);
  static const char *const shapes[] = { "triangle", "trapezoid", "ramp", "rectangle", "discrete" };
  const char *shape = shapes[g_rand_int_range (rand, 0, G_N_ELEMENTS (shapes))];
  gboolean falls = g_str_equal (shape, "ramp") && g_rand_boolean (rand);

  g_string_append_printf (text,
                          "<%s name='t%u' height='0.%d' left='%d' peak='%d' top-left='%d' "
                          "top-right='%d' right='%d' start='%d' end='%d'><point x='%d' y='0.2'/>"
                          "<point x='%d' y='1'/><point x='%d' y='0'/></%s>",
                          shape, index, g_rand_int_range (rand, 7, 10), a, b, b, c, d,
                          falls ? d : a, falls ? a : d, a, b, d, shape);
}

static void
test_exact_centroids (void)
{
  enum
  {
    N_TERMS = 5,
    N_SLICES = 2000,
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (guint round = 0; round < 200; round++)
    {
      g_autoptr (GString) text =
          g_string_new ("<input name='a' min='0' max='1'/><output name='y' min='0' max='10' "
                        "resolution='1'>");
      gboolean scales = round % 2 != 0;
      double area = 0;
      double moment = 0;

      for (guint i = 0; i < N_TERMS; i++)
        append_random_term (text, rand, i);
      g_string_append_printf (text, "</output><rules implication='%s'>",
                              scales ? "algebraic-product" : "minimum");
      for (guint i = 0; i <= N_TERMS; i++)
        g_string_append_printf (text, "<rule>if a is any then y is t%u with 0.%d</rule>",
                                i % N_TERMS, g_rand_int_range (rand, 0, 10));

      g_autoptr (GwFuzzySystem) system = read_system (g_string_append (text, "</rules>")->str);
      g_autoptr (GwFuzzyResult) result = gw_fuzzy_result_new (system);

      gw_fuzzy_evaluate (result);
      for (guint i = 0; i < N_SLICES; i++)
        {
          double x = (i + 0.5) * 10 / N_SLICES;
          double top = 0;

          for (const GwFuzzyRule *rule = system->rules; rule <= system->rules + N_TERMS; rule++)
            {
              double degree = gw_fuzzy_term_get_degree (rule->conclusions[0].term, x);

              top = fmax (top, scales ? degree * rule->weight : fmin (degree, rule->weight));
            }
          g_assert_cmpfloat (gw_fuzzy_result_get_set (result, system->outputs, NULL, x), ==, top);
          area += top;
          moment += top * x;
        }
      g_assert_cmpfloat_with_epsilon (result->values[1], moment / area, 1e-4);
    }
}

static void
test_defuzzifiers (void)
{
  static const struct
  {
    const char *attributes;
    double value;
  } cases[] = {
    { "defuzzifier='centroid'", 6 },
    { "aggregation='algebraic-sum'", (2 * 1.5 + 8 * 2) / 3.5 },
    { "defuzzifier='bisector'", 7 },
    { "defuzzifier='mean-of-maximum'", 2 },
    { "defuzzifier='smallest-of-maximum'", 1 },
    { "defuzzifier='largest-of-maximum'", 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "<input name='a' min='0' max='1'/><output name='y' min='0' max='10' resolution='2000' %s>"
          "<rectangle name='p' start='1' end='3'/><rectangle name='q' start='6' end='10'/></output>"
          "<rules><rule>if a is any then y is p and y is q with 0.5</rule>"
          "<rule>if y is q then y is p</rule></rules>",
          cases[i].attributes);
      g_autoptr (GwFuzzySystem) system = read_system (text);
      g_autoptr (GwFuzzyResult) result = gw_fuzzy_result_new (system);

      gw_fuzzy_evaluate (result);
      g_assert_cmpfloat_with_epsilon (result->values[1], cases[i].value, 0.01);
    }
}

static void
test_completing (void)
{
  static const char *const cases[][2] = {
    { "|", "if" },
    { "if |", "health 距离 anger" },
    { "if (H|", "health" },
    { "if health |", "is" },
    { "if 距离 is |", "low 远 not very extremely somewhat seldom any" },
    { "if health is very h|xx then", "high" },
    { "if (health is low |", "and or" },
    { "if (health is low)|", "then and or" },
    { "if health is low then |", "anger" },
    { "if health is low then anger is low |", "and with" },
    { "if health is low then anger is low with |", "" },
  };
  g_autoptr (GwFuzzySystem) system = read_system (SETS);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint cursor = strcspn (cases[i][0], "|");
      g_autoptr (GString) text = g_string_erase (g_string_new (cases[i][0]), cursor, 1);
      GwFuzzySpan word;
      g_auto (GStrv) words = gw_fuzzy_rule_complete (system, text->str, cursor, &word);
      g_autofree char *found = g_strjoinv (" ", words);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

static void
test_renaming (void)
{
  GwNode *root = open_root (SETS "<rules><rule>if health is not low and 距离 is low then anger is "
                                 "low</rule><rule>if (health is  low) or oops</rule></rules>");
  GwNode *health = gw_node_get_child (root, "input");

  gw_history_begin (gw_context_get_history (context), "Rename");
  gw_fuzzy_rename (gw_node_get_child (health, NULL), "poor");
  gw_fuzzy_rename (health, "life");
  gw_history_commit (gw_context_get_history (context));

  const char *text = gw_test_text (gw_node_get_document (root));

  gw_assert_contains (text, ">if life is not poor and 距离 is low then anger is low<");
  gw_assert_contains (text, ">if (life is  poor) or oops<");
  gw_assert_contains (text, "sqrt(life)");
  g_assert_null (strstr (text, "health"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);

  g_autoptr (GwContext) owned = context = gw_context_new ();

  g_test_add_func ("/fuzzy/curves", test_curves);
  g_test_add_func ("/fuzzy/sentences", test_sentences);
  g_test_add_func ("/fuzzy/faults", test_faults);
  g_test_add_func ("/fuzzy/exact-centroids", test_exact_centroids);
  g_test_add_func ("/fuzzy/defuzzifiers", test_defuzzifiers);
  g_test_add_func ("/fuzzy/completing", test_completing);
  g_test_add_func ("/fuzzy/renaming", test_renaming);
  return g_test_run ();
}
