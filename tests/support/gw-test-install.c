#include "gw-test-install.h"

#define ROOT GW_BUILD_FOLDER "/tests/install/root"

static const char *
find_in (const char *folder, const char *relative)
{
  static gboolean is_installed;
  char *path = g_build_filename (ROOT, GW_PREFIX, folder, relative, NULL);

  if (!is_installed)
    {
      /* Tests run side by side: the first installs, and the others find nothing to do. */
      GwTestRun run = gw_test_run ("flock", ROOT ".lock", gw_test_source ("tests/install/update"),
                                   GW_BUILD_FOLDER, ROOT, NULL);

      if (run.status != 0)
        g_error ("The build cannot be installed:\n%s%s", run.out, run.err);
      is_installed = TRUE;
    }
  g_test_queue_free (path);
  return path;
}

const char *
gw_test_installed (const char *relative)
{
  return find_in ("", relative);
}

const char *
gw_test_installed_library (const char *relative)
{
  return find_in (GW_LIBRARY_FOLDER, relative);
}

const char *
gw_test_installed_data (const char *relative)
{
  return find_in (GW_DATA_FOLDER, relative);
}

const char *
gw_test_write_shell (void)
{
  g_autofree char *programs = g_shell_quote (gw_test_installed ("bin"));
  g_autofree char *libraries = g_shell_quote (gw_test_installed_library (""));
  g_autofree char *script =
      g_strdup_printf ("set -e\n"
                       "cd \"${0%%/*}\"\n"
                       "export PATH=%s:\"$PATH\"\n"
                       "export PKG_CONFIG_PATH=%s/pkgconfig:\"${PKG_CONFIG_PATH:-}\"\n"
                       "export LD_LIBRARY_PATH=%s\n"
                       "script=$1\n"
                       "shift\n"
                       "eval \"$script\"\n",
                       programs, libraries, libraries);

  return gw_test_write (".shell", script);
}
