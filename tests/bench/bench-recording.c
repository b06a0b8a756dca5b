/* What recording adds to a tick, with the journal and the trails that the editor keeps, and how
 * long a seek takes: in ten minutes of maze-chase, and in a minute of a crowd. */

#include "gw-bench.h"
#include "gw-farm.h"
#include "gw-test.h"
#include "play/gw-breakpoints.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"
#include "play/gw-trails.h"
#include "world/gw-world-tools.h"

#define MAZE_TICKS (10 * 60 * 30)
#define TICKS_A_TURN 8
#define N_CROWD_AGENTS 1000
#define CROWD_TICKS 1800
/* The runs take turns of this many ticks, so that a busy machine slows both alike. */
#define TICKS_A_ROUND 100

typedef struct
{
  GwRecording *recording;
  GwJournal *journal;
  GwTrails *trails;
  GwExplainer *explainer;
  GwBreakpoints *breakpoints;
} Editor;

static void
editor_clear (Editor *editor)
{
  gw_breakpoints_attach (editor->breakpoints, NULL);
  gw_breakpoints_free (editor->breakpoints);
  gw_explainer_free (editor->explainer);
  gw_trails_free (editor->trails);
  gw_journal_free (editor->journal);
  gw_recording_free (editor->recording);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Editor, editor_clear)

static Editor
start_editor (GwDocument *level)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  Editor editor = { gw_recording_new (gw_document_get_context (level)) };

  editor.journal = gw_journal_new (editor.recording);
  editor.trails = gw_trails_new (editor.recording);
  editor.explainer = gw_explainer_new (editor.recording);
  editor.breakpoints = gw_breakpoints_new ();
  gw_breakpoints_attach (editor.breakpoints, editor.recording);
  g_assert_true (gw_recording_start (editor.recording, level, 1, NULL, NULL, problems));
  return editor;
}

/* The processor time of the next ticks, with their input. `recording` is NULL for a bare world. */
static double
time_round (GwWorld *world, GwRecording *recording, const GArray *inputs, guint *next)
{
  double start = gw_bench_now_ms ();

  for (int i = 0; i < TICKS_A_ROUND; i++)
    {
      for (; *next < inputs->len; ++*next)
        {
          const GwTimedInput *timed = &g_array_index (inputs, GwTimedInput, *next);

          if (timed->tick > gw_world_get_ticks (world))
            break;
          g_assert_true (recording != NULL ? gw_recording_apply (recording, &timed->input, NULL)
                                           : gw_world_apply (world, &timed->input, NULL));
        }
      if (recording != NULL)
        gw_recording_tick (recording);
      else
        gw_world_tick (world);
    }
  return gw_bench_now_ms () - start;
}

static void
time_recording (
    const Editor *editor, const Editor *asking, GwWorld *bare, const GArray *inputs, int n_ticks)
{
  GwWorld *world = gw_recording_get_world (editor->recording);
  double bare_ms = 0, recorded_ms = 0, explained_ms = 0;
  guint next_bare = 0, next_recorded = 0, next_explained = 0;

  for (int i = 0; i < n_ticks / TICKS_A_ROUND; i++)
    {
      bare_ms += time_round (bare, NULL, inputs, &next_bare);
      recorded_ms += time_round (world, editor->recording, inputs, &next_recorded);
      explained_ms += time_round (gw_recording_get_world (asking->recording), asking->recording,
                                  inputs, &next_explained);
    }
  g_assert_cmpuint (gw_world_hash (world), ==, gw_world_hash (bare));

  gw_bench_report ("  A tick", 1e3 * bare_ms / n_ticks, "µs");
  gw_bench_report ("  A tick that is recorded", 1e3 * recorded_ms / n_ticks, "µs");
  gw_bench_report ("  Recording adds", 100 * (recorded_ms / bare_ms - 1), "%");
  gw_bench_report ("  A tick that is also explained for one agent", 1e3 * explained_ms / n_ticks,
                   "µs");
  gw_bench_report ("  It keeps", (double) gw_recording_get_size (editor->recording) / (1 << 20),
                   "MiB");
  gw_bench_report ("  Entries in the log", (double) gw_journal_get_end (editor->journal), "");
}

/* Going backwards, every seek starts from a checkpoint. */
static void
time_seeks (GwRecording *recording, guint stride)
{
  double total_ms = 0, worst_ms = 0;
  guint n_seeks = 0;

  g_assert_cmpuint (gw_recording_get_first (recording), ==, 0);
  for (guint64 tick = gw_recording_get_end (recording); tick >= stride; n_seeks++)
    {
      double start = gw_bench_now_ms (), spent;

      tick -= stride;
      gw_recording_seek (recording, tick);
      spent = gw_bench_now_ms () - start;
      total_ms += spent;
      worst_ms = MAX (worst_ms, spent);
      g_assert_cmpuint (gw_world_get_ticks (gw_recording_get_world (recording)), ==, tick);
    }
  g_print ("#   Seeks to %u ticks, %u apart\n", n_seeks, stride);
  gw_bench_report ("  A seek, on average", total_ms / n_seeks, "ms");
  gw_bench_report ("  The slowest seek", worst_ms, "ms");
}

