/* Senses and actions that a script lends to other behaviours. */

#include <glib/gstdio.h>

#include "gw-script-test.h"

static const char pets[] = "hunger = 3\n"
                           "local meals = {}\n"
                           "---Whether it would\n"
                           "---eat\n"
                           "---@sense\n"
                           "---@param level? number  how hungry\n"
                           "function is_hungry(level) return hunger > (level or 0) end\n"
                           "---@sense\n"
                           "---@return string\n"
                           "function menu() return table.concat(meals, '+') end\n"
                           "---@effect\n"
                           "---@param food string\n"
                           "function eat(food) meals[#meals + 1] = food hunger = hunger - 1 end\n"
                           "---@action\n"
                           "---@param bites integer\n"
                           "function graze(bites, memory)\n"
                           "  if wait(0.5) then\n"
                           "    eat('grass')\n"
                           "    memory.bites = (memory.bites or 0) + 1\n"
                           "  end\n"
                           "  if memory.bites == bites then return true end\n"
                           "end\n";

static const char grazer[] =
    CHART ("<datamodel><data id='eaten' expr=\"''\"/></datamodel>"
           "<state id='Idle'><transition cond='is_hungry(2)' target='Graze'/></state>"
           "<state id='Graze'><onentry><script>eat('hay')</script></onentry>"
           "<invoke gw:action='graze(2)'/><transition event='done' target='Full'/></state>"
           "<state id='Full'><onentry><script>eaten = menu()</script></onentry></state>");

static GwContext *
share (const char *library)
{
  gw_test_write ("lib.lua", library);
  gw_test_write ("gridwit.xml", "<project version='1'>\n<library file='lib.lua'/>\n</project>");
  return open_project ();
}

static void
test_from_a_chart (void)
{
  g_autoptr (GwContext) context = share (pets);
  g_autoptr (GwAgent) agent = load_agent (context, "a.scxml", grazer);
  g_autoptr (GwAgent) other = load_agent (context, "a.scxml", grazer);

  tick (other, 5);
  g_assert_cmpstr (describe (other), ==, "Graze");
  assert_survives_damage (other);

  assert_restorable (agent, 12);
  g_assert_cmpstr (describe (agent), ==, "Full");
  g_assert_cmpstr (get_text (agent, "eaten"), ==, "hay+grass+grass");
  g_assert_cmpstr (get_text (agent, "hunger"), ==, "0");
}

static void
test_from_a_script (void)
{
  g_autoptr (GwContext) context = share (pets);
  g_autoptr (GwAgent) agent =
      load_agent (context, "a.lua", "function tick() if is_hungry() then graze(9) end end");

  tick (agent, 2);
  g_assert_cmpstr (describe (agent), ==, "graze");
  assert_restorable (agent, 16);
  g_assert_cmpstr (describe (agent), ==, "");
  g_assert_cmpstr (get_text (agent, "hunger"), ==, "0");
  g_assert_cmpstr (check_file (context, "lib.lua"), ==, "");
}

static void
test_asking_leaves_no_trace (void)
{
  g_autoptr (GwContext) context = share (pets);
  g_autoptr (GwAgent) agent = load_agent (
      context, "a.lua", "function event(name) if name == 'ask' then is_hungry() end end");
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;

  /* An agent remembers its latest event. */
  gw_agent_send (agent, "rest");
  before = save (agent);
  gw_agent_send (agent, "ask");
  gw_agent_send (agent, "rest");
  after = save (agent);
  g_assert_cmpvariant (before, after);
}

