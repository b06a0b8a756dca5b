#include "gw-test.h"

#include <math.h>

#include "expr/gw-arguments.h"
#include "expr/gw-noting.h"
#include "expr/gw-scope.h"

#define MAX_VARIABLES 16

typedef struct
{
  GwContext *context;
  GwScope *scope;
  GwValue values[MAX_VARIABLES];
  GwValue *slots[MAX_VARIABLES];
  GwFrame frame;
} Fixture;

typedef struct
{
  const char *text;
  const char *expected;
} Case;

static guint n_looks;
static guint n_rings;

/* An object's id is the length of its name, and it stands at (id, 1). */
static void
find (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  result->as.object = strlen (arguments[0].as.string);
}

static void
locate (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  result->as.point = (GwPoint){ arguments[0].as.object, 1 };
}

static void
can_see (const GwFunction *function,
         const GwFrame *frame,
         const GwValue *arguments,
         GwValue *result)
{
  n_looks++;
  result->as.boolean = arguments[0].as.object == strlen ("player");
}

static void
get_time (const GwFunction *function,
          const GwFrame *frame,
          const GwValue *arguments,
          GwValue *result)
{
  result->as.number = 12;
}

static void
ring (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  n_rings++;
}

static const GwFunction functions[] = {
  { "find", "", GW_FUNCTION_SENSE, GW_TYPE_OBJECT, { { "name", GW_TYPE_STRING } }, find },
  { "locate", "", GW_FUNCTION_SENSE, GW_TYPE_POINT, { { "who", GW_TYPE_OBJECT } }, locate },
  { "can_see", "", GW_FUNCTION_SENSE, GW_TYPE_BOOLEAN, { { "who", GW_TYPE_OBJECT } }, can_see },
  { "time", "", GW_FUNCTION_SENSE, GW_TYPE_NUMBER, .call = get_time },
  { "ring", "", GW_FUNCTION_EFFECT, .call = ring },
  { "wander", "", GW_FUNCTION_ACTION },
  { "move_to",
    "",
    GW_FUNCTION_ACTION,
    GW_TYPE_NONE,
    { { "place", GW_TYPE_POINT }, { "speed", GW_TYPE_NUMBER, TRUE } } },
};

static void
set_up (Fixture *fixture, gconstpointer data)
{
  const GwVariable variables[] = {
    { "health", gw_value_number (22) },
    { "alarm", gw_value_boolean (FALSE) },
    { "mood", gw_value_string ("calm"), (const char *const[]){ "calm", "angry", "wander", NULL } },
    { "stance", gw_value_string ("low"), (const char *const[]){ "low", "high", NULL } },
    { "motto", gw_value_string ("it's") },
    { "home", gw_value_point ((GwPoint){ 3, 4 }) },
    { "target", gw_value_object (0) },
    { "生命值", gw_value_number (7) },
  };

  fixture->context = gw_context_new ();
  fixture->scope = gw_scope_new (fixture->context);
  fixture->frame.slots = fixture->slots;
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_assert_true (gw_scope_add_variable (fixture->scope, &variables[i], NULL));
      fixture->values[i] = variables[i].initial;
      fixture->slots[i] = &fixture->values[i];
    }
  for (guint i = 0; i < G_N_ELEMENTS (functions); i++)
    gw_scope_add_function (fixture->scope, &functions[i]);
  gw_scope_set_object_senses (fixture->scope, &functions[0], &functions[1]);
  n_looks = n_rings = 0;
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gw_scope_free (fixture->scope);
  gw_context_free (fixture->context);
}

static GwExpr *
compile (Fixture *fixture, const char *text, GwSyntax syntax)
{
  g_autoptr (GError) error = NULL;
  GwExpr *expr = gw_expr_compile (fixture->scope, text, syntax, NULL, &error);

  if (expr == NULL)
    g_error ("%s: %s", text, error->message);
  return expr;
}

static GwValue
evaluate (Fixture *fixture, const char *text)
{
  g_autoptr (GwExpr) expr = compile (fixture, text, GW_SYNTAX_VALUE);

  return gw_expr_evaluate (expr, &fixture->frame);
}

