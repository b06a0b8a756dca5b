/* Pictures of levels, against those of Tiled's tmxrasterizer. */

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "gw-test.h"
#include "gw-tiled-test.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "world/gw-world-tools.h"

/* The two round differently when they blend. */
#define CHANNEL_TOLERANCE 2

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

/* Where it must halve an odd size, Tiled 1.8 puts tiles up to a pixel a column off its own grid. */
#define SIZE_ONLY 1.0

#define ISOMETRIC "orientation='isometric' tilewidth='8' tileheight='4'"
#define STAGGERED(axis, index)                                                                     \
  "orientation='staggered' tilewidth='10' tileheight='6' staggeraxis='" axis                       \
  "' staggerindex='" index "'"
#define HEXAGONAL(axis, index)                                                                     \
  "orientation='hexagonal' tilewidth='10' tileheight='8' hexsidelength='4' staggeraxis='" axis     \
  "' staggerindex='" index "'"
#define ORTHOGONAL "orientation='orthogonal' tilewidth='8' tileheight='8'"
#define ORDER(order) ORTHOGONAL " renderorder='" order "'"
#define INFINITE " infinite='1' height='16'"
#define OVERLAPPING LARGE_TILES LAYER ("", FULL)
/* Tiled's picture of an infinite map is made of squares of 16 cells, which these reach across.
 * Version 1.8 centres an isometric one only if twice its top row and its rows add up to its height.
 */
#define CHUNKS                                                                                     \
  LARGE_TILES "<layer width='4' height='3'><data encoding='csv'><chunk x='-19' y='-5' width='4' "  \
              "height='3'>" FULL "</chunk><chunk x='-1' y='-1' width='3' height='4'>" FULL         \
              "</chunk><chunk x='0' y='16' width='1' height='1'>3</chunk><chunk x='48' y='0' "     \
              "width='1' height='1'>0</chunk></data></layer>"
#define WIDE_TILES(attributes)                                                                     \
  "<tileset firstgid='1' name='t' tilewidth='4' tileheight='2' " attributes ">" SHEET "</tileset>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define TILE_OBJECTS                                                                               \
  OBJECTS ("<object gid='2' x='6' y='6'/><object gid='2147483651' x='14' y='11' width='16' "       \
           "height='8'/><object gid='4' x='10' y='18' rotation='90'/>")

typedef struct
{
  const char *name;
  const char *content;
  const char *map;        /* its attributes, if not ORTHOGONAL */
  const char *equivalent; /* for Tiled 1.8, if it gets the content wrong */
  double tolerance;       /* the share of pixels that the two may sample differently */
} Fixture;

