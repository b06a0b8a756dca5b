/* The script page among the others: problems, playing, sharing, and a module that is gone. */

#include <glib/gstdio.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };

/* The first example, with `script` for its hero's behaviour. */
static const char *
make_game (const char *script)
{
  const char *folder = gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  g_autoptr (GString) level = g_string_new (gw_test_read (gw_test_path ("game/first-path.tmx")));

  g_assert_cmpuint (g_string_replace (level, "hero.scxml", "hero.lua", 0), ==, 1);
  gw_test_write ("game/first-path.tmx", level->str);
  gw_test_write ("game/hero.lua", script);
  /* They name the states of the behaviour that the script replaces. */
  g_assert_no_errno (g_remove (gw_test_path ("game/arrives.scenario.xml")));
  g_assert_no_errno (g_remove (gw_test_path ("game/no-way.scenario.xml")));
  return folder;
}

static void
test_new (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game (""), NULL);
  GwTestRun run;

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "new_button");
  gw_gui_click (gui, "label:Lua Script…");
  gw_gui_fill (gui, "new_name", "dog");
  gw_gui_wait_for (gui, "page", "dog.lua");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_screenshot (gui, "script-new");
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "width:GwWindow"), NULL, 10), <=, 1280);

  /* The level beside it has tools on these keys. */
  gw_gui_type (gui, "-- beefs 12 +x/z?\n");
  gw_gui_save_changes (gui);
  g_assert_true (
      g_str_has_prefix (gw_test_read (gw_test_path ("game/dog.lua")), "-- beefs 12 +x/z?\n--"));
  run = gw_test_run ("gridwit", "check", gw_test_path ("game/dog.lua"), NULL);
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_problems (void)
{
  g_autoptr (GString) script = g_string_new (NULL);
  g_autoptr (GwGui) gui = NULL;

  for (int line = 1; line <= 100; line++)
    g_string_append_printf (script, "-- %d\n", line);
  g_string_append (script, "function tick(dt)\n  wandr() -- <b>\nend\n");
  gui = gw_gui_start (make_game (script->str), NULL);
  gw_gui_resize (gui, 1280, 720);

  gw_gui_wait_for (gui, "problem-marks", "102 error wandr\n");
  gw_assert_contains (gw_gui_get (gui, "text:problem_strip"), "Line 102: ");
  gw_assert_contains (gw_gui_get (gui, "text:problem_strip"), "“wander”");
  gw_gui_key (gui, "F8");
  gw_gui_click (gui, "problem");
  gw_gui_wait_for (gui, "cursor", "102:3");
  gw_gui_screenshot (gui, "script-error");

  gw_gui_key (gui, "ctrl+Home");
  gw_gui_click (gui, "problem_strip");
  gw_gui_key (gui, "Right Right Right Right");
  gw_gui_type (gui, "e");
  gw_gui_wait_for (gui, "problem-marks", "");
  gw_gui_wait_for (gui, "shown:problem_strip", "false");
  gw_gui_save_changes (gui);
  gw_assert_contains (gw_test_read (gw_test_path ("game/hero.lua")), "\n  wander() -- <b>\n");

  /* An undo out of sight is brought into view. */
  gw_gui_key (gui, "Escape ctrl+Home");
  gw_gui_wait_for (gui, "cursor", "1:1");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "cursor", "102:7");

  /* A slip of syntax shows as it is typed. */
  gw_gui_wait_for (gui, "problem-marks", "102 error wandr\n");
  gw_gui_type (gui, "e");
  gw_gui_key (gui, "Escape Home");
  gw_gui_type (gui, "until ");
  gw_gui_wait_for (gui, "problem-marks", "102 error until\n");

  /* The strip says why it cannot play, so no toast is laid over it. */
  gw_gui_key (gui, "Escape F5");
  gw_gui_wait_for_target (gui, "problem");
  g_assert_cmpstr (gw_gui_get (gui, "shown:AdwToastWidget"), ==, "false");
}