static void
time_checkpoint (GwRecording *recording)
{
  GwStage *stage = gw_recording_get_stage (recording);
  double save_ms = G_MAXDOUBLE, restore_ms = G_MAXDOUBLE;
  gsize size;

  for (int i = 0; i < 5; i++)
    {
      double start = gw_bench_now_ms ();
      void *save = gw_world_save (gw_stage_get_world (stage), &size);
      double saved = gw_bench_now_ms (), restored;

      g_assert_true (gw_stage_restore (stage, gw_stage_get_edition (stage), save, size, NULL));
      restored = gw_bench_now_ms ();
      save_ms = MIN (save_ms, saved - start);
      restore_ms = MIN (restore_ms, restored - saved);
      gw_world_free_save (save);
    }
  gw_bench_report ("  A checkpoint", (double) size / 1024, "KiB");
  gw_bench_report ("  Taking one", save_ms, "ms");
  gw_bench_report ("  Going back to one", restore_ms, "ms");
}

static void
add_input (GArray *inputs, guint64 tick, GwInputKind kind, const char *name, GwValue value)
{
  g_array_append_vals (inputs, &(GwTimedInput){ tick, { kind, 0, name, value } }, 1);
}

/* A player with lives enough turns at random, four times a second. */
static GArray *
make_steering (void)
{
  static const char *const keys[] = { GW_KEY_UP, GW_KEY_RIGHT, GW_KEY_DOWN, GW_KEY_LEFT };
  g_autoptr (GRand) chance = g_rand_new_with_seed (1);
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));
  int way = 0;

  add_input (inputs, 0, GW_INPUT_VARIABLE, "lives", gw_value_number (1000));
  for (guint64 tick = 0; tick + TICKS_A_TURN < MAZE_TICKS; tick += TICKS_A_TURN)
    {
      way = (way + g_rand_int_range (chance, 3, 6)) % 4;
      add_input (inputs, tick, GW_INPUT_KEY, keys[way], gw_value_boolean (TRUE));
      add_input (inputs, tick + TICKS_A_TURN, GW_INPUT_KEY, keys[way], gw_value_boolean (FALSE));
    }
  return inputs;
}

static void
report_play (const Editor *editor, GwObjectId player)
{
  guint n_bands;
  const GwBand *bands = gw_journal_get_bands (editor->journal, player, &n_bands);
  guint64 running = 0;

  for (guint i = 0; i < n_bands; i++)
    if (g_str_equal (bands[i].label, "Run"))
      running += (i + 1 < n_bands ? bands[i + 1].start : MAZE_TICKS) - bands[i].start;
    else
      g_assert_cmpstr (bands[i].label, ==, "Caught");
  gw_bench_report ("  The player is on the run for", 100.0 * (double) running / MAZE_TICKS, "%");
  g_assert_cmpuint (running, >, MAZE_TICKS / 2);
}

static void
measure (const char *path, const GArray *inputs, int n_ticks, guint stride)
{
  g_autoptr (GwContext) context = gw_test_context_new ();
  gboolean has_project = gw_context_open_project (context, path, NULL);
  g_autoptr (GwWorld) bare = gw_world_load (context, path, 1, NULL);
  g_auto (Editor) editor = start_editor (gw_context_open (context, path, NULL));
  g_auto (Editor) asking = start_editor (gw_context_open (context, path, NULL));

  g_assert_true (has_project);
  gw_explainer_watch (asking.explainer, 1);
  time_recording (&editor, &asking, bare, inputs, n_ticks);
  if (gw_world_get_player (bare) != 0)
    report_play (&editor, gw_world_get_player (bare));
  time_checkpoint (editor.recording);
  time_seeks (editor.recording, stride);
}

static void
bench_maze (void)
{
  g_autoptr (GArray) inputs = make_steering ();

  g_print ("# Ten minutes of maze-chase\n");
  measure (gw_test_source ("data/examples/maze-chase/maze.tmx"), inputs, MAZE_TICKS, 17);
}

static void
bench_crowd (void)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));

  g_print ("# %d ticks of %d agents\n", CROWD_TICKS, N_CROWD_AGENTS);
  measure (gw_farm_write (N_CROWD_AGENTS, "0", FALSE), inputs, CROWD_TICKS, 97);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/bench/recording/maze", bench_maze);
  g_test_add_func ("/bench/recording/crowd", bench_crowd);
  return g_test_run ();
}
