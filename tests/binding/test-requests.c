/* A game's senses and effects, its entities, and its mistakes. */

#include "gw-game.h"

#define ASK(attributes) "<game><sense name='ask' " attributes "/></game>"
#define PING "<game><effect name='ping'/></game>"
#define HERO G_GUINT64_CONSTANT (0xfedcba9800000001)
#define GUARD G_GUINT64_CONSTANT (0x0123456700000001)

static void
bind_effect (GwGame *game, const char *name, GwRequestFunc func, void *data)
{
  g_assert_true (gw_context_bind_effect (game->context, name, func, data, NULL));
}

static void
test_answers (void)
{
  static const struct
  {
    const char *project;
    GwValue value;
    const char *holds; /* or NULL */
    const char *fault;
  } cases[] = {
    { ASK (""), { GW_TYPE_BOOLEAN, .as.boolean = true }, "ask()" },
    { ASK ("value='true'"), { GW_TYPE_NONE }, "not ask()" },
    { ASK ("type='number'"), { GW_TYPE_NUMBER, .as.number = 2.5 }, "ask == 2.5" },
    { ASK ("type='text'"), { GW_TYPE_STRING, .as.string = "夜" }, "ask() == '夜'" },
    { ASK ("type='point'"), { GW_TYPE_POINT, .as.point = { 3, 4 } }, "ask() == point(3, 4)" },
    { ASK ("type='point'"), { GW_TYPE_NONE }, "ask().x > 1e300" },
    { ASK ("type='object'"), { GW_TYPE_OBJECT, .as.object = 7 }, "ask() != nobody" },
    { ASK ("choices='sun rain'"), { GW_TYPE_STRING, .as.string = "rain" }, "ask() == rain" },
    { ASK ("choices='sun rain' value='rain'"), { GW_TYPE_NONE }, "ask() == sun" },
    { ASK (""), { GW_TYPE_NUMBER }, "not ask()", ":2: the game’s “ask” failed: it gave a number" },
    { ASK ("type='text'"), { GW_TYPE_STRING, .as.string = "\xff" }, "ask() == ''", "not UTF-8" },
    { ASK ("type='text'"), { GW_TYPE_STRING }, "ask() == ''", "not UTF-8" },
    { ASK ("choices='sun rain'"),
      { GW_TYPE_STRING, .as.string = "snow" },
      "ask() == sun",
      "“snow” is not one of: sun, rain" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GwGame *game = gw_game_new (cases[i].project);
      g_autofree char *chart = g_strdup_printf (
          CHART ("<state id='No'><transition cond=\"%s\" target='Yes'/></state><state id='Yes'/>"),
          cases[i].holds);
      GwAgent *agent;

      g_assert_true (gw_context_bind_sense (game->context, "ask", gw_game_give,
                                            (void *) &cases[i].value, NULL));
      agent = gw_game_start (game, "a.scxml", chart);
      if (cases[i].fault != NULL)
        gw_assert_contains (gw_agent_get_fault (agent), cases[i].fault);
      else
        gw_assert_state (agent, "Yes");
    }
}

static void
note_damage (GwRequest *request, void *game)
{
  GwValue value;

  gw_game_note (request, game);
  if (gw_request_get_named_value (request, "damage", &value))
    g_string_append_printf (((GwGame *) game)->log, "damage=%g ", value.as.number);
  g_assert_cmpstr (gw_request_get_text (request, 1), ==, "");
  g_assert_cmpfloat (gw_request_get_number (request, 99), ==, 0);
  g_assert_false (gw_request_get_point (request, 0, NULL));
}

static void
test_arguments (void)
{
  GwGame *game = gw_game_new (
      "<game><effect name='all'><parameter name='a' type='boolean'/><parameter name='b'/>"
      "<parameter name='c' type='text'/><parameter name='d' type='point' optional='true'/>"
      "</effect></game>");

  bind_effect (game, "all", gw_game_note, game);
  bind_effect (game, "broadcast", note_damage, game);
  gw_game_start (game, "a.scxml",
                 RUNNING ("all(true, 1 + 1, 'x', point(3, 4)); all(false, 0, 'y');"
                          "broadcast('a', 5, 'plain'); broadcast('b', 5, damage = 3)"));
  g_assert_cmpstr (gw_game_take_log (game), ==,
                   "all(true,2,x,3/4) all(false,0,y) broadcast(a,5,plain) broadcast(b,5,?) "
                   "damage=3");
}

static void
find_hero (GwRequest *request, void *unused)
{
  if (g_str_equal (gw_request_get_text (request, 0), "player"))
    gw_request_return_entity (request, HERO);
}

static void
locate (GwRequest *request, void *unused)
{
  g_assert_false (gw_request_get_point (request, 0, NULL));
  if (gw_request_get_entity (request, 0) == HERO)
    gw_request_return_point (request, 4, 5);
  if (gw_request_get_entity (request, 0) == GUARD)
    gw_request_return_point (request, 1, 1);
}

static void
test_names_and_places (void)
{
  static const char *const files[][2] = {
    { "a.scxml", RUNNING ("show(player, player, distance(player), position());"
                          "show(self(), ghost, 0)") },
    { "a.lua", "function start() show('player', find('player'), distance('player'), position())\n"
               "show(self(), 'ghost', 0) end\nfunction tick() end" },
  };
  GwGame *game =
      gw_game_new ("<game><effect name='show'><parameter name='who' type='object'/>"
                   "<parameter name='where' type='point'/><parameter name='far'/>"
                   "<parameter name='own' type='point' optional='true'/></effect></game>");

  bind_effect (game, "show", gw_game_note, game);
  gw_context_bind_finder (game->context, find_hero, NULL);
  gw_context_bind_locator (game->context, locate, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GwAgent) agent = gw_agent_new (gw_game_load (game, files[i][0], files[i][1]));

      gw_agent_set_entity (agent, GUARD);
      gw_agent_start (agent);
      g_assert_cmpuint (gw_agent_get_entity (agent), ==, GUARD);
      g_assert_cmpstr (gw_game_take_log (game), ==,
                       "show(#fedcba9800000001,4/5,5,1/1) show(#123456700000001,?,0)");
    }
}

