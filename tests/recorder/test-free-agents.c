/* A small game of one guard: what its recordings show, and what they survive. */

#include "gw-viewer.h"

#include <stdio.h>
#include <string.h>

#include "base/gw-digest.h"
#include "base/gw-envelope.h"
#include "base/gw-files.h"
#include "project/gw-project.h"
#include "world/gw-object-labels.h"
#include "world/gw-world-tools.h"

#define GUARD 7
#define COIN 9
#define HERO_ENTITY G_GUINT64_CONSTANT (0xfeed00000001)
#define COIN_ENTITY 55
#define BAT_ENTITY 56
#define STEP 0.02

typedef struct Game Game;

struct Game
{
  const char *folder;
  GwContext *context;
  GwMap *map;
  GwAgent *guard;
  GwRecorder *recorder;
  int frame;
  int loud_frame;
  void (*while_sensing) (Game *game, GwRequest *request); /* once, or NULL */
};

static void
sense_loudness (GwRequest *request, void *data)
{
  Game *game = data;
  void (*while_sensing) (Game *, GwRequest *) = game->while_sensing;

  game->while_sensing = NULL;
  gw_request_return_number (request, game->frame == game->loud_frame ? 99.5 : game->frame % 5);
  if (while_sensing != NULL)
    while_sensing (game, request);
}

static void
tick_chase (GwRequest *request, void *data)
{
  gw_request_set_memory (request, 0, gw_request_get_memory (request, 0) + 1);
  if (gw_request_get_memory (request, 0) == 5)
    gw_request_return_status (request, GW_STATUS_FAILURE);
}

static void
find (GwRequest *request, void *data)
{
  gw_request_return_entity (request, HERO_ENTITY);
}

static void
locate (GwRequest *request, void *data)
{
  const Game *game = data;

  if (gw_request_get_entity (request, 0) == HERO_ENTITY)
    gw_request_return_point (request, 1.5, game->frame / 8.0);
  else if (gw_request_get_object (request, 0) != COIN)
    gw_request_return_point (request, game->frame / 4.0, 2.5);
}

static Game *
game_new (size_t max_bytes)
{
  Game *game = g_new0 (Game, 1);
  g_autofree char *level = NULL;

  game->folder = gw_test_copy (gw_test_source ("tests/recorder/yard"), "yard");
  game->context = gw_test_context_new ();
  game->loud_frame = 10;
  level = g_build_filename (game->folder, "yard.tmx", NULL);
  g_assert_true (gw_context_open_project (game->context, level, NULL));
  g_assert_true (gw_context_bind_sense (game->context, "loudness", sense_loudness, game, NULL));
  g_assert_true (
      gw_context_bind_action (game->context, "chase", NULL, tick_chase, NULL, NULL, NULL));
  gw_context_bind_finder (game->context, find, game);
  gw_context_bind_locator (game->context, locate, game);
  gw_context_set_entity (game->context, COIN, COIN_ENTITY);
  game->map = gw_map_load (game->context, level, NULL);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  game->recorder = gw_recorder_new (game->context, level, max_bytes, NULL);
  g_assert_nonnull (game->guard);
  g_assert_nonnull (game->recorder);
  return game;
}