/* clang-format off */
static const Fixture fixtures[] = {
  { "flips", TILES LAYER ("", FLIPS) },
  { "oversized-flips", LARGE_TILES LAYER ("", FLIPS) },
  { "right-up", LARGE_TILES LAYER ("", FULL), ORDER ("right-up") },
  { "left-down", LARGE_TILES LAYER ("", FULL), ORDER ("left-down") },
  { "left-up", LARGE_TILES LAYER ("opacity='0.6'", FULL), ORDER ("left-up") },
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
  { "isometric", OVERLAPPING, ISOMETRIC " renderorder='left-up'" },
  { "isometric-flips", LARGE_TILES LAYER ("offsetx='3'", FLIPS), ISOMETRIC },
  { "isometric-objects", TILES TILE_OBJECTS, ISOMETRIC },
  { "staggered-x-odd", OVERLAPPING, STAGGERED ("x", "odd") },
  { "staggered-x-even", OVERLAPPING, STAGGERED ("x", "even") },
  { "staggered-y-odd", OVERLAPPING, STAGGERED ("y", "odd") },
  { "staggered-y-even", OVERLAPPING, STAGGERED ("y", "even") },
  { "staggered-flips", LARGE_TILES LAYER ("", FLIPS), STAGGERED ("y", "odd") },
  { "hexagonal-x-odd", OVERLAPPING, HEXAGONAL ("x", "odd") },
  { "hexagonal-x-even", OVERLAPPING, HEXAGONAL ("x", "even") },
  { "hexagonal-y-odd", OVERLAPPING, HEXAGONAL ("y", "odd") },
  { "hexagonal-y-even", OVERLAPPING, HEXAGONAL ("y", "even") },
  { "hexagonal-objects", TILES TILE_OBJECTS, HEXAGONAL ("y", "odd") },
  { "hexagonal-rotations",
    TILES LAYER ("", "536870914,268435458,805306370,0,2684354562,2415919106,2952790018,0,"
                     "1610612738,1342177282,4026531842,0"), HEXAGONAL ("y", "odd"), NULL, 0.002 },
  { "isometric-odd-height", OVERLAPPING, "orientation='isometric' tilewidth='10' tileheight='5'",
    NULL, SIZE_ONLY },
  { "isometric-odd-width", OVERLAPPING, "orientation='isometric' tilewidth='9' tileheight='4'",
    NULL, SIZE_ONLY },
  { "staggered-odd-size", OVERLAPPING,
    "orientation='staggered' tilewidth='11' tileheight='7' staggeraxis='y' staggerindex='odd'" },
  { "hexagonal-odd-side-y", OVERLAPPING,
    "orientation='hexagonal' tilewidth='11' tileheight='12' hexsidelength='5' staggeraxis='y' staggerindex='odd'" },
  { "hexagonal-odd-side-x", OVERLAPPING,
    "orientation='hexagonal' tilewidth='12' tileheight='11' hexsidelength='5' staggeraxis='x' staggerindex='even'",
    NULL, SIZE_ONLY },
  { "infinite", CHUNKS, ORTHOGONAL INFINITE },
  { "infinite-isometric", CHUNKS, ISOMETRIC INFINITE },
  { "infinite-staggered", CHUNKS, STAGGERED ("y", "even") INFINITE },
  { "infinite-hexagonal-x", CHUNKS, HEXAGONAL ("x", "odd") INFINITE },
  { "infinite-hexagonal-y", CHUNKS, HEXAGONAL ("y", "odd") INFINITE },
  { "translucent-tint", TILES LAYER ("tintcolor='#80ff4020'", OPAQUE), NULL,
    TILES LAYER ("tintcolor='#ff4020' opacity='0.502'", OPAQUE) },
  { "repeating-image", "<imagelayer offsetx='-70' offsety='9' repeatx='1' repeaty='1'>" SHEET "</imagelayer>" },
  { "render-size",
    WIDE_TILES ("tilerendersize='grid'") LAYER ("", "0,0,0,0,0,2,2147483651,0,0,0,0,0"), NULL,
    WIDE_TILES ("") OBJECTS ("<object gid='2' x='8' y='16' width='8' height='8'/>"
                             "<object gid='2147483651' x='16' y='16' width='8' height='8'/>") },
  { "fill-mode",
    WIDE_TILES ("tilerendersize='grid' fillmode='preserve-aspect-fit'")
    LAYER ("", "0,0,0,0,0,2,0,0,0,0,0,0") OBJECTS ("<object gid='3' x='16' y='8' width='16' height='4'/>"),
    NULL,
    WIDE_TILES ("") OBJECTS ("<object gid='2' x='8' y='14' width='8' height='4'/>"
                             "<object gid='3' x='20' y='8' width='8' height='4'/>") },
  { "sub-rectangle",
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='0'>"
    "<tile id='4' x='12' y='20' width='12' height='20'>" SHEET "</tile></tileset>"
    LAYER ("", "0,0,0,0,0,0,0,0,0,5,0,0"), NULL, LARGE_TILES LAYER ("", "0,0,0,0,0,0,0,0,0,7,0,0") },
  { "template",
    LARGE_TILES OBJECTS ("<object template='thing.tx' x='4' y='20'/>"), NULL,
    TILES OBJECTS ("<object gid='3' x='4' y='20' width='16' height='16'/>") },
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
  const char *map = fixture->map != NULL ? fixture->map : ORTHOGONAL;
  g_autofree char *text =
      g_strdup_printf ("<map %s width='4' %s>\n%s</map>", map,
                       g_str_has_suffix (map, INFINITE) ? "" : "height='3'", fixture->content);

  return gw_test_write ("map.tmx", text);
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
        guint32 a = gw_test_get_pixel (ours, x, y), b = gw_test_get_pixel (theirs, x, y);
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

static cairo_surface_t *
render (const char *path, const char *scale)
{
  const char *picture = gw_test_path ("ours.png");

  g_assert_cmpint (
      gw_test_run ("gridwit", "render", "--scale", scale, path, "-o", picture, NULL).status, ==, 0);
  return cairo_image_surface_create_from_png (picture);
}

static cairo_surface_t *
rasterize (const char *path, const char *scale, const char *time)
{
  const char *picture = gw_test_path ("tiled.png");
  GwTestRun run =
      gw_test_run ("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing",
                   "--advance-animations", time, "--scale", scale, path, picture, NULL);

  g_assert_cmpint (run.status, ==, 0);
  return cairo_image_surface_create_from_png (picture);
}

static void
assert_like_tiled (const Fixture *fixture, const char *scale)
{
  cairo_surface_t *ours = render (write_map (fixture), scale);
  Fixture known = { .content = fixture->equivalent != NULL ? fixture->equivalent : fixture->content,
                    .map = fixture->map };

  g_assert_cmpfloat (compare (ours, rasterize (write_map (&known), scale, "0")), <=,
                     fixture->tolerance);
}

static void
test_fixture (gconstpointer fixture)
{
  if (!gw_test_need_tiled ())
    return;

  write_sheet ();
  gw_test_write ("thing.tx",
                 "<template>" TILES "<object gid='3' width='16' height='16'/></template>");
  assert_like_tiled (fixture, "1");
  assert_like_tiled (fixture, "3");
}

static void
test_embedded_images (void)
{
  g_autofree char *png = NULL;
  gsize length;

  if (!gw_test_need_tiled ())
    return;
  write_sheet ();
  g_assert_true (g_file_get_contents (gw_test_path ("sheet.png"), &png, &length, NULL));

  g_autofree char *base64 = g_base64_encode ((guchar *) png, length);
  g_autofree char *image = g_strdup_printf (
      "<image format='png'><data encoding='base64'>\n  %s\n </data></image>", base64);
  g_autoptr (GString) content =
      g_string_new (TILES "<imagelayer opacity='0.5'>" SHEET "</imagelayer>" LAYER ("", FLIPS));
  g_autofree char *equivalent = g_strdup (content->str);

  g_assert_cmpuint (g_string_replace (content, SHEET, image, 0), ==, 2);
  assert_like_tiled (&(Fixture){ .content = content->str, .equivalent = equivalent }, "1");
}

static void
test_animation_in_time (void)
{
  static const Fixture fixture = {
    .content =
        "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>" SHEET
        "<tile id='1'><animation>"
        "<frame tileid='9' duration='100'/><frame tileid='20' duration='50'/></animation></tile>"
        "<tile id='4'><animation><frame tileid='30' duration='220'/><frame tileid='31' "
        "duration='0'/>"
        "</animation></tile></tileset>" LAYER ("", FULL)
  };
  static const struct
  {
    const char *time;
    gint64 next;
  } moments[] = { { "0", 100 }, { "120", 150 }, { "170", 220 }, { "1010", 1050 } };
  static const GwCell animated[] = { { 1, 0 }, { 0, 1 }, { 3, 2 } };

  if (!gw_test_need_tiled ())
    return;
  write_sheet ();

  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = load_without_shapes (context, write_map (&fixture));
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GArray) cells =
      gw_layer_list_animated_cells (level, level->layers->pdata[0], &level->bounds);

  g_assert_cmpmem (cells->data, cells->len * sizeof (GwCell), animated, sizeof animated);
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      gint64 time = g_ascii_strtoll (moments[i].time, NULL, 10);

      gw_level_painter_set_time (painter, time);
      g_assert_cmpint (gw_level_get_next_frame_time (level, time), ==, moments[i].next);
      g_assert_cmpfloat (compare (gw_level_painter_render (painter, level, NULL, 1, NULL),
                                  rasterize (gw_test_path ("map.tmx"), "1", moments[i].time)),
                         ==, 0);
    }
}

