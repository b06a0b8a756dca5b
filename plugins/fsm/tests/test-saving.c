/* Saving a running chart, and restoring it into the same chart or an edited one. */

#include "gw-chart-test.h"

#define JOB(name) "<invoke gw:action=\"job('" name "', 2, true)\"/>"
#define TO(event, target) "<transition event='" event "' target='" target "'/>"

typedef struct
{
  const char *name;
  const char *before;
  const char *script_before;
  const char *after;
  const char *report; /* of restoring */
  const char *script_after;
} Edit;

/* clang-format off */
static const Edit edits[] = {
  { "state-added",
    CHART ("<state id='a'>" TO ("e", "b") "</state><state id='b'>" JOB ("B") "</state>"),
    "start\ne\ntick",
    CHART ("<state id='new'/><state id='b'>" JOB ("B") TO ("done", "new") "</state>"),
    "| b",
    "tick: tick:B stop:B -b +new | new" },
  { "state-removed",
    CHART ("<state id='x'/><state id='s'><state id='a'/></state>" ),
    "start",
    CHART ("<state id='s'><state id='a'/></state>"),
    "+s +a | a",
    "tick: | a" },
  { "child-removed",
    CHART ("<state id='s'><state id='a'/></state>"),
    "start",
    CHART ("<state id='x'/><state id='s'><state id='b'>" JOB ("B") "</state></state>"),
    "+b start:B | b",
    "tick: tick:B | b" },
  { "state-moved",
    CHART ("<state id='s'><state id='a'/></state>"),
    "start",
    CHART ("<state id='s'/><state id='t'>" TO ("e", "s") "<state id='x'/><state id='a'/></state>"),
    "| a",
    "e: -a -t +s | s" },
  { "made-parallel",
    CHART ("<state id='s'><state id='a'/><state id='b'><state id='b1'/></state></state>"),
    "start",
    CHART ("<parallel id='s'><state id='a'/><state id='b'><state id='b1'/></state></parallel>"),
    "+b +b1 | a b1",
    "tick: | a b1" },
  { "made-exclusive",
    CHART ("<parallel id='s'><state id='a'/><state id='b'/></parallel>"),
    "start",
    CHART ("<state id='s'><state id='a'/><state id='b'/></state>"),
    "| b",
    "tick: | b" },
  { "made-final",
    CHART ("<state id='a'/>"),
    "start",
    CHART ("<final id='a'/>"),
    "| final:a",
    "tick: | final:a" },
  { "no-longer-final",
    CHART ("<final id='a'/>"),
    "start",
    CHART ("<state id='a'>" TO ("e", "b") "</state><state id='b'/>"),
    "+a | a",
    "e: -a +b | b" },
  { "ended-action-kept",
    CHART ("<state id='a'>" JOB ("A") "</state>"),
    "start\ntick\ntick",
    CHART ("<state id='x'/><state id='a'>" JOB ("A") "</state>"),
    "| a",
    "tick: | a" },
  { "ended-action-changed",
    CHART ("<state id='a'>" JOB ("A") "</state>"),
    "start\ntick\ntick",
    CHART ("<state id='a'>" JOB ("B") "</state>"),
    "start:B | a",
    "tick: tick:B | a" },
  { "history-and-timer",
    CHART ("<state id='s'>" TO ("out", "o") "<history id='h' type='deep'/>"
           " <state id='a'>" TO ("e", "b") "</state><state id='b'/></state>"
           "<state id='o'><onentry><send event='back' delay='0.2s'/></onentry></state>"),
    "start\ne\nout\ntick",
    CHART ("<state id='o'>" TO ("back", "renamed") "</state>"
           "<state id='s'><history id='renamed' type='deep'/>"
           " <state id='a'/><state id='b'><state id='b1'/></state></state>"),
    "| o",
    "tick: -o +s +b +b1 | b1" },
};
/* clang-format on */

static void
test_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) before = chart_parse_noting (context, edit->before);
  g_autoptr (GwDocument) after = chart_parse_noting (context, edit->after);
  g_autoptr (GwProgram) old_program = chart_compile (before);
  g_autoptr (GwProgram) program = chart_compile (after);
  g_autoptr (GwAgent) old_agent = gw_agent_new (old_program);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (GVariant) saved = NULL;
  g_autofree char *report = NULL;

  chart_play (old_agent, edit->script_before);
  saved = g_variant_ref_sink (gw_agent_save_state (old_agent));
  g_assert_true (gw_agent_restore_state (agent, saved, NULL));
  gw_agent_start (agent);
  report = chart_report (agent);
  g_assert_cmpstr (report, ==, edit->report);
  chart_play (agent, edit->script_after);
}

static void
test_no_states (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) document = chart_parse_noting (
      context, CHART ("<datamodel><data id='n' expr='0'/></datamodel><script>n = 1</script>"));
  g_autoptr (GwProgram) program = chart_compile (document);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (GVariant) saved = NULL;

  gw_agent_start (agent);
  g_assert_true (gw_agent_parse_variable (agent, "n", "5", NULL));
  saved = g_variant_ref_sink (gw_agent_save_state (agent));
  g_assert_true (gw_agent_restore_state (agent, saved, NULL));
  gw_agent_start (agent);
  g_assert_cmpfloat (gw_agent_get_variable (agent, "n")->as.number, ==, 5);
}

