/* Mixes ticks, input, edits, seeks, branches, replays and inspection on every example. Wherever a
 * world stands, it must have the hash that its tick first had, and the run that is left at the end
 * must equal an unbroken one that nobody looked at.
 *
 * GRIDWIT_TEST_SEEDS=FIRST-LAST tries other seeds. */

#include "document/gw-undo.h"
#include "gw-meddler.h"
#include "gw-test.h"
#include "play/gw-breakpoints.h"
#include "play/gw-explainer.h"
#include "play/gw-journal.h"
#include "play/gw-sampler.h"
#include "play/gw-trails.h"

#define EXAMPLES_FOLDER GW_SOURCE_FOLDER "/data/examples"
#define N_SEEDS 3
#define N_STEPS 90

/* Input, or else an edit. */
typedef struct
{
  guint64 tick;
  GwInput input;
  GwEdition *edition;
} Deed;

typedef struct
{
  GRand *chance;
  GwHistory *history;
  GwMeddler *meddler;
  GwRecording *recording;
  GwWorld *world;
  GArray *hashes; /* by tick */
  GArray *deeds;  /* every one, as it was first done */

  GwJournal *journal;
  GwExplainer *explainer;
  GwBreakpoints *breakpoints;
} Mix;

static guint
below (Mix *mix, guint64 limit)
{
  return (guint) g_rand_int_range (mix->chance, 0, (gint32) limit);
}

static void
check_hash (Mix *mix, const GwWorld *world)
{
  guint64 tick = gw_world_get_ticks (world);

  if (gw_world_hash (world) != g_array_index (mix->hashes, guint64, tick))
    g_error ("The hash at tick %" G_GUINT64_FORMAT " is not the one it first had", tick);
}

static void
note_hash (Mix *mix)
{
  guint64 hash = gw_world_hash (mix->world);

  g_assert_false (gw_recording_is_past (mix->recording));
  g_array_set_size (mix->hashes, gw_world_get_ticks (mix->world));
  g_array_append_val (mix->hashes, hash);
}

static void
on_input (GwWorld *world, const GwInput *input, gboolean replayed, gpointer data)
{
  Mix *mix = data;

  if (!replayed)
    g_array_append_vals (mix->deeds, &(Deed){ gw_world_get_ticks (world), *input }, 1);
}

static void
on_edit (GwWorld *world, gboolean replayed, gpointer data)
{
  Mix *mix = data;
  GwEdition *edition = gw_stage_get_edition (gw_recording_get_stage (mix->recording));

  if (!replayed)
    g_array_append_vals (
        mix->deeds, &(Deed){ gw_world_get_ticks (world), .edition = gw_edition_ref (edition) }, 1);
}

static void
on_branched (guint64 tick, gpointer data)
{
  GArray *deeds = ((Mix *) data)->deeds;

  while (deeds->len > 0 && g_array_index (deeds, Deed, deeds->len - 1).tick > tick)
    g_array_remove_index (deeds, deeds->len - 1);
}

static void
clear_deed (gpointer deed)
{
  g_clear_pointer (&((Deed *) deed)->edition, gw_edition_unref);
}

static void
play (Mix *mix)
{
  for (guint n = 1 + below (mix, 25); n > 0; n--)
    {
      gboolean was_past = gw_recording_is_past (mix->recording);

      gw_recording_tick (mix->recording);
      if (was_past)
        check_hash (mix, mix->world);
      else
        note_hash (mix);
      if (below (mix, 20) == 0)
        gw_recording_keep_present (mix->recording);
    }
}

static void
give_input (Mix *mix)
{
  GwInput input = gw_meddler_make_input (mix->meddler, mix->world);

  /* A drag sends many places at one tick. */
  while (gw_recording_apply (mix->recording, &input, NULL))
    {
      note_hash (mix);
      if (input.kind != GW_INPUT_MOVE || below (mix, 3) == 0)
        return;
      input.value.as.point.x += 0.7;
    }
  check_hash (mix, mix->world);
}

static void
take_edits (Mix *mix)
{
  if (gw_recording_take_edits (mix->recording))
    note_hash (mix);
  else
    check_hash (mix, mix->world);
}

static void
undo (Mix *mix)
{
  if (gw_history_get_undo_name (mix->history) != NULL)
    gw_history_undo (mix->history);
  take_edits (mix);
}

static void
edit (Mix *mix)
{
  gw_meddler_edit (mix->meddler);
  take_edits (mix);

  /* A file that stayed invalid would hide all its later edits. */
  if (gw_stage_get_held_edits (gw_recording_get_stage (mix->recording))->len > 0)
    {
      if (below (mix, 2))
        play (mix);
      if (below (mix, 8) > 0)
        undo (mix);
    }
}

