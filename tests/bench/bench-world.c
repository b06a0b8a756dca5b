/* How long a tick takes with a crowd. See gw-farm.h.
 *
 * GRIDWIT_BENCH_AGENTS=N measures just that crowd, for a profiler; GRIDWIT_BENCH_THINK=SECONDS and
 * GRIDWIT_BENCH_SHUFFLED=1 vary it. */

#include "gw-bench.h"
#include "gw-farm.h"
#include "gw-test.h"
#include "world/gw-world-private.h"
#include "world/motion/gw-wayfinding.h"

#define REFERENCE_AGENTS 10000
#define N_WARM_TICKS 60
#define N_TICKS 150
#define TICKS_A_CENSUS 30

typedef struct
{
  double load_ms;
  double mean_ms;
  double worst_ms;
} Figures;

static double
sum_variable (const GwWorld *world, const char *name)
{
  double sum = 0;

  GW_FOR_EACH_BODY (body, world)
    if (body->agent != NULL)
      {
        g_assert_cmpint (gw_agent_get_status (body->agent), ==, GW_STATUS_RUNNING);
        sum += gw_agent_get_variable (body->agent, name)->as.number;
      }
  return sum;
}

static guint
count_moving (const GwWorld *world)
{
  guint count = 0;

  GW_FOR_EACH_BODY (body, world)
    count += body->presence.last_step == world->ticks;
  return count;
}

static Figures
time_ticks (GwWorld *world, int n_agents)
{
  static const char *const counters[] = { "transitions", "sightings", "touches" };
  double before[G_N_ELEMENTS (counters)];
  Figures figures = { 0 };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double n_moving = 0;

  for (guint i = 0; i < G_N_ELEMENTS (counters); i++)
    before[i] = sum_variable (world, counters[i]);
  world->ways->n_searches = 0;

  for (int tick = 0; tick < N_TICKS; tick++)
    {
      double start = gw_bench_now_ms (), spent;

      gw_world_tick (world);
      spent = gw_bench_now_ms () - start;
      figures.mean_ms += spent / N_TICKS;
      g_array_append_val (times, spent);
      figures.worst_ms = MAX (figures.worst_ms, spent);
      if (tick % TICKS_A_CENSUS == 0)
        n_moving += (double) count_moving (world) * TICKS_A_CENSUS / N_TICKS;
    }

  gw_bench_report ("  A tick, on average", figures.mean_ms, "ms");
  g_array_sort (times, gw_bench_compare);
  gw_bench_report ("  The quickest tick", g_array_index (times, double, 0), "ms");
  gw_bench_report ("  The median tick", g_array_index (times, double, N_TICKS / 2), "ms");
  gw_bench_report ("  The slowest tick", figures.worst_ms, "ms");
  gw_bench_report ("  Agents on the move", 100 * n_moving / n_agents, "%");
  gw_bench_report ("  path searches", (double) world->ways->n_searches / N_TICKS, "a tick");
  for (guint i = 0; i < G_N_ELEMENTS (counters); i++)
    {
      g_autofree char *label = g_strconcat ("  ", counters[i], NULL);
      double count = sum_variable (world, counters[i]) - before[i];

      gw_bench_report (label, count / N_TICKS, "a tick");
      g_assert_cmpfloat (count, >, 0);
    }
  g_assert_cmpfloat (n_moving, >, n_agents / 2.0);
  g_assert_cmpuint (world->ways->n_searches, >, n_agents);
  return figures;
}

static Figures
measure (int n_agents, const char *think, gboolean is_shuffled)
{
  const char *path = gw_farm_write (n_agents, think, is_shuffled);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GError) error = NULL;
  double start = gw_bench_now_ms ();
  g_autoptr (GwWorld) world = gw_world_load (context, path, 1, &error);
  double load_ms = gw_bench_now_ms () - start;
  Figures figures;

  g_assert_no_error (error);
  g_print ("# %d agents on %d by %d cells, %s, think = %s\n", n_agents, world->level->bounds.width,
           world->level->bounds.height, is_shuffled ? "in random order" : "room by room", think);
  gw_bench_report ("  Loading", load_ms, "ms");

  g_assert_true (gw_graph_prepare (gw_world_get_ground (world, 0, 1)->graph, NULL));
  start = gw_bench_now_ms ();
  gw_world_tick (world);
  gw_bench_report ("  The first tick, in which all find a path", gw_bench_now_ms () - start, "ms");
  for (int tick = 1; tick < N_WARM_TICKS; tick++)
    gw_world_tick (world);

  figures = time_ticks (world, n_agents);
  figures.load_ms = load_ms;
  return figures;
}

static void
compare (const char *what, Figures few, Figures many)
{
  g_print ("# %s\n", what);
  gw_bench_report ("  A tick", many.mean_ms / few.mean_ms, "times");
  gw_bench_report ("  Loading", many.load_ms / few.load_ms, "times");
}

static void
bench_crowds (void)
{
  const char *only = g_getenv ("GRIDWIT_BENCH_AGENTS");
  const char *think = g_getenv ("GRIDWIT_BENCH_THINK");
  Figures small, middle, large;

  if (only != NULL)
    {
      measure ((int) CLAMP (g_ascii_strtoll (only, NULL, 10), 100, 1000000),
               think != NULL ? think : "0", g_getenv ("GRIDWIT_BENCH_SHUFFLED") != NULL);
      return;
    }

  small = measure (REFERENCE_AGENTS / 10, "0", FALSE);
  middle = measure (REFERENCE_AGENTS, "0", FALSE);
  large = measure (REFERENCE_AGENTS * 10, "0", FALSE);
  compare ("10,000 agents against 1,000", small, middle);
  compare ("100,000 agents against 10,000", middle, large);
  measure (REFERENCE_AGENTS, "0.2", FALSE);
  measure (REFERENCE_AGENTS, "0", TRUE);
}

static void
send_to_one_goal (const char *action)
{
  const char *path = gw_farm_write (REFERENCE_AGENTS, "0", FALSE);
  g_autofree char *chart = g_strdup_printf (
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'><state id='Go'>"
      "<invoke gw:action='%s(point(3.5, 3.5))'/></state></scxml>",
      action);
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwWorld) world = NULL;
  double start;

  gw_test_write ("hen.scxml", chart);
  gw_test_write ("fox.scxml", chart);
  world = gw_world_load (context, path, 1, NULL);
  g_assert_nonnull (world);
  g_print ("# %d agents go to one corner by %s()\n", REFERENCE_AGENTS, action);

  start = gw_bench_now_ms ();
  gw_world_tick (world);
  gw_bench_report ("  The first tick, in which all find a way", gw_bench_now_ms () - start, "ms");
  start = gw_bench_now_ms ();
  for (int tick = 0; tick < N_TICKS; tick++)
    gw_world_tick (world);
  gw_bench_report ("  A later tick", (gw_bench_now_ms () - start) / N_TICKS, "ms");
  g_assert_cmpuint (count_moving (world), >, REFERENCE_AGENTS * 0.9);
}

static void
bench_one_goal (void)
{
  send_to_one_goal ("flow_to");
  send_to_one_goal ("move_to");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/world/crowds", bench_crowds);
  g_test_add_func ("/bench/world/one-goal", bench_one_goal);
  return g_test_run ();
}
