/* The tileset page, new tilesets and the palette, judged by the files that they save. */

#include <glib/gstdio.h>

#include "gw-level-test.h"

#define SOLID "<property name=\"solid\" type=\"bool\" value=\"true\"/>"

static GwGui *
start_editing (const char *map)
{
  GwGui *gui = start (map);

  gw_gui_click (gui, "edit-tileset");
  gw_gui_wait_for_target (gui, "sheet-tile:0");
  return gui;
}

/* The ids of the saved tiles whose XML holds `part`. */
static void
assert_tiles_with (GwGui *gui, const char *part, const char *expected)
{
  g_auto (GStrv) tiles = g_strsplit (save (gui, "tiles.tsx"), "<tile id=\"", -1);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 1; tiles[i] != NULL; i++)
    if (strstr (tiles[i], part) != NULL)
      g_string_append_printf (ids, "%.*s ", (int) strcspn (tiles[i], "\""), tiles[i]);
  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

static void
test_paint (void)
{
  g_autoptr (GwGui) gui = start_editing (PLAIN_MAP);

  gw_gui_click (gui, "mode:solid");
  gw_gui_drag (gui, "sheet-tile:0", "sheet-tile:3");
  drag_with (gui, 3, "sheet-tile:2", "sheet-tile:10");
  start_drag (gui, 1, "sheet-tile:16", "sheet-tile:20");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  assert_tiles_with (gui, SOLID, "0 1 3");
  gw_gui_screenshot (gui, "tileset-solid");
  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "tiles.tsx"), ==, TILES);

  gw_gui_key (gui, "c");
  gw_gui_fill (gui, "field:Cost", "2.5");
  gw_gui_click (gui, "sheet-tile:9");
  gw_gui_key (gui, "Right space");
  assert_tiles_with (gui, "name=\"cost\" type=\"float\" value=\"2.5\"", "9 10");
  gw_gui_screenshot (gui, "tileset-cost");

  gw_gui_click (gui, "mode:property");
  gw_gui_fill (gui, "field:Property", "sound");
  gw_gui_fill (gui, "field:Value", "a<b");
  gw_gui_drag (gui, "sheet-tile:4", "sheet-tile:12");
  assert_tiles_with (gui, "name=\"sound\" value=\"a&lt;b\"", "4 12");

  gw_gui_click (gui, "mode:shapes");
  gw_gui_drag (gui, "sheet-tile:5@1,1", "sheet-tile:14");
  assert_tiles_with (gui, "x=\"8\" y=\"8\" width=\"8\" height=\"8\"", "5");
  drag_with (gui, 3, "sheet-tile:5@2,2", "sheet-tile:5@1,2");
  assert_tiles_with (gui, "<object", "");
}

static void
test_polygons (void)
{
  g_autoptr (GwGui) gui = start_editing (PLAIN_MAP);

  gw_gui_click (gui, "mode:shapes");
  pick (gui, "field:Shape", "label:Polygon");
  gw_gui_click (gui, "sheet-tile:3");
  gw_gui_key (gui, "Escape");

  /* The middles of a tile's thirds are at 2.7, 8 and 13.3 pixels. */
  gw_gui_click (gui, "sheet-tile:9@0,2");
  gw_gui_click (gui, "sheet-tile:9@2,2");
  gw_gui_click (gui, "sheet-tile:9@2,0");
  drag_with (gui, 3, "sheet-tile:9", "sheet-tile:9");
  gw_gui_click (gui, "sheet-tile:9@1,0");
  gw_gui_screenshot (gui, "tileset-polygon");
  gw_gui_click (gui, "sheet-tile:9@0,2");
  gw_gui_key (gui, "Right 1 3 9 1");
  assert_tiles_with (gui, "x=\"3\" y=\"13\">\n    <polygon points=\"0,0 10,0 5,-10\"/>", "9");
  assert_tiles_with (gui, "x=\"0\" y=\"16\">\n    <polygon points=\"0,0 16,0 16,-16\"/>", "10");
  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "tiles.tsx"), ==, TILES);
}

static void
test_terrain_colour (void)
{
  g_autoptr (GwGui) gui = start_editing (PLAIN_MAP);

  pick (gui, "mode:terrain", "add-terrain-set");
  gw_gui_click (gui, "choose:Colour");
  gw_gui_wait_for (gui, "dialog", "true");
  /* The first of GTK's palette is GNOME's Blue 1. */
  pick (gui, "GtkColorSwatch", "label:Select");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_wait_for (gui, "text:field:Colour", "#99c1f1");
  gw_gui_screenshot (gui, "tileset-colour");
  gw_assert_contains (save (gui, "tiles.tsx"), "color=\"#99c1f1\"");
  gw_gui_key (gui, "ctrl+z");
  gw_assert_contains (save (gui, "tiles.tsx"), "color=\"#e01b24\"");
}

