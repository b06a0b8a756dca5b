/* Reading levels, with a case for each way in which loaders are known to misread them. */

#include "gw-test.h"
#include "level/gw-level.h"

#define SHEET "<image source='sheet.png' width='256' height='64'/>"

typedef struct
{
  GwContext *context;
  GwProblems *problems;
  GwLevel *level;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->context = gw_context_new ();
  f->problems = gw_problems_new ();
  gw_test_write ("sheet.png", "only its presence matters here");
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_pointer (&f->level, gw_level_unref);
  gw_problems_free (f->problems);
  gw_context_free (f->context);
}

/* `content` starts on line 2. */
static void
load (Fixture *f, const char *content)
{
  g_autofree char *text = g_strdup_printf (
      "<map width='2' height='1' tilewidth='16' tileheight='16'>\n%s</map>", content);
  g_autoptr (GError) error = NULL;

  f->level = gw_level_load (gw_test_open (f->context, "map.tmx", text), f->problems, &error);
  g_assert_no_error (error);
}

static const GwObject *
get_object (Fixture *f, guint index)
{
  return f->level->objects->pdata[index];
}

static void
assert_area (Fixture *f, guint32 gid, GwRect expected)
{
  GwTile tile;

  g_assert_true (gw_level_find_tile (f->level, gid, &tile));
  g_assert_cmpmem (&tile.area, sizeof (GwRect), &expected, sizeof (GwRect));
}

