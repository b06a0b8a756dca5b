/* Saved agents, groups and worlds. The samples in tests/data/saves are of version 1, and were made
 * by game_play_to_save(). Players keep such files, so they must go on loading: never replace them.
 */

#include "gw-pack.h"

typedef struct
{
  GwPack *pack;
  GwMap *map;
  GwAgent *sentry;
  GwWorld *world;
} Game;

typedef enum
{
  AGENT,
  GROUP,
  WORLD,
  N_KINDS,
} Kind;

static const char *const samples[] = { "agent-1.save", "group-1.save", "world-1.save" };

static Game
game_open (void)
{
  Game game = { gw_pack_new (TRUE) };

  gw_pack_put_folder (game.pack, "", gw_test_source ("tests/data/saves"));
  game.map = gw_pack_load_map (game.pack, "tower.tmx");
  game.sentry = gw_test_start (game.map, "sentry");
  game.world = gw_pack_load_world (game.pack, "tower.tmx");
  return game;
}

static void
game_clear (Game *game)
{
  gw_world_free (game->world);
  gw_agent_free (game->sentry);
  gw_map_free (game->map);
  gw_pack_free (game->pack);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Game, game_clear)

static void
game_tick (Game *game, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      gw_agent_tick (game->sentry, 0.1);
      gw_world_tick (game->world);
    }
}

static void
game_play_to_save (Game *game)
{
  GwValue gift = gw_value_number (7);

  gw_grid_set_cell (gw_world_get_grid (game->world), 5, 0, &(GwGridCell){ 0 });
  game_tick (game, 12);
  gw_agent_post_event (game->sentry, "gift", &gift, NULL);
  gw_world_post_event (game->world, 1, "gift", &gift, NULL);
}

static GBytes *
game_save (const Game *game, Kind kind)
{
  size_t size;
  void *save = kind == AGENT   ? gw_agent_save (game->sentry, &size)
               : kind == GROUP ? gw_group_save (gw_map_get_group (game->map), &size)
                               : gw_world_save (game->world, &size);

  return g_bytes_new_take (save, size);
}

static gboolean
game_restore (Game *game, Kind kind, GBytes *bytes, GError **error)
{
  size_t size;
  const void *save = g_bytes_get_data (bytes, &size);

  if (kind == AGENT)
    return gw_agent_restore (game->sentry, save, size, error);
  return kind == GROUP ? gw_group_restore (gw_map_get_group (game->map), save, size, error)
                       : gw_world_restore (game->world, save, size, error);
}

static void
assert_alike (const Game *a, const Game *b)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      g_autoptr (GBytes) first = game_save (a, kind);
      g_autoptr (GBytes) second = game_save (b, kind);

      g_assert_true (g_bytes_equal (first, second));
    }
}

static void
test_at_every_tick (void)
{
  g_auto (Game) game = game_open ();
  g_auto (Game) copy = game_open ();

  for (guint i = 0; i < 25; i++)
    {
      game_tick (&copy, 3);
      for (Kind kind = 0; kind < N_KINDS; kind++)
        {
          g_autoptr (GBytes) save = game_save (&game, kind);

          g_assert_true (game_restore (&copy, kind, save, NULL));
        }
      game_tick (&game, 1);
      game_tick (&copy, 1);
      assert_alike (&game, &copy);
    }
  gw_assert_state (game.sentry, "Relieved");
}

static void
test_samples (void)
{
  g_auto (Game) game = game_open ();
  g_auto (Game) played = game_open ();

  game_play_to_save (&played);
  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      g_autoptr (GError) error = NULL;

      game_restore (&game, kind, g_hash_table_lookup (game.pack->files, samples[kind]), &error);
      g_assert_no_error (error);
    }

  g_assert_false (gw_grid_is_open (gw_world_get_grid (game.world), 5, 0));
  g_assert_cmpuint (gw_world_get_ticks (game.world), ==, 12);
  for (guint i = 0; i < 20; i++)
    {
      game_tick (&game, 1);
      game_tick (&played, 1);
      assert_alike (&game, &played);
    }
  for (guint i = 0; i < 2; i++)
    {
      const GwAgent *sentry = i == 0 ? game.sentry : gw_world_get_agent (game.world, 1);

      gw_assert_state (sentry, "Relieved");
      g_assert_cmpfloat (gw_test_number (sentry, "gift"), ==, 7);
      g_assert_cmpfloat (gw_test_number (sentry, "bells"), ==, 1);
    }
  gw_assert_state (gw_world_get_agent (game.world, 2), "There");
}

