/* Damaged recordings, and recorders that are misused. */

#include "gw-yard.h"

#include <string.h>

#include "base/gw-digest.h"
#include "base/gw-envelope.h"

static void
assert_refused (gconstpointer data, gsize size, const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (gw_tape_parse (bytes, "bug.gwrec", &error));
  gw_assert_contains (error->message, message);
}

static void
reseal (guint8 *data, gsize size)
{
  guint64 digest = GUINT64_TO_LE (gw_digest_add_bytes (
      GW_DIGEST_START, data + sizeof (GwSaveHeader), size - sizeof (GwSaveHeader)));

  memcpy (data + offsetof (GwSaveHeader, digest), &digest, sizeof digest);
}

/* Damage that the digest does not show must be refused, or play. */
static void
survive_damage (GwYard *game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GBytes) whole = gw_save_recorder (game->recorder);
  int size = (int) g_bytes_get_size (whole);
  int n_rounds = g_test_thorough () ? 20000 : 300;
  int n_played = 0;

  for (int i = 0; i < n_rounds; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
      g_autoptr (GwTape) tape = NULL;
      g_autoptr (GwViewer) viewer = NULL;

      for (int j = 0; j <= i % 3; j++)
        data[g_rand_int_range (rand, sizeof (GwSaveHeader), size)] =
            g_rand_int_range (rand, 0, i % 2 ? 256 : 30);
      reseal (data, size);
      tape = gw_tape_parse (bytes, "bug.gwrec", NULL);
      viewer = tape != NULL ? gw_viewer_new (game->folder, bytes) : NULL;
      if (viewer == NULL || viewer->world == NULL)
        continue;
      gw_viewer_play_all (viewer);
      gw_verdict_free (gw_yard_ask_why (viewer, gw_tape_get_first (tape) + 10));
      n_played++;
    }
  g_assert_cmpint (n_played, >, n_rounds / 20);
}

static void
test_damage (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwWorld) world = NULL;
  g_autofree guint8 *data = NULL;
  size_t size;

  game->while_sensing = gw_yard_set_alarms;
  gw_yard_play (game, 8);
  gw_agent_post_event (game->guard, "hit", &(GwValue){ GW_TYPE_NUMBER }, NULL);
  gw_context_forget_entity (game->context, COIN_ENTITY);
  gw_yard_play (game, 9);
  data = gw_recorder_save (game->recorder, &size, NULL);
  for (gsize i = 0; i < size; i++)
    {
      assert_refused (data, i, "bug.gwrec: ");
      data[i] ^= 1;
      assert_refused (data, size,
                      i < 8    ? "bug.gwrec: this is not a game’s recording"
                      : i < 16 ? "bug.gwrec: the recording was made by another version"
                               : "bug.gwrec: the recording is damaged");
      data[i] ^= 1;
    }
  survive_damage (game);

  gw_recorder_free (game->recorder);
  world = gw_world_load (game->context, gw_test_path ("yard/yard.tmx"), 1, NULL);
  game->recorder = gw_recorder_new_for_world (world, 100000, NULL);
  for (game->frame = 5; game->frame < 17; game->frame++)
    {
      gw_world_move_object (world, 2, &(GwPoint){ 1, 1 }, NULL);
      gw_grid_set_cell (gw_world_get_grid (world), 1, 1, &(GwGridCell){ 2 });
      gw_world_tick (world);
    }
  survive_damage (game);
}

static void
test_misuse (void)
{
  g_autoptr (GwYard) game = gw_yard_new (4096);
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_agent_free);
  g_autoptr (GError) error = NULL;
  size_t size;

  g_assert_null (gw_recorder_new (NULL, "a.tmx", 4096, NULL));
  g_assert_null (gw_recorder_new (game->context, NULL, 4096, NULL));
  g_assert_null (gw_recorder_new (game->context, "a.tmx", 4096, NULL));
  g_assert_null (gw_recorder_new_for_world (NULL, 4096, NULL));
  g_assert_null (gw_recorder_save (NULL, &size, NULL));
  g_assert_false (gw_recorder_write (NULL, NULL, NULL));
  g_assert_cmpuint (gw_recorder_get_n_frames (NULL) + gw_recorder_get_size (NULL), ==, 0);
  gw_recorder_end_frame (NULL, 0);
  gw_recorder_set_name (NULL, 1, "a");
  gw_recorder_set_name (game->recorder, 1, NULL);
  gw_recorder_free (NULL);

  g_assert_false (gw_recorder_write (game->recorder, gw_test_path ("bug.gwrec"), &error));
  g_assert_cmpstr (error->message, ==, "no frame has been recorded yet");
  g_clear_error (&error);

  for (int i = 0; i < 50; i++)
    {
      g_ptr_array_add (crowd, gw_agent_new_from_map (game->map, GUARD, NULL));
      gw_agent_start (crowd->pdata[i]);
    }
  gw_yard_play (game, 100);
  g_assert_null (gw_recorder_save (game->recorder, &size, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);

  /* It recovers by itself. */
  g_ptr_array_set_size (crowd, 0);
  gw_yard_play (game, 100);
  gw_viewer_free (gw_yard_view_faithfully (game));

  g_clear_pointer (&game->recorder, gw_recorder_free);
  g_assert_null (gw_recorder_new (game->context, "a.tmx", 4095, NULL));
  g_assert_null (gw_recorder_new (game->context, "a.tmx", 128000001, NULL));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recorder/damage", test_damage);
  g_test_add_func ("/recorder/misuse", test_misuse);
  return g_test_run ();
}
