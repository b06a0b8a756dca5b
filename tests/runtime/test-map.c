/* What a game reads of a level. Expected values are worked out by hand from the files. */

#include <math.h>

#include "gw-pack.h"

#define assert_point(point, px, py)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat_with_epsilon ((point).x, (px), 1e-9);                                        \
    g_assert_cmpfloat_with_epsilon ((point).y, (py), 1e-9);                                        \
  }                                                                                                \
  G_STMT_END

static GwPack *
make_yard (void)
{
  GwPack *pack = gw_pack_new (TRUE);

  gw_pack_put (pack, "gridwit.xml", "<project version='1'/>");
  gw_pack_put (pack, "ai/guard.scxml",
               GW_MACHINE ("<datamodel><data id='a' expr='1'/><data id='b' expr='1'/>"
                           "<data id='c' expr='1'/><data id='luck' expr='0'/>"
                           "<data id='ward' gw:type='object'/><data id='seen' gw:type='object'/>"
                           "<data id='way' expr='0'/></datamodel>"
                           "<state id='Idle'><onentry><script>luck = random(0, 1); seen = chest; "
                           "way = distance(chest)</script></onentry></state>"));
  gw_pack_put (pack, "art/ground.tsx",
               "<tileset name='ground' tilewidth='10' tileheight='10' tilecount='6' columns='3' "
               "margin='1' spacing='2'><image source='ground.png' width='36' height='24'/>"
               "<tile id='4'><properties><property name='sound' value='splash'/></properties>"
               "<animation><frame tileid='4' duration='100'/><frame tileid='5' duration='200'/>"
               "</animation></tile></tileset>");
  gw_pack_put (pack, "art/folk.tsx",
               "<tileset name='folk' tilewidth='10' tileheight='10' tilecount='1' columns='0'>"
               "<tile id='7'><image source='folk/guard.png' width='10' height='20'/></tile>"
               "</tileset>");
  gw_pack_put (pack, "guard.tx",
               "<template><tileset firstgid='1' source='art/folk.tsx'/>"
               "<object type='guard' gid='8' width='10' height='20'><properties>"
               "<property name='behaviour' type='file' value='ai/guard.scxml'/>"
               "<property name='b' value='2'/><property name='c' value='2'/>"
               "</properties></object></template>");
  gw_pack_put (
      pack, "levels/yard.tmx",
      GW_LEVEL ("<properties><property name='music' type='file' value='../yard.ogg'/></properties>"
                "<tileset firstgid='1' source='../art/ground.tsx'/>"
                "<group name='Back' opacity='0.5' offsetx='3'>"
                "<layer name='Ground' width='8' height='4' opacity='0.5'>"
                "<properties><property name='depth' value='low'/></properties><data encoding='csv'>"
                "1,2147483653,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,3"
                "</data></layer></group>"
                "<imagelayer name='Sky' visible='0'><image source='sky.png'/></imagelayer>"
                "<objectgroup name='Things'>"
                "<object id='20' name='Ada' template='../guard.tx' x='10' y='20'><properties>"
                "<property name='c' value='3'/><property name='route' type='object' value='5'/>"
                "<property name='ward' type='object' value='9'/>"
                "<property name='facing' value='west'/></properties></object>"
                "<object id='5' name='beat' x='5' y='5'><properties>"
                "<property name='wait.2' value='1.5'/><property name='face.2' value='south'/>"
                "</properties><polyline points='0,0 20,0 20,30'/></object>\n"
                "<object id='9' type='chest' x='40' y='10' width='10' height='10'><properties>"
                "<property name='gold' value='2.5'/><property name='locked' value='true'/>"
                "</properties></object>"
                "<object id='21' name='Bo' template='../guard.tx' x='60' y='20'/>"
                "</objectgroup>"));
  return pack;
}

