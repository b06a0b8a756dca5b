/* The manual's C reference has each function of a game's headers, with as many parameters. */

#include "gw-test.h"

#define HEADERS "core/include/gridwit/"

/* Adds "name/count" for each `name (parameters)`. */
static void
add_functions (GHashTable *functions, const char *text, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      g_autofree char *list = g_match_info_fetch (match, 2);
      g_auto (GStrv) parameters = g_strsplit (g_str_equal (list, "void") ? "" : list, ",", 0);

      g_hash_table_add (functions, g_strdup_printf ("%s/%u", name, g_strv_length (parameters)));
    }
}

static void
require_in (gpointer function, gpointer unused, gpointer others)
{
  if (!g_hash_table_contains (others, function))
    g_test_fail_printf ("docs/games/c-api.md and the headers disagree about %s", (char *) function);
}

static void
test_reference (void)
{
  g_autoptr (GHashTable) declared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) described = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) parts = g_regex_split_simple (
      "<gridwit/(.*)>", gw_test_read (gw_test_source (HEADERS "gridwit.h")), 0, 0);

  for (guint i = 1; i < g_strv_length (parts); i += 2)
    {
      g_autofree char *header = g_strconcat (HEADERS, parts[i], NULL);

      add_functions (declared, gw_test_read (gw_test_source (header)), "(gw_\\w+) \\(([^)]*)\\);");
    }
  add_functions (described, gw_test_read (gw_test_source ("docs/games/c-api.md")),
                 "`(gw_\\w+) \\(([^)]*)\\)`");
  g_assert_cmpuint (g_hash_table_size (declared), >, 100);
  g_hash_table_foreach (declared, require_in, described);
  g_hash_table_foreach (described, require_in, declared);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/reference/functions", test_reference);
  return g_test_run ();
}