static void
test_entities (void)
{
  g_autoptr (GwContext) context = gw_context_new ();
  GwObjectId hero = gw_context_get_object (context, HERO);
  GwObjectId guard = gw_context_get_object (context, GUARD);

  g_assert_cmpuint (hero, >, GW_WORLD_MAX_IDS);
  g_assert_cmpuint (hero, !=, guard);
  g_assert_cmpuint (gw_context_get_object (context, HERO), ==, hero);
  g_assert_cmpuint (gw_context_get_object (context, 0), ==, 0);

  /* A handle that is used again is somebody else. */
  gw_context_forget_entity (context, HERO);
  g_assert_cmpuint (gw_context_get_object (context, HERO), !=, hero);
  g_assert_cmpuint (gw_context_get_entity (context, hero), ==, 0);

  gw_context_set_entity (context, 5, GUARD);
  g_assert_cmpuint (gw_context_get_entity (context, guard), ==, 0);
  gw_context_set_entity (context, 5, (uintptr_t) context);
  g_assert_cmpuint (gw_context_get_entity (context, 5), ==, (uintptr_t) context);
  g_assert_cmpuint (gw_context_get_object (context, GUARD), !=, 5);

  /* As after loading a saved game. */
  gw_context_set_entity (context, guard + 100, 77);
  g_assert_cmpuint (gw_context_get_object (context, 78), >, guard + 100);
}

