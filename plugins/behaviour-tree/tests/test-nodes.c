/* Each node's ticks and halting. */

#include "gw-bt-test.h"

#define SKIP "<AlwaysSuccess _skipIf='true'/>"
#define AT(plan) "at(&apos;" plan "&apos;)"
#define NOTE(text) "note(&apos;" text "&apos;)"
#define POST                                                                                       \
  " _onSuccess='" NOTE ("won") "' _onFailure='" NOTE ("lost") "' _post='" NOTE (                   \
      "post") "' _onHalted='" NOTE ("cut") "'"

/* What BehaviorTree.CPP 4.10.0 gives for the same leaves, with tickExactlyOnce(). */
static const char *const as_the_peer[][2] = {
  { IN ("Sequence", ASK ("c", "SSSSSF") ACT ("a", "RS") SKIP ACT ("b", "RS")),
    "c? +a =R, a +b =R, b =S, c? +a =R, -a halted, c? +a =R, a +b =R" },
  { IN ("Sequence", ACT ("a", "S") ACT ("b", "RF")),
    "+a +b =R, b =F, +a +b =R, -b halted, +a +b =R" },
  { IN ("Sequence", SKIP SKIP), "=K" },
  { IN ("Fallback", ASK ("c", "FFFFS") ACT ("a", "RF") SKIP ACT ("b", "RF")),
    "c? +a =R, a +b =R, b =F, c? +a =R, -a halted, c? =S" },
  { IN ("Fallback", ACT ("a", "F") ACT ("b", "RS")),
    "+a +b =R, b =S, +a +b =R, -b halted, +a +b =R" },
  { IN ("Fallback", SKIP SKIP), "=K" },
  { IN ("AsyncSequence", ASK ("c", "S") ACT ("a", "RS") ACT ("b", "S")),
    "c? =R, +a =R, a +b =S, c? =R, +a =R, -a halted, c? =R, +a =R" },
  { IN ("AsyncFallback", ASK ("c", "F") ACT ("a", "RF") ACT ("b", "F")),
    "c? =R, +a =R, a +b =F, c? =R, +a =R, -a halted, c? =R, +a =R" },
  { IN ("SequenceWithMemory", ACT ("a", "S") ASK ("c", "FFS") ACT ("b", "RS")),
    "+a =R, c? =F, c? =R, +b =R, -b halted, +b =R, b =S, +a =R" },
  { IN ("ReactiveSequence", ASK ("c", "SSFS") ACT ("a", "RRS")),
    "c? +a =R, c? a =R, c? -a =F, c? +a =R, c? a =R, c? a =S, c? +a =R, -a halted" },
  { IN ("ReactiveSequence", SKIP SKIP), "=K" },
  { IN ("ReactiveSequence", ACT ("a", "S") ACT ("b", "RRS")), "+a +b =R, +a b =R, +a b =S" },
  { IN ("ReactiveFallback", ASK ("c", "FFSF") ACT ("a", "RRF")),
    "c? +a =R, c? a =R, c? -a =S, c? +a =R, c? a =R, c? a =F, c? +a =R, -a halted" },
  { IN ("ReactiveFallback", ACT ("a", "F") ACT ("b", "RRS")), "+a +b =R, +a b =R, +a b =S" },
  { IN ("Parallel", ACT ("a", "RS") ACT ("b", "RRS")),
    "+a +b =R, a b =R, b =S, +a +b =R, a b =R, -b halted" },
  { IN ("Parallel", ACT ("a", "RF") ACT ("b", "R")), "+a +b =R, a -b =F" },
  { WITH ("Parallel", "success_count='1'", ACT ("a", "R") ACT ("b", "RS") ASK ("c", "S")),
    "+a +b c? -a -b =S" },
  { WITH ("Parallel",
          "success_count='2' failure_count='3'",
          ACT ("a", "F") ACT ("b", "RF") ACT ("e", "R")),
    "+a +b +e =R, b -e =F" },
  { WITH ("Parallel", "success_count='-2' failure_count='-1'", ACT ("a", "RS") ACT ("b", "R")),
    "+a +b =R, a -b =S" },
  { IN ("Parallel", SKIP ACT ("a", "RS")), "+a =R, a =S" },
  { WITH ("Parallel", "success_count='1'", SKIP SKIP), "=K" },
  { IN ("ParallelAll", ACT ("a", "F") ACT ("b", "RS")),
    "+a +b =R, b =F, +a +b =R, -b halted, +a +b =R" },
  { WITH ("ParallelAll", "max_failures='2'", ACT ("a", "F") ACT ("b", "RS")), "+a +b =R, b =S" },
  { IN ("ParallelAll", SKIP SKIP), "=K" },
  { IN ("IfThenElse", ASK ("c", "SFF") ACT ("a", "RS") ACT ("b", "RF")),
    "c? +a =R, a =S, c? +b =R, b =F, c? +b =R, -b halted, c? +b =R" },
  { IN ("IfThenElse", ACT ("a", "RF") ACT ("b", "S")), "+a =R, a =F" },
  { IN ("WhileDoElse", ASK ("c", "SFFS") ACT ("a", "R") ACT ("b", "RS")),
    "c? +a =R, c? -a +b =R, c? b =S, c? +a =R, c? a =R, -a halted" },
  { IN ("WhileDoElse", ASK ("c", "SF") ACT ("a", "R")), "c? +a =R, c? -a =F" },
  { IN ("WhileDoElse", ACT ("a", "RS") ACT ("b", "R")), "+a =R, a +b =R, +a =R, -a -b halted" },
  { IN ("TryCatch", ASK ("c", "SSSF") ACT ("a", "RS") ACT ("b", "RS")),
    "c? +a =R, a =S, c? +a =R, -a halted, c? +b =R, b =F, c? +b =R, -b halted" },
  { WITH ("TryCatch", "catch_on_halt='true'", ACT ("a", "RF") ACT ("b", "R")),
    "+a =R, -a +b -b halted, +a =R, a +b =R, -b halted" },
  { IN ("Inverter", ASK ("c", "SF")), "c? =F, c? =S" },
  { IN ("Inverter", ACT ("a", "RS")), "+a =R, a =F, +a =R, -a halted" },
  { IN ("Inverter", SKIP), "=K" },
  { IN ("ForceSuccess", ACT ("a", "RF")), "+a =R, a =S, +a =R, -a halted" },
  { IN ("ForceSuccess", SKIP), "=K" },
  { IN ("ForceFailure", ACT ("a", "RS")), "+a =R, a =F, +a =R, -a halted" },
  { IN ("ForceFailure", SKIP), "=K" },
  { WITH ("Repeat", "num_cycles='3'", ACT ("a", "S")),
    "+a =R, +a =R, +a =S, +a =R, +a =R, halted, +a =R, +a =R, +a =S" },
  { WITH ("Repeat", "num_cycles='2'", ACT ("a", "RS")),
    "+a =R, a +a =R, a =S, +a =R, a +a =R, -a halted" },
  { WITH ("Repeat", "num_cycles='-1'", ASK ("c", "SSSF")), "c? =R, c? =R, c? =R, c? =F" },
  { WITH ("Repeat", "num_cycles='0'", ACT ("a", "R")), "=S" },
  { WITH ("Repeat", "num_cycles='2'", SKIP), "=K" },
  { WITH ("RetryUntilSuccessful", "num_attempts='3'", ACT ("a", "F")),
    "+a =R, +a =R, +a =F, +a =R, +a =R, halted, +a =R, +a =R, +a =F" },
  { WITH ("RetryUntilSuccessful", "num_attempts='2'", ACT ("a", "RF")),
    "+a =R, a +a =R, a =F, +a =R, -a halted" },
  { WITH ("RetryUntilSuccessful", "num_attempts='-1'", ASK ("c", "FFS")), "c? =R, c? =R, c? =S" },
  { IN ("KeepRunningUntilFailure", ASK ("c", "SSF")), "c? =R, c? =R, c? =F" },
  { IN ("KeepRunningUntilFailure", ACT ("a", "RS")), "+a =R, a =R, +a =R, -a halted" },
  { IN ("KeepRunningUntilFailure", SKIP), "=R, =R" },
  { IN ("RunOnce", ACT ("a", "RS")), "+a =R, -a halted, +a =R, a =S, =K" },
  { WITH ("RunOnce", "then_skip='false'", ACT ("a", "RF")), "+a =R, a =F, =F" },
  { WITH ("Precondition", "if='true'", ACT ("a", "RS")), "+a =R, a =S, +a =R, -a halted" },
  { WITH ("Precondition", "if='false'", ACT ("a", "R")), "=F" },
  { WITH ("Precondition", "if='false' else='SUCCESS'", ACT ("a", "R")), "=S" },
  { WITH ("Precondition", "if='false' else='SKIPPED'", ACT ("a", "R")), "=K" },
  { WITH ("Precondition", "if='false' else='RUNNING'", ACT ("a", "R")), "=R, halted" },
  { "<AlwaysSuccess/>", "=S" },
  { "<AlwaysFailure/>", "=F" },
  { "<Action ID='act' id='a' plan='RS'/>", "+a =R, a =S, +a =R, -a halted" },
  { "<Condition ID='ask' id='c' plan='SF'/>", "c? =S, c? =F" },
};