static void
game_free (Game *game)
{
  gw_recorder_free (game->recorder);
  gw_agent_free (game->guard);
  gw_map_free (game->map);
  gw_context_free (game->context);
  g_free (game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)

static void
play (Game *game, int n_frames)
{
  for (int i = 0; i < n_frames; i++)
    {
      game->frame++;
      if (game->guard != NULL)
        gw_agent_tick (game->guard, STEP);
      gw_recorder_end_frame (game->recorder, STEP);
    }
}

static GwViewer *
view (Game *game)
{
  g_autoptr (GBytes) bytes = gw_save_recorder (game->recorder);
  GwViewer *viewer = gw_viewer_new (game->folder, bytes);

  g_assert_cmpstr (gw_test_problems (viewer->problems), ==, "");
  gw_viewer_play_all (viewer);
  return viewer;
}

static GwViewer *
view_faithfully (Game *game)
{
  GwViewer *viewer = view (game);

  g_assert_cmpstr (gw_playback_get_departure (viewer->playback, NULL), ==, NULL);
  return viewer;
}

static void
edit (const char *file, const char *before, const char *after)
{
  g_autoptr (GString) text = g_string_new (gw_test_read (gw_test_path (file)));

  g_assert_cmpuint (g_string_replace (text, before, after, 1), ==, 1);
  gw_test_write (file, text->str);
}

static void
assert_state (GwViewer *viewer, guint64 tick, const char *expected)
{
  g_autofree char *state = NULL;

  gw_recording_seek (viewer->recording, tick);
  state = gw_agent_describe (gw_world_get_agent (viewer->world, GUARD));
  g_assert_cmpstr (state, ==, expected);
}

static void
assert_place (const GwViewer *viewer, GwObjectId object, double x, double y)
{
  GwPoint place;

  g_assert_true (gw_world_get_position (viewer->world, object, &place));
  g_assert_cmpfloat (place.x, ==, x);
  g_assert_cmpfloat (place.y, ==, y);
}

/* Of the way out of Watch. */
static GwVerdict *
ask_why (GwViewer *viewer, guint64 tick)
{
  g_autofree char *path =
      g_build_filename (gw_context_get_project_folder (viewer->context), "guard.scxml", NULL);
  GwNode *root = gw_document_get_root (gw_context_open (viewer->context, path, NULL));

  gw_recording_seek (viewer->recording, tick);
  return gw_explainer_explain (viewer->explainer, GUARD,
                               gw_node_get_child (gw_node_get_child (root, "state"), "transition"));
}

static char *
read_log (const GwViewer *viewer)
{
  GString *log = g_string_new (NULL);

  for (guint64 i = gw_journal_get_first (viewer->journal); i < gw_journal_get_end (viewer->journal);
       i++)
    {
      GwJournalEntry entry = gw_journal_get_entry (viewer->journal, i);
      g_autofree char *text = gw_journal_describe_entry (viewer->journal, i);

      g_string_append_printf (log, "%d %s: %s\n", (int) entry.tick,
                              gw_journal_get_label (viewer->journal, entry.object), text);
    }
  return g_string_free (log, FALSE);
}

static void
assert_shows_alarm (GwViewer *viewer)
{
  g_autoptr (GwVerdict) before = ask_why (viewer, 9);
  g_autoptr (GwVerdict) taken = ask_why (viewer, 10);
  g_autoptr (GwVerdict) unasked = ask_why (viewer, 12);
  g_autofree char *log = read_log (viewer);

  g_assert_cmpstr (gw_playback_get_departure (viewer->playback, NULL), ==, NULL);
  g_assert_cmpstr (before->condition->text, ==, "loudness(player) (4) > 50");
  g_assert_cmpint (before->kind, ==, GW_VERDICT_FALSE);
  g_assert_cmpstr (taken->condition->text, ==, "loudness(player) (99.5) > 50");
  g_assert_cmpint (taken->kind, ==, GW_VERDICT_CHOSEN);

  /* The stand-in must not pass for the game's answer. */
  g_assert_cmpstr (unasked->condition->text, ==, "loudness(player) (?) > 50");
  g_assert_cmpint (unasked->condition->truth, ==, GW_TRUTH_NONE);
  g_assert_cmpstr (unasked->condition->remark, ==, "The game was not asked this in this tick.");

  gw_assert_contains (log, "10 guard: Watch → Chase");
  gw_assert_contains (log, " guard: chase(player) failed in the game");
  assert_state (viewer, 12, "Chase");
  assert_place (viewer, GUARD, 3, 2.5);
  assert_place (viewer, gw_world_get_player (viewer->world), 1.5, 1.5);
  assert_state (viewer, 20, "Watch");
  g_assert_cmpint (gw_world_get_tick_rate (viewer->world), ==, 50);
}

static void
test_why (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GError) error = NULL;

  play (game, 20);
  viewer = view (game);
  assert_shows_alarm (viewer);

  gw_recording_tick (viewer->recording);
  gw_recording_seek (viewer->recording, 5);
  gw_recording_branch (viewer->recording);
  gw_recording_replay_input (viewer->recording);
  g_assert_false (
      gw_recording_apply (viewer->recording, &(GwInput){ GW_INPUT_EVENT, GUARD, "hit" }, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED);
  g_assert_cmpuint (gw_recording_get_end (viewer->recording), ==, 20);
}

/* The file is what test_why() recorded in the format's first version. */
static void
test_stored (void)
{
  const char *path = gw_test_source ("tests/recorder/yard/version-1.gwrec");
  g_autoptr (GBytes) bytes = gw_file_read (path, NULL);
  g_autoptr (GwViewer) viewer = gw_viewer_new (path, bytes);

  gw_viewer_play_all (viewer);
  g_assert_cmpuint (gw_playback_list_differences (viewer->playback)->len, ==, 0);
  assert_shows_alarm (viewer);
}

static void
test_bounded (void)
{
  g_autoptr (Game) game = game_new (20000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GwTape) tape = NULL;
  g_autoptr (GwVerdict) taken = NULL;

  game->loud_frame = 2900;
  for (int i = 0; i < 3000; i++)
    {
      if (i == 30)
        gw_context_forget_entity (game->context, COIN_ENTITY);
      play (game, 1);
      g_assert_cmpuint (gw_recorder_get_size (game->recorder), <=, 20000);
      if (i > 1000)
        g_assert_cmpuint (gw_recorder_get_size (game->recorder), >, 15000);
    }

  g_assert_true (gw_recorder_write (game->recorder, gw_test_path ("bug.gwrec"), NULL));
  tape = gw_tape_load (gw_test_path ("bug.gwrec"), NULL);
  g_assert_cmpuint (gw_tape_get_last (tape), ==, 3000);
  g_assert_cmpuint (gw_tape_get_first (tape), ==, 3000 - gw_recorder_get_n_frames (game->recorder));
  g_assert_cmpuint (gw_tape_get_first (tape), >, 2000);

  viewer = view_faithfully (game);
  taken = ask_why (viewer, 2900);
  g_assert_cmpstr (taken->condition->text, ==, "loudness(player) (99.5) > 50");
  g_assert_false (gw_world_has_object (viewer->world, COIN));
}

static void
test_comings_and_goings (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GwProgram) program =
      gw_program_load (game->context, gw_test_path ("yard/guard.scxml"), NULL);
  g_autoptr (GwAgent) nameless = gw_agent_new (program);
  GwAgent *bat = gw_agent_new (program);
  g_autofree char *log = NULL;
  g_autofree void *save = NULL;
  size_t size;

  play (game, 9);
  gw_agent_set_entity (bat, BAT_ENTITY);
  gw_recorder_set_name (game->recorder, gw_agent_get_object (bat), "<Bat & Co>");
  gw_agent_start (bat);
  gw_agent_start (nameless);
  play (game, 3);
  save = gw_agent_save (game->guard, &size);
  gw_agent_free (bat);
  gw_context_forget_entity (game->context, BAT_ENTITY);
  gw_context_forget_entity (game->context, COIN_ENTITY);
  play (game, 8);
  g_assert_true (gw_agent_restore (game->guard, save, size, NULL));
  play (game, 1);
  g_clear_pointer (&game->guard, gw_agent_free);
  play (game, 1);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  play (game, 1);

  viewer = view_faithfully (game);
  log = read_log (viewer);
  gw_assert_contains (log, "10 <Bat & Co> #");
  g_assert_cmpuint (gw_journal_list_agents (viewer->journal)->len, ==, 3);
  assert_state (viewer, 20, "Watch");
  g_assert_cmpuint (gw_world_find_object (viewer->world, "<Bat & Co>"), ==, 0);
  g_assert_false (gw_world_has_object (viewer->world, COIN));
  assert_state (viewer, 21, "Chase");
  gw_recording_seek (viewer->recording, 22);
  g_assert_false (gw_world_has_object (viewer->world, GUARD));
  assert_state (viewer, 23, "Watch");
  assert_state (viewer, 11, "Chase");
  assert_place (viewer, gw_world_find_object (viewer->world, "<Bat & Co>"), 2.75, 2.5);
  assert_place (viewer, COIN, 4.5, 0.5);
}

