/* The folder of an export is the old one or the new one, and nothing else is touched. */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "gw-export-test.h"

#define CHART "<scxml><state id='A'/></scxml>"

static void
test_again (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_copy (gw_test_source ("tests/data/guard"), "game");
  gw_expect_export ("game", "game/export", NULL);
  gw_test_copy (gw_test_path ("game/export"), "first");
  gw_expect_export ("game", "game/export", NULL);
  gw_assert_same_folders ("first", "game/export");

  gw_replace_in_own ("game/react.tree.xml", "health &lt;", "helth &lt;");
  g_assert_false (gw_try_export ("game", "game/export", NULL, &error));
  gw_assert_contains (error->message, "react.tree.xml:7: ");
  gw_assert_same_folders ("first", "game/export");
}

static void
test_other_files_are_never_replaced (void)
{
  g_autoptr (GError) error = NULL;

  gw_test_copy (gw_test_source ("data/examples/first-path"), "game");
  g_assert_false (gw_try_export ("game", "game", NULL, NULL));

  gw_expect_export ("game", "out", NULL);
  gw_test_write ("out/notes/mine.txt", "keep");
  g_assert_false (gw_try_export ("game", "out", NULL, &error));
  gw_assert_contains (error->message, "mine.txt: this file is not from an earlier export");
  g_assert_cmpstr (gw_read_own ("out/notes/mine.txt"), ==, "keep");
}

/* "place" holds an export and nothing else, "before" is its copy, and the project has changed. */
static void
export_and_change (void)
{
  gw_test_copy (gw_test_source ("tests/data/guard"), "game");
  gw_expect_export ("game", "place/out", NULL);
  gw_test_copy (gw_test_path ("place"), "before");
  gw_replace_in_own ("game/guard.scxml", "Patrol", "Rounds");
}

static void
test_full_disk (void)
{
  struct rlimit usual;
  guint n_failures = 0;

  export_and_change ();
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  for (rlim_t room = 0;; room = 2 * room + 100, n_failures++)
    {
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ room, usual.rlim_max });
      gw_try_export ("game", "place/out", NULL, &error);
      setrlimit (RLIMIT_FSIZE, &usual);
      if (error == NULL)
        break;
      gw_assert_contains (error->message, "place/out/");
      gw_assert_same_folders ("before", "place");
    }
  g_assert_cmpuint (n_failures, >, 3);
  gw_assert_contains (gw_read_own ("place/out/guard.scxml"), "Rounds");
}

static gboolean
count_down (double share, gpointer data)
{
  int *steps = data;

  g_assert_true (share >= 0 && share <= 1);
  return (*steps)-- > 0;
}

static void
test_cancel_at_each_step (void)
{
  int allowed = 0;

  export_and_change ();
  for (;; allowed++)
    {
      g_autoptr (GError) error = NULL;
      int steps = allowed;

      if (gw_try_export ("game", "place/out",
                         &(GwExportOptions){ .progress = count_down, .user_data = &steps }, &error))
        break;
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      gw_assert_same_folders ("before", "place");
    }
  g_assert_cmpint (allowed, >, 10);
}

static void
test_old_files_go_and_companions_stay (void)
{
  GStatBuf folder;

  gw_test_write ("game/a.scxml", CHART);
  gw_test_write ("game/old/b.scxml", CHART);
  gw_expect_export ("game", "out", NULL);
  gw_test_write ("out/.gitignore", "*");
  gw_test_write ("out/a.scxml.meta", "guid: 1");
  g_assert_no_errno (g_chmod (gw_test_path ("out"), 0750));

  gw_remove_own ("game/old");
  gw_expect_export ("game", "out", NULL);
  g_assert_false (gw_own_exists ("out/old"));
  g_assert_cmpstr (gw_read_own ("out/.gitignore"), ==, "*");
  g_assert_cmpstr (gw_read_own ("out/a.scxml.meta"), ==, "guid: 1");
  g_assert_no_errno (g_stat (gw_test_path ("out"), &folder));
  g_assert_cmpuint (folder.st_mode & 0777, ==, 0750);
}