static void
test_objects (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "levels/yard.tmx");
  const GwObjectId order[] = { 0, 20, 5, 9, 21, 0 };
  GwPoint a, b;
  size_t n_points;

  for (guint i = 1; i < G_N_ELEMENTS (order); i++)
    g_assert_cmpuint (gw_map_get_next_object (map, order[i - 1]), ==, order[i]);
  g_assert_cmpuint (gw_map_find_object (map, "ada"), ==, 20);
  g_assert_cmpuint (gw_map_find_object (map, "Chest"), ==, 9);
  g_assert_cmpstr (gw_map_get_class (map, 21), ==, "guard");
  g_assert_cmpstr (gw_map_get_name (map, 9), ==, "");
  g_assert_true (gw_map_has_behaviour (map, 21) && !gw_map_has_behaviour (map, 9));
  g_assert_cmpint (gw_map_get_object_layer (map, 9), ==, 3);

  g_assert_true (gw_map_get_position (map, 20, &a) && gw_map_get_facing (map, 20, &b));
  assert_point (a, 1.5, 1.5);
  assert_point (b, -1, 0);
  gw_map_to_pixels (map, &a, &b);
  assert_point (b, 15, 15);
  gw_map_from_pixels (map, &(GwPoint){ 25, 5 }, &a);
  assert_point (a, 2.5, 0.5);
  g_assert_true (gw_map_get_bounds (map, 9, &a, &b));
  assert_point (a, 4, 1);
  assert_point (b, 5, 2);
  assert_point (gw_map_get_points (map, 5, &n_points)[2], 2.5, 3.5);
  g_assert_cmpuint (n_points, ==, 3);
}

static void
test_properties (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "levels/yard.tmx");

  g_assert_cmpstr (gw_map_get_property (map, 0, "music"), ==, "yard.ogg");
  g_assert_cmpstr (gw_map_get_property (map, 20, "behaviour"), ==, "ai/guard.scxml");
  g_assert_cmpstr (gw_map_get_property (map, 20, "C"), ==, "3");
  g_assert_cmpstr (gw_map_get_property (map, 21, "c"), ==, "2");
  g_assert_cmpstr (gw_map_get_property_name (map, 0, 0), ==, "music");
  g_assert_cmpstr (gw_map_get_property_name (map, 9, 1), ==, "locked");
  g_assert_null (gw_map_get_property_name (map, 9, 2));
  g_assert_cmpfloat (gw_map_get_number (map, 9, "gold", -1), ==, 2.5);
  g_assert_cmpfloat (gw_map_get_number (map, 9, "locked", -1), ==, 1);
  g_assert_cmpfloat (gw_map_get_number (map, 9, "speed", -1), ==, -1);
  g_assert_cmpfloat (gw_map_get_number (map, 20, "speed", -1), ==, 3);
}

static void
assert_stops (GwPack *pack, const char *expected)
{
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "levels/yard.tmx");
  g_autoptr (GString) stops = g_string_new (NULL);
  GwPoint place;

  for (guint i = 0; i < 6 && gw_map_get_stop (map, 5, i, &place, NULL, NULL); i++)
    g_string_append_printf (stops, "%d%d ", (int) place.x, (int) place.y);
  g_assert_cmpstr (stops->str, ==, expected);
}

static void
test_routes (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "levels/yard.tmx");
  g_autoptr (GError) error = NULL;
  GwPoint facing;
  double wait;

  g_assert_cmpuint (gw_map_get_route (map, 20), ==, 5);
  g_assert_cmpuint (gw_map_get_route (map, 21), ==, 0);
  g_assert_true (gw_map_get_stop (map, 5, 1, NULL, &wait, &facing));
  g_assert_cmpfloat (wait, ==, 1.5);
  assert_point (facing, 0, 1);
  g_assert_true (gw_map_get_stop (map, 5, 0, NULL, &wait, &facing));
  assert_point (facing, 0, 0);

  assert_stops (pack, "00 20 23 20 00 20 ");
  gw_pack_replace (pack, "levels/yard.tmx", "polyline", "polygon");
  gw_pack_reload (pack);
  assert_stops (pack, "00 20 23 00 20 23 ");
  gw_pack_replace (pack, "levels/yard.tmx", "name='wait.2' value='1.5'",
                   "name='mode' value='once'");
  gw_pack_reload (pack);
  assert_stops (pack, "00 20 23 ");
  gw_pack_replace (pack, "levels/yard.tmx", "once", "twice");
  g_assert_cmpint (gw_context_reload (pack->context, &error), ==, GW_RELOAD_REFUSED);
  gw_assert_refused (error, "yard.tmx:2: ");
}

