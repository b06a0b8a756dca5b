/* The preview's ways through time, with frames made by hand and no window. */

#include "gw-test.h"
#include "kit/gw-preview.h"
#include "kit/live/gw-live-value.h"
#include "play/gw-journal.h"
#include "world/gw-world-keys.h"

#define FRAME (G_TIME_SPAN_SECOND / 60)
#define PLAYER 1

typedef struct
{
  GwContext *context;
  GwPreview *preview;
  GwJournal *journal;
  GwPlayStart start;
  GString *heard; /* the initials of the signals */
  gint64 now;
  guint64 pause_at;
} Fixture;

static void
hear (GClosure *closure,
      GValue *result,
      guint n_values,
      const GValue *values,
      gpointer hint,
      gpointer unused)
{
  g_string_append_c (closure->data, *g_signal_name (((GSignalInvocationHint *) hint)->signal_id));
}

static void
on_tick (GwWorld *world, gboolean replayed, gpointer data)
{
  Fixture *f = data;

  if (gw_world_get_ticks (world) == f->pause_at)
    gw_recording_ask_pause (gw_preview_get_recording (f->preview));
}

static void
on_loading (Fixture *f, GwRecording *recording)
{
  static const GwObserver observer = { .after_tick = on_tick };

  f->journal = gw_journal_new (recording);
  gw_recording_add_observer (recording, &observer, f);
}

static void
on_unloading (Fixture *f)
{
  g_clear_pointer (&f->journal, gw_journal_free);
}

static void
load (Fixture *f)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();

  gw_preview_load (f->preview, &f->start, problems);
  g_assert_cmpstr (gw_test_problems (problems), ==, "");
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  static const char *const names[] = { "branched", "edition-changed", "seeked", "interrupted" };

  gw_test_write ("player.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' xmlns:gw='" GW_NAMESPACE "'>"
                 "<datamodel><data id='count' expr='0'/></datamodel><state id='Run'>"
                 "<transition event='key'><script>count += 1</script></transition>"
                 "<invoke gw:action='follow_keys()'/></state></scxml>");
  f->context = gw_test_context_new ();
  f->start.level = gw_test_open (
      f->context, "yard.tmx",
      "<map orientation='orthogonal' width='40' height='9' tilewidth='10' tileheight='10'>"
      "<objectgroup><object id='1' name='player' x='15' y='15'><properties>"
      "<property name='behaviour' value='player.scxml'/></properties><point/></object>"
      "</objectgroup></map>");
  f->preview = gw_preview_new ();
  f->heard = g_string_new (NULL);
  f->now = FRAME;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      GClosure *closure = g_closure_new_simple (sizeof (GClosure), f->heard);

      g_closure_set_marshal (closure, hear);
      g_signal_connect_closure (f->preview, names[i], closure, FALSE);
    }
  g_signal_connect_swapped (f->preview, "loading", G_CALLBACK (on_loading), f);
  g_signal_connect_swapped (f->preview, "unloading", G_CALLBACK (on_unloading), f);
  load (f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_unref (f->preview);
  g_assert_null (f->journal);
  g_string_free (f->heard, TRUE);
  gw_context_free (f->context);
}

static GwWorld *
get_world (Fixture *f)
{
  return gw_preview_get_world (f->preview);
}

static guint64
get_end (Fixture *f)
{
  return gw_recording_get_end (gw_preview_get_recording (f->preview));
}

static double
get_count (Fixture *f)
{
  return gw_agent_get_variable (gw_world_get_agent (get_world (f), PLAYER), "count")->as.number;
}

/* Or until it pauses. */
static void
run_frames (Fixture *f, guint64 tick)
{
  while (gw_preview_is_playing (f->preview) && gw_world_get_ticks (get_world (f)) < tick)
    gw_preview_advance (f->preview, f->now += FRAME);
}

static void
play_to (Fixture *f, guint64 tick)
{
  gw_preview_set_playing (f->preview, TRUE);
  run_frames (f, tick);
}

static void
press (Fixture *f, const char *key, gboolean is_down)
{
  g_assert_true (gw_preview_apply (
      f->preview, &(GwInput){ GW_INPUT_KEY, 0, key, gw_value_boolean (is_down) }, NULL));
}

static void
count_keys_tenfold (Fixture *f)
{
  GwDocument *chart = gw_context_open (f->context, gw_test_path ("player.scxml"), NULL);

  gw_history_begin (gw_context_get_history (f->context), "Type");
  gw_node_set (gw_document_find_address (chart, "Run/0/0"), NULL, "count += 10");
  gw_history_commit (gw_context_get_history (f->context));
  gw_preview_take_edits (f->preview);
}

