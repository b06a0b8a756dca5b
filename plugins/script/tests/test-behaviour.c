/* A script as a whole behaviour. */

#include "gw-script-test.h"

static void
test_variables (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwAgent) agent = load_agent (context, "a.lua",
                                          "health = -1.5e1; mask = 0x10 armed = true\n"
                                          "---@type 'calm' | \"on guard\"\n"
                                          "mood = 'on\\32guard' -- why = 1\n"
                                          "home = point(3, -4)\n"
                                          "friend = nobody\n"
                                          "--[[ hidden = 1 ]] motto = [[a\nb]]\n"
                                          "local own = 1\n"
                                          "sum = 1 + 2 list = { inner = 1 } list.field = 2\n"
                                          "x, y = 1, 2\n"
                                          "for i = 1, 2 do deep = 1 end\n"
                                          "function start() health = health + sum end\n");
  g_autoptr (GString) found = g_string_new (NULL);

  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    g_string_append_printf (found, "%s=%s ", gw_agent_get_variable_name (agent, i),
                            get_text (agent, gw_agent_get_variable_name (agent, i)));
  g_assert_cmpstr (found->str, ==,
                   "health=-15 mask=16 armed=true mood=on guard home=(3, -4) friend=nobody "
                   "motto=a\nb ");

  g_assert_false (gw_agent_parse_variable (agent, "mood", "cross", NULL));
  g_assert_true (gw_agent_parse_variable (agent, "health", "40", NULL));
  gw_agent_start (agent);
  g_assert_cmpstr (get_text (agent, "health"), ==, "43");
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "\nfunction tick(\n", "a.lua:3: " },
    { "function tick()\n wandr()\nend", "a.lua:2: there is no “wandr”; did you mean “wander”?" },
    { "health = 1\nfunction tick() return helth > 0 end", "did you mean “health”?" },
    { "\nio.open('x')", "a.lua:2: “io” is not available" },
    { "a = 1\na = 2", "a.lua:2: there is already a variable “a”" },
    { "---@type 'a'|'b'\nmood = 'c'", "a.lua:2: “mood” must start as one of: a, b" },
    { "function tick() run('gone.lua') end", "a.lua:1: cannot run “gone.lua”: there is no such" },
    { "function tick() run 'a.lua' end", "it would run itself" },
    { "function tick() run('a' .. 'b') end", "run() needs a file’s name in quotes" },
    { "function update() end", "warning: none of this script’s functions is ever run" },
    { "a = '中' -- 文\n生命值 = 100",
      "a.lua:2: unexpected symbol near '生命值'; Lua’s names have" },
    { "--[[（]] wander（3）", "near '（'; type the plain '(' in its place" },
    { "if 1 ≠ 2 then end", "'then' expected near '≠'; type the plain '~='" },
    { "flee(“guard”)", "near '“'; a text needs straight quotes" },
    { "a =\u00a01", "near an unseen character, U+00A0; delete it" },
    { "a = €", "near '€'; it can stand only in a text or a comment" },
    { "a = \" near '<\\\\231>\n", "unfinished string near" },
    { "scared = false\nfunction tick()\n scard = true\nend",
      "a.lua:3: warning: “scard” is set but never read; did you mean “scared”?" },
    { "local count = 0\nfunction tick() cuont = count + 1 end", "did you mean “count”?" },
    { "---@return number\nfunction evaluate() end", "a.lua:1: an output needs a name" },
  };
  g_autofree char *too_long = g_strnfill ((gsize) 600 * 1024, ';');
  g_autoptr (GwContext) last = open_project ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = open_project ();

      gw_test_write ("a.lua", cases[i][0]);
      gw_assert_contains (check_file (context, "a.lua"), cases[i][1]);
    }
  gw_test_write ("a.lua", too_long);
  gw_assert_contains (check_file (last, "a.lua"), "longer than the limit of 512 KiB");
}

/* It has each way to bring in a name, and would never end if it were run. */
static const char sound_script[] = "local a <const>, b = 1, {key = 2, [3] = 4; other = 5}\n"
                                   "function b.f(p, ...) return p, ... end\n"
                                   "function b:m(q) return self, q end\n"
                                   "local function run(r) return r end\n"
                                   "c, b.x, b[a], d, b:m(1).y, e = run(a), 2, 3, 4, 5, 6\n"
                                   "_G.made = 'it\\'s -- no' .. [==[ ]] comment ]==]\n"
                                   "for k, v in pairs(b) do c = k .. v .. d .. e .. made end\n"
                                   "for i = 1, 0x1p+2, 1e-0 do goto on ::on:: c = i end\n"
                                   "b.g = { h = function(s) late = s end, 1 }\n"
                                   "tick = function(dt) return late, dt, nobody, _ENV end\n"
                                   "while true do end\n";

