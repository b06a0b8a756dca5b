/* Making, opening, saving, closing and exporting. */

#include <glib/gstdio.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

static GwGui *
start_guard (void)
{
  return gw_gui_start (gw_test_copy (gw_test_source ("tests/data/guard"), "guard"), NULL);
}

/* The cursor stays in the field, which stores a name only when it is left. */
static void
type_new_name (GwGui *gui)
{
  gw_gui_click (gui, "node:Patrol");
  gw_gui_click (gui, "field:Name");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "Rounds");
}

static void
test_new_level (void)
{
  g_autoptr (GwGui) gui =
      gw_gui_start (gw_test_write ("game/gridwit.xml", "<project version='1'/>"), NULL);

  gw_gui_screenshot (gui, "files-empty");
  gw_gui_click (gui, "label:New Level…");
  gw_gui_wait_for_target (gui, "new_name");
  gw_gui_type (gui, "cave");
  gw_gui_key (gui, "alt+s");
  gw_gui_type (gui, "12\t9");
  gw_gui_screenshot (gui, "files-new-level");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for_target (gui, "file:cave.tmx");
  gw_gui_wait_for (gui, "title", "• game");
  gw_gui_wait_for (gui, "sensitive:undo_button", "false");
  gw_gui_wait_for (gui, "problem-text", "");
  g_assert_false (gw_test_has_own ("game/cave.tmx"));

  gw_gui_save (gui);
  gw_gui_wait_for (gui, "title", "game");
  gw_assert_contains (gw_test_read_own ("game/cave.tmx"),
                      "width=\"12\" height=\"9\" tilewidth=\"16\"");
  gw_assert_contains (gw_test_read_own ("game/cave.tmx"), "source=\"terrain.tsx\"");
  gw_assert_contains (gw_test_read_own ("game/cave.tmx"), "source=\"characters.tsx\"");

  /* The copies are not taken for the designer's own art. */
  gw_gui_key (gui, "ctrl+n");
  gw_gui_wait_for (gui, "text:new_tileset", "Gridwit’s Terrain and Characters");
}

static void
test_own_tileset (void)
{
  const char *tileset = "<tileset name='t' tilewidth='32' tileheight='24' tilecount='0'/>";
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("game/terrain.tsx", tileset);
  gui = gw_gui_start (gw_test_path ("game"), NULL);
  gw_gui_key (gui, "ctrl+n");
  gw_gui_wait_for (gui, "text:new_tileset", "terrain.tsx");
  gw_gui_wait_for (gui, "text:new_tile_height", "24");
  gw_gui_click (gui, "label:Create");

  /* Gridwit's art goes round the designer's file of the same name. */
  gw_gui_wait_for (gui, "page", "level.tmx");
  gw_gui_key (gui, "ctrl+n");
  gw_gui_click (gui, "new_tileset");
  gw_gui_click (gui, "label:Gridwit’s Terrain and Characters");
  gw_gui_wait_for (gui, "text:new_tile_height", "16");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for (gui, "page", "level-2.tmx");
  gw_gui_save (gui);
  gw_assert_contains (gw_test_read_own ("game/level.tmx"), "tilewidth=\"32\" tileheight=\"24\"");
  gw_assert_contains (gw_test_read_own ("game/level.tmx"), "source=\"terrain.tsx\"");
  gw_assert_contains (gw_test_read_own ("game/level-2.tmx"), "source=\"gridwit-art/terrain.tsx\"");
  g_assert_cmpstr (gw_test_read_own ("game/terrain.tsx"), ==, tileset);
}

static void
test_new_behaviour (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_gui_click (gui, "new_button");
  gw_gui_screenshot (gui, "files-new-menu");
  gw_gui_click (gui, "label:State Machine…");
  gw_gui_fill (gui, "new_name", "guard");
  gw_gui_wait_for (gui, "text:new_name_note", "The project has a file of that name");
  gw_gui_wait_for (gui, "sensitive:label:Create", "false");
  gw_gui_screenshot (gui, "files-new-behaviour");
  gw_gui_fill (gui, "new_name", " dog.SCXML ");
  gw_gui_wait_for_target (gui, "right-pane > label:• dog.scxml");
  gw_gui_save (gui);
  gw_assert_contains (gw_test_read_own ("guard/dog.scxml"), "<scxml");
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GwGui) gui = start_guard ();
  const char *theirs = "<scxml><state id='Theirs'/></scxml>";

  type_new_name (gui);
  gw_test_write ("guard/guard.scxml", theirs);
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for_target (gui, "label:Replace");
  gw_gui_screenshot (gui, "files-changed-on-disk");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "modified", "true");
  g_assert_cmpstr (gw_test_read_own ("guard/guard.scxml"), ==, theirs);

  gw_gui_click (gui, "action:win.save");
  gw_gui_click (gui, "label:Replace");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"), "id=\"Rounds\"");

  /* Its own save is no change by another. */
  gw_gui_click (gui, "undo_button");
  gw_gui_save (gui);
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"), "id=\"Patrol\"");
}

