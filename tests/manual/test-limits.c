/* The limits in the manual are those in the source. A comment in each row names its constants, as
 * GW_NAME or file.c:NAME. */

#include "gw-manual.h"

#include <math.h>
#include <string.h>

/* A number, a product or a shift, with any brackets and casts. */
static double
evaluate (const char *definition)
{
  g_autoptr (GRegex) regex = g_regex_new ("(<< )?\\b([0-9][0-9.e]*)", 0, 0, NULL);
  g_auto (GStrv) code = g_strsplit (definition, "/*", 2);
  g_autoptr (GMatchInfo) match = NULL;
  double value = 1;

  g_assert_true (g_regex_match (regex, code[0], 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *shift = g_match_info_fetch (match, 1);
      g_autofree char *digits = g_match_info_fetch (match, 2);
      double number = g_ascii_strtod (digits, NULL);

      value = *shift != '\0' ? ldexp (value, (int) number) : value * number;
    }
  return value;
}

static double
look_up (const char *defines, const char *constant)
{
  g_auto (GStrv) parts = g_strsplit (constant, ":", 2);
  g_autofree char *key = parts[1] != NULL ? g_strdup_printf ("/%s:#define %s ", parts[0], parts[1])
                                          : g_strdup_printf (":#define %s ", parts[0]);
  const char *found = strstr (defines, key);
  g_autofree char *definition = NULL;

  if (found == NULL)
    g_error ("The source has no %s", constant);
  found += strlen (key);
  definition = g_strndup (found, strcspn (found, "\n"));
  return evaluate (definition);
}

static gboolean
states (const char *text, double value)
{
  g_autoptr (GRegex) regex = g_regex_new ("([0-9]+(?:[,.][0-9]+)*)(?: ([KMG])iB)?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *written = g_match_info_fetch (match, 1);
      g_autofree char *unit = g_match_info_fetch (match, 2);
      g_autoptr (GString) digits = g_string_new (written);
      int power = unit == NULL || *unit == '\0' ? 0 : *unit == 'K' ? 10 : *unit == 'M' ? 20 : 30;

      g_string_replace (digits, ",", "", 0);
      if (ldexp (g_ascii_strtod (digits->str, NULL), power) == value)
        return TRUE;
    }
  return FALSE;
}

static void
test_limits (void)
{
  GwTestRun grep =
      gw_test_run ("grep", "-r", "--include=*.[ch]", "^#define ", gw_test_source ("core"),
                   gw_test_source ("plugins"), gw_test_source ("app"), NULL);
  g_auto (GStrv) rows = gw_manual_find_in_prose (gw_test_source ("docs/limits.md"),
                                                 "^\\|[^|\\n]*\\| (.* <!-- .*) --> \\|$");
  g_autoptr (GString) wrong = g_string_new (NULL);

  g_assert_cmpuint (g_strv_length (rows), >, 50);
  for (GStrv row = rows; *row != NULL; row++)
    {
      g_auto (GStrv) parts = g_strsplit (*row, " <!-- ", 2);
      g_auto (GStrv) constants = g_strsplit (parts[1], " ", -1);

      for (GStrv constant = constants; *constant != NULL; constant++)
        {
          double value = look_up (grep.out, *constant);

          if (!states (parts[0], value))
            g_string_append_printf (wrong, "%s is %.15g: %s\n", *constant, value, parts[0]);
        }
    }
  g_assert_cmpstr (wrong->str, ==, "");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/manual/limits", test_limits);
  return g_test_run ();
}
