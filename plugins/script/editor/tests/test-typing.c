/* Typing, undo, search and completion, checked in the saved file. */

#include "../gw-script-builtins.h"
#include "gw-gui-steps.h"
#include "gw-test.h"

#define TICK "function tick(dt)\n  \nend\n"

static GwGui *
start (const char *text)
{
  GwGui *gui = gw_gui_start (gw_test_write ("game/cat.lua", text), NULL);

  gw_gui_wait_for (gui, "cursor", "1:1");
  return gui;
}

static void
assert_saves (GwGui *gui, const char *text)
{
  gw_gui_save_changes (gui);
  g_assert_cmpstr (gw_test_read (gw_test_path ("game/cat.lua")), ==, text);
}

static void
test_indentation (void)
{
  g_autoptr (GwGui) gui = start ("");

  gw_gui_type (gui, "hp = 3\nfunction tick(dt)\nif hp > 1 then -- the end\nlocal t = {\n'do',\n}\n"
                    "else\nif dt then hp = hp\nend\nend\nend\n");
  assert_saves (gui, "hp = 3\n"
                     "function tick(dt)\n"
                     "  if hp > 1 then -- the end\n"
                     "    local t = {\n"
                     "      'do',\n"
                     "    }\n"
                     "  else\n"
                     "    if dt then hp = hp\n"
                     "    end\n"
                     "  end\n"
                     "end\n");
  gw_gui_wait_for (gui, "problem-text", "");
}

static void
test_keeps_style (void)
{
  g_autoptr (GwGui) gui = start ("-- 猫\r\nfunction tick(dt)\r\n\twait()\r\nend\r\n");

  gw_gui_key (gui, "Down Down End");
  gw_gui_type (gui, "\ndo\n--\nend");
  assert_saves (gui,
                "-- 猫\r\nfunction tick(dt)\r\n\twait()\r\n\tdo\r\n\t\t--\r\n\tend\r\nend\r\n");
}

static void
test_undo (void)
{
  g_autoptr (GwGui) gui = start ("-- é\n-- eel\n");

  gw_gui_key (gui, "Down Right Right Right");
  gw_gui_type (gui, "ee big ");
  gw_gui_wait_for (gui, "tooltip:undo_button", "Undo Typing (Ctrl+Z)");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:source_view", "-- é\n-- ee eel\n");
  gw_gui_wait_for (gui, "cursor", "2:7");
  gw_gui_click (gui, "undo_button");
  gw_gui_wait_for (gui, "text:source_view", "-- é\n-- eel\n");
  gw_gui_wait_for (gui, "cursor", "2:4");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+shift+z ctrl+y");
  gw_gui_wait_for (gui, "cursor", "2:11");

  /* Erasing is a step of its own, and undoing it from elsewhere leaves the cursor there. */
  gw_gui_key (gui, "BackSpace BackSpace BackSpace ctrl+Home Right ctrl+z");
  gw_gui_wait_for (gui, "cursor", "1:2");
  assert_saves (gui, "-- é\n-- ee big eel\n");

  /* The text outlives its tab. */
  gw_gui_key (gui, "ctrl+w ctrl+z");
  gw_gui_click (gui, "file:cat.lua");
  gw_gui_wait_for (gui, "text:source_view", "-- é\n-- ee eel\n");
}

static void
test_search (void)
{
  g_autoptr (GwGui) gui = start ("hp = 1\nfunction tick(dt)\n  hp = hp + 1\nend\n");

  gw_gui_key (gui, "ctrl+f");
  gw_gui_type (gui, "hp");
  gw_gui_wait_for (gui, "text:match_count", "1 of 3");
  gw_gui_key (gui, "Return Return");
  gw_gui_wait_for (gui, "cursor", "3:8");
  gw_gui_key (gui, "shift+Return");
  gw_gui_wait_for (gui, "text:match_count", "2 of 3");
  gw_gui_key (gui, "ctrl+h");
  gw_gui_fill (gui, "replace_entry", "life");
  gw_gui_wait_for (gui, "text:source_view", "hp = 1\nfunction tick(dt)\n  life = hp + 1\nend\n");
  gw_gui_screenshot (gui, "script-search");
  gw_gui_click (gui, "action:search.replace-all");
  assert_saves (gui, "life = 1\nfunction tick(dt)\n  life = life + 1\nend\n");

  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:search_bar", "false");
  gw_gui_key (gui, "ctrl+z");
  assert_saves (gui, "hp = 1\nfunction tick(dt)\n  life = hp + 1\nend\n");
}