static void
assert_value (GwValue value, const char *expected)
{
  g_autofree char *text = gw_value_to_string (&value);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_refused (Fixture *fixture, GwSyntax syntax, const GwVariable *wanted, const Case *cases)
{
  for (; cases->text != NULL; cases++)
    {
      g_autoptr (GError) error = NULL;

      if (gw_expr_compile (fixture->scope, cases->text, syntax, wanted, &error) != NULL)
        g_error ("%s was accepted", cases->text);
      gw_assert_contains (error->message, cases->expected);
    }
}

static void
test_values (Fixture *fixture, gconstpointer data)
{
  static const Case cases[] = {
    { "1 + 2 * 3 - 8 / 4 / 2", "6" },
    { "-2 ^ 2 + 2 ^ -1 + 2 ^ 3 ^ 2", "508.5" },
    { "-10 % 360 + 7 % -2", "349" },
    { ".5 + 1e1 + +2. - -1", "13.5" },
    { "NOT alarm And health < 30 OR False", "true" },
    { "!alarm && health ~= 22 || health != 22", "false" },
    { "not health > 30", "true" },
    { "alarm == !true", "true" },
    { "health < 10 ? 1 : health <= 22 ? 2 : 3", "2" },
    { "生命值\u3000<\u00a030", "true" },
    { "motto == \"it's\" and motto == 'it\\'s'", "true" },
    { "'ai\\tree.xml'", "ai\\tree.xml" },
    { "mood == calm and 'calm' == mood and angry != mood and mood != wander", "true" },
    { "mood == (alarm ? angry : calm)", "true" },
    { "alarm ? mood : 'other'", "other" },
    { "home + point(1, 2) - 2 * home / 4", "(2.5, 4)" },
    { "(-home).x + home.Y", "1" },
    { "player.x + (bob - home).y", "3" },
    { "(player + home) / 2", "(4.5, 2.5)" },
    { "alarm ? home : bob", "(3, 1)" },
    { "target == nobody and player != target and target != 'Big Boss'", "true" },
    { "target or not find('bob')", "false" },
    { "can_see(alarm ? bob : player)", "true" },
    { "time + time()", "24" },
    { "abs(-2) + min(3, 1, 2) + max(1, 5) + clamp(9, 0, 4)", "12" },
    { "floor(-1.5) + ceil(1.2) + round(2.5) + sqrt(16) + pow(2, 10)", "1031" },
    { "sin(PI / 2) + cos(0) + tan(0) + exp(0) + log(1) + atan2(0, -1) / pi", "4" },
    { "1 / 0 > 1e308 and 0 / 0 != 0 / 0", "true" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (evaluate (fixture, cases[i].text), cases[i].expected);

  g_assert_false (signbit (evaluate (fixture, "sqrt(-1)").as.number));

  n_looks = 0;
  evaluate (fixture, "alarm and can_see(a) or (true or can_see(b) ? true : can_see(c))");
  g_assert_cmpuint (n_looks, ==, 0);
}

static void
test_mistakes_in_conditions (Fixture *fixture, gconstpointer data)
{
  static const Case cases[] = {
    { " ", "empty" },
    { "health = 3", "to compare, write “==”" },
    { "(health = 3) or alarm", "to compare, write “==”" },
    { "0 < health < 30", "cannot be chained" },
    { "helth < 30", "did you mean “health”?" },
    { "alarm == ture", "did you mean “true”?" },
    { "can_se(player)", "did you mean “can_see”?" },
    { "can_see(targt)", "did you mean “target”?" },
    { "mood == angy", "did you mean “angry”?" },
    { "'sad' == mood", "not one of the choices (calm, angry, wander)" },
    { "motto == hello", "needs quotes" },
    { "health", "compare it" },
    { "health == alarm", "cannot be compared" },
    { "motto < 3", "“motto” is a text, where a number is needed" },
    { "can_see()", "too few arguments; write can_see(who)" },
    { "can_see", "too few arguments" },
    { "can_see(a, b)", "too many arguments" },
    { "can_see(3)", "for “who” of can_see(): “3” is a number" },
    { "wander", "is an action" },
    { "ring()", "is an effect" },
    { "health(3)", "is a variable" },
    { "health ＜ 30", "full-width character; type “<”" },
    { "can_see（player）", "full-width character; type “(”" },
    { "health < ３", "type “3”" },
    { "mood == ‘calm’", "not a straight quote" },
    { "health ≥ 3", "write “>=”" },
    { "health => 3", "write “>=”" },
    { "alarm & alarm", "write “and”" },
    { "alarm\u200b", "U+200B" },
    { "health < 1,5", "decimal point" },
    { "health < 3s", "“3s” is not a number" },
    { "health < 1e999", "too large" },
    { "home == (3, 4)", "point(x, y)" },
    { "home.z > 1", "only x or y" },
    { "home * home == home", "where a number is needed" },
    { "home % 2 == home", "needs numbers" },
    { "nobody.x > 1", "where a point is needed" },
    { "motto == 'abc", "not closed" },
    { "(alarm", "not closed" },
    { "can_see(player", "not closed" },
    { "alarm)", "no “(”" },
    { "health <", "missing after “<”" },
    { "< 3", "missing before “<”" },
    { "alarm alarm", "missing between" },
    { "alarm ? true", "needs a “:”" },
    { "\xff", "UTF-8" },
    { NULL },
  };

  assert_refused (fixture, GW_SYNTAX_VALUE, &(GwVariable){ .initial.type = GW_TYPE_BOOLEAN },
                  cases);
}

static void
test_effects (Fixture *fixture, gconstpointer data)
{
  static const Case mistakes[] = {
    { "health == 3", "to set a variable" },
    { "helth = 3", "did you mean “health”?" },
    { "health = 'x'", "where a number is needed" },
    { "mood = sad", "not one of the choices" },
    { "mood = stance", "may be “low”" },
    { "alarm += 1", "where a number is needed" },
    { "home.x = 1", "only a variable" },
    { "health++", "+= 1" },
    { "health = 1 alarm = true", "between effects" },
    { "health = 1, alarm = true", "between effects" },
    { "health", "does nothing" },
    { "wander()", "takes time" },
    { "can_see(player)", "only answers" },
    { "rign", "did you mean “ring”?" },
    { NULL },
  };
  g_autoptr (GwExpr) expr =
      compile (fixture,
               "health += 2; health *= 1 + 1\r\n health -= 8 - 2\n\n"
               "health /=\n 2;; ring\nring()\n target := player; alarm = target\n"
               "mood = alarm ? angry : calm; home += target;",
               GW_SYNTAX_EFFECTS);

  g_assert_cmpint (gw_expr_evaluate (expr, &fixture->frame).type, ==, GW_TYPE_NONE);
  assert_value (evaluate (fixture, "health"), "21");
  assert_value (evaluate (fixture, "mood"), "angry");
  assert_value (evaluate (fixture, "home"), "(9, 5)");
  g_assert_cmpuint (n_rings, ==, 2);
  assert_refused (fixture, GW_SYNTAX_EFFECTS, NULL, mistakes);
}

static void
test_actions (Fixture *fixture, gconstpointer data)
{
  static const Case mistakes[] = {
    { "can_see(player)", "only answers" },
    { "wnder", "did you mean “wander”?" },
    { "move_to", "write move_to(place, [speed])" },
    { "move_to(3, 4)", "where a point is needed" },
    { "wander; ring", "only one action" },
    { "alarm = true", "belongs in the effects" },
    { "1 + 1", "not an action" },
    { NULL },
  };
  g_autoptr (GwExpr) bare = compile (fixture, "wander;", GW_SYNTAX_ACTION);
  g_autoptr (GwExpr) move =
      compile (fixture, "move_to(gate - 'gate' + bob, 1 + 1)", GW_SYNTAX_ACTION);
  g_autofree char *names = g_strjoinv (" ", (char **) gw_expr_get_object_names (move));
  GwValue arguments[GW_MAX_ARGUMENTS];
  GwValue constant;

  g_assert_cmpstr (gw_expr_get_callee (bare)->name, ==, "wander");
  g_assert_cmpstr (names, ==, "gate bob");
  gw_expr_evaluate_arguments (move, &fixture->frame, arguments);
  assert_value (arguments[0], "(3, 1)");
  g_assert_cmpint (arguments[2].type, ==, GW_TYPE_NONE);
  g_assert_false (gw_expr_get_constant_argument (move, 0, &constant));
  g_assert_false (gw_expr_get_constant_argument (move, 2, &constant));
  g_assert_true (gw_expr_get_constant_argument (move, 1, &constant));
  assert_value (constant, "2");
  assert_refused (fixture, GW_SYNTAX_ACTION, NULL, mistakes);
}

static void
test_constants (Fixture *fixture, gconstpointer data)
{
  static const Case mistakes[] = { { "time", "until the level plays" },
                                   { "target == player", "until the level plays" },
                                   { NULL } };
  g_autoptr (GwExpr) fixed = compile (fixture, "max(health, 3) * 2", GW_SYNTAX_CONSTANT);
  g_autoptr (GwExpr) mood = compile (fixture, "mood", GW_SYNTAX_VALUE);
  GwValue value;

  assert_refused (fixture, GW_SYNTAX_CONSTANT, NULL, mistakes);
  g_clear_pointer (&fixture->scope, gw_scope_free);
  g_assert_true (gw_expr_get_constant (fixed, &value));
  assert_value (value, "44");
  g_assert_false (gw_expr_get_constant (mood, &value));
  g_assert_cmpstr (gw_expr_get_choices (mood)[1], ==, "angry");
}

static void
test_explain (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GwExpr) expr =
      compile (fixture, "(health + 1) < 30 or can_see(bob) or target", GW_SYNTAX_VALUE);
  g_autoptr (GString) parts = g_string_new (NULL);
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (GwNoted));

  gw_expr_evaluate_noting (expr, &fixture->frame, TRUE, notes);
  for (guint i = 0; i < notes->len; i++)
    {
      const GwNoted *noted = &g_array_index (notes, GwNoted, i);
      g_autofree char *text = gw_value_to_string (&noted->value);

      if (noted->kind == GW_NOTED_VALUE || noted->kind == GW_NOTED_CLAUSE)
        g_string_append_printf (parts, "%u-%u%s%s ", noted->start, noted->end,
                                noted->kind == GW_NOTED_CLAUSE ? "?" : "=", text);
    }
  g_assert_cmpstr (parts->str, ==,
                   "1-7=22 0-17?true 29-32=#3 21-33=false 21-33?false 37-43=nobody 37-43?false ");
  g_assert_cmpuint (n_looks, ==, 1);
}

static void
test_source_text (Fixture *fixture, gconstpointer data)
{
  const GwValue values[] = {
    gw_value_string ("it's \\n\n\"中\"\\"),
    gw_value_number (-1e-7 / 3),
    gw_value_number (-INFINITY),
    gw_value_point ((GwPoint){ -0.1, 1e30 }),
    gw_value_boolean (TRUE),
    gw_value_object (0),
  };
  g_autofree char *renamed = gw_expr_rename ("x+p.x * x2 ＜ x(x) 'x' @ x", "x", "横");

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autofree char *text = gw_expr_quote (&values[i]);
      GwValue value = evaluate (fixture, text);

      g_assert_true (gw_value_equal (&value, &values[i]));
    }

  g_assert_cmpstr (renamed, ==, "横+p.x * x2 ＜ x(横) 'x' @ 横");
  g_assert_null (gw_expr_rename ("xx + 'x'", "x", "y"));
  g_assert_true (gw_expr_is_name ("_स्वास्थ्य2"));
  g_assert_false (gw_expr_is_name ("2a") || gw_expr_is_name ("Not") || gw_expr_is_name ("a b") ||
                  gw_expr_is_name (""));
  g_assert_false (gw_scope_add_variable (fixture->scope, &(GwVariable){ "health" }, NULL));
  g_assert_false (gw_scope_add_variable (fixture->scope, &(GwVariable){ "hit points" }, NULL));
}

