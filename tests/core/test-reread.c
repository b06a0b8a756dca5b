/* Taking in a file that another program has changed. */

#include <glib/gstdio.h>

#include "document/gw-cells.h"
#include "document/gw-reread.h"
#include "gw-test.h"
#include "project/gw-project.h"

#define MAP(width, data, objects)                                                                  \
  "<map orientation='orthogonal' width='" width "' height='1' tilewidth='8' tileheight='8'>\n"     \
  " <layer id='1' width='" width "' height='1'>" data "</layer>\n"                                 \
  " <objectgroup id='2'>" objects "</objectgroup>\n</map>\n"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"

static void
take (GwDocument *document, const char *name, const char *text)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (document));
  g_autoptr (GError) error = NULL;
  g_autoptr (GwDocument) fresh = NULL;

  gw_test_write (name, text);
  fresh = gw_document_reread (document, &error);
  g_assert_no_error (error);
  g_assert_nonnull (fresh);
  gw_history_begin (history, "Reload");
  gw_document_take (document, fresh);
  gw_history_commit (history);
  g_assert_false (gw_document_is_modified (document));
  g_assert_null (gw_document_reread (document, NULL));
}

/* What its cells hold, and not only what it would save. */
static void
assert_holds (GwDocument *document, const char *text)
{
  g_autoptr (GwDocument) expected = gw_document_parse_text (
      gw_document_get_context (document), gw_document_get_path (document), text, NULL);
  GwNode *root = gw_document_get_root (document), *twin = gw_document_get_root (expected);

  g_assert_cmpstr (gw_test_text (document), ==, text);
  for (GwNode *node = root; node != NULL; node = gw_node_get_following (node, root))
    {
      if (gw_node_is (node, "data"))
        {
          const GwCells *ours = gw_node_get_cells (node, NULL);
          const GwCells *theirs = gw_node_get_cells (twin, NULL);

          g_assert_cmpmem (ours->gids, ours->width * sizeof (guint32), theirs->gids,
                           theirs->width * sizeof (guint32));
        }
      g_assert_cmpstr (gw_node_get (node, NULL), ==, gw_node_get (twin, NULL));
      g_assert_cmpuint (gw_node_get_line (node), ==, gw_node_get_line (twin));
      twin = gw_node_get_following (twin, NULL);
    }
}

/* Goes through the versions in a seeded order, then undoes and redoes all of that. */
static void
walk (const char *name, const char *const *versions, int n_versions)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GRand) chance = g_rand_new_with_seed (13);
  GwDocument *document = gw_test_open (context, name, versions[0]);
  int order[120] = { 0 }, last = G_N_ELEMENTS (order) - 1;

  for (int i = 1; i <= last; i++)
    {
      order[i] = (order[i - 1] + g_rand_int_range (chance, 1, n_versions)) % n_versions;
      take (document, name, versions[order[i]]);
      if (g_rand_boolean (chance))
        assert_holds (document, versions[order[i]]);
    }
  for (int i = last - 1; i >= 0; i--)
    {
      gw_history_undo (gw_context_get_history (context));
      assert_holds (document, versions[order[i]]);
      g_assert_true (gw_document_is_modified (document));
    }
  for (int i = 1; i <= last; i++)
    {
      gw_history_redo (gw_context_get_history (context));
      assert_holds (document, versions[order[i]]);
    }
  g_assert_false (gw_document_is_modified (document));
}

static void
test_levels (void)
{
  static const char *const versions[] = {
    MAP ("2", CSV ("1,2"), "<object id='1' x='1'/><object id='2'/>"),
    MAP ("2", CSV ("3,2"), "<object id='2'/><!-- moved --><object id='1' x='5'/>"),
    MAP ("2", CSV ("\n3, 2\n"), ""),
    MAP ("3", CSV ("3,2,1"), "<object id='3'><point/></object>"),
    MAP ("2", "<data encoding='base64'>BAAAAAUAAAA=</data>", "<object/><object/>"),
    MAP ("2", "<data><tile gid='7'/><tile/></data>",
         "<object id='1'><text>a&amp;b</text></object>"),
    MAP ("2", "<data><tile gid='8'/><tile/></data>", "<object id='1'><text>c</text></object>") "\n",
    "<?xml version='1.0' encoding='GBK'?>\r\n" MAP ("2", CSV ("1,2"), "<object name='\xce\xc0'/>"),
  };

  walk ("map.tmx", versions, G_N_ELEMENTS (versions));
}

