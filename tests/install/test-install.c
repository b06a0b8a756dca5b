/* An installed copy works from wherever its prefix is moved. */

#include "gw-test-install.h"

#include <string.h>

/* The program in the manual, so that the manual stays true. */
static const char *
write_game (void)
{
  const char *start =
      strstr (gw_test_read (gw_test_source ("docs/games/games.md")), "```c\n") + strlen ("```c\n");
  g_autofree char *source = g_strndup (start, strstr (start, "```") - start);

  return gw_test_write ("game.c", source);
}

static void
test_install (void)
{
  const char *level = gw_test_installed_data ("examples/first-path/first-path.tmx");
  GwTestRun run = gw_test_run ("env", "-u", "LD_LIBRARY_PATH", gw_test_installed ("bin/gridwit"),
                               "run", level, "--ticks", "1000", NULL);

  g_assert_cmpstr (run.err, ==, "");
  gw_assert_contains (run.out, "Arrived");

  run = gw_test_shell ("cc \"$1\" $(pkg-config --cflags --libs gridwit); ./a.out \"$2\"",
                       write_game (), level, NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, "The hero is at 20.5, 1.5\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/install/moved-prefix", test_install);
  return g_test_run ();
}
