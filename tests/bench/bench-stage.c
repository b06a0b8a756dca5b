/* Drawing one frame of a crowd in play. */

#include <time.h>

#include "gw-test.h"
#include "project/gw-project.h"
#include "render/gw-level-painter.h"
#include "render/gw-world-overlays.h"
#include "world/gw-world-tools.h"

#define N_AGENTS 10000
#define CELLS 512
#define WIDTH 1000
#define HEIGHT 800
#define N_FRAMES 20

static GwWorld *
make_crowd (GwContext *context)
{
  g_autoptr (GString) map = g_string_new (NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  gw_test_copy (gw_test_source ("data/art/characters.png"), "characters.png");
  gw_test_copy (gw_test_source ("data/art/characters.tsx"), "characters.tsx");
  gw_test_write ("a.scxml", "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE
                            "'><state id='Stroll'><invoke gw:action='wander()'/></state></scxml>");
  g_string_printf (map,
                   "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' source='characters.tsx'/><objectgroup>",
                   CELLS, CELLS);
  for (int i = 0; i < N_AGENTS; i++)
    g_string_append_printf (
        map,
        "<object gid='%d' x='%d' y='%d'><properties><property name='behaviour' "
        "value='a.scxml'/><property name='cone' value='90'/></properties></object>",
        1 + i % 4, 16 * g_rand_int_range (rand, 0, CELLS),
        16 * g_rand_int_range (rand, 1, CELLS + 1));
  g_string_append (map, "</objectgroup></map>");
  return gw_world_load (context, gw_test_write ("a.tmx", map->str), 0, NULL);
}

/* In milliseconds of the processor's time. */
static double
time_frame (GwLevelPainter *painter, const GwWorld *world, double zoom, gboolean with_overlays)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  GwOverlayView view = { { world, 1 }, { 0, 0, WIDTH / zoom, HEIGHT / zoom }, zoom };
  clock_t start = 0;

  for (GwOverlay i = 0; i < GW_N_OVERLAYS; i++)
    view.shown[i] = with_overlays;
  cairo_scale (cr, zoom, zoom);
  for (int frame = -1; frame < N_FRAMES; frame++)
    {
      start = frame == 0 ? clock () : start;
      gw_level_painter_draw (painter, cr, gw_world_get_level (world), world);
      gw_world_overlays_draw (&view, cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (double) (clock () - start) / CLOCKS_PER_SEC * 1000 / N_FRAMES;
}

static void
bench_crowd (void)
{
  static const double zooms[] = { 2, 0.5, (double) HEIGHT / (16 * CELLS) };
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwLevelPainter) painter = gw_level_painter_new (context);
  g_autoptr (GwWorld) world = make_crowd (context);

  g_assert_nonnull (world);
  for (int tick = 0; tick < 10; tick++)
    gw_world_tick (world);
  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    g_test_message ("%d agents at %.0f%%: %.1f ms a frame, and %.1f ms with all overlays", N_AGENTS,
                    zooms[i] * 100, time_frame (painter, world, zooms[i], FALSE),
                    time_frame (painter, world, zooms[i], TRUE));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/stage/crowd", bench_crowd);
  return g_test_run ();
}
