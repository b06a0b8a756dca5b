/* Agent types in the window, judged by the files that it saves and the worlds that they give. */

#include "gw-level-test.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

#define N_LEVELS 20

#define MAP(tilesets, objects)                                                                     \
  "<map version=\"1.10\" orientation=\"orthogonal\" width=\"6\" height=\"4\" tilewidth=\"16\" "    \
  "tileheight=\"16\" nextlayerid=\"3\" nextobjectid=\"10\">\n" tilesets GROUND                     \
  " <objectgroup id=\"2\" name=\"People\">\n" objects " </objectgroup>\n</map>\n"
#define LEVEL(objects) MAP (" <tileset firstgid=\"1\" source=\"../tiles.tsx\"/>\n", objects)
#define PROPERTY(name, type, value)                                                                \
  "    <property name=\"" name "\" type=\"" type "\" value=\"" value "\"/>\n"
#define WITH(attributes, properties)                                                               \
  "  <object " attributes ">\n   <properties>\n" properties "   </properties>\n  </object>\n"
#define ANN "id=\"1\" template=\"../guard.tx\" name=\"ann\" x=\"16\" y=\"32\""
#define BOB "id=\"2\" template=\"../guard.tx\" name=\"bob\" x=\"48\" y=\"32\""
#define NPC                                                                                        \
  "  <object id=\"3\" name=\"cy\" type=\"NPC\" x=\"64\" y=\"48\" width=\"16\" height=\"16\"/>\n"
#define MAPPING "<types><type class=\"npc\" file=\"guard.tx\"/></types>"

#define GUARD_TYPE                                                                                 \
  "<template>\n"                                                                                   \
  " <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"                                              \
  " <object type=\"guard\" gid=\"2\" width=\"16\" height=\"16\">\n"                                \
  "  <properties>\n"                                                                               \
  "   <property name=\"behaviour\" type=\"file\" value=\"guard.scxml\"/>\n"                        \
  "   <property name=\"sight\" type=\"float\" value=\"5\"/>\n"                                     \
  "  </properties>\n"                                                                              \
  " </object>\n"                                                                                   \
  "</template>\n"

static void
write_project (const char *inside)
{
  g_autofree char *project = g_strdup_printf ("<project version=\"1\">%s</project>\n", inside);

  gw_test_write ("gridwit.xml", project);
  copy_sheet ("tiles.png");
  gw_test_write ("tiles.tsx", TILES);
  gw_test_write ("guard.tx", GUARD_TYPE);
  gw_test_write (
      "guard.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' "
      "version='1.0' datamodel='gridwit'>"
      "<datamodel><data id='health' expr='100'/></datamodel>"
      "<state id='Watch' gw:x='0' gw:y='0'><transition event='hit' target='Flee'/></state>"
      "<state id='Flee' gw:x='0' gw:y='120'/></scxml>");
}

static GwGui *
start_level (const char *text)
{
  GwGui *gui = gw_gui_start (gw_test_write ("levels/one.tmx", text), NULL);

  gw_gui_click (gui, "tool:select");
  return gui;
}

/* In a new context, so that it is the saved files that count. */
static double
get_sight (const char *level_file, const char *name)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *path = gw_test_path (level_file);
  GwValue sight;

  g_assert_true (gw_context_open_project (context, path, NULL));

  g_autoptr (GwLevel) level = gw_level_load (gw_context_open (context, path, NULL), NULL, NULL);
  g_autoptr (GwWorld) world = gw_world_new (level, 1, NULL, NULL);
  GwObjectId object = gw_world_find_object (world, name);

  g_assert_nonnull (gw_world_get_agent (world, object));
  g_assert_true (gw_world_get_body_value (world, object, "sight", &sight));
  return sight.as.number;
}

