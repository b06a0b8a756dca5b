/* Agent types: the project's mapping of classes, overrides, and the making of types. */

#include "export/gw-export.h"
#include "gw-test.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-agent-types.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"
#include "world/gw-looks.h"

#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"
#define SHEET(attributes, tiles)                                                                   \
  "<tileset " attributes " name='folk' tilewidth='16' tileheight='16' tilecount='32' columns='8'>" \
  "<image source='folk.png' width='128' height='64'/>" tiles "</tileset>"
#define MAP(inside, objects)                                                                       \
  "<map version='1.10' orientation='orthogonal' width='2' height='2' tilewidth='16' "              \
  "tileheight='16'>" inside "<objectgroup id='9'>" objects "</objectgroup></map>"
#define FOLK "<tileset firstgid='1' source='folk.tsx'/>"
#define NPC(properties)                                                                            \
  "<object id='1' type='npc' width='16' height='16'>" PROPERTIES (properties) "</object>"

static GwContext *
open_project (const char *inside)
{
  g_autofree char *text = g_strdup_printf ("<project version='1'>%s</project>", inside);
  GwContext *context = gw_test_context_new ();

  gw_test_copy (gw_test_source ("tests/data/guard/terrain.png"), "game/folk.png");
  gw_test_write ("game/folk.tsx",
                 SHEET ("", "<tile id='1'>" PROPERTIES (PROPERTY ("a", "tile") PROPERTY (
                                "d", "tile") PROPERTY ("sprite.north", "9")) "</tile>"));
  gw_test_write ("game/idle.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
                 "<datamodel><data id='health' expr='100'/></datamodel><state id='Idle'/></scxml>");
  gw_test_write (
      "game/types/npc.tx",
      "<template><tileset firstgid='1' source='../folk.tsx'/><object gid='2'>" PROPERTIES (
          PROPERTY ("a", "class") PROPERTY ("b", "class") PROPERTY ("behaviour", "../idle.scxml")
              PROPERTY ("c", "class") PROPERTY ("health", "60")
                  PROPERTY ("sprite.walk", "17")) "</object></template>");
  g_assert_true (gw_context_open_project (context, gw_test_write ("game/gridwit.xml", text), NULL));
  g_test_queue_destroy ((GDestroyNotify) gw_context_free, context);
  return context;
}

static GwContext *
open_mapped_project (void)
{
  return open_project ("<types><type class='NPC' file='types/npc.tx'/></types>");
}

static GwLevel *
load (GwDocument *map)
{
  GwLevel *level = gw_level_load (map, NULL, NULL);

  g_test_queue_destroy ((GDestroyNotify) gw_level_unref, level);
  return level;
}

static const GwObject *
get_first (GwDocument *map)
{
  return load (map)->objects->pdata[0];
}

static const char *
get_value (const GwObject *object, const char *name)
{
  return gw_property_get_value (gw_object_find_property (object, name));
}

static const char *
get_text (GwContext *context, const char *file)
{
  return gw_test_text (gw_context_open (context, gw_test_path (file), NULL));
}

static void
test_order (void)
{
  GwContext *context = open_mapped_project ();

  gw_test_write ("game/own.tx",
                 "<template><object type='npc'>" PROPERTIES (
                     PROPERTY ("b", "template") PROPERTY ("c", "template")) "</object></template>");

  const GwObject *object = get_first (gw_test_open (
      context, "game/a.tmx",
      MAP ("", "<object template='own.tx'>" PROPERTIES (PROPERTY ("c", "own")) "</object>")));

  g_assert_cmpstr (get_value (object, "c"), ==, "own");
  g_assert_cmpstr (get_value (object, "b"), ==, "template");
  g_assert_cmpstr (get_value (object, "a"), ==, "class");
  g_assert_cmpstr (get_value (object, "d"), ==, "tile");
  g_assert_cmpint (object->shape, ==, GW_OBJECT_RECTANGLE);
  g_assert_cmpuint (object->type_tile.id, ==, 1);
}