static void
test_as_the_peer (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (as_the_peer); i++)
    assert_plays (as_the_peer[i][0], as_the_peer[i][1]);
}

static void
test_halting_comes_first (void)
{
  assert_plays (
      IN ("ReactiveFallback", IN ("Sequence", ASK ("c", "FS") ACT ("a", "R")) ACT ("b", "R")),
      "c? +b =R, c? -b +a =R, a =R, -a halted");
  assert_plays (IN ("ReactiveSequence", IN ("Fallback", ASK ("c", "SF") ACT ("a", "R"))
                                            IN ("ReactiveSequence", ACT ("b", "R"))),
                "c? +b =R, c? -b +a =R");
  /* An effect takes no time, so it displaces nothing. */
  assert_plays (
      IN ("ReactiveSequence", "<note text='n'/><Do action='" NOTE ("m") "'/>" ACT ("b", "R")),
      "n m +b =R, n m b =R");
  assert_plays (IN ("ReactiveFallback",
                    IN ("Sequence", ASK ("c", "FS") "<Sleep msec='900'/>") ACT ("b", "R")),
                "c? +b =R, c? -b =R");
}

static void
test_precondition_checks_again (void)
{
  assert_plays (WITH ("Precondition", "if='" AT ("SF") "'", ACT ("a", "R")),
                "+a =R, a =R, -a halted, =F");
}

