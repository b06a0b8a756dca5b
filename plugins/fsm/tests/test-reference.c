/* Random charts, run by the plugin and by the reference. The agent is saved and restored at random
 * points, which must make no difference. */

#include "gw-random-chart.h"
#include "gw-reference-machine.h"

#define N_CHARTS 300
#define N_EVENTS 60

static GwAgent *
copy_agent (GwProgram *program, GwAgent *agent)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (gw_agent_save_state (agent));
  g_autoptr (GVariant) again = NULL;
  GwAgent *copy = gw_agent_new (program);

  gw_agent_free (agent);
  g_string_truncate (journal, 0);
  g_assert_true (gw_agent_restore_state (copy, saved, NULL));
  again = g_variant_ref_sink (gw_agent_save_state (copy));
  g_assert_cmpvariant (again, saved);
  return copy;
}

static void
compare (GwContext *context, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GwDocument) document = make_chart (context, rand);
  g_autoptr (GwProgram) program = chart_compile (document);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (Set) states = g_ptr_array_new ();
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (Set) configuration = g_ptr_array_new ();
  g_autoptr (Set) to_enter = g_ptr_array_new ();
  g_autoptr (Set) for_default_entry = g_ptr_array_new ();
  g_autoptr (GHashTable) history_value =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) default_history_content = g_hash_table_new (NULL, NULL);
  Reference reference = {
    .root = gw_document_get_root (document),
    .states = states,
    .ids = ids,
    .configuration = configuration,
    .history_value = history_value,
    .to_enter = to_enter,
    .for_default_entry = for_default_entry,
    .default_history_content = default_history_content,
  };

  GW_FOR_EACH_DESCENDANT (node, reference.root)
    if (is_state (node) || gw_node_is (node, "history"))
      {
        g_ptr_array_add (states, node);
        g_hash_table_insert (ids, (gpointer) gw_node_get (node, "id"), node);
      }

  g_string_truncate (journal, 0);
  for (guint i = 0; i < N_EVENTS && reference.final == NULL; i++)
    {
      const char *event = i > 0 ? events[g_rand_int_range (rand, 0, G_N_ELEMENTS (events))] : NULL;
      g_autofree char *expected = NULL;
      g_autofree char *report = NULL;

      reference.fuel = 8;
      expected = macrostep (&reference, event);
      chart_apply (agent, "fuel=8");
      chart_apply (agent, event != NULL ? event : "start");
      report = chart_report (agent);
      if (!g_str_equal (report, expected))
        g_test_message ("seed %u, step %u, of\n%s", seed, i, gw_test_text (document));
      g_assert_cmpstr (report, ==, expected);

      if (g_rand_int_range (rand, 0, 8) == 0)
        agent = copy_agent (program, agent);
    }
  g_queue_clear_full (&reference.internal_queue, g_free);
}

static void
test_random_charts (void)
{
  g_autoptr (GwContext) context = chart_context_new ();

  for (guint32 seed = 0; seed < (g_test_thorough () ? 20 * N_CHARTS : N_CHARTS); seed++)
    compare (context, seed);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/fsm/reference/random-charts", test_random_charts);
  return g_test_run ();
}