static void
test_problems (void)
{
  GwContext *context = open_project ("\n<types player='gone.tx'>\n"
                                     "<type class='Über' file='types/npc.tx'/>\n"
                                     "<type class='über' file='types/npc.tx'/>\n"
                                     "<type class='npc' file='folk.tsx'/>\n"
                                     "<type/>\n</types>");
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProblems) of_level = gw_problems_new ();

  gw_context_check (context, gw_test_path ("game/gridwit.xml"), problems);
  gw_assert_contains (gw_test_problems (problems),
                      "gridwit.xml:2: cannot use the template “gone.tx”");
  gw_assert_contains (gw_test_problems (problems),
                      "gridwit.xml:4: the class “über” already has a type, on line 3");
  gw_assert_contains (gw_test_problems (problems), "gridwit.xml:6: name the class");
  g_assert_cmpuint (gw_problems_count_errors (problems), ==, 5);

  gw_context_check (context, gw_test_write ("game/a.tmx", MAP ("", NPC (""))), of_level);
  gw_assert_contains (gw_test_problems (of_level),
                      "gridwit.xml:5: cannot use the template “folk.tsx”");
}

static void
test_export (void)
{
  GwContext *context =
      open_project ("<types player='types/npc.tx'><type class='npc' file='../far.tx'/></types>");
  g_autoptr (GError) error = NULL;

  gw_test_write ("far.tx", "<template><object>" PROPERTIES (
                               PROPERTY ("behaviour", "game/idle.scxml")
                                   PROPERTY ("health", "7")) "</object></template>");
  gw_test_write ("game/a.tmx", MAP ("", NPC ("")));
  gw_context_export (context, gw_test_path ("out"), &(GwExportOptions){ 0 }, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_file_test (gw_test_path ("out/types/npc.tx"), G_FILE_TEST_EXISTS));
  gw_assert_contains (gw_test_read (gw_test_path ("out/gridwit.xml")), "external/1/far.tx");

  GwTestRun run = gw_test_run ("gridwit", "run", gw_test_path ("out/a.tmx"), "--ticks", "1", NULL);

  gw_assert_contains (run.out, "Idle");
}

static void
test_rename (void)
{
  GwContext *context = open_mapped_project ();
  GwDocument *chart = gw_context_open (context, gw_test_path ("game/idle.scxml"), NULL);
  GwNode *declaration =
      gw_node_get_child (gw_node_get_child (gw_document_get_root (chart), "datamodel"), "data");
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();

  gw_test_write ("game/a.tmx", MAP ("", NPC (PROPERTY ("health", "5"))));
  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_true (gw_rename_variable (renaming, declaration, "life", NULL));
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (get_text (context, "game/a.tmx"), "name=\"life\" value='5'");
  gw_assert_contains (get_text (context, "game/types/npc.tx"), "name=\"life\" value='60'");
}

