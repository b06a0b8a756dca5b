/* The list of what a game has left unbound. */

#include "gw-game.h"

#define DECLARED "<game><sense name='is_night'/><effect name='ping'/><action name='dig'/></game>"

static void
note_line (const char *name, const char *message, void *game)
{
  g_autofree char *folder = g_path_get_dirname (gw_test_path ("a"));

  g_assert_true (g_str_has_prefix (message, folder));
  g_string_append_printf (((GwGame *) game)->log, "%s %s\n", name, message + strlen (folder) + 1);
}

static const char *
list (GwGame *game, const GwProgram *program)
{
  gw_program_list_unbound (program, note_line, game);
  return gw_game_take_log (game);
}

static void
test_free_agent (void)
{
  GwGame *game = gw_game_new (DECLARED);
  GwProgram *program;

  gw_test_write ("b.lua", "function tick()\n  local flee = 1 -- patrol()\n  dig()\nend");
  program = gw_game_load (
      game, "a.scxml",
      CHART ("<state id='A'><invoke gw:action=\"run('b.lua')\"/>\n"
             "<transition cond='is_night and time() > sqrt(2)' target='B'/>\n"
             "<transition cond='distance(player) > 1 and is_night()' target='B'/></state>\n"
             "<state id='B'><invoke gw:action='wait(1)'/><onentry>\n"
             "<script>ping(); start_timer('t', 1); say('a')</script></onentry></state>"));
  g_assert_cmpstr (
      list (game, program), ==,
      "is_night a.scxml:3: “is_night” is a sense of the game’s own, and is not bound\n"
      "distance a.scxml:4: “distance” is a sense that needs a world, and is not bound\n"
      "find a.scxml:4: this names an object, and the game has bound no finder\n"
      "locate a.scxml:4: this needs an object’s place, and the game has bound no locator\n"
      "ping a.scxml:6: “ping” is an effect of the game’s own, and is not bound\n"
      "say a.scxml:6: “say” is an effect that needs a world, and is not bound\n"
      "dig b.lua:3: “dig” is an action of the game’s own, and is not bound");

  gw_context_bind_sense (game->context, "is_night", gw_game_note, game, NULL);
  gw_context_bind_effect (game->context, "ping", gw_game_note, game, NULL);
  gw_context_bind_effect (game->context, "say", gw_game_note, game, NULL);
  gw_context_bind_finder (game->context, gw_game_note, game);
  gw_context_bind_locator (game->context, gw_game_note, game);
  gw_game_bind_action (game, "dig");
  g_assert_cmpstr (list (game, program), ==, "");
}

static void
test_libraries (void)
{
  GwGame *game;
  GwProgram *program;

  gw_test_write ("inner.lua", "---@sense\n---@return boolean\n"
                              "function is_dark()\n  return is_night()\nend");
  gw_test_write ("outer.lua", "---@sense\n---@return boolean\n"
                              "function is_safe()\n  return is_dark()\nend");
  gw_test_write ("unused.lua", "---@action\nfunction toil()\n  dig()\nend");
  game = gw_game_new (DECLARED "<library file='inner.lua'/><library file='outer.lua'/>"
                               "<library file='unused.lua'/>");
  program = gw_game_load (game, "a.scxml", DOING ("wait(is_safe() ? 1 : 2)"));
  g_assert_cmpstr (
      list (game, program), ==,
      "is_night inner.lua:4: “is_night” is a sense of the game’s own, and is not bound");

  /* A library that the game answers for is never run. */
  gw_context_bind_sense (game->context, "is_safe", gw_game_note, game, NULL);
  g_assert_cmpstr (list (game, program), ==, "");
}

static void
test_names_in_scripts (void)
{
  GwGame *game = gw_game_new ("");
  GwProgram *program = gw_game_load (game, "a.lua", "function tick()\n  move_to('door')\nend");

  gw_game_bind_action (game, "move_to");
  g_assert_cmpstr (
      list (game, program), ==,
      "find a.lua:2: this names an object, and the game has bound no finder\n"
      "locate a.lua:2: this needs an object’s place, and the game has bound no locator");
}

static void
test_loading (void)
{
  const char *level = gw_scene_write (&(GwScene){
      "A.T", .project = DECLARED,
      .chart = "<state id='A'><invoke gw:action='chase(target)'/><onentry>\n"
               "<script>noise(1); ping(); spawn('mole.tx')</script></onentry></state>" });
  GwGame *game = gw_game_new (DECLARED);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwWorld) world = NULL;

  gw_test_write ("mole.tx", "<template><object><properties>" PROPERTY (
                                "behaviour", "mole.scxml") "</properties></object></template>");
  gw_test_write ("mole.scxml", DOING ("dig()"));
  world = gw_world_load (game->context, level, 0, NULL);
  g_assert_cmpuint (gw_world_list_unbound (world, note_line, game), ==, 2);
  g_assert_cmpstr (gw_game_take_log (game), ==,
                   "ping a.scxml:3: “ping” is an effect of the game’s own, and is not bound\n"
                   "dig mole.scxml:2: “dig” is an action of the game’s own, and is not bound");
  g_clear_pointer (&world, gw_world_free);

  gw_context_require_bindings (game->context, true);
  gw_context_bind_effect (game->context, "noise", gw_game_note, game, NULL);
  g_assert_null (gw_world_load (game->context, level, 0, &error));
  gw_assert_contains (error->message,
                      "a.scxml:3: “ping” is an effect of the game’s own, and is not bound\n");
  gw_assert_contains (error->message,
                      "mole.scxml:2: “dig” is an action of the game’s own, and is not bound");
  g_assert_cmpstr (gw_game_take_log (game), ==, "");

  g_clear_error (&error);
  g_assert_null (gw_program_load (game->context, gw_test_path ("a.scxml"), &error));
  gw_assert_contains (error->message, "a.scxml:2: “chase” is an action that needs a world");

  gw_context_bind_effect (game->context, "ping", gw_game_note, game, NULL);
  gw_game_bind_action (game, "dig");
  world = gw_world_load (game->context, level, 0, NULL);
  g_assert_nonnull (world);
  gw_assert_contains (gw_game_take_log (game), "noise(1) ping()");
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/unbound/free-agent", test_free_agent);
  g_test_add_func ("/unbound/libraries", test_libraries);
  g_test_add_func ("/unbound/names-in-scripts", test_names_in_scripts);
  g_test_add_func ("/unbound/loading", test_loading);
  return g_test_run ();
}
