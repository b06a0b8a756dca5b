/* Importing and exporting in the editor. */

#include "gw-gui.h"
#include "gw-test.h"

#define ROSTER "Sleep: false\n\nWatch: true\n"

static const char *const environment[] = { "GRIDWIT_PLUGIN_PATH=" GW_ROSTER_FOLDER, NULL };

static void
test_open_and_export (void)
{
  const char *source = gw_test_write ("project/night.roster", ROSTER);
  const char *taken = gw_test_write ("project/night.rota.xml", "<rota/>");
  g_autoptr (GwGui) gui = gw_gui_start (source, environment);

  gw_gui_wait_for (gui, "page", "night-2.rota.xml");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read (gw_test_path ("project/night-2.rota.xml")), "name=\"Watch\"");
  g_assert_cmpstr (gw_test_read (source), ==, ROSTER);
  g_assert_cmpstr (gw_test_read (taken), ==, "<rota/>");

  /* The copy is still the same, so no other is made. */
  gw_gui_activate (gui, "import-path", source);
  g_assert_cmpstr (gw_gui_get (gui, "modified"), ==, "false");

  gw_gui_activate (gui, "import-path", gw_test_write ("elsewhere/day.roster", "Work: true"));
  gw_gui_wait_for (gui, "page", "day.rota.xml");
  gw_gui_click (gui, "menu_button");
  gw_gui_wait_for (gui, "sensitive:label:Export As…", "true");
  gw_gui_screenshot (gui, "import-menu");
  gw_gui_key (gui, "Escape");
  gw_gui_activate (gui, "export-as-path", gw_test_path ("project/out.roster"));
  g_assert_cmpstr (gw_test_read (gw_test_path ("project/out.roster")), ==, "Work: true\n");

  gw_gui_activate (gui, "import-path", gw_test_write ("project/bad.roster", "\nWork"));
  gw_gui_wait_for (gui, "message", "bad.roster:2: the colon is missing");
}

static void
test_used_by_a_level (void)
{
  const char *level = gw_test_write (
      "a.tmx", "<map version='1.10' orientation='orthogonal' width='4' height='4' tilewidth='16'"
               " tileheight='16'><objectgroup id='1' name='Agents'>"
               "<object id='1' name='guard' x='8' y='8'><properties>"
               "<property name='behaviour' type='file' value='night.roster'/>"
               "</properties></object></objectgroup></map>");
  g_autoptr (GwGui) gui = NULL;

  gw_test_write ("night.roster", ROSTER);
  gui = gw_gui_start (gw_test_path ("."), environment);
  gw_gui_wait_for_target (gui, "label:Import to Edit");
  gw_gui_screenshot (gui, "import-page");
  gw_gui_click (gui, "action:win.import-path");
  gw_gui_wait_for (gui, "page", "night.rota.xml");
  gw_assert_contains (gw_test_read (level), "night.roster");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/import/open-and-export", test_open_and_export);
  g_test_add_func ("/import/used-by-a-level", test_used_by_a_level);
  return g_test_run ();
}
