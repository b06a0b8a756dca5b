/* What scripts cannot reach, and the budgets that they cannot get round. */

#include "gw-lua-test.h"

#include <lualib.h>

#define STEPS "the script has not ended after 1000000 steps; is this loop endless?"
#define MEMORY "the script needs more than 4 MiB of memory"
#define TEXT "the script made a text of more than 64 KiB"

/* The text is the second line of its file. */
static void
assert_stops (const char *text, const char *cause)
{
  g_autofree char *moved =
      g_strconcat ("\nlocal function spin() while true do end end ", text, NULL);
  g_autofree char *expected = g_strconcat ("folder/a.lua:2: ", cause, NULL);

  g_test_message ("%s", text);
  renew_lua ();
  gw_assert_contains (answer (moved), expected);
  g_assert_cmpint (scene.error_code, ==, GW_ERROR_LIMIT);
  g_assert_cmpstr (scene.journal->str, ==, "");

  /* And stays stopped. */
  gw_assert_contains (answer ("note('late')"), expected);
  g_assert_cmpstr (scene.journal->str, ==, "");
}

static void
test_withheld (void)
{
  static const char *const names[] = { "io",   "os",       "package", "require",        "dofile",
                                       "load", "loadfile", "debug",   "collectgarbage", "warn" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = g_strdup_printf ("return _ENV.%s or _G.%s", names[i], names[i]);
      g_autofree char *expected =
          g_strdup_printf ("folder/a.lua:1: “%s” is not available to scripts", names[i]);

      assert_answer (text, expected);
    }
  assert_answer ("return next(_G), string.dump, ('').dump, string.pack, coroutine.close",
                 "nil nil nil nil nil");
  assert_answer ("return getmetatable(''), getmetatable(nil), getmetatable(point(1, 2)), "
                 "getmetatable(_G)",
                 "nil nil nil false");
  gw_assert_contains (answer ("setmetatable(_G, {})"), "protected");
  gw_assert_contains (answer ("\x1bLuaT"), "attempt to load a binary chunk");
  gw_assert_contains (answer ("\nlocal t = { __gc = print }"), "a.lua:2: “__gc” is not available");
  gw_assert_contains (answer ("setmetatable({}, { ['__g' .. 'c'] = print })"), "not available");
  gw_assert_contains (answer ("setmetatable({}, { ['__mode'] = 'k' })"), "not available");
}

/* Lua's own list of what it offers, less what docs/reference/scripts.md says is lacking. */
static void
test_whole_library (void)
{
  lua_State *stock = luaL_newstate ();
  /* Some builds keep these from Lua 5.3. */
  g_autoptr (GRegex) old =
      g_regex_new (" (atan2|cosh|frexp|ldexp|log10|pow|sinh|tanh)\\b", 0, 0, NULL);
  g_autofree char *lacking = NULL;

  luaL_openlibs (stock);
  g_assert_false (luaL_dostring (
      stock,
      "local names = {}\n"
      "for name, value in pairs(_G) do\n"
      "  names[#names + 1] = '_G.' .. name\n"
      "  if name:find('^[cmstu]') and type(value) == 'table' then\n"
      "    for field in pairs(value) do names[#names + 1] = name .. '.' .. field end\n"
      "  end\n"
      "end\n"
      "table.sort(names)\n"
      "return [[local lacking = {}\n"
      "  for group, name in (']] .. table.concat(names, ' ') .. [['):gmatch('(%S+)%.(%S+)') do\n"
      "    local ok, value = pcall(function() return _G[group][name] end)\n"
      "    if not (ok and value) then lacking[#lacking + 1] = name end\n"
      "  end\n"
      "  return table.concat(lacking, ' ')]]"));
  lacking = g_regex_replace_literal (old, answer (lua_tostring (stock, -1)), -1, 0, "", 0, NULL);
  g_assert_cmpstr (lacking, ==,
                   "collectgarbage debug dofile io load loadfile os package rawlen require warn "
                   "close dump pack packsize unpack");
  lua_close (stock);
}

