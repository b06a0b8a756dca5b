/* What a desktop reads of the installed editor. */

#include "gw-test-install.h"

#define ID "app.gridwit.Gridwit"
#define DESKTOP_FILE "share/applications/" ID ".desktop"
#define METAINFO "share/metainfo/" ID ".metainfo.xml"
#define MIME_TYPES "share/mime/packages/" ID ".xml"

static void
test_desktop_file (void)
{
  GwTestRun run = gw_test_run ("desktop-file-validate", gw_test_installed (DESKTOP_FILE), NULL);

  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (gw_test_read (gw_test_installed (DESKTOP_FILE)), "\nIcon=" ID "\n");
  g_assert_true (g_file_test (gw_test_installed ("share/icons/hicolor/scalable/apps/" ID ".svg"),
                              G_FILE_TEST_EXISTS));
}

static void
test_metainfo (void)
{
  const char *path = gw_test_installed (METAINFO);
  GwTestRun run = gw_test_run ("appstreamcli", "validate", "--no-net", "--strict", path, NULL);

  if (run.status != 0)
    g_error ("%s%s", run.out, run.err);
  gw_assert_contains (gw_test_read (path),
                      "<release version=\"" GW_VERSION "\" date=\"" GW_RELEASE_DATE "\"");
}

/* A file's type is the one expected, and the desktop file claims it. */
static void
test_mime_types (void)
{
  static const char *const files[][2] = {
    { "examples/guard/gridwit.xml", "application/x-gridwit-project+xml" },
    { "examples/guard/courtyard.tmx", "application/x-tiled-tmx" },
    { "examples/guard/terrain.tsx", "application/x-tiled-tsx" },
    { "examples/guard/guard.tx", "application/x-tiled-tx" },
    { "examples/guard/guard.scxml", "application/scxml+xml" },
    { "examples/guard/react.tree.xml", "application/x-gridwit-decision-tree+xml" },
    { "examples/guard/heist.scenario.xml", "application/x-gridwit-scenario+xml" },
    { "examples/guard/difficulty.evolve.xml", "application/x-gridwit-evolution+xml" },
    { "examples/village/bush.bt.xml", "application/x-behaviortree+xml" },
    { "examples/village/worker.plan.xml", "application/x-gridwit-planning+xml" },
    { "examples/tactician/tactics.fuzzy.xml", "application/x-gridwit-fuzzy+xml" },
    { "examples/foragers/hedgehog.net.xml", "application/x-gridwit-network+xml" },
  };
  const char *desktop_file = gw_test_read (gw_test_installed (DESKTOP_FILE));
  const char *find_type =
      "XDG_DATA_HOME=$PWD XDG_DATA_DIRS=$PWD"
      " gio info -a standard::content-type \"$1\" | sed -n 's/.*content-type: //p'";
  GwTestRun run;

  gw_test_copy (gw_test_installed (MIME_TYPES), "mime/packages/" ID ".xml");
  run =
      gw_test_shell ("XDG_DATA_HOME=$PWD PKGSYSTEM_ENABLE_FSYNC=0 update-mime-database mime", NULL);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *line = g_strconcat (files[i][1], "\n", NULL);

      run = gw_test_shell (find_type, gw_test_installed_data (files[i][0]), NULL);
      g_assert_cmpstr (run.out, ==, line);
      gw_assert_contains (desktop_file, files[i][1]);
    }

  run = gw_test_shell (find_type, gw_test_write ("page.tsx", "export const page = <p/>;\n"), NULL);
  g_assert_cmpstr (run.out, ==, "text/plain\n");
}

/* So that a new plugin's files are not forgotten. Lua is left to text editors. */
static void
test_every_suffix (void)
{
  GwTestRun run = gw_test_shell ("sed -n 's/^\\(Suffix\\|Imports\\)=//p' \"$1\"/*.plugin | tr ';' "
                                 "'\\n' | while read -r suffix; do\n"
                                 "  grep -qF \"\\\"*$suffix\\\"\" \"$2\" || echo \"$suffix\"\n"
                                 "done",
                                 gw_test_installed_library ("gridwit/plugins"),
                                 gw_test_installed (MIME_TYPES), NULL);

  g_assert_cmpstr (run.out, ==, ".lua\n");
}

/* Else the packages could not be built. */
static void
test_data_is_packaged (void)
{
  GwTestRun run = gw_test_shell (
      "sed -n 's/vendor-completions/site-functions/; s|^usr/share/||p' \"$1\"/*.install >listed\n"
      "find \"$2\" -type f -printf '%P\\n' | grep -vFf listed || true\n"
      "while read -r path; do test -e \"$2/$path\" || echo \"no $path\"; done <listed",
      gw_test_source ("build-aux/debian"), gw_test_installed ("share"), NULL);

  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpstr (run.err, ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/mime-types", test_mime_types);
  g_test_add_func ("/desktop/every-suffix", test_every_suffix);
  g_test_add_func ("/desktop/data-is-packaged", test_data_is_packaged);
  return g_test_run ();
}
