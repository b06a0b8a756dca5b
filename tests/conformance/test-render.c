/* Pictures of levels, against those of Tiled's tmxrasterizer. */

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "gw-test.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "world/gw-world-tools.h"

/* The two round differently when they blend. */
#define CHANNEL_TOLERANCE 4

#define SHEET "<image source='sheet.png' width='64' height='48'/>"
#define TILES "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>" SHEET "</tileset>"
#define LARGE_TILES                                                                                \
  "<tileset firstgid='1' name='t' tilewidth='12' tileheight='20'>" SHEET "</tileset>"
#define LAYER(attributes, cells)                                                                   \
  "<layer width='4' height='3' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define FULL "1,2,3,4,5,6,7,8,9,10,1,2"
#define OPAQUE "41,42,43,44,45,46,47,48,0,0,0,0"
#define FLIPS                                                                                      \
  "0,0,0,0,2,536870914,1073741826,1610612738,2147483650,2684354562,3221225474,3758096386"

typedef struct
{
  const char *name;
  const char *content;
  const char *order;
} Fixture;

/* clang-format off */
static const Fixture fixtures[] = {
  { "flips", TILES LAYER ("", FLIPS) },
  { "oversized-flips", LARGE_TILES LAYER ("", FLIPS) },
  { "right-up", LARGE_TILES LAYER ("", FULL), "right-up" },
  { "left-down", LARGE_TILES LAYER ("", FULL), "left-down" },
  { "left-up", LARGE_TILES LAYER ("opacity='0.6'", FULL), "left-up" },
  { "margin-spacing-offset",
    "<tileset firstgid='1' name='t' tilewidth='7' tileheight='7' margin='1' spacing='1'>"
    "<tileoffset x='-3' y='2'/>" SHEET "</tileset>" LAYER ("", FULL) },
  { "trans",
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>"
    "<image source='sheet.png' trans='ff00ff'/></tileset>" LAYER ("", FULL) },
  { "collection",
    "<tileset firstgid='1' name='t' tilewidth='1' tileheight='1' tilecount='1' columns='0'>"
    "<tile id='6'>" SHEET "</tile></tileset>" LAYER ("", "0,0,0,0,0,0,0,0,0,7,0,0") },
  { "animation",
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>" SHEET "<tile id='0'><animation>"
    "<frame tileid='9' duration='100'/></animation></tile></tileset>" LAYER ("", FULL) },
  { "groups",
    TILES LAYER ("", FULL) "<group offsetx='5' offsety='-3' opacity='0.8'>"
    LAYER ("offsetx='-9' opacity='0.5'", FLIPS) "</group>"
    "<group visible='0'>" LAYER ("", FULL) "</group>" },
  { "tints",
    TILES "<group tintcolor='#ff8040'>" LAYER ("tintcolor='#c0ffe0'", OPAQUE) "</group>" },
  { "image-layers",
    "<imagelayer offsetx='3' offsety='5' repeatx='1'>" SHEET "</imagelayer>"
    "<imagelayer offsetx='9' offsety='-7' opacity='0.5'>" SHEET "</imagelayer>" },
  { "objects",
    TILES "<objectgroup offsetx='1'><object gid='2' x='2' y='20' width='16' height='16'/>"
    "<object gid='2147483651' x='6' y='12'/><object gid='4' x='20' y='2' rotation='90'/>"
    "<object gid='5' x='0' y='8' visible='0'/></objectgroup>"
    "<objectgroup draworder='index' opacity='0.7'><object gid='1073741830' x='22' y='24'/>"
    "<object gid='7' x='20' y='20'/></objectgroup>" },
  { "object-alignment",
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' objectalignment='center'>"
    "<tileoffset x='2' y='-1'/>" SHEET "</tileset>"
    "<objectgroup><object gid='2' x='14' y='12' width='16' height='16'/></objectgroup>" },
};
/* clang-format on */

/* Noise, so that any misplaced pixel shows, with some of it translucent or magenta. The last row of
 * tiles is opaque, for tints: Tiled's also lighten what is translucent. */
static void
write_sheet (void)
{
  g_autoptr (GdkPixbuf) sheet = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 64, 48);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint32 *pixels = (guint32 *) gdk_pixbuf_get_pixels (sheet);

  for (int i = 0; i < 64 * 48; i++)
    pixels[i] = GUINT32_TO_BE (i % 7 == 0 ? 0xff00ffff
                                          : g_rand_int (rand) | (i % 5 || i >= 64 * 40 ? 0xff : 0));
  g_assert_true (gdk_pixbuf_save (sheet, gw_test_path ("sheet.png"), "png", NULL, NULL));
}