static void
test_no_false_problems (void)
{
  g_autoptr (GwContext) context = open_project ();
  GwDocument *document = gw_test_open (context, "a.lua", sound_script);

  g_assert_cmpstr (check_file (context, "a.lua"), ==, "");
  gw_test_write ("new.lua", gw_document_get_description (document)->blank);
  g_assert_cmpstr (check_file (context, "new.lua"), ==, "");
  /* Longer lines wrap in half of a small window. */
  g_assert_false (g_regex_match_simple (".{45}", gw_test_read (gw_test_path ("new.lua")), 0, 0));
  gw_test_write ("near.lua", "scared = false\n"
                             "function tick()\n"
                             "  scare = 1 local scarred = scare scarred = { scard = 2 }\n"
                             "  unlike_any = 3\n"
                             "end\n");
  g_assert_cmpstr (check_file (context, "near.lua"), ==, "");
}

static void
test_object_names (void)
{
  g_autoptr (GwContext) context = open_project ();

  write_level ("a.lua", "a.lua", "");
  gw_test_write ("a.lua", "local function chase(whom) end\n"
                          "function tick()\n"
                          "  flee('gaol')\n"
                          "  wait(distance(point(1, 2), \"it's \\\"x\\\"\"))\n"
                          "  move_to 'well'\n"
                          "  move_to('GOAL') flee('go' .. 'al') broadcast('gaol') chase('gaol')\n"
                          "end\n");
  g_assert_cmpstr (check_file (context, "field.tmx"), ==,
                   "a.lua:3: “gaol” is not a variable, nor the name or class of an object in "
                   "field.tmx; did you mean “goal”?\n"
                   "a.lua:4: warning: “it's \"x\"” is not a variable, nor the name or class of an "
                   "object in field.tmx\n"
                   "a.lua:5: warning: “well” is not a variable, nor the name or class of an object "
                   "in field.tmx\n");
}

/* As while it is typed. */
static void
test_every_beginning (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autofree char *text =
      g_strconcat ("---Says\n---@sense\n---@param a? point\nfunction f(a) end\n---@type 'x'|'y'\n"
                   "m = 'x' p = point(-1, 2)\n",
                   sound_script, NULL);
  guint n_whole = 0;

  for (gsize length = 0; length <= strlen (text); length++)
    {
      g_autofree char *beginning = g_strndup (text, length);
      g_autoptr (GwDocument) document = gw_document_parse_text (context, "a.lua", beginning, NULL);
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwProgram) program = gw_program_compile (document, NULL, problems);

      g_assert_true ((program == NULL) == (gw_problems_count_errors (problems) > 0));
      n_whole += program != NULL;
    }
  g_assert_cmpuint (n_whole, >, 20);
}

static void
test_actions (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwAgent) agent = load_agent (context, "a.lua",
                                          "log = ''\n"
                                          "job = 'nap'\n"
                                          "function event(name) job = name end\n"
                                          "function tick()\n"
                                          "  if job == 'nap' then\n"
                                          "    if wait(1) then log = log .. time() .. ' ' end\n"
                                          "  elseif job == 'both' then wander() wait()\n"
                                          "  else return wait(0.5) end\n"
                                          "end\n");

  /* It starts at 0.25, and again on the tick after it has ended. */
  tick (agent, 12);
  g_assert_cmpstr (get_text (agent, "log"), ==, "1.25 2.5 ");
  gw_agent_send (agent, "both");
  tick (agent, 1);
  g_assert_cmpstr (describe (agent), ==, "wander, wait");

  gw_agent_send (agent, "leave");
  tick (agent, 2);
  g_assert_cmpstr (describe (agent), ==, "wait");
  tick (agent, 1);
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_SUCCESS);
  g_assert_cmpstr (describe (agent), ==, "success");
}