static guint64
pick_tick (Mix *mix)
{
  guint64 first = gw_recording_get_first (mix->recording);
  guint64 end = gw_recording_get_end (mix->recording);
  guint64 tick = first + below (mix, end - first + 1);

  if (mix->deeds->len > 0 && below (mix, 3) == 0)
    tick = g_array_index (mix->deeds, Deed, below (mix, mix->deeds->len)).tick;
  return MAX (first, tick);
}

static void
seek (Mix *mix, guint64 tick)
{
  gw_recording_seek (mix->recording, tick);
  g_assert_cmpuint (gw_world_get_ticks (mix->world), ==, tick);
  check_hash (mix, mix->world);
}

static void
look_about (Mix *mix)
{
  for (guint n = 1 + below (mix, 3); n > 0; n--)
    seek (mix, pick_tick (mix));
  if (below (mix, 2))
    play (mix);
  if (below (mix, 4) == 0)
    edit (mix);
  seek (mix, gw_recording_get_end (mix->recording));
}

static void
rewind_a_little (Mix *mix)
{
  guint64 end = gw_recording_get_end (mix->recording);
  guint64 kept = end - gw_recording_get_first (mix->recording);

  seek (mix, end - below (mix, MIN (kept, 40) + 1));
}

static void
branch (Mix *mix)
{
  rewind_a_little (mix);
  if (below (mix, 2))
    edit (mix);
  switch (below (mix, 3))
    {
    case 0:
      give_input (mix);
      if (below (mix, 2))
        return;
      gw_recording_replay_input (mix->recording);
      break;
    case 1:
      gw_recording_branch (mix->recording);
      break;
    default:
      gw_recording_replay_input (mix->recording);
    }
  note_hash (mix);
}

/* With no edit on the way, the same input must make the same future. */
static void
replay_unchanged (Mix *mix)
{
  guint64 end = gw_recording_get_end (mix->recording);
  guint n_edits;

  seek (mix, end);
  take_edits (mix);
  n_edits = gw_recording_get_n_edits (mix->recording);
  rewind_a_little (mix);
  if (n_edits > 0)
    seek (mix, MAX (gw_recording_get_present (mix->recording),
                    gw_recording_get_edit_tick (mix->recording, n_edits - 1)));

  if (gw_recording_is_past (mix->recording))
    gw_recording_replay_input (mix->recording);
  while (gw_recording_get_end (mix->recording) < end)
    {
      gw_recording_tick (mix->recording);
      check_hash (mix, mix->world);
    }
}

static void
check_side (GwWorld *world, gboolean replayed, gpointer mix)
{
  check_hash (mix, world);
}

static void
revisit (Mix *mix)
{
  guint64 first = pick_tick (mix);

  gw_recording_revisit (mix->recording, first, first + below (mix, 10),
                        &(GwObserver){ .before_tick = check_side }, mix);
}

static void
explain (Mix *mix)
{
  GwObjectId agent = gw_meddler_pick_agent (mix->meddler, mix->world);
  guint64 tick = pick_tick (mix);

  g_ptr_array_unref (gw_explainer_list_steps (mix->explainer, below (mix, 2) ? agent : 0, tick));
  for (int i = 0; i < 8; i++)
    {
      GwNode *part = gw_meddler_pick_part (mix->meddler);
      g_autoptr (GwVerdict) verdict = gw_explainer_explain (mix->explainer, agent, part);

      g_assert_true (verdict == NULL || verdict->sentence != NULL);
      g_ptr_array_unref (gw_explainer_explain_ways (mix->explainer, agent, part));
    }
  gw_explainer_watch (mix->explainer, agent);
}

static void
add_breakpoint (Mix *mix)
{
  static const char *const conditions[] = { "random() < 0.5", "can_see(player)",
                                            "distance(player) < 4", "key_down('up')" };
  GwBreakpoint breakpoint = { below (mix, GW_BREAK_ON_EXPRESSION + 1) };
  const char *condition = conditions[below (mix, G_N_ELEMENTS (conditions))];

  if (breakpoint.kind == GW_BREAK_ON_EXPRESSION)
    breakpoint.expression = condition;
  else
    {
      breakpoint.node = gw_meddler_pick_part (mix->meddler);
      breakpoint.guard = below (mix, 2) ? condition : NULL;
    }
  gw_breakpoints_add (mix->breakpoints, &breakpoint);
}

static void
read_log (Mix *mix)
{
  guint64 first = gw_journal_find_tick (mix->journal, pick_tick (mix));

  for (guint64 i = first; i < MIN (first + 50, gw_journal_get_end (mix->journal)); i++)
    {
      g_assert_cmpuint (gw_journal_get_entry (mix->journal, i).tick, <, mix->hashes->len);
      g_free (gw_journal_describe_entry (mix->journal, i));
    }
}

static void
plot (Mix *mix)
{
  g_autoptr (GwSampler) sampler =
      gw_sampler_new (mix->recording, gw_meddler_pick_agent (mix->meddler, mix->world), "speed");

  gw_sampler_fill (sampler, 20);
}

