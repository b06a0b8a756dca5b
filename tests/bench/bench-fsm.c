/* Transitions a second of processor time, on a ring of five states. */

#include "gw-bench.h"
#include "gw-test.h"

#define N_EVENTS 5000000

static const char ring[] = "<scxml>"
                           "<state id='a'><transition event='next' target='b'/></state>"
                           "<state id='b'><transition event='next' target='c'/></state>"
                           "<state id='c'><transition event='next' target='d'/></state>"
                           "<state id='d'><transition event='next' target='e'/></state>"
                           "<state id='e'><transition event='next' target='a'/></state>"
                           "</scxml>";

static void
bench_ring (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program =
      gw_program_load (context, gw_test_write ("ring.scxml", ring), NULL);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  double start = gw_bench_now_ms ();

  for (int i = 0; i < N_EVENTS; i++)
    gw_agent_send (agent, "next");
  gw_bench_report ("Transitions on a ring of five states",
                   N_EVENTS / 1e3 / (gw_bench_now_ms () - start), "million a second");
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/fsm/ring", bench_ring);
  return g_test_run ();
}
