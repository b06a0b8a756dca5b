/* The layers list, and new and resized maps, with real input. */

#include "gw-level-test.h"
#include "level/gw-level.h"

#define THREE_LAYERS                                                                               \
  MAP_START TILESET GROUND                                                                         \
      " <objectgroup id=\"2\" name=\"Things\">\n  <object id=\"1\" x=\"16\" y=\"16\"/>\n "         \
      "</objectgroup>\n <group id=\"3\" name=\"Decor\"/>\n</map>\n"

/* The saved layers, bottom first, each after a dot for every group round it. */
static void
assert_layers (GwGui *gui, const char *expected)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document =
      gw_document_parse_text (context, "map.tmx", save (gui, "map.tmx"), NULL);
  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < level->layers->len; i++)
    {
      const GwLayer *layer = level->layers->pdata[i];

      for (const GwLayer *group = layer->parent; group != NULL; group = group->parent)
        g_string_append_c (names, '.');
      g_string_append_printf (names, "%s;", layer->name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_drag (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  gw_gui_drag (gui, "layer:Ground", "layer:Things");
  assert_layers (gui, "Things;Ground;Decor;");
  gw_gui_drag (gui, "layer:Things", "layer:Decor");
  assert_layers (gui, "Ground;Decor;.Things;");
  gw_gui_screenshot (gui, "layers-group");

  gw_gui_click (gui, "fold:Decor");
  gw_gui_wait_for (gui, "shown:layer:Things", "false");
  start_drag (gui, 1, "layer:Ground", "layer:Decor");
  gw_gui_key (gui, "Escape");
  gw_gui_release (gui, 1);
  assert_layers (gui, "Ground;Decor;.Things;");

  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, THREE_LAYERS);
}

static void
test_groups_and_copies (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  pick (gui, "layer-menu", "label:Put in a Group");
  pick (gui, "layer-menu", "label:Duplicate");
  assert_layers (gui, "Group 1;.Ground;Copy of Group 1;.Ground;Things;Decor;");
  pick (gui, "layer-menu", "label:Ungroup");
  gw_gui_click (gui, "layer:Decor");
  pick (gui, "add-layer", "label:Image Layer");
  gw_gui_wait_for_target (gui, "layer-name");
  gw_gui_type (gui, "Sky box");
  gw_gui_key (gui, "Return");
  gw_gui_wait_for (gui, "layer", "Sky box");
  assert_layers (gui, "Group 1;.Ground;Ground;Things;Decor;Sky box;");
}

static void
test_click_after_drag (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  gw_gui_drag (gui, "layer:Ground", "layer:Decor");
  gw_gui_wait_for (gui, "layer", "Ground");
  gw_gui_click (gui, "layer:Things");
  gw_gui_wait_for (gui, "layer", "Things");
}

static void
test_slow_click (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  gw_gui_move (gui, "layer:Decor");
  gw_gui_press (gui, 1);
  g_usleep (500 * G_TIME_SPAN_MILLISECOND);
  gw_gui_release (gui, 1);
  gw_gui_wait_for (gui, "layer", "Decor");
}

static void
test_right_click (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  gw_gui_right_click (gui, "layer:Things");
  gw_gui_click (gui, "label:Duplicate");
  assert_layers (gui, "Ground;Things;Copy of Things;Decor;");
  gw_gui_click (gui, "layer:Ground");
  gw_gui_wait_for (gui, "layer", "Ground");
}

static void
test_fade (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_click (gui, "layer_opacity");
  gw_gui_key (gui, "Home Right Right");
  gw_assert_contains (save (gui, "map.tmx"), "height=\"4\" opacity=\"0.1\">");
  gw_gui_key (gui, "ctrl+z");
  g_assert_cmpstr (save (gui, "map.tmx"), ==, PLAIN_MAP);
}

static void
test_resize (void)
{
  g_autoptr (GwGui) gui = start (THREE_LAYERS);

  pick (gui, "map-menu", "label:Resize Map…");
  gw_gui_click (gui, "anchor:8");
  gw_gui_click (gui, "resize_width");
  gw_gui_key (gui, "ctrl+a");
  gw_gui_type (gui, "7\t2");
  gw_gui_screenshot (gui, "layers-resize");
  gw_gui_click (gui, "label:Resize");
  assert_tiles (gui, "0,1,1,1,1,1,1, 0,1,1,1,1,1,1");
  gw_assert_contains (save (gui, "map.tmx"), "x=\"32\" y=\"-16\"");

  pick (gui, "map-menu", "label:Resize Map…");
  gw_gui_click (gui, "resize_infinite");
  gw_gui_click (gui, "label:Resize");
  gw_assert_contains (save (gui, "map.tmx"),
                      "<chunk x=\"0\" y=\"0\" width=\"16\" height=\"16\">\n0,1,1,1,1,1,1,0,");
}

static void
test_new_map (void)
{
  g_autoptr (GwGui) gui = start (PLAIN_MAP);

  gw_gui_key (gui, "ctrl+n");
  pick (gui, "new_orientation", "label:Hexagonal");
  gw_gui_click (gui, "new_infinite");
  gw_gui_screenshot (gui, "layers-new-map");
  gw_gui_click (gui, "label:Create");
  gw_gui_wait_for (gui, "page", "level.tmx");
  gw_assert_contains (save (gui, "level.tmx"), "orientation=\"hexagonal\"");
  gw_assert_contains (save (gui, "level.tmx"),
                      "infinite=\"1\" hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\"");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/layers/drag", test_drag);
  g_test_add_func ("/layers/groups-and-copies", test_groups_and_copies);
  g_test_add_func ("/layers/click-after-drag", test_click_after_drag);
  g_test_add_func ("/layers/slow-click", test_slow_click);
  g_test_add_func ("/layers/right-click", test_right_click);
  g_test_add_func ("/layers/fade", test_fade);
  g_test_add_func ("/layers/resize", test_resize);
  g_test_add_func ("/layers/new-map", test_new_map);
  return g_test_run ();
}
