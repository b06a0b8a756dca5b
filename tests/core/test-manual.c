/* The manual's relative links lead to files and headings that exist. */

#include "gw-test.h"

/* The first group of each match, outside blocks of code. */
static GStrv
find_in_prose (const char *path, const char *pattern)
{
  g_autofree char *whole = g_strconcat ("(?s:^```.*?^```)(*SKIP)(*FAIL)|", pattern, NULL);
  g_autoptr (GRegex) regex = g_regex_new (whole, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, gw_test_read (path), 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, text);
    }
  return g_strv_builder_end (found);
}

static char *
make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (letter == ' ')
        g_string_append_c (anchor, '-');
      else if (g_unichar_isalnum (letter) || letter == '-' || letter == '_')
        g_string_append_unichar (anchor, g_unichar_tolower (letter));
    }
  return g_string_free (anchor, FALSE);
}

static gboolean
resolves (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *folder = g_path_get_dirname (page);
  g_autofree char *target =
      *parts[0] != '\0' ? g_build_filename (folder, parts[0], NULL) : g_strdup (page);
  g_auto (GStrv) headings = NULL;

  if (!g_file_test (target, G_FILE_TEST_EXISTS))
    return FALSE;
  if (parts[1] == NULL)
    return TRUE;

  headings = find_in_prose (target, "^#+ (.*)");
  for (GStrv heading = headings; *heading != NULL; heading++)
    {
      g_autofree char *anchor = make_anchor (*heading);

      if (g_str_equal (anchor, parts[1]))
        return TRUE;
    }
  return FALSE;
}

static void
test_links_resolve (void)
{
  GwTestRun run = gw_test_run ("find", gw_test_source ("README.md"), gw_test_source ("docs"),
                               "-name", "*.md", NULL);
  g_auto (GStrv) pages = g_strsplit (run.out, "\n", -1);
  g_autoptr (GString) broken = g_string_new (NULL);
  guint n_links = 0;

  g_assert_cmpint (run.status, ==, 0);
  for (GStrv page = pages; *page != NULL && **page != '\0'; page++)
    {
      g_auto (GStrv) links = find_in_prose (*page, "\\]\\((?!\\w+:)([^)\\s]+)");

      for (GStrv link = links; *link != NULL; link++, n_links++)
        if (!resolves (*page, *link))
          g_string_append_printf (broken, "%s: %s\n", *page, *link);
    }
  g_assert_cmpuint (n_links, >, 0);
  g_assert_cmpstr (broken->str, ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/manual/links-resolve", test_links_resolve);
  return g_test_run ();
}