static const char *
write_map (const Fixture *fixture)
{
  g_autofree char *text = g_strdup_printf (
      "<map orientation='orthogonal' renderorder='%s' width='4' height='3' tilewidth='8' "
      "tileheight='8'>\n%s</map>",
      fixture->order != NULL ? fixture->order : "right-down", fixture->content);

  return gw_test_write ("map.tmx", text);
}

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (surface);

  return ((const guint32 *) (data + y * cairo_image_surface_get_stride (surface)))[x];
}

/* The share of the pixels that differ. It frees both pictures. */
static double
compare (cairo_surface_t *ours, cairo_surface_t *theirs)
{
  int width = cairo_image_surface_get_width (ours), height = cairo_image_surface_get_height (ours);
  int n_different = 0;

  g_assert_cmpint (width, ==, cairo_image_surface_get_width (theirs));
  g_assert_cmpint (height, ==, cairo_image_surface_get_height (theirs));
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 a = get_pixel (ours, x, y), b = get_pixel (theirs, x, y);
        gboolean different = FALSE;

        for (int shift = 0; shift < 32; shift += 8)
          different |=
              ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > CHANNEL_TOLERANCE;
        n_different += different;
      }

  cairo_surface_destroy (ours);
  cairo_surface_destroy (theirs);
  return (double) n_different / (width * height);
}

/* Outlines and text are each program's own, and tmxrasterizer 1.8 reads no templates, so those
 * objects are hidden in the file first. */
static GwLevel *
load_without_shapes (GwContext *context, const char *path)
{
  GwDocument *document = gw_context_open (context, path, NULL);
  g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);

  g_assert_nonnull (level);
  gw_history_begin (gw_context_get_history (context), "Hide");
  for (guint i = 0; i < level->objects->len; i++)
    {
      const GwObject *object = level->objects->pdata[i];

      if (object->shape != GW_OBJECT_TILE || object->template_node != NULL)
        gw_node_set (object->node, "visible", "0");
    }
  gw_history_commit (gw_context_get_history (context));
  g_assert_true (gw_document_save (document, NULL));
  return gw_level_load (document, NULL, NULL);
}

static double
compare_with_tiled (const char *path, const char *scale)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = load_without_shapes (context, path);
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  const char *picture = gw_test_path ("tiled.png");
  GwTestRun run = gw_test_run ("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer",
                               "--no-smoothing", "--scale", scale, path, picture, NULL);

  g_assert_cmpint (run.status, ==, 0);
  return compare (
      gw_level_painter_render (painter, level, NULL, g_ascii_strtod (scale, NULL), NULL),
      cairo_image_surface_create_from_png (picture));
}

static gboolean
need_tiled (void)
{
  g_autofree char *program = g_find_program_in_path ("tmxrasterizer");

  if (program == NULL)
    g_test_skip ("tmxrasterizer is not installed");
  return program != NULL;
}

static void
test_fixture (gconstpointer data)
{
  if (!need_tiled ())
    return;

  write_sheet ();
  g_assert_cmpfloat (compare_with_tiled (write_map (data), "1"), ==, 0);
  g_assert_cmpfloat (compare_with_tiled (write_map (data), "3"), ==, 0);
}

static void
test_corpus (void)
{
  static const struct
  {
    const char *name;
    double tolerance; /* for stretched and turned objects, which the two sample differently */
  } maps[] = {
    { "examples/desert.tmx" },
    { "examples/sewers.tmx" },
    { "examples/perspective_walls.tmx" },
    { "examples/orthogonal-outside.tmx" },
    { "examples/rpg/island.tmx" },
    { "examples/sewer_automap/sewers.tmx" },
    { "examples/sewer_automap/rule_009.tmx" },
    { "examples/sticker-knight/map/sandbox.tmx", 0.0001 },
    { "examples/sticker-knight/map/sandbox2.tmx", 0.0001 },
    { "java-tests/flipped/flipped.tmx" },
    { "java-tests/csvmap_embedded_image_collection/csvmap_embedded_image_collection.tmx" },
    { "tests/automapping/ignore-flip/map.tmx" },
  };
  const char *corpus = gw_test_corpus ("tiled");

  if (corpus == NULL || !need_tiled ())
    return;

  const char *copy = gw_test_copy (corpus, "tiled");

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *path = g_build_filename (copy, maps[i].name, NULL);
      double difference = compare_with_tiled (path, "1");

      g_test_message ("%s: %.4f%% of the pixels differ", maps[i].name, 100 * difference);
      g_assert_cmpfloat (difference, <=, maps[i].tolerance);
    }
}

