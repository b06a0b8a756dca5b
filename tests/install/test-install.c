/* An installed copy works from wherever its prefix is moved. */

#include "gw-test.h"

#include <string.h>

/* The program in the manual, so that the manual stays true. */
static const char *
write_game (void)
{
  const char *start =
      strstr (gw_test_read (gw_test_source ("docs/programming.md")), "```c\n") + strlen ("```c\n");
  g_autofree char *source = g_strndup (start, strstr (start, "```") - start);

  return gw_test_write ("game.c", source);
}

static const char *
installed (const char *relative)
{
  g_autofree char *path = g_build_filename ("root", GW_PREFIX, relative, NULL);

  return gw_test_path (path);
}

static void
test_install (void)
{
  const char *level = installed (GW_DATA_FOLDER "/examples/first-path/first-path.tmx");
  g_autofree char *library_path =
      g_strconcat ("LD_LIBRARY_PATH=", installed (GW_LIBRARY_FOLDER), NULL);
  GwTestRun run = gw_test_run ("meson", "install", "-C", GW_BUILD_FOLDER, "--no-rebuild",
                               "--destdir", gw_test_path ("root"), NULL);

  g_assert_cmpint (run.status, ==, 0);

  run = gw_test_run ("env", "-u", "LD_LIBRARY_PATH", installed ("bin/gridwit"), "run", level,
                     "--ticks", "1000", NULL);
  g_assert_cmpstr (run.err, ==, "");
  gw_assert_contains (run.out, "Arrived");

  run = gw_test_run ("cc", write_game (), "-I", installed ("include"), "-L",
                     installed (GW_LIBRARY_FOLDER), "-lgridwit", "-o", gw_test_path ("game"), NULL);
  g_assert_cmpstr (run.err, ==, "");
  run = gw_test_run ("env", library_path, gw_test_path ("game"), level, NULL);
  g_assert_cmpstr (run.out, ==, "The hero is at 20.5, 1.5\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/install/moved-prefix", test_install);
  return g_test_run ();
}