static void
test_without_tick (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwAgent) once = load_agent (context, "a.lua", "function start() wait(1) end");
  g_autoptr (GwAgent) agent =
      load_agent (context, "b.lua",
                  "heard = ''\n"
                  "function start() wander() end\n"
                  "function event(name, sender, data)\n"
                  "  if name == 'stop' then wait(1) end\n"
                  "  if data then heard = tostring(sender) .. data.say end\n"
                  "end\n");

  tick (once, 3);
  g_assert_cmpint (gw_agent_get_status (once), ==, GW_STATUS_RUNNING);
  tick (once, 1);
  g_assert_cmpint (gw_agent_get_status (once), ==, GW_STATUS_SUCCESS);

  gw_agent_post (agent, "talk", 7, g_variant_new_parsed ("{'say': <'hello'>}"));
  tick (agent, 2);
  g_assert_cmpstr (get_text (agent, "heard"), ==, "#7hello");
  g_assert_cmpstr (describe (agent), ==, "wander");
  gw_agent_send (agent, "stop");
  g_assert_cmpfloat (gw_agent_get_next_deadline (agent), ==, 1.5);
  tick (agent, 4);
  g_assert_cmpstr (describe (agent), ==, "");
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "\nwhile true do end", "a.lua:2: the script has not ended" },
    { "function event()\n while true do end\nend", "a.lua:2: the script has not ended" },
    { "local t = {}\nfunction tick() for i = 1, 1e4 do t[#t + 1] = {i} end end",
      "a.lua:2: the script needs more than" },
    { "n = 1\nfunction tick()\n n = 'many'\nend", "a.lua:3: “n” must be a number" },
    { "\nfunction tick() return 3 end", "a.lua:2: “tick” must return true, false or nothing" },
    { "function tick() end\nfunction event() wait() end", "a.lua:2: “wait” takes time" },
    { "function tick() for i = 1, 99 do wait() end end", "a.lua:1: a script can have at most 16" },
    { "local go = run\nfunction tick() go('b.lua') end", "a.lua:2: run() is for" },
    { "function tick()\n error('no')\nend", "a.lua:2: no" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = open_project ();
      g_autoptr (GwAgent) agent = load_agent (context, "a.lua", cases[i][0]);

      gw_agent_send (agent, "poke");
      tick (agent, 100);
      gw_assert_contains (gw_agent_get_fault (agent), cases[i][1]);
      g_variant_unref (save (agent));
    }
}

static void
test_world_goes_on (void)
{
  g_autoptr (GwContext) context = open_project ();
  const char *level = write_level ("walk.lua", "spin.lua", "<property name='stop' value='goal'/>");
  g_autoptr (GwWorld) world = NULL;
  GwTestRun run;
  GwPoint place;

  gw_test_write ("walk.lua", "stop = 'b'\nfunction tick() return move_to(stop) end");
  gw_test_write ("spin.lua", "function tick()\n  while true do end\nend");
  world = play (context, level, 0, 70);
  gw_world_get_position (world, 1, &place);
  g_assert_cmpfloat_with_epsilon (place.x, 7.5, 1e-9);
  g_assert_cmpint (gw_agent_get_status (gw_world_get_agent (world, 1)), ==, GW_STATUS_SUCCESS);
  gw_assert_contains (gw_agent_get_fault (gw_world_get_agent (world, 2)), "spin.lua:2: ");

  run = gw_test_run ("gridwit", "run", level, "--ticks", "70", NULL);
  gw_assert_contains (run.err, "spin.lua:2: ");
  g_assert_cmpint (run.status, ==, 1);
}

/* Two seconds at three cells a second: one east, and one back. */
static void
test_steering (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwWorld) world = NULL;
  GwPoint place;

  gw_test_write ("a.lua", "local home = position()\n"
                          "function tick() move_to(time() < 1.01 and 'goal' or home) end");
  world = play (context, write_level ("a.lua", "a.lua", ""), 0, 31);
  gw_world_get_position (world, 1, &place);
  g_assert_cmpfloat_with_epsilon (place.x, 4.5, 1e-9);
  for (guint i = 0; i < 40; i++)
    gw_world_tick (world);
  gw_world_get_position (world, 1, &place);
  g_assert_cmpfloat_with_epsilon (place.x, 1.5, 1e-9);
}

