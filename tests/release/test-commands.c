/* The commands, options and JSON keys of release 0.1. Scripts rely on them: never remove one. */

#include "gw-cli-test.h"

#define RELEASE "tests/release/0.1"

static void
assert_options (GKeyFile *pinned, const char *command)
{
  g_auto (GStrv) options = g_key_file_get_string_list (pinned, command, "options", NULL, NULL);
  const char *help = gw_shell_expect (0, "gridwit %s --help", command).out;

  for (guint i = 0; options[i] != NULL; i++)
    {
      g_autofree char *listed = g_strdup_printf ("^ +(-\\w, )?%s[=, ]", options[i]);

      if (!g_regex_match_simple (listed, help, G_REGEX_MULTILINE, 0))
        g_test_fail_printf ("“gridwit %s” has lost %s", command, options[i]);
    }
}

static void
assert_keys (GKeyFile *pinned, const char *command)
{
  g_auto (GStrv) keys = g_key_file_get_string_list (pinned, command, "keys", NULL, NULL);
  g_autofree char *line = g_key_file_get_string (pinned, command, "line", NULL);
  GwTestRun run = gw_shell_expect (g_key_file_get_integer (pinned, command, "status", NULL),
                                   "cd release/project && gridwit %s --json", line);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("$.", keys[i], NULL);

      if (*gw_query (run, path) == '\0')
        g_test_fail_printf ("“gridwit %s” has lost the key %s", command, keys[i]);
    }
}

static void
test_commands (void)
{
  g_autoptr (GKeyFile) pinned = g_key_file_new ();
  g_auto (GStrv) commands = NULL;

  gw_test_copy (gw_test_source (RELEASE), "release");
  g_assert_true (g_key_file_load_from_file (pinned, gw_test_path ("release/commands.ini"),
                                            G_KEY_FILE_NONE, NULL));
  commands = g_key_file_get_groups (pinned, NULL);
  g_assert_cmpuint (g_strv_length (commands), ==, 14);
  for (guint i = 0; commands[i] != NULL; i++)
    {
      assert_options (pinned, commands[i]);
      assert_keys (pinned, commands[i]);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/release/commands", test_commands);
  return g_test_run ();
}