static void
complete (GwGui *gui, const char *typed, const char *offer)
{
  g_autofree char *target = g_strconcat ("GtkSourceCompletionList > label:", offer, NULL);

  gw_gui_type (gui, typed);
  gw_gui_wait_for_target (gui, target);
  gw_gui_screenshot (gui, "script-completion");
  gw_gui_key (gui, "Tab");
}

static void
test_completion (void)
{
  g_autoptr (GwGui) gui = start ("hunger = 0\n" TICK);

  gw_gui_key (gui, "Down Down End");
  complete (gui, "if hun", "hunger");
  complete (gui, " > math.flo", "math.floor(x)");
  gw_gui_wait_for (gui, "selection", "x");
  gw_gui_type (gui, "2.5");
  gw_gui_key (gui, "End");
  /* The script has an error by now, and its variable must still be known. */
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_wait_for_target (gui, "name:hunger");
  complete (gui, " and see", "can_see(place)");
  gw_gui_type (gui, "nil");
  gw_gui_key (gui, "End");
  gw_gui_type (gui, " then -- wan\n");
  gw_gui_type (gui, "end");
  assert_saves (gui, "hunger = 0\nfunction tick(dt)\n"
                     "  if hunger > math.floor(2.5) and can_see(nil) then -- wan\n  end\nend\n");
}

static void
test_completion_in_quotes (void)
{
  g_autoptr (GwGui) gui = start (TICK);

  gw_gui_key (gui, "Down End");
  complete (gui, "event_is('release.l", "release.left");
  gw_gui_type (gui, "')");
  assert_saves (gui, "function tick(dt)\n  event_is('release.left')\nend\n");
}

/* The row that is lit, and then another. A warning from GTK fails the test. */
static void
test_completion_by_click (void)
{
  g_autoptr (GwGui) gui = start ("hunger = 0\nhunted = 0\n" TICK);

  gw_gui_key (gui, "Down Down Down End");
  gw_gui_type (gui, "hun");
  gw_gui_click (gui, "GtkSourceCompletionList > label:hunger");
  gw_gui_wait_for (gui, "cursor", "4:9");
  gw_gui_type (gui, " = hun");
  gw_gui_click (gui, "GtkSourceCompletionList > label:hunted");
  gw_gui_wait_for (gui, "shown:GtkSourceCompletionList", "false");
  assert_saves (gui, "hunger = 0\nhunted = 0\nfunction tick(dt)\n  hunger = hunted\nend\n");
}

static void
choose (GwGui *gui, const char *item)
{
  gw_gui_key (gui, "Menu");
  gw_gui_wait_for_target (gui, item);
  gw_gui_screenshot (gui, "script-menu");
  gw_gui_click (gui, item);
  gw_gui_wait_for (gui, "shown:label:Select All", "false");
}

static void
test_undo_from_menu (void)
{
  g_autoptr (GwGui) gui = start ("--\n");

  gw_gui_key (gui, "End");
  gw_gui_type (gui, "cat");
  gw_gui_wait_for (gui, "modified", "true");
  choose (gui, "label:Undo");
  gw_gui_wait_for (gui, "text:source_view", "--\n");
  gw_gui_key (gui, "Menu");
  gw_gui_wait_for (gui, "sensitive:label:Undo", "false");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:label:Select All", "false");
  choose (gui, "label:Redo");
  assert_saves (gui, "--cat\n");
}

