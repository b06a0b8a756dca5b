/* Loading and saving a large map, and ticking the example. */

#include "gw-bench.h"
#include "gw-test.h"
#include "level/gw-level.h"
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

typedef struct
{
  double ms;
  double mebibytes;
} Cost;

/* A child's peak memory starts from its parent's, so GNU time, which is small, stands between. */
static void
measure_conversion (
    const char *program, const char *command, const char *format, const char *path, Cost *least)
{
  const char *report = gw_test_path ("memory"), *copy = gw_test_path ("copy.tmx");
  double start = gw_bench_children_ms ();
  GwTestRun run =
      format != NULL
          ? gw_test_run ("time", "-f%M", "-o", report, program, command, format, path, copy, NULL)
          : gw_test_run ("time", "-f%M", "-o", report, program, command, path, copy, NULL);
  double ms = gw_bench_children_ms () - start;
  double mebibytes = g_ascii_strtod (gw_test_read (report), NULL) / 1024;

  g_assert_cmpint (run.status, ==, 0);
  *least = (Cost){ MIN (least->ms, ms), MIN (least->mebibytes, mebibytes) };
}

static void
bench_against_tiled (void)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  const char *path = write_large_map ();
  Cost ours = { G_MAXDOUBLE, G_MAXDOUBLE }, theirs = ours;

  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }

  g_setenv ("QT_QPA_PLATFORM", "offscreen", TRUE);
  for (int round = 0; round < ROUNDS; round++)
    {
      measure_conversion (GW_CLI, "convert", NULL, path, &ours);
      measure_conversion (tiled, "--export-map", "tmx", path, &theirs);
    }
  gw_bench_report ("gridwit convert, 1024x1024, three CSV layers", ours.ms, "ms");
  gw_bench_report ("tiled --export-map tmx", theirs.ms, "ms");
  gw_bench_report ("gridwit convert is faster by", theirs.ms / ours.ms, "times");
  gw_bench_report ("Peak memory of gridwit convert", ours.mebibytes, "MiB");
  gw_bench_report ("Peak memory of tiled --export-map tmx", theirs.mebibytes, "MiB");
}

static void
bench_example (void)
{
  const int n_ticks = 200000;
  g_autoptr (GwContext) context = gw_test_context_new ();
  const char *level = gw_test_source ("data/examples/guard/courtyard.tmx");
  g_autoptr (GwWorld) world = NULL;
  g_autoptr (GError) error = NULL;
  double start;

  if (gw_context_open_project (context, level, &error))
    world = gw_world_load (context, level, 0, &error);
  g_assert_no_error (error);

  start = gw_bench_now_ms ();
  for (int i = 0; i < n_ticks; i++)
    gw_world_tick (world);
  gw_bench_report ("The guard example", (gw_bench_now_ms () - start) * 1000 / n_ticks, "µs a tick");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/load-and-save", bench_load_and_save);
  g_test_add_func ("/bench/against-tiled", bench_against_tiled);
  g_test_add_func ("/bench/example", bench_example);
  return g_test_run ();
}
