/* The functions that the sandbox replaces, beside stock Lua's; and that they repeat exactly. */

#include "gw-lua-test.h"

#include <lualib.h>
#include <math.h>

/* try(f, ...) describes the results, or only says that it failed. */
#define PRELUDE                                                                                    \
  "function show(...) local t = table.pack(...) for i = 1, t.n do t[i] = type(t[i]) == 'table' "   \
  "and '{' .. show(table.unpack(t[i], -2, 14)) .. '}' or ('%q'):format(t[i]) end "                 \
  "return table.concat(t, ',') end\n"                                                              \
  "local function settle(ok, ...) return ok and show(...) or 'failed' end\n"                       \
  "function try(...) return settle(pcall(...)) end\n"                                              \
  "function all(...) local t = {} for a, b in string.gmatch(...) do t[#t + 1] = show(a, b) end "   \
  "return table.concat(t, ';') end"

static lua_State *stock;
static GRand *chance;
static guint n_failed;

static void
begin_comparing (void)
{
  g_clear_pointer (&stock, lua_close);
  g_clear_pointer (&chance, g_rand_free);
  stock = luaL_newstate ();
  chance = g_rand_new_with_seed (54);
  n_failed = 0;
  luaL_openlibs (stock);
  g_assert_false (luaL_dostring (stock, PRELUDE));
  assert_answer (PRELUDE, "");
}

/* `body` is that of a function. */
static void compare (const char *format, ...) G_GNUC_PRINTF (1, 2);

static void
compare (const char *format, ...)
{
  g_autofree char *body = NULL;
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  body = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  text = g_strdup_printf ("return try(function() %s\nend)", body);

  /* A state keeps all its chunks. */
  if (scene.chunks->len > 500)
    {
      renew_lua ();
      answer (PRELUDE);
    }
  if (luaL_dostring (stock, text))
    g_error ("%s: %s", body, lua_tostring (stock, -1));
  if (!g_str_equal (answer (text), lua_tostring (stock, -1)))
    g_error ("%s gives %s, not %s", body, scene.answer->str, lua_tostring (stock, -1));
  n_failed += g_str_equal (scene.answer->str, "failed");
  lua_settop (stock, 0);
}

static int
between (int least, int most)
{
  return g_rand_int_range (chance, least, most + 1);
}

/* Up to `most` of the pieces, which are parted by spaces. */
static char *
join_some (const char *pieces, int least, int most)
{
  g_auto (GStrv) choices = g_strsplit (pieces, " ", -1);
  GString *text = g_string_new (NULL);

  for (int count = between (least, most); count > 0; count--)
    g_string_append (text, choices[between (0, g_strv_length (choices) - 1)]);
  return g_string_free (text, FALSE);
}

static void
test_patterns (void)
{
  const int rounds = 2500;

  begin_comparing ();
  for (int i = 0; i < rounds; i++)
    {
      g_autofree char *text = join_some ("a a a b b B 1 ( ) \\032 \\000 \\v - ] %% \\xe9 ^", 0, 10);
      g_autofree char *pattern = join_some (
          "a a b . . * * + - ? ( ) () (a) (.-) (%w+) ^ $ %a %d %s %S %W %p %c %x %u %l %g "
          "%( %% %1 %2 %b() %baa %f[%w] %f[^a] [ab] [^a] [a-c] []] [^]] [a-] [%]-] "
          "[%d-b] [ ] % \\000 \\xe9",
          0, 4);
      g_autofree char *template = join_some ("x x %0 %1 %1 %2 %% %", 0, 2);
      int start = between (-4, 6);

      compare ("return string.find('%s', '%s', %d, %s)", text, pattern, start, i % 8 ? "nil" : "1");
      compare ("return string.match('%s', '%s')", text, pattern);
      compare ("return all('%s', '%s', %d)", text, pattern, start);
      compare ("return string.gsub('%s', '%s', '%s', %d)", text, pattern, template,
               between (-1, 9));
      compare ("return string.gsub('%s', '%s', %s)", text, pattern,
               i % 2 ? "show" : "{ a = 1.5, b = false, [1] = 'one', B = {} }");
    }
  g_assert_cmpuint (n_failed, >, rounds / 10);
  g_assert_cmpuint (n_failed, <, rounds);

  for (const char *letter = "acdglpsuwxACDGLPSUWX"; *letter != '\0'; letter++)
    compare ("local s = '' for i = 0, 255 do s = s .. string.char(i) end "
             "return all(s, '()%%%c')",
             *letter);
}