static void
set_alarms (Game *game, GwRequest *request)
{
  g_assert_true (gw_agent_parse_variable (game->guard, "alarms", "40", NULL));
}

static void
fault (Game *game, GwRequest *request)
{
  gw_request_fault (request, "no ears");
}

static void
free_guard (Game *game, GwRequest *request)
{
  g_clear_pointer (&game->guard, gw_agent_free);
}

static void
free_recorder (Game *game, GwRequest *request)
{
  gw_recorder_end_frame (game->recorder, STEP);
  g_bytes_unref (gw_save_recorder (game->recorder));
  g_clear_pointer (&game->recorder, gw_recorder_free);
  g_assert_null (gw_recorder_new (game->context, "yard.tmx", 10000, NULL));
}

static void
test_callbacks (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  const GwAgent *agent;

  play (game, 9);
  game->while_sensing = set_alarms;
  play (game, 11);
  game->while_sensing = fault;
  play (game, 2);
  gw_agent_free (game->guard);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  play (game, 1);
  game->while_sensing = free_guard;
  play (game, 2);

  viewer = view_faithfully (game);
  g_assert_false (gw_world_has_object (viewer->world, GUARD));
  gw_recording_seek (viewer->recording, 21);
  agent = gw_world_get_agent (viewer->world, GUARD);
  g_assert_cmpfloat (gw_agent_get_variable (agent, "alarms")->as.number, ==, 41);
  gw_assert_contains (gw_agent_get_fault (agent), "no ears");

  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  game->while_sensing = free_recorder;
  play (game, 2);
  game->recorder = gw_recorder_new (game->context, "yard.tmx", 10000, NULL);
  g_assert_nonnull (game->recorder);
}