static void
test_steps (void)
{
  static const char *const endless[] = {
    "while true do end",
    "::again:: goto again",
    "local function f() return f() end f()",
    "while true do pcall(spin) end",
    "pcall(spin) note('after')",
    "xpcall(spin, spin)",
    "xpcall(error, spin)",
    "local function f() while true do xpcall(f, f) end end f()",
    "local x <close> = setmetatable({}, { __close = spin }) spin()",
    "local x <close> = setmetatable({}, { __close = spin }) error('x')",
    "local x <close> = setmetatable({}, { __close = function() note('closing') end }) spin()",
    "coroutine.wrap(spin)()",
    "while true do coroutine.resume(coroutine.create(spin)) end",
    "coroutine.wrap(function() while true do pcall(spin) end end)()",
    "coroutine.wrap(function() local x<close> = setmetatable({}, {__close=spin}) spin() end)()",
    "local function f(n) if n > 0 then for i = 1, 3 do coroutine.wrap(f)(n - 1) end end end f(40)",
    "for _ in coroutine.wrap(function() while true do coroutine.yield(1) end end) do end",
    "return setmetatable({}, { __index = spin }).x",
    "return tostring(setmetatable({}, { __tostring = spin }))",
    "return #setmetatable({}, { __len = spin })",
    "return ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))",
    "return ('a'):rep(5000):match('.-.-.-.-b')",
    "return ('a'):rep(60000):gsub('a*b', '')",
    "return ('('):rep(60000):find('%b()')",
    "for _ in ('a'):rep(60000):gmatch('.*x') do end",
    "return ('a'):gsub('a', spin)",
    "return (''):rep(math.maxinteger)",
    "local s = ('a'):rep(60000) while true do s:upper() end",
    "local s = ('a'):rep(60000) while true do s:byte(1, -1) end",
    "local s = ('a'):rep(60000) while true do utf8.len(s) end",
    "local s = ('a'):rep(60000) while true do s:find('b', 1, true) end",
    "table.move({}, 1, math.maxinteger - 1, 2)",
    "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
    "table.remove(setmetatable({}, { __len = function() return 1 << 60 end }), 1)",
    "table.sort(setmetatable({}, { __len = function() return 1 << 60 end }))",
    "table.sort({ 1, 2 }, spin)",
    "local t = {} for i = 1, 9999 do t[i] = i end while true do table.sort(t) end",
    "local t = {} for i = 1, 9999 do t[i] = '' end while true do table.concat(t) end",
    "local t = {} for i = 1, 9999 do t[i] = i end while true do pairs(t) end",
    "local t = {} for i = 1, 9999 do t[i] = i end while true do next(t) end",
    "local s = ('a'):rep(60000) while true do print(s, s) end",
    "while true do table.unpack({}, 1, 9999) end",
    "while true do distance('target') end",
    "while true do pcall(function() return unknown_name end) end",
  };

  for (guint i = 0; i < G_N_ELEMENTS (endless); i++)
    assert_stops (endless[i], STEPS);

  /* Each call has its own. */
  renew_lua ();
  for (int i = 0; i < 3; i++)
    assert_answer ("local n = 0 for i = 1, 400000 do n = n + i end return n", "80000200000");
}

/* Few steps, each very slow. A machine so quick that the steps run out first says much the same. */
static void
test_slow_steps (void)
{
  assert_stops (
      "local a, b = ('\\0'):rep(60000), ('\\0'):rep(60000) while true do local _ = a < b end",
      "the script has not ended after ");
}

static void
spin_a_little (const GwFunction *function,
               const GwFrame *frame,
               const GwValue *arguments,
               GwValue *result)
{
  result->as.boolean =
      gw_lua_define (function->data, frame, GW_LUA_ASK, g_ptr_array_index (scene.chunks, 0), NULL);
  g_string_append_c (scene.journal, '.');
}

static void
test_budget_spans_states (void)
{
  g_autoptr (GwScope) scope = gw_scope_new (scene.context);
  g_autoptr (GwLua) inner = gw_lua_new (scene.context, scope);
  const GwFunction slow = { "slow", .result = GW_TYPE_BOOLEAN, .call = spin_a_little,
                            .data = inner };

  gw_scope_add_function (scope, &slow);
  scene.scope = scope;
  renew_lua ();
  compile_chunk ("for i = 1, 110000 do end", NULL);
  assert_answer ("\nwhile true do slow() end", "folder/a.lua:2: " STEPS);
  g_assert_cmpuint (scene.journal->len, ==, 10);
}

