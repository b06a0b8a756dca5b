/* What the recordings of a small game show. */

#include "gw-yard.h"

#include <stdio.h>

#include "base/gw-files.h"
#include "project/gw-project.h"
#include "world/gw-world-tools.h"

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
  g_autoptr (GwVerdict) before = gw_yard_ask_why (viewer, 9);
  g_autoptr (GwVerdict) taken = gw_yard_ask_why (viewer, 10);
  g_autoptr (GwVerdict) unasked = gw_yard_ask_why (viewer, 12);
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
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GError) error = NULL;

  gw_yard_play (game, 20);
  viewer = gw_yard_view (game);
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
  g_autoptr (GwYard) game = gw_yard_new (20000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GwTape) tape = NULL;
  g_autoptr (GwVerdict) taken = NULL;

  game->loud_frame = 2900;
  for (int i = 0; i < 3000; i++)
    {
      if (i == 30)
        gw_context_forget_entity (game->context, COIN_ENTITY);
      gw_yard_play (game, 1);
      g_assert_cmpuint (gw_recorder_get_size (game->recorder), <=, 20000);
      if (i > 1000)
        g_assert_cmpuint (gw_recorder_get_size (game->recorder), >, 15000);
    }

  g_assert_true (gw_recorder_write (game->recorder, gw_test_path ("bug.gwrec"), NULL));
  tape = gw_tape_load (gw_test_path ("bug.gwrec"), NULL);
  g_assert_cmpuint (gw_tape_get_last (tape), ==, 3000);
  g_assert_cmpuint (gw_tape_get_first (tape), ==, 3000 - gw_recorder_get_n_frames (game->recorder));
  g_assert_cmpuint (gw_tape_get_first (tape), >, 2000);

  viewer = gw_yard_view_faithfully (game);
  taken = gw_yard_ask_why (viewer, 2900);
  g_assert_cmpstr (taken->condition->text, ==, "loudness(player) (99.5) > 50");
  g_assert_false (gw_world_has_object (viewer->world, COIN));
}

static void
test_long (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000000);

  g_clear_pointer (&game->guard, gw_agent_free);
  gw_yard_play (game, 36000);
  g_assert_cmpuint (gw_recorder_get_n_frames (game->recorder), ==, 36000);
  gw_yard_play (game, 1);
  g_assert_cmpuint (gw_recorder_get_n_frames (game->recorder), ==, 31501);
}

static void
test_comings_and_goings (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GwProgram) program =
      gw_program_load (game->context, gw_test_path ("yard/guard.scxml"), NULL);
  g_autoptr (GwAgent) nameless = gw_agent_new (program);
  GwAgent *bat = gw_agent_new (program);
  g_autofree char *log = NULL;
  g_autofree void *save = NULL;
  size_t size;

  gw_yard_play (game, 9);
  gw_agent_set_entity (bat, BAT_ENTITY);
  gw_recorder_set_name (game->recorder, gw_agent_get_object (bat), "<Bat & Co>");
  gw_agent_start (bat);
  gw_agent_start (nameless);
  gw_yard_play (game, 3);
  save = gw_agent_save (game->guard, &size);
  gw_agent_free (bat);
  gw_context_forget_entity (game->context, BAT_ENTITY);
  gw_context_forget_entity (game->context, COIN_ENTITY);
  gw_yard_play (game, 8);
  g_assert_true (gw_agent_restore (game->guard, save, size, NULL));
  gw_yard_play (game, 1);
  g_clear_pointer (&game->guard, gw_agent_free);
  gw_yard_play (game, 1);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  gw_yard_play (game, 1);

  viewer = gw_yard_view_faithfully (game);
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

static GwAgent *
add_crier (GwYard *game)
{
  edit ("yard/gridwit.xml", "<game>",
        "<variables><variable name='cries' type='number' shared='true'/></variables><game>");
  gw_test_write ("yard/crier.tx", "<template><object type='Crier'><properties>"
                                  "<property name='behaviour' type='file' value='crier.scxml'/>"
                                  "</properties><point/></object></template>");
  gw_test_write ("yard/crier.scxml",
                 "<scxml xmlns='http://www.w3.org/2005/07/scxml' version='1.0' datamodel='gridwit'>"
                 "<state id='Wait'><transition event='poke'>"
                 "<script>cries += 1; broadcast('cry', 5)</script></transition></state></scxml>");
  g_assert_cmpint (gw_context_reload (game->context, NULL), ==, GW_RELOAD_DONE);
  return gw_agent_new_from_type (game->map, "crier.tx", NULL);
}