static void
test_play (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game ("steps = 0\n"
                                                   "mood = \"calm\"\n"
                                                   "function tick(dt)\n"
                                                   "  steps = steps + 1\n"
                                                   "  move_to(\"goal\")\n"
                                                   "  while steps == 3 do end\n"
                                                   "end\n"),
                                        dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "source_view");
  gw_gui_wait_for (gui, "text:GwScriptWatch", "Variables\nsteps\n0\nmood\ncalm");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "text:GwScriptWatch", "Variables of hero\nsteps\n2\nmood\ncalm");
  gw_gui_wait_for (gui, "lit-lines", "5 ");
  gw_gui_screenshot (gui, "script-playing");

  /* A fault opens its file. */
  gw_gui_key (gui, "ctrl+w F10");
  gw_gui_wait_for (gui, "page", "hero.lua");
  gw_gui_wait_for (gui, "cursor", "6:3");
  gw_gui_wait_for (gui, "problem-marks", "6 fault while steps == 3 do end\n");
  gw_assert_contains (gw_gui_get (gui, "text:problem_strip"), "Stopped at line 6: ");
  gw_gui_screenshot (gui, "script-fault");

  gw_gui_wait_for (gui, "text:watched_agent", "hero: Stopped");
  g_assert_cmpstr (gw_gui_get (gui, "shown:AdwToastWidget"), ==, "false");

  /* An edit gives the agent another try, with the variables that it had. */
  gw_gui_key (gui, "Home shift+End Delete");
  gw_gui_wait_for (gui, "problem-marks", "");
  gw_gui_wait_for (gui, "text:watched_agent", "hero");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "text:GwScriptWatch", "Variables of hero\nsteps\n4\nmood\ncalm");
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "source_view");
  gw_gui_wait_for (gui, "text:GwScriptWatch", "Variables\nsteps\n0\nmood\ncalm");
}

static void
test_share (void)
{
  const char *game = make_game ("function tick(dt)\n  if is_fed() then wait() end\nend\n");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/senses.lua", "---Whether it has eaten\n---@sense\n---@return boolean\n"
                                    "function is_fed()\n  return true\nend\n");
  gui = gw_gui_start (game, NULL);
  gw_gui_wait_for (gui, "problem-marks", "2 error is_fed\n");
  gw_gui_click (gui, "file:senses.lua");
  gw_gui_click (gui, "share_switch");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_gui_save_changes (gui);
  gw_assert_contains (gw_test_read (gw_test_path ("game/gridwit.xml")),
                      "<library file=\"senses.lua\"/>");

  gw_gui_click (gui, "file:hero.lua");
  gw_gui_wait_for (gui, "text:name:is_fed", "is_fed()\nWhether it has eaten");

  /* The switch follows undo, so a click shares again. */
  gw_gui_click (gui, "file:senses.lua");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_click (gui, "share_switch");
  gw_gui_wait_for (gui, "problems", "0");
}

static void
test_shared_file_in_play (void)
{
  const char *game = make_game ("function tick(dt)\n  salute()\nend\n");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/tricks.lua",
                 "greeted = 0\n---@action\nfunction salute()\n  greeted = 7\nend\n");
  gw_test_write ("game/gridwit.xml", "<project version='1'><library file='tricks.lua'/></project>");
  gui = gw_gui_start (game, NULL);
  gw_gui_click (gui, "file:tricks.lua");
  gw_gui_key (gui, "F10 F10");
  gw_gui_wait_for (gui, "lit-lines", "3 ");
  gw_gui_wait_for (gui, "text:GwScriptWatch", "Variables of hero\ngreeted\n7");
}

static void
test_breakpoints (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (make_game ("naps = 0\n"
                                                   "function tick(dt)\n"
                                                   "  naps = naps + 1\n"
                                                   "  if naps < 5 then\n"
                                                   "    wait(100)\n"
                                                   "  else\n"
                                                   "    wander()\n"
                                                   "  end\n"
                                                   "end\n"),
                                        dark);

  gw_gui_click (gui, "gutter:3");
  gw_gui_wait_for (gui, "message", "A script pauses only at a line that starts an action");
  gw_gui_click (gui, "gutter:7");
  gw_gui_wait_for (gui, "breakpoint-lines", "7 ");

  /* It keeps to its line. */
  gw_gui_click (gui, "source_view");
  gw_gui_key (gui, "ctrl+Home Return");
  gw_gui_wait_for (gui, "breakpoint-lines", "8 ");
  gw_gui_screenshot (gui, "script-gutter");
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "shown:why_hit", "true");
  gw_gui_wait_for (gui, "ticks", "5");
  gw_gui_wait_for (gui, "lit-lines", "8 ");
  gw_gui_screenshot (gui, "script-breakpoint");

  gw_gui_key (gui, "F11");
  gw_gui_wait_for (gui, "shown:why_step", "true");
  gw_gui_key (gui, "ctrl+Home Down Down Down Down Down Down Down F9");
  gw_gui_wait_for (gui, "breakpoint-lines", "");
}

