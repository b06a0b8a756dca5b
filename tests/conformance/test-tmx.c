/* Reading and saving Tiled's files: nothing is lost, a diff holds only the edit, and Tiled reads
 * the result. */

#include <locale.h>

#include "gw-cli-test.h"
#include "gw-tiled-test.h"
#include "level/edits/gw-object-edit.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define TILESET " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"

/* clang-format off */
/* With parts that only newer versions of Tiled, or other tools, know. */
static const char finite_map[] =
  DECLARATION
  "<!DOCTYPE map SYSTEM \"map.dtd\">\n"
  "<!-- before the map -->\n"
  "<map version=\"1.12\" orientation=\"orthogonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\" studio='x &amp; y'>\n"
  " <properties>\n"
  "  <property name=\"story\">two\nlines &lt;&#233;&gt;</property>\n"
  "  <property name=\"loot\" type=\"list\"><item type=\"int\" value=\"3\"/></property>\n"
  " </properties>\n"
  TILESET
  " <!-- the ground -->\n"
  " <layer id=\"1\" name=\"地面\" width=\"3\" height=\"2\" mode=\"multiply\">\n"
  "  <data encoding=\"csv\">\n1,2,0,\n2147483649,1610612738,1\n</data>\n"
  " </layer>\n"
  "\n"
  " <objectgroup id=\"2\" name=\"Things\">\n"
  "  <object id=\"1\" x=\"1.50\" y=\"2e1\" width=\"8\" height=\"4\" opacity=\"0.5\"><capsule/></object>\n"
  " </objectgroup>\n"
  " <?studio keep this?><studio:note xmlns:studio=\"urn:studio\"><![CDATA[a < b]]></studio:note>\n"
  "</map>\n"
  "<!-- after it -->\n";

static const char infinite_map[] =
  DECLARATION
  "<map version=\"1.8\" orientation=\"hexagonal\" width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\" infinite=\"1\" hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\">\n"
  TILESET
  " <layer id=\"1\" name=\"Ground\" width=\"3\" height=\"2\">\n"
  "  <data encoding=\"csv\">\n"
  "   <chunk x=\"-32\" y=\"-16\" width=\"2\" height=\"2\">\n1,268435458,\n0,4026531841\n</chunk>\n"
  "   <chunk x=\"16\" y=\"0\" width=\"2\" height=\"1\">\n2,1\n</chunk>\n"
  "  </data>\n"
  " </layer>\n"
  " <layer id=\"2\" name=\"Empty\" width=\"3\" height=\"2\">\n"
  "  <data encoding=\"csv\"/>\n"
  " </layer>\n"
  "</map>\n";
/* clang-format on */

static const char *const encodings[] = { "zlib", "xml", "gzip", "base64", "zstd", "csv" };

/* Writes map.tmx and its tileset. */
static const char *
write_map (const char *text, const char *start, const char *newline)
{
  g_autoptr (GString) spelt = g_string_new (text);

  gw_write_level ("map.tmx", "");
  g_string_replace (spelt, "\n", newline, 0);
  return gw_test_write ("map.tmx", g_string_prepend (spelt, start)->str);
}

static void
append_tiles (GString *list, const GwLayer *layer)
{
  GwRect area = gw_layer_get_bounds (layer);

  for (GwCell cell = { .y = area.y }; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (gw_layer_get_tile (layer, cell) != 0)
        g_string_append_printf (list, "%d,%d=%u ", cell.x, cell.y, gw_layer_get_tile (layer, cell));
}

static char *
list_tiles (const char *path)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = gw_level_load (gw_context_open (context, path, NULL), NULL, NULL);
  GString *list = g_string_new (NULL);

  g_assert_nonnull (level);
  for (guint i = 0; i < level->layers->len; i++)
    if (((GwLayer *) level->layers->pdata[i])->kind == GW_LAYER_TILES)
      append_tiles (list, level->layers->pdata[i]);
  return g_string_free (list, FALSE);
}

