/* Edits of maps and tilesets, against the text that Tiled writes for them. */

#include "document/gw-undo.h"
#include "gw-test.h"
#include "level/edits/gw-level-edit.h"

static GwLevel *
load (GwDocument *document)
{
  GwLevel *level = gw_level_load (document, NULL, NULL);

  g_assert_nonnull (level);
  return level;
}

static GwDocument *
open_tileset (GwContext *context, const char *name)
{
  g_autofree char *text =
      gw_tileset_make_text ("A & B", &(GwSheetSpec){ { "sheet.png", 50, 32 }, NULL, 16, 16 });

  return gw_test_open (context, name, text);
}

static void
test_new_map (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autofree char *text = gw_level_make_text (2, 2, 16, 16);
  GwDocument *map = gw_test_open (context, "levels/map.tmx", text);
  GwHistory *history = gw_context_get_history (context);
  const char *tilesets[] = { "a.tsx", "b.tsx", "a.tsx" };

  gw_history_begin (history, "Edit");
  for (guint i = 0; i < G_N_ELEMENTS (tilesets); i++)
    {
      g_autoptr (GwLevel) level = load (map);

      gw_level_add_tileset (level, gw_document_get_path (open_tileset (context, tilesets[i])));
    }

  g_autoptr (GwLevel) level = load (map);
  const GwLayer *objects = level->layers->pdata[1];
  GwNode *layer = gw_level_add_layer (level, GW_LAYER_TILES, "Walls", level->layers->pdata[0]);
  GwNode *hero = gw_level_add_object (level, objects->node, GW_OBJECT_TILE, (GwPoint){ 0, 16 }, 7);
  GwNode *line = gw_level_add_object (level, objects->node, GW_OBJECT_POLYLINE, (GwPoint){ 0 }, 0);

  gw_node_set_cell (gw_node_get_child (layer, "data"), 1, 0, 8);
  gw_properties_set (hero, "speed", "float", "2");
  gw_properties_set (hero, "note", NULL, "two\nlines");
  gw_object_set_points (line, (GwPoint[]){ { 0, 0 }, { 1.5, -2 } }, 2);
  gw_history_commit (history);

  gw_assert_contains (gw_test_text (map),
                      " nextlayerid=\"4\" nextobjectid=\"3\">\n"
                      " <tileset firstgid=\"1\" source=\"../a.tsx\"/>\n"
                      " <tileset firstgid=\"7\" source=\"../b.tsx\"/>\n"
                      " <layer id=\"1\" name=\"Ground\" width=\"2\" height=\"2\">\n"
                      "  <data encoding=\"csv\">\n0,0,\n0,0\n</data>\n"
                      " </layer>\n"
                      " <layer id=\"3\" name=\"Walls\" width=\"2\" height=\"2\">\n"
                      "  <data encoding=\"csv\">\n0,8,\n0,0\n</data>\n"
                      " </layer>\n"
                      " <objectgroup id=\"2\" name=\"Objects\">\n"
                      "  <object id=\"1\" gid=\"7\" x=\"0\" y=\"16\" width=\"16\" height=\"16\">\n"
                      "   <properties>\n"
                      "    <property name=\"note\">two\nlines</property>\n"
                      "    <property name=\"speed\" type=\"float\" value=\"2\"/>\n"
                      "   </properties>\n"
                      "  </object>\n"
                      "  <object id=\"2\" x=\"0\" y=\"0\">\n"
                      "   <polyline points=\"0,0 1.5,-2\"/>\n"
                      "  </object>\n"
                      " </objectgroup>\n");
  gw_history_undo (history);
  g_assert_cmpstr (gw_test_text (map), ==, text);
}

/* The counter is behind, and the cells use tiles of a tileset that is missing. */
static void
test_nothing_reused (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level =
      load (gw_test_open (context, "map.tmx",
                          "<map width='1' height='1' tilewidth='8' tileheight='8' nextobjectid='2'>"
                          "<tileset firstgid='1' source='gone.tsx'/>"
                          "<layer width='1' height='1'><data encoding='csv'>30</data></layer>"
                          "<objectgroup><object id='9'/></objectgroup></map>"));
  const GwLayer *objects = level->layers->pdata[1];

  gw_history_begin (gw_context_get_history (context), "Edit");

  GwNode *object = gw_level_add_object (level, objects->node, GW_OBJECT_POINT, (GwPoint){ 0 }, 0);
  GwNode *entry = gw_level_add_tileset (level, gw_test_path ("new.tsx"));

  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpstr (gw_node_get (object, "id"), ==, "10");
  g_assert_cmpstr (gw_node_get (entry, "firstgid"), ==, "31");
}

static void
test_tile_properties (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwDocument *document = open_tileset (context, "a.tsx");
  const char *before = gw_test_text (document);
  g_autoptr (GwLevel) level =
      load (gw_test_open (context, "map.tmx",
                          "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                          "<tileset firstgid='1' source='a.tsx'/></map>"));
  const GwTileset *tileset = level->tilesets->pdata[0];

  gw_history_begin (gw_context_get_history (context), "Edit");
  gw_tileset_set_tile_property (tileset, 4, "solid", "bool", "true");
  gw_tileset_set_tile_property (tileset, 1, "cost", NULL, "2");
  gw_tileset_set_tile_property (tileset, 1, "cost", "float", "3");
  gw_assert_contains (gw_test_text (document),
                      " <tile id=\"1\">\n"
                      "  <properties>\n"
                      "   <property name=\"cost\" type=\"float\" value=\"3\"/>\n"
                      "  </properties>\n"
                      " </tile>\n"
                      " <tile id=\"4\">\n");

  gw_tileset_set_tile_property (tileset, 4, "Solid", NULL, NULL);
  gw_tileset_set_tile_property (tileset, 1, "cost", NULL, NULL);
  gw_history_commit (gw_context_get_history (context));
  g_assert_cmpstr (gw_test_text (document), ==, before);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/level-edit/new-map", test_new_map);
  g_test_add_func ("/level-edit/nothing-reused", test_nothing_reused);
  g_test_add_func ("/level-edit/tile-properties", test_tile_properties);
  return g_test_run ();
}
