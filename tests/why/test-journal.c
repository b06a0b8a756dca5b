/* The log and the bands, through seeks, branches, edits and forgetting. */

#include "gw-why-test.h"

static const char lamp[] =
    "<state id='Off'><transition event='flip' target='On'/></state>"
    "<state id='On'><onentry><log label='Lit' expr='1 + 1'/>"
    "<script>send(other, 'glare', 7)</script></onentry>"
    "<transition event='flip' target='Off'/>"
    "<transition event='breed'><script>spawn('moth.tx', position())</script></transition>"
    "<transition event='jam' target='Jam'/></state>"
    "<state id='Jam'><transition cond='true' target='Jam'/></state>";

static GwWhy *
play (void)
{
  gw_test_write ("b.scxml", "<scxml><state id='Calm'><transition event='glare' target='Gone'/>"
                            "</state><state id='Gone'><onentry><send event='end' delay='1ms'/>"
                            "</onentry><transition event='end'><script>remove()</script>"
                            "</transition></state></scxml>");
  gw_test_write ("moth.tx",
                 "<template><object type='moth'><properties>" PROPERTY (
                     "behaviour", "b.scxml") "</properties><point/></object></template>");
  return gw_why_play ((GwScene){ .chart = lamp, .objects = ANOTHER ("other", "b.scxml") });
}

static void
post_at (GwWhy *why, guint64 tick, const char *event)
{
  gw_why_tick (why, tick - 1 - gw_recording_get_present (why->recording));
  gw_why_post (why, event);
  gw_why_tick (why, 1);
}

static void
test_log (void)
{
  GwWhy *why = play ();

  post_at (why, 3, "flip");
  post_at (why, 7, "flip");
  g_assert_cmpstr (gw_why_log (why, AGENT, GW_ENTRY_ANY, NULL), ==,
                   "0 Enters Off\n3 Event flip\n3 Off → On: flip\n3 Enters On\n3 Lit: 2\n"
                   "7 Event flip\n7 On → Off: flip\n7 Enters Off\n");
  g_assert_cmpstr (gw_why_log (why, OTHER_AGENT, GW_ENTRY_EVENT, NULL), ==,
                   "3 Event glare from agent: 7\n4 Event end\n");
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_NOTE, ""), ==, "3 Lit: 2\n");
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_ANY, " OTHER  enters "), ==,
                   "0 Enters Calm\n3 Enters Gone\n");
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_EVENT | GW_ENTRY_NOTE), ==, 5);
  g_assert_true (gw_journal_get_entry (why->journal, 0).node ==
                 gw_why_find (why, "a.scxml", "Off"));

  g_assert_cmpstr (gw_why_bands (why, AGENT), ==, "0 Off|3 On|7 Off");
  g_assert_cmpstr (gw_why_bands (why, OTHER_AGENT), ==, "0 Calm|3 Gone|4 -");
  g_assert_cmpstr (gw_journal_get_label (why->journal, OTHER_AGENT), ==, "other");
  g_assert_cmpint (gw_journal_find_band (why->journal, AGENT, 6), ==, 1);
  g_assert_cmpint (gw_journal_find_band (why->journal, AGENT, 7), ==, 2);
}

static void
set_key (GwWhy *why, const char *key, gboolean is_down)
{
  GwInput input = { GW_INPUT_KEY, .name = key, .value = gw_value_boolean (is_down) };

  g_assert_true (gw_recording_apply (why->recording, &input, NULL));
  gw_why_tick (why, 1);
}

static void
test_keys (void)
{
  GwWhy *why;

  gw_test_write ("b.scxml", "<scxml><state id='Deaf'/></scxml>");
  why = gw_why_play ((GwScene){
      .chart =
          "<state id='Off'><transition event='key.interact' target='On'/></state><state id='On'/>",
      .objects = ANOTHER ("other", "b.scxml") });
  set_key (why, "left", TRUE);
  set_key (why, "interact", TRUE);
  set_key (why, "interact", FALSE);
  g_assert_cmpstr (gw_why_log (why, AGENT, GW_ENTRY_ANY, NULL), ==,
                   "0 Enters Off\n2 Event key.interact\n2 Off → On: key.interact\n2 Enters On\n");
  g_assert_cmpstr (gw_why_log (why, OTHER_AGENT, GW_ENTRY_ANY, NULL), ==, "0 Enters Deaf\n");
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_EVENT), ==, 1);
}

static void
test_fault (void)
{
  GwWhy *why = play ();
  g_autoptr (GPtrArray) steps = NULL;

  post_at (why, 1, "flip");
  post_at (why, 2, "jam");
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_FAULT, NULL), ==,
                   "2 a.scxml:2: transitions go round without end through “Jam”\n");
  g_assert_cmpstr (gw_why_bands (why, AGENT), ==, "0 Off|1 On|2 Jam!");
  steps = gw_explainer_list_steps (why->explainer, AGENT, 2);
  g_assert_cmpuint (steps->len, ==, GW_MAX_TICK_STEPS);
}