static char *
repeat (const char *before, const char *middle, const char *after, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append (text, before);
  g_string_append (text, middle);
  for (int i = 0; i < count; i++)
    g_string_append (text, after);
  return g_string_free (text, FALSE);
}

static void
test_limits (Fixture *fixture, gconstpointer data)
{
  static const char *const too_much[] = { "(", "-", "!", "1^", "abs(", "1?1:", "1+1+1+1+1+" };
  g_autofree char *sum = repeat ("1+", "1", "", 32000);
  g_autofree char *any = repeat ("alarm||", "true", "", 9000);
  g_autofree char *deep = repeat ("(1+", "1", ")", GW_EXPR_MAX_DEPTH);

  assert_value (evaluate (fixture, sum), "32001");
  assert_value (evaluate (fixture, any), "true");
  assert_value (evaluate (fixture, deep), "201");

  for (guint i = 0; i < G_N_ELEMENTS (too_much); i++)
    {
      g_autofree char *text = repeat (too_much[i], "1", "", 10000);
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_expr_compile (fixture->scope, text, GW_SYNTAX_VALUE, NULL, &error));
      g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
    }
}

/* The reference: these write a random expression by the manual's grammar, and work out its value
 * in C as they go. */

static double write_sum (GRand *random, GString *text, int depth);