static void
test_group (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwAgent) crier = add_crier (game);
  g_autoptr (GwViewer) viewer = NULL;
  g_autofree char *log = NULL;
  GwObjectId shown;

  game->loud_frame = 0;
  gw_agent_set_entity (crier, BAT_ENTITY);
  for (int i = 1; i <= 12; i++)
    {
      if (i == 3)
        gw_group_set_variable (gw_map_get_group (game->map), "cries",
                               &(GwValue){ GW_TYPE_NUMBER, .as.number = 10 }, NULL);
      if (i == 10)
        gw_agent_send (crier, "poke");
      gw_agent_tick (crier, STEP / 2);
      gw_yard_play (game, 1);
    }

  viewer = gw_yard_view_faithfully (game);
  shown = gw_world_find_object (viewer->world, "Crier");
  log = read_log (viewer);
  gw_assert_contains (log, "10 Crier #19: Event poke");
  gw_assert_contains (log, "10 guard: Event cry from Crier #19\n");
  g_assert_cmpfloat (gw_world_get_variable (viewer->world, "cries")->as.number, ==, 11);
  g_assert_cmpfloat (gw_agent_get_time (gw_world_get_agent (viewer->world, shown)), ==,
                     gw_agent_get_time (crier));
  assert_place (viewer, shown, 3, 2.5);
  gw_recording_seek (viewer->recording, 2);
  g_assert_cmpfloat (gw_world_get_variable (viewer->world, "cries")->as.number, ==, 0);
}

static bool
read_asset (GwAsset *asset, const char *path, void *folder)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *file = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = g_str_equal (name, "gridwit.xml") == g_str_equal (name, path)
                                 ? gw_file_read (file, NULL)
                                 : NULL;

  if (bytes != NULL)
    gw_asset_append (asset, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return bytes != NULL;
}

/* The game has its files in a pack, and in a folder that the project lacks. */
static void
test_packed (void)
{
  const char *folder = gw_test_copy (gw_test_source ("tests/recorder/yard"), "yard");
  g_autoptr (GwContext) context = gw_test_context_new ();
  g_autoptr (GwViewer) viewer = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (gw_context_set_reader (context, read_asset, NULL, (void *) folder, NULL));
  g_assert_true (gw_context_open_project (context, "gridwit.xml", NULL));

  g_autoptr (GwProgram) program = gw_program_load (context, "pack/guard.scxml", NULL);
  g_autoptr (GwAgent) agent = gw_agent_new (program);
  g_autoptr (GwRecorder) recorder = gw_recorder_new (context, "pack/yard.tmx", 10000, NULL);

  gw_agent_tick (agent, STEP);
  gw_recorder_end_frame (recorder, STEP);
  bytes = gw_save_recorder (recorder);

  edit ("yard/guard.scxml", "&gt; 50", "&gt; 51");
  viewer = gw_viewer_new (folder, bytes);
  gw_viewer_play_all (viewer);
  g_assert_cmpstr (gw_playback_get_departure (viewer->playback, NULL), ==, NULL);
  g_assert_cmpuint (gw_playback_list_differences (viewer->playback)->len, ==, 1);
  g_assert_cmpuint (gw_journal_list_agents (viewer->journal)->len, ==, 1);
}

static void
fault (GwYard *game, GwRequest *request)
{
  gw_request_fault (request, "no ears");
}

static void
free_guard (GwYard *game, GwRequest *request)
{
  g_clear_pointer (&game->guard, gw_agent_free);
}

static void
free_recorder (GwYard *game, GwRequest *request)
{
  gw_recorder_end_frame (game->recorder, STEP);
  g_bytes_unref (gw_save_recorder (game->recorder));
  g_clear_pointer (&game->recorder, gw_recorder_free);
  g_assert_null (gw_recorder_new (game->context, "yard.tmx", 10000, NULL));
}

static void
test_callbacks (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;
  const GwAgent *agent;

  gw_yard_play (game, 9);
  game->while_sensing = gw_yard_set_alarms;
  gw_yard_play (game, 11);
  game->while_sensing = fault;
  gw_yard_play (game, 2);
  gw_agent_free (game->guard);
  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  gw_yard_play (game, 1);
  game->while_sensing = free_guard;
  gw_yard_play (game, 2);

  viewer = gw_yard_view_faithfully (game);
  g_assert_false (gw_world_has_object (viewer->world, GUARD));
  gw_recording_seek (viewer->recording, 21);
  agent = gw_world_get_agent (viewer->world, GUARD);
  g_assert_cmpfloat (gw_agent_get_variable (agent, "alarms")->as.number, ==, 41);
  gw_assert_contains (gw_agent_get_fault (agent), "no ears");

  game->guard = gw_agent_new_from_map (game->map, GUARD, NULL);
  game->while_sensing = free_recorder;
  gw_yard_play (game, 2);
  game->recorder = gw_recorder_new (game->context, "yard.tmx", 10000, NULL);
  g_assert_nonnull (game->recorder);
}

