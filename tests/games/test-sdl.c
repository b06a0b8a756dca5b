/* The SDL2 game, built against the installed library and played by script. */

#include "gw-test-install.h"

#include <string.h>

#define EXPORT "gridwit export project -o assets >/dev/null;"
#define PLAY "SDL_VIDEODRIVER=dummy \"$1\" assets --script -"

/* To where a lamp shines on the sentry's round. A cell takes 15 frames. */
#define INTO_THE_LIGHT "75 Up\n45 Right\n15 Up\n"

static char *shared_game;

static const char *
expect_success (GwTestRun run)
{
  if (run.status != 0)
    g_error ("%s%s", run.out, run.err);
  return run.out;
}

static void
copy_project (void)
{
  expect_success (gw_test_shell ("cp -R \"$1\" project;" EXPORT,
                                 gw_test_installed_data ("games/night-watch"), NULL));
}

/* Gives the game, which is built once. */
static const char *
prepare (void)
{
  copy_project ();
  if (shared_game == NULL)
    {
      shared_game = g_canonicalize_filename (
          g_test_get_filename (G_TEST_BUILT, "installed-night-watch", NULL), NULL);
      expect_success (gw_test_shell (
          "cc -o \"$2\" \"$1\"/*.c $(pkg-config --cflags --libs gridwit sdl2 libpng) -lm",
          gw_test_installed_data ("games/sdl"), shared_game, NULL));
    }
  return shared_game;
}

static GwTestRun
play (const char *game, const char *keys, const char *options)
{
  return gw_test_shell ("printf %s \"$2\" |" PLAY " $3", game, keys, options, NULL);
}

static void
test_caught (void)
{
  const char *game = prepare ();
  GwTestRun run = play (game, INTO_THE_LIGHT "270\n120\n", "");

  /* The sentry's speed, route and wait are the level's: 11 cells at 2.4 a second, and a second. */
  gw_assert_contains (expect_success (run), "sentry 8.9,6.5; captain 21.5,5.9; player 14.5,11.5\n");
  gw_assert_contains (run.err, "sentry: Halt!");
  gw_assert_contains (run.err, "captain: ?");
  gw_assert_contains (run.out, "caught 1;");
  g_assert_true (g_str_has_suffix (run.out, "player 11.5,17.5\n"));

  /* A step on it is dark, and the sentry that faces the thief makes out nothing yet. */
  run = play (game, INTO_THE_LIGHT "15 Up\n225\n", "");
  gw_assert_contains (expect_success (run), "player 14.5,10.5\n");
  g_assert_null (strstr (run.err, "Halt!"));
  gw_assert_contains (play (game, INTO_THE_LIGHT "240\n", "").err, "sentry: Halt!");
}

static void
test_won (void)
{
  const char *game = prepare ();
  const char *out;

  expect_success (gw_test_shell ("sed -i 's/\"5.5\"/\"0\"/' project/guard.tx;" EXPORT, NULL));
  out = expect_success (
      play (game,
            "75 Up\n45 Left\n15 Up\n15 Down\n75 Left\n120 Up\n180 Right\n60 Down\n"
            "30 Left\n30 Right\n75 Down\n45 Right\n15 Down\n30 Up\n15 Right\n15 Up\n"
            "30 Right\n90 Up\n30 Left\n30 Right\n90 Down\n30 Left\n30 Down\n120 Left\n"
            "60 Down\n1 R\n60 Left\n",
            ""));
  gw_assert_contains (out, "coins 6/6, caught 0;");
  gw_assert_contains (out, "coins 6/6, caught 0, won;");
  /* It has begun again, and the gate's tower is solid. */
  gw_assert_contains (strstr (out, "won;"), "coins 0/6, caught 0;");
  g_assert_true (g_str_has_suffix (out, "player 11.3,17.5\n"));
}

/* One process, which answers each line of its script before the files are changed. */
static void
test_new_export (void)
{
  GwTestRun run = gw_test_shell (
      "mkfifo keys reports;" PLAY " <keys >reports & exec 3>keys 4<reports;"
      "press () { echo \"$1\" >&3; read -r report <&4; echo \"$report\"; };"
      "press '15 Up';"
      "sed -i 's/\"speed\" type=\"float\" value=\"4\"/\"speed\" type=\"float\" value=\"2\"/' "
      "project/keep.tmx;"
      "sed -i \"s/Halt!/Who goes there?/\" project/guard.scxml;" EXPORT "press 30; press '30 Up';"
      "cp assets/guard.scxml sound; echo '<scxml' >assets/guard.scxml; press 30; press '90 Up';"
      "cp sound assets/guard.scxml; press '90 Right'; press '30 Up'; press 200;"
      "exec 3>&-; wait $!",
      prepare (), NULL);

  gw_assert_contains (expect_success (run), "player 11.5,16.5\n");
  gw_assert_contains (run.out, "player 11.5,15.5\n");
  gw_assert_contains (run.out, "player 11.5,12.5\n");
  gw_assert_contains (run.err, "Reloaded");
  gw_assert_contains (run.err, "guard.scxml:");
  gw_assert_contains (run.err, "refused");
  gw_assert_contains (run.err, "sentry: Who goes there?");
  g_assert_null (strstr (run.err, "Halt!"));
}

static void
test_unbound (void)
{
  const char *game = prepare ();
  GwTestRun run;

  expect_success (gw_test_shell (
      "sed -i 's/patrol()/wander()/; s/chase(/flee(/' project/guard.scxml;" EXPORT, NULL));
  run = play (game, "1\n", "");
  g_assert_cmpint (run.status, ==, 1);
  gw_assert_contains (run.err, "“wander”");
  gw_assert_contains (run.err, "“flee”");
}

static void
test_files (void)
{
  const char *game = prepare ();

  expect_success (play (game, "60\n1 F9\n", "--screenshot shot.bmp"));
  expect_success (play (game, "120\n", "--record longer.gwrec"));
  /* A picture of the level has far more colours than one of words on a plain ground. */
  expect_success (gw_test_shell (
      "test -s night-watch.gwrec; test $(wc -c <longer.gwrec) -gt $(wc -c <night-watch.gwrec);"
      "test $(identify -format %k shot.bmp) -gt 1000",
      NULL));
}

static void
test_static (void)
{
  const char *keys = INTO_THE_LIGHT "270\n120\n";
  const char *shared = expect_success (play (prepare (), keys, ""));
  const char *needed = expect_success (
      gw_test_shell ("CC=cc meson setup build \"$1\" -Dstatic_plugins=true -Dbuildtype=plain >&2; "
                     "ninja -C build >&2; ldd build/night-watch",
                     gw_test_installed_data ("games/sdl"), NULL));
  GwTestRun run =
      gw_test_shell ("unset LD_LIBRARY_PATH GRIDWIT_PLUGIN_PATH; printf %s \"$2\" |" PLAY,
                     "build/night-watch", keys, NULL);

  gw_assert_contains (needed, "libSDL2");
  g_assert_false (
      g_regex_match_simple ("lib(gridwit|gtk|gdk|adwaita|cairo|pango|csv|lua)", needed, 0, 0));
  g_assert_cmpstr (expect_success (run), ==, shared);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/games/sdl/caught", test_caught);
  g_test_add_func ("/games/sdl/won", test_won);
  g_test_add_func ("/games/sdl/new-export", test_new_export);
  g_test_add_func ("/games/sdl/unbound", test_unbound);
  g_test_add_func ("/games/sdl/files", test_files);
  g_test_add_func ("/games/sdl/static", test_static);
  return g_test_run ();
}