static void
assert_position (Fixture *f, guint index, double x, double y)
{
  GwPoint position = gw_object_get_position (f->level, get_object (f, index));

  g_assert_cmpfloat_with_epsilon (position.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon (position.y, y, 1e-9);
}

static void
test_sheet (Fixture *f, gconstpointer data)
{
  GwTile tile;

  load (f, "<tileset firstgid='1' tilewidth='31' tileheight='31' margin='1' spacing='1'>" SHEET
           "</tileset>");
  assert_area (f, 8, (GwRect){ 225, 1, 31, 31 });
  assert_area (f, 9 | GW_GID_FLIP_DIAGONAL | GW_GID_ROTATE_HEXAGONAL, (GwRect){ 1, 33, 31, 31 });
  g_assert_false (gw_level_find_tile (f->level, 0, &tile));
  g_assert_false (gw_level_find_tile (f->level, 17, &tile));
  g_assert_cmpstr (gw_test_problems (f->problems), ==, "");
}

static void
test_unstated_image_size (Fixture *f, gconstpointer data)
{
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x30\0\0\0\x20";

  g_assert_true (g_file_set_contents (gw_test_path ("sheet.png"), png, sizeof png, NULL));
  load (f, "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/>"
           "</tileset>");
  assert_area (f, 6, (GwRect){ 32, 16, 16, 16 });
}

static void
test_widened_image (Fixture *f, gconstpointer data)
{
  load (f, "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='16' columns='4'>"
           "<tileoffset x='99999'/>" SHEET "</tileset>");
  assert_area (f, 6, (GwRect){ 16, 16, 16, 16 });
  gw_assert_contains (gw_test_problems (f->problems), "map.tmx:2: a tile offset must be within");
}

static void
test_collection (Fixture *f, gconstpointer data)
{
  GwTile tile;

  load (f, "<tileset firstgid='10' tilecount='2' columns='0'>"
           "<tile id='40' x='3' y='4' width='5' height='6'>" SHEET "</tile>"
           "<tile id='0'>" SHEET "</tile></tileset>");
  assert_area (f, 10, (GwRect){ 0, 0, 256, 64 });
  assert_area (f, 50, (GwRect){ 3, 4, 5, 6 });
  g_assert_false (gw_level_find_tile (f->level, 11, &tile));
}

static void
test_groups (Fixture *f, gconstpointer data)
{
  load (f, "<group offsetx='1' opacity='0.5' visible='0'><group offsetx='2' locked='1'>"
           "<imagelayer offsetx='4' offsety='-1' opacity='0.5'/></group></group><objectgroup/>");

  const GwLayer *inner = f->level->layers->pdata[2], *outer = f->level->layers->pdata[3];

  g_assert_true (inner->parent == f->level->layers->pdata[1]);
  g_assert_cmpfloat (inner->offset.x, ==, 7);
  g_assert_cmpfloat (inner->opacity, ==, 0.25);
  g_assert_true (!inner->visible && inner->locked);
  g_assert_true (outer->visible && !outer->locked && outer->parent == NULL);
}

static void
test_objects (Fixture *f, gconstpointer data)
{
  load (f, "<tileset firstgid='100' tilewidth='16' tileheight='32'>" SHEET
           "<tile id='3' class='tree'/></tileset><objectgroup offsetx='16'>"
           "<object gid='2147483751' x='0' y='64'/>"
           "<object class='door' x='16' y='0' width='32' height='16' rotation='90'/>"
           "<object x='16' y='16'><polyline points='8,-8  1.5,2.25'/></object>"
           "<object x='8' y='8'><point/><properties><property name='Note'>two\nlines</property>"
           "</properties></object></objectgroup>");

  g_assert_cmpuint (get_object (f, 0)->tile.id, ==, 3);
  g_assert_cmphex (get_object (f, 0)->flips, ==, GW_GID_FLIP_HORIZONTAL);
  g_assert_cmpstr (get_object (f, 0)->class_name, ==, "tree");
  g_assert_cmpstr (get_object (f, 1)->class_name, ==, "door");
  g_assert_cmpfloat (g_array_index (get_object (f, 2)->points, GwPoint, 1).y, ==, 2.25);
  g_assert_cmpstr (gw_property_get_value (gw_object_find_property (get_object (f, 3), "note")), ==,
                   "two\nlines");
  assert_position (f, 0, 1.5, 3.5);
  assert_position (f, 1, 1.5, 1);
  assert_position (f, 2, 2.5, 0.5);
  assert_position (f, 3, 1.5, 0.5);
}

static void
test_templates (Fixture *f, gconstpointer data)
{
  gw_test_write ("art/own.png", "");
  gw_test_write ("art/own.tsx", "<tileset name='own' tilewidth='8' tileheight='8'>"
                                "<image source='own.png' width='16' height='8'/><tile id='1'>"
                                "<properties><property name='a' value='tile'/>"
                                "<property name='c' value='tile'/></properties></tile></tileset>");
  gw_test_write ("types/bat.tx",
                 "<template><tileset firstgid='1' source='../art/own.tsx'/>"
                 "<object name='bat' gid='2' width='24' height='24'><properties>"
                 "<property name='a' value='type'/><property name='b' value='type'/>"
                 "</properties></object></template>");
  load (f, "<tileset firstgid='1' name='map' tilewidth='16' tileheight='16'>" SHEET "</tileset>"
           "<objectgroup><object template='types/bat.tx' width='12'><properties>"
           "<property name='B' value='own'/></properties></object>"
           "<object template='types/bat.tx' gid='2'/></objectgroup>");

  const GwObject *bat = get_object (f, 0);
  g_autoptr (GPtrArray) properties = gw_object_list_properties (bat);
  const char *values[] = { "own", "type", "tile" };

  g_assert_cmpstr (gw_test_problems (f->problems), ==, "");
  g_assert_cmpstr (bat->name, ==, "bat");
  g_assert_true (bat->width == 12 && bat->height == 24);
  g_assert_cmpstr (bat->tile.tileset->name, ==, "own");
  g_assert_cmpstr (get_object (f, 1)->tile.tileset->name, ==, "map");
  g_assert_cmpuint (properties->len, ==, G_N_ELEMENTS (values));
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmpstr (gw_property_get_value (properties->pdata[i]), ==, values[i]);
}

static void
test_problems (Fixture *f, gconstpointer data)
{
  gw_test_write ("cut.tsx", "<tileset>\n<image");
  gw_test_write ("blind.tsx", "<tileset tilewidth='8' tileheight='8'>\n"
                              "<image source='gone.png' width='8' height='8'/>\n"
                              "<tile id='0'><properties><property name='solid' value='very'/>\n"
                              "<property name='cost' value='0'/></properties></tile></tileset>");
  load (f, "<tileset firstgid='1' source='gone.tsx'/>\n"
           "<tileset firstgid='5' source='cut.tsx'/>\n"
           "<tileset firstgid='9' source='blind.tsx'/>\n"
           "<objectgroup><object id='1' template='gone.tx'/>\n"
           "<object id='1' x='1,5'><polygon points='0,0 7'/></object></objectgroup>\n"
           "<layer width='2' height='1'><data encoding='csv'>1,77</data></layer>");
  gw_level_check_cells (f->level, f->problems);

  const char *expected[] = {
    "map.tmx:2: cannot use the tileset “gone.tsx”",
    "map.tmx:3: cannot use the tileset “cut.tsx”",
    "cut.tsx:2: ",
    "blind.tsx:2: cannot use the image “gone.png”",
    "blind.tsx:3: solid must be true or false, not “very”",
    "blind.tsx:4: cost must be a number",
    "map.tmx:5: cannot use the template “gone.tx”",
    "map.tmx:6: x must be a number",
    "map.tmx:6: “7” is not a point",
    "map.tmx:6: warning: the object on line 5 has the id 1",
    "map.tmx:7: warning: no tileset has tile 77",
  };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    gw_assert_contains (gw_test_problems (f->problems), expected[i]);
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *text;
    GwErrorCode code;
    const char *cause;
  } cases[] = {
    { "<tileset/>", GW_ERROR_INVALID, "not a level" },
    { "<map orientation='oblique'/>", GW_ERROR_UNSUPPORTED, "oblique" },
    { "<map width='-1'/>", GW_ERROR_INVALID, "width" },
    { "<map width='1' height='1'/>", GW_ERROR_INVALID, "no tilewidth" },
    { "<map width='9000' height='9000' tilewidth='1' tileheight='1'/>", GW_ERROR_LIMIT, "limit" },
    { "<map width='1' height='1' tilewidth='1' tileheight='1'><layer/></map>", GW_ERROR_INVALID,
      "no <data>" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GwDocument) document =
          gw_document_parse_text (f->context, gw_test_path ("bad.tmx"), cases[i].text, NULL);

      g_assert_null (gw_level_load (document, NULL, &error));
      g_assert_error (error, GW_ERROR, (int) cases[i].code);
      gw_assert_contains (error->message, "bad.tmx:1: ");
      gw_assert_contains (error->message, cases[i].cause);
    }
}

static void
test_corpus (Fixture *f, gconstpointer data)
{
  const char *maps[] = { "desert",     "sewers",        "orthogonal-outside",
                         "rpg/island", "forest/forest", "sticker-knight/map/sandbox" };
  const char *folder = gw_test_corpus ("tiled/examples");

  for (guint i = 0; folder != NULL && i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.tmx", folder, maps[i]);
      g_autoptr (GwLevel) level =
          gw_level_load (gw_context_open (f->context, path, NULL), f->problems, NULL);

      g_assert_nonnull (level);
      gw_level_check_cells (level, f->problems);
      g_assert_cmpstr (gw_test_problems (f->problems), ==, "");
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
#define ADD(name, func) g_test_add ("/level/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("sheet", test_sheet);
  ADD ("unstated-image-size", test_unstated_image_size);
  ADD ("widened-image", test_widened_image);
  ADD ("collection", test_collection);
  ADD ("groups", test_groups);
  ADD ("objects", test_objects);
  ADD ("templates", test_templates);
  ADD ("problems", test_problems);
  ADD ("refusals", test_refusals);
  ADD ("corpus", test_corpus);
  return g_test_run ();
}
