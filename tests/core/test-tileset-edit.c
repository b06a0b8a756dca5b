/* Edits of tilesets. The expected texts follow the TMX reference and the files that Tiled writes.
 */

#include <string.h>

#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "level/edits/gw-wang-edit.h"
#include "level/gw-layer-tiles.h"
#include "project/gw-project.h"

#define SHEET_START                                                                                \
  "<tileset name=\"t\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"6\" columns=\"3\">\n"        \
  " <image source=\"t.png\" width=\"48\" height=\"32\"/>\n"
#define SHEET SHEET_START "</tileset>\n"
#define MAP(tilesets, cells, rest)                                                                 \
  "<map orientation=\"orthogonal\" width=\"5\" height=\"1\" tilewidth=\"16\" "                     \
  "tileheight=\"16\">\n" tilesets                                                                  \
  " <layer width=\"5\" height=\"1\"><data encoding=\"csv\">\n" cells "\n</data></layer>\n" rest    \
  "</map>\n"
#define USES(second)                                                                               \
  " <tileset firstgid=\"1\" source=\"t.tsx\"/>\n"                                                  \
  " <tileset firstgid=\"" second "\" source=\"other.tsx\"/>\n"

typedef struct
{
  GwContext *context;
  GwHistory *history;
  GwDocument *document;
  GwTileset *tileset;
} Scene;

/* Opens a transaction too. */
static Scene
open_scene (const char *text)
{
  Scene scene = { gw_context_new () };

  scene.history = gw_context_get_history (scene.context);
  scene.document = gw_test_open (scene.context, "t.tsx", text);
  scene.tileset = gw_tileset_load (gw_document_get_root (scene.document));
  g_assert_true (gw_context_open_project (scene.context, gw_test_path ("t.tsx"), NULL));
  gw_history_begin (scene.history, "Edit");
  return scene;
}

static void
reload (Scene *scene)
{
  gw_tileset_free (scene->tileset);
  scene->tileset = gw_tileset_load (gw_document_get_root (scene->document));
}

static void
close_scene (Scene *scene)
{
  if (gw_history_is_open (scene->history))
    gw_history_commit (scene->history);
  gw_tileset_free (scene->tileset);
  gw_context_free (scene->context);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, close_scene)

static const char *
get_text (const Scene *scene, const char *name)
{
  return gw_test_text (gw_context_open (scene->context, gw_test_path (name), NULL));
}

static void
test_new (void)
{
  GwSheetSpec sheet = { { "a&b.png", 256, 65 }, "ff00ff", 31, 31, 1, 1 };
  g_autofree char *text = gw_tileset_make_text ("<t>", &sheet);

  gw_assert_contains (text,
                      "name=\"&lt;t&gt;\" tilewidth=\"31\" tileheight=\"31\" spacing=\"1\" "
                      "margin=\"1\" tilecount=\"16\" columns=\"8\">\n <image "
                      "source=\"a&amp;b.png\" trans=\"ff00ff\" width=\"256\" height=\"65\"/>");
}

static void
test_tile_data (void)
{
  g_auto (Scene) scene = open_scene (SHEET);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (GwTileFrame));
  g_autoptr (GArray) none = g_array_new (FALSE, FALSE, sizeof (GwTileFrame));

  g_array_append_vals (frames, (GwTileFrame[]){ { 0, 100 }, { 2, 50 } }, 2);
  g_assert_true (gw_tile_set_frames (scene.tileset, 3, frames, 0));
  g_assert_false (gw_tile_set_frames (scene.tileset, 4, frames, 0));
  GwNode *shape = gw_tile_add_rectangle (scene.tileset, 3, &(GwRect){ 1, 2, 3, 4 });
  gw_tile_set_attribute (scene.tileset, 1, "probability", "0.5");
  gw_tile_set_attribute (scene.tileset, 1, "type", "door");
  gw_tileset_set_offset (scene.tileset, (GwPoint){ 0, 4 });
  gw_tileset_set_attribute (scene.tileset, "class", "c");

  g_assert_cmpstr (
      gw_test_text (scene.document), ==,
      "<tileset name=\"t\" class=\"c\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"6\" "
      "columns=\"3\">\n"
      " <tileoffset x=\"0\" y=\"4\"/>\n"
      " <image source=\"t.png\" width=\"48\" height=\"32\"/>\n"
      " <tile id=\"1\" type=\"door\" probability=\"0.5\"/>\n"
      " <tile id=\"3\">\n"
      "  <objectgroup draworder=\"index\">\n"
      "   <object id=\"1\" x=\"1\" y=\"2\" width=\"3\" height=\"4\"/>\n"
      "  </objectgroup>\n"
      "  <animation>\n"
      "   <frame tileid=\"3\" duration=\"100\"/>\n"
      "   <frame tileid=\"5\" duration=\"50\"/>\n"
      "  </animation>\n"
      " </tile>\n"
      "</tileset>\n");

  gw_tile_set_frames (scene.tileset, 3, none, 3);
  gw_tile_remove_shape (scene.tileset, 3, shape);
  gw_tile_set_attribute (scene.tileset, 1, "probability", NULL);
  gw_tile_set_attribute (scene.tileset, 1, "type", NULL);
  gw_tileset_set_offset (scene.tileset, (GwPoint){ 0, 0 });
  gw_tileset_set_attribute (scene.tileset, "class", NULL);
  g_assert_cmpstr (gw_test_text (scene.document), ==, SHEET);
}