static void
test_techniques (void)
{
  static const char *const files[][2] = {
    { "a.scxml", CHART ("<state id='A'><transition cond='count(\"x\") > 0' target='B'/></state>"
                        "<state id='B'><invoke gw:action='wander(2)'/></state>") },
    { "lua.scxml",
      "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='urn:gridwit:1' datamodel='lua'>"
      "<state id='A'><transition cond='count(\"x\") > 0' target='B'/></state>"
      "<state id='B'><invoke gw:action='wander(2)'/></state></scxml>" },
    { "a.lua", "function tick() if count('x') > 0 then wander(2) end end" },
    { "a.tree.xml", "<decision-tree version='1'><test condition='count(\"x\") > 0'>"
                    "<action when='yes' do='wander(2)'/><action when='no' do='wait()'/></test>"
                    "</decision-tree>" },
    { "a.bt.xml", "<root BTCPP_format='4'><BehaviorTree ID='A'><Sequence>"
                  "<ScriptCondition code='count(\"x\") > 0'/><wander cells='2'/>"
                  "</Sequence></BehaviorTree></root>" },
    { "a.plan.xml", "<planner version='1'><fact name='seen' from='count(\"x\") > 0'/>"
                    "<fact name='there'/><operator name='go' when='seen' effect='there = true' "
                    "do='wander(2)'/><goal name='g' when='there'/></planner>" },
    { "a.net.xml", "<network version='1' seed='1'><input name='n' from='count(\"x\")'/><layer/>"
                   "<action name='go' do='wander(2)'/></network>" },
  };
  GwValue one = gw_value_number (1);

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      GwGame *game = gw_game_new ("");
      GwProgram *program = gw_game_load (game, files[i][0], files[i][1]);
      g_autoptr (GwAgent) agent = gw_agent_new (program);

      g_test_message ("%s", files[i][0]);
      g_assert_cmpuint (gw_program_list_unbound (program, NULL, NULL), ==, 2);
      g_assert_true (gw_context_bind_sense (game->context, "count", gw_game_give, &one, NULL));
      gw_game_bind_action (game, "wander");
      g_assert_cmpuint (gw_program_list_unbound (program, NULL, NULL), ==, 0);
      for (guint tick = 0; tick < 5; tick++)
        gw_agent_tick (agent, 0.1);
      gw_assert_contains (gw_game_take_log (game), "start:wander(2) tick:1 tick:2 tick:3");
    }
}

/* Fuzzy rules have senses, but no actions. */
static void
test_evaluation (void)
{
  GwGame *game = gw_game_new ("");
  GwValue share = gw_value_number (0.25);
  GwValue output;
  GwAgent *agent = gw_game_start (
      game, "a.fuzzy.xml",
      "<fuzzy version='1'><input name='n' from='count(\"x\")' min='0' max='1'>"
      "<ramp name='some' start='0' end='1'/></input><output name='o' min='0' max='1' gives='term'>"
      "<ramp name='go' start='0' end='1'/></output>"
      "<rules><rule>if n is some then o is go</rule></rules></fuzzy>");

  gw_agent_evaluate (agent, &output);
  g_assert_cmpint (output.type, ==, GW_TYPE_NONE);
  g_assert_true (gw_context_bind_sense (game->context, "count", gw_game_give, &share, NULL));
  gw_agent_evaluate (agent, &output);
  g_assert_cmpint (output.type, ==, GW_TYPE_STRING);
  g_assert_cmpstr (output.as.string, ==, "go");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "can_se", "did you mean “can_see”?" },
    { "chase", "“chase” is an action" },
    { "ping", "“ping” is an effect" },
    { "sqrt", "part of the language" },
    { "run", "part of the language" },
    { NULL, "a name" },
    { "\xff", "a name" },
  };
  GwGame *game = gw_game_new (PING);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (
          gw_context_bind_sense (game->context, cases[i][0], gw_game_note, game, &error));
      gw_assert_contains (error->message, cases[i][1]);
    }
  g_assert_false (gw_context_bind_effect (NULL, "ping", gw_game_note, NULL, NULL));
}

