/* Transactions and undo. */

#include "document/gw-cells.h"
#include "gw-test.h"
#include "project/gw-project.h"

#define MAP                                                                                        \
  "<?xml version='1.0'?>\r\n<map>\r\n <!-- ground -->\r\n <layer width='2' height='2'>\r\n"        \
  "  <data encoding='base64' compression='zlib'>eJxjZGBgYAJiZiBmAWIAAGAACw==</data>\r\n "          \
  "</layer>\r\n"                                                                                   \
  " <group a='1'><b>text</b><!-- c --><b /></group>\r\n</map>\r\n"

static void
set (GwDocument *document, const char *value, gconstpointer key)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));

  gw_history_begin (history, value);
  gw_node_set (gw_document_get_root (document), "v", value);
  gw_history_commit_merging (history, key);
}

static void
test_step_spans_documents (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *a = gw_test_open (context, "a.xml", "<a/>");
  GwDocument *b = gw_test_open (context, "b.xml", "<b/>");

  gw_history_begin (history, "Both");
  set (a, "1", NULL);
  set (b, "2", NULL);
  g_assert_null (gw_history_get_undo_name (history));
  gw_history_commit (history);
  g_assert_cmpstr (gw_history_get_undo_name (history), ==, "Both");

  gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (a), ==, "<a/>");
  g_assert_cmpstr (gw_test_text (b), ==, "<b/>");

  /* A step that changes nothing leaves what can be redone. */
  gw_history_begin (history, "Nothing");
  set (a, "3", NULL);
  gw_history_cancel (history);
  gw_history_redo (history);
  g_assert_cmpstr (gw_test_text (a), ==, "<a v=\"1\"/>");
}

static void
test_modified_mark (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *document = gw_test_open (context, "a.xml", "<a/>");

  set (document, "t", document);
  set (document, "ty", document);
  g_assert_true (gw_document_save (document, NULL));
  g_assert_false (gw_document_is_modified (document));

  set (document, "typ", document);
  g_assert_true (gw_document_is_modified (document));
  gw_history_undo (history);
  g_assert_false (gw_document_is_modified (document));
  gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (document), ==, "<a/>");
  g_assert_true (gw_document_is_modified (document));

  set (document, "other", NULL);
  g_assert_true (gw_document_is_modified (document));
}

static GwNode *
pick (GRand *random, GwNode *top)
{
  GwNode *chosen = top;
  int count = 1;

  GW_FOR_EACH_DESCENDANT (node, top)
    if (g_rand_int_range (random, 0, ++count) == 0)
      chosen = node;
  return chosen;
}

static void
edit_at_random (GRand *random, GwNode *group, GwNode *data)
{
  static const char *const values[] = { NULL, "", "<&\"'>", "line\nline", "生命" };
  const char *value = values[g_rand_int_range (random, 0, G_N_ELEMENTS (values))];
  GwNode *node = pick (random, group);
  GwNode *other = pick (random, group);
  int kind = g_rand_int_range (random, 0, 8);

  if (kind == 0)
    gw_node_set (node, g_rand_boolean (random) ? "a" : "gw:x", value);
  else if (kind == 1 && gw_node_get_child (node, NULL) == NULL)
    gw_node_set (node, NULL, value);
  else if (kind == 2 && node != group)
    gw_node_remove (node);
  else if (kind == 3 && !gw_node_is_within (other, node))
    gw_node_move (node, other, gw_node_get_child (other, NULL));
  else if (kind == 4 && gw_node_get_child (other, NULL) == NULL)
    gw_node_add_copy (node, other, NULL);
  else if (kind == 5)
    gw_node_rename (node, "renamed");
  else if (kind == 6)
    gw_node_add (node, "new", gw_node_get_child (node, "b"));
  else if (g_rand_int_range (random, 0, 5) == 0)
    gw_node_set_tile_encoding (data, g_rand_int_range (random, 0, GW_TILE_ENCODING_ZSTD + 1), NULL);
  else
    gw_node_set_cell (data, g_rand_int_range (random, 0, 2), g_rand_int_range (random, 0, 2),
                      g_rand_int (random));
}

static void
test_random_edits (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) versions = g_ptr_array_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *document = gw_test_open (context, "a.tmx", MAP);
  GwNode *group = gw_node_get_child (gw_document_get_root (document), "group");
  GwNode *data =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (document), "layer"), "data");

  g_assert_nonnull (gw_node_get_cells (data, NULL));
  g_ptr_array_add (versions, (gpointer) MAP);
  for (int step = 0; step < 300; step++)
    {
      g_autofree char *serial = g_strdup_printf ("%d", step);
      g_autoptr (GwDocument) reread = NULL;

      gw_history_begin (history, "Edit");
      gw_node_set (group, "step", serial);
      for (int i = 0; i < 3; i++)
        edit_at_random (random, group, data);
      reread = gw_document_parse_text (context, "/b.tmx", gw_test_text (document), NULL);
      g_assert_nonnull (reread);

      if (step % 5 == 0)
        {
          gw_history_cancel (history);
          g_assert_cmpstr (gw_test_text (document), ==,
                           g_ptr_array_index (versions, versions->len - 1));
          continue;
        }
      gw_history_commit (history);
      g_ptr_array_add (versions, (gpointer) gw_test_text (document));
    }

  for (guint i = versions->len - 1; i-- > 0;)
    {
      gw_history_undo (history);
      g_assert_cmpstr (gw_test_text (document), ==, g_ptr_array_index (versions, i));
    }
  g_assert_false (gw_document_is_modified (document));
  for (guint i = 1; i < versions->len; i++)
    {
      gw_history_redo (history);
      g_assert_cmpstr (gw_test_text (document), ==, g_ptr_array_index (versions, i));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/history/step-spans-documents", test_step_spans_documents);
  g_test_add_func ("/history/modified-mark", test_modified_mark);
  g_test_add_func ("/history/random-edits", test_random_edits);
  return g_test_run ();
}
