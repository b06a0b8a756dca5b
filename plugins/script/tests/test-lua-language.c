/* The language table, as another plugin uses it. */

#include "gw-lua-test.h"

static const GwLanguageTable *language;
static GwSession *session;
static GError *failure;

static const char *
intern (const char *text)
{
  return gw_context_intern (scene.context, text);
}

static GError **
expect (void)
{
  g_clear_error (&failure);
  return &failure;
}

static void
open_session (void)
{
  language = gw_context_find_language (scene.context, "Lua", expect ());
  g_assert_no_error (failure);
  session = language->open (scene.instance, scene.scope);
}

static void
run (const char *statements)
{
  language->run (session, intern (statements), expect ());
  g_assert_no_error (failure);
}

/* As GVariant prints it, or the error. */
static const char *
evaluate (const char *expression)
{
  g_autoptr (GVariant) value = language->evaluate (session, intern (expression), expect ());
  g_autofree char *text = value != NULL ? g_variant_print (value, TRUE) : NULL;

  g_assert_true ((value == NULL) == (failure != NULL));
  return intern (value != NULL ? text : failure->message);
}

#define assert_value(expression, expected) g_assert_cmpstr (evaluate (expression), ==, (expected))

static void
define (const char *name, const char *text)
{
  g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

  g_assert_true (language->define (session, intern (name), value, NULL));
}

static gboolean
assign (const char *location, const char *expression)
{
  return language->assign (session, intern (location), intern (expression), expect ());
}

static void
test_check (void)
{
  static const struct
  {
    GwCodeKind kind;
    const char *good;
    const char *bad;
  } cases[] = {
    { GW_CODE_EXPRESSION, "a + 1|f(1, 2) -- why|{ 1 }|#t ^ 2", "|return|a, b|a) + (b|a = 1|1;" },
    { GW_CODE_STATEMENTS, "|a = 1 b = 2|while true do end", "a + 1|end|\x1bLua" },
    { GW_CODE_LOCATION, "a|a.b[1] |f().x", "|1|f()|a, b|a = 1; b|local a|(a)" },
    { GW_CODE_NAME, "a|_b2|continue", "|2a|a.b|end|'continue'|a b|_ENV" },
  };

  open_session ();
  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) texts = g_strsplit (i % 2 ? cases[i / 2].bad : cases[i / 2].good, "|", -1);

      for (char **text = texts; *text != NULL; text++)
        {
          g_test_message ("%s", *text);
          g_assert_cmpint (language->check (*text, cases[i / 2].kind, expect ()), ==, i % 2 == 0);
          g_assert_cmpint (failure != NULL, ==, i % 2);
        }
    }
  language->check ("a +", GW_CODE_EXPRESSION, expect ());
  g_assert_cmpstr (failure->message, ==, "unexpected symbol near <eof>");
  language->close (session);
}