static void
test_hash (void)
{
  g_autoptr (GwContext) context = open_project ();
  const char *level = write_level ("a.lua", "a.lua", "");
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GwWorld) other = NULL;
  g_autofree char *hash = NULL;

  gw_test_write ("a.lua", "local seen = {}\n"
                          "function event(name) seen[name] = true end\n"
                          "function tick() seen['k' .. math.random(9)] = 1 wander() end");
  world = play (context, level, 5, 40);
  other = play (context, level, 5, 40);
  hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", gw_world_hash (world));
  gw_assert_contains (
      gw_test_run ("gridwit", "run", level, "--ticks", "40", "--seed", "5", NULL).out, hash);

  g_assert_cmpuint (gw_world_hash (world), ==, gw_world_hash (other));
  gw_agent_send (gw_world_get_agent (other, 1), "secret");
  g_assert_cmpuint (gw_world_hash (world), !=, gw_world_hash (other));
}

static void
test_saving (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwAgent) agent = NULL;

  gw_test_write ("inner.lua", "local n = 0\nfunction tick() n = n + 1 return n > 2 or nil end");
  agent = load_agent (context, "a.lua",
                      "laps = 0\n"
                      "local rolls = { math.random() }\n"
                      "laps = laps + 10\n"
                      "function tick()\n"
                      "  if wait(math.random(3) / 4) then rolls[#rolls + 1] = time() end\n"
                      "  if run('inner.lua') then laps = laps + #rolls end\n"
                      "  if time() > 4 then return false end\n"
                      "end\n");
  tick (agent, 6);
  assert_survives_damage (agent);
  assert_restorable (agent, 14);
  g_assert_cmpstr (describe (agent), ==, "failure");
}

static void
test_invoked (void)
{
  g_autoptr (GwContext) context = open_project ();
  g_autoptr (GwAgent) agent = NULL;

  gw_test_write ("job.lua", "log = ''\n"
                            "function start() log = log .. 'start ' end\n"
                            "function tick() return wait(0.5) end\n"
                            "function halt() log = log .. 'halt ' end\n");
  agent = load_agent (context, "a.scxml",
                      CHART ("<state id='Work'><invoke src='job.lua'/>"
                             "<transition event='again' target='Work'/>"
                             "<transition event='done' target='Rest'/></state><state id='Rest'/>"));
  tick (agent, 1);
  gw_agent_send (agent, "again");
  g_assert_cmpstr (describe (agent), ==, "Work");
  assert_restorable (agent, 6);
  g_assert_cmpstr (describe (agent), ==, "Rest");
  g_assert_cmpstr (get_text (agent, "log"), ==, "start halt start ");
}

static void
test_commands (void)
{
  const char *script =
      gw_test_write ("a.lua", "health = 100\n"
                              "local calls = 0\n"
                              "---@return number pace\n"
                              "---@return string plan\n"
                              "function evaluate()\n"
                              "  calls = calls + 1\n"
                              "  return health / 8 * calls, health < 30 and 'flee' or nil\n"
                              "end\n"
                              "function start() wander() end\n"
                              "function event(name) return name ~= 'hit' end\n");
  const char *table = gw_test_write ("in.csv", "health\n20\n50\n");
  const char *spin = gw_test_write ("spin.lua", "function tick()\n while true do end\nend");
  GwTestRun run = gw_test_run ("gridwit", "trace", spin, "--finish", NULL);

  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.err, "spin.lua:2: ");
  g_assert_cmpint (gw_test_run ("gridwit", "check", spin, NULL).status, ==, 0);
  gw_assert_contains (gw_test_run ("gridwit", "trace", script, "--event", "hit", NULL).out,
                      "(start): wander\nhit: failure\n");
  g_assert_cmpstr (gw_test_run ("gridwit", "eval", script, "--table", table, NULL).out, ==,
                   "pace,plan\n2.5,flee\n6.25,nan\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/script/variables", test_variables);
  g_test_add_func ("/script/problems", test_problems);
  g_test_add_func ("/script/no-false-problems", test_no_false_problems);
  g_test_add_func ("/script/object-names", test_object_names);
  g_test_add_func ("/script/every-beginning", test_every_beginning);
  g_test_add_func ("/script/actions", test_actions);
  g_test_add_func ("/script/without-tick", test_without_tick);
  g_test_add_func ("/script/faults", test_faults);
  g_test_add_func ("/script/world-goes-on", test_world_goes_on);
  g_test_add_func ("/script/steering", test_steering);
  g_test_add_func ("/script/hash", test_hash);
  g_test_add_func ("/script/saving", test_saving);
  g_test_add_func ("/script/invoked", test_invoked);
  g_test_add_func ("/script/commands", test_commands);
  return g_test_run ();
}
