/* Whatever befalls a save, the file is the old one or the new one. */

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/gw-files.h"
#include "gw-test.h"
#include "project/gw-project.h"

#define N_KILLS 200
#define LONGEST_WRITE 16384
#define NOBODY 65534
#define REPLACES __attribute__ ((visibility ("default")))

/* ---- A disk that fails on cue. The library calls these in place of the system's. ---- */

static struct
{
  gboolean is_armed;
  gboolean has_no_unnamed_files;
  int calls_left; /* before the one that fails */
  int n_syncs;
} disk;

static gboolean
fails (void)
{
  if (!disk.is_armed || disk.calls_left-- != 0)
    return FALSE;
  errno = ENOSPC;
  return TRUE;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
REPLACES ssize_t
write (int file, const void *bytes, size_t size)
{
  return fails () ? -1 : syscall (SYS_write, file, bytes, MIN (size, LONGEST_WRITE));
}

/* A kill does not empty the system's cache, so there is no need to wait for the disk. */
REPLACES int
fsync (int file)
{
  disk.n_syncs++;
  return fails () ? -1 : 0;
}

REPLACES int
linkat (int from_folder, const char *from, int to_folder, const char *to, int flags)
{
  if (!disk.has_no_unnamed_files)
    return fails () ? -1 : (int) syscall (SYS_linkat, from_folder, from, to_folder, to, flags);
  errno = EPERM;
  return -1;
}

REPLACES int
rename (const char *from, const char *to)
{
  return fails () ? -1 : renameat (AT_FDCWD, from, AT_FDCWD, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* ---- Tests ---- */

static const char *
make_text (char letter, gsize length)
{
  g_autofree char *filling = g_strnfill (length, letter);
  char *text = g_strdup_printf ("<notes>%s</notes>\n", filling);

  g_test_queue_free (text);
  return text;
}

static void
edit (GwDocument *document, char letter, gsize length)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  g_autofree char *filling = g_strnfill (length, letter);

  gw_history_begin (history, "Edit");
  gw_node_set (gw_document_get_root (document), NULL, filling);
  gw_history_commit (history);
}

static guint
count_files (void)
{
  g_auto (GStrv) names = gw_file_list_folder (gw_test_path ("game"), NULL);

  return g_strv_length (names);
}

static gboolean
holds (const char *path, const char *text)
{
  g_autofree char *contents = NULL;

  return g_file_get_contents (path, &contents, NULL, NULL) && g_str_equal (contents, text);
}

static void
test_each_failure (gconstpointer has_no_unnamed_files)
{
  const char *old = make_text ('a', 50000), *new = make_text ('b', 70000);
  guint n_refused = 0;

  disk.has_no_unnamed_files = GPOINTER_TO_INT (has_no_unnamed_files);
  for (int failing = 0; failing < 20; failing++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      GwDocument *document = gw_test_open (context, "game/notes.xml", old);
      g_autoptr (GError) error = NULL;

      edit (document, 'b', 70000);
      disk.calls_left = failing;
      disk.n_syncs = 0;
      disk.is_armed = TRUE;
      gboolean is_saved = gw_document_save (document, &error);
      disk.is_armed = FALSE;

      g_assert_true (holds (gw_document_get_path (document), is_saved ? new : old));
      g_assert_cmpint (gw_document_is_modified (document), ==, !is_saved);
      g_assert_cmpuint (count_files (), ==, 1);
      if (is_saved)
        g_assert_cmpint (disk.n_syncs, >=, 2);
      else
        gw_assert_contains (error->message, "notes.xml: the disk is full");
      n_refused += !is_saved;
    }
  /* Five writes, the sync and the renaming; and the last round went past them all. */
  g_assert_cmpuint (n_refused, >=, 7);
  g_assert_cmpint (disk.calls_left, >=, 0);
  disk.has_no_unnamed_files = FALSE;
}

G_NORETURN static void
save_for_ever (GwDocument *document, int ready)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));

  alarm (60);
  close (ready);
  while (gw_document_save (document, NULL))
    if (gw_history_get_undo_name (history) != NULL)
      gw_history_undo (history);
    else
      gw_history_redo (history);
  _exit (1);
}