static void
test_reference (void)
{
  g_autoptr (GwGui) gui = start (TICK);

  gw_gui_key (gui, "Down End");
  gw_gui_click (gui, "name:move_to");
  gw_gui_type (gui, "'goal'");
  gw_gui_click (gui, "reference_filter");
  gw_gui_type (gui, "@sense");
  gw_gui_wait_for (gui, "shown:name:move_to", "false");
  gw_gui_click (gui, "name:---@sense");
  gw_gui_type (gui, "is_fed");
  assert_saves (gui, "function tick(dt)\n  move_to('goal')\nend\n\n"
                     "---@sense\n---@return boolean\nfunction is_fed()\n  return true\nend\n");
  gw_gui_wait_for (gui, "problem-text", "");
}

static void
test_comment (void)
{
  g_autoptr (GwGui) gui = start ("do\n    wait()\n\n  -- so\nend\n");

  gw_gui_key (gui, "Down shift+Down shift+Down shift+Down ctrl+slash");
  assert_saves (gui, "do\n  --   wait()\n\n  -- -- so\nend\n");
  gw_gui_key (gui, "ctrl+slash");
  assert_saves (gui, "do\n    wait()\n\n  -- so\nend\n");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:source_view", "do\n  --   wait()\n\n  -- -- so\nend\n");
}

/* Keys arrive before the view has scrolled to them. */
static void
test_long_file (void)
{
  /* Over these jumps, GTK 4.8's text view leaks the render nodes of some lines. */
  const char *const environment[] = { "LSAN_OPTIONS=detect_leaks=0", NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GwGui) gui = NULL;

  for (int i = 0; i < 3000; i++)
    g_string_append_printf (text, "function f%d()\n  return time()\nend\n", i);
  gui = gw_gui_start (gw_test_write ("game/cat.lua", text->str), environment);
  gw_gui_wait_for (gui, "cursor", "1:1");
  gw_gui_key (gui, "ctrl+End");
  gw_gui_type (gui, "function last()\nend\n");
  gw_gui_key (gui, "ctrl+f");
  gw_gui_type (gui, "f2000");
  gw_gui_wait_for (gui, "cursor", "6001:10");
  assert_saves (gui, g_string_append (text, "function last()\nend\n")->str);
}

/* Whatever is offered exists, and whatever Lua's tables hold is offered. */
static void
test_library (void)
{
  g_autoptr (GString) script = g_string_new ("function start()\n  local offered = {}\n");
  GwTestRun run;

  for (gsize i = 0; i < G_N_ELEMENTS (gw_script_builtins); i++)
    g_string_append_printf (script, "  offered['%s'] = assert(%s)\n", gw_script_builtins[i].name,
                            gw_script_builtins[i].name);
  g_string_append (script,
                   "  for name, all in pairs({coroutine = coroutine, math = math,\n"
                   "      string = string, table = table, utf8 = utf8}) do\n"
                   "    for key in pairs(all) do assert(offered[name .. '.' .. key], key) end\n"
                   "  end\n"
                   "  error('all agree')\n"
                   "end\n");
  run = gw_test_run ("gridwit", "trace", gw_test_write ("all.lua", script->str), NULL);
  gw_assert_contains (run.err, "all agree");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/script-typing/indentation", test_indentation);
  g_test_add_func ("/script-typing/keeps-style", test_keeps_style);
  g_test_add_func ("/script-typing/undo", test_undo);
  g_test_add_func ("/script-typing/search", test_search);
  g_test_add_func ("/script-typing/completion", test_completion);
  g_test_add_func ("/script-typing/completion-in-quotes", test_completion_in_quotes);
  g_test_add_func ("/script-typing/completion-by-click", test_completion_by_click);
  g_test_add_func ("/script-typing/undo-from-menu", test_undo_from_menu);
  g_test_add_func ("/script-typing/reference", test_reference);
  g_test_add_func ("/script-typing/comment", test_comment);
  g_test_add_func ("/script-typing/long-file", test_long_file);
  g_test_add_func ("/script-typing/library", test_library);
  return g_test_run ();
}