static void
assert_tiles (const char *path, const char *expected)
{
  g_autofree char *tiles = list_tiles (path);

  g_assert_cmpstr (tiles, ==, expected);
}

static const char *
export_with_tiled (const char *path)
{
  gw_shell_expect (
      0, "rm -f tiled.tmx && QT_QPA_PLATFORM=offscreen tiled --export-map tmx '%s' tiled.tmx",
      path);
  return gw_test_path ("tiled.tmx");
}

static guint
count_changed_lines (const char *before, const char *after)
{
  g_auto (GStrv) old = g_strsplit (before, "\n", -1);
  g_auto (GStrv) new = g_strsplit (after, "\n", -1);
  guint count = 0;

  g_assert_cmpuint (g_strv_length (old), ==, g_strv_length (new));
  for (guint i = 0; old[i] != NULL; i++)
    count += !g_str_equal (old[i], new[i]);
  return count;
}

static void
assert_one_line_changed (GwContext *context, GwDocument *document)
{
  const char *saved = gw_test_read (gw_document_get_path (document));

  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpuint (count_changed_lines (saved, gw_test_text (document)), ==, 1);
  gw_history_undo (gw_context_get_history (context));
  g_assert_cmpstr (gw_test_text (document), ==, saved);
}

/* Changes an attribute of the last element that has one, and a cell of each CSV layer. */
static void
assert_small_diffs (const char *path)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = gw_context_open (context, path, NULL);
  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);
  GwNode *root = gw_document_get_root (document), *named = root;

  GW_FOR_EACH_DESCENDANT (node, root)
    named = gw_node_get (node, "name") != NULL ? node : named;
  gw_history_begin (gw_context_get_history (context), "Rename");
  gw_node_set (named, "name", "\"A\" <&> B");
  assert_one_line_changed (context, document);

  for (guint i = 0; level != NULL && i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      if (g_strcmp0 (gw_node_get (gw_node_get_child (layer->node, "data"), "encoding"), "csv") !=
              0 ||
          gw_layer_get_chunks (layer)->len == 0)
        continue;

      const GwChunk *chunk = gw_layer_get_chunks (layer)->pdata[0];

      gw_history_begin (gw_context_get_history (context), "Paint");
      gw_layer_set_tile (layer, (GwCell){ chunk->area.x, chunk->area.y + chunk->area.height / 2 },
                         12345);
      assert_one_line_changed (context, document);
    }
}

static void
assert_kept (const char *path)
{
  gw_shell_expect (0, "gridwit convert '%s' copy.xml && cmp '%s' copy.xml", path, path);
  assert_small_diffs (path);
}

static void
test_corpus_kept (void)
{
  const char *corpus = gw_test_corpus ("tiled");

  if (corpus == NULL)
    return;

  g_auto (GStrv) paths = gw_test_find_files (corpus, "*.t*x");

  g_assert_cmpuint (g_strv_length (paths), ==, 95);
  for (guint i = 0; paths[i] != NULL; i++)
    assert_kept (paths[i]);
}

static void
test_spellings_kept (void)
{
  for (guint i = 0; i < 8; i++)
    assert_kept (write_map (i & 1 ? infinite_map : finite_map, i & 2 ? "\xef\xbb\xbf" : "",
                            i & 4 ? "\r\n" : "\n"));
}

/* Each encoding is made from the one before, and the last is the first again. */
static void
assert_encodings (const char *text, const char *tiles)
{
  for (guint i = 0; i < 2; i++)
    {
      const char *path = write_map (text, "", i == 0 ? "\n" : "\r\n");
      const char *original = gw_test_read (path);

      for (guint j = 0; j < G_N_ELEMENTS (encodings); j++)
        {
          gw_shell_expect (0, "gridwit convert map.tmx map.tmx --tile-encoding %s", encodings[j]);
          assert_tiles (path, tiles);
          if (i == 0)
            assert_tiles (export_with_tiled (path), tiles);
        }
      g_assert_cmpstr (gw_test_read (path), ==, original);
    }
}

