/* What lasts from one run to the next: tabs, the window's size, recent projects, preferences. */

#include <glib/gstdio.h>

#include "gw-gui.h"
#include "gw-test.h"

#define PREFERENCES "[app/gridwit/Gridwit]\n"

static GwGui *
start (const char *relative)
{
  g_autofree char *state = g_strconcat ("XDG_STATE_HOME=", gw_test_path ("state"), NULL);
  g_autofree char *config = g_strconcat ("XDG_CONFIG_HOME=", gw_test_path ("config"), NULL);
  const char *environment[] = { state, config, "GSETTINGS_BACKEND=keyfile", NULL };

  return gw_gui_start (relative != NULL ? gw_test_path (relative) : NULL, environment);
}

static void
quit (GwGui *gui)
{
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_exit (gui);
  gw_gui_free (gui);
}

static void
copy_guard (const char *name)
{
  gw_test_copy (gw_test_source ("tests/data/guard"), name);
}

static void
write_preferences (const char *text)
{
  gw_test_write ("config/glib-2.0/settings/keyfile", text);
}

static void
write_tabs (const char *project, const char *text)
{
  g_autofree char *digest =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, gw_test_path (project), -1);
  g_autofree char *name = g_strdup_printf ("state/gridwit/tabs/%s.ini", digest);

  gw_test_write (name, text);
}

static void
test_tabs (void)
{
  g_autoptr (GwGui) gui = NULL;
  g_autofree char *width = NULL;

  copy_guard ("a;b & <c>");
  gui = start ("a;b & <c>");
  gw_gui_click (gui, "file:react.tree.xml");
  gw_gui_key (gui, "ctrl+backslash");
  gw_gui_wait_for_target (gui, "left-pane > label:react.tree.xml");
  gw_gui_resize (gui, 1280, 720);
  width = gw_gui_query (gui, "width:toasts");
  quit (gui);

  gui = start (NULL);
  gw_gui_wait_for (gui, "width:toasts", width);
  gw_gui_screenshot (gui, "memory-recent");
  gw_gui_key (gui, "Tab Tab Tab");
  gw_gui_wait_for (gui, "focus", "a;b & <c>");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "page", "react.tree.xml");
  gw_gui_wait_for_target (gui, "left-pane > label:react.tree.xml");
  gw_gui_wait_for_target (gui, "right-pane > label:guard.scxml");
  gw_gui_key (gui, "alt+1");
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  gw_gui_wait_for_target (gui, "cell:3,3");
  gw_gui_screenshot (gui, "memory-tabs");
  g_assert_cmpstr (gw_test_run ("diff", "-r", gw_test_source ("tests/data/guard"),
                                gw_test_path ("a;b & <c>"), NULL)
                       .out,
                   ==, "");
}

static void
expect_view (GwGui *gui, const char *zoom)
{
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  gw_gui_wait_for (gui, "layer", "Ground");
  gw_gui_wait_for_target (gui, "tileset_switcher > label:characters");
  gw_gui_wait_for (gui, "zoom", zoom);
}

static void
test_view (void)
{
  g_autoptr (GwGui) gui = NULL;
  const char *centre;

  copy_guard ("guard");
  gui = start ("guard/courtyard.tmx");
  gw_gui_wait_for (gui, "layer", "Things");
  gw_gui_click (gui, "tileset_switcher");
  gw_gui_click (gui, "label:characters");
  gw_gui_click (gui, "label:Ground");
  gw_gui_move (gui, "cell:3,3");
  gw_gui_key (gui, "ctrl+0 ctrl+equal");
  expect_view (gui, "1.5");
  centre = gw_gui_get (gui, "view-centre");

  gw_gui_key (gui, "ctrl+w");
  gw_gui_wait_for (gui, "shown:level-canvas", "false");
  gw_gui_click (gui, "file:courtyard.tmx");
  expect_view (gui, "1.5");
  gw_gui_wait_for (gui, "view-centre", centre);
  quit (g_steal_pointer (&gui));

  gui = start ("guard");
  expect_view (gui, "1.5");
  gw_gui_wait_for (gui, "view-centre", centre);
  quit (g_steal_pointer (&gui));

  /* What no longer fits the map. */
  write_tabs ("guard", "[View courtyard.tmx]\nlayer=9\nfirst-gid=5\nview=1e300;-1e300;1e300;\n");
  gui = start ("guard/courtyard.tmx");
  gw_gui_wait_for (gui, "zoom", "32");
  gw_gui_wait_for (gui, "layer", "Things");
  gw_gui_wait_for_target (gui, "tileset_switcher > label:terrain");
}

