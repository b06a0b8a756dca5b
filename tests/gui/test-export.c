/* Exporting for a game from the editor. */

#include "gw-gui-steps.h"
#include "gw-test.h"

static gboolean
exists (const char *relative)
{
  g_autofree char *path = g_build_filename (gw_test_path ("."), relative, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static GwGui *
start (void)
{
  g_autofree char *state = g_strconcat ("XDG_STATE_HOME=", gw_test_path ("state"), NULL);
  GwGui *gui = gw_gui_start (gw_test_path ("guard/guard.scxml"), (const char *[]){ state, NULL });

  gw_gui_resize (gui, 1280, 720);
  return gui;
}

static void
choose_options (GwGui *gui)
{
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_wait_for (gui, "text:export_folder", "export");
  gw_gui_wait_for (gui, "sensitive:export_prefix", "false");

  gw_gui_type (gui, "../assets");
  gw_gui_click (gui, "export_grids");
  gw_gui_click (gui, "export_header");
  gw_gui_fill (gui, "export_prefix", "my game");
  gw_gui_wait_for (gui, "sensitive:label:Export", "false");
  gw_gui_screenshot (gui, "export-bad-prefix");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "KEEP");
  gw_gui_screenshot (gui, "export-options");
  gw_gui_key (gui, "Return");
}

static void
wait_until_exported (GwGui *gui, const char *folder)
{
  g_autofree char *message = g_strdup_printf ("Exported to “%s”", folder);

  gw_gui_wait_for (gui, "message", message);
}

static void
test_one_click (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  gui = start ();
  choose_options (gui);
  wait_until_exported (gui, gw_test_path ("assets"));
  gw_test_run ("gridwit", "export", gw_test_path ("guard"), "-o", gw_test_path ("expected"),
               "--grids", "--prefix", "KEEP", NULL);
  g_assert_cmpint (
      gw_test_run ("diff", "-r", gw_test_path ("assets"), gw_test_path ("expected"), NULL).status,
      ==, 0);
  gw_gui_wait_for (gui, "modified", "false");

  /* Another day. */
  g_clear_pointer (&gui, gw_gui_free);
  gw_test_write ("guard/new.scxml", "<scxml><state id='Fresh'/></scxml>");
  gui = start ();
  gw_gui_click (gui, "label:Export");
  wait_until_exported (gui, gw_test_path ("assets"));
  gw_gui_screenshot (gui, "export-done");
  gw_assert_contains (gw_test_read_own ("assets/gridwit-names.h"), "KEEP_STATE_FRESH");
  g_assert_true (exists ("assets/courtyard.grid.xml"));

  gw_gui_click (gui, "export_button > GtkMenuButton");
  gw_gui_click (gui, "label:Export Options…");
  gw_gui_wait_for (gui, "text:export_folder", "../assets");
  gw_gui_type (gui, "minds");
  gw_gui_key (gui, "alt+b");
  gw_gui_click (gui, "label:Export");
  wait_until_exported (gui, "minds");
  g_assert_true (exists ("guard/minds/guard.scxml"));
  g_assert_false (exists ("guard/minds/courtyard.tmx"));
}

static void
test_failures (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  gw_test_write ("guard/export/mine.txt", "keep");
  gw_test_write ("guard/assets/.keep", "");
  gui = start ();
  gw_gui_key (gui, "ctrl+alt+e");
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for_target (gui, "label:Cannot Export");
  gw_gui_screenshot (gui, "export-refused");
  g_assert_cmpstr (gw_test_read_own ("guard/export/mine.txt"), ==, "keep");

  gw_gui_click (gui, "label:Export Options…");
  gw_gui_click (gui, "export_choose");
  gw_gui_wait_for_target (gui, "GtkPathBar > label:export");
  gw_gui_choose_path (gui, "../assets");
  gw_gui_wait_for (gui, "text:export_folder", "assets");
  gw_gui_click (gui, "label:Export");
  wait_until_exported (gui, "assets");

  gw_test_write ("guard/wrong.scxml", "<scxml><state><transition cond='helth'/></state></scxml>");
  gw_gui_key (gui, "ctrl+e");
  gw_gui_wait_for_target (gui, "label:Cannot Export");
  gw_gui_screenshot (gui, "export-errors");
  gw_gui_click (gui, "label:Show Problems");
  gw_gui_wait_for (gui, "problems", "1");
  gw_gui_screenshot (gui, "export-problems");
  g_assert_true (exists ("guard/assets/guard.scxml"));
  g_assert_false (exists ("guard/assets/wrong.scxml"));
}

static void
test_warnings (void)
{
  g_autoptr (GwGui) gui = NULL;
  g_autoptr (GString) type = NULL;

  gw_test_copy (gw_test_source ("data/examples/guard"), "guard");
  type = g_string_new (gw_test_read_own ("guard/guard.tx"));
  g_string_replace (type, "<properties>",
                    "<properties><property name='voice' type='file' value='halt.ogg'/>", 1);
  gw_test_write ("guard/guard.tx", type->str);
  gui = start ();
  gw_gui_key (gui, "ctrl+e");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_click (gui, "label:Export");
  gw_gui_wait_for (gui, "message", "Exported to “export”, with 1 warning");
  gw_gui_wait_for (gui, "problems", "0");
  gw_gui_click (gui, "label:Show");
  gw_gui_wait_for_target (
      gui, "label:guard.tx:5: warning: “halt.ogg” is not a file, so it is not exported");
  gw_gui_screenshot (gui, "export-warnings");
  g_assert_true (exists ("guard/export/guard.tx"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/one-click", test_one_click);
  g_test_add_func ("/export/failures", test_failures);
  g_test_add_func ("/export/warnings", test_warnings);
  return g_test_run ();
}
