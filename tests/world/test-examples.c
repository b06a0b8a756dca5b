/* Plays the examples as a person would: by the keys, and now and then by dragging the player. */

#include <math.h>

#include "gw-scene.h"
#include "world/gw-world-input.h"

#define TICK_RATE 30
#define DARK_GHOST 14

typedef struct
{
  GwWorld *world;
  GwObjectId player;
  GHashTable *taken; /* the nodes of the transitions that any agent has taken */
} Game;

static const char *const directions[] = { GW_KEY_UP, GW_KEY_RIGHT, GW_KEY_DOWN, GW_KEY_LEFT };

static Game
start (const char *level)
{
  Game game = { gw_scene_load (gw_test_source (level), 0), 0, g_hash_table_new (NULL, NULL) };

  g_test_queue_destroy ((GDestroyNotify) g_hash_table_unref, game.taken);
  game.player = gw_world_find_object (game.world, "player");
  return game;
}

static GwAgent *
get_agent (const Game *game, const char *name)
{
  return gw_world_get_agent (game->world, gw_world_find_object (game->world, name));
}

static gboolean
is_in (const Game *game, const char *name, const char *state)
{
  g_autofree char *active = gw_agent_describe (get_agent (game, name));

  return g_str_equal (active, state);
}

static GwPoint
where (const Game *game, const char *name)
{
  return gw_scene_where (game->world, gw_world_find_object (game->world, name));
}

static GwValue
get_shared (const Game *game, const char *name)
{
  return *gw_world_get_variable (game->world, name);
}

static void
note_taken (const GwPart *part, GwActiveKind kind, const GwTask *task, gpointer taken)
{
  if (kind == GW_ACTIVE_TAKEN)
    g_hash_table_add (taken, part->node);
}

static void
tick (Game *game)
{
  gw_world_tick (game->world);
  for (GwObjectId id = 1; id <= gw_world_get_n_objects (game->world); id++)
    {
      const GwAgent *agent = gw_world_get_agent (game->world, id);

      if (agent == NULL)
        continue;
      g_assert_cmpstr (gw_agent_get_fault (agent), ==, NULL);
      gw_agent_list_active (agent, note_taken, game->taken);
    }
}

static void
set_key (Game *game, const char *key, gboolean down)
{
  GwInput input = { GW_INPUT_KEY, 0, key, gw_value_boolean (down) };

  g_assert_true (gw_world_apply (game->world, &input, NULL));
}

/* Of the four directions, only this one, or none. */
static void
hold (Game *game, const char *key)
{
  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    set_key (game, directions[i], g_strcmp0 (directions[i], key) == 0);
}

static void
tap (Game *game, const char *key)
{
  set_key (game, key, TRUE);
  tick (game);
  set_key (game, key, FALSE);
  for (int i = 0; i < 3; i++)
    tick (game);
}

/* Holds the key for the next cell of a shortest way. FALSE in the goal's cell. */
static gboolean
head_for (Game *game, GwPoint goal)
{
  g_autoptr (GwPath) path = gw_path_new ();
  GwPoint here = gw_scene_where (game->world, game->player);
  GwCell from = { (int) here.x, (int) here.y };
  GwCell to = { (int) goal.x, (int) goal.y };
  const GwCell *cells;
  size_t n_cells;

  g_assert_true (gw_grid_find_path (gw_world_get_object_grid (game->world, game->player), &from,
                                    &to, 4, path, NULL));
  cells = gw_path_get_cells (path, &n_cells);
  if (n_cells < 2)
    hold (game, NULL);
  else if (cells[1].x != from.x)
    hold (game, cells[1].x > from.x ? GW_KEY_RIGHT : GW_KEY_LEFT);
  else
    hold (game, cells[1].y > from.y ? GW_KEY_DOWN : GW_KEY_UP);
  return n_cells >= 2;
}

static void
walk_to (Game *game, double x, double y)
{
  for (int i = 0; head_for (game, (GwPoint){ x, y }); i++)
    {
      g_assert_cmpint (i, <, 30 * TICK_RATE);
      tick (game);
    }
  g_assert_cmpint ((int) where (game, "player").x, ==, (int) x);
  g_assert_cmpint ((int) where (game, "player").y, ==, (int) y);
}

static void
drop_at (Game *game, double x, double y)
{
  GwInput input = { GW_INPUT_MOVE, game->player, NULL, gw_value_point ((GwPoint){ x, y }) };

  g_assert_true (gw_world_apply (game->world, &input, NULL));
}

static const char *
get_speech (const Game *game, const char *name)
{
  GwLook look = { 0 };

  g_assert_true (gw_world_get_look (game->world, gw_world_find_object (game->world, name), &look));
  return look.speech;
}

