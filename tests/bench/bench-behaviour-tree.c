/* A reactive tree of 15 nodes on a crowd, beside BehaviorTree.CPP where the build was given that.
 * Both read the same text, have native leaves, and meet the same changes of mood. */

#include "behaviour/gw-behaviour-private.h"
#include "gw-bench.h"
#include "gw-btcpp.h"
#include "gw-test.h"

#include <malloc.h>
#include <math.h>

#define N_COPIES 1000
#define N_TICKS 200
#define N_ROUNDS 5
#define SWITCHING_PERCENT 5
/* BehaviorTree.CPP 4.10.0 at -O2, for a build without it. */
#define BASELINE_NS 8000

enum
{
  HURT = 1 << 0,
  CORNERED = 1 << 1,
  SEES = 1 << 2,
  NEAR = 1 << 3,
};

static const char tree[] =
    "<root BTCPP_format='4'><BehaviorTree ID='Main'><ReactiveFallback>"
    "<ReactiveSequence><is_hurt/><Inverter><is_cornered/></Inverter><work/></ReactiveSequence>"
    "<ReactiveSequence><sees_foe/><is_near_foe/><work/></ReactiveSequence>"
    "<ReactiveSequence><sees_foe/><work/></ReactiveSequence>"
    "<KeepRunningUntilFailure><work/></KeepRunningUntilFailure>"
    "</ReactiveFallback></BehaviorTree></root>";

static const GwBtcppCondition conditions[] = {
  { "is_hurt", HURT },
  { "is_cornered", CORNERED },
  { "sees_foe", SEES },
  { "is_near_foe", NEAR },
  { 0 },
};

/* One for each branch. */
static const guint branches[] = { HURT, SEES | NEAR, SEES, 0 };

static guint8 moods[N_TICKS][N_COPIES];
static guint mood;
static guint64 n_worked;

static void
sense (const GwFunction *function, const GwFrame *frame, const GwValue *arguments, GwValue *result)
{
  result->as.boolean = (mood & ((const GwBtcppCondition *) function->data)->bit) != 0;
}

static GwStatus
work (GwActivity *activity, double seconds)
{
  n_worked++;
  return GW_STATUS_RUNNING;
}

static void
add_leaves (GwContext *context)
{
  static GwFunction functions[G_N_ELEMENTS (conditions)] = {
    { "work", "", GW_FUNCTION_ACTION, .tick = work },
  };
  static const GwFunctionsTable table = { functions, G_N_ELEMENTS (functions) };
  static const GwPluginTable tables[] = { { GW_FUNCTIONS_TABLE, GW_FUNCTIONS_REVISION, &table },
                                          { 0 } };
  static const GwPlugin plugin = { GW_PLUGIN_ABI, "leaves", "Leaves", "", NULL, tables };

  for (guint i = 0; conditions[i].name != NULL; i++)
    functions[i + 1] = (GwFunction){ conditions[i].name, "",
                                     GW_FUNCTION_SENSE,  GW_TYPE_BOOLEAN,
                                     .call = sense,      .data = (gpointer) &conditions[i] };
  g_assert_true (gw_context_add_plugin (context, &plugin, NULL));
}

static void
draw_moods (void)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (9);

  for (guint copy = 0; copy < N_COPIES; copy++)
    for (guint tick = 0, branch = copy; tick < N_TICKS; tick++)
      {
        if (g_rand_int_range (chance, 0, 100) < SWITCHING_PERCENT)
          branch += g_rand_int_range (chance, 1, G_N_ELEMENTS (branches));
        moods[tick][copy] = branches[branch % G_N_ELEMENTS (branches)];
      }
}

/* Nanoseconds a tick, in the best round. */
static double
measure (void (*tick_copy) (gpointer crowd, guint copy), gpointer crowd)
{
  double best = INFINITY;

  n_worked = 0;
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double start = gw_bench_now_ms ();

      for (guint tick = 0; tick < N_TICKS; tick++)
        for (guint copy = 0; copy < N_COPIES; copy++)
          {
            mood = moods[tick][copy];
            tick_copy (crowd, copy);
          }
      best = fmin (best, gw_bench_now_ms () - start);
    }
  g_assert_cmpuint (n_worked, ==, (guint64) N_ROUNDS * N_TICKS * N_COPIES);
  return best * 1e6 / N_TICKS / N_COPIES;
}

static double
count_bytes_since (size_t before)
{
  return (double) (mallinfo2 ().uordblks - before) / N_COPIES;
}

#ifdef GW_HAVE_BTCPP
static void
tick_peer (gpointer peer, guint copy)
{
  gw_btcpp_tick (peer, copy);
}

static double
measure_peer (void)
{
  size_t before = mallinfo2 ().uordblks;
  GwBtcpp *peer = gw_btcpp_new (tree, N_COPIES, conditions, &mood, &n_worked);
  double time = measure (tick_peer, peer);

  gw_bench_report ("BehaviorTree.CPP: a tick", time, "ns");
  gw_bench_report ("BehaviorTree.CPP: an instance", count_bytes_since (before), "bytes");
  gw_btcpp_free (peer);
  return time;
}
#else
static double
measure_peer (void)
{
  gw_bench_report ("BehaviorTree.CPP: a tick (not run; the stated baseline)", BASELINE_NS, "ns");
  return BASELINE_NS;
}
#endif

static void
tick_agent (gpointer agents, guint copy)
{
  gw_agent_tick (((GPtrArray *) agents)->pdata[copy], 1.0 / 60);
}

static void
bench_reactive (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GPtrArray) agents = g_ptr_array_new_full (N_COPIES, (GDestroyNotify) gw_agent_free);
  size_t before;
  double idle;
  double agent;
  double time;

  add_leaves (context);
  draw_moods ();
  program = gw_program_load (context, gw_test_write ("crowd.bt.xml", tree), NULL);
  g_assert_cmpuint (program->parts->len, ==, 15);

  before = mallinfo2 ().uordblks;
  for (guint i = 0; i < N_COPIES; i++)
    g_ptr_array_add (agents, gw_agent_new (program));
  idle = count_bytes_since (before);
  agent = (double) (malloc_usable_size (agents->pdata[0]) + sizeof (size_t));
  time = measure (tick_agent, agents);

  gw_bench_report ("A tick of a reactive tree of 15 nodes", time, "ns");
  gw_bench_report ("An instance, with malloc's overhead", idle - agent, "bytes");
  gw_bench_report ("  with the action that it has under way", count_bytes_since (before) - agent,
                   "bytes");
  gw_bench_report ("  and with its agent too", count_bytes_since (before), "bytes");
  gw_bench_report ("Gridwit is faster by", measure_peer () / time, "times");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/behaviour-tree/reactive", bench_reactive);
  return g_test_run ();
}