static void
test_switches (void)
{
  for (guint n_cases = 2; n_cases <= 6; n_cases++)
    {
      g_autoptr (GString) tree = g_string_new (NULL);
      g_autofree char *expected =
          g_strdup_printf ("+%u =R, %u =R, -%u +0 =R, -0 halted", n_cases, n_cases, n_cases);

      g_string_printf (tree, "<Switch%u variable='{" AT ("SSF") " ? %u.00000001 : 9}'", n_cases,
                       n_cases);
      for (guint i = 1; i <= n_cases; i++)
        g_string_append_printf (tree, " case_%u='%u'", i, i);
      g_string_append (tree, ">");
      for (guint i = 1; i <= n_cases + 1; i++)
        g_string_append_printf (tree, ACT ("%u", "R"), i % (n_cases + 1));
      g_string_append_printf (tree, "</Switch%u>", n_cases);
      assert_plays (tree->str, expected);
    }
  assert_plays (IN ("Sequence", "<SetBlackboard output_key='mood' value='sad'/>" WITH (
                                    "Switch2", "variable='{mood}' case_1='glad' case_2='sad'",
                                    ACT ("a", "S") ACT ("b", "F") ACT ("e", "S"))),
                "+b =F");
}

static void
test_time (void)
{
  assert_plays ("<Sleep msec='200'/>", "=R, =R, =S, =R, =R, halted, =R, =R, =S");
  assert_plays ("<Sleep msec='0'/>", "=S");
  assert_plays (WITH ("Timeout", "msec='200'", ACT ("a", "R")),
                "+a =R, a =R, -a =F, +a =R, a =R, -a halted, +a =R, a =R, -a =F");
  assert_plays (WITH ("Timeout", "msec='200'", ACT ("a", "RS")), "+a =R, a =S, +a =R, a =S");
  assert_plays (WITH ("Timeout", "msec='0'", ACT ("a", "RRRF")), "+a =R, a =R, a =R, a =F");
  assert_plays (WITH ("Delay", "delay_msec='200'", ACT ("a", "RF")),
                "=R, =R, halted, =R, =R, +a =R, a =F, =R, =R, +a =R, -a halted");
  assert_plays (WITH ("Cooldown", "msec='300'", ACT ("a", "RS")),
                "+a =R, a =S, =F, halted, =F, +a =R, -a halted, +a =R");
  assert_plays (WITH ("Cooldown", "msec='300'", ASK ("c", "FS")), "c? =F, c? =S, =F");
}

static void
test_scripts (void)
{
  assert_plays (IN ("Sequence", "<RunOnce><Script code='n := 0'/></RunOnce><Script code='n += 1'/>"
                                "<ScriptCondition code='n &lt; 3'/>"),
                "=S, =S, =F");
  assert_plays ("<act id='a' plan='RS'" POST "/>",
                "+a =R, a won post =S, halted, +a =R, -a cut halted");
  assert_plays ("<act id='a' plan='R'" POST " _failureIf='" AT ("SF") "' _successIf='" AT (
                    "SSF") "' _skipIf='" AT ("SSSFFSF") "' _while='" AT ("FFFFSSF") "'/>",
                "lost post =F, won post =S, =K, =K, +a =R, a =R, -a cut =K");
  assert_plays (
      WITH ("Sequence", "_onHalted='" NOTE ("outer") "'", "<act id='a' plan='R'" POST "/>"),
      "+a =R, -a cut outer halted");
}