static void
test_select (void)
{
  g_autoptr (GwGui) gui = start_editing (PLAIN_MAP);

  gw_gui_drag (gui, "sheet-tile:1", "sheet-tile:10");
  click_holding (gui, "ctrl", "sheet-tile:9");
  click_holding (gui, "ctrl", "sheet-tile:20");
  gw_gui_click (gui, "field:Solid");
  gw_gui_fill (gui, "field:Class", "wall");
  gw_gui_fill (gui, "field:Probability", "0.25");
  gw_gui_screenshot (gui, "tileset-select");
  assert_tiles_with (gui, SOLID, "1 2 10 20");
  assert_tiles_with (gui, "type=\"wall\" probability=\"0.25\"", "1 2 10 20");

  gw_gui_fill (gui, "field:Offset down", "4");
  gw_assert_contains (save (gui, "tiles.tsx"), "<tileoffset x=\"0\" y=\"4\"/>\n <image");

  gw_gui_click (gui, "sheet-tile:0");
  gw_gui_key (gui, "ctrl+minus ctrl+minus ctrl+minus ctrl+minus ctrl+minus ctrl+minus ctrl+minus");
  gw_gui_wait_for (gui, "sheet-zoom", "25%");
  gw_gui_key (gui, "ctrl+plus ctrl+plus");
  gw_gui_wait_for (gui, "sheet-zoom", "100%");
  gw_gui_click (gui, "sheet-tile:27");
  gw_gui_wait_for_target (gui, "label:Tile 27");
}

static void
test_terrain_and_animation (void)
{
  g_autoptr (GwGui) gui = start_editing (PLAIN_MAP);

  gw_gui_click (gui, "mode:terrain");
  gw_gui_click (gui, "add-terrain-set");
  gw_gui_fill (gui, "field:Name of the terrain", "Grass");
  gw_gui_drag (gui, "sheet-tile:0", "sheet-tile:1");
  gw_gui_click (gui, "add-terrain");
  gw_gui_drag (gui, "sheet-tile:1@2,2", "sheet-tile:2@0,2");
  gw_gui_screenshot (gui, "tileset-terrain");
  gw_assert_contains (save (gui, "tiles.tsx"), "<wangcolor name=\"Grass\"");
  gw_assert_contains (save (gui, "tiles.tsx"),
                      "<wangtile tileid=\"0\" wangid=\"0,1,0,1,0,1,0,1\"/>\n"
                      "   <wangtile tileid=\"1\" wangid=\"0,1,0,2,0,1,0,1\"/>\n"
                      "   <wangtile tileid=\"2\" wangid=\"0,0,0,0,0,2,0,0\"/>");
  gw_gui_click (gui, "terrain:Grass");
  gw_gui_click (gui, "remove-terrain");
  gw_assert_contains (save (gui, "tiles.tsx"), "tileid=\"1\" wangid=\"0,0,0,1,0,0,0,0\"");

  gw_gui_click (gui, "mode:animation");
  gw_gui_drag (gui, "sheet-tile:8", "sheet-tile:16");
  gw_gui_click (gui, "add-frames");
  gw_gui_drag (gui, "sheet-tile:8", "sheet-tile:11");
  gw_gui_click (gui, "remove-frame");
  gw_gui_click (gui, "raise-frame");
  gw_gui_fill (gui, "frame:0 > field:Duration", "250");
  gw_gui_screenshot (gui, "tileset-animation");
  assert_tiles_with (gui, "<animation>", "8 16");
  gw_assert_contains (save (gui, "tiles.tsx"), "<frame tileid=\"16\" duration=\"250\"/>\n"
                                               "   <frame tileid=\"18\" duration=\"100\"/>\n"
                                               "   <frame tileid=\"17\" duration=\"100\"/>\n"
                                               "  </animation>");
}

static void
test_embedded (void)
{
  g_autoptr (GwGui) gui = start_editing (
      MAP_START " <tileset firstgid=\"1\" name=\"own\" tilewidth=\"16\" tileheight=\"16\">\n"
                "  <image source=\"tiles.png\" width=\"128\" height=\"64\"/>\n"
                " </tileset>\n" GROUND "</map>\n");

  gw_gui_wait_for (gui, "page", "map.tmx#own");
  gw_gui_key (gui, "w");
  gw_gui_click (gui, "sheet-tile:7");
  gw_assert_contains (save (gui, "map.tmx"), "<tile id=\"7\">\n   <properties>\n    " SOLID);
}