/* Every later release must read these as they stand. */
static void
test_first_release (void)
{
  g_autofree char *recents = g_strdup_printf ("[Recent]\nprojects=%s;%s;\nlater=1\n",
                                              gw_test_path ("gone"), gw_test_path ("guard"));
  g_autoptr (GwGui) gui = NULL;

  copy_guard ("guard");
  gw_test_write ("state/gridwit/recent.ini", recents);
  write_tabs ("guard", "[Left]\ntabs=guard.scxml;deleted.tmx;guard.scxml;\nshown=deleted.tmx;\n"
                       "[Right]\ntabs=courtyard.tmx;react%2Etree.xml;\nshown=courtyard.tmx;\n"
                       "[Window]\ncurrent=guard.scxml;\n");
  write_preferences (PREFERENCES "reopen-project=true\n");
  gui = start (NULL);

  /* The last project is gone, so the welcome page shows after all. */
  gw_gui_wait_for (gui, "text:recent:gone", "gone\nMoved or deleted");
  gw_gui_wait_for (gui, "unnamed", "");
  gw_gui_screenshot (gui, "memory-gone");
  gw_gui_click (gui, "recent:gone");
  gw_gui_wait_for_target (gui, "label:Cannot Open");
  gw_gui_click (gui, "label:Close");
  gw_gui_click (gui, "recent:gone > forget");
  gw_gui_wait_for (gui, "shown:recent:gone", "false");
  quit (gui);

  gui = start (NULL);
  gw_gui_wait_for (gui, "page", "guard.scxml");
  gw_gui_wait_for_target (gui, "right-pane > cell:3,3");
  gw_gui_wait_for_target (gui, "right-pane > label:react.tree.xml");
  gw_gui_wait_for (gui, "shown:label:deleted.tmx", "false");
}

static void
test_damage (void)
{
  g_autoptr (GwGui) gui = NULL;

  copy_guard ("guard");
  gw_test_write ("state/gridwit/recent.ini", "[Recent]\nprojects=%zz;;relative;%00;\n\xff\xfe[");
  gw_test_write ("state/gridwit/window.ini", "[Window]\nwidth=-5\nheight=99999999999\nmaximized=?");
  write_tabs ("guard", "[Left]\ntabs=;.;..;%;\nshown=\\x\n[Window]\ncurrent=\xff\n");
  write_preferences (PREFERENCES "style='purple'\nreopen-tabs=7\nprojects-folder=[\n");
  gui = start (NULL);
  gw_gui_wait_for (gui, "shown:forget", "false");
  gw_gui_activate (gui, "open-path", gw_test_path ("guard"));
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  quit (g_steal_pointer (&gui));
  gw_assert_contains (gw_test_read (gw_test_path ("state/gridwit/recent.ini")), "/guard;");
}

static gboolean
is_dark (GwGui *gui)
{
  g_autoptr (GBytes) pixel = gw_gui_capture (gui, "status_slot", 1);

  return *(const guint8 *) g_bytes_get_data (pixel, NULL) < 128;
}

static void
test_preferences (void)
{
  g_autoptr (GwGui) gui = NULL;

  copy_guard ("guard");
  gui = start ("guard/react.tree.xml");
  g_assert_false (is_dark (gui));
  gw_gui_key (gui, "ctrl+comma");
  gw_gui_click (gui, "style_dark");
  gw_gui_click (gui, "reopen_tabs");
  gw_gui_click (gui, "show_grid");
  gw_gui_click (gui, "projects_folder");
  gw_gui_wait_for (gui, "sensitive:label:Select", "true");
  gw_gui_click (gui, "label:Select");
  gw_gui_wait_for_target (gui, "projects_folder > label:~");
  gw_gui_wait_for (gui, "unnamed", "");
  gw_gui_screenshot (gui, "memory-preferences");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");
  quit (gui);

  gui = start ("guard");
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  g_assert_true (is_dark (gui));
  gw_gui_screenshot (gui, "memory-grid");
  gw_gui_key (gui, "ctrl+shift+n");
  gw_gui_wait_for_target (gui, "recent:guard");
  gw_gui_screenshot (gui, "memory-dark");
  gw_gui_click (gui, "label:New Project…");
  gw_gui_wait_for (gui, "text:project_note", "~/my-game");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/memory/tabs", test_tabs);
  g_test_add_func ("/memory/view", test_view);
  g_test_add_func ("/memory/first-release", test_first_release);
  g_test_add_func ("/memory/damage", test_damage);
  g_test_add_func ("/memory/preferences", test_preferences);
  return g_test_run ();
}
