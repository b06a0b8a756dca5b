#include "gw-awkward.h"

#include <string.h>

#define ESCAPED "&lt;b&gt;&amp;&quot;%s%n&apos;"

const char *const gw_awkward_samples[] = {
  "guard/courtyard.tmx",         "guard/terrain.tsx",
  "guard/guard.scxml",           "guard/react.tree.xml",
  "guard/difficulty.evolve.xml", "village/player.bt.xml",
  "monkey/monkey.plan.xml",      "tactician/tactics.fuzzy.xml",
  "foragers/hedgehog.net.xml",   NULL,
};

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

const char *
gw_awkward_write (const char *sample)
{
  g_autofree char *example = g_path_get_dirname (sample);
  g_autofree char *source = g_build_filename ("data/examples", example, NULL);
  g_autofree char *folder = g_build_filename (GW_AWKWARD_FOLDER, example, NULL);
  g_autofree char *original = g_build_filename (GW_AWKWARD_FOLDER, sample, NULL);
  g_autofree char *copy = g_strconcat (folder, "/" GW_AWKWARD, strchr (sample, '/') + 1, NULL);
  g_autofree char *text = NULL;

  if (!g_file_test (gw_test_path (folder), G_FILE_TEST_EXISTS))
    gw_test_copy (gw_test_source (source), folder);

  /* White space parts the targets of a transition, so a state's id has no line end. */
  if (g_str_has_suffix (sample, ".scxml"))
    text =
        replace (gw_test_read (gw_test_path (original)),
                 "(<(?:state|parallel|final|history) id| target| initial)=\"[^\"]*", "\\0" ESCAPED);
  else
    text = replace (gw_test_read (gw_test_path (original)),
                    "<(?!property|variable)\\w+[^>]* name=\"[^\"]*", "\\0" ESCAPED "&#10;x");
  gw_assert_contains (text, ESCAPED);
  return gw_test_write (copy, text);
}

const char *
gw_awkward_make_german (void)
{
  GwTestRun run = gw_test_run ("localedef", "-i", "de_DE", "-f", "UTF-8",
                               gw_test_path ("locales/de_DE.UTF-8"), NULL);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return gw_test_path ("locales");
}
