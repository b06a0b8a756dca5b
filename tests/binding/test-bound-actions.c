/* Actions that the game plays: their starts, ticks, ends and memory. */

#include "behaviour/gw-program.h"
#include "gw-game.h"

#define DIG "<game><action name='dig' seconds='9'><parameter name='depth'/></action></game>"

static void
run (GwAgent *agent, guint ticks)
{
  for (guint i = 0; i < ticks; i++)
    gw_agent_tick (agent, 0.25);
}

static void
test_course (void)
{
  GwGame *game = gw_game_new (DIG);
  GwAgent *agent;

  gw_game_bind_action (game, "dig");
  agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));
  run (agent, 5);
  gw_assert_state (agent, "Done");
  g_assert_cmpstr (gw_game_take_log (game), ==, "start:dig(2) tick:1 tick:2 tick:3");

  agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));
  run (agent, 1);
  gw_agent_send (agent, "stop");
  run (agent, 1);
  g_assert_cmpstr (gw_game_take_log (game), ==, "start:dig(2) tick:1 cancel:dig");
}

static void
give_status (GwRequest *request, void *status)
{
  gw_request_return_status (request, GPOINTER_TO_INT (status));
}

static void
test_start_alone (void)
{
  static const char *const states[] = { "Busy", "Done", "Failed" };
  GwGame *game = gw_game_new (DIG);
  GwAgent *agent;

  for (int status = GW_STATUS_RUNNING; status <= GW_STATUS_FAILURE; status++)
    {
      gw_context_bind_action (game->context, "dig", give_status, NULL, NULL,
                              GINT_TO_POINTER (status), NULL);
      agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));
      run (agent, 50);
      gw_assert_state (agent, states[status]);
    }

  gw_context_bind_action (game->context, "dig", gw_game_note, NULL, gw_game_note_cancel, game,
                          NULL);
  agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));
  run (agent, 1);
  gw_assert_state (agent, "Done");
  g_assert_cmpstr (gw_game_take_log (game), ==, "dig(2)");

  gw_context_bind_action (game->context, "dig", give_status, NULL, NULL, GINT_TO_POINTER (9), NULL);
  gw_assert_contains (gw_agent_get_fault (gw_game_start (game, "a.scxml", DOING ("dig(2)"))),
                      "a status is running, success or failure");
}

static void
test_lasting_effect (void)
{
  GwGame *game = gw_game_new ("");
  GwAgent *agent;

  g_assert_true (gw_context_bind_effect (game->context, "say", gw_game_note, game, NULL));
  agent = gw_game_start (game, "a.scxml", DOING ("say('hi')"));
  run (agent, 1);
  gw_assert_state (agent, "Done");

  gw_game_bind_action (game, "say");
  run (gw_game_start (game, "a.scxml", DOING ("say('hi')")), 1);
  gw_game_start (game, "b.scxml", RUNNING ("say('ho')"));
  g_assert_cmpstr (gw_game_take_log (game), ==, "say(hi) start:say(hi) tick:1 say(ho)");
}

static void
test_rebinding (void)
{
  GwGame *game = gw_game_new ("");
  GwAgent *before = gw_game_start (game, "a.scxml", DOING ("wait(1)"));
  GwAgent *after;

  gw_game_bind_action (game, "wait");
  after = gw_game_start (game, "a.scxml", DOING ("wait(1)"));
  run (before, 4);
  gw_assert_state (before, "Done");

  g_assert_true (gw_context_bind_action (game->context, "wait", NULL, NULL, NULL, NULL, NULL));
  run (after, 1);
  gw_assert_state (after, "Failed");
  g_assert_cmpstr (gw_game_take_log (game), ==, "start:wait(1)");
}

static void
test_saved_memory (void)
{
  static const char *const files[][2] = {
    { "a.scxml", DOING ("dig(2)") },
    { "a.lua", "function tick() dig(2) end" },
    { "own.scxml", DOING ("burrow(2)") },
  };

  gw_test_write ("moves.lua", "---@action\n---@param depth number\n"
                              "function burrow(depth, memory) memory.deep = true end");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      GwGame *game = gw_game_new (DIG "<library file='moves.lua'/>");
      g_autoptr (GVariant) state = NULL;
      GwAgent *agent;

      gw_game_bind_action (game, "dig");
      gw_game_bind_action (game, "burrow");
      agent = gw_game_start (game, files[i][0], files[i][1]);
      /* A script starts its action at the end of a tick. */
      run (agent, g_str_has_suffix (files[i][0], ".lua") ? 2 : 1);
      state = g_variant_ref_sink (gw_agent_save_state (agent));
      run (agent, 1);
      gw_game_take_log (game);

      g_assert_true (gw_agent_restore_state (agent, state, NULL));
      run (agent, 2);
      g_assert_cmpstr (gw_game_take_log (game), ==, "tick:2 tick:3");

      /* Without the game, the action itself starts afresh. */
      gw_context_bind_action (game->context, "dig", NULL, NULL, NULL, NULL, NULL);
      gw_context_bind_action (game->context, "burrow", NULL, NULL, NULL, NULL, NULL);
      g_assert_true (gw_agent_restore_state (agent, state, NULL));
      run (agent, 2);
      g_assert_cmpint (gw_agent_get_status (agent), ==, GW_STATUS_RUNNING);
      g_assert_cmpstr (gw_game_take_log (game), ==, "");
    }
}

