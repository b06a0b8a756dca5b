/* What people stored with release 0.1 must go on opening whole: never replace these samples.
 * Saved games are in tests/data/saves, and a recording is in tests/recorder/yard. */

#include <string.h>

#include "base/gw-files.h"
#include "behaviour/gw-behaviour-private.h"
#include "expr/gw-scope.h"
#include "gw-cli-test.h"
#include "recovery/gw-draft.h"

#define RELEASE "tests/release/0.1"

static void
copy_release (void)
{
  gw_test_copy (gw_test_source (RELEASE "/project"), "game");
}

static void
test_files_are_kept (void)
{
  g_auto (GStrv) names = NULL;

  copy_release ();
  g_assert_cmpstr (gw_query (gw_shell_expect (0, "gridwit check game --json"), "$.problems"), ==,
                   "[]");
  names = gw_file_list_folder (gw_test_path ("game"), NULL);
  for (guint i = 0; names[i] != NULL; i++)
    gw_shell_expect (0, "cd game; f='%s'; gridwit convert $f copy-$f && cmp $f copy-$f", names[i]);
}

static void
test_behaviours_mean_the_same (void)
{
  GwTestRun run;

  copy_release ();
  gw_shell_expect (0, "gridwit test game/arrives.scenario.xml");

  /* The centre of a triangle is the mean of its corners. */
  run = gw_shell_expect (0, "gridwit eval game/nerve.fuzzy.xml --set health=100 --json");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.outputs.aggression"),
                                  (0.4 + 0.8 + 1) / 3, 1e-3);

  run = gw_shell_expect (0, "gridwit eval game/fear.net.xml --set health=200 --json");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.outputs.fear"),
                                  10 * (((200 - 50) * 0.02 - 1) + 1), 1e-6);

  run = gw_shell_expect (0, "gridwit eval game/react.tree.xml --set mood=angry --json");
  g_assert_cmpstr (gw_query (run, "$.outputs.result"), ==, "\"chase(intruder)\"");

  run = gw_shell_expect (0, "gridwit plan game/monkey.plan.xml --json");
  g_assert_cmpstr (gw_query (run, "$.steps"), ==, "[\"go(b)\",\"push(c)\",\"climb\",\"grasp\"]");

  run = gw_shell_expect (0, "gridwit path game/yard.tmx --from 0,0 --to 7,0 --json");
  g_assert_cmpfloat_with_epsilon (gw_query_number (run, "$.cost"), 3 + 5 * G_SQRT2, 1e-9);
}

static void
test_checkpoint (void)
{
  GwTestRun run;

  copy_release ();
  gw_test_copy (gw_test_source (RELEASE "/ones.checkpoint"), "kept");
  run = gw_shell_expect (
      0, "gridwit evolve game/ones.evolve.xml --generations 1 --checkpoint kept --json");
  g_assert_cmpstr (gw_query (run, "$.generations"), ==, "3");
  g_assert_cmpstr (gw_query (run, "$.best.genes.bits"), ==, "[1,1,1,1,1,0,0,0,0,1,1,1]");
  run = gw_shell_expect (
      0, "gridwit evolve game/ones.evolve.xml --generations 500 --checkpoint kept --json");
  g_assert_cmpstr (gw_query (run, "$.best.fitness"), ==, "12");
}

static void
test_draft (void)
{
  const char *text = "名字,hit points\r\n守卫,3\r\n";
  g_autoptr (GPtrArray) drafts =
      gw_drafts_list (gw_test_copy (gw_test_source (RELEASE), "drafts"), "/my game");
  g_autoptr (GBytes) bytes = NULL;
  GwDraft *draft;

  g_assert_cmpuint (drafts->len, ==, 1);
  draft = drafts->pdata[0];
  bytes = gw_draft_read (draft);
  g_assert_no_error (draft->flaw);
  g_assert_cmpstr (draft->path, ==, "/my game/cast.csv");
  g_assert_cmpstr (draft->encoding, ==, "GBK");
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), text, strlen (text));
}

/* One more would break a project that has a function of that name. */
static void
test_no_new_name_is_reserved (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwScope) scope = gw_context_make_scope (context, NULL);
  g_auto (GStrv) pinned =
      g_strsplit_set (gw_test_read (gw_test_source (RELEASE "/reserved-names.txt")), " \n", -1);

  for (guint i = 0; i < gw_scope_get_n_functions (scope); i++)
    {
      const char *name = gw_scope_get_function (scope, i)->name;

      if (!gw_scope_allows_function (scope, name) &&
          !g_strv_contains ((const char *const *) pinned, name))
        g_test_fail_printf ("a project cannot name a function %s", name);
    }
  for (guint i = 0; pinned[i] != NULL; i++)
    if (*pinned[i] != '\0' && gw_scope_find_function (scope, pinned[i]) == NULL)
      g_test_fail_printf ("the function %s is gone", pinned[i]);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/release/files-are-kept", test_files_are_kept);
  g_test_add_func ("/release/behaviours-mean-the-same", test_behaviours_mean_the_same);
  g_test_add_func ("/release/checkpoint", test_checkpoint);
  g_test_add_func ("/release/draft", test_draft);
  g_test_add_func ("/release/no-new-name-is-reserved", test_no_new_name_is_reserved);
  return g_test_run ();
}