static void
test_tables (void)
{
  begin_comparing ();
  for (int i = 0; i < 800; i++)
    {
      g_autofree char *list = join_some ("1, 2, 3, 7.5, -4, 10,", 0, 8);
      int a = between (-1, 9);
      int b = between (-1, 9);

      compare ("local t = {%s} table.insert(t, %d, 'x') table.insert(t, 'y') return t", list, a);
      compare ("local t = {%s} return table.remove(t, %d), t", list, a);
      compare ("local t = {%s} return table.remove(t), t, #t", list);
      compare ("return table.move({%s}, %d, %d, %d%s)", list, a, b, between (-1, 4),
               i % 3 ? "" : ", {0}");
      compare ("return table.concat({%s}, '-', %d, %d)", list, a, b);
      compare ("return table.concat({%s}), table.unpack({%s}, %d, %d)", list, list, a, b);
      compare ("local t = {%s} table.sort(t%s) return t", list,
               i % 2 ? "" : ", function(a, b) return a > b end");
    }
  compare ("return table.sort({ 1, 'a' })");
  compare ("return table.insert({}, 1, 2, 3)");
  compare ("return table.unpack({}, 1, 1e8)");
  compare ("return table.unpack({}, math.maxinteger, math.maxinteger)");
  compare ("return table.move({}, 1, 3, math.maxinteger)");
  compare ("local t = { 3, 1, 2 } local p = setmetatable({}, { __index = t, __newindex = t, "
           "__len = function() return #t end }) table.sort(p) table.insert(p, 1, 0) "
           "return t, table.concat(p)");

  assert_answer ("local t = {} for i = 1, 9 do t[i] = i end "
                 "table.sort(t, function(a, b) return a % 3 < b % 3 end) return table.concat(t)",
                 "369147258");
}

static void
append_operand (GString *text, int depth)
{
  static const char *const atoms[] = { "2",  "1",     "0",   "4.0",   "'2'",
                                       "#t", "#'^#'", "# s", "t[#t]", "#{ #t, 1 }" };
  static const char *const operators[] = {
    "^", "^", " ^ ", "*", "+", " - ", " --[[ ^ # ]] // ", " --#\n+"
  };
  int kind = depth > 0 ? between (0, 4) : 0;

  if (kind == 0)
    g_string_append (text, atoms[between (0, G_N_ELEMENTS (atoms) - 1)]);
  else if (kind == 1)
    {
      g_string_append (text, " -");
      append_operand (text, depth - 1);
    }
  else
    {
      g_string_append (text, kind == 2 ? "(" : "");
      append_operand (text, depth - 1);
      g_string_append (text, operators[between (0, G_N_ELEMENTS (operators) - 1)]);
      append_operand (text, depth - 1);
      g_string_append (text, kind == 2 ? ")" : "");
    }
}

/* ^ and # are rewritten, and must keep their precedence. */
static void
test_operators (void)
{
  begin_comparing ();
  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (GString) sum = g_string_new (NULL);

      append_operand (sum, 2);
      compare ("local t, s = { 1, 2 }, [=[]]^#]=] local x = %s\n"
               "return x ~= x or ('%%.10g'):format(x), math.type(x)",
               sum->str);
    }
  compare ("return '\\'^#', \"\\\\\" .. '#', not #'' == 0, #setmetatable({}, { __len = type })");
  compare ("return#'ab'^1");
  compare ("return nil ^ 2");
  compare ("return 2 ^ nil");
  compare ("return false ^ 2");
  compare ("return 2 ^ false");
  compare ("return #5");
  compare ("return #true");
}