static void
test_changed_files (void)
{
  g_autoptr (Game) game = game_new (20000);
  g_autoptr (GwViewer) harmless = NULL;
  g_autoptr (GwViewer) deaf = NULL;
  g_autoptr (GwViewer) other = NULL;
  g_autoptr (GwViewer) lost = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 tick;

  play (game, 150);
  bytes = gw_save_recorder (game->recorder);

  edit ("yard/guard.scxml", "<datamodel>", "<!-- Hm --><datamodel><data id='new' expr='3'/>");
  harmless = view_faithfully (game);
  g_assert_cmpuint (gw_playback_list_differences (harmless->playback)->len, ==, 1);
  g_assert_cmpstr (gw_playback_list_differences (harmless->playback)->pdata[0], ==,
                   "guard.scxml has changed since the game read it.");

  edit ("yard/guard.scxml", "&gt; 50", "&gt; 100");
  deaf = view (game);
  g_assert_cmpstr (gw_playback_get_departure (deaf->playback, &tick), ==,
                   "From tick 10 on, the playback is not what happened in the game. "
                   "There, guard called find(player).");
  g_assert_cmpuint (tick, ==, 10);
  assert_state (deaf, 12, "Watch");
  assert_place (deaf, GUARD, 3, 2.5);
  /* A checkpoint has put it right. */
  gw_recording_seek (deaf->recording, 150);
  g_assert_cmpfloat (
      gw_agent_get_variable (gw_world_get_agent (deaf->world, GUARD), "alarms")->as.number, ==, 1);

  edit ("yard/guard.scxml", "loudness(player)", "loudness(self())");
  other = view (game);
  gw_assert_contains (gw_playback_get_departure (other->playback, NULL),
                      "From tick 1 on, the playback is not what happened in the game. "
                      "Here guard calls self(), which it did not do there.");

  g_assert_cmpint (remove (gw_test_path ("yard/yard.tmx")), ==, 0);
  lost = gw_viewer_new (game->folder, bytes);
  g_assert_null (lost->world);
  gw_assert_contains (gw_test_problems (lost->problems),
                      "it was recorded in “yard.tmx”, and the project has no such level");
}