static void
test_lua_chart (void)
{
  const char *game = gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/hero.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1'>"
                 "<datamodel><data id='naps' expr='2'/></datamodel><state id='Walk'>"
                 "<onentry><script>greeted = 7</script></onentry>"
                 "<invoke gw:action='wander(naps)'/></state></scxml>");
  gw_test_write ("game/tricks.lua", "greeted = 0\n");
  gw_test_write ("game/gridwit.xml", "<project version='1'><library file='tricks.lua'/></project>");
  gui = gw_gui_start (game, NULL);
  gw_gui_activate (gui, "open-path", gw_test_path ("game/hero.scxml"));
  gw_gui_wait_for (gui, "text:shared_rows", "greeted\n0");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "text:shared_rows", "greeted\n7");
  gw_gui_key (gui, "shift+F5");
  gw_gui_wait_for (gui, "text:shared_rows", "greeted\n0");

  gw_gui_click (gui, "pick:Datamodel");
  gw_gui_wait_for_target (gui, "label:lua");
  gw_gui_screenshot (gui, "script-datamodel");
  gw_gui_click (gui, "label:lua");
  gw_gui_wait_for (gui, "problems", "1");
  gw_assert_contains (gw_gui_get (gui, "problem-text"), "an action cannot read “naps”");

  /* The level can set the shared file's variable, and not the chart's. */
  gw_gui_click (gui, "object:hero");
  gw_gui_wait_for_target (gui, "label:greeted");
  gw_gui_screenshot (gui, "script-chart-agent");
  g_assert_cmpstr (gw_gui_get (gui, "shown:label:naps"), ==, "false");
}

static void
check_notice (const char *game, const char *part)
{
  g_autofree char *variable = g_strconcat ("GRIDWIT_PLUGIN_PATH=", gw_test_path ("plugins"), NULL);
  g_autoptr (GwGui) gui = gw_gui_start (game, (const char *[]){ variable, NULL });

  gw_gui_wait_for_target (gui, "label:Part of a Plugin Is Not Loaded");
  gw_assert_contains (gw_gui_get (gui, "notice"), part);
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_screenshot (gui, "script-no-module");
}

/* The editor looks beside the plugin that it loaded, and nowhere else. */
static void
test_no_module (void)
{
  const char *game = make_game ("function tick(dt)\nend\n");
  g_autofree char *libraries = g_path_get_dirname (GW_LIBRARY);
  g_autofree char *plugin = g_build_filename (libraries, "gridwit/plugins/script.so", NULL);
  const char *source = gw_test_write ("old.c", "static const char *version = \"0.0.1\";\n"
                                               "void *gw_editor_module_script (void)\n"
                                               "{ return &version; }\n");

  gw_test_copy (plugin, "plugins/script.so");
  check_notice (game, "editor/script-editor.so is missing");

  g_assert_cmpint (gw_test_run ("cc", "-shared", "-fPIC", source, "-o",
                                gw_test_path ("plugins/editor/script-editor.so"), NULL)
                       .status,
                   ==, 0);
  check_notice (game, "was built for Gridwit 0.0.1, but this is " GW_VERSION);
}

static void
test_installed (void)
{
  const char *game = make_game ("-- installed\n");
  g_autoptr (GwGui) gui = NULL;
  GwTestRun run = gw_test_run ("meson", "install", "-C", GW_BUILD_FOLDER, "--no-rebuild",
                               "--destdir", gw_test_path ("root"), NULL);

  g_assert_cmpint (run.status, ==, 0);
  gui = gw_gui_start_program (gw_test_path ("root" GW_PREFIX "/bin/gridwit-editor"), game,
                              (const char *[]){ "LD_LIBRARY_PATH=", NULL });
  gw_gui_wait_for (gui, "text:source_view", "-- installed\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/script-page/new", test_new);
  g_test_add_func ("/script-page/problems", test_problems);
  g_test_add_func ("/script-page/play", test_play);
  g_test_add_func ("/script-page/breakpoints", test_breakpoints);
  g_test_add_func ("/script-page/share", test_share);
  g_test_add_func ("/script-page/shared-file-in-play", test_shared_file_in_play);
  g_test_add_func ("/script-page/lua-chart", test_lua_chart);
  g_test_add_func ("/script-page/no-module", test_no_module);
  g_test_add_func ("/script-page/installed", test_installed);
  return g_test_run ();
}
