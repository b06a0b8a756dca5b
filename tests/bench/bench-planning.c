/* What one search costs: grounding, pruning, packing, the search itself and freeing it. */

#include "gw-bench.h"
#include "gw-test.h"

#include "../../plugins/planner/gw-planner-search.h"

#define N_ROUNDS 7
#define N_SEARCHES 2000

static const char gathering[] =
    "<planner version='1'><fact name='items' type='integer' max='50'/><fact name='won'/>"
    "<operator name='gather' effect='items += 1'/>"
    "<operator name='win' when='items == 50' effect='won = true'/><goal when='won'/></planner>";

static void
plan (GwPlanModel *model, guint n_steps)
{
  g_autofree GwPlanValue *start = gw_plan_state_new (model, 0);
  g_autoptr (GwPlanSearch) search =
      gw_plan_search_new (model, &(GwPlanQuery){ start, .limit = model->limit });

  g_assert_cmpint (gw_plan_search_run (search, G_MAXUINT), ==, GW_PLAN_FOUND);
  g_assert_cmpuint (gw_plan_search_get_result (search)->n_steps, ==, n_steps);
}

static void
measure (const char *title, const char *text, guint n_steps)
{
  g_autoptr (GwContext) context = gw_context_new ();
  g_autoptr (GwDocument) document = gw_document_parse_text (context, "b.plan.xml", text, NULL);
  g_autoptr (GwPlanModel) model = gw_plan_model_read (gw_document_get_root (document), NULL);
  double best = G_MAXDOUBLE;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      double before = gw_bench_now_ms ();

      for (guint i = 0; i < N_SEARCHES; i++)
        plan (model, n_steps);

      double taken = gw_bench_now_ms () - before;

      best = MIN (best, taken);
    }
  gw_bench_report (title, best * 1000 / N_SEARCHES, "µs");
}

static void
bench_searches (void)
{
  measure ("Plan: the monkey and the bananas (target: 20)",
           gw_test_read (gw_test_source ("plugins/planner/tests/monkey.plan.xml")), 4);
  measure ("Plan: gather 50 items, then win", gathering, 51);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/planning/searches", bench_searches);
  return g_test_run ();
}