static void
test_text (void)
{
  static const char *const versions[] = { "a,b\n1,2\n", "a,b\r\n1,2\r\n", "a,b\r\n甲,2\n",
                                          "a,b\n由,2" };

  walk ("table.csv", versions, G_N_ELEMENTS (versions));
}

static void
test_handles (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document =
      gw_test_open (context, "a.xml", "<a><s><p n='1'/></s><o id='1' x='1'/><o id='2'/></a>");
  GwNode *nameless = gw_node_get_child (gw_document_get_root (document), "s");
  GwNode *first = gw_node_get_next (nameless, NULL), *second = gw_node_get_next (first, NULL);

  take (document, "a.xml", "<a><s><p n='0'/></s><o id='3'/><o id='1' x='2'/><s><p n='1'/></s></a>");
  g_assert_cmpstr (gw_node_get (first, "x"), ==, "2");
  g_assert_true (gw_node_get_next (first, NULL) == nameless);
  g_assert_false (gw_node_is_attached (second));
}

/* As git does when it takes back a stroke that was saved. */
static void
test_painted (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwHistory *history = gw_context_get_history (context);
  GwDocument *document = gw_test_open (context, "map.tmx", MAP ("2", CSV ("1,2"), ""));
  GwNode *data = gw_document_find_address (document, "/0/0");
  g_autoptr (GwDocument) fresh = NULL;

  gw_node_get_cells (data, NULL);
  gw_history_begin (history, "Paint");
  gw_node_set_cell (data, 0, 0, 9);
  gw_history_commit (history);
  g_assert_true (gw_document_save (document, NULL));
  g_assert_null (gw_document_reread (document, NULL));
  take (document, "map.tmx", MAP ("2", CSV ("1,2"), ""));
  g_assert_true (gw_node_is_attached (data));
  assert_holds (document, MAP ("2", CSV ("1,2"), ""));

  gw_history_undo (history);
  gw_test_write ("map.tmx", MAP ("3", CSV ("4,5,6"), ""));
  fresh = gw_document_reread (document, NULL);
  g_assert_true (gw_document_keep_over (document, fresh, "Reload", "Keep", NULL));
  assert_holds (document, MAP ("2", CSV ("9,2"), ""));
  g_assert_true (gw_document_is_modified (document));
  gw_history_undo (history);
  assert_holds (document, MAP ("3", CSV ("4,5,6"), ""));
  g_assert_false (gw_document_is_modified (document));
}

static void
test_unusable (void)
{
  static const char *const cases[][2] = {
    { "", "the file is empty" },
    { "<tileset/>", "not a <map>" },
    { MAP ("2", CSV ("1"), ""), "map.tmx:2: " },
  };
  g_autoptr (GwContext) context = gw_test_context_new ();
  GwDocument *document = gw_test_open (context, "map.tmx", MAP ("2", CSV ("1,2"), ""));
  g_autoptr (GPtrArray) files = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      gw_test_write ("map.tmx", cases[i][0]);
      g_assert_null (gw_document_reread (document, &error));
      gw_assert_contains (error->message, cases[i][1]);
    }

  g_unlink (gw_test_path ("map.tmx"));
  g_assert_true (gw_document_is_deleted (document));
  files = gw_context_list_files (context, gw_test_path ("."), NULL);
  g_assert_cmpuint (files->len, ==, 0);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/reread/levels", test_levels);
  g_test_add_func ("/reread/text", test_text);
  g_test_add_func ("/reread/handles", test_handles);
  g_test_add_func ("/reread/painted", test_painted);
  g_test_add_func ("/reread/unusable", test_unusable);
  return g_test_run ();
}
