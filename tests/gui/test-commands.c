/* The searchable list of commands and files. */

#include "gw-level-test.h"

static void
search (GwGui *gui, const char *text)
{
  gw_gui_key (gui, "ctrl+p");
  gw_gui_wait_for_target (gui, "command_entry");
  gw_gui_type (gui, text);
}

static void
run (GwGui *gui, const char *text)
{
  search (gui, text);
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "shown:command_entry", "false");
}

static gboolean
offers (GwGui *gui, const char *part)
{
  return strstr (gw_gui_get (gui, "commands"), part) != NULL;
}

static void
test_pages (void)
{
  const char *project = gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/foragers/hedgehog.net.xml"), "guard/a.net.xml");
  gui = gw_gui_start (project, NULL);
  gw_gui_resize (gui, 1280, 720);

  /* From a button, a menu, and a key alone; but not what is disabled, or another page's. */
  g_assert_true (offers (gui, "level.show-grid\tShow Grid\tCtrl+G\n"));
  g_assert_true (offers (gui, "win.new-level\tNew ▸ Level…\tCtrl+N\n"));
  g_assert_true (offers (gui, "win.close-tab\tClose tab\tCtrl+W\n"));
  g_assert_false (offers (gui, "win.stop\t"));
  g_assert_false (offers (gui, "diagram."));

  search (gui, "show");
  gw_gui_screenshot (gui, "command-list");
  gw_gui_key (gui, "Escape");
  run (gui, "ins ellips");
  gw_gui_wait_for (gui, "tool", "insert-ellipse");
  /* The map has the keys again. */
  gw_gui_key (gui, "b");
  gw_gui_wait_for (gui, "tool", "stamp");

  run (gui, "grdscx");
  gw_gui_wait_for (gui, "page", "guard.scxml");
  g_assert_false (offers (gui, "diagram.rename\t"));
  g_assert_false (offers (gui, "variable.remove\t"));
  gw_gui_click (gui, "node:Patrol");
  g_assert_true (offers (gui, "diagram.rename\tRename\tF2\n"));
  run (gui, "rename");
  gw_gui_type (gui, "Stroll\n");
  gw_assert_contains (save (gui, "guard/guard.scxml"), "id=\"Stroll\"");

  run (gui, "a.net");
  run (gui, "add layer");
  g_assert_true (offers (gui, "win.undo\tUndo Add Layer\tCtrl+Z\n"));

  /* While it plays, the player's keys are letters here. */
  run (gui, "courtyard.tmx");
  run (gui, "play");
  gw_gui_wait_for (gui, "playing", "true");
  g_assert_true (offers (gui, "win.stop\tStop\tShift+F5\n"));
  search (gui, "wasd e zzz");
  gw_gui_wait_for (gui, "text:command_entry", "wasd e zzz");
  gw_gui_key (gui, "Down Return");
  gw_gui_wait_for (gui, "text:command_list", "No command or file matches");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:command_entry", "false");
}

static void
test_many_files (void)
{
  g_autoptr (GwGui) gui = NULL;

  for (int i = 0; i < 100; i++)
    {
      g_autofree char *name = g_strdup_printf ("rooms/room%d.tmx", i);

      gw_test_write (name, MAP_START "</map>");
    }
  gw_test_write ("rooms/守卫 <b>&_.tmx", MAP_START "</map>");
  gui = gw_gui_start (gw_test_path ("rooms"), NULL);

  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Search Commands and Files…");
  gw_gui_wait_for_target (gui, "command_entry");
  gw_gui_type (gui, "room.tmx");
  gw_gui_wait_for (gui, "text:command_count", "Showing 40 of 100. Type to narrow the list.");
  gw_gui_key (gui, "Page_Down Down Down Up Return");
  gw_gui_wait_for (gui, "page", "room11.tmx");

  /* The input method has Enter first. */
  search (gui, "");
  gw_gui_key (gui, "ctrl+shift+u 5 3 6 b Return");
  gw_gui_wait_for (gui, "text:command_entry", "卫");
  gw_gui_click (gui, "command_list > label:守卫 <b>&_.tmx");
  gw_gui_wait_for (gui, "page", "守卫 <b>&_.tmx");
}

/* With no project, and in a language whose menus have "(_S)". */
static void
test_chinese (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, (const char *[]){ "LANGUAGE=zh_CN", NULL });

  g_assert_true (offers (gui, "win.show-help-overlay\t键盘快捷键\t"));
  g_assert_false (offers (gui, "("));
  g_assert_false (offers (gui, "win.save\t"));
  search (gui, "help-overlay");
  gw_gui_wait_for_target (gui, "command_list > label:键盘快捷键");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "键捷");
  gw_gui_wait_for (gui, "unnamed", "");
  gw_gui_screenshot (gui, "command-list-chinese");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for_target (gui, "shortcuts_search");
  gw_gui_screenshot (gui, "shortcuts-chinese");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/commands/pages", test_pages);
  g_test_add_func ("/commands/many-files", test_many_files);
  g_test_add_func ("/commands/chinese", test_chinese);
  return g_test_run ();
}