static void
test_twenty_levels (void)
{
  static const char plain[] = LEVEL ("  <object " ANN "/>\n  <object " BOB "/>\n" NPC);
  static const char overriding[] =
      LEVEL ("  <object " ANN "/>\n" WITH (BOB, PROPERTY ("sight", "float", "2")) NPC);

  write_project (MAPPING);
  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autofree char *file = g_strdup_printf ("levels/%d.tmx", i);

      gw_test_write (file, i % 3 == 0 ? overriding : plain);
    }
  gw_test_copy (gw_test_path ("."), "../before");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("levels/0.tmx"), NULL);

  gw_gui_click (gui, "tool:select");
  gw_gui_click (gui, "object:ann");
  gw_gui_click (gui, "open-type");
  gw_gui_wait_for (gui, "text:uses_summary", "60 objects in 20 levels");
  gw_gui_fill (gui, "field:Sight", "9");
  gw_gui_screenshot (gui, "type-page");
  save (gui, "guard.tx");

  GwTestRun diff = gw_test_run ("diff", "-r", gw_test_path ("../before"), gw_test_path ("."), NULL);

  g_assert_cmpstr (strchr (diff.out, '\n'), ==,
                   "\n6c6\n"
                   "<    <property name=\"sight\" type=\"float\" value=\"5\"/>\n---\n"
                   ">    <property name=\"sight\" type=\"float\" value=\"9\"/>\n");
  for (int i = 0; i < N_LEVELS; i++)
    {
      g_autofree char *file = g_strdup_printf ("levels/%d.tmx", i);

      g_assert_cmpfloat (get_sight (file, "ann"), ==, 9);
      g_assert_cmpfloat (get_sight (file, "bob"), ==, i % 3 == 0 ? 2 : 9);
      g_assert_cmpfloat (get_sight (file, "cy"), ==, 9);
    }
}

static void
test_make_and_place (void)
{
  static const char level[] = MAP (
      " <tileset firstgid=\"1\" name=\"folk\" tilewidth=\"16\" tileheight=\"16\" "
      "tilecount=\"32\" columns=\"8\">\n"
      "  <image source=\"../tiles.png\" width=\"128\" height=\"64\"/>\n </tileset>\n",
      WITH ("id=\"1\" name=\"ann\" gid=\"3\" x=\"16\" y=\"32\" width=\"16\" height=\"24\"",
            PROPERTY ("behaviour", "file", "../guard.scxml") PROPERTY ("sight", "float", "4")));

  write_project ("");

  g_autoptr (GwGui) gui = start_level (level);

  gw_gui_click (gui, "object:ann");
  gw_gui_screenshot (gui, "type-none");
  gw_gui_click (gui, "make-type");
  gw_gui_fill (gui, "type-name", "guard");
  gw_gui_wait_for_target (gui, "label:There is already a type with this name");
  gw_gui_screenshot (gui, "type-make");
  gw_gui_fill (gui, "type-name", "scout");
  gw_gui_wait_for (gui, "text:field:Type", "scout.tx");
  gw_gui_wait_for_target (gui, "file:scout.tx");

  gw_gui_click (gui, "type:scout");
  gw_gui_move (gui, "cell:4,2");
  gw_gui_screenshot (gui, "type-place");
  gw_gui_click (gui, "cell:4,2");
  g_assert_cmpstr (save (gui, "levels/one.tmx") + strlen (MAP_START) + 1, ==,
                   " <tileset firstgid=\"1\" source=\"folk.tsx\"/>\n" GROUND
                   " <objectgroup id=\"2\" name=\"People\">\n"
                   "  <object id=\"1\" template=\"../scout.tx\" name=\"ann\" x=\"16\" y=\"32\"/>\n"
                   "  <object id=\"10\" template=\"../scout.tx\" x=\"64\" y=\"48\"/>\n "
                   "</objectgroup>\n</map>\n");
  gw_assert_contains (gw_test_read (gw_test_path ("scout.tx")),
                      " <tileset firstgid=\"1\" source=\"levels/folk.tsx\"/>\n"
                      " <object type=\"scout\" gid=\"3\" width=\"16\" height=\"24\">\n");
  g_assert_cmpfloat (get_sight ("levels/one.tmx", "ann"), ==, 4);

  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "levels/one.tmx"), ==, level);

  /* The name is free again, and the tileset's file is used once more. */
  pick (gui, "tool:select", "object:ann");
  gw_gui_fill (gui, "field:Sight", "3");
  gw_gui_click (gui, "make-type");
  gw_gui_fill (gui, "type-name", "scout");
  gw_gui_wait_for (gui, "text:field:Type", "scout.tx");
  gw_assert_contains (save (gui, "levels/one.tmx"), "source=\"folk.tsx\"");
  g_assert_cmpfloat (get_sight ("levels/one.tmx", "ann"), ==, 3);
}