static GBytes *
change_byte (GBytes *bytes, gsize offset)
{
  gsize size = g_bytes_get_size (bytes);
  guint8 *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

  copy[offset] ^= 2;
  return g_bytes_new_take (copy, size);
}

static void
test_damage (void)
{
  g_auto (Game) game = game_open ();
  g_auto (Game) untouched = game_open ();
  g_autoptr (GError) error = NULL;

  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      GBytes *sound = g_hash_table_lookup (game.pack->files, samples[kind]);
      g_autoptr (GBytes) newer = change_byte (sound, 8);

      for (gsize i = 0; i < g_bytes_get_size (sound); i++)
        {
          g_autoptr (GBytes) changed = change_byte (sound, i);
          g_autoptr (GBytes) cut = g_bytes_new_from_bytes (sound, 0, i);

          g_assert_false (game_restore (&game, kind, changed, NULL));
          g_assert_false (game_restore (&game, kind, cut, NULL));
        }
      g_assert_false (game_restore (&game, kind, newer, &error));
      gw_assert_refused (error, "another version");
      g_assert_false (game_restore (&game, (kind + 1) % N_KINDS, sound, &error));
      gw_assert_refused (error, "this is not a saved");
    }
  assert_alike (&game, &untouched);
}

static void
test_wrong_agent (void)
{
  g_auto (Game) game = game_open ();
  g_autoptr (GwAgent) walker = gw_test_start (game.map, "walker");
  g_autoptr (GBytes) save = game_save (&game, AGENT);
  g_autoptr (GError) error = NULL;
  size_t size;
  const void *bytes = g_bytes_get_data (save, &size);

  g_assert_false (gw_agent_restore (walker, bytes, size, &error));
  gw_assert_refused (error, "saved with sentry.scxml, not with walker.scxml");
  g_assert_false (gw_agent_restore (gw_world_get_agent (game.world, 1), bytes, size, &error));
  gw_assert_refused (error, "only a free agent");
  g_assert_false (gw_agent_restore (game.sentry, NULL, size, NULL));
  g_assert_null (gw_agent_save (gw_world_get_agent (game.world, 1), &size));
}

static void
test_after_edit (void)
{
  g_auto (Game) game = game_open ();

  gw_pack_replace (game.pack, "sentry.scxml", "<datamodel>",
                   "<datamodel><data id='new' expr='4'/>");
  gw_pack_reload (game.pack);
  g_assert_true (
      game_restore (&game, AGENT, g_hash_table_lookup (game.pack->files, samples[AGENT]), NULL));
  gw_assert_state (game.sentry, "Count, Round");
  g_assert_cmpfloat (gw_test_number (game.sentry, "new"), ==, 4);
}

static void
test_entities (void)
{
  g_auto (Game) game = game_open ();
  g_auto (Game) later = game_open ();
  GwObjectId known = gw_context_get_object (game.pack->context, 1000);
  g_autoptr (GBytes) save = game_save (&game, AGENT);

  g_assert_true (game_restore (&later, AGENT, save, NULL));
  g_assert_cmpuint (gw_context_get_object (later.pack->context, 2000), !=, known);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/saves/at-every-tick", test_at_every_tick);
  g_test_add_func ("/saves/samples", test_samples);
  g_test_add_func ("/saves/damage", test_damage);
  g_test_add_func ("/saves/wrong-agent", test_wrong_agent);
  g_test_add_func ("/saves/after-edit", test_after_edit);
  g_test_add_func ("/saves/entities", test_entities);
  return g_test_run ();
}