static void
test_seeks_and_branches (void)
{
  GwWhy *why = play ();
  const char *log;

  post_at (why, 3, "flip");
  post_at (why, 5, "breed");
  gw_why_tick (why, 3);
  log = gw_why_log (why, 0, GW_ENTRY_ANY, NULL);
  g_assert_cmpuint (gw_journal_list_agents (why->journal)->len, ==, 3);
  g_assert_cmpstr (gw_why_bands (why, 4), ==, "5 |6 Calm");

  gw_recording_seek (why->recording, 1);
  gw_why_tick (why, 5);
  gw_why_steps (why, 0, 3);
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_ANY, NULL), ==, log);

  gw_recording_seek (why->recording, 1);
  gw_recording_branch (why->recording);
  g_assert_cmpuint (gw_journal_count_cuts (why->journal), ==, 1);
  g_assert_cmpuint (gw_journal_list_agents (why->journal)->len, ==, 2);
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_ANY, NULL), ==, "0 Enters Off\n0 Enters Calm\n");

  post_at (why, 9, "flip");
  gw_why_tick (why, 2);
  g_assert_cmpstr (gw_why_bands (why, AGENT), ==, "0 Off|9 On");
  g_assert_cmpstr (gw_why_bands (why, OTHER_AGENT), ==, "0 Calm|9 Gone|10 -");
}

static void
test_edits (void)
{
  GwWhy *why = play ();

  gw_why_tick (why, 2);
  gw_why_edit (why, gw_why_find (why, "b.scxml", "Calm"), "id", "Easy");
  gw_why_tick (why, 2);
  gw_why_edit (why, gw_why_find (why, "b.scxml", "Easy"), "gw:off", "true");
  gw_recording_seek (why->recording, 0);
  gw_why_tick (why, 4);
  g_assert_cmpstr (gw_why_bands (why, AGENT), ==, "0 Off");
  g_assert_cmpstr (gw_why_bands (why, OTHER_AGENT), ==, "0 Calm|2 Easy|4 Gone");
  g_assert_cmpstr (gw_why_log (why, 0, GW_ENTRY_ANY, NULL), ==,
                   "0 Enters Off\n0 Enters Calm\n4 Enters Gone\n");
}

static void
test_script (void)
{
  GwWhy *why;

  gw_test_write ("b.lua", "n = 0\n"
                          "function tick()\n"
                          "  n = n + 1\n"
                          "  if n < 3 then wait() return end\n"
                          "  if n == 3 then print('off', n) end\n"
                          "  if n < 6 then wander() else return true end\n"
                          "end\n");
  why = gw_why_play ((GwScene){ .chart = "<state id='A'/>", .objects = ANOTHER ("b", "b.lua") });
  gw_why_tick (why, 8);
  g_assert_cmpstr (gw_why_log (why, OTHER_AGENT, GW_ENTRY_ANY, NULL), ==,
                   "1 Starts wait\n3 off 3\n3 Starts wander\n6 Ends in success\n");
  g_assert_cmpstr (gw_why_bands (why, OTHER_AGENT), ==, "0 |1 wait|3 wander|6 success");
  g_assert_cmpstr (gw_why_steps (why, OTHER_AGENT, 3), ==, "off 3\nStops wait\nStarts wander\n");
}

static void
test_limit (void)
{
  const gsize limit = 512 << 10;
  GwWhy *why = play ();
  guint64 first;

  gw_recording_set_limit (why->recording, limit);
  for (guint tick = 1; tick <= 4000; tick++)
    post_at (why, tick, "flip");

  first = gw_recording_get_first (why->recording);
  g_assert_cmpuint (first, >, 10);
  g_assert_cmpuint (gw_journal_get_size (why->journal), <, limit);
  g_assert_cmpuint (gw_journal_get_entry (why->journal, gw_journal_get_first (why->journal)).tick,
                    ==, first);
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_EVENT), ==, 4000 - first + 1);
  g_assert_cmpuint (gw_journal_count (why->journal, GW_ENTRY_ANY), ==,
                    gw_journal_get_end (why->journal) - gw_journal_get_first (why->journal));
  g_assert_cmpint (gw_journal_find_band (why->journal, AGENT, first), ==, 0);
  g_assert_cmpint (gw_journal_find_band (why->journal, AGENT, 4000), ==, 4000 - first);
  g_assert_cmpuint (gw_journal_list_agents (why->journal)->len, ==, 1);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/journal/log", test_log);
  g_test_add_func ("/journal/keys", test_keys);
  g_test_add_func ("/journal/fault", test_fault);
  g_test_add_func ("/journal/seeks-and-branches", test_seeks_and_branches);
  g_test_add_func ("/journal/edits", test_edits);
  g_test_add_func ("/journal/script", test_script);
  g_test_add_func ("/journal/limit", test_limit);
  return g_test_run ();
}