static void
test_changed_files (void)
{
  g_autoptr (GwYard) game = gw_yard_new (20000);
  g_autoptr (GwViewer) harmless = NULL;
  g_autoptr (GwViewer) deaf = NULL;
  g_autoptr (GwViewer) other = NULL;
  g_autoptr (GwViewer) lost = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 tick;

  gw_yard_play (game, 150);
  bytes = gw_save_recorder (game->recorder);

  edit ("yard/guard.scxml", "<datamodel>", "<!-- Hm --><datamodel><data id='new' expr='3'/>");
  harmless = gw_yard_view_faithfully (game);
  g_assert_cmpuint (gw_playback_list_differences (harmless->playback)->len, ==, 1);
  g_assert_cmpstr (gw_playback_list_differences (harmless->playback)->pdata[0], ==,
                   "guard.scxml has changed since the game read it.");

  edit ("yard/guard.scxml", "&gt; 50", "&gt; 100");
  deaf = gw_yard_view (game);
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
  other = gw_yard_view (game);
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
test_action_given_up (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;

  gw_yard_play (game, 20);
  edit ("yard/guard.scxml", "event=\"failed\"", "cond=\"time() > 0.23\"");
  viewer = gw_yard_view (game);
  gw_assert_contains (gw_playback_get_departure (viewer->playback, NULL),
                      "Here guard gives up chase(");
}

static void
test_places_after_departure (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;

  game->loud_frame = -1;
  gw_yard_play (game, 30);
  edit ("yard/guard.scxml", "loudness(player) &gt; 50", "distance(player) &lt; 1.7");
  viewer = gw_yard_view (game);
  g_assert_nonnull (gw_playback_get_departure (viewer->playback, NULL));

  /* They are more than 1.8 cells apart until frame 5, and 1.64 at frame 7. */
  assert_state (viewer, 5, "Watch");
  assert_state (viewer, 10, "Chase");
}

static void
test_reload (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
  g_autoptr (GwViewer) viewer = NULL;

  gw_yard_play (game, 12);
  edit ("yard/guard.scxml", "<datamodel>", "<datamodel><data id='new' expr='3'/>");
  g_assert_cmpint (gw_context_reload (game->context, NULL), ==, GW_RELOAD_DONE);
  g_assert_cmpuint (gw_recorder_get_n_frames (game->recorder), ==, 0);
  gw_yard_play (game, 8);

  viewer = gw_yard_view_faithfully (game);
  g_assert_cmpuint (gw_playback_list_differences (viewer->playback)->len, ==, 0);
  g_assert_cmpuint (gw_tape_get_first (viewer->tape), ==, 12);
  assert_state (viewer, 12, "Chase");
  assert_state (viewer, 20, "Watch");
}

static void
test_world_restored (void)
{
  g_autoptr (GwYard) game = gw_yard_new (100000);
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

  viewer = gw_yard_view_faithfully (game);
  g_assert_cmpuint (gw_tape_get_first (viewer->tape), ==, 3);
  g_assert_cmpuint (gw_tape_get_last (viewer->tape), ==, 26);
  g_assert_cmpuint (gw_world_hash (viewer->world), ==, gw_world_hash (world));
}

int
main (int argc, char **argv)
{
  gw_test_init (&argc, &argv);
  g_test_add_func ("/recorder/why", test_why);
  g_test_add_func ("/recorder/bounded", test_bounded);
  g_test_add_func ("/recorder/long", test_long);
  g_test_add_func ("/recorder/comings-and-goings", test_comings_and_goings);
  g_test_add_func ("/recorder/group", test_group);
  g_test_add_func ("/recorder/packed", test_packed);
  g_test_add_func ("/recorder/callbacks", test_callbacks);
  g_test_add_func ("/recorder/changed-files", test_changed_files);
  g_test_add_func ("/recorder/action-given-up", test_action_given_up);
  g_test_add_func ("/recorder/places-after-departure", test_places_after_departure);
  g_test_add_func ("/recorder/reload", test_reload);
  g_test_add_func ("/recorder/world-restored", test_world_restored);
  g_test_add_func ("/recorder/stored", test_stored);
  return g_test_run ();
}