static void
test_terrain (void)
{
  g_auto (Scene) scene = open_scene (SHEET);
  GwNode *set = gw_wang_add_set (scene.tileset->node, "Ground", "corner");

  gw_wang_add_colour (set, "Grass", "#00ff00");
  gw_wang_paint (set, 4, 0x02, 1);
  gw_wang_add_colour (set, "Sand", "#ffff00");
  gw_wang_paint (set, 2, 0xaa, 2);
  gw_wang_paint (set, 2, 0x08, 1);
  gw_assert_contains (gw_test_text (scene.document),
                      "<wangtile tileid=\"2\" wangid=\"0,2,0,1,0,2,0,2\"/>\n"
                      "   <wangtile tileid=\"4\" wangid=\"0,1,0,0,0,0,0,0\"/>");

  gw_wang_remove_colour (set, 1);
  g_assert_cmpstr (gw_test_text (scene.document), ==,
                   SHEET_START
                   " <wangsets>\n"
                   "  <wangset name=\"Ground\" type=\"corner\" tile=\"-1\">\n"
                   "   <wangcolor name=\"Sand\" color=\"#ffff00\" tile=\"-1\" probability=\"1\"/>\n"
                   "   <wangtile tileid=\"2\" wangid=\"0,1,0,0,0,1,0,1\"/>\n"
                   "  </wangset>\n"
                   " </wangsets>\n"
                   "</tileset>\n");
  gw_wang_remove_set (set);
  g_assert_cmpstr (gw_test_text (scene.document), ==, SHEET);
}

static void
test_old_terrain (void)
{
  g_auto (Scene) scene = open_scene (
      SHEET_START " <terraintypes><terrain name=\"A\" tile=\"1\"/><terrain name=\"B\" tile=\"2\"/>"
                  "</terraintypes>\n <tile id=\"1\" terrain=\"0,1,,0\"/>\n</tileset>\n");
  g_autoptr (GPtrArray) sets = gw_tileset_read_wang_sets (scene.tileset);

  gw_wang_set_upgrade (sets->pdata[0]);
  gw_assert_contains (gw_test_text (scene.document), "<wangcolor name=\"B\"");
  gw_assert_contains (gw_test_text (scene.document), "tileid=\"1\" wangid=\"0,2,0,1,0,0,0,1\"");
  g_assert_null (strstr (gw_test_text (scene.document), "terrain"));
}