/* tmxrasterizer 1.8 does not know the sub-rectangles in the forest, and each program has its own
 * mark for a tile whose tileset or image is missing. */
static gboolean
is_drawn_properly (const char *path)
{
  static const char *const parts[] = { "/forest.tmx", "/errors/", "/inputnot/rules.tmx",
                                       "/match-type/rules.tmx" };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (strstr (path, parts[i]) != NULL)
      return FALSE;
  return TRUE;
}

/* The two may sample a rotated or stretched tile differently. */
static double
get_tolerance (const char *path)
{
  return strstr (path, "/sandbox") != NULL               ? 0.00001
         : strstr (path, "/test_hexagonal_tile") != NULL ? 0.00004
                                                         : 0;
}

static void
test_corpus (void)
{
  const char *corpus = gw_test_corpus ("tiled");

  if (corpus == NULL || !gw_test_need_tiled ())
    return;

  g_auto (GStrv) maps = gw_test_find_files (gw_test_copy (corpus, "tiled"), "*.tmx");

  g_assert_cmpuint (g_strv_length (maps), ==, 80);
  for (guint i = 0; maps[i] != NULL; i++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GwLevel) level = load_without_shapes (context, maps[i]);
      double difference = compare (render (maps[i], "1"), rasterize (maps[i], "1", "0"));

      if (difference > 0)
        g_test_message ("%s: %.4f%% of the pixels differ", maps[i], 100 * difference);
      if (is_drawn_properly (maps[i]) && difference > get_tolerance (maps[i]))
        g_test_fail ();
    }
}

