/* Filling a grid by the walkability rules, and updating it under a brush. */

#include "gw-bench.h"
#include "gw-test.h"
#include "level/grid/gw-walkability.h"

#define SIDE 1024
#define ROUNDS 5
#define N_DABS 10000

static GwDocument *
open_map (GwContext *context)
{
  static const char *const names[] = { "Ground", "Details", "Collision" };
  static const double fullness[] = { 1, 0.3, 0.05 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
                   "<tileset firstgid='1' source='%s'/>",
                   SIDE, SIDE, gw_test_source ("data/art/terrain.tsx"));
  for (guint layer = 0; layer < G_N_ELEMENTS (names); layer++)
    {
      g_string_append_printf (text, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                              names[layer], SIDE, SIDE);
      for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append_printf (
            text, i > 0 ? ",%d" : "%d",
            g_rand_double (random) < fullness[layer] ? g_rand_int_range (random, 1, 160) : 0);
      g_string_append (text, "</data></layer>");
    }
  return gw_test_open (context, "large.tmx", g_string_append (text, "</map>")->str);
}

static void
bench_grid (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwLevel) level = gw_level_load (open_map (context), NULL, NULL);
  g_autoptr (GwGrid) grid = NULL;
  double least = G_MAXDOUBLE, start;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_clear_pointer (&grid, gw_grid_free);
      start = gw_bench_now_ms ();
      grid = gw_level_make_grid (level);
      least = MIN (least, gw_bench_now_ms () - start);
    }
  gw_bench_report ("Grid by the default rules, 1024x1024, three layers", least, "ms");

  start = gw_bench_now_ms ();
  for (int i = 0; i < N_DABS; i++)
    gw_level_update_grid (level, grid, &(GwRect){ i * 7 % SIDE, i * 13 % SIDE, 3, 3 });
  gw_bench_report ("Update of 3x3 cells", (gw_bench_now_ms () - start) * 1e3 / N_DABS, "µs");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/rules/grid", bench_grid);
  return g_test_run ();
}
