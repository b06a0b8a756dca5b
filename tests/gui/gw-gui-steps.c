#include "gw-gui-steps.h"

#include "gw-test.h"

void
gw_gui_save (GwGui *gui)
{
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
}

void
gw_gui_save_changes (GwGui *gui)
{
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_save (gui);
}

void
gw_gui_right_click (GwGui *gui, const char *target)
{
  gw_gui_move (gui, target);
  gw_gui_press (gui, 3);
  gw_gui_release (gui, 3);
}

int
gw_gui_get_integer (GwGui *gui, const char *name)
{
  const char *text = gw_gui_get (gui, name);

  g_assert_nonnull (text);
  return (int) g_ascii_strtoll (text, NULL, 10);
}

const char *
gw_test_read_own (const char *relative)
{
  return gw_test_read (gw_test_path (relative));
}

gboolean
gw_test_has_own (const char *relative)
{
  return g_file_test (gw_test_path (relative), G_FILE_TEST_EXISTS);
}
