/* Loading and saving a large map, finding paths, and ticking the example. */

#include "gw-bench.h"
#include "gw-test.h"
#include "level/gw-level.h"
#include "level/gw-moving-ai.h"
#include "project/gw-project.h"

#define SIDE 1024
#define ROUNDS 5

static const char *
write_large_map (void)
{
  static const double fullness[] = { 1, 0.3, 0.05 };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text,
                   "<map orientation=\"orthogonal\" width=\"%d\" height=\"%d\" tilewidth=\"16\" "
                   "tileheight=\"16\">\n <tileset firstgid=\"1\" source=\"%s\"/>\n",
                   SIDE, SIDE, gw_test_source ("data/art/terrain.tsx"));
  for (guint layer = 0; layer < G_N_ELEMENTS (fullness); layer++)
    {
      g_string_append_printf (
          text, " <layer width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">", SIDE, SIDE);
      for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append_printf (
            text, "%s%s%d", i > 0 ? "," : "", i % SIDE == 0 ? "\n" : "",
            g_rand_double (random) < fullness[layer] ? g_rand_int_range (random, 1, 160) : 0);
      g_string_append (text, "\n</data>\n </layer>\n");
    }
  return gw_test_write ("large.tmx", g_string_append (text, "</map>\n")->str);
}

static void
bench_load_and_save (void)
{
  const char *path = write_large_map ();
  double least = G_MAXDOUBLE;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GwContext) context = gw_context_new ();
      double start = gw_bench_now_ms ();
      GwDocument *document = gw_context_open (context, path, NULL);
      g_autoptr (GwLevel) level = gw_level_load (document, NULL, NULL);

      g_assert_nonnull (level);
      g_assert_true (gw_document_save_copy (document, gw_test_path ("copy.tmx"), NULL));
      least = MIN (least, gw_bench_now_ms () - start);
    }
  gw_bench_report ("Load and save, 1024x1024, three CSV layers", least, "ms");
}

static void
bench_paths (gconstpointer name)
{
  g_autofree char *relative = g_strdup_printf ("movingai/%s.map", (const char *) name);
  const char *map = gw_test_corpus (relative);
  g_autofree char *scenario = g_strconcat (map, ".scen", NULL);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwPath) path = gw_path_new ();
  g_autoptr (GwGrid) grid = NULL;
  g_autoptr (GArray) queries = NULL;
  double start;

  if (map == NULL)
    return;
  grid = gw_grid_load (context, map, NULL);
  queries = gw_moving_ai_read_queries (context, scenario, NULL);
  g_assert_true (gw_grid_prepare (grid, 8, NULL));

  start = gw_bench_now_ms ();
  for (guint i = 0; i < queries->len; i++)
    gw_grid_find_path (grid, &g_array_index (queries, GwMovingAiQuery, i).from,
                       &g_array_index (queries, GwMovingAiQuery, i).to, 8, path, NULL);
  gw_bench_report (relative, (gw_bench_now_ms () - start) * 1000 / queries->len, "µs a path");
}

static void
bench_example (void)
{
  const int n_ticks = 200000;
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world =
      gw_world_load (context, gw_test_source ("data/examples/guard/courtyard.tmx"), 0, NULL);
  double start = gw_bench_now_ms ();

  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
  gw_bench_report ("The guard example", (gw_bench_now_ms () - start) * 1000 / n_ticks, "µs a tick");
}

int
main (int argc, char **argv)
{
  static const char *const maps[] = {
    "den520d",       "brc202d",     "Aftershock", "Cauldron",
    "Berlin_0_1024", "maze512-8-0", "16room_000", "random512-10-0"
  };

  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/load-and-save", bench_load_and_save);
  g_test_add_func ("/bench/example", bench_example);
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      g_autofree char *name = g_strconcat ("/bench/paths/", maps[i], NULL);

      g_test_add_data_func (name, maps[i], bench_paths);
    }
  return g_test_run ();
}