/* clang-format off */
static const char busy_chart[] = CHART (
  "<datamodel><data id='laps' expr='0'/></datamodel>"
  "<state id='s'>" TO ("pause", "paused") "<history id='h' type='deep'/>"
  " <parallel id='p'>"
  "  <state id='work'>"
  "   <state id='a'>" JOB ("A") TO ("done", "b") "</state>"
  "   <state id='b'><invoke src='inner.scxml'/>" TO ("done", "c") "</state>"
  "   <state id='c'>" JOB ("C") "<transition cond='laps % 3 == 2' target='a'/></state>"
  "  </state>"
  "  <state id='clock'>"
  "   <onentry><send event='ring' id='t' delay='350ms'/><script>laps += 1</script></onentry>"
  "   <onexit><cancel sendid='t'/></onexit>"
  "   <transition event='ring'><script>laps += 1</script><send event='ring' id='t' delay='1s'/>"
  "   </transition>"
  "  </state>"
  " </parallel>"
  "</state>"
  "<state id='paused'>" TO ("pause", "h") "</state>");
/* clang-format on */

/* The same input goes to an agent that is left alone, and to one that keeps being copied. */
static void
test_random_points (void)
{
  static const char *const inputs[] = { "tick", "tick", "tick", "tick", "tick", "e", "pause" };
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) document = chart_parse_noting (context, busy_chart);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) steady = NULL;
  g_autoptr (GwAgent) copied = NULL;

  gw_test_write ("inner.scxml",
                 CHART ("<state id='x'>" JOB ("X") TO ("e", "y") "</state><final id='y'/>"));
  program = chart_compile (document);
  steady = gw_agent_new (program);
  copied = gw_agent_new (program);

  for (guint i = 0; i < 2000; i++)
    {
      const char *input = inputs[g_rand_int_range (rand, 0, G_N_ELEMENTS (inputs))];
      g_autoptr (GVariant) saved = NULL;
      g_autoptr (GVariant) saved_copy = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *report = NULL;

      chart_apply (steady, input);
      expected = chart_report (steady);
      chart_apply (copied, input);
      report = chart_report (copied);
      g_assert_cmpstr (report, ==, expected);

      saved = g_variant_ref_sink (gw_agent_save_state (steady));
      saved_copy = g_variant_ref_sink (gw_agent_save_state (copied));
      g_assert_cmpvariant (saved_copy, saved);
      if (g_rand_boolean (rand))
        continue;
      gw_agent_free (copied);
      g_string_truncate (journal, 0);
      copied = gw_agent_new (program);
      g_assert_true (gw_agent_restore_state (copied, saved_copy, NULL));
    }
}

/* Whatever is left of the state, the agent ends up somewhere that it can be. */
static void
test_damaged (void)
{
  g_autoptr (GwContext) context = chart_context_new ();
  g_autoptr (GwDocument) document = chart_parse_noting (context, busy_chart);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GwProgram) program = NULL;
  g_autoptr (GwAgent) original = NULL;
  g_autoptr (GVariant) saved = NULL;

  gw_test_write ("inner.scxml", CHART ("<state id='x'/>"));
  program = chart_compile (document);
  original = gw_agent_new (program);
  chart_play (original, "start\npause\npause\ntick");
  saved = g_variant_ref_sink (gw_agent_save_state (original));

  for (guint i = 0; i < 3000; i++)
    {
      gsize size = g_variant_get_size (saved);
      char *bytes = g_memdup2 (g_variant_get_data (saved), size);
      g_autoptr (GwAgent) agent = gw_agent_new (program);
      g_autoptr (GVariant) damaged = NULL;
      g_autofree char *report = NULL;

      bytes[g_rand_int_range (rand, 0, size)] = "abchps\1\177"[g_rand_int_range (rand, 0, 9)];
      damaged = g_variant_ref_sink (
          g_variant_new_from_data (g_variant_get_type (saved), bytes, size, FALSE, g_free, bytes));
      gw_agent_restore_state (agent, damaged, NULL);
      gw_agent_tick (agent, 0.1);
      report = chart_report (agent);
      if (gw_agent_get_status (agent) == GW_STATUS_RUNNING)
        g_assert_true (g_regex_match_simple ("\\| ([abc] clock|paused)$", report, 0, 0));
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *path = g_strconcat ("/fsm/saving/", edits[i].name, NULL);

      g_test_add_data_func (path, &edits[i], test_edit);
    }
  g_test_add_func ("/fsm/saving/no-states", test_no_states);
  g_test_add_func ("/fsm/saving/random-points", test_random_points);
  g_test_add_func ("/fsm/saving/damaged", test_damaged);
  return g_test_run ();
}