static void
test_collection (void)
{
  const GwImageFile images[] = { { "a.png", 10, 40 }, { "b.png", 30, 20 } };
  g_autofree char *text = gw_tileset_make_text ("t", NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (Scene) scene = open_scene (text);

  gw_test_write ("map.tmx", MAP (USES ("2"), "0,2,3,0,0", ""));
  gw_tileset_add_images (scene.tileset, images, 2);
  gw_assert_contains (gw_test_text (scene.document),
                      "tilewidth=\"30\" tileheight=\"40\" tilecount=\"2\" columns=\"0\"");
  g_assert_cmpstr (get_text (&scene, "map.tmx"), ==, MAP (USES ("3"), "0,3,4,0,0", ""));

  reload (&scene);
  g_array_append_vals (ids, &(guint){ 1 }, 1);
  gw_tileset_remove_images (scene.tileset, ids);
  gw_assert_contains (gw_test_text (scene.document), "tilewidth=\"10\" tileheight=\"40\"");

  reload (&scene);
  gw_tileset_add_images (scene.tileset, &images[1], 1);
  gw_assert_contains (gw_test_text (scene.document),
                      " <tile id=\"2\">\n  <image source=\"b.png\" width=\"30\" height=\"20\"/>");
  g_assert_null (strstr (gw_test_text (scene.document), "<tile id=\"1\""));
  g_assert_null (strstr (gw_test_text (scene.document), GW_PROPERTY_NEXT_TILE_ID));
}

#define WITH_DATA(low, high)                                                                       \
  " <tile id=\"" low "\"><animation><frame tileid=\"" high                                         \
  "\" duration=\"9\"/></animation></tile>\n"                                                       \
  " <wangsets><wangset tile=\"" high "\"><wangtile tileid=\"" low "\"/></wangset></wangsets>\n"
#define OBJECT(gid) " <objectgroup><object gid=\"" gid "\"/></objectgroup>\n"

static void
test_wider (void)
{
  const char *before = MAP (USES ("7"), "3,4,2147483654,7,0", OBJECT ("1073741829"));
  g_auto (Scene) scene = open_scene (SHEET_START WITH_DATA ("3", "5") "</tileset>\n");

  gw_test_write ("map.tmx", before);
  gw_test_write ("thing.tx", "<template><tileset firstgid=\"1\" source=\"t.tsx\"/>"
                             "<object gid=\"4\"/></template>");
  g_assert_true (gw_tileset_adopt_size (scene.tileset, 80, 32, NULL));
  gw_history_commit (scene.history);

  gw_assert_contains (gw_test_text (scene.document), "tilecount=\"10\" columns=\"5\"");
  gw_assert_contains (gw_test_text (scene.document), WITH_DATA ("5", "7"));
  g_assert_cmpstr (get_text (&scene, "map.tmx"), ==,
                   MAP (USES ("11"), "3,6,2147483656,11,0", OBJECT ("1073741831")));
  gw_assert_contains (get_text (&scene, "thing.tx"), "<object gid=\"6\"/>");

  gw_history_undo (scene.history);
  g_assert_cmpstr (get_text (&scene, "map.tmx"), ==, before);
  g_assert_false (gw_document_is_modified (scene.document));
}

static void
test_narrower (void)
{
  g_auto (Scene) scene = open_scene (SHEET_START " <tile id=\"2\" type=\"cut\"/>\n</tileset>\n");

  gw_test_write ("map.tmx", MAP (USES ("7"), "2,3,4,7,0", ""));
  g_assert_true (gw_tileset_adopt_size (scene.tileset, 32, 32, NULL));
  g_assert_null (strstr (gw_test_text (scene.document), "cut"));
  g_assert_cmpstr (get_text (&scene, "map.tmx"), ==, MAP (USES ("7"), "2,0,3,7,0", ""));
}

static void
test_unreadable_map (void)
{
  g_auto (Scene) scene = open_scene (SHEET);
  g_autoptr (GError) error = NULL;

  gw_test_write ("broken.tmx", "<map>\n<<<<<<< HEAD");
  g_assert_false (gw_tileset_adopt_size (scene.tileset, 80, 32, &error));
  gw_assert_contains (error->message, "broken.tmx:2");
}

/* Tiled saves the tileset again, and must have understood every part. */
static void
test_tiled_reads_it (void)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_auto (Scene) scene = open_scene (SHEET);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (GwTileFrame));
  GwNode *set = gw_wang_add_set (scene.tileset->node, "Ground", "edge");

  gw_wang_add_colour (set, "Road", "#123456");
  gw_wang_paint (set, 1, 0x11, 1);
  g_array_append_vals (frames, (GwTileFrame[]){ { 1, 70 }, { 2, 80 } }, 2);
  gw_tile_set_frames (scene.tileset, 1, frames, 1);
  gw_tileset_set_tile_property (scene.tileset, 1, "solid", "bool", "true");
  gw_tile_add_rectangle (scene.tileset, 1, &(GwRect){ 1, 2, 3, 4 });
  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }

  const char *ours = gw_test_text (scene.document);

  gw_test_copy (gw_test_source ("data/art/terrain.png"), "t.png");
  g_assert_cmpint (gw_test_run ("env", "QT_QPA_PLATFORM=offscreen", tiled, "--export-tileset",
                                "tsx", gw_test_write ("ours.tsx", ours),
                                gw_test_path ("theirs.tsx"), NULL)
                       .status,
                   ==, 0);
  gw_assert_contains (gw_test_read (gw_test_path ("theirs.tsx")), strstr (ours, " <tile id"));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tileset-edit/new", test_new);
  g_test_add_func ("/tileset-edit/tile-data", test_tile_data);
  g_test_add_func ("/tileset-edit/terrain", test_terrain);
  g_test_add_func ("/tileset-edit/old-terrain", test_old_terrain);
  g_test_add_func ("/tileset-edit/collection", test_collection);
  g_test_add_func ("/tileset-edit/wider", test_wider);
  g_test_add_func ("/tileset-edit/narrower", test_narrower);
  g_test_add_func ("/tileset-edit/unreadable-map", test_unreadable_map);
  g_test_add_func ("/tileset-edit/tiled-reads-it", test_tiled_reads_it);
  return g_test_run ();
}