static void
test_overrides (void)
{
  static const char plain[] = LEVEL ("  <object " ANN "/>\n  <object " BOB "/>\n");

  write_project ("");

  g_autoptr (GwGui) gui = start_level (plain);

  gw_gui_click (gui, "object:ann");
  gw_gui_wait_for (gui, "text:field:Sight", "5");
  gw_gui_fill (gui, "field:Sight", "7");
  gw_gui_wait_for_target (gui, "override:sight");
  gw_gui_fill (gui, "field:Sight", "5.0");
  gw_gui_wait_for (gui, "shown:override:sight", "false");
  g_assert_cmpstr (save (gui, "levels/one.tmx"), ==, plain);

  gw_gui_fill (gui, "field:Sight", "7");
  gw_gui_fill (gui, "field:Cone", "90");
  gw_gui_fill (gui, "field:health", "60");
  gw_gui_click (gui, "override:health");
  gw_gui_screenshot (gui, "type-overrides");
  gw_gui_click (gui, "label:Apply to Type");
  gw_gui_click (gui, "object:bob");
  gw_gui_wait_for (gui, "text:field:health", "60");
  gw_gui_fill (gui, "field:Sight", "8");

  click_holding (gui, "shift", "object:ann");
  pick (gui, "override:sight", "label:Apply to Type");
  gw_gui_wait_for (gui, "message",
                   "The objects differ in “sight”: select the one whose value the type gets");
  pick (gui, "override:sight", "label:Revert");
  pick (gui, "override:cone", "label:Apply to Type");
  g_assert_cmpstr (save (gui, "levels/one.tmx"), ==, plain);
  gw_assert_contains (gw_test_read (gw_test_path ("guard.tx")),
                      "   <property name=\"cone\" type=\"float\" value=\"90\"/>\n"
                      "   <property name=\"health\" type=\"float\" value=\"60\"/>\n"
                      "   <property name=\"sight\" type=\"float\" value=\"5\"/>\n");
}

static void
test_sprites (void)
{
  write_project ("");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("guard.tx"), NULL);

  gw_gui_click (gui, "tile:2");
  pick (gui, "sprite.walk.east", "tile:3");
  pick (gui, "sprite.north", "tile:0");
  gw_gui_click (gui, "clear-sprite");
  pick (gui, "sprite.Flee", "tile:1");
  gw_gui_fill (gui, "sprite_name", "asleep");
  gw_gui_click (gui, "tile:0");
  gw_gui_wait_for (gui, "tooltip:sprite.walk.west", "Tile 3, mirrored");
  gw_gui_resize (gui, 1280, 720);
  gw_gui_screenshot (gui, "type-sprites");
  gw_assert_contains (save (gui, "guard.tx"),
                      "gid=\"3\" width=\"16\" height=\"16\">\n  <properties>\n"
                      "   <property name=\"behaviour\" type=\"file\" value=\"guard.scxml\"/>\n"
                      "   <property name=\"sight\" type=\"float\" value=\"5\"/>\n"
                      "   <property name=\"sprite.Flee\" type=\"int\" value=\"1\"/>\n"
                      "   <property name=\"sprite.asleep\" type=\"int\" value=\"0\"/>\n"
                      "   <property name=\"sprite.walk.east\" type=\"int\" value=\"3\"/>\n"
                      "  </properties>\n");
}

