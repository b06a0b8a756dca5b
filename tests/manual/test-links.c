/* The manual's relative links lead to files and headings that exist. */

#include "gw-manual.h"

#include <string.h>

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

  headings = gw_manual_find_in_prose (target, "^#+ (.*)");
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
  g_auto (GStrv) pages = gw_manual_list_pages ();
  g_autoptr (GString) broken = g_string_new (NULL);
  guint n_links = 0;

  for (GStrv page = pages; *page != NULL; page++)
    {
      const char *path = gw_test_source (*page);
      g_auto (GStrv) links = gw_manual_find_in_prose (path, "\\]\\((?!\\w+:)([^)\\s]+)");

      for (GStrv link = links; *link != NULL; link++, n_links++)
        if (!resolves (path, *link))
          g_string_append_printf (broken, "%s: %s\n", *page, *link);
    }
  g_assert_cmpuint (n_links, >, 0);
  g_assert_cmpstr (broken->str, ==, "");
}

/* The formats have an index of their own. */
static void
test_index_is_complete (void)
{
  g_auto (GStrv) pages = gw_manual_list_pages ();
  const char *index = gw_test_read (gw_test_source ("docs/README.md"));
  g_autoptr (GString) missing = g_string_new (NULL);

  for (GStrv page = pages; *page != NULL; page++)
    if (!g_str_has_suffix (*page, "README.md") && !g_str_has_prefix (*page, "docs/formats/"))
      {
        g_autofree char *link = g_strdup_printf ("](%s)", *page + strlen ("docs/"));

        if (strstr (index, link) == NULL)
          g_string_append_printf (missing, "%s\n", *page);
      }
  g_assert_cmpstr (missing->str, ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/manual/links-resolve", test_links_resolve);
  g_test_add_func ("/manual/index-is-complete", test_index_is_complete);
  return g_test_run ();
}
