/* Events with senders and values, in each kind of behaviour; and the names of the world's. */

#include "gw-asking.h"
#include "project/gw-project.h"
#include "project/gw-rename.h"

#define EAR(attributes, x) OTHER (attributes, x, 0, "ear.tree.xml", "")

static GwWorld *
stage_ears (void)
{
  write_listener ();
  return gw_scene_stage ((GwScene){
      "A...T", .chart = IDLE, .project = "<variables><variable name='gold' value='3'/></variables>",
      .objects = EAR ("name='near' type='ghost'", 1) EAR ("type='ghost'", 4) EAR ("", 2) });
}

static void
check_sent (GwWorld *world, const char *effect, const char *condition)
{
  act (world, effect);
  gw_world_tick (world);
  assert_true_of (world, 3, condition);
}

static void
test_values (void)
{
  GwWorld *world = stage_ears ();

  assert_true_of (world, 3, "event_name() == '' and since_event() == 1 / 0 and not event_sender()");
  check_sent (world, "send(near, 'hit.hard', gold + 1)",
              "event_number() == 4 and event_text() == '' and event_sender() == agent and "
              "event_is('hit') and event_is('hit.hard') and not event_is('hi')");
  check_sent (world, "send(near, 'a', 'target')", "event_text() == 'target'");
  check_sent (world, "send(near, 'a', target)", "event_object() == target");
  check_sent (world, "send(near, 'a', gold > 1)", "event_boolean()");
  check_sent (world, "send(near, 'a')", "not event_boolean()");
  check_sent (world, "send(near, 'a', who = target, gold = gold * 2, at = position())",
              "event_number('gold') == 6 and event_object('who') == target and "
              "event_point('at') == position(agent) and event_number() == 0");
  check_sent (world, "broadcast('b', harm = 2)", "event_number('harm') == 2");
  run_for (world, 1);
  assert_true_of (world, 3, "event_name() == 'b' and abs(since_event() - 1) < 1e-9");
}

static void
test_receivers (void)
{
  GwWorld *world = stage_ears ();

  check_sent (world, "send_all('Ghost', 'flee', 8)", "event_number() == 8");
  assert_true_of (world, 4, "event_is('flee')");
  assert_true_of (world, 5, "not event_is('flee')");

  check_sent (world, "broadcast('alarm', 2, 'fire')", "event_text() == 'fire'");
  assert_true_of (world, 4, "event_is('flee')");
  assert_true_of (world, 5, "event_is('alarm')");

  check_sent (world, "broadcast('no', 0 / 0); send(nobody, 'no'); send_all('elf', 'no')",
              "event_is('alarm')");
}