static void
test_events (void)
{
  assert_plays ("<WaitForEvent event='touch'/>",
                "=R, !toucher, =R, !touch.coin, =S, =R, !touch, halted, =R");
  /* An event that comes just before a node starts to wait is not lost, and serves only once. */
  assert_plays (
      IN ("Sequence", "<WaitForEvent event='e'/><note text='n'/><WaitForEvent event='e'/>"),
      "!e, n =R, !e, =S, !e, n =R");
  assert_plays (IN ("Sequence", ACT ("a", "RRS") "<WaitForEvent event='e'/>"),
                "+a =R, !e, a =R, a =R");
  assert_plays (IN ("Parallel", "<WaitForEvent event='e'/><WaitForEvent event='e'/>"),
                "=R, !e, =S");
}

static void
test_highest_score (void)
{
  assert_plays (IN ("HighestScore", "<act id='a' plan='R' _score='" AT (
                                        "FFSF") " ? 2 : 0.5'/>"
                                                "<act id='b' plan='RRF' _score='1'/>"),
                "+b =R, b =R, -b +a =R, -a +b =R, b =R, b =F, +b =R, -b halted");
  assert_plays (IN ("HighestScore",
                    "<act id='a' plan='R' _score='" AT ("FS") " ? 1 : 0/0'/>"
                                                              "<act id='b' plan='RS' _score='1'/>"),
                "+b =R, b =S, +a =R");
}

static void
test_weighted_random (void)
{
  g_autoptr (GwAgent) agent =
      make_agent (IN ("WeightedRandom", "<act id='a' plan='RS'/><act id='b' plan='RF' _weight='3'/>"
                                        "<act id='e' plan='S' _weight='0'/>"));
  guint n_light = 0;

  for (guint i = 0; i < 2000; i++)
    {
      g_string_truncate (diary, 0);
      tick_once (agent);
      tick_once (agent);
      n_light += diary->str[1] == 'a';
      g_assert_cmpstr (diary->str, ==, diary->str[1] == 'a' ? "+a =Ra =S" : "+b =Rb =F");
    }
  /* Four standard deviations of the binomial distribution. */
  g_assert_cmpfloat_with_epsilon (n_light, 500, 78);

  assert_plays (IN ("WeightedRandom", "<act id='a' plan='R' _weight='" AT ("FSF") " ? 1 : -1'/>"),
                "=F, +a =R, a =R, -a halted, =F");
}

static void
test_subtree (void)
{
  assert_plays (
      ROOT (TREE ("Main", IN ("Parallel", "<SubTree ID='Job' who='a'/><SubTree ID='Job' who='b'/>"))
                TREE ("Job", ACT ("{who}", "RS"))),
      "+a +b =R, a b =S, +a +b =R, -a -b halted");
}

static void
test_other_behaviours (void)
{
  gw_test_write (
      "job.bt.xml",
      ROOT (TREE ("Job", IN ("Sequence", "<WaitForEvent event='go'/>" ACT ("a", "RF")))));
  assert_plays (IN ("Inverter", "<run file='job.bt.xml'/>"),
                "=R, !go, +a =R, a =S, =R, !go, +a =R, -a halted");
  assert_plays ("<Do action='run(&apos;job.bt.xml&apos;)'/>", "=R, !go, +a =R, a =F");
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { IN ("IfThenElse", SKIP ACT ("a", "S")), ":1: the condition of this IfThenElse was skipped" },
    { WITH ("Parallel", "success_count='{" AT ("S") " ? 2 : 1}'", ACT ("a", "S")),
      ":1: success_count is more than the number of children, 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GwAgent) agent = make_agent (cases[i][0]);

      gw_agent_tick (agent, TICK_SECONDS);
      gw_assert_contains (gw_agent_get_fault (agent), cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/behaviour-tree/as-the-peer", test_as_the_peer, run_test);
  g_test_add_data_func ("/behaviour-tree/halting-comes-first", test_halting_comes_first, run_test);
  g_test_add_data_func ("/behaviour-tree/precondition-checks-again", test_precondition_checks_again,
                        run_test);
  g_test_add_data_func ("/behaviour-tree/switches", test_switches, run_test);
  g_test_add_data_func ("/behaviour-tree/time", test_time, run_test);
  g_test_add_data_func ("/behaviour-tree/scripts", test_scripts, run_test);
  g_test_add_data_func ("/behaviour-tree/events", test_events, run_test);
  g_test_add_data_func ("/behaviour-tree/highest-score", test_highest_score, run_test);
  g_test_add_data_func ("/behaviour-tree/weighted-random", test_weighted_random, run_test);
  g_test_add_data_func ("/behaviour-tree/subtree", test_subtree, run_test);
  g_test_add_data_func ("/behaviour-tree/other-behaviours", test_other_behaviours, run_test);
  g_test_add_data_func ("/behaviour-tree/faults", test_faults, run_test);
  return g_test_run ();
}