static void
test_write_to_type (void)
{
  GwContext *context = open_mapped_project ();
  const GwObject *object =
      get_first (gw_test_open (context, "game/a.tmx",
                               MAP ("", NPC ("<property name='Behaviour' value='other.scxml'/>"
                                             "<property name='route' type='object' value='4'/>"))));
  g_autoptr (GError) error = NULL;

  gw_history_begin (gw_context_get_history (context), "Apply");
  g_assert_true (gw_object_apply_to_type (object, "behaviour", NULL));
  g_assert_cmpstr (get_value (object, "behaviour"), ==, "../other.scxml");
  g_assert_true (gw_object_set_type_property (object, "voice", "file", "hum.ogg", NULL));
  g_assert_cmpstr (get_value (object, "voice"), ==, "../hum.ogg");

  g_assert_false (gw_object_apply_to_type (object, "route", &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
  g_assert_false (gw_object_set_type_property (object, "route", "object", "2", NULL));
  g_assert_null (gw_object_find_inherited (object, "route"));

  gw_object_override (object, "voice", "file", "./hum.ogg");
  gw_object_override (object, "health", "float", "60.0");
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (get_text (context, "game/a.tmx"),
                      PROPERTIES ("<property name='route' type='object' value='4'/>"));
}

/* The same ids mean other pictures in the object's own tileset. */
static void
test_sprites_of_another_tileset (void)
{
  const GwObject *object =
      get_first (gw_test_open (open_mapped_project (), "game/a.tmx",
                               MAP (SHEET ("firstgid='1'", ""), "<object type='npc' gid='5'/>")));
  g_autoptr (GArray) sprites = gw_object_list_sprites (object);

  g_assert_cmpuint (sprites->len, ==, 1);
  g_assert_true (g_array_index (sprites, GwSpriteEntry, 0).tile.tileset ==
                 object->type_tile.tileset);
}

/* From 8 columns and 4 rows to 10 and 3: row 1 moves by 2, row 2 by 4, and row 3 is gone. */
static void
test_wider_sheet (void)
{
  GwContext *context = open_mapped_project ();
  GwDocument *sheet = gw_context_open (context, gw_test_path ("game/folk.tsx"), NULL);
  g_autoptr (GwTileset) tileset = gw_tileset_load (gw_document_get_root (sheet));

  gw_test_write ("game/a.tmx",
                 MAP ("", NPC (PROPERTY ("sprite.east", "8") PROPERTY ("sprite.west", "24"))));
  gw_history_begin (gw_context_get_history (context), "Adopt");
  g_assert_true (gw_tileset_adopt_size (tileset, 160, 48, NULL));
  gw_history_commit (gw_context_get_history (context));
  gw_assert_contains (gw_test_text (sheet), "<property name='sprite.north' value=\"11\"/>");
  gw_assert_contains (get_text (context, "game/types/npc.tx"),
                      "<property name='sprite.walk' value=\"21\"/>");
  gw_assert_contains (get_text (context, "game/a.tmx"),
                      PROPERTIES ("<property name='sprite.east' value=\"10\"/>"));
}

static const char *
rasterize (const char *picture)
{
  GwTestRun run =
      gw_test_run ("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                   gw_test_path ("game/a.tmx"), gw_test_path (picture), NULL);

  g_assert_cmpint (run.status, ==, 0);
  return gw_test_run ("identify", "-format", "%wx%h %#", gw_test_path (picture), NULL).out;
}

/* The agent is off the map, since tmxrasterizer 1.8 draws no templates. */
static void
test_tiled_reads_it (void)
{
  g_autofree char *tiled = g_find_program_in_path ("tmxrasterizer");
  GwContext *context = open_project ("");
  GwDocument *map = gw_test_open (
      context, "game/a.tmx",
      MAP (SHEET ("firstgid='1'",
                  "") "<layer width='2' height='2'><data encoding='csv'>1,9,17,4</data></layer>",
           "<object id='1' gid='3' x='-32' y='-32' width='16' height='16'/>"));

  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }

  const char *before = rasterize ("before.png");

  gw_history_begin (gw_context_get_history (context), "Make");
  g_assert_true (gw_object_make_type (get_first (map), gw_test_path ("game/imp.tx"), "imp", NULL));
  gw_history_commit (gw_context_get_history (context));
  g_assert_true (gw_document_save (map, NULL));
  gw_assert_contains (gw_test_text (map), "folk-2.tsx");
  g_assert_true (g_str_has_prefix (before, "32x32 "));
  g_assert_cmpstr (rasterize ("after.png"), ==, before);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/agent-types/order", test_order);
  g_test_add_func ("/agent-types/problems", test_problems);
  g_test_add_func ("/agent-types/export", test_export);
  g_test_add_func ("/agent-types/rename", test_rename);
  g_test_add_func ("/agent-types/write-to-type", test_write_to_type);
  g_test_add_func ("/agent-types/sprites-of-another-tileset", test_sprites_of_another_tileset);
  g_test_add_func ("/agent-types/wider-sheet", test_wider_sheet);
  g_test_add_func ("/agent-types/tiled-reads-it", test_tiled_reads_it);
  return g_test_run ();
}
