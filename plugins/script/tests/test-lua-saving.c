/* Saving and restoring a state. */

#include "gw-lua-test.h"

#define SCRIPT                                                                                     \
  "local ticks, floor, m, see = 0, math.floor, math, can_see\n"                                    \
  "local Queue = {} Queue.__index = Queue\n"                                                       \
  "function Queue:push(x) self[#self + 1] = x end\n"                                               \
  "local function idle() return 'idle' end\n"                                                      \
  "local function fight() return 'fight' end\n"                                                    \
  "plans = { idle, fight } plan = idle seen = setmetatable({}, Queue) gone = 1\n"                  \
  "function peek() return ticks end\n"                                                             \
  "function tick()\n"                                                                              \
  "  ticks = ticks + 1 gone = nil plan = plans[m.random(2)]\n"                                     \
  "  local kinds = { floor(m.random() * 1e18), -m.random(), ('\\0\\xff'):rep(m.random(40)), "      \
  "true,\n"                                                                                        \
  "    position(), find('target'), seen, {}, plan, string.upper, math.mininteger, 3.0 }\n"         \
  "  seen:push(kinds[m.random(#kinds)])\n"                                                         \
  "  seen['k' .. m.random(9)] = seen[m.random(#seen + 5)]\n"                                       \
  "  return plan(), peek(), #seen, see('target')\n"                                                \
  "end"

static void
define (const char *text, GwLuaMode mode)
{
  g_autoptr (GError) error = NULL;
  const GwLuaChunk *chunk;

  renew_lua ();
  chunk = compile_chunk (text, &error);
  g_assert_no_error (error);
  gw_lua_define (scene.lua, scene.frame, mode, chunk, &error);
  g_assert_no_error (error);
}

static GVariant *
save (void)
{
  return g_variant_ref_sink (gw_lua_save (scene.lua));
}

/* Goes on in a new state, with that text. */
static gboolean
reload (const char *text, GError **error)
{
  g_autoptr (GVariant) state = save ();

  define (text, GW_LUA_REPLAY);
  return gw_lua_restore (scene.lua, state, error);
}

static char *
play (gboolean interrupted)
{
  GString *story = g_string_new (NULL);

  gw_random_init (gw_agent_get_random (scene.agent), 1, 1);
  define (SCRIPT, GW_LUA_ACT);
  for (int i = 0; i < 80; i++)
    {
      g_autoptr (GVariant) state = NULL;

      g_string_append (story, answer ("return tick()"));
      g_assert_cmpint (scene.error_code, ==, -1);
      g_assert_true (!interrupted || reload (SCRIPT, NULL));
      state = save ();
      g_variant_print_string (state, story, FALSE);
    }
  return g_string_free (story, FALSE);
}

static void
test_goes_on_alike (void)
{
  g_autofree char *straight = play (FALSE);
  g_autofree char *interrupted = play (TRUE);

  g_assert_true (g_str_equal (straight, interrupted));
  assert_answer ("return peek(), gone, getmetatable(seen).push ~= nil", "80 nil true");
}

static void
test_values (void)
{
  define ("", GW_LUA_ACT);
  answer (
      "a = { 1, 1.0, -1, math.maxinteger, 0/0, -0.0, 'a\\0b', [2.5] = point(1, 2), [false] = _G }"
      "a.me = a b = a c = {} d = {} t = table");
  g_assert_true (reload ("", NULL));
  assert_answer ("return a[1], a[2], a[3], a[4], tostring(a[5]), a[6], #a[7], a[2.5]",
                 "1 1.0 -1 9223372036854775807 nan -0.0 3 (1, 2)");
  assert_answer ("return a.me == b, c == d, a[false] == _G, t == table", "true false true true");
}

static void
test_equal_states (void)
{
  static const char *const texts[] = {
    "t = { a = 1, b = 2, 3 }",
    "t = { x = math.pi } t[1] = 3 t.b = 2 t.a = 1 t.x = nil",
    "t = { a = 1, b = 2, 3.0 }",
    "t = { a = 1, b = 2, 3 } u = nil",
    "t = setmetatable({ a = 1, b = 2, 3 }, {})",
  };
  g_autoptr (GVariant) first = NULL;

  define (texts[0], GW_LUA_ACT);
  first = save ();
  for (guint i = 1; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GVariant) state = NULL;

      define (texts[i], GW_LUA_ACT);
      state = save ();
      g_assert_cmpint (g_variant_equal (state, first), ==, i == 1);
    }
}

