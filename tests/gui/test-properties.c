/* The level's inspector and the properties editor. XML and JSON are written with ' for ". */

#include "gw-level-test.h"

#define PROJECT                                                                                    \
  "{ 'propertyTypes': [\n"                                                                         \
  " { 'name': 'Mood', 'type': 'enum', 'storageType': 'int', 'values': ['calm', 'angry'] },\n"      \
  " { 'name': 'Sides', 'type': 'enum', 'values': ['north', 'east', 'south'],\n"                    \
  "   'valuesAsFlags': true },\n"                                                                  \
  " { 'name': 'Cave', 'type': 'class', 'useAs': ['map'], 'members': [] },\n"                       \
  " { 'name': 'Monster', 'type': 'class', 'useAs': ['object', 'tile'], 'members': [\n"             \
  "   { 'name': 'hp', 'type': 'int', 'value': 10 },\n"                                             \
  "   { 'name': 'mood', 'type': 'int', 'propertyType': 'Mood', 'value': 0 },\n"                    \
  "   { 'name': 'sides', 'type': 'string', 'propertyType': 'Sides', 'value': 'south' },\n"         \
  "   { 'name': 'loot', 'type': 'class', 'propertyType': 'Loot', 'value': {} } ] },\n"             \
  " { 'name': 'Loot', 'type': 'class', 'members': [\n"                                             \
  "   { 'name': 'gold', 'type': 'int', 'value': 1 },\n"                                            \
  "   { 'name': 'glow', 'type': 'color', 'value': '#ffffcc00' } ] }\n"                             \
  "] }\n"

#define DOOR "<object id='1' name='door' x='16' y='16' width='16' height='16'/>\n"
#define LEVER "<object id='2' name='lever' x='64' y='16' width='16' height='32'/>\n"

static char *
quote (const char *text)
{
  char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  g_test_queue_free (quoted);
  return quoted;
}

static GwGui *
start_with (const char *objects)
{
  g_autofree char *map =
      g_strconcat (MAP_START TILESET GROUND "<objectgroup id='2' name='Things'>\n", objects,
                   "</objectgroup>\n", "<imagelayer id='3' name='Sky'/>\n</map>\n", NULL);

  return start (quote (map));
}

#define assert_saved(gui, part) gw_assert_contains (save ((gui), "map.tmx"), quote (part))

static void
select_object (GwGui *gui, const char *target)
{
  gw_gui_click (gui, "layer_list > label:Things");
  gw_gui_key (gui, "s");
  gw_gui_click (gui, target);
}

/* `type` is a target in the list of types, or NULL for text. */
static void
add_property (GwGui *gui, const char *name, const char *type)
{
  gw_gui_click (gui, "add_property");
  gw_gui_wait_for_target (gui, "property-name");
  if (type != NULL)
    pick (gui, "property-type", type);
  gw_gui_fill (gui, "property-name", name);
  gw_gui_wait_for (gui, "dialog", "false");
}

static void
test_plain_types (void)
{
  g_autoptr (GwGui) gui = start_with (DOOR LEVER);

  select_object (gui, "object:door");
  add_property (gui, "sign", NULL);
  gw_gui_type (gui, "<Keep>");
  gw_gui_key (gui, "shift+Return o u t Return");
  assert_saved (gui, "<property name='sign'>&lt;Keep&gt;\nout</property>");

  add_property (gui, "glow", "label:Colour");
  gw_gui_fill (gui, "field:glow", "#12");
  gw_gui_wait_for (gui, "text:problem:glow", "Type a colour as #RRGGBB or #AARRGGBB");
  gw_gui_fill (gui, "field:glow", "FF8000");
  add_property (gui, "opener", "label:Object");
  gw_gui_click (gui, "choose:opener");
  gw_gui_click (gui, "object:lever");
  gw_gui_wait_for (gui, "text:field:opener", "lever (2)");
  add_property (gui, "picture", "label:File");
  gw_gui_fill (gui, "field:picture", gw_test_path ("tiles.png"));
  gw_gui_wait_for (gui, "text:subject_title", "door · Object 1");
  gw_gui_screenshot (gui, "properties-plain");
  assert_saved (gui, "<property name='glow' type='color' value='#ffff8000'/>");
  assert_saved (gui, "<property name='opener' type='object' value='2'/>");
  assert_saved (gui, "<property name='picture' type='file' value='tiles.png'/>");

  pick (gui, "menu:sign", "label:Rename…");
  gw_gui_fill (gui, "property-name", "glow");
  gw_gui_wait_for (gui, "text:property-problem", "There is already a property of that name");
  gw_gui_fill (gui, "property-name", "board");
  gw_gui_wait_for (gui, "dialog", "false");
  pick (gui, "menu:glow", "label:Remove");

  const char *map = save (gui, "map.tmx");
  g_assert_null (strstr (map, "glow"));
  gw_assert_contains (map, "\"board\"");
  g_assert_true (strstr (map, "\"board\"") < strstr (map, "\"opener\""));
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for (gui, "text:field:glow", "#ffff8000");
}