static void
test_others (void)
{
  static const char *const bodies[] = {
    "return ('%5.2f %s %-4s|%q %% %x %s'):format(1.005, nil, 'a', 'b\\n', 255, 1e100)",
    "return ('%s'):format(setmetatable({}, { __tostring = function() return 'me' end }))",
    "return ('%d'):format(1.5)",
    "return ('%s %'):format(1)",
    "return ('ab'):rep(3, ','), ('a'):rep(0), ('a'):rep(-1), ('abc'):byte(1, -1)",
    "return tostring(1e15), tostring(-0.0), tostring(3), tostring(nil), type(print), '1' + 2",
    "return utf8.len('生命'), utf8.offset('生命', 2), utf8.codepoint('生命', 1, -1)",
    "return xpcall(function(...) return ... end, print, 1, nil, 3)",
    "return xpcall(error, function(e) return e.code + 1 end, { code = 1 })",
    "return (xpcall(error, error))",
    "local c = coroutine.wrap(function(a) return xpcall(function() error(coroutine.yield(a), 0) "
    "end, string.upper) end) return c(1), c('x')",
    "local c = coroutine.create(function(a) return coroutine.yield(a + 1) end) "
    "return show(coroutine.resume(c, 1)), show(coroutine.resume(c, 5, 6)), "
    "show(coroutine.resume(c)), coroutine.status(c)",
    "return coroutine.resume(coroutine.running())",
    "return coroutine.wrap(error)()",
    "return getmetatable(setmetatable({}, { __metatable = 'mine' })), getmetatable({})",
    "return setmetatable({})",
    "local n = 0 for k, v in pairs(setmetatable({}, { __pairs = function() return ipairs({ 5, 6 }) "
    "end })) do n = n + k * v end return n",
    "local t, n = { 1, 2, a = 3, b = 4 }, 0 for k, v in pairs(t) do t[k] = nil n = n + v end "
    "return n, next(t)",
    "local t, n = { 1, 2, a = 3, b = 4 }, 0 for k, v in next, t do t[k] = nil n = n + v end return "
    "n",
    "return math.log(8, 2), math.log(1000, 10), math.log(0), math.exp(0), 2 ^ 10, 9 ^ 0.5, 10 ^ 15",
    "return math.random(3, 2)",
    "return math.random(1, 2, 3)",
    "return math.random(5, 5), math.type(math.random(0)), math.type(math.random())",
  };

  begin_comparing ();
  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    compare ("%s", bodies[i]);
}

static void
test_maths (void)
{
  static const char *const formulas[] = {
    "math.sin(x * 9)", "math.cos(x * 9)",        "math.tan(x)",      "math.asin(x)",
    "math.acos(x)",    "math.atan(x * 9)",       "math.atan(x, y)",  "math.exp(x * 9)",
    "math.log(y + 1)", "math.log(x + 1, y + 3)", "(x + 1) ^ (y * 9)"
  };

  begin_comparing ();
  for (guint i = 0; i < 200 * G_N_ELEMENTS (formulas); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "local x, y = %d / 1000, %d / 1000 return ('%%.17g'):format(%s)", between (-999, 1000),
          between (-999, 1000), formulas[i % G_N_ELEMENTS (formulas)]);
      double expected;

      g_assert_false (luaL_dostring (stock, text));
      expected = lua_tonumber (stock, -1);
      lua_settop (stock, 0);
      g_assert_cmpfloat_with_epsilon (g_ascii_strtod (answer (text), NULL), expected,
                                      1e-14 * MAX (fabs (expected), 1));
    }

  assert_answer ("local seen = { 0, 0, 0 } for i = 1, 9000 do local n = math.random(3) "
                 "seen[n] = seen[n] + 1 end "
                 "return math.min(table.unpack(seen)) > 2800, math.max(table.unpack(seen)) < 3200",
                 "true true");
}