/* Returns the seconds that it took. */
static double
wait_for (Game *game, const char *name, const char *state, int seconds)
{
  int ticks = 0;

  for (; !is_in (game, name, state); ticks++)
    {
      if (ticks == seconds * TICK_RATE)
        g_error ("%s is in %s, not %s", name, gw_agent_describe (get_agent (game, name)), state);
      tick (game);
    }
  return (double) ticks / TICK_RATE;
}

static void
assert_ghosts_in (const Game *game, const char *state)
{
  static const char *const ghosts[] = { "Ember", "Blush", "Drip", "Honey" };

  for (guint i = 0; i < G_N_ELEMENTS (ghosts); i++)
    {
      g_autofree char *active = gw_agent_describe (get_agent (game, ghosts[i]));

      g_assert_cmpstr (active, ==, state);
    }
}

static void
assert_all_taken (const Game *game, const char *path, guint n_transitions)
{
  GwContext *context = gw_instance_get_context (gw_agent_get_instance (get_agent (game, "player")));
  GwDocument *chart = gw_context_open (context, gw_test_source (path), NULL);
  guint count = 0;

  GW_FOR_EACH_CHILD (state, gw_document_get_root (chart), "state")
    GW_FOR_EACH_CHILD (transition, state, "transition")
      {
        count++;
        if (!g_hash_table_contains (game->taken, transition))
          g_error ("%s:%u was never taken", path, gw_node_get_line (transition));
      }
  g_assert_cmpuint (count, ==, n_transitions);
}

static void
test_maze_every_transition (void)
{
  Game game = start ("data/examples/maze-chase/maze.tmx");
  GwPoint home = where (&game, "player");
  GwPoint ghost;
  GwLook look;

  /* A player who stands still is caught, and comes back. */
  assert_ghosts_in (&game, "Chase");
  wait_for (&game, "Ember", "Wander", 20);
  tick (&game);
  assert_ghosts_in (&game, "Wander");
  g_assert_true (is_in (&game, "player", "Caught"));
  g_assert_cmpfloat (get_shared (&game, "lives").as.number, ==, 2);
  g_assert_cmpfloat_with_epsilon (wait_for (&game, "Ember", "Chase", 5), 2.5, 0.2);
  assert_ghosts_in (&game, "Chase");
  g_assert_cmpfloat (where (&game, "player").x, ==, home.x);

  /* Seven pellets and a power pellet, which runs out. */
  hold (&game, GW_KEY_LEFT);
  wait_for (&game, "Ember", "Flee", 3);
  assert_ghosts_in (&game, "Flee");
  g_assert_cmpfloat (get_shared (&game, "score").as.number, ==, 7 * 10 + 50);
  g_assert_true (gw_world_get_look (game.world, gw_world_find_object (game.world, "Drip"), &look));
  g_assert_cmpuint (look.tile, ==, DARK_GHOST);
  hold (&game, NULL);
  g_assert_cmpfloat_with_epsilon (wait_for (&game, "Honey", "Chase", 7), 6, 0.2);
  assert_ghosts_in (&game, "Chase");

  /* With another, the player eats a ghost. */
  drop_at (&game, 17.5, 19.5);
  wait_for (&game, "Honey", "Flee", 1);
  drop_at (&game, where (&game, "Honey").x, where (&game, "Honey").y);
  wait_for (&game, "Honey", "Dead", 1);
  g_assert_cmpfloat (get_shared (&game, "score").as.number, >=, 7 * 10 + 2 * 50 + 200);

  wait_for (&game, "Honey", "Revive", 20);
  ghost = where (&game, "Honey");
  g_assert_cmpfloat (hypot (ghost.x - 9.5, ghost.y - 10.5), <, 0.2);
  wait_for (&game, "Honey", "Chase", 3);
  g_assert_cmpfloat_with_epsilon (where (&game, "Honey").y, 8, 0.3);

  assert_all_taken (&game, "data/examples/maze-chase/ghost.scxml", 8);
}

static void
test_maze_endings (void)
{
  Game lost = start ("data/examples/maze-chase/maze.tmx");
  Game won = start ("data/examples/maze-chase/maze.tmx");
  GwObjectId pellet;
  int n_pellets = 0;

  wait_for (&lost, "player", "Lost", 60);
  g_assert_cmpfloat (get_shared (&lost, "lives").as.number, ==, 0);

  /* With the ghosts held still, every pellet can be reached. */
  for (GwObjectId id = 1; id <= gw_world_get_n_objects (won.world); id++)
    {
      GwInput inputs[] = { { GW_INPUT_VARIABLE, id, GW_PROPERTY_SPEED, gw_value_number (0) },
                           { GW_INPUT_MOVE, id, NULL, gw_value_point ((GwPoint){ 9.5, 11.5 }) } };
      const char *class_name = gw_world_get_class (won.world, id);

      n_pellets += g_str_equal (class_name, "pellet");
      for (guint i = 0; g_str_equal (class_name, "ghost") && i < G_N_ELEMENTS (inputs); i++)
        g_assert_true (gw_world_apply (won.world, &inputs[i], NULL));
    }
  while ((pellet = gw_world_find_object (won.world, "pellet")) != 0)
    {
      g_assert_cmpuint (gw_world_get_ticks (won.world), <, (guint64) 600 * TICK_RATE);
      head_for (&won, gw_scene_where (won.world, pellet));
      tick (&won);
    }
  wait_for (&won, "player", "Won", 1);
  g_assert_cmpfloat (fmod (get_shared (&won, "score").as.number - 10 * n_pellets, 50), ==, 0);
  g_assert_cmpfloat (get_shared (&won, "score").as.number, >=, 10 * n_pellets);
}

