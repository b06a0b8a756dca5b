/* What a game has recorded, opened in the editor. */

#include "gw-gui.h"
#include "gw-test-install.h"

/* The thief walks to a dark place within the sentry's sight, and stands there. */
#define PLAY                                                                                       \
  "cc -o game *.o $(pkg-config --libs gridwit sdl2 libpng) -lm\n"                                  \
  "printf '75 Up\\n45 Right\\n30 Up\\n225\\n' |\n"                                                 \
  "  SDL_VIDEODRIVER=dummy ./game assets --script - --record project/bug.gwrec\n"
#define COMPILE "cc -c $(pkg-config --cflags gridwit sdl2 libpng) "

/* The editor's own stand-in is made right, so that only the game can be the source of the wrong
 * answer. */
static void
record_wrong_sense (void)
{
  GwTestRun run = gw_test_shell ("cp -R \"$1/sdl\" sdl; cp -R \"$1/night-watch\" project\n"
                                 "sed -i '/is_lit/s/\"true\"/\"false\"/' project/gridwit.xml\n"
                                 "grep -q 'is_lit.*\"false\"' project/gridwit.xml\n"
                                 "gridwit export project -o assets\n" COMPILE "sdl/*.c\n" PLAY,
                                 gw_test_installed_data ("games"), NULL);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_null (strstr (run.err, "Halt!"));

  run = gw_test_shell ("sed -i 's/(request, lit)/(request, !lit)/' sdl/senses.c\n" COMPILE
                       "sdl/senses.c\n" PLAY,
                       NULL);
  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (run.err, "Halt!");
}

static void
wait_for_end (GwGui *gui, const char *tick)
{
  gw_gui_wait_for (gui, "ticks", tick);
  gw_gui_wait_for (gui, "playing", "false");
}

static void
test_wrong_sense (void)
{
  g_autoptr (GwGui) gui = NULL;

  record_wrong_sense ();
  gui = gw_gui_start (gw_test_path ("project"), NULL);
  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "file:bug.gwrec");
  wait_for_end (gui, "375");
  gw_gui_screenshot (gui, "playback-end");
  gw_gui_wait_for (gui, "text:watched_agent", "sentry: Whistle");
  gw_gui_wait_for (gui, "shown:label:Stand-ins", "false");
  gw_gui_wait_for (gui, "bottom-tab", "timeline");
  gw_assert_contains (gw_gui_get (gui, "text:playback_title"), "bug.gwrec");
  gw_gui_wait_for (gui, "shown:difference_row", "false");
  gw_gui_wait_for (gui, "shown:departure_row", "false");

  gw_gui_click (gui, "edge:Watch>Whistle");
  gw_gui_key (gui, "F9 shift+F7 F5");
  gw_gui_wait_for (gui, "shown:why_hit", "true");
  gw_gui_screenshot (gui, "playback-why");
  gw_assert_contains (gw_gui_get (gui, "text:watched_agent"), "sentry: Whistle");
  gw_gui_wait_for (gui, "cell-of:player", "14,10");
  gw_assert_contains (gw_gui_get (gui, "text:why:0"), "is_lit(player) (true)");
  gw_gui_wait_for (gui, "last-tick", "375");
}

static void
check_cannot_be_changed (GwGui *gui)
{
  const char *hash = gw_gui_get (gui, "hash");
  const char *alarms = gw_gui_get (gui, "text:live:alarms");

  g_assert_nonnull (alarms);
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "message", "The recording ends here");
  gw_gui_wait_for (gui, "sensitive:action:replay-input", "false");
  gw_gui_wait_for (gui, "sensitive:action:save-scenario", "false");
  gw_gui_fill (gui, "live:alarms", "7");
  g_assert_cmpstr (gw_gui_get (gui, "text:live:alarms"), ==, alarms);
  gw_gui_wait_for (gui, "hash", hash);

  gw_gui_key (gui, "ctrl+F10");
  gw_gui_wait_for (gui, "ticks", "19");
  gw_gui_click (gui, "play_button");
  wait_for_end (gui, "20");
  gw_gui_wait_for (gui, "hash", hash);
}

/* The game answered loudness() with 99.5 at tick 10. */
static void
check_edit_departs (GwGui *gui)
{
  gw_gui_click (gui, "edge:Watch>Chase");
  gw_gui_fill (gui, "field:Condition", "loudness(player) > 5000");
  gw_gui_screenshot (gui, "playback-edited");
  gw_gui_wait_for (gui, "shown:difference_row", "false");
  gw_gui_click (gui, "restart_playback");
  gw_gui_wait_for (gui, "text:playback_differences",
                   "guard.scxml has changed since the game read it.");
  gw_gui_wait_for_target (gui, "departure_row");
  wait_for_end (gui, "20");
  gw_gui_wait_for (gui, "shown:edits_row", "false");
  gw_gui_click (gui, "show_departure");
  gw_gui_wait_for (gui, "ticks", "10");
  gw_gui_screenshot (gui, "playback-departure");
  gw_assert_contains (gw_gui_get (gui, "text:playback_departure"), "From tick 10 on");
}

static void
test_sample (void)
{
  g_autoptr (GwGui) gui = NULL;

  gw_test_copy (gw_test_source ("tests/recorder/yard"), "yard");
  gui = gw_gui_start (gw_test_path ("yard/version-1.gwrec"), NULL);
  gw_gui_resize (gui, 1280, 720);
  wait_for_end (gui, "20");
  check_cannot_be_changed (gui);
  check_edit_departs (gui);

  gw_gui_click (gui, "close_playback");
  gw_gui_wait_for (gui, "shown:playback_title", "false");
  gw_gui_key (gui, "F10");
  gw_gui_wait_for (gui, "ticks", "1");
  gw_gui_wait_for (gui, "shown:playback_title", "false");
}

static void
expect_refusal (GwGui *gui, const char *path, const char *cause)
{
  gw_gui_activate (gui, "open-path", path);
  gw_gui_wait_for (gui, "dialog", "true");
  gw_assert_contains (gw_gui_get (gui, "message"), cause);
  gw_gui_key (gui, "Escape");
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
test_finds_project (void)
{
  const char *stray =
      gw_test_copy (gw_test_source ("tests/recorder/yard/version-1.gwrec"), "elsewhere/a.gwrec");
  g_autoptr (GwGui) gui = gw_gui_start (NULL, NULL);

  expect_refusal (gui, stray, "Open the game’s project first");
  gw_gui_activate (gui, "open-path", gw_test_copy (gw_test_source ("tests/recorder/yard"), "yard"));
  gw_gui_wait_for (gui, "page", "yard.tmx");
  gw_gui_activate (gui, "open-path", stray);
  wait_for_end (gui, "20");
  gw_gui_wait_for (gui, "windows", "1");

  expect_refusal (gui, gw_test_write ("elsewhere/b.gwrec", "Not a recording."), "b.gwrec");
  g_assert_cmpint (gw_test_run ("gridwit", "check", stray, NULL).status, ==, 0);
  g_assert_cmpint (
      gw_test_run ("gridwit", "check", gw_test_path ("elsewhere/b.gwrec"), NULL).status, !=, 0);
  gw_gui_wait_for (gui, "ticks", "20");

  gw_gui_click (gui, "menu_button");
  gw_gui_click (gui, "label:Open Recording…");
  gw_gui_wait_for (gui, "dialog", "true");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/playback/wrong-sense", test_wrong_sense);
  g_test_add_func ("/playback/sample", test_sample);
  g_test_add_func ("/playback/finds-project", test_finds_project);
  return g_test_run ();
}