static void
test_fixed_order (void)
{
  assert_answer (
      "local t, keys = { b = 1, [true] = 1, [2.5] = 1, ab = 1, [false] = 1, a = 1, [10] = 1, "
      "[-1] = 1, [find('target')] = 1, B = 1, [2] = 1 }, {}\n"
      "for k in pairs(t) do keys[#keys + 1] = tostring(k) end\n"
      "local i = 0 for k in next, t do i = i + 1 assert(keys[i] == tostring(k)) end\n"
      "return i, table.concat(keys, ' ')",
      "11 -1 2 2.5 10 B a ab b false true #2");
  gw_assert_contains (answer ("pairs({ [{}] = 1 })"), "can be walked only if");
  gw_assert_contains (answer ("next({ [print] = 1 })"), "can be walked only if");

  /* Stock Lua gives 3 for the first and 1 for the second. */
  assert_answer ("local t = { 1 } t[3] = 3 return #{ 1, nil, 3 }, #t", "1 1");
  assert_answer ("return tostring({}), tostring(print), ('%s %s %.1f'):format({}, 0/0, 0/0), "
                 "tostring(coroutine.create(print)), tostring(0/0), tostring(-(0/0))",
                 "table function table nan nan thread nan nan");
  gw_assert_contains (answer ("return ('%p'):format({})"), "not repeatable");
  gw_assert_contains (answer ("math.randomseed(1)"), "not available");
}

#define BUSY_SCRIPT                                                                                \
  "words, list = {}, {}\n"                                                                         \
  "for i = 1, 500 do words['w' .. math.random(1000)] = { math.sin(i) ^ 2, tostring({}) } end\n"    \
  "for k in pairs(words) do if math.random() < 0.3 then words[k] = nil end end\n"                  \
  "for k, v in pairs(words) do list[#list + 1] = k end\n"                                          \
  "table.sort(list, function(a, b) return #a < #b end)\n"                                          \
  "_, message = pcall(function() return wordz end)\n"                                              \
  "function count() while true do for k in pairs(words) do health = health + 1 end end end"

/* The saved state, and how far an endless loop got. */
static char *
describe_run (void)
{
  g_autoptr (GVariant) state = NULL;
  g_autofree char *digest = NULL;

  g_assert_true (
      gw_lua_define (scene.lua, scene.frame, GW_LUA_ACT, compile_chunk (BUSY_SCRIPT, NULL), NULL));
  state = g_variant_ref_sink (gw_lua_save (scene.lua));
  g_assert_cmpuint (g_variant_get_size (state), >, 5000);
  digest = g_compute_checksum_for_data (G_CHECKSUM_SHA1, g_variant_get_data (state),
                                        g_variant_get_size (state));
  gw_assert_contains (answer ("count()"), "steps");
  return g_strdup_printf ("<%s %.0f>", digest,
                          gw_agent_get_variable (scene.agent, "health")->as.number);
}

/* Lua seeds its hashes from the time and from addresses. */
static void
test_across_processes (void)
{
  g_autofree char *ours = describe_run ();

  if (g_test_subprocess ())
    {
      g_print ("%s", ours);
      return;
    }
  for (int i = 0; i < 3; i++)
    {
      g_autofree char *pattern = g_strdup_printf ("*%s*", ours);

      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stdout (pattern);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/lua/library/patterns", test_patterns);
  add_test ("/lua/library/tables", test_tables);
  add_test ("/lua/library/operators", test_operators);
  add_test ("/lua/library/others", test_others);
  add_test ("/lua/library/maths", test_maths);
  add_test ("/lua/library/fixed-order", test_fixed_order);
  add_test ("/lua/library/across-processes", test_across_processes);
  return g_test_run ();
}
