/* What a state machine costs: time for a transition, memory for an agent, and allocations. */

#include <malloc.h>

#include "gw-bench.h"
#include "gw-test.h"

#define N_EVENTS 2000000
#define N_ROUNDS 5
#define N_AGENTS 10000
#define N_TICKS 10000

static const char ring[] = "<scxml>"
                           "<state id='a'><transition event='next' target='b'/></state>"
                           "<state id='b'><transition event='next' target='c'/></state>"
                           "<state id='c'><transition event='next' target='d'/></state>"
                           "<state id='d'><transition event='next' target='e'/></state>"
                           "<state id='e'><transition event='next' target='a'/></state>"
                           "</scxml>";

/* An action under way, a condition to look at, and a timer that keeps two states changing. */
static const char busy[] =
    "<scxml xmlns:gw='" GW_NAMESPACE "'><datamodel><data id='laps' expr='0'/></datamodel>"
    "<state id='s'><invoke gw:action='wait(1e6)'/><transition cond='laps &lt; 0' target='s'/>"
    " <state id='a'>"
    "  <onentry><send event='ring' id='t' delay='100ms'/></onentry>"
    "  <onexit><cancel sendid='t'/></onexit>"
    "  <transition event='ring' target='b'><assign location='laps' expr='laps + 1'/></transition>"
    " </state>"
    " <state id='b'><onentry><raise event='back'/></onentry>"
    "  <transition event='back' cond=\"In('s')\" target='a'/>"
    " </state>"
    "</state></scxml>";

static volatile guint64 n_allocations;

/* These stand in front of the C library's, for the libraries too. */
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t nmemb, size_t size);
void *__libc_realloc (void *ptr, size_t size);

void *
malloc (size_t size)
{
  n_allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t nmemb, size_t size)
{
  n_allocations++;
  return __libc_calloc (nmemb, size);
}

void *
realloc (void *ptr, size_t size)
{
  n_allocations++;
  return __libc_realloc (ptr, size);
}

static GwProgram *
load (GwContext *context, const char *chart)
{
  return gw_program_load (context, gw_test_write ("chart.scxml", chart), NULL);
}

static void
compare_with_xstate (double own)
{
  g_autofree char *node = g_find_program_in_path ("node");
  GwTestRun run = { .status = 1 };
  double peer;

  if (node != NULL)
    run = gw_test_run (node, gw_test_source ("tests/bench/xstate-ring.cjs"), NULL);
  if (run.status != 0 || !gw_parse_number (run.out, &peer))
    {
      g_print ("# To compare with XState, install Node.js and have the package xstate in "
               "NODE_PATH; docs/performance.md has its last figure.\n");
      return;
    }
  gw_bench_report ("The same in XState", peer, "million a second");
  gw_bench_report ("Gridwit against XState", own / peer, "times");
}

static void
bench_ring (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = load (context, ring);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  double best = 0;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double start = gw_bench_now_ms ();
      double rate;

      for (int i = 0; i < N_EVENTS; i++)
        gw_agent_send (agent, "next");
      rate = N_EVENTS / 1e3 / (gw_bench_now_ms () - start);
      best = MAX (best, rate);
    }
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
  gw_bench_report ("Transitions on a ring of five states", best, "million a second");
  compare_with_xstate (best);
}

static void
bench_memory (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = load (context, ring);
  g_autoptr (GPtrArray) agents = g_ptr_array_new_full (N_AGENTS, (GDestroyNotify) gw_agent_free);
  size_t before = mallinfo2 ().uordblks;

  for (int i = 0; i < N_AGENTS; i++)
    {
      g_ptr_array_add (agents, gw_agent_new (program));
      gw_agent_send (agents->pdata[i], "next");
    }
  gw_bench_report ("An instance of it, with its agent and malloc's overhead",
                   (double) (mallinfo2 ().uordblks - before) / N_AGENTS, "bytes");
}

static void
bench_allocations (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = load (context, busy);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  guint64 before = n_allocations;

  /* Starting the action allocates, which shows that the count works. */
  gw_agent_start (agent);
  g_assert_cmpuint (n_allocations, >, before);

  before = n_allocations;
  for (int i = 0; i < N_TICKS; i++)
    gw_agent_tick (agent, 0.05);
  gw_bench_report ("Allocations in 10,000 ticks with an action and a timer",
                   (double) (n_allocations - before), "");
  g_assert_cmpfloat (gw_agent_get_variable (agent, "laps")->as.number, ==, N_TICKS / 2.0);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/fsm/ring", bench_ring);
  g_test_add_func ("/bench/fsm/memory", bench_memory);
  g_test_add_func ("/bench/fsm/allocations", bench_allocations);
  return g_test_run ();
}