static void
test_tiles (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) map = gw_pack_load_map (pack, "levels/yard.tmx");
  guint32 water = gw_map_get_gid (map, 1, 1, 0);
  GwMapTile tile;
  GwPoint offset;

  g_assert_cmpint (gw_map_get_width (map) * 10 + gw_map_get_height (map), ==, 84);
  g_assert_cmpstr (gw_map_get_orientation (map), ==, "orthogonal");
  g_assert_cmpint (gw_map_get_n_layers (map), ==, 4);
  g_assert_cmpint (gw_map_get_layer_kind (map, 0), ==, GW_MAP_LAYER_GROUP);
  g_assert_cmpint (gw_map_get_layer_kind (map, 1), ==, GW_MAP_LAYER_TILES);
  g_assert_cmpstr (gw_map_get_layer_name (map, 2), ==, "Sky");
  g_assert_cmpstr (gw_map_get_layer_image (map, 2), ==, "levels/sky.png");
  g_assert_cmpstr (gw_map_get_layer_property (map, 1, "depth"), ==, "low");
  g_assert_cmpfloat (gw_map_get_layer_opacity (map, 1), ==, 0.25);
  g_assert_cmpfloat (gw_map_get_layer_opacity (map, 2), ==, 0);
  g_assert_true (gw_map_get_layer_offset (map, 1, &offset));
  assert_point (offset, 3, 0);

  g_assert_cmpuint (gw_map_get_gid (map, 1, 7, 3), ==, 3);
  g_assert_true (gw_map_get_tile (map, water, &tile));
  g_assert_cmpstr (tile.image, ==, "art/ground.png");
  g_assert_true (tile.id == 4 && tile.x == 13 && tile.y == 13 && tile.width == 10);
  g_assert_true (tile.flip_horizontal && !tile.flip_vertical && !tile.flip_diagonal);
  g_assert_cmpstr (gw_map_get_tile_property (map, water, "sound"), ==, "splash");
  g_assert_cmpuint (gw_map_animate (map, water, 0.05), ==, water);
  g_assert_cmpuint (gw_map_animate (map, water, 0.25), ==, water + 1);
  g_assert_cmpuint (gw_map_animate (map, water, 0.35), ==, water);

  /* Only the type has this tileset. */
  g_assert_cmpuint (gw_map_get_object_gid (map, 20), ==, gw_map_find_gid (map, "folk", 7));
  g_assert_true (gw_map_get_tile (map, gw_map_get_object_gid (map, 20), &tile));
  g_assert_cmpstr (tile.image, ==, "art/folk/guard.png");
  g_assert_cmpint (tile.height, ==, 20);
  g_assert_cmpstr (gw_map_get_image (map, 1), ==, "art/folk/guard.png");
  g_assert_cmpstr (gw_map_get_image (map, 2), ==, "levels/sky.png");
  g_assert_null (gw_map_get_image (map, 3));
}

