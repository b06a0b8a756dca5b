/* Work outlasts an editor that is killed, and a save that fails. */

#include <glib/gstdio.h>
#include <signal.h>

#include "base/gw-files.h"
#include "gw-gui.h"
#include "gw-test.h"

#define STATE_VARIABLE "XDG_STATE_HOME="

static GwGui *
start (const char *path)
{
  g_autofree char *state = g_strconcat (STATE_VARIABLE, gw_test_path ("state"), NULL);

  return gw_gui_start (path, (const char *const[]){ state, NULL });
}

static GwGui *
start_painting (void)
{
  GwGui *gui = start (gw_test_copy (gw_test_source ("tests/data/guard"), "guard"));

  gw_gui_click (gui, "tile:4");
  gw_gui_click (gui, "cell:2,2");
  gw_gui_wait_for (gui, "modified", "true");
  return gui;
}

static const char *
read_file (const char *relative)
{
  return gw_test_read (gw_test_path (relative));
}

static gboolean
is_painted (const char *relative)
{
  return !g_str_equal (read_file (relative),
                       gw_test_read (gw_test_source ("tests/data/guard/courtyard.tmx")));
}

static guint
count_state_files (void)
{
  g_auto (GStrv) names = gw_file_list_folder (gw_test_path ("state/gridwit/drafts"), NULL);

  return g_strv_length (names);
}

static void
recover_and_save (GwGui *gui)
{
  gw_gui_click (gui, "label:Recover");
  gw_gui_wait_for (gui, "modified", "true");
  g_assert_false (is_painted ("guard/courtyard.tmx"));
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  g_assert_true (is_painted ("guard/courtyard.tmx"));
  g_assert_cmpuint (count_state_files (), ==, 0);
}

static void
test_killed (void)
{
  GwGui *first = start_painting ();
  g_autoptr (GwGui) gui = NULL;

  gw_gui_wait_for (first, "drafted", "true");
  gw_gui_kill (first, SIGKILL);

  gui = start (NULL);
  gw_gui_wait_for_target (gui, "drafts:guard");
  gw_gui_screenshot (gui, "recovery-welcome");
  gw_gui_click (gui, "drafts:guard");
  gw_gui_wait_for_target (gui, "label:Recover Unsaved Work?");
  gw_gui_screenshot (gui, "recovery-offer");
  recover_and_save (gui);

  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for (gui, "drafted", "true");
  g_assert_cmpuint (count_state_files (), >, 0);
  gw_gui_key (gui, "ctrl+q");
  gw_gui_click (gui, "label:Discard");
  gw_gui_wait_for_exit (gui);
  g_assert_cmpuint (count_state_files (), ==, 0);
}

/* Even what is still in a field. */
static void
test_told_to_end (void)
{
  GwGui *first = start_painting ();
  g_autoptr (GwGui) gui = NULL;

  gw_gui_click (first, "node:Patrol");
  gw_gui_click (first, "field:Name");
  gw_gui_key (first, "ctrl+a");
  gw_gui_type (first, "Rounds");
  gw_gui_kill (first, SIGTERM);

  gui = start (gw_test_path ("guard"));
  gw_gui_click (gui, "label:Not Now");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+p");
  gw_gui_type (gui, "recover unsaved\n");
  recover_and_save (gui);
  gw_assert_contains (read_file ("guard/guard.scxml"), "id=\"Rounds\"");
}

static void
test_lost_display (void)
{
  GwGui *first = start_painting ();
  g_autoptr (GwGui) gui = NULL;

  gw_gui_cut_off (first);
  gw_test_write ("guard/courtyard.tmx", "changed");

  gui = start (gw_test_path ("guard"));
  gw_gui_wait_for_target (gui, "draft_note");
  gw_assert_contains (gw_gui_get (gui, "text:draft_note"), "has changed on disk since");
  gw_gui_screenshot (gui, "recovery-changed");
  gw_gui_click (gui, "label:Discard");
  gw_gui_wait_for (gui, "dialog", "false");
  g_assert_cmpuint (count_state_files (), ==, 0);
}

static void
test_vanished_folder (void)
{
  g_autoptr (GwGui) gui = start_painting ();

  g_assert_no_errno (g_rename (gw_test_path ("guard"), gw_test_path ("elsewhere")));
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for_target (gui, "label:Cannot Save");
  gw_assert_contains (gw_gui_get (gui, "message"), "courtyard.tmx: its folder does not exist");
  gw_gui_screenshot (gui, "recovery-no-folder");
  gw_gui_click (gui, "label:Save a Copy…");
  gw_gui_choose_path (gui, gw_test_path ("elsewhere"));
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_click (gui, "label:Make the Folder Again");
  gw_gui_wait_for (gui, "modified", "false");
  g_assert_true (is_painted ("elsewhere/guard copy/courtyard.tmx"));
  g_assert_true (is_painted ("guard/courtyard.tmx"));
  g_assert_cmpstr (read_file ("guard/guard.scxml"), ==, read_file ("elsewhere/guard.scxml"));
}

static void
test_missing_project (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_gui_kill (start_painting (), SIGTERM);
  g_assert_no_errno (g_rename (gw_test_path ("guard"), gw_test_path ("elsewhere")));

  gui = start (NULL);
  gw_gui_click (gui, "drafts:guard");
  gw_gui_wait_for_target (gui, "label:The Project’s Folder Is Missing");
  gw_gui_screenshot (gui, "recovery-missing");
  gw_gui_click (gui, "label:Make the Folder Again");
  gw_gui_click (gui, "label:Recover");
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_screenshot (gui, "recovery-missing-recovered");
  gw_gui_key (gui, "ctrl+s");
  gw_gui_wait_for (gui, "modified", "false");
  gw_assert_contains (read_file ("guard/courtyard.tmx"), "</map>");
  g_assert_true (is_painted ("guard/courtyard.tmx"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recovery/killed", test_killed);
  g_test_add_func ("/recovery/told-to-end", test_told_to_end);
  g_test_add_func ("/recovery/lost-display", test_lost_display);
  g_test_add_func ("/recovery/vanished-folder", test_vanished_folder);
  g_test_add_func ("/recovery/missing-project", test_missing_project);
  return g_test_run ();
}