/* Against something solid, which turns the player to it. */
static void
push (Game *game, const char *key)
{
  hold (game, key);
  for (int i = 0; i < TICK_RATE / 3; i++)
    tick (game);
  hold (game, NULL);
}

static void
test_guard_heist (void)
{
  Game game = start ("data/examples/guard/courtyard.tmx");
  GwInput fog = { GW_INPUT_STAND_IN, 0, "is_foggy", gw_value_boolean (TRUE) };

  g_assert_true (gw_world_apply (game.world, &fog, NULL));
  walk_to (&game, 15.5, 21.5);
  push (&game, GW_KEY_UP);
  tap (&game, GW_KEY_INTERACT);
  gw_assert_contains (get_speech (&game, "shopkeeper"), "market stall");

  walk_to (&game, 21.5, 10.5);
  push (&game, GW_KEY_UP);
  tap (&game, GW_KEY_INTERACT);
  g_assert_cmpstr (get_speech (&game, "door"), ==, "Locked.");
  g_assert_false (gw_grid_is_open (gw_world_get_grid (game.world), 21, 9));

  walk_to (&game, 3.5, 4.5);
  push (&game, GW_KEY_UP);
  g_assert_true (get_shared (&game, "has_key").as.boolean);
  g_assert_cmpuint (gw_world_find_object (game.world, "key"), ==, 0);

  walk_to (&game, 21.5, 10.5);
  push (&game, GW_KEY_UP);
  tap (&game, GW_KEY_INTERACT);
  g_assert_true (is_in (&game, "door", "Open"));
  walk_to (&game, 20.5, 4.5);
  push (&game, GW_KEY_UP);
  g_assert_true (get_shared (&game, "has_gold").as.boolean);

  drop_at (&game, 11.5, 17.5);
  hold (&game, GW_KEY_DOWN);
  wait_for (&game, "player", "Away", 2);
}

static void
test_guard_jails_a_thief (void)
{
  Game game = start ("data/examples/guard/courtyard.tmx");
  GwInput gold = { GW_INPUT_VARIABLE, 0, "has_gold", gw_value_boolean (TRUE) };

  drop_at (&game, 6.5, 6.5);
  g_assert_true (gw_world_apply (game.world, &gold, NULL));
  wait_for (&game, "player", "Jailed", 5);
}

static void
test_guard_watch (void)
{
  Game game = start ("data/examples/guard/courtyard.tmx");

  /* Close behind its back, the player is heard but not seen. */
  drop_at (&game, 1.5, 6.5);
  for (int i = 0; i < TICK_RATE / 2; i++)
    tick (&game);
  g_assert_true (is_in (&game, "guard", "Patrol"));
  tap (&game, "whistle");
  g_assert_false (is_in (&game, "guard", "Patrol"));

  wait_for (&game, "guard", "Alert", 2);
  wait_for (&game, "player", "Caught", 5);
  wait_for (&game, "guard", "Look", 5);
  g_assert_cmpfloat (where (&game, "player").y, >, 19);
  wait_for (&game, "guard", "Patrol", 5);

  /* The captain goes to where a whistle came from. */
  drop_at (&game, 16.5, 13.5);
  for (int i = 0; is_in (&game, "captain", "Patrol"); i++)
    {
      g_assert_cmpint (i, <, 200);
      tap (&game, "whistle");
    }
  g_assert_true (is_in (&game, "captain", "Search"));
  drop_at (&game, 11.5, 21.5);
  wait_for (&game, "captain", "Look", 15);
  g_assert_cmpfloat (hypot (where (&game, "captain").x - 16.5, where (&game, "captain").y - 13.5),
                     <, 1);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/examples/maze-chase/every-transition", test_maze_every_transition);
  g_test_add_func ("/examples/maze-chase/endings", test_maze_endings);
  g_test_add_func ("/examples/guard/heist", test_guard_heist);
  g_test_add_func ("/examples/guard/watch", test_guard_watch);
  g_test_add_func ("/examples/guard/jails-a-thief", test_guard_jails_a_thief);
  return g_test_run ();
}