/* The window lets go of the keys as soon as the clock stops. */
static void
test_looking_back_changes_nothing (Fixture *f, gconstpointer unused)
{
  guint64 hash, n_entries;

  play_to (f, 5);
  press (f, "right", TRUE);
  play_to (f, 20);
  hash = gw_world_hash (get_world (f));
  n_entries = gw_journal_get_end (f->journal);

  gw_preview_seek (f->preview, 2);
  g_assert_false (gw_preview_is_playing (f->preview));
  press (f, "right", FALSE);
  for (int i = 0; i < 18; i++)
    gw_preview_step (f->preview);
  g_assert_cmpuint (get_end (f), ==, 20);
  g_assert_cmpuint (gw_world_hash (get_world (f)), ==, hash);
  g_assert_cmpuint (gw_journal_get_end (f->journal), ==, n_entries);
  g_assert_cmpstr (f->heard->str, ==, "s");

  gw_preview_step (f->preview);
  g_assert_false (gw_world_is_key_down (get_world (f), "right"));
}

static void
test_edit_waits_for_a_step (Fixture *f, gconstpointer unused)
{
  guint64 hash;

  play_to (f, 5);
  press (f, "right", TRUE);
  play_to (f, 20);
  hash = gw_world_hash (get_world (f));

  gw_preview_seek (f->preview, 5);
  count_keys_tenfold (f);
  gw_preview_seek (f->preview, 20);
  g_assert_cmpuint (gw_world_hash (get_world (f)), ==, hash);
  g_assert_cmpfloat (get_count (f), ==, 1);

  gw_preview_seek (f->preview, 5);
  gw_preview_step (f->preview);
  g_assert_cmpuint (get_end (f), ==, 6);
  g_assert_cmpfloat (get_count (f), ==, 10);
  g_assert_false (gw_world_is_key_down (get_world (f), "right"));
  g_assert_cmpstr (f->heard->str, ==, "sssbe");

  gw_preview_seek (f->preview, 4);
  g_assert_cmpstr (f->heard->str, ==, "sssbees");
}

static void
test_replay_input (Fixture *f, gconstpointer unused)
{
  play_to (f, 5);
  press (f, "right", TRUE);
  play_to (f, 10);
  press (f, "down", TRUE);
  play_to (f, 20);
  gw_preview_seek (f->preview, 8);
  press (f, "right", FALSE);
  press (f, "down", FALSE);
  count_keys_tenfold (f);

  /* A pause on the way lets go of no key of the recording. */
  f->pause_at = 15;
  gw_preview_replay_input (f->preview);
  run_frames (f, 100);
  g_assert_cmpuint (get_end (f), ==, 15);
  g_assert_cmpstr (f->heard->str, ==, "sbei");
  g_assert_true (gw_preview_is_replaying (f->preview));

  play_to (f, 100);
  g_assert_cmpuint (get_end (f), ==, 20);
  g_assert_false (gw_preview_is_replaying (f->preview));
  g_assert_cmpfloat (get_count (f), ==, 11);
  g_assert_true (gw_world_is_key_down (get_world (f), "right"));

  play_to (f, 21);
  g_assert_false (gw_world_is_key_down (get_world (f), "right"));
  g_assert_false (gw_world_is_key_down (get_world (f), "down"));
}

static void
set_count (Fixture *f, double count)
{
  g_assert_true (gw_preview_apply (
      f->preview, &(GwInput){ GW_INPUT_VARIABLE, PLAYER, "count", gw_value_number (count) }, NULL));
}