static void
test_kills (void)
{
  const char *old = make_text ('a', 200000), *new = make_text ('b', 300000);
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = gw_test_open (context, "game/notes.xml", old);
  const char *path = gw_document_get_path (document);
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  guint n_new = 0;

  edit (document, 'b', 300000);
  for (int i = 0; i < N_KILLS; i++)
    {
      int ready[2], status;
      char nothing;

      g_assert_no_errno (pipe (ready));
      pid_t child = fork ();

      g_assert_cmpint (child, >=, 0);
      if (child == 0)
        save_for_ever (document, ready[1]);
      close (ready[1]);
      g_assert_no_errno ((int) read (ready[0], &nothing, 1));
      close (ready[0]);
      g_usleep (g_rand_int_range (random, 0, 5000));
      kill (child, SIGKILL);
      waitpid (child, &status, 0);

      g_assert_true (WIFSIGNALED (status));
      g_assert_true (holds (path, old) || holds (path, new));
      n_new += holds (path, new);
      /* One caught between getting its name and replacing the old file is gone after a save. */
      g_assert_true (gw_file_write_text (path, old, NULL));
      g_assert_cmpuint (count_files (), ==, 1);
    }
  g_assert_cmpuint (n_new, >, 0);
  g_assert_cmpuint (n_new, <, N_KILLS);
}

static void
test_links_and_permissions (void)
{
  const char *real = gw_test_write ("store/real.xml", "old");
  const char *link = gw_test_path ("game/link.xml");
  const char *dangling = gw_test_path ("game/dangling.xml");
  const char *loop = gw_test_path ("game/loop.xml");
  GStatBuf status;

  g_assert_no_errno (g_chmod (real, 0750));
  if (getuid () == 0)
    g_assert_no_errno (chown (real, NOBODY, NOBODY));
  g_assert_no_errno (symlink ("../store/real.xml", link));
  g_assert_no_errno (symlink ("../store/coming.xml", dangling));
  g_assert_no_errno (symlink ("loop.xml", loop));

  g_assert_true (gw_file_write_text (link, "new", NULL));
  g_assert_true (gw_file_write_text (dangling, "come", NULL));
  g_assert_false (gw_file_write_text (loop, "never", NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test (loop, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (holds (real, "new"));
  g_assert_true (holds (gw_test_path ("store/coming.xml"), "come"));
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0750);
  g_assert_cmpuint (status.st_uid, ==, getuid () == 0 ? NOBODY : getuid ());
}

static void
assert_refused (const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (gw_file_write_text (path, "new", &error));
  gw_assert_contains (error->message, cause);
}

static void
test_refusals (void)
{
  const char *locked = gw_test_write ("game/locked.xml", "old");
  const char *open = gw_test_write ("game/open.xml", "old");
  g_autofree char *start = g_get_current_dir ();

  g_assert_no_errno (g_chmod (locked, 0444));
  g_assert_no_errno (g_chmod (open, 0666));
  assert_refused (locked, "locked.xml: the file is read-only");

  g_assert_no_errno (g_chdir (gw_test_path ("game")));
  assert_refused ("gone/new.xml", "gone/new.xml: its folder does not exist");
  /* No folder is read-only to root. */
  g_assert_no_errno (g_chmod (".", 0555));
  if (getuid () == 0)
    g_assert_no_errno (setresuid (NOBODY, NOBODY, 0));
  assert_refused ("open.xml", "open.xml: its folder is read-only");
  if (getuid () == NOBODY)
    g_assert_no_errno (setresuid (0, 0, 0));
  g_assert_no_errno (g_chmod (".", 0755));
  g_assert_no_errno (g_chdir (start));

  g_assert_true (holds (locked, "old"));
  g_assert_true (holds (open, "old"));
  g_assert_cmpuint (count_files (), ==, 2);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/saving/each-failure", GINT_TO_POINTER (FALSE), test_each_failure);
  g_test_add_data_func ("/saving/each-failure-with-names", GINT_TO_POINTER (TRUE),
                        test_each_failure);
  g_test_add_func ("/saving/kills", test_kills);
  g_test_add_func ("/saving/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/saving/refusals", test_refusals);
  return g_test_run ();
}
