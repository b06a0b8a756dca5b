/* Runs every block of code in the manual, against the installed copy. A page's blocks run in order,
 * in one copy of the examples. docs/architecture.md says how a block is marked. */

#include "gw-manual.h"
#include "gw-test-install.h"

#include <string.h>

/* As a check exits when it lacks another's program. */
#define STATUS_SKIPPED 77

typedef struct
{
  const char *path;
  GArray *blocks;
  const char *output; /* of the last block that ran, until a block has shown it */
  gboolean is_cut_short;
} Page;

static void
complain (const Page *page, const GwManualBlock *block, const char *what, const char *detail)
{
  g_test_fail ();
  g_test_message ("%s:%u: %s\n%s", page->path, block->line, what, detail);
}

static GwTestRun
run_check (const char *check, const char *text)
{
  return gw_test_shell ("exec bash \"$@\" 2>&1", gw_test_source ("tests/manual/check"), check,
                        gw_test_write ("block", text), NULL);
}

static void
run_block (Page *page, const GwManualBlock *block, const char *check)
{
  GwTestRun run = run_check (check, block->text);

  page->output = run.out;
  if (run.status == STATUS_SKIPPED)
    {
      if (!g_test_failed ())
        g_test_skip_printf ("from line %u: %.*s", block->line, (int) strcspn (run.out, "\n"),
                            run.out);
      page->is_cut_short = TRUE;
    }
  else if (run.status != 0)
    complain (page, block, "it fails", run.out);
}

/* A line that is only an ellipsis stands for any lines. */
static void
compare_output (Page *page, const GwManualBlock *block)
{
  g_autofree char *escaped = g_regex_escape_string (block->text, -1);
  g_auto (GStrv) parts = g_regex_split_simple ("^…\n", escaped, G_REGEX_MULTILINE, 0);
  g_autofree char *joined = g_strjoinv ("(?:.*\n)*?", parts);
  g_autofree char *pattern = g_strconcat ("\\A", joined, "\\z", NULL);

  if (page->output == NULL)
    complain (page, block, "it names no language, and nothing ran whose output it could be", "");
  else if (!g_regex_match_simple (pattern, page->output, 0, 0))
    complain (page, block, "the output is really this:", page->output);
  page->output = NULL;
}

static void
check_runner (const Page *page, const GwManualBlock *block, const char *runner)
{
  g_auto (GStrv) words = g_strsplit (runner, " ", 2);

  if (!g_file_test (gw_test_source (words[0]), G_FILE_TEST_IS_REGULAR) ||
      (g_str_equal (words[0], "./dev") && run_check ("usage", runner).status != 0))
    complain (page, block, "what should run it does not exist", runner);
}

static void
save_file (const Page *page, guint index, const char *name)
{
  const GwManualBlock *block = &g_array_index (page->blocks, GwManualBlock, index);
  g_autofree char *path = g_build_filename ("examples", name, NULL);

  gw_test_write (path, block->text);
  for (guint i = index + 1; i < page->blocks->len; i++)
    {
      const GwManualBlock *later = &g_array_index (page->blocks, GwManualBlock, i);

      if (later->text != NULL && (strstr (later->text, name) || strstr (later->note, name)))
        return;
    }
  complain (page, block, "no later block uses its file", name);
}

static const char *
get_default_check (const char *language)
{
  static const char *const checks[][2] = {
    { "sh", "commands" }, { "usage", "usage" }, { "xml", "xml" }, { "lua", "play lua" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    if (g_str_equal (language, checks[i][0]))
      return checks[i][1];
  return NULL;
}

static void
take_block (Page *page, guint index)
{
  const GwManualBlock *block = &g_array_index (page->blocks, GwManualBlock, index);
  const char *check;

  if (block->language == NULL)
    {
      complain (page, block, "an indented block needs fences and a language", "");
      return;
    }
  if (g_str_has_prefix (block->note, "run by: "))
    {
      check_runner (page, block, block->note + strlen ("run by: "));
      page->output = NULL;
      return;
    }
  if (g_str_has_prefix (block->note, "file: "))
    {
      save_file (page, index, block->note + strlen ("file: "));
      return;
    }

  check = g_str_has_prefix (block->note, "test: ") ? block->note + strlen ("test: ")
                                                   : get_default_check (block->language);
  if (check != NULL)
    run_block (page, block, check);
  if (*block->language == '\0' && !page->is_cut_short)
    compare_output (page, block);
  else if (check == NULL && !g_str_equal (block->language, "text"))
    complain (page, block, "nothing runs it", "");
}

static void
test_page (gconstpointer path)
{
  g_autoptr (GArray) blocks = gw_manual_read_blocks (path);
  Page page = { path, blocks };

  if (blocks->len > 0)
    gw_test_copy (gw_test_source ("data/examples"), "examples");
  for (guint i = 0; i < blocks->len && !page.is_cut_short; i++)
    take_block (&page, i);
}

/* Those within a sentence name no real files, but their commands and options must exist. */
static void
test_inline_commands (void)
{
  g_auto (GStrv) pages = gw_manual_list_pages ();
  g_autoptr (GString) all = g_string_new (NULL);
  GwTestRun run;

  for (GStrv page = pages; *page != NULL; page++)
    {
      g_auto (GStrv) commands =
          gw_manual_find_in_prose (gw_test_source (*page), "`((?:gridwit|\\./dev) [^`\\n]+)`");

      for (GStrv command = commands; *command != NULL; command++)
        g_string_append_printf (all, "%s\n", *command);
    }
  g_assert_cmpuint (all->len, >, 0);

  run = run_check ("usage", all->str);
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) pages = NULL;

  gw_test_init (&argc, &argv);
  /* One wrong page should not hide the others. */
  g_test_set_nonfatal_assertions ();
  pages = gw_manual_list_pages ();
  for (GStrv page = pages; *page != NULL; page++)
    {
      g_autofree char *name = g_strconcat ("/manual/", *page, NULL);

      g_test_add_data_func (name, *page, test_page);
    }
  g_test_add_func ("/manual/inline-commands", test_inline_commands);
  return g_test_run ();
}