static gboolean
write_maybe (GRand *random, GString *text, const char *piece)
{
  gboolean written = g_rand_int_range (random, 0, 3) == 0;

  g_string_append (text, written ? piece : "");
  return written;
}

static gboolean
write_comparison (GRand *random, GString *text, int depth)
{
  static const char *const signs[] = { "<", "<=", ">", ">=", "==", "!=" };
  gboolean negated = write_maybe (random, text, " not ");
  int sign = g_rand_int_range (random, 0, G_N_ELEMENTS (signs));
  double a = write_sum (random, text, depth);

  g_string_append (text, signs[sign]);

  double b = write_sum (random, text, depth);
  const gboolean results[] = { (a < b), a <= b, (a > b), a >= b, a == b, a != b };

  return results[sign] != negated;
}

static gboolean
write_condition (GRand *random, GString *text, int depth)
{
  gboolean any = FALSE;

  do
    {
      gboolean all = write_comparison (random, text, depth);

      while (write_maybe (random, text, " and "))
        all &= write_comparison (random, text, depth);
      any |= all;
    }
  while (write_maybe (random, text, " or "));
  return any;
}

static double
write_factor (GRand *random, GString *text, int depth)
{
  double sign = write_maybe (random, text, "-") ? -1 : 1;
  double value = g_rand_int_range (random, 0, 9) / 2.;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (depth > 0 && write_maybe (random, text, "("))
    {
      gboolean truth = write_condition (random, text, depth - 1);

      g_string_append_c (text, '?');
      value = write_sum (random, text, depth - 1);
      g_string_append_c (text, ':');

      double other = write_sum (random, text, depth - 1);

      value = truth ? value : other;
      g_string_append_c (text, ')');
    }
  else if (write_maybe (random, text, "health"))
    value = 22;
  else
    g_string_append (text, g_ascii_dtostr (buffer, sizeof buffer, value));
  return sign * (write_maybe (random, text, "^2") ? value * value : value);
}

