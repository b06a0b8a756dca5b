/* Documents that are plain text. */

#include "gw-test.h"
#include "project/gw-project.h"

#define MARK "\xef\xbb\xbf"

static GwContext *
context_new (void)
{
  static const GwKindSpec kinds[] = { { GW_TEXT_ROOT, "Note", .role = GW_ROLE_ROOT }, { 0 } };
  static const GwDescription description = { "Note", .suffix = ".note", .kinds = kinds,
                                             .plain_text = TRUE };
  static const GwPluginTable tables[] = {
    { GW_DESCRIPTION_TABLE, GW_DESCRIPTION_REVISION, &description },
    { 0 },
  };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "note", .tables = tables };
  GwContext *context = gw_context_new ();

  g_assert_true (gw_context_add_plugin (context, &plugin, NULL));
  return context;
}

/* Every text of up to five pieces. */
static void
test_bytes_survive (void)
{
  static const char *const pieces[] = { "", "\r", "\n", MARK, "{<\f" };
  g_autoptr (GwContext) context = context_new ();

  for (guint number = 0; number < 5 * 5 * 5 * 5 * 5; number++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint rest = number; rest > 0; rest /= 5)
        g_string_append (text, pieces[rest % 5]);

      g_autoptr (GwDocument) document = gw_document_parse_text (context, "a.note", text->str, NULL);

      g_assert_cmpstr (gw_test_text (document), ==, text->str);
    }
}

static void
test_edit_and_undo (void)
{
  g_autoptr (GwContext) context = context_new ();
  GwDocument *document = gw_test_open (context, "a.note", MARK "{ one\r\ntwo\r\n");
  GwHistory *history = gw_context_get_history (context);
  GwNode *root = gw_document_get_root (document);

  g_assert_cmpstr (gw_document_get_description (document)->label, ==, "Note");
  g_assert_cmpstr (gw_node_get (root, NULL), ==, "{ one\ntwo\n");

  gw_history_begin (history, "Type");
  gw_node_set (root, NULL, "a < b\npasted\r\n\f");
  gw_history_commit (history);
  g_assert_true (gw_document_is_modified (document));
  g_assert_cmpstr (gw_test_text (document), ==, MARK "a < b\r\npasted\r\n\f");
  g_assert_cmpuint (gw_node_get_line (gw_document_get_line_node (document, 2)), ==, 2);

  gw_history_undo (history);
  g_assert_false (gw_document_is_modified (document));
  g_assert_cmpstr (gw_test_text (document), ==, MARK "{ one\r\ntwo\r\n");
  g_assert_cmpstr (gw_node_get (gw_document_get_root (gw_test_open (context, "b.note", "")), NULL),
                   ==, "");
}

/* The history keeps only what differs, which may start or end within a character. */
static void
test_every_version_returns (void)
{
  static const char *const pieces[] = { "", "a", "é", "è", "ĩ", "\n" };
  g_autoptr (GwContext) context = context_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func (g_free);
  GwNode *root = gw_document_get_root (gw_test_open (context, "a.note", ""));
  GwHistory *history = gw_context_get_history (context);

  g_ptr_array_add (versions, g_strdup (""));
  while (versions->len < 2000)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < 4; i++)
        g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
      gw_history_begin (history, "Type");
      gw_node_set (root, NULL, text->str);
      gw_history_commit (history);
      g_assert_cmpstr (gw_node_get (root, NULL), ==, text->str);
      if (!g_str_equal (text->str, versions->pdata[versions->len - 1]))
        g_ptr_array_add (versions, g_strdup (text->str));
    }

  for (guint i = versions->len - 1; i-- > 0;)
    {
      gw_history_undo (history);
      g_assert_cmpstr (gw_node_get (root, NULL), ==, versions->pdata[i]);
    }
  for (guint i = 1; i < versions->len; i++)
    {
      gw_history_redo (history);
      g_assert_cmpstr (gw_node_get (root, NULL), ==, versions->pdata[i]);
    }
}

static void
expect_problem (GwContext *context, const char *name, const char *text, const char *problem)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_context_check (context, gw_test_write (name, text), problems);
  gw_assert_contains (gw_test_problems (problems), problem);
}

static void
test_refusals (void)
{
  g_autoptr (GwContext) context = context_new ();

  expect_problem (context, "a.note", "one\ncaf\xe9\n", "a.note:2: this is not UTF-8 text");
  expect_problem (context, "a.memo", "one\n", "no loaded plugin reads such files");

  gw_test_write ("plugins/memo.plugin", "[Plugin]\nSuffix=.memo\nPlainText=true\n");
  gw_context_load_plugin_folder (context, gw_test_path ("plugins"));
  expect_problem (context, "b.memo", "one\n", "b.memo:1: this file needs the plugin “memo”");
  g_assert_cmpstr (gw_test_text (gw_test_open (context, "c.memo", "kept\n")), ==, "kept\n");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/text/bytes-survive", test_bytes_survive);
  g_test_add_func ("/text/edit-and-undo", test_edit_and_undo);
  g_test_add_func ("/text/every-version-returns", test_every_version_returns);
  g_test_add_func ("/text/refusals", test_refusals);
  return g_test_run ();
}