static void
test_types (void)
{
  static const char *const cases[][2] = {
    { "is_hungy()", "did you mean “is_hungry”?" },
    { "is_hungry('very')", "a number" },
    { "menu() > 3", "text" },
    { "graze(1)", "graze" },
  };
  g_autoptr (GwContext) context = share (pets);
  g_autoptr (GwScope) scope = gw_document_make_scope (gw_test_open (context, "a.scxml", grazer));
  const char *summary = NULL;

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    if (g_str_equal (gw_scope_get_function (scope, i)->name, "is_hungry"))
      summary = gw_scope_get_function (scope, i)->summary;
  g_assert_cmpstr (summary, ==, "Whether it would eat");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_expr_compile (scope, cases[i][0], GW_SYNTAX_VALUE, NULL, &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "---@sense\nfunction f(a) end", "lib.lua:2: “a” has no type" },
    { "---@sense\n---@return colour\nfunction f() end", "lib.lua:2: “colour” is not a type" },
    { "---@sense\nfunction f(...) end", "at most 4 parameters" },
    { "---@effect\n---@param a? point\n---@param b point\nfunction f(a, b) end", "“b” follows" },
    { "---@action\nfunction wait() end", "lib.lua:2: the name “wait” is taken" },
    { "---@sense\nlocal function f() end", "lib.lua:1: @sense belongs above a function" },
    { "---@acton\nfunction f() end", "did you mean “action”?" },
    { "\nfunction (", "lib.lua:2: " },
  };
  static const char *const listings[][2] = {
    { "<library/>", "gridwit.xml:1: this library names no file" },
    { "<library file='gone.lua'/>", "gridwit.xml:1: the library “gone.lua” is missing" },
    { "<library file='a.scxml'/>", "“a.scxml” is not a kind of file that defines" },
  };

  gw_test_write ("a.scxml", CHART ("<state id='A'/>"));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = share (cases[i][0]);

      gw_assert_contains (check_file (context, "gridwit.xml"), cases[i][1]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (listings); i++)
    {
      g_autofree char *project = g_strconcat ("<project>", listings[i][0], "</project>", NULL);
      g_autoptr (GwContext) context = NULL;

      gw_test_write ("gridwit.xml", project);
      context = open_project ();
      gw_assert_contains (check_file (context, "a.scxml"), listings[i][1]);
    }
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "---@sense\nfunction f()\n while true do end\nend", "lib.lua:3: the script has not ended" },
    { "\nwhile true do end\n---@sense\nfunction f() end", "lib.lua:2: the script has not ended" },
    { "n = 0\n---@sense\nfunction f() n = 1 end", "lib.lua:3: a sense must change nothing" },
    { "---@sense\n---@return number\nfunction f() end", "lib.lua:3: “f” must be a number" },
    { "---@effect\nfunction f() wait(1) end", "lib.lua:2: “wait” takes time" },
    { "---@action\nfunction f(memory) memory.f = f end", "lib.lua:2: " },
    { "---@action\nfunction f() g() g() end", "more than 16 of this file’s actions" },
    { "---@sense\nfunction f() return h() end", ".lua:" },
    { "---@sense\nfunction f() for i = 1, 4e5 do end end", "the script has not ended" },
  };

  gw_test_write ("other.lua", "---@action\nfunction g() f() f() end\n"
                              "---@sense\nfunction h() return f() end\n");
  gw_test_write ("gridwit.xml",
                 "<project><library file='lib.lua'/><library file='other.lua'/></project>");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwContext) context = open_project ();
      g_autoptr (GwAgent) agent = NULL;

      gw_test_write ("lib.lua", cases[i][0]);
      agent = load_agent (context, "a.lua", "function tick() for i = 1, 4 do f() end end");
      tick (agent, 20);
      gw_assert_contains (gw_agent_get_fault (agent), cases[i][1]);
    }
}

/* Programs follow the project and its libraries, but one that is running keeps what it had. */
static void
test_editing (void)
{
  g_autoptr (GwContext) context = open_project ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *library = gw_test_open (context, "lib.lua", pets);
  g_autoptr (GwAgent) agent = NULL;

  gw_test_write ("a.scxml", grazer);
  gw_assert_contains (check_file (context, "a.scxml"), "is_hungry");

  gw_history_begin (history, "Share");
  g_assert_true (gw_document_set_library (library, TRUE, NULL));
  gw_history_commit (history);
  gw_assert_contains (gw_test_text (gw_context_get_project (context)),
                      "<library file=\"lib.lua\"/>");
  agent = load_agent (context, "a.scxml", grazer);

  gw_history_begin (history, "Type");
  gw_node_set (gw_document_get_root (library), NULL, "");
  gw_history_commit (history);
  gw_assert_contains (check_file (context, "a.scxml"), "is_hungry");
  tick (agent, 12);
  g_assert_cmpstr (describe (agent), ==, "Full");

  gw_history_undo (history);
  g_assert_cmpstr (check_file (context, "a.scxml"), ==, "");
  gw_history_begin (history, "Stop sharing");
  g_assert_true (gw_document_set_library (library, FALSE, NULL));
  gw_history_commit (history);
  g_assert_false (gw_document_is_library (library));
  gw_assert_contains (check_file (context, "a.scxml"), "is_hungry");
}