static double
write_product (GRand *random, GString *text, int depth)
{
  double value = write_factor (random, text, depth);

  while (write_maybe (random, text, " "))
    {
      if (write_maybe (random, text, "/"))
        value /= write_factor (random, text, depth);
      else
        value *= write_factor (random, g_string_append_c (text, '*'), depth);
    }
  return value;
}

static double
write_sum (GRand *random, GString *text, int depth)
{
  double value = write_product (random, text, depth);

  while (write_maybe (random, text, "\n"))
    {
      if (write_maybe (random, text, "-"))
        value -= write_product (random, text, depth);
      else
        value += write_product (random, g_string_append_c (text, '+'), depth);
    }
  return value;
}

static void
test_against_reference (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      double expected = write_sum (random, text, i % 3);
      g_autoptr (GwExpr) expr = compile (fixture, text->str, GW_SYNTAX_VALUE);
      GwValue value = gw_expr_evaluate (expr, &fixture->frame);
      g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (GwNoted));
      GwValue explained = gw_expr_evaluate_noting (expr, &fixture->frame, TRUE, notes);

      if (isnan (expected) ? !isnan (value.as.number)
                           : value.as.number != expected || explained.as.number != expected)
        g_error ("%s gave %g, not %g", text->str, value.as.number, expected);
    }
}

/* Whatever is typed is refused with a message, or runs and gives the type that it promised. */
static void
test_random_words (Fixture *fixture, gconstpointer data)
{
  static const char *const words[] = {
    "health", "alarm", "mood", "home",     "target",   "bob", "calm", "'calm'", "nobody",
    "2",      "time",  "ring", "can_see(", "move_to(", "(",   ")",    ")",      ",",
    ".x",     "+",     "-",    "*",        "%",        "^",   "<",    "==",     "=",
    "+=",     "not",   "or",   "?",        ":",        ";",   "'",    "，",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 200000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;

      for (int n = g_rand_int_range (random, 1, 8); n > 0; n--)
        g_string_append_printf (text, "%s ",
                                words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);

      g_autoptr (GwExpr) expr = gw_expr_compile (fixture->scope, text->str, i % 4, NULL, &error);

      if (expr == NULL)
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
      else if (i % 4 != GW_SYNTAX_ACTION)
        g_assert_cmpint (gw_expr_evaluate (expr, &fixture->frame).type, ==,
                         gw_expr_get_type (expr));
    }
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/expr/values", test_values);
  add_test ("/expr/mistakes-in-conditions", test_mistakes_in_conditions);
  add_test ("/expr/effects", test_effects);
  add_test ("/expr/actions", test_actions);
  add_test ("/expr/constants", test_constants);
  add_test ("/expr/explain", test_explain);
  add_test ("/expr/source-text", test_source_text);
  add_test ("/expr/limits", test_limits);
  add_test ("/expr/against-reference", test_against_reference);
  add_test ("/expr/random-words", test_random_words);
  return g_test_run ();
}