static void
assert_input (Fixture *f, const char *expected)
{
  const GArray *inputs = gw_recording_get_input (gw_preview_get_recording (f->preview));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < inputs->len; i++)
    {
      const GwTimedInput *timed = &g_array_index (inputs, GwTimedInput, i);
      g_autofree char *value = gw_world_describe_value (NULL, &timed->input.value);

      g_string_append_printf (text, "%s%u %s %s", i > 0 ? "|" : "", (guint) timed->tick,
                              timed->input.name, value);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static gboolean
replay_from (Fixture *f, guint64 tick)
{
  gboolean has_moved_settings;

  gw_preview_seek (f->preview, tick);
  has_moved_settings = gw_preview_replay_input (f->preview);
  run_frames (f, 100);
  return has_moved_settings;
}

static void
test_idle_keys_are_not_recorded (Fixture *f, gconstpointer unused)
{
  play_to (f, 5);
  press (f, "right", TRUE);
  press (f, "right", TRUE);
  press (f, "left", FALSE);
  play_to (f, 20);
  gw_preview_seek (f->preview, 8);
  set_count (f, 3);
  replay_from (f, 8);
  play_to (f, 25);
  assert_input (f, "5 right true|8 count 3|20 right false");
}

static void
test_replay_takes_last_settings (Fixture *f, gconstpointer unused)
{
  play_to (f, 5);
  press (f, "right", TRUE);
  play_to (f, 10);
  press (f, "down", TRUE);
  play_to (f, 20);
  set_count (f, 50);
  g_assert_true (replay_from (f, 8));
  g_assert_cmpuint (get_end (f), ==, 20);
  g_assert_cmpfloat (get_count (f), ==, 51);
  assert_input (f, "5 right true|8 count 50|10 down true");

  set_count (f, 70);
  g_assert_true (replay_from (f, 8));
  g_assert_cmpfloat (get_count (f), ==, 71);
  assert_input (f, "5 right true|8 count 50|8 count 70|10 down true");

  /* One that a tick has seen keeps its time. */
  g_assert_false (replay_from (f, 2));
  assert_input (f, "5 right true|8 count 70|10 down true");
}

static void
test_interrupted_replay_keeps_its_end (Fixture *f, gconstpointer unused)
{
  play_to (f, 18);
  press (f, "right", TRUE);
  play_to (f, 20);
  f->pause_at = 15;
  replay_from (f, 5);
  g_assert_cmpuint (get_end (f), ==, 15);

  f->pause_at = 0;
  gw_preview_seek (f->preview, 7);
  set_count (f, 3);
  replay_from (f, 7);
  g_assert_cmpuint (get_end (f), ==, 20);
  assert_input (f, "7 count 3|18 right true");
}

static void
test_settings_follow_the_present (Fixture *f, gconstpointer unused)
{
  GwPoint place;

  play_to (f, 5);
  gw_preview_apply (f->preview,
                    &(GwInput){ GW_INPUT_VARIABLE, PLAYER, "count", gw_value_number (3) }, NULL);
  gw_preview_hold (f->preview, PLAYER, (GwPoint){ 7, 4 }, NULL);
  play_to (f, 10);

  gw_preview_seek (f->preview, 4);
  g_assert_null (gw_preview_get_setting (f->preview, PLAYER, "count"));
  g_assert_cmpuint (gw_preview_get_last_move (f->preview, &place), ==, 0);
  g_assert_cmpuint (gw_preview_get_held (f->preview), ==, 0);
  gw_preview_step (f->preview);
  g_assert_cmpuint (get_end (f), ==, 10);
  g_assert_cmpfloat (gw_preview_get_setting (f->preview, PLAYER, "count")->as.number, ==, 3);
  g_assert_cmpuint (gw_preview_get_last_move (f->preview, &place), ==, PLAYER);
}

static void
test_run_to (Fixture *f, gconstpointer unused)
{
  g_autoptr (GArray) input = g_array_new (FALSE, FALSE, sizeof (GwTimedInput));
  g_autoptr (GBytes) state = NULL;
  gsize size;
  void *save;

  gw_preview_apply (f->preview,
                    &(GwInput){ GW_INPUT_VARIABLE, PLAYER, "count", gw_value_number (40) }, NULL);
  save = gw_world_save (get_world (f), &size);
  state = g_bytes_new_with_free_func (save, size, gw_world_free_save, save);
  g_array_append_vals (input, &(GwTimedInput){ 70, { GW_INPUT_EVENT, PLAYER, "key" } }, 1);
  f->start.state = state;
  f->start.input = input;
  load (f);
  g_assert_cmpfloat (get_count (f), ==, 40);

  f->pause_at = 30;
  gw_preview_run_to (f->preview, 300);
  run_frames (f, 1000);
  g_assert_cmpuint (get_end (f), ==, 300);
  g_assert_cmpfloat (get_count (f), ==, 41);
  g_assert_cmpstr (f->heard->str, ==, "");

  gw_preview_run_to (f->preview, 70);
  g_assert_cmpuint (get_end (f), ==, 300);
  g_assert_cmpfloat (get_count (f), ==, 40);
}

static void
test_failed_start_keeps_the_run (Fixture *f, gconstpointer unused)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  GwPlayStart broken = { gw_test_open (
      f->context, "broken.tmx",
      "<map orientation='orthogonal' width='4' height='4' tilewidth='10' tileheight='10'>"
      "<objectgroup><object id='1'><properties><property name='behaviour' value='none.scxml'/>"
      "</properties></object></objectgroup></map>") };

  play_to (f, 5);
  g_assert_false (gw_preview_load (f->preview, &broken, problems));
  gw_assert_contains (gw_test_problems (problems), "none.scxml");
  g_assert_cmpuint (get_end (f), ==, 5);

  gw_preview_stop (f->preview);
  g_assert_null (gw_preview_get_recording (f->preview));
  g_assert_cmpuint (gw_recording_get_end (gw_preview_get_last_recording (f->preview)), ==, 5);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  add ("/preview/looking-back", test_looking_back_changes_nothing);
  add ("/preview/edit-waits", test_edit_waits_for_a_step);
  add ("/preview/replay-input", test_replay_input);
  add ("/preview/idle-keys", test_idle_keys_are_not_recorded);
  add ("/preview/replay-settings", test_replay_takes_last_settings);
  add ("/preview/interrupted-replay", test_interrupted_replay_keeps_its_end);
  add ("/preview/settings", test_settings_follow_the_present);
  add ("/preview/run-to", test_run_to);
  add ("/preview/failed-start", test_failed_start_keeps_the_run);
  return g_test_run ();
}