static void
test_encodings (void)
{
  if (!gw_test_need_tiled ())
    return;

  assert_encodings (finite_map, "0,0=1 1,0=2 0,1=2147483649 1,1=1610612738 2,1=1 ");
  assert_encodings (infinite_map, "-32,-16=1 -31,-16=268435458 -31,-15=4026531841 16,0=2 17,0=1 ");
}

static void
test_corpus_encodings (void)
{
  const char *corpus = gw_test_corpus ("tiled/examples");

  if (corpus == NULL || !gw_test_need_tiled ())
    return;

  g_auto (GStrv) paths = gw_test_find_files (gw_test_copy (corpus, "examples"), "*.tmx");

  for (guint i = 0; paths[i] != NULL; i++)
    {
      /* Tiled numbers tilesets afresh, so both sides go through it. */
      g_autofree char *tiles = list_tiles (export_with_tiled (paths[i]));

      gw_shell_expect (0, "gridwit convert '%s' '%s' --tile-encoding %s", paths[i], paths[i],
                       encodings[i % G_N_ELEMENTS (encodings)]);
      assert_tiles (export_with_tiled (paths[i]), tiles);
    }
}

static void
test_tiled_reads_new_chunks (void)
{
  if (!gw_test_need_tiled ())
    return;

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      const char *path = write_map (infinite_map, "", "\n");

      gw_shell_expect (0, "gridwit convert map.tmx map.tmx --tile-encoding %s", encodings[i]);

      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GwLevel) level = gw_level_load (gw_context_open (context, path, NULL), NULL, NULL);

      gw_history_begin (gw_context_get_history (context), "Paint");
      gw_layer_set_tile (level->layers->pdata[0], (GwCell){ -32, -16 }, 0);
      gw_layer_set_tile (level->layers->pdata[0], (GwCell){ -20, -15 }, 2);
      gw_layer_set_tile (level->layers->pdata[1], (GwCell){ -1, 40 }, 1);
      gw_history_commit (gw_context_get_history (context));
      g_assert_true (gw_document_save (level->document, NULL));
      assert_tiles (export_with_tiled (path),
                    "-31,-16=268435458 -31,-15=4026531841 -20,-15=2 16,0=2 17,0=1 -1,40=1 ");
    }
}

/* Tiled's own export, with the templates resolved, shows what it took from each. */
static void
test_tiled_reads_templates (void)
{
  if (!gw_test_need_tiled ())
    return;

  const char *path = write_map (
      "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n" TILESET
      " <objectgroup id='1'>\n"
      "  <object id='1' name='lever' gid='2147483650' x='16' y='32' width='24' height='8'>\n"
      "   <properties><property name='sound' type='file' value='click.ogg'/></properties>\n"
      "  </object>\n"
      "  <object id='2' name='a &amp; b' x='4' y='5'><polygon points='0,0 8,0 8,6'/></object>\n"
      " </objectgroup>\n"
      "</map>\n",
      "", "\n");
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = gw_context_open (context, path, NULL);

  gw_shell_expect (0, "mkdir kit");
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);

      gw_history_begin (gw_context_get_history (context), "Save as Template");
      g_assert_true (gw_object_save_as_template (
          level->objects->pdata[i], gw_test_path (i == 0 ? "kit/lever.tx" : "zone.tx"), NULL));
      gw_history_commit (gw_context_get_history (context));
    }
  g_assert_true (gw_document_save (document, NULL));
  g_assert_null (strstr (gw_test_read (path), "name="));

  gw_shell_expect (0, "QT_QPA_PLATFORM=offscreen tiled --detach-templates --export-map tmx "
                      "map.tmx tiled.tmx");

  const char *exported = gw_test_read (gw_test_path ("tiled.tmx"));

  gw_assert_contains (exported, "<object id=\"1\" name=\"lever\" gid=\"2147483650\" x=\"16\" "
                                "y=\"32\" width=\"24\" height=\"8\">");
  gw_assert_contains (exported, "<property name=\"sound\" type=\"file\" value=\"click.ogg\"/>");
  gw_assert_contains (exported, "<object id=\"2\" name=\"a &amp; b\" x=\"4\" y=\"5\">\n"
                                "   <polygon points=\"0,0 8,0 8,6\"/>");
}