static void
test_null (void)
{
  gw_context_bind_finder (NULL, NULL, NULL);
  gw_context_bind_locator (NULL, NULL, NULL);
  gw_context_require_bindings (NULL, true);
  gw_context_set_entity (NULL, 1, 1);
  gw_context_forget_entity (NULL, 1);
  gw_agent_set_entity (NULL, 1);
  gw_request_return_text (NULL, NULL);
  gw_request_return_entity (NULL, 1);
  gw_request_return_status (NULL, GW_STATUS_SUCCESS);
  gw_request_pass (NULL);
  gw_request_fault (NULL, NULL);
  gw_request_set_memory (NULL, 0, 1);
  g_assert_cmpuint (gw_context_get_object (NULL, 1) + gw_context_get_entity (NULL, 1), ==, 0);
  g_assert_cmpuint (gw_request_get_self (NULL) + gw_request_get_entity (NULL, 0), ==, 0);
  g_assert_cmpuint (gw_program_list_unbound (NULL, NULL, NULL), ==, 0);
  g_assert_cmpuint (gw_world_list_unbound (NULL, NULL, NULL), ==, 0);
  g_assert_cmpstr (gw_request_get_text (NULL, 0), ==, "");
  g_assert_false (gw_request_get_point (NULL, 0, NULL));
  g_assert_false (gw_request_get_named_value (NULL, "a", NULL));
  g_assert_cmpfloat (gw_request_get_memory (NULL, 0) + gw_request_get_seconds (NULL), ==, 0);
}

static void
meddle (GwRequest *request, void *game)
{
  GwAgent *agent = gw_request_get_agent (request);

  gw_game_note (request, game);
  gw_agent_send (agent, "poke");
  gw_agent_tick (agent, 1);
  gw_agent_start (agent);
}

static void
test_own_agent (void)
{
  GwGame *game = gw_game_new (PING);
  GwAgent *agent;

  bind_effect (game, "ping", meddle, game);
  agent = gw_game_start (game, "a.scxml",
                         CHART ("<state id='A'><onentry><script>ping()</script></onentry>"
                                "<transition event='poke' target='B'/></state><state id='B'/>"));
  gw_assert_state (agent, "A");
  g_assert_cmpfloat (gw_agent_get_time (agent), ==, 0);
  gw_agent_tick (agent, 1);
  gw_assert_state (agent, "B");
  g_assert_cmpstr (gw_game_take_log (game), ==, "ping()");
}

static void
die (GwRequest *request, void *game)
{
  gw_game_note (request, game);
  gw_agent_free (gw_request_get_agent (request));
}

static void
test_freed_in_callback (void)
{
  GwGame *game = gw_game_new (PING);
  GwProgram *chart = gw_game_load (game, "a.scxml", RUNNING ("ping(); ping()"));
  GwProgram *script = gw_game_load (game, "a.lua", "function tick() ping() ping() end");

  bind_effect (game, "ping", die, game);
  gw_agent_start (gw_agent_new (chart));
  gw_agent_send (gw_agent_new (chart), "poke");
  g_assert_cmpint (gw_agent_tick (gw_agent_new (script), 1), ==, GW_STATUS_FAILURE);
  g_assert_cmpstr (gw_game_take_log (game), ==, "ping() ping() ping()");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/requests/answers", test_answers);
  g_test_add_func ("/requests/arguments", test_arguments);
  g_test_add_func ("/requests/names-and-places", test_names_and_places);
  g_test_add_func ("/requests/entities", test_entities);
  g_test_add_func ("/requests/techniques", test_techniques);
  g_test_add_func ("/requests/evaluation", test_evaluation);
  g_test_add_func ("/requests/refusals", test_refusals);
  g_test_add_func ("/requests/null", test_null);
  g_test_add_func ("/requests/own-agent", test_own_agent);
  g_test_add_func ("/requests/freed-in-callback", test_freed_in_callback);
  return g_test_run ();
}
