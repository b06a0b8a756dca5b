/* The agent's variables, senses and effects, as a script sees them. */

#include "gw-lua-test.h"

static void
assert_variable (const char *name, const char *expected)
{
  g_autofree char *text = gw_value_to_string (gw_agent_get_variable (scene.agent, name));

  g_assert_cmpstr (text, ==, expected);
}

static void
test_variables (void)
{
  assert_answer ("return health, mood, alert, home, foe, _G['生命']",
                 "100 calm false (0, 0) nil 3");
  assert_answer (
      "health = health / 8 mood = 'angry' alert = true home = { x = 1, y = 2 } foe = 'target'", "");
  assert_variable ("health", "12.5");
  assert_variable ("mood", "angry");
  assert_variable ("alert", "true");
  assert_variable ("home", "(1, 2)");
  assert_variable ("foe", "#2");
  assert_answer ("home = foe foe = nobody return type(home), type(find('target'))", "point object");
  assert_variable ("home", "(4.5, 4.5)");
  assert_answer ("return foe", "nil");

  g_assert_true (gw_agent_parse_variable (scene.agent, "health", "7", NULL));
  assert_answer ("return health", "7");
  assert_answer ("health = 'full'", "folder/a.lua:1: “health” must be a number, not a text");
  assert_answer ("health = nil", "folder/a.lua:1: “health” must be a number, not nil");
  assert_answer ("alert = print", "folder/a.lua:1: “alert” must be true or false, not a function");
  gw_assert_contains (answer ("mood = 'angri'"), "angry");
  gw_assert_contains (answer ("mood = '\\xff'"), "UTF-8");
  assert_variable ("health", "7");
  assert_answer ("own = nil return own", "nil");
}

static void
test_points (void)
{
  assert_answer ("local a = point(1, 2) return a + point(1, 1), a - a, 2 * a, a / 2, -a, a.y",
                 "(2, 3) (0, 0) (2, 4) (0.5, 1) (-1, -2) 2");
  assert_answer ("return point(1, 2) == point(1, 2), point(1, 2) == point(2, 1)", "true false");
  gw_assert_contains (answer ("home.x = 1"), "a point cannot be changed");
  gw_assert_contains (answer ("return home.z"), "no “z”");
}

static void
test_calls (void)
{
  assert_answer ("return distance('target'), distance(find('target'), { x = 4.5, y = 2.5 }), "
                 "can_see('target'), position(), distance(nobody), find('ghost'), clamp(9, 0, 5)",
                 "5 2 true (1.5, 0.5) inf nil 5");
  assert_answer ("note('a') note('b')", "");
  g_assert_cmpstr (scene.journal->str, ==, "ab");

  assert_answer ("note()", "folder/a.lua:1: “note” needs its argument “text”");
  assert_answer ("note('a', 'b')", "folder/a.lua:1: too many arguments for “note”, which takes 1");
  assert_answer ("note(true)", "folder/a.lua:1: “text” must be a text, not true or false");
  gw_assert_contains (answer ("chase('target')"), "is an action");
  gw_assert_contains (answer ("can_se('target')"), "did you mean “can_see”?");
}

static void
test_modes (void)
{
  static const char *const changes[] = { "health = 1", "note('a')", "math.random(9)" };
  GwRandom before = *gw_agent_get_random (scene.agent);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      gw_assert_contains (answer_in_mode (changes[i], GW_LUA_ASK), "a sense must change nothing");
      g_assert_cmpstr (answer_in_mode (changes[i], GW_LUA_REPLAY), ==, "");
    }
  g_assert_cmpstr (answer_in_mode ("return health, distance('target')", GW_LUA_ASK), ==, "100 5");
  g_assert_cmpstr (scene.journal->str, ==, "");
  g_assert_cmpuint (gw_agent_get_random (scene.agent)->state, ==, before.state);

  g_assert_cmpfloat (g_ascii_strtod (answer ("return ('%.17g'):format(math.random())"), NULL), ==,
                     gw_random_fraction (&before));

  scene.frame = NULL;
  assert_answer ("note('a') return distance('target'), math.random(1)", "0 1");
  g_assert_cmpstr (scene.journal->str, ==, "");
}

static void
test_print (void)
{
  const char *path =
      gw_test_write ("talk.lua", "function start()\n  print('at', point(1, 2), nil, '\\xff')\nend");
  GwTestRun run = gw_test_run ("gridwit", "trace", path, NULL);

  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (run.err, "talk.lua:2: at\t(1, 2)\tnil\t\uFFFD\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/lua/agent/variables", test_variables);
  add_test ("/lua/agent/points", test_points);
  add_test ("/lua/agent/calls", test_calls);
  add_test ("/lua/agent/modes", test_modes);
  g_test_add_func ("/lua/agent/print", test_print);
  return g_test_run ();
}
