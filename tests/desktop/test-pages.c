/* The installed man pages and manual. */

#include "gw-test-install.h"

#include <string.h>

/* As `man` shows it, with no line broken. */
static const char *
read_page (const char *program)
{
  GwTestRun run = gw_test_shell ("MANWIDTH=400 man --warnings -M \"$1\" \"$2\"",
                                 gw_test_installed ("share/man"), program, NULL);

  g_assert_cmpstr (run.err, ==, "");
  gw_assert_contains (run.out, "Gridwit " GW_VERSION);
  return run.out;
}

/* Fails unless `page` has each option that the command prints, and what it says of it. */
static void
check_options (const char *page, const char *command)
{
  GwTestRun help = gw_test_shell ("$1 --help | grep -P '^  -' | grep -vP -- '--(help|json) ' |"
                                  "  sed -E 's/  +/\\n/g' | sed '/^-/s/=/ /'",
                                  command, NULL);
  g_auto (GStrv) parts = g_strsplit (help.out, "\n", 0);

  for (GStrv part = parts; *part != NULL; part++)
    gw_assert_contains (page, *part);
}

static void
test_command_line (void)
{
  const char *page = read_page ("gridwit");
  GwTestRun run = gw_test_shell ("gridwit --help | grep -oP '^  \\K[a-z]+'", NULL);
  g_auto (GStrv) names = g_strsplit (run.out, "\n", 0);

  gw_assert_contains (page, "--hidden N[,N]");
  for (GStrv name = names; **name != '\0'; name++)
    {
      g_autofree char *command = g_strconcat ("gridwit ", *name, NULL);
      g_autofree char *heading = g_strconcat ("\n   ", *name, "\n", NULL);
      g_autofree char *section = NULL;

      gw_assert_contains (page, heading);
      section = g_strdup (strstr (page, heading) + strlen (heading));

      g_auto (GStrv) sections = g_regex_split_simple ("\n {0,3}[a-zA-Z]", section, 0, 0);

      check_options (sections[0], command);
    }
}

static void
test_examples (void)
{
  GwTestRun run = gw_test_shell (
      "cd \"$1\"; sed -n '/^.EX/,/^.EE/{/^gridwit/s/\\\\-/-/gp}' \"$2\" | sh -e",
      gw_test_installed_data ("examples"), gw_test_installed ("share/man/man1/gridwit.1"), NULL);

  g_assert_cmpint (run.status, ==, 0);
  gw_assert_contains (run.out, "\"cost\":2");
}

static void
test_editor (void)
{
  const char *page = read_page ("gridwit-editor");

  gw_assert_contains (page, "--version");
  check_options (page, "gridwit-editor");
}

static void
check_link (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *folder = g_path_get_dirname (page);
  g_autofree char *path =
      *parts[0] != '\0' ? g_build_filename (folder, parts[0], NULL) : g_strdup (page);
  g_autofree char *anchor = g_strconcat (" id=\"", parts[1], "\"", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) ||
      (parts[1] != NULL && strstr (gw_test_read (path), anchor) == NULL))
    g_test_fail_printf ("%s: %s leads nowhere", page, link);
}

static void
test_manual (void)
{
  const char *manual = gw_test_installed ("share/doc/gridwit/manual");
  GwTestRun run = gw_test_run ("grep", "-roP", "--include=*.html",
                               "<(a|img|link) [^>]*?(href|src)=\"\\K[^\":]+(?=\")", manual, NULL);
  g_auto (GStrv) lines = g_strsplit (run.out, "\n", 0);

  gw_assert_contains (run.out, "/manual/index.html:editing/editor.html\n");
  gw_assert_contains (run.out, ".png\n");
  for (GStrv line = lines; **line != '\0'; line++)
    {
      char *colon = strrchr (*line, ':');
      g_autofree char *page = g_strndup (*line, colon - *line);
      g_autofree char *link = g_uri_unescape_string (colon + 1, NULL);

      check_link (page, link);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/pages/command-line", test_command_line);
  g_test_add_func ("/pages/examples", test_examples);
  if (GW_HAS_EDITOR)
    g_test_add_func ("/pages/editor", test_editor);
  g_test_add_func ("/pages/manual", test_manual);
  return g_test_run ();
}