static void
test_memory (void)
{
  static const char *const greedy[] = {
    "local t = {} while true do t = { t, t, t, t } end",
    "local t = {} for i = 1, 1e9 do t[i] = i end",
    "local t, s = {}, ('a'):rep(60000) for i = 1, 1e9 do t[i] = s .. i end",
    "local t = {} while true do pcall(function() while true do t = { t, t, t } end end) end",
    "local function f() return 1 + f() end f()",
    "local t = {} while true do t[#t + 1] = coroutine.create(spin) end",
    "table.move(setmetatable({}, { __index = type }), -1e9, 0, -1e9, {})",
    "return table.unpack({}, 1, 900000)",
  };
  static const char *const long_winded[] = {
    "local s = 'a' while true do s = s .. s end",
    "return ('a'):rep(1e9)",
    "return pcall(string.rep, '', 1e9, 'a')",
    "local s = ('a'):rep(60000) return table.concat({ s, s })",
    "local s = ('a'):rep(60000) return s:gsub('a', s)",
    "local s = ('a'):rep(60000) return ('%s%s'):format(s, s)",
    "local s = ('a'):rep(60000) pcall(function() return s .. s end) note('after')",
  };

  for (guint i = 0; i < G_N_ELEMENTS (greedy); i++)
    assert_stops (greedy[i], MEMORY);
  for (guint i = 0; i < G_N_ELEMENTS (long_winded); i++)
    assert_stops (long_winded[i], TEXT);

  /* Garbage does not count. */
  renew_lua ();
  assert_answer ("kept = {} for i = 1, 100000 do kept[i] = i end\n"
                 "local s = ('a'):rep(60000) for i = 1, 500 do local _ = s .. i end return #kept",
                 "100000");
}

static void
test_slow_leak (void)
{
  g_autoptr (GError) error = NULL;
  const GwLuaChunk *leak = compile_chunk ("\n\nkept = { kept }", NULL);
  guint calls = 0;

  answer ("kept = nil");
  while (gw_lua_define (scene.lua, scene.frame, GW_LUA_ACT, leak, &error))
    calls++;
  g_assert_cmpstr (error->message, ==, "folder/a.lua:3: " MEMORY);
  g_assert_cmpuint (calls, >, 10000);
  g_assert_cmpuint (gw_lua_get_memory (scene.lua), <, GW_LUA_MAX_MEMORY + 4096);
}

static void
test_errors (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *brackets = g_strnfill (100000, '(');
  guint line;

  assert_answer ("\nx = = 1", "folder/a.lua:2: unexpected symbol near '='");
  assert_answer ("local t\n\nreturn t.x",
                 "folder/a.lua:3: attempt to index a nil value (local 't')");
  assert_answer ("\nerror('mine')", "folder/a.lua:2: mine");
  assert_answer ("\nerror('plain', 0)", "folder/a.lua:2: plain");
  assert_answer ("\nerror('at 12:30: lunch', 0)", "folder/a.lua:2: at 12:30: lunch");
  assert_answer ("\nerror({})", "folder/a.lua:2: the error is a table, not a text");
  assert_answer ("error('\\xff')", "folder/a.lua:1: \uFFFD");
  assert_answer ("coroutine.wrap(function()\nerror('deep') end)()", "folder/a.lua:2: deep");
  assert_answer ("\nreturn {} ^ 2",
                 "folder/a.lua:2: attempt to perform arithmetic on a table value");
  assert_answer ("\nreturn #nil", "folder/a.lua:2: attempt to get length of a nil value");
  assert_answer ("return helth", "folder/a.lua:1: there is no “helth”; did you mean “health”?");
  g_assert_cmpint (scene.error_code, ==, GW_ERROR_INVALID);
  gw_assert_contains (answer (brackets), "folder/a.lua:1: ");
  gw_assert_contains (answer ("local function f() return ('a'):gsub('a', f) end f()"), "overflow");
  assert_answer ("\xef\xbb\xbfreturn 'goes on'", "goes on");

  g_assert_null (gw_lua_chunk_new ("b.scxml", 40, "\nend", &error));
  g_assert_cmpstr (gw_lua_split_error (error, &line), ==, "<eof> expected near 'end'");
  g_assert_cmpuint (line, ==, 41);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add_test ("/lua/sandbox/withheld", test_withheld);
  add_test ("/lua/sandbox/whole-library", test_whole_library);
  add_test ("/lua/sandbox/errors", test_errors);
  add_test ("/lua/sandbox/steps", test_steps);
  add_test ("/lua/sandbox/slow-steps", test_slow_steps);
  add_test ("/lua/sandbox/budget-spans-states", test_budget_spans_states);
  add_test ("/lua/sandbox/memory", test_memory);
  add_test ("/lua/sandbox/slow-leak", test_slow_leak);
  return g_test_run ();
}