static void
reload (GwGame *game, const char *chart)
{
  g_autoptr (GError) error = NULL;

  gw_test_write ("a.scxml", chart);
  g_assert_cmpint (gw_context_reload (game->context, &error), ==, GW_RELOAD_DONE);
  g_assert_no_error (error);
}

static void
test_reload (gconstpointer in_world)
{
  const char *level = gw_scene_write (&(GwScene){ "A.T", "dig(2)", .project = DIG });
  GwGame *game = gw_game_new (DIG);
  g_autoptr (GwWorld) world = NULL;
  GwAgent *agent = NULL;

  gw_game_bind_action (game, "dig");
  if (in_world)
    world = gw_world_load (game->context, level, 0, NULL);
  else
    agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));

  for (guint i = 0; i < 2; i++)
    {
      if (in_world)
        gw_world_tick (world);
      else
        run (agent, 1);
      reload (game, i == 0 ? DOING ("dig(2)") "<!-- edited -->" : DOING ("dig(3)"));
    }
  g_assert_cmpstr (gw_game_take_log (game), ==,
                   "start:dig(2) tick:1 tick:2 cancel:dig start:dig(3)");
  reload (game, DOING ("wait()"));
  g_assert_cmpstr (gw_game_take_log (game), ==, "cancel:dig");
  reload (game, RUNNING (""));
  g_assert_cmpstr (gw_game_take_log (game), ==, "");
}

static void
give_running (GwRequest *request, void *unused)
{
  gw_request_return_status (request, GW_STATUS_RUNNING);
}

static void
free_both (GwRequest *request, void *agents)
{
  g_clear_pointer (&((GwAgent **) agents)[0], gw_agent_free);
  g_clear_pointer (&((GwAgent **) agents)[1], gw_agent_free);
}

static void
test_freed_in_reload (void)
{
  static const char *const successors[] = { DOING ("wait()"), CHART ("<state id='Other'/>") };

  for (guint i = 0; i < G_N_ELEMENTS (successors); i++)
    {
      GwGame *game = gw_game_new (DIG);
      GwProgram *program = gw_game_load (game, "a.scxml", DOING ("dig(2)"));
      GwAgent *agents[] = { gw_agent_new (program), gw_agent_new (program) };

      gw_context_bind_action (game->context, "dig", give_running, NULL, free_both, agents, NULL);
      gw_agent_start (agents[0]);
      gw_agent_start (agents[1]);
      reload (game, successors[i]);
      g_assert_null (agents[1]);
    }
}

static void
overflow (GwRequest *request, void *unused)
{
  g_assert_cmpfloat (gw_request_get_seconds (request), ==, 0.25);
  for (size_t slot = 0; slot < 8; slot++)
    gw_request_set_memory (request, slot, (double) slot + 1);
  for (size_t slot = 0; slot < 8; slot++)
    g_assert_cmpfloat (gw_request_get_memory (request, slot), ==, (double) slot + 1);
  g_assert_null (gw_agent_get_fault (gw_request_get_agent (request)));
  gw_request_set_memory (request, 8, 1);
}

static void
test_memory_limit (void)
{
  GwGame *game = gw_game_new (DIG);
  GwAgent *agent;

  gw_context_bind_action (game->context, "dig", NULL, overflow, NULL, NULL, NULL);
  agent = gw_game_start (game, "a.scxml", DOING ("dig(2)"));
  run (agent, 2);
  gw_assert_contains (gw_agent_get_fault (agent), "a.scxml:2: the game’s “dig” failed: only an");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bound-actions/course", test_course);
  g_test_add_func ("/bound-actions/start-alone", test_start_alone);
  g_test_add_func ("/bound-actions/lasting-effect", test_lasting_effect);
  g_test_add_func ("/bound-actions/rebinding", test_rebinding);
  g_test_add_func ("/bound-actions/saved-memory", test_saved_memory);
  g_test_add_data_func ("/bound-actions/reload/free", NULL, test_reload);
  g_test_add_data_func ("/bound-actions/reload/world", "", test_reload);
  g_test_add_func ("/bound-actions/reload/freed", test_freed_in_reload);
  g_test_add_func ("/bound-actions/memory-limit", test_memory_limit);
  return g_test_run ();
}
