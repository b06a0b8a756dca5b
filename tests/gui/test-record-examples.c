/* Records examples in the window, by driving an agent and by watching one. */

#include <string.h>

#include "gw-gui-steps.h"
#include "gw-test.h"

static GwGui *
open_apprentice (const char *const *environment)
{
  gw_test_copy (gw_test_source ("data/examples/apprentice"), "game");
  return gw_gui_start (gw_test_path ("game/riverside.tmx"), environment);
}

static void
fill (GwGui *gui, const char *target, const char *text)
{
  gw_gui_click (gui, target);
  gw_gui_key (gui, "ctrl+a BackSpace");
  if (*text != '\0')
    gw_gui_type (gui, text);
  gw_gui_key (gui, "Return");
}

/* With that many seconds to a row, only decisions make rows. */
static void
start_recording (GwGui *gui)
{
  gw_gui_fill (gui, "drill_interval", "3600");
  gw_gui_click (gui, "drill_record");
  gw_gui_wait_for (gui, "playing", "true");
}

static void
test_driving (void)
{
  g_autoptr (GwGui) gui = open_apprentice (NULL);
  const char *before = gw_test_read (gw_test_path ("game/apprentice.csv"));
  const char *after;

  gw_gui_key (gui, "ctrl+F12");
  gw_gui_wait_for (gui, "text:field:Sense 3", "count('coin')");
  gw_gui_wait_for (gui, "text:field:1", "move_to(coin)");
  gw_gui_screenshot (gui, "record-dialog");
  fill (gui, "field:2", "move_to(mastr)");
  gw_gui_wait_for (gui, "sensitive:drill_record", "false");
  gw_assert_contains (gw_gui_get (gui, "text:drill_note"), "did you mean “master”");
  gw_gui_screenshot (gui, "record-dialog-fault");
  fill (gui, "field:2", "wander");
  start_recording (gui);

  gw_gui_key (gui, "1");
  gw_gui_wait_for (gui, "text:count:move_to(coin)", "1 row");
  gw_gui_key (gui, "2");
  gw_gui_wait_for (gui, "text:examples_summary", "2 rows for apprentice.csv");
  gw_gui_screenshot (gui, "recording");
  gw_gui_click (gui, "finish_examples");
  gw_gui_wait_for (gui, "message", "Added 2 rows to apprentice.csv");

  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "modified", "false");
  gw_gui_key (gui, "ctrl+shift+z");
  gw_gui_save_changes (gui);
  after = gw_test_read (gw_test_path ("game/apprentice.csv"));
  g_assert_true (g_str_has_prefix (after, before));
  /* It starts diagonally beside its master. */
  g_assert_true (g_regex_match_simple ("^false,0,11,[0-9.]+,1.414,move_to\\(coin\\)\n"
                                       "false,[01],[0-9.,]+,wander\\(\\)\n$",
                                       after + strlen (before), 0, 0));

  /* The keys are remembered, and what is discarded changes nothing. */
  gw_gui_click (gui, "record_more");
  gw_gui_wait_for (gui, "text:field:2", "wander");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "playing", "true");
  gw_gui_key (gui, "2");
  gw_gui_wait_for (gui, "text:count:wander()", "1 row");
  gw_gui_click (gui, "action:win.discard-examples");
  gw_gui_wait_for (gui, "playing", "false");
  gw_gui_wait_for (gui, "modified", "false");

  /* The next run is the agent's own again. */
  gw_gui_key (gui, "F5");
  gw_gui_wait_for (gui, "state", "Work");
}

