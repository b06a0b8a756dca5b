/* Tile data in every encoding. */

#include "document/gw-cells.h"
#include "gw-test.h"

static const guint32 sample[] = { 1, 0, 2147483751u, 4, 5, 4294967295u };

static GwNode *
parse_data (GwContext *context, const char *size, const char *data)
{
  g_autofree char *text =
      g_strdup_printf ("<map>\n <layer %s>\n  %s\n </layer>\n</map>\n", size, data);
  GwDocument *document = gw_document_parse_text (context, "/a.tmx", text, NULL);

  g_test_queue_destroy ((GDestroyNotify) gw_document_free, document);
  return gw_node_get_child (gw_node_get_child (gw_document_get_root (document), "layer"), "data");
}

static void
assert_holds_sample (GwNode *data)
{
  g_autoptr (GError) error = NULL;
  const GwCells *cells = gw_node_get_cells (data, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (cells->gids, (gsize) cells->width * cells->height * 4, sample, sizeof sample);
}

/* The packed forms were made with Python's struct, zlib and gzip, and the zstd program. */
static void
test_encodings (void)
{
  static const char *const forms[] = {
    "<data><tile gid='1'/><tile/><tile gid='2147483751'/><tile gid='4'/><tile gid='5'/><tile "
    "gid='4294967295'/></data>",
    "<data encoding='CSV'>\r\n1, 0,2147483751\r\n\r\n4,5,4294967295,\r\n</data>",
    "<data encoding='base64'>AQAAAAAAAABnAACABAAAAAUAAAD/////</data>",
    "<data encoding='base64' compression='zlib'>eJxjZICAdAaGBhYgzQrE/4EAABduBO4=</data>",
    "<data encoding='base64' "
    "compression='gzip'>H4sIAAAAAAACA2NkgIB0BoYGFiDNCsT/gQAAGupr0xgAAAA=</data>",
    "<data encoding='base64' "
    "compression='zstd'>KLUv/QRYwQAAAQAAAAAAAABnAACABAAAAAUAAAD/////lVwYtQ==</data>",
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint from = 0; from < G_N_ELEMENTS (forms); from++)
    for (GwTileEncoding to = 0; to <= GW_TILE_ENCODING_ZSTD; to++)
      {
        GwNode *data = parse_data (context, "width='3' height='2'", forms[from]);
        g_autofree char *converted = NULL;

        assert_holds_sample (data);
        g_assert_true (gw_node_set_tile_encoding (data, to, NULL));
        converted = gw_node_to_xml (data);
        assert_holds_sample (parse_data (context, "width='3' height='2'", converted));
      }
}

static void
test_one_cell_changes_one_number (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwNode *data = parse_data (context, "width='2' height='2'",
                             "<data encoding='csv'>\r\n  01, 2,\r\n  3, 4\r\n</data>");

  gw_node_get_cells (data, NULL);
  gw_node_set_cell (data, 0, 1, 77);
  gw_assert_contains (gw_test_text (gw_node_get_document (data)), ">\r\n  01, 2,\r\n  77, 4\r\n<");
}

static void
test_bad_data (void)
{
  static const char *const cases[][3] = {
    { "width='2' height='2'", "<data encoding='csv'>1,2,3</data>",
      ":3: the tile data has 3 cells, but the layer’s size asks for 4" },
    { "width='2' height='1'", "<data encoding='csv'>1,2,3</data>", "more cells than the 2" },
    { "width='2' height='2'", "<data encoding='csv'>\n1,2,\n3,x</data>",
      ":5: tile data must be whole numbers" },
    { "width='2' height='1'", "<data encoding='csv'>1,,2</data>", "must be whole numbers" },
    { "width='1' height='1'", "<data encoding='csv'>4294967296</data>", "must be whole numbers" },
    { "width='1' height='1'", "<data encoding='base64'>AA!AAA==</data>", "not valid base64" },
    { "width='3' height='2'",
      "<data encoding='base64' compression='gzip'>eJxjZICAdAaGBhYgzQrE/4EAABduBO4=</data>",
      "damaged, or not compressed as it says" },
    { "width='1' height='1'",
      "<data encoding='base64' compression='zlib'>eJxjZICAdAaGBhYgzQrE/4EAABduBO4=</data>",
      "more cells than the 1" },
    { "width='1' height='1'", "<data encoding='base64' compression='lz4'>AAAA</data>",
      "unknown compression “lz4”" },
    { "width='-1' height='1'", "<data/>", ":2: a layer’s width and height" },
    { "width='100000' height='100000'", "<data/>", "more than the limit" },
  };
  g_autoptr (GwContext) context = gw_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_node_get_cells (parse_data (context, cases[i][0], cases[i][1]), &error));
      gw_assert_contains (error->message, cases[i][2]);
    }
}

/* libxml2 refuses a text over 10 MB unless asked, and reads CRLF by another route. */
static void
test_large_layer (gconstpointer newline)
{
  const guint side = 1300;
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GString) text = g_string_new ("<data encoding='csv'>");
  const GwCells *cells;

  for (guint i = 0; i < side * side; i++)
    g_string_append_printf (text, "%u,%s", i + 1000000,
                            i % side == side - 1 ? (const char *) newline : "");
  g_string_append (text, "</data>");

  cells = gw_node_get_cells (parse_data (context, "width='1300' height='1300'", text->str), NULL);
  g_assert_cmpuint (cells->gids[side * side - 1], ==, side * side - 1 + 1000000);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/cells/encodings", test_encodings);
  g_test_add_func ("/cells/one-cell-changes-one-number", test_one_cell_changes_one_number);
  g_test_add_func ("/cells/bad-data", test_bad_data);
  g_test_add_data_func ("/cells/large-layer/lf", "\n", test_large_layer);
  g_test_add_data_func ("/cells/large-layer/crlf", "\r\n", test_large_layer);
  return g_test_run ();
}