static void
test_uses (void)
{
  write_project (MAPPING);
  gw_test_write ("levels/10.tmx", LEVEL ("  <object " ANN "/>\n"));
  gw_test_write ("levels/2.tmx", LEVEL (WITH (BOB, PROPERTY ("sight", "float", "2")) NPC));
  gw_test_write ("levels/broken.tmx", "<map");

  g_autoptr (GwGui) gui = gw_gui_start (gw_test_path ("guard.tx"), NULL);

  gw_gui_wait_for (gui, "uses",
                   "levels/2.tmx|bob|3, 1|Placed|sight 2\n"
                   "levels/2.tmx|cy|4, 3|Class NPC|\n"
                   "levels/10.tmx|ann|1, 1|Placed|\n");
  gw_gui_wait_for (gui, "text:uses_summary", "3 objects in 2 levels; 1 level cannot be read");
  gw_gui_click (gui, "uses_table > label:Name");
  gw_gui_double_click (gui, "uses_table > label:bob");
  gw_gui_wait_for (gui, "selected-objects", "2");
  gw_gui_key (gui, "Right");
  gw_gui_click (gui, "open-type");
  gw_gui_wait_for (gui, "uses",
                   "levels/10.tmx|ann|1, 1|Placed|\n"
                   "levels/2.tmx|bob|4, 1|Placed|sight 2\n"
                   "levels/2.tmx|cy|4, 3|Class NPC|\n");
  gw_gui_key (gui, "ctrl+z");
  gw_gui_wait_for_target (gui, "uses_table > label:3, 1");
}

static void
test_mapped_class (void)
{
  write_project ("<variables><variable name=\"score\" value=\"0\" shared=\"true\"/></variables>");

  g_autoptr (GwGui) gui = start_level (LEVEL (NPC));

  gw_gui_click (gui, "object:cy");
  gw_gui_click (gui, "type-menu");
  gw_gui_screenshot (gui, "type-class");
  gw_gui_click (gui, "label:Use “guard”");
  gw_gui_wait_for (gui, "text:field:Class Type", "guard.tx");
  gw_gui_wait_for (gui, "text:field:Sight", "5");
  g_assert_cmpstr (gw_gui_get (gui, "shown:field:score"), ==, "false");
  g_assert_cmpstr (save (gui, "levels/one.tmx"), ==, LEVEL (NPC));
  g_assert_cmpfloat (get_sight ("levels/one.tmx", "cy"), ==, 5);

  pick (gui, "map-menu", "label:Map Properties");
  gw_gui_fill (gui, "field:score", "12");
  gw_assert_contains (save (gui, "levels/one.tmx"),
                      "<property name=\"score\" type=\"float\" value=\"12\"/>");

  gw_gui_click (gui, "object:cy");
  pick (gui, "type-menu", "label:Use a New Type…");
  gw_gui_fill (gui, "type-name", "villager");
  gw_gui_wait_for (gui, "text:type_roles", "Template · For every “NPC”");
  gw_gui_wait_for (gui, "uses", "levels/one.tmx|cy|4, 3|Class NPC|\n");
  gw_gui_screenshot (gui, "type-plain");
  gw_assert_contains (save (gui, "gridwit.xml"), "<type class=\"NPC\" file=\"villager.tx\"/>");
}

static void
test_first_sprite (void)
{
  static const char level[] =
      MAP (" <tileset firstgid=\"1\" name=\"folk\" tilewidth=\"16\" tileheight=\"16\" "
           "tilecount=\"32\" columns=\"8\">\n"
           "  <image source=\"../tiles.png\" width=\"128\" height=\"64\"/>\n </tileset>\n",
           NPC);

  gw_test_write ("gridwit.xml", "<project version=\"1\"/>\n");
  copy_sheet ("tiles.png");

  g_autoptr (GwGui) gui = start_level (level);

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "file:gridwit.xml");
  pick (gui, "class:NPC > field:Agent type", "label:New Type…");
  gw_gui_fill (gui, "type-name", "villager");
  gw_gui_wait_for (gui, "text:type_roles", "Template · For every “NPC”");
  gw_gui_click (gui, "first_tileset_button");
  gw_gui_screenshot (gui, "type-tilesets");
  pick (gui, "label:folk, in one.tmx", "tile:2");
  gw_assert_contains (save (gui, "villager.tx"), "source=\"levels/folk.tsx\"");
  g_assert_cmpstr (gw_test_read (gw_test_path ("levels/one.tmx")), ==, level);

  pick (gui, "tileset_button", "label:Gridwit’s Characters");
  gw_gui_wait_for (gui, "text:tileset_title", "characters");
  gw_gui_click (gui, "tile:1");
  gw_assert_contains (save (gui, "villager.tx"), "source=\"characters.tsx\"");
  gw_assert_contains (gw_test_read (gw_test_path ("gridwit.xml")),
                      "<type class=\"NPC\" file=\"villager.tx\"/>");
}