static void
test_reload (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwViewer) viewer = NULL;

  play (game, 12);
  edit ("yard/guard.scxml", "<datamodel>", "<datamodel><data id='new' expr='3'/>");
  g_assert_cmpint (gw_context_reload (game->context, NULL), ==, GW_RELOAD_DONE);
  g_assert_cmpuint (gw_recorder_get_n_frames (game->recorder), ==, 0);
  play (game, 8);

  viewer = view_faithfully (game);
  g_assert_cmpuint (gw_playback_list_differences (viewer->playback)->len, ==, 0);
  g_assert_cmpuint (gw_tape_get_first (viewer->tape), ==, 12);
  assert_state (viewer, 12, "Chase");
  assert_state (viewer, 20, "Watch");
}

static void
test_world_restored (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwWorld) world =
      gw_world_load (game->context, gw_test_path ("yard/yard.tmx"), 1, NULL);
  g_autoptr (GwViewer) viewer = NULL;
  g_autofree void *save = NULL;
  size_t size;

  gw_recorder_free (game->recorder);
  game->recorder = gw_recorder_new_for_world (world, 100000, NULL);
  for (game->frame = 1; game->frame <= 30; game->frame++)
    {
      if (game->frame == 4)
        save = gw_world_save (world, &size);
      if (game->frame == 8)
        g_assert_true (gw_world_restore (world, save, size, NULL));
      gw_agent_tick (game->guard, STEP);
      gw_world_tick (world);
    }

  viewer = view_faithfully (game);
  g_assert_cmpuint (gw_tape_get_first (viewer->tape), ==, 3);
  g_assert_cmpuint (gw_tape_get_last (viewer->tape), ==, 26);
  g_assert_cmpuint (gw_world_hash (viewer->world), ==, gw_world_hash (world));
}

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
survive_damage (Game *game)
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
      gw_verdict_free (ask_why (viewer, gw_tape_get_first (tape) + 10));
      n_played++;
    }
  g_assert_cmpint (n_played, >, n_rounds / 20);
}

static void
test_damage (void)
{
  g_autoptr (Game) game = game_new (100000);
  g_autoptr (GwWorld) world = NULL;
  g_autofree guint8 *data = NULL;
  size_t size;

  game->while_sensing = set_alarms;
  play (game, 8);
  gw_agent_post_event (game->guard, "hit", &(GwValue){ GW_TYPE_NUMBER }, NULL);
  gw_context_forget_entity (game->context, COIN_ENTITY);
  play (game, 9);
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
  g_autoptr (Game) game = game_new (4096);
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
  play (game, 100);
  g_assert_null (gw_recorder_save (game->recorder, &size, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);

  /* It recovers by itself. */
  g_ptr_array_set_size (crowd, 0);
  play (game, 100);
  gw_viewer_free (view_faithfully (game));

  g_clear_pointer (&game->recorder, gw_recorder_free);
  g_assert_null (gw_recorder_new (game->context, "a.tmx", 4095, NULL));
  g_assert_null (gw_recorder_new (game->context, "a.tmx", 128000001, NULL));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recorder/why", test_why);
  g_test_add_func ("/recorder/bounded", test_bounded);
  g_test_add_func ("/recorder/comings-and-goings", test_comings_and_goings);
  g_test_add_func ("/recorder/callbacks", test_callbacks);
  g_test_add_func ("/recorder/changed-files", test_changed_files);
  g_test_add_func ("/recorder/reload", test_reload);
  g_test_add_func ("/recorder/world-restored", test_world_restored);
  g_test_add_func ("/recorder/damage", test_damage);
  g_test_add_func ("/recorder/misuse", test_misuse);
  g_test_add_func ("/recorder/stored", test_stored);
  return g_test_run ();
}