/* Few machines have such a locale installed, so this makes one. */
static gboolean
use_decimal_commas (void)
{
  gw_test_write (
      "comma",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  gw_shell ("mkdir locales && localedef -c -i ./comma locales/comma");
  g_setenv ("LOCPATH", gw_test_path ("locales"), TRUE);

  gboolean used = setlocale (LC_NUMERIC, "comma") != NULL;

  g_unsetenv ("LOCPATH");
  if (!used)
    g_test_skip ("localedef cannot make a locale here");
  return used;
}

static void
test_decimal_commas (void)
{
  if (!use_decimal_commas ())
    return;

  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = gw_test_open (
      context, "map.tmx",
      "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>"
      "<object x='1.5'><polygon points='0.25,-2.75 4,4'/></object></objectgroup></map>");
  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);
  const GwObject *object = level->objects->pdata[0];

  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  g_assert_cmpfloat (object->origin.x, ==, 1.5);
  g_assert_cmpfloat (g_array_index (object->points, GwPoint, 0).y, ==, -2.75);
  gw_history_begin (gw_context_get_history (context), "Move");
  gw_node_set_number (object->node, "x", 1234.5);
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (gw_test_text (document), "1234.5");
  setlocale (LC_NUMERIC, "C");
}

static void
test_json (void)
{
  GwTestRun run;

  gw_test_write ("a.tmj", "{ \"layers\":[], \"tilewidth\":8, \"type\":\"map\" }");
  gw_test_write ("a.json", "\xef\xbb\xbf\r\n{\"tilewidth\":8,\"type\":\"tileset\"}");
  gw_test_write ("a.tj", "{ \"object\":{}, \"type\":\"template\" }");
  gw_test_write ("a.tsj", "{");
  gw_assert_unusable ("gridwit render a.tmj -o a.png", "a.tmj: this map is in Tiled’s JSON format");
  gw_assert_unusable ("cp a.tmj b.TMX && gridwit convert b.TMX a.tmx", "save it as a .tmx file");
  gw_assert_unusable ("gridwit convert a.tsj a.tsx", "this is a JSON file");

  gw_test_write ("map.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>\n"
                            "<tileset firstgid='1' source='a.json'/>\n"
                            "<objectgroup><object template='a.tj'/></objectgroup></map>");
  run = gw_shell_expect (1, "gridwit check map.tmx");
  gw_assert_contains (
      run.err, "map.tmx:2: cannot use the tileset “a.json”: this tileset is in Tiled’s JSON");
  gw_assert_contains (
      run.err, "map.tmx:3: cannot use the template “a.tj”: this template is in Tiled’s JSON");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tmx/kept/corpus", test_corpus_kept);
  g_test_add_func ("/tmx/kept/spellings", test_spellings_kept);
  g_test_add_func ("/tmx/encodings/fixtures", test_encodings);
  g_test_add_func ("/tmx/encodings/corpus", test_corpus_encodings);
  g_test_add_func ("/tmx/new-chunks", test_tiled_reads_new_chunks);
  g_test_add_func ("/tmx/templates", test_tiled_reads_templates);
  g_test_add_func ("/tmx/decimal-commas", test_decimal_commas);
  g_test_add_func ("/tmx/json", test_json);
  return g_test_run ();
}