static void
test_new (void)
{
  copy_sheet ("art/cave.png");
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  pick (gui, "label:New", "label:Tileset…");
  gw_gui_choose_path (gui, gw_test_path ("art/cave.png"));
  gw_gui_click (gui, "margin");
  gw_gui_key (gui, "ctrl+a 1 Tab 2");
  gw_gui_wait_for (gui, "text:summary", "cave.tsx, with 7 × 18 tiles");
  gw_gui_screenshot (gui, "tileset-new");
  gw_gui_fill (gui, "transparent", "#FF00FF");
  gw_gui_wait_for (gui, "page", "cave.tsx");
  g_assert_false (g_file_test (gw_test_path ("cave.tsx"), G_FILE_TEST_EXISTS));

  gw_gui_click (gui, "file:map.tmx");
  pick (gui, "add-tileset", "label:cave.tsx");
  gw_assert_contains (save (gui, "map.tmx"), "firstgid=\"33\" source=\"cave.tsx\"");
  gw_assert_contains (save (gui, "cave.tsx"),
                      "spacing=\"2\" margin=\"1\" tilecount=\"126\" columns=\"7\">\n"
                      " <image source=\"art/cave.png\" trans=\"ff00ff\"");
}

static void
test_collection (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  pick (gui, "add-tileset", "label:New Image Collection…");
  gw_gui_fill (gui, "tileset_name", "things");
  gw_gui_wait_for (gui, "dialog", "false");
  gw_gui_click (gui, "edit-tileset");
  gw_gui_click (gui, "label:Add Images…");
  gw_gui_choose_path (gui, gw_test_path ("tiles.png"));
  gw_gui_click (gui, "sheet-tile:0");
  gw_gui_click (gui, "remove-images");
  gw_gui_click (gui, "add-images");
  gw_gui_choose_path (gui, gw_test_path ("tiles.png"));
  gw_gui_wait_for_target (gui, "sheet-tile:1");
  gw_gui_screenshot (gui, "tileset-collection");
  gw_assert_contains (
      save (gui, "things.tsx"),
      "<tile id=\"1\">\n  <image source=\"tiles.png\" width=\"128\" height=\"336\"/>");
}

static void
test_changed_image (void)
{
  gw_test_write ("tiles.tsx", "<tileset name=\"tiles\" tilewidth=\"16\" tileheight=\"16\" "
                              "tilecount=\"8\" columns=\"4\">\n"
                              " <image source=\"tiles.png\" width=\"64\" height=\"32\"/>\n"
                              "</tileset>\n");
  g_autoptr (GwGui) gui = gw_gui_start (gw_test_write ("map.tmx", PLAIN_MAP), NULL);

  gw_gui_click (gui, "tile:5");
  gw_gui_click (gui, "cell:0,0");
  gw_gui_wait_for_target (gui, "label:Locate Image…");
  copy_sheet ("tiles.png");
  gw_gui_wait_for_target (gui, "label:Adopt New Size");
  gw_gui_screenshot (gui, "tileset-wider");
  assert_tiles (gui, "6,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");

  gw_gui_click (gui, "label:Adopt New Size");
  assert_tiles (gui, "10,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1, 1,1,1,1,1,1");
  gw_assert_contains (save (gui, "tiles.tsx"), "tilecount=\"168\" columns=\"8\"");

  g_assert_cmpint (g_rename (gw_test_path ("tiles.png"), gw_test_path ("art/moved.png")), ==, 0);
  gw_gui_click (gui, "label:Locate Image…");
  gw_gui_choose_path (gui, gw_test_path ("art/moved.png"));
  gw_gui_wait_for (gui, "modified", "true");
  gw_gui_wait_for (gui, "shown:tileset-notice", "false");
  gw_assert_contains (save (gui, "tiles.tsx"), "source=\"art/moved.png\"");
  gw_gui_screenshot (gui, "tileset-palette");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/tilesets/paint", test_paint);
  g_test_add_func ("/tilesets/polygons", test_polygons);
  g_test_add_func ("/tilesets/terrain-colour", test_terrain_colour);
  g_test_add_func ("/tilesets/select", test_select);
  g_test_add_func ("/tilesets/terrain-and-animation", test_terrain_and_animation);
  g_test_add_func ("/tilesets/embedded", test_embedded);
  g_test_add_func ("/tilesets/new", test_new);
  g_test_add_func ("/tilesets/collection", test_collection);
  g_test_add_func ("/tilesets/changed-image", test_changed_image);
  return g_test_run ();
}
