#include "gw-gui.h"
#include "gw-test.h"

static void
test_new_level (void)
{
  const char *project = gw_test_write ("game/gridwit.xml", "<project version='1'/>");
  g_autoptr (GwGui) gui = gw_gui_start (project, NULL);

  gw_gui_screenshot (gui, "window-empty");
  gw_gui_click (gui, "new_button");
  gw_gui_screenshot (gui, "window-new-menu");
  gw_gui_click (gui, "label:Level…");
  gw_gui_wait_for_target (gui, "new_name");
  gw_gui_type (gui, "cave");
  gw_gui_screenshot (gui, "window-new-level");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for (gui, "page", "cave.tmx");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (gw_test_read (gw_test_path ("game/cave.tmx")), "source=\"characters.tsx\"");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/window/new-level", test_new_level);
  return g_test_run ();
}
