/* Tile data in every encoding. */

#include <gridwit/snapshot.h>

#include "document/gw-cells.h"
#include "document/gw-mirror.h"
#include "document/gw-reread.h"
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

/* Two layers of 50×50, which is more than two pages of a version. All tiles are 1, and all 2. */
static char *
spell_map (void)
{
  GString *text = g_string_new (
      "<map orientation='orthogonal' width='50' height='50' tilewidth='8' tileheight='8'>");

  for (int id = 1; id <= 2; id++)
    {
      g_string_append_printf (text, "<layer id='%d' width='50' height='50'><data encoding='csv'>",
                              id);
      for (int i = 0; i < 50 * 50; i++)
        g_string_append_printf (text, "%d,", id);
      g_string_append (text, "</data></layer>");
    }
  return g_string_free (g_string_append (text, "</map>"), FALSE);
}

static GwNode *
get_data (GwDocument *map, int id)
{
  GW_FOR_EACH_CHILD (layer, gw_document_get_root (map), "layer")
    if (gw_node_get_number (layer, "id", 0) == id)
      return gw_node_get_child (layer, "data");
  g_assert_not_reached ();
}

static const guint32 *
get_gids (GwDocument *map, int id)
{
  return gw_node_get_cells (get_data (map, id), NULL)->gids;
}

static GwDocument *
open_map (GwContext *context)
{
  g_autofree char *text = spell_map ();
  GwDocument *map = gw_test_open (context, "map.tmx", text);

  g_assert_cmpuint (get_gids (map, 1)[0], ==, 1);
  g_assert_cmpuint (get_gids (map, 2)[0], ==, 2);
  return map;
}

static void
paint (GwDocument *map, int id, int index, guint32 gid)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (map));

  gw_history_begin (history, "Paint");
  gw_node_set_cell (get_data (map, id), index % 50, index / 50, gid);
  gw_history_commit (history);
}

static void
test_shared_with_mirror (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *map = open_map (context);
  GwMirror *mirror = gw_mirror_new (map, context);
  GwDocument *copy = gw_mirror_get_copy (mirror);
  GwVersion *first = gw_version_ref (gw_mirror_take_version (mirror));

  gw_mirror_show (mirror, first);
  g_assert_true (get_gids (copy, 1) == get_gids (map, 1));

  paint (map, 1, 0, 7);
  paint (map, 1, 2499, 8);
  g_assert_cmpuint (get_gids (copy, 1)[0], ==, 1);
  gw_mirror_show (mirror, gw_mirror_take_version (mirror));
  g_assert_cmpmem (get_gids (copy, 1), 10000, get_gids (map, 1), 10000);

  gw_mirror_show (mirror, first);
  g_assert_cmpuint (get_gids (copy, 1)[0], ==, 1);
  g_assert_cmpuint (get_gids (copy, 1)[2499], ==, 1);
  g_assert_cmpuint (get_gids (map, 1)[0], ==, 7);
  g_assert_true (get_gids (copy, 2) == get_gids (map, 2));
  gw_version_unref (first);
  gw_mirror_free (mirror);
}

static void
test_shared_with_snapshot (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *map = open_map (context);

  /* The first time it is saved, and the second time not. */
  for (guint32 gid = 1; gid <= 2; gid++)
    {
      GwSnapshot *snapshot = gw_context_take_snapshot (context);
      g_autoptr (GwContext) other = gw_snapshot_open (snapshot);
      GwDocument *copy = gw_context_open (other, gw_document_get_path (map), NULL);

      gw_snapshot_free (snapshot);
      g_assert_true (get_gids (copy, 1) == get_gids (map, 1));
      g_assert_cmpstr (gw_test_text (copy), ==, gw_test_text (map));
      paint (map, 1, 0, gid + 1);
      paint (copy, 2, 0, 9);
      g_assert_cmpuint (get_gids (copy, 1)[0], ==, gid);
      g_assert_cmpuint (get_gids (map, 2)[0], ==, 2);
      gw_assert_contains (gw_test_text (copy), ">9,2,");
    }
}

static void
test_shared_with_reload (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *map = open_map (context);
  g_autoptr (GString) text = g_string_new (gw_test_text (map));
  g_autoptr (GwDocument) fresh = NULL;
  g_autoptr (GwDocument) later = NULL;

  g_string_replace (text, ">1,", ">5,", 1);
  gw_test_write ("map.tmx", text->str);
  fresh = gw_document_reread (map, NULL);
  g_assert_cmpuint (get_gids (fresh, 1)[0], ==, 5);
  g_assert_true (get_gids (fresh, 2) == get_gids (map, 2));

  paint (map, 2, 0, 9);
  later = gw_document_reread (map, NULL);
  g_assert_cmpuint (get_gids (fresh, 2)[0], ==, 2);
  g_assert_cmpuint (get_gids (later, 2)[0], ==, 2);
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
  g_test_add_func ("/cells/shared/mirror", test_shared_with_mirror);
  g_test_add_func ("/cells/shared/snapshot", test_shared_with_snapshot);
  g_test_add_func ("/cells/shared/reload", test_shared_with_reload);
  return g_test_run ();
}