/* The editor draws a part at a time, at any zoom. */
static void
test_in_pieces (void)
{
  const double scales[] = { 0.0625, 0.25, 0.5, 1, 3 };

  write_sheet ();
  for (guint i = 0; i < 6 * G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GwLevel) level = load_without_shapes (context, write_map (&fixtures[i % 6]));
      g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
      cairo_surface_t *whole = gw_level_painter_render (painter, level, NULL, scales[i / 6], NULL);
      int width = cairo_image_surface_get_width (whole);
      int height = cairo_image_surface_get_height (whole);
      cairo_surface_t *pieced = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

      for (int y = 0; y < height; y += 5)
        for (int x = 0; x < width; x += 7)
          {
            cairo_t *cr = cairo_create (pieced);

            cairo_rectangle (cr, x, y, 7, 5);
            cairo_clip (cr);
            cairo_scale (cr, scales[i / 6], scales[i / 6]);
            gw_level_painter_draw (painter, cr, level, NULL);
            cairo_destroy (cr);
          }
      g_assert_cmpfloat (compare (pieced, whole), ==, 0);
    }
}

static void
test_bad_images (void)
{
  const char *contents[] = { NULL, "", "not a picture", "\x89PNG\r\n\x1a\n" };

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      if (contents[i] != NULL)
        gw_test_write ("sheet.png", contents[i]);

      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GwProblems) problems = gw_problems_new ();
      g_autoptr (GwLevel) level =
          gw_level_load (gw_context_open (context, write_map (&fixtures[0]), NULL), problems, NULL);
      g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
      cairo_surface_t *picture = gw_level_painter_render (painter, level, NULL, 1, NULL);

      gw_level_painter_check (painter, level, problems);
      g_assert_cmpuint (gw_problems_get_length (problems), ==, 1);
      gw_assert_contains (gw_test_problems (problems),
                          "map.tmx:2: cannot use the image “sheet.png”");
      g_assert_cmphex (get_pixel (picture, 4, 4), ==, 0);
      g_assert_cmphex (get_pixel (picture, 4, 12), !=, 0);
      cairo_surface_destroy (picture);
    }
}

/* A hero who has walked to his goal looks like one who was placed there. */
static void
test_world (void)
{
  static const char walking[] =
      TILES "<objectgroup><object gid='2' x='0' y='8'><properties>"
            "<property name='behaviour' type='file' value='walk.scxml'/></properties></object>"
            "<object name='goal' x='20' y='4' visible='0'><point/></object></objectgroup>";
  static const char placed[] = TILES "<objectgroup><object gid='2' x='16' y='8'/></objectgroup>";
  cairo_surface_t *pictures[2];

  write_sheet ();
  gw_test_write ("walk.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE
                 "' version='1.0' datamodel='gridwit'><state id='Walk'>"
                 "<invoke gw:action='move_to(goal)'/></state></scxml>");
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GwContext) context = gw_test_context_new ();
      g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
      g_autoptr (GError) error = NULL;
      g_autoptr (GwWorld) world = gw_world_load (
          context, write_map (&(Fixture){ .content = i ? placed : walking }), 1, &error);

      g_assert_no_error (error);
      for (int tick = 0; tick < 5 * gw_world_get_tick_rate (world); tick++)
        gw_world_tick (world);
      pictures[i] = gw_level_painter_render (painter, gw_world_get_level (world), world, 1, NULL);
    }
  g_assert_cmpfloat (compare (pictures[0], pictures[1]), ==, 0);
}

static void
test_picture_limit (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = load_without_shapes (context, write_map (&fixtures[0]));
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_level_painter_render (painter, level, NULL, 900, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/render/in-pieces", test_in_pieces);
  g_test_add_func ("/render/bad-images", test_bad_images);
  g_test_add_func ("/render/world", test_world);
  g_test_add_func ("/render/picture-limit", test_picture_limit);
  for (guint i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *path = g_strconcat ("/render/", fixtures[i].name, NULL);

      g_test_add_data_func (path, &fixtures[i], test_fixture);
    }
  g_test_add_func ("/render/corpus", test_corpus);
  return g_test_run ();
}