static GwWorld *
play_as_a_game (GwContext *context, const char *level, guint ticks)
{
  g_assert_true (gw_context_open_project (context, level, NULL));
  return play (context, level, 1, ticks);
}

/* The example, with its library moved out of the project. */
static void
test_export (void)
{
  const char *game = gw_test_copy (gw_test_source ("data/examples/tag"), "game");
  g_autoptr (GwContext) original = gw_test_context_new ();
  g_autoptr (GwContext) exported = gw_test_context_new ();
  g_autoptr (GwWorld) world = play_as_a_game (original, gw_test_path ("game/meadow.tmx"), 900);
  g_autoptr (GwWorld) copy = NULL;
  double tags = 0;

  for (GwObjectId id = 1; id <= gw_world_get_n_objects (world); id++)
    {
      const GwAgent *agent = gw_world_get_agent (world, id);

      g_assert_true (agent == NULL || gw_agent_get_status (agent) == GW_STATUS_RUNNING);
      if (agent != NULL && gw_agent_get_variable (agent, "tags") != NULL)
        tags += gw_agent_get_variable (agent, "tags")->as.number;
    }
  g_assert_cmpfloat (tags, >=, 3);

  g_assert_cmpint (g_rename (gw_test_path ("game/moves.lua"), gw_test_path ("moves.lua")), ==, 0);
  gw_test_write ("game/gridwit.xml", "<project><library file='../moves.lua'/></project>");
  g_assert_cmpint (
      gw_test_run ("gridwit", "export", game, "-o", gw_test_path ("assets"), NULL).status, ==, 0);
  g_assert_cmpint (g_remove (gw_test_path ("moves.lua")), ==, 0);

  copy = play_as_a_game (exported, gw_test_path ("assets/meadow.tmx"), 900);
  g_assert_cmpuint (gw_world_hash (copy), ==, gw_world_hash (world));
}

/* A script's text is not rewritten, so what it runs must keep its place. */
static void
test_export_of_runs (void)
{
  const char *assets = gw_test_path ("assets");
  const char *inner = "function start() wait(1) end\r\n";
  const char *game = gw_test_path ("game");
  GwTestRun run;

  gw_test_write ("game/jobs/b.lua", inner);
  gw_test_write ("game/a.lua", "function tick() return run('jobs/b.lua') end");
  g_assert_cmpint (gw_test_run ("gridwit", "export", game, "-o", assets, NULL).status, ==, 0);
  g_assert_cmpstr (gw_test_read (gw_test_path ("assets/jobs/b.lua")), ==, inner);

  gw_test_write ("b.lua", inner);
  gw_test_write ("game/a.lua", "\nfunction tick() return run('../b.lua') end");
  run = gw_test_run ("gridwit", "export", game, "-o", assets, NULL);
  g_assert_cmpint (run.status, !=, 0);
  gw_assert_contains (run.err, "a.lua:2: “../b.lua” would not be found in an export");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/library/from-a-chart", test_from_a_chart);
  g_test_add_func ("/library/from-a-script", test_from_a_script);
  g_test_add_func ("/library/asking-leaves-no-trace", test_asking_leaves_no_trace);
  g_test_add_func ("/library/types", test_types);
  g_test_add_func ("/library/problems", test_problems);
  g_test_add_func ("/library/faults", test_faults);
  g_test_add_func ("/library/editing", test_editing);
  g_test_add_func ("/library/export", test_export);
  g_test_add_func ("/library/export-of-runs", test_export_of_runs);
  return g_test_run ();
}