static void
test_agents (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  GwMap *map = gw_pack_load_map (pack, "levels/yard.tmx");
  g_autoptr (GwAgent) ada = gw_test_start (map, "Ada");
  g_autoptr (GwAgent) bo = gw_test_start (map, "Bo");
  g_autoptr (GwAgent) recruit = gw_agent_new_from_type (map, "guard.tx", NULL);
  g_autoptr (GwWorld) world = gw_world_load (pack->context, "levels/yard.tmx", 0, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_agent_new_from_map (map, 9, &error));
  gw_assert_refused (error, "yard.tmx:3: this object has no behaviour");
  g_assert_null (gw_agent_new_from_map (map, 77, &error));
  gw_assert_refused (error, "no object 77");
  g_assert_null (gw_agent_new_from_type (map, "gaurd.tx", &error));
  gw_assert_refused (error, "gaurd.tx");
  gw_map_free (map);

  g_assert_cmpuint (gw_agent_get_object (ada), ==, 20);
  g_assert_cmpfloat (gw_test_number (ada, "a"), ==, 1);
  g_assert_cmpfloat (gw_test_number (ada, "b"), ==, 2);
  g_assert_cmpfloat (gw_test_number (ada, "c"), ==, 3);
  g_assert_cmpfloat (gw_test_number (recruit, "c"), ==, 2);
  g_assert_cmpuint (gw_agent_get_variable (ada, "ward")->as.object, ==, 9);
  g_assert_cmpuint (gw_agent_get_variable (ada, "seen")->as.object, ==, 9);
  g_assert_cmpfloat (gw_test_number (ada, "way"), ==, 3);
  g_assert_cmpfloat (gw_test_number (ada, "luck"), !=, gw_test_number (bo, "luck"));
  g_assert_cmpfloat (gw_test_number (ada, "luck"), ==,
                     gw_test_number (gw_world_get_agent (world, 1), "luck"));
}

static void
test_unbound (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) map = NULL;
  g_autoptr (GError) error = NULL;

  gw_pack_replace (pack, "ai/guard.scxml", "</onentry>",
                   "</onentry>\n<invoke gw:action='patrol()'/>");
  map = gw_pack_load_map (pack, "levels/yard.tmx");
  g_assert_cmpuint (gw_map_list_unbound (map, NULL, NULL), >, 0);
  gw_context_require_bindings (pack->context, true);
  g_assert_null (gw_map_load (pack->context, "levels/yard.tmx", &error));
  gw_assert_refused (error, "guard.scxml:3: “patrol”");
}

static void
test_misuse (void)
{
  g_autoptr (GwPack) pack = make_yard ();
  g_autoptr (GwMap) loaded = gw_pack_load_map (pack, "levels/yard.tmx");
  g_autoptr (GError) error = NULL;
  GwMapTile tile;

  for (guint i = 0; i < 2; i++)
    {
      const GwMap *map = i == 0 ? loaded : NULL;

      g_assert_cmpuint (gw_map_get_next_object (map, 77), ==, 0);
      g_assert_cmpuint (gw_map_find_object (map, NULL) + gw_map_find_object (map, "\xff"), ==, 0);
      g_assert_null (gw_map_get_name (map, 77));
      g_assert_null (gw_map_get_points (map, 9, NULL));
      g_assert_null (gw_map_get_property (map, 0, NULL));
      g_assert_null (gw_map_get_property_name (map, 77, 0));
      g_assert_false (gw_map_get_position (map, 0, NULL));
      g_assert_false (gw_map_get_stop (map, 9, 0, NULL, NULL, NULL));
      g_assert_cmpint (gw_map_get_layer_kind (map, -1), ==, GW_MAP_LAYER_NONE);
      g_assert_cmpuint (gw_map_get_gid (map, 3, 0, 0), ==, 0);
      g_assert_cmpuint (gw_map_get_gid (map, 1, G_MAXINT, G_MININT), ==, 0);
      g_assert_false (gw_map_get_tile (map, 0, &tile) || gw_map_get_tile (map, 900, &tile));
      g_assert_cmpuint (gw_map_animate (map, 5, NAN), ==, 5);
    }
  g_assert_null (gw_map_load (pack->context, NULL, &error));
  gw_assert_refused (error, "level_path");
  g_assert_null (gw_map_load (pack->context, "guard.tx", &error));
  gw_assert_refused (error, "guard.tx:1: ");
  g_assert_null (gw_agent_new_from_map (NULL, 1, NULL));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/map/objects", test_objects);
  g_test_add_func ("/map/properties", test_properties);
  g_test_add_func ("/map/routes", test_routes);
  g_test_add_func ("/map/tiles", test_tiles);
  g_test_add_func ("/map/agents", test_agents);
  g_test_add_func ("/map/unbound", test_unbound);
  g_test_add_func ("/map/misuse", test_misuse);
  return g_test_run ();
}