static void
inspect (Mix *mix)
{
  static void (*const ways[]) (Mix *) = { revisit, explain, add_breakpoint, read_log, plot };

  for (int i = 0; i < 2; i++)
    ways[below (mix, G_N_ELEMENTS (ways))](mix);
  check_hash (mix, mix->world);
}

static void
check_unbroken (Mix *mix, GwStage *plain)
{
  GwWorld *world = gw_stage_get_world (plain);
  guint next = 0;

  gw_stage_enter (plain);
  for (guint64 tick = 0; tick < mix->hashes->len; tick++)
    {
      if (tick > 0)
        gw_world_tick (world);
      for (; next < mix->deeds->len && g_array_index (mix->deeds, Deed, next).tick == tick; next++)
        {
          const Deed *deed = &g_array_index (mix->deeds, Deed, next);

          if (deed->edition != NULL)
            gw_stage_switch (plain, deed->edition);
          else
            g_assert_true (gw_world_apply (world, &deed->input, NULL));
        }
      if (tick % 7 == 0)
        check_hash (mix, world);
    }
  check_hash (mix, world);
}

static void
mix_up (const char *path, guint seed)
{
  static void (*const steps[]) (Mix *) = {
    play, play, play,   play,       give_input, give_input, give_input, give_input,       edit,
    edit, undo, branch, look_about, look_about, inspect,    inspect,    replay_unchanged,
  };
  static const GwObserver observer = { .after_input = on_input,
                                       .after_edit = on_edit,
                                       .branched = on_branched };
  g_autoptr (GwContext) context = gw_test_context_new ();
  gboolean has_project = gw_context_open_project (context, path, NULL);
  GwDocument *level = gw_context_open (context, path, NULL);
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
  g_autoptr (GwMeddler) meddler = gw_meddler_new (level, chance);
  g_autoptr (GwRecording) recording = gw_recording_new (context);
  g_autoptr (GwJournal) journal = gw_journal_new (recording);
  g_autoptr (GwExplainer) explainer = gw_explainer_new (recording);
  G_GNUC_UNUSED g_autoptr (GwTrails) trails = gw_trails_new (recording);
  g_autoptr (GwBreakpoints) breakpoints = gw_breakpoints_new ();
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GArray) deeds = g_array_new (FALSE, FALSE, sizeof (Deed));
  g_autoptr (GwStage) plain = NULL;
  Mix mix = { chance,    gw_context_get_history (context),
              meddler,   recording,
              NULL,      hashes,
              deeds,     journal,
              explainer, breakpoints };

  g_test_message ("Seed %u", seed);
  g_assert_true (has_project);
  g_array_set_clear_func (deeds, clear_deed);
  gw_recording_add_observer (recording, &observer, &mix);
  gw_breakpoints_attach (breakpoints, recording);
  g_assert_true (gw_recording_start (
      recording, level, seed, seed % 3 == 0 ? &(GwPoint){ 4.5, 3.5 } : NULL, NULL, problems));
  mix.world = gw_recording_get_world (recording);
  note_hash (&mix);
  plain = gw_stage_fork (gw_recording_get_stage (recording));
  gw_stage_enter (gw_recording_get_stage (recording));

  for (int i = 0; i < N_STEPS; i++)
    {
      /* The last of every third run is spent short of memory. */
      if (seed % 3 == 2 && i == N_STEPS * 2 / 3)
        gw_recording_set_limit (recording, gw_recording_get_size (recording));
      steps[below (&mix, G_N_ELEMENTS (steps))](&mix);
    }

  g_test_message ("%u ticks, %u inputs and %u edits", hashes->len,
                  gw_recording_get_input (recording)->len, gw_recording_get_n_edits (recording));
  gw_breakpoints_attach (breakpoints, NULL);
  check_unbroken (&mix, plain);
}

static void
test_level (gconstpointer path)
{
  const char *range = g_getenv ("GRIDWIT_TEST_SEEDS");
  char *rest = NULL;
  guint first = range != NULL ? (guint) g_ascii_strtoull (range, &rest, 10) : 1;
  guint last = range != NULL ? (guint) ABS (g_ascii_strtoll (rest, NULL, 10)) : N_SEEDS;

  for (guint seed = first; seed <= MAX (first, last); seed++)
    mix_up (path, seed);
}

static void
add_levels (const char *parent, const char *example)
{
  g_autofree char *folder = g_build_filename (parent, example, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".tmx"))
      {
        g_autofree char *test = g_strdup_printf ("/mixing/%s/%s", example, name);

        g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_level, g_free);
      }
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) dir = g_dir_open (EXAMPLES_FOLDER, 0, NULL);

  gw_test_init (&argc, &argv);
  g_assert_nonnull (dir);
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    add_levels (EXAMPLES_FOLDER, name);
  /* Its agents use every sense and action. */
  add_levels (GW_SOURCE_FOLDER "/tests/data", "menagerie");
  return g_test_run ();
}