static void
test_undo_in_a_field (void)
{
  g_autoptr (GwGui) gui = start_guard ();
  const char *before = gw_test_read_own ("guard/guard.scxml");

  gw_gui_click (gui, "node:Patrol");
  gw_gui_click (gui, "field:Action");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "wander()");
  gw_gui_wait_for (gui, "modified", "true");
  gw_assert_contains (gw_gui_get (gui, "tooltip:undo_button"), "Action");

  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:field:Action", "patrol()");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+y");
  gw_gui_wait_for (gui, "text:field:Action", "wander()");
  gw_gui_key (gui, "ctrl+z ctrl+shift+z");
  gw_gui_save (gui);
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"), "wander()");

  gw_gui_key (gui, "ctrl+w");
  gw_gui_click (gui, "undo_button");
  gw_assert_contains (gw_gui_get (gui, "message"), "in guard.scxml");
  gw_gui_save (gui);
  g_assert_cmpstr (gw_test_read_own ("guard/guard.scxml"), ==, before);
}

static void
test_failed_save (void)
{
  g_autoptr (GwGui) gui = start_guard ();
  const char *path = gw_test_path ("guard/guard.scxml");

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:2,2");
  type_new_name (gui);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_mkdir (path, 0755));

  gw_gui_key (gui, "ctrl+q");
  gw_gui_click (gui, "label:Save");
  gw_gui_wait_for_target (gui, "label:Cannot Save");
  gw_gui_screenshot (gui, "files-failed-save");
  gw_assert_contains (gw_gui_get (gui, "message"), "guard.scxml: ");
  gw_gui_click (gui, "label:Close");
  gw_gui_wait_for_target (gui, "right-pane > label:• guard.scxml");
  gw_gui_wait_for_target (gui, "left-pane > label:courtyard.tmx");

  g_assert_no_errno (g_rmdir (path));
  gw_gui_save (gui);
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"), "id=\"Rounds\"");
}

static void
test_close (gconstpointer answer)
{
  g_autoptr (GwGui) gui = start_guard ();

  type_new_name (gui);
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_target (gui, "label:Save Changes?");
  gw_gui_screenshot (gui, "files-close");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");

  gw_gui_key (gui, "ctrl+q");
  gw_gui_click (gui, answer);
  gw_gui_wait_for_exit (gui);
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"),
                      g_str_equal (answer, "label:Save") ? "id=\"Rounds\"" : "id=\"Patrol\"");
}

static void
test_export (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  type_new_name (gui);
  gw_gui_key (gui, "ctrl+e");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_screenshot (gui, "files-export");
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for (gui, "message", "Exported to “export”");
  gw_gui_wait_for (gui, "modified", "true");
  gw_assert_contains (gw_test_read_own ("guard/export/guard.scxml"), "id=\"Rounds\"");
  gw_assert_contains (gw_test_read_own ("guard/guard.scxml"), "id=\"Patrol\"");

  gw_test_write ("letters/mine.txt", "keep");
  gw_gui_activate (gui, "export-to", gw_test_path ("letters"));
  gw_gui_wait_for_target (gui, "label:Cannot Export");
  g_assert_cmpstr (gw_test_read_own ("letters/mine.txt"), ==, "keep");
}

static void
test_windows (void)
{
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  gw_test_copy (gw_test_source ("data/examples"), "all");
  gw_gui_activate (gui, "open-path", gw_test_path ("all/guard/react.tree.xml"));
  gw_gui_wait_for (gui, "page", "react.tree.xml");
  gw_gui_wait_for (gui, "windows", "1");

  gw_gui_activate (gui, "open-path", gw_test_path ("all/first-path/hero.scxml"));
  gw_gui_wait_for (gui, "title", "first-path");
  gw_gui_wait_for (gui, "windows", "2");

  gw_gui_activate (gui, "open-path", gw_test_path ("all/guard/courtyard.tmx"));
  gw_gui_wait_for (gui, "page", "courtyard.tmx");
  gw_gui_wait_for (gui, "windows", "2");

  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for_exit (gui);
}

static void
test_chooser (void)
{
  g_autoptr (GwGui) gui = start_guard ();

  gw_gui_click (gui, "action:win.open");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_wait_for_target (gui, "GtkPathBar > label:guard");
  gw_gui_screenshot (gui, "files-chooser");
  gw_gui_choose_path (gui, "react.tree.xml");
  gw_gui_wait_for (gui, "page", "react.tree.xml");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/files/new-level", test_new_level);
  g_test_add_func ("/files/own-tileset", test_own_tileset);
  g_test_add_func ("/files/new-behaviour", test_new_behaviour);
  g_test_add_func ("/files/undo-in-a-field", test_undo_in_a_field);
  g_test_add_func ("/files/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/files/failed-save", test_failed_save);
  g_test_add_data_func ("/files/close/save", "label:Save", test_close);
  g_test_add_data_func ("/files/close/discard", "label:Discard", test_close);
  g_test_add_func ("/files/export", test_export);
  g_test_add_func ("/files/windows", test_windows);
  g_test_add_func ("/files/chooser", test_chooser);
  return g_test_run ();
}