static void
test_variables (void)
{
  g_autoptr (GVariant) five = g_variant_ref_sink (g_variant_new_double (5));
  GwSession *other;

  open_session ();
  assert_value ("unheard_of", "()");
  g_assert_true (assign ("a", "{ 1 }"));
  g_assert_true (language->declare (session, intern ("a"), NULL));
  g_assert_true (assign ("b", "a"));
  g_assert_true (language->set (session, intern ("b[2]"), five, NULL));
  assert_value ("a", "[<1.0>, <5.0>]");
  assert_value ("'n' .. a[2]", "'n5'");
  g_assert_false (assign ("x.y.z", "1"));
  g_assert_cmpstr (failure->message, ==, "attempt to index a nil value (global 'x')");

  g_assert_true (assign ("health", "health - distance('target')"));
  g_assert_true (language->declare (session, intern ("health"), NULL));
  run ("health = 'mine'");
  g_assert_cmpfloat (gw_agent_get_variable (scene.agent, "health")->as.number, ==, 95);

  define ("_event", "{'name': <'go'>}");
  g_assert_true (assign ("a", "_event"));
  assert_value ("a == _event and _event.name", "'go'");
  g_assert_false (assign ("_event", "1"));
  g_assert_cmpstr (failure->message, ==, "“_event” cannot be changed");
  g_assert_false (language->declare (session, intern ("_event"), NULL));
  define ("_event", "()");
  assert_value ("_event", "()");
  g_assert_false (assign ("_event", "1"));

  g_assert_true (language->test (session, intern ("print"), NULL));
  g_assert_true (language->test (session, intern ("0"), NULL));
  g_assert_false (language->test (session, intern ("nil"), NULL));
  g_assert_false (language->test (session, intern ("return"), expect ()));
  g_assert_error (failure, GW_ERROR, GW_ERROR_INVALID);

  other = language->open (scene.instance, scene.scope);
  g_assert_false (language->test (other, intern ("b"), NULL));
  language->close (other);

  g_assert_false (language->run (session, intern ("while true do end"), expect ()));
  g_assert_error (failure, GW_ERROR, GW_ERROR_LIMIT);
  g_assert_true (g_str_has_prefix (failure->message, "the script has not ended"));
  g_variant_unref (g_variant_ref_sink (language->save (session)));
  language->close (session);
}

static void
test_data (void)
{
  static const char *const values[] = {
    "()",
    "true",
    "1.5",
    "-3.0",
    "1e+100",
    "'生命'",
    "(1.0, 2.5)",
    "uint32 2",
    "@av []",
    "[<1.0>, <[<'a'>]>]",
    "{'B': <false>, 'a': <{'': <uint32 1>}>, 'ab': <@av []>}",
  };
  g_autoptr (GVariant) foreign = g_variant_ref_sink (g_variant_new_parsed ("[<1.0>, <7>]"));
  g_autoptr (GVariant) deep = g_variant_ref_sink (g_variant_new_boolean (TRUE));

  open_session ();
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      g_autoptr (GVariant) value = g_variant_parse (NULL, values[i], NULL, NULL, NULL);
      g_autofree char *expected = g_variant_print (value, TRUE);

      define ("x", values[i]);
      assert_value ("x", expected);
    }

  gw_assert_contains (evaluate ("{ a = { print } }"), "a function is not plain data");
  gw_assert_contains (evaluate ("{ 1, a = 2 }"), "must be a list with no gaps");
  gw_assert_contains (evaluate ("{ 1, nil, 3 }"), "must be a list with no gaps");
  gw_assert_contains (evaluate ("{ a = 1, [{}] = 2 }"), "must be a list with no gaps");
  gw_assert_contains (evaluate ("{ 'a\\0b' }"), "not UTF-8");
  gw_assert_contains (evaluate ("{ ['\\xff'] = 1 }"), "not UTF-8");
  run ("ring = {} ring[1] = ring\n"
       "function nest(n, wide) local t = true for i = 1, n do t = { t, wide and t } end return t "
       "end");
  gw_assert_contains (evaluate ("ring"), "holds itself");
  gw_assert_contains (evaluate ("nest(32)"), "<true>");
  gw_assert_contains (evaluate ("nest(33)"), "more than 32 deep");

  g_assert_false (language->set (session, intern ("y"), foreign, expect ()));
  gw_assert_contains (failure->message, "not plain data");
  for (int depth = 1; depth <= GW_DATA_MAX_DEPTH + 1; depth++)
    {
      g_autoptr (GVariant) inner = deep;

      deep = g_variant_ref_sink (g_variant_new_parsed ("[%v]", inner));
      g_assert_cmpint (language->set (session, intern ("y"), deep, NULL), ==,
                       depth <= GW_DATA_MAX_DEPTH);
    }

  /* Thirty tables that would be a billion when copied. */
  gw_assert_contains (evaluate ("nest(30, true)"), "steps");
  language->close (session);
}

