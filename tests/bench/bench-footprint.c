/* What the runtime adds to a game: bytes on disk, and memory for each agent. */

#include "gw-farm.h"
#include "gw-test.h"

#include <glib/gstdio.h>
#include <malloc.h>

#define N_AGENTS 1000
#define N_TICKS 60

static double
measure_heap (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

static void
report_size (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  const char *stripped = gw_test_path (name);
  GStatBuf status;

  g_assert_cmpint (gw_test_run ("strip", "-o", stripped, path, NULL).status, ==, 0);
  g_assert_no_errno (g_stat (stripped, &status));
  g_test_message ("%s: %.0f kB", name, status.st_size / 1e3);
}

static void
bench_sizes (gconstpointer paths)
{
  for (char *const *path = paths; *path != NULL; path++)
    report_size (*path);
}

static void
report_free_agents (const char *behaviour)
{
  g_autofree char *relative = g_build_filename ("data/examples", behaviour, NULL);
  const char *path = gw_test_source (relative);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GError) error = NULL;
  GwAgent *agents[N_AGENTS];
  double empty = measure_heap ();
  double loaded;

  if (gw_context_open_project (context, path, &error))
    program = gw_program_load (context, path, &error);
  g_assert_no_error (error);
  loaded = measure_heap ();

  for (int i = 0; i < N_AGENTS; i++)
    {
      agents[i] = gw_agent_new (program);
      for (int tick = 0; tick < N_TICKS; tick++)
        gw_agent_tick (agents[i], 1.0 / N_TICKS);
      g_assert_cmpstr (gw_agent_get_fault (agents[i]), ==, NULL);
    }
  g_test_message ("%s: %.0f kB once, and %.0f bytes for each free agent (%s)", behaviour,
                  (loaded - empty) / 1e3, (measure_heap () - loaded) / N_AGENTS,
                  gw_agent_get_status (agents[0]) == GW_STATUS_RUNNING ? "running" : "ended");
  for (int i = 0; i < N_AGENTS; i++)
    gw_agent_free (agents[i]);
}

static void
bench_free_agents (void)
{
  report_free_agents ("guard/guard.scxml");
  report_free_agents ("guard/react.tree.xml");
  report_free_agents ("village/player.bt.xml");
  report_free_agents ("tactician/tactics.fuzzy.xml");
  report_free_agents ("village/worker.plan.xml");
  report_free_agents ("foragers/hedgehog.net.xml");
  report_free_agents ("tag/player.lua");
}

static void
play (GwWorld *world)
{
  for (int tick = 0; tick < N_TICKS; tick++)
    gw_world_tick (world);
}

static GwWorld *
load_and_play (GwContext *context, const char *level)
{
  g_autoptr (GError) error = NULL;
  GwWorld *world = NULL;

  if (gw_context_open_project (context, level, &error))
    world = gw_world_load (context, level, 1, &error);
  g_assert_no_error (error);
  play (world);
  return world;
}

static void
bench_small_world (void)
{
  double before = measure_heap ();
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world =
      load_and_play (context, gw_test_source ("data/examples/guard/courtyard.tmx"));
  double loaded = measure_heap ();
  const GwGrid *grid = gw_world_get_grid (world);
  int width = gw_grid_get_width (grid);

  for (int cell = 0, n_spawned = 0; n_spawned < N_AGENTS; cell++)
    {
      GwCell place = { cell % width, cell / width % gw_grid_get_height (grid) };

      if (!gw_grid_is_open (grid, place.x, place.y))
        continue;
      g_assert_true (
          gw_world_spawn (world, "guard.tx", &(GwPoint){ place.x + 0.5, place.y + 0.5 }, NULL));
      n_spawned++;
    }
  play (world);
  g_test_message ("The guard example as a world: %.0f kB, and %.0f bytes for each spawned guard",
                  (loaded - before) / 1e3, (measure_heap () - loaded) / N_AGENTS);
}

static void
bench_crowd (void)
{
  const char *level = gw_farm_write (10000, "0", FALSE);
  double before = measure_heap ();
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world = load_and_play (context, level);

  g_test_message ("A world of 10,000: %.0f bytes an agent, with its share of the level",
                  (measure_heap () - before) / 10000);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/footprint/sizes", argv + 1, bench_sizes);
  g_test_add_func ("/footprint/free-agents", bench_free_agents);
  g_test_add_func ("/footprint/small-world", bench_small_world);
  g_test_add_func ("/footprint/crowd", bench_crowd);
  return g_test_run ();
}
