/* What the painter does that tmxrasterizer cannot show. */

#include "gw-cli-test.h"
#include "gw-tiled-test.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"

#define SQUARES "tilewidth='16' tileheight='16'"
#define DIAMONDS "orientation='isometric' tilewidth='32' tileheight='16'"
#define PLAIN_TILES                                                                                \
  "<tileset firstgid='1' " SQUARES                                                                 \
  "><image source='art/tile.png' width='16' height='16'/></tileset>"

typedef struct
{
  GwContext *context;
  GwLevelPainter *painter;
  GwLevel *level;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->context = gw_context_new ();
  f->painter = gw_level_painter_new (f->context);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gw_level_unref (f->level);
  gw_level_painter_free (f->painter);
  gw_context_free (f->context);
}

static void
load (Fixture *f, const char *attributes, const char *content)
{
  g_autofree char *text =
      g_strdup_printf ("<map width='4' height='4' %s>%s</map>", attributes, content);

  f->level = gw_level_load (gw_test_open (f->context, "map.tmx", text), NULL, NULL);
}

static void
write_tile (double red, double green, double blue)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16, 16);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, red, green, blue);
  cairo_paint (cr);
  cairo_surface_write_to_png (surface, gw_test_path ("art/tile.png"));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static guint32
paint_pixel (Fixture *f, int x, int y)
{
  cairo_surface_t *picture = gw_level_painter_render (f->painter, f->level, NULL, 1, NULL);
  guint32 pixel = gw_test_get_pixel (picture, x, y);

  cairo_surface_destroy (picture);
  return pixel;
}

static void
assert_point (GwPoint point, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (point.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon (point.y, y, 1e-9);
}

static void
assert_corner (Fixture *f, guint object, guint corner, double x, double y)
{
  g_autoptr (GArray) outline = gw_object_get_outline (f->level->objects->pdata[object]);

  assert_point (g_array_index (outline, GwPoint, corner), x, y);
}

/* The top of the map is at 64,0, and a cell is 16 units along each slanted axis. */
static void
test_isometric_objects (Fixture *f, gconstpointer data)
{
  load (f, DIAMONDS,
        PLAIN_TILES "<objectgroup><object x='16' y='0' width='32' height='16'/>"
                    "<object x='16' y='16' rotation='90'><polyline points='0,0 16,0'/></object>"
                    "<object gid='1' x='32' y='48'/></objectgroup>");

  assert_corner (f, 0, 0, 80, 8);
  assert_corner (f, 0, 1, 112, 24);
  assert_corner (f, 0, 2, 96, 32);
  assert_corner (f, 1, 1, 56, 32);
  assert_corner (f, 2, 0, 40, 24);
  assert_corner (f, 2, 2, 56, 40);
  assert_point (gw_object_get_position (f->level, f->level->objects->pdata[0]), 2, 0.5);
  assert_point (gw_object_get_position (f->level, f->level->objects->pdata[2]), 1.5, 2.5);
}

static void
test_shapes (Fixture *f, gconstpointer data)
{
  load (f, SQUARES,
        "<objectgroup color='#ff8000' offsetx='2'><object x='4' y='6'>"
        "<polygon points='0,0 50,0 50,24 0,24'/></object>"
        "<object x='4' y='40' width='50' height='20'><capsule/></object></objectgroup>");

  guint32 edge = paint_pixel (f, 30, 4);

  g_assert_cmphex (paint_pixel (f, 30, 6), ==, 0xffff8000);
  g_assert_true (edge >> 24 > 0xc0 && (edge >> 16 & 0xff) < 0x20);
  g_assert_cmphex (paint_pixel (f, 30, 18), ==, 0);
  g_assert_cmphex (paint_pixel (f, 30, 40), ==, 0xffff8000);
  g_assert_cmphex (paint_pixel (f, 6, 40), ==, 0);
}

/* Text may be in any font, but between these dots there are only its lines. */
static void
test_text_lines (Fixture *f, gconstpointer data)
{
  guint n_lines = 0;

  load (f, SQUARES,
        "<objectgroup><object width='64' height='64'><text pixelsize='40' "
        "color='#0000ff' underline='1' strikeout='1'>.     .</text></object></objectgroup>");
  for (int y = 1; y < 64; y++)
    n_lines += (paint_pixel (f, 36, y) & 0xff) != 0 && paint_pixel (f, 36, y - 1) == 0;
  g_assert_cmpuint (n_lines, ==, 2);
}

static void
test_background (Fixture *f, gconstpointer data)
{
  write_tile (0, 1, 0);
  load (f, SQUARES " backgroundcolor='#80ff0000'",
        PLAIN_TILES "<objectgroup><object gid='1' y='16'/></objectgroup>");
  gw_shell_expect (0, "gridwit render map.tmx --background -o map.png");

  cairo_surface_t *picture = cairo_image_surface_create_from_png (gw_test_path ("map.png"));

  g_assert_cmphex (gw_test_get_pixel (picture, 8, 8), ==, 0xff00ff00);
  g_assert_cmphex (gw_test_get_pixel (picture, 40, 40), ==, 0x80800000);
  g_assert_cmphex (paint_pixel (f, 40, 40), ==, 0);
  cairo_surface_destroy (picture);
}

static void
test_changed_image (Fixture *f, gconstpointer data)
{
  write_tile (1, 0, 0);
  load (f, SQUARES, PLAIN_TILES "<imagelayer><image source='./art/tile.png'/></imagelayer>");

  g_autoptr (GPtrArray) paths = gw_level_list_images (f->level);

  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_cmphex (paint_pixel (f, 8, 8), ==, 0xffff0000);
  write_tile (0, 0, 1);
  gw_level_painter_forget_image (f->painter, paths->pdata[0]);
  g_assert_cmphex (paint_pixel (f, 8, 8), ==, 0xff0000ff);
}

static void
test_tinted_backdrop (Fixture *f, gconstpointer data)
{
  write_tile (1, 1, 0);
  load (f, SQUARES,
        "<imagelayer tintcolor='#80ffff' opacity='0.5'><image source='art/tile.png'/></imagelayer>"
        "<imagelayer tintcolor='#ff40ff' offsetx='16'><image source='art/tile.png'/></imagelayer>");
  g_assert_cmphex (paint_pixel (f, 8, 8), ==, 0x80408000);
  g_assert_cmphex (paint_pixel (f, 24, 8), ==, 0xffff4000);
}

static void
test_parallax (Fixture *f, gconstpointer data)
{
  load (f, SQUARES, "<group parallaxx='0.5'><imagelayer parallaxx='0.5' parallaxy='2'/></group>");
  assert_point (gw_layer_get_parallax (f->level->layers->pdata[1]), 0.25, 2);
  assert_point (
      gw_layer_get_parallax_shift (f->level, f->level->layers->pdata[1], (GwPoint){ 100, 10 }), 75,
      -10);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
#define ADD(name, func) g_test_add ("/painter/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("isometric-objects", test_isometric_objects);
  ADD ("shapes", test_shapes);
  ADD ("text-lines", test_text_lines);
  ADD ("background", test_background);
  ADD ("changed-image", test_changed_image);
  ADD ("tinted-backdrop", test_tinted_backdrop);
  ADD ("parallax", test_parallax);
  return g_test_run ();
}
