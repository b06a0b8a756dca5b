/* Keys, subtrees and includes, and what is refused. */

#include "gw-bt-test.h"

#define SCRIPT(code) "<Script code=\"" code "\"/>"

/* After one tick. `expected` is "name=value name=value". */
static void
assert_variables (const char *text, const char *expected)
{
  g_autoptr (GwAgent) agent = make_agent (text);
  g_autoptr (GString) found = g_string_new (NULL);

  g_string_truncate (diary, 0);
  gw_agent_tick (agent, TICK_SECONDS);
  for (size_t i = 0; i < gw_agent_get_n_variables (agent); i++)
    {
      const char *name = gw_agent_get_variable_name (agent, i);
      g_autofree char *value = gw_value_to_string (gw_agent_get_variable (agent, name));

      g_string_append_printf (found, "%s%s=%s", i > 0 ? " " : "", name, value);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static const char *
check (const char *text)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = gw_program_compile (open_tree (text), NULL, problems);

  g_assert_cmpint (program == NULL, ==, gw_problems_count_errors (problems) > 0);
  return gw_test_problems (problems);
}

static void
test_making_keys (void)
{
  assert_variables (SCRIPT ("a := 2; b := a > 1&#10;c := 'x := 1'; d := point(a, 3); 数 := d.y"),
                    "a=2 b=true c=x := 1 d=(2, 3) 数=3");
  assert_variables (
      IN ("Sequence", SCRIPT ("early := late") SCRIPT ("late := 'yes'; n := n + 1; who := player")),
      "late=yes early= who=nobody n=1");
  assert_variables (IN ("Sequence",
                        "<SetBlackboard output_key='a' value='4'/>"
                        "<SetBlackboard output_key='{b}' value='{a}' _post='c := b * 2'/>"
                        "<SetBlackboard output_key='d' value='a; b'/>"),
                    "a=4 b=4 d=a; b c=8");
  assert_variables (
      ROOT (
          "<variables><variable name='word' type='text'/><variable name='spot' "
          "type='point'/></variables>" TREE (
              "Main", IN ("Sequence", "<SetBlackboard output_key='word' value='12'/><SetBlackboard "
                                      "output_key='spot' value='1;2'/>"))),
      "word=12 spot=(1, 2)");
}

static void
test_remapping (void)
{
  assert_variables (
      ROOT (TREE (
          "Main",
          IN ("Sequence",
              SCRIPT ("a := 1; b := 2; own := 7") "<SubTree ID='Sum' a='{b}' b='{a}' out='{c}'/>"
                                                  "<SubTree ID='Sum' a='-5' b='{=}' out='{d}'/>"))
                TREE ("Sum", SCRIPT ("own := a^2; out := own * 10 + b"))),
      "a=1 b=2 own=7 Sum__own=4 c=41 Sum__own__2=25 d=252");
  assert_variables (
      ROOT (TREE ("Main",
                  IN ("Sequence",
                      SCRIPT ("a := 1; _p := 1") "<SubTree ID='Auto' _autoremap='true' step='5'/>"))
                TREE ("Auto", SCRIPT ("step += 1; a += step; made := true; _p := 9"))),
      "Auto__step=6 a=7 _p=1 made=true Auto___p=9");
  assert_variables (
      ROOT (TREE ("Main", IN ("Sequence", SCRIPT ("n := 1") "<SubTree ID='Middle' m='{n}'/>"))
                TREE ("Middle", "<SubTree ID='Inner' i='{m}' j='{@n}'/>")
                    TREE ("Inner", SCRIPT ("i += j; @top := @n * 10"))),
      "n=2 top=20");
  assert_variables (
      ROOT (
          "<variables><variable name='health' value='5'/></variables>" TREE ("Main",
                                                                             "<SubTree ID='Heal'/>")
              TREE ("Heal",
                    SCRIPT ("health += by")) "<TreeNodesModel><SubTree ID='Heal'><input_port "
                                             "name='by' default='3'/></SubTree></TreeNodesModel>"),
      "health=8");
  /* A plain value takes the type of each port that it reaches. */
  assert_plays (ROOT (TREE ("Main", "<SubTree ID='Both' v='100'/>")
                          TREE ("Both", IN ("Sequence", "<note text='{v}'/><Sleep msec='{v}'/>"))),
                "100 =R, =S");
}

static void
test_includes (void)
{
  gw_test_write ("lib/job.bt.xml", ROOT (TREE ("Job", ACT ("a", "RS"))));
  gw_test_write ("lib/more.xml", ROOT (TREE ("More", "<run file='job.bt.xml'/>")));
  gw_test_write ("lib/all.xml",
                 ROOT ("<include path='more.xml'/>" TREE (
                     "All", IN ("Sequence", "<SubTree ID='More'/>" ACT ("b", "R")))));
  assert_plays (ROOT ("<include path='lib/all.xml'/><include path='lib/more.xml'/>" TREE (
                    "Main", IN ("Sequence", "<SubTree ID='All'/>"))),
                "+a =R, a +b =R, b =R");
  gw_assert_contains (
      check (ROOT ("<include path='lib/all.xml'/>" TREE ("All", "<AlwaysSuccess/>"))),
      "has a tree “All” too");
  gw_assert_contains (check (ROOT ("<include path='gone.xml'/>")), "gone.xml");
}

static void
test_coverage_of_includes (void)
{
  GwTestRun run;

  gw_test_write ("p/gridwit.xml", "<project version='1'/>");
  gw_test_write ("p/lib.bt.xml", ROOT (TREE ("Lib", IN ("Fallback", "<AlwaysSuccess/>\n<wait/>"))));
  gw_test_write ("p/a.bt.xml",
                 ROOT ("<include path='lib.bt.xml'/>" TREE ("A", "<SubTree ID='Lib'/>")));
  gw_test_write ("p/a.tmx",
                 "<map orientation='orthogonal' width='3' height='3' tilewidth='8' tileheight='8'>"
                 "<objectgroup id='1'><object id='1' name='a' x='4' y='4'><properties>"
                 "<property name='behaviour' type='file' value='a.bt.xml'/>"
                 "</properties></object></objectgroup></map>");
  gw_test_write ("p/a.scenario.xml", "<scenario version='1' level='a.tmx' seconds='1'><always "
                                     "object='a' condition='true'/></scenario>");
  run = gw_test_run ("gridwit", "test", gw_test_path ("p"), NULL);
  gw_assert_contains (run.out, "lib.bt.xml:2: not reached: wait");
  g_assert_null (strstr (run.out, "lib.bt.xml:1"));
  g_assert_null (strstr (run.out, "a.bt.xml:2"));
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "<Sequence/>", "this Sequence needs 1 child" },
    { IN ("IfThenElse", "<AlwaysSuccess/>"), "this IfThenElse needs 2 children" },
    { "<Sequense/>", "did you mean “Sequence”?" },
    { "<SubTree ID='Mian'/>", "there is no tree “Mian”; did you mean “Main”?" },
    { "<act id='a' plan='S' plann='F'/>", "warning: act(id, plan) has no port “plann”" },
    { "<act id='a'/>", "plan" },
    { "<Sleep msec=' '/>", "msec" },
    { "<Sleep msec='{pause}'/>", "warning: nothing in this tree sets “pause”" },
    { "<Sleep msec='{}'/>", "the expression is empty" },
    { "<ScriptCondition code='never_set'/>", "there is no variable “never_set”" },
    { SCRIPT ("a := 1; a := 'x'"), "number" },
    { "<SetBlackboard output_key='a b' value='1'/>", "“a b” cannot name a key" },
    { WITH ("Parallel", "failure_count='2'", "<AlwaysSuccess/>"),
      "more than the number of children" },
    { "<UnsetBlackboard key='a'/>", "warning: Gridwit keeps UnsetBlackboard, but cannot run it" },
    { ROOT (TREE ("Main", "<Dance/>") "<TreeNodesModel><Action ID='Dance'/></TreeNodesModel>"),
      "warning: only the game knows Dance" },
    { ROOT (TREE ("Main", "<SubTree ID='A'/>") TREE ("A", "<SubTree ID='B'/>")
                TREE ("B", "<SubTree ID='A'/>")),
      "a tree cannot hold itself: A → B → A" },
    { ROOT (TREE ("Main", "<SubTree ID='A' _post='k := 1'/>") TREE ("A", SCRIPT ("k += 1"))),
      "“k” is the main tree’s key; write @k" },
    { ROOT (TREE ("Main", "<AlwaysSuccess/>") TREE ("Spare", "<Sequense/>")),
      "did you mean “Sequence”?" },
    { "<root BTCPP_format='5'/>", "version 5" },
    { "<root BTCPP_format='4' main_tree_to_execute='X'/>", "there is no tree “X”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    gw_assert_contains (check (cases[i][0]), cases[i][1]);
}

/* Each tree holds `n_copies` of the next. */
static const char *
check_chain (guint length, guint n_copies)
{
  g_autoptr (GString) text = g_string_new ("<root BTCPP_format='4'>");

  for (guint i = 0; i < length; i++)
    {
      g_string_append_printf (text, "<BehaviorTree ID='T%u'><Repeat num_cycles='-1'><Sequence>", i);
      for (guint j = 0; j < n_copies; j++)
        g_string_append_printf (text, "<SubTree ID='T%u'/>", i + 1);
      g_string_append (text, "</Sequence></Repeat></BehaviorTree>");
    }
  g_string_append_printf (text, TREE ("T%u", "<AlwaysSuccess/>") "</root>", length);
  return check (text->str);
}

static void
test_limits (void)
{
  g_assert_cmpstr (check_chain (10, 2), ==, "");
  gw_assert_contains (check_chain (60, 2), "more than 50000 nodes");
  gw_assert_contains (check_chain (300, 1), "more than 500 deep");
  assert_plays (
      WITH ("Repeat", "num_cycles='-1'", WITH ("Repeat", "num_cycles='1e18'", "<note text='n'/>")),
      "n =R, n =R");
}

static void
test_bare_signs (void)
{
  static const char *const cases[][2] = {
    { "a && b", "&amp;&amp;" },
    { "a &&b", "&amp;&amp;" },
    { "a &b", "&amp;" },
    { "a < b", "&lt;" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf (ROOT ("\n" TREE ("A", "\n<ScriptCondition code='%s'/>")), cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_document_parse_text (context, gw_test_path ("a.xml"), text, &error));
      gw_assert_contains (error->message, "a.xml:3: ");
      gw_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_trace_command (void)
{
  const char *path = gw_test_write (
      "door.xml",
      ROOT (TREE (
          "Door",
          WITH ("Sequence", "name='door'",
                "<WaitForEvent name='shut' event='knock'/><Sleep name='opening' msec='500'/>"))));
  GwTestRun run = gw_test_run ("gridwit", "trace", path, "--event", "knock", "--finish", NULL);

  g_assert_cmpstr (run.out, ==,
                   "(start): shut\nknock: opening\n(after 0.5 s): door\nEnded in door.\n");
}

static void
test_unnamed_tree (void)
{
  assert_plays (ROOT (IN ("BehaviorTree", ACT ("a", "RS"))), "+a =R, a =S");
  gw_assert_contains (check (ROOT (IN ("BehaviorTree", ACT ("a", "S")) TREE ("B", ACT ("b", "S")))),
                      "“Name” is not filled in");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_data_func ("/behaviour-tree/making-keys", test_making_keys, run_test);
  g_test_add_data_func ("/behaviour-tree/remapping", test_remapping, run_test);
  g_test_add_data_func ("/behaviour-tree/includes", test_includes, run_test);
  g_test_add_data_func ("/behaviour-tree/coverage-of-includes", test_coverage_of_includes,
                        run_test);
  g_test_add_data_func ("/behaviour-tree/problems", test_problems, run_test);
  g_test_add_data_func ("/behaviour-tree/limits", test_limits, run_test);
  g_test_add_data_func ("/behaviour-tree/bare-signs", test_bare_signs, run_test);
  g_test_add_data_func ("/behaviour-tree/trace-command", test_trace_command, run_test);
  g_test_add_data_func ("/behaviour-tree/unnamed-tree", test_unnamed_tree, run_test);
  return g_test_run ();
}