static void
test_agent_rows (void)
{
  write_project ("");
  gw_test_write ("other.scxml", gw_test_read (gw_test_path ("guard.scxml")));
  gw_test_write ("levels/level10.tmx", LEVEL (""));
  gw_test_write ("levels/level2.tmx", LEVEL (""));

  g_autoptr (GwGui) gui = start_level (LEVEL ("  <object " ANN "/>\n" WITH (
      "id=\"2\" name=\"trap\" x=\"48\" y=\"0\" width=\"48\" height=\"48\"",
      PROPERTY ("behaviour", "file", "../guard.scxml"))));

  gw_gui_resize (gui, 1280, 720);
  gw_gui_click (gui, "object:trap");
  gw_gui_wait_for_target (gui, "make-type");
  g_assert_cmpstr (gw_gui_get (gui, "shown:field:Speed"), ==, "false");
  g_assert_cmpstr (gw_gui_get (gui, "shown:sight:range"), ==, "false");
  gw_gui_screenshot (gui, "type-trigger");
  /* The list has room for its thirteen rows. */
  g_assert_cmpint (g_ascii_strtoll (gw_gui_get (gui, "height:project-list"), NULL, 10), >, 360);

  gw_gui_click (gui, "object:ann");
  gw_gui_wait_for (gui, "text:field:Behaviour", "guard.scxml");
  g_assert_cmpstr (gw_gui_get (gui, "shown:sight:range"), ==, "true");
  gw_gui_fill (gui, "field:Behaviour", "other.scxml");
  gw_gui_fill (gui, "field:Facing", "sideways");
  gw_gui_wait_for (gui, "shown:problem:Facing", "true");
  gw_gui_fill (gui, "field:Facing", "225");
  gw_gui_screenshot (gui, "type-rows");
  gw_assert_contains (save (gui, "levels/one.tmx"),
                      PROPERTY ("behaviour", "file",
                                "../other.scxml") "    <property name=\"facing\" value=\"225\"/>");
  pick (gui, "pick:Facing", "label:west");
  gw_assert_contains (save (gui, "levels/one.tmx"), "value=\"west\"");
}

/* The first letter of a class brings the Type row. */
static void
test_class_is_one_step (void)
{
  static const char level[] = LEVEL (
      "  <object id=\"1\" name=\"ann\" gid=\"2\" x=\"16\" y=\"32\" width=\"16\" height=\"16\"/>\n"
      "  <object id=\"2\" name=\"bob\" gid=\"2\" x=\"64\" y=\"32\" width=\"16\" height=\"16\"/>\n");

  write_project ("");

  g_autoptr (GwGui) gui = start_level (level);

  pick (gui, "object:ann", "field:Class");
  gw_gui_type (gui, "a");
  gw_gui_wait_for_target (gui, "row:Type");
  gw_gui_key (gui, "b c Return");
  gw_gui_click (gui, "object:bob");
  gw_gui_fill (gui, "field:Class", "def");
  gw_assert_contains (save (gui, "levels/one.tmx"), "type=\"abc\"");
  gw_gui_key (gui, "ctrl+z ctrl+z");
  g_assert_cmpstr (save (gui, "levels/one.tmx"), ==, level);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/types/twenty-levels", test_twenty_levels);
  g_test_add_func ("/types/make-and-place", test_make_and_place);
  g_test_add_func ("/types/overrides", test_overrides);
  g_test_add_func ("/types/sprites", test_sprites);
  g_test_add_func ("/types/uses", test_uses);
  g_test_add_func ("/types/mapped-class", test_mapped_class);
  g_test_add_func ("/types/first-sprite", test_first_sprite);
  g_test_add_func ("/types/agent-rows", test_agent_rows);
  g_test_add_func ("/types/class-is-one-step", test_class_is_one_step);
  return g_test_run ();
}