static void
test_nothing_outside_is_touched (void)
{
  gw_test_write ("world/game/a.scxml",
                 "<scxml><state id='A'><invoke src='../mine/b.scxml'/></state></scxml>");
  gw_test_write ("world/mine/b.scxml", CHART);
  gw_test_write ("world/mine/keep.txt", "keep");
  gw_test_write ("world/out/gridwit-export.xml",
                 "<export version='1'><file path='../mine/keep.txt'/><file path='a.scxml'/>"
                 "<file path='external'/></export>");
  g_assert_no_errno (symlink ("../mine/keep.txt", gw_test_path ("world/out/a.scxml")));
  g_assert_no_errno (symlink ("../mine", gw_test_path ("world/out/external")));
  gw_test_copy (gw_test_path ("world/mine"), "before/mine");
  gw_test_copy (gw_test_path ("world/game"), "before/game");

  gw_expect_export ("world/game", "world/out", NULL);
  g_assert_cmpstr (gw_read_own ("world/out/external/1/b.scxml"), ==, CHART);
  gw_remove_own ("world/out");
  gw_assert_same_folders ("before", "world");
}

static void
test_sources_from_anywhere_land_inside (void)
{
  g_autofree char *chart = g_strdup_printf (
      "<scxml><state id='A'><invoke src='%s'/><invoke src='file:%s'/>"
      "<invoke src='x/../../mine/deep/c.scxml'/><invoke src='..\\mine\\b.scxml'/>"
      "<invoke src='shared/b.scxml'/><invoke src='link.scxml'/></state></scxml>",
      gw_test_path ("world/mine/b.scxml"), gw_test_path ("world/mine/deep/c.scxml"));

  gw_test_write ("world/game/a.scxml", chart);
  gw_test_write ("world/mine/b.scxml", CHART);
  gw_test_write ("world/mine/deep/c.scxml", CHART);
  g_assert_no_errno (symlink ("../mine", gw_test_path ("world/game/shared")));
  g_assert_no_errno (symlink ("../mine/b.scxml", gw_test_path ("world/game/link.scxml")));
  g_assert_cmpint (
      gw_test_run ("cp", "-a", gw_test_path ("world"), gw_test_path ("before"), NULL).status, ==,
      0);

  gw_expect_export ("world/game", "world/out", NULL);
  g_assert_cmpstr (gw_test_run ("find", gw_test_path ("world/out"), "-type", "l", NULL).out, ==,
                   "");
  g_assert_no_errno (rename (gw_test_path ("world/out"), gw_test_path ("out")));
  gw_assert_same_folders ("before", "world");

  gw_remove_own ("world");
  g_assert_cmpint (gw_test_run ("gridwit", "check", gw_test_path ("out"), NULL).status, ==, 0);
}

static void
test_through_a_link (void)
{
  gw_test_write ("game/a.scxml", CHART);
  gw_expect_export ("game", "real", NULL);
  g_assert_no_errno (symlink ("real", gw_test_path ("link")));
  gw_test_write ("game/b.scxml", CHART);
  gw_expect_export ("game", "link", NULL);
  g_assert_true (g_file_test (gw_test_path ("link"), G_FILE_TEST_IS_SYMLINK));
  g_assert_true (gw_own_exists ("real/b.scxml"));
}

static void
expect_refusal (const char *project, const char *folder, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (gw_try_export (project, folder, &(GwExportOptions){ .header = TRUE }, &error));
  gw_assert_contains (error->message, message);
}

static void
test_refusals (void)
{
  gw_test_write ("game/a.scxml", CHART);
  gw_expect_export ("game", "out", NULL);
  expect_refusal ("out", "out", "the project uses this file");
  expect_refusal ("game", "game/a.scxml", "a.scxml: ");

  gw_test_write ("clash/gridwit-names.h", "");
  gw_test_write ("clash/a.scxml", "<scxml><script src='gridwit-names.h'/><state id='A'/></scxml>");
  expect_refusal ("clash", "out", "out/gridwit-names.h: two files of the export");

  gw_test_write ("latin/caf\xe9.scxml", CHART);
  expect_refusal ("latin", "out", "a name in UTF-8");
  g_assert_cmpstr (gw_read_own ("out/a.scxml"), ==, CHART);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/export/again", test_again);
  g_test_add_func ("/export/other-files-are-never-replaced", test_other_files_are_never_replaced);
  g_test_add_func ("/export/full-disk", test_full_disk);
  g_test_add_func ("/export/cancel-at-each-step", test_cancel_at_each_step);
  g_test_add_func ("/export/old-files-go-and-companions-stay",
                   test_old_files_go_and_companions_stay);
  g_test_add_func ("/export/nothing-outside-is-touched", test_nothing_outside_is_touched);
  g_test_add_func ("/export/sources-from-anywhere-land-inside",
                   test_sources_from_anywhere_land_inside);
  g_test_add_func ("/export/through-a-link", test_through_a_link);
  g_test_add_func ("/export/refusals", test_refusals);
  return g_test_run ();
}
