/* The first minutes: new projects, the examples, dropped files and Help. */

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "base/gw-files.h"
#include "gw-gui-steps.h"
#include "gw-test.h"

static void
test_starter (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_gui_wait_for (gui, "focus", "New Project…");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "text:project_note", "~/Gridwit/my-game");
  gw_gui_wait_for (gui, "unnamed", "");
  gw_gui_screenshot (gui, "welcome-new-project");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "title", "my-game");
  gw_gui_wait_for (gui, "page", "level.tmx");
  gw_gui_wait_for (gui, "problem-text", "");
  g_assert_true (gw_test_has_own ("../Gridwit/my-game/terrain.png"));

  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Wander");
  gw_gui_hold_key (gui, "Up", TRUE);
  gw_gui_wait_for (gui, "state", "Greet");
  gw_gui_hold_key (gui, "Up", FALSE);
  gw_gui_screenshot (gui, "welcome-starter");
}

static void
test_empty_project (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);
  g_auto (GStrv) names = NULL;

  gw_test_write ("../Gridwit/my-game/mine.txt", "keep");
  gw_gui_click (gui, "label:New Project…");
  gw_gui_wait_for (gui, "text:project_name", "my-game-2");
  gw_gui_type (gui, "my-game");
  gw_gui_wait_for (gui, "text:project_note", "That name is taken in this place");
  gw_gui_wait_for (gui, "sensitive:label:Create", "false");

  gw_gui_click (gui, "label:Empty Project");
  gw_gui_click (gui, "project_place");
  gw_gui_wait_for_target (gui, "GtkPathBar > label:Gridwit");
  gw_gui_click (gui, "GtkPlacesSidebar > label:Home");
  gw_gui_wait_for (gui, "sensitive:label:Select", "true");
  gw_gui_click (gui, "label:Select");
  gw_gui_wait_for (gui, "text:project_note", "~/my-game");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for_target (gui, "empty_page");
  names = gw_file_list_folder (gw_test_path ("../my-game"), NULL);
  g_assert_cmpstrv (names, ((const char *[]){ "gridwit.xml", NULL }));
}

static void
test_gallery (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);
  g_auto (GStrv) examples = gw_file_list_folder (gw_test_source ("data/examples"), NULL);

  gw_gui_resize (gui, 1280, 720);
  for (char **name = examples; *name != NULL; name++)
    {
      g_autofree char *query = g_strconcat ("shown:example:", *name, NULL);

      gw_gui_wait_for (gui, query, "true");
    }
  gw_gui_wait_for (gui, "unnamed", "");
  gw_gui_screenshot (gui, "welcome-gallery");

  gw_gui_key (gui, "Tab Tab Tab");
  gw_gui_wait_for (gui, "focus", "Maze Chase");
  gw_gui_key (gui, "Right Down Return");
  gw_gui_wait_for (gui, "page", "room.tmx");
  gw_gui_wait_for (gui, "problem-text", "");
  gw_test_write ("../Gridwit/Examples/monkey/mine.txt", "keep");

  /* The second time it is the same copy, until a fresh one is asked for. */
  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Examples and Recent Projects");
  gw_gui_wait_for_target (gui, "recent:monkey");
  gw_gui_click (gui, "example:monkey");
  gw_gui_wait_for (gui, "message", "This is your copy, as you left it");
  gw_gui_wait_for (gui, "title", "monkey");
  g_assert_false (gw_test_has_own ("../Gridwit/Examples/monkey-2"));
  gw_gui_click (gui, "label:Make a Fresh Copy");
  gw_gui_wait_for (gui, "title", "monkey-2");
  g_assert_true (gw_test_has_own ("../Gridwit/Examples/monkey/mine.txt"));
  g_assert_false (gw_test_has_own ("../Gridwit/Examples/monkey-2/mine.txt"));
}

static void
test_no_room (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_test_write ("../Gridwit", "a file, where the folder would be");
  gw_gui_click (gui, "example:tag");
  gw_gui_wait_for_target (gui, "label:Cannot Copy the Example");
  gw_gui_click (gui, "label:Close");
  gw_gui_click (gui, "label:New Project…");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for_target (gui, "label:Cannot Create the Project");
}

static void
expect_line (GDataInputStream *lines, const char *expected)
{
  g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

  g_assert_cmpstr (line, ==, expected);
}

/* Drags the file from another program's window. */
static void
drop (GwGui *gui, const char *path, const char *target, const char *query, const char *outcome)
{
  g_autofree char *icons =
      g_strconcat ("XDG_DATA_DIRS=", g_getenv ("GRIDWIT_TEST_DATA_DIRS"), NULL);
  g_autoptr (GSubprocess) source =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "env", icons,
                        g_test_get_filename (G_TEST_BUILT, "drag-source", NULL), path, NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (source));

  expect_line (lines, "ready");
  gw_test_run ("xdotool", "search", "--name", "^drag-source$", "windowmove", "0", "0", "mousemove",
               "20", "20", "sleep", "0.1", "mousedown", "1", "sleep", "0.2", "mousemove", "50",
               "50", "mousemove", "60", "60", NULL);
  expect_line (lines, "dragging");
  gw_gui_move (gui, "menu_button");
  gw_gui_move (gui, target);
  gw_test_run ("xdotool", "sleep", "0.2", "mouseup", "1", NULL);
  gw_gui_wait_for (gui, query, outcome);
  g_subprocess_force_exit (source);
  g_subprocess_wait (source, NULL, NULL);
}

static void
test_drop (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  drop (gui, gw_test_copy (gw_test_source ("data/examples/tag"), "捉迷藏 <1>"), "example:guard",
        "page", "meadow.tmx");
  drop (gui, gw_test_path ("捉迷藏 <1>/slime.scxml"), "cell:3,3", "page", "slime.scxml");
  drop (gui, gw_test_write ("notes.txt", "to do"), "cell:3,3", "message",
        "“notes.txt” is not a kind of file that Gridwit opens");
  drop (gui, gw_test_path ("捉迷藏 <1>/terrain.png"), "cell:3,3", "shown:label:New Tileset",
        "true");
  gw_gui_wait_for (gui, "windows", "1");
}

/* The browser is a command that copies the page. */
static void
test_help (void)
{
  g_autofree char *applications = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *entry_path = g_build_filename (applications, "browser.desktop", NULL);
  g_autofree char *list_path = g_build_filename (applications, "mimeapps.list", NULL);
  g_autofree char *entry = g_strdup_printf (
      "[Desktop Entry]\nType=Application\nName=Browser\nExec=cp %%f %s\n", gw_test_path ("seen"));
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("seen/.keep", "");
  g_assert_no_errno (g_mkdir_with_parents (applications, 0700));
  g_assert_true (g_file_set_contents (entry_path, entry, -1, NULL));
  g_assert_true (g_file_set_contents (
      list_path, "[Default Applications]\ntext/html=browser.desktop\n", -1, NULL));
  gui = gw_gui_start (NULL, NULL);
  gw_gui_key (gui, "F1");
  for (int tries = 0; tries < 600 && !gw_test_has_own ("seen/index.html"); tries++)
    g_usleep (50 * G_TIME_SPAN_MILLISECOND);
  g_assert_true (gw_test_has_own ("seen/index.html"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/welcome/starter", test_starter);
  g_test_add_func ("/welcome/empty-project", test_empty_project);
  g_test_add_func ("/welcome/gallery", test_gallery);
  g_test_add_func ("/welcome/no-room", test_no_room);
  g_test_add_func ("/welcome/drop", test_drop);
  g_test_add_func ("/welcome/help", test_help);
  return g_test_run ();
}