static void
test_bad_values (void)
{
  static const char *const cases[][2] = {
    { "send(near, 'a', x = 1, x = 2)", "“x” is given twice" },
    { "send(near, 'a', x = 1, 2)", "needs a name too" },
    { "send(near, 'a', 1, x = 2)", "too many arguments" },
    { "send(near, x = 2)", "too few arguments" },
    { "gold = abs(gold = 2)", "abs() takes no named values" },
    { "send(near, 'a', x = )", "a value is missing" },
    { "gold = count(3)", "for “class” of count()" },
  };
  const GwScope *scope = gw_world_get_agent (stage_ears (), AGENT)->program->scope;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (gw_expr_compile (scope, cases[i][0], GW_SYNTAX_EFFECTS, NULL, &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
}

/* A chart sends as an action, a script answers with a table, and a tree passes that on. */
static void
test_between_behaviours (void)
{
  GwWorld *world;

  gw_test_write ("a.lua", "function event(name, sender, data)\n"
                          "  send('tree', 'sum', { total = data.a + event_number('b'),\n"
                          "    from = event_sender(), list = { 1, 2 } })\nend");
  gw_test_write ("a.tree.xml",
                 "<decision-tree version='1'><test condition=\"event_is('sum')\">"
                 "<action when='yes' effects=\"send(event_object('from'), 'answer', "
                 "event_number('total'))\" do='wait()'/><action when='no' do='wait()'/></test>"
                 "</decision-tree>");
  world = gw_scene_stage ((GwScene){
      "A....",
      .chart = "<state id='Ask'><invoke gw:action=\"send(script, 'add', b = 2, a = 1)\"/>"
               "<transition event='answer' cond='event_number() == 3 and event_sender() == tree' "
               "target='Sure'><raise event='own'/></transition></state>"
               "<state id='Sure'><transition event='own' cond=\"event_name() == 'own' and "
               "event_number() == 0\" target='Done'/></state><state id='Done'/>",
      .objects = OTHER ("name='script'", 2, 0, "a.lua", "")
          OTHER ("name='tree'", 4, 0, "a.tree.xml", "") });
  run_for (world, 0.2);
  g_assert_true (gw_scene_is_in (world, "Done"));
}

#define THINGS                                                                                     \
  "<object type='Pellet' gid='2' x='10' y='10' width='10' height='10'/>"                           \
  "<object name='Big Vault' type='room' width='10' height='10'/>"                                  \
  "<object name='vault' width='10' height='10'/><object name='door1' width='10' height='10'/>"     \
  "<object name='player' type='hero' gid='2' width='10' height='10'/>"

static const char *
check_level (const GwScene *scene)
{
  return gw_scene_check (gw_scene_write (scene));
}

static const char *
check_heard (const char *events)
{
  g_autofree char *chart = g_strdup_printf (
      "<state id='S'><onentry><script>start_timer('power', 1); noise(1, 'step')</script></onentry>"
      "<transition event='%s' target='S'/></state>",
      events);

  return check_level (&(GwScene){ "A", .chart = chart, .objects = THINGS });
}

static void
test_near_misses (void)
{
  static const char *const cases[][2] = {
    { "touch.Pellet", "touch.pellet" },   { "enter.valt", "enter.vault" },
    { "tuoch.pellet.*", "touch.pellet" }, { "touch.player", "touch.hero.player" },
    { "timer.powr", "timer.power" },      { "heard.Step", "heard.step" },
    { "key.interct", "key.interact" },    { "Interact", "interact" },
  };

  g_assert_cmpstr (check_heard ("touch touch.pellet.* leave.room enter.room.big_vault enter.door2 "
                                "touch.dragon timer.power heard release.up center alarm *"),
                   ==, "");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *advice = g_strdup_printf ("did you mean “%s”?", cases[i][1]);

      gw_assert_contains (check_heard (cases[i][0]), advice);
    }
}

static void
test_near_misses_in_code (void)
{
  const char *problems;

  gw_test_write ("a.lua", "function event(name)\n\n  if name == 'touch.pelet' then\n"
                          "    noise(count('pelet'))\n  end\nend");
  gw_test_write ("a.tree.xml", "<decision-tree version='1'><value is=\"event_is('enter.valt') and "
                               "count('heor') > 0\"/></decision-tree>");
  problems = check_level (&(GwScene){ "A", .chart = IDLE,
                                      .objects = THINGS OTHER ("", 0, 0, "a.lua", "")
                                          OTHER ("", 0, 0, "a.tree.xml", "") });
  gw_assert_contains (problems, "a.lua:3: warning: the world never raises “touch.pelet”");
  gw_assert_contains (problems, "did you mean “Pellet”?");
  gw_assert_contains (problems, "did you mean “enter.vault”?");
  gw_assert_contains (problems, "did you mean “hero”?");
}

static void
test_renaming (void)
{
  const char *path = gw_scene_write (&(GwScene){
      "A", .chart = "<state id='S'><transition event='hit touch.hit' cond=\"event_is('hit')\">"
                    "<script>send_all('enemy', 'hit', hit = 1); start_timer('hit', 1)</script>"
                    "</transition></state>" });
  GwContext *context = gw_scene_open_project (path);
  g_autoptr (GwRenaming) renaming = gw_renaming_new ();
  const char *text;

  gw_history_begin (gw_context_get_history (context), "Rename");
  g_assert_false (gw_rename_event (renaming, context, "touch.hit", "other", NULL));
  g_assert_false (gw_rename_event (renaming, context, "hit", "timer.hit", NULL));
  g_assert_true (gw_rename_event (renaming, context, "hit", "blow", NULL));
  gw_history_commit (gw_context_get_history (context));

  text = gw_test_text (gw_context_open (context, gw_test_path ("a.scxml"), NULL));
  gw_assert_contains (text, "blow touch.hit");
  gw_assert_contains (text, "event_is('blow')");
  gw_assert_contains (text, "send_all('enemy', 'blow', hit = 1); start_timer('hit', 1)");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/messages/values", test_values);
  g_test_add_func ("/messages/receivers", test_receivers);
  g_test_add_func ("/messages/bad-values", test_bad_values);
  g_test_add_func ("/messages/between-behaviours", test_between_behaviours);
  g_test_add_func ("/messages/near-misses", test_near_misses);
  g_test_add_func ("/messages/near-misses-in-code", test_near_misses_in_code);
  g_test_add_func ("/messages/renaming", test_renaming);
  return g_test_run ();
}
