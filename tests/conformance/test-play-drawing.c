/* Pictures of worlds in play. Each tile is one colour, with a white column down its left side. */

#include "gw-cli-test.h"
#include "gw-tiled-test.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "render/gw-world-overlays.h"
#include "world/gw-world-tools.h"

#define SIDE 8
#define WHITE 0xffffffff
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define AGENT(attributes, properties)                                                              \
  "<object " attributes "><properties>" PROPERTY ("behaviour", "a.scxml") properties               \
      "</properties></object>"
#define STATE(inside) "<state id='Idle'>" inside "</state>"
#define DO(effects) "<onentry><script>" effects "</script></onentry>"

enum
{
  GRASS,
  WALL,
  HERO,
  BAT,
  BLINK, /* it shows the next for every other half second */
  BLINKED,
  N_TILES
};

static const guint32 colours[] = { 0xff008000, 0xff404040, 0xffc86400,
                                   0xff8000ff, 0xff00ffff, 0xffff00ff };

typedef struct
{
  GwContext *context;
  GwLevelPainter *painter;
  GwWorld *world;
} Fixture;

static void
write_sheet (void)
{
  cairo_surface_t *sheet = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, N_TILES * SIDE, SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (sheet);

  for (int i = 0; i < N_TILES * SIDE * SIDE; i++)
    pixels[i] = i % SIDE == 0 ? WHITE : colours[i / SIDE % N_TILES];
  cairo_surface_mark_dirty (sheet);
  cairo_surface_write_to_png (sheet, gw_test_path ("set.png"));
  cairo_surface_destroy (sheet);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  write_sheet ();
  gw_test_write (
      "set.tsx",
      "<tileset name='set' tilewidth='8' tileheight='8' tilecount='6' columns='6'>"
      "<image source='set.png' width='48' height='8'/><tile id='1' type='wall'>"
      "<properties>" PROPERTY (
          "solid", "true") "</properties></tile>"
                           "<tile id='4'><animation><frame tileid='4' duration='500'/>"
                           "<frame tileid='5' duration='500'/></animation></tile></tileset>");
  gw_test_write ("bat.tx", "<template><tileset firstgid='1' source='set.tsx'/>"
                           "<object gid='4' width='8' height='8'/></template>");
  f->context = gw_test_context_new ();
  f->painter = gw_level_painter_new (f->context);
  gw_context_open_project (
      f->context,
      gw_test_write (GW_PROJECT_FILE,
                     "<project version='1' tick-rate='10'><types><type class='bat' "
                     "file='bat.tx'/></types></project>"),
      NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gw_world_free (f->world);
  gw_level_painter_free (f->painter);
  gw_context_free (f->context);
}

/* Four cells by two of grass, with a wall in the last. */
static void
stage (Fixture *f, const char *chart, const char *objects, const GwPoint *player)
{
  g_autofree char *map = g_strconcat (
      "<map width='4' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
      "source='set.tsx'/><layer width='4' height='2'><data encoding='csv'>1,1,1,1,1,1,1,2</data>"
      "</layer>",
      *objects ? "<objectgroup>" : "", objects, *objects ? "</objectgroup>" : "", "</map>", NULL);
  g_autofree char *machine =
      g_strconcat ("<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>",
                   chart, "</scxml>", NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_test_write ("a.scxml", machine);

  g_autoptr (GwLevel) level = gw_level_load (gw_test_open (f->context, "a.tmx", map), NULL, NULL);

  f->world = gw_world_new (level, 0, player, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
}

static void
tick (Fixture *f, int count)
{
  for (int i = 0; i < count; i++)
    gw_world_tick (f->world);
}

static guint32
paint (Fixture *f, const GwWorld *world, int scale, int x, int y)
{
  cairo_surface_t *picture =
      gw_level_painter_render (f->painter, gw_world_get_level (f->world), world, scale, NULL);
  guint32 pixel = gw_test_get_pixel (picture, x, y);

  cairo_surface_destroy (picture);
  return pixel;
}

#define assert_pixel(f, x, y, colour)                                                              \
  g_assert_cmphex (paint ((f), (f)->world, 1, (x), (y)), ==, (colour))

static void
test_sprites (Fixture *f, gconstpointer data)
{
  stage (f, STATE (""),
         AGENT ("gid='3' x='0' y='8'", PROPERTY ("facing", "west") PROPERTY ("sprite.east", "3"))
             AGENT ("gid='3' x='16' y='8'", PROPERTY ("sprite.idle", "4")),
         NULL);
  assert_pixel (f, 0, 4, colours[BAT]);
  assert_pixel (f, 7, 4, WHITE);

  /* The painter's own clock is not the world's. */
  gw_level_painter_set_time (f->painter, 700);
  assert_pixel (f, 20, 4, colours[BLINK]);
  tick (f, 6);
  gw_level_painter_set_time (f->painter, 0);
  assert_pixel (f, 20, 4, colours[BLINKED]);
  g_assert_cmphex (paint (f, NULL, 1, 20, 4), ==, colours[HERO]);
}

static void
test_tint (Fixture *f, gconstpointer data)
{
  stage (f, STATE (DO ("set_tint('#80ff00')")),
         AGENT ("gid='3' x='0' y='8'", "") AGENT ("gid='3' x='16' y='0' rotation='90'", ""), NULL);
  assert_pixel (f, 0, 4, 0xff80ff00);
  assert_pixel (f, 4, 4, 0xff646400);
  assert_pixel (f, 20, 4, 0xff646400);
  assert_pixel (f, 20, 0, 0xff80ff00);
}

static void
test_tiles (Fixture *f, gconstpointer data)
{
  stage (f, STATE (DO ("set_tile(point(1, 1), 'wall'); clear_tile(point(3, 1))")),
         AGENT ("gid='3' x='0' y='8'", ""), NULL);
  assert_pixel (f, 12, 12, colours[WALL]);
  assert_pixel (f, 28, 12, 0);
  g_assert_cmphex (paint (f, NULL, 1, 12, 12), ==, colours[GRASS]);
  g_assert_cmphex (paint (f, NULL, 1, 28, 12), ==, colours[WALL]);
}

static void
test_coming_and_going (Fixture *f, gconstpointer data)
{
  stage (
      f,
      STATE (DO (
          "remove(coin); spawn('bat.tx', point(0.5, 0.75)); spawn('bat.tx', point(0.5, 1.25))")),
      AGENT ("gid='3' x='0' y='12'",
             PROPERTY ("keep-apart", "false")) "<object name='coin' gid='6' x='16' y='8'/>"
                                               "<object type='bat' x='20' y='12'><point/></object>",
      NULL);
  tick (f, 1);
  assert_pixel (f, 20, 4, colours[GRASS]);
  assert_pixel (f, 4, 3, colours[BAT]);
  assert_pixel (f, 4, 5, colours[HERO]);
  assert_pixel (f, 4, 7, colours[BAT]);
  assert_pixel (f, 16, 8, WHITE);
  assert_pixel (f, 23, 15, colours[BAT]);
}

static void
test_figure (Fixture *f, gconstpointer data)
{
  stage (f, "", "", &(GwPoint){ 1.5, 0.5 });
  g_assert_cmphex (paint (f, f->world, 2, 24, 10), !=, colours[GRASS]);
  g_assert_cmphex (paint (f, f->world, 2, 31, 1), ==, colours[GRASS]);
}

static void
test_line_as_figure (Fixture *f, gconstpointer data)
{
  const guint32 coat = 0xffed4a4a;

  stage (f, STATE ("<invoke gw:action='move_to(point(2.5, 0.5))'/>"),
         "<object x='4' y='4'><properties>" PROPERTY (
             "behaviour", "a.scxml") "</properties><polyline points='0,0 0,8'/></object>",
         NULL);
  g_assert_cmphex (paint (f, f->world, 2, 5, 10), ==, coat);
  tick (f, 20);
  g_assert_cmphex (paint (f, f->world, 2, 32 + 5, 10), ==, coat);
  g_assert_cmphex (paint (f, f->world, 2, 8, 20), !=, colours[GRASS]);
  g_assert_cmphex (paint (f, f->world, 2, 32 + 8, 20), ==, colours[GRASS]);
}

/* A tick takes it a tenth of a cell, which is 8 pixels of a picture that is enlarged ten times. */
static void
test_smooth_motion (Fixture *f, gconstpointer data)
{
  stage (f, STATE ("<invoke gw:action='move_to(point(3.5, 0.5))'/>"),
         AGENT ("gid='3' x='8' y='8'", PROPERTY ("speed", "1")), NULL);
  tick (f, 3);
  for (int step = 0; step <= 8; step++)
    {
      int left = 80 + 16 + step;

      gw_level_painter_set_blend (f->painter, step / 8.0);
      g_assert_cmphex (paint (f, f->world, 10, left - 1, 40), ==, colours[GRASS]);
      g_assert_cmphex (paint (f, f->world, 10, left, 40), ==, WHITE);
    }
}

static gboolean
overlap (const GwBox *a, const GwBox *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
         b->y < a->y + a->height;
}

static void
test_captions (void)
{
  static const char *const texts[] = {
    "Hi", "<b>a & b</b>", "line\nafter\nline", "生命值",
    "A speech that goes on for far longer than any one line may"
  };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 40; round++)
    {
      double width = g_rand_int_range (rand, 120, 600), height = g_rand_int_range (rand, 120, 400);
      g_autoptr (GwCaptions) captions = gw_captions_new (cr, NULL, width, height);

      for (int i = 0; i < 12; i++)
        {
          GwPoint top = { g_rand_double_range (rand, -9, width + 9),
                          g_rand_double_range (rand, -9, height) };
          GwCaption caption = { g_rand_int_range (rand, 0, 3),
                                texts[(round + i) % G_N_ELEMENTS (texts)],
                                top,
                                { top.x, top.y + 16 },
                                12 };
          gboolean fits = gw_captions_add (captions, &caption);

          g_assert_true (fits || i > 0);
          if (fits)
            g_assert_cmpstr (gw_captions_get (captions, gw_captions_count (captions) - 1)->text, ==,
                             caption.text);
        }

      for (guint i = 0; i < gw_captions_count (captions); i++)
        {
          const GwBox *plate = &gw_captions_get (captions, i)->plate;

          g_assert_true (plate->x >= 0 && plate->x + plate->width <= width);
          g_assert_true (plate->y >= 0 && plate->y + plate->height <= height);
          for (guint j = 0; j < i; j++)
            g_assert_false (overlap (plate, &gw_captions_get (captions, j)->plate));
        }
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Somebody stands on the side that the caption would take. */
static void
test_sparing (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);

  for (GwCaptionKind kind = GW_CAPTION_BUBBLE; kind <= GW_CAPTION_LABEL; kind++)
    for (int is_spared = 0; is_spared < 2; is_spared++)
      {
        g_autoptr (GwCaptions) captions = gw_captions_new (cr, NULL, 200, 200);
        GwBox other = { 92, kind == GW_CAPTION_BUBBLE ? 80 : 118, 16, 16 };

        if (is_spared)
          gw_captions_spare (captions, &other);
        g_assert_true (gw_captions_add (
            captions, &(GwCaption){ kind, "Halt!", { 100, 100 }, { 100, 116 }, 12 }));
        g_assert_cmpint (overlap (&gw_captions_get (captions, 0)->plate, &other), ==, !is_spared);
      }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static guint32
render_pixel (const char *overlays, int x, int y)
{
  GwTestRun run =
      gw_test_run ("gridwit", "render", gw_test_path ("a.tmx"), "-o", gw_test_path ("a.png"),
                   "--scale", "10", "--overlays", overlays, NULL);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (gw_test_path ("a.png"));
  guint32 pixel = run.status == 0 ? gw_test_get_pixel (picture, x, y) : 0;

  cairo_surface_destroy (picture);
  return pixel;
}

static void
test_command (Fixture *f, gconstpointer data)
{
  stage (f, STATE (DO ("say('.            .')")),
         AGENT ("gid='3' x='0' y='16'", PROPERTY ("facing", "east") PROPERTY ("cone", "30")), NULL);

  /* The bubble, then the grass in the cone and beside it. */
  g_assert_cmphex (render_pixel ("paths", 40, 60), ==, 0xfffffdf6);
  g_assert_cmphex (render_pixel ("paths", 200, 120), ==, colours[GRASS]);
  g_assert_cmphex (render_pixel ("Paths, CONES", 200, 120) >> 16 & 0xff, >, 0x40);
  g_assert_cmphex (render_pixel ("all", 200, 20), ==, colours[GRASS]);
  gw_assert_unusable ("gridwit render a.tmx -o a.png --overlays cone", "--overlays takes");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add ("/play/sprites", Fixture, NULL, set_up, test_sprites, tear_down);
  g_test_add ("/play/tint", Fixture, NULL, set_up, test_tint, tear_down);
  g_test_add ("/play/tiles", Fixture, NULL, set_up, test_tiles, tear_down);
  g_test_add ("/play/coming-and-going", Fixture, NULL, set_up, test_coming_and_going, tear_down);
  g_test_add ("/play/line-as-figure", Fixture, NULL, set_up, test_line_as_figure, tear_down);
  g_test_add ("/play/figure", Fixture, NULL, set_up, test_figure, tear_down);
  g_test_add ("/play/smooth-motion", Fixture, NULL, set_up, test_smooth_motion, tear_down);
  g_test_add ("/play/command", Fixture, NULL, set_up, test_command, tear_down);
  g_test_add_func ("/play/captions", test_captions);
  g_test_add_func ("/play/sparing", test_sparing);
  return g_test_run ();
}