static void
test_classes (void)
{
  gw_test_write ("game.tiled-project", quote (PROJECT));
  g_autoptr (GwGui) gui = start_with (DOOR);

  select_object (gui, "object:door");
  gw_gui_click (gui, "group:Placement > label:Placement");
  gw_gui_click (gui, "pick:Class");
  gw_gui_wait_for (gui, "text:pick_rows", "Monster");
  gw_gui_click (gui, "label:Monster");
  gw_gui_wait_for (gui, "text:field:hp", "10");

  gw_gui_fill (gui, "field:hp", "25");
  gw_gui_fill (gui, "field:gold", "7");
  pick (gui, "field:mood", "label:angry");
  pick (gui, "field:sides", "label:north");
  gw_gui_key (gui, "Escape");
  gw_gui_screenshot (gui, "properties-class");
  assert_saved (gui, "<property name='gold' type='int' value='7'/>");
  assert_saved (gui, "<property name='mood' type='int' propertytype='Mood' value='1'/>");
  assert_saved (gui, "<property name='sides' propertytype='Sides' value='north,south'/>");

  gw_gui_click (gui, "revert:gold");
  gw_gui_click (gui, "revert:hp");
  gw_gui_wait_for (gui, "text:field:hp", "10");
  g_assert_false (g_regex_match_simple ("hp|loot|glow", save (gui, "map.tmx"), 0, 0));

  gw_gui_click (gui, "tile:4");
  gw_gui_fill (gui, "field:Class", "Monster");
  gw_gui_fill (gui, "field:hp", "3");
  gw_assert_contains (save (gui, "tiles.tsx"), quote ("<tile id='4' type='Monster'>"));
  gw_assert_contains (save (gui, "tiles.tsx"), quote ("name='hp' type='int' value='3'"));

  select_object (gui, "object:door");
  gw_gui_wait_for (gui, "text:field:Name", "door");
  g_assert_cmpstr (gw_gui_get (gui, "shown:field:Width"), ==, "false");
}

static void
test_objects (void)
{
  gw_test_write ("crate.tx", quote ("<template><tileset firstgid='1' source='tiles.tsx'/>"
                                    "<object name='crate' gid='3' width='16' height='16' "
                                    "rotation='0'/></template>"));
  g_autoptr (GwGui) gui =
      start_with (DOOR LEVER "<object id='3' template='crate.tx' x='0' y='64'/>\n"
                             "<object id='4' name='note' x='32' y='48' width='48' height='16'>"
                             "<text>Hi</text></object>\n");

  select_object (gui, "object:door");
  click_holding (gui, "shift", "object:lever");
  gw_gui_wait_for (gui, "text:subject_title", "2 Objects");
  gw_gui_screenshot (gui, "properties-several");
  gw_gui_fill (gui, "field:Height", "12,5");
  gw_gui_fill (gui, "field:Class", "trap");
  gw_gui_click (gui, "field:Visible");
  assert_saved (gui, "'door' type='trap' x='16' y='16' width='16' height='12.5' visible='0'/>");
  assert_saved (gui, "'lever' type='trap' x='64' y='16' width='16' height='12.5' visible='0'/>");

  gw_gui_click (gui, "object:crate");
  gw_gui_wait_for (gui, "text:field:Type", "crate.tx");
  gw_gui_fill (gui, "field:Width", "20");
  gw_gui_click (gui, "field:Flip X");
  assert_saved (gui, "template='crate.tx' gid='2147483651' x='0' y='64' width='20' height='16'/>");

  gw_gui_click (gui, "object:note");
  gw_gui_click (gui, "field:Bold");
  gw_gui_fill (gui, "field:Colour", "red");
  gw_gui_fill (gui, "field:Text", "Bye");
  pick (gui, "field:Align", "label:Centre");
  gw_gui_screenshot (gui, "properties-text");
  assert_saved (gui, "<text color='#ff0000' bold='1' halign='center'>Bye</text>");
}

static void
test_layers_and_map (void)
{
  gw_test_write ("game.tiled-project", "{\n\"propertyTypes\": 1,,\n}");
  g_autoptr (GwGui) gui = start_with (DOOR);

  gw_gui_wait_for (gui, "text:subject_title", "Map");
  gw_assert_contains (gw_gui_get (gui, "text:types_problem"), "game.tiled-project:2: ");
  gw_gui_click (gui, "layer_list > label:Ground");
  gw_gui_fill (gui, "field:Offset Y", "-4");
  gw_gui_fill (gui, "field:Opacity", "0.5");
  assert_saved (gui, "height='4' opacity='0.5' offsetx='0' offsety='-4'>");
  gw_gui_fill (gui, "field:Offset Y", "0");
  gw_gui_fill (gui, "field:Opacity", "1");
  assert_saved (gui, "name='Ground' width='6' height='4'>");

  gw_gui_click (gui, "layer_list > label:Sky");
  gw_gui_fill (gui, "field:Image", "tiles.tsx");
  gw_gui_wait_for (gui, "text:problem:Image", "tiles.tsx: this is not an image");
  gw_gui_fill (gui, "field:Image", "tiles.png");
  gw_gui_click (gui, "field:Repeat X");
  gw_gui_screenshot (gui, "properties-layer");
  assert_saved (gui, "name='Sky' repeatx='1'>");
  assert_saved (gui, "<image source='tiles.png' width='128' height='336'/>");

  pick (gui, "map-menu", "label:Map Properties");
  pick (gui, "field:Orientation", "label:Hexagonal");
  gw_gui_fill (gui, "field:Background", "#80102030");
  gw_gui_click (gui, "label:Advanced");
  pick (gui, "field:Tile Encoding", "label:Base64, zlib");
  gw_gui_screenshot (gui, "properties-map");
  assert_saved (gui, "tileheight='16' hexsidelength='8' staggeraxis='y' staggerindex='odd' "
                     "backgroundcolor='#80102030' nextlayerid=");
  assert_saved (gui, "<data encoding='base64' compression='zlib'>");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/properties/plain-types", test_plain_types);
  g_test_add_func ("/properties/classes", test_classes);
  g_test_add_func ("/properties/objects", test_objects);
  g_test_add_func ("/properties/layers-and-map", test_layers_and_map);
  return g_test_run ();
}