static void
test_watching (void)
{
  static const char *const dark[] = { "ADW_DEBUG_COLOR_SCHEME=prefer-dark", NULL };
  g_autoptr (GwGui) gui = open_apprentice (dark);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "ctrl+F12");
  gw_gui_click (gui, "drill_watched");
  fill (gui, "field:Sense 5", "");
  gw_gui_wait_for (gui, "text:drill_note",
                   "apprentice.csv: That table has other senses. Name a new one");
  fill (gui, "field:Table", "own");
  fill (gui, "field:Sense 4", "count('coin', 5)");
  gw_gui_screenshot (gui, "record-dialog-dark");
  start_recording (gui);
  gw_gui_wait_for (gui, "text:count:move_to(coin)", "1 row");
  gw_gui_screenshot (gui, "recording-dark");
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "action:win.show-examples");
  gw_gui_wait_for (gui, "page", "own.csv");
  gw_gui_screenshot (gui, "recorded-dark");
  gw_gui_save_changes (gui);
  g_assert_true (g_str_has_prefix (gw_test_read (gw_test_path ("game/own.csv")),
                                   "hunted,carried,count('coin'),\"count('coin', 5)\",action\n"
                                   "false,0,11,1,move_to(coin)\n"));
}

static void
test_leaving (void)
{
  g_autoptr (GwGui) gui = open_apprentice (NULL);

  gw_gui_key (gui, "ctrl+F12");
  gw_gui_click (gui, "drill_agent");
  gw_gui_key (gui, "Down Down Return");
  gw_gui_wait_for (gui, "text:field:Table", "slime.csv");
  gw_gui_wait_for (gui, "text:field:Sense 1", "distance(apprentice)");
  gw_gui_wait_for (gui, "text:field:Up, W", "chase(apprentice)");
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "shown:drill_record", "false");

  /* Rows in hand count as unsaved work. */
  gw_gui_key (gui, "ctrl+F12");
  start_recording (gui);
  gw_gui_key (gui, "3");
  gw_gui_wait_for (gui, "text:count:flee(slime)", "1 row");
  gw_gui_key (gui, "ctrl+q");
  gw_gui_wait_for (gui, "dialog", "true");
  gw_gui_click (gui, "label:Save");
  gw_gui_wait_for_exit (gui);
  g_assert_true (g_regex_match_simple ("\nfalse,0,11,[0-9.]+,1.414,flee\\(slime\\)\n$",
                                       gw_test_read (gw_test_path ("game/apprentice.csv")), 0, 0));
}

static void
test_changed_table (void)
{
  g_autoptr (GwGui) gui = open_apprentice (NULL);
  const char *taken = gw_test_write ("game/apprentice-2.csv", "a,b\n1,2\n");
  const char *kept;

  gw_gui_resize (gui, 1280, 720);
  gw_gui_key (gui, "ctrl+F12");
  start_recording (gui);
  gw_gui_key (gui, "3");
  gw_gui_wait_for (gui, "text:count:flee(slime)", "1 row");
  gw_gui_key (gui, "F5 F10 F10");

  gw_gui_click (gui, "timeline-tab");
  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "shown:rewound_hint", "true");
  gw_gui_screenshot (gui, "recording-rewound");

  gw_gui_activate (gui, "open-path", gw_test_path ("game/apprentice.csv"));
  gw_gui_wait_for (gui, "page", "apprentice.csv");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_key (gui, "shift+F2");
  gw_gui_type (gui, "chased");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "heading:0", "chased");
  gw_gui_key (gui, "shift+F5");
  gw_gui_click (gui, "examples-tab");
  gw_gui_wait_for (gui, "text:examples_summary",
                   "Put 1 row in apprentice-3.csv, as it does not fit apprentice.csv");
  gw_gui_click (gui, "action:win.show-examples");
  gw_gui_wait_for (gui, "page", "apprentice-3.csv");
  gw_gui_screenshot (gui, "recorded-aside");
  gw_gui_save_changes (gui);

  kept = gw_test_read (gw_test_path ("game/apprentice-3.csv"));
  g_assert_true (g_str_has_prefix (kept, "hunted,carried,"));
  g_assert_true (g_str_has_suffix (kept, ",flee(slime)\n"));
  g_assert_cmpstr (gw_test_read (taken), ==, "a,b\n1,2\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/record-examples/driving", test_driving);
  g_test_add_func ("/record-examples/watching", test_watching);
  g_test_add_func ("/record-examples/leaving", test_leaving);
  g_test_add_func ("/record-examples/changed-table", test_changed_table);
  return g_test_run ();
}
