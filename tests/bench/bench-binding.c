/* What a game's callbacks cost: a free agent's tick with one sense and one action, bound or not. */

#include "gw-bench.h"
#include "gw-test.h"

#define N_TICKS 2000000
#define N_ROUNDS 5

static const char chart[] = "<scxml xmlns:gw='" GW_NAMESPACE "'><state id='a'>"
                            "<invoke gw:action='wait()'/><transition cond='time() &lt; 0' "
                            "target='a'/></state></scxml>";

static void
tell_time (GwRequest *request, void *unused)
{
  gw_request_return_number (request, 1);
}

static void
go_on (GwRequest *request, void *unused)
{
}

static void
measure (GwProgram *program, const char *what)
{
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  double figures[N_ROUNDS];

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double start = gw_bench_now_ms ();

      for (guint i = 0; i < N_TICKS; i++)
        gw_agent_tick (agent, 0.01);
      figures[round] = (gw_bench_now_ms () - start) * 1e6 / N_TICKS;
    }
  g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
  gw_bench_report (what, gw_bench_median (figures, N_ROUNDS), "ns");
}

static void
bench_tick (void)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwProgram) program = gw_program_load (context, gw_test_write ("a.scxml", chart), NULL);

  measure (program, "A tick with a sense and an action, both built in");
  g_assert_true (gw_context_bind_sense (context, "time", tell_time, NULL, NULL));
  g_assert_true (gw_context_bind_action (context, "wait", NULL, go_on, NULL, NULL, NULL));
  measure (program, "The same, with both bound by the game");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/binding/tick", bench_tick);
  return g_test_run ();
}