static void
test_large (void)
{
  g_autoptr (GVariant) state = NULL;

  define ("", GW_LUA_ACT);
  assert_answer ("chain = nil for i = 1, 20000 do chain = { chain } end\n"
                 "copies = {} local s = ('a'):rep(60000) for i = 1, 60000 do copies[i] = s end",
                 "");
  state = save ();
  g_assert_cmpuint (g_variant_get_size (state), <, 1000000);
  g_assert_true (reload ("", NULL));
  assert_answer ("local n = 0 while chain do n, chain = n + 1, chain[1] end "
                 "return n, #copies, #copies[60000]",
                 "20000 60000 60000");
}

/* Replaying sees other variables, so it may put other functions in the same places. */
static void
test_chosen_function (void)
{
  const char *text = "local function bold() return 'bold' end\n"
                     "local function shy() return 'shy' end\n"
                     "ways = { bold, shy } act = health > 50 and bold or shy";

  define (text, GW_LUA_ACT);
  answer ("health = 1");
  g_assert_true (reload (text, NULL));
  assert_answer ("return act(), ways[1](), ways[2]()", "bold bold shy");
}

static void
test_edited (void)
{
  define ("local n = 0 function step() n = n + 1 return n end function old() end total = 0",
          GW_LUA_ACT);
  answer ("step() total = 5 current = step");
  g_assert_true (reload ("\nlocal by, n = 10, 0 fresh = 'new' total = 0\n"
                         "function step() n = n + by return n end",
                         NULL));
  assert_answer ("return step(), current(), total, fresh, rawget(_G, 'old')", "11 21 5 new nil");
}

static void
test_unsaveable (void)
{
  static const char *const texts[] = {
    "x = function() end", "x = { coroutine.create(print) }", "x = coroutine.wrap(print)",
    "x = { [{}] = 1 }",   "x = ('a'):gmatch('a')",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      define ("", GW_LUA_ACT);
      assert_answer (texts[i], "");
      g_assert_false (reload ("", &error));
      g_assert_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED);
    }
}

static gboolean
restore_bytes (const guint8 *bytes, gsize size)
{
  g_autoptr (GVariant) state =
      g_variant_ref_sink (g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes, size, 1));
  g_autoptr (GError) error = NULL;
  gboolean ok;

  define (SCRIPT, GW_LUA_REPLAY);
  ok = gw_lua_restore (scene.lua, state, &error);
  g_assert_true (ok == (error == NULL));
  return ok;
}

static void
test_damaged (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (3);
  g_autoptr (GVariant) foreign = g_variant_ref_sink (g_variant_new_string ("state"));
  g_autoptr (GVariant) state = NULL;
  const int rounds = 2000;
  const guint8 *bytes;
  int accepted = 0;
  gsize size;

  define (SCRIPT, GW_LUA_ACT);
  answer ("for i = 1, 20 do tick() end");
  state = save ();
  bytes = g_variant_get_fixed_array (state, &size, 1);
  g_assert_false (gw_lua_restore (scene.lua, foreign, NULL));
  g_assert_true (restore_bytes (bytes, size));
  for (gsize cut = 0; cut < size; cut++)
    g_assert_false (restore_bytes (bytes, cut));

  for (int i = 0; i < rounds; i++)
    {
      g_autofree guint8 *copy = g_memdup2 (bytes, size);

      copy[g_rand_int_range (chance, 0, size)] = g_rand_int_range (chance, 0, i % 2 ? 16 : 256);
      if (!restore_bytes (copy, size))
        continue;
      /* What is accepted is a state like any other. */
      accepted++;
      answer ("tick()");
      g_variant_unref (save ());
    }
  g_assert_cmpint (accepted, >, 0);
  g_assert_cmpint (accepted, <, rounds);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/lua/saving/goes-on-alike", test_goes_on_alike);
  add_test ("/lua/saving/values", test_values);
  add_test ("/lua/saving/equal-states", test_equal_states);
  add_test ("/lua/saving/large", test_large);
  add_test ("/lua/saving/chosen-function", test_chosen_function);
  add_test ("/lua/saving/edited", test_edited);
  add_test ("/lua/saving/unsaveable", test_unsaveable);
  add_test ("/lua/saving/damaged", test_damaged);
  return g_test_run ();
}