/* The editor draws a part at a time, at any zoom. */
static void
test_in_pieces (void)
{
  const double scales[] = { 0.125, 0.25, 0.5, 1, 3 };

  write_sheet ();
  for (guint i = 0; i < G_N_ELEMENTS (fixtures) * G_N_ELEMENTS (scales); i++)
    {
      const Fixture *fixture = &fixtures[i / G_N_ELEMENTS (scales)];
      double scale = scales[i % G_N_ELEMENTS (scales)];
      g_autoptr (GwContext) context = gw_context_new ();
      g_autoptr (GwLevel) level = load_without_shapes (context, write_map (fixture));
      g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
      cairo_surface_t *whole = gw_level_painter_render (painter, level, NULL, scale, NULL);
      int width = cairo_image_surface_get_width (whole);
      int height = cairo_image_surface_get_height (whole);
      cairo_surface_t *pieced = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      GwBox box = gw_level_get_picture_box (level);
      int across = MAX (7, width / 13), down = MAX (5, height / 13);

      for (int y = 0; y < height; y += down)
        for (int x = 0; x < width; x += across)
          {
            cairo_t *cr = cairo_create (pieced);

            cairo_rectangle (cr, x, y, across, down);
            cairo_clip (cr);
            cairo_scale (cr, scale, scale);
            cairo_translate (cr, -box.x, -box.y);
            gw_level_painter_draw (painter, cr, level, NULL);
            cairo_destroy (cr);
          }
      if (compare (pieced, whole) > 0)
        g_test_fail_printf ("%s differs at a scale of %g", fixture->name, scale);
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
      g_assert_cmphex (gw_test_get_pixel (picture, 4, 4), ==, 0);
      g_assert_cmphex (gw_test_get_pixel (picture, 4, 12), !=, 0);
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
  g_test_add_func ("/render/embedded-images", test_embedded_images);
  g_test_add_func ("/render/animation-in-time", test_animation_in_time);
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