static gboolean
visit_item (gpointer user_data)
{
  run ("note(i .. '=' .. item .. ' ') list[3] = 'changed'");
  return !language->test (session, intern ("item == 'stop'"), NULL);
}

static gboolean
walk (const char *expression, const char *item)
{
  return language->for_each (session, intern (expression), intern (item), intern ("i"), visit_item,
                             NULL, expect ());
}

static void
test_for_each (void)
{
  open_session ();
  run ("list = { 'a', 'b', 'c', 'stop', 'e' }");
  define ("fixed", "1.0");
  g_assert_true (walk ("list", "item"));
  g_assert_true (walk ("{}", "item"));
  g_assert_false (walk ("7", "item"));
  g_assert_cmpstr (failure->message, ==, "a list is needed, not a number");
  g_assert_false (walk ("{ a = 1 }", "item"));
  g_assert_false (walk ("list", "'continue'"));
  g_assert_false (walk ("list", "fixed"));
  g_assert_cmpstr (scene.journal->str, ==, "1=a 2=b 3=c 4=stop ");

  g_assert_true (walk ("{ 8 }", "health"));
  g_assert_cmpfloat (gw_agent_get_variable (scene.agent, "health")->as.number, ==, 8);
  language->close (session);
}

static void
test_saving (void)
{
  const GwDefinition definitions[] = {
    { NULL,
      intern ("local n = 0 function count() n = n + 1 return n end note('once') health = 1") },
    { NULL, intern ("tools = { twice = function(x) return 2 * x end } error('ignored')") },
    { 0 },
  };
  g_autoptr (GVariant) saved = NULL;
  g_autoptr (GVariant) again = NULL;

  open_session ();
  run (definitions[0].code);
  language->run (session, definitions[1].code, NULL);
  define ("_event", "{'name': <'go'>}");
  define ("_nothing", "()");
  g_assert_true (language->declare (session, intern ("mood"), NULL));
  run ("count() kept = _event health = 50");
  saved = g_variant_ref_sink (language->save (session));
  language->close (session);

  open_session ();
  define ("_event", "()");
  g_assert_true (language->restore (session, definitions, saved));
  again = g_variant_ref_sink (language->save (session));
  g_assert_cmpvariant (again, saved);
  assert_value ("{ count(), tools.twice(4), kept == _event, kept.name, mood == nil, health }",
                "[<2.0>, <8.0>, <true>, <'go'>, <true>, <50.0>]");
  g_assert_false (assign ("_nothing", "1"));
  g_assert_cmpstr (scene.journal->str, ==, "once");

  /* What is not data is left out. */
  run ("mixed = { f = function() end, c = coroutine.create(print), [{}] = 1, n = 1 }");
  g_variant_unref (saved);
  saved = g_variant_ref_sink (language->save (session));
  language->close (session);
  open_session ();
  g_assert_true (language->restore (session, definitions, saved));
  assert_value ("mixed", "{'n': <1.0>}");
  language->close (session);
}

static void
test_defined_twice (void)
{
  const char *code = intern ("tools = { twice = function(x) return 2 * x end }");
  const GwDefinition definitions[] = { { NULL, code }, { NULL, code }, { 0 } };
  g_autoptr (GVariant) saved = NULL;

  open_session ();
  run (code);
  run (code);
  saved = g_variant_ref_sink (language->save (session));
  language->close (session);

  open_session ();
  g_assert_true (language->restore (session, definitions, saved));
  assert_value ("tools.twice(4)", "8.0");
  language->close (session);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/lua/language/check", test_check);
  add_test ("/lua/language/variables", test_variables);
  add_test ("/lua/language/data", test_data);
  add_test ("/lua/language/for-each", test_for_each);
  add_test ("/lua/language/saving", test_saving);
  add_test ("/lua/language/defined-twice", test_defined_twice);
  return g_test_run ();
}
