/* What a recorder adds to a game's frame, and how much it keeps: for free guards, and for a world.
 */

#include "gw-bench.h"
#include "gw-farm.h"
#include "gw-test.h"
#include "recorder/gw-playback.h"

#define N_GUARDS 100
#define N_FRAMES 7200
#define N_CROWD_AGENTS 1000
#define N_CROWD_TICKS 1800
/* The runs take turns of this many frames, so that a busy machine slows both alike. */
#define FRAMES_A_ROUND 100
#define BUFFER_BYTES (16 << 20)
#define STEP (1 / 60.0)

typedef struct
{
  GwContext *context;
  GwRecorder *recorder;
  GwWorld *world; /* or else these */
  GwMap *map;
  GwAgent *guards[N_GUARDS];
  guint frame;
} Game;

static void
sense_loudness (GwRequest *request, void *data)
{
  guint64 moment = ((const Game *) data)->frame + gw_request_get_self (request) * 7;

  gw_request_return_number (request, moment % 240 == 0 ? 99 : 0.1);
}

static void
tick_chase (GwRequest *request, void *data)
{
  if (((const Game *) data)->frame % 60 == 0)
    gw_request_return_status (request, GW_STATUS_FAILURE);
}

static void
locate (GwRequest *request, void *data)
{
  gw_request_return_point (request, ((const Game *) data)->frame * 0.001, 1);
}

static void
open_guards (Game *game, const char *level)
{
  g_autofree char *folder = g_path_get_dirname (level);
  g_autofree char *path = g_build_filename (folder, "guard.scxml", NULL);
  g_autoptr (GwProgram) program = gw_program_load (game->context, path, NULL);

  gw_context_bind_sense (game->context, "loudness", sense_loudness, game, NULL);
  gw_context_bind_action (game->context, "chase", NULL, tick_chase, NULL, game, NULL);
  gw_context_bind_locator (game->context, locate, game);
  game->map = gw_map_load (game->context, level, NULL);
  for (guint i = 0; i < N_GUARDS; i++)
    {
      game->guards[i] = gw_agent_new_in_group (gw_map_get_group (game->map), program, "guard");
      gw_agent_set_entity (game->guards[i], i + 1);
    }
}

static void
close_game (Game *game)
{
  gw_recorder_free (game->recorder);
  for (guint i = 0; i < N_GUARDS; i++)
    gw_agent_free (game->guards[i]);
  gw_map_free (game->map);
  gw_world_free (game->world);
  gw_context_free (game->context);
}

static double
time_frame (Game *game)
{
  double start = gw_bench_now_ms ();

  game->frame++;
  if (game->world != NULL)
    gw_world_tick (game->world);
  for (guint i = 0; game->world == NULL && i < N_GUARDS; i++)
    gw_agent_tick (game->guards[i], STEP);
  gw_recorder_end_frame (game->recorder, STEP);
  return gw_bench_now_ms () - start;
}

static void
time_playback (Game *game)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwRecording) recording = gw_recording_new (game->context);
  g_autoptr (GwTape) tape = NULL;
  double start = gw_bench_now_ms ();

  g_assert_true (gw_recorder_write (game->recorder, gw_test_path ("bench.gwrec"), NULL));
  gw_bench_report ("writing the file", gw_bench_now_ms () - start, "ms");

  start = gw_bench_now_ms ();
  tape = gw_tape_load (gw_test_path ("bench.gwrec"), NULL);
  g_assert_true (gw_recording_start_playback (recording, tape, problems));
  while (gw_recording_get_end (recording) < gw_tape_get_last (tape))
    gw_recording_tick (recording);
  gw_bench_report ("reading it, and playing it through", gw_bench_now_ms () - start, "ms");
  g_assert_null (gw_playback_get_departure (gw_recording_get_playback (recording), NULL));
}

static void
measure (const char *level, gboolean is_world, guint n_frames)
{
  Game games[2] = { 0 };
  double sums[2] = { 0 };
  double slowest = 0;
  Game *recorded = &games[1];

  for (guint i = 0; i < 2; i++)
    {
      games[i].context = gw_test_context_new ();
      g_assert_true (gw_context_open_project (games[i].context, level, NULL));
      if (is_world)
        games[i].world = gw_world_load (games[i].context, level, 1, NULL);
      else
        open_guards (&games[i], level);
    }
  recorded->recorder = is_world ? gw_recorder_new_for_world (recorded->world, BUFFER_BYTES, NULL)
                                : gw_recorder_new (recorded->context, level, BUFFER_BYTES, NULL);

  for (guint frame = 0; frame < 2 * n_frames; frame++)
    {
      guint turn = frame / FRAMES_A_ROUND % 2;
      double time = time_frame (&games[turn]);

      sums[turn] += time;
      slowest = turn == 1 ? MAX (slowest, time) : slowest;
    }

  gw_bench_report ("a frame", sums[0] / n_frames * 1e3, "µs");
  gw_bench_report ("a recorded frame", sums[1] / n_frames * 1e3, "µs");
  gw_bench_report ("the slowest recorded frame", slowest, "ms");
  gw_bench_report ("frames kept", (double) gw_recorder_get_n_frames (recorded->recorder), "");
  gw_bench_report ("in", (double) gw_recorder_get_size (recorded->recorder) / (1 << 20), "MiB");
  time_playback (recorded);
  close_game (&games[0]);
  close_game (&games[1]);
}

static void
bench_guards (void)
{
  measure (gw_test_source ("tests/recorder/yard/yard.tmx"), FALSE, N_FRAMES);
}

static void
bench_crowd (void)
{
  measure (gw_farm_write (N_CROWD_AGENTS, "0", FALSE), TRUE, N_CROWD_TICKS);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recorder/guards", bench_guards);
  g_test_add_func ("/recorder/crowd", bench_crowd);
  return g_test_run ();
}
