/* Becomes the editor, after giving up all that random input could do harm with. The kernel's
 * Landlock lets it write only below GRIDWIT_TEST_SCRATCH, and start only Graphviz, so no link
 * opens. It has no D-Bus either, through which another program might act for it. */

#include <dlfcn.h>
#include <fcntl.h>
#include <glib.h>
#include <linux/landlock.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WRITE_RIGHTS                                                                               \
  (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |                                 \
   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |    \
   LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |     \
   LANDLOCK_ACCESS_FS_REFER)

static void
allow (int rules, const char *path, guint64 rights)
{
  struct landlock_path_beneath_attr rule = { rights, open (path, O_PATH | O_CLOEXEC) };

  g_assert_no_errno (rule.parent_fd);
  g_assert_no_errno (
      (int) syscall (SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0));
}

/* A sanitizer could not make its usual file. The editor's exit status fails the test anyway. */
static void
report_aloud (const char *variable)
{
  const char *usual = g_getenv (variable);
  g_autofree char *options = g_strconcat (usual != NULL ? usual : "", ":log_path=stderr", NULL);

  g_setenv (variable, options, TRUE);
}

int
main (int argc, char **argv)
{
  const struct landlock_ruleset_attr handled = { .handled_access_fs =
                                                     WRITE_RIGHTS | LANDLOCK_ACCESS_FS_EXECUTE };
  int rules = (int) syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  const char *scratch = g_getenv ("GRIDWIT_TEST_SCRATCH");
  g_autofree char *dot = g_find_program_in_path ("dot");
  Dl_info loader;

  g_assert_no_errno (rules);
  g_assert_nonnull (scratch);
  g_assert_nonnull (dot);
  g_assert_true (dladdr (GSIZE_TO_POINTER (getauxval (AT_BASE)), &loader));

  allow (rules, scratch, WRITE_RIGHTS);
  allow (rules, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
  allow (rules, loader.dli_fname, LANDLOCK_ACCESS_FS_EXECUTE);
  allow (rules, GW_EDITOR, LANDLOCK_ACCESS_FS_EXECUTE);
  allow (rules, dot, LANDLOCK_ACCESS_FS_EXECUTE);
  g_assert_no_errno (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  g_assert_no_errno ((int) syscall (SYS_landlock_restrict_self, rules, 0));

  report_aloud ("ASAN_OPTIONS");
  report_aloud ("UBSAN_OPTIONS");
  report_aloud ("TSAN_OPTIONS");
  g_setenv ("TMPDIR", scratch, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", TRUE);
  g_assert_no_errno (chdir (scratch));
  g_assert_no_errno (execl (GW_EDITOR, GW_EDITOR, argv[1], NULL));
  return 1;
}
